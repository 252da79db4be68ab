/* The hash table and growing array of table.h. */
#include "explain/table.h"

#include <stdlib.h>
#include <string.h>

#include "explain/text.h"

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done,
               size - done < sizeof word ? size - done : sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash_mix(hash, size);
}

static void grow(Table *table) {
    Table old = *table;
    *table = (Table){.capacity = old.capacity ? old.capacity * 2 : 32};
    table->entries = must_have(calloc(table->capacity, sizeof *table->entries));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *table_add(table, old.entries[i].key) = old.entries[i].value;
    free(old.entries);
}

void **table_add(Table *table, uint64_t key) {
    if (table->count >= table->capacity / 2)
        grow(table);
    size_t mask = table->capacity - 1, i = hash_mix(0, key) & mask;
    while (table->entries[i].key)
        i = (i + 1) & mask;
    table->entries[i].key = key;
    table->count++;
    return &table->entries[i].value;
}

void table_free(Table *table) {
    free(table->entries);
    *table = (Table){0};
}

/* The capacity is the next power of two, so it needs no field of its own. */
void *array_grow(void *items, size_t count, size_t item_size) {
    if (count & (count - 1))
        return items;
    return must_have(reallocarray(items, count ? count * 2 : 1, item_size));
}
