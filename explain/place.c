/* Finding the user's line among the running frames. */
#include "explain/place.h"

#include "explain/table.h"
#include "vm/vm.h"

static Table file_units;
static int known_unit; /* the last one found there, which saves most lookups */

bool place_note_unit(const Code *code) {
    if (vm_current_frame())
        return false;
    *table_at(&file_units, (uint64_t)code->unit) = &file_units;
    return true;
}

bool place_is_in_file(const Code *code) {
    if (code->unit != known_unit && !table_find(&file_units, (uint64_t)code->unit))
        return false;
    known_unit = code->unit;
    return true;
}

int place_line(void) {
    for (const Frame *frame = vm_current_frame(); frame; frame = frame_caller(frame))
        if (place_is_in_file(frame_code(frame)))
            return frame_line(frame);
    return 0;
}

int place_top_line(void) {
    const Frame *frame = vm_current_frame();
    while (frame && frame_caller(frame))
        frame = frame_caller(frame);
    return frame ? frame_line(frame) : 0;
}
