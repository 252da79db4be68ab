/* Subclasses of list, tuple, dict and float. An instance is a shell around a plain value, its
 * contents, which is what the built-in type's methods are given as self. So the code of those types
 * and the VM's shortcuts for them never meet a subclass. */
#pragma once

#include "objects/class.h"

typedef struct Shell {
    Object head;
    Object *contents;
} Shell;

/* The layout of every such class. */
extern Type shell_layout;

static inline bool has_shells(const Type *type) {
    return as_class(type) && as_class(type)->contents_type;
}

static inline bool is_shell(const Object *object) {
    return has_shells(object->type);
}

/* The contents of a shell; any other object is its own. */
static inline Object *contents_peek(Object *object) {
    return is_shell(object) ? ((Shell *)object)->contents : object;
}

/* What a method of the built-in type `owner` gets as self. */
static inline Object *self_for_peek(const Type *owner, Object *object) {
    return owner == &object_type ? object : contents_peek(object);
}

bool type_is_mutable_base(const Type *type); /* list and dict, which __init__ fills */
/* list.__init__ or dict.__init__. */
bool contents_init(Object *contents, const Args *args);
/* Arithmetic on the contents, by the table of whichever operand is a shell. */
Object *shell_binary(BinaryOp op, Object *left, Object *right);
