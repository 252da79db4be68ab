/* Ranges. Most fit the model's word and are stepped in C. Python 3's may be of any size, and keep
 * their bounds as the objects they were given; Python 2's xrange keeps no objects at all. */
#include "objects/range.h"

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/integer.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/sequence.h"
#include "objects/slice.h"
#include "objects/word.h"

ALWAYS_INLINE bool read_word(const Object *integer, int64_t *value) {
    if (LIKELY(is_int(integer) && heap.is_plain)) {
        *value = int_value(integer);
        return true;
    }
    return integer_fits(integer, value) && fits_word(*value);
}

static uint64_t count_steps(int64_t first, int64_t stop, int64_t step) {
    if (step > 0 ? stop <= first : stop >= first)
        return 0;
    uint64_t distance = step > 0 ? (uint64_t)stop - first : (uint64_t)first - stop;
    return word_magnitude(step) <= 1 ? distance : (distance - 1) / word_magnitude(step) + 1;
}

/* Takes over the bounds, which are integers with a step other than zero. */
static Range *range_new_take(Object *bounds[BOUND_COUNT]) {
    Range *range = object_new(&range_type, sizeof(Range));
    if (!range) {
        release_items(bounds, BOUND_COUNT);
        return NULL;
    }
    *range = (Range){.head = range->head, .bounds = {bounds[START], bounds[STOP], bounds[STEP]}};
    int64_t stop;
    range->wide = !read_word(bounds[START], &range->first) || !read_word(bounds[STOP], &stop) ||
                  !read_word(bounds[STEP], &range->step);
    if (!range->wide)
        range->count = count_steps(range->first, stop, range->step);
    return range;
}

static void range_destroy(Object *self) {
    release_items(((Range *)self)->bounds, BOUND_COUNT);
    object_free(self, sizeof(Range));
}

/* The number of items, as an int of any size. */
static Object *exact_length(const Range *range) {
    IntegerView views[BOUND_COUNT];
    mpz_t count;
    mpz_init_set_ui(count, range->count);
    if (range->wide) {
        mpz_sub(count, integer_view(&views[STOP], range->bounds[STOP]),
                integer_view(&views[START], range->bounds[START]));
        mpz_cdiv_q(count, count, integer_view(&views[STEP], range->bounds[STEP]));
    }
    Object *length = mpz_sgn(count) > 0 ? integer_from_mpz(count) : int_from(0);
    mpz_clear(count);
    return length;
}

/* start + index * step, wherever that falls. */
static Object *item_at_take(const Range *range, Object *index) {
    Object *offset = index ? number_binary(BINARY_MULTIPLY, index, range->bounds[STEP]) : NULL;
    Object *item = offset ? number_binary(BINARY_ADD, range->bounds[START], offset) : NULL;
    release_if_set(offset);
    release_if_set(index);
    return item;
}

static int64_t word_at(const Range *range, uint64_t index) {
    return (int64_t)(range->first + index * range->step);
}

static int64_t range_length(Object *self) {
    Range *range = (Range *)self;
    if (!range->wide && range->count <= (uint64_t)~word_min())
        return (int64_t)range->count;
    int64_t count = -1;
    Object *length = exact_length(range);
    if (length && !read_word(length, &count)) {
        count = -1;
        raise_error(&overflow_error_type,
                    worded("range() result has too many items",
                           "Python int too large to convert to C ssize_t", NULL));
    }
    release_if_set(length);
    return count;
}

static int range_truth(Object *self) {
    Range *range = (Range *)self;
    if (!range->wide)
        return range->count > 0;
    return integer_order(range->bounds[STOP], range->bounds[START]) *
               integer_sign(range->bounds[STEP]) >
           0;
}

static Object *range_slice(Range *range, Object *slice, Object *length) {
    Object *indices[BOUND_COUNT];
    if (!slice_indices(slice, length, indices))
        return NULL;
    Object *bounds[BOUND_COUNT] = {
        item_at_take(range, indices[START]), item_at_take(range, indices[STOP]),
        number_binary(BINARY_MULTIPLY, range->bounds[STEP], indices[STEP])};
    release(indices[STEP]);
    if (bounds[START] && bounds[STOP] && bounds[STEP])
        return (Object *)range_new_take(bounds);
    release_items(bounds, BOUND_COUNT);
    return NULL;
}

static Object *range_item(Range *range, Object *key, Object *length) {
    Object *index = number_index(key);
    if (index && integer_sign(index) < 0) {
        Object *from_end = index;
        index = number_binary(BINARY_ADD, from_end, length);
        release(from_end);
    }
    if (!index || (integer_sign(index) >= 0 && integer_order(index, length) < 0))
        return item_at_take(range, index);
    release(index);
    return raise_error(&index_error_type, "range object index out of range");
}

