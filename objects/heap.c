/* The int heap: growing it, giving it back, and the addresses of its slots. */
#include "objects/heap.h"

#include "objects/hooks.h"
#include "objects/memory.h"
#include "objects/model.h"

enum {
    BLOCK_BYTES = 1000,
    BLOCK_HEAD_BYTES = 8,
    MALLOC_OVERHEAD = 8,
    POOL_BYTES = 4096,
    POOL_HEAD_BYTES = 48,
    SIZE_CLASS_BYTES = 32,
};

Heap heap;

static Int small_int_array[MAX_SMALL_INTS];
static Arena arena;
static IntBlock *spare_blocks; /* given back by heap_collect */
static int block_count;

static size_t host_block_size(void) {
    return sizeof(IntBlock) + heap.slots_per_block * sizeof(Int);
}

/* Blocks follow one another in the direction in which their slots are handed out, so that ints made
 * in a row lie in a row, which the processor can fetch ahead. */
static IntBlock *carve_block(void) {
    static char *blocks;
    size_t per_arena = ARENA_SIZE / host_block_size(), place = block_count % per_arena;
    if (place == 0)
        blocks = arena_carve(&arena, ARENA_SIZE);
    if (!blocks)
        return NULL;
    place = model.has_block_list ? per_arena - 1 - place : place;
    IntBlock *block = (IntBlock *)(blocks + place * host_block_size());
    block->number = block_count++;
    return block;
}

static IntBlock *new_block(void) {
    IntBlock *block = spare_blocks;
    if (!block)
        return carve_block();
    spare_blocks = block->next;
    return block;
}

/* Adds a block and threads its slots. Runs only when the free list is empty. */
static void fill_free_list(void) {
    IntBlock *block = new_block();
    if (!block)
        return;
    IntBlock **list = model.has_block_list ? &heap.block_list : &heap.pools;
    block->next = *list;
    *list = block;

    Int *free_list = NULL;
    int last = heap.slots_per_block - 1;
    for (int i = 0; i <= last; i++)
        free_list_push(&free_list, &block->slots[model.has_block_list ? i : last - i]);
    heap.free_list = free_list;
    if (hooks.block_added)
        hooks.block_added();
}

Object *heap_alloc(int64_t value) {
    if (!heap.free_list)
        fill_free_list();
    if (!heap.free_list) /* memory has run out */
        return NULL;
    Object *object = free_list_pop(&heap.free_list, value);
    if (UNLIKELY(hooks.made))
        hooks.made(object);
    return object;
}

void heap_free(Object *dead) {
    if (UNLIKELY(hooks.released))
        hooks.released(dead);
    Int *abandoned = NULL;
    free_list_push(model_lacks(WITHOUT_FREE_LIST) ? &abandoned : &heap.free_list, (Int *)dead);
}

void heap_start(void) {
    if (model.has_block_list) {
        heap.slot_bytes = 3 * model.word_bits / 8; /* count, type and value */
        heap.slots_per_block = (BLOCK_BYTES - BLOCK_HEAD_BYTES) / heap.slot_bytes;
    } else {
        heap.slot_bytes = SIZE_CLASS_BYTES;
        heap.slots_per_block = (POOL_BYTES - POOL_HEAD_BYTES) / heap.slot_bytes;
    }
    heap.is_plain = !storage.watched && model.word_bits == 64;
    heap.cache_size = model_lacks(WITHOUT_SMALL_INTS) ? 0 : model.cache_max - CACHE_MIN + 1;

    Hooks watching = hooks;
    hooks = (Hooks){0};
    for (int i = 0; i < (int)heap.cache_size; i++) {
        int64_t value = CACHE_MIN + i;
        if (model.has_block_list) {
            heap.small_ints[i] = (Int *)heap_alloc(value);
        } else {
            small_int_array[i] = (Int){{1, &int_type}, value};
            heap.small_ints[i] = &small_int_array[i];
        }
    }
    hooks = watching;
}

static int live_slots(const IntBlock *block) {
    int count = 0;
    for (int i = 0; i < heap.slots_per_block; i++)
        count += heap_slot_is_live(&block->slots[i]);
    return count;
}

void heap_collect(void) {
    if (!model.has_block_list || model_lacks(WITHOUT_FREE_LIST))
        return;
    IntBlock *block = heap.block_list;
    heap.block_list = NULL;
    heap.free_list = NULL;
    for (IntBlock *next; block; block = next) {
        next = block->next;
        bool kept = live_slots(block) > 0;
        IntBlock **list = kept ? &heap.block_list : &spare_blocks;
        block->next = *list;
        *list = block;
        if (!kept && hooks.block_freed)
            hooks.block_freed(block->number);
        for (int i = 0; kept && i < heap.slots_per_block; i++)
            if (!heap_slot_is_live(&block->slots[i]))
                free_list_push(&heap.free_list, &block->slots[i]);
    }
}

IntBlock *heap_block_of(const Int *slot) {
    if ((uintptr_t)slot - (uintptr_t)small_int_array < sizeof small_int_array)
        return NULL;
    /* Blocks are all that these arenas hold, and they lie end to end. */
    return (IntBlock *)((char *)slot - arena_offset(slot) % host_block_size());
}

/* The bases only make an address look like one of CPython's. */
uint64_t heap_address(const Int *slot) {
    const IntBlock *block = heap_block_of(slot);
    if (!block)
        return 0x55d0c4a1e2a0 + (slot - small_int_array) * heap.slot_bytes;
    uint64_t number = block->number, offset = (slot - block->slots) * heap.slot_bytes;
    if (!model.has_block_list)
        return 0x7d3c58000000 + number * POOL_BYTES + POOL_HEAD_BYTES + offset;
    uint64_t base = model.word_bits == 32 ? 0x081a2010 : 0x15d0c5b2d010;
    return base + number * (BLOCK_BYTES + MALLOC_OVERHEAD) + BLOCK_HEAD_BYTES + offset;
}

size_t heap_ints_alive(void) {
    size_t alive = 0;
    const IntBlock *block = model.has_block_list ? heap.block_list : heap.pools;
    for (; block; block = block->next)
        alive += live_slots(block);
    return model.has_block_list ? alive - heap.cache_size : alive;
}
