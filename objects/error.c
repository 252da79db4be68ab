/* Raising, testing and clearing the pending exception. Reports are in traceback.c. */
#include "objects/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "objects/model.h"
#include "objects/str.h"
#include "objects/tuple.h"

Exception *pending_error;
Exception *(*handled_exception_peek)(void);

/* Python 3 remembers what was being handled, taking care that the chain has no loop. */
static void add_context(Exception *exception) {
    if (model.dialect == DIALECT_2 || exception->context || !handled_exception_peek)
        return;
    Exception *handled = handled_exception_peek();
    if (!handled || handled == exception)
        return;
    /* Only an exception that something else holds can be in the chain already. */
    for (Exception *link = handled; link && exception->head.refcount > 1; link = link->context) {
        if (link->context == exception) {
            link->context = NULL;
            release(exception);
        }
    }
    exception->context = (Exception *)retain(handled);
}

void *raise_take(Exception *exception) {
    if (!exception)
        return NULL;
    if (error_is_refusal()) { /* nothing may hide one */
        release(exception);
        return NULL;
    }
    error_clear();
    add_context(exception);
    pending_error = exception;
    return NULL;
}

void *raise_with(Type *type, Object *argument) {
    return raise_take(exception_new(type, argument));
}

void *raise_no_memory(void) {
    static Exception no_memory = {.head = STATIC_HEAD(&memory_error_type)};
    if (error_is_refusal())
        return NULL;
    error_clear();
    if (!no_memory.args)
        no_memory.args = tuple_new(0);
    traceback_free(no_memory.traceback);
    no_memory.traceback = NULL;
    pending_error = (Exception *)retain(&no_memory);
    return NULL;
}

__attribute__((format(printf, 2, 0))) static void raise_formatted(Type *type, const char *format,
                                                                  va_list arguments) {
    char *text;
    if (vasprintf(&text, format, arguments) < 0) {
        raise_no_memory();
        return;
    }
    Object *message = str_from(text);
    free(text);
    if (message) {
        raise_with(type, message);
        release(message);
    }
}

#define RAISE_FORMATTED(type, format)             \
    do {                                          \
        va_list arguments;                        \
        va_start(arguments, format);              \
        raise_formatted(type, format, arguments); \
        va_end(arguments);                        \
    } while (0)

void *raise_error(Type *type, const char *format, ...) {
    RAISE_FORMATTED(type, format);
    return NULL;
}

void *raise_syntax_error(Type *type, Source *source, size_t offset, const char *format, ...) {
    RAISE_FORMATTED(type, format);
    error_locate(source, offset);
    return NULL;
}

void *refuse_limit(const char *format, ...) {
    RAISE_FORMATTED(&refusal_type, format);
    return NULL;
}

void *refuse(const char *format, ...) {
    if (error_is_refusal())
        return NULL;
    RAISE_FORMATTED(&refusal_type, format);
    if (error_is_refusal()) {
        Exception *phrase = error_fetch();
        refuse_limit("%s is outside the subset of Python that intvm runs",
                     str_text(phrase->args->items[0]));
        release(phrase);
    }
    return NULL;
}

void error_locate(Source *source, size_t offset) {
    if (!pending_error || pending_error->source || error_matches(&memory_error_type))
        return;
    source->refcount++;
    pending_error->source = source;
    pending_error->offset = offset < source->size ? offset : source->size;
}

bool error_matches(const Type *type) {
    return pending_error && !error_is_refusal() && type_is_subtype(pending_error->head.type, type);
}

bool error_is_refusal(void) {
    return pending_error && pending_error->head.type == &refusal_type;
}

Exception *error_fetch(void) {
    Exception *exception = pending_error;
    pending_error = NULL;
    return exception;
}

void error_clear(void) {
    release_if_set(error_fetch());
}
