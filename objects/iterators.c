/* enumerate, zip, map, filter, reversed and the iterators behind iter(). As in CPython, enumerate
 * and zip fill their last tuple again when nobody else holds it, which keeps its items alive until
 * the next ones exist. */
#include "objects/iterators.h"

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/subclass.h"
#include "objects/word.h"

typedef struct Iterator {
    Object head;
    Object *source; /* an iterator, a tuple of them, a sequence or a callable */
    Object *extra;  /* a function, a sentinel, or a counter too large for `index` */
    Tuple *last;    /* the tuple to fill again */
    int64_t index;
    bool strict;
    bool passes_stop; /* during __next__, whose caller gets the StopIteration that ends it */
} Iterator;

static Iterator *iterator_new_take(Type *type, Object *source, Object *extra) {
    Iterator *iterator = source ? object_new(type, sizeof(Iterator)) : NULL;
    if (!iterator) {
        release_if_set(source);
        return NULL;
    }
    *iterator =
        (Iterator){iterator->head, source, extra ? retain(extra) : NULL, NULL, 0, false, false};
    return iterator;
}

static void iterator_destroy(Object *self) {
    Iterator *iterator = (Iterator *)self;
    release_if_set(iterator->source);
    release_if_set(iterator->last);
    release_if_set(iterator->extra);
    object_free(self, sizeof(Iterator));
}

/* These iterators can be stacked without limit, so only a step into another one needs a guard. */
static Object *guarded_next(const Iterator *outer, Object *inner) {
    if (!recursion_enter(" while iterating"))
        return NULL;
    Object *item = outer->passes_stop ? iterator_next_or_raise(inner) : inner->type->next(inner);
    recursion_leave();
    return item;
}

ALWAYS_INLINE Object *inner_next(const Iterator *outer, Object *inner) {
    Object *item = next_in_list(inner);
    if (item)
        return item;
    bool is_plain = inner->type->destroy != iterator_destroy && !outer->passes_stop;
    return LIKELY(is_plain) ? inner->type->next(inner) : guarded_next(outer, inner);
}

/* A tuple that only this iterator and the caller hold. Its items may be old ones or NULL. */
ALWAYS_INLINE Tuple *tuple_to_fill(Iterator *iterator, int64_t count) {
    if (!iterator->last && !(iterator->last = tuple_new(count)))
        return NULL;
    if (iterator->last->head.refcount == 1)
        return (Tuple *)retain(iterator->last);
    Tuple *tuple = tuple_allocate(count);
    if (tuple)
        memset(tuple->items, 0, count * sizeof(Object *));
    return tuple;
}

ALWAYS_INLINE void fill_take(Tuple *tuple, int64_t index, Object *item) {
    Object *old = tuple->items[index];
    tuple->items[index] = item;
    if (old)
        release_item(old);
}

/* enumerate. */

static Object *enumerate_construct(Type *type, const Args *args) {
    Object *values[2];
    const char *const names[] = {worded("sequence", "iterable", NULL), "start", NULL};
    if (!args_unpack("enumerate", args, names, 1, values))
        return NULL;
    Object *start = values[1] ? number_index(values[1]) : NULL;
    if (values[1] && !start)
        return NULL;
    int64_t index = 0;
    bool fits = !start || (integer_fits(start, &index) && fits_word(index));
    Iterator *iterator = iterator_new_take(type, object_iter(values[0]), NULL);
    if (iterator) {
        iterator->index = index;
        iterator->extra = fits ? NULL : hand_back(start);
    }
    release_if_set(start);
    return (Object *)iterator;
}

static Object *next_count(Iterator *iterator) {
    if (LIKELY(!iterator->extra && iterator->index < ~word_min()))
        return int_item(iterator->index++);
    Object *count = iterator->extra ? iterator->extra : int_from(iterator->index);
    Object *one = count ? int_from(1) : NULL;
    iterator->extra = one ? number_binary(BINARY_ADD, count, one) : NULL;
    release_if_set(one);
    if (iterator->extra)
        return count;
    iterator->extra = count;
    return NULL;
}

NEVER_INLINE Object *count_item_take(Iterator *iterator, Object *item) {
    Object *count = item ? next_count(iterator) : NULL;
    Tuple *pair = count ? tuple_to_fill(iterator, 2) : NULL;
    if (!pair) {
        release_if_set(count);
        release_if_set(item);
        return NULL;
    }
    fill_take(pair, 0, count);
    fill_take(pair, 1, item);
    return &pair->head;
}

