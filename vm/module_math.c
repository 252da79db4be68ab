/* The math module's functions of floats. Those of integers are in module_math_integers.c. */
#include <float.h>
#include <math.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/tuple.h"
#include "vm/builtin_tables.h"

/* Recent Pythons say what was `expected`, if that is not NULL, and what they got. */
static void *raise_domain_error(const char *expected, double input) {
    if (!expected || !model_has(EDITION_MODERN))
        return raise_error(&value_error_type, "math domain error");
    Object *number = float_from(input);
    Object *text = number ? object_repr(number) : NULL;
    if (text)
        raise_error(&value_error_type, "expected %s, got %s", expected, str_text(text));
    release_if_set(text);
    release_if_set(number);
    return NULL;
}

static void *raise_range_error(void) {
    return raise_error(&overflow_error_type, "math range error");
}

/* For a function with a limited domain, an infinite result is a pole; for others, an overflow. */
static Object *apply(double (*function)(double), Object *argument, const char *domain) {
    double input;
    if (!object_to_double(argument, &input))
        return NULL;
    double result = function(input);
    if (isnan(result) && !isnan(input))
        return raise_domain_error(domain, input);
    if (isinf(result) && isfinite(input))
        return domain ? raise_domain_error(domain, input) : raise_range_error();
    return float_from(result);
}

// clang-format off
#define UNARY_FUNCTIONS(X) /* the name in both C and Python, editions, domain */ \
    X(sqrt,  0,              "a nonnegative input")               \
    X(cbrt,  EDITION_MODERN, NULL)                                \
    X(exp,   0,              NULL)                                \
    X(exp2,  EDITION_MODERN, NULL)                                \
    X(expm1, 0,              NULL)                                \
    X(log1p, 0,              "argument value > -1")               \
    X(erf,   EDITIONS_3,     NULL)                                \
    X(erfc,  EDITIONS_3,     NULL)                                \
    X(fabs,  0,              NULL)                                \
    X(sin,   0,              "a finite input")                    \
    X(cos,   0,              "a finite input")                    \
    X(tan,   0,              "a finite input")                    \
    X(asin,  0,              "a number in range from -1 up to 1") \
    X(acos,  0,              "a number in range from -1 up to 1") \
    X(atan,  0,              NULL)                                \
    X(sinh,  0,              NULL)                                \
    X(cosh,  0,              NULL)                                \
    X(tanh,  0,              NULL)                                \
    X(asinh, 0,              NULL)                                \
    X(acosh, 0,              "argument value not less than 1")    \
    X(atanh, 0,              "a number between -1 and 1")
// clang-format on

#define AS_FUNCTION(name, editions, domain)         \
    static NATIVE(math_##name) {                    \
        return apply(name, args->items[0], domain); \
    }
UNARY_FUNCTIONS(AS_FUNCTION)

/* Defines a function of one float, `x`. */
#define OF_FLOAT(name, result)                                         \
    static NATIVE(math_##name) {                                       \
        double x;                                                      \
        return object_to_double(args->items[0], &x) ? (result) : NULL; \
    }
OF_FLOAT(isnan, bool_from(isnan(x)))
OF_FLOAT(isinf, bool_from(isinf(x)))
OF_FLOAT(isfinite, bool_from(isfinite(x)))
OF_FLOAT(degrees, float_from(x *(180 / M_PI)))
OF_FLOAT(radians, float_from(x *(M_PI / 180)))
OF_FLOAT(modf, tuple_pair_take(float_from(modf(x, &(double){0})), float_from(trunc(x))))

static NATIVE(math_frexp) {
    double x;
    if (!object_to_double(args->items[0], &x))
        return NULL;
    int exponent = 0;
    Object *mantissa = float_from(isfinite(x) ? frexp(x, &exponent) : x);
    return tuple_pair_take(mantissa, int_from(exponent));
}

static NATIVE(math_ldexp) {
    double x;
    int64_t exponent;
    if (!object_to_double(args->items[0], &x))
        return NULL;
    if (!is_integer(args->items[1]))
        return raise_error(&type_error_type, "Expected an int%s as second argument to ldexp.",
                           worded(" or long", "", NULL));
    if (!number_to_word(args->items[1], NULL, &exponent))
        return NULL;
    double result = scalbln(x, exponent);
    return isinf(result) && isfinite(x) ? raise_range_error() : float_from(result);
}

static Object *apply_to_two(double (*function)(double, double), const Args *args) {
    double x, y;
    if (!object_to_double(args->items[0], &x) || !object_to_double(args->items[1], &y))
        return NULL;
    double result = function(x, y);
    if (isnan(result) && !isnan(x) && !isnan(y))
        return raise_domain_error(NULL, x);
    if (isinf(result) && isfinite(x) &&
        (isfinite(y) || (function == pow && x == 0 && !model_has(EDITION_MODERN))))
        return x == 0 ? raise_domain_error(NULL, x) : raise_range_error();
    return float_from(result);
}

