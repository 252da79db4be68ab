/* The value stack, as the dispatch loop uses it. Only loop.c includes this.
 *
 * Nearly every step takes a slot from the free list or gives one back, so while the loop runs, the
 * head of that list is in a variable of its own, to which `free_list` points. Any call to code that
 * is not inlined here must go through OUTSIDE, which hands the list back for the duration. */
#pragma once

#include "objects/heap.h"
#include "objects/model.h"

#ifdef WATCHED
#define IS_WATCHED true
#else
#define IS_WATCHED false
#endif

ALWAYS_INLINE void hand_over_free_list(Int *const *free_list) {
    heap.free_list = *free_list;
}

ALWAYS_INLINE void take_over_free_list(Int **free_list) {
    *free_list = heap.free_list;
    if (IS_SANITIZED && !IS_WATCHED) /* so that a call without OUTSIDE is caught at once */
        heap.free_list = (Int *)sizeof(Int);
}

#define OUTSIDE(call)                   \
    ({                                  \
        hand_over_free_list(free_list); \
        __auto_type value_ = (call);    \
        take_over_free_list(free_list); \
        value_;                         \
    })

/* Gives up a reference, unless it is the last. */
ALWAYS_INLINE bool drop_if_shared(Object *object) {
    if (object->refcount == 1)
        return false;
    object->refcount--;
    return true;
}

/* release(), for an object known to be an int. */
ALWAYS_INLINE void drop_int(Int **free_list, Object *object) {
    if (IS_WATCHED)
        release(object);
    else if (!drop_if_shared(object))
        free_list_link(free_list, (Int *)object);
}

/* release(), with a dead int put on the free list right here. */
ALWAYS_INLINE void drop(Int **free_list, Object *object) {
    if (drop_if_shared(object))
        return;
    if (!IS_WATCHED && LIKELY(is_int(object))) {
        free_list_link(free_list, (Int *)object);
    } else {
        object->refcount = 0;
        OUTSIDE((object_destroy(object), 0));
    }
}

ALWAYS_INLINE Object **drop_top(Int **free_list, Object **sp, int count) {
#pragma GCC unroll 4
    for (int i = 1; i <= count; i++)
        drop(free_list, sp[-i]);
    return sp - count;
}

/* The operand released last is the one whose slot is used next. The order shows only if the left
 * one dies. */
#define DROP_OPERANDS(how, left, right)                    \
    do {                                                   \
        if (drop_if_shared(left)) {                        \
            how(free_list, right);                         \
        } else if (UNLIKELY(model.releases_right_first)) { \
            how(free_list, right);                         \
            how(free_list, left);                          \
        } else {                                           \
            how(free_list, left);                          \
            how(free_list, right);                         \
        }                                                  \
    } while (0)

/* Assignment: the old value is released only when the new one is in place. */
ALWAYS_INLINE void assign_take(Int **free_list, Object **variable, Object *value) {
    Object *old = *variable;
    *variable = value;
    drop(free_list, old);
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
