/* The copy module. The copy of an immutable value is the value itself, so copy.copy(x) is x for
 * any int. `memo` maps ids to the copies already made; it is NULL in a shallow copy. */
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/set.h"
#include "objects/singletons.h"
#include "objects/subclass.h"
#include "objects/tuple.h"
#include "vm/builtin_tables.h"

static Object *copy_of(Object *object, Dict *memo);

static bool is_atom(const Object *object) {
    const Type *type = object->type;
    return !(type->flags & TYPE_CLASS) &&
           (is_integer(object) || is_float(object) || is_string(object) || is_type(object) ||
            object == NONE || object == &ellipsis_object || object == NOT_IMPLEMENTED ||
            type == python_function_type || type == &native_type || type == &code_type);
}

static Object *part_of_copy(Object *part, Dict *memo) {
    return memo ? copy_of(part, memo) : retain(part);
}

/* Notes the copy before its parts are copied, since they may lead back to the original. */
static void *remember_take(Dict *memo, Object *original, void *copy) {
    if (!memo || !copy)
        return copy;
    /* A second entry holds the original, so that no other object can get its id. */
    int64_t address = (int64_t)object_address(original);
    Object *id = int_from(address), *holder = int_from(~address);
    if (id && holder && dict_set(memo, id, copy))
        dict_set(memo, holder, original);
    release_if_set(holder);
    release_if_set(id);
    return unless_failed_take(copy);
}

static List *copy_items(Object *iterable, List *into, Dict *memo) {
    Object *iterator = into ? object_iter(iterable) : NULL, *item;
    while (iterator && !pending_error && (item = iterator_next(iterator))) {
        list_append_take(into, part_of_copy(item, memo));
        release(item);
    }
    release_if_set(iterator);
    return unless_failed_take(into);
}

static bool copy_entries(Dict *from, Dict *into, Dict *memo) {
    DictEntry *entry;
    for (int64_t position = 0; !pending_error && (entry = dict_next(from, &position));) {
        Object *key = retain(entry->key), *value = retain(entry->value);
        Object *new_value = part_of_copy(value, memo),
               *new_key = new_value ? part_of_copy(key, memo) : NULL;
        if (new_key)
            dict_set(into, new_key, new_value);
        release_if_set(new_key);
        release_if_set(new_value);
        release(value);
        release(key);
    }
    return !pending_error;
}

/* A tuple whose items are all their own copies is its own copy. */
static Object *copy_through_list(Object *object, Dict *memo) {
    List *items = copy_items(object, list_new(0), memo);
    if (!items)
        return NULL;
    bool unchanged = is_tuple(object);
    for (int64_t i = 0; unchanged && i < items->count; i++)
        unchanged = items->items[i] == ((Tuple *)object)->items[i];
    Object *copy = unchanged ? hand_back(object)
                             : object_call_with(&object->type->head, 1, (Object *[]){&items->head});
    release(items);
    return remember_take(memo, object, copy);
}

/* An instance made by __new__ alone, which gets an integer's value. */
static Object *blank_like(Object *instance) {
    Type *type = instance->type;
    static const char *const hooks_of_pickle[] = {"__reduce__",     "__reduce_ex__",
                                                  "__getstate__",   "__setstate__",
                                                  "__getnewargs__", "__getinitargs__"};
    for (Type *owner = type; owner->flags & TYPE_CLASS;
         owner = owner->base ? owner->base : &object_type)
        for (size_t i = 0; i < COUNT_OF(hooks_of_pickle); i++)
            if (dict_peek_text(owner->attributes, hooks_of_pickle[i]))
                return refuse("copying an object that has %s", hooks_of_pickle[i]);
    if (instance->type->flags & TYPE_CLASSIC)
        return type_construct(type, &(Args){0});
    Object *value = is_integer(instance) ? integer_plain(instance) : NULL;
    Object *new = pending_error ? NULL : object_get_attr(&type->head, NAME("__new__"));
    Object *blank =
        new ? object_call_with(new, value ? 2 : 1, (Object *[]){&type->head, value}) : NULL;
    release_if_set(new);
    release_if_set(value);
    return blank;
}

static Object *copy_instance(Object *instance, Dict *memo) {
    Object *copy = object_call_special(instance, memo ? "__deepcopy__" : "__copy__", memo != NULL,
                                       (Object *[]){(Object *)memo});
    if (copy || pending_error)
        return remember_take(memo, instance, copy);
    copy = remember_take(memo, instance, blank_like(instance));
    Dict *attributes = *object_attributes(instance), **own = copy ? attributes_of(copy) : NULL;
    if (attributes && own && (*own || (*own = dict_new())))
        copy_entries(attributes, *own, memo);
    return unless_failed_take(copy);
}

static Object *make_copy(Object *object, Dict *memo) {
    Type *type = object->type;
    if (is_list(object))
        return (Object *)copy_items(object, remember_take(memo, object, list_new(0)), memo);
    if (!memo &&
        (is_dict(object) || is_tuple(object) || type == &set_type || type == &frozenset_type))
        return object_call_with(&type->head, 1, &object);
    if (is_dict(object)) {
        Dict *copy = remember_take(memo, object, dict_new());
        if (copy)
            copy_entries((Dict *)object, copy, memo);
        return unless_failed_take(copy);
    }
    if (is_tuple(object) || type == &set_type || type == &frozenset_type)
        return copy_through_list(object, memo);
    if ((type->flags & TYPE_CLASS) && !is_exception(object) && !is_shell(object))
        return copy_instance(object, memo);
    return refuse("copying a '%s'", type_name(object));
}

static Object *copy_of(Object *object, Dict *memo) {
    if (is_atom(object))
        return hand_back(object);
    Object *id = memo ? int_from((int64_t)object_address(object)) : NULL;
    Object *copy = id ? dict_peek(memo, id) : NULL;
    release_if_set(id);
    if (copy)
        return retain(copy);
    if (pending_error || !recursion_enter(" while copying an object"))
        return NULL;
    copy = make_copy(object, memo);
    recursion_leave();
    return copy;
}

static NATIVE(copy_copy) {
    return copy_of(args->items[0], NULL);
}

static NATIVE(copy_deepcopy) {
    Object *memo =
        args->count > 1 && is_dict(args->items[1]) ? retain(args->items[1]) : (Object *)dict_new();
    Object *copy = memo ? copy_of(args->items[0], (Dict *)memo) : NULL;
    release_if_set(memo);
    return copy;
}

Module copy_module = {
    .head = MODULE_HEAD,
    .name = "copy",
    .functions = (const Method[]){{"copy", copy_copy, 1, 1, 0, 0},
                                  {"deepcopy", copy_deepcopy, 1, 2, 0, 0},
                                  {0}},
};
