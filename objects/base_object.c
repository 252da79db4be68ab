/* `object`, the base of every type: what an instance does when its class says nothing else. */
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/subclass.h"

static void plain_destroy(Object *self) {
    object_free(self, sizeof(Object));
}

static Object *plain_repr(Object *self) {
    return type_describe("", type_of(self),
                         self->type->flags & TYPE_CLASSIC ? " instance" : " object", self);
}

static Object *plain_format(Object *self, Str *spec) {
    if (spec->size && model.dialect == DIALECT_3)
        return raise_error(&type_error_type, "unsupported format string passed to %s.__format__",
                           type_name(self));
    Object *text = object_str(self);
    if (!text || !spec->size)
        return text;
    Object *padded = object_format(text, spec);
    release(text);
    return padded;
}

static int64_t plain_hash(Object *self) {
    return (int64_t)(object_address(self) >> 4);
}

/* != is the opposite of whatever == the object's class has. */
static Object *plain_compare(Object *self, Object *other, CompareOp op) {
    if (op == COMPARE_NE && !self->type->compare && self == other)
        return bool_from(false);
    if (op != COMPARE_NE || !self->type->compare)
        return retain(op == COMPARE_EQ && self == other ? TRUE : NOT_IMPLEMENTED);
    Object *equal = self->type->compare(self, other, COMPARE_EQ);
    if (!equal || equal == NOT_IMPLEMENTED)
        return equal;
    int truth = object_truth(equal);
    release(equal);
    return truth < 0 ? NULL : bool_from(!truth);
}

/* object's __new__ and __init__ each ignore arguments that are meant for a class's other one. */
static bool may_ignore_arguments(bool overrides_this, bool overrides_other) {
    return overrides_other && (!overrides_this || model.dialect == DIALECT_2);
}

static Object *plain_construct(Type *type, const Args *args) {
    const Class *class = as_class(type);
    bool has_new = class && class->new_method, has_init = class && class->init_method;
    if ((!args->count && !args->keywords) || may_ignore_arguments(has_new, has_init))
        return object_new(type, sizeof(Object));
    if (model.dialect == DIALECT_2)
        return raise_error(&type_error_type, type->flags & TYPE_CLASSIC
                                                 ? "this constructor takes no arguments"
                                                 : "object() takes no parameters");
    if (has_new)
        return raise_error(&type_error_type,
                           "object.__new__() takes exactly one argument (the type to instantiate)");
    return raise_error(&type_error_type, "%s() takes no arguments", type->name);
}

static Object *plain_init(Object *self, const Args *args) {
    const Class *class = as_class(self->type);
    if (type_is_mutable_base(contents_peek(self)->type))
        return none_if(contents_init(contents_peek(self), args));
    if (!class && self->type != &object_type && (args->count || args->keywords))
        return refuse("calling __init__ on a '%s'", type_name(self));
    bool has_new = class && (class->new_method || class->layout != &object_type);
    if ((!args->count && !args->keywords) ||
        may_ignore_arguments(class && class->init_method, has_new))
        return retain(NONE);
    return raise_error(
        &type_error_type,
        worded("object.__init__() takes no parameters",
               "object.__init__() takes exactly one argument (the instance to initialize)", NULL));
}

static Object *plain_get_attribute(Object *self, const Args *args) {
    Str *name = attribute_name_peek(args->items[0]);
    if (!name)
        return NULL;
    return self->type->flags & TYPE_CLASS ? instance_get_attr(self, name)
                                          : object_get_attr(self, name);
}

/* Both __setattr__ and __delattr__. */
static Object *plain_set_attr(Object *self, const Args *args) {
    Str *name = attribute_name_peek(args->items[0]);
    Object *value = args->count > 1 ? args->items[1] : NULL;
    if (name && is_type(self))
        return raise_error(&type_error_type, "can't apply this %s to type object",
                           value ? "__setattr__" : "__delattr__");
    Type *layout = self->type->flags & TYPE_CLASS ? ((Class *)self->type)->layout : self->type;
    bool ok = name && (layout->set_attr ? layout->set_attr(self, name, value)
                                        : attribute_set(self, name, value, attributes_of(self)));
    return ok ? retain(NONE) : NULL;
}

Type object_type = {
    .head = TYPE_HEAD,
    .name = "object",
    .destroy = plain_destroy,
    .repr = plain_repr,
    .str = object_repr,
    .format = plain_format,
    .hash = plain_hash,
    .compare = plain_compare,
    .construct = plain_construct,
    .methods = (const Method[]){{"__init__", plain_init, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
                                {"__getattribute__", plain_get_attribute, 1, 1, 0, 0},
                                {"__setattr__", plain_set_attr, 2, 2, 0, 0},
                                {"__delattr__", plain_set_attr, 1, 1, 0, 0},
                                {0}},
};
