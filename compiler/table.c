/* Open addressing with linear probing, at most half full. */
#include "compiler/table.h"

#include <stdlib.h>
#include <string.h>

#include "objects/memory.h"

/* The slot that matches, or the empty one where it belongs. With no `matches`, nothing does. */
static TableSlot *probe(const Table *table, uint32_t hash, TableMatch *matches, const void *key) {
    for (uint32_t i = hash;; i++) {
        TableSlot *slot = &table->slots[i & (table->capacity - 1)];
        if (slot->index < 0 || (matches && slot->hash == hash && matches(key, slot->index)))
            return slot;
    }
}

static bool grow(Table *table) {
    Table larger = {.count = table->count, .capacity = table->capacity ? table->capacity * 2 : 32};
    larger.slots = array_resize(NULL, larger.capacity, sizeof(TableSlot));
    if (!larger.slots)
        return false;
    memset(larger.slots, -1, larger.capacity * sizeof(TableSlot));
    for (uint32_t i = 0; i < table->capacity; i++)
        if (table->slots[i].index >= 0)
            *probe(&larger, table->slots[i].hash, NULL, NULL) = table->slots[i];
    free(table->slots);
    *table = larger;
    return true;
}

int table_find_or_add(Table *table, uint64_t hash, TableMatch *matches, const void *key,
                      int fresh) {
    if (table->count >= table->capacity / 2 && !grow(table))
        return -1;
    TableSlot *slot = probe(table, (uint32_t)hash, matches, key);
    if (slot->index < 0) {
        *slot = (TableSlot){(uint32_t)hash, fresh};
        table->count++;
    }
    return slot->index;
}

int table_find(const Table *table, uint64_t hash, TableMatch *matches, const void *key) {
    return table->count ? probe(table, (uint32_t)hash, matches, key)->index : -1;
}
