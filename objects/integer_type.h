/* The entries that the tables of int, long and bool have in common. */
#pragma once

#include "objects/format.h"
#include "objects/integer.h"

#define INTEGER_OPERATIONS(X)     \
    X(ADD, add)                   \
    X(SUBTRACT, subtract)         \
    X(MULTIPLY, multiply)         \
    X(DIVIDE, floor_divide)       \
    X(TRUE_DIVIDE, true_divide)   \
    X(FLOOR_DIVIDE, floor_divide) \
    X(MODULO, modulo)             \
    X(DIVMOD, divmod)             \
    X(POWER, power)               \
    X(SHIFT_LEFT, shift_left)     \
    X(SHIFT_RIGHT, shift_right)   \
    X(AND, and)                   \
    X(OR, or)                     \
    X(XOR, xor)

Object *integer_repr(Object *integer); /* with Python 2's L */
Object *integer_str(Object *integer);
Object *integer_compare(Object *self, Object *other, CompareOp op);
int integer_truth(Object *integer);
Object *int_construct(Type *type, const Args *args);
Object *long_construct(Type *type, const Args *args);
extern const Method integer_methods[];
extern const Getter integer_getters[];

#define INTEGER_TYPE_ENTRIES                                                    \
    .format = format_integer, .hash = integer_hash, .compare = integer_compare, \
    .truth = integer_truth, .methods = integer_methods, .getters = integer_getters

/* int(integer), which is an int wherever the value fits one, and long(integer). */
Object *integer_narrow(Object *integer);
Object *integer_widen(Object *integer);

Object *integer_to_bytes(Object *self, const Args *args);
Object *integer_from_bytes(Object *type, const Args *args);
