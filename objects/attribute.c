/* Attribute lookup: a data descriptor of the type first, then the object's own dict, then anything
 * else in the type and its bases. A built-in type gets its dict only when a program first looks. */
#include "objects/attribute.h"

#include <stdlib.h>
#include <string.h>

#include "objects/class.h"
#include "objects/descriptor.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/subclass.h"

/* A recent type_lookup_peek. It holds the name, so that no other can take its address. */
typedef struct Lookup {
    Type *type;
    Str *name;
    Object *found;
    uint64_t era;
} Lookup;

enum { LOOKUP_COUNT = 256 };
static Lookup lookups[LOOKUP_COUNT];
uint64_t type_lookup_era;

static Type **filled_types;
static size_t filled_count;

static bool add_tables(Type *type, Dict *attributes) {
    for (const Method *method = type->methods; method && method->name; method++)
        if (model_has(method->editions) &&
            !dict_set_text_take(attributes, method->name, native_new(method, NULL, type)))
            return false;
    for (const Getter *getter = type->getters; getter && getter->name; getter++)
        if (model_has(getter->editions) &&
            !dict_set_text_take(attributes, getter->name, getter_new(getter, type)))
            return false;
    return true;
}

Dict *type_attributes_peek(Type *type) {
    if (type->attributes)
        return type->attributes;
    Type **types = array_resize(filled_types, filled_count + 1, sizeof(Type *));
    if (!types)
        return NULL;
    filled_types = types;
    Dict *attributes = dict_new();
    if (!attributes || !wrappers_add(type, attributes) || !add_tables(type, attributes)) {
        release_if_set(attributes);
        return NULL;
    }
    filled_types[filled_count++] = type;
    return type->attributes = attributes;
}

NEVER_INLINE Object *look_up_and_remember(Lookup *lookup, Type *type, Str *name) {
    Object *found = NULL;
    for (Type *owner = type; owner && !found; owner = type_base(owner)) {
        Dict *attributes = type_attributes_peek(owner);
        if (!attributes)
            return NULL;
        found = dict_peek(attributes, &name->head);
    }
    retain(name);
    release_if_set(lookup->name);
    *lookup = (Lookup){type, name, found, type_lookup_era};
    return found;
}

ALWAYS_INLINE Lookup *lookup_for(const Type *type, const Str *name) {
    return &lookups[(((uintptr_t)type ^ (uintptr_t)name) >> 4) % LOOKUP_COUNT];
}

ALWAYS_INLINE bool is_current(const Lookup *lookup, const Type *type, const Str *name) {
    return LIKELY(lookup->type == type && lookup->name == name && lookup->era == type_lookup_era);
}

inline Object *type_lookup_peek(Type *type, Str *name) {
    Lookup *lookup = lookup_for(type, name);
    return is_current(lookup, type, name) ? lookup->found
                                          : look_up_and_remember(lookup, type, name);
}

void type_lookups_forget(void) {
    type_lookup_era++;
}

void attributes_stop(void) {
    for (size_t i = 0; i < LOOKUP_COUNT; i++) {
        release_if_set(lookups[i].name);
        lookups[i] = (Lookup){0};
    }
    while (filled_count) {
        Type *type = filled_types[--filled_count];
        release(type->attributes);
        type->attributes = NULL;
    }
    free(filled_types);
    filled_types = NULL;
}

Dict **attributes_of(Object *object) {
    if (object->type->flags & TYPE_CLASS)
        return object_attributes(object);
    return is_exception(object) ? &((Exception *)object)->attributes : NULL;
}

static Dict *own_attributes(Object *object) {
    Dict **own = attributes_of(object);
    return own ? *own : NULL;
}

/* Where the attribute's value is kept, or NULL. Most instances have few, all with interned names,
 * so a glance at each entry is quicker than a probe. */
ALWAYS_INLINE Object **own_slot(Dict *own, Str *name) {
    if (!own)
        return NULL;
    if (own->used > FEW_ATTRIBUTES || name->hash == -1)
        return dict_slot(own, &name->head);
    for (int64_t i = 0; i < own->used; i++) {
        DictEntry *entry = &own->entries[i];
        if (entry->hash == name->hash)
            return entry->key == &name->head ? &entry->value : dict_slot(own, &name->head);
    }
    return NULL;
}

