/* Hashing and equality as containers ask for them, with no call for an int or a str. */
#pragma once

#include <string.h>

#include "objects/int.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/str.h"
#include "objects/tuple.h"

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

/* Below 2**61 - 1, an int is its own hash in every model. */
static inline bool is_own_hash(const Object *key) {
    return is_int(key) && (uint64_t)int_value(key) < ((uint64_t)1 << 61) - 1;
}

/* The hash, or -1 if it has to be computed. */
static inline int64_t known_hash(const Object *key) {
    return is_own_hash(key) ? int_value(key) : is_str(key) ? ((const Str *)key)->hash : -1;
}

/* `role` may be NULL. */
static inline int64_t key_hash(Object *key, const char *role) {
    int64_t hash = known_hash(key);
    return hash != -1 ? hash : hash_in_role(key, role);
}

/* The order of two tuples, if looking at ints and addresses is enough to tell. */
static inline bool flat_order(const Tuple *left, const Tuple *right, int *order) {
    for (int64_t i = 0; i < left->count && i < right->count; i++) {
        const Object *one = left->items[i], *other = right->items[i];
        if (one != other && (!is_int(one) || !is_int(other)))
            return false;
        if (one != other && int_value(one) != int_value(other)) {
            *order = int_value(one) < int_value(other) ? -1 : 1;
            return true;
        }
    }
    *order = (left->count > right->count) - (left->count < right->count);
    return true;
}

static inline bool same_bytes(const Str *left, const Str *right) {
    return left->size == right->size && left->bytes[0] == right->bytes[0] &&
           (left->size <= 1 || memcmp(left->bytes, right->bytes, left->size) == 0);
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
