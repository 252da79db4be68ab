/* `type`: the names, bases and attributes of any type, and what calling one does. */
#include <string.h>

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/descriptor.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/tuple.h"

Type *visible_type_of(const Object *object) {
    return object->type->flags & TYPE_CLASSIC ? &classic_instance_type : type_of(object);
}

bool object_is_instance(const Object *object, const Type *type) {
    return object->type == type || type == &object_type || visible_type_of(object) == type ||
           type_is_subtype(type_of(object), type);
}

const char *type_short_name(const Type *type) {
    return type->flags & TYPE_CLASS ? ((const Class *)type)->name->bytes : type->name;
}

static Object *get_module(Object *self) {
    Type *type = (Type *)self;
    Object *module = type->flags & TYPE_CLASS ? type_lookup_peek(type, NAME("__module__")) : NULL;
    if (module)
        return retain(module);
    const char *dot = strchr(type->name, '.'); /* as in "itertools.count" */
    if (dot)
        return str_new(type->name, (size_t)(dot - type->name));
    bool has_module = model.dialect == DIALECT_2 && (type->flags & TYPE_EXCEPTION);
    return str_from(has_module ? "exceptions" : worded("__builtin__", "builtins", NULL));
}

static Object *get_name(Object *self) {
    Type *type = (Type *)self;
    if (type->flags & TYPE_CLASS)
        return retain(((Class *)type)->name);
    const char *dot = strchr(type->name, '.');
    return str_from(dot ? dot + 1 : type->name);
}

static Object *get_qualified_name(Object *self) {
    Class *class = as_class((Type *)self);
    return class && model.dialect == DIALECT_3 ? retain(class->qualified_name) : get_name(self);
}

static Object *type_full_name(Type *type) {
    Object *module = get_module(&type->head);
    Object *name = module ? get_qualified_name(&type->head) : NULL;
    if (name && is_str(module) &&
        strcmp(str_text(module), worded("__builtin__", "builtins", NULL)) != 0) {
        Object *short_name = name;
        name = str_printf("%s.%s", str_text(module), str_text(short_name));
        release(short_name);
    }
    release_if_set(module);
    return name;
}

Object *type_describe(const char *before, Type *type, const char *after, Object *object) {
    Object *name = type_full_name(type);
    Object *text = name ? str_printf("%s%s%s", before, str_text(name), after) : NULL;
    release_if_set(name);
    if (!text || !object)
        return text;
    Object *repr = repr_with_address(str_text(text), object);
    release(text);
    return repr;
}

static Object *type_repr(Object *self) {
    Type *type = (Type *)self;
    if (type->flags & TYPE_CLASSIC)
        return type_describe("class ", type, "", self);
    bool is_class = model.dialect == DIALECT_3 || (type->flags & TYPE_CLASS);
    return type_describe(is_class ? "<class '" : "<type '", type, "'>", NULL);
}

static Object *classic_class_str(Object *self) {
    return type_full_name((Type *)self);
}

static Object *type_call(Object *self, const Args *args) {
    Type *type = (Type *)self;
    if (type->flags & TYPE_CLASS)
        return class_instantiate((Class *)type, args);
    return type->construct ? type->construct(type, args) : type_construct(type, args);
}

Object *type_construct(Type *type, const Args *args) {
    Type *layout = type->flags & TYPE_CLASS ? ((Class *)type)->layout : type;
    if (!layout->construct)
        return refuse("calling the type '%s'", type->name);
    Object *instance = layout->construct(type, args);
    if (instance && layout != type)
        retain(type);
    return instance;
}

static Object *type_type_construct(Type *type, const Args *args) {
    (void)type;
    if (args->keywords || (args->count != 1 && args->count != 3))
        return raise_error(&type_error_type, "type() takes 1 or 3 arguments");
    if (args->count == 1)
        return retain(visible_type_of(args->items[0]));
    if (!is_str(args->items[0]) || !is_tuple(args->items[1]) || !is_dict(args->items[2]))
        return raise_error(&type_error_type, "type() takes a str, a tuple and a dict");
    Tuple *bases = (Tuple *)args->items[1];
    if (bases->count == 1 && bases->items[0]->type == &classic_class_type)
        return refuse("a classic class as the base of a new-style one");
    bases = bases->count ? (Tuple *)retain(bases)
                         : tuple_from_array((Object *[]){&object_type.head}, 1);
    Object *class = bases ? class_new((Str *)args->items[0], bases, (Dict *)args->items[2]) : NULL;
    release_if_set(bases);
    return class;
}

