/* Making classes and their instances. An instance has the layout of its built-in base (object, an
 * integer or an exception), so an instance of an int subclass is an int to all arithmetic; but it
 * comes from ordinary memory, never from the cache or the free list. For other bases, see
 * subclass.h. */
#include "objects/class.h"

#include <string.h>

#include "objects/attribute.h"
#include "objects/descriptor.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/subclass.h"

enum { MAX_INHERITANCE_DEPTH = 1000 };

Type *python_function_type;
static Class *newest_class;

/* CPython would act on these, and intvm would not. */
static bool check_attribute_name(const Str *name) {
    static const char everywhere[] =
        "__getattribute__ __length_hint__ __class__ __dict__ __bases__ __mro__";
    const char *in_dialect =
        model.dialect == DIALECT_2
            ? "__metaclass__ __coerce__ __getslice__ __setslice__ __delslice__ __unicode__"
            : "__init_subclass__ __class_getitem__ __mro_entries__ __bytes__ __buffer__";
    if (is_dunder(name) &&
        (name_is_listed(everywhere, name->bytes) || name_is_listed(in_dialect, name->bytes)))
        return refuse("a class that defines %s", name->bytes);
    return true;
}

/* The built-in type whose layout a subclass of `base` has. */
static Type *choose_layout(Object *object) {
    static const char final_types[] = "bool NoneType range xrange slice function generator";
    if (!is_type(object))
        return refuse("a '%s' as the base of a class", type_name(object));
    Type *base = (Type *)object;
    int depth = 0;
    for (Type *ancestor = base; ancestor; ancestor = ancestor->base)
        if (++depth >= MAX_INHERITANCE_DEPTH)
            return refuse_limit("classes inherit at most %d deep", MAX_INHERITANCE_DEPTH);
    if (base->flags & TYPE_CLASS)
        return ((Class *)base)->layout;
    if (base == &int_type)
        return model.has_long_type ? &int_type : &long_type;
    if (base == &object_type || base == &long_type || (base->flags & TYPE_EXCEPTION))
        return base;
    if (type_is_mutable_base(base) || base == &tuple_type || base == &float_type)
        return &shell_layout;
    if (name_is_listed(final_types, base->name))
        return raise_error(&type_error_type, "%stype '%s' is not an acceptable base type",
                           worded("Error when calling the metaclass bases\n    ", "", NULL),
                           base->name);
    return base == &type_type ? refuse("a metaclass") : refuse("a subclass of '%s'", base->name);
}

static bool set_default(Dict *attributes, const char *name, Object *value) {
    return dict_peek_text(attributes, name) || dict_set_text_take(attributes, name, retain(value));
}

/* Copies what the class body defined, and adds what a class statement implies. */
static bool fill_attributes(Class *class, Dict *defined) {
    Dict *attributes = class->type.attributes = dict_new();
    if (!attributes)
        return false;
    DictEntry *entry;
    for (int64_t position = 0; (entry = dict_next(defined, &position));) {
        if (!is_str(entry->key))
            return refuse("a class attribute whose name is no str");
        Str *name = (Str *)entry->key;
        if (strcmp(name->bytes, "__qualname__") == 0 && is_str(entry->value) &&
            model.dialect == DIALECT_3) {
            release(class->qualified_name);
            class->qualified_name = (Str *)retain(entry->value);
        } else if (strcmp(name->bytes, "__new__") == 0 &&
                   entry->value->type == python_function_type) {
            if (!dict_set_text_take(attributes, "__new__", static_method_new(entry->value)))
                return false;
        } else if (!check_attribute_name(name) || !dict_set(attributes, entry->key, entry->value)) {
            return false;
        }
    }
    bool loses_hash = model.dialect == DIALECT_3 && dict_peek_text(attributes, "__eq__");
    return set_default(attributes, "__module__", &NAME("__main__")->head) &&
           set_default(attributes, "__doc__", NONE) &&
           (!loses_hash || set_default(attributes, "__hash__", NONE));
}

