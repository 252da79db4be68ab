/* The dispatch loop. loop.c is compiled twice: the plain build is the one that is fast, and the
 * watched build calls the hooks and assumes nothing about the heap or the size of a word. */
#pragma once

#include "objects/hooks.h"
#include "vm/frame.h"

/* Runs a frame until it returns or yields; with `raising`, the pending exception is raised at the
 * frame's place first. Given no frame, only sets loop_handlers. */
typedef Object *Loop(Frame *frame, bool raising);
Loop loop_plain, loop_watched;

/* The build that vm_start picked, and its labels: by Opcode, then by Fused (see fuse.h). */
extern Loop *loop;
extern const void *const *loop_handlers;

static inline Object *loop_run(Frame *frame) {
    return loop(frame, false);
}

static inline Object *loop_raise_in(Frame *frame) {
    return loop(frame, true);
}

/* Whether a COMPARE step is one that an observer wants to hear of. */
static inline bool is_watched_equality(const Step *step) {
    return hooks.equality && (step->detail == COMPARE_EQ || step->detail == COMPARE_NE);
}
