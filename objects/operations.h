/* What can be asked of any object. Each function goes through the type's table and supplies
 * Python's default or TypeError. Arithmetic is in number.h, attributes in attribute.h. */
#pragma once

#include "objects/object.h"

Object *object_repr(Object *object);
Object *object_str(Object *object);
Object *object_format(Object *object, Str *spec); /* spec may be NULL */
int64_t object_hash(Object *object);
int object_truth(Object *object);
int64_t object_length(Object *object);

Object *object_compare(Object *left, Object *right, CompareOp op);
int object_test(Object *left, Object *right, CompareOp op); /* the truth of object_compare */
int object_equal(Object *left, Object *right); /* as containers ask: an object equals itself */
bool object_order(Object *left, Object *right, int *order); /* Python 2's cmp() */

Object *object_get_item(Object *container, Object *key);
bool object_set_item(Object *container, Object *key, Object *value); /* a NULL value deletes */
int object_contains(Object *container, Object *item);

Object *object_iter(Object *iterable);
/* NULL with no exception pending at the end. Polls for Ctrl-C. */
Object *iterator_next(Object *iterator);

Object *object_call(Object *callable, const Args *args);
Object *object_call_with(Object *callable, int count, Object *const *items);
