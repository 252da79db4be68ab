/* Products and quotients of arrays of limbs; see limbs.h. */
#include "objects/limbs.h"

enum { LONG_SIZE = 64 };

/* Two halves are worked side by side, so that neither waits for the other's carry. On a processor
 * that GMP does not recognise, this takes about half its time. */
void limbs_multiply_by_one(mp_limb_t *product, const mp_limb_t *a, mp_size_t size,
                           mp_limb_t factor) {
    if (size < LONG_SIZE) {
        product[size] = mpn_mul_1(product, a, size, factor);
        return;
    }
    mp_size_t half = size / 2;
    mp_limb_t low_carry = 0, high_carry = 0;
#pragma GCC unroll 4
    for (mp_size_t i = 0; i < half; i++) {
        product[i] = multiply_limb(a[i], factor, &low_carry);
        product[half + i] = multiply_limb(a[half + i], factor, &high_carry);
    }
    if (size % 2)
        product[size - 1] = multiply_limb(a[size - 1], factor, &high_carry);
    product[size] = high_carry + mpn_add_1(product + half, product + half, size - half, low_carry);
}

/* One limb of a division that is known to come out even, from the lowest up. `inverse` times the
 * divisor is 1 in a limb's arithmetic, so a product takes the place of a division (Hensel). */
ALWAYS_INLINE void divide_limb_exactly(mp_limb_t *limb, mp_limb_t divisor, mp_limb_t inverse,
                                       mp_limb_t *borrow) {
    mp_limb_t difference;
    bool wraps = __builtin_sub_overflow(*limb, *borrow, &difference);
    *limb = difference * inverse;
    *borrow = high_limb((TwoLimbs)*limb * divisor) + wraps;
}

/* Remainders are much quicker to find than quotients. With the remainder at the foot of each
 * quarter known, the quarters are exact divisions of their own, and are worked side by side. */
NEVER_INLINE void divide_long_by_one(mp_limb_t *quotient, mp_limb_t *remainder, const mp_limb_t *a,
                                     mp_size_t size, mp_limb_t divisor) {
    enum { PARTS = 4 };
    if (size < LONG_SIZE) {
        *remainder = mpn_divrem_1(quotient, 0, a, size, divisor);
        return;
    }
    int twos = __builtin_ctzl(divisor);
    mp_limb_t odd = divisor >> twos, inverse = odd, borrows[PARTS];
    for (int bits = 3; bits < GMP_NUMB_BITS; bits *= 2) /* Newton's step doubles the right bits */
        inverse *= 2 - odd * inverse;
    if (twos)
        mpn_rshift(quotient, a, size, twos);
    else
        mpn_copyi(quotient, a, size);

    mp_size_t part = size / PARTS;
    borrows[PARTS - 1] = mpn_mod_1(quotient + (PARTS - 1) * part, size - (PARTS - 1) * part, odd);
    for (int k = PARTS - 1; k > 0; k--) {
        mp_limb_t *above = quotient + k * part, kept = *above;
        *above = borrows[k];
        borrows[k - 1] = mpn_mod_1(above - part, part + 1, odd);
        *above = kept;
    }
    *remainder = borrows[0] << twos | (a[0] & (((mp_limb_t)1 << twos) - 1));

    for (mp_size_t i = 0; i < part; i++) {
#pragma GCC unroll 4
        for (int k = 0; k < PARTS; k++)
            divide_limb_exactly(quotient + k * part + i, odd, inverse, &borrows[k]);
    }
    for (mp_size_t i = PARTS * part; i < size; i++)
        divide_limb_exactly(quotient + i, odd, inverse, &borrows[PARTS - 1]);
}

/* Schoolbook division. With the divisor's top bit set, a guess from the top limbs alone is at most
 * 2 too large (Knuth, 4.3.1). */
NEVER_INLINE void divide_by_two_limbs(mp_limb_t *quotient, mp_limb_t *remainder, const mp_limb_t *a,
                                      mp_size_t size, const mp_limb_t *b) {
    int shift = __builtin_clzl(b[1]);
    mp_limb_t top = shifted_up(b[1], b[0], shift), bottom = b[0] << shift;
    mp_limb_t high = shifted_up(0, a[size - 1], shift),
              low = shifted_up(a[size - 1], a[size - 2], shift);
    for (mp_size_t i = size - 2; i >= 0; i--) {
        mp_limb_t next = shifted_up(a[i], i ? a[i - 1] : 0, shift), guess = GMP_NUMB_MAX, rest;
        if (!high && low < top) {
            quotient[i] = 0;
            high = low;
            low = next;
            continue;
        }
        bool overflows = false;
        if (LIKELY(high < top))
            guess = divide_two_limbs(high, low, top, &rest);
        else
            overflows = __builtin_add_overflow(low, top, &rest);
        TwoLimbs left = join_limbs(rest, next), taken = (TwoLimbs)guess * bottom;
        bool is_negative = __builtin_sub_overflow(left, taken, &left) && !overflows;
        for (; is_negative; guess--)
            is_negative = !__builtin_add_overflow(left, join_limbs(top, bottom), &left);
        quotient[i] = guess;
        high = high_limb(left);
        low = (mp_limb_t)left;
    }
    remainder[0] = shifted_down(high, low, shift);
    remainder[1] = high >> shift;
}

NEVER_INLINE void divide_by_power_of_two(mp_limb_t *quotient, mp_limb_t *remainder,
                                         const mp_limb_t *a, mp_size_t a_size, mp_size_t whole,
                                         mp_limb_t top) {
    for (mp_size_t i = 0; i <= whole; i++)
        remainder[i] = i < whole ? a[i] : a[i] & (top - 1);
    int bits = __builtin_ctzl(top);
    if (a_size > SHORT_SIZE && bits) {
        mpn_rshift(quotient, a + whole, a_size - whole, bits);
        return;
    }
    mp_limb_t above = 0;
    for (mp_size_t i = a_size - 1; i >= whole; above = a[i--])
        quotient[i - whole] = shifted_down(above, a[i], bits);
}

void limbs_divide(mp_limb_t *quotient, mp_limb_t *remainder, const mp_limb_t *a, mp_size_t a_size,
                  const mp_limb_t *b, mp_size_t b_size) {
    mp_limb_t top = b[b_size - 1], rest = 0;
    if (!(top & (top - 1)) && (b_size == 1 || mpn_zero_p(b, b_size - 1))) {
        divide_by_power_of_two(quotient, remainder, a, a_size, b_size - 1, top);
    } else if (b_size == 1 && a_size <= SHORT_SIZE) {
        for (mp_size_t i = a_size - 1; i >= 0; i--)
            quotient[i] = divide_two_limbs(rest, a[i], top, &rest);
        *remainder = rest;
    } else if (b_size == 1) {
        divide_long_by_one(quotient, remainder, a, a_size, top);
    } else if (b_size == 2 && a_size <= SHORT_SIZE) {
        divide_by_two_limbs(quotient, remainder, a, a_size, b);
    } else {
        mpn_tdiv_qr(quotient, remainder, 0, a, a_size, b, b_size);
    }
}