/* What is left of count_item_take in the usual case, when nothing can fail. */
static Object *enumerate_next(Object *self) {
    Iterator *iterator = (Iterator *)self;
    Object *item = inner_next(iterator, iterator->source), *count;
    Tuple *pair = iterator->last;
    if (UNLIKELY(!item || !pair || pair->head.refcount != 1 || iterator->extra || !heap.is_plain ||
                 iterator->index == INT64_MAX ||
                 !heap_try_alloc(&heap.free_list, iterator->index, &count)))
        return count_item_take(iterator, item);
    iterator->index++;
    retain(pair);
    fill_take(pair, 0, count);
    fill_take(pair, 1, item);
    return &pair->head;
}

/* zip and map. */

Tuple *iterate_each(Object *const *iterables, int count, const Type *user) {
    Tuple *iterators = tuple_new(count);
    for (int i = 0; iterators && i < count; i++) {
        if ((iterators->items[i] = object_iter(iterables[i])))
            continue;
        if (user == &zip_type && !model_has(EDITION_MODERN) && error_matches(&type_error_type))
            raise_error(&type_error_type, "zip argument #%d must support iteration", i + 1);
        else if (model.dialect == DIALECT_2 && error_matches(&type_error_type))
            raise_error(&type_error_type, "argument %d to map() must support iteration", i + 2);
        release(iterators);
        return NULL;
    }
    return iterators;
}

static Object *parallel_new(Type *type, Object *function, const Args *args) {
    Object *strict = NULL;
    Args keywords = {args->items + args->count, 0, args->keywords};
    if (args->keywords &&
        !(model_has(EDITION_MODERN) ? args_unpack(type->name, &keywords,
                                                  (const char *[]){"*", "strict", NULL}, 0, &strict)
                                    : args_check(type->name, &keywords, 0, 0)))
        return NULL;
    int is_strict = strict ? object_truth(strict) : 0;
    if (is_strict < 0)
        return NULL;
    Iterator *iterator =
        iterator_new_take(type, (Object *)iterate_each(args->items, args->count, type), function);
    if (iterator)
        iterator->strict = is_strict;
    return (Object *)iterator;
}

static Object *zip_construct(Type *type, const Args *args) {
    return parallel_new(type, NULL, args);
}

static Object *map_construct(Type *type, const Args *args) {
    if (args->count < 2)
        return raise_error(&type_error_type, "map() must have at least two arguments.");
    Args rest = args_rest(args);
    return parallel_new(type, args->items[0], &rest);
}

/* strict=True: the iterator at `ended` has run out, so all the others must have. */
static void check_lengths(Iterator *iterator, int64_t ended) {
    Tuple *sources = (Tuple *)iterator->source;
    int64_t culprit = ended;
    for (int64_t i = 1; !culprit && i < sources->count && !pending_error; i++) {
        Object *item = inner_next(iterator, sources->items[i]);
        culprit = item ? i : 0;
        release_if_set(item);
    }
    if (culprit)
        raise_error(&value_error_type, "%s() argument %d is %s than argument%s%d",
                    iterator->head.type->name, (int)culprit + 1, ended ? "shorter" : "longer",
                    culprit == 1 ? " " : "s 1-", (int)culprit);
}

ALWAYS_INLINE Object *fill_row_take(Iterator *iterator, Tuple *row, int64_t count) {
#pragma GCC unroll 2
    for (int64_t i = 0; row && i < count; i++) {
        Object *item = inner_next(iterator, ((Tuple *)iterator->source)->items[i]);
        if (!item) {
            release(row);
            if (iterator->strict && !pending_error)
                check_lengths(iterator, i);
            return NULL;
        }
        fill_take(row, i, item);
    }
    return (Object *)row;
}

static Object *zip_next(Object *self) {
    Iterator *iterator = (Iterator *)self;
    int64_t count = ((Tuple *)iterator->source)->count;
    if (count == 2) /* the same, unrolled */
        return fill_row_take(iterator, tuple_to_fill(iterator, 2), 2);
    return count ? fill_row_take(iterator, tuple_to_fill(iterator, count), count) : NULL;
}

/* A StopIteration from a function that an iterator calls ends the iteration. */
static Object *end_if_stopped(const Iterator *iterator, Object *item) {
    if (!item && !iterator->passes_stop && error_matches(&stop_iteration_type))
        error_clear();
    return item;
}

static Object *map_next(Object *self) {
    Iterator *iterator = (Iterator *)self;
    Tuple *sources = (Tuple *)iterator->source;
    bool is_single = sources->count == 1;
    Object *row = is_single ? inner_next(iterator, sources->items[0])
                            : fill_row_take(iterator, tuple_new(sources->count), sources->count);
    if (!row)
        return NULL;
    Object *result = call_with_items(iterator->extra, (int)sources->count,
                                     is_single ? &row : ((Tuple *)row)->items);
    release_item(row);
    return end_if_stopped(iterator, result);
}

/* filter. */

