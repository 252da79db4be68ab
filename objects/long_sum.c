/* Sums, differences and products of longs, and their signs. */
#include <string.h>

#include "objects/hooks.h"
#include "objects/long_small.h"

static void swap(Magnitude *a, Magnitude *b) {
    Magnitude first = *a;
    *a = *b;
    *b = first;
}

ALWAYS_INLINE bool add_or_subtract(bool adding, mp_limb_t a, mp_limb_t b, mp_limb_t *result) {
    return adding ? __builtin_add_overflow(a, b, result) : __builtin_sub_overflow(a, b, result);
}

/* `a` is the longer, and the larger if this is a difference. The result has one limb more. */
ALWAYS_INLINE void sum_limbs(bool adding, mp_limb_t *sum, Magnitude a, Magnitude b) {
    mp_limb_t carry = 0, limb;
    mp_size_t i = 0;
    if (b.size > SHORT_SIZE) {
        carry = (adding ? mpn_add_n : mpn_sub_n)(sum, a.limbs, b.limbs, b.size);
        i = b.size;
    }
    for (; i < b.size; i++) {
        mp_limb_t first_carry = add_or_subtract(adding, a.limbs[i], b.limbs[i], &limb);
        carry = first_carry + add_or_subtract(adding, limb, carry, &limb);
        sum[i] = limb;
    }
    for (; i < a.size && (carry || a.size <= 2 * SHORT_SIZE); i++) {
        carry = add_or_subtract(adding, a.limbs[i], carry, &limb);
        sum[i] = limb;
    }
    if (i < a.size)
        memcpy(sum + i, a.limbs + i, (a.size - i) * sizeof *sum);
    sum[a.size] = carry;
}

/* Magnitudes add when the signs agree; otherwise the smaller is taken from the larger. */
ALWAYS_INLINE Object *signed_sum(Operands operands) {
    Magnitude a = operands.a, b = operands.b;
    b.negative ^= operands.op == BINARY_SUBTRACT;
    bool adding = a.negative == b.negative;
    int order = adding ? (int)(a.size - b.size) : magnitude_order(a, b);
    if (order < 0)
        swap(&a, &b);
    Long *sum = long_alloc(a.size + 1);
    if (!sum)
        return NULL;
    if (adding)
        sum_limbs(true, sum->limbs, a, b);
    else
        sum_limbs(false, sum->limbs, a, b);
    bool missed = UNLIKELY(model.wide_results_uncached) &&
                  misses_cache(operands.op, integer_is_wide(operands.left),
                               integer_is_wide(operands.right), !adding && order == 0);
    return long_normalize(sum, a.size + 1, a.negative, missed);
}

LONG_OPERATION(add, BINARY_ADD, signed_sum)
LONG_OPERATION(subtract, BINARY_SUBTRACT, signed_sum)

ALWAYS_INLINE Object *signed_product(Operands operands) {
    Magnitude a = operands.a, b = operands.b;
    if (a.size < b.size)
        swap(&a, &b);
    if (b.size == 0)
        return long_from_two_limbs(0);
    mp_size_t size = a.size + b.size;
    if (UNLIKELY(size > MAX_INT_BITS / GMP_NUMB_BITS) &&
        !integer_check_bits((double)(magnitude_bits(a) + magnitude_bits(b) - 1)))
        return NULL;
    Long *product = long_alloc(size);
    if (!product)
        return NULL;
    limbs_multiply(product->limbs, a.limbs, a.size, b.limbs, b.size);
    return long_normalize(product, size, a.negative != b.negative, false);
}

LONG_OPERATION(multiply, BINARY_MULTIPLY, signed_product)

Object *long_negative(Object *self) {
    mp_limb_t word;
    Magnitude value = magnitude_of(self, &word);
    if (value.size == 0 && self->type == &long_type)
        return hand_back(self);
    Long *result = long_alloc(value.size);
    if (!result)
        return NULL;
    for (mp_size_t i = 0; i < value.size; i++)
        result->limbs[i] = value.limbs[i];
    return long_normalize(result, value.size, !value.negative, false);
}

Object *long_absolute(Object *self) {
    return integer_sign(self) < 0 ? long_negative(self) : integer_plain(self);
}

/* ~x is -x - 1. */
Object *long_invert(Object *self) {
    mp_limb_t word;
    Magnitude value = magnitude_of(self, &word);
    Long *result = long_alloc(value.size + 1);
    if (!result)
        return NULL;
    result->limbs[value.size] = value.size == 0 ? 1
                                : value.negative
                                    ? mpn_sub_1(result->limbs, value.limbs, value.size, 1)
                                    : mpn_add_1(result->limbs, value.limbs, value.size, 1);
    return long_normalize(result, value.size + 1, !value.negative, false);
}
