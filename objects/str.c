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

/* Eight at a time: each byte that matches is made 1, and a multiplication adds those up. */
int64_t count_bytes(const char *bytes, size_t size, uint8_t mask, uint8_t wanted) {
    const uint64_t ones = UINT64_MAX / 0xff, low_bits = ones * 0x7f;
    int64_t count = 0;
    for (uint64_t word; size >= sizeof word; size -= sizeof word) {
        memcpy(&word, bytes + size - sizeof word, sizeof word);
        word = (word & ones * mask) ^ ones * wanted;
        count += (int64_t)((~(((word & low_bits) + low_bits) | word) >> 7 & ones) * ones >> 56);
    }
    while (size > 0)
        count += (bytes[--size] & mask) == wanted;
    return count;
}

int64_t utf8_length(const char *bytes, size_t size) {
    return (int64_t)size - count_bytes(bytes, size, 0xc0, 0x80);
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

ALWAYS_INLINE Str *allocate(Type *type, size_t size) {
    Str *string = size > INT64_MAX / 2 ? raise_no_memory() : object_new(type, storage_size(size));
    if (!string)
        return NULL;
    string->size = string->length = (int64_t)size;
    string->hash = -1;
    string->interned = false;
    string->bytes[size] = '\0';
    return string;
}

NEVER_INLINE Str *allocate_with_care(Type *type, size_t size) {
    return allocate(type, size);
}

/* The test is object_new's own. Made first, it leaves the usual case with no call to prepare for.
 */
Str *string_allocate(Type *type, size_t size) {
    bool is_ready = size < LARGEST_LISTED / 2 && !storage.watched && !(type->flags & TYPE_CLASS) &&
                    *free_list_for(storage_size(size));
    return LIKELY(is_ready) ? allocate(type, size) : allocate_with_care(type, size);
}

/* Whether there are at most 16 bytes, and none is beyond ASCII. Reads as copy_bytes does. */
ALWAYS_INLINE bool is_short_ascii(const char *bytes, size_t size) {
    if (size < 4)
        return size == 0 || !((bytes[0] | bytes[size / 2] | bytes[size - 1]) & 0x80);
    uint64_t first = 0, last = 0;
    if (size < 8) {
        memcpy(&first, bytes, 4);
        memcpy(&last, bytes + size - 4, 4);
    } else {
        memcpy(&first, bytes, 8);
        memcpy(&last, bytes + size - 8, 8);
    }
    return size <= 16 && !((first | last) & UINT64_MAX / 0xff * 0x80);
}

Object *string_new_unshared(Type *type, const char *bytes, size_t size) {
    Str *string = allocate(type, size);
    if (!string)
        return NULL;
    if (type_is_text(type) && !is_short_ascii(bytes, size))
        string->length = utf8_length(bytes, size);
    copy_bytes(string->bytes, bytes, size);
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
 * this one serves there too. `bytes[0]` must be readable. */
static inline int64_t hash_of_bytes(const char *bytes, size_t size) {
    uint64_t hash = (unsigned char)bytes[0] << 7;
    for (size_t i = 0; i < size; i++)
        hash = hash * 1000003 ^ (unsigned char)bytes[i];
    return hash_finish(hash ^ size);
}

/* The same, a character at a time. */
NEVER_INLINE int64_t hash_of_characters(const Str *string) {
    int64_t offset = 0;
    uint64_t hash = (uint64_t)string_character_at(string, &offset) << 7;
    for (offset = 0; offset < string->size;)
        hash = hash * 1000003 ^ string_character_at(string, &offset);
    return hash_finish(hash ^ string->length);
}

int64_t string_hash(Object *self) {
    Str *string = (Str *)self;
    if (string->hash == -1)
        string->hash = is_narrow(string) ? hash_of_bytes(string->bytes, string->size)
                                         : hash_of_characters(string);
    return string->hash;
}

/* The interned strings, by linear probing. The table holds no references. */
static struct {
    Str **slots;
    size_t size, count;
} interned;

static Str **find_interned(int64_t hash, const char *bytes, size_t size) {
    for (size_t i = hash;; i++) {
        Str **slot = &interned.slots[i & (interned.size - 1)], *string = *slot;
        if (!string || (string->hash == hash && (size_t)string->size == size &&
                        memcmp(string->bytes, bytes, size) == 0))
            return slot;
    }
}

static Str **interned_slot(const Str *string) {
    return find_interned(string->hash, string->bytes, string->size);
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
    Str *known =
        size && interned.count ? *find_interned(hash_of_bytes(bytes, size), bytes, size) : NULL;
    return known ? (Str *)retain(known) : str_intern_take((Str *)str_new(bytes, size));
}

NEVER_INLINE void destroy_with_care(Str *string) {
    if (string->interned)
        forget_interned(string);
    if (bookmark.string == string)
        bookmark.string = NULL;
    object_free(string, storage_size(string->size));
}

void string_destroy(Object *self) {
    Str *string = (Str *)self;
    if (UNLIKELY(string->interned || bookmark.string == string))
        destroy_with_care(string);
    else
        object_free(string, storage_size(string->size));
}

void strings_stop(void) {
    for (int kind = 0; kind < 2; kind++)
        for (int i = 0; i <= EMPTY; i++) {
            release_if_set(shared_strings[kind][i]);
            shared_strings[kind][i] = NULL;
        }
}
