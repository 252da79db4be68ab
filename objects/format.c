/* The format-spec language: [[fill]align][sign][z][#][0][width][grouping][.precision][type].
 * This file reads a spec and checks it against the value; format_layout.c does what it says. */
#include "objects/format.h"

#include <string.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/hooks.h"
#include "objects/integer.h"
#include "objects/operations.h"
#include "objects/str_ops.h"
#include "objects/word.h"

/* The next character, if it is in the set; otherwise 0. */
ALWAYS_INLINE char accept(const char **next, const char *set) {
    return (char)(is_one_of((unsigned char)**next, set) ? *(*next)++ : 0);
}

bool format_read_count(const char **next, int64_t limit, int64_t *count) {
    for (int64_t value = 0; **next >= '0' && **next <= '9'; *count = value)
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *(*next)++ - '0', &value) || value > limit)
            return false;
    return true;
}

static bool fail(const char *message) {
    return raise_error(&value_error_type, "%s", message);
}

static bool read_count(const char **next, int64_t *count) {
    return format_read_count(next, ~word_min(), count) ||
           fail("Too many decimal digits in format string");
}

static bool read_grouping(const char **next, char *grouping) {
    *grouping = accept(next, model.dialect == DIALECT_2 ? "," : ",_");
    bool both =
        *grouping && model.dialect == DIALECT_3 && accept(next, *grouping == ',' ? "_" : ",");
    return !both || fail("Cannot specify both ',' and '_'.");
}

static bool read_precision(const char **next, Spec *spec) {
    if (!accept(next, "."))
        return true;
    if (!read_count(next, &spec->precision) ||
        (model_has(EDITION_MODERN) && !read_grouping(next, &spec->fraction_grouping)))
        return false;
    return spec->precision >= 0 || spec->fraction_grouping ||
           fail("Format specifier missing precision");
}

/* A type's letter as messages show it. */
static bool fail_about_type(const char *before, uint32_t type, const char *after,
                            const char *name) {
    Buffer message = {0};
    buffer_append_text(&message, before);
    buffer_printf(&message,
                  (type > ' ' && type < 0x80) || model.dialect == DIALECT_2 ? "'%c'" : "'\\x%x'",
                  type);
    buffer_printf(&message, name ? "%s'%s'" : "%s", after, name);
    if (!message.failed)
        fail(message.bytes);
    buffer_free(&message);
    return false;
}

static bool check_grouping(char mark, uint32_t type, const char *allowed) {
    return !mark || !type || is_one_of(type, allowed) ||
           fail_about_type(mark == ',' ? "Cannot specify ',' with " : "Cannot specify '_' with ",
                           type, ".", NULL);
}

/* `types` are the letters that the value accepts. */
static bool read_spec(const Str *text, Object *value, const char *types, Spec *spec) {
    bool for_string = is_string(value);
    *spec = (Spec){.fill = " ", .fill_size = 1, .width = -1, .precision = -1};
    int64_t offset = 0;
    string_character_at(text, &offset);
    bool has_fill = offset < text->size && is_one_of((unsigned char)text->bytes[offset], "<>=^");
    const char *next = text->bytes + (has_fill ? offset : 0);
    if (has_fill) {
        spec->fill = text->bytes;
        spec->fill_size = (int)offset;
    }
    spec->align = accept(&next, "<>=^");
    spec->sign = accept(&next, "+- ");
    spec->drops_negative_zero = model_has(EDITION_MODERN) && accept(&next, "z");
    spec->alternate = accept(&next, "#");
    if (!has_fill && accept(&next, "0")) {
        spec->fill = "0";
        if (!spec->align && !(for_string && model_has(EDITION_MODERN)))
            spec->align = '=';
    }
    if (!spec->align)
        spec->align = for_string ? '<' : '>';
    if (!read_count(&next, &spec->width) || !read_grouping(&next, &spec->grouping) ||
        !read_precision(&next, spec))
        return false;
    offset = next - text->bytes;
    spec->type = offset < text->size ? string_character_at(text, &offset) : for_string ? 's' : 0;
    if (offset < text->size || (!spec->type && next < text->bytes + offset))
        return raise_error(&value_error_type,
                           worded("Invalid conversion specification%.0s%.0s",
                                  "Invalid format specifier%.0s%.0s",
                                  "Invalid format specifier '%s' for object of type '%s'"),
                           text->bytes, type_name(value));
    return check_grouping(spec->grouping, spec->type,
                          spec->grouping == ',' ? "deEfFgG%" : "deEfFgG%boxX") &&
           (spec->type != 'n' || check_grouping(spec->fraction_grouping, spec->type, "")) &&
           (!spec->type || is_one_of(spec->type, types) ||
            fail_about_type("Unknown format code ", spec->type, " for object of type ",
                            type_name(value)));
}

