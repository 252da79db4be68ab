/* The dispatch loop. loop.c is compiled twice: the plain build is the one that is fast, and the
 * watched build calls the hooks and assumes nothing about the heap or the size of a word. */
#pragma once

#include "objects/guard.h"
#include "objects/hooks.h"
#include "vm/frame.h"

/* Runs a frame until it returns or yields; with `raising`, the pending exception is raised at the
 * frame's place first. Given no frame, only sets loop_handlers. */
typedef Object *Loop(Frame *frame, bool raising);
Loop loop_plain, loop_watched;

/* The build that vm_start picked, and its labels: by Opcode, then by Fused (see fuse.h). */
extern Loop *loop;
extern const void *const *loop_handlers;

/* Ends a frame that there is no room to run. None of its handlers runs, since that could start
 * another. Returns NULL. */
Object *loop_abandon(Frame *frame);

static inline Object *loop_run(Frame *frame) {
    return LIKELY(recursion_enter("")) ? loop(frame, false) : loop_abandon(frame);
}

static inline Object *loop_raise_in(Frame *frame) {
    return recursion_enter("") ? loop(frame, true) : loop_abandon(frame);
}

/* Whether a COMPARE step is one that an observer wants to hear of. */
static inline bool is_watched_equality(const Step *step) {
    return hooks.equality && (step->detail == COMPARE_EQ || step->detail == COMPARE_NE);
}
