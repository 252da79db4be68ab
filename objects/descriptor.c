/* Binding: how a function found in a class becomes a method, and the objects that change that
 * rule: staticmethod, classmethod, property, a built-in type's getters, super, and any instance
 * with a __get__. */
#include "objects/descriptor.h"

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/subclass.h"

/* Every kind here but the getter is a few references, any of which may be NULL. */
enum { PART_COUNT = 4 };
typedef struct Descriptor {
    Object head;
    union {
        Object *parts[PART_COUNT];
        struct {
            Object *function, *self; /* self is NULL in Python 2's unbound methods */
            Type *owner;
        };
        struct {
            Object *get, *set, *remove, *doc;
        };
    };
} Descriptor;

typedef struct GetterObject {
    Object head;
    const Getter *getter;
    Type *owner;
} GetterObject;

static Object *descriptor_new(Type *type, void *first, void *second, void *third) {
    Descriptor *descriptor = object_new(type, sizeof(Descriptor));
    if (!descriptor)
        return NULL;
    void *parts[PART_COUNT] = {first, second, third, NULL};
    for (int i = 0; i < PART_COUNT; i++)
        descriptor->parts[i] = parts[i] ? retain(parts[i]) : NULL;
    return &descriptor->head;
}

static void descriptor_destroy(Object *self) {
    for (int i = 0; i < PART_COUNT; i++)
        release_if_set(((Descriptor *)self)->parts[i]);
    object_free(self, sizeof(Descriptor));
}

static Object *part(Object *self, int index) {
    Object *value = ((Descriptor *)self)->parts[index];
    return retain(value ? value : NONE);
}

static Object *first_part(Object *self) {
    return part(self, 0);
}

static Object *second_part(Object *self) {
    return part(self, 1);
}

static Object *third_part(Object *self) {
    return part(self, 2);
}

/* Methods. */

static Object *raise_wrong_self(Descriptor *method, const Args *args) {
    Object *name = object_get_attr(method->function, NAME("__name__"));
    if (!name)
        return NULL;
    raise_error(&type_error_type,
                "unbound method %s() must be called with %s instance as first argument "
                "(got %s%s instead)",
                str_text(name), type_short_name(method->owner),
                args->count ? type_short_name(type_of(args->items[0])) : "nothing",
                args->count ? " instance" : "");
    release(name);
    return NULL;
}

static Object *method_object_call(Object *self, const Args *args) {
    Descriptor *method = (Descriptor *)self;
    if (method->self)
        return object_call_prepending(method->function, method->self, args);
    if (args->count == 0 || !object_is_instance(args->items[0], method->owner))
        return raise_wrong_self(method, args);
    return object_call(method->function, args);
}

static Object *method_repr(Object *self) {
    Descriptor *method = (Descriptor *)self;
    bool is_classic = model.dialect == DIALECT_2;
    Object *name =
        object_get_attr(method->function, is_classic ? NAME("__name__") : NAME("__qualname__"));
    Object *of = name ? object_text_guarded(object_repr, method->self ? method->self : NONE) : NULL;
    Object *text = NULL;
    if (of)
        text = str_printf("<%sbound method %s%s%s%s%s>", method->self ? "" : "un",
                          is_classic ? type_short_name(method->owner) : "", is_classic ? "." : "",
                          str_text(name), method->self ? " of " : "",
                          method->self ? str_text(of) : "");
    release_if_set(of);
    release_if_set(name);
    return text;
}

static Object *method_compare(Object *self, Object *other, CompareOp op) {
    if (other->type != &bound_method_type || (op != COMPARE_EQ && op != COMPARE_NE))
        return retain(NOT_IMPLEMENTED);
    Descriptor *left = (Descriptor *)self, *right = (Descriptor *)other;
    int equal = left->function == right->function;
    if (equal && left->self && right->self && !model_has(EDITION_MODERN))
        equal = object_equal(left->self, right->self);
    else
        equal = equal && left->self == right->self;
    return equal < 0 ? NULL : bool_from(equal == (op == COMPARE_EQ));
}

