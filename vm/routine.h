/* A routine is a code object made ready to run against one dict of globals: a copy of its
 * instructions in which operands are pointers. One code object can have many. */
#pragma once

#include "compiler/opcodes.h"
#include "objects/code.h"
#include "objects/tuple.h"
#include "vm/vm.h"

typedef struct Routine Routine;

typedef struct Step {
    const void *handler; /* a label in the dispatch loop */
    union {
        intptr_t place;      /* of a variable: its distance in bytes from the frame */
        Object **global;     /* in a function: where the dict keeps the value */
        Object *constant;    /* borrowed from the pool */
        struct Step *target; /* of a jump */
        Object *method;      /* borrowed: the built-in method that GET_METHOD last found */
        Str *name;           /* for GET_ATTR and SET_ATTR */
        Routine *child;      /* for MAKE_FUNCTION, once it has run */
    };
    int32_t operand;
    uint8_t op, detail; /* a step with a `name` keeps in `detail` where it last found that */
    uint16_t fused;     /* the handler that fusion chose, if any */
} Step;

struct Routine {
    Object head;
    Code *code;
    Dict *globals;
    Frame *spare_frames; /* kept from finished calls */
    int slot_count, cell_count;
    /* The first parameters, as far as the function never rebinds them. The caller holds those for
     * the whole call, so their slots need no reference of their own. */
    int borrowed_count;
    bool owns_inputs; /* some parameter or cell is not borrowed */
    /* Top-level code has a single frame, so each of its globals is at a fixed distance from it and
     * can be treated as a local. NULL for other code. */
    Frame *only_frame;

    /* The steps that point into a dict at present, and the other routines that have such steps. */
    int32_t *linked;
    int linked_count, linked_capacity;
    Routine *next_linked, **link_to_here;

    Step steps[];
};

/* With `top_level`, the frame's own names are the globals. */
Routine *routine_new(Code *code, Dict *globals, bool top_level);

/* The handler that a step has unless it is fused. */
static inline Opcode plain_handler(const Routine *routine, const Step *step) {
    if (routine->only_frame && (step->op == OP_LOAD_GLOBAL || step->op == OP_STORE_GLOBAL))
        return step->op == OP_LOAD_GLOBAL ? OP_LOAD_LOCAL : OP_STORE_LOCAL;
    return step->op;
}

/* An instruction that belongs to no statement counts as part of the one before it. */
static inline int step_line(const Routine *routine, const Step *step) {
    for (ptrdiff_t i = step - routine->steps; i >= 0; i--)
        if (routine->code->instructions[i].line)
            return routine->code->instructions[i].line;
    return routine->code->first_line;
}

static inline Str *step_name(const Routine *routine, const Step *step) {
    return (Str *)routine->code->names->items[step->operand];
}

/* A step that uses a global starts out pointing at an unbound value. When it meets that, it looks
 * the name up and is linked to the dict's entry, until the entries next move. */
void routine_link(Routine *routine, Step *step, Object **value);
void routine_watch_dict(Dict *dict);
