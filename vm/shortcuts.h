/* The common cases of the generic operations, for the dispatch loop to inline. Each gives what the
 * type's own table would. Only loop.c includes this. */
#pragma once

#include "objects/class.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/key.h"
#include "objects/list.h"
#include "objects/number_shortcut.h"
#include "objects/operations.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "objects/set.h"
#include "vm/spread.h"
#include "vm/stack.h"

/* In place of true or false, where telling might run Python code or raise. */
enum { UNSURE = -1 };

ALWAYS_INLINE int plain_truth(const Object *object) {
    if (LIKELY(is_int_or_bool(object)))
        return int_value(object) != 0;
    if (is_list(object))
        return ((const List *)object)->count != 0;
    return object->type == &long_type ? ((const Long *)object)->size != 0 : UNSURE;
}

ALWAYS_INLINE int truth_of(Int **free_list, Object *object) {
    int truth = plain_truth(object);
    return LIKELY(truth != UNSURE) ? truth : OUTSIDE(object_truth(object));
}

ALWAYS_INLINE Object *bool_or_error(int truth, bool negated) {
    return truth < 0 ? NULL : bool_from(truth != negated);
}

ALWAYS_INLINE int compare_plainly(const Object *left, const Object *right, CompareOp op) {
    if (is_str(left) && is_str(right) && (op == COMPARE_EQ || op == COMPARE_NE))
        return same_bytes((const Str *)left, (const Str *)right) == (op == COMPARE_EQ);
    return is_long_pair(left, right) ? order_satisfies(integer_order(left, right), op) : UNSURE;
}

ALWAYS_INLINE Object *compare(Object *left, Object *right, CompareOp op) {
    if (is_int(left) && is_int(right))
        return bool_from(word_compare(op, int_value(left), int_value(right)));
    int holds = compare_plainly(left, right, op);
    return holds != UNSURE ? bool_from(holds) : object_compare(left, right, op);
}

ALWAYS_INLINE int contains_plainly(Object *container, Object *item) {
    if (is_dict(container)) {
        const DictEntry *entry = dict_find_plainly((Dict *)container, item);
        return entry == &dict_unsure ? UNSURE : entry != NULL;
    }
    bool of_ints = container->type == &set_type && !((Set *)container)->mixed_keys;
    return of_ints && is_own_hash(item) ? set_contains(container, item) : UNSURE;
}

ALWAYS_INLINE int contains(Object *container, Object *item) {
    if (!is_dict(container))
        return object_contains(container, item);
    return dict_slot((Dict *)container, item) ? 1 : pending_error ? -1 : 0;
}

/* The next four are false unless finding the item is sure to succeed and run no Python code. */

ALWAYS_INLINE bool list_place(const List *list, int64_t index, Object ***place) {
    if (UNLIKELY((uint64_t)index >= (uint64_t)list->count)) {
        if (index >= 0 || index < -list->count)
            return false;
        index += list->count;
    }
    *place = &list->items[index];
    return true;
}

/* Where a list or a dict keeps the item. */
ALWAYS_INLINE bool item_place(Object *container, Object *key, Object ***place) {
    if (LIKELY(is_list(container)))
        return LIKELY(is_int(key)) && list_place((List *)container, int_value(key), place);
    DictEntry *entry = is_dict(container) ? dict_find_plainly((Dict *)container, key) : NULL;
    if (!entry || entry == &dict_unsure)
        return false;
    *place = &entry->value;
    return true;
}

ALWAYS_INLINE bool item_at_peek(Object *sequence, int64_t index, Object **item) {
    Object **place;
    if (LIKELY(is_list(sequence))) {
        if (!list_place((List *)sequence, index, &place))
            return false;
    } else if (is_tuple(sequence) && (uint64_t)index < (uint64_t)((Tuple *)sequence)->count) {
        place = &((Tuple *)sequence)->items[index];
    } else {
        return (*item = str_character_peek(sequence, index));
    }
    *item = *place;
    return true;
}

ALWAYS_INLINE bool item_peek(Object *container, Object *key, Object **item) {
    Object **place;
    if (LIKELY(is_list(container)) || !is_dict(container))
        return LIKELY(is_int(key)) && item_at_peek(container, int_value(key), item);
    if (!item_place(container, key, &place))
        return false;
    *item = *place;
    return true;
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

/* make_int and drop_int in one. The slot goes straight back to the head of the free list. */
ALWAYS_INLINE bool make_and_drop_int(Int **free_list, int64_t value) {
    Object *made;
    if (!IS_WATCHED && heap_caches(value))
        return true;
    if (!make_int(free_list, value, &made))
        return false;
    if (IS_WATCHED)
        release(made);
    else
        free_list_link(free_list, (Int *)made);
    return true;
}

/* `left op right` of two ints, or false wherever the type has more to say than the arithmetic. */
ALWAYS_INLINE bool word_result(BinaryOp op, const Object *left, const Object *right,
                               int64_t *value) {
    int64_t a = int_value(left), b = int_value(right);
    if (UNLIKELY(!word_binary(op, a, b, value)) ||
        UNLIKELY(word_may_return_operand(op, a, b, *value)))
        return false;
    return !(heap_caches(*value) && UNLIKELY(misses_cache(op, true, true, false)) &&
             (word_is_wide(a) || word_is_wide(b)));
}

ALWAYS_INLINE void drop_number(Int **free_list, Object *object) {
    if (IS_WATCHED)
        release(object);
    else if (drop_if_shared(object))
        return;
    else if (LIKELY(object->type == &long_type))
        long_discard((Long *)object);
    else if (is_int(object))
        free_list_link(free_list, (Int *)object);
    else
        storage_free(object, sizeof(Float));
}

/* The next item of a range or a sequence; false at its end, or for any other iterator. */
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
    if (iterator->type == &list_iterator_type)
        return (*item = next_in_list(iterator));
    ListIterator *walk = (ListIterator *)iterator;
    if (iterator->type == &tuple_iterator_type) {
        const Tuple *tuple = (Tuple *)walk->list;
        if (!tuple || walk->index >= tuple->count)
            return false;
        *item = tuple->items[walk->index];
    } else if (iterator->type != &string_iterator_type || !walk->list ||
               !(*item = str_character_peek(&walk->list->head, walk->index))) {
        return false;
    }
    walk->index++;
    return retain(*item);
}
