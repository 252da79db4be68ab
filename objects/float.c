/* Floats: arithmetic with Python's errors, and comparison and hashing that agree exactly with ints
 * of any size. Their text is in float_text.c. */
#include "objects/float.h"

#include <errno.h>
#include <math.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/format.h"
#include "objects/hooks.h"
#include "objects/integer.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/tuple.h"

Object *float_from(double value) {
    Float *number = object_new(&float_type, sizeof(Float));
    if (number)
        number->value = value;
    return (Object *)number;
}

static void float_destroy(Object *self) {
    object_free(self, sizeof(Float));
}

static bool is_real(const Object *object) {
    return is_float(object) || is_integer(object);
}

static inline bool real_to_double(const Object *real, double *value) {
    if (is_float(real))
        *value = float_value(real);
    else if (is_int(real))
        *value = (double)int_value(real);
    else
        return integer_to_double(real, value);
    return true;
}

/* A float or an integer that stands for the object; NULL with nothing pending if none does. */
static Object *as_real(Object *object) {
    Object *real = object_call_special(object, "__float__", 0, NULL);
    if (real && !is_float(real)) {
        if (model.dialect == DIALECT_2)
            raise_error(&type_error_type, "__float__ returned non-float (type %s)",
                        type_name(real));
        else
            raise_error(&type_error_type, "%s.__float__ returned non-float (type %s)",
                        type_name(object), type_name(real));
        release(real);
        return NULL;
    }
    if (real || pending_error)
        return real;
    if (is_real(object))
        return retain(object);
    if (object->type->flags & TYPE_CLASSIC)
        return raise_no_attribute(object, NAME("__float__"));
    return model_has(EDITION_MODERN) && has_index(object) ? number_index(object) : NULL;
}

bool object_to_double(Object *object, double *value) {
    if (is_float(object) || is_int(object))
        return real_to_double(object, value);
    Object *real = as_real(object);
    if (!real && !pending_error)
        raise_error(&type_error_type,
                    worded("a float is required%.0s", "must be real number, not %s", NULL),
                    type_name(object));
    bool done = real && real_to_double(real, value);
    release_if_set(real);
    return done;
}

static void *raise_zero_division(BinaryOp op) {
    const char *older = op == BINARY_MODULO        ? "float modulo"
                        : op == BINARY_TRUE_DIVIDE ? "float division by zero"
                                                   : "float divmod()";
    return raise_error(&zero_division_error_type, "%s", worded(older, NULL, "division by zero"));
}

/* The remainder takes the divisor's sign, and the quotient is the whole number to go with it. */
static Object *divide_with_remainder(BinaryOp op, double a, double b) {
    if (b == 0)
        return raise_zero_division(op);
    double remainder = fmod(a, b), quotient = (a - remainder) / b;
    if (remainder == 0) {
        remainder = copysign(0, b);
    } else if ((b < 0) != (remainder < 0)) {
        remainder += b;
        quotient -= 1;
    }
    if (op == BINARY_MODULO)
        return float_from(remainder);
    double whole = quotient == 0 ? copysign(0, a / b) : floor(quotient);
    if (quotient - whole > 0.5)
        whole += 1;
    if (op == BINARY_FLOOR_DIVIDE)
        return float_from(whole);
    Object *first = float_from(whole);
    return tuple_pair_take(first, float_from(remainder));
}

Object *float_power(double base, double exponent) {
    bool finite = isfinite(base) && isfinite(exponent);
    if (finite && base == 0 && exponent < 0)
        return raise_error(
            &zero_division_error_type,
            worded("0.0 cannot be raised to a negative power", NULL, "zero to a negative power"));
    if (finite && base < 0 && exponent != floor(exponent))
        return model.dialect == DIALECT_3
                   ? refuse("a complex result")
                   : raise_error(&value_error_type,
                                 "negative number cannot be raised to a fractional power");
    double result = pow(base, exponent);
    if (!finite || isfinite(result))
        return float_from(result);
    Object *reason = tuple_pair_take(int_from(ERANGE), str_from(strerror(ERANGE)));
    Object *error =
        reason ? object_call_with(&overflow_error_type.head, 2, ((Tuple *)reason)->items) : NULL;
    release_if_set(reason);
    return error ? raise_take((Exception *)error) : NULL;
}

