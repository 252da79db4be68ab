/* A growing run of bytes. Start with `Buffer buffer = {0}`. After a failed allocation it ignores
 * further appends and leaves MemoryError pending, so one check at the end is enough. */
#pragma once

#include <stdarg.h>

#include "objects/object.h"

typedef struct Buffer {
    char *bytes; /* ends with a NUL once anything has been appended */
    size_t size, capacity;
    bool failed;
} Buffer;

/* Room for `size` more bytes and a NUL, or NULL. The caller adds what it wrote to buffer->size. */
char *buffer_reserve(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const char *bytes, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprintf(Buffer *buffer, const char *format,
                                                          va_list arguments);
/* Makes a str of the bytes, and frees the buffer. */
Object *buffer_finish(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* Inserts `count` copies of `size` bytes at `position`. */
void buffer_insert(Buffer *buffer, size_t position, const char *bytes, size_t size, size_t count);
/* As buffer_finish, for any of the three string types. */
Object *buffer_finish_as(Buffer *buffer, Type *type);
/* The same, but one character is a new object too. */
Object *buffer_finish_unshared(Buffer *buffer, Type *type);
/* Appends a string and releases it. NULL, from a failure, fails the buffer. */
void buffer_append_take(Buffer *buffer, Object *string);

static inline void buffer_append_byte(Buffer *buffer, char byte) {
    if (UNLIKELY(buffer->size + 1 >= buffer->capacity || buffer->failed) &&
        !buffer_reserve(buffer, 1))
        return;
    buffer->bytes[buffer->size++] = byte;
    buffer->bytes[buffer->size] = '\0';
}
