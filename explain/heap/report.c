/* --heap and :heap. A step is printed as it ends, from inside the run, so what is drawn is the
 * heap itself. The counts are printed afterwards, so that they survive a run that is stopped. */
#include "explain/explain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "explain/heap/names.h"
#include "explain/heap/picture.h"
#include "explain/heap/steps.h"
#include "explain/run/process.h"
#include "explain/run/run.h"
#include "explain/table.h"
#include "explain/text.h"

enum { STEP_BLOCKS = 3, LISTED_OUTPUT_LINES = 4, TEXT_WIDTH = 56 };

static FILE *out; /* a run's own standard output goes nowhere */
static const Program *program;
static Tally *tally;
static const char **lines; /* where each of the program's lines starts */
static size_t line_count;

static void print_step_heading(const RunStep *step) {
    if (step->compiles && step->first_line == step->last_line) {
        fprintf(out, "Compiling line %d\n", step->first_line);
    } else if (step->compiles) {
        fprintf(out, "Compiling lines %d-%d\n", step->first_line, step->last_line);
    } else {
        const char *text = lines[MIN(MAX((size_t)step->first_line, 1), line_count) - 1];
        const char *end = program->text + program->size;
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        size_t size = (size_t)((newline ? newline : end) - text);
        fprintf(out, "%4d  %s\n", step->first_line, text_safe(text, size, REPORT_WIDTH - 6));
    }
}

static void print_item(const char *name, const char *text) {
    fprintf(out, "        %-14s %s\n", name, text);
}

static void print_output(const RunStep *step) {
    const char *text = step->output, *end = text + MIN(step->output_size, LISTED_OUTPUT);
    for (int i = 0; text < end && i < LISTED_OUTPUT_LINES; i++) {
        const char *newline = memchr(text, '\n', (size_t)(end - text)) ?: end;
        print_item("prints", text_safe(text, (size_t)(newline - text), TEXT_WIDTH));
        text = newline + 1;
    }
    if (text < end || step->output_size > LISTED_OUTPUT)
        print_item("prints", text_format("... (%zu bytes in all)", step->output_size));
}

/* Before the first step's events: the blocks that start-up made hold nothing but the cache. */
static void print_opening(void) {
    picture_legend(out);
    if (model.has_block_list && heap.cache_size)
        fprintf(out, "Start-up has put the cached ints, %d..%d, in the first %d blocks.\n",
                CACHE_MIN, model.cache_max, howmany((int)heap.cache_size, heap.slots_per_block));
    fprintf(out, "A literal's int is made when its line is compiled, not when it runs.\n\n");
}

/* The blocks that the step touched; or all of them, if it relinked the list. */
static void draw_changes(const RunStep *step) {
    static uint64_t blocks_freed;
    if (blocks_freed != tally->events[EVENT_BLOCK_FREED]) {
        blocks_freed = tally->events[EVENT_BLOCK_FREED];
        picture_heap(out);
        return;
    }
    const IntBlock *blocks[STEP_BLOCKS];
    int count = step_blocks(step, blocks, STEP_BLOCKS);
    for (int i = 0; i < count; i++)
        picture_block(out, block_word(), blocks[i]);
    if (count)
        picture_free_list(out);
}

static void print_step(const RunStep *step) {
    if (tally->steps == 0)
        print_opening();
    print_step_heading(step);
    for (int i = 0; i < step->event_count; i++)
        print_item(event_name(step->events[i].kind, &model), event_describe(&step->events[i]));
    const char *unlisted = step_describe_unlisted(step);
    if (unlisted)
        fprintf(out, "        %s\n", unlisted);
    print_output(step);
    if (step->error)
        print_item("stops", text_safe(step->error, strlen(step->error), TEXT_WIDTH));

    draw_changes(step);
    if (fflush(out) != 0)
        _exit(STATUS_RAISED); /* the parent fails to write too, and says why */
}

static void start_watching(void *unused) {
    (void)unused;
    steps_watch(program, tally, print_step);
}

static void finish_watching(void *context) {
    steps_finish(context);
    fprintf(out, "\nAt the end\n");
    picture_heap(out);
    picture_names(out, session_globals());
    fflush(out);
}

static void print_count(const char *name, uint64_t count, const char *remark) {
    fprintf(out, "  %-15s %9" PRIu64 "%s%s\n", name, count, *remark ? "  " : "", remark);
}

static void print_counts(const Model *row) {
    const uint64_t *events = tally->events;
    uint64_t blocks = events[EVENT_BLOCK_ADDED], others = events[EVENT_ALLOCATED];
    uint64_t made = events[EVENT_TAKEN] + events[EVENT_REUSED] + others;
    fprintf(out, "\nCounts, from the end of start-up\n");
    print_count("ints made", made,
                others ? text_format("%" PRIu64 " of them with memory of their own", others) : "");
    print_count("ints released", events[EVENT_RELEASED] + events[EVENT_FREED], "");
    print_count("cache hits", events[EVENT_CACHE_HIT], "");
    print_count("slots reused", events[EVENT_REUSED], "");
    print_count(row->has_block_list ? "blocks added" : "pools added", blocks, "");
    if (events[EVENT_BLOCK_FREED])
        print_count("blocks freed", events[EVENT_BLOCK_FREED], "by gc.collect()");
    if (row->has_block_list)
        print_count("calls to malloc", blocks + others,
                    others ? "one for each block, and for each int outside them"
                           : "one for each block");
    else
        print_count("calls to malloc", made, "the allocator's own, one for each int made");
    if (row->compact_free_list)
        fprintf(out,
                "This CPython saves some of those calls by keeping a few dead one-digit ints.\n");
}

int heap_report_run(const Job *job) {
    program = &job->program;
    for (size_t i = 0; i <= program->size; i++)
        if (i == 0 || program->text[i - 1] == '\n')
            ARRAY_PUSH(lines, line_count, program->text + i);
    tally = shared_new(sizeof *tally);
    out = must_have(fdopen(dup(STDOUT_FILENO), "w"));
    fprintf(out, "%s: the int heap\n", job_title(job));
    fflush(out);

    Run run = {.job = job_limited(job, job->mode)};
    run.job.observer = &(Observer){start_watching, finish_watching, NULL};
    int status = runs_perform(&run, 1) ? run.status : STATUS_RAISED;
    if (tally->steps > MAX_STEPS)
        fprintf(out, "\nOnly the first %d steps are shown. The counts cover all that ran.\n",
                MAX_STEPS);
    print_counts(&job->model);
    if (fclose(out) != 0) {
        perror("intvm: standard output");
        status = STATUS_RAISED;
    } else if (run.ending != ENDED_NORMALLY) {
        steps_note_ending(&run);
    }
    run_free(&run);
    shared_free(tally, sizeof *tally);
    free(lines);
    return status;
}

void heap_report_now(Dict *globals) {
    picture_legend(stdout);
    putchar('\n');
    picture_heap(stdout);
    picture_names(stdout, globals);
}
