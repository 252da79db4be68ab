/* Strings. One layout serves str, Python 2's unicode and Python 3's bytes. Text is UTF-8. */
#pragma once

#include "objects/object.h"

struct Str {
    Object head;
    int64_t size;   /* in bytes */
    int64_t length; /* in characters; equal to size for bytes and for ASCII */
    int64_t hash;   /* -1 until computed */
    bool interned;
    char bytes[]; /* ends with a NUL */
};

extern Type str_type, unicode_type, bytes_type;

static inline bool is_str(const Object *object) {
    return object->type == &str_type;
}

/* Any of the three types. */
static inline bool is_string(const Object *object) {
    return is_str(object) || object->type == &unicode_type || object->type == &bytes_type;
}

/* The empty string and single characters are shared objects. */
Object *string_new(Type *type, const char *bytes, size_t size);
Object *str_new(const char *bytes, size_t size);
Object *str_from(const char *text);
PRINTF_LIKE(1) Object *str_printf(const char *format, ...);
/* Always a new object. */
Object *string_new_unshared(Type *type, const char *bytes, size_t size);
/* The strings in `parts`, end to end. */
Object *str_concatenate(Object *const *parts, int count);

/* For `s += more`, when nothing but the variable being assigned can see the str. False, with
 * nothing pending, if there is no room. */
bool str_append_in_place(Str *string, const Str *more);

/* The one str with this text, for use as a name. Interned strings die like any other. */
Str *str_intern(const char *bytes, size_t size);
Str *str_intern_take(Str *string);

static inline const char *str_text(const void *string) {
    return ((const Str *)string)->bytes;
}

/* Made when first needed. The first row is str's. */
extern Object *shared_strings[2][257];

/* `string[index]` of a str with a byte to each character, if that takes no work; else NULL. */
static inline Object *str_character_peek(const Object *object, int64_t index) {
    const Str *string = (const Str *)object;
    if (!is_str(object) || string->size != string->length ||
        (uint64_t)index >= (uint64_t)string->size)
        return NULL;
    return shared_strings[0][(unsigned char)string->bytes[index]];
}

/* Python 3's ascii(). */
Object *object_ascii(Object *object);

/* Drops the shared strings, at shutdown. */
void strings_stop(void);

/* A new ASCII or byte string whose `size` bytes the caller fills in. */
Str *string_allocate(Type *type, size_t size);
/* chr(): `code` must be in range for the type. */
Object *string_from_character(Type *type, uint32_t code);
/* The character that starts at byte `*offset`, which moves past it. */
uint32_t string_character_at(const Str *string, int64_t *offset);
/* Python 2's str(unicode): UnicodeEncodeError unless it is ASCII. */
Object *string_encode_ascii(Object *unicode);
int64_t string_hash(Object *self);
void string_destroy(Object *self);

/* Whether the type's bytes are UTF-8, rather than one to a character. */
bool type_is_text(const Type *type);
/* Writes up to four bytes, and returns how many. A lone surrogate is encoded like any other. */
int utf8_write(uint32_t code, char *bytes);
int64_t utf8_length(const char *bytes, size_t size);
