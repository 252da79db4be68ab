/* What can be asked of any object. Each function goes through the type's table and supplies
 * Python's default or TypeError. Arithmetic is in number.h, attributes in attribute.h. */
#pragma once

#include "objects/guard.h"
#include "objects/object.h"

Object *object_repr(Object *object);
Object *object_str(Object *object);
/* object_repr or object_str of a part that may lead back to the whole. */
Object *object_text_guarded(UnaryFunction *to_text, Object *object);
Object *object_format(Object *object, Str *spec); /* spec may be NULL */
/* A type with neither `hash` nor `compare` hashes by address; with only `compare`, not at all. */
int64_t object_hash(Object *object);
int64_t raise_unhashable(Object *object);
int object_truth(Object *object);
int64_t object_length(Object *object);

Object *object_compare(Object *left, Object *right, CompareOp op);
int object_test(Object *left, Object *right, CompareOp op); /* the truth of object_compare */
int object_equal(Object *left, Object *right); /* as containers ask: an object equals itself */
bool object_order(Object *left, Object *right, int *order); /* Python 2's cmp() */

Object *object_get_item(Object *container, Object *key);
bool object_set_item(Object *container, Object *key, Object *value); /* a NULL value deletes */
int object_contains(Object *container, Object *item);
int iterable_contains(Object *iterable, Object *item); /* the default: looks at each item */

/* The default repr, such as <generator object at 0x...>; `what` is the part before "at". */
Object *repr_with_address(const char *what, const Object *object);

bool type_is_iterable(const Type *type);
Object *object_iter(Object *iterable);
/* NULL with no exception pending at the end. Polls for Ctrl-C. */
static inline Object *iterator_next(Object *iterator) {
    return keep_running() ? iterator->type->next(iterator) : NULL;
}
Object *iterator_next_or_raise(Object *iterator); /* StopIteration at the end */

Object *object_call(Object *callable, const Args *args);
Object *object_call_with(Object *callable, int count, Object *const *items);
/* Calls with `first` in front of the arguments. */
Object *object_call_prepending(Object *callable, Object *first, const Args *args);
/* For a callable that the program supplied, which may lead back here without a Python call. */
Object *object_call_guarded(Object *callable, const Args *args);
