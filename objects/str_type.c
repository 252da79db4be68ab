/* The operators of the three string types: indexing, joining, comparing, and repr. */
#include "objects/error.h"
#include "objects/format.h"
#include "objects/hooks.h"
#include "objects/key.h"
#include "objects/number.h"
#include "objects/sequence.h"
#include "objects/slice.h"
#include "objects/str_ops.h"

Object *string_item_at(const Str *string, int64_t *offset) {
    uint32_t code = string_character_at(string, offset);
    Type *type = string->head.type;
    return type == &bytes_type ? int_from(code) : string_from_character(type, code);
}

bool string_mixes_with(const Type *type, const Object *other) {
    return other->type == type || (model.dialect == DIALECT_2 && is_string(other));
}

Type *string_common_type(const Str *string, const Str *other) {
    if (string->head.type == other->head.type)
        return string->head.type;
    return string_check_ascii(is_str(&string->head) ? string : other) ? &unicode_type : NULL;
}

static int64_t string_length(Object *self) {
    return ((Str *)self)->length;
}

/* Of text beyond ASCII, or with a step that picks one character at most. */
NEVER_INLINE Object *slice_characters(Str *string, Span span) {
    int64_t offset = span.count ? string_offset(string, span.start) : 0;
    Buffer buffer = {0};
    for (int64_t i = 0; i < span.count; i++) {
        for (int64_t ahead = i ? span.step : 0; ahead > 0; ahead--)
            string_character_at(string, &offset);
        for (int64_t back = i ? span.step : 0; back < 0; back++)
            offset = string_step_back(string, offset);
        int64_t end = offset;
        string_character_at(string, &end);
        buffer_append(&buffer, string->bytes + offset, end - offset);
    }
    bool shares = span.step == 1 || model.dialect == DIALECT_2;
    return (shares ? buffer_finish_as : buffer_finish_unshared)(&buffer, string->head.type);
}

NEVER_INLINE Object *string_slice(Str *string, const Object *slice) {
    Span span;
    if (!slice_resolve(slice, &string->length, &span))
        return NULL;
    if (span.step == 1 && span.count == string->length)
        return hand_back(&string->head);
    if (!is_narrow(string) || (span.step != 1 && span.count <= 1))
        return slice_characters(string, span);
    const char *from = string->bytes + span.start;
    if (span.step == 1 && span.count <= 1)
        return string_new(string->head.type, from, span.count);
    Str *part = string_allocate(string->head.type, span.count);
    if (part && span.step == 1)
        copy_bytes(part->bytes, from, span.count);
    else if (part)
        for (int64_t i = 0, at = 0; i < span.count; i++, at += span.step)
            part->bytes[i] = from[at];
    return (Object *)part;
}

NEVER_INLINE Object *string_index(Str *string, Object *key) {
    int64_t index;
    const char *what = string->head.type == &bytes_type ? "" : "string";
    if (!sequence_position(&string->head, key, &string->length, what, &index))
        return NULL;
    int64_t offset = string_offset(string, index);
    return string_item_at(string, &offset);
}

static Object *string_get_item(Object *self, Object *key) {
    Object *character = is_int(key) ? str_character_peek(self, int_value(key)) : NULL;
    if (character)
        return retain(character);
    return is_slice(key) ? string_slice((Str *)self, key) : string_index((Str *)self, key);
}

ALWAYS_INLINE char *put(char *end, const Str *string) {
    *end = string->bytes[0]; /* at worst a NUL, for which there is room */
    return string->size == 1 ? end + 1 : copy_bytes(end, string->bytes, string->size);
}

/* Python 2 makes unicode of a mixture, if each str in it is ASCII. */
static Type *mixture_type(const Str *first, Object *const *items, int64_t count) {
    for (int64_t i = -1; i < count; i++) {
        const Str *part = i < 0 ? first : (Str *)items[i];
        if (is_str(&part->head) && !string_check_ascii(part))
            return NULL;
    }
    return &unicode_type;
}

