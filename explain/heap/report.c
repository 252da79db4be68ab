/* The int heap in text. A step is printed as it ends, from inside the run, so what is drawn is the
 * heap itself. The counts are printed afterwards, so that they survive a run that is stopped. */
#include "explain/explain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "explain/heap/names.h"
#include "explain/heap/steps.h"
#include "explain/run/process.h"
#include "explain/run/run.h"
#include "explain/table.h"
#include "explain/text.h"
#include "objects/dict.h"
#include "objects/number.h"
#include "objects/str.h"

enum { ROW_SLOTS = 42, LISTED_BLOCKS = 8, STEP_BLOCKS = 3, LISTED_FREE = 5, LISTED_NAMES = 20 };
enum { LISTED_OUTPUT_LINES = 4, TEXT_WIDTH = 56 };

static FILE *out; /* a run's own standard output goes nowhere */

static char slot_mark(const Int *slot) {
    if (!heap_slot_is_live(slot))
        return slot == heap.free_list ? '^' : '.';
    return is_cached(&slot->head) ? 'c' : '#';
}

/* In rows, of which the last are left out if they are empty. */
static void draw_block(const char *label, const IntBlock *block) {
    int total = heap.slots_per_block, width = total / howmany(total, ROW_SLOTS), end = total;
    while (end > 1 && slot_mark(&block->slots[end - 1]) == '.')
        end--;
    end = roundup(end, width);
    fprintf(out, "%20s %-3d [", label, block->number);
    for (int i = 0; i < end; i++) {
        if (i > 0 && i % width == 0)
            fprintf(out, "\n%26s", "");
        fputc(slot_mark(&block->slots[i]), out);
    }
    fprintf(out, end < total ? " +%d empty]\n" : "]\n", total - end);
}

static void draw_free_list(void) {
    fprintf(out, "%17s -> ", model.has_block_list ? "free_list" : "free slots");
    const Int *slot = heap.free_list;
    for (int i = 0; slot && i < LISTED_FREE; i++, slot = heap_next_free(slot))
        fprintf(out, "%s -> ", slot_name(slot).text);
    fprintf(out, slot ? "...\n" : "NULL\n");
}

static void draw_heap(void) {
    if (!model.has_block_list) {
        fprintf(out, "%17s    none in this Python\n", "block_list");
        if (heap.cache_size)
            fprintf(out, "%17s    an array of their own, %d..%d\n", "small_ints", model.cache_min,
                    model.cache_max);
    }
    const char *label = model.has_block_list ? "block_list ->" : "pools ->";
    size_t count = 0;
    for (const IntBlock *block = newest_block(); block; block = block->next)
        if (count++ < LISTED_BLOCKS)
            draw_block(count == 1 ? label : "->", block);
    if (count == 0)
        fprintf(out, "%20s NULL\n", label);
    if (count > LISTED_BLOCKS)
        fprintf(out, "%20s %zu more\n", "->", count - LISTED_BLOCKS);
    draw_free_list();
}

static void print_legend(void) {
    const char *block = block_word();
    if (model.has_block_list)
        fprintf(out, "An int takes a slot of %d bytes, and a block has %d slots.\n",
                heap.slot_bytes, heap.slots_per_block);
    else
        fprintf(out,
                "There is no block list: an int's size depends on its value, so each one asks the\n"
                "general allocator for memory. The pools are that allocator's, of %d slots of %d\n"
                "bytes. Here they hold ints of up to 64 bits; in CPython, any object that size.\n",
                heap.slots_per_block, heap.slot_bytes);
    fprintf(out, "0:3 is slot 3 of %s 0, counting from 0 at the left.\n", block);
    fprintf(out, "Slots:  %s# int   . not in use   ^ free, and the next to be used\n",
            model.has_block_list ? "c cached int   " : "");
}

static void print_names(Dict *globals) {
    int count = 0;
    int64_t position = 0;
    for (DictEntry *entry; (entry = dict_next(globals, &position));) {
        const Object *value = entry->value;
        if (!is_str(entry->key) || !is_integer(value) || value->type == &bool_type ||
            count++ >= LISTED_NAMES)
            continue;
        const char *name = str_text(entry->key);
        fprintf(out, "%s%17s -> %s, ", count == 1 ? "\n" : "", text_safe(name, strlen(name), 17),
                brief_value(value).text);
        if (is_cached(value))
            fprintf(out, "in the cache\n");
        else if (is_int(value))
            fprintf(out, "in %s\n", slot_name((const Int *)value).text);
        else
            fprintf(out, "in memory of its own\n");
    }
    if (count > LISTED_NAMES)
        fprintf(out, "%17s    %d more names\n", "...", count - LISTED_NAMES);
}

void heap_report_now(Dict *globals) {
    out = stdout;
    print_legend();
    fprintf(out, "\n");
    draw_heap();
    print_names(globals);
}

/* The report on a run. */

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
    print_legend();
    if (model.has_block_list && heap.cache_size)
        fprintf(out, "Start-up has put the cached ints, %d..%d, in the first %d blocks.\n",
                model.cache_min, model.cache_max,
                howmany((int)heap.cache_size, heap.slots_per_block));
    fprintf(out, "A literal's int is made when its line is compiled, not when it runs.\n\n");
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

    const IntBlock *blocks[STEP_BLOCKS];
    int count = step_blocks(step, blocks, STEP_BLOCKS);
    for (int i = 0; i < count; i++)
        draw_block(block_word(), blocks[i]);
    if (count)
        draw_free_list();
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
    draw_heap();
    print_names(session_globals());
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
    fprintf(out, "Python %s, %s: the int heap\n", job->model.name, mode_names[job->mode]);
    fflush(out);

    Run run = {.job = *job};
    run.job.observer = &(Observer){start_watching, finish_watching, NULL};
    run.job.timeout = job->timeout ?: DEFAULT_TIMEOUT;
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
