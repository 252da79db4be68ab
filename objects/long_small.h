/* Most longs are at most two limbs and not negative. For those, C's own 128-bit type beats a call
 * to GMP. Each operation tries this first. */
#pragma once

#include "objects/limbs.h"
#include "objects/long.h"

/* False for any other long or int, and for any other object. */
ALWAYS_INLINE bool two_limbs_of(const Object *object, TwoLimbs *value) {
    if (LIKELY(object->type == &long_type)) {
        const Long *self = (const Long *)object;
        if ((uint32_t)self->size > 2)
            return false;
        *value = join_limbs(self->limbs[1], self->limbs[0]);
        return true;
    }
    if (!is_int(object) || int_value(object) < 0)
        return false;
    *value = (uint64_t)int_value(object);
    return true;
}

ALWAYS_INLINE bool two_limbs_times_one(TwoLimbs a, mp_limb_t factor, TwoLimbs *product) {
    mp_limb_t carry = 0, low = multiply_limb((mp_limb_t)a, factor, &carry);
    *product = join_limbs(carry, low);
    if (LIKELY(!high_limb(a)))
        return true;
    *product = join_limbs(multiply_limb(high_limb(a), factor, &carry), low);
    return !carry;
}

ALWAYS_INLINE TwoLimbs two_limbs_quotient(TwoLimbs a, TwoLimbs b, TwoLimbs *remainder) {
    if (high_limb(b)) {
        TwoLimbs quotient = a / b;
        *remainder = a - (mp_limb_t)quotient * b;
        return quotient;
    }
    mp_limb_t divisor = (mp_limb_t)b, high = 0, rest = high_limb(a);
    if (rest >= divisor)
        high = divide_two_limbs(0, rest, divisor, &rest);
    mp_limb_t low = divide_two_limbs(rest, (mp_limb_t)a, divisor, &rest);
    *remainder = rest;
    return join_limbs(high, low);
}

/* False where the result is not such a value, or where the model has a rule about its identity. */
ALWAYS_INLINE bool two_limbs_binary(BinaryOp op, TwoLimbs a, TwoLimbs b, TwoLimbs *result) {
    switch (op) {
    case BINARY_ADD:
        return !__builtin_add_overflow(a, b, result) && !model.wide_results_uncached;
    case BINARY_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result) && !model.wide_results_uncached;
    case BINARY_MULTIPLY:
        return high_limb(b) ? !high_limb(a) && two_limbs_times_one(b, (mp_limb_t)a, result)
                            : two_limbs_times_one(a, (mp_limb_t)b, result);
    case BINARY_DIVIDE:
    case BINARY_FLOOR_DIVIDE:
        *result = b ? two_limbs_quotient(a, b, &a) : 0;
        return b;
    case BINARY_MODULO:
        if (!b || a < b || model.wide_results_uncached)
            return false;
        if (b & (b - 1))
            two_limbs_quotient(a, b, result);
        else
            *result = a & (b - 1);
        return true;
    case BINARY_SHIFT_LEFT:
        if (b < GMP_NUMB_BITS && !high_limb(a)) {
            *result = (TwoLimbs)(mp_limb_t)a << (b & 63);
            return true;
        }
        *result = a << (b & 127);
        return b < 128 && *result >> (b & 127) == a;
    case BINARY_SHIFT_RIGHT:
        if (high_limb(b) || (mp_limb_t)b >= 128)
            return false;
        *result = a >> (mp_limb_t)b;
        return true;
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

Object *two_limbs_with_care(mp_limb_t high, mp_limb_t low);

ALWAYS_INLINE Object *long_from_two_limbs(TwoLimbs value) {
    mp_limb_t high = high_limb(value), low = (mp_limb_t)value;
    if (UNLIKELY(!*free_list_for(long_bytes(2)) || storage.watched ||
                 (!model.has_long_type && !high && low <= INT64_MAX)))
        return two_limbs_with_care(high, low);
    Long *self = storage_reuse(long_bytes(2));
    *self = (Long){{1, &long_type}, (high != 0) + ((high | low) != 0), 2};
    self->limbs[0] = low;
    self->limbs[1] = high;
    return &self->head;
}

/* The magnitude of a long or an int that is above zero and short. */
ALWAYS_INLINE bool short_magnitude_of(const Object *object, Magnitude *value) {
    if (object->type == &long_type) {
        const Long *self = (const Long *)object;
        *value = (Magnitude){self->limbs, self->size, false};
        return self->size > 0 && self->size <= 2 * SHORT_SIZE;
    }
    *value = (Magnitude){(const mp_limb_t *)&((const Int *)object)->value, 1, false};
    return is_int(object) && int_value(object) > 0;
}

typedef struct Operands {
    BinaryOp op;
    Object *left, *right;
    Magnitude a, b; /* of those two */
} Operands;

/* Defines long_NAME, which tries two limbs and then calls `general` with its Operands. That is
 * compiled twice, since most of its code drops out when it is known to have short positive
 * operands. */
#define LONG_OPERATION(name, op, general)                                                   \
    NEVER_INLINE Object *name##_of_any(Object *left, Object *right) {                       \
        mp_limb_t left_word, right_word;                                                    \
        return general((Operands){op, left, right, magnitude_of(left, &left_word),          \
                                  magnitude_of(right, &right_word)});                       \
    }                                                                                       \
    NEVER_INLINE Object *name##_of_short(Object *left, Object *right) {                     \
        Magnitude a, b;                                                                     \
        if (!short_magnitude_of(left, &a) || !short_magnitude_of(right, &b))                \
            return name##_of_any(left, right);                                              \
        return general((Operands){op, left, right, a, b});                                  \
    }                                                                                       \
    Object *long_##name(Object *left, Object *right) {                                      \
        TwoLimbs small;                                                                     \
        return two_limbs_operation(op, left, right, &small) ? long_from_two_limbs(small)    \
                                                            : name##_of_short(left, right); \
    }
