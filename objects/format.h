/* Formatting: the spec language of format() and f-strings, str.format, and the % operator. */
#pragma once

#include "objects/buffer.h"
#include "objects/object.h"

/* The `format` entries of the types. `text` is the spec. */
Object *format_integer(Object *integer, Str *text);
Object *format_float(Object *number, Str *text);
Object *format_string(Object *self, Str *text);

/* str.format. */
NativeFunction format_fields;
/* `pattern % operand`. */
Object *format_percent(Str *pattern, Object *operand);

/* Short cuts for the three, given an empty buffer in a room. False, with nothing pending, where
 * the general code is needed. */
bool format_plain_value(Buffer *buffer, const Object *value, const Str *text);
bool format_plain_fields(Buffer *buffer, const Str *pattern, const Args *args);
bool format_plain_percent(Buffer *buffer, const Str *pattern, Object *const *values, int64_t count);

/* How one value is to look, whichever language said so. Characters are 0 where left out. */
typedef struct Spec {
    const char *fill; /* one character */
    int fill_size;
    char align, sign;
    char grouping, fraction_grouping; /* ',' or '_' */
    bool alternate, drops_negative_zero;
    int64_t width, precision; /* -1 if left out */
    uint32_t type;
} Spec;

/* For an integer, the precision is the least number of digits. */
void spec_append_integer(Buffer *buffer, const Spec *spec, const Object *integer);
void spec_append_float(Buffer *buffer, const Spec *spec, double value);
void spec_append_string(Buffer *buffer, const Spec *spec, const Str *string);
/* Makes the result, which Python 2 always makes anew. Python 3 hands back `source`, which may be
 * any object or NULL, if that is a str and the result is just a copy of it. */
Object *format_finish(Buffer *buffer, Type *type, Object *source);
/* The character whose code is this integer, for the type 'c'. */
Object *format_character(Type *type, Object *integer);

/* A loop over a constant set unrolls into plain comparisons. */
ALWAYS_INLINE bool is_one_of(uint32_t code, const char *set) {
#pragma GCC unroll 4
    for (size_t i = 0; i < strlen(set); i++)
        if (code == (uint32_t)set[i])
            return true;
    return false;
}

/* Reads digits, if there are any, into `*count`. False, with nothing pending, past `limit`. */
bool format_read_count(const char **next, int64_t limit, int64_t *count);
