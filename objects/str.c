/* How strings are made, and when two are one object: the empty string and each character up to
 * 255 are shared, and names are interned. */
#include "objects/str.h"

#include <stdlib.h>
#include <string.h>

#include "objects/buffer.h"
#include "objects/error.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/str_ops.h"

bool type_is_text(const Type *type) {
    return type == (model.dialect == DIALECT_2 ? &unicode_type : &str_type);
}

int utf8_write(uint32_t code, char *bytes) {
    int size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(size == 1 ? code : (0xff00 >> size) | code);
    return size;
}

int64_t utf8_length(const char *bytes, size_t size) {
    int64_t length = 0;
    for (size_t i = 0; i < size; i++)
        length += (bytes[i] & 0xc0) != 0x80;
    return length;
}

inline uint32_t string_character_at(const Str *string, int64_t *offset) {
    uint32_t code = (unsigned char)string->bytes[(*offset)++];
    if (code < 0xc0 || string->length == string->size)
        return code;
    code &= code < 0xe0 ? 0x1f : code < 0xf0 ? 0x0f : 0x07;
    while ((string->bytes[*offset] & 0xc0) == 0x80)
        code = code << 6 | (string->bytes[(*offset)++] & 0x3f);
    return code;
}

int64_t string_step_back(const Str *string, int64_t offset) {
    do
        offset--;
    while (!is_narrow(string) && offset > 0 && (string->bytes[offset] & 0xc0) == 0x80);
    return offset;
}

/* The character found last in text beyond ASCII. The next one wanted is usually close by. */
static struct Bookmark {
    const Str *string;
    int64_t index, offset;
} bookmark;

int64_t string_offset(const Str *string, int64_t index) {
    if (is_narrow(string) || index == 0)
        return index;
    if (bookmark.string != string)
        bookmark = (struct Bookmark){string, 0, 0};
    for (; bookmark.index < index; bookmark.index++)
        string_character_at(string, &bookmark.offset);
    for (; bookmark.index > index; bookmark.index--)
        bookmark.offset = string_step_back(string, bookmark.offset);
    return bookmark.offset;
}

/* A long string is rounded up by an eighth at most, which leaves room to append in place. */
static inline size_t storage_size(size_t size) {
    size_t exact = offsetof(Str, bytes) + size + 1;
    if (exact <= LARGEST_LISTED)
        return exact;
    return (exact | (SIZE_MAX >> (__builtin_clzl(exact) + 4))) + 1;
}

bool str_append_in_place(Str *string, const Str *more) {
    size_t size = string->size + more->size;
    if (string->interned || string->size < LARGEST_LISTED ||
        storage_size(size) != storage_size(string->size))
        return false;
    memmove(string->bytes + string->size, more->bytes, more->size + 1);
    string->length += more->length;
    string->size = (int64_t)size;
    string->hash = -1;
    return true;
}

inline Str *string_allocate(Type *type, size_t size) {
    Str *string = size > INT64_MAX / 2 ? raise_no_memory() : object_new(type, storage_size(size));
    if (!string)
        return NULL;
    string->size = string->length = (int64_t)size;
    string->hash = -1;
    string->interned = false;
    string->bytes[size] = '\0';
    return string;
}

Object *string_new_unshared(Type *type, const char *bytes, size_t size) {
    Str *string = string_allocate(type, size);
    if (!string)
        return NULL;
    memcpy(string->bytes, bytes, size);
    if (type_is_text(type))
        string->length = utf8_length(bytes, size);
    return &string->head;
}

/* For str, and for the dialect's other string type: 256 characters, then the empty string. */
enum { EMPTY = 256 };
Object *shared_strings[2][EMPTY + 1];

/* The string's place in `shared_strings`, or -1. */
static int shared_index(const Type *type, const char *text, size_t size) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (size <= 1)
        return size ? bytes[0] : EMPTY;
    if (size == 2 && (bytes[0] & 0xfe) == 0xc2 && type_is_text(type))
        return (bytes[0] & 3) << 6 | (bytes[1] & 0x3f);
    return -1;
}

