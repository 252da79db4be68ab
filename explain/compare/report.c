/* --compare and :compare, the reports of several runs. */
#include <stdio.h>

#include "explain/compare/differences.h"
#include "explain/compare/grid.h"
#include "explain/explain.h"
#include "explain/findings.h"

static Run run_of(const Job *job, const Model *row, Mode mode, bool finds_causes) {
    Run run = {.job = job_limited(job, mode)};
    run.job.model = *row;
    run.job.model.without = job->model.without;
    run.job.finds_causes = finds_causes;
    return run;
}

/* A refusal leaves a gap that no option can fill. A limit does so only if it stops every run. */
static bool cannot_answer(const Run *runs, int count) {
    int cut = 0;
    for (int i = 0; i < count; i++) {
        if (runs[i].ending == ENDED_REFUSED)
            return true;
        cut += run_was_cut(&runs[i]);
    }
    return cut == count;
}

static void append_differences(Buffer *line, const Comparison *comparison, size_t total) {
    size_t checks = comparison->checks[STANDING_DIFFERS];
    size_t outputs = comparison->outputs[STANDING_DIFFERS];
    const char *parts[4];
    int count = 0;
    if (checks)
        parts[count++] =
            total == 1 ? "the one check" : text_format("%zu of %zu checks", checks, total);
    if (outputs)
        parts[count++] = text_format("the output of %zu line%s", outputs, plural(outputs));
    if (comparison->endings_differ)
        parts[count++] = "their errors";
    if (!count)
        parts[count++] = comparison->order_differs ? "the order of their output"
                                                   : "how far they get past an error";
    for (int i = 0; i < count; i++)
        buffer_printf(line, "%s in %s", !i ? "differ" : i + 1 < count ? "," : " and", parts[i]);
}

static void print_verdict(const Comparison *comparison) {
    const Job *job = &comparison->runs[1].job;
    Buffer line = {0};
    if (comparison->run_count == MOST_RUNS)
        buffer_printf(&line, "Python %s to %s%s: %d models in %d modes ", models[0].name,
                      models[MODEL_COUNT - 1].name, job_without(job), MODEL_COUNT, MODE_COUNT);
    else
        buffer_printf(&line, "Python %s%s: script and %s ", job->model.name, job_without(job),
                      mode_titles[job->mode]);
    size_t total = 0;
    for (int i = 0; i < STANDING_COUNT; i++)
        total += comparison->checks[i];
    if (comparison_differs(comparison))
        append_differences(&line, comparison, total);
    else if (cannot_answer(comparison->runs, comparison->run_count))
        buffer_append_text(&line, "did not finish, and agree as far as they got");
    else if (total > 1)
        buffer_printf(&line, "agree on all %zu checks", total);
    else
        buffer_append_text(&line, total ? "agree on the one check" : "agree; no check ran");
    if (comparison->outputs[STANDING_ONLY_IDS])
        buffer_append_text(&line, ". Printed ids are not counted, but which are equal differs");
    text_print_wrapped(text_keep_buffer(&line), 0);
}

static int report(const Run *runs, int count, ReportOptions options) {
    Comparison comparison = comparison_new(runs, count);
    if (options.json) {
        report_json(runs, (size_t)count);
    } else {
        print_verdict(&comparison);
        grid_print(&comparison);
        differences_print(&comparison);
    }
    bool differs = comparison_differs(&comparison);
    comparison_free(&comparison);
    if (cannot_answer(runs, count))
        return STATUS_REFUSED;
    return options.exit_code && differs ? 1 : 0;
}

int compare_program(const Job *job, ReportOptions options) {
    Run runs[2 + MOST_RUNS];
    int count = 0;
    if (!options.all_models) {
        runs[count++] = run_of(job, &job->model, MODE_SCRIPT, true);
        runs[count++] = run_of(job, &job->model, job_typed_mode(job), true);
    }
    /* A transcript is tried everywhere, whatever is being compared. */
    bool checks_claims = job->claims.count && !options.json;
    const Run *all = &runs[count];
    for (int i = 0; i < MOST_RUNS && (options.all_models || checks_claims); i++)
        runs[count++] = run_of(job, &models[i / MODE_COUNT], i % MODE_COUNT, options.all_models);

    int status = STATUS_INTERRUPTED;
    if (runs_perform(runs, (size_t)count)) {
        status = report(runs, options.all_models ? MOST_RUNS : 2, options);
        if (checks_claims)
            differences_print_claims(all);
    }
    for (int i = 0; i < count; i++)
        run_free(&runs[i]);
    return report_finish(status);
}

int compare_typed(const Job *job) {
    int status = compare_program(job, (ReportOptions){0});
    report_marked_lines(&job->program);
    return report_finish(status);
}
