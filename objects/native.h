/* Functions and methods written in C, as objects, and help for reading their arguments. */
#pragma once

#include "objects/object.h"

typedef struct Native {
    Object head;
    const Method *method;
    Object *self;    /* of a bound method, or a function's module; otherwise NULL */
    Type *owner;     /* of a method; NULL for a function. Unbound, it takes self as an argument. */
    unsigned counts; /* bit n is set if it takes n positional arguments, for n up to 3 */
} Native;

extern Type native_type;

Object *native_new(const Method *method, Object *self, Type *owner);

static inline bool native_takes(const Native *native, int count) {
    return native->counts & 1U << count;
}

Object *method_call_checked(const Method *method, Object *self, const Args *args);

/* Checks the count and keywords against the table, then calls. */
static inline Object *method_call(const Method *method, Object *self, const Args *args) {
    /* As unsigned, ANY_ARGS is larger than any count. */
    if (LIKELY(!args->keywords && args->count >= method->min_args &&
               (unsigned)args->count <= (unsigned)(int)method->max_args))
        return method->function(self, args);
    return method_call_checked(method, self, args);
}

/* The same check, for a `construct` entry: no keywords, and from `min` to `max` arguments. */
bool args_check(const char *function, const Args *args, int min, int max);
int args_keyword_count(const Args *args);
/* For a method taken from its type: whether the first argument is an instance of `owner`. */
bool args_check_self(const char *method, const Type *owner, const Args *args);

/* The arguments after the first, of which there must be one. */
static inline Args args_rest(const Args *args) {
    return (Args){args->items + 1, args->count - 1, args->keywords};
}

/* Sorts positional and keyword arguments into `values`, borrowed, with NULL for those left out.
 * `names` ends with NULL; "" is positional only, and names after a "*" (which has no value) are
 * keyword only. The first `required` must be given. */
bool args_unpack(const char *function, const Args *args, const char *const *names, int required,
                 Object **values);
