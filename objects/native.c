/* Calling functions and methods written in C, with CPython's complaints about their arguments. */
#include "objects/native.h"

#include <stdio.h>
#include <string.h>

#include "objects/class.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/module.h"
#include "objects/operations.h"
#include "objects/str.h"
#include "objects/subclass.h"
#include "objects/tuple.h"

enum { LABEL_SIZE = 200 };

int args_keyword_count(const Args *args) {
    return args->keywords ? (int)args->keywords->count : 0;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static bool count_is_within(int count, int min, int max) {
    return count >= min && (max == ANY_ARGS || count <= max);
}

bool args_check(const char *function, const Args *args, int min, int max) {
    if (args_keyword_count(args))
        return raise_error(&type_error_type, "%s() takes no keyword arguments", function);
    if (count_is_within(args->count, min, max))
        return true;
    int bound = args->count < min ? min : max;
    const char *qualifier = min == max ? "" : args->count < min ? "at least " : "at most ";
    return raise_error(&type_error_type, "%s expected %s%d argument%s, got %d", function, qualifier,
                       bound, model_has(EDITION_MODERN) ? plural(bound) : "s", args->count);
}

static void *raise_bad_call(const Method *method, Object *self, const Args *args) {
    char label[LABEL_SIZE];
    const char *owner = "";
    if (self && model_has(EDITION_MODERN))
        owner = self->type == &module_type ? ((Module *)self)->name
                : is_type(self)            ? ((Type *)self)->name
                                           : type_name(self);
    snprintf(label, sizeof label, "%s%s%s", owner, *owner ? "." : "", method->name);
    if (args_keyword_count(args) && !(method->flags & METHOD_KEYWORDS))
        args_check(label, args, 0, ANY_ARGS);
    else if (method->min_args == method->max_args && method->max_args <= 1)
        raise_error(&type_error_type, "%s() takes %s (%d given)", label,
                    method->max_args ? "exactly one argument" : "no arguments", args->count);
    else
        args_check(method->name, &(Args){args->items, args->count, NULL}, method->min_args,
                   method->max_args);
    return NULL;
}

Object *method_call_checked(const Method *method, Object *self, const Args *args) {
    bool has_keywords = args_keyword_count(args) > 0;
    if ((has_keywords && !(method->flags & METHOD_KEYWORDS)) ||
        !count_is_within(args->count, method->min_args, method->max_args))
        return raise_bad_call(method, self, args);
    return method->function(
        self, &(Args){args->items, args->count, has_keywords ? args->keywords : NULL});
}

/* Which of the values a keyword names, or -1. */
static int keyword_position(const char *const *names, const char *keyword) {
    for (int position = 0; *names; names++) {
        if (**names == '*')
            continue;
        if (**names && strcmp(*names, keyword) == 0)
            return position;
        position++;
    }
    return -1;
}

static bool unpack_keywords(const char *function, const Args *args, const char *const *names,
                            Object **values) {
    for (int i = 0; i < args_keyword_count(args); i++) {
        const char *keyword = str_text(args->keywords->items[i]);
        int position = keyword_position(names, keyword);
        if (position < 0 && model_has(EDITION_MODERN))
            return raise_error(&type_error_type, "%s() got an unexpected keyword argument '%s'",
                               function, keyword);
        if (position < 0)
            return raise_error(&type_error_type, "'%s' is an invalid keyword argument for %s%s",
                               keyword, worded("this function", function, NULL),
                               worded("", "()", NULL));
        if (values[position] && model.dialect == DIALECT_2)
            return raise_error(&type_error_type, "Argument given by name ('%s') and position (%d)",
                               keyword, position + 1);
        if (values[position])
            return raise_error(&type_error_type,
                               "argument for %s() given by name ('%s') and position (%d)", function,
                               keyword, position + 1);
        values[position] = args->items[args->count + i];
    }
    return true;
}

static void *raise_missing(const char *function, const char *name, int position, int given) {
    if (!*name)
        return raise_error(&type_error_type,
                           "%s() takes at least %d positional argument%s (%d given)", function,
                           position, plural(position), given);
    if (model.dialect == DIALECT_2)
        return raise_error(&type_error_type, "Required argument '%s' (pos %d) not found", name,
                           position);
    return raise_error(&type_error_type, "%s() missing required argument '%s' (pos %d)", function,
                       name, position);
}

bool args_unpack(const char *function, const Args *args, const char *const *names, int required,
                 Object **values) {
    int total = 0, positional = -1;
    for (const char *const *name = names; *name; name++) {
        if (**name == '*') {
            positional = total;
            continue;
        }
        values[total] = total < args->count ? args->items[total] : NULL;
        total++;
    }
    if (args->count > total)
        return raise_error(&type_error_type, "%s() takes at most %d argument%s (%d given)",
                           function, total, plural(total), args->count + args_keyword_count(args));
    if (positional == 0 && args->count)
        return raise_error(&type_error_type, "%s() takes no positional arguments", function);
    if (positional > 0 && args->count > positional)
        return raise_error(&type_error_type,
                           "%s() takes at most %d positional argument%s (%d given)", function,
                           positional, plural(positional), args->count);
    if (args->keywords && !unpack_keywords(function, args, names, values))
        return false;
    for (int i = 0; i < required && names[i]; i++)
        if (!values[i])
            return raise_missing(function, names[i], i + 1, args->count);
    return true;
}

bool args_check_self(const char *method, const Type *owner, const Args *args) {
    if (args->count == 0 && model_has(EDITION_MODERN) && *method != '_')
        return raise_error(&type_error_type, "unbound method %s.%s() needs an argument",
                           owner->name, method);
    if (args->count == 0)
        return raise_error(&type_error_type, "descriptor '%s' of '%s' object needs an argument",
                           method, owner->name);
    if (args->items[0]->type == owner || object_is_instance(args->items[0], owner))
        return true;
    return raise_error(&type_error_type,
                       model_has(EDITION_MODERN) && *method != '_'
                           ? "descriptor '%s' for '%s' objects doesn't apply to a '%s' object"
                           : "descriptor '%s' requires a '%s' object but received a '%s'",
                       method, owner->name, type_name(args->items[0]));
}

Object *native_new(const Method *method, Object *self, Type *owner) {
    Native *native = object_new(&native_type, sizeof(Native));
    if (!native)
        return NULL;
    native->method = method;
    native->self = self ? retain(self) : NULL;
    native->owner = owner;
    int most = method->max_args == ANY_ARGS || method->max_args > 3 ? 3 : method->max_args;
    native->counts = ((2U << most) - 1) & ~0U << method->min_args;
    return &native->head;
}

static void native_destroy(Object *self) {
    release_if_set(((Native *)self)->self);
    object_free(self, sizeof(Native));
}

static Object *native_call(Object *self, const Args *args) {
    Native *native = (Native *)self;
    if (native->self || !native->owner)
        return method_call(native->method, native->self, args);
    if (!args_check_self(native->method->name, native->owner, args))
        return NULL;
    Args rest = args_rest(args);
    return method_call(native->method, self_for_peek(native->owner, args->items[0]), &rest);
}

static Object *native_repr(Object *self) {
    Native *native = (Native *)self;
    const char *name = native->method->name;
    if (!native->owner)
        return str_printf("<built-in function %s>", name);
    if (!native->self)
        return str_printf("<method '%s' of '%s' objects>", name, native->owner->name);
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "built-in method %s of %s object", name, type_name(native->self));
    return repr_with_address(label, native->self);
}

static Object *native_compare(Object *self, Object *other, CompareOp op) {
    if (other->type != &native_type || (op != COMPARE_EQ && op != COMPARE_NE))
        return retain(NOT_IMPLEMENTED);
    Native *left = (Native *)self, *right = (Native *)other;
    bool equal = left->method == right->method && left->self == right->self;
    return bool_from(equal == (op == COMPARE_EQ));
}

static int64_t native_hash(Object *self) {
    Object *bound_to = ((Native *)self)->self;
    if (bound_to && !model_has(EDITION_MODERN) && object_hash(bound_to) == -1)
        return -1;
    return (int64_t)(((uintptr_t)((Native *)self)->method >> 4) & INT32_MAX);
}

static Object *native_name(Object *self) {
    return str_from(((Native *)self)->method->name);
}

Type native_type = {
    .head = TYPE_HEAD,
    .name = "builtin_function_or_method",
    .destroy = native_destroy,
    .repr = native_repr,
    .hash = native_hash,
    .compare = native_compare,
    .call = native_call,
    .getters = (const Getter[]){{"__name__", native_name, 0}, {0}},
};
