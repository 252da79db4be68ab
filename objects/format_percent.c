/* The % operator on strings: %[(key)][flags][width][.precision]type. */
#include <string.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/format.h"
#include "objects/integer.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/str_ops.h"
#include "objects/word.h"

typedef struct Formatter {
    Buffer output;
    Type *type; /* of the result: Python 2's becomes unicode on meeting one */
    const Str *pattern;
    const char *next;
    Object *mapping;       /* the right operand, if it can be asked for keys */
    Object *keyed;         /* the value of the last key, owned */
    Object *const *values; /* those not yet used */
    int64_t remaining;
} Formatter;

static bool at_end(const Formatter *formatter) {
    return formatter->next == formatter->pattern->bytes + formatter->pattern->size;
}

static Object *next_value_peek(Formatter *formatter) {
    if (formatter->remaining == 0)
        return raise_error(&type_error_type, "not enough arguments for format string");
    formatter->remaining--;
    return *formatter->values++;
}

static bool read_key(Formatter *formatter) {
    if (!formatter->mapping)
        return raise_error(&type_error_type, "format requires a mapping");
    const char *start = ++formatter->next;
    for (int depth = 1; depth > 0; formatter->next++) {
        if (at_end(formatter))
            return raise_error(&value_error_type, "incomplete format key");
        depth += (*formatter->next == '(') - (*formatter->next == ')');
    }
    Object *key = string_new(formatter->pattern->head.type, start, formatter->next - 1 - start);
    release_if_set(formatter->keyed);
    formatter->keyed = key ? object_get_item(formatter->mapping, key) : NULL;
    release_if_set(key);
    formatter->values = &formatter->keyed;
    formatter->remaining = 1;
    return formatter->keyed;
}

/* A width or a precision: digits, or * for the next value. */
static bool read_count(Formatter *formatter, const char *what, int64_t limit, int64_t *count) {
    if (*formatter->next != '*')
        return format_read_count(&formatter->next, limit, count) ||
               raise_error(&value_error_type, "%s too big", what);
    formatter->next++;
    Object *value = next_value_peek(formatter);
    if (!value || !is_integer(value))
        return value && raise_error(&type_error_type, "* wants int");
    return (integer_fits(value, count) && *count <= limit && *count >= -limit) ||
           raise_error(&overflow_error_type, "Python int too large to convert to C %s",
                       limit == INT32_MAX ? "int" : "ssize_t");
}

static bool read_spec(Formatter *formatter, Spec *spec, bool *zero_pads) {
    *spec = (Spec){.fill = " ", .fill_size = 1, .align = '>', .precision = -1};
    if (*formatter->next == '(' && !read_key(formatter))
        return false;
    for (char flag; (flag = *formatter->next) <= '0'; formatter->next++) {
        if (flag == '0')
            *zero_pads = true;
        else if (flag == '-')
            spec->align = '<';
        else if (flag == '+' || flag == ' ')
            spec->sign = (char)(spec->sign == '+' ? '+' : flag);
        else if (flag == '#')
            spec->alternate = true;
        else
            break;
    }
    if (!read_count(formatter, "width", ~word_min(), &spec->width))
        return false;
    if (spec->width < 0) {
        spec->align = '<';
        spec->width = -spec->width;
    }
    if (*formatter->next == '.') {
        formatter->next++;
        if (!read_count(formatter, worded("prec", "precision", NULL), INT32_MAX, &spec->precision))
            return false;
        spec->precision = spec->precision < 0 ? 0 : spec->precision;
    }
    formatter->next +=
        *formatter->next == 'l' || *formatter->next == 'L' || *formatter->next == 'h';
    if (at_end(formatter))
        return raise_error(&value_error_type, "incomplete format");
    int64_t offset = formatter->next - formatter->pattern->bytes;
    spec->type = string_character_at(formatter->pattern, &offset);
    formatter->next = formatter->pattern->bytes + offset;
    return true;
}

static bool append_string_take(Formatter *formatter, const Spec *spec, Object *string) {
    if (!string)
        return false;
    bool fits = true;
    if (string->type == &unicode_type && formatter->type == &str_type) {
        Object *so_far = str_new(formatter->output.bytes, formatter->output.size);
        fits =
            so_far && string_check_ascii((Str *)so_far) && string_check_ascii(formatter->pattern);
        release_if_set(so_far);
        formatter->type = &unicode_type;
    } else if (string->type != formatter->type) {
        fits = string_check_ascii((Str *)string);
    }
    if (fits)
        spec_append_string(&formatter->output, spec, (Str *)string);
    release(string);
    return fits;
}

static Object *to_character(Type *type, Object *value) {
    if (string_mixes_with(type, value) && ((Str *)value)->length == 1)
        return retain(value);
    if (!has_index(value) && !model_has(EDITION_MODERN))
        return raise_error(&type_error_type, "%%c requires int or char");
    if (is_str(value))
        return raise_error(&type_error_type,
                           "%%c requires an int or a unicode character, not a string of length %ld",
                           (long)((Str *)value)->length);
    if (!has_index(value))
        return raise_error(&type_error_type, "%%c requires an int or a unicode character, not %s",
                           type_name(value));
    Object *code = number_index(value), *character = code ? format_character(type, code) : NULL;
    release_if_set(code);
    return character;
}

