/* The few operations on arrays of limbs for which a call to GMP is not the fastest way: those so
 * short that its preparations take longer than the work, and those by a single limb, where each of
 * its steps waits for the one before. */
#pragma once

#include <gmp.h>

#include "objects/object.h"

typedef unsigned __int128 TwoLimbs;

enum { SHORT_SIZE = 6 };

ALWAYS_INLINE TwoLimbs join_limbs(mp_limb_t high, mp_limb_t low) {
    return (TwoLimbs)high << GMP_NUMB_BITS | low;
}

ALWAYS_INLINE mp_limb_t high_limb(TwoLimbs value) {
    return (mp_limb_t)(value >> GMP_NUMB_BITS);
}

/* The quotient has to fit a limb, as it does when `high` is below the divisor. */
ALWAYS_INLINE mp_limb_t divide_two_limbs(mp_limb_t high, mp_limb_t low, mp_limb_t divisor,
                                         mp_limb_t *remainder) {
    mp_limb_t quotient;
#ifdef __x86_64__ /* one instruction, which C has no way to ask for */
    /* It traps on a quotient that is too large, so it must not be moved ahead of the checks. */
    __asm__ volatile("divq %4"
                     : "=a"(quotient), "=d"(*remainder)
                     : "0"(low), "1"(high), "r"(divisor));
#else
    quotient = (mp_limb_t)(join_limbs(high, low) / divisor);
    *remainder = low - quotient * divisor;
#endif
    return quotient;
}

/* What a shift by 0 to 63 bits leaves in the high limb, or in the low one. */
ALWAYS_INLINE mp_limb_t shifted_up(mp_limb_t high, mp_limb_t low, unsigned shift) {
    return high << shift | low >> 1 >> (63 - shift);
}

ALWAYS_INLINE mp_limb_t shifted_down(mp_limb_t high, mp_limb_t low, unsigned shift) {
    return low >> shift | high << 1 << (63 - shift);
}

/* The low limb of `limb * factor + *carry`. The high one is the new carry. */
ALWAYS_INLINE mp_limb_t multiply_limb(mp_limb_t limb, mp_limb_t factor, mp_limb_t *carry) {
    mp_limb_t low, high;
#ifdef __x86_64__ /* gcc passes a 128-bit product through memory */
    __asm__("mulq %3" : "=a"(low), "=d"(high) : "%0"(factor), "rm"(limb));
#else
    low = limb * factor;
    high = high_limb((TwoLimbs)limb * factor);
#endif
    low += *carry;
    *carry = high + (low < *carry);
    return low;
}

void limbs_multiply_by_one(mp_limb_t *product, const mp_limb_t *a, mp_size_t size,
                           mp_limb_t factor);

/* mpn_mul, for `a_size >= b_size >= 1`. */
ALWAYS_INLINE void limbs_multiply(mp_limb_t *product, const mp_limb_t *a, mp_size_t a_size,
                                  const mp_limb_t *b, mp_size_t b_size) {
    mp_limb_t carry = 0;
    if (b_size == 1 && a_size <= SHORT_SIZE) {
        for (mp_size_t i = 0; i < a_size; i++)
            product[i] = multiply_limb(a[i], b[0], &carry);
        product[a_size] = carry;
    } else if (b_size == 1) {
        limbs_multiply_by_one(product, a, a_size, b[0]);
    } else if (a_size == 2) {
        product[0] = multiply_limb(a[0], b[0], &carry);
        mp_limb_t middle = multiply_limb(a[1], b[0], &carry);
        product[1] = multiply_limb(a[0], b[1], &middle);
        product[2] = multiply_limb(a[1], b[1], &carry) + middle;
        product[3] = carry + (product[2] < middle);
    } else if (a == b) {
        mpn_sqr(product, a, a_size);
    } else {
        mpn_mul(product, a, a_size, b, b_size);
    }
}

/* mpn_tdiv_qr, for `a_size >= b_size >= 1` and a divisor with no leading zero. */
void limbs_divide(mp_limb_t *quotient, mp_limb_t *remainder, const mp_limb_t *a, mp_size_t a_size,
                  const mp_limb_t *b, mp_size_t b_size);
