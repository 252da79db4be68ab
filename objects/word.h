/* Arithmetic on machine words, written once for the int type and for the VM's fused instructions.
 * Callers pass `op` as a constant, so each use compiles to just its own case. */
#pragma once

#include "objects/model.h"
#include "objects/object.h"

/* The model's -sys.maxint - 1. */
static inline int64_t word_min(void) {
    return INT64_MIN >> (64 - model.word_bits);
}

static inline bool fits_word(int64_t value) {
    return value >= word_min() && value <= ~word_min();
}

static inline uint64_t word_magnitude(int64_t value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

/* Whether CPython would need two digits or more for it. */
static inline bool word_is_wide(int64_t value) {
    return word_magnitude(value) >> model.digit_bits;
}

/* C truncates a quotient; Python floors it, so the remainder takes the divisor's sign. */
ALWAYS_INLINE bool word_divmod(int64_t a, int64_t b, int64_t *quotient, int64_t *remainder) {
    if (LIKELY(a >= 0 && b > 0)) {
        *quotient = (int64_t)((uint64_t)a / (uint64_t)b);
        *remainder = (int64_t)((uint64_t)a % (uint64_t)b);
        return true;
    }
    if (b == 0 || (b == -1 && a == word_min()))
        return false;
    bool rounded_up = a % b != 0 && (a ^ b) < 0;
    *quotient = a / b - rounded_up;
    *remainder = a % b + (rounded_up ? b : 0);
    return true;
}

/* False when words are not enough: the result overflows, or the operation raises. */
ALWAYS_INLINE bool word_binary(BinaryOp op, int64_t a, int64_t b, int64_t *result) {
    int64_t unused;
    switch (op) {
    case BINARY_ADD:
        return !__builtin_add_overflow(a, b, result);
    case BINARY_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case BINARY_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case BINARY_FLOOR_DIVIDE:
        return word_divmod(a, b, result, &unused);
    case BINARY_MODULO:
        return word_divmod(a, b, &unused, result);
    case BINARY_SHIFT_LEFT:
        if ((uint64_t)b >= 64)
            return false;
        *result = (int64_t)((uint64_t)a << b);
        return *result >> b == a;
    case BINARY_SHIFT_RIGHT:
        *result = a >> ((uint64_t)b < 64 ? b : 63);
        return b >= 0;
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

ALWAYS_INLINE bool word_compare(CompareOp op, int64_t a, int64_t b) {
    return a < b ? op & COMPARE_LT : a == b ? op & COMPARE_EQ : op & COMPARE_GT;
}

/* Whether the result might be the left operand itself, which the int type must then decide. */
ALWAYS_INLINE bool word_may_return_operand(BinaryOp op, int64_t a, int64_t b, int64_t result) {
    if (op == BINARY_SHIFT_LEFT || op == BINARY_SHIFT_RIGHT)
        return b == 0;
    return op == BINARY_MODULO && !model.has_long_type && word_is_wide(b) && result == a;
}

/* Whether a small result misses the cache, because the model takes the path for many digits and
 * that path never looks there. */
ALWAYS_INLINE bool misses_cache(BinaryOp op, bool left_wide, bool right_wide, bool zero_result) {
    if (op == BINARY_MODULO)
        return model.wide_results_uncached && right_wide;
    return (op == BINARY_ADD || op == BINARY_SUBTRACT) && model.wide_results_uncached &&
           (left_wide || right_wide) && !zero_result;
}
