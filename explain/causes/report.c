/* --explain and :why, the reports of one run. */
#include "explain/explain.h"

#include <stdio.h>
#include <string.h>

#include "explain/findings.h"

static bool starts_check(const Run *run, const Finding *finding) {
    return finding == run->findings || finding->line != finding[-1].line ||
           finding->column != finding[-1].column || finding->source != finding[-1].source;
}

static void print_finding(const Finding *finding, bool is_first_of_check) {
    if (is_first_of_check)
        printf("%sline %d: %s%s\n", text_style(STYLE_BOLD), finding->line,
               report_source(finding->source, REPORT_WIDTH - 16), text_style(STYLE_PLAIN));
    fputs("  ", stdout);
    Finding named = *finding;
    named.why = text_format("%s [%s]", finding->why, cause_names[finding->cause]);
    report_finding(&named, 2);
}

/* Each term that the reasons use is defined once, after them. */
static void print_terms(const Run *run) {
    static const char *const terms[][2] = {
        {"constant pool", "A constant pool holds the literals of one module, function, class body "
                          "or typed input. The compiler makes them before the code runs."},
        {"the cache", "The cache holds one ready-made object for each small int. Any literal or "
                      "result of such a value is normally that object."},
    };
    const char *gap = "\n";
    for (size_t term = 0; term < COUNT_OF(terms); term++) {
        size_t i = 0;
        while (i < run->finding_count && !strstr(run->findings[i].why, terms[term][0]))
            i++;
        if (i < run->finding_count) {
            fputs(gap, stdout);
            text_print_wrapped(terms[term][1], 0);
            gap = "";
        }
    }
}

static void print_explanation(const Run *run) {
    size_t checks = 0;
    for (size_t i = 0; i < run->finding_count; i++)
        checks += starts_check(run, &run->findings[i]);
    if (run->output_size)
        puts(run->output[run->output_size - 1] == '\n' ? "" : "\n");
    text_print_wrapped(text_format("%s: %s", job_title(&run->job),
                                   checks ? text_format("%zu check%s", checks, plural(checks))
                                          : "no `is` and no comparison of two id()s ran"),
                       0);
    for (const Finding *finding = run->findings; finding < run->findings + run->finding_count;
         finding++) {
        if (starts_check(run, finding))
            putchar('\n');
        print_finding(finding, starts_check(run, finding));
    }
    print_terms(run);
}

/* The run itself could not say so. */
static void note_limit(const Run *run) {
    if (run_was_cut(run))
        fprintf(stderr, "intvm: %s\n", run->failures[run->failure_count - 1].summary);
}

int explain_program(const Job *job, ReportOptions options) {
    Run run = {.job = *job};
    run.job.finds_causes = true;
    run.job.passes_output = !options.json;
    runs_perform(&run, 1);
    note_limit(&run);
    claims_note_run(&run);
    if (options.json)
        report_json(&run, 1);
    else
        print_explanation(&run);
    run_free(&run);
    return report_finish(run.status);
}

int explain_last_check(const Job *job) {
    Run run = {.job = job_limited(job, job->mode)};
    run.job.finds_causes = run.job.splits_inputs = true;
    runs_perform(&run, 1);
    if (run.ending != ENDED_NORMALLY) {
        const char *summary = run.failures[run.failure_count - 1].summary;
        fprintf(stderr, "intvm: :why runs all that was typed again, and that did not finish: %s\n",
                text_safe(summary, strlen(summary), INT32_MAX));
    } else if (!run.finding_count) {
        puts("No `is` and no comparison of two id()s has run yet.");
    } else {
        size_t shown = 0;
        for (size_t i = 0; i < run.finding_count; i++) {
            if (run.findings[i].is_last) {
                print_finding(&run.findings[i], !shown++);
                report_mark_lines(&run.findings[i]);
            }
        }
        report_marked_lines(&job->program);
    }
    run_free(&run);
    return report_finish(run.status);
}
