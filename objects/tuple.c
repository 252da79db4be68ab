/* Tuples. What they share with lists is in sequence.c. */
#include "objects/tuple.h"

#include "objects/error.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/sequence.h"

static Tuple empty_tuple = {STATIC_HEAD(&tuple_type), 0};

/* Leaves the items undefined. */
ALWAYS_INLINE Tuple *allocate(int64_t count) {
    if (count == 0)
        return (Tuple *)retain(&empty_tuple);
    return count > INT64_MAX / 16 ? raise_no_memory() : tuple_allocate(count);
}

Tuple *tuple_new(int64_t count) {
    Tuple *tuple = allocate(count);
    if (tuple && count == 1) /* too common to pay for a call to memset */
        tuple->items[0] = NULL;
    else if (tuple)
        memset(tuple->items, 0, count * sizeof(Object *));
    return tuple;
}

Tuple *tuple_from_array(Object *const *items, int64_t count) {
    Tuple *tuple = allocate(count);
    if (tuple)
        copy_items(tuple->items, items, count);
    return tuple;
}

Tuple *tuple_from_iterable(Object *iterable) {
    Object *items = sequence_from(iterable);
    if (!items || is_tuple(items))
        return (Tuple *)items;
    Tuple *tuple = tuple_from_array(sequence_items(items), sequence_count(items));
    release(items);
    return tuple;
}

Object *tuple_pair_take(Object *first, Object *second) {
    Tuple *pair = first && second ? allocate(2) : NULL;
    if (!pair) {
        release_if_set(second);
        release_if_set(first);
        return NULL;
    }
    pair->items[0] = first;
    pair->items[1] = second;
    return &pair->head;
}

ALWAYS_INLINE void destroy_counted(Tuple *tuple, int64_t count) {
    release_items(tuple->items, count);
    object_free(tuple, tuple_bytes(count));
}

static void tuple_destroy(Object *self) {
    Tuple *tuple = (Tuple *)self;
    if (tuple->count == 2) /* the same, unrolled */
        destroy_counted(tuple, 2);
    else
        destroy_counted(tuple, tuple->count);
}

static int64_t guarded_hash(Object *item) {
    if (!recursion_enter(" while hashing a tuple"))
        return -1;
    int64_t hash = keep_running() ? object_hash(item) : -1;
    recursion_leave();
    return hash;
}

ALWAYS_INLINE int64_t item_hash(Object *item) {
    int64_t hash = known_hash(item);
    return LIKELY(is_short_int(item) || hash != -1) ? hash : guarded_hash(item);
}

ALWAYS_INLINE int64_t multiplying_hash(Object *const *items, int64_t count) {
    uint64_t hash = 0x345678, factor = 1000003;
#pragma GCC unroll 2
    for (int64_t i = 0; i < count; i++) {
        int64_t item = item_hash(items[i]);
        if (item == -1)
            return -1;
        hash = (hash ^ item) * factor;
        factor += 82520 + 2 * (count - i - 1);
    }
    return hash_finish(hash + 97531);
}

/* The rounds of xxHash, with its constants. */
ALWAYS_INLINE int64_t rotating_hash(Object *const *items, int64_t count, bool with_count) {
    const uint64_t seed = 2870177450012600261U;
    uint64_t hash = seed;
#pragma GCC unroll 2
    for (int64_t i = 0; i < count; i++) {
        int64_t item = item_hash(items[i]);
        if (item == -1)
            return -1;
        hash += item * 14029467366897019727U;
        hash = (hash << 31 | hash >> 33) * 11400714785074694791U;
    }
    hash += with_count ? count ^ seed ^ 3527539 : 0;
    return hash == UINT64_MAX ? 1546275796 : (int64_t)hash;
}

int64_t hash_of_bounds(Object *const bounds[3]) {
    return rotating_hash(bounds, 3, false);
}

ALWAYS_INLINE int64_t hash_items(Object *const *items, int64_t count) {
    return model_has(EDITION_MODERN) ? rotating_hash(items, count, true)
                                     : multiplying_hash(items, count);
}

NEVER_INLINE int64_t hash_in_general(const Tuple *tuple) {
    return hash_items(tuple->items, tuple->count);
}

/* The commonest key is a pair of ints, for which the same code comes out with no loop or call. */
int64_t tuple_hash(Object *self) {
    const Tuple *tuple = (Tuple *)self;
    if (tuple->count == 2 && is_short_int(tuple->items[0]) && is_short_int(tuple->items[1]))
        return hash_items(tuple->items, 2);
    return hash_in_general(tuple);
}

static Object *tuple_construct(Type *type, const Args *args) {
    if (!args_check(type->name, args, 0, 1))
        return NULL;
    if (args->count == 0)
        return retain(&empty_tuple);
    Object *source = args->items[0];
    return is_tuple(source) ? hand_back(source) : (Object *)tuple_from_iterable(source);
}

static Object *tuple_repeat(Object *left, Object *right) {
    return sequence_repeat(&tuple_type, left, right);
}

static const NumberMethods tuple_as_number = {
    .binary = {[BINARY_ADD] = sequence_concatenate, [BINARY_MULTIPLY] = tuple_repeat},
};

static const Method tuple_methods[] = {
    {"count", sequence_method_count, 1, 1, 0, 0},
    {"index", sequence_method_index, 1, 3, 0, 0},
    {0},
};

Type tuple_type = {
    TYPE_HEAD,
    .name = "tuple",
    .flags = TYPE_SEQUENCE,
    .destroy = tuple_destroy,
    .as_number = &tuple_as_number,
    .repr = sequence_repr,
    .hash = tuple_hash,
    .compare = sequence_compare,
    .length = sequence_length,
    .get_item = sequence_get_item,
    .contains = sequence_contains,
    .iter = sequence_iter,
    .construct = tuple_construct,
    .methods = tuple_methods,
};
