/* Tuples. There is one empty tuple, and items are released last to first. */
#pragma once

#include "objects/object.h"

struct Tuple {
    Object head;
    int64_t count;
    Object *items[];
};

extern Type tuple_type;

static inline bool is_tuple(const Object *object) {
    return object->type == &tuple_type;
}

/* Its items are NULL until the caller fills them; it may be released before then. */
Tuple *tuple_new(int64_t count);
Tuple *tuple_from_array(Object *const *items, int64_t count);
Tuple *tuple_from_iterable(Object *iterable);
/* Either item may be NULL from a failure, which then fails the pair. */
Object *tuple_pair_take(Object *first, Object *second);
int64_t tuple_hash(Object *self);
/* Newer Pythons hash a slice much as a tuple of its bounds. */
int64_t hash_of_bounds(Object *const bounds[3]);