ALWAYS_INLINE Object *join(const Str *separator, Object *const *items, int64_t count) {
    const Str *first = separator ? separator : (Str *)items[0];
    int64_t gaps = separator && separator->size && count ? count - 1 : 0;
    int64_t size = gaps * first->size, length = gaps * first->length;
    bool mixed = false;
#pragma GCC unroll 2
    for (int64_t i = 0; i < count; i++) {
        size += ((Str *)items[i])->size;
        length += ((Str *)items[i])->length;
        mixed |= items[i]->type != first->head.type;
    }
    Type *type = mixed ? mixture_type(first, items, count) : first->head.type;
    if (!type || size == 0)
        return type ? string_new(type, "", 0) : NULL;
    Str *joined = string_allocate(type, size);
    if (!joined)
        return NULL;
    joined->length = length;
    char *end = joined->bytes;
#pragma GCC unroll 2
    for (int64_t i = 0; i < count; i++) {
        end = put(end, (Str *)items[i]);
        if (i < gaps)
            end = put(end, first);
    }
    return &joined->head;
}

Object *string_join(const Str *separator, Object *const *items, int64_t count) {
    return join(separator, items, count);
}

Object *str_concatenate(Object *const *parts, int count) {
    return count == 0 ? str_from("") : count == 1 ? retain(parts[0]) : join(NULL, parts, count);
}

static Object *string_add(Object *left, Object *right) {
    if (!is_string(left))
        return retain(NOT_IMPLEMENTED);
    if (left->type == right->type && (string_length(left) == 0 || string_length(right) == 0))
        return hand_back(string_length(left) ? left : right);
    if (string_mixes_with(left->type, right))
        return join(NULL, (Object *[]){left, right}, 2);
    const char *format = left->type == &bytes_type ? "can't concat %s to bytes"
                         : left->type == &unicode_type
                             ? "coercing to Unicode: need string or buffer, %s found"
                             : worded("cannot concatenate 'str' and '%s' objects",
                                      "can only concatenate str (not \"%s\") to str", NULL);
    return raise_error(&type_error_type, format, type_name(right));
}

static Object *string_repeat(Object *left, Object *right) {
    int64_t times;
    Type *type = is_string(left) ? left->type : right->type;
    Str *string = (Str *)repeat_operands_peek(type, left, right, &times);
    if (!string)
        return NULL;
    int64_t size = string->size * times;
    if (size == string->size)
        return hand_back(&string->head);
    if (size == 0)
        return string_new(type, "", 0);
    Str *product = string_allocate(type, size);
    if (!product)
        return NULL;
    product->length = string->length * times;
    put(product->bytes, string);
    for (int64_t done = string->size; done < size; done *= 2)
        memcpy(product->bytes + done, product->bytes, done < size - done ? done : size - done);
    return &product->head;
}

static Object *string_modulo(Object *left, Object *right) {
    if (left->type == &bytes_type)
        return refuse("%% formatting of bytes");
    return is_string(left) ? format_percent((Str *)left, right) : retain(NOT_IMPLEMENTED);
}

/* UTF-8 sorts as its characters do. */
int string_order(const Str *left, const Str *right) {
    int order =
        memcmp(left->bytes, right->bytes, left->size < right->size ? left->size : right->size);
    return order ? order : (left->size > right->size) - (left->size < right->size);
}

static Object *string_compare(Object *self, Object *other, CompareOp op) {
    if (!string_mixes_with(self->type, other))
        return retain(NOT_IMPLEMENTED);
    Str *left = (Str *)self, *right = (Str *)other;
    if (self->type != other->type && !string_is_ascii(is_str(self) ? left : right))
        return refuse("comparing unicode with a str that is not ASCII");
    if (op == COMPARE_EQ || op == COMPARE_NE)
        return bool_from(same_bytes(left, right) == (op == COMPARE_EQ));
    return bool_from(order_satisfies(string_order(left, right), op));
}

static int string_contains(Object *self, Object *item) {
    Str *string = (Str *)self;
    if (is_str(self) && !string_mixes_with(self->type, item)) {
        raise_error(&type_error_type, "'in <string>' requires string as left operand, not %s",
                    type_name(item));
        return -1;
    }
    Str *part = string_pattern(string, item);
    if (!part)
        return -1;
    bool found = memmem(string->bytes, string->size, part->bytes, part->size);
    release(part);
    return found;
}

/* Whether Python 3's repr shows a character beyond ASCII as it is: 1, 0, or -1 where that would
 * take Unicode's tables. */
