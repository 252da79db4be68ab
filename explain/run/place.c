/* Finding the user's line among the running frames. */
#include "explain/run/place.h"

#include "explain/table.h"
#include "vm/vm.h"

bool *unit_is_in_file;
size_t unit_count;

bool place_note_unit(const Code *code) {
    if (current_frame)
        return false;
    while (unit_count <= (size_t)code->unit)
        ARRAY_PUSH(unit_is_in_file, unit_count, false);
    return unit_is_in_file[code->unit] = true;
}

/* Far down a recursion the last answer stands in, or printing there would take quadratic time. */
int place_top_line(void) {
    enum { DEEPEST = 1000 };
    static int line;
    const Frame *frame = current_frame;
    for (int depth = 0; frame && frame->caller; frame = frame->caller)
        if (++depth > DEEPEST)
            return line;
    return line = frame ? frame_line(frame) : 0;
}
