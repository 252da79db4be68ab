/* Slice objects. */
#pragma once

#include "objects/object.h"

typedef struct Slice {
    Object head;
    Object *start, *stop, *step; /* None where left out */
} Slice;

extern Type slice_type;

Object *slice_new(Object *start, Object *stop, Object *step);

static inline bool is_slice(const Object *object) {
    return object->type == &slice_type;
}

/* The positions that a slice picks: `count` of them, from `start`, `step` apart. */
typedef struct Span {
    int64_t start, step, count;
} Span;

/* `*length` is read last, since an __index__ method may change it. */
bool slice_resolve(Object *slice, const int64_t *length, Span *span);
/* One bound, clamped to a word. None leaves `*value` as it is. */
bool slice_bound(Object *bound, int64_t *value);
void *raise_bad_bound(bool allows_none);
/* What slice.indices computes, for ints of any size. `indices` gets start, stop and step. */
bool slice_indices(Object *slice, Object *length, Object *indices[3]);
