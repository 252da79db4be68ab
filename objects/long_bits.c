/* Shifts and bitwise operations on longs, which act as if on endless two's complement. */
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/long_small.h"

/* A count too large for the model's word is INT64_MAX, where the model accepts one at all. */
ALWAYS_INLINE bool shift_count(const Object *right, int64_t *count) {
    if (LIKELY(is_int(right) && int_value(right) >= 0)) {
        *count = int_value(right);
        return true;
    }
    bool fits = integer_fits(right, count) && fits_word(*count);
    if (!fits && model.has_long_type)
        return raise_error(&overflow_error_type, "long int too large to convert to int");
    if (integer_sign(right) < 0)
        return raise_error(&value_error_type, "negative shift count");
    if (!fits)
        *count = INT64_MAX;
    return true;
}

ALWAYS_INLINE Object *shift_left(Operands operands) {
    Object *right = operands.right;
    Magnitude value = operands.a;
    int64_t count;
    if (!shift_count(right, &count))
        return NULL;
    if (value.size == 0)
        return long_from_two_limbs(0);
    if (count == INT64_MAX &&
        integer_bit_length(right) > 66) /* more digits than CPython can count */
        return raise_error(&overflow_error_type, "too many digits in integer");
    if (UNLIKELY(count > MAX_INT_BITS - value.size * GMP_NUMB_BITS) &&
        !integer_check_bits((double)magnitude_bits(value) + (double)count))
        return NULL;
    mp_size_t whole = count / GMP_NUMB_BITS, size = value.size + whole + 1;
    unsigned part = count % GMP_NUMB_BITS;
    Long *result = long_alloc(size);
    if (!result)
        return NULL;
    for (mp_size_t i = 0; i < whole; i++)
        result->limbs[i] = 0;
    result->limbs[size - 1] = 0;
    if (part) /* mpn_lshift takes no count of 0 */
        result->limbs[size - 1] = mpn_lshift(result->limbs + whole, value.limbs, value.size, part);
    else
        mpn_copyi(result->limbs + whole, value.limbs, value.size);
    return long_normalize(result, size, value.negative, false);
}

LONG_OPERATION(shift_left, BINARY_SHIFT_LEFT, shift_left)

ALWAYS_INLINE Object *shift_right(Operands operands) {
    Object *left = operands.left, *right = operands.right;
    Magnitude value = operands.a;
    int64_t count;
    if (!shift_count(right, &count))
        return NULL;
    if (count == 0 && value.negative && model.shift_returns_negative && integer_is_wide(left))
        return integer_plain(left);
    mp_size_t whole = count / GMP_NUMB_BITS, size = whole < value.size ? value.size - whole : 0;
    unsigned part = count % GMP_NUMB_BITS;
    Long *result = long_alloc(size + value.negative);
    if (!result)
        return NULL;
    if (size && part)
        mpn_rshift(result->limbs, value.limbs + whole, size, part);
    else if (size)
        mpn_copyi(result->limbs, value.limbs + whole, size);
    /* The result is a floor, so a negative value grows if any 1 was shifted out. */
    if (value.negative && mpn_scan1(value.limbs, 0) < (uint64_t)count) {
        result->limbs[size++] = 0;
        mpn_add_1(result->limbs, result->limbs, size, 1);
    }
    return long_normalize(result, size, value.negative, false);
}

LONG_OPERATION(shift_right, BINARY_SHIFT_RIGHT, shift_right)

ALWAYS_INLINE mp_limb_t combine(BinaryOp op, mp_limb_t a, mp_limb_t b) {
    return op == BINARY_AND ? a & b : op == BINARY_OR ? a | b : a ^ b;
}

/* One limb, from the lowest up, of a magnitude's two's complement, or the reverse: it is the
 * same step both ways. `carry` starts as `negative`. */
ALWAYS_INLINE mp_limb_t complement(mp_limb_t limb, bool negative, bool *carry) {
    limb = (limb ^ -(mp_limb_t)negative) + *carry;
    *carry &= limb == 0;
    return limb;
}

static Object *bitwise_with_signs(BinaryOp op, Magnitude a, Magnitude b) {
    bool negative = combine(op, a.negative, b.negative);
    mp_size_t size = op == BINARY_AND && !b.negative ? b.size : a.size + 1;
    Long *result = long_alloc(size);
    if (!result)
        return NULL;
    bool a_carry = a.negative, b_carry = b.negative, carry = negative;
    for (mp_size_t i = 0; i < size; i++) {
        mp_limb_t a_limb = complement(i < a.size ? a.limbs[i] : 0, a.negative, &a_carry);
        mp_limb_t b_limb = complement(i < b.size ? b.limbs[i] : 0, b.negative, &b_carry);
        result->limbs[i] = complement(combine(op, a_limb, b_limb), negative, &carry);
    }
    return long_normalize(result, size, negative, false);
}

ALWAYS_INLINE Object *bitwise(Operands operands) {
    BinaryOp op = operands.op;
    Magnitude first = operands.a, second = operands.b;
    Magnitude a = first.size >= second.size ? first : second; /* the longer */
    Magnitude b = first.size >= second.size ? second : first;
    if (a.negative || b.negative)
        return bitwise_with_signs(op, a, b);
    mp_size_t size = op == BINARY_AND ? b.size : a.size;
    Long *result = long_alloc(size);
    if (!result)
        return NULL;
    if (b.size > 2 * SHORT_SIZE) {
        (op == BINARY_AND  ? mpn_and_n
         : op == BINARY_OR ? mpn_ior_n
                           : mpn_xor_n)(result->limbs, a.limbs, b.limbs, b.size);
    } else {
        for (mp_size_t i = 0; i < b.size; i++)
            result->limbs[i] = combine(op, a.limbs[i], b.limbs[i]);
    }
    if (size > b.size)
        mpn_copyi(result->limbs + b.size, a.limbs + b.size, size - b.size);
    return long_normalize(result, size, false, false);
}

LONG_OPERATION(and, BINARY_AND, bitwise)
LONG_OPERATION(or, BINARY_OR, bitwise)
LONG_OPERATION(xor, BINARY_XOR, bitwise)
