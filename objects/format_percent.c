/* The % operator on strings: %[(key)][flags][width][.precision]type. */
#include <ctype.h>
#include <math.h>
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
#include "objects/subclass.h"
#include "objects/word.h"

typedef struct Formatter {
    Buffer *output;
    Type *type; /* of the result: Python 2's becomes unicode on meeting one */
    const Str *pattern;
    const char *next, *start; /* `start` is the % of the present item */
    Object *operand;
    Object *key, *keyed;   /* the last key and its value, owned; or NULL */
    Object *const *values; /* `count` of them: the operand's items, or it, or `keyed` */
    int64_t count, used;
} Formatter;

static bool is_mapping(const Object *operand) {
    return operand->type->get_item && !is_tuple(operand) && !string_mixes_with(&str_type, operand);
}

static long position_of(const Formatter *formatter, const char *place) {
    const Str *pattern = formatter->pattern;
    return is_narrow(pattern) ? place - pattern->bytes
                              : utf8_length(pattern->bytes, place - pattern->bytes);
}

/* An error in the pattern, in older and in detailed words. */
static void *raise_in_pattern(const Formatter *formatter, const char *plain, const char *detailed) {
    if (!model.detailed_errors)
        return raise_error(&value_error_type, "%s", plain);
    return raise_error(&value_error_type, "%s at position %ld", detailed,
                       position_of(formatter, formatter->start));
}

/* A detailed error about the value used last. */
PRINTF_LIKE(3)
static void *raise_in_value(const Formatter *formatter, Type *type, const char *format, ...) {
    Buffer message = {0};
    if (formatter->key)
        buffer_printf(&message, " '%s'", str_text(formatter->key));
    else if (is_tuple(formatter->operand))
        buffer_printf(&message, " %ld", (long)formatter->used);
    buffer_append_text(&message, ": ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    if (!message.failed)
        raise_error(type, "format argument%s", message.bytes);
    buffer_free(&message);
    return NULL;
}

static bool at_end(const Formatter *formatter) {
    return formatter->next == formatter->pattern->bytes + formatter->pattern->size;
}

static Object *next_value_peek(Formatter *formatter) {
    if (formatter->used < formatter->count)
        return formatter->values[formatter->used++];
    if (formatter->key && model.detailed_errors)
        return raise_in_pattern(formatter, "", "format requires a parenthesised mapping key");
    return raise_error(&type_error_type,
                       model.detailed_errors ? "not enough arguments for format string (got %ld)"
                                             : "not enough arguments for format string",
                       (long)formatter->count);
}

static bool read_key(Formatter *formatter) {
    if (!is_mapping(formatter->operand))
        return raise_error(&type_error_type,
                           model.detailed_errors ? "format requires a mapping, not %s"
                                                 : "format requires a mapping",
                           type_name(formatter->operand));
    const char *start = ++formatter->next;
    for (int depth = 1; depth > 0; formatter->next++) {
        if (at_end(formatter))
            return raise_in_pattern(formatter, "incomplete format key",
                                    "stray % or incomplete format key");
        depth += (*formatter->next == '(') - (*formatter->next == ')');
    }
    release_if_set(formatter->keyed);
    release_if_set(formatter->key);
    formatter->key = string_new(formatter->pattern->head.type, start, formatter->next - 1 - start);
    formatter->keyed = formatter->key ? object_get_item(formatter->operand, formatter->key) : NULL;
    formatter->values = &formatter->keyed;
    formatter->used = 0;
    return formatter->keyed;
}

/* A width or a precision: digits, or * for the next value. */
static bool read_count(Formatter *formatter, bool is_width, int64_t *count) {
    int64_t limit = is_width ? ~word_min() : INT32_MAX;
    if (*formatter->next != '*') {
        if (format_read_count(&formatter->next, limit, count))
            return true;
        const char *message =
            is_width ? "width too big" : worded("prec too big", "precision too big", NULL);
        return raise_in_pattern(formatter, message, message);
    }
    formatter->next++;
    Object *value = next_value_peek(formatter);
    if (!value)
        return false;
    if (!is_integer(value) || (model.has_long_type && value->type->flags & TYPE_LIMBS))
        return model.detailed_errors ? raise_in_value(formatter, &type_error_type,
                                                      "* requires int, not %s", type_name(value))
                                     : raise_error(&type_error_type, "* wants int");
    if (integer_fits(value, count) && *count <= limit && *count >= -limit)
        return true;
    return model.detailed_errors
               ? raise_in_value(formatter, &overflow_error_type, "too big for %s",
                                is_width ? "width" : "precision")
               : raise_error(&overflow_error_type, "Python int too large to convert to C %s",
                             is_width ? "ssize_t" : "int");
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
    if (!read_count(formatter, true, &spec->width))
        return false;
    if (spec->width < 0) {
        spec->align = '<';
        spec->width = -spec->width;
    }
    if (*formatter->next == '.') {
        formatter->next++;
        if (!read_count(formatter, false, &spec->precision))
            return false;
        spec->precision = spec->precision < 0 ? 0 : spec->precision;
    }
    formatter->next +=
        *formatter->next == 'l' || *formatter->next == 'L' || *formatter->next == 'h';
    if (at_end(formatter))
        return raise_in_pattern(formatter, "incomplete format", "stray %");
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
        Object *so_far = str_new(formatter->output->bytes, formatter->output->size);
        fits =
            so_far && string_check_ascii((Str *)so_far) && string_check_ascii(formatter->pattern);
        release_if_set(so_far);
        formatter->type = &unicode_type;
    } else if (string->type != formatter->type) {
        fits = string_check_ascii((Str *)string);
    }
    if (fits)
        spec_append_string(formatter->output, spec, (Str *)string);
    release(string);
    return fits;
}