static inline bool overrides_own(const Object *inherited, const Type *type) {
    return inherited && is_data_descriptor(inherited) && !(type->flags & TYPE_CLASSIC);
}

bool type_misses(const Type *type, const Str *name) {
    if (type->next && !(type->flags & TYPE_CLASS) && is_missing("iterator", name->bytes))
        return true;
    for (; type; type = type_base(type))
        if (is_missing(type->flags & TYPE_CLASS ? "class" : type->name, name->bytes))
            return true;
    return false;
}

static void *raise_no_type_attribute(Type *type, Str *name) {
    if (is_missing("type", name->bytes) || type_misses(type, name) || class_has_slot(type, name))
        return refuse("the attribute '%s.%s'", type_short_name(type), name->bytes);
    return raise_error(&attribute_error_type,
                       type->flags & TYPE_CLASSIC ? "class %s has no attribute '%s'"
                                                  : "type object '%s' has no attribute '%s'",
                       type_short_name(type), name->bytes);
}

void *raise_no_attribute(Object *object, Str *name) {
    if (pending_error)
        return NULL;
    if (is_type(object))
        return raise_no_type_attribute((Type *)object, name);
    Type *type = type_of(object);
    if (class_has_slot(type, name) && !model_has(EDITION_MODERN))
        return raise_with(&attribute_error_type, &name->head);
    if (!(type->flags & TYPE_CLASSIC) && type_misses(type, name))
        return refuse("the attribute '%s.%s'", type->name, name->bytes);
    if (type->flags & TYPE_CLASSIC)
        return raise_error(&attribute_error_type, "%s instance has no attribute '%s'",
                           type_short_name(type), name->bytes);
    bool has_module = model.dialect == DIALECT_2 && type->flags == TYPE_EXCEPTION;
    return raise_error(&attribute_error_type, "'%s%s' object has no attribute '%s'",
                       has_module ? "exceptions." : "", type->name, name->bytes);
}

/* The two attributes that belong to no class's dict. */
static Object *implicit_attribute(Object *object, const Str *name) {
    Dict **own = attributes_of(object);
    const Class *class = as_class(object->type);
    if (strcmp(name->bytes, "__class__") == 0)
        return retain(type_of(object));
    if (!own || strcmp(name->bytes, "__dict__") != 0 || (class && class->is_closed))
        return NULL;
    if (class && class->slots && class->slots->count)
        return refuse("the __dict__ of an object that also has slots");
    return *own || (*own = dict_new()) ? retain(*own) : NULL;
}

Object *attribute_find(Object *object, Str *name, Dict *own) {
    Type *type = type_of(object);
    Object *inherited = type_lookup_peek(type, name);
    bool is_hidden = overrides_own(inherited, type) &&
                     (!as_class(inherited->type) || as_class(inherited->type)->get_method);
    Object **slot = is_hidden ? NULL : own_slot(own, name);
    if (slot)
        return retain(*slot);
    return inherited ? descriptor_bind(inherited, object, type) : implicit_attribute(object, name);
}

__attribute__((noinline)) Object *attribute_get(Object *object, Str *name, Dict *own) {
    Object *value = attribute_find(object, name, own);
    return value ? value : raise_no_attribute(object, name);
}

Object *object_get_attr(Object *object, Str *name) {
    Object **slot = own_attribute_place(object, name, &(uint8_t){0});
    if (LIKELY(slot))
        return retain(*slot);
    if (object->type->get_attr)
        return object->type->get_attr(object, name);
    return attribute_get(object, name, own_attributes(object));
}

Object *object_find_attr(Object *object, Str *name) {
    Object *value = object_get_attr(object, name);
    if (!value && error_matches(&attribute_error_type))
        error_clear();
    return value;
}

static bool raise_not_settable(Object *object, Str *name, bool inherited) {
    if (inherited)
        return raise_error(&attribute_error_type, "'%s' object attribute '%s' is read-only",
                           type_name(object), name->bytes);
    if (!model_has(EDITION_MODERN) || type_misses(type_of(object), name))
        return raise_no_attribute(object, name);
    return raise_error(
        &attribute_error_type,
        "'%s' object has no attribute '%s' and no __dict__ for setting new attributes",
        type_name(object), name->bytes);
}

