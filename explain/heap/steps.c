/* The observer behind --heap and --html. It keeps one step at a time, so its memory does not grow
 * with the run, but for a bit for each slot of the heap. */
#include "explain/heap/steps.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "explain/heap/names.h"
#include "explain/run/place.h"
#include "explain/table.h"
#include "explain/text.h"
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/number.h"

static Hooks earlier;
static SessionHooks earlier_session;
static typeof(error_reported) earlier_error;
static Tally *tally;
static void (*step_ended)(const RunStep *step);

static RunStep step;
static bool is_about_to_compile; /* the step is a compiling one that has done nothing yet */
static Table used_slots;         /* by block, a bit for each slot that has held an int */

enum { MAX_SLOTS = 128, ERROR_WIDTH = 300 };
typedef struct UsedSlots {
    uint64_t bits[MAX_SLOTS / 64];
} UsedSlots;

static bool is_listing(void) {
    return tally->steps < MAX_STEPS;
}

/* Fills in the value of a new object, or of all of them for NULL, while it can still be read. */
static void read_values(const Object *object) {
    for (Event *event = step.events; event < step.events + step.event_count; event++) {
        if (event->unread && (!object || event->unread == object)) {
            event->value = brief_value(event->unread);
            event->unread = NULL;
        }
    }
}

static void begin_step(bool compiles, int first_line, int last_line) {
    if (is_listing()) {
        read_values(NULL);
        step_ended(&step);
        memset(step.unlisted, 0, sizeof step.unlisted);
    }
    tally->steps++;
    step.error = NULL;
    step.event_count = 0;
    step.output_size = 0;
    step.compiles = compiles;
    step.first_line = first_line;
    step.last_line = last_line;
}

void steps_cut(void) {
    begin_step(step.compiles, step.first_line, step.last_line);
}

void steps_finish(void *context) {
    (void)context;
    step.is_last = true;
    steps_cut();
    tally->finished = true;
}

/* Counts an event. Returns it to be filled in, or NULL if it is not listed. */
static Event *add_event(EventKind kind) {
    tally->events[kind]++;
    if (!is_listing())
        return NULL;
    if (step.event_count == LISTED_EVENTS) {
        step.unlisted[kind]++;
        return NULL;
    }
    Event *event = &step.events[step.event_count++];
    *event = (Event){.kind = kind, .is_after_code = !step.compiles && !current_frame};
    return event;
}

static void note(EventKind kind, const Object *object) {
    Event *event = add_event(kind);
    if (!event)
        return;
    if (kind != EVENT_CACHE_HIT && kind < EVENT_ALLOCATED)
        event->slot = (const Int *)object;
    if (kind == EVENT_ALLOCATED)
        event->unread = object;
    else if (kind != EVENT_BLOCK_ADDED)
        event->value = brief_value(object);
}

static UsedSlots *used_slots_of(const IntBlock *block) {
    void **used = table_at(&used_slots, (uintptr_t)block);
    if (!*used)
        *used = must_have(calloc(1, sizeof(UsedSlots)));
    return *used;
}

/* Marks the slot as used, and returns whether it had been before. */
static bool use_slot(const Int *slot) {
    const IntBlock *block = heap_block_of(slot);
    size_t index = (size_t)(slot - block->slots);
    uint64_t *word = &used_slots_of(block)->bits[index / 64], bit = 1ULL << index % 64;
    bool used = *word & bit;
    *word |= bit;
    return used;
}

static void on_made(Object *object) {
    if (!is_integer(object))
        return;
    if (is_int(object))
        note(use_slot((Int *)object) ? EVENT_REUSED : EVENT_TAKEN, object);
    else
        note(EVENT_ALLOCATED, object);
}

static void on_released(Object *object) {
    if (!is_integer(object))
        return;
    if (!is_int(object))
        read_values(object);
    note(is_int(object) ? EVENT_RELEASED : EVENT_FREED, object);
}

static void on_cache_hit(Object *small_int) {
    note(EVENT_CACHE_HIT, small_int);
}

static void on_block_added(void) {
    *used_slots_of(newest_block()) = (UsedSlots){0}; /* it may be one that was given back */
    note(EVENT_BLOCK_ADDED, &heap.free_list->head);
}

static void on_block_freed(int number) {
    Event *event = add_event(EVENT_BLOCK_FREED);
    if (event)
        snprintf(event->value.text, sizeof event->value.text, "%d", number);
}

static void on_compiled(Code *code) {
    earlier.compiled(code);
    is_about_to_compile = false;
}

