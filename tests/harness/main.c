/* The test runner. With arguments, it runs only the tests whose full name, such as
 * "tests/unit/test_heap.c blocks_hold_41", contains one of them. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/harness/harness.h"

/* Far more than any test needs: a busy machine must not fail one. */
enum { TIMEOUT_SECONDS = 120 };

typedef struct Entry {
    const TTest *test;
    int count;
    const char *(*label)(int row);
    struct Entry *next;
} Entry;

static Entry *entries, **last_entry = &entries;
static char scratch[] = "/tmp/intvm-tests-XXXXXX";

void test_register(const TTest *test, int count, const char *(*label)(int row)) {
    Entry *entry = malloc(sizeof *entry);
    *entry = (Entry){test, count, label, NULL};
    *last_entry = entry;
    last_entry = &entry->next;
}

const char *test_folder(void) {
    return getenv("HOME");
}

static void enter_test(void) {
    char *folder = test_printf("%s/XXXXXX", scratch);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    setenv("HOME", folder, true);
}

/* Puts the binary first on the PATH, and keeps the user's settings away from it. */
static bool prepare_environment(void) {
    const char *given = getenv("INTVM") ? getenv("INTVM") : "build/intvm";
    char binary[4096];
    if (!realpath(given, binary) || !mkdtemp(scratch) ||
        symlink(binary, test_printf("%s/intvm", scratch))) {
        perror(given);
        return false;
    }
    setenv("INTVM", binary, true);
    setenv("PATH", test_printf("%s:%s", scratch, getenv("PATH")), true);
    setenv("TERM", "dumb", true);
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("INPUTRC", "/dev/null", true);
    /* A sanitizer's usual status of 1 would pass for a Python exception. */
    setenv("ASAN_OPTIONS", "exitcode=99:allocator_may_return_null=1", false);
    setenv("UBSAN_OPTIONS", "exitcode=99:print_stacktrace=1", false);
    const char *settings[] = {"INTVM_PYTHON", "NO_COLOR", "COLUMNS", "XDG_STATE_HOME", "MAKEFLAGS"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        unsetenv(settings[i]);
    return true;
}

static bool is_selected(const char *name, char **patterns) {
    for (char **pattern = patterns; *pattern; pattern++)
        if (strstr(name, *pattern))
            return true;
    return !*patterns;
}

static void add_rows(Suite *suite, const Entry *entry, char **patterns) {
    const TTest *test = entry->test;
    if (entry->count == 0)
        fprintf(stderr, "%s: %s has no rows\n", test->file, test->name), exit(EXIT_FAILURE);
    for (int row = 0; row < entry->count; row++) {
        const char *label = entry->label ? entry->label(row) : test_printf("row %d", row);
        if (!is_selected(test_printf("%s %s %s", test->file, test->name, label), patterns))
            continue;
        TCase *one = tcase_create(label);
        tcase_set_timeout(one, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(one, enter_test, NULL);
        tcase_add_loop_test(one, test, row, row + 1);
        suite_add_tcase(suite, one);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv) {
    (void)argc;
    if (!prepare_environment())
        return EXIT_FAILURE;
    check_set_max_msg_size(1 << 16);
    Suite *suite = suite_create("intvm");
    for (const Entry *entry = entries; entry; entry = entry->next)
        add_rows(suite, entry, argv + 1);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);

    if (run == 0)
        fputs("No test ran.\n", stderr);
    printf("%d passed, %d failed\n", run - failed, failed);
    return run == 0 || failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