bool class_has_slot(const Type *type, Str *name) {
    const Class *class = as_class(type);
    return class && class->slots && dict_peek(class->slots, &name->head);
}

static bool add_slot(Object *class, Object *name) {
    if (!is_str(name) || is_dunder((Str *)name) || type_lookup_peek((Type *)class, (Str *)name))
        return refuse("a name in __slots__ that is no str, is private or is a class attribute");
    return dict_set(((Class *)class)->slots, name, NONE);
}

/* The values of slots are kept like any other attribute's, so __slots__ only limits the names. */
static bool fill_slots(Class *class) {
    Object *names = dict_peek_text(class->type.attributes, "__slots__");
    Class *base = class->type.base ? as_class(class->type.base) : NULL;
    Dict *inherited = base ? base->slots : NULL;
    if ((!names && !inherited) || (class->type.flags & TYPE_CLASSIC))
        return true;
    if (class->layout != &object_type)
        return refuse("__slots__ in a subclass of a built-in type");
    class->is_closed = names && (!base || base->is_closed);
    if (!(class->slots = dict_new()) || (inherited && !dict_merge(class->slots, inherited)))
        return false;
    return !names || (is_str(names) ? add_slot(&class->type.head, names)
                                    : for_each_item(names, add_slot, &class->type.head));
}

/* Python 3 tells each attribute that has a __set_name__ where it is. */
static bool announce_names(Class *class, Dict *defined) {
    DictEntry *entry;
    for (int64_t position = 0; !pending_error && (entry = dict_next(defined, &position));) {
        Object *name = retain(entry->key), *value = retain(entry->value);
        release_if_set(
            object_call_special(value, "__set_name__", 2, (Object *[]){&class->type.head, name}));
        release(value);
        release(name);
    }
    if (pending_error && !model_has(EDITION_MODERN))
        return refuse("an exception in __set_name__");
    return !pending_error;
}

Object *class_new(Str *name, Tuple *bases, Dict *attributes) {
    if (bases->count > 1)
        return refuse("multiple inheritance");
    Type *base = bases->count ? (Type *)bases->items[0] : NULL;
    Type *layout = base ? choose_layout(&base->head) : &object_type;
    if (!layout)
        return NULL;
    bool is_classic = base ? base->flags & TYPE_CLASSIC : model.dialect == DIALECT_2;
    Class *class = object_new(is_classic ? &classic_class_type : &type_type, sizeof(Class));
    if (!class)
        return NULL;
    *class = (Class){
        .type = {.head = class->type.head,
                 .name = is_classic ? classic_instance_type.name : name->bytes,
                 .base = base ? (Type *)retain(base) : NULL,
                 .flags = layout->flags | TYPE_CLASS | (is_classic ? TYPE_CLASSIC : 0)},
        .name = (Str *)retain(name),
        .qualified_name = (Str *)retain(name),
        .layout = layout,
        .previous = newest_class,
    };
    if (layout == &shell_layout)
        class->contents_type = as_class(base) ? as_class(base)->contents_type : base;
    if (newest_class)
        newest_class->next = class;
    newest_class = class;
    bool ok = fill_attributes(class, attributes) && fill_slots(class);
    if (ok)
        class_fill_table(class);
    return keep_if(ok && (model.dialect == DIALECT_2 || announce_names(class, attributes)), class);
}

void class_destroy(Object *self) {
    Class *class = (Class *)self;
    if (class->previous)
        class->previous->next = class->next;
    *(class->next ? &class->next->previous : &newest_class) = class->previous;
    type_lookups_forget(); /* another class may take this address */
    release_if_set(class->type.attributes);
    release_if_set(class->slots);
    release_if_set(class->type.base);
    release(class->name);
    release(class->qualified_name);
    object_free(class, sizeof(Class));
}

Object *class_lookup_peek(Type *type, Str *name) {
    Object *found = NULL;
    for (; type && (type->flags & TYPE_CLASS) && !found; type = type->base)
        found = dict_peek(type->attributes, &name->head);
    return found;
}

