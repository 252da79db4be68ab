/* The builtins that walk an iterable. Python 2's map, filter and zip return whole lists. */
#include <math.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/iterators.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "objects/word.h"
#include "vm/builtin_tables.h"

NEVER_INLINE Object *length_in_general(Object *object) {
    int64_t length = object_length(object);
    return length < 0 ? NULL : int_from(length);
}

static NATIVE(builtin_len) {
    Object *object = args->items[0];
    if (is_list(object) || is_str(object))
        return int_item(is_list(object) ? ((List *)object)->count : ((Str *)object)->length);
    return length_in_general(object);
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

typedef struct Search {
    Taker taker;
    bool sought;
} Search;

static inline bool take_unsought(Taker *taker, Object *item) {
    if (!is_int_or_bool(item) || (int_value(item) != 0) == ((Search *)taker)->sought)
        return false;
    release_item(item);
    return true;
}

/* Gives `sought` if an item's truth is that, and otherwise its opposite. */
static Object *find_truth(Object *iterable, bool sought) {
    Object *iterator = object_iter(iterable), *item;
    if (!iterator)
        return NULL;
    Search search = {.sought = sought};
    int truth = !sought;
    while (truth == !sought && (item = next_untaken(iterator, &search.taker, take_unsought))) {
        truth = object_truth(item);
        release_item(item);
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
        return word_compare(better, int_value(value), int_value(best));
    return object_test(value, best, better);
}

/* The first of the best items, or NULL with nothing pending if there are no items. */
static Object *best_item(Object *iterable, Object *key, CompareOp better) {
    Object *iterator = object_iter(iterable), *item, *best = NULL, *best_value = NULL;
    if (!iterator)
        return NULL;
    while (!pending_error && (item = next_item_of(iterator))) {
        Object *value = key ? call_with_items(key, 1, &item) : retain(item);
        if (!value || (best && beats(value, best_value, better) <= 0)) {
            release_item(item);
            if (value)
                release_item(value);
            continue;
        }
        release_if_set(best_value);
        release_if_set(best);
        best = item;
        best_value = value;
    }
    release_if_set(best_value);
    release(iterator);
    return unless_failed_take(best);
}

/* The first of the best, or NULL unless there are items and all are ints. */
ALWAYS_INLINE Object *best_int_peek(Object *const *items, int64_t count, CompareOp better) {
    Object *best = count ? items[0] : NULL;
    for (int64_t i = 0; i < count; i++) {
        if (!is_int(items[i]))
            return NULL;
        best = word_compare(better, int_value(items[i]), int_value(best)) ? items[i] : best;
    }
    return best;
}

static Object *best_argument(const Args *args, CompareOp better) {
    Object *best = args->items[0];
    for (int i = 1; i < args->count; i++) {
        int wins = object_test(args->items[i], best, better);
        if (wins < 0)
            return NULL;
        best = wins ? args->items[i] : best;
    }
    return retain(best);
}

NEVER_INLINE Object *extreme(const char *name, const Args *args, CompareOp better) {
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
    if (args->count > 1 && !key)
        return best_argument(args, better);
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

ALWAYS_INLINE Object *best_of(const char *name, const Args *args, CompareOp better) {
    Object *best = NULL;
    if (LIKELY(!args->keywords && args->count == 2)) /* the same, unrolled */
        best = best_int_peek(args->items, 2, better);
    else if (!args->keywords && args->count > 1)
        best = best_int_peek(args->items, args->count, better);
    else if (!args->keywords && args->count == 1 && is_list(args->items[0]))
        best =
            best_int_peek(sequence_items(args->items[0]), sequence_count(args->items[0]), better);
    return best ? retain(best) : extreme(name, args, better);
}

static NATIVE(builtin_min) {
    return best_of("min", args, COMPARE_LT);
}

static NATIVE(builtin_max) {
    return best_of("max", args, COMPARE_GT);
}

/* sum() keeps its total in a C word, then in a C double, for as long as the items allow: no object
 * is made for the totals on the way, and so even sum([], x) is a new int. */

static Object *add_take(Object *total, Object *item) {
    Object *sum = total ? number_binary(BINARY_ADD, total, item) : NULL;
    release_if_set(total);
    release(item);
    return sum;
}

static bool is_word(const Object *item) {
    return is_int(item) || (item->type == &bool_type && model.dialect == DIALECT_3);
}

typedef struct WordSum {
    Taker taker;
    int64_t total;
} WordSum;

static inline bool take_word(Taker *taker, Object *item) {
    int64_t *total = &((WordSum *)taker)->total, sum;
    if (!is_word(item) || __builtin_add_overflow(*total, int_value(item), &sum) ||
        !(heap.is_plain || fits_word(sum)))
        return false;
    *total = sum;
    release_item(item);
    return true;
}

static Object *sum_words_take(Object *start, Object *iterator, bool *ended) {
    WordSum sum = {.total = int_value(start)};
    release(start);
    Object *item = next_untaken(iterator, &sum.taker, take_word);
    if (item)
        return add_take(int_from(sum.total), item);
    *ended = true;
    return pending_error ? NULL : int_from(sum.total);
}

static Object *sum_doubles_take(Object *start, Object *iterator, bool *ended) {
    /* Recent Pythons also add up what each rounding lost (Neumaier's method). */
    bool compensates = model_has(EDITION_MODERN);
    double total = float_value(start), lost = 0, value;
    release(start);
    Object *item;
    while ((item = next_item_of(iterator))) {
        if (!is_float(item) && !is_word(item) && !(compensates && is_integer(item)))
            break;
        bool ok = object_to_double(item, &value);
        release(item);
        if (!ok)
            return NULL;
        double sum = total + value;
        lost += fabs(total) >= fabs(value) ? (total - sum) + value : (value - sum) + total;
        total = sum;
    }
    *ended = !item;
    if (pending_error)
        return NULL;
    Object *result = float_from(compensates && lost != 0 && isfinite(lost) ? total + lost : total);
    return item ? add_take(result, item) : result;
}

static bool check_start(const Object *start) {
    if (start->type == &bytes_type)
        return raise_error(&type_error_type, "sum() can't sum bytes [use b''.join(seq) instead]");
    return !is_string(start) ||
           raise_error(&type_error_type, "sum() can't sum strings [use ''.join(seq) instead]");
}

/* For a list of ints whose sum fits a word, on the way too. */
static bool sum_list(const Object *iterable, int64_t *total) {
    const List *list = (const List *)iterable;
    int64_t sum = 0;
    if (!is_list(iterable) || !heap.is_plain)
        return false;
    for (int64_t i = 0; i < list->count; i++)
        if (!is_int(list->items[i]) || __builtin_add_overflow(sum, int_value(list->items[i]), &sum))
            return false;
    *total = sum;
    return true;
}

static NATIVE(builtin_sum) {
    int64_t word;
    if (args->count == 1 && !args->keywords && sum_list(args->items[0], &word))
        return int_from(word);
    Object *values[2] = {args->count ? args->items[0] : NULL, NULL};
    if ((args->count != 1 || args->keywords) &&
        !args_unpack("sum", args, (const char *[]){"", "start", NULL}, 1, values))
        return NULL;
    Object *iterator = object_iter(values[0]), *start = values[1], *item;
    if (!iterator)
        return NULL;
    Object *total = !start ? int_from(0) : check_start(start) ? retain(start) : NULL;
    bool ended = false;
    if (total && is_int(total))
        total = sum_words_take(total, iterator, &ended);
    if (total && !ended && is_float(total))
        total = sum_doubles_take(total, iterator, &ended);
    while (total && !ended && (item = iterator_next(iterator)))
        total = add_take(total, item);
    release(iterator);
    Object *result = pending_error || !total ? NULL
                     : total == start        ? hand_back(start)
                                             : retain(total);
    release_if_set(total);
    return result;
}

static NATIVE(builtin_sorted) {
    if (!args_check("sorted", &(Args){args->items, args->count, NULL}, 1,
                    model.dialect == DIALECT_2 ? 4 : 1))
        return NULL;
    List *list = list_from_iterable(args->items[0]);
    Args rest = args_rest(args);
    return keep_if(list && list_sort(list, &rest), list);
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
    while (!pending_error && (row = count == 1 ? next_item_of(iterators->items[0])
                                               : (Object *)padded_row(iterators))) {
        Object *value =
            function == NONE
                ? retain(row)
                : call_with_items(function, count, count == 1 ? &row : ((Tuple *)row)->items);
        release_item(row);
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
    {"sum", builtin_sum, 1, 2, EDITION_CLASSIC | EDITION_EARLY, 0},
    {"sum", builtin_sum, 0, ANY_ARGS, EDITION_MODERN, METHOD_KEYWORDS},
    {"sorted", builtin_sorted, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"range", range_as_list, 1, 3, EDITION_CLASSIC, 0},
    {"reduce", builtin_reduce, 2, 3, EDITION_CLASSIC, 0},
    {"zip", classic_zip, 0, ANY_ARGS, EDITION_CLASSIC, 0},
    {"filter", classic_filter, 2, 2, EDITION_CLASSIC, 0},
    {"map", classic_map, 0, ANY_ARGS, EDITION_CLASSIC, 0},
    {0},
};
