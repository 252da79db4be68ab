/* What lists and tuples do alike, and some help that all the containers use. */
#pragma once

#include "objects/buffer.h"
#include "objects/items.h"
#include "objects/memory.h"
#include "objects/tuple.h"

/* Of a list or a tuple. Python code may change a list, so ask again after running any. */
static inline Object **sequence_items(Object *sequence) {
    return is_list(sequence) ? ((List *)sequence)->items : ((Tuple *)sequence)->items;
}

static inline int64_t sequence_count(Object *sequence) {
    return is_list(sequence) ? ((List *)sequence)->count : ((Tuple *)sequence)->count;
}

static inline size_t tuple_bytes(int64_t count) {
    return sizeof(Tuple) + count * sizeof(Object *);
}

/* A tuple of 1 or more items, which the caller fills in before anything else runs. */
ALWAYS_INLINE Tuple *tuple_allocate(int64_t count) {
    Tuple *tuple = object_new(&tuple_type, tuple_bytes(count));
    if (tuple)
        tuple->count = count;
    return tuple;
}

/* A list or tuple of the items: the iterable itself if it is one. */
Object *sequence_from(Object *iterable);
/* Calls `visit` with each item, until that fails. */
bool for_each_item(Object *iterable, bool (*visit)(Object *target, Object *item), Object *target);

/* The position that `key` means in any sequence, or IndexError: "`what` index out of range".
 * `*length` is read last, since an __index__ method may change it. */
bool sequence_position(Object *sequence, Object *key, const int64_t *length, const char *what,
                       int64_t *position);
/* Reads the operands of `*`, in either order. The count is 0 or more, and its product with the
 * length fits. Returns the sequence, or NULL. */
Object *repeat_operands_peek(Type *type, Object *left, Object *right, int64_t *times);
/* The first place in [start, stop) with an equal item; -1 if there is none, -2 on failure. */
int64_t sequence_find(Object *sequence, Object *item, int64_t start, int64_t stop);

/* object_compare. Either operand may be NULL from a failure. */
Object *compare_take(Object *left, Object *right, CompareOp op);

/* Entries for the type tables of list and tuple. */
BinaryFunction sequence_get_item, sequence_concatenate;
Object *sequence_repeat(Type *type, Object *left, Object *right);
UnaryFunction sequence_repr, sequence_iter;
NativeFunction sequence_method_count, sequence_method_index;
Object *sequence_compare(Object *self, Object *other, CompareOp op);
int sequence_contains(Object *self, Object *item);
int64_t sequence_length(Object *self);

/* reversed() of a built-in container, or NULL with nothing pending for any other object. */
Object *builtin_reversed(Object *object);
NativeFunction method_reversed;
extern Type tuple_iterator_type, string_iterator_type, list_reverse_iterator_type;

/* Runs `append`, unless `container` is being printed already: then the result is `ellipsis`. */
Object *container_repr(Object *container, const char *ellipsis,
                       void (*append)(Buffer *buffer, Object *container));
/* Appends the item's repr, unless the buffer has failed. */
void append_repr(Buffer *buffer, Object *item);

/* An argument that CPython reads into a C integer, such as a position or a width. */
bool size_argument(Object *argument, int64_t *value);

/* The result of a method that returns None, or has failed. */
static inline Object *none_if(bool succeeded) {
    return succeeded ? retain(NONE) : NULL;
}

/* The object, which may be NULL, if filling it succeeded. Otherwise it is released. */
static inline Object *keep_if(bool succeeded, void *object) {
    if (succeeded)
        return object;
    release_if_set(object);
    return NULL;
}

static inline Object *bool_or_failure(int truth) {
    return truth < 0 ? NULL : bool_from(truth);
}
