/* Every input with which a fuzzer once broke intvm now gets an ordinary answer or message. */
#include "tests/harness/harness.h"

static char **findings;

static int count_findings(void) {
    int count;
    findings = test_glob("tests/fuzz/findings/*", &count);
    return count;
}

static const char *finding_path(int row) {
    return findings[row];
}

static void assert_survives(const char *name, const char *option, const char *path) {
    Captured run = run_intvm(NULL, "--python", name, option, path);
    ck_assert_msg(run.status <= STATUS_REFUSED, "%s %s: status %d\n%.4000s", name, option,
                  run.status, run.err);
}

TEST_EACH_NAMED(a_finding_stays_fixed, count_findings(), finding_path) {
    const char *options[] = {"--mode=script", "--mode=repl", "--mode=ipython",
                             "--dis",         "--explain",   "--html=/dev/null"};
    for (const Model *each = models; each < models + MODEL_COUNT; each++)
        for (size_t i = 0; i < COUNT_OF(options); i++)
            assert_survives(each->name, options[i], findings[row]);
}