Object *format_finish(Buffer *buffer, Type *type, Object *source) {
    if (model.dialect == DIALECT_2)
        return buffer_finish_unshared(buffer, type);
    if (buffer->failed || !source || !is_str(source) || buffer->size < 2 ||
        (size_t)((Str *)source)->size != buffer->size ||
        memcmp(str_text(source), buffer->bytes, buffer->size) != 0)
        return buffer_finish(buffer);
    buffer_free(buffer);
    return hand_back(source);
}

static Object *not_allowed(const char *what, const char *where) {
    return raise_error(&value_error_type, "%s not allowed %s", what, where);
}

static const char alternate_form[] = "Alternate form (#)",
                  zero_coercion[] = "Negative zero coercion (z)";

static Object *format_double(double value, const Spec *spec, Type *type) {
    if (spec->precision > INT32_MAX)
        return raise_error(&value_error_type, "precision too big");
    if (spec->alternate && model.dialect == DIALECT_2)
        return not_allowed(alternate_form, "in float format specifier");
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    spec_append_float(&buffer, spec, value);
    return format_finish(&buffer, type, NULL);
}

Object *format_float(Object *number, Str *text) {
    Spec spec;
    if (text->size == 0)
        return object_str(number);
    return read_spec(text, number, "eEfFgGn%", &spec)
               ? format_double(float_value(number), &spec, text->head.type)
               : NULL;
}

Object *format_character(Type *type, Object *integer) {
    int64_t code, limit = type_is_text(type) ? 0x110000 : 0x100;
    if (integer_fits(integer, &code) && code >= 0 && code < limit)
        return string_from_character(type, (uint32_t)code);
    return raise_error(&overflow_error_type, "%%c arg not in range(0x%lx)", (long)limit);
}

static Object *format_as_character(Object *integer, const Spec *spec, Type *type) {
    int64_t code;
    if (spec->sign || (spec->alternate && model.dialect == DIALECT_3))
        return not_allowed(spec->sign ? "Sign" : alternate_form,
                           "with integer format specifier 'c'");
    if (!integer_fits(integer, &code))
        return raise_error(&overflow_error_type, "Python int too large to convert to C long");
    Object *character = format_character(type, integer);
    if (!character)
        return NULL;
    Buffer buffer = {0};
    spec_append_string(&buffer, spec, (Str *)character);
    release(character);
    return format_finish(&buffer, type, NULL);
}

Object *format_integer(Object *integer, Str *text) {
    Spec spec;
    double value;
    if (text->size == 0)
        return object_str(integer);
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    if (format_plain_value(&buffer, integer, text))
        return format_finish(&buffer, &str_type, NULL);
    if (!read_spec(text, integer, "dxXbocneEfFgG%", &spec))
        return NULL;
    if (is_one_of(spec.type, "eEfFgG%"))
        return object_to_double(integer, &value) ? format_double(value, &spec, text->head.type)
                                                 : NULL;
    if (spec.precision >= 0 || spec.drops_negative_zero)
        return not_allowed(spec.precision >= 0 ? "Precision" : zero_coercion,
                           "in integer format specifier");
    if (spec.type == 'c')
        return format_as_character(integer, &spec, text->head.type);
    spec_append_integer(&buffer, &spec, integer);
    return format_finish(&buffer, text->head.type, NULL);
}

Object *format_string(Object *self, Str *text) {
    Spec spec = {.precision = -1};
    Str *string = (Str *)self;
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    if (format_plain_value(&buffer, self, text))
        return (int64_t)buffer.size == string->size ? hand_back(self)
                                                    : format_finish(&buffer, &str_type, NULL);
    if (text->size > 0 && !read_spec(text, self, "s", &spec))
        return NULL;
    const char *unwanted = spec.sign == ' ' && model_has(EDITION_MODERN) ? "Space"
                           : spec.sign                                   ? "Sign"
                           : spec.drops_negative_zero                    ? zero_coercion
                           : spec.alternate                              ? alternate_form
                           : spec.align == '='                           ? "'=' alignment"
                                                                         : NULL;
    if (unwanted)
        return not_allowed(unwanted, "in string format specifier");
    Type *type = string_common_type(string, text);
    if (type == self->type && spec.width <= string->length &&
        (spec.precision < 0 || spec.precision >= string->length))
        return hand_back(self);
    buffer.failed = !type;
    spec_append_string(&buffer, &spec, string);
    return format_finish(&buffer, type, NULL);
}
