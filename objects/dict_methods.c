/* The dict as Python sees it: its operators and methods. The table is in dict.c. */
#include "objects/attribute.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/sequence.h"
#include "objects/set.h"
#include "objects/subclass.h"

static int64_t dict_length(Object *self) {
    return ((Dict *)self)->count;
}

static void *raise_missing(Object *key) {
    return pending_error ? NULL : raise_with(&key_error_type, key);
}

static Object *dict_get_item(Object *self, Object *key) {
    Object *value = dict_peek((Dict *)self, key);
    return value ? retain(value) : raise_missing(key);
}

static bool dict_set_item(Object *self, Object *key, Object *value) {
    if (value)
        return dict_set((Dict *)self, key, value);
    return dict_remove((Dict *)self, key) > 0 || raise_missing(key);
}

static int dict_contains(Object *self, Object *key) {
    return dict_peek((Dict *)self, key) ? 1 : pending_error ? -1 : 0;
}

static Object *dict_iter(Object *self) {
    return dict_iterator(self, false);
}

static void append_pairs(Buffer *buffer, Object *self) {
    buffer_append_byte(buffer, '{');
    int64_t position = 0;
    for (DictEntry *entry; !buffer->failed && (entry = dict_next((Dict *)self, &position));) {
        Object *value = retain(entry->value);
        if (buffer->size > 1)
            buffer_append(buffer, ", ", 2);
        append_repr(buffer, entry->key);
        buffer_append(buffer, ": ", 2);
        append_repr(buffer, value);
        release(value);
    }
    buffer_append_byte(buffer, '}');
}

static Object *dict_repr(Object *self) {
    return container_repr(self, "{...}", append_pairs);
}

int dict_has_pair(Dict *dict, Object *key, Object *value) {
    retain(key);
    retain(value);
    Object *own = dict_peek(dict, key);
    int equal = own ? keys_equal(value, own) : pending_error ? -1 : 0;
    release(value);
    release(key);
    return equal;
}

static Object *dict_compare(Object *self, Object *other, CompareOp op) {
    bool orders = op != COMPARE_EQ && op != COMPARE_NE;
    if (!is_dict(other) || (orders && model.dialect == DIALECT_3))
        return retain(NOT_IMPLEMENTED);
    int64_t count = dict_length(self), other_count = dict_length(other), position = 0;
    if (count != other_count)
        return bool_from(order_satisfies(count < other_count ? -1 : 1, op));
    if (!recursion_enter(worded(" in cmp", " in comparison", NULL)))
        return NULL;
    int equal = 1;
    for (DictEntry *entry; equal > 0 && (entry = dict_next((Dict *)self, &position));)
        equal = keep_running() ? dict_has_pair((Dict *)other, entry->key, entry->value) : -1;
    recursion_leave();
    if (equal == 0 && orders)
        return refuse("the order of two unequal dicts of one size");
    return equal < 0 ? NULL : bool_from(order_satisfies(!equal, op));
}

static bool add_pair(Dict *dict, Object *item, int64_t number) {
    if (!type_is_iterable(item->type))
        return raise_error(&type_error_type,
                           worded("cannot convert dictionary update sequence element #%ld to a "
                                  "sequence",
                                  NULL, "object is not iterable"),
                           (long)number);
    Tuple *pair = tuple_from_iterable(item);
    bool done = pair;
    if (pair && pair->count != 2)
        done = raise_error(&value_error_type,
                           "dictionary update sequence element #%ld has length %ld; 2 is required",
                           (long)number, (long)pair->count);
    done = done && dict_set(dict, pair->items[0], pair->items[1]);
    release_if_set(pair);
    return done;
}

/* A mapping that is no dict is asked for its keys, and then for the value of each. */
static bool add_mapping(Dict *dict, Object *mapping) {
    Object *given = object_call_method(mapping, NAME("keys"), &(Args){0});
    Object *keys = given ? sequence_from(given) : NULL;
    for (int64_t i = 0; keys && !pending_error && i < sequence_count(keys); i++) {
        Object *key = retain(sequence_items(keys)[i]), *value = object_get_item(mapping, key);
        if (value)
            dict_set(dict, key, value);
        release(key);
        release_if_set(value);
    }
    release_if_set(keys);
    release_if_set(given);
    return !pending_error;
}

