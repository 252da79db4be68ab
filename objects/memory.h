/* Storage for every object but a word-sized int (see heap.h): free lists by size, so that, as in
 * CPython, a dead object's address is the next one used for its size. */
#pragma once

#include "objects/arena.h"
#include "objects/object.h"

enum { SIZE_STEP = 8, LARGEST_LISTED = 512 };

typedef struct FreeStorage {
    struct FreeStorage *next;
} FreeStorage;

typedef struct Storage {
    FreeStorage *free_lists[LARGEST_LISTED / SIZE_STEP + 1];
    bool watched; /* hooks are set, or nothing is to be used twice */
} Storage;

extern Storage storage;

void storage_start(void);
void *storage_alloc_new(size_t size);
void storage_free_large(void *bytes);

static inline FreeStorage **free_list_for(size_t size) {
    return &storage.free_lists[(size + SIZE_STEP - 1) / SIZE_STEP];
}

/* Takes the first piece of a list that is not empty. */
ALWAYS_INLINE void *storage_reuse(size_t size) {
    FreeStorage *first = *free_list_for(size);
    ASAN_UNPOISON_MEMORY_REGION(first, size < sizeof *first ? sizeof *first : size);
    *free_list_for(size) = first->next;
    return first;
}

/* Bytes that are not yet an object, or MemoryError. */
ALWAYS_INLINE void *storage_alloc(size_t size) {
    if (UNLIKELY(size > LARGEST_LISTED || !*free_list_for(size)))
        return storage_alloc_new(size);
    void *bytes = storage_reuse(size);
    if (*free_list_for(size)) /* prefetching NULL costs a walk of the page tables */
        __builtin_prefetch(*free_list_for(size));
    return bytes;
}

ALWAYS_INLINE void storage_free(void *bytes, size_t size) {
    if (UNLIKELY(size > LARGEST_LISTED)) {
        storage_free_large(bytes);
        return;
    }
    ((FreeStorage *)bytes)->next = *free_list_for(size);
    *free_list_for(size) = bytes;
    ASAN_POISON_MEMORY_REGION(bytes, size);
}

void *object_new_with_care(Type *type, size_t size);
void object_free_with_care(Object *object, size_t size);

/* `size` bytes with the head filled in and the rest undefined, or MemoryError. An instance of a
 * TYPE_CLASS type also gets room for object_attributes(); its class is the caller's to retain. */
static inline void *object_new(Type *type, size_t size) {
    if (UNLIKELY(storage.watched || type->flags & TYPE_CLASS))
        return object_new_with_care(type, size);
    Object *object = storage_alloc(size);
    if (object)
        *object = (Object){1, type};
    return object;
}

static inline void object_free(void *object, size_t size) {
    if (UNLIKELY(storage.watched || ((Object *)object)->type->flags & TYPE_CLASS))
        object_free_with_care(object, size);
    else
        storage_free(object, size);
}

/* Where an instance of a TYPE_CLASS type keeps its attributes: in front of its head, so that any
 * layout can be subclassed. Starts as NULL. */
static inline Dict **object_attributes(Object *instance) {
    return (Dict **)instance - 1;
}

/* realloc for `count` items, raising MemoryError and keeping `array` on failure. Undo with free. */
void *array_resize(void *array, size_t count, size_t item_size);

/* What id() reports: the object's address in the modelled machine. */
uint64_t object_address(const Object *object);

/* How many objects are alive, cached ints aside. Walks the free lists, so it is for tests. */
size_t objects_alive(void);
