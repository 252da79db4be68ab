/* Functions written in Python. */
#pragma once

#include "vm/frame.h"

typedef struct Function {
    Object head;
    Routine *routine;
    /* A call with this many positional arguments needs no matching up; -1 if every call does. */
    int plain_count;
    Tuple *defaults, *cells; /* each of these four may be NULL */
    Dict *keyword_defaults, *attributes;
} Function;

extern Type function_type;

/* MAKE_FUNCTION: `parts` are the defaults, the keyword defaults and the cells. */
Object *function_new(Routine *parent, Step *step, Object *const *parts);

/* A frame with the arguments in its slots, or CPython's TypeError. The caller must keep the
 * function and the arguments alive until the frame is done with. */
Frame *function_bind(Function *function, const Args *args);

static inline void function_copy_cells(const Function *function, Frame *frame) {
    const Routine *routine = function->routine;
    for (int i = 0; i < routine->cell_count; i++)
        frame->slots[routine->slot_count - routine->cell_count + i] =
            retain(function->cells->items[i]);
}

static inline bool function_is_generator(const Function *function) {
    return function->routine->code->flags & CODE_GENERATOR;
}

/* MAKE_CLASS: runs the body and makes a class of the names that it bound. */
Object *function_make_class(Tuple *bases, Function *body);

/* The repr of a function or generator, such as <function f at 0x...>. */
Object *repr_of_named(const char *kind, const Str *name, const Object *owner);
