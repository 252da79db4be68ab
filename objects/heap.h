/* Where word-sized ints live: the cache of small ones, and equal slots with a list of the free
 * ones. The slot released last is handed out first, so two ints that are never alive together can
 * have the same id().
 *
 * With a block list (Python 2), slots come in blocks of 1000 bytes, handed out from the top down,
 * and the cached ints take the first of them. Without one, the cache is an array of its own and
 * slots come from pools of the allocator's 32-byte size class, from the bottom up. */
#pragma once

#include "objects/arena.h"
#include "objects/int.h"
#include "objects/model.h"

/* A block, or a pool. Its slots have the host's size; heap_address scales them to the model's. */
typedef struct IntBlock {
    struct IntBlock *next; /* the one made before it */
    int number;            /* from 0, in the order made */
    Int slots[];
} IntBlock;

enum { MAX_SMALL_INTS = 2048 };

typedef struct Heap {
    Int *free_list;       /* threaded through the type field, which a dead int does not need */
    IntBlock *block_list; /* newest first; stays NULL in a model without one */
    IntBlock *pools;      /* what such a model has instead */
    int slots_per_block;
    int slot_bytes; /* in the modelled machine */

    /* Nothing watches, slots are used again, and a word has 64 bits: the fast paths apply. */
    bool is_plain;

    uint64_t cache_size; /* 0 when the cache is turned off */
    Int *small_ints[MAX_SMALL_INTS];
} Heap;

extern Heap heap;

/* Fills the cache. The hooks see none of this. */
void heap_start(void);

static inline bool heap_caches(int64_t value) {
    return (uint64_t)value - (uint64_t)CACHE_MIN < heap.cache_size;
}

static inline Object *heap_cached_peek(int64_t value) {
    return &heap.small_ints[value - CACHE_MIN]->head;
}

static inline Int *heap_next_free(const Int *slot) {
    return (Int *)slot->head.type;
}

static inline bool heap_slot_is_live(const Int *slot) {
    return is_int(&slot->head);
}

/* Takes the first slot of a free list that is not empty. */
ALWAYS_INLINE Object *free_list_pop(Int **free_list, int64_t value) {
    Int *slot = *free_list;
    ASAN_UNPOISON_MEMORY_REGION(slot, sizeof *slot);
    *free_list = heap_next_free(slot);
    __builtin_prefetch(*free_list); /* after a big release, the list is all over memory */
    slot->head.type = &int_type;
    slot->value = value;
    return &slot->head;
}

/* A free slot keeps a count of 1, ready for its next int. This is for one that still has it. */
ALWAYS_INLINE void free_list_link(Int **free_list, Int *slot) {
    slot->head.type = (Type *)*free_list;
    *free_list = slot;
    ASAN_POISON_MEMORY_REGION(&slot->head.refcount, sizeof slot->head.refcount);
    ASAN_POISON_MEMORY_REGION(&slot->value, sizeof slot->value);
}

ALWAYS_INLINE void free_list_push(Int **free_list, Int *slot) {
    ASAN_UNPOISON_MEMORY_REGION(slot, sizeof *slot);
    slot->head.refcount = 1;
    free_list_link(free_list, slot);
}

/* For a plain heap: the cached int or a new one, or false if a block must be added first. */
ALWAYS_INLINE bool heap_try_alloc(Int **free_list, int64_t value, Object **made) {
    if (heap_caches(value))
        *made = retain(heap_cached_peek(value));
    else if (LIKELY(*free_list))
        *made = free_list_pop(free_list, value);
    else
        return false;
    return true;
}

/* A new int in a slot, even if the cache has that value. */
Object *heap_alloc(int64_t value);
void heap_free(Object *dead);

/* gc.collect: gives back the blocks that hold no int, and threads the free list anew. */
void heap_collect(void);

/* The block or pool of a slot, or NULL for an int in the cache's own array. */
IntBlock *heap_block_of(const Int *slot);
uint64_t heap_address(const Int *slot);
size_t heap_ints_alive(void);