bool any_class_has_del(void) {
    for (Class *class = newest_class; class; class = class->previous)
        if (class->type.destroy != instance_destroy)
            return true;
    return false;
}

static bool rename_class(Class *class, Str *name) {
    Str *old = class->name;
    class->name = (Str *)retain(name);
    if (!(class->type.flags & TYPE_CLASSIC))
        class->type.name = name->bytes;
    release(old);
    return true;
}

bool class_set_attr(Class *class, Str *name, Object *value) {
    bool is_special = is_dunder(name) || strcmp(name->bytes, "next") == 0;
    if (value && is_str(value) && strcmp(name->bytes, "__name__") == 0)
        return rename_class(class, (Str *)value);
    if ((is_special && name_is_listed("__name__ __qualname__", name->bytes)) ||
        class_has_slot(&class->type, name))
        return refuse("changing a class's %s", name->bytes);
    if (!check_attribute_name(name))
        return false;
    Dict *attributes = class->type.attributes;
    Object *old = dict_peek(attributes, &name->head);
    if (!old && !value)
        return model_has(EDITION_MODERN) || (class->type.flags & TYPE_CLASSIC)
                   ? raise_no_attribute(&class->type.head, name)
                   : raise_with(&attribute_error_type, &name->head);
    if (old)
        retain(old); /* tables and remembered lookups borrow it until they are brought up to date */
    bool ok =
        value ? dict_set(attributes, &name->head, value) : dict_remove(attributes, &name->head) > 0;
    type_lookups_forget();
    bool changes_table = is_special || (value && class->is_plain && may_take_precedence(value));
    for (Class *later = class; later && changes_table; later = later->next)
        if (type_is_subtype(&later->type, &class->type))
            class_fill_table(later);
    release_if_set(old);
    return ok;
}

NEVER_INLINE Object *call_new(Class *class, const Args *args) {
    Object *function = descriptor_bind(class->new_method, NULL, &class->type);
    if (!function)
        return NULL;
    Object *instance = NULL;
    if (recursion_enter(" while calling a Python object")) {
        instance = object_call_prepending(function, &class->type.head, args);
        recursion_leave();
    }
    release(function);
    return instance;
}

static bool call_init(Object *instance, const Args *args) {
    Object *init = ((Class *)instance->type)->init_method;
    if (!init && (is_exception(instance) || is_shell(instance)))
        init = type_lookup_peek(instance->type, NAME("__init__"));
    if (!init)
        return true;
    Object *result = descriptor_call(init, instance, args);
    if (!result)
        return false;
    bool ok = result == NONE || raise_error(&type_error_type,
                                            instance->type->flags & TYPE_CLASSIC
                                                ? "__init__() should return None%.0s"
                                                : "__init__() should return None, not '%s'",
                                            type_name(result));
    release(result);
    return ok;
}

static Object *make_instance(Class *class, const Args *args) {
    if (class->new_method)
        return call_new(class, args);
    if (class->layout != &object_type || !class->init_method)
        return type_construct(&class->type, args);
    Object *instance =
        object_new(&class->type, sizeof(Object)); /* the usual class, made directly */
    if (instance)
        retain(class);
    return instance;
}

Object *class_instantiate(Class *class, const Args *args) {
    Object *instance = make_instance(class, args);
    bool is_ours = instance && (instance->type == &class->type ||
                                type_is_subtype(instance->type, &class->type));
    if (is_ours && !call_init(instance, args)) {
        release(instance);
        return NULL;
    }
    return instance;
}

Object *instance_get_attr(Object *instance, Str *name) {
    Type *layout = ((Class *)instance->type)->layout;
    return layout->get_attr ? layout->get_attr(instance, name)
                            : attribute_get(instance, name, *object_attributes(instance));
}

void instance_destroy(Object *instance) {
    Class *class = (Class *)instance->type;
    release_if_set(*object_attributes(instance));
    class->layout->destroy(instance);
    release(class);
}
