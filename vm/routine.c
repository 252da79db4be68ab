/* Turning a code object into a routine, and keeping its globals linked. */
#include "vm/routine.h"

#include <stdlib.h>

#include "objects/dict.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "objects/str.h"
#include "vm/builtins.h"
#include "vm/frame.h"
#include "vm/fuse.h"
#include "vm/loop.h"

static Object *unlinked = UNBOUND;
static Routine *linked_routines;

static void point_at(const Routine *routine, Step *step, Object **value) {
    if (routine->only_frame)
        step->place = (intptr_t)value - (intptr_t)routine->only_frame;
    else
        step->global = value;
}

static void unlink_routine(Routine *routine) {
    if (!routine->linked_count)
        return;
    while (routine->linked_count)
        point_at(routine, &routine->steps[routine->linked[--routine->linked_count]], &unlinked);
    *routine->link_to_here = routine->next_linked;
    if (routine->next_linked)
        routine->next_linked->link_to_here = routine->link_to_here;
}

/* Undoing every link costs no more than making them did, and it is rare. */
static void on_dict_change(Object *new_key) {
    if (new_key && !(is_str(new_key) && dict_peek(builtins, new_key)))
        return; /* a new global matters only if it hides a builtin */
    while (linked_routines)
        unlink_routine(linked_routines);
}

void routine_watch_dict(Dict *dict) {
    dict->on_change = on_dict_change;
}

void routine_link(Routine *routine, Step *step, Object **value) {
    if (routine->linked_count == routine->linked_capacity) {
        int capacity = 2 * routine->linked_capacity + 8;
        int32_t *grown = reallocarray(routine->linked, capacity, sizeof *grown);
        if (!grown)
            return; /* the step works unlinked, only slower */
        routine->linked = grown;
        routine->linked_capacity = capacity;
    }
    if (!routine->linked_count) {
        routine->next_linked = linked_routines;
        routine->link_to_here = &linked_routines;
        if (linked_routines)
            linked_routines->link_to_here = &routine->next_linked;
        linked_routines = routine;
    }
    routine->linked[routine->linked_count++] = (int32_t)(step - routine->steps);
    point_at(routine, step, value);
}

static size_t routine_size(const Code *code) {
    return sizeof(Routine) + code->instruction_count * sizeof(Step);
}

static void routine_destroy(Object *object) {
    Routine *self = (Routine *)object;
    Code *code = self->code;
    unlink_routine(self);
    free(self->linked);
    frame_free_spares(self);
    for (int i = 0; i < code->instruction_count; i++)
        if (self->steps[i].op == OP_MAKE_FUNCTION)
            release_if_set(self->steps[i].child);
    release(self->globals);
    object_free(self, routine_size(code));
    release(code);
}

static Type routine_type = {TYPE_HEAD, .name = "routine", .destroy = routine_destroy};

#define AS_OPERAND_KIND(name, operand, fixed, each) operand,
static const uint8_t operand_kinds[] = {OPCODES(AS_OPERAND_KIND)};

static void translate(Routine *routine, Step *step, Instruction instruction) {
    Opcode op = instruction.op;
    if (routine->only_frame && op >= OP_LOAD_NAME && op <= OP_DELETE_NAME)
        op = op - OP_LOAD_NAME + OP_LOAD_GLOBAL;
    *step = (Step){.op = op, .detail = instruction.detail, .operand = instruction.operand};

    if (op == OP_LOAD_GLOBAL || op == OP_STORE_GLOBAL) {
        point_at(routine, step, &unlinked);
    } else if (op == OP_LOAD_CONST) {
        step->constant = routine->code->constants->items[step->operand];
    } else if (op == OP_GET_ATTR || op == OP_SET_ATTR) {
        step->name = step_name(routine, step);
    } else if (operand_kinds[op] == ARG_JUMP) {
        step->target = &routine->steps[step->operand];
    } else if (operand_kinds[op] == ARG_SLOT) {
        step->place = (intptr_t)(offsetof(Frame, slots) + step->operand * sizeof(Object *));
        if (op != OP_LOAD_LOCAL && step->operand < routine->borrowed_count)
            routine->borrowed_count = step->operand;
    }
    step->handler = loop_handlers[plain_handler(routine, step)];
}

Routine *routine_new(Code *code, Dict *globals, bool top_level) {
    Routine *self = object_new(&routine_type, routine_size(code));
    if (!self)
        return NULL;
    *self = (Routine){
        .head = self->head,
        .code = code,
        .globals = globals,
        .slot_count = (int)code->slot_names->count,
        .cell_count = code->free_count,
        .borrowed_count = code->flags & CODE_GENERATOR ? 0 : code->parameter_count,
    };
    if (top_level) {
        self->spare_frames = self->only_frame = frame_new(self);
        if (!self->only_frame) {
            object_free(self, routine_size(code));
            return NULL;
        }
    }
    retain(code);
    retain(globals);
    routine_watch_dict(globals);
    for (int i = 0; i < code->instruction_count; i++)
        translate(self, &self->steps[i], code->instructions[i]);
    self->owns_inputs = self->cell_count || self->borrowed_count < code->parameter_count;
    if (vm_fuses)
        fuse(self);
    return self;
}
