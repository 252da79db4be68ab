/* A growing run of bytes, and the strings made from one. */
#include "objects/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "objects/error.h"
#include "objects/memory.h"
#include "objects/str.h"

enum { FIRST_CAPACITY = 128 };

bool buffer_grow(Buffer *buffer, size_t size) {
    if (buffer->failed)
        return false;
    size_t capacity = buffer->capacity ? buffer->capacity + buffer->capacity / 2 : FIRST_CAPACITY;
    if (capacity <= buffer->size + size)
        capacity = buffer->size + size + 1;
    char *bytes = size >= (size_t)INT64_MAX - buffer->size
                      ? raise_no_memory()
                      : array_resize(buffer->in_room ? NULL : buffer->bytes, capacity, 1);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    if (buffer->in_room)
        memcpy(bytes, buffer->bytes, buffer->size);
    *buffer = (Buffer){bytes, buffer->size, capacity, false, false};
    return true;
}

void buffer_append(Buffer *buffer, const char *bytes, size_t size) {
    char *end = buffer_reserve(buffer, size);
    if (end) {
        buffer->size += size;
        copy_bytes(end, bytes, size);
    }
}

void buffer_append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_append_take(Buffer *buffer, Object *string) {
    if (!string) {
        buffer->failed = true;
        return;
    }
    buffer_append(buffer, str_text(string), ((Str *)string)->size);
    release(string);
}

void buffer_insert(Buffer *buffer, size_t position, const char *bytes, size_t size, size_t count) {
    size_t total;
    if (__builtin_mul_overflow(size, count, &total))
        total = SIZE_MAX;
    if (total == 0 || buffer->failed || !buffer_reserve(buffer, total))
        return;
    char *gap = buffer->bytes + position;
    if (position < buffer->size)
        memmove(gap + total, gap, buffer->size - position);
    if (size == 1)
        memset(gap, *bytes, total);
    else
        for (size_t done = 0; done < total; done += size)
            memcpy(gap + done, bytes, size);
    buffer->size += total;
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, arguments);
    char *end = buffer_reserve(buffer, size < 0 ? SIZE_MAX : (size_t)size);
    if (end)
        buffer->size += vsnprintf(end, (size_t)size + 1, format, again);
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

Object *buffer_finish_as(Buffer *buffer, Type *type) {
    const char *bytes = buffer->bytes ? buffer->bytes : "";
    Object *string = buffer->failed ? NULL : string_new(type, bytes, buffer->size);
    buffer_free(buffer);
    return string;
}

Object *buffer_finish_unshared(Buffer *buffer, Type *type) {
    if (buffer->failed || buffer->size == 0)
        return buffer_finish_as(buffer, type);
    Object *string = string_new_unshared(type, buffer->bytes, buffer->size);
    buffer_free(buffer);
    return string;
}

Object *buffer_finish(Buffer *buffer) {
    return buffer_finish_as(buffer, &str_type);
}

void buffer_free(Buffer *buffer) {
    if (!buffer->in_room)
        free(buffer->bytes);
    *buffer = (Buffer){0};
}
