/* The operations on any object: each tries the type's table, then Python's default. Comparison is
 * in compare.c. */
#include "objects/operations.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "objects/attribute.h"
#include "objects/descriptor.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/iterators.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/str.h"

Object *repr_with_address(const char *what, const Object *object) {
    return str_printf("<%s at 0x%" PRIx64 ">", what,
                      (uint64_t)reveal((int64_t)object_address(object)));
}

Object *object_repr(Object *object) {
    return (object->type->repr ? object->type : &object_type)->repr(object);
}

Object *object_str(Object *object) {
    if (is_str(object))
        return retain(object);
    return object->type->str ? object->type->str(object) : object_repr(object);
}

Object *object_text_guarded(UnaryFunction *to_text, Object *object) {
    if (!recursion_enter(" while getting the repr of an object"))
        return NULL;
    Object *text = to_text(object);
    recursion_leave();
    return text;
}

Object *object_format(Object *object, Str *spec) {
    if (!spec && (is_int(object) || is_str(object)))
        return object_str(object);
    Str *given = spec ? spec : (Str *)str_from("");
    if (!given)
        return NULL;
    Object *text = (object->type->format ? object->type : &object_type)->format(object, given);
    if (!spec)
        release(given);
    return text;
}

int64_t raise_unhashable(Object *object) {
    raise_error(&type_error_type, "unhashable type: '%s'", type_name(object));
    return -1;
}

int64_t object_hash(Object *object) {
    Type *type = object->type;
    if (LIKELY(type->hash))
        return type->hash(object);
    return type->compare ? raise_unhashable(object) : object_type.hash(object);
}

int object_truth(Object *object) {
    Type *type = object->type;
    if (type->truth)
        return type->truth(object);
    if (!type->length)
        return true;
    int64_t length = type->length(object);
    return length < 0 ? -1 : length > 0;
}

int64_t object_length(Object *object) {
    if (object->type->length)
        return object->type->length(object);
    raise_error(&type_error_type, "object of type '%s' has no len()", type_name(object));
    return -1;
}

/* CPython converts an index for any container, before it finds that it has no use for one. */
static bool check_index(const Object *container, Object *key) {
    int64_t index;
    return !container->type->length || !is_integer(key) ||
           number_to_word(key, &index_error_type, &index);
}

Object *object_get_item(Object *container, Object *key) {
    if (container->type->get_item)
        return container->type->get_item(container, key);
    if (model.dialect == DIALECT_2 && !check_index(container, key))
        return NULL;
    return raise_error(&type_error_type,
                       worded("'%s' object has no attribute '__getitem__'",
                              "'%s' object is not subscriptable", NULL),
                       type_name(container));
}

bool object_set_item(Object *container, Object *key, Object *value) {
    if (container->type->set_item)
        return container->type->set_item(container, key, value);
    if (!check_index(container, key))
        return false;
    /* CPython words a deletion one way for indexing a sequence, and another for the rest. */
    bool indexes = container->type->length && is_int(key);
    return raise_error(&type_error_type, "'%s' object %s support item %s", type_name(container),
                       !value && indexes ? "doesn't" : "does not",
                       value ? "assignment" : "deletion");
}

bool type_is_iterable(const Type *type) {
    if (type->iter || (type->next && !(type->flags & TYPE_CLASS)))
        return true;
    /* Only Python 2's exceptions are sequences. */
    if (type->get_item == base_exception_type.get_item)
        return model.dialect == DIALECT_2;
    return type->get_item && (type->flags & TYPE_CLASS);
}

int iterable_contains(Object *iterable, Object *item) {
    Object *iterator = object_iter(iterable), *candidate;
    if (!iterator)
        return -1;
    int found = 0;
    while (!found && (candidate = iterator_next(iterator))) {
        found = model_has(EDITION_MODERN) ? object_equal(candidate, item)
                                          : object_equal(item, candidate);
        release(candidate);
    }
    release(iterator);
    return pending_error ? -1 : found;
}

int object_contains(Object *container, Object *item) {
    if (container->type->contains)
        return container->type->contains(container, item);
    if (type_is_iterable(container->type))
        return iterable_contains(container, item);
    raise_error(&type_error_type,
                worded("argument of type '%s' is not iterable", NULL,
                       "argument of type '%s' is not a container or iterable"),
                type_name(container));
    return -1;
}

Object *object_iter(Object *iterable) {
    Type *type = iterable->type;
    if (type->iter)
        return type->iter(iterable);
    if (!type_is_iterable(type))
        return raise_error(&type_error_type, "'%s' object is not iterable", type_name(iterable));
    return type->get_item ? sequence_iterator_new(iterable) : retain(iterable);
}

Object *iterator_next_or_raise(Object *iterator) {
    /* The StopIteration of a generator's or a class's own method may carry a value. */
    Type *type = iterator->type;
    bool may_have_method = type->methods || (type->flags & TYPE_CLASS);
    Object *method = may_have_method ? type_lookup_peek(type, next_method_name()) : NULL;
    if (method && method->type == &native_type && !(type->flags & TYPE_CLASS))
        return method_call(((Native *)method)->method, iterator, &(Args){0});
    if (method && method->type != &wrapper_type)
        return descriptor_call(method, iterator, &(Args){0});
    Object *item = iterator_next(iterator);
    return item || pending_error ? item : raise_with(&stop_iteration_type, NULL);
}

Object *object_call(Object *callable, const Args *args) {
    if (LIKELY(callable->type->call))
        return callable->type->call(callable, args);
    return raise_error(&type_error_type, "'%s' object is not callable", type_name(callable));
}

Object *object_call_with(Object *callable, int count, Object *const *items) {
    return object_call(callable, &(Args){items, count, NULL});
}

NEVER_INLINE Object *call_prepending_many(Object *callable, Object *first, const Args *args) {
    Object *nearby[8];
    size_t count = (size_t)args->count + (size_t)args_keyword_count(args);
    Object **items =
        count < COUNT_OF(nearby) ? nearby : array_resize(NULL, count + 1, sizeof(Object *));
    if (!items)
        return NULL;
    items[0] = first;
    for (size_t i = 0; i < count; i++)
        items[i + 1] = args->items[i];
    Args all = {items, args->count + 1, args->keywords};
    /* A chain of bound methods comes back here, with one more argument each time. */
    Object *result =
        items == nearby ? object_call(callable, &all) : object_call_guarded(callable, &all);
    if (items != nearby)
        free(items);
    return result;
}

Object *object_call_prepending(Object *callable, Object *first, const Args *args) {
    if (args->count > 2 || args->keywords)
        return call_prepending_many(callable, first, args);
    Object *items[] = {first, args->count ? args->items[0] : NULL,
                       args->count > 1 ? args->items[1] : NULL};
    return object_call_with(callable, args->count + 1, items);
}

Object *object_call_guarded(Object *callable, const Args *args) {
    if (!recursion_enter(" while calling a Python object"))
        return NULL;
    Object *result = object_call(callable, args);
    recursion_leave();
    return result;
}
