/* Storage for every object but a word-sized int (see heap.h): free lists by size, so that, as in
 * CPython, a dead object's address is the next one used for its size. */
#pragma once

#include "objects/object.h"

/* `size` bytes with the head filled in and the rest undefined, or MemoryError. An instance of a
 * TYPE_CLASS type also gets room for object_attributes(); its class is the caller's to retain. */
void *object_new(Type *type, size_t size);
void object_free(void *object, size_t size);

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
