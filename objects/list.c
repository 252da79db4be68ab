/* Lists: growing, changing and their methods. What they share with tuples is in sequence.c.
 * An item is released only once the list is whole again, since releasing can run Python code. */
#include "objects/list.h"

#include <stdlib.h>

#include "objects/error.h"
#include "objects/guard.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "objects/slice.h"

inline void list_free_items(Object **items, int64_t count, int64_t capacity) {
    release_items(items, count);
    if (items)
        storage_free(items, capacity * sizeof(Object *));
}

/* Storage too large for the free lists is malloc's, which can often grow it where it is. */
ALWAYS_INLINE bool set_capacity(List *list, uint64_t capacity) {
    if (capacity > INT64_MAX / 16) {
        raise_no_memory();
        return false;
    }
    bool is_large = list->capacity * sizeof(Object *) > LARGEST_LISTED;
    Object **items = is_large ? array_resize(list->items, capacity, sizeof(Object *))
                              : storage_alloc(capacity * sizeof(Object *));
    if (!items)
        return false;
    if (!is_large && list->items) {
        memcpy(items, list->items, list->count * sizeof(Object *));
        list_free_items(list->items, 0, list->capacity);
    }
    list->items = items;
    list->capacity = (int64_t)capacity;
    return true;
}

/* A short list doubles; a long one grows by an eighth. */
NEVER_INLINE bool grow(List *list, int64_t extra) {
    int64_t slack = list->count < 1024 ? list->count + 8 : list->count / 8;
    return set_capacity(list, (uint64_t)list->count + (extra > slack ? extra : slack));
}

/* Makes room for `extra` more items. */
ALWAYS_INLINE bool reserve(List *list, int64_t extra) {
    return LIKELY(extra <= list->capacity - list->count) || grow(list, extra);
}

ALWAYS_INLINE List *with_capacity(int64_t capacity) {
    List *list = object_new(&list_type, sizeof(List));
    if (!list)
        return NULL;
    *list = (List){.head = list->head};
    return (List *)keep_if(capacity <= 0 || set_capacity(list, capacity), list);
}

List *list_new(int64_t capacity) {
    return with_capacity(capacity);
}

static void note_room(List *list, int64_t room) {
    list->first_room = (int32_t)room;
    list->room_is_known = room == list->first_room;
}

List *list_allocate(int64_t count) {
    List *list = with_capacity(count);
    if (list)
        note_room(list, list->count = count);
    return list;
}

List *list_display(int64_t count) {
    List *list = list_allocate(count);
    if (list && count > 30 && model_has(EDITION_MODERN)) /* which builds a long one in other ways */
        list->room_is_known = false;
    return list;
}

int64_t list_grown_room(int64_t count) {
    if (model_has(EDITION_MODERN))
        return (count + count / 8 + 6) / 4 * 4;
    return count + count / 8 + (count < 9 ? 3 : 6);
}

static void note_first_extension(List *list, int64_t count) {
    note_room(list, model_has(EDITION_MODERN) ? count + count % 2 : list_grown_room(count));
}

static void clear(List *list) {
    List old = *list;
    *list = (List){.head = old.head, .room_is_known = true};
    list_free_items(old.items, old.count, old.capacity);
}

static void list_destroy(Object *self) {
    List *list = (List *)self;
    list_free_items(list->items, list->count, list->capacity);
    object_free(self, sizeof(List));
}

NEVER_INLINE bool append_growing_take(List *list, Object *item) {
    if (item && grow(list, 1))
        return list_append_take(list, item);
    release_if_set(item);
    return false;
}

inline bool list_append_take(List *list, Object *item) {
    if (UNLIKELY(!item || list->count == list->capacity))
        return append_growing_take(list, item);
    list->items[list->count++] = item;
    return true;
}

bool list_append(List *list, Object *item) {
    return list_append_take(list, retain(item));
}

typedef struct Filler {
    Taker taker;
    List *list;
} Filler;

static inline bool take_into_room(Taker *taker, Object *item) {
    List *list = ((Filler *)taker)->list;
    return list->count < list->capacity && list_append_take(list, item);
}