static int64_t method_hash(Object *self) {
    return object_hash(((Descriptor *)self)->function);
}

/* A method shows the attributes of its function. */
static Object *method_get_attr(Object *self, Str *name) {
    Object *value = attribute_find(self, name, NULL);
    if (!value && !pending_error)
        value = object_find_attr(((Descriptor *)self)->function, name);
    return value ? value : raise_no_attribute(self, name);
}

Type bound_method_type = {
    .head = TYPE_HEAD,
    .name = "method",
    .destroy = descriptor_destroy,
    .repr = method_repr,
    .hash = method_hash,
    .compare = method_compare,
    .call = method_object_call,
    .get_attr = method_get_attr,
    .getters = (const Getter[]){{"__func__", first_part, 0}, {"__self__", second_part, 0}, {0}},
};

/* staticmethod and classmethod. */

Object *static_method_new(Object *function) {
    return descriptor_new(&static_method_type, function, NULL, NULL);
}

static Object *decorator_construct(Type *type, const Args *args) {
    return args_check(type->name, args, 1, 1) ? descriptor_new(type, args->items[0], NULL, NULL)
                                              : NULL;
}

static Object *static_method_call(Object *self, const Args *args) {
    if (!model_has(EDITION_MODERN))
        return raise_error(&type_error_type, "'staticmethod' object is not callable");
    return object_call_guarded(((Descriptor *)self)->function, args);
}

static const Getter decorator_getters[] = {{"__func__", first_part, 0}, {0}};

Type static_method_type = {
    .head = TYPE_HEAD,
    .name = "staticmethod",
    .destroy = descriptor_destroy,
    .call = static_method_call,
    .construct = decorator_construct,
    .getters = decorator_getters,
};

Type class_method_type = {
    .head = TYPE_HEAD,
    .name = "classmethod",
    .destroy = descriptor_destroy,
    .construct = decorator_construct,
    .getters = decorator_getters,
};

/* property. */

static Object *unless_none(Object *object) {
    return object == NONE ? NULL : object;
}

static Object *property_new(Object *const parts[PART_COUNT]) {
    Object *property = descriptor_new(&property_type, unless_none(parts[0]), unless_none(parts[1]),
                                      unless_none(parts[2]));
    if (property && unless_none(parts[3]))
        ((Descriptor *)property)->doc = retain(parts[3]);
    return property;
}

static Object *property_doc(Object *self) {
    Descriptor *property = (Descriptor *)self;
    return property->doc || !property->get ? part(self, 3)
                                           : object_get_attr(property->get, NAME("__doc__"));
}

static Object *property_construct(Type *type, const Args *args) {
    Object *values[PART_COUNT];
    if (!args_unpack(type->name, args, (const char *[]){"fget", "fset", "fdel", "doc", NULL}, 0,
                     values))
        return NULL;
    return property_new(values);
}

static Object *property_with(Object *self, int index, Object *function) {
    Descriptor copy = *(Descriptor *)self;
    copy.parts[index] = function;
    return property_new(copy.parts);
}

static Object *property_getter(Object *self, const Args *args) {
    return property_with(self, 0, args->items[0]);
}

static Object *property_setter(Object *self, const Args *args) {
    return property_with(self, 1, args->items[0]);
}

static Object *property_deleter(Object *self, const Args *args) {
    return property_with(self, 2, args->items[0]);
}

/* The class may drop the property while its function runs. */
static Object *call_holding(Object *function, const Args *args) {
    retain(function);
    Object *result = function->type == python_function_type ? object_call(function, args)
                                                            : object_call_guarded(function, args);
    release(function);
    return result;
}

static Object *property_get(Descriptor *property, Object *object) {
    if (property->get)
        return call_holding(property->get, &(Args){&object, 1, NULL});
    return raise_error(
        &attribute_error_type,
        worded("unreadable attribute%.0s", NULL, "property of '%s' object has no getter"),
        type_name(object));
}

