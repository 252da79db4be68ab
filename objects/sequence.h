/* What lists and tuples do alike, and some help that all the containers use. */
#pragma once

#include "objects/buffer.h"
#include "objects/heap.h"
#include "objects/list.h"
#include "objects/memory.h"
#include "objects/operations.h"
#include "objects/tuple.h"

/* Of a list or a tuple. Python code may change a list, so ask again after running any. */
static inline Object **sequence_items(Object *sequence) {
    return is_list(sequence) ? ((List *)sequence)->items : ((Tuple *)sequence)->items;
}

static inline int64_t sequence_count(Object *sequence) {
    return is_list(sequence) ? ((List *)sequence)->count : ((Tuple *)sequence)->count;
}

static inline void copy_items(Object **to, Object *const *from, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        to[i] = retain(from[i]);
}

/* object_destroy for an item of a sequence, which object_destroy itself does not guard. */
void object_destroy_item(Object *object);

/* `release`, with no call for an int. */
ALWAYS_INLINE void release_item(Object *item) {
    if (--item->refcount != 0)
        return;
    if (is_int(item) && LIKELY(heap.is_plain))
        free_list_push(&heap.free_list, (Int *)item);
    else
        object_destroy_item(item);
}

/* Last to first, as CPython does. An item may be NULL. */
ALWAYS_INLINE void release_items(Object *const *items, int64_t count) {
    while (count-- > 0)
        if (LIKELY(items[count]))
            release_item(items[count]);
}

/* int_from, with no call in the usual case. */
ALWAYS_INLINE Object *int_item(int64_t value) {
    Object *made;
    return LIKELY(heap.is_plain && heap_try_alloc(&heap.free_list, value, &made)) ? made
                                                                                  : int_from(value);
}

static inline size_t tuple_bytes(int64_t count) {
    return sizeof(Tuple) + count * sizeof(Object *);
}

/* A tuple of 1 or more items, which the caller fills in before anything else runs. */
ALWAYS_INLINE Tuple *tuple_allocate(int64_t count) {
    Tuple *tuple = object_new(&tuple_type, tuple_bytes(count));
    if (tuple)
        tuple->count = count;
    return tuple;
}

/* The next item if this is a list's iterator and has one; otherwise NULL. */
ALWAYS_INLINE Object *next_in_list(Object *iterator) {
    ListIterator *walk = (ListIterator *)iterator;
    if (iterator->type != &list_iterator_type || !walk->list || walk->index >= walk->list->count)
        return NULL;
    return retain(walk->list->items[walk->index++]);
}

/* iterator_next, with no call for a list. */
ALWAYS_INLINE Object *next_item_of(Object *iterator) {
    return keep_running() ? next_in_list(iterator) ?: iterator->type->next(iterator) : NULL;
}

/* object_call_with, inline for a loop over items. */
ALWAYS_INLINE Object *call_with_items(Object *callable, int count, Object *const *items) {
    return (callable->type->call ?: object_call)(callable, &(Args){items, count, NULL});
}

/* A list or tuple of the items: the iterable itself if it is one. */
Object *sequence_from(Object *iterable);
/* Calls `visit` with each item, until that fails. */
bool for_each_item(Object *iterable, bool (*visit)(Object *target, Object *item), Object *target);

/* The position that `key` means in any sequence, or IndexError: "`what` index out of range".
 * `*length` is read last, since an __index__ method may change it. */
bool sequence_position(Object *sequence, Object *key, const int64_t *length, const char *what,
                       int64_t *position);
/* Reads the operands of `*`, in either order. The count is 0 or more, and its product with the
 * length fits. Returns the sequence, or NULL. */
Object *repeat_operands_peek(Type *type, Object *left, Object *right, int64_t *times);
/* The first place in [start, stop) with an equal item; -1 if there is none, -2 on failure. */
int64_t sequence_find(Object *sequence, Object *item, int64_t start, int64_t stop);

/* object_compare. Either operand may be NULL from a failure. */
Object *compare_take(Object *left, Object *right, CompareOp op);

/* Entries for the type tables of list and tuple. */
BinaryFunction sequence_get_item, sequence_concatenate;
Object *sequence_repeat(Type *type, Object *left, Object *right);
UnaryFunction sequence_repr, sequence_iter;
NativeFunction sequence_method_count, sequence_method_index;
Object *sequence_compare(Object *self, Object *other, CompareOp op);
int sequence_contains(Object *self, Object *item);
int64_t sequence_length(Object *self);

/* reversed() of a built-in container, or NULL with nothing pending for any other object. */
Object *builtin_reversed(Object *object);
NativeFunction method_reversed;
extern Type tuple_iterator_type, list_reverse_iterator_type;

/* Runs `append`, unless `container` is being printed already: then the result is `ellipsis`. */
Object *container_repr(Object *container, const char *ellipsis,
                       void (*append)(Buffer *buffer, Object *container));
/* Appends the item's repr, unless the buffer has failed. */
void append_repr(Buffer *buffer, Object *item);

/* An argument that CPython reads into a C integer, such as a position or a width. */
bool size_argument(Object *argument, int64_t *value);

/* The result of a method that returns None, or has failed. */
static inline Object *none_if(bool succeeded) {
    return succeeded ? retain(NONE) : NULL;
}

/* The object, which may be NULL, if filling it succeeded. Otherwise it is released. */
static inline Object *keep_if(bool succeeded, void *object) {
    if (succeeded)
        return object;
    release_if_set(object);
    return NULL;
}

static inline Object *bool_or_failure(int truth) {
    return truth < 0 ? NULL : bool_from(truth);
}