#define BINARY_FUNCTIONS(X) X(pow) X(fmod) X(atan2) X(copysign)
#define AS_BINARY_FUNCTION(name)         \
    static NATIVE(math_##name) {         \
        return apply_to_two(name, args); \
    }
BINARY_FUNCTIONS(AS_BINARY_FUNCTION)

static NATIVE(math_hypot) {
    if (args->count != 2 && model_has(EDITION_MODERN))
        return refuse("math.hypot with other than two coordinates");
    return args_check("hypot", args, 2, 2) ? apply_to_two(hypot, args) : NULL;
}

/* An integer too large for a float is split into a mantissa and a power of two. */
static Object *logarithm(double (*function)(double), Object *number) {
    if (is_integer(number) && integer_sign(number) <= 0)
        return raise_error(&value_error_type,
                           worded("math domain error", NULL, "expected a positive input"));
    Object *result = apply(function, number, "a positive input");
    if (result || !is_integer(number) || !error_matches(&overflow_error_type))
        return result;
    error_clear();
    int64_t bits = (int64_t)integer_bit_length(number);
    IntegerView view;
    mpz_srcptr value = integer_view(&view, number);
    long exponent;
    double mantissa = mpz_get_d_2exp(&exponent, value); /* truncated, so round it to even */
    mp_bitcnt_t half = (mp_bitcnt_t)(bits - DBL_MANT_DIG - 1);
    if (mpz_tstbit(value, half) && (mpz_tstbit(value, half + 1) || mpz_scan1(value, 0) < half))
        mantissa = nextafter(mantissa, 1);
    if (mantissa == 1) {
        mantissa = 0.5;
        exponent++;
    }
    double whole = function(2), fraction = function(mantissa);
    return float_from(model.fuses_logarithm ? fma(whole, (double)exponent, fraction)
                                            : whole * (double)exponent + fraction);
}

static NATIVE(math_log) {
    Object *top = logarithm(log, args->items[0]);
    if (!top || args->count == 1)
        return top;
    Object *bottom = logarithm(log, args->items[1]);
    Object *ratio = bottom ? number_binary(BINARY_TRUE_DIVIDE, top, bottom) : NULL;
    release(top);
    release_if_set(bottom);
    return ratio;
}

static NATIVE(math_log2) {
    return logarithm(log2, args->items[0]);
}

static NATIVE(math_log10) {
    return logarithm(log10, args->items[0]);
}

/* Python 2 gives a float. Python 3 gives an int, and asks the object first. */
static Object *to_whole(double (*function)(double), const char *special, Object *number) {
    if (model.dialect == DIALECT_2)
        return apply(function, number, NULL);
    Object *result = object_call_special(number, special, 0, NULL);
    if (result || pending_error)
        return result;
    if (is_integer(number))
        return integer_plain(number);
    double value;
    return object_to_double(number, &value) ? integer_from_rounded(function(value)) : NULL;
}

static NATIVE(math_floor) {
    return to_whole(floor, "__floor__", args->items[0]);
}

static NATIVE(math_ceil) {
    return to_whole(ceil, "__ceil__", args->items[0]);
}

static NATIVE(math_trunc) {
    Object *number = args->items[0];
    Object *result = object_call_method(number, NAME("__trunc__"), &(Args){0});
    if (result || pending_error)
        return result;
    if (model.dialect == DIALECT_2)
        return raise_no_attribute(number, NAME("__trunc__"));
    return raise_error(&type_error_type, "type %s doesn't define __trunc__ method",
                       type_name(number));
}

static NATIVE(math_isclose) {
    Object *given[4];
    double values[4] = {0, 0, 1e-9, 0};
    if (!args_unpack("isclose", args, (const char *[]){"a", "b", "*", "rel_tol", "abs_tol", NULL},
                     2, given))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (given[i] && !object_to_double(given[i], &values[i]))
            return NULL;
    double a = values[0], b = values[1], relative = values[2], absolute = values[3];
    if (relative < 0 || absolute < 0)
        return raise_error(&value_error_type, "tolerances must be non-negative");
    double allowed = fmax(relative * fmax(fabs(a), fabs(b)), absolute);
    return bool_from(a == b || (isfinite(a) && isfinite(b) && fabs(a - b) <= allowed));
}

