/* Attribute lookup on objects and types. Names are interned strings. */
#pragma once

#include "objects/object.h"

Object *object_get_attr(Object *object, Str *name);
bool object_set_attr(Object *object, Str *name, Object *value); /* a NULL value deletes */

/* The attribute in the type or a base, unbound, or NULL with nothing pending. */
Object *type_lookup_peek(Type *type, Str *name);

/* For `object.name(...)`: if that is a function or Native of the type that wants `object` as its
 * first argument, returns it, saving the bound method. Otherwise NULL with nothing pending. */
Object *object_method_peek(Object *object, Str *name);

/* Calls a special method such as "__index__" that a class statement defined. NULL with nothing
 * pending if the object's class has none. */
Object *object_call_special(Object *object, const char *name, int count, Object *const *items);
