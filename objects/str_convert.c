/* Between text and bytes: the constructors of the string types, and the encodings UTF-8, ASCII
 * and Latin-1. Any other encoding, and any error handler but "strict", is refused. */
#include <ctype.h>
#include <strings.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/integer.h"
#include "objects/key.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/sequence.h"
#include "objects/str_ops.h"

typedef struct Encoding {
    const char *name;
    uint32_t limit; /* the first character that it lacks */
    const char *spellings[4];
} Encoding;

static const Encoding encodings[] = {
    {"ascii", 0x80, {"ascii", "us-ascii"}},
    {"latin-1", 0x100, {"latin-1", "latin1", "latin_1", "iso-8859-1"}},
    {"utf-8", 0x110000, {"utf-8", "utf8", "utf_8"}},
};
static const Encoding *const ascii = &encodings[0], *const utf8 = &encodings[2];

static int64_t ascii_prefix(const Str *string) {
    int64_t size = 0;
    while (size < string->size && !(string->bytes[size] & 0x80))
        size++;
    return size;
}

bool string_is_ascii(const Str *string) {
    return ascii_prefix(string) == string->size;
}

bool string_check_ascii(const Str *string) {
    int64_t position = ascii_prefix(string);
    return position == string->size ||
           raise_error(&unicode_decode_error_type,
                       "'ascii' codec can't decode byte 0x%02x in position %ld: ordinal not in "
                       "range(128)",
                       (unsigned char)string->bytes[position], (long)position);
}

static bool is_surrogate(uint32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

/* The character `code`, number `index`, cannot be encoded; the next one is at byte `offset`. */
static void *raise_unencodable(const Str *text, const Encoding *encoding, uint32_t code,
                               int64_t index, int64_t offset) {
    int64_t last = index;
    while (offset < text->size && string_character_at(text, &offset) >= encoding->limit)
        last++;
    Buffer what = {0};
    if (last > index) {
        buffer_printf(&what, "characters in position %ld-%ld", (long)index, (long)last);
    } else {
        buffer_append_text(&what, model.dialect == DIALECT_2 ? "character u'" : "character '");
        append_escape(&what, code);
        buffer_printf(&what, "' in position %ld", (long)index);
    }
    if (!what.failed)
        raise_error(&unicode_encode_error_type,
                    "'%s' codec can't encode %s: ordinal not in range(%u)", encoding->name,
                    what.bytes, encoding->limit);
    buffer_free(&what);
    return NULL;
}

static Object *encode(const Str *text, const Encoding *encoding) {
    Buffer buffer = {0};
    for (int64_t offset = 0, index = 0; offset < text->size && !buffer.failed; index++) {
        int64_t start = offset;
        uint32_t code = string_character_at(text, &offset);
        if (code >= encoding->limit)
            buffer_append_take(&buffer, raise_unencodable(text, encoding, code, index, offset));
        else if (is_surrogate(code))
            buffer_append_take(&buffer, refuse("encoding a surrogate character"));
        else if (encoding == utf8)
            buffer_append(&buffer, text->bytes + start, offset - start);
        else
            buffer_append_byte(&buffer, (char)code);
    }
    return buffer_finish_as(&buffer, model.dialect == DIALECT_2 ? &str_type : &bytes_type);
}

Object *string_encode_ascii(Object *unicode) {
    return encode((Str *)unicode, ascii);
}

/* How many of the bytes at `next` are right for one character of UTF-8, of the `*needed`. */
static int well_formed_part(const unsigned char *next, int *needed) {
    int lead = next[0], size = 1;
    *needed = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead >= 0x80 && (lead < 0xc2 || lead > 0xf4))
        return 0;
    /* The second byte rules out a form that is too long, a surrogate, and too large a code. */
    int low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    int high = lead == 0xed && model.dialect == DIALECT_3 ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (; size < *needed && next[size] >= low && next[size] <= high; size++) {
        low = 0x80;
        high = 0xbf;
    }
    return size;
}

