/* Containers for observers' notes, in malloc memory. Start them at {0}. */
#pragma once

#include "objects/object.h"

/* A hash table from a non-zero key to a pointer. */
typedef struct Table {
    struct TableEntry {
        uint64_t key;
        void *value;
    } * entries;
    size_t count, capacity;
} Table;

static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash * 0xD6E8FEB86659FD93U + value + 1) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Where the key's value is kept, or NULL. The place moves when another key is added. */
ALWAYS_INLINE void **table_find(const Table *table, uint64_t key) {
    if (table->capacity) {
        size_t mask = table->capacity - 1;
        for (size_t i = hash_mix(0, key) & mask; table->entries[i].key; i = (i + 1) & mask)
            if (table->entries[i].key == key)
                return &table->entries[i].value;
    }
    return NULL;
}

/* For a key that is not there yet. Its value starts as NULL. */
void **table_add(Table *table, uint64_t key);

/* Always inline: given a clone of it for one static Table, gcc 12 takes that Table for read-only.
 */
ALWAYS_INLINE void **table_at(Table *table, uint64_t key) {
    void **place = table_find(table, key);
    return place ? place : table_add(table, key);
}

void table_free(Table *table);

/* An array of `count` items that only this function has grown, with room for one more. */
void *array_grow(void *items, size_t count, size_t item_size);
#define ARRAY_PUSH(items, count, item)                        \
    do {                                                      \
        (items) = array_grow(items, count, sizeof(*(items))); \
        (items)[(count)++] = (item);                          \
    } while (0)
