/* Instructions that spread one value over many, or gather many into one. */
#pragma once

#include "objects/object.h"

/* UNPACK: fills `count` places, the first item last. `star` is the starred target's number,
 * counted from 1, or 0. Leaves nothing in them if it fails. */
bool spread_unpack(Object *iterable, Object **places, int count, int star);

/* BUILD_SET. */
Object *spread_build_set(Object *const *items, int count);

/* EXTEND, into a list, set or dict. */
bool spread_extend(Object *container, Object *iterable, bool is_keywords);

/* CALL_SPREAD: appends the values of `keywords`, a dict or None, to `values`, and describes the
 * call in `args`. Its keywords, if any, are the caller's to release. */
bool spread_arguments(List *values, Object *keywords, Args *args);

/* FORMAT: one field of an f-string. */
Object *spread_format(Object *value, Object *spec, char conversion);
