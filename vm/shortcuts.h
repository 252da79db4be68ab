/* The common cases of the generic operations, for the dispatch loop to inline. Each gives what the
 * type's own table would. Only loop.c includes this. */
#pragma once

#include "objects/dict.h"
#include "objects/error.h"
#include "objects/key.h"
#include "objects/list.h"
#include "objects/long_small.h"
#include "objects/number_shortcut.h"
#include "objects/operations.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "vm/spread.h"
#include "vm/stack.h"

ALWAYS_INLINE int truth_of(Int **free_list, Object *object) {
    if (object->type == &bool_type || is_int(object))
        return int_value(object) != 0;
    return object->type == &long_type ? ((Long *)object)->size != 0 : OUTSIDE(object_truth(object));
}

ALWAYS_INLINE Object *bool_or_error(int truth, bool negated) {
    return truth < 0 ? NULL : bool_from(truth != negated);
}

ALWAYS_INLINE Object *compare(Object *left, Object *right, CompareOp op) {
    if (is_int(left) && is_int(right))
        return bool_from(word_compare(op, int_value(left), int_value(right)));
    if (is_str(left) && is_str(right) && (op == COMPARE_EQ || op == COMPARE_NE))
        return bool_from(same_bytes((Str *)left, (Str *)right) == (op == COMPARE_EQ));
    return is_long_pair(left, right) ? bool_from(order_satisfies(integer_order(left, right), op))
                                     : object_compare(left, right, op);
}

ALWAYS_INLINE int contains(Object *container, Object *item) {
    if (!is_dict(container))
        return object_contains(container, item);
    return dict_slot((Dict *)container, item) ? 1 : pending_error ? -1 : 0;
}

/* Where a list keeps the item at this index; NULL for any other container, key or position. */
ALWAYS_INLINE Object **list_place(Object *container, Object *key) {
    if (!is_list(container) || !is_int(key))
        return NULL;
    List *list = (List *)container;
    int64_t index = int_value(key);
    if (UNLIKELY((uint64_t)index >= (uint64_t)list->count)) {
        if (index >= 0 || index < -list->count)
            return NULL;
        index += list->count;
    }
    return &list->items[index];
}

/* The item, if finding it is sure to run no Python code and succeed; otherwise NULL. */
ALWAYS_INLINE Object *item_peek(Int **free_list, Object *container, Object *key) {
    Object **place = list_place(container, key);
    if (LIKELY(place))
        return *place;
    if (!is_int(key))
        return NULL;
    if (is_dict(container) && !((Dict *)container)->mixed_keys)
        return OUTSIDE(dict_peek((Dict *)container, key));
    if (is_tuple(container) && (uint64_t)int_value(key) < (uint64_t)((Tuple *)container)->count)
        return ((Tuple *)container)->items[int_value(key)];
    return str_character_peek(container, int_value(key));
}

ALWAYS_INLINE Object *get_item(Object *container, Object *key) {
    return container->type->get_item ? container->type->get_item(container, key)
                                     : object_get_item(container, key);
}

ALWAYS_INLINE bool set_item(Object *container, Object *key, Object *value) {
    return is_dict(container) ? dict_set((Dict *)container, key, value)
                              : object_set_item(container, key, value);
}

ALWAYS_INLINE bool unpack(Object *whole, Object **places, int count, int star) {
    if (star || !is_tuple(whole) || ((Tuple *)whole)->count != count)
        return spread_unpack(whole, places, count, star);
    for (int i = 0; i < count; i++)
        places[i] = retain(((Tuple *)whole)->items[count - 1 - i]);
    return true;
}

ALWAYS_INLINE bool append_take(Int **free_list, List *list, Object *item) {
    if (UNLIKELY(list->count == list->capacity))
        return OUTSIDE(list_append_take(list, item));
    list->items[list->count++] = item;
    return true;
}

/* `s += t` need not copy a str that only the variable about to be assigned can see. */
ALWAYS_INLINE bool appends_in_place(Object *left, Object *right, const Object *assigned) {
    return is_str(left) && is_str(right) && left == assigned && left->refcount == 2 &&
           str_append_in_place((Str *)left, (Str *)right);
}

/* int_from, or false if that would take more than the cache or the free list. */
ALWAYS_INLINE bool make_int(Int **free_list, int64_t value, Object **made) {
    if (!IS_WATCHED)
        return heap_try_alloc(free_list, value, made);
    return (heap_caches(value) || (heap.free_list && fits_word(value))) &&
           (*made = int_from(value));
}

/* The int `left op right`, or false wherever the int type has more to say than the arithmetic. */
ALWAYS_INLINE bool word_operation(Int **free_list, BinaryOp op, const Object *left,
                                  const Object *right, Object **made) {
    int64_t a = int_value(left), b = int_value(right), value;
    if (UNLIKELY(!word_binary(op, a, b, &value)) ||
        UNLIKELY(word_may_return_operand(op, a, b, value)))
        return false;
    if (heap_caches(value) && UNLIKELY(misses_cache(op, true, true, false)) &&
        (word_is_wide(a) || word_is_wide(b)))
        return false;
    return make_int(free_list, value, made);
}

/* `left op right` of two small longs, or of one and an int; otherwise NULL. */
ALWAYS_INLINE Object *small_long_operation(Int **free_list, BinaryOp op, Object *left,
                                           Object *right) {
    TwoLimbs value;
    Object *made = NULL;
    if (IS_WATCHED || (is_int(left) && is_int(right)) ||
        !two_limbs_operation(op, left, right, &value))
        return NULL;
    if (!two_limbs_make_an_int(value))
        return two_limbs_try_alloc(value);
    return make_int(free_list, (int64_t)value, &made) ? made : NULL;
}

ALWAYS_INLINE void drop_number(Int **free_list, Object *object) {
    if (IS_WATCHED)
        release(object);
    else if (object->refcount != 1)
        object->refcount--;
    else if (object->type == &long_type)
        long_discard((Long *)object);
    else if (is_int(object))
        drop_int(free_list, object);
    else
        storage_free(object, sizeof(Float));
}

/* The next item of a range or a list; false at its end, or for any other iterator. */
ALWAYS_INLINE bool next_in_line(Int **free_list, Object *iterator, Object **item) {
    if (iterator->type == &range_iterator_type) {
        RangeIterator *range = (RangeIterator *)iterator;
        int64_t value = range->next;
        if (!range->remaining || !make_int(free_list, value, item))
            return false;
        range->remaining--;
        range->next = (int64_t)((uint64_t)value + (uint64_t)range->step);
        return true;
    }
    return (*item = next_in_list(iterator));
}