ALWAYS_INLINE Object *operate(BinaryOp op, Object *left, Object *right) {
    double a, b;
    if (!is_real(left) || !is_real(right))
        return retain(NOT_IMPLEMENTED);
    if (!real_to_double(left, &a) || !real_to_double(right, &b))
        return NULL;
    switch (op) {
    case BINARY_ADD:
        return float_from(a + b);
    case BINARY_SUBTRACT:
        return float_from(a - b);
    case BINARY_MULTIPLY:
        return float_from(a * b);
    case BINARY_TRUE_DIVIDE:
        return b == 0 ? raise_zero_division(op) : float_from(a / b);
    case BINARY_POWER:
        return float_power(a, b);
    default:
        return divide_with_remainder(op, a, b);
    }
}

#define FLOAT_OPS(X) \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(TRUE_DIVIDE) X(FLOOR_DIVIDE) X(MODULO) X(DIVMOD) X(POWER)
#define AS_FUNCTION(op)                                      \
    static Object *float_##op(Object *left, Object *right) { \
        return operate(BINARY_##op, left, right);            \
    }
FLOAT_OPS(AS_FUNCTION)

static Object *float_power_modulo(Object *base, Object *exponent, Object *modulus) {
    if (modulus == NONE)
        return float_POWER(base, exponent);
    return raise_error(&type_error_type,
                       "pow() 3rd argument not allowed unless all arguments are integers");
}

static Object *float_negative(Object *self) {
    return float_from(-float_value(self));
}

static Object *float_itself(Object *self) {
    return hand_back(self);
}

static Object *float_absolute(Object *self) {
    return float_from(fabs(float_value(self)));
}

static int float_truth(Object *self) {
    return float_value(self) != 0;
}

static Object *float_compare(Object *self, Object *other, CompareOp op) {
    if (!is_real(other))
        return retain(NOT_IMPLEMENTED);
    double value = float_value(self);
    if (isnan(value) || (is_float(other) && isnan(float_value(other))))
        return bool_from(op == COMPARE_NE);
    int order = is_float(other) ? (value > float_value(other)) - (value < float_value(other))
                                : -integer_order_double(other, value);
    return bool_from(order_satisfies(order, op));
}

int64_t float_mantissa(double value, int *exponent) {
    double fraction = frexp(value, exponent);
    *exponent -= 53;
    return (int64_t)(fraction * 0x1p53);
}

/* The value modulo 2**bits - 1, which is how ints hash. Doubling is then a rotation. */
static uint64_t residue(double value, int bits) {
    int exponent;
    uint64_t modulus = UINT64_MAX >> (64 - bits), mantissa = float_mantissa(fabs(value), &exponent);
    int turn = (exponent % bits + bits) % bits;
    uint64_t rest = (uint64_t)(((unsigned __int128)mantissa << turn) % modulus);
    /* Python 2 adds with an end-around carry, which never comes back to zero. */
    if (rest == 0 && value != 0 && model.dialect == DIALECT_2)
        rest = modulus;
    return value < 0 ? -rest : rest;
}

static int64_t float_hash(Object *self) {
    double value = float_value(self);
    if (isnan(value))
        return model_has(EDITION_MODERN) ? object_type.hash(self) : 0;
    if (isinf(value))
        return value > 0 ? 314159 : model.dialect == DIALECT_2 ? -271828 : -314159;
    if (model.dialect == DIALECT_3 || value == floor(value))
        return hash_finish(residue(value, model.dialect == DIALECT_3 ? 61 : model.word_bits));
    int exponent;
    double high, low = modf(frexp(value, &exponent) * 0x1p31, &high);
    return hash_finish((int64_t)high + (int64_t)(low * 0x1p31) + (int64_t)exponent * 0x8000);
}

Object *float_round(double value, Object *places) {
    bool classic = model.dialect == DIALECT_2;
    if (!classic && (!places || places == NONE))
        return integer_from_rounded(nearbyint(value));
    int64_t count = 0;
    if (places && !number_to_word(places, NULL, &count))
        return NULL;
    return float_round_decimal(value, count, classic);
}

