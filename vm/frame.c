/* Making and clearing frames and cells, and reading them from outside the loop. */
#include "vm/frame.h"

#include <stdlib.h>

#include "objects/hooks.h"
#include "objects/memory.h"

Frame *current_frame;

Frame *frame_new(Routine *routine) {
    size_t words =
        sizeof(Frame) / sizeof(Object *) + routine->slot_count + routine->code->stack_size;
    Frame *frame = array_resize(NULL, words, sizeof(Object *));
    if (!frame)
        return NULL;
    *frame = (Frame){.routine = routine, .ip = routine->steps};
    frame->owned = frame->slots + routine->borrowed_count;
    frame->simple_end = frame->stack = frame->slots + routine->slot_count;
    for (int i = 0; i < routine->slot_count; i++)
        frame->slots[i] = UNBOUND;
    return frame;
}

void frame_free_spares(Routine *routine) {
    while (routine->spare_frames) {
        Frame *frame = routine->spare_frames;
        routine->spare_frames = frame->caller;
        free(frame);
    }
}

void frame_discard(Frame *frame, Object **sp) {
    while (sp > frame->stack)
        release(*--sp);
    release_if_set(frame->caught);
    frame->caught = NULL;
    frame->simple_end = frame->stack;
    for (Object **slot = frame->owned; slot < frame->stack; slot++)
        rebind_take(slot, UNBOUND);
    frame_keep_spare(frame);
}

void frame_report_line(const Frame *frame) {
    static const Frame *last_frame;
    static const Step *last_step;
    static int last_line;
    const Step *step = frame->ip;
    int line = frame_code(frame)->instructions[step - frame->routine->steps].line;
    /* The jump that closes a loop has its first line, which is about to be reported anyway. */
    if (!line || (step->op == OP_JUMP && step->target != step &&
                  step_line(frame->routine, step->target) == line))
        return;
    if (frame != last_frame || line != last_line || frame->ip <= last_step)
        hooks.line(frame_code(frame), line);
    last_frame = frame;
    last_step = frame->ip;
    last_line = line;
}

static void cell_destroy(Object *self) {
    release(((Cell *)self)->value);
    object_free(self, sizeof(Cell));
}

Type cell_type = {TYPE_HEAD, .name = "cell", .destroy = cell_destroy};

Object *cell_new_take(Object *value) {
    Cell *cell = object_new(&cell_type, sizeof *cell);
    if (cell)
        cell->value = value;
    else
        release(value);
    return (Object *)cell;
}

Frame *vm_current_frame(void) {
    return current_frame;
}

Frame *frame_caller(const Frame *frame) {
    return frame->caller;
}

Code *frame_code(const Frame *frame) {
    return frame->routine->code;
}

int frame_line(const Frame *frame) {
    return step_line(frame->routine, frame->ip);
}

Dict *frame_globals(const Frame *frame) {
    return frame->routine->globals;
}

Dict *frame_namespace(const Frame *frame) {
    return frame->namespace;
}

Object *frame_variable_peek(const Frame *frame, int slot) {
    Object *value = frame->slots[slot];
    if (value->type == &cell_type)
        value = ((Cell *)value)->value;
    return value == UNBOUND ? NULL : value;
}

Dict *vm_locals(void) {
    const Frame *frame = current_frame;
    if (frame->namespace)
        return (Dict *)retain(frame->namespace);
    Dict *locals = dict_new();
    for (int i = 0; locals && i < frame->routine->slot_count; i++) {
        Object *value = frame_variable_peek(frame, i);
        if (value && !dict_set(locals, frame_code(frame)->slot_names->items[i], value)) {
            release(locals);
            return NULL;
        }
    }
    return locals;
}
