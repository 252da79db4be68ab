/* Holds intvm against what real CPython printed for each program in tests/programs/ and examples/,
 * and against the expected outcome of each pasted text in tests/pasted/. */
#include <string.h>
#include <unistd.h>

#include "objects/memory.h"
#include "tests/harness/harness.h"
#include "vm/vm.h"

static const char *with_suffix(const char *path, const char *suffix) {
    return test_printf("%.*s%s", (int)(strrchr(path, '.') - path), path, suffix);
}

static void assert_outcome(Captured run, const char *out, int status) {
    const char *difference = test_difference(out, run.out);
    ck_assert_msg(!difference, "%s\n%s", difference, run.err);
    ck_assert_msg(run.status == status, "exit status %d, not %d\n%s", run.status, status, run.err);
}

TEST(every_program_has_answers) {
    for (char **path = program_paths(NULL); *path; path++) {
        bool found = false;
        for (int i = 0; i < recording_count(); i++)
            found |= !strcmp(recording_at(i)->path, *path);
        ck_assert_msg(found, "%s has no answers: record them with tests/tools/record.py", *path);
    }
}

TEST_RECORDINGS(prints_what_cpython_printed) {
    const Recording *recording = recording_at(row);
    Captured run = run_intvm(NULL, "--python", recording->model, "--mode",
                             mode_names[recording->mode], recording->path);
    assert_outcome(run, recording->out, recording->status);
    if (recording->error)
        assert_contains(run.err, recording->error);
}

static int count_survivors(const void *recording) {
    recording_run(recording, 0);
    session_stop();
    vm_stop();
    size_t alive = objects_alive();
    return alive < 100 ? (int)alive : 100;
}

/* Cycles are not collected, so a program that makes one says so in a comment. */
TEST_RECORDINGS(leaves_no_object_alive) {
    const Recording *recording = recording_at(row);
    int alive = run_forked(count_survivors, recording).status;
    ck_assert_msg(alive <= 100, "it ended with status %d", alive);
    if (!strstr(recording->text, "# cycles:"))
        ck_assert_msg(alive == 0, "%d%s objects are left", alive, alive == 100 ? " or more" : "");
}

static char **pasted;

static int count_pasted(void) {
    int count;
    pasted = test_glob("tests/pasted/*.{py,txt}", &count);
    return count;
}

static const char *pasted_path(int row) {
    return pasted[row];
}

static void check_pasted(const char *path, Captured run) {
    if (access(with_suffix(path, ".out"), F_OK) == 0) {
        assert_outcome(run, test_read(with_suffix(path, ".out"), NULL), STATUS_OK);
        return;
    }
    char *cause = test_read(with_suffix(path, ".err"), NULL);
    cause[strcspn(cause, "\n")] = '\0';
    ck_assert_msg(strcasestr(run.err, cause), "\"%s\" is not named in:\n%s", cause, run.err);
    ck_assert(run.status == STATUS_RAISED || run.status == STATUS_REFUSED);
}

TEST_EACH_NAMED(pasted_text_runs_or_names_the_damage, count_pasted(), pasted_path) {
    /* Under another name, so that the file's own cannot pass for the cause. */
    size_t size;
    const char *bytes = test_read(pasted[row], &size);
    const char *copy = test_write("snippet", bytes, size);
    check_pasted(pasted[row], run_intvm(NULL, copy));
    check_pasted(pasted[row], run_shell(test_printf("cat %s | intvm", copy)));
}