static Object *range_get_item(Object *self, Object *key) {
    Range *range = (Range *)self;
    bool classic = model.dialect == DIALECT_2;
    if (!has_index(key) && (classic || !is_slice(key)))
        return raise_error(&type_error_type,
                           worded("sequence index must be integer, not '%s'",
                                  "range indices must be integers or slices, not %s", NULL),
                           type_name(key));
    if (classic || (is_int(key) && !range->wide && range->count <= INT64_MAX)) {
        int64_t count = (int64_t)range->count, index;
        const char *what = classic ? "xrange object" : "range object";
        return sequence_position(self, key, &count, what, &index) ? int_from(word_at(range, index))
                                                                  : NULL;
    }
    Object *length = exact_length(range);
    if (!length)
        return NULL;
    Object *result = (is_slice(key) ? range_slice : range_item)(range, key, length);
    release(length);
    return result;
}

/* The index of an equal item; or NULL, with nothing pending if there is none. */
static Object *range_find(Range *range, Object *item) {
    if (!is_integer(item) || item->type->flags & TYPE_CLASS) {
        Object *iterator = object_iter(&range->head);
        int equal = iterator ? 0 : -1;
        int64_t index = -1;
        for (Object *own; !equal && (own = iterator_next(iterator)); release(own), index++)
            equal = keys_equal(own, item);
        release_if_set(iterator);
        return equal > 0 ? int_from(index) : NULL;
    }
    int direction = integer_sign(range->bounds[STEP]);
    if (integer_order(item, range->bounds[START]) * direction < 0 ||
        integer_order(item, range->bounds[STOP]) * direction >= 0)
        return NULL;
    Object *offset = number_binary(BINARY_SUBTRACT, item, range->bounds[START]);
    Tuple *parts =
        offset ? (Tuple *)number_binary(BINARY_DIVMOD, offset, range->bounds[STEP]) : NULL;
    Object *index = parts && integer_sign(parts->items[1]) == 0 ? retain(parts->items[0]) : NULL;
    release_if_set(parts);
    release_if_set(offset);
    return index;
}

static int range_contains(Object *self, Object *item) {
    if (model.dialect == DIALECT_2)
        return iterable_contains(self, item);
    Object *index = range_find((Range *)self, item);
    release_if_set(index);
    return index ? 1 : pending_error ? -1 : 0;
}

static Object *method_count(Object *self, const Args *args) {
    int found = range_contains(self, args->items[0]);
    return found < 0 ? NULL : int_from(found);
}

static Object *method_index(Object *self, const Args *args) {
    Object *item = args->items[0], *index = range_find((Range *)self, item);
    if (index || pending_error)
        return index;
    if (!is_integer(item))
        return raise_error(&value_error_type, "sequence.index(x): x not in sequence");
    Object *text = object_repr(item);
    if (text)
        raise_error(&value_error_type,
                    worded("%s is not in range", NULL, "range.index(x): x not in range"),
                    str_text(text));
    release_if_set(text);
    return NULL;
}

/* What equal ranges have in common: (length, start, step), with None for what does not matter. */
static Object *essence(Range *range) {
    Object *length = exact_length(range);
    if (!length)
        return NULL;
    Object *items[] = {length, integer_sign(length) ? range->bounds[START] : NONE,
                       integer_bit_length(length) > 1 ? range->bounds[STEP] : NONE};
    Tuple *tuple = tuple_from_array(items, 3);
    release(length);
    return (Object *)tuple;
}

static Object *range_compare(Object *self, Object *other, CompareOp op) {
    if (model.dialect == DIALECT_2 || other->type != &range_type ||
        (op != COMPARE_EQ && op != COMPARE_NE))
        return retain(NOT_IMPLEMENTED);
    return compare_take(essence((Range *)self), essence((Range *)other), op);
}

static int64_t range_hash(Object *self) {
    if (model.dialect == DIALECT_2)
        return hash_finish(object_address(self) >> 4);
    Object *tuple = essence((Range *)self);
    int64_t hash = tuple ? tuple_hash(tuple) : -1;
    release_if_set(tuple);
    return hash;
}

static Object *range_repr(Object *self) {
    Range *range = (Range *)self;
    if (model.dialect == DIALECT_2) {
        __int128 end = range->first + (__int128)range->count * range->step;
        long stop = end > ~word_min() ? ~word_min() : end < word_min() ? word_min() : (long)end;
        if (range->step != 1)
            return str_printf("xrange(%ld, %ld, %ld)", (long)range->first, stop, (long)range->step);
        return range->first ? str_printf("xrange(%ld, %ld)", (long)range->first, stop)
                            : str_printf("xrange(%ld)", stop);
    }
    bool unit_step = is_int(range->bounds[STEP]) && int_value(range->bounds[STEP]) == 1;
    Buffer buffer = {0};
    for (int i = 0; i < BOUND_COUNT - unit_step; i++) {
        buffer_append_text(&buffer, i ? ", " : "range(");
        append_repr(&buffer, range->bounds[i]);
    }
    buffer_append_byte(&buffer, ')');
    return buffer_finish(&buffer);
}