static Object *filter_construct(Type *type, const Args *args) {
    if (!args_check("filter", args, 2, 2))
        return NULL;
    return (Object *)iterator_new_take(type, object_iter(args->items[1]), args->items[0]);
}

static Object *filter_next(Object *self) {
    Iterator *iterator = (Iterator *)self;
    Object *item;
    while (keep_running() && (item = inner_next(iterator, iterator->source))) {
        Object *verdict =
            iterator->extra == NONE ? retain(item) : call_with_items(iterator->extra, 1, &item);
        int keep = verdict ? object_truth(verdict) : -1;
        release_if_set(verdict);
        if (keep > 0)
            return item;
        release(item);
        if (keep < 0)
            return model.dialect == DIALECT_3 ? end_if_stopped(iterator, NULL) : NULL;
    }
    return NULL;
}

/* Iterators that ask for one item at a time, and stay exhausted. */

static Object *finish(Iterator *iterator) {
    Object *source = iterator->source;
    iterator->source = NULL;
    release_if_set(source);
    return NULL;
}

static Object *indexed_next(Object *self) {
    Iterator *iterator = (Iterator *)self;
    if (!iterator->source || iterator->index < 0)
        return finish(iterator);
    Object *source = retain(iterator->source), *index = int_from(iterator->index);
    Object *item = index ? object_get_item(source, index) : NULL;
    release_if_set(index);
    release(source);
    if (item) {
        iterator->index += self->type == &reversed_type ? -1 : 1;
    } else if (error_matches(&index_error_type) || error_matches(&stop_iteration_type)) {
        error_clear();
        finish(iterator);
    }
    return item;
}

static Object *reversed_construct(Type *type, const Args *args) {
    if (!args_check("reversed", args, 1, 1))
        return NULL;
    Object *sequence = args->items[0];
    Object *result = sequence->type->flags & TYPE_CLASS
                         ? object_call_special(sequence, "__reversed__", 0, NULL)
                         : builtin_reversed(sequence);
    if (result || pending_error)
        return result;
    if (!class_lookup_peek(sequence->type, NAME("__getitem__")) &&
        !is_tuple(contents_peek(sequence)))
        return raise_error(&type_error_type,
                           worded("argument to reversed() must be a sequence%.0s",
                                  "'%s' object is not reversible", NULL),
                           type_name(sequence));
    int64_t length = object_length(sequence);
    Iterator *iterator = length < 0 ? NULL : iterator_new_take(type, retain(sequence), NULL);
    if (iterator)
        iterator->index = length - 1;
    return (Object *)iterator;
}

static Object *callable_next(Object *self) {
    Iterator *iterator = (Iterator *)self;
    if (!iterator->source)
        return NULL;
    Object *callable = retain(iterator->source);
    Object *item = end_if_stopped(iterator, object_call_guarded(callable, &(Args){0}));
    release(callable);
    if (item && object_equal(iterator->extra, item) == 0)
        return item;
    release_if_set(item);
    return pending_error ? NULL : finish(iterator);
}

static Object *next_method(Object *self, const Args *args) {
    (void)args;
    Iterator *iterator = (Iterator *)self;
    iterator->passes_stop = !iterator->strict && self->type->next != callable_next;
    Object *item = self->type->next(self);
    iterator->passes_stop = false;
    return item || pending_error ? item : raise_with(&stop_iteration_type, NULL);
}

static const Method methods[] = {{"__next__", next_method, 0, 0, EDITIONS_3, 0}, {0}};

#define ITERATOR_TYPE(type_name, its_next, its_construct)                                        \
    {                                                                                            \
        .head = TYPE_HEAD, .name = (type_name), .destroy = iterator_destroy, .next = (its_next), \
        .construct = (its_construct), .methods = methods                                         \
    }

Type enumerate_type = ITERATOR_TYPE("enumerate", enumerate_next, enumerate_construct);
Type zip_type = ITERATOR_TYPE("zip", zip_next, zip_construct);
Type map_type = ITERATOR_TYPE("map", map_next, map_construct);
Type filter_type = ITERATOR_TYPE("filter", filter_next, filter_construct);
Type reversed_type = ITERATOR_TYPE("reversed", indexed_next, reversed_construct);
static Type sequence_iterator_type = ITERATOR_TYPE("iterator", indexed_next, NULL);
static Type callable_iterator_type = ITERATOR_TYPE("callable_iterator", callable_next, NULL);

Object *sequence_iterator_new(Object *sequence) {
    return (Object *)iterator_new_take(&sequence_iterator_type, retain(sequence), NULL);
}

Object *callable_iterator_new(Object *callable, Object *sentinel) {
    return (Object *)iterator_new_take(&callable_iterator_type, retain(callable), sentinel);
}