static Object *to_integer(Object *value, char type) {
    bool decimal = type == 'd' || type == 'i' || type == 'u';
    bool truncates = decimal || model.dialect == DIALECT_2;
    bool converts = is_float(value) || (value->type->flags & TYPE_CLASS &&
                                        type_lookup_peek(value->type, NAME("__int__")));
    if (truncates && converts && !is_integer(value))
        return integer_convert(value);
    if (has_index(value) && (is_integer(value) || !truncates || model_has(EDITION_MODERN)))
        return number_index(value);
    return raise_error(&type_error_type, "%%%c format: %s is required, not %s",
                       type == 'i' && model.dialect == DIALECT_2 ? 'd' : type,
                       truncates ? worded("a number", NULL, "a real number") : "an integer",
                       type_name(value));
}

static bool append_integer(Buffer *output, Spec *spec, Object *value) {
    Object *integer = is_int(value) ? retain(value) : to_integer(value, (char)spec->type);
    if (!integer)
        return false;
    /* Python 2 marks octal with one more digit, a leading 0. */
    if (spec->alternate && spec->type == 'o' && model.dialect == DIALECT_2) {
        int64_t count = ((int64_t)integer_bit_length(integer) + 2) / 3 + 1;
        spec->precision = spec->precision > count ? spec->precision : count;
        spec->alternate = false;
    }
    spec_append_integer(output, spec, integer);
    release(integer);
    return true;
}

static bool append_float(Buffer *output, const Spec *spec, Object *value) {
    double number;
    if (object_to_double(value, &number)) {
        spec_append_float(output, spec, number);
        return true;
    }
    if (model.dialect == DIALECT_2 && !error_is_refusal()) {
        error_clear();
        raise_error(&type_error_type, "float argument required, not %s", type_name(value));
    }
    return false;
}

static bool raise_unsupported(const Formatter *formatter, uint32_t type) {
    const Str *pattern = formatter->pattern;
    int64_t end = formatter->next - pattern->bytes;
    bool shown = !type_is_text(pattern->head.type) || (type >= 31 && type <= 126);
    return raise_error(&value_error_type, "unsupported format character '%c' (0x%x) at index %ld",
                       shown ? (char)type : '?', type,
                       (long)(is_narrow(pattern) ? end : utf8_length(pattern->bytes, end)) - 1);
}

static bool append_value(Formatter *formatter) {
    Spec spec;
    bool zero_pads = false;
    if (!read_spec(formatter, &spec, &zero_pads))
        return false;
    if (spec.type == '%' && model.dialect == DIALECT_2) {
        spec.precision = -1;
        return append_string_take(formatter, &spec, str_from("%"));
    }
    Object *value = next_value_peek(formatter);
    if (!value)
        return false;
    Spec padded = spec;
    if (zero_pads && spec.align == '>') {
        padded.fill = "0";
        padded.align = '=';
    }
    switch (spec.type == 'a' && model.dialect == DIALECT_2 ? 0 : spec.type) {
    // clang-format off
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X':
        return append_integer(&formatter->output, &padded, value);
    case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        return append_float(&formatter->output, &padded, value);
    // clang-format on
    case 's':
        return append_string_take(formatter, &spec,
                                  value->type == &unicode_type ? retain(value) : object_str(value));
    case 'r':
        return append_string_take(formatter, &spec, object_repr(value));
    case 'a':
        return append_string_take(formatter, &spec, object_ascii(value));
    case 'c':
        spec.precision = -1;
        return append_string_take(formatter, &spec, to_character(formatter->type, value));
    default:
        return raise_unsupported(formatter, spec.type);
    }
}

Object *format_percent(Str *pattern, Object *values) {
    Formatter formatter = {
        .type = pattern->head.type,
        .pattern = pattern,
        .next = pattern->bytes,
        .values = is_tuple(values) ? sequence_items(values) : &values,
        .remaining = is_tuple(values) ? sequence_count(values) : 1,
    };
    if (values->type->get_item && !is_tuple(values) && !string_mixes_with(&str_type, values))
        formatter.mapping = values;
    Buffer *output = &formatter.output;
    while (!output->failed && !at_end(&formatter)) {
        char byte = *formatter.next++;
        if (byte != '%' || *formatter.next == '%') {
            buffer_append_byte(output, byte);
            formatter.next += byte == '%';
        } else if (!append_value(&formatter)) {
            output->failed = true;
        }
    }
    if (!output->failed && formatter.remaining > 0 && !formatter.mapping)
        buffer_append_take(
            output,
            raise_error(&type_error_type, "not all arguments converted during string formatting"));
    release_if_set(formatter.keyed);
    return buffer_finish_as(output, formatter.type);
}
