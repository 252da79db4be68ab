/* Python 3's range, which is also Python 2's xrange, and Python 2's range() of a list. */
#pragma once

#include "objects/object.h"

enum { START, STOP, STEP, BOUND_COUNT };

typedef struct Range {
    Object head;
    Object *bounds[BOUND_COUNT]; /* NULL in an xrange */
    bool wide;                   /* a bound is beyond the word, and the fields below are unused */
    int64_t first, step;
    uint64_t count;
} Range;

/* Over a range that fits the model's word. Laid out here so that the VM can step it without a
 * call. Add the step with wrap-around: the sum after the last item may overflow. */
typedef struct RangeIterator {
    Object head;
    int64_t next, step;
    uint64_t remaining;
} RangeIterator;

extern Type range_type, range_iterator_type;

Object *range_as_list(Object *unused, const Args *args);
Object *range_reversed(Object *self);
