/* The dispatch loop's small tools, all inlined: releasing values, the common cases of the generic
 * operations, and the start and end of a call. Only loop.c includes this. */
#pragma once

#include "objects/error.h"
#include "objects/guard.h"
#include "objects/heap.h"
#include "objects/list.h"
#include "objects/long.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "vm/generator.h"
#include "vm/loop.h"
#include "vm/spread.h"

#ifdef WATCHED
#define IS_WATCHED true
#define LOOP_NAME loop_watched
#else
#define IS_WATCHED false
#define LOOP_NAME loop_plain
#endif

/* In the watched build, keeps the frame's place current and tells of each new line. */
ALWAYS_INLINE void watch_step(Frame *frame, Step *ip) {
    if (!IS_WATCHED)
        return;
    frame->ip = ip;
    if (UNLIKELY(hooks.line))
        frame_report_line(frame);
}

/* release(), with a dead int put on the free list right here. */
ALWAYS_INLINE void drop_int(Object *object) {
    if (IS_WATCHED)
        release(object);
    else if (--object->refcount == 0)
        free_list_push(&heap.free_list, (Int *)object);
}

ALWAYS_INLINE void drop(Object *object) {
    if (--object->refcount != 0)
        return;
    if (!IS_WATCHED && LIKELY(is_int(object)))
        free_list_push(&heap.free_list, (Int *)object);
    else
        object_destroy(object);
}

ALWAYS_INLINE Object **drop_top(Object **sp, int count) {
    while (count--)
        drop(*--sp);
    return sp;
}

/* The operand released last is the one whose slot is used next. */
ALWAYS_INLINE void drop_operands(Object *left, Object *right) {
    drop(model.releases_right_first ? right : left);
    drop(model.releases_right_first ? left : right);
}

ALWAYS_INLINE void assign_take(Object **variable, Object *value) {
    Object *old = *variable;
    *variable = value;
    drop(old);
}

ALWAYS_INLINE Object **move_top(Object **sp, int count, Object **destination) {
    while (count--)
        destination[count] = *--sp;
    return sp;
}

ALWAYS_INLINE void rotate(Object **sp, int count) {
    Object *moving = sp[-1];
    for (int i = count; i > 0; i--) {
        Object *displaced = sp[-i];
        sp[-i] = moving;
        moving = displaced;
    }
}

ALWAYS_INLINE int truth_of(Object *object) {
    return object->type == &bool_type || is_int(object) ? int_value(object) != 0
                                                        : object_truth(object);
}

ALWAYS_INLINE Object *bool_or_error(int truth, bool negated) {
    return truth < 0 ? NULL : bool_from(truth != negated);
}

ALWAYS_INLINE Object *compare(Object *left, Object *right, CompareOp op) {
    if (is_int(left) && is_int(right))
        return bool_from(word_compare(op, int_value(left), int_value(right)));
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

ALWAYS_INLINE bool may_call(void) {
    return (LIKELY(recursion_depth < recursion_limit) || raise_recursion_error("")) &&
           keep_running();
}

/* The frame is entered even if this fails, so that it is left in the usual way. */
ALWAYS_INLINE bool enter_from_c(Frame *frame) {
    frame->caller = current_frame;
    frame->call_base = NULL;
    current_frame = frame;
    if (frame->generator)
        frame->generator->running = true;
    if (LIKELY(recursion_enter("")))
        return true;
    recursion_depth++;
    return false;
}

/* function_bind for the usual call, which cannot fail. NULL for any other call. */
ALWAYS_INLINE Frame *bind_plainly(const Function *function, Object **arguments, int count) {
    Routine *routine = function->routine;
    if (UNLIKELY(function->plain_count != count || !routine->spare_frames ||
                 recursion_depth >= recursion_limit || interrupted))
        return NULL;
    Frame *frame = frame_take(routine);
    for (int i = 0; i < count; i++)
        frame->slots[i] = arguments[i];
    for (int i = routine->borrowed_count; i < count; i++) {
        if (model.moves_arguments)
            arguments[i] = UNBOUND;
        else
            retain(arguments[i]);
    }
    function_copy_cells(function, frame);
    return frame;
}

/* Sets `*callee` to the frame of a Python function, ready to enter. For anything else, sets it
 * to NULL and returns the result of the whole call. */
ALWAYS_INLINE Object *start_call(Object *callable, const Args *args, Frame **callee) {
    *callee = NULL;
    if (callable->type != &function_type || function_is_generator((Function *)callable))
        return callable->type->call ? callable->type->call(callable, args)
                                    : object_call(callable, args);
    if (may_call())
        *callee = function_bind((Function *)callable, args);
    return NULL;
}

/* For the fused handlers. */

/* int_from, or false if that would take more than the cache or the free list. */
ALWAYS_INLINE bool make_int(int64_t value, Object **made) {
    if (heap_caches(value))
        *made = IS_WATCHED ? int_from(value) : retain(heap_cached_peek(value));
    else if (LIKELY(heap.free_list) && (!IS_WATCHED || fits_word(value)))
        *made = IS_WATCHED ? heap_alloc(value) : free_list_pop(&heap.free_list, value);
    else
        return false;
    return true;
}

/* The int `a op b`, or false wherever the int type has more to say than the arithmetic. */
ALWAYS_INLINE bool word_operation(BinaryOp op, int64_t a, int64_t b, Object **made) {
    int64_t value;
    return LIKELY(word_binary(op, a, b, &value)) &&
           LIKELY(!word_may_return_operand(op, a, b, value)) &&
           !(heap_caches(value) &&
             UNLIKELY(misses_cache(op, word_is_wide(a), word_is_wide(b), false))) &&
           make_int(value, made);
}

ALWAYS_INLINE void drop_number(Object *object) {
    if (IS_WATCHED || is_int(object))
        drop_int(object);
    else if (--object->refcount == 0)
        long_discard((Long *)object);
}

/* The next item of a range or a list; false at its end, or for any other iterator. */
ALWAYS_INLINE bool next_in_line(Object *iterator, Object **item) {
    if (iterator->type == &range_iterator_type) {
        RangeIterator *range = (RangeIterator *)iterator;
        int64_t value = range->next;
        if (!range->remaining || !make_int(value, item))
            return false;
        range->remaining--;
        range->next = (int64_t)((uint64_t)value + (uint64_t)range->step);
        return true;
    }
    ListIterator *walk = (ListIterator *)iterator;
    if (iterator->type != &list_iterator_type || !walk->list || walk->index >= walk->list->count)
        return false;
    *item = retain(walk->list->items[walk->index++]);
    return true;
}
