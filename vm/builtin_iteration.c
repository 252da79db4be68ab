/* The builtins that walk an iterable. Python 2's map, filter and zip return whole lists. */
#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/iterators.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/range.h"
#include "objects/tuple.h"
#include "vm/builtin_tables.h"

static NATIVE(builtin_len) {
    int64_t length = object_length(args->items[0]);
    return length < 0 ? NULL : int_from(length);
}

static NATIVE(builtin_iter) {
    if (args->count == 1)
        return object_iter(args->items[0]);
    if (!args->items[0]->type->call)
        return raise_error(&type_error_type, "iter(v, w): v must be callable");
    return callable_iterator_new(args->items[0], args->items[1]);
}

static NATIVE(builtin_next) {
    Object *iterator = args->items[0];
    if (!iterator->type->next)
        return raise_error(
            &type_error_type,
            worded("%s object is not an iterator", "'%s' object is not an iterator", NULL),
            type_name(iterator));
    if (args->count == 1)
        return iterator_next_or_raise(iterator);
    Object *item = iterator_next(iterator);
    return item || pending_error ? item : retain(args->items[1]);
}

/* Gives `sought` if an item's truth is that, and otherwise its opposite. */
static Object *find_truth(Object *iterable, bool sought) {
    Object *iterator = object_iter(iterable), *item;
    if (!iterator)
        return NULL;
    int truth = !sought;
    while (truth == !sought && (item = iterator_next(iterator))) {
        truth = object_truth(item);
        release(item);
    }
    release(iterator);
    return pending_error ? NULL : bool_from(truth);
}

static NATIVE(builtin_any) {
    return find_truth(args->items[0], true);
}

static NATIVE(builtin_all) {
    return find_truth(args->items[0], false);
}

static inline int beats(Object *value, Object *best, CompareOp better) {
    if (is_int(value) && is_int(best))
        return better == COMPARE_LT ? int_value(value) < int_value(best)
                                    : int_value(value) > int_value(best);
    return object_test(value, best, better);
}

/* The first of the best items, or NULL with nothing pending if there are no items. */
static Object *best_item(Object *iterable, Object *key, CompareOp better) {
    Object *iterator = object_iter(iterable), *item, *best = NULL, *best_value = NULL;
    if (!iterator)
        return NULL;
    while (!pending_error && (item = iterator_next(iterator))) {
        Object *value = key ? object_call_with(key, 1, &item) : retain(item);
        bool wins = value && (!best || beats(value, best_value, better) > 0);
        release_if_set(wins ? best_value : item);
        release_if_set(wins ? best : value);
        if (wins) {
            best = item;
            best_value = value;
        }
    }
    release_if_set(best_value);
    release(iterator);
    return unless_failed_take(best);
}

ALWAYS_INLINE Object *best_argument(const Args *args, CompareOp better) {
    Object *best = args->items[0];
    for (int i = 1; i < args->count; i++) {
        int wins = beats(args->items[i], best, better);
        if (wins < 0)
            return NULL;
        best = wins ? args->items[i] : best;
    }
    return retain(best);
}

static Object *extreme(const char *name, const Args *args, CompareOp better) {
    if (args->count == 0)
        return raise_error(&type_error_type,
                           worded("%s expected 1 arguments, got 0", NULL,
                                  "%s expected at least 1 argument, got 0"),
                           name);
    Object *options[2] = {NULL, NULL};
    const char *const names[] = {"*", "key", model.dialect == DIALECT_3 ? "default" : NULL, NULL};
    if (args->keywords && !args_unpack(name, &(Args){args->items + args->count, 0, args->keywords},
                                       names, 0, options))
        return NULL;
    Object *key = options[0] == NONE && model_has(EDITION_MODERN) ? NULL : options[0],
           *fallback = options[1];
    if (fallback && args->count > 1)
        return raise_error(&type_error_type,
                           "Cannot specify a default for %s() with multiple positional arguments",
                           name);
    Object *items = args->count > 1 ? (Object *)tuple_from_array(args->items, args->count)
                                    : retain(args->items[0]);
    Object *best = items ? best_item(items, key, better) : NULL;
    release_if_set(items);
    if (best || pending_error)
        return best;
    if (fallback)
        return retain(fallback);
    return raise_error(
        &value_error_type,
        worded("%s() arg is an empty sequence", NULL, "%s() iterable argument is empty"), name);
}

static NATIVE(builtin_min) {
    return args->count > 1 && !args->keywords ? best_argument(args, COMPARE_LT)
                                              : extreme("min", args, COMPARE_LT);
}