static Object *to_character(const Formatter *formatter, Object *value) {
    if (string_mixes_with(formatter->type, value) && ((Str *)value)->length == 1)
        return retain(value);
    if (has_index(value)) {
        Object *code = number_index(value),
               *character = code ? format_character(formatter->type, code) : NULL;
        release_if_set(code);
        return character;
    }
    if (!model_has(EDITION_MODERN))
        return raise_error(&type_error_type, "%%c requires int or char");
    Object *given = is_str(value)
                        ? str_printf("a string of length %ld", (long)((Str *)value)->length)
                        : str_from(type_name(value));
    if (given && model.detailed_errors)
        raise_in_value(formatter, &type_error_type,
                       "%%c requires an integer or a unicode character, not %s", str_text(given));
    else if (given)
        raise_error(&type_error_type, "%%c requires an int or a unicode character, not %s",
                    str_text(given));
    release_if_set(given);
    return NULL;
}

static bool has_method(Object *value, Str *name) {
    return value->type->flags & TYPE_CLASS && type_lookup_peek(value->type, name);
}

static Object *to_integer(const Formatter *formatter, Object *value, char type) {
    bool classic = model.dialect == DIALECT_2;
    bool truncates = classic || type == 'd' || type == 'i' || type == 'u';
    bool converts = is_float(value) ? !classic || isfinite(float_value(value))
                                    : has_method(value, NAME("__int__"));
    if (truncates && converts)
        return integer_convert(value);
    if (has_index(value) && (converts || model_has(EDITION_MODERN)))
        return number_index(value);
    const char *wanted = truncates ? worded("a number", NULL, "a real number") : "an integer";
    if (model.detailed_errors)
        return raise_in_value(formatter, &type_error_type, "%%%c requires %s, not %s", type, wanted,
                              type_name(value));
    return raise_error(&type_error_type, "%%%c format: %s is required, not %s",
                       type == 'i' && classic ? 'd' : type, wanted, type_name(value));
}

static bool append_integer(Formatter *formatter, Spec *spec, Object *value) {
    Object *integer =
        is_integer(value) ? retain(value) : to_integer(formatter, value, (char)spec->type);
    if (!integer)
        return false;
    if (spec->precision > 116 && model.has_long_type && integer->type->flags & TYPE_WORD) {
        release(integer);
        return raise_error(&overflow_error_type,
                           "formatted integer is too long (precision too large?)");
    }
    /* Python 2 marks octal with one more digit, a leading 0. */
    if (spec->alternate && spec->type == 'o' && model.dialect == DIALECT_2) {
        int64_t count = ((int64_t)integer_bit_length(integer) + 2) / 3 + 1;
        spec->precision = spec->precision > count ? spec->precision : count;
        spec->alternate = false;
    }
    spec_append_integer(formatter->output, spec, integer);
    release(integer);
    return true;
}

