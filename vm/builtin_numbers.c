/* The builtins that compute with numbers. */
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
#include "objects/subclass.h"
#include "objects/tuple.h"
#include "vm/builtin_tables.h"

static NATIVE(builtin_abs) {
    return number_unary(UNARY_ABSOLUTE, args->items[0]);
}

static NATIVE(builtin_divmod) {
    return number_binary(BINARY_DIVMOD, args->items[0], args->items[1]);
}

static NATIVE(builtin_pow) {
    if (args->count == 3 && !args->keywords)
        return number_power_modulo(args->items[0], args->items[1], args->items[2]);
    Object *values[3];
    if (!args_unpack("pow", args, (const char *[]){"base", "exp", "mod", NULL}, 2, values))
        return NULL;
    return number_power_modulo(values[0], values[1], values[2] ? values[2] : NONE);
}

static NATIVE(builtin_round) {
    Object *values[2];
    if (!args_unpack("round", args, (const char *[]){"number", "ndigits", NULL}, 1, values))
        return NULL;
    Object *number = values[0], *places = values[1];
    if (model.dialect == DIALECT_2) {
        double value;
        return object_to_double(number, &value) ? float_round(value, places) : NULL;
    }
    if (places == NONE)
        places = NULL;
    Object *result = object_call_special(number, "__round__", places != NULL, &places);
    if (result || pending_error)
        return result;
    if (is_integer(number))
        return integer_round(number, places);
    if (is_float(number))
        return float_round(float_value(number), places);
    return raise_error(&type_error_type, "type %s doesn't define __round__ method",
                       type_name(number));
}

static Object *index_in_base(Object *object, int base) {
    Object *integer = number_index(object);
    Object *text = integer ? integer_in_base(integer, base) : NULL;
    release_if_set(integer);
    return text;
}

/* Python 2's hex and oct ask for a special method of their own, and not for __index__. */
static Object *special_in_base(Object *object, int base, const char *name, Str *method) {
    if (model.dialect == DIALECT_3)
        return index_in_base(object, base);
    Object *text = object_call_special(object, method->bytes, 0, NULL);
    if (text && !is_str(text)) {
        raise_error(&type_error_type, "%s returned non-string (type %s)", method->bytes,
                    type_name(text));
        release(text);
        return NULL;
    }
    if (text || pending_error)
        return text;
    if (is_integer(object))
        return integer_in_base(object, base);
    if (object->type->flags & TYPE_CLASSIC)
        return raise_no_attribute(object, method);
    return raise_error(&type_error_type, "%s() argument can't be converted to %s", name, name);
}

static NATIVE(builtin_bin) {
    return index_in_base(args->items[0], 2);
}

static NATIVE(builtin_oct) {
    return special_in_base(args->items[0], 8, "oct", NAME("__oct__"));
}

static NATIVE(builtin_hex) {
    return special_in_base(args->items[0], 16, "hex", NAME("__hex__"));
}

static NATIVE(builtin_cmp) {
    int order;
    return object_order(args->items[0], args->items[1], &order) ? int_from(order) : NULL;
}

/* The narrower of two numbers becomes the type of the wider. */
static Object *widen(Object *number, Object *other) {
    if (is_float(other) && !is_float(number))
        return object_call_with(&float_type.head, 1, &number);
    if ((other->type->flags & TYPE_LIMBS) && (number->type->flags & TYPE_WORD))
        return object_call_with(&long_type.head, 1, &number);
    return retain(number);
}

static NATIVE(builtin_coerce) {
    Object *left = args->items[0], *right = args->items[1];
    bool left_is_number = is_integer(left) || is_float(left);
    bool right_is_number = is_integer(right) || is_float(right);
    if ((!left_is_number && !right_is_number) || is_shell(left) || is_shell(right))
        return refuse("coerce() of a '%s' and a '%s'", type_name(left), type_name(right));
    if (!left_is_number || !right_is_number)
        return raise_error(&type_error_type, "number coercion failed");
    Object *first = widen(left, right);
    return first ? tuple_pair_take(first, widen(right, left)) : NULL;
}

const Method number_builtins[] = {
    {"abs", builtin_abs, 1, 1, 0, 0},
    {"divmod", builtin_divmod, 2, 2, 0, 0},
    {"pow", builtin_pow, 2, 3, EDITION_CLASSIC | EDITION_EARLY, 0},
    {"pow", builtin_pow, 0, ANY_ARGS, EDITION_MODERN, METHOD_KEYWORDS},
    {"round", builtin_round, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"bin", builtin_bin, 1, 1, 0, 0},
    {"oct", builtin_oct, 1, 1, 0, 0},
    {"hex", builtin_hex, 1, 1, 0, 0},
    {"cmp", builtin_cmp, 2, 2, EDITION_CLASSIC, 0},
    {"coerce", builtin_coerce, 2, 2, EDITION_CLASSIC, 0},
    {0},
};