static bool property_set(Descriptor *property, Object *object, Str *name, Object *value) {
    Object *function = value ? property->set : property->remove;
    if (!function && model_has(EDITION_MODERN))
        return raise_error(&attribute_error_type, "property '%s' of '%s' object has no %s",
                           name->bytes, type_name(object), value ? "setter" : "deleter");
    if (!function)
        return raise_error(&attribute_error_type, "can't %s attribute", value ? "set" : "delete");
    return succeeded_take(
        call_holding(function, &(Args){(Object *[]){object, value}, value ? 2 : 1, NULL}));
}

Type property_type = {
    .head = TYPE_HEAD,
    .name = "property",
    .destroy = descriptor_destroy,
    .construct = property_construct,
    .methods = (const Method[]){{"getter", property_getter, 1, 1, 0, 0},
                                {"setter", property_setter, 1, 1, 0, 0},
                                {"deleter", property_deleter, 1, 1, 0, 0},
                                {0}},
    .getters = (const Getter[]){{"fget", first_part, 0},
                                {"fset", second_part, 0},
                                {"fdel", third_part, 0},
                                {"__doc__", property_doc, 0},
                                {0}},
};

/* A built-in type's computed attributes. */

Object *getter_new(const Getter *getter, Type *owner) {
    GetterObject *object = object_new(&getter_type, sizeof(GetterObject));
    if (!object)
        return NULL;
    object->getter = getter;
    object->owner = owner;
    return &object->head;
}

static void getter_destroy(Object *self) {
    object_free(self, sizeof(GetterObject));
}

static Object *getter_repr(Object *self) {
    GetterObject *object = (GetterObject *)self;
    return str_printf("<attribute '%s' of '%s' objects>", object->getter->name,
                      object->owner->name);
}

static Object *getter_get(GetterObject *getter, Object *object) {
    if (!args_check_self(getter->getter->name, getter->owner, &(Args){&object, 1, NULL}))
        return NULL;
    return getter->getter->get(contents_peek(object));
}

Type getter_type = {
    .head = TYPE_HEAD,
    .name = "getset_descriptor",
    .destroy = getter_destroy,
    .repr = getter_repr,
};

/* super: `function` is the class after which to look, `owner` the class of `self`. */

Object *super_new(Object *type, Object *object) {
    if (type->type != &type_type)
        return raise_error(&type_error_type,
                           worded("super() argument 1 must be type, not %s", NULL,
                                  "super() argument 1 must be a type, not %s"),
                           type_name(type));
    bool is_subclass = is_type(object) && type_is_subtype((Type *)object, (Type *)type);
    if (is_subclass || object_is_instance(object, (Type *)type))
        return descriptor_new(&super_type, type, object,
                              is_subclass ? (Type *)object : type_of(object));
    if (!model_has(EDITION_MODERN))
        return raise_error(&type_error_type,
                           "super(type, obj): obj must be an instance or subtype of type");
    return raise_error(&type_error_type,
                       "super(type, obj): obj (%s %s) is not an instance or subtype of type (%s).",
                       is_type(object) ? "type" : "instance of",
                       is_type(object) ? ((Type *)object)->name : type_name(object),
                       ((Type *)type)->name);
}

static Object *super_get_attr(Object *self, Str *name) {
    Descriptor *super = (Descriptor *)self;
    Type *base = type_base((Type *)super->function);
    Object *found = base ? type_lookup_peek(base, name) : NULL;
    if (found)
        return descriptor_bind(found, super->self == &super->owner->head ? NULL : super->self,
                               super->owner);
    if (base && type_misses(base, name))
        return refuse("the attribute '%s.%s'", base->name, name->bytes);
    return attribute_get(self, name, NULL);
}

static Object *super_repr(Object *self) {
    Descriptor *super = (Descriptor *)self;
    return str_printf("<super: <class '%s'>, <%s object>>", ((Type *)super->function)->name,
                      super->owner->name);
}

