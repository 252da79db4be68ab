/* The math module's functions of integers, on GMP. Each checks the size of its result first. */
#include <math.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/word.h"
#include "vm/builtin_tables.h"

/* Makes the object and clears `result`. */
static Object *finish(mpz_t result) {
    Object *integer = integer_from_mpz(result);
    mpz_clear(result);
    return integer;
}

/* number_index, with a ValueError for a negative value. */
static Object *natural(Object *object, const char *complaint) {
    Object *integer = number_index(object);
    if (!integer || integer_sign(integer) >= 0)
        return integer;
    release(integer);
    return raise_error(&value_error_type, "%s", complaint);
}

static double log2_of_factorial(double n) {
    return lgamma(n + 1) / M_LN2;
}

static Object *factorial_of(Object *number) {
    Object *integer = natural(number, "factorial() not defined for negative values");
    if (!integer)
        return NULL;
    int64_t n;
    bool fits = integer_fits(integer, &n);
    release(integer);
    if (!fits)
        return raise_error(&overflow_error_type,
                           worded("Python int too large to convert to C long",
                                  "factorial() argument should not exceed 9223372036854775807",
                                  NULL));
    if (!integer_check_bits(log2_of_factorial((double)n)))
        return NULL;
    mpz_t result;
    mpz_init(result);
    mpz_fac_ui(result, (unsigned long)n);
    return finish(result);
}

NATIVE(math_factorial) {
    Object *number = args->items[0];
    if (!is_float(number) || model_has(EDITION_MODERN))
        return factorial_of(number);
    double value = float_value(number);
    if (!isfinite(value) || value != floor(value))
        return raise_error(&value_error_type, "factorial() only accepts integral values");
    Object *whole = integer_from_double(value);
    Object *result = whole ? factorial_of(whole) : NULL;
    release_if_set(whole);
    return result;
}

static uint64_t word_gcd(int64_t left, int64_t right) {
    mp_limb_t a = word_magnitude(left), b = word_magnitude(right);
    return a && b ? mpn_gcd_1(&a, 1, b) : a | b;
}

/* Folds gcd or lcm over the arguments, from `neutral`. */
static Object *combine(const Args *args, void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr),
                       int neutral) {
    mpz_t result;
    mpz_init_set_si(result, neutral);
    for (int i = 0; i < args->count; i++) {
        Object *integer = number_index(args->items[i]);
        double bits = integer && neutral
                          ? (double)(mpz_sizeinbase(result, 2) + integer_bit_length(integer))
                          : 0;
        if (integer && integer_check_bits(bits))
            operation(result, result, integer_view(&(IntegerView){0}, integer));
        release_if_set(integer);
        if (pending_error) {
            mpz_clear(result);
            return NULL;
        }
    }
    return finish(result);
}

static bool is_one_integer(const Args *args) {
    return args->count == 1 && is_integer(args->items[0]) &&
           !(args->items[0]->type->flags & TYPE_CLASS);
}

NATIVE(math_gcd) {
    if (args->count == 2 && is_int(args->items[0]) && is_int(args->items[1])) {
        uint64_t divisor = word_gcd(int_value(args->items[0]), int_value(args->items[1]));
        if (divisor <= INT64_MAX)
            return int_from((int64_t)divisor);
    }
    return is_one_integer(args) ? number_unary(UNARY_ABSOLUTE, args->items[0])
                                : combine(args, mpz_gcd, 0);
}

NATIVE(math_lcm) {
    return is_one_integer(args) ? number_unary(UNARY_ABSOLUTE, args->items[0])
                                : combine(args, mpz_lcm, 1);
}

NATIVE(math_isqrt) {
    Object *integer = natural(args->items[0], "isqrt() argument must be nonnegative");
    if (!integer)
        return NULL;
    mpz_t result;
    mpz_init(result);
    mpz_sqrt(result, integer_view(&(IntegerView){0}, integer));
    release(integer);
    return finish(result);
}

/* The ways to choose k of n things, where k <= n, times k! if their order counts. */
static bool count_choices(mpz_t result, mpz_srcptr n, mpz_srcptr k, bool ordered) {
    mpz_sub(result, n, k);
    mpz_srcptr fewer = !ordered && mpz_cmp(result, k) < 0 ? result : k;
    if (!mpz_fits_slong_p(fewer))
        return raise_error(&overflow_error_type, "%s must not exceed 9223372036854775807",
                           ordered ? "k" : "min(n - k, k)");
    unsigned long count = mpz_get_ui(fewer);
    double bits = (double)count * (double)mpz_sizeinbase(n, 2);
    if (!integer_check_bits(ordered ? bits : bits - log2_of_factorial((double)count)))
        return false;
    if (mpz_fits_ulong_p(n))
        mpz_bin_uiui(result, mpz_get_ui(n), count);
    else
        mpz_bin_ui(result, n, count);
    if (ordered) {
        mpz_t orders;
        mpz_init(orders);
        mpz_fac_ui(orders, count);
        mpz_mul(result, result, orders);
        mpz_clear(orders);
    }
    return true;
}

static Object *choices(const Args *args, bool ordered) {
    Object *n = natural(args->items[0], "n must be a non-negative integer");
    Object *k = n ? natural(args->items[1], "k must be a non-negative integer") : NULL;
    mpz_t result;
    mpz_init(result);
    bool ok = k && (integer_order(k, n) > 0 ||
                    count_choices(result, integer_view(&(IntegerView){0}, n),
                                  integer_view(&(IntegerView){0}, k), ordered));
    release_if_set(n);
    release_if_set(k);
    if (ok)
        return finish(result);
    mpz_clear(result);
    return NULL;
}

NATIVE(math_comb) {
    return choices(args, false);
}

NATIVE(math_perm) {
    return args->count == 1 || args->items[1] == NONE ? factorial_of(args->items[0])
                                                      : choices(args, true);
}
