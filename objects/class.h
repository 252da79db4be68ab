/* Types as a program sees them: `type`, classes made by a class statement, and their instances. */
#pragma once

#include "objects/dict.h"
#include "objects/memory.h"

typedef struct Class {
    Type type; /* its name is "instance" for a classic class, as Python 2's messages have it */
    Str *name, *qualified_name;
    Type *layout;        /* the built-in type that makes, stores and frees its instances */
    Type *contents_type; /* see subclass.h; otherwise NULL */
    Object *new_method, *init_method; /* borrowed, or NULL if no class statement defined one */
    Object *get_method;               /* __get__, likewise */
    bool sets;                        /* it has __set__ or __delete__ */
    Dict *slots;    /* has a key for each name in its __slots__ and its bases'; or NULL */
    bool is_closed; /* its instances can have no attributes but those */
    bool is_plain;  /* nothing in it can take precedence over an instance's own attribute */
    NumberMethods number;
    struct Class *previous, *next; /* every live class, since a change reaches subclasses */
} Class;

/* The types that Python 2 gives to classic classes and to their instances. */
extern Type classic_class_type, classic_instance_type;

static inline bool is_type(const Object *object) {
    return object->type == &type_type || object->type == &classic_class_type;
}

/* The type as a Class, or NULL if it is built in. */
static inline Class *as_class(const Type *type) {
    return type->flags & TYPE_CLASS ? (Class *)type : NULL;
}

static inline bool is_plain_instance(const Object *object) {
    return as_class(object->type) && as_class(object->type)->is_plain;
}

enum { FEW_ATTRIBUTES = 16 };

/* Where an instance keeps this attribute, if a glance tells; NULL sends the caller the long way.
 * Instances of a class mostly get their attributes in one order, so `*position` is tried first. */
ALWAYS_INLINE Object **own_attribute_place(Object *object, const Str *name, uint8_t *position) {
    const Dict *own = is_plain_instance(object) ? *object_attributes(object) : NULL;
    if (UNLIKELY(!own))
        return NULL;
    if (LIKELY(*position < own->used && own->entries[*position].key == (const Object *)name))
        return &own->entries[*position].value;
    for (uint8_t i = 0; i < own->used && i < FEW_ATTRIBUTES; i++)
        if (own->entries[i].key == (const Object *)name)
            return &own->entries[*position = i].value;
    return NULL;
}

/* The next type to look in; NULL after `object`, and after a classic class with no base. */
static inline Type *type_base(const Type *type) {
    if (type->base || type == &object_type || (type->flags & TYPE_CLASSIC))
        return type->base;
    return &object_type;
}

/* Makes the class. It gets its own copy of `attributes`. */
Object *class_new(Str *name, Tuple *bases, Dict *attributes);
Object *class_instantiate(Class *class, const Args *args);
bool class_set_attr(Class *class, Str *name, Object *value);
void class_destroy(Object *self);
void instance_destroy(Object *instance);
bool any_class_has_del(void);
/* An attribute of an instance, without asking __getattr__. */
Object *instance_get_attr(Object *instance, Str *name);
/* Points the class's table at the special methods that it defines or inherits. */
void class_fill_table(Class *class);
/* A property, or an instance whose class has or may gain a __set__. */
bool may_take_precedence(const Object *attribute);
/* The attribute, unbound, if a class statement defined it for this type or a base. */
Object *class_lookup_peek(Type *type, Str *name);

bool class_has_slot(const Type *type, Str *name);

/* Refuses a classic instance that has a __coerce__, which Python 2 would ask before an operator. */
bool classic_check_coercion(Object *object);

/* type(object): type_of, but for the instances of classic classes. */
Type *visible_type_of(const Object *object);
bool object_is_instance(const Object *object, const Type *type);
/* The `__name__` of a type. */
const char *type_short_name(const Type *type);
/* The type's module and name between two texts, then the address of `object` if that is set. */
Object *type_describe(const char *before, Type *type, const char *after, Object *object);
/* A type's `__dict__`, and dir(object). */
UnaryFunction type_namespace, object_directory;
/* Calls the `construct` entry that makes instances of `type`, which may be a class. */
Object *type_construct(Type *type, const Args *args);

/* The type of functions written in Python, which bind as methods. The VM sets it at start. */
extern Type *python_function_type;
