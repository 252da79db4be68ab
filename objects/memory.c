/* The slow paths of object storage, and the addresses that id() reports. */
#include "objects/memory.h"

#include <malloc.h>
#include <stdlib.h>

#include "objects/error.h"
#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/model.h"

Storage storage;

static Arena arena;
static size_t pieces; /* handed out, and since neither freed for good nor abandoned */

void storage_start(void) {
    /* A program that makes a large table again and again should not fault its pages in each time.
     */
    mallopt(M_TOP_PAD, 1 << 20);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    storage.watched = hooks_are_set() || model_lacks(WITHOUT_FREE_LIST);
}

void *storage_alloc_new(size_t size) {
    size_t rounded = (size + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
    void *bytes =
        size > LARGEST_LISTED ? array_resize(NULL, size, 1) : arena_carve(&arena, rounded);
    pieces += bytes != NULL;
    return bytes;
}

void storage_free_large(void *bytes) {
    pieces--;
    free(bytes);
}

static size_t room_in_front(const Type *type) {
    return type->flags & TYPE_CLASS ? sizeof(Dict *) : 0;
}

void *object_new_with_care(Type *type, size_t size) {
    size_t front = room_in_front(type);
    char *bytes = storage_alloc(front + size);
    if (!bytes)
        return NULL;
    Object *object = (Object *)(bytes + front);
    *object = (Object){1, type};
    if (front)
        *object_attributes(object) = NULL;
    if (hooks.made)
        hooks.made(object);
    return object;
}

void object_free_with_care(Object *object, size_t size) {
    if (hooks.released)
        hooks.released(object);
    size_t front = room_in_front(object->type);
    if (!model_lacks(WITHOUT_FREE_LIST)) {
        storage_free((char *)object - front, front + size);
        return;
    }
    pieces--;
#if IS_SANITIZED
    __lsan_ignore_object(object); /* abandoned on purpose */
#endif
}

void *array_resize(void *array, size_t count, size_t item_size) {
    /* reallocarray would free the array for a count of 0. */
    void *resized = reallocarray(array, count ? count : 1, item_size);
    return resized ? resized : raise_no_memory();
}

uint64_t object_address(const Object *object) {
    if (is_int(object))
        return heap_address((const Int *)object);
    bool narrow = model.word_bits == 32;
    int number = arena_number(object);
    if (number < 0) /* static or large, and wherever the host put it */
        return narrow ? 0x60000000 | ((uintptr_t)object & 0x1fffffff) : (uintptr_t)object;
    uint64_t base = narrow ? 0x30000000 : 0x7e3c58000000;
    return base + (uint64_t)number * ARENA_SIZE + arena_offset(object);
}

size_t objects_alive(void) {
    size_t alive = pieces + heap_ints_alive();
    for (size_t i = 0; i < COUNT_OF(storage.free_lists); i++) {
        for (FreeStorage *piece = storage.free_lists[i], *next; piece; piece = next) {
            ASAN_UNPOISON_MEMORY_REGION(piece, sizeof *piece);
            next = piece->next;
            ASAN_POISON_MEMORY_REGION(piece, sizeof *piece);
            alive--;
        }
    }
    return alive;
}