bool list_extend(List *list, Object *iterable) {
    bool is_fresh = list->room_is_known && !list->items;
    list->room_is_known &= (is_list(iterable) || is_tuple(iterable)) && !sequence_count(iterable);
    if (is_list(iterable) || is_tuple(iterable)) {
        int64_t count = sequence_count(iterable);
        if (count <= 0)
            return true;
        if (!reserve(list, count))
            return false;
        copy_items(list->items + list->count, sequence_items(iterable), count);
        list->count += count;
        if (is_fresh)
            note_first_extension(list, count);
        return true;
    }
    if (iterable->type == &range_type) {
        int64_t count = object_length(iterable);
        if (count < 0 || !reserve(list, count))
            return false;
        if (is_fresh && count > 0)
            note_first_extension(list, count);
    }
    Object *iterator = object_iter(iterable);
    if (!iterator)
        return false;
    Filler filler = {.list = list};
    while (list_append_take(list, next_untaken(iterator, &filler.taker, take_into_room)))
        continue;
    bool finished = !pending_error;
    release(iterator);
    return finished;
}

List *list_from_iterable(Object *iterable) {
    List *list = list_new(0);
    return (List *)keep_if(list && list_extend(list, iterable), list);
}

/* Moves the items from `position` on by `distance`, for which there is room. */
static void shift_tail(List *list, int64_t position, int64_t distance) {
    if (distance != 0 && position < list->count)
        memmove(list->items + position + distance, list->items + position,
                (list->count - position) * sizeof(Object *));
    list->count += distance;
    list->room_is_known &= distance == 0 || distance == 1;
}

static Object *take_item(List *list, int64_t position) {
    Object *item = list->items[position];
    shift_tail(list, position + 1, -1);
    return item;
}

static void close_gaps(List *list, Span span) {
    for (int64_t i = 0; i < span.count; i++)
        list->items[span.start + i * span.step] = NULL;
    int64_t kept = 0;
    for (int64_t i = 0; i < list->count; i++)
        if (list->items[i])
            list->items[kept++] = list->items[i];
    list->room_is_known &= kept == list->count;
    list->count = kept;
}

/* Puts `items` in place of those in the span. Only a span with a step of 1 may change in size,
 * unless there are no items. */
ALWAYS_INLINE bool replace_span(List *list, Span span, Object **items, int64_t count) {
    Object *nearby[32];
    Object **old = span.count <= (int64_t)COUNT_OF(nearby)
                       ? nearby
                       : array_resize(NULL, span.count, sizeof(Object *));
    bool done = old && reserve(list, count - span.count);
    if (done) {
        for (int64_t i = 0; i < span.count; i++)
            old[i] = list->items[span.start + i * span.step];
        if (span.step == 1)
            shift_tail(list, span.start + span.count, count - span.count);
        else if (count == 0)
            close_gaps(list, span);
        for (int64_t i = 0; i < count; i++)
            list->items[span.start + i * span.step] = retain(items[i]);
        if (span.step != 1)
            reverse_items(old, span.count); /* CPython drops these first to last */
        release_items(old, span.count);
    }
    if (old != nearby)
        free(old);
    return done;
}

/* The new items for a slice of `list`, in a list or tuple that assigning them leaves alone. */
static Object *items_to_assign(List *list, Object *value, bool is_extended) {
    if (!type_is_iterable(value->type))
        return raise_error(&type_error_type, is_extended || model_has(EDITION_MODERN)
                                                 ? "must assign iterable to extended slice"
                                                 : "can only assign an iterable");
    return value == &list->head ? (Object *)list_from_iterable(value) : sequence_from(value);
}

NEVER_INLINE bool assign_slice(List *list, Object *slice, Object *value) {
    Span span;
    if (!slice_resolve(slice, &list->count, &span))
        return false;
    int64_t length = list->count;
    Object *items = !value ? (Object *)tuple_new(0)
                    : is_list(value) && value != &list->head
                        ? retain(value)
                        : items_to_assign(list, value, span.step != 1);
    if (!items)
        return false;
    bool done = length == list->count || slice_resolve(slice, &list->count, &span);
    int64_t count = sequence_count(items);
    if (done && value && span.step != 1 && count != span.count)
        done = raise_error(&value_error_type,
                           "attempt to assign sequence of size %ld to extended slice of size %ld",
                           (long)count, (long)span.count);
    done = done && replace_span(list, span, sequence_items(items), count);
    release(items);
    return done;
}

static bool list_set_item(Object *self, Object *key, Object *value) {
    List *list = (List *)self;
    if (is_slice(key))
        return assign_slice(list, key, value);
    int64_t position;
    if (!sequence_position(self, key, &list->count, "list assignment", &position))
        return false;
    Object *old = value ? list->items[position] : take_item(list, position);
    if (value)
        list->items[position] = retain(value);
    release(old);
    return true;
}

static Object *list_repeat(Object *left, Object *right) {
    return sequence_repeat(&list_type, left, right);
}

static Object *list_add_in_place(Object *self, Object *other) {
    return list_extend((List *)self, other) ? retain(self) : NULL;
}