static NATIVE(math_prod) {
    Object *values[2], *item;
    if (!args_unpack("prod", args, (const char *[]){"", "*", "start", NULL}, 1, values))
        return NULL;
    Object *iterator = object_iter(values[0]);
    if (!iterator)
        return NULL;
    /* As in sum(), a word is unboxed at the start, so it never comes back itself. */
    Object *start = values[1];
    Object *product = !start          ? int_from(1)
                      : is_int(start) ? int_from(int_value(start))
                                      : retain(start);
    while (product && (item = iterator_next(iterator))) {
        Object *next = number_binary(BINARY_MULTIPLY, product, item);
        release(product);
        release(item);
        product = next;
    }
    release(iterator);
    return unless_failed_take(product);
}

/* Every finite float is a whole number of units of 2 ** -UNIT_BITS, so fsum adds integers. */
enum { UNIT_BITS = 2 * DBL_MANT_DIG - DBL_MIN_EXP };

static Object *units_to_float(mpz_t units) {
    Object *top = integer_from_mpz(units);
    mpz_ui_pow_ui(units, 2, UNIT_BITS);
    Object *bottom = top ? integer_from_mpz(units) : NULL;
    Object *ratio = bottom ? number_binary(BINARY_TRUE_DIVIDE, top, bottom) : NULL;
    release_if_set(bottom);
    release_if_set(top);
    return ratio;
}

static NATIVE(math_fsum) {
    Object *iterator = object_iter(args->items[0]), *item;
    mpz_t total, term;
    mpz_inits(total, term, NULL);
    double value, rough_total = 0;
    while (iterator && (item = iterator_next(iterator))) {
        if (object_to_double(item, &value) && !isfinite(rough_total += value))
            refuse("math.fsum with a total that is not finite");
        release(item);
        if (pending_error)
            break;
        int exponent;
        mpz_set_d(term, ldexp(frexp(value, &exponent), DBL_MANT_DIG));
        mpz_mul_2exp(term, term, UNIT_BITS + exponent - DBL_MANT_DIG);
        mpz_add(total, total, term);
    }
    release_if_set(iterator);
    Object *sum = pending_error ? NULL : units_to_float(total);
    mpz_clears(total, term, NULL);
    return sum;
}

VALUE(get_pi, float_from(M_PI))
VALUE(get_tau, float_from(2 * M_PI))
VALUE(get_e, float_from(M_E))
VALUE(get_inf, float_from(INFINITY))
VALUE(get_nan, float_from(NAN))

#define AS_METHOD(name, editions, domain) {#name, math_##name, 1, 1, editions, 0},
#define AS_BINARY_METHOD(name) {#name, math_##name, 2, 2, 0, 0},
static const Method functions[] = {
    {"factorial", math_factorial, 1, 1, 0, 0},
    {"gcd", math_gcd, 2, 2, EDITION_EARLY, 0},
    {"gcd", math_gcd, 0, ANY_ARGS, EDITION_MODERN, 0},
    {"lcm", math_lcm, 0, ANY_ARGS, EDITION_MODERN, 0},
    {"isqrt", math_isqrt, 1, 1, EDITION_MODERN, 0},
    {"comb", math_comb, 2, 2, EDITION_MODERN, 0},
    {"perm", math_perm, 1, 2, EDITION_MODERN, 0},
    {"prod", math_prod, 0, ANY_ARGS, EDITION_MODERN, METHOD_KEYWORDS},
    {"fsum", math_fsum, 1, 1, 0, 0},
    {"floor", math_floor, 1, 1, 0, 0},
    {"ceil", math_ceil, 1, 1, 0, 0},
    {"trunc", math_trunc, 1, 1, 0, 0},
    {"log", math_log, 1, 2, 0, 0},
    {"log2", math_log2, 1, 1, EDITIONS_3, 0},
    {"log10", math_log10, 1, 1, 0, 0},
    {"isnan", math_isnan, 1, 1, 0, 0},
    {"isinf", math_isinf, 1, 1, 0, 0},
    {"isfinite", math_isfinite, 1, 1, EDITIONS_3, 0},
    {"isclose", math_isclose, 0, ANY_ARGS, EDITIONS_3, METHOD_KEYWORDS},
    {"degrees", math_degrees, 1, 1, 0, 0},
    {"radians", math_radians, 1, 1, 0, 0},
    {"modf", math_modf, 1, 1, 0, 0},
    {"frexp", math_frexp, 1, 1, 0, 0},
    {"ldexp", math_ldexp, 2, 2, 0, 0},
    {"hypot", math_hypot, 0, ANY_ARGS, 0, 0},
    UNARY_FUNCTIONS(AS_METHOD) BINARY_FUNCTIONS(AS_BINARY_METHOD){0},
};

static const Getter values[] = {
    {"pi", get_pi, 0},
    {"e", get_e, 0},
    {"tau", get_tau, EDITIONS_3},
    {"inf", get_inf, EDITIONS_3},
    {"nan", get_nan, EDITIONS_3},
    {0},
};

Module math_module = {
    .head = MODULE_HEAD, .name = "math", .functions = functions, .values = values};
