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

static Object *string_slice(Str *string, Span span) {
    Type *type = string->head.type;
    if (span.step == 1 && span.count == string->length)
        return hand_back(&string->head);
    int64_t offset = span.count ? string_offset(string, span.start) : 0;
    if (span.step == 1 && is_narrow(string))
        return string_new(type, string->bytes + offset, span.count);
    if (is_narrow(string) && span.count > 1) {
        Str *part = string_allocate(type, span.count);
        for (int64_t i = 0; part && i < span.count; i++)
            part->bytes[i] = string->bytes[offset + i * span.step];
        return (Object *)part;
    }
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
    return (shares ? buffer_finish_as : buffer_finish_unshared)(&buffer, type);
}

__attribute__((noinline)) static Object *any_item(Object *self, Object *key) {
    Str *string = (Str *)self;
    Span span;
    if (is_slice(key))
        return slice_resolve(key, &string->length, &span) ? string_slice(string, span) : NULL;
    const char *what = self->type == &bytes_type ? "" : "string";
    if (!sequence_position(self, key, &string->length, what, &span.start))
        return NULL;
    int64_t offset = string_offset(string, span.start);
    return string_item_at(string, &offset);
}

static Object *string_get_item(Object *self, Object *key) {
    Object *character = is_int(key) ? str_character_peek(self, int_value(key)) : NULL;
    return character ? retain(character) : any_item(self, key);
}

static char *put(char *end, const Str *string) {
    if (string->size == 1)
        *end = string->bytes[0];
    else
        memcpy(end, string->bytes, string->size);
    return end + string->size;
}

Object *string_join(const Str *separator, Object *const *items, int64_t count) {
    const Str *first = separator ? separator : (Str *)items[0];
    Type *type = first->head.type;
    int64_t size = 0, length = 0;
    bool mixed = false;
    for (int64_t i = 0; i < count; i++) {
        const Str *item = (Str *)items[i];
        size += item->size + (i && separator ? separator->size : 0);
        length += item->length + (i && separator ? separator->length : 0);
        mixed |= item->head.type != type;
    }
    for (int64_t i = -1; mixed && i < count; i++) {
        const Str *part = i < 0 ? first : (Str *)items[i];
        if (is_str(&part->head) && !string_check_ascii(part))
            return NULL;
    }
    Str *joined = string_allocate(mixed ? &unicode_type : type, size);
    if (!joined)
        return NULL;
    joined->length = length;
    char *end = joined->bytes;
    for (int64_t i = 0; i < count; i++)
        end = put(i && separator ? put(end, separator) : end, (Str *)items[i]);
    if (size > 0)
        return &joined->head;
    release(joined);
    return string_new(mixed ? &unicode_type : type, "", 0);
}

Object *str_concatenate(Object *const *parts, int count) {
    return count == 0   ? str_from("")
           : count == 1 ? retain(parts[0])
                        : string_join(NULL, parts, count);
}

static Object *string_add(Object *left, Object *right) {
    if (!is_string(left))
        return retain(NOT_IMPLEMENTED);
    if (left->type == right->type && (string_length(left) == 0 || string_length(right) == 0))
        return hand_back(string_length(left) ? left : right);
    if (string_mixes_with(left->type, right))
        return string_join(NULL, (Object *[]){left, right}, 2);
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
static Object *string_compare(Object *self, Object *other, CompareOp op) {
    if (!string_mixes_with(self->type, other))
        return retain(NOT_IMPLEMENTED);
    Str *left = (Str *)self, *right = (Str *)other;
    if (self->type != other->type && !string_is_ascii(is_str(self) ? left : right))
        return refuse("comparing unicode with a str that is not ASCII");
    if (op == COMPARE_EQ || op == COMPARE_NE)
        return bool_from(same_bytes(left, right) == (op == COMPARE_EQ));
    int order =
        memcmp(left->bytes, right->bytes, left->size < right->size ? left->size : right->size);
    if (order == 0)
        order = (left->size > right->size) - (left->size < right->size);
    return bool_from(order_satisfies(order, op));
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
    Buffer buffer = {0};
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
