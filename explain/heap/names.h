/* How the views speak of the int heap. */
#pragma once

#include <stdio.h>

#include "objects/heap.h"
#include "objects/int.h"
#include "objects/model.h"

/* "6:24" is slot 24 of block 6. */
typedef struct SlotName {
    char text[24];
} SlotName;

static inline SlotName slot_name(const Int *slot) {
    const IntBlock *block = heap_block_of(slot);
    SlotName name;
    snprintf(name.text, sizeof name.text, "%d:%d", block->number, (int)(slot - block->slots));
    return name;
}

static inline const char *block_word(void) {
    return model.has_block_list ? "block" : "pool";
}

static inline const IntBlock *newest_block(void) {
    return model.has_block_list ? heap.block_list : heap.pools;
}

static inline bool is_cached(const Object *object) {
    return is_int(object) && heap_caches(int_value(object)) &&
           heap_cached_peek(int_value(object)) == object;
}
