/* Lays out a value as a Spec asks: sign, prefix, groups of digits and padding. The value is
 * appended plainly first, and the rest is then inserted around it. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "objects/float.h"
#include "objects/format.h"
#include "objects/integer.h"
#include "objects/str_ops.h"

/* Pads the `length` characters that begin at `start`. With '=', the padding goes at `digits`. */
static void pad(Buffer *buffer, const Spec *spec, size_t start, size_t digits, int64_t length) {
    if (spec->width <= length)
        return;
    int64_t room = spec->width - length;
    int64_t before = spec->align == '<' ? 0 : spec->align == '^' ? room / 2 : room;
    buffer_insert(buffer, spec->align == '=' ? digits : start, spec->fill, spec->fill_size, before);
    buffer_insert(buffer, buffer->size, spec->fill, spec->fill_size, room - before);
}

void spec_append_string(Buffer *buffer, const Spec *spec, const Str *string) {
    bool cut = spec->precision >= 0 && spec->precision < string->length;
    size_t start = buffer->size;
    buffer_append(buffer, string->bytes,
                  cut ? string_offset(string, spec->precision) : string->size);
    pad(buffer, spec, start, start, cut ? spec->precision : string->length);
}

/* Puts `mark` between groups of the `count` digits at `start`. The last group has `last` digits. */
static void group(Buffer *buffer, size_t start, int64_t count, char mark, int size, int64_t last) {
    int64_t marks = count > 0 ? (count - 1) / size : 0;
    buffer_insert(buffer, start + count, &mark, 1, marks);
    for (int64_t run = last; marks > 0 && !buffer->failed; run = size) {
        char *digits = buffer->bytes + start + (count -= run);
        memmove(digits + marks, digits, run);
        digits[--marks] = mark;
    }
}

/* Zeros that pad a number are grouped with its `count` digits. */
static void group_whole_part(Buffer *buffer, const Spec *spec, size_t start, size_t digits,
                             int64_t count, int size) {
    int64_t room = spec->width - ((int64_t)(buffer->size - start) - count);
    int64_t filled = room - (room - 1) / (size + 1);
    if (spec->align == '=' && spec->fill[0] == '0' && room > 0 && filled > count) {
        buffer_insert(buffer, digits, "0", 1, filled - count);
        count = filled;
    }
    group(buffer, digits, count, spec->grouping, size, size);
}

/* The character in front of a number, or 0. */
static char sign_of(const Spec *spec, bool negative) {
    return (char)(negative ? '-' : spec->sign == '-' ? 0 : spec->sign);
}

static void finish_number(Buffer *buffer, const Spec *spec, size_t start, size_t digits) {
    if (spec->type >= 'A' && spec->type <= 'Z')
        for (size_t i = start; i < buffer->size; i++)
            buffer->bytes[i] = (char)toupper((unsigned char)buffer->bytes[i]);
    pad(buffer, spec, start, digits, (int64_t)(buffer->size - start));
}

void spec_append_integer(Buffer *buffer, const Spec *spec, const Object *integer) {
    char letter = (char)(spec->type | ('a' - 'A'));
    int base = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
    size_t start = buffer->size;
    char sign = sign_of(spec, integer_sign(integer) < 0);
    if (sign)
        buffer_append_byte(buffer, sign);
    if (spec->alternate && base != 10)
        buffer_append(buffer, (char[]){'0', letter}, 2);
    size_t digits = buffer->size;
    if (buffer->failed || !integer_append_digits(buffer, integer, base)) {
        buffer->failed = true;
        return;
    }
    /* Python 2 leaves an int to printf, which writes no digits for "%.0d" of 0. */
    if (spec->precision == 0 && model.dialect == DIALECT_2 && integer->type->flags & TYPE_WORD &&
        integer_sign(integer) == 0)
        buffer->bytes[--buffer->size] = '\0';
    int64_t count = (int64_t)(buffer->size - digits);
    if (spec->precision > count)
        buffer_insert(buffer, digits, "0", 1, spec->precision - count);
    if (spec->grouping)
        group_whole_part(buffer, spec, start, digits, count, base == 10 ? 3 : 4);
    finish_number(buffer, spec, start, digits);
}

static FloatStyle style_for(const Spec *spec) {
    FloatStyle style = float_style(true);
    if (spec->type) {
        int letter = tolower((int)spec->type);
        style = (FloatStyle){.form = (char)(letter == '%'   ? 'f'
                                            : letter == 'n' ? 'g'
                                                            : letter),
                             .precision = 6};
    }
    if (spec->precision >= 0) {
        style.form = (char)(spec->type ? style.form : 'g');
        style.precision = spec->precision;
    }
    style.alternate = spec->alternate;
    return style;
}

void spec_append_float(Buffer *buffer, const Spec *spec, double value) {
    static const char decimal_digits[] = "0123456789";
    size_t start = buffer->size;
    float_append_magnitude(buffer, spec->type == '%' ? value * 100 : value, style_for(spec));
    if (spec->type == '%')
        buffer_append_byte(buffer, '%');
    if (buffer->failed)
        return;
    char *text = buffer->bytes + start;
    bool hides_sign = isnan(value) || (spec->drops_negative_zero && !strpbrk(text, "123456789i"));
    char sign = sign_of(spec, signbit(value) && !hides_sign);
    int64_t count =
        spec->grouping || spec->fraction_grouping ? (int64_t)strspn(text, decimal_digits) : 0;
    if (spec->fraction_grouping && text[count] == '.') {
        int64_t places = (int64_t)strspn(text + count + 1, decimal_digits);
        group(buffer, start + count + 1, places, spec->fraction_grouping, 3, (places + 2) % 3 + 1);
    }
    size_t digits = start + (sign != 0);
    buffer_insert(buffer, start, &sign, 1, sign != 0);
    if (spec->grouping && count > 0)
        group_whole_part(buffer, spec, start, digits, count, 3);
    finish_number(buffer, spec, start, digits);
}
