/* The steps of a loop over many items, inline: each does what a general function of the same sense
 * does, but with no call for an int or a list. */
#pragma once

#include "objects/heap.h"
#include "objects/list.h"
#include "objects/operations.h"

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
#pragma GCC unroll 2
    for (int64_t i = count - 1; i >= 0; i--)
        if (LIKELY(items[i]))
            release_item(items[i]);
}

/* int_from, with no call in the usual case. */
ALWAYS_INLINE Object *int_item(int64_t value) {
    Object *made;
    return LIKELY(heap.is_plain && heap_try_alloc(&heap.free_list, value, &made)) ? made
                                                                                  : int_from(value);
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

/* The next item that the taker does not take. A generator need not stop for those that it does. */
ALWAYS_INLINE Object *next_untaken(Object *iterator, Taker *taker,
                                   bool (*take)(Taker *, Object *)) {
    taker->take = take;
    Object *(*offer)(Object *, Taker *) = iterator->type->offer, *item;
    do
        item = offer ? offer(iterator, taker) : next_item_of(iterator);
    while (item && take(taker, item));
    return item;
}