/* The builtins supply `construct`, because super() looks at the running call. */
Type super_type = {
    .head = TYPE_HEAD,
    .name = "super",
    .destroy = descriptor_destroy,
    .repr = super_repr,
    .get_attr = super_get_attr,
};

/* Binding. */

static bool is_unbound_native(const Object *attribute, const Type *type) {
    const Native *native = (const Native *)attribute;
    return attribute->type == &native_type && native->owner && !native->self &&
           (type == native->owner || type_is_subtype(type, native->owner));
}

bool wants_self(const Object *attribute, const Type *type) {
    return attribute->type == python_function_type ||
           (is_unbound_native(attribute, type) && !has_shells(type) &&
            !(((const Native *)attribute)->method->flags & METHOD_CLASS));
}

/* The class may drop the descriptor while its method runs. */
static Object *call_own_method(Object *descriptor, Str *name, Object *first, Object *second) {
    retain(descriptor);
    Object *result = object_call_method(descriptor, name,
                                        &(Args){(Object *[]){first, second}, second ? 2 : 1, NULL});
    release(descriptor);
    return result || pending_error ? result : raise_with(&attribute_error_type, &name->head);
}

Object *descriptor_bind(Object *attribute, Object *object, Type *type) {
    Type *kind = attribute->type;
    Descriptor *descriptor = (Descriptor *)attribute;
    if (kind == python_function_type && (object || model.dialect == DIALECT_2))
        return descriptor_new(&bound_method_type, attribute, object, type);
    if (is_unbound_native(attribute, type)) {
        Native *native = (Native *)attribute;
        if (native->method->flags & METHOD_CLASS)
            return has_shells(type) ? refuse("%s() of a subclass", native->method->name)
                                    : native_new(native->method, &type->head, native->owner);
        return object
                   ? native_new(native->method, self_for_peek(native->owner, object), native->owner)
                   : retain(attribute);
    }
    if (kind == &static_method_type)
        return retain(descriptor->function);
    if (kind == &class_method_type)
        return descriptor_new(&bound_method_type, descriptor->function, type, type->head.type);
    if (as_class(kind) && as_class(kind)->get_method)
        return call_own_method(attribute, NAME("__get__"), object ? object : NONE, &type->head);
    if (!object)
        return retain(attribute);
    if (kind == &getter_type)
        return getter_get((GetterObject *)attribute, object);
    if (kind == &property_type)
        return property_get(descriptor, object);
    if (kind == &wrapper_type)
        return wrapper_bind(attribute, object);
    if (kind == &bound_method_type && !descriptor->self &&
        object_is_instance(object, descriptor->owner))
        return descriptor_new(&bound_method_type, descriptor->function, object, type);
    return retain(attribute);
}

Object *descriptor_call(Object *attribute, Object *object, const Args *args) {
    if (LIKELY(attribute->type == python_function_type))
        return object_call_prepending(attribute, object, args);
    if (wants_self(attribute, type_of(object)))
        return method_call(((Native *)attribute)->method, object, args);
    Object *callable = descriptor_bind(attribute, object, type_of(object));
    Object *result = callable ? object_call_guarded(callable, args) : NULL;
    release_if_set(callable);
    return result;
}

bool descriptor_set(Object *attribute, Object *object, Str *name, Object *value) {
    if (attribute->type == &property_type)
        return property_set((Descriptor *)attribute, object, name, value);
    if (as_class(attribute->type))
        return succeeded_take(call_own_method(
            attribute, value ? NAME("__set__") : NAME("__delete__"), object, value));
    if (name->bytes[0] == '_' || object->type == python_function_type)
        return refuse("changing the attribute '%s.%s'", type_name(object), name->bytes);
    return raise_error(&attribute_error_type, "attribute '%s' of '%s' objects is not writable",
                       name->bytes, ((GetterObject *)attribute)->owner->name);
}
