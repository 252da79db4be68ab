/* The test runner. With arguments, it runs only the tests whose full name, such as
 * "tests/unit/test_heap.c blocks_hold_41", contains one of them. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/harness/harness.h"

/* Far more than any test needs: a busy machine must not fail one. */
enum { TIMEOUT_SECONDS = 120 };
enum { MAX_WORKERS = 2 }; /* a few tests fill 2 GiB each */

typedef struct Entry {
    const TTest *test;
    int count;
    const char *(*label)(int row);
    struct Entry *next;
} Entry;

static Entry *entries, **last_entry = &entries;

/* Shared by the workers. */
static struct { _Atomic int next, passed, failed; } * tally;

static char scratch[] = "/tmp/intvm-tests-XXXXXX";

void test_register(const TTest *test, int count, const char *(*label)(int row)) {
    if (count == 0) {
        fprintf(stderr, "%s: %s has no rows\n", test->file, test->name);
        exit(EXIT_FAILURE);
    }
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

/* A suite for each row keeps this process small, so that forking it is quick, and shows a failure
 * as soon as it happens. */
static void run_row(const TTest *test, int row, const char *label) {
    TCase *one = tcase_create(label);
    tcase_set_timeout(one, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(one, enter_test, NULL);
    tcase_add_loop_test(one, test, row, row + 1);
    Suite *suite = suite_create(test->file);
    suite_add_tcase(suite, one);
    SRunner *runner = srunner_create(suite);
    srunner_run(runner, test->file, label, CK_SILENT);
    TestResult **results = srunner_results(runner);
    if (tr_rtype(results[0]) == CK_PASS) {
        tally->passed++;
    } else {
        fprintf(stderr, "FAILED %s %s, %s\n%s:%d: %s\n", test->file, test->name, label,
                tr_lfile(results[0]), tr_lno(results[0]), tr_msg(results[0]));
        tally->failed++;
    }
    free(results);
    srunner_free(runner);
}

/* Every worker walks all the rows, and runs those that it is the first to claim. */
static void work(char **patterns) {
    int position = 0, claimed = tally->next++;
    for (const Entry *entry = entries; entry; entry = entry->next) {
        const TTest *test = entry->test;
        for (int row = 0; row < entry->count; row++) {
            if (position++ != claimed)
                continue;
            char number[32], name[1024];
            snprintf(number, sizeof number, "row %d", row);
            const char *label = entry->label ? entry->label(row) : number;
            snprintf(name, sizeof name, "%s %s %s", test->file, test->name, label);
            if (is_selected(name, patterns))
                run_row(test, row, label);
            claimed = tally->next++;
        }
    }
}

static void work_in_parallel(char **patterns) {
    long workers = getenv("CK_FORK") ? 1 : MIN(sysconf(_SC_NPROCESSORS_ONLN), MAX_WORKERS);
    for (long i = 1; i < workers; i++) {
        if (fork() == 0) {
            work(patterns);
            _exit(EXIT_SUCCESS);
        }
    }
    work(patterns);
    for (int status; wait(&status) > 0;)
        tally->failed += status != 0;
}

/* AddressSanitizer would hold on to all that Check frees, and each fork would copy it. */
const char *__asan_default_options(void) {
    return "quarantine_size_mb=8";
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
    tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    work_in_parallel(argv + 1);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);

    if (tally->passed + tally->failed == 0)
        fputs("No test ran.\n", stderr);
    printf("%d passed, %d failed\n", tally->passed, tally->failed);
    return tally->passed && !tally->failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
