/* Cuts a run into steps, each one line run or one piece of text compiled, and notes what the int
 * heap did in each. --heap prints the steps, and --html puts them in a page. */
#pragma once

#include "explain/label.h"
#include "explain/run/run.h"
#include "objects/code.h"
#include "objects/heap.h"
#include "objects/model.h"
#include "vm/session.h"

enum { MAX_STEPS = 10000, LISTED_EVENTS = 24, LISTED_OUTPUT = 2000 };

typedef enum {
    EVENT_CACHE_HIT,
    EVENT_TAKEN,  /* a slot, for the first time */
    EVENT_REUSED, /* a slot that a dead int had */
    EVENT_RELEASED,
    EVENT_BLOCK_ADDED,
    EVENT_ALLOCATED, /* an integer that has no slot: a long or a subclass instance */
    EVENT_FREED,
    EVENT_BLOCK_FREED,
    EVENT_KIND_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    const Int *slot;      /* or NULL; of an added block, its first free slot */
    Brief value;          /* or the number of a block that was given back */
    bool is_after_code;   /* the unit had run to its end */
    const Object *unread; /* a new object whose value had not been filled in yet */
} Event;

typedef struct RunStep {
    bool compiles, is_last;
    int first_line, last_line;
    Event events[LISTED_EVENTS]; /* the first of them */
    int event_count;
    uint64_t unlisted[EVENT_KIND_COUNT];
    char output[LISTED_OUTPUT]; /* the start of it */
    size_t output_size;         /* of all of it */
    const char *error;          /* the exception that it ended with, safe for a terminal; or NULL */
} RunStep;

/* What a whole run did, also past MAX_STEPS. */
typedef struct Tally {
    uint64_t events[EVENT_KIND_COUNT];
    uint64_t steps;
    bool finished; /* no limit ended the run */
} Tally;

/* Sets the hooks; call it from an Observer's start. `ended` gets each of the first MAX_STEPS steps,
 * with the heap as that step left it. */
void steps_watch(const Program *program, Tally *counts, void (*ended)(const RunStep *step));
/* Ends the current step here. The rest of its line becomes a step of its own. */
void steps_cut(void);
/* Ends the last step: an Observer's finish. */
void steps_finish(void *context);

/* Says on standard error why a run did not end normally. */
void steps_note_ending(const Run *run);

/* What an event is called, and a sentence about it. */
const char *event_name(EventKind kind, const Model *row);
const char *event_describe(const Event *event);
/* "then slot taken x 12" for the events that a step did not list, or NULL if there are none. */
const char *step_describe_unlisted(const RunStep *ended);
/* Fills in up to `room` of the blocks that a step's events touched, and returns how many. */
int step_blocks(const RunStep *ended, const IntBlock **blocks, int room);
