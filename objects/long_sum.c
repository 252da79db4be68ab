/* Sums, differences and products of longs, and their signs. */
#include "objects/hooks.h"
#include "objects/long_small.h"

static void swap(Magnitude *a, Magnitude *b) {
    Magnitude first = *a;
    *a = *b;
    *b = first;
}

/* Magnitudes add when the signs agree; otherwise the smaller is taken from the larger. */
static Object *signed_sum(BinaryOp op, Object *left, Object *right) {
    mp_limb_t left_word, right_word;
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
    b.negative ^= op == BINARY_SUBTRACT;
    bool adding = a.negative == b.negative;
    int order = adding ? (int)(a.size - b.size) : magnitude_order(a, b);
    if (order < 0)
        swap(&a, &b);
    Long *sum = long_alloc(a.size + 1);
    if (!sum)
        return NULL;
    if (b.size == 1)
        sum->limbs[a.size] = adding ? mpn_add_1(sum->limbs, a.limbs, a.size, b.limbs[0])
                                    : mpn_sub_1(sum->limbs, a.limbs, a.size, b.limbs[0]);
    else
        sum->limbs[a.size] = adding ? mpn_add(sum->limbs, a.limbs, a.size, b.limbs, b.size)
                                    : mpn_sub(sum->limbs, a.limbs, a.size, b.limbs, b.size);
    bool missed =
        UNLIKELY(model.wide_results_uncached) &&
        misses_cache(op, integer_is_wide(left), integer_is_wide(right), !adding && order == 0);
    return long_normalize(sum, a.size + 1, a.negative, missed);
}

Object *long_add(Object *left, Object *right) {
    TwoLimbs small;
    return two_limbs_operation(BINARY_ADD, left, right, &small)
               ? long_from_two_limbs(small)
               : signed_sum(BINARY_ADD, left, right);
}

Object *long_subtract(Object *left, Object *right) {
    TwoLimbs small;
    return two_limbs_operation(BINARY_SUBTRACT, left, right, &small)
               ? long_from_two_limbs(small)
               : signed_sum(BINARY_SUBTRACT, left, right);
}

ALWAYS_INLINE mp_limb_t multiply_limb(mp_limb_t limb, mp_limb_t factor, mp_limb_t *carry) {
    TwoLimbs product = (TwoLimbs)limb * factor;
    mp_limb_t low = (mp_limb_t)product + *carry;
    *carry = (mp_limb_t)(product >> GMP_NUMB_BITS) + (low < (mp_limb_t)product);
    return low;
}

/* mpn_mul_1, as two halves worked side by side so that neither waits for the other's carry. On a
 * processor that GMP does not recognise, this takes about half the time. */
NEVER_INLINE mp_limb_t multiply_by_limb(mp_limb_t *product, const mp_limb_t *limbs, mp_size_t size,
                                        mp_limb_t factor) {
    enum { WORTHWHILE_SIZE = 64 };
    if (size < WORTHWHILE_SIZE)
        return mpn_mul_1(product, limbs, size, factor);
    mp_size_t half = size / 2;
    mp_limb_t low_carry = 0, high_carry = 0;
#pragma GCC unroll 4
    for (mp_size_t i = 0; i < half; i++) {
        product[i] = multiply_limb(limbs[i], factor, &low_carry);
        product[half + i] = multiply_limb(limbs[half + i], factor, &high_carry);
    }
    if (size % 2)
        product[size - 1] = multiply_limb(limbs[size - 1], factor, &high_carry);
    return high_carry + mpn_add_1(product + half, product + half, size - half, low_carry);
}

ALWAYS_INLINE void multiply_two_by_two(mp_limb_t *product, const mp_limb_t *a, const mp_limb_t *b) {
    TwoLimbs low = (TwoLimbs)a[0] * b[0];
    TwoLimbs cross = (TwoLimbs)a[1] * b[0] + (mp_limb_t)(low >> GMP_NUMB_BITS);
    TwoLimbs middle = (TwoLimbs)a[0] * b[1] + (mp_limb_t)cross;
    TwoLimbs high = (TwoLimbs)a[1] * b[1] + (mp_limb_t)(cross >> GMP_NUMB_BITS) +
                    (mp_limb_t)(middle >> GMP_NUMB_BITS);
    product[0] = (mp_limb_t)low;
    product[1] = (mp_limb_t)middle;
    product[2] = (mp_limb_t)high;
    product[3] = (mp_limb_t)(high >> GMP_NUMB_BITS);
}

NEVER_INLINE Object *signed_product(Object *left, Object *right) {
    mp_limb_t left_word, right_word;
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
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
    if (b.size == 1)
        product->limbs[a.size] = multiply_by_limb(product->limbs, a.limbs, a.size, b.limbs[0]);
    else if (a.size == 2)
        multiply_two_by_two(product->limbs, a.limbs, b.limbs);
    else if (left == right)
        mpn_sqr(product->limbs, a.limbs, a.size);
    else
        mpn_mul(product->limbs, a.limbs, a.size, b.limbs, b.size);
    return long_normalize(product, size, a.negative != b.negative, false);
}

Object *long_multiply(Object *left, Object *right) {
    TwoLimbs small;
    return two_limbs_operation(BINARY_MULTIPLY, left, right, &small) ? long_from_two_limbs(small)
                                                                     : signed_product(left, right);
}

Object *long_negative(Object *self) {
    mp_limb_t word;
    Magnitude value = magnitude_of(self, &word);
    if (value.size == 0 && self->type == &long_type)
        return hand_back(self);
    value.negative = !value.negative;
    return long_from_magnitude(value);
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