static int is_printable(uint32_t code) {
    static const uint32_t shown[][2] = {
        {0xa1, 0xac},     {0xae, 0x377},    {0x391, 0x3a1},   {0x3a3, 0x52f},     {0x660, 0x669},
        {0x2010, 0x2027}, {0x2030, 0x205e}, {0x2074, 0x208e}, {0x20a0, 0x20bf},   {0x2100, 0x218b},
        {0x2190, 0x2426}, {0x2460, 0x2b73}, {0x3001, 0x303f}, {0x3041, 0x3096},   {0x3099, 0x30ff},
        {0x4e00, 0x9fef}, {0xac00, 0xd7a3}, {0xff01, 0xff9f}, {0x1f300, 0x1f6d4},
    };
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        if (code >= shown[i][0] && code <= shown[i][1])
            return 1;
    bool hidden = code < 0x100 || is_unicode_space(code) || (code >= 0x200b && code <= 0x200f) ||
                  (code >= 0xd800 && code <= 0xf8ff) || code == 0xfeff || code >= 0xf0000 ||
                  (code & 0xfffe) == 0xfffe;
    return hidden ? 0 : -1;
}

void append_escape(Buffer *buffer, uint32_t code) {
    buffer_printf(buffer, code < 0x100 ? "\\x%02x" : code < 0x10000 ? "\\u%04x" : "\\U%08x", code);
}

static Object *quote(const Str *string, bool ascii_only) {
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    bool has_single = memchr(string->bytes, '\'', string->size);
    char mark = has_single && !memchr(string->bytes, '"', string->size) ? '"' : '\'';
    if (!is_str(&string->head))
        buffer_append_byte(&buffer, string->head.type == &bytes_type ? 'b' : 'u');
    buffer_append_byte(&buffer, mark);
    for (int64_t offset = 0; offset < string->size && !buffer.failed;) {
        int64_t start = offset;
        uint32_t code = string_character_at(string, &offset);
        int shown = code < 0x80 ? code >= ' ' && code != 0x7f : ascii_only ? 0 : is_printable(code);
        if (code == '\\' || code == (uint32_t)mark)
            buffer_append_byte(&buffer, '\\');
        if (shown < 0)
            buffer_append_take(&buffer, refuse("the repr of the character U+%04X", code));
        else if (shown)
            buffer_append(&buffer, string->bytes + start, offset - start);
        else if (code == '\n' || code == '\r' || code == '\t')
            buffer_append_text(&buffer, code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t");
        else
            append_escape(&buffer, code);
    }
    buffer_append_byte(&buffer, mark);
    return buffer_finish(&buffer);
}

static Object *string_repr(Object *self) {
    return quote((Str *)self, self->type == &bytes_type || model.dialect == DIALECT_2);
}

Object *object_ascii(Object *object) {
    Str *text = (Str *)(is_str(object) ? quote((Str *)object, true) : object_repr(object));
    if (!text || is_narrow(text))
        return (Object *)text;
    Buffer buffer = {0};
    for (int64_t offset = 0; offset < text->size;) {
        uint32_t code = string_character_at(text, &offset);
        if (code < 0x80)
            buffer_append_byte(&buffer, (char)code);
        else
            append_escape(&buffer, code);
    }
    release(text);
    return buffer_finish(&buffer);
}

static Object *str_str(Object *self) {
    return hand_back(self);
}

static const NumberMethods string_as_number = {
    .binary = {[BINARY_ADD] = string_add,
               [BINARY_MULTIPLY] = string_repeat,
               [BINARY_MODULO] = string_modulo},
};

#define STRING_TYPE(type_name)                                                                  \
    TYPE_HEAD, .name = (type_name), .flags = TYPE_SEQUENCE, .destroy = string_destroy,          \
               .as_number = &string_as_number, .repr = string_repr, .hash = string_hash,        \
               .compare = string_compare, .length = string_length, .get_item = string_get_item, \
               .contains = string_contains, .iter = string_iter

Type str_type = {STRING_TYPE("str"), .str = str_str, .format = format_string,
                 .construct = str_construct, .methods = string_methods};
Type unicode_type = {STRING_TYPE("unicode"), .str = string_encode_ascii, .format = format_string,
                     .construct = unicode_construct, .methods = string_methods};
Type bytes_type = {STRING_TYPE("bytes"), .construct = bytes_construct, .methods = bytes_methods};
