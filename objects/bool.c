/* bool: a subclass of int with two instances, neither of which is the cached 0 or 1. */
#include <string.h>

#include "objects/int.h"
#include "objects/integer_type.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/str.h"
#include "objects/word.h"

Int false_object = {STATIC_HEAD(&bool_type), 0}, true_object = {STATIC_HEAD(&bool_type), 1};

static Object *bool_repr(Object *self) {
    const char *text = self == TRUE ? "True" : "False";
    return (Object *)str_intern(text, strlen(text));
}

/* &, | and ^ of two bools is a bool. Everything else is the int's. */
static Object *bool_logic(BinaryOp op, Object *left, Object *right) {
    int64_t result;
    if (left->type == right->type && word_binary(op, int_value(left), int_value(right), &result))
        return bool_from(result);
    return int_as_number.binary[op](left, right);
}

static Object *bool_and(Object *left, Object *right) {
    return bool_logic(BINARY_AND, left, right);
}

static Object *bool_or(Object *left, Object *right) {
    return bool_logic(BINARY_OR, left, right);
}

static Object *bool_xor(Object *left, Object *right) {
    return bool_logic(BINARY_XOR, left, right);
}

static Object *bool_construct(Type *type, const Args *args) {
    static const char *const named[] = {"x", NULL}, *const positional[] = {"", NULL};
    Object *value;
    if (!args_unpack(type->name, args, model_has(EDITIONS_3) ? positional : named, 0, &value))
        return NULL;
    int truth = value ? object_truth(value) : 0;
    return truth < 0 ? NULL : bool_from(truth);
}

static NumberMethods bool_as_number;

void bool_start(void) {
    bool_as_number = int_as_number;
    bool_as_number.binary[BINARY_AND] = bool_and;
    bool_as_number.binary[BINARY_OR] = bool_or;
    bool_as_number.binary[BINARY_XOR] = bool_xor;
}

Type bool_type = {
    TYPE_HEAD,
    .name = "bool",
    .base = &int_type,
    .flags = TYPE_WORD,
    .as_number = &bool_as_number,
    .repr = bool_repr,
    .str = bool_repr,
    .construct = bool_construct,
    INTEGER_TYPE_ENTRIES,
};