static bool append_float(Formatter *formatter, const Spec *spec, Object *value) {
    double number;
    if (object_to_double(value, &number)) {
        spec_append_float(formatter->output, spec, number);
        return true;
    }
    if (model.dialect == DIALECT_2 && !error_is_refusal()) {
        error_clear();
        raise_error(&type_error_type, "float argument required, not %s", type_name(value));
    } else if (model.detailed_errors && error_matches(&type_error_type)) {
        error_clear();
        raise_in_value(formatter, &type_error_type, "%%%c requires a real number, not %s",
                       (char)spec->type, type_name(value));
    }
    return false;
}

static bool raise_unsupported(const Formatter *formatter, uint32_t type) {
    long start = position_of(formatter, formatter->start),
         index = position_of(formatter, formatter->next) - 1;
    bool shown = !type_is_text(formatter->pattern->head.type) || (type >= 31 && type <= 126);
    char letter = (char)(shown ? type : '?');
    if (!model.detailed_errors)
        return raise_error(&value_error_type,
                           "unsupported format character '%c' (0x%x) at index %ld", letter, type,
                           index);
    if (isalpha((unsigned char)letter))
        return raise_error(&value_error_type, "unsupported format %%%c at position %ld", letter,
                           start);
    return raise_error(
        &value_error_type,
        shown ? "stray %% at position %ld or unexpected format character '%c' at position %ld"
              : "stray %% at position %ld or unexpected format character U+%04X at position %ld",
        start, type, index);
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
    if (zero_pads && spec.align == '>' && !is_one_of(spec.type, "srac")) {
        spec.fill = "0";
        spec.align = '=';
    }
    switch (spec.type == 'a' && model.dialect == DIALECT_2 ? 0 : spec.type) {
    // clang-format off
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X':
        return append_integer(formatter, &spec, value);
    case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        return append_float(formatter, &spec, value);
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
        return append_string_take(formatter, &spec, to_character(formatter, value));
    default:
        return raise_unsupported(formatter, spec.type);
    }
}

static void append_all(Formatter *formatter) {
    Buffer *output = formatter->output;
    while (!output->failed && !at_end(formatter)) {
        formatter->start = formatter->next++;
        char byte = *formatter->start;
        if (byte != '%' || *formatter->next == '%') {
            buffer_append_byte(output, byte);
            formatter->next += byte == '%';
        } else if (!append_value(formatter)) {
            output->failed = true;
        }
    }
    if (output->failed || formatter->used == formatter->count || is_mapping(formatter->operand))
        return;
    output->failed = true;
    raise_error(&type_error_type,
                model.detailed_errors
                    ? "not all arguments converted during string formatting (required %ld, got %ld)"
                    : "not all arguments converted during string formatting",
                (long)formatter->used, (long)formatter->count);
}

Object *format_percent(Str *pattern, Object *operand) {
    if (UNLIKELY(is_shell(operand)) && is_tuple(contents_peek(operand)))
        operand = contents_peek(operand);
    BufferRoom room;
    Buffer output = buffer_in(room);
    Object *const *values = is_tuple(operand) ? sequence_items(operand) : &operand;
    int64_t count = is_tuple(operand) ? sequence_count(operand) : 1;
    bool only_converts = count == 1 && pattern->size == 2 && pattern->bytes[1] == 's';
    Object *source = only_converts ? values[0] : &pattern->head;
    if (format_plain_percent(&output, pattern, values, count))
        return format_finish(&output, &str_type, source);
    Formatter formatter = {.output = &output,
                           .type = pattern->head.type,
                           .pattern = pattern,
                           .next = pattern->bytes,
                           .operand = operand,
                           .values = values,
                           .count = count};
    append_all(&formatter);
    release_if_set(formatter.keyed);
    release_if_set(formatter.key);
    return format_finish(&output, formatter.type, source);
}
