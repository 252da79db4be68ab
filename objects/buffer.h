/* A growing run of bytes. Start with `Buffer buffer = {0}`. After a failed allocation it ignores
 * further appends and leaves MemoryError pending, so one check at the end is enough. */
#pragma once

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
/* Makes a str of the bytes, and frees the buffer. */
Object *buffer_finish(Buffer *buffer);
void buffer_free(Buffer *buffer);
