/* Class attributes that turn into something else when they are looked up: methods, properties,
 * and the entries of a built-in type's table under their special names. */
#pragma once

#include "objects/class.h"

extern Type bound_method_type, property_type, static_method_type, class_method_type, getter_type,
    wrapper_type, super_type;

/* What `attribute`, found in `type` or a base, is for `object`, or for the type if that is NULL. */
Object *descriptor_bind(Object *attribute, Object *object, Type *type);
/* Whether `attribute` is a function to call with an instance of `type` as first argument. */
bool wants_self(const Object *attribute, const Type *type);
/* Calls what descriptor_bind would give, usually without making it. */
Object *descriptor_call(Object *attribute, Object *object, const Args *args);

/* Whether it handles assignment, and so takes precedence over an instance's own attribute. */
static inline bool is_data_descriptor(const Object *attribute) {
    return attribute->type == &property_type || attribute->type == &getter_type ||
           (as_class(attribute->type) && as_class(attribute->type)->sets);
}
bool descriptor_set(Object *attribute, Object *object, Str *name, Object *value);

Object *getter_new(const Getter *getter, Type *owner);
Object *static_method_new(Object *function);
Object *super_new(Object *type, Object *object);

/* Adds `__add__` and its kin, for each entry in the table of a built-in type. */
bool wrappers_add(Type *type, Dict *attributes);
Object *wrapper_bind(Object *wrapper, Object *object);

/* The names of special methods, borrowed. */
typedef enum { OPERAND_LEFT, OPERAND_RIGHT, OPERAND_IN_PLACE } OperandRole;
Str *binary_method_name(BinaryOp op, OperandRole role);
Str *unary_method_name(UnaryOp op);
Str *compare_method_name(CompareOp op);
Str *truth_method_name(void);
Str *next_method_name(void);
