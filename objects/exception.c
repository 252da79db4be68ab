/* Exception objects and the hierarchy of built-in exception types, which all share one layout. */
#include "objects/exception.h"

#include <errno.h>
#include <string.h>

#include "objects/attribute.h"
#include "objects/buffer.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/singletons.h"
#include "objects/tuple.h"

static Exception *exception_allocate(Type *type, Object *const *items, int count) {
    Tuple *args = tuple_from_array(items, count);
    if (!args)
        return NULL;
    Exception *exception = object_new(type, sizeof(Exception));
    if (!exception) {
        release(args);
        return NULL;
    }
    *exception = (Exception){.head = exception->head, .args = args};
    return exception;
}

Exception *exception_new(Type *type, Object *argument) {
    if (type == &recursion_error_type && model.dialect == DIALECT_2)
        type = &runtime_error_type; /* Python 2 has only the base */
    return exception_allocate(type, &argument, argument != NULL);
}

static void exception_destroy(Object *self) {
    Exception *exception = (Exception *)self;
    release_if_set(exception->attributes);
    release(exception->args);
    traceback_free(exception->traceback);
    release_if_set(exception->cause);
    release_if_set(exception->context);
    if (exception->source)
        source_release(exception->source);
    object_free(self, sizeof(Exception));
}

static bool is_a(const Object *self, const Type *type) {
    return type_is_subtype(self->type, type);
}

static bool is_os_error(const Type *type) {
    return type_is_subtype(type,
                           model.dialect == DIALECT_2 ? &environment_error_type : &os_error_type);
}

/* OSError(number, text). */
static bool has_error_number(Object *self) {
    return ((Exception *)self)->args->count == 2 && is_os_error(self->type);
}

static Type *type_for_error_number(const Object *number);

/* Some types give their arguments a meaning of their own, which intvm does not follow. */
static bool check_arguments(Type *type, const Args *args) {
    bool takes_names =
        (model.dialect == DIALECT_3 && type_is_subtype(type, &import_error_type)) ||
        (model_has(EDITION_MODERN) &&
         (type_is_subtype(type, &name_error_type) || type_is_subtype(type, &attribute_error_type)));
    if ((takes_names && args_keyword_count(args)) || (is_os_error(type) && args->count > 2) ||
        (type_is_subtype(type, &syntax_error_type) && args->count > 1) ||
        type_is_subtype(type, &unicode_encode_error_type) ||
        type_is_subtype(type, &unicode_decode_error_type))
        return refuse("%s() with an error's details", type->name);
    return args_check(type->name, args, 0, ANY_ARGS);
}

static Object *exception_construct(Type *type, const Args *args) {
    if (type == &os_error_type && args->count == 2 && model.dialect == DIALECT_3 &&
        !(type = type_for_error_number(args->items[0])))
        return NULL;
    if (!(type->flags & TYPE_CLASS))
        return check_arguments(type, args)
                   ? (Object *)exception_allocate(type, args->items, args->count)
                   : NULL;
    /* __init__ follows. In Python 2, and for an OSError, only that sets the arguments. */
    bool waits = model.dialect == DIALECT_2 || is_os_error(type);
    return (Object *)exception_allocate(type, args->items, waits ? 0 : args->count);
}

static bool replace_args_take(Exception *exception, Tuple *args) {
    if (!args)
        return false;
    Tuple *old = exception->args;
    exception->args = args;
    release(old);
    return true;
}

static Object *exception_init(Object *self, const Args *args) {
    if (!check_arguments(self->type, args) ||
        !replace_args_take((Exception *)self, tuple_from_array(args->items, args->count)))
        return NULL;
    return retain(NONE);
}

int exception_line(const Exception *exception) {
    int line = exception->source->first_line;
    for (size_t i = 0; i < exception->offset; i++)
        line += exception->source->text[i] == '\n' && i + 1 < exception->source->size;
    return line;
}

static Object *error_number_str(const Tuple *args) {
    Buffer text = {0};
    for (int i = 0; i < 2 && !text.failed; i++) {
        buffer_append_text(&text, i ? "] " : "[Errno ");
        buffer_append_take(&text, object_text_guarded(object_str, args->items[i]));
    }
    return buffer_finish(&text);
}