static bool attribute_delete(Object *object, Str *name, Dict *own) {
    int removed = own ? dict_remove(own, &name->head) : 0;
    if (removed)
        return removed > 0;
    if ((model_has(EDITION_MODERN) && !class_has_slot(object->type, name)) ||
        (object->type->flags & TYPE_CLASSIC))
        return raise_no_attribute(object, name);
    return raise_with(&attribute_error_type, &name->head);
}

bool attribute_store(Dict **own, Str *name, Object *value) {
    return *own ? dict_set(*own, &name->head, value) : (*own = dict_of_name(name, value)) != NULL;
}

bool attribute_set(Object *object, Str *name, Object *value, Dict **own) {
    if (is_dunder(name) && name_is_listed("__class__ __dict__", name->bytes))
        return refuse("changing an object's %s", name->bytes);
    Object *inherited = type_lookup_peek(type_of(object), name);
    if (overrides_own(inherited, object->type))
        return descriptor_set(inherited, object, name, value);
    const Class *class = as_class(object->type);
    if (!own || (class && class->is_closed && !class_has_slot(object->type, name)))
        return raise_not_settable(object, name, inherited != NULL);
    if (!value)
        return attribute_delete(object, name, *own);
    return attribute_store(own, name, value);
}

bool object_set_attr(Object *object, Str *name, Object *value) {
    if (object->type->set_attr)
        return object->type->set_attr(object, name, value);
    if (!value || !is_plain_instance(object))
        return attribute_set(object, name, value, attributes_of(object));
    Dict **own = object_attributes(object);
    return is_dunder(name) || as_class(object->type)->is_closed
               ? attribute_set(object, name, value, own)
               : attribute_store(own, name, value);
}

Str *attribute_name_peek(Object *name) {
    if (is_str(name) || name->type == &unicode_type)
        return (Str *)name;
    return raise_error(&type_error_type, "attribute name must be string, not '%s'",
                       type_name(name));
}

NEVER_INLINE Object *method_in_general_peek(Object *object, Str *name) {
    Type *type = type_of(object);
    if (type->get_attr && !(type->flags & (TYPE_CLASS | TYPE_EXCEPTION)))
        return NULL;
    Object *method = type_lookup_peek(type, name);
    if (!method || (method->type != python_function_type && !wants_self(method, type)))
        return NULL;
    return own_slot(own_attributes(object), name) ? NULL : method;
}

/* The usual case makes no call: a function found before, and no attribute with the name's hash. */
Object *object_method_peek(Object *object, Str *name) {
    const Lookup *lookup = lookup_for(object->type, name);
    if (!as_class(object->type) || !is_current(lookup, object->type, name) || !lookup->found ||
        lookup->found->type != python_function_type)
        return method_in_general_peek(object, name);
    const Dict *own = *object_attributes(object);
    for (int64_t i = 0; own && i < own->used; i++)
        if (i == FEW_ATTRIBUTES || own->entries[i].hash == name->hash)
            return method_in_general_peek(object, name);
    return lookup->found;
}

/* A classic instance's special methods are ordinary attributes: even __getattr__ may supply one. */
static Object *call_classic_method(Object *object, Str *name, const Args *args) {
    Object *function = object_method_peek(object, name);
    if (function)
        return descriptor_call(function, object, args);
    Object *method = object->type->get_attr ? object_find_attr(object, name)
                                            : attribute_find(object, name, own_attributes(object));
    if (!method)
        return NULL;
    Object *result = object_call_guarded(method, args);
    release(method);
    return result;
}

Object *object_call_method(Object *object, Str *name, const Args *args) {
    if (object->type->flags & TYPE_CLASSIC)
        return call_classic_method(object, name, args);
    Object *method = type_lookup_peek(type_of(object), name);
    return method ? descriptor_call(method, object, args) : NULL;
}

Object *object_call_special(Object *object, const char *name, int count, Object *const *items) {
    if (!(object->type->flags & TYPE_CLASS))
        return NULL;
    Str *key = str_intern(name, strlen(name));
    if (!key)
        return NULL;
    Object *result = NULL;
    if ((object->type->flags & TYPE_CLASSIC) || is_shell(object) ||
        class_lookup_peek(object->type, key))
        result = object_call_method(object, key, &(Args){items, count, NULL});
    release(key);
    return result;
}