static bool check_utf8(const Str *bytes) {
    const unsigned char *text = (const unsigned char *)bytes->bytes;
    int size = 0, needed = 0;
    long at = 0;
    while (at < bytes->size && (size = well_formed_part(text + at, &needed)) == needed)
        at += size;
    if (at == bytes->size)
        return true;
    if (size > 0 && model.dialect == DIALECT_2)
        return refuse("decoding malformed UTF-8");
    const char *reason = size == 0                  ? "invalid start byte"
                         : at + size == bytes->size ? "unexpected end of data"
                                                    : "invalid continuation byte";
    if (size > 1)
        return raise_error(&unicode_decode_error_type,
                           "'utf-8' codec can't decode bytes in position %ld-%ld: %s", at,
                           at + size - 1, reason);
    return raise_error(&unicode_decode_error_type,
                       "'%s' codec can't decode byte 0x%02x in position %ld: %s",
                       worded("utf8", "utf-8", NULL), text[at], at, reason);
}

static Object *decode(const Str *bytes, const Encoding *encoding) {
    Type *type = model.dialect == DIALECT_2 ? &unicode_type : &str_type;
    if (encoding == ascii && !string_check_ascii(bytes))
        return NULL;
    if (encoding == utf8)
        return check_utf8(bytes) ? string_new(type, bytes->bytes, bytes->size) : NULL;
    Buffer buffer = {0};
    for (int64_t i = 0; i < bytes->size; i++) {
        char character[4];
        buffer_append(&buffer, character, utf8_write((unsigned char)bytes->bytes[i], character));
    }
    return buffer_finish_as(&buffer, type);
}

/* `options` are the encoding and the error handler, or NULL where left out. */
static const Encoding *find_encoding(Object *const options[2]) {
    for (int i = 0; i < 2; i++)
        if (options[i] && !string_mixes_with(&str_type, options[i]))
            return raise_error(&type_error_type, "argument '%s' must be str, not %s",
                               i ? "errors" : "encoding", type_name(options[i]));
    if (options[1] && strcmp(str_text(options[1]), "strict") != 0)
        return refuse("the error handler '%s'", str_text(options[1]));
    if (!options[0])
        return model.dialect == DIALECT_2 ? ascii : utf8;
    for (const Encoding *encoding = encodings; encoding <= utf8; encoding++)
        for (size_t i = 0; i < COUNT_OF(encoding->spellings) && encoding->spellings[i]; i++)
            if (strcasecmp(encoding->spellings[i], str_text(options[0])) == 0)
                return encoding;
    return refuse("the encoding '%s'", str_text(options[0]));
}

/* Python 2 also encodes a str and decodes a unicode, by way of ASCII. */
static Object *convert(Object *string, Object *const options[2], bool to_text) {
    const Encoding *encoding = find_encoding(options);
    if (!encoding)
        return NULL;
    if (type_is_text(string->type) != to_text)
        return (to_text ? decode : encode)((Str *)string, encoding);
    Object *other = (to_text ? encode : decode)((Str *)string, ascii);
    Object *result = other ? convert(other, options, to_text) : NULL;
    release_if_set(other);
    return result;
}

static const char *const option_names[] = {"encoding", "errors", NULL};

Object *string_method_encode(Object *self, const Args *args) {
    Object *options[2];
    return args_unpack("encode", args, option_names, 0, options) ? convert(self, options, false)
                                                                 : NULL;
}

Object *string_method_decode(Object *self, const Args *args) {
    Object *options[2];
    return args_unpack("decode", args, option_names, 0, options) ? convert(self, options, true)
                                                                 : NULL;
}

static Object *text_construct(Type *type, const Args *args, const char *first_name) {
    Object *values[3];
    const char *names[] = {first_name, type_is_text(type) ? "encoding" : NULL, "errors", NULL};
    values[1] = values[2] = NULL;
    if (!args_unpack(type->name, args, names, 0, values))
        return NULL;
    Object *source = values[0];
    if (!source)
        return string_new(type, "", 0);
    if (!values[1] && !values[2])
        return source->type == type ? hand_back(source) : object_str(source);
    if (is_string(source) && !type_is_text(source->type))
        return convert(source, values + 1, true);
    if (source->type == type)
        return raise_error(&type_error_type, "decoding %s is not supported",
                           worded("Unicode", "str", NULL));
    return raise_error(&type_error_type,
                       worded("coercing to Unicode: need string or buffer, %s found",
                              "decoding to str: need a bytes-like object, %s found", NULL),
                       type_name(source));
}

Object *str_construct(Type *type, const Args *args) {
    if (args->count == 1 && !args->keywords && is_int(args->items[0]))
        return object_str(args->items[0]);
    return text_construct(type, args, "object");
}

