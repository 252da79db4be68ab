/* What the files that implement strings share. One implementation serves the three types. */
#pragma once

#include "objects/buffer.h"
#include "objects/model.h"
#include "objects/str.h"

/* Whether each character is one byte. */
static inline bool is_narrow(const Str *string) {
    return string->size == string->length;
}

/* The byte at which a character starts; `index` may be the length. */
int64_t string_offset(const Str *string, int64_t index);
/* The start of the character before the byte `offset`. */
int64_t string_step_back(const Str *string, int64_t offset);
/* What indexing gives at byte `*offset`, which moves past it: a string, or an int for bytes. */
Object *string_item_at(const Str *string, int64_t *offset);
bool string_is_ascii(const Str *string);
/* Negative, zero or positive. */
int string_order(const Str *left, const Str *right);
/* How many of the bytes are `wanted` in the bits of `mask`. */
int64_t count_bytes(const char *bytes, size_t size, uint8_t mask, uint8_t wanted);

/* Whether `other` is a string that can be used together with one of this type. */
bool string_mixes_with(const Type *type, const Object *other);
/* The type of a result made from both, which must mix. In Python 2 a str becomes unicode when it
 * meets one, which raises unless it is ASCII. */
Type *string_common_type(const Str *string, const Str *other);
bool string_check_ascii(const Str *string);

/* The same for an argument of a method, which raises TypeError if the two do not mix. */
Type *string_operand(const Str *string, Object *argument);
/* What `string` is searched for: a string that mixes with it, or for bytes the value of one. */
Str *string_pattern(const Str *string, Object *argument);

/* The `items`, which must mix, with `separator` between them. */
Object *string_join(const Str *separator, Object *const *items, int64_t count);

bool is_unicode_space(uint32_t code);
/* Appends the shortest of the escapes \xhh, \uhhhh and \Uhhhhhhhh. */
void append_escape(Buffer *buffer, uint32_t code);

typedef enum {
    CASING_LOWER,
    CASING_UPPER,
    CASING_SWAPPED,
    CASING_CAPITALIZED,
    CASING_TITLE
} Casing;
Object *string_change_case(Object *self, const Args *args, Casing casing);
/* isdigit and its kin, given the function of the same name in C. */
Object *string_in_class(Object *self, const Args *args, int (*test)(int));

/* Entries for the type tables. */
UnaryFunction string_iter;
NativeFunction string_method_encode, string_method_decode, bytes_method_hex, bytes_method_fromhex;
Object *str_construct(Type *type, const Args *args);
Object *unicode_construct(Type *type, const Args *args);
Object *bytes_construct(Type *type, const Args *args);
extern const Method string_methods[], bytes_methods[];
