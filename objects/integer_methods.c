/* The methods and attributes of int, long and bool. */
#include "objects/error.h"
#include "objects/float.h"
#include "objects/integer_type.h"
#include "objects/long.h"
#include "objects/number.h"
#include "objects/tuple.h"

static bool is_classic_long(const Object *integer) {
    return model.has_long_type && integer->type->flags & TYPE_LIMBS;
}

static Object *zero_like(Object *self) {
    return is_classic_long(self) ? long_from_word(0) : int_from(0);
}

static Object *one_like(Object *self) {
    return is_classic_long(self) ? long_from_word(1) : int_from(1);
}

static Object *bit_length(Object *self) {
    return int_from((int64_t)integer_bit_length(self));
}

static Object *bit_count(Object *self) {
    mp_limb_t word;
    Magnitude value = magnitude_of(self, &word);
    return int_from(value.size ? (int64_t)mpn_popcount(value.limbs, value.size) : 0);
}

static Object *as_integer_ratio(Object *self) {
    return tuple_pair_take(integer_plain(self), int_from(1));
}

static Object *always_true(Object *self) {
    return bool_from(is_integer(self));
}

static Object *to_float(Object *self) {
    double value;
    return integer_to_double(self, &value) ? float_from(value) : NULL;
}

static Object *to_hex(Object *self) {
    return integer_in_base(self, 16);
}

static Object *to_oct(Object *self) {
    return integer_in_base(self, 8);
}

static Object *size_in_bytes(Object *self) {
    if (self->type->flags & TYPE_CLASS)
        return refuse("the size of an instance of a subclass of int");
    return int_from(integer_size_in_bytes(self));
}

/* To the nearest multiple of 10**digits, with ties to the even one. */
static Object *round_to_digits(Object *integer, int64_t digits) {
    IntegerView view;
    mpz_srcptr value = integer_view(&view, integer);
    if ((size_t)digits > mpz_sizeinbase(value, 10))
        return int_from(0);
    mpz_t unit, quotient, remainder;
    mpz_inits(unit, quotient, remainder, NULL);
    mpz_ui_pow_ui(unit, 10, digits);
    mpz_fdiv_qr(quotient, remainder, value, unit);
    mpz_mul_2exp(remainder, remainder, 1);
    int half = mpz_cmp(remainder, unit);
    mpz_add_ui(quotient, quotient, half > 0 || (half == 0 && mpz_odd_p(quotient)));
    mpz_mul(quotient, quotient, unit);
    Object *result = integer_from_mpz(quotient);
    mpz_clears(unit, quotient, remainder, NULL);
    return result;
}

Object *integer_round(Object *integer, Object *places) {
    int64_t count = 0;
    if (places && places != NONE && !number_to_word(places, NULL, &count))
        return NULL;
    return count >= 0 ? integer_plain(integer)
                      : round_to_digits(integer, count == INT64_MIN ? INT64_MAX : -count);
}

static Object *round_method(Object *self, const Args *args) {
    return integer_round(self, args->count ? args->items[0] : NULL);
}

static Object *cmp_method(Object *self, const Args *args) {
    Object *other = args->items[0];
    const char *name = type_name(self);
    if (!is_integer(other) || is_classic_long(self) != is_classic_long(other))
        return raise_error(&type_error_type, "%s.__cmp__(x,y) requires y to be a '%s', not a '%s'",
                           name, name, type_name(other));
    int order = integer_order(self, other);
    return int_from((order > 0) - (order < 0));
}

/* A long takes an int up to its own type; an int leaves a long to do that. */
static Object *coerce_method(Object *self, const Args *args) {
    Object *other = args->items[0];
    if (!is_integer(other) || is_classic_long(other) > is_classic_long(self))
        return retain(NOT_IMPLEMENTED);
    bool alike = is_classic_long(other) == is_classic_long(self);
    return tuple_pair_take(retain(self), alike ? retain(other) : integer_widen(other));
}

#define WITHOUT_ARGUMENTS(function)                                    \
    static Object *function##_method(Object *self, const Args *args) { \
        (void)args;                                                    \
        return function(self);                                         \
    }
WITHOUT_ARGUMENTS(integer_plain)
WITHOUT_ARGUMENTS(integer_narrow)
WITHOUT_ARGUMENTS(integer_widen)
WITHOUT_ARGUMENTS(bit_length)
WITHOUT_ARGUMENTS(bit_count)
WITHOUT_ARGUMENTS(as_integer_ratio)
WITHOUT_ARGUMENTS(always_true)
WITHOUT_ARGUMENTS(to_float)
WITHOUT_ARGUMENTS(to_hex)
WITHOUT_ARGUMENTS(to_oct)
WITHOUT_ARGUMENTS(size_in_bytes)

const Method integer_methods[] = {
    {"bit_length", bit_length_method, 0, 0, 0, 0},
    {"bit_count", bit_count_method, 0, 0, EDITION_MODERN, 0},
    {"conjugate", integer_plain_method, 0, 0, 0, 0},
    {"as_integer_ratio", as_integer_ratio_method, 0, 0, EDITION_MODERN, 0},
    {"is_integer", always_true_method, 0, 0, EDITION_MODERN, 0},
    {"to_bytes", integer_to_bytes, 0, ANY_ARGS, EDITIONS_3, METHOD_KEYWORDS},
    {"from_bytes", integer_from_bytes, 0, ANY_ARGS, EDITIONS_3, METHOD_KEYWORDS | METHOD_CLASS},
    {"__int__", integer_narrow_method, 0, 0, 0, 0},
    {"__long__", integer_widen_method, 0, 0, EDITION_CLASSIC, 0},
    {"__float__", to_float_method, 0, 0, 0, 0},
    {"__index__", integer_plain_method, 0, 0, 0, 0},
    {"__trunc__", integer_plain_method, 0, 0, 0, 0},
    {"__floor__", integer_plain_method, 0, 0, EDITIONS_3, 0},
    {"__ceil__", integer_plain_method, 0, 0, EDITIONS_3, 0},
    {"__round__", round_method, 0, 1, EDITIONS_3, 0},
    {"__hex__", to_hex_method, 0, 0, EDITION_CLASSIC, 0},
    {"__oct__", to_oct_method, 0, 0, EDITION_CLASSIC, 0},
    {"__cmp__", cmp_method, 1, 1, EDITION_CLASSIC, 0},
    {"__coerce__", coerce_method, 1, 1, EDITION_CLASSIC, 0},
    {"__sizeof__", size_in_bytes_method, 0, 0, 0, 0},
    {0},
};

const Getter integer_getters[] = {
    {"real", integer_plain, 0},
    {"imag", zero_like, 0},
    {"numerator", integer_plain, 0},
    {"denominator", one_like, 0},
    {0},
};
