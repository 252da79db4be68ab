/* Exact ints, longs and floats need no negotiation over which operand's table to ask. */
#pragma once

#include "objects/float.h"
#include "objects/long.h"

static inline bool is_plain_number(const Object *object) {
    return is_int(object) || object->type == &long_type || is_float(object);
}

/* The entry that answers for these operands, or NULL. */
ALWAYS_INLINE BinaryFunction *number_shortcut(BinaryOp op, const Object *left,
                                              const Object *right) {
    if (is_long_pair(left, right))
        return long_operations[op];
    if (!is_plain_number(left) || !is_plain_number(right))
        return NULL;
    return (is_float(left) ? left : right)->type->as_number->binary[op];
}
