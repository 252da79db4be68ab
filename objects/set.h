/* Sets and frozensets, which iterate in CPython's order. */
#pragma once

#include "objects/object.h"

extern Type set_type, frozenset_type;

/* `iterable` may be NULL for an empty one. */
Object *set_new(Type *type, Object *iterable);
bool set_add(Object *set, Object *item);
bool set_update(Object *set, Object *iterable);
/* The next item, borrowed, or NULL. Start with `*position` at 0. */
Object *set_next_peek(Object *set, int64_t *position);
