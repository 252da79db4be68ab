/* Floor division and remainders of longs. */
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/long_small.h"
#include "objects/tuple.h"

static void *raise_zero_divisor(const Object *left, const Object *right) {
    bool of_words = left->type->flags & right->type->flags & TYPE_WORD;
    const char *classic =
        of_words ? "integer division or modulo by zero" : "long division or modulo by zero";
    return raise_error(&zero_division_error_type, "%s",
                       worded(classic, "integer division or modulo by zero", "division by zero"));
}

/* The digit at `index` in the model's base. */
static mp_limb_t digit_at(Magnitude value, int64_t index) {
    int64_t limb = index * model.digit_bits / GMP_NUMB_BITS;
    TwoLimbs pair = limb + 1 < value.size ? (TwoLimbs)value.limbs[limb + 1] << GMP_NUMB_BITS : 0;
    pair = (pair | value.limbs[limb]) >> (index * model.digit_bits % GMP_NUMB_BITS);
    return (mp_limb_t)pair & (((mp_limb_t)1 << model.digit_bits) - 1);
}

/* CPython skips a division when the digit counts, or failing that the top digits, show that the
 * dividend is the smaller. The remainder is then the dividend itself, not a copy. */
NEVER_INLINE bool remainder_is_dividend(Object *left, Object *right) {
    if (model.has_long_type ? !(left->type->flags & TYPE_LIMBS) : !integer_is_wide(right))
        return false;
    mp_limb_t left_word, right_word;
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
    if (a.size && a.negative != b.negative)
        return false;
    int64_t a_count = integer_digit_count(left), b_count = integer_digit_count(right);
    if (a_count != b_count)
        return a_count < b_count;
    return digit_at(a, a_count - 1) < digit_at(b, b_count - 1);
}

/* With a large divisor, GMP finds a quotient much faster when no remainder is wanted. */
NEVER_INLINE Object *quotient_only(Object *left, Object *right) {
    mpz_t quotient;
    IntegerView a, b;
    mpz_init(quotient);
    mpz_srcptr dividend = integer_view(&a, left), divisor = integer_view(&b, right);
    if (mpz_sgn(dividend) == mpz_sgn(divisor))
        mpz_tdiv_q(quotient, dividend, divisor);
    else
        mpz_fdiv_q(quotient, dividend, divisor);
    Object *result = long_from_mpz(quotient);
    mpz_clear(quotient);
    return result;
}

/* The quotient has a spare limb for the step down below. */
ALWAYS_INLINE mp_size_t quotient_size_for(Magnitude a, Magnitude b) {
    return a.size >= b.size ? a.size - b.size + 2 : 1;
}

/* Gives the magnitudes of Python's quotient and remainder. */
ALWAYS_INLINE void divide(mp_limb_t *quotient, mp_limb_t *remainder, Magnitude a, Magnitude b) {
    mp_size_t quotient_size = quotient_size_for(a, b);
    quotient[quotient_size - 1] = 0;
    if (LIKELY(a.size >= b.size)) {
        limbs_divide(quotient, remainder, a.limbs, a.size, b.limbs, b.size);
    } else {
        for (mp_size_t i = 0; i < b.size; i++)
            remainder[i] = i < a.size ? a.limbs[i] : 0;
    }
    /* That truncates; with unlike signs, Python's floor is one step further down. */
    if (a.negative != b.negative && !mpn_zero_p(remainder, b.size)) {
        mpn_add_1(quotient, quotient, quotient_size, 1);
        mpn_sub_n(remainder, b.limbs, remainder, b.size);
    }
}

ALWAYS_INLINE Object *finish_remainder(Long *remainder, Object *left, Object *right, Magnitude a,
                                       Magnitude b) {
    if (UNLIKELY(magnitude_order(a, b) < 0) && remainder_is_dividend(left, right)) {
        long_discard(remainder);
        return model.has_long_type ? hand_back(left) : integer_plain(left);
    }
    bool missed = UNLIKELY(model.wide_results_uncached) &&
                  misses_cache(BINARY_MODULO, false, integer_is_wide(right), false);
    return long_normalize(remainder, b.size, b.negative, missed);
}

/* The part of a division that is not wanted goes on the C stack if it is this short. */
enum { SCRATCH_LIMBS = 32, LARGE_DIVISOR = 4 };

ALWAYS_INLINE Object *quotient_of(Operands operands) {
    Object *left = operands.left, *right = operands.right;
    Magnitude a = operands.a, b = operands.b;
    mp_limb_t remainder[LARGE_DIVISOR];
    if (b.size == 0)
        return raise_zero_divisor(left, right);
    if (b.size > LARGE_DIVISOR)
        return quotient_only(left, right);
    Long *quotient = long_alloc(quotient_size_for(a, b));
    if (!quotient)
        return NULL;
    divide(quotient->limbs, remainder, a, b);
    return long_normalize(quotient, quotient_size_for(a, b), a.negative != b.negative, false);
}

LONG_OPERATION(floor_divide, BINARY_FLOOR_DIVIDE, quotient_of)

ALWAYS_INLINE Object *remainder_of(Operands operands) {
    Object *left = operands.left, *right = operands.right;
    Magnitude a = operands.a, b = operands.b;
    mp_limb_t scratch[SCRATCH_LIMBS];
    if (b.size == 0)
        return raise_zero_divisor(left, right);
    Long *remainder = long_alloc(b.size);
    if (!remainder)
        return NULL;
    if (LIKELY(quotient_size_for(a, b) <= SCRATCH_LIMBS)) {
        divide(scratch, remainder->limbs, a, b);
    } else if (b.size == 1 && a.negative == b.negative) {
        remainder->limbs[0] = mpn_mod_1(a.limbs, a.size, b.limbs[0]);
    } else {
        Long *quotient = long_alloc(quotient_size_for(a, b));
        if (!quotient) {
            long_discard(remainder);
            return NULL;
        }
        divide(quotient->limbs, remainder->limbs, a, b);
        long_discard(quotient);
    }
    return finish_remainder(remainder, left, right, a, b);
}

LONG_OPERATION(modulo, BINARY_MODULO, remainder_of)

NEVER_INLINE Object *divmod_of(Object *left, Object *right) {
    mp_limb_t left_word, right_word;
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
    if (b.size == 0)
        return raise_zero_divisor(left, right);
    Long *quotient = long_alloc(quotient_size_for(a, b));
    Long *remainder = quotient ? long_alloc(b.size) : NULL;
    if (!remainder) {
        if (quotient)
            long_discard(quotient);
        return NULL;
    }
    divide(quotient->limbs, remainder->limbs, a, b);
    Object *first =
        long_normalize(quotient, quotient_size_for(a, b), a.negative != b.negative, false);
    return tuple_pair_take(first, finish_remainder(remainder, left, right, a, b));
}

Object *long_divmod(Object *left, Object *right) {
    TwoLimbs a, b, remainder;
    if (!two_limbs_of(left, &a) || !two_limbs_of(right, &b) || !b || a < b ||
        model.wide_results_uncached)
        return divmod_of(left, right);
    Object *quotient = long_from_two_limbs(two_limbs_quotient(a, b, &remainder));
    return tuple_pair_take(quotient, long_from_two_limbs(remainder));
}
