/* int() and long() of a string. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "objects/error.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/str_ops.h"
#include "objects/word.h"

/* Unicode's decimal digits come in runs of ten. These are the zeros of the Basic Multilingual
 * Plane; the five mathematical alphabets follow one another beyond it. */
static const uint16_t zeros[] = {
    0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66,
    0x0de6, 0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10};
enum { FIRST_MATH_DIGIT = 0x1d7ce, LAST_MATH_DIGIT = 0x1d7ff, FIRST_EMOJI = 0x1f000 };

/* The ASCII digit or space that a character beyond ASCII stands for, or 0. */
static char ascii_for(uint32_t code) {
    for (size_t i = 0; i < COUNT_OF(zeros); i++)
        if (code - zeros[i] < 10)
            return (char)('0' + code - zeros[i]);
    if (code >= FIRST_MATH_DIGIT && code <= LAST_MATH_DIGIT)
        return (char)('0' + (code - FIRST_MATH_DIGIT) % 10);
    return is_unicode_space(code) ? ' ' : 0;
}

/* Copies the text with other scripts' digits and spaces made ASCII. Returns its size, or -1. */
static int64_t copy_as_ascii(const Str *text, char *out) {
    int64_t size = 0;
    bool is_unicode = text->head.type == &unicode_type, is_plain = text->length == text->size;
    for (int64_t at = 0; at < text->size; size++) {
        uint32_t code =
            is_plain ? (unsigned char)text->bytes[at++] : string_character_at(text, &at);
        out[size] = (char)code;
        if (is_unicode && code >= 0x1c && code < ' ')
            out[size] = ' ';
        if (is_plain || code < 0x80 || (out[size] = ascii_for(code)))
            continue;
        if (code > 0xffff && code < FIRST_EMOJI) {
            refuse("int() of the character U+%X", code);
            return -1;
        }
        if (is_unicode && code > 0xff) {
            raise_error(&unicode_encode_error_type,
                        "'decimal' codec can't encode character u'\\u%04x' in position %ld: "
                        "invalid decimal Unicode string",
                        code, size);
            return -1;
        }
        out[size] = '?';
    }
    out[size] = '\0';
    return size;
}

static char *skip_spaces(char *at) {
    while (*at == ' ' || (*at >= '\t' && *at <= '\r'))
        at++;
    return at;
}

static int base_of_prefix(const char *at) {
    int letter = at[0] == '0' ? tolower((unsigned char)at[1]) : 0;
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
}

typedef struct Spelling {
    char *digits;
    size_t count;
    int base;
    bool negative;
} Spelling;

/* Reads the whole text as a number, closing up its underscores in place. */
static bool read_spelling(char *at, const char *end, bool as_long, Spelling *out) {
    bool classic = model.dialect == DIALECT_2;
    at = skip_spaces(at);
    out->negative = *at == '-';
    bool has_sign = *at == '-' || *at == '+';
    at += has_sign;
    if (classic)
        at = skip_spaces(at);

    int prefix = base_of_prefix(at);
    bool old_octal = out->base == 0 && !prefix && *at == '0';
    if (out->base == 0)
        out->base = prefix ? prefix : old_octal && classic ? 8 : 10;
    if (prefix == out->base)
        at += 2 + (!classic && at[2] == '_');

    out->digits = at;
    bool nonzero = false;
    while (digit_value(*at) < out->base) {
        nonzero |= *at != '0';
        out->digits[out->count++] = *at++;
        at += !classic && *at == '_' && digit_value(at[1]) < out->base;
    }
    /* int() leaves too large an octal number with no sign to long(), which takes the L. */
    as_long |= classic && old_octal && !has_sign && 3 * out->count > (size_t)model.word_bits &&
               strtoull(out->digits, NULL, 8) > (uint64_t)~word_min();
    at += as_long && (*at == 'l' || *at == 'L');
    return out->count && skip_spaces(at) == end && (classic || !old_octal || !nonzero);
}

enum { QUOTED_LENGTH = 200 };

static void *raise_invalid(Object *text, char *ascii, int64_t size, int base, bool as_long) {
    /* Python 2 quotes its ASCII copy, cut short; Python 3 cuts the quoted original. */
    bool classic = model.dialect == DIALECT_2;
    copy_as_ascii((Str *)text, ascii);
    char *start = as_long ? ascii : skip_spaces(ascii);
    size -= start - ascii;
    Object *shown =
        classic ? str_new(start, size < QUOTED_LENGTH ? size : QUOTED_LENGTH) : retain(text);
    Object *quoted = shown ? object_repr(shown) : NULL;
    release_if_set(shown);
    if (!quoted)
        return NULL;
    int64_t end = 0;
    for (int64_t n = 0; n < ((Str *)quoted)->length && (classic || n < QUOTED_LENGTH); n++)
        string_character_at((Str *)quoted, &end);
    raise_error(&value_error_type, "invalid literal for %s() with base %d: %.*s",
                as_long ? "long" : "int", base, (int)end, str_text(quoted));
    release(quoted);
    return NULL;
}

Object *integer_parse(Object *text, int base, bool as_long) {
    size_t room = ((Str *)text)->size + 1;
    char *ascii = storage_alloc(room);
    if (!ascii)
        return NULL;
    Object *result = NULL;
    Spelling found = {.base = base};
    int64_t size = copy_as_ascii((Str *)text, ascii);
    if (size >= 0 && read_spelling(ascii, ascii + size, as_long, &found))
        result =
            integer_from_digits(found.digits, found.count, found.base, found.negative, as_long);
    else if (size >= 0)
        raise_invalid(text, ascii, size, as_long ? found.base : base, as_long);
    storage_free(ascii, room);
    return result;
}
