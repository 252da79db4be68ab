/* Where integers meet floats: conversions, comparison and true division, all rounded once. */
#include <float.h>
#include <math.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/heap.h"
#include "objects/long.h"

/* The double nearest to |value| * 2**scale, with ties to even. `inexact` says that the true value
 * is a little more; there must then be bits to round away. GMP's own conversion truncates. */
static double nearest_double(mpz_srcptr value, bool inexact, int64_t scale) {
    mpz_t magnitude;
    mpz_roinit_n(magnitude, mpz_limbs_read(value), (mp_size_t)mpz_size(value));
    int64_t bits = (int64_t)mpz_sizeinbase(magnitude, 2);
    if (bits + scale > DBL_MAX_EXP)
        return INFINITY;
    int64_t dropped = bits - DBL_MANT_DIG, smallest = DBL_MIN_EXP - DBL_MANT_DIG;
    if (dropped + scale < smallest) /* a subnormal keeps fewer bits */
        dropped = smallest - scale;
    if (dropped <= 0)
        return ldexp(mpz_get_d(magnitude), (int)scale);

    mpz_t top;
    mpz_init(top);
    mpz_tdiv_q_2exp(top, magnitude, dropped);
    uint64_t kept = mpz_get_ui(top);
    mpz_clear(top);
    bool half = mpz_tstbit(magnitude, dropped - 1);
    bool more = inexact || mpz_scan1(magnitude, 0) < (uint64_t)dropped - 1;
    return ldexp((double)(kept + (half && (more || kept & 1))), (int)(dropped + scale));
}

bool integer_to_double(const Object *integer, double *result) {
    int64_t word;
    if (integer_fits(integer, &word)) {
        *result = (double)word;
        return true;
    }
    IntegerView view;
    *result = integer_sign(integer) * nearest_double(integer_view(&view, integer), false, 0);
    return isfinite(*result) ||
           raise_error(&overflow_error_type, "%s too large to convert to float",
                       model.has_long_type ? "long int" : "int");
}

int integer_order_double(const Object *integer, double value) {
    IntegerView view;
    return mpz_cmp_d(integer_view(&view, integer), value);
}

Object *integer_from_double(double value) {
    if (isnan(value))
        return raise_error(&value_error_type, "cannot convert float NaN to integer");
    if (isinf(value))
        return raise_error(&overflow_error_type, "cannot convert float infinity to integer");
    if (value >= -0x1p63 && value < 0x1p63)
        return int_from((int64_t)value);
    mpz_t whole;
    mpz_init_set_d(whole, value);
    Object *result = long_from_mpz(whole);
    mpz_clear(whole);
    return result;
}

Object *integer_from_rounded(double value) {
    bool missed = model.wide_results_uncached && value != 0 && fabs(value) < 0x1p63;
    return missed ? heap_alloc((int64_t)value) : integer_from_double(value);
}

/* |a / b|, from a quotient scaled to have a few more bits than a double keeps. */
static double nearest_quotient(mpz_srcptr a, mpz_srcptr b) {
    int64_t gap = (int64_t)mpz_sizeinbase(a, 2) - (int64_t)mpz_sizeinbase(b, 2);
    int64_t scale = gap - DBL_MANT_DIG - 2;
    mpz_t scaled, quotient, remainder;
    mpz_inits(scaled, quotient, remainder, NULL);
    mpz_mul_2exp(scaled, scale < 0 ? a : b, scale < 0 ? -scale : scale);
    mpz_tdiv_qr(quotient, remainder, scale < 0 ? scaled : a, scale < 0 ? b : scaled);
    double result = nearest_double(quotient, mpz_sgn(remainder) != 0, scale);
    mpz_clears(scaled, quotient, remainder, NULL);
    return result;
}

static bool is_exact_double(const Object *integer, int64_t *word) {
    return integer_fits(integer, word) && word_magnitude(*word) >> DBL_MANT_DIG == 0;
}

Object *long_true_divide(Object *left, Object *right) {
    if (integer_sign(right) == 0)
        return raise_error(&zero_division_error_type, "division by zero");
    int64_t a, b;
    if (is_exact_double(left, &a) && is_exact_double(right, &b))
        return float_from((double)a / (double)b);
    IntegerView left_view, right_view;
    double size = integer_sign(left) == 0 ? 0
                                          : nearest_quotient(integer_view(&left_view, left),
                                                             integer_view(&right_view, right));
    if (isinf(size))
        return raise_error(&overflow_error_type, "integer division result too large for a float");
    return float_from((integer_sign(left) < 0) != (integer_sign(right) < 0) ? -size : size);
}
