/* Where in the user's file a run is. Text given to eval or exec has no lines there, so what it does
 * is put down to the line that called it. */
#pragma once

#include "vm/frame.h"

/* For each unit up to the last that is, whether it is the user's own text. */
extern bool *unit_is_in_file;
extern size_t unit_count;

/* Call from hooks.compiled. Returns whether the unit is the user's own text. */
bool place_note_unit(const Code *code);

static inline bool place_is_in_file(const Code *code) {
    return (size_t)code->unit < unit_count && unit_is_in_file[code->unit];
}

/* The line that is running, or 0. Inline, since every new object asks. */
ALWAYS_INLINE int place_line(void) {
    for (const Frame *frame = current_frame; frame; frame = frame->caller)
        if (LIKELY(place_is_in_file(frame->routine->code)))
            return step_line(frame->routine, frame->ip);
    return 0;
}

/* The line of the outermost frame, or 0. */
int place_top_line(void);
