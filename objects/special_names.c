/* The name of the special method for each operation, such as __radd__. */
#include "objects/attribute.h"
#include "objects/descriptor.h"
#include "objects/model.h"

Str *binary_method_name(BinaryOp op, OperandRole role) {
#define AS_NAME_CASE(name, symbol, method)                       \
    case BINARY_##name:                                          \
        return role == OPERAND_LEFT    ? NAME("__" method "__")  \
               : role == OPERAND_RIGHT ? NAME("__r" method "__") \
                                       : NAME("__i" method "__");
    switch (op) {
        BINARY_OPS(AS_NAME_CASE)
    default:
        __builtin_unreachable();
    }
}

Str *unary_method_name(UnaryOp op) {
#define AS_UNARY_NAME(name, symbol, method) op == UNARY_##name ? NAME("__" method "__"):
    return UNARY_OPS(AS_UNARY_NAME) NULL;
}

Str *compare_method_name(CompareOp op) {
    switch (op) {
    case COMPARE_LT:
        return NAME("__lt__");
    case COMPARE_LE:
        return NAME("__le__");
    case COMPARE_EQ:
        return NAME("__eq__");
    case COMPARE_NE:
        return NAME("__ne__");
    case COMPARE_GT:
        return NAME("__gt__");
    default:
        return NAME("__ge__");
    }
}

Str *truth_method_name(void) {
    return model.dialect == DIALECT_2 ? NAME("__nonzero__") : NAME("__bool__");
}

Str *next_method_name(void) {
    return model.dialect == DIALECT_2 ? NAME("next") : NAME("__next__");
}
