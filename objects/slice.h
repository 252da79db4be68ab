/* Slice objects, and the positions that they pick. */
#pragma once

#include "objects/int.h"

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

/* Counts a negative bound from the end, and keeps any bound within reach of the items. */
ALWAYS_INLINE int64_t fit_bound(int64_t bound, int64_t length, bool backward) {
    if (bound < 0)
        return bound + length < 0 ? -backward : bound + length;
    return bound >= length ? length - backward : bound;
}

/* For a step of 1 or -1. False unless each bound is None or an int. */
ALWAYS_INLINE bool resolve_unit_step(const Slice *slice, int64_t length, bool backward,
                                     Span *span) {
    int64_t start = backward ? length - 1 : 0, stop = backward ? -1 : length;
    if (is_int(slice->start))
        start = fit_bound(int_value(slice->start), length, backward);
    else if (slice->start != NONE)
        return false;
    if (is_int(slice->stop))
        stop = fit_bound(int_value(slice->stop), length, backward);
    else if (slice->stop != NONE)
        return false;
    int64_t count = backward ? start - stop : stop - start;
    *span = (Span){start, backward ? -1 : 1, count > 0 ? count : 0};
    return true;
}

bool slice_resolve_in_general(const Slice *slice, const int64_t *length, Span *span);

/* `*length` is read last, since an __index__ method may change it. */
ALWAYS_INLINE bool slice_resolve(const Object *self, const int64_t *length, Span *span) {
    const Slice *slice = (const Slice *)self;
    if (slice->step == NONE ? resolve_unit_step(slice, *length, false, span)
                            : is_int(slice->step) && int_value(slice->step) == -1 &&
                                  resolve_unit_step(slice, *length, true, span))
        return true;
    Span found = {0}; /* so that the caller's can stay in registers */
    bool done = slice_resolve_in_general(slice, length, &found);
    *span = found;
    return done;
}

/* One bound, clamped to a word. None leaves `*value` as it is. */
bool slice_bound(Object *bound, int64_t *value);
void *raise_bad_bound(bool allows_none);
/* What slice.indices computes, for ints of any size. `indices` gets start, stop and step. */
bool slice_indices(Object *slice, Object *length, Object *indices[3]);
