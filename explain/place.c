/* Finding the user's line among the running frames. */
#include "explain/place.h"

#include "explain/table.h"
#include "vm/vm.h"

static bool *is_in_file; /* for each unit up to the last that is */
static size_t unit_count;

bool place_note_unit(const Code *code) {
    if (vm_current_frame())
        return false;
    while (unit_count <= (size_t)code->unit)
        ARRAY_PUSH(is_in_file, unit_count, false);
    return is_in_file[code->unit] = true;
}

bool place_is_in_file(const Code *code) {
    return (size_t)code->unit < unit_count && is_in_file[code->unit];
}

bool place_has_started(void) {
    return unit_count;
}

int place_line(void) {
    for (const Frame *frame = vm_current_frame(); frame; frame = frame_caller(frame))
        if (place_is_in_file(frame_code(frame)))
            return frame_line(frame);
    return 0;
}

/* Far down a recursion the last answer stands in, or printing there would take quadratic time. */
int place_top_line(void) {
    enum { DEEPEST = 1000 };
    static int line;
    const Frame *frame = vm_current_frame();
    for (int depth = 0; frame && frame_caller(frame); frame = frame_caller(frame))
        if (++depth > DEEPEST)
            return line;
    return line = frame ? frame_line(frame) : 0;
}
