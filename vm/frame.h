/* A frame is one running call: its variables, then its value stack. Frames are not on the C
 * stack, so Python's recursion is limited by its own setting alone. */
#pragma once

#include "objects/dict.h"
#include "vm/routine.h"

struct Frame {
    Frame *caller; /* of a spare frame, the next spare */
    Routine *routine;
    Step *ip;           /* while the frame runs, these two live in the loop's own variables */
    Object **sp;        /* just above the top value */
    Object **call_base; /* in the caller's stack, where the result goes; NULL if C called */
    Dict *namespace;    /* borrowed */
    struct Generator *generator;
    Object *caught;      /* Python 2 remembers the last exception until the call ends; or NULL */
    Object **owned;      /* the first slot that is not borrowed */
    Object **stack;      /* the first place after the slots */
    Object **simple_end; /* `stack`, unless there is a generator or a `caught` to see to */
    Object *slots[];
};

extern Frame *current_frame;

/* A frame that is not in use, with its own slots unbound. */
Frame *frame_new(Routine *routine);
void frame_free_spares(Routine *routine);

/* A frame that is ready to start, once its parameters are filled in. */
static inline Frame *frame_take(Routine *routine) {
    Frame *frame = routine->spare_frames ? routine->spare_frames : frame_new(routine);
    if (frame) {
        routine->spare_frames = frame->caller;
        frame->ip = routine->steps;
        frame->sp = frame->stack;
    }
    return frame;
}

/* Assignment: the old value is released only when the new one is in place. */
static inline void rebind_take(Object **variable, Object *value) {
    Object *old = *variable;
    *variable = value;
    release(old);
}

/* Releases the stack below `sp` from the top down, then the variables from first to last. */
void frame_discard(Frame *frame, Object **sp);

static inline void frame_keep_spare(Frame *frame) {
    frame->caller = frame->routine->spare_frames;
    frame->routine->spare_frames = frame;
}

/* Calls hooks.line if the frame's next step starts a line, or comes back to one. */
void frame_report_line(const Frame *frame);

/* A variable that an inner function shares. */
typedef struct Cell {
    Object head;
    Object *value; /* or UNBOUND */
} Cell;

extern Type cell_type;

Object *cell_new_take(Object *value);