static NATIVE(builtin_max) {
    return args->count > 1 && !args->keywords ? best_argument(args, COMPARE_GT)
                                              : extreme("max", args, COMPARE_GT);
}

static NATIVE(builtin_sorted) {
    if (!args_check("sorted", &(Args){args->items, args->count, NULL}, 1,
                    model.dialect == DIALECT_2 ? 4 : 1))
        return NULL;
    List *list = list_from_iterable(args->items[0]);
    Args rest = args_rest(args);
    if (!list || list_sort(list, &rest))
        return (Object *)list;
    release(list);
    return NULL;
}

NATIVE(builtin_reduce) {
    Object *iterator = object_iter(args->items[1]), *item;
    if (!iterator)
        return error_matches(&type_error_type)
                   ? raise_error(&type_error_type, "reduce() arg 2 must support iteration")
                   : NULL;
    Object *total = args->count > 2 ? retain(args->items[2]) : iterator_next(iterator);
    if (!total && !pending_error)
        raise_error(&type_error_type, "reduce() of empty %s with no initial value",
                    worded("sequence", NULL, "iterable"));
    while (total && (item = iterator_next(iterator))) {
        Object *result = object_call_with(args->items[0], 2, (Object *[]){total, item});
        release(total);
        release(item);
        total = result;
    }
    release(iterator);
    return unless_failed_take(total);
}

static Object *list_of(Type *iterator_type, const Args *args) {
    Object *iterator = iterator_type->construct(iterator_type, args);
    List *list = iterator ? list_from_iterable(iterator) : NULL;
    release_if_set(iterator);
    return (Object *)list;
}

static NATIVE(classic_zip) {
    return list_of(&zip_type, args);
}

/* A tuple or a string stays one. */
static NATIVE(classic_filter) {
    Object *list = list_of(&filter_type, args), *source = args->items[1];
    if (!list || !(is_tuple(source) || is_string(source)))
        return list;
    Object *empty = is_string(source) ? string_new(source->type, "", 0) : NULL;
    Object *result = is_tuple(source) ? (Object *)tuple_from_iterable(list)
                     : empty ? object_call_method(empty, NAME("join"), &(Args){&list, 1, NULL})
                             : NULL;
    release_if_set(empty);
    release(list);
    return result;
}

/* The next item of each iterator, with None for those that have ended; NULL once all have. */
static Tuple *padded_row(Tuple *iterators) {
    Tuple *row = tuple_new(iterators->count);
    bool any = false;
    for (int64_t i = 0; row && i < row->count && !pending_error; i++) {
        Object *item = iterator_next(iterators->items[i]);
        any |= item != NULL;
        row->items[i] = item ? item : retain(NONE);
    }
    if (any && !pending_error)
        return row;
    release_if_set(row);
    return NULL;
}

static NATIVE(classic_map) {
    if (args->count < 2)
        return raise_error(&type_error_type, "map() requires at least two args");
    Object *function = args->items[0], *row;
    int count = args->count - 1;
    Tuple *iterators = iterate_each(args->items + 1, count, &map_type);
    if (!iterators)
        return NULL;
    List *list = list_new(0);
    /* The row of one iterable is its item. */
    while (!pending_error && (row = count == 1 ? iterator_next(iterators->items[0])
                                               : (Object *)padded_row(iterators))) {
        Object *value =
            function == NONE
                ? retain(row)
                : object_call_with(function, count, count == 1 ? &row : ((Tuple *)row)->items);
        release(row);
        list_append_take(list, value);
    }
    release(iterators);
    return unless_failed_take(list);
}

const Method iteration_builtins[] = {
    {"len", builtin_len, 1, 1, 0, 0},
    {"iter", builtin_iter, 1, 2, 0, 0},
    {"next", builtin_next, 1, 2, 0, 0},
    {"any", builtin_any, 1, 1, 0, 0},
    {"all", builtin_all, 1, 1, 0, 0},
    {"min", builtin_min, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"max", builtin_max, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"sorted", builtin_sorted, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"range", range_as_list, 1, 3, EDITION_CLASSIC, 0},
    {"reduce", builtin_reduce, 2, 3, EDITION_CLASSIC, 0},
    {"zip", classic_zip, 0, ANY_ARGS, EDITION_CLASSIC, 0},
    {"filter", classic_filter, 2, 2, EDITION_CLASSIC, 0},
    {"map", classic_map, 0, ANY_ARGS, EDITION_CLASSIC, 0},
    {0},
};
