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
static bool remainder_is_dividend(Object *left, Object *right) {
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

typedef struct Division {
    Long *quotient, *remainder;
    mp_size_t quotient_size, remainder_size;
    bool quotient_negative, remainder_negative;
    bool dividend_smaller;
} Division;

ALWAYS_INLINE bool divide(Object *left, Object *right, Division *out) {
    mp_limb_t left_word, right_word;
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
    if (b.size == 0) {
        raise_zero_divisor(left, right);
        return false;
    }
    /* The quotient has a spare limb for the step down below. */
    mp_size_t quotient_size = a.size >= b.size ? a.size - b.size + 2 : 1;
    Long *quotient = long_alloc(quotient_size);
    if (!quotient)
        return false;
    Long *remainder = long_alloc(b.size);
    if (!remainder) {
        long_discard(quotient);
        return false;
    }
    quotient->limbs[quotient_size - 1] = 0;
    bool smaller = magnitude_order(a, b) < 0;
    if (smaller) {
        for (mp_size_t i = 0; i < b.size; i++)
            remainder->limbs[i] = i < a.size ? a.limbs[i] : 0;
    } else {
        mpn_tdiv_qr(quotient->limbs, remainder->limbs, 0, a.limbs, a.size, b.limbs, b.size);
    }
    /* GMP truncates; with unlike signs, Python's floor is one step further down. */
    if (a.negative != b.negative && !mpn_zero_p(remainder->limbs, b.size)) {
        mpn_add_1(quotient->limbs, quotient->limbs, quotient_size, 1);
        mpn_sub_n(remainder->limbs, b.limbs, remainder->limbs, b.size);
    }
    *out = (Division){quotient,   remainder, quotient_size, b.size, a.negative != b.negative,
                      b.negative, smaller};
    return true;
}

static Object *finish_quotient(const Division *division) {
    return long_normalize(division->quotient, division->quotient_size, division->quotient_negative,
                          false);
}

ALWAYS_INLINE Object *finish_remainder(const Division *division, Object *left, Object *right) {
    if (division->dividend_smaller && remainder_is_dividend(left, right)) {
        long_discard(division->remainder);
        return model.has_long_type ? hand_back(left) : integer_plain(left);
    }
    return long_normalize(division->remainder, division->remainder_size,
                          division->remainder_negative,
                          misses_cache(BINARY_MODULO, false, integer_is_wide(right), false));
}

/* With a large divisor, GMP finds a quotient much faster when no remainder is wanted. */
static Object *quotient_only(Object *left, Object *right) {
    mpz_t quotient;
    IntegerView a, b;
    if (integer_sign(right) == 0)
        return raise_zero_divisor(left, right);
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

Object *long_floor_divide(Object *left, Object *right) {
    TwoLimbs small;
    if (two_limbs_operation(BINARY_FLOOR_DIVIDE, left, right, &small))
        return long_from_two_limbs(small);
    mp_limb_t word;
    if (magnitude_of(right, &word).size > 4)
        return quotient_only(left, right);
    Division division;
    if (!divide(left, right, &division))
        return NULL;
    long_discard(division.remainder);
    return finish_quotient(&division);
}

NEVER_INLINE Object *remainder_in_general(Object *left, Object *right) {
    Division division;
    if (!divide(left, right, &division))
        return NULL;
    long_discard(division.quotient);
    return finish_remainder(&division, left, right);
}

/* Modular arithmetic reduces a longer value by a shorter, neither negative, and wants no quotient.
 */
NEVER_INLINE Object *remainder_of(Object *left, Object *right) {
    mp_limb_t left_word, right_word, quotient[32];
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
    if (a.size <= b.size || b.size == 0 || a.negative || b.negative || model.wide_results_uncached)
        return remainder_in_general(left, right);
    if (b.size == 1)
        return long_from_two_limbs(mpn_mod_1(a.limbs, a.size, b.limbs[0]));
    if (a.size > (mp_size_t)COUNT_OF(quotient))
        return remainder_in_general(left, right);
    Long *remainder = long_alloc(b.size);
    if (!remainder)
        return NULL;
    mpn_tdiv_qr(quotient, remainder->limbs, 0, a.limbs, a.size, b.limbs, b.size);
    return long_normalize(remainder, b.size, false, false);
}

Object *long_modulo(Object *left, Object *right) {
    TwoLimbs small;
    return two_limbs_operation(BINARY_MODULO, left, right, &small) ? long_from_two_limbs(small)
                                                                   : remainder_of(left, right);
}

Object *long_divmod(Object *left, Object *right) {
    Division division;
    if (!divide(left, right, &division))
        return NULL;
    Object *quotient = finish_quotient(&division);
    return tuple_pair_take(quotient, finish_remainder(&division, left, right));
}
