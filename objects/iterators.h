/* Iterators over other iterables, and over objects that only have __getitem__. */
#pragma once

#include "objects/object.h"

extern Type enumerate_type, zip_type, map_type, filter_type, reversed_type;

/* An iterator for each iterable. `user` is zip_type or map_type, for the wording of errors. */
Tuple *iterate_each(Object *const *iterables, int count, const Type *user);
/* Asks for items 0, 1, 2... until IndexError. */
Object *sequence_iterator_new(Object *sequence);
/* iter(callable, sentinel). */
Object *callable_iterator_new(Object *callable, Object *sentinel);
