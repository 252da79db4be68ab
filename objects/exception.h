/* Exception objects and the built-in exception types. */
#pragma once

#include "objects/object.h"

typedef struct Exception {
    Object head;
    Tuple *args;
    struct Exception *cause, *context; /* `raise ... from`, and what was being handled; or NULL */
    bool suppress_context;
    struct Traceback *traceback;
    Dict *attributes;      /* NULL until one is set */
    struct Source *source; /* where a syntax error or a refusal points, or NULL */
    size_t offset;
} Exception;

extern Type base_exception_type, exception_type, system_exit_type, keyboard_interrupt_type,
    generator_exit_type, stop_iteration_type, arithmetic_error_type, overflow_error_type,
    zero_division_error_type, assertion_error_type, attribute_error_type, import_error_type,
    index_error_type, key_error_type, lookup_error_type, memory_error_type, name_error_type,
    unbound_local_error_type, os_error_type, runtime_error_type, recursion_error_type,
    syntax_error_type, indentation_error_type, tab_error_type, type_error_type, value_error_type,
    unicode_encode_error_type, unicode_decode_error_type, io_error_type, environment_error_type,
    module_not_found_error_type, broken_pipe_error_type;

/* Not a subclass of BaseException, so no pattern matches it. */
extern Type refusal_type;

/* The types that have a built-in name, ending with NULL. */
typedef struct NamedException {
    Type *type;
    unsigned char editions;
} NamedException;
extern const NamedException named_exceptions[];

void exceptions_start(void);

static inline bool is_exception(const Object *object) {
    return object->type->flags & TYPE_EXCEPTION;
}

/* An exception of a built-in type with one argument, or none if that is NULL. */
Exception *exception_new(Type *type, Object *argument);
/* The line of the user's file that `source` and `offset` point at. */
int exception_line(const Exception *exception);
/* What `raise what` raises, or Python 2's `raise what, argument` if `argument` is not NULL. */
Exception *exception_from(Object *what, Object *argument);
/* Whether `except pattern` catches it: 1, 0, or -1 for a pattern that is no exception type. */
int exception_matches(Exception *exception, Object *pattern);
