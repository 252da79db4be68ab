/* Generators: a frame that outlives its call. A `for` loop steps one without leaving the dispatch
 * loop; anything else comes through generator_resume. */
#pragma once

#include "vm/function.h"

typedef struct Generator {
    Object head;
    Frame *frame; /* NULL once it has finished */
    Function *function;
    Taker *taker; /* of what it yields while it runs, or NULL */
    bool running;
} Generator;

extern Type generator_type;

/* Takes over the frame, also when it fails. */
Object *generator_new(Function *function, Frame *frame);

/* Runs to the next yield, with `sent` as the value of the last one; a NULL `sent` raises the
 * pending exception there instead. The result was returned, not yielded, if the frame is gone. */
Object *generator_resume(Generator *self, Object *sent);

/* One round of `yield from`: the next item, or with `*done` set, the iterator's return value. */
Object *generator_delegate(Object *iterator, Object *sent, bool *done);

/* Ends the generator of this frame, whose body has returned `result` or, if that is NULL, raised.
 * Returns the same, but for what becomes of a StopIteration. */
Object *generator_finish(Frame *frame, Object **sp, Object *result);
