/* A hash index into an array that the caller keeps. A Dict will not do for the compiler's tables:
 * its values would be ints, which take slots that CPython's compiler gives back. */
#pragma once

#include "objects/object.h"

typedef struct TableSlot {
    uint32_t hash;
    int32_t index; /* -1 if the slot is empty */
} TableSlot;

/* Start with `Table table = {0}`, and end by freeing `slots`. */
typedef struct Table {
    TableSlot *slots;
    uint32_t count, capacity;
} Table;

typedef bool TableMatch(const void *key, int index);

/* The index whose item matches the key. If there is none, records and returns `fresh`, where the
 * caller then puts the item. Returns -1 when memory runs out. */
int table_find_or_add(Table *table, uint64_t hash, TableMatch *matches, const void *key, int fresh);

/* The index whose item matches the key, or -1. */
int table_find(const Table *table, uint64_t hash, TableMatch *matches, const void *key);

static inline uint64_t hash_mix(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}