static Object *word_iterator(int64_t first, int64_t step, uint64_t count) {
    RangeIterator *iterator = object_new(&range_iterator_type, sizeof(RangeIterator));
    if (iterator)
        *iterator = (RangeIterator){iterator->head, first, step, count};
    return (Object *)iterator;
}

static Object *next_word(Object *self) {
    RangeIterator *iterator = (RangeIterator *)self;
    if (iterator->remaining == 0)
        return NULL;
    int64_t value = iterator->next;
    iterator->remaining--;
    iterator->next = (int64_t)((uint64_t)value + iterator->step);
    return int_item(value);
}

static void word_iterator_destroy(Object *self) {
    object_free(self, sizeof(RangeIterator));
}

Type range_iterator_type = {TYPE_HEAD, .name = "range_iterator", .destroy = word_iterator_destroy,
                            .next = next_word};

/* The iterator over a wide range is a Range too, whose start moves. */
static Object *next_wide(Object *self) {
    Object **bounds = ((Range *)self)->bounds, *item = bounds[START];
    Object *next = range_truth(self) ? number_binary(BINARY_ADD, item, bounds[STEP]) : NULL;
    if (!next)
        return NULL;
    bounds[START] = next;
    return item;
}

static Type wide_iterator_type = {TYPE_HEAD, .name = "longrange_iterator", .destroy = range_destroy,
                                  .next = next_wide};

/* Any of the three may be NULL from a failure. */
static Object *wide_iterator_take(Object *start, Object *stop, Object *step) {
    Range *iterator = start && stop && step ? object_new(&wide_iterator_type, sizeof(Range)) : NULL;
    if (iterator)
        *iterator = (Range){.head = iterator->head, .bounds = {start, stop, step}, .wide = true};
    else
        release_items((Object *[]){start, stop, step}, BOUND_COUNT);
    return (Object *)iterator;
}

static Object *range_iter(Object *self) {
    Range *range = (Range *)self;
    if (!range->wide)
        return word_iterator(range->first, range->step, range->count);
    Object *start = model.range_returns_start ? hand_back(range->bounds[START])
                                              : item_at_take(range, int_from(0));
    return wide_iterator_take(start, retain(range->bounds[STOP]), retain(range->bounds[STEP]));
}

Object *range_reversed(Object *self) {
    Range *range = (Range *)self;
    if (!range->wide)
        return word_iterator(word_at(range, range->count - 1), (int64_t) - (uint64_t)range->step,
                             range->count);
    Object *back = int_from(-1), *slice = slice_new(NONE, NONE, back);
    Object *reversed = slice ? range_get_item(self, slice) : NULL;
    Object *iterator = reversed ? range_iter(reversed) : NULL;
    release_items((Object *[]){back, slice, reversed}, 3);
    return iterator;
}

NEVER_INLINE Object *convert_bound(Object *argument, int which, bool as_list) {
    const char *role = (const char *[]){"start", "end", "step"}[which];
    int64_t word;
    if (model.dialect == DIALECT_2 && !as_list)
        return size_argument(argument, &word) ? int_from(word) : NULL;
    if (as_list && !is_integer(argument) && argument->type->flags & TYPE_CLASS &&
        type_lookup_peek(argument->type, NAME("__int__")))
        return integer_convert(argument);
    if (as_list && !is_integer(argument))
        return raise_error(&type_error_type, "range() integer %s argument expected, got %s.", role,
                           type_name(argument));
    Object *index = number_index(argument);
    if (!index || model_has(EDITION_EARLY))
        return index;
    Object *plain = integer_plain(index);
    release(index);
    return plain;
}

/* Python 2 makes no int for a bound that is left out, so these stand in and are never seen. */
static Object *default_bound(int value) {
    static Int stand_ins[] = {{STATIC_HEAD(&int_type), 0}, {STATIC_HEAD(&int_type), 1}};
    return model.dialect == DIALECT_2 ? retain(&stand_ins[value]) : int_from(value);
}