static Object *list_repeat_in_place(Object *self, Object *times) {
    List *list = (List *)self, *product = (List *)list_repeat(self, times);
    if (!product)
        return NULL;
    List old = *list;
    *list = (List){old.head, product->count, product->items, product->capacity, 0, false};
    *product = (List){product->head, old.count, old.items, old.capacity, 0, false};
    release(product);
    return retain(self);
}

void reverse_items(Object **items, int64_t count) {
    for (int64_t low = 0, high = count - 1; low < high; low++, high--) {
        Object *item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
}

Object *list_method_append(Object *self, const Args *args) {
    return none_if(list_append((List *)self, args->items[0]));
}

static Object *method_extend(Object *self, const Args *args) {
    return none_if(list_extend((List *)self, args->items[0]));
}

static Object *method_insert(Object *self, const Args *args) {
    List *list = (List *)self;
    int64_t position;
    if (!size_argument(args->items[0], &position) || !reserve(list, 1))
        return NULL;
    if (position < 0)
        position = position + list->count < 0 ? 0 : position + list->count;
    if (position > list->count)
        position = list->count;
    shift_tail(list, position, 1);
    list->items[position] = retain(args->items[1]);
    return retain(NONE);
}

static Object *method_pop(Object *self, const Args *args) {
    List *list = (List *)self;
    int64_t position = -1;
    if (args->count && !size_argument(args->items[0], &position))
        return NULL;
    if (list->count == 0)
        return raise_error(&index_error_type, "pop from empty list");
    if (position < 0)
        position += list->count;
    if (position < 0 || position >= list->count)
        return raise_error(&index_error_type, "pop index out of range");
    return take_item(list, position);
}

static Object *method_remove(Object *self, const Args *args) {
    int64_t position = sequence_find(self, args->items[0], 0, INT64_MAX);
    if (position == -1)
        return raise_error(&value_error_type, "list.remove(x): x not in list");
    if (position >= 0 && position < sequence_count(self))
        release(take_item((List *)self, position));
    return none_if(position >= 0);
}

static Object *method_reverse(Object *self, const Args *args) {
    (void)args;
    reverse_items(sequence_items(self), sequence_count(self));
    return retain(NONE);
}

static Object *method_sort(Object *self, const Args *args) {
    return none_if(list_sort((List *)self, args));
}

static Object *method_clear(Object *self, const Args *args) {
    (void)args;
    clear((List *)self);
    return retain(NONE);
}

static Object *method_copy(Object *self, const Args *args) {
    (void)args;
    List *copy = list_allocate(sequence_count(self));
    if (copy)
        copy_items(copy->items, sequence_items(self), copy->count);
    return (Object *)copy;
}

static Object *list_construct(Type *type, const Args *args) {
    if (!args_check(type->name, args, 0, 1))
        return NULL;
    List *list = list_allocate(0);
    return keep_if(list && (args->count == 0 || list_extend(list, args->items[0])), list);
}

static const NumberMethods list_as_number = {
    .binary = {[BINARY_ADD] = sequence_concatenate, [BINARY_MULTIPLY] = list_repeat},
    .in_place = {[BINARY_ADD] = list_add_in_place, [BINARY_MULTIPLY] = list_repeat_in_place},
};

static const Method list_methods[] = {
    {"append", list_method_append, 1, 1, 0, 0},
    {"clear", method_clear, 0, 0, EDITIONS_3, 0},
    {"copy", method_copy, 0, 0, EDITIONS_3, 0},
    {"count", sequence_method_count, 1, 1, 0, 0},
    {"extend", method_extend, 1, 1, 0, 0},
    {"index", sequence_method_index, 1, 3, 0, 0},
    {"insert", method_insert, 2, 2, 0, 0},
    {"pop", method_pop, 0, 1, 0, 0},
    {"remove", method_remove, 1, 1, 0, 0},
    {"reverse", method_reverse, 0, 0, 0, 0},
    {"sort", method_sort, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"__reversed__", method_reversed, 0, 0, 0, 0},
    {0},
};

Type list_type = {
    TYPE_HEAD,
    .name = "list",
    .flags = TYPE_SEQUENCE,
    .destroy = list_destroy,
    .as_number = &list_as_number,
    .repr = sequence_repr,
    .hash = raise_unhashable,
    .compare = sequence_compare,
    .length = sequence_length,
    .get_item = sequence_get_item,
    .set_item = list_set_item,
    .contains = sequence_contains,
    .iter = sequence_iter,
    .construct = list_construct,
    .methods = list_methods,
};
