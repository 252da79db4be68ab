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

/* Adds the words of newer Pythons to a pending TypeError, and returns -1. */
int64_t explain_unhashable(const Object *key, const char *role);

/* From 0 up to this, an int is its own hash in every model. */
#define HASH_MODULUS (((int64_t)1 << 61) - 1)

static inline bool is_own_hash(const Object *key) {
    return is_int(key) && (uint64_t)int_value(key) < HASH_MODULUS;
}

/* So is a negative one of that size, but for -1. */
ALWAYS_INLINE bool is_short_int(const Object *key) {
    return is_int(key) && (uint64_t)int_value(key) + HASH_MODULUS - 1 < 2 * HASH_MODULUS - 1;
}

/* The hash, or -1 if it has to be computed. */
ALWAYS_INLINE int64_t known_hash(const Object *key) {
    if (LIKELY(is_short_int(key)))
        return int_value(key) - (int_value(key) == -1);
    return is_str(key) ? ((const Str *)key)->hash : -1;
}

/* object_hash, for the `role` of "dict key" or "set element". */
ALWAYS_INLINE int64_t key_hash(Object *key, const char *role) {
    int64_t hash = known_hash(key);
    if (hash == -1)
        hash = key->type->hash ? key->type->hash(key) : object_hash(key);
    return LIKELY(hash != -1) ? hash : explain_unhashable(key, role);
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
    int64_t size = left->size;
    if (size != right->size || left->bytes[0] != right->bytes[0])
        return false;
    if (size < 4)
        return size < 2 || memcmp(left->bytes + size - 2, right->bytes + size - 2, 2) == 0;
    if (size <= 8) /* two comparisons that may overlap, and no call */
        return memcmp(left->bytes, right->bytes, 4) == 0 &&
               memcmp(left->bytes + size - 4, right->bytes + size - 4, 4) == 0;
    return memcmp(left->bytes, right->bytes, size) == 0;
}

/* Whether the items are the same objects, or equal ints. */
ALWAYS_INLINE bool same_ints(const Tuple *left, const Tuple *right) {
    if (left->count != right->count)
        return false;
    for (int64_t i = 0; i < left->count; i++) {
        const Object *one = left->items[i], *other = right->items[i];
        if (one != other && !(is_int(one) && is_int(other) && int_value(one) == int_value(other)))
            return false;
    }
    return true;
}

/* True if they are plainly equal; false if they differ, or it would take more to tell. */
ALWAYS_INLINE bool keys_are_alike(const Object *left, const Object *right) {
    if (left == right || left->type != right->type)
        return left == right;
    if (is_tuple(left))
        return same_ints((const Tuple *)left, (const Tuple *)right);
    return is_int(left) ? int_value(left) == int_value(right)
                        : is_str(left) && same_bytes((const Str *)left, (const Str *)right);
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