bool dict_update(Dict *dict, Object *other) {
    if (is_dict(contents_peek(other)))
        return dict_merge(dict, (Dict *)contents_peek(other));
    if (other->type->flags & TYPE_CLASS && type_lookup_peek(other->type, NAME("keys")))
        return add_mapping(dict, other);
    Object *iterator = object_iter(other);
    if (!iterator)
        return false;
    int64_t number = 0;
    for (Object *item; !pending_error && (item = iterator_next(iterator)); release(item))
        add_pair(dict, item, number++);
    release(iterator);
    return !pending_error;
}

/* Python 2 first collects the keywords in a dict, last to first, which shows in the order. */
static bool add_keywords(Dict *dict, const Args *args) {
    Dict *keywords = dict_new();
    bool done = keywords;
    for (int64_t count = args->keywords->count, i = 0; done && i < count; i++) {
        int64_t which = model.dialect == DIALECT_2 ? count - 1 - i : i;
        done = dict_set(keywords, args->keywords->items[which], args->items[args->count + which]);
    }
    done = done && dict_merge(dict, keywords);
    release_if_set(keywords);
    return done;
}

static bool update_from_arguments(const char *name, Dict *dict, const Args *args) {
    return args_check(name, &(Args){args->items, args->count, NULL}, 0, 1) &&
           (args->count == 0 || dict_update(dict, args->items[0])) &&
           (!args->keywords || add_keywords(dict, args));
}

static Object *dict_construct(Type *type, const Args *args) {
    Dict *dict = dict_new();
    return keep_if(dict && update_from_arguments(type->name, dict, args), dict);
}

static Object *method_update(Object *self, const Args *args) {
    return none_if(update_from_arguments("update", (Dict *)self, args));
}

static Object *method_copy(Object *self, const Args *args) {
    (void)args;
    Dict *copy = dict_new();
    return keep_if(copy && dict_merge(copy, (Dict *)self), copy);
}

static Object *second_or_none(const Args *args) {
    return args->count > 1 ? args->items[1] : NONE;
}

static Object *method_fromkeys(Object *type, const Args *args) {
    (void)type;
    Object *keys = args->items[0], *iterator = object_iter(keys);
    Dict *dict = iterator ? dict_new() : NULL;
    if (dict && (is_dict(keys) || is_any_set(keys)))
        dict_resize(dict, object_length(keys) / 2 * 3);
    for (Object *key; dict && !pending_error && (key = iterator_next(iterator)); release(key))
        dict_set(dict, key, second_or_none(args));
    release_if_set(iterator);
    return unless_failed_take(dict);
}

Object *dict_method_get(Object *self, const Args *args) {
    Object *value = dict_peek((Dict *)self, args->items[0]);
    return value ? retain(value) : pending_error ? NULL : retain(second_or_none(args));
}

static Object *method_setdefault(Object *self, const Args *args) {
    return dict_set_default((Dict *)self, args->items[0], second_or_none(args));
}

static Object *method_pop(Object *self, const Args *args) {
    Object *value = dict_length(self) ? dict_pop((Dict *)self, args->items[0]) : NULL;
    if (value || pending_error)
        return value;
    return args->count > 1 ? retain(args->items[1]) : raise_missing(args->items[0]);
}

static Object *method_popitem(Object *self, const Args *args) {
    (void)args;
    if (dict_length(self) == 0)
        return raise_error(&key_error_type, "popitem(): dictionary is empty");
    return dict_pop_item((Dict *)self);
}

static Object *method_clear(Object *self, const Args *args) {
    (void)args;
    dict_clear((Dict *)self);
    return retain(NONE);
}

