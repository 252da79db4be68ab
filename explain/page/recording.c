/* Records a run's steps for the page. The run writes each to a temporary file as it ends, with only
 * the part of the state that changed, in the form of a JSON merge patch (RFC 7386). */
#include "explain/page/recording.h"

#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "explain/heap/names.h"
#include "explain/page/state.h"
#include "explain/run/process.h"
#include "explain/text.h"
#include "objects/hooks.h"

enum { MAX_RECORDING_BYTES = 4 << 20 };

static StepRecording *recording;
static json_t *last_state;
static Object *const *sides; /* of the check that is ending the step, or NULL */

/* What turns `before` into `after`, or NULL if they are equal. */
static json_t *patch_between(json_t *before, json_t *after) {
    if (!json_is_object(before) || !json_is_object(after))
        return json_equal(before, after) ? NULL : json_incref(after);
    json_t *patch = json_object(), *value;
    const char *key;
    json_object_foreach(before, key, value) {
        if (!json_object_get(after, key))
            json_object_set_new(patch, key, json_null());
    }
    json_object_foreach(after, key, value) {
        json_t *change = patch_between(json_object_get(before, key), value);
        if (change)
            json_object_set_new(patch, key, change);
    }
    if (json_object_size(patch))
        return patch;
    json_decref(patch);
    return NULL;
}

static json_t *events_of(const RunStep *step) {
    json_t *events = step->event_count ? json_array() : NULL;
    for (const Event *event = step->events; event < step->events + step->event_count; event++)
        json_array_append_new(events, json_pack("[iss*]", event->kind, event_describe(event),
                                                event->slot ? slot_name(event->slot).text : NULL));
    return events;
}

static void write_step(const RunStep *step) {
    json_t *state = page_state(step, sides);
    json_t *record = must_have(json_pack("{si so* ss* so*}", "line", step->first_line, "events",
                                         events_of(step), "unlisted", step_describe_unlisted(step),
                                         "patch", patch_between(last_state, state)));
    json_decref(last_state);
    last_state = state;
    if (step->compiles)
        json_object_set_new(record, "compilesTo", json_integer(step->last_line));
    if (sides)
        json_object_set_new(record, "checks", json_true());
    if (step->output_size)
        json_object_set_new(record, "output",
                            text_json(step->output, MIN(step->output_size, LISTED_OUTPUT)));
    if (step->output_size > LISTED_OUTPUT)
        json_object_set_new(record, "outputSize", json_integer((json_int_t)step->output_size));
    if (step->error)
        json_object_set_new(record, "error", json_string(step->error));
    if (recording->tally->steps == 0)
        json_object_set_new(record, "slotsPerBlock", json_integer(heap.slots_per_block));

    FILE *file = recording->file;
    bool written = json_dumpf(record, file, JSON_COMPACT) == 0 && fflush(file) == 0;
    json_decref(record);
    if (!written || ftell(file) > MAX_RECORDING_BYTES ||
        (recording->tally->steps + 1 == MAX_STEPS && !step->is_last))
        _exit(0); /* another run finds the checks and the ending */
}

static void cut_at_check(Object *left, Object *right) {
    sides = (Object *[]){left, right};
    steps_cut();
    sides = NULL;
}

static bool on_identity(const Code *code, const Check *check, Object *left, Object *right,
                        bool negated) {
    (void)code, (void)check, (void)negated;
    cut_at_check(left, right);
    return left == right;
}

static void on_equality(const Code *code, const Check *check, Object *left, Object *right,
                        bool result) {
    (void)code, (void)check, (void)result;
    if (page_state_is_id(left) && page_state_is_id(right))
        cut_at_check(left, right);
}

static void start(void *context) {
    recording = context;
    steps_watch(recording->program, recording->tally, write_step);
    page_state_watch();
    hooks.identity = on_identity;
    hooks.equality = on_equality;
}

void page_recording_prepare(StepRecording *prepared, Job *job) {
    *prepared = (StepRecording){{start, steps_finish, prepared},
                                &job->program,
                                must_have(tmpfile()),
                                shared_new(sizeof(Tally))};
    job->observer = &prepared->observer;
}

void page_recording_collect(StepRecording *finished, json_t *into) {
    json_t *steps = json_array(), *step;
    rewind(finished->file);
    while ((step = json_loadf(finished->file, JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, NULL)))
        json_array_append_new(steps, step);
    json_object_set_new(into, "steps", steps);
    json_object_set_new(into, "complete", json_boolean(finished->tally->finished));
    fclose(finished->file);
    shared_free(finished->tally, sizeof(Tally));
}
