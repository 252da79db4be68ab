/* Python's operators on any operands: finds the entry in the types' number tables that applies. */
#pragma once

#include "objects/object.h"

Object *number_binary(BinaryOp op, Object *left, Object *right);
Object *number_in_place(BinaryOp op, Object *left, Object *right);
Object *number_unary(UnaryOp op, Object *operand);
Object *number_power_modulo(Object *base, Object *exponent, Object *modulus);

/* operator.index: an integer, from an integer or through __index__. */
Object *number_index(Object *object);
static inline bool is_integer(const Object *object) {
    return object->type->flags & (TYPE_WORD | TYPE_LIMBS);
}
bool has_index(Object *object);
/* For an object whose special method, such as "index", has returned something else. */
void raise_not_integer(const Object *object, const char *method, const char *wanted,
                       const Object *result);

/* number_index as a C value. One too large for the model's word raises `overflow`, such as
 * IndexError, or is clamped when `overflow` is NULL. */
bool number_to_word(Object *object, Type *overflow, int64_t *word);

extern const char *const binary_symbols[BINARY_OP_COUNT], *const unary_symbols[UNARY_OP_COUNT];
