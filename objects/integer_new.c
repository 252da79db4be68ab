/* int() and long() of any object, and instances of their subclasses. */
#include <string.h>

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/integer_type.h"
#include "objects/long.h"
#include "objects/native.h"
#include "objects/number.h"

Object *integer_narrow(Object *integer) {
    int64_t word;
    if (model.has_long_type && !is_int(integer) && integer_fits(integer, &word) && fits_word(word))
        return int_from(word);
    return integer_plain(integer);
}

Object *integer_widen(Object *integer) {
    mp_limb_t word;
    return integer->type == &long_type ? integer_plain(integer)
                                       : long_new(&long_type, magnitude_of(integer, &word));
}

static Object *apply_take(UnaryFunction *function, Object *operand) {
    Object *result = operand ? function(operand) : NULL;
    release_if_set(operand);
    return result;
}

/* What a class's __int__ or __long__ returned, once it is known to be an integer. */
static Object *check_returned_take(Object *object, Object *result, bool as_long) {
    if (!is_integer(result)) {
        const char *name = as_long ? "long" : "int";
        raise_not_integer(object, name, name, result);
        release(result);
        return NULL;
    }
    return model.has_long_type ? result : apply_take(integer_plain, result);
}

/* The ways that a class can turn itself into an integer. NULL with nothing pending for none. */
static Object *convert_instance(Object *object, bool as_long) {
    bool classic = object->type->flags & TYPE_CLASSIC;
    Object *result = object_call_special(object, as_long ? "__long__" : "__int__", 0, NULL);
    if (!result && !pending_error && as_long && classic)
        result = object_call_special(object, "__int__", 0, NULL);
    if (result)
        return check_returned_take(object, result, as_long);
    if (pending_error || is_integer(object))
        return NULL;
    if (model_has(EDITION_MODERN))
        return has_index(object) ? apply_take(integer_plain, number_index(object)) : NULL;
    result = object_call_special(object, "__trunc__", 0, NULL);
    if (!result)
        return classic && !pending_error ? raise_no_attribute(object, NAME("__trunc__")) : NULL;
    if (is_float(result))
        return apply_take(integer_convert, result);
    Object *whole =
        is_integer(result) ? retain(result) : object_call_special(result, "__int__", 0, NULL);
    if (!whole && !pending_error)
        raise_error(&type_error_type, "__trunc__ returned non-Integral (type %s)",
                    type_short_name(type_of(result)));
    release(result);
    return whole ? check_returned_take(object, whole, false) : NULL;
}

static Object *convert(Object *object, bool as_long) {
    const char *name = as_long ? "long" : "int";
    if (is_string(object)) {
        Object *parsed = integer_parse(object, 10, as_long);
        if (parsed || !model.has_long_type || !memchr(str_text(object), 0, ((Str *)object)->size))
            return parsed;
        error_clear();
        return raise_error(&value_error_type, "null byte in argument for %s()", name);
    }
    Object *result = NULL;
    if (is_float(object))
        result = integer_from_double(float_value(object));
    else if (object->type->flags & TYPE_CLASS)
        result = convert_instance(object, as_long);
    if (result || pending_error)
        return as_long && result && result->type->flags & TYPE_WORD
                   ? apply_take(integer_widen, result)
                   : result;
    if (is_integer(object))
        return as_long ? integer_widen(object) : integer_narrow(object);
    return raise_error(
        &type_error_type, "%s() argument must be a string%s number, not '%s'", name,
        worded(" or a", ", a bytes-like object or a", ", a bytes-like object or a real"),
        type_name(object));
}

Object *integer_convert(Object *object) {
    return convert(object, false);
}

static bool read_base(Object *object, const char *name, int64_t *base) {
    if (model.dialect == DIALECT_2 && !has_index(object))
        return raise_error(&type_error_type, is_float(object)
                                                 ? "integer argument expected, got float"
                                                 : "an integer is required");
    if (!number_to_word(object, NULL, base))
        return false;
    if (model.dialect == DIALECT_2 && *base != (int)*base) /* where the base is a C int */
        return raise_error(&overflow_error_type, "signed integer is %s",
                           *base > 0 ? "greater than maximum" : "less than minimum");
    return *base == 0 || (*base >= 2 && *base <= 36) ||
           raise_error(&value_error_type, "%s() base must be >= 2 and <= 36, or 0", name);
}

static Object *from_arguments(const Args *args, bool as_long) {
    if (args->count == 1 && !args->keywords)
        return convert(args->items[0], as_long);
    static const char *const named[] = {"x", "base", NULL}, *const positional[] = {"", "base",
                                                                                   NULL};
    const char *name = as_long ? "long" : "int";
    Object *values[2];
    if (!args_unpack(name, args, model_has(EDITIONS_3) ? positional : named, 0, values))
        return NULL;
    if (!values[0] && values[1])
        return raise_error(&type_error_type, "%s() missing string argument", name);
    if (!values[0])
        return as_long ? long_from_word(0) : int_from(0);
    if (!values[1])
        return convert(values[0], as_long);
    int64_t base = 0;
    if (!read_base(values[1], name, &base))
        return NULL;
    if (!is_string(values[0]))
        return raise_error(&type_error_type, "%s() can't convert non-string with explicit base",
                           name);
    return integer_parse(values[0], (int)base, as_long);
}

/* An instance of a subclass is an ordinary allocation: never cached, and never in a slot. */
static Object *subclass_instance(Type *type, const Object *value) {
    if (type->flags & TYPE_LIMBS) {
        mp_limb_t limb;
        return long_new(type, magnitude_of(value, &limb));
    }
    int64_t word;
    if (!integer_fits(value, &word) || !fits_word(word))
        return raise_error(&overflow_error_type, "Python int too large to convert to C long");
    Int *self = object_new(type, sizeof *self);
    if (self)
        self->value = word;
    return (Object *)self;
}

NEVER_INLINE Object *construct(Type *type, const Args *args, bool as_long) {
    if (type == &bool_type)
        return raise_error(&type_error_type, "int.__new__(bool) is not safe, use bool.__new__()");
    Object *value = from_arguments(args, as_long);
    if (!value || !(type->flags & TYPE_CLASS))
        return value;
    Object *instance = subclass_instance(type, value);
    release(value);
    return instance;
}

/* The value of a str of a few decimal digits and nothing else, which most texts are; or -1. */
ALWAYS_INLINE int64_t bare_decimal(const Object *object) {
    const Str *text = (const Str *)object;
    if (!is_str(object) || text->size < 1 || text->size > 18)
        return -1;
    int64_t value = 0;
    for (int64_t i = 0; i < text->size; i++) {
        if (text->bytes[i] < '0' || text->bytes[i] > '9')
            return -1;
        value = value * 10 + (text->bytes[i] - '0');
    }
    return value;
}

Object *int_construct(Type *type, const Args *args) {
    int64_t value = args->count == 1 && !args->keywords ? bare_decimal(args->items[0]) : -1;
    if (value >= 0 && type == &int_type)
        return int_from(value);
    return construct(type, args, false);
}

Object *long_construct(Type *type, const Args *args) {
    return construct(type, args, model.has_long_type);
}
