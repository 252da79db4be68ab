/* A growing run of bytes. Start with `Buffer buffer = {0}`, or with buffer_in. A failed allocation
 * marks it as failed and leaves MemoryError pending, so one check at the end is enough. */
#pragma once

#include <stdarg.h>
#include <string.h>

#include "objects/object.h"

typedef struct Buffer {
    char *bytes; /* ends with a NUL once anything has been appended */
    size_t size, capacity;
    bool failed;
    bool in_room; /* `bytes` is still the caller's BufferRoom */
} Buffer;

/* Space on the caller's stack, so that a short text needs no malloc. */
typedef char BufferRoom[512];

static inline Buffer buffer_in(BufferRoom room) {
    room[0] = '\0';
    return (Buffer){room, 0, sizeof(BufferRoom), false, true};
}

bool buffer_grow(Buffer *buffer, size_t size);

/* Room for `size` more bytes and a NUL, or NULL. The caller adds what it wrote to buffer->size. */
static inline char *buffer_reserve(Buffer *buffer, size_t size) {
    if (UNLIKELY(size >= buffer->capacity - buffer->size) && !buffer_grow(buffer, size))
        return NULL;
    char *end = buffer->bytes + buffer->size;
    end[size] = '\0';
    return end;
}

static inline void buffer_append_byte(Buffer *buffer, char byte) {
    char *end = buffer_reserve(buffer, 1);
    if (end) {
        buffer->size++;
        *end = byte;
    }
}

void buffer_append(Buffer *buffer, const char *bytes, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
/* Appends a string and releases it. NULL, from a failure, fails the buffer. */
void buffer_append_take(Buffer *buffer, Object *string);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprintf(Buffer *buffer, const char *format,
                                                          va_list arguments);
/* Inserts `count` copies of `size` bytes at `position`. */
void buffer_insert(Buffer *buffer, size_t position, const char *bytes, size_t size, size_t count);

/* Makes a str of the bytes, and frees the buffer. */
Object *buffer_finish(Buffer *buffer);
/* The same, for any of the three string types. */
Object *buffer_finish_as(Buffer *buffer, Type *type);
/* The same, but one character is a new object too. */
Object *buffer_finish_unshared(Buffer *buffer, Type *type);
void buffer_free(Buffer *buffer);

/* memcpy, with no call for a short text: that is two moves, which may overlap. Returns the end. */
ALWAYS_INLINE char *copy_bytes(char *to, const char *from, size_t size) {
    if (size < 4) {
        if (size > 0) {
            to[0] = from[0];
            to[size / 2] = from[size / 2];
            to[size - 1] = from[size - 1];
        }
    } else if (size < 8) {
        memcpy(to, from, 4);
        memcpy(to + size - 4, from + size - 4, 4);
    } else if (size <= 16) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else {
        memcpy(to, from, size);
    }
    return to + size;
}