static Object *float_construct(Type *type, const Args *args) {
    Object *source = args->count ? args->items[0] : NULL;
    if (args->count == 1 && !args->keywords && is_int(source))
        return float_from((double)int_value(source));
    if (model.dialect == DIALECT_2
            ? !args_unpack("float", args, (const char *[]){"x", NULL}, 0, &source)
            : !args_check(type->name, args, 0, 1))
        return NULL;
    if (!source)
        return float_from(0);
    if (is_float(source))
        return hand_back(source);
    if (is_string(source))
        return float_parse((Str *)source);
    Object *real = as_real(source);
    if (!real && !pending_error)
        raise_error(&type_error_type,
                    worded("float() argument must be a string or a number%.0s",
                           "float() argument must be a string or a number, not '%s'",
                           "float() argument must be a string or a real number, not '%s'"),
                    type_name(source));
    if (!real || is_float(real))
        return real;
    double value;
    Object *result = real_to_double(real, &value) ? float_from(value) : NULL;
    release(real);
    return result;
}

static Object *shifted_word(int64_t word, int shift) {
    mpz_t value;
    mpz_init_set_si(value, word);
    mpz_mul_2exp(value, value, shift > 0 ? shift : 0);
    Object *integer = integer_from_mpz(value);
    mpz_clear(value);
    return integer;
}

static Object *method_as_integer_ratio(Object *self, const Args *args) {
    (void)args;
    double value = float_value(self);
    if (!isfinite(value))
        return raise_error(isnan(value) ? &value_error_type : &overflow_error_type,
                           worded("Cannot pass %s to float.as_integer_ratio.",
                                  "cannot convert %s to integer ratio", NULL),
                           isnan(value) ? "NaN" : worded("infinity", "Infinity", NULL));
    int exponent;
    int64_t mantissa = float_mantissa(value, &exponent);
    for (; exponent < 0 && mantissa % 2 == 0; exponent++)
        mantissa /= 2;
    Object *numerator =
        exponent > 0 ? shifted_word(mantissa, exponent) : integer_from_rounded((double)mantissa);
    return tuple_pair_take(numerator, shifted_word(1, -exponent));
}

static Object *method_is_integer(Object *self, const Args *args) {
    (void)args;
    return bool_from(isfinite(float_value(self)) && float_value(self) == floor(float_value(self)));
}

static Object *method_itself(Object *self, const Args *args) {
    (void)args;
    return hand_back(self);
}

static Object *method_round(Object *self, const Args *args) {
    return float_round(float_value(self), args->count ? args->items[0] : NULL);
}

static Object *method_trunc(Object *self, const Args *args) {
    (void)args;
    return integer_from_double(float_value(self));
}

static Object *method_floor(Object *self, const Args *args) {
    (void)args;
    return integer_from_rounded(floor(float_value(self)));
}

static Object *method_ceil(Object *self, const Args *args) {
    (void)args;
    return integer_from_rounded(ceil(float_value(self)));
}

static Object *get_imag(Object *self) {
    (void)self;
    return float_from(0);
}

#define AS_ENTRY(op) [BINARY_##op] = float_##op,
static const NumberMethods float_as_number = {
    .binary = {FLOAT_OPS(AS_ENTRY)[BINARY_DIVIDE] = float_TRUE_DIVIDE},
    .unary = {[UNARY_NEGATIVE] = float_negative,
              [UNARY_POSITIVE] = float_itself,
              [UNARY_ABSOLUTE] = float_absolute},
    .power_modulo = float_power_modulo,
};

static const Method float_methods[] = {
    {"as_integer_ratio", method_as_integer_ratio, 0, 0, 0, 0},
    {"conjugate", method_itself, 0, 0, 0, 0},
    {"fromhex", float_method_fromhex, 1, 1, 0, METHOD_CLASS},
    {"hex", float_method_hex, 0, 0, 0, 0},
    {"is_integer", method_is_integer, 0, 0, 0, 0},
    {"__ceil__", method_ceil, 0, 0, EDITION_MODERN, 0},
    {"__float__", method_itself, 0, 0, 0, 0},
    {"__floor__", method_floor, 0, 0, EDITION_MODERN, 0},
    {"__int__", method_trunc, 0, 0, 0, 0},
    {"__round__", method_round, 0, 1, EDITIONS_3, 0},
    {"__trunc__", method_trunc, 0, 0, 0, 0},
    {0},
};

Type float_type = {
    TYPE_HEAD,
    .name = "float",
    .destroy = float_destroy,
    .as_number = &float_as_number,
    .repr = float_repr,
    .str = float_str,
    .format = format_float,
    .hash = float_hash,
    .compare = float_compare,
    .truth = float_truth,
    .construct = float_construct,
    .methods = float_methods,
    .getters = (const Getter[]){{"real", float_itself, 0}, {"imag", get_imag, 0}, {0}},
};
