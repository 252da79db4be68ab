/* None, NotImplemented, Ellipsis and one stand-in, each the only object of its type. */
#include "objects/singletons.h"

#include "objects/error.h"
#include "objects/model.h"
#include "objects/str.h"

static Object *singleton_repr(Object *self) {
    return str_from(self == NONE              ? "None"
                    : self == NOT_IMPLEMENTED ? "NotImplemented"
                                              : "Ellipsis");
}

static Object *singleton_construct(Type *type, const Args *args) {
    if (model.dialect == DIALECT_2)
        return raise_error(&type_error_type, "cannot create '%s' instances", type->name);
    if (args->count || args->keywords)
        return raise_error(&type_error_type, "%s takes no arguments", type->name);
    return retain(type == &none_type              ? NONE
                  : type == &not_implemented_type ? NOT_IMPLEMENTED
                                                  : &ellipsis_object);
}

static int singleton_truth(Object *self) {
    if (self == NONE || !model_has(EDITION_MODERN))
        return self != NONE;
    raise_error(&type_error_type, "NotImplemented should not be used in a boolean context");
    return -1;
}

static int64_t none_hash(Object *self) {
    static const int64_t fixed_hash = 0xfca86420;
    return model_has(EDITION_MODERN) ? fixed_hash : object_type.hash(self);
}

Type none_type = {
    .head = TYPE_HEAD,
    .name = "NoneType",
    .repr = singleton_repr,
    .hash = none_hash,
    .truth = singleton_truth,
    .construct = singleton_construct,
};

Type not_implemented_type = {
    .head = TYPE_HEAD,
    .name = "NotImplementedType",
    .repr = singleton_repr,
    .truth = singleton_truth,
    .construct = singleton_construct,
};

static Type ellipsis_type = {
    .head = TYPE_HEAD,
    .name = "ellipsis",
    .repr = singleton_repr,
    .construct = singleton_construct,
};

Object none_object = STATIC_HEAD(&none_type);
Object not_implemented_object = STATIC_HEAD(&not_implemented_type);
Object ellipsis_object = STATIC_HEAD(&ellipsis_type);

static Object *refuse_to_show(Object *self) {
    (void)self;
    return refuse("looking into a traceback or a __future__ feature");
}

static Object *opaque_get_attr(Object *self, Str *name) {
    (void)name;
    return refuse_to_show(self);
}

static Type opaque_type = {
    .head = TYPE_HEAD, .name = "traceback", .repr = refuse_to_show, .get_attr = opaque_get_attr};
Object opaque_object = STATIC_HEAD(&opaque_type);