Object *string_new(Type *type, const char *bytes, size_t size) {
    int index = size > 2 ? -1 : shared_index(type, bytes, size);
    if (index < 0 || model_lacks(WITHOUT_INTERNING))
        return string_new_unshared(type, size ? bytes : "", size);
    Object **string = &shared_strings[type != &str_type][index];
    if (!*string)
        *string = string_new_unshared(type, size ? bytes : "", size);
    return *string ? retain(*string) : NULL;
}

Object *string_from_character(Type *type, uint32_t code) {
    char bytes[4] = {(char)code};
    return string_new(type, bytes, type_is_text(type) ? utf8_write(code, bytes) : 1);
}

Object *str_new(const char *bytes, size_t size) {
    return string_new(&str_type, bytes, size);
}

Object *str_from(const char *text) {
    return str_new(text, strlen(text));
}

Object *str_printf(const char *format, ...) {
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_finish(&buffer);
}

/* Python 2's hash, which shows in the order of its dicts. Python 3's differs from run to run, so
 * this one serves there too. */
int64_t string_hash(Object *self) {
    Str *string = (Str *)self;
    if (string->hash != -1)
        return string->hash;
    uint64_t hash = 0;
    for (int64_t offset = 0; offset < string->size;) {
        bool first = offset == 0;
        uint64_t code = string_character_at(string, &offset);
        hash = (first ? code << 7 : hash) * 1000003 ^ code;
    }
    return string->hash = hash_finish(hash ^ string->length);
}

/* The interned strings, by linear probing. The table holds no references. */
static struct {
    Str **slots;
    size_t size, count;
} interned;

static Str **interned_slot(const Str *string) {
    for (size_t i = string->hash;; i++) {
        Str **slot = &interned.slots[i & (interned.size - 1)];
        if (!*slot || ((*slot)->hash == string->hash && same_bytes(*slot, string)))
            return slot;
    }
}

static bool grow_interned(void) {
    Str **old = interned.slots;
    size_t old_size = interned.size, size = old ? old_size * 2 : 512;
    Str **slots = calloc(size, sizeof(Str *));
    if (!slots)
        return raise_no_memory();
    interned.slots = slots;
    interned.size = size;
    for (size_t i = 0; old && i < old_size; i++)
        if (old[i])
            *interned_slot(old[i]) = old[i];
    free(old);
    return true;
}

static void forget_interned(Str *string) {
    size_t mask = interned.size - 1, i = interned_slot(string) - interned.slots;
    interned.slots[i] = NULL;
    interned.count--;
    /* The strings after the gap may have probed past it, so they are placed again. */
    for (i = (i + 1) & mask; interned.slots[i]; i = (i + 1) & mask) {
        Str *moved = interned.slots[i];
        interned.slots[i] = NULL;
        *interned_slot(moved) = moved;
    }
}

Str *str_intern_take(Str *string) {
    if (string && !string->interned && string->length <= 1) {
        Str *copy = string;
        string = (Str *)str_new(copy->bytes, copy->size);
        release(copy);
    }
    if (!string || string->interned)
        return string;
    if (interned.count * 2 >= interned.size && !grow_interned()) {
        release(string);
        return NULL;
    }
    string_hash(&string->head);
    Str **slot = interned_slot(string);
    if (*slot) {
        release(string);
        return (Str *)retain(*slot);
    }
    string->interned = true;
    interned.count++;
    return *slot = string;
}

Str *str_intern(const char *bytes, size_t size) {
    return str_intern_take((Str *)str_new(bytes, size));
}

void string_destroy(Object *self) {
    Str *string = (Str *)self;
    if (string->interned)
        forget_interned(string);
    if (bookmark.string == string)
        bookmark.string = NULL;
    object_free(string, storage_size(string->size));
}

void strings_stop(void) {
    for (int kind = 0; kind < 2; kind++)
        for (int i = 0; i <= EMPTY; i++) {
            release_if_set(shared_strings[kind][i]);
            shared_strings[kind][i] = NULL;
        }
}
