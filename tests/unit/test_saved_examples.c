/* Each example, saved again in each way that editors and Windows save text, gives the same result
 * or a message that names the cause. */
#include <string.h>

#include "tests/harness/harness.h"

#define CRLF "sed 's/$/\\r/'"
#define WITH_BOM "{ printf '\\357\\273\\277'; cat; }"

static const struct {
    const char *name;
    const char *filter; /* a shell command */
    const char *cause;  /* what a refusal must name; NULL if it has to run */
} ways[] = {
    {"CRLF", CRLF, NULL},
    {"CR", "tr '\\n' '\\r'", NULL},
    {"mixed line ends", "sed '1~2s/$/\\r/'", NULL},
    {"BOM", WITH_BOM, NULL},
    {"BOM and CRLF", CRLF " | " WITH_BOM, NULL},
    {"no final newline", "head -c -1", NULL},
    {"tabs", "unexpand --first-only -t 4", NULL},
    {"trailing spaces", "sed 's/$/ \\t/'", NULL},
    {"an indented last line", "cat; printf '    '", NULL},
    {"Ctrl-Z at the end", CRLF "; printf '\\032'", NULL},
    {"a Windows-1252 comment", "printf '# caf\\351 \\222\\r\\n'; " CRLF, NULL},
    {"UTF-16", CRLF " | " WITH_BOM " | iconv -f UTF-8 -t UTF-16LE", "UTF-16"},
    {"big-endian UTF-16", WITH_BOM " | iconv -f UTF-8 -t UTF-16BE", "UTF-16"},
    {"UTF-16 with no BOM", "iconv -f UTF-8 -t UTF-16LE", "UTF-16"},
    {"UTF-32", WITH_BOM " | iconv -f UTF-8 -t UTF-32LE", "UTF-8"},
    {"rich text", "printf '%s\\n' '{\\rtf1\\ansi'; sed 's/$/\\\\par/'; echo }", "plain text"},
};

static const char *way_name(int row) {
    return ways[row].name;
}

TEST_EACH_NAMED(a_saved_example_runs_or_names_the_cause, COUNT_OF(ways), way_name) {
    int tried = 0;
    for (int i = 0; i < recording_count(); i++) {
        const Recording *example = recording_at(i);
        if (!strstr(example->path, "examples/") || strcmp(example->model, "2.7") != 0)
            continue;
        Captured run =
            run_shell(test_printf("(%s) < %s > ~/saved.py && intvm --mode %s ~/saved.py",
                                  ways[row].filter, example->path, mode_names[example->mode]));
        if (ways[row].cause) {
            assert_contains(run.err, ways[row].cause);
            ck_assert(run.status == STATUS_USAGE || run.status == STATUS_REFUSED);
        } else {
            ck_assert_msg(!strcmp(run.out, example->out) && !*run.err && run.status == STATUS_OK,
                          "%s:\n%s%s", recording_label(i), run.out, run.err);
        }
        tried++;
    }
    ck_assert_int_gt(tried, 0);
}