static Object *method_has_key(Object *self, const Args *args) {
    return bool_or_failure(dict_contains(self, args->items[0]));
}

/* Python 2's keys() and iterkeys(), and their kin, are list() and iter() of a view. */
static Object *through_view(Object *self, DictPart part, bool as_list) {
    Object *view = dict_view(self, part);
    if (!view)
        return NULL;
    Object *result = as_list ? (Object *)list_from_iterable(view) : dict_iterator(view, false);
    release(view);
    return result;
}

#define PART_METHODS(name, part)                                 \
    static Object *view_##name(Object *self, const Args *args) { \
        (void)args;                                              \
        return dict_view(self, part);                            \
    }                                                            \
    static Object *list_##name(Object *self, const Args *args) { \
        (void)args;                                              \
        return through_view(self, part, true);                   \
    }                                                            \
    static Object *iter_##name(Object *self, const Args *args) { \
        (void)args;                                              \
        return through_view(self, part, false);                  \
    }
PART_METHODS(keys, DICT_KEYS)
PART_METHODS(values, DICT_VALUES)
PART_METHODS(items, DICT_ITEMS)

static Object *dict_or(Object *left, Object *right) {
    if (!model_has(EDITION_MODERN) || !is_dict(left) || !is_dict(right))
        return retain(NOT_IMPLEMENTED);
    Object *both = method_copy(left, NULL);
    return keep_if(both && dict_update((Dict *)both, right), both);
}

static Object *dict_or_in_place(Object *self, Object *other) {
    if (!model_has(EDITION_MODERN))
        return retain(NOT_IMPLEMENTED);
    return dict_update((Dict *)self, other) ? retain(self) : NULL;
}

static const NumberMethods dict_as_number = {
    .binary = {[BINARY_OR] = dict_or},
    .in_place = {[BINARY_OR] = dict_or_in_place},
};

static const Method dict_methods[] = {
    {"clear", method_clear, 0, 0, 0, 0},
    {"copy", method_copy, 0, 0, 0, 0},
    {"fromkeys", method_fromkeys, 1, 2, 0, METHOD_CLASS},
    {"get", dict_method_get, 1, 2, 0, 0},
    {"pop", method_pop, 1, 2, 0, 0},
    {"popitem", method_popitem, 0, 0, 0, 0},
    {"setdefault", method_setdefault, 1, 2, 0, 0},
    {"update", method_update, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"keys", view_keys, 0, 0, EDITIONS_3, 0},
    {"values", view_values, 0, 0, EDITIONS_3, 0},
    {"items", view_items, 0, 0, EDITIONS_3, 0},
    {"__reversed__", method_reversed, 0, 0, EDITION_MODERN, 0},
    {"has_key", method_has_key, 1, 1, EDITION_CLASSIC, 0},
    {"keys", list_keys, 0, 0, EDITION_CLASSIC, 0},
    {"values", list_values, 0, 0, EDITION_CLASSIC, 0},
    {"items", list_items, 0, 0, EDITION_CLASSIC, 0},
    {"iterkeys", iter_keys, 0, 0, EDITION_CLASSIC, 0},
    {"itervalues", iter_values, 0, 0, EDITION_CLASSIC, 0},
    {"iteritems", iter_items, 0, 0, EDITION_CLASSIC, 0},
    {"viewkeys", view_keys, 0, 0, EDITION_CLASSIC, 0},
    {"viewvalues", view_values, 0, 0, EDITION_CLASSIC, 0},
    {"viewitems", view_items, 0, 0, EDITION_CLASSIC, 0},
    {0},
};

Type dict_type = {
    TYPE_HEAD,
    .name = "dict",
    .destroy = dict_destroy,
    .as_number = &dict_as_number,
    .repr = dict_repr,
    .hash = raise_unhashable,
    .compare = dict_compare,
    .length = dict_length,
    .get_item = dict_get_item,
    .set_item = dict_set_item,
    .contains = dict_contains,
    .iter = dict_iter,
    .construct = dict_construct,
    .methods = dict_methods,
};
