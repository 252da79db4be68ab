/* Functions and methods written in C, as objects, and help for reading their arguments. */
#pragma once

#include "objects/object.h"

typedef struct Native {
    Object head;
    const Method *method;
    Object *self; /* of a bound method; NULL for a function or an unbound method */
    Type *owner;  /* of a method; NULL for a function. Unbound, it takes self as an argument. */
} Native;

extern Type native_type;

Object *native_new(const Method *method, Object *self, Type *owner);

/* Checks the count and keywords against the table, then calls. */
Object *method_call(const Method *method, Object *self, const Args *args);

/* Sorts positional and keyword arguments into `values`, borrowed, with NULL for those left out.
 * `names` ends with NULL; "" is positional only, and names after a "*" (which has no value) are
 * keyword only. The first `required` must be given. */
bool args_unpack(const char *function, const Args *args, const char *const *names, int required,
                 Object **values);
