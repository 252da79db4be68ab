/* The int of one word. Each operation tries machine arithmetic and, when that overflows or has
 * to raise, hands the same operands to the long's operation. */
#include "objects/int.h"

#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/integer_type.h"
#include "objects/long.h"
#include "objects/tuple.h"

NEVER_INLINE Object *int_from_with_care(int64_t value) {
    if (heap_caches(value)) {
        Object *cached = retain(heap_cached_peek(value));
        if (UNLIKELY(hooks.cache_hit))
            hooks.cache_hit(cached);
        return cached;
    }
    return LIKELY(fits_word(value)) ? heap_alloc(value) : long_from_word(value);
}

Object *int_from(int64_t value) {
    Object *made;
    bool quick = heap.is_plain && heap_try_alloc(&heap.free_list, value, &made);
    return LIKELY(quick) ? made : int_from_with_care(value);
}

static bool are_words(const Object *left, const Object *right) {
    return left->type->flags & right->type->flags & TYPE_WORD;
}

/* Python 2's int leaves a long operand to the long's table. A single int type has to take it. */
static Object *beyond_words(BinaryOp op, Object *left, Object *right) {
    return model.has_long_type ? retain(NOT_IMPLEMENTED) : long_as_number.binary[op](left, right);
}

static Object *int_result(BinaryOp op, int64_t a, int64_t b, int64_t result) {
    return misses_cache(op, word_is_wide(a), word_is_wide(b), result == 0) ? heap_alloc(result)
                                                                           : int_from(result);
}

ALWAYS_INLINE Object *int_arithmetic(BinaryOp op, Object *left, Object *right) {
    if (!are_words(left, right))
        return beyond_words(op, left, right);
    int64_t a = int_value(left), b = int_value(right), result;
    bool shifts = op == BINARY_SHIFT_LEFT || op == BINARY_SHIFT_RIGHT;
    if (shifts && model.has_long_type && b == 0)
        return integer_plain(left);
    if (shifts && a == 0 && b > 0) /* however far it goes, this overflows nothing */
        return int_from(0);
    if (!word_binary(op, a, b, &result) || word_may_return_operand(op, a, b, result))
        return long_operations[op](left, right);
    return int_result(op, a, b, result);
}

#define INT_ARITHMETIC(op, name)                             \
    static Object *int_##name(Object *left, Object *right) { \
        return int_arithmetic(BINARY_##op, left, right);     \
    }
INT_ARITHMETIC(ADD, add)
INT_ARITHMETIC(SUBTRACT, subtract)
INT_ARITHMETIC(MULTIPLY, multiply)
INT_ARITHMETIC(FLOOR_DIVIDE, floor_divide)
INT_ARITHMETIC(MODULO, modulo)
INT_ARITHMETIC(SHIFT_LEFT, shift_left)
INT_ARITHMETIC(SHIFT_RIGHT, shift_right)
INT_ARITHMETIC(AND, and)
INT_ARITHMETIC(OR, or)
INT_ARITHMETIC(XOR, xor)

static Object *int_true_divide(Object *left, Object *right) {
    return are_words(left, right) ? long_true_divide(left, right)
                                  : beyond_words(BINARY_TRUE_DIVIDE, left, right);
}

static Object *int_divmod(Object *left, Object *right) {
    if (!are_words(left, right))
        return beyond_words(BINARY_DIVMOD, left, right);
    int64_t a = int_value(left), b = int_value(right), quotient, remainder;
    if (!word_divmod(a, b, &quotient, &remainder) ||
        word_may_return_operand(BINARY_MODULO, a, b, remainder))
        return long_divmod(left, right);
    Object *first = int_from(quotient);
    return tuple_pair_take(first, int_result(BINARY_MODULO, a, b, remainder));
}

static bool multiply_in_word(int64_t *product, int64_t factor) {
    return word_binary(BINARY_MULTIPLY, *product, factor, product) && fits_word(*product);
}

/* Square and multiply, with a modulus unless that is 0. In Python 2 an overflow at any step makes
 * the result a long however small it is, so the steps are CPython's, in CPython's order. */
static bool word_power(int64_t base, int64_t exponent, int64_t modulus, int64_t *result) {
    *result = 1;
    if (word_magnitude(base) <= 1 && exponent > 2) /* then only odd or even matters */
        exponent = 2 - (exponent & 1);
    while (exponent > 0) {
        if (exponent & 1 && !multiply_in_word(result, base))
            return false;
        exponent >>= 1;
        if (exponent > 0 && !multiply_in_word(&base, base))
            return false;
        if (exponent > 0 && modulus) {
            *result = modulus == -1 ? 0 : *result % modulus;
            base %= modulus;
        }
    }
    return exponent == 0 && (!modulus || word_binary(BINARY_MODULO, *result, modulus, result));
}

static Object *int_power(Object *left, Object *right) {
    if (!are_words(left, right))
        return beyond_words(BINARY_POWER, left, right);
    int64_t result;
    return word_power(int_value(left), int_value(right), 0, &result) ? int_from(result)
                                                                     : long_power(left, right);
}

static Object *int_power_modulo(Object *base, Object *exponent, Object *modulus) {
    if (!are_words(base, exponent) || !are_words(base, modulus))
        return model.has_long_type ? retain(NOT_IMPLEMENTED)
                                   : long_as_number.power_modulo(base, exponent, modulus);
    int64_t m = int_value(modulus), result;
    if (m && !misses_cache(BINARY_MODULO, false, word_is_wide(m), false) &&
        word_power(int_value(base), int_value(exponent), m, &result))
        return int_from(result);
    return long_power_modulo(base, exponent, modulus);
}

static Object *int_negative(Object *self) {
    bool fits = self->type->flags & TYPE_WORD && int_value(self) != word_min();
    return fits ? int_from(-int_value(self)) : long_negative(self);
}

static Object *int_absolute(Object *self) {
    return integer_sign(self) < 0 ? int_negative(self) : integer_plain(self);
}

static Object *int_invert(Object *self) {
    return self->type->flags & TYPE_WORD ? int_from(~int_value(self)) : long_invert(self);
}

/* A plain int goes back to the free list in object_destroy. This is for subclass instances,
 * which never had a slot. */
static void int_subclass_destroy(Object *self) {
    if (self->type->flags & TYPE_WORD)
        object_free(self, sizeof(Int));
    else
        long_destroy(self);
}

const NumberMethods int_as_number = {
#define AS_TABLE_ROW(op, name) [BINARY_##op] = int_##name,
    .binary = {INTEGER_OPERATIONS(AS_TABLE_ROW)},
    .unary = {[UNARY_NEGATIVE] = int_negative,
              [UNARY_POSITIVE] = integer_plain,
              [UNARY_INVERT] = int_invert,
              [UNARY_ABSOLUTE] = int_absolute},
    .power_modulo = int_power_modulo,
};

Type int_type = {
    TYPE_HEAD,
    .name = "int",
    .flags = TYPE_WORD,
    .destroy = int_subclass_destroy,
    .as_number = &int_as_number,
    .repr = integer_repr,
    .str = integer_str,
    .construct = int_construct,
    INTEGER_TYPE_ENTRIES,
};
