/* Hashing and equality as containers ask for them, with no call for an int or a str. */
#pragma once

#include <string.h>

#include "objects/int.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/str.h"

/* Cuts a hash to the model's word. -1 is kept for failure. */
static inline int64_t hash_finish(uint64_t bits) {
    int64_t hash = model.word_bits == 32 ? (int32_t)bits : (int64_t)bits;
    return hash == -1 ? -2 : hash;
}

/* The hash as the unsigned word that steers probing. */
static inline uint64_t hash_bits(int64_t hash) {
    return model.word_bits == 32 ? (uint32_t)hash : (uint64_t)hash;
}

/* object_hash, with the words that newer Pythons add to its TypeError: `role` is "dict key". */
int64_t hash_in_role(Object *key, const char *role);

/* `role` may be NULL. */
static inline int64_t key_hash(Object *key, const char *role) {
    /* Below 2**61 - 1, an int is its own hash in every model. */
    if (is_int(key) && (uint64_t)int_value(key) < ((uint64_t)1 << 61) - 1)
        return int_value(key);
    if (is_str(key) && ((Str *)key)->hash != -1)
        return ((Str *)key)->hash;
    return hash_in_role(key, role);
}

static inline bool same_bytes(const Str *left, const Str *right) {
    return left->size == right->size && memcmp(left->bytes, right->bytes, left->size) == 0;
}

/* object_equal. Both are held meanwhile, since an __eq__ may empty the container they are in. */
int keys_equal_slowly(Object *left, Object *right);

static inline int keys_equal(Object *left, Object *right) {
    if (left == right)
        return true;
    if (is_int(left) && is_int(right))
        return int_value(left) == int_value(right);
    return keys_equal_slowly(left, right);
}
