/* What the operands of `raise` and `except` mean. */
#include "objects/class.h"
#include "objects/error.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/tuple.h"

static bool is_exception_type(const Object *object) {
    return is_type(object) && (((const Type *)object)->flags & TYPE_EXCEPTION);
}

static Object *instantiate(Object *type, Object *argument) {
    if (!argument || argument == NONE)
        return object_call_with(type, 0, NULL);
    if (type_is_subtype(argument->type, (Type *)type))
        return retain(argument);
    if (is_tuple(argument))
        return object_call_with(type, (int)((Tuple *)argument)->count, ((Tuple *)argument)->items);
    return object_call_with(type, 1, &argument);
}

static void *raise_not_exception(Object *what) {
    if (model.dialect == DIALECT_3)
        return raise_error(&type_error_type, "exceptions must derive from BaseException");
    if (what->type == &classic_class_type || (what->type->flags & TYPE_CLASSIC) || is_tuple(what))
        return refuse("raising a classic class, its instance or a tuple");
    return raise_error(&type_error_type,
                       "exceptions must be old-style classes or derived from BaseException, not %s",
                       type_name(what));
}

/* Python 2 starts the traceback afresh, and Python 3 the context. */
static void prepare_to_raise_again(Exception *exception) {
    if (model.dialect == DIALECT_2) {
        traceback_free(exception->traceback);
        exception->traceback = NULL;
        return;
    }
    Exception *handled = exception->context ? handled_exception_peek() : NULL;
    if (handled && handled != exception) {
        Exception *old = exception->context;
        exception->context = NULL;
        release(old);
    }
}

Exception *exception_from(Object *what, Object *argument) {
    if (is_exception(what) && argument && argument != NONE)
        return raise_error(&type_error_type, "instance exception may not have a separate value");
    Object *instance = is_exception_type(what) ? instantiate(what, argument) : retain(what);
    if (!instance)
        return NULL;
    if (!is_exception(instance)) {
        raise_not_exception(instance);
        release(instance);
        return NULL;
    }
    prepare_to_raise_again((Exception *)instance);
    return (Exception *)instance;
}

static int matches_one(Exception *exception, Object *pattern) {
    if (is_exception_type(pattern))
        return type_is_subtype(exception->head.type, (Type *)pattern);
    if (model.dialect == DIALECT_2)
        return is_tuple(pattern) ? exception_matches(exception, pattern) : 0;
    raise_error(&type_error_type,
                "catching classes that do not inherit from BaseException is not allowed");
    return -1;
}

int exception_matches(Exception *exception, Object *pattern) {
    if (!is_tuple(pattern))
        return matches_one(exception, pattern);
    if (!recursion_enter(" in an except clause"))
        return -1;
    int any = 0;
    for (int64_t i = 0; i < ((Tuple *)pattern)->count && any >= 0; i++)
        any |= matches_one(exception, ((Tuple *)pattern)->items[i]); /* -1 has every bit */
    recursion_leave();
    return any;
}
