/* Python 3's range, which is also Python 2's xrange, and Python 2's range() of a list. */
#pragma once

#include "objects/object.h"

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