static Range *range_from_arguments(const Args *args, bool as_list) {
    if (model.dialect == DIALECT_2 && !as_list && !args->keywords &&
        (args->count < 1 || args->count > 3))
        return raise_error(&type_error_type, "xrange() requires 1-3 int arguments");
    if ((args->keywords || args->count < 1 || args->count > 3) &&
        !args_check(as_list ? "range" : range_type.name, args, 1, 3))
        return NULL;
    Object *bounds[BOUND_COUNT] = {0};
    for (int i = 0; i < BOUND_COUNT && (i == 0 || bounds[i - 1]); i++) {
        int given = args->count == 1 ? i - 1 : i;
        bounds[i] = given < 0 || given >= args->count ? default_bound(i == STEP)
                    : is_int(args->items[given])      ? retain(args->items[given])
                                                 : convert_bound(args->items[given], i, as_list);
    }
    if (bounds[STEP] && (args->count < 3 || integer_sign(bounds[STEP]) != 0))
        return range_new_take(bounds);
    if (bounds[STEP] && as_list)
        raise_error(&value_error_type, "range() step argument must not be zero");
    else if (bounds[STEP])
        raise_error(&value_error_type, "%s() arg 3 must not be zero", range_type.name);
    release_items(bounds, BOUND_COUNT);
    return NULL;
}

/* An xrange of one or two ints keeps no object, and from 0 or above it cannot be too long. */
static bool is_plain_xrange(const Args *args) {
    if (model.dialect != DIALECT_2 || args->keywords || args->count < 1 || args->count > 2)
        return false;
    const Object *first = args->items[0], *last = args->items[args->count - 1];
    return is_int(first) && is_int(last) && int_value(first) >= 0;
}

static Object *range_construct(Type *type, const Args *args) {
    (void)type;
    if (is_plain_xrange(args)) {
        int64_t first = args->count == 2 ? int_value(args->items[0]) : 0;
        uint64_t count = count_steps(first, int_value(args->items[args->count - 1]), 1);
        Range *plain = object_new(&range_type, sizeof(Range));
        if (plain)
            *plain = (Range){.head = plain->head, .first = first, .step = 1, .count = count};
        return (Object *)plain;
    }
    Range *range = range_from_arguments(args, false);
    if (!range || model.dialect == DIALECT_3)
        return (Object *)range;
    release_items(range->bounds, BOUND_COUNT);
    memset(range->bounds, 0, sizeof(range->bounds));
    return keep_if(range->count <= (uint64_t)~word_min() ||
                       raise_error(&overflow_error_type, "xrange() result has too many items"),
                   range);
}

/* The list has room for them. */
static bool fill_with_ints(List *list, const Range *range, int64_t count) {
    Object **items = list->items;
    int64_t filled = 0;
    for (uint64_t value = range->first, step = range->step; filled < count; value += step, filled++)
        if (!keep_running() || !(items[filled] = int_item((int64_t)value)))
            break;
    list->count = filled;
    return filled == count;
}

/* If any bound is beyond the word, Python 2 makes every item a long. */
static bool fill_with_longs(List *list, Range *range, int64_t count) {
    Object *item = long_type.construct(&long_type, &(Args){&range->bounds[START], 1, NULL});
    while (list_append_take(list, item) && list->count < count)
        item = keep_running() ? number_binary(BINARY_ADD, item, range->bounds[STEP]) : NULL;
    return !pending_error;
}

Object *range_as_list(Object *unused, const Args *args) {
    (void)unused;
    Range *range = range_from_arguments(args, true);
    int64_t count = range ? range_length(&range->head) : -1;
    List *list = count < 0 ? NULL : list_allocate(count);
    bool done = list;
    if (list)
        list->count = 0;
    if (done && range->wide && count > 0)
        done = fill_with_longs(list, range, count);
    else if (done)
        done = fill_with_ints(list, range, count);
    release_if_set(range);
    return keep_if(done, list);
}

static Object *get_start(Object *self) {
    return retain(((Range *)self)->bounds[START]);
}

static Object *get_stop(Object *self) {
    return retain(((Range *)self)->bounds[STOP]);
}

static Object *get_step(Object *self) {
    return retain(((Range *)self)->bounds[STEP]);
}

static const Method range_methods[] = {
    {"count", method_count, 1, 1, EDITIONS_3, 0},
    {"index", method_index, 1, 1, EDITIONS_3, 0},
    {"__reversed__", method_reversed, 0, 0, 0, 0},
    {0},
};

static const Getter range_getters[] = {
    {"start", get_start, EDITIONS_3},
    {"stop", get_stop, EDITIONS_3},
    {"step", get_step, EDITIONS_3},
    {0},
};

Type range_type = {
    TYPE_HEAD,
    .name = "range",
    .destroy = range_destroy,
    .repr = range_repr,
    .hash = range_hash,
    .compare = range_compare,
    .truth = range_truth,
    .length = range_length,
    .get_item = range_get_item,
    .contains = range_contains,
    .iter = range_iter,
    .construct = range_construct,
    .methods = range_methods,
    .getters = range_getters,
};
