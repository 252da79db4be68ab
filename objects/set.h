/* Sets and frozensets, which iterate in CPython's order. */
#pragma once

#include "objects/object.h"

extern Type set_type, frozenset_type;

/* `iterable` may be NULL for an empty one. */
Object *set_new(Type *type, Object *iterable);
bool set_add(Object *set, Object *item);
bool set_update(Object *set, Object *iterable);
/* The next item, borrowed, or NULL. Start with `*position` at 0. */
Object *set_next_peek(Object *set, int64_t *position);

typedef struct SetEntry {
    Object *key; /* NULL if never used, UNBOUND once deleted */
    int64_t hash;
} SetEntry;

typedef struct Set {
    Object head;
    int64_t count, used; /* `used` counts deleted entries too */
    int64_t mask;        /* the number of entries, less one */
    int64_t finger;      /* where pop goes on looking */
    uint64_t version;    /* changes whenever a key comes or goes */
    SetEntry *entries;
    int64_t hash;    /* of a frozenset, or 0 until computed */
    bool mixed_keys; /* false while every key has been an int that is its own hash */
} Set;

static inline bool is_any_set(const Object *object) {
    return object->type == &set_type || object->type == &frozenset_type;
}

/* These return 1 if the item was there and 0 if not. */
int set_contains(Object *self, Object *item);
int set_discard(Object *set, Object *item);
/* The set must not be empty. */
Object *set_pop(Object *self);
void set_clear(Object *self);
int64_t frozenset_hash(Object *self);
/* Rebuilds the table if many of its entries are deleted ones. */
bool set_tidy(Object *self);

/* -=, &=, |= or ^=, with any iterable on the right. */
bool set_combine_in_place(BinaryOp op, Object *set, Object *other);
/* Compares any two containers by which holds all the items of the other. */
Object *compare_as_sets(Object *left, Object *right, CompareOp op);
/* Appends `name(` if there is a name, the items between two `brackets`, and `)`. */
struct Buffer;
void append_as_list(struct Buffer *buffer, const char *name, Object *iterable,
                    const char *brackets);
extern Type set_iterator_type;
