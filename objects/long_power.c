/* Powers of longs, with and without a modulus. */
#include <math.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/heap.h"
#include "objects/long.h"

Object *long_power(Object *left, Object *right) {
    IntegerView base_view, exponent_view;
    mpz_srcptr base = integer_view(&base_view, left),
               exponent = integer_view(&exponent_view, right);
    if (mpz_sgn(exponent) < 0) {
        double a, b;
        return integer_to_double(left, &a) && integer_to_double(right, &b) ? float_power(a, b)
                                                                           : NULL;
    }
    unsigned long times = mpz_get_ui(exponent);
    if (mpz_cmpabs_ui(base, 1) <= 0) {
        /* For 0, 1 and -1 it matters only whether the exponent is zero, odd or even. */
        times = mpz_sgn(exponent) == 0 ? 0 : 2 - mpz_odd_p(exponent);
    } else {
        long scale;
        double fraction = fabs(mpz_get_d_2exp(&scale, base));
        double count = mpz_fits_ulong_p(exponent) ? (double)times : INFINITY;
        if (!integer_check_bits(floor(((double)scale + log2(fraction)) * count) + 1))
            return NULL;
    }
    mpz_t power;
    mpz_init(power);
    mpz_pow_ui(power, base, times);
    Object *result = long_from_mpz(power);
    mpz_clear(power);
    return result;
}

/* Whether the last product of square-and-multiply is long enough to be divided. If so the result
 * is a remainder, and misses the cache in the models where remainders do. */
static bool ends_in_division(mpz_srcptr base, mpz_srcptr exponent, mpz_srcptr modulus) {
    if (mpz_sgn(exponent) == 0 || mpz_sgn(modulus) < 0)
        return mpz_sgn(exponent) != 0;
    bool odd = mpz_odd_p(exponent);
    mpz_t before, factor;
    mpz_inits(before, factor, NULL);
    if (odd)
        mpz_sub_ui(before, exponent, 1);
    else
        mpz_tdiv_q_2exp(before, exponent, 1);
    mpz_powm(before, base, before, modulus);
    mpz_set(factor, odd ? base : before);
    if (mpz_sgn(factor) < 0) /* only then is a base sure to have been reduced beforehand */
        mpz_mod(factor, factor, modulus);
    mpz_mul(before, before, factor);
    bool divided = mpz_cmp(before, modulus) >= 0;
    mpz_clears(before, factor, NULL);
    return divided;
}

/* mpz_powm, which cannot be interrupted. So a power that would take it seconds is done a bit at
 * a time instead, at about half the speed. */
static bool power_modulo(mpz_t power, mpz_srcptr base, mpz_srcptr exponent, mpz_srcptr modulus) {
    size_t bits = mpz_sizeinbase(exponent, 2);
    if (mpz_sgn(exponent) < 0 || (double)bits * pow((double)mpz_size(modulus), 1.6) < 1e9) {
        mpz_powm(power, base, exponent, modulus);
        return true;
    }
    mpz_set_ui(power, 1);
    while (bits-- && keep_running()) {
        mpz_mul(power, power, power);
        if (mpz_tstbit(exponent, bits))
            mpz_mul(power, power, base);
        mpz_mod(power, power, modulus);
    }
    return !pending_error;
}

static bool check_power_modulo(mpz_srcptr base, mpz_srcptr exponent, mpz_srcptr modulus) {
    if (mpz_sgn(exponent) < 0 && !model_has(EDITION_MODERN))
        return raise_error(model_has(EDITIONS_3) ? &value_error_type : &type_error_type,
                           "pow() 2nd argument cannot be negative when 3rd argument specified");
    if (mpz_sgn(modulus) == 0)
        return raise_error(&value_error_type, "pow() 3rd argument cannot be 0");
    if (mpz_sgn(exponent) >= 0)
        return true;
    mpz_t common;
    mpz_init(common);
    mpz_gcd(common, base, modulus);
    bool invertible = mpz_cmp_ui(common, 1) == 0; /* if not, GMP would raise a signal */
    mpz_clear(common);
    return invertible ||
           raise_error(&value_error_type, "base is not invertible for the given modulus");
}

Object *long_power_modulo(Object *base, Object *exponent, Object *modulus) {
    IntegerView views[3];
    mpz_srcptr a = integer_view(&views[0], base), b = integer_view(&views[1], exponent),
               m = integer_view(&views[2], modulus);
    if (!check_power_modulo(a, b, m))
        return NULL;
    mpz_t power;
    mpz_init(power);
    if (mpz_cmpabs_ui(m, 1) != 0 && !power_modulo(power, a, b, m)) {
        mpz_clear(power);
        return NULL;
    }
    if (mpz_sgn(m) < 0 && mpz_sgn(power) != 0)
        mpz_add(power, power, m);
    bool missed = misses_cache(BINARY_MODULO, false, integer_is_wide(modulus), false) &&
                  mpz_fits_slong_p(power) && heap_caches(mpz_get_si(power)) &&
                  ends_in_division(a, b, m);
    Object *result = missed ? heap_alloc(mpz_get_si(power)) : long_from_mpz(power);
    mpz_clear(power);
    return result;
}