static Object *exception_str(Object *self) {
    Exception *exception = (Exception *)self;
    Tuple *args = exception->args;
    if (exception->source)
        return str_printf("%s (%s, line %d)", str_text(args->items[0]),
                          basename(exception->source->name), exception_line(exception));
    if (args->count == 0)
        return str_from(is_a(self, &syntax_error_type) ? "None" : "");
    if (args->count > 1) {
        retain(args); /* an item's __str__ may replace them */
        Object *text = has_error_number(self) ? error_number_str(args) : object_str(&args->head);
        release(args);
        return text;
    }
    return object_text_guarded(is_a(self, &key_error_type) ? object_repr : object_str,
                               args->items[0]);
}

static Object *get_args(Object *self) {
    if (((Exception *)self)->source)
        return refuse("the detail in a SyntaxError's arguments");
    return retain(((Exception *)self)->args);
}

static Object *exception_repr(Object *self) {
    Tuple *args = (Tuple *)get_args(self);
    if (!args)
        return NULL;
    bool bare = args->count == 1 && model.dialect == DIALECT_3; /* no trailing comma */
    Object *inside = object_text_guarded(object_repr, bare ? args->items[0] : &args->head);
    release(args);
    if (!inside)
        return NULL;
    Object *text = str_printf(bare ? "%s(%s)" : "%s%s", type_name(self), str_text(inside));
    release(inside);
    return text;
}

static Object *or_none(void *object) {
    return retain(object ? object : NONE);
}

static Object *get_cause(Object *self) {
    return or_none(((Exception *)self)->cause);
}

static Object *get_context(Object *self) {
    return or_none(((Exception *)self)->context);
}

static Object *get_suppress_context(Object *self) {
    return bool_from(((Exception *)self)->suppress_context);
}

static Object *first_argument(Object *self) {
    Tuple *args = ((Exception *)self)->args;
    return or_none(args->count ? args->items[0] : NULL);
}

static Object *get_message(Object *self) {
    return ((Exception *)self)->args->count == 1 ? first_argument(self) : str_from("");
}

static Object *get_code(Object *self) {
    return ((Exception *)self)->args->count > 1 ? get_args(self) : first_argument(self);
}

static Object *get_errno(Object *self) {
    return has_error_number(self) ? first_argument(self) : retain(NONE);
}

static Object *get_strerror(Object *self) {
    return retain(has_error_number(self) ? ((Exception *)self)->args->items[1] : NONE);
}

static Object *get_traceback(Object *self) {
    return retain(((Exception *)self)->traceback ? &opaque_object : NONE);
}

static bool set_traceback(Exception *exception, const Object *traceback) {
    if (traceback != NONE)
        return refuse("giving an exception a traceback");
    traceback_free(exception->traceback);
    exception->traceback = NULL;
    return true;
}

static Object *exception_with_traceback(Object *self, const Args *args) {
    return set_traceback((Exception *)self, args->items[0]) ? retain(self) : NULL;
}

static Object *get_lineno(Object *self) {
    return ((Exception *)self)->source ? int_from(exception_line((Exception *)self)) : retain(NONE);
}

static Object *exception_get_attr(Object *self, Str *name) {
    Dict *own = *attributes_of(self);
    Object *assigned = own ? dict_peek(own, &name->head) : NULL;
    return assigned ? retain(assigned) : attribute_get(self, name, own);
}

static bool exception_set_attr(Object *self, Str *name, Object *value) {
    /* CPython keeps these apart from the arguments, and intvm does not. */
    bool has_details =
        has_error_number(self) || is_a(self, &system_exit_type) || is_a(self, &stop_iteration_type);
    if (has_details && name_is_listed("args errno strerror", name->bytes))
        return refuse("changing the %s of this %s", name->bytes, type_name(self));
    if (value && strcmp(name->bytes, "args") == 0)
        return replace_args_take((Exception *)self, tuple_from_iterable(value));
    if (strcmp(name->bytes, "__traceback__") == 0)
        return set_traceback((Exception *)self, value);
    if (name_is_listed("__cause__ __context__ __suppress_context__", name->bytes))
        return refuse("changing an exception's %s", name->bytes);
    Dict **own = attributes_of(self);
    Object *inherited = type_lookup_peek(self->type, name);
    /* `message`, `code` and the like are computed from the arguments until they are assigned. */
    if (value && inherited && !class_lookup_peek(self->type, name))
        return attribute_store(own, name, value);
    return attribute_set(self, name, value, own);
}