static void on_line(const Code *code, int line) {
    if (!is_listing() || place_is_in_file(code))
        begin_step(false, line, line);
}

static void on_output(const char *text, size_t size) {
    if (step.output_size < LISTED_OUTPUT)
        memcpy(step.output + step.output_size, text, MIN(size, LISTED_OUTPUT - step.output_size));
    step.output_size += size;
    if (earlier.output)
        earlier.output(text, size);
}

/* An input is announced before it is parsed, and then each of its units before it is compiled. */
static void on_unit(int first_line, int last_line) {
    if (!is_about_to_compile)
        begin_step(true, first_line, last_line);
    step.first_line = first_line;
    step.last_line = last_line;
    is_about_to_compile = true;
}

static void on_input(int first_line, int last_line) {
    earlier_session.input(first_line, last_line);
    on_unit(first_line, last_line);
}

static void on_error(const char *summary, int line, bool is_refusal) {
    if (is_listing())
        step.error = text_safe(summary, strlen(summary), ERROR_WIDTH);
    is_about_to_compile = false;
    earlier_error(summary, line, is_refusal);
}

void steps_watch(const Program *program, Tally *counts, void (*ended)(const RunStep *step)) {
    tally = counts;
    step_ended = ended;
    step = (RunStep){.compiles = true, .first_line = 1, .last_line = 1};
    for (size_t i = 0; i + 1 < (program->script_size ?: program->size); i++)
        step.last_line += program->text[i] == '\n';
    is_about_to_compile = true;

    earlier = hooks;
    earlier_session = session_hooks;
    hooks.made = on_made;
    hooks.released = on_released;
    hooks.cache_hit = on_cache_hit;
    hooks.block_added = on_block_added;
    hooks.block_freed = on_block_freed;
    hooks.compiled = on_compiled;
    hooks.line = on_line;
    hooks.output = on_output;
    session_hooks.input = on_input;
    session_hooks.unit = on_unit;
    earlier_error = error_reported;
    error_reported = on_error;
}

void steps_note_ending(const Run *run) {
    const Failure *failure = &run->failures[run->failure_count - 1];
    const char *summary = text_safe(failure->summary, strlen(failure->summary), ERROR_WIDTH);
    if (run->ending == ENDED_REFUSED) /* its summary starts with intvm's name already */
        summary += strcspn(summary, " ") + 1;
    fprintf(stderr, "intvm: %s%s: %s\n", mode_names[run->job.mode],
            failure->line ? text_format(", line %d", failure->line) : "", summary);
}

const char *event_name(EventKind kind, const Model *row) {
    static const char *const names[EVENT_KIND_COUNT] = {
        "cache hit", "slot taken", "slot reused", "slot released",
        NULL,        "allocated",  "freed",       "block freed"};
    return names[kind] ? names[kind] : row->has_block_list ? "block added" : "pool added";
}

const char *event_describe(const Event *event) {
    const char *value = event->value.text;
    const char *when = event->is_after_code ? ", as the finished code is dropped" : "";
    switch (event->kind) {
    case EVENT_TAKEN:
    case EVENT_REUSED:
        return text_format("%s goes in %s", value, slot_name(event->slot).text);
    case EVENT_RELEASED:
        return text_format("%s leaves %s%s", value, slot_name(event->slot).text, when);
    case EVENT_BLOCK_ADDED:
        return text_format("no slot was free, so %s %d is made", block_word(),
                           heap_block_of(event->slot)->number);
    case EVENT_ALLOCATED:
        return text_format("%s gets memory of its own", value);
    case EVENT_FREED:
        return text_format("%s%s", value, when);
    case EVENT_BLOCK_FREED:
        return text_format("block %s holds no int, so it is given back", value);
    default:
        return text_format("%s", value);
    }
}

const char *step_describe_unlisted(const RunStep *ended) {
    Buffer text = {0};
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (ended->unlisted[kind])
            buffer_printf(&text, "%s%s x %" PRIu64, text.size ? ", " : "then ",
                          event_name(kind, &model), ended->unlisted[kind]);
    return text.size ? text_keep_buffer(&text) : NULL;
}

int step_blocks(const RunStep *ended, const IntBlock **blocks, int room) {
    int count = 0;
    for (int i = 0; i < ended->event_count && count < room; i++) {
        if (!ended->events[i].slot)
            continue;
        blocks[count] = heap_block_of(ended->events[i].slot);
        int first = 0;
        while (blocks[first] != blocks[count])
            first++;
        count += first == count;
    }
    return count;
}