static Object *type_get_attr(Object *self, Str *name) {
    Object *of_types = type_lookup_peek(self->type, name);
    if (of_types && is_data_descriptor(of_types))
        return descriptor_bind(of_types, self, self->type);
    Object *own = type_lookup_peek((Type *)self, name);
    if (own)
        return descriptor_bind(own, NULL, (Type *)self);
    if (self->type == &classic_class_type || type_misses((Type *)self, name))
        return raise_no_attribute(self, name);
    return attribute_get(self, name, NULL);
}

static bool type_set_attr(Object *self, Str *name, Object *value) {
    Type *type = (Type *)self;
    if (type->flags & TYPE_CLASS)
        return class_set_attr((Class *)type, name, value);
    if (model_has(EDITION_MODERN))
        return raise_error(&type_error_type, "cannot set '%s' attribute of immutable type '%s'",
                           name->bytes, type->name);
    return raise_error(&type_error_type, "can't set attributes of built-in/extension type '%s'",
                       type->name);
}

static Object *get_base(Object *self) {
    Type *base = type_base((Type *)self);
    /* Python 2 has basestring in between, which is no base here. */
    if (model.dialect == DIALECT_2 && (self == &str_type.head || self == &unicode_type.head))
        return refuse("the base of '%s'", ((Type *)self)->name);
    return retain(base ? &base->head : NONE);
}

static Object *get_bases(Object *self) {
    Object *base = get_base(self);
    Tuple *bases = base ? tuple_from_array(&base, base != NONE) : NULL;
    release_if_set(base);
    return (Object *)bases;
}

static Object *type_mro(Object *self, const Args *args) {
    (void)args;
    List *order = list_new(0);
    Object *type = order ? retain(self) : NULL;
    while (type && type != NONE)
        type = list_append_take(order, type) ? get_base(type) : NULL;
    release_if_set(type ? type : (Object *)order);
    return type ? &order->head : NULL;
}

static Object *get_mro(Object *self) {
    Object *list = type_mro(self, NULL);
    Tuple *order = list ? tuple_from_iterable(list) : NULL;
    release_if_set(list);
    return (Object *)order;
}

static Object *type_get_item(Object *self, Object *key) {
    (void)key;
    if (model_has(EDITION_MODERN) && !(((Type *)self)->flags & (TYPE_CLASS | TYPE_WORD)))
        return refuse("a subscripted type such as '%s[...]'", ((Type *)self)->name);
    return raise_error(&type_error_type,
                       worded("'type' object has no attribute '__getitem__'%.0s",
                              "'type' object is not subscriptable%.0s",
                              "type '%s' is not subscriptable"),
                       ((Type *)self)->name);
}

static Object *type_union(Object *left, Object *right) {
    bool both = (is_type(left) || left == NONE) && (is_type(right) || right == NONE);
    return both && model_has(EDITION_MODERN) ? refuse("a union of types") : retain(NOT_IMPLEMENTED);
}

Type type_type = {
    .head = TYPE_HEAD,
    .name = "type",
    .destroy = class_destroy,
    .as_number = &(const NumberMethods){.binary[BINARY_OR] = type_union},
    .repr = type_repr,
    .get_item = type_get_item,
    .call = type_call,
    .construct = type_type_construct,
    .get_attr = type_get_attr,
    .set_attr = type_set_attr,
    .methods = (const Method[]){{"mro", type_mro, 0, 0, 0, 0}, {0}},
    .getters = (const Getter[]){{"__name__", get_name, 0},
                                {"__qualname__", get_qualified_name, EDITIONS_3},
                                {"__module__", get_module, 0},
                                {"__base__", get_base, 0},
                                {"__bases__", get_bases, 0},
                                {"__mro__", get_mro, 0},
                                {"__dict__", type_namespace, 0},
                                {0}},
};

Type classic_class_type = {
    .head = TYPE_HEAD,
    .name = "classobj",
    .destroy = class_destroy,
    .repr = type_repr,
    .str = classic_class_str,
    .call = type_call,
    .get_attr = type_get_attr,
    .set_attr = type_set_attr,
    .getters = (const Getter[]){{"__name__", get_name, 0},
                                {"__bases__", get_bases, 0},
                                {"__dict__", type_namespace, 0},
                                {0}},
};

Type classic_instance_type = {.head = TYPE_HEAD, .name = "instance"};