/* Python 2 lets an exception stand for its arguments. */
static Object *exception_get_item(Object *self, Object *key) {
    if (model.dialect == DIALECT_2)
        return object_get_item(&((Exception *)self)->args->head, key);
    return raise_error(&type_error_type, "'%s' object is not subscriptable", type_name(self));
}

static const Method base_methods[] = {
    {"__init__", exception_init, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"with_traceback", exception_with_traceback, 1, 1, EDITIONS_3, 0},
    {0},
};
static const Getter base_getters[] = {
    {"args", get_args, 0},
    {"message", get_message, EDITION_CLASSIC},
    {"__traceback__", get_traceback, EDITIONS_3},
    {"__cause__", get_cause, EDITIONS_3},
    {"__context__", get_context, EDITIONS_3},
    {"__suppress_context__", get_suppress_context, EDITIONS_3},
    {0},
};
static const Getter exit_getters[] = {{"code", get_code, 0}, {0}};
static const Getter stop_getters[] = {{"value", first_argument, EDITIONS_3}, {0}};
static const Getter os_getters[] = {{"errno", get_errno, 0}, {"strerror", get_strerror, 0}, {0}};
static const Getter syntax_getters[] = {{"msg", first_argument, 0}, {"lineno", get_lineno, 0}, {0}};

#define EXCEPTION_TABLE(type_name, base_type)                                             \
    .head = TYPE_HEAD, .name = (type_name), .base = (base_type), .flags = TYPE_EXCEPTION, \
    .destroy = exception_destroy, .repr = exception_repr, .str = exception_str,           \
    .get_item = exception_get_item, .construct = exception_construct,                     \
    .get_attr = exception_get_attr, .set_attr = exception_set_attr

Type base_exception_type = {EXCEPTION_TABLE("BaseException", NULL), .methods = base_methods,
                            .getters = base_getters};
Type refusal_type = {EXCEPTION_TABLE("intvm", NULL)};