Object *unicode_construct(Type *type, const Args *args) {
    if (args->count && args->items[0]->type->flags & TYPE_CLASS &&
        type_lookup_peek(args->items[0]->type, NAME("__unicode__")))
        return refuse("the special method __unicode__");
    Object *text = text_construct(type, args, "string");
    if (!text || text->type == type)
        return text;
    Object *unicode = decode((Str *)text, ascii);
    release(text);
    return unicode;
}

static bool byte_value(Object *number, const char *subject, char *byte) {
    int64_t value;
    if (!number_to_word(number, NULL, &value))
        return false;
    *byte = (char)value;
    return (value >= 0 && value < 256) ||
           raise_error(&value_error_type, "%s must be in range(0, 256)", subject);
}

Str *string_pattern(const Str *string, Object *argument) {
    char byte;
    if (string->head.type == &bytes_type && has_index(argument))
        return byte_value(argument, "byte", &byte) ? (Str *)string_new(&bytes_type, &byte, 1)
                                                   : NULL;
    return string_operand(string, argument) ? (Str *)retain(argument) : NULL;
}

static Object *bytes_from_items(Object *iterable) {
    if (!type_is_iterable(iterable->type))
        return raise_error(&type_error_type, "cannot convert '%s' object to bytes",
                           type_name(iterable));
    Object *iterator = object_iter(iterable);
    Buffer buffer = {0};
    char byte;
    for (Object *item; iterator && !pending_error && (item = iterator_next(iterator));
         release(item))
        if (byte_value(item, "bytes", &byte))
            buffer_append_byte(&buffer, byte);
    release_if_set(iterator);
    buffer.failed = pending_error;
    return buffer_finish_as(&buffer, &bytes_type);
}

Object *bytes_construct(Type *type, const Args *args) {
    Object *values[3];
    if (!args_unpack("bytes", args, (const char *[]){"source", "encoding", "errors", NULL}, 0,
                     values))
        return NULL;
    Object *source = values[0];
    if (source && is_str(source))
        return values[1] ? convert(source, values + 1, false)
                         : raise_error(&type_error_type, "string argument without an encoding");
    if (values[1] || values[2])
        return raise_error(&type_error_type, "%s without a string argument",
                           values[1] ? "encoding" : "errors");
    if (source && source->type == type)
        return hand_back(source);
    if (source && source->type->flags & TYPE_CLASS &&
        type_lookup_peek(source->type, NAME("__bytes__")))
        return refuse("the special method __bytes__");
    if (source && !has_index(source))
        return bytes_from_items(source);
    int64_t size = 0;
    if (source && !number_to_word(source, &overflow_error_type, &size))
        return NULL;
    if (size < 0)
        return raise_error(&value_error_type, "negative count");
    Buffer zeros = {0};
    buffer_insert(&zeros, 0, "", 1, size);
    return buffer_finish_as(&zeros, type);
}

Object *bytes_method_hex(Object *self, const Args *args) {
    if (args->count || args_keyword_count(args))
        return refuse("bytes.hex with a separator");
    Buffer buffer = {0};
    for (int64_t i = 0; i < 2 * ((Str *)self)->size; i++)
        buffer_append_byte(&buffer,
                           "0123456789abcdef"[str_text(self)[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    return buffer_finish(&buffer);
}

Object *bytes_method_fromhex(Object *type, const Args *args) {
    if (!is_str(args->items[0]))
        return refuse("bytes.fromhex of anything but a str");
    const Str *text = (Str *)args->items[0];
    Buffer buffer = {0};
    for (int64_t i = 0; i < text->size && !buffer.failed; i++) {
        if (isspace((unsigned char)text->bytes[i]))
            continue;
        int high = digit_value(text->bytes[i]),
            low = high < 16 ? digit_value(text->bytes[++i]) : 16;
        if (low < 16)
            buffer_append_byte(&buffer, (char)(high << 4 | low));
        else if (i == text->size && model_has(EDITION_MODERN))
            buffer_append_take(
                &buffer,
                raise_error(&value_error_type,
                            "fromhex() arg must contain an even number of hexadecimal digits"));
        else
            buffer_append_take(
                &buffer,
                raise_error(&value_error_type,
                            "non-hexadecimal number found in fromhex() arg at position %ld",
                            (long)i));
    }
    return buffer_finish_as(&buffer, (Type *)type);
}
