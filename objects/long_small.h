/* Most longs are at most two limbs and not negative. For those, C's own 128-bit type beats a call
 * to GMP. As with word.h, the long's operations and the VM's fused instructions share this. */
#pragma once

#include "objects/long.h"

typedef unsigned __int128 TwoLimbs;

/* False for any other long or int, and for any other object. */
ALWAYS_INLINE bool two_limbs_of(const Object *object, TwoLimbs *value) {
    if (object->type == &long_type) {
        const Long *self = (const Long *)object;
        *value = (TwoLimbs)self->limbs[1] << GMP_NUMB_BITS | self->limbs[0];
        return (uint32_t)self->size <= 2;
    }
    if (!is_int(object))
        return false;
    *value = (uint64_t)int_value(object);
    return int_value(object) >= 0;
}

/* False where the result is not such a value, or where the model has a rule about its identity. */
ALWAYS_INLINE bool two_limbs_binary(BinaryOp op, TwoLimbs a, TwoLimbs b, TwoLimbs *result) {
    switch (op) {
    case BINARY_ADD:
        return !__builtin_add_overflow(a, b, result) && !model.wide_results_uncached;
    case BINARY_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result) && !model.wide_results_uncached;
    case BINARY_MULTIPLY:
        if (LIKELY((a | b) >> GMP_NUMB_BITS == 0)) {
            *result = (TwoLimbs)(uint64_t)a * (uint64_t)b;
            return true;
        }
        return !(a >> GMP_NUMB_BITS && b >> GMP_NUMB_BITS) && !__builtin_mul_overflow(a, b, result);
    case BINARY_DIVIDE:
    case BINARY_FLOOR_DIVIDE:
        *result = b ? a / b : 0;
        return b;
    case BINARY_MODULO:
        if (!b || a < b || model.wide_results_uncached)
            return false;
        *result = b & (b - 1) ? a % b : a & (b - 1);
        return true;
    case BINARY_SHIFT_LEFT:
        *result = a << (b & 127);
        return b < 128 && *result >> b == a;
    case BINARY_SHIFT_RIGHT:
        *result = a >> (b & 127);
        return b < 128;
    case BINARY_AND:
        *result = a & b;
        return true;
    case BINARY_OR:
        *result = a | b;
        return true;
    case BINARY_XOR:
        *result = a ^ b;
        return true;
    default:
        return false;
    }
}

ALWAYS_INLINE bool two_limbs_operation(BinaryOp op, const Object *left, const Object *right,
                                       TwoLimbs *result) {
    TwoLimbs a, b;
    return two_limbs_of(left, &a) && two_limbs_of(right, &b) && two_limbs_binary(op, a, b, result);
}

static inline bool two_limbs_make_an_int(TwoLimbs value) {
    return !model.has_long_type && value <= INT64_MAX;
}

/* A long in storage that is at hand, or NULL. It calls no hook. */
ALWAYS_INLINE Object *two_limbs_try_alloc(TwoLimbs value) {
    if (UNLIKELY(!*free_list_for(long_bytes(2))))
        return NULL;
    Long *self = storage_alloc(long_bytes(2));
    mp_limb_t low = (mp_limb_t)value, high = (mp_limb_t)(value >> GMP_NUMB_BITS);
    *self = (Long){{1, &long_type}, (high != 0) + (value != 0), 2};
    self->limbs[0] = low;
    self->limbs[1] = high;
    return &self->head;
}

Object *long_from_two_limbs(TwoLimbs value);