#define EXCEPTIONS(X) /* variable, name, base, getters, editions */                  \
    X(system_exit, "SystemExit", base_exception, exit_getters, 0)                    \
    X(keyboard_interrupt, "KeyboardInterrupt", base_exception, NULL, 0)              \
    X(generator_exit, "GeneratorExit", base_exception, NULL, 0)                      \
    X(exception, "Exception", base_exception, NULL, 0)                               \
    X(stop_iteration, "StopIteration", exception, stop_getters, 0)                   \
    X(arithmetic_error, "ArithmeticError", exception, NULL, 0)                       \
    X(overflow_error, "OverflowError", arithmetic_error, NULL, 0)                    \
    X(zero_division_error, "ZeroDivisionError", arithmetic_error, NULL, 0)           \
    X(floating_point_error, "FloatingPointError", arithmetic_error, NULL, 0)         \
    X(assertion_error, "AssertionError", exception, NULL, 0)                         \
    X(attribute_error, "AttributeError", exception, NULL, 0)                         \
    X(eof_error, "EOFError", exception, NULL, 0)                                     \
    X(import_error, "ImportError", exception, NULL, 0)                               \
    X(module_not_found_error, "ModuleNotFoundError", import_error, NULL, EDITIONS_3) \
    X(lookup_error, "LookupError", exception, NULL, 0)                               \
    X(index_error, "IndexError", lookup_error, NULL, 0)                              \
    X(key_error, "KeyError", lookup_error, NULL, 0)                                  \
    X(memory_error, "MemoryError", exception, NULL, 0)                               \
    X(name_error, "NameError", exception, NULL, 0)                                   \
    X(unbound_local_error, "UnboundLocalError", name_error, NULL, 0)                 \
    X(standard_error, "StandardError", exception, NULL, EDITION_CLASSIC)             \
    X(environment_error, "EnvironmentError", exception, os_getters, EDITION_CLASSIC) \
    X(os_error, "OSError", exception, os_getters, 0)                                 \
    X(io_error, "IOError", environment_error, NULL, EDITION_CLASSIC)                 \
    X(permission_error, "PermissionError", os_error, NULL, EDITIONS_3)               \
    X(file_not_found_error, "FileNotFoundError", os_error, NULL, EDITIONS_3)         \
    X(timeout_error, "TimeoutError", os_error, NULL, EDITIONS_3)                     \
    X(connection_error, "ConnectionError", os_error, NULL, EDITIONS_3)               \
    X(broken_pipe_error, "BrokenPipeError", connection_error, NULL, EDITIONS_3)      \
    X(buffer_error, "BufferError", exception, NULL, 0)                               \
    X(reference_error, "ReferenceError", exception, NULL, 0)                         \
    X(runtime_error, "RuntimeError", exception, NULL, 0)                             \
    X(not_implemented_error, "NotImplementedError", runtime_error, NULL, 0)          \
    X(recursion_error, "RecursionError", runtime_error, NULL, EDITIONS_3)            \
    X(syntax_error, "SyntaxError", exception, syntax_getters, 0)                     \
    X(indentation_error, "IndentationError", syntax_error, NULL, 0)                  \
    X(tab_error, "TabError", indentation_error, NULL, 0)                             \
    X(system_error, "SystemError", exception, NULL, 0)                               \
    X(type_error, "TypeError", exception, NULL, 0)                                   \
    X(value_error, "ValueError", exception, NULL, 0)                                 \
    X(unicode_error, "UnicodeError", value_error, NULL, 0)                           \
    X(unicode_encode_error, "UnicodeEncodeError", unicode_error, NULL, 0)            \
    X(unicode_decode_error, "UnicodeDecodeError", unicode_error, NULL, 0)            \
    X(warning, "Warning", exception, NULL, 0)                                        \
    X(deprecation_warning, "DeprecationWarning", warning, NULL, 0)                   \
    X(runtime_warning, "RuntimeWarning", warning, NULL, 0)                           \
    X(syntax_warning, "SyntaxWarning", warning, NULL, 0)                             \
    X(future_warning, "FutureWarning", warning, NULL, 0)                             \
    X(user_warning, "UserWarning", warning, NULL, 0)

#define AS_TYPE(variable, name, base, its_getters, editions) \
    Type variable##_type = {EXCEPTION_TABLE(name, &base##_type), .getters = (its_getters)};
EXCEPTIONS(AS_TYPE)

#define AS_NAMED(variable, name, base, getters, editions) {&variable##_type, editions},
const NamedException named_exceptions[] = {{&base_exception_type, 0}, EXCEPTIONS(AS_NAMED){0}};

/* Python 3's OSError(number, text) is of the subclass for that number. */
static Type *type_for_error_number(const Object *number) {
    static const int unnamed[] = {ESRCH,      EINTR,        ECHILD,   EAGAIN,
                                  EEXIST,     ENOTDIR,      EISDIR,   ECONNABORTED,
                                  ECONNRESET, ECONNREFUSED, EALREADY, EINPROGRESS};
    int64_t value = 0;
    if (!is_integer(number) || !integer_fits(number, &value))
        return &os_error_type;
    for (size_t i = 0; i < COUNT_OF(unnamed); i++)
        if (value == unnamed[i])
            return refuse("the subclass of OSError for error %d", unnamed[i]);
    return value == EPERM || value == EACCES      ? &permission_error_type
           : value == EPIPE || value == ESHUTDOWN ? &broken_pipe_error_type
           : value == ENOENT                      ? &file_not_found_error_type
           : value == ETIMEDOUT                   ? &timeout_error_type
                                                  : &os_error_type;
}

/* Python 2 has two more levels in its hierarchy. */
void exceptions_start(void) {
    if (model.dialect == DIALECT_3)
        return;
    os_error_type.base = &environment_error_type;
    for (const NamedException *named = named_exceptions; named->type; named++) {
        Type *type = named->type;
        if (type->base == &exception_type && type != &standard_error_type &&
            type != &stop_iteration_type && type != &warning_type)
            type->base = &standard_error_type;
    }
}
