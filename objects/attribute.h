/* Attribute lookup on objects and types. Names are strings, and fastest when interned. */
#pragma once

#include "objects/object.h"
#include "objects/str.h"

/* A name known when intvm is built, as a borrowed str in static storage. Keep it out of
 * initializer lists, where clang 14 leaves the str zeroed. */
#define NAME(text)                                          \
    ({                                                      \
        static Str name_ = {.head = STATIC_HEAD(&str_type), \
                            .size = sizeof(text) - 1,       \
                            .length = sizeof(text) - 1,     \
                            .hash = -1,                     \
                            .bytes = text};                 \
        &name_;                                             \
    })

static inline bool is_dunder(const Str *name) {
    return name->bytes[0] == '_' && name->bytes[1] == '_';
}

Object *object_get_attr(Object *object, Str *name);
bool object_set_attr(Object *object, Str *name, Object *value); /* a NULL value deletes */

/* The ordinary lookup, for a get_attr or set_attr entry to fall back on. `own` is the object's
 * dict of attributes, which may be NULL; or where that is kept, NULL if it can have none. */
Object *attribute_get(Object *object, Str *name, Dict *own);
bool attribute_set(Object *object, Str *name, Object *value, Dict **own);
/* Sets it in `*own` whatever the type says, making the dict if need be. */
bool attribute_store(Dict **own, Str *name, Object *value);
/* attribute_get, but NULL with nothing pending if there is no such attribute. */
Object *attribute_find(Object *object, Str *name, Dict *own);
/* Where an instance of a class, or an exception, keeps its dict; otherwise NULL. */
Dict **attributes_of(Object *object);
/* AttributeError, or a refusal if CPython has the attribute. */
void *raise_no_attribute(Object *object, Str *name);
/* Whether CPython gives instances of the type an attribute of this name that intvm may lack. */
bool type_misses(const Type *type, const Str *name);

/* The type's own attributes. */
Dict *type_attributes_peek(Type *type);
/* The attribute in the type or a base, unbound, or NULL with nothing pending. */
Object *type_lookup_peek(Type *type, Str *name);
/* Forgets every lookup. Call it when a class changes or dies. */
void type_lookups_forget(void);
/* What a lookup found holds for as long as this stays the same. */
extern uint64_t type_lookup_era;

/* For `object.name(...)`: if that is a function or Native of the type that wants `object` as its
 * first argument, returns it, saving the bound method. Otherwise NULL with nothing pending. */
Object *object_method_peek(Object *object, Str *name);

/* Calls a special method such as "__index__" that a class statement defined. NULL with nothing
 * pending if the object's class has none. */
Object *object_call_special(Object *object, const char *name, int count, Object *const *items);
/* The same, but the method may also be that of a built-in type. */
Object *object_call_method(Object *object, Str *name, const Args *args);

/* The attribute, or NULL with nothing pending in place of an AttributeError. */
Object *object_find_attr(Object *object, Str *name);
/* The str that names an attribute in getattr() and its kin, borrowed; or TypeError. */
Str *attribute_name_peek(Object *name);

/* Drops what lookups have made and remembered, at shutdown. */
void attributes_stop(void);
