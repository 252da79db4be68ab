/* Floats to decimal and back. Rounding to a number of places is done in integers, on the float's
 * exact value, which is why round(2.675, 2) is 2.67. */
#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/integer.h"
#include "objects/operations.h"
#include "objects/str_ops.h"

/* No float has a digit other than 0 past this many, counting either places or significant ones. */
enum { MAX_DIGITS = 1100, MAX_WHOLE_DIGITS = 309 };

/* Writes the digits of magnitude * 10**places, rounded to a whole number. */
static void write_scaled(char *text, double magnitude, int places, bool ties_away) {
    int exponent;
    mpz_t scaled, divisor, rest;
    mpz_inits(scaled, divisor, rest, NULL);
    mpz_ui_pow_ui(scaled, 10, places > 0 ? places : 0);
    mpz_ui_pow_ui(divisor, 10, places < 0 ? -places : 0);
    mpz_mul_si(scaled, scaled, float_mantissa(magnitude, &exponent));
    mpz_mul_2exp(exponent > 0 ? scaled : divisor, exponent > 0 ? scaled : divisor, abs(exponent));
    mpz_fdiv_qr(scaled, rest, scaled, divisor);
    mpz_mul_2exp(rest, rest, 1);
    int past_half = mpz_cmp(rest, divisor);
    if (past_half > 0 || (past_half == 0 && (ties_away || mpz_odd_p(scaled))))
        mpz_add_ui(scaled, scaled, 1);
    mpz_get_str(text, 10, scaled);
    mpz_clears(scaled, divisor, rest, NULL);
}

/* The same whole number, where plain multiplication cannot miss it. `power` gets 10**places. */
static bool scale_quickly(double magnitude, int64_t places, double *power, double *whole) {
    if (places < 0 || places > DBL_DIG)
        return false;
    for (*power = 1; places > 0; places--)
        *power *= 10;
    double scaled = magnitude * *power;
    *whole = nearbyint(scaled);
    /* Rounding the product may move it onto a half, but never across one. */
    return scaled < 0x1p51 && fabs(scaled - *whole) != 0.5;
}

Object *float_round_decimal(double value, int64_t places, bool ties_away) {
    double power, whole;
    if (!isfinite(value) || places > MAX_DIGITS)
        return float_from(value);
    if (places < -MAX_WHOLE_DIGITS)
        return float_from(0 * value);
    if (scale_quickly(fabs(value), places, &power, &whole))
        return float_from(copysign(whole / power, value));
    char text[MAX_WHOLE_DIGITS + MAX_DIGITS + 16];
    write_scaled(text, fabs(value), (int)places, ties_away);
    snprintf(text + strlen(text), 8, "e%d", (short)-places);
    double rounded = copysign(strtod(text, NULL), value);
    return isinf(rounded)
               ? raise_error(&overflow_error_type, "rounded value too large to represent")
               : float_from(rounded);
}

/* Decimal digits, with the point `point` places after their start. Zeros go on either side. */
typedef struct Decimal {
    char digits[MAX_WHOLE_DIGITS + MAX_DIGITS + 16];
    int count, point;
} Decimal;

static void round_to_places(Decimal *decimal, double magnitude, int64_t precision) {
    int places = precision < MAX_DIGITS ? (int)precision : MAX_DIGITS;
    double power, whole;
    if (scale_quickly(magnitude, places, &power, &whole)) {
        mp_limb_t word = (mp_limb_t)whole;
        mpz_t view;
        mpz_get_str(decimal->digits, 10, mpz_roinit_n(view, &word, 1));
    } else {
        write_scaled(decimal->digits, magnitude, places, false);
    }
    decimal->count = (int)strlen(decimal->digits);
    decimal->point = decimal->count - places;
}

/* Leaves printf's "d.ddde+xx" in `digits`, for finish_digits. */
static void print_digits(Decimal *decimal, double magnitude, int64_t count) {
    decimal->count = count < MAX_DIGITS ? (int)count : MAX_DIGITS;
    snprintf(decimal->digits, sizeof decimal->digits, "%#.*e", decimal->count - 1, magnitude);
}

static void finish_digits(Decimal *decimal) {
    decimal->point = (int)strtol(decimal->digits + decimal->count + 2, NULL, 10) + 1;
    memmove(decimal->digits + 1, decimal->digits + 2, decimal->count - 1);
    while (decimal->count > 1 && decimal->digits[decimal->count - 1] == '0')
        decimal->count--;
}

/* Any decimal of DBL_DIG digits survives a trip through a normal float, so the search starts there.
 */
static void print_shortest(Decimal *decimal, double magnitude) {
    int exponent;
    for (int count = isnormal(magnitude) ? DBL_DIG : 1;; count++) {
        print_digits(decimal, magnitude, count);
        if (count == DBL_DECIMAL_DIG || strtod(decimal->digits, NULL) == magnitude)
            return;
        /* Floats are twice as far apart above a power of two, so the next decimal up may do. */
        char *last = &decimal->digits[count];
        if (count > DBL_DIG && frexp(magnitude, &exponent) == 0.5 && (*last)++ < '9' &&
            strtod(decimal->digits, NULL) == magnitude)
            return;
    }
}

/* Appends the digits in positions [from, to). */
static void append_digits(Buffer *buffer, const Decimal *decimal, int64_t from, int64_t to) {
    for (; from < to && from < decimal->count; from++)
        buffer_append_byte(buffer, (char)(from < 0 ? '0' : decimal->digits[from]));
    if (from < to)
        buffer_insert(buffer, buffer->size, "0", 1, to - from);
}

void float_append_magnitude(Buffer *buffer, double value, FloatStyle style) {
    if (!isfinite(value)) {
        buffer_append_text(buffer, isnan(value) ? "nan" : "inf");
        return;
    }
    Decimal decimal;
    int64_t significant = style.form == 'e' ? style.precision + 1 : style.precision ?: 1;
    if (style.form == 'f')
        round_to_places(&decimal, fabs(value), style.precision);
    else if (style.form == 'r')
        print_shortest(&decimal, fabs(value));
    else
        print_digits(&decimal, fabs(value), significant);
    if (style.form != 'f')
        finish_digits(&decimal);

    int64_t widest = style.form == 'r' ? 16 : significant - style.marks_whole;
    bool scientific =
        style.form == 'e' || (style.form != 'f' && (decimal.point < -3 || decimal.point > widest));
    int64_t point = scientific ? 1 : decimal.point;
    int64_t end = style.form == 'f' ? point + style.precision
                  : style.form == 'e' || (style.form == 'g' && style.alternate) ? significant
                                                                                : decimal.count;
    if (style.marks_whole && !scientific && end <= point)
        end = point + 1;
    append_digits(buffer, &decimal, point > 0 ? 0 : point - 1, point);
    if (end > point || style.alternate)
        buffer_append_byte(buffer, '.');
    append_digits(buffer, &decimal, point, end);
    if (scientific)
        buffer_printf(buffer, "e%+03d", decimal.point - 1);
}

FloatStyle float_style(bool for_str) {
    return (FloatStyle){for_str && model.dialect == DIALECT_2 ? 'g' : 'r', 12, false, true};
}

static Object *spell(double value, bool for_str) {
    Buffer buffer = {0};
    if (signbit(value) && !isnan(value))
        buffer_append_byte(&buffer, '-');
    float_append_magnitude(&buffer, value, float_style(for_str));
    return buffer_finish(&buffer);
}

Object *float_repr(Object *self) {
    return spell(float_value(self), false);
}

Object *float_str(Object *self) {
    return spell(float_value(self), true);
}

/* Copies the text for strtod, without the space around it or underscores between decimal digits.
 * Returns the length of its sign. */
static int copy_number(Buffer *buffer, const Str *text, bool allows_underscores) {
    const char *start = text->bytes, *end = start + text->size;
    while (isspace((unsigned char)*start))
        start++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    buffer_reserve(buffer, end - start);
    for (const char *next = start; next < end; next++)
        if (!allows_underscores || *next != '_' || next == start ||
            !isdigit((unsigned char)next[-1]) || !isdigit((unsigned char)next[1]))
            buffer_append_byte(buffer, *next);
    return *start == '-' || *start == '+';
}

/* strtod also reads forms that Python does not: `unwanted` are the characters that mark them. */
static bool read_number(const Buffer *number, const char *unwanted, double *value) {
    char *end = number->bytes;
    *value = strpbrk(number->bytes, unwanted) ? 0 : strtod(number->bytes, &end);
    return number->size > 0 && end == number->bytes + number->size;
}

static void *raise_not_a_float(Str *text, const Buffer *number) {
    if (model.dialect == DIALECT_2) {
        char *end;
        strtod(number->bytes, &end);
        return raise_error(&value_error_type, "%s: %s",
                           end > number->bytes ? "invalid literal for float()"
                                               : "could not convert string to float",
                           text->bytes + strspn(text->bytes, " \t\n\v\f\r"));
    }
    Object *quoted = object_repr(&text->head);
    if (quoted)
        raise_error(&value_error_type, "could not convert string to float: %s", str_text(quoted));
    release_if_set(quoted);
    return NULL;
}

Object *float_parse(Str *text) {
    if (!is_narrow(text))
        return refuse("float() of text beyond ASCII");
    Buffer number = {0};
    copy_number(&number, text, model.dialect == DIALECT_3);
    double value;
    Object *result = number.failed                         ? NULL
                     : read_number(&number, "xX(", &value) ? float_from(value)
                                                           : raise_not_a_float(text, &number);
    buffer_free(&number);
    return result;
}

Object *float_method_hex(Object *self, const Args *args) {
    (void)args;
    double value = float_value(self);
    return isfinite(value) ? str_printf("%.*a", value == 0 ? 1 : 13, value) : float_repr(self);
}

Object *float_method_fromhex(Object *type, const Args *args) {
    (void)type;
    if (!string_mixes_with(&str_type, args->items[0]))
        return raise_error(&type_error_type, "bad argument type for built-in operation");
    Buffer number = {0};
    int sign = copy_number(&number, (Str *)args->items[0], false);
    if (number.failed)
        return buffer_finish(&number);
    const char *digits = number.bytes + sign;
    bool is_finite = isxdigit((unsigned char)*digits) || *digits == '.';
    if (is_finite && strncasecmp(digits, "0x", 2) != 0)
        buffer_insert(&number, sign, "0x", 2, 1);
    double value;
    Object *result = NULL;
    if (!read_number(&number, "(", &value))
        raise_error(&value_error_type, "invalid hexadecimal floating-point string");
    else if (is_finite && isinf(value))
        raise_error(&overflow_error_type, "hexadecimal value too large to represent as a float");
    else if (!number.failed)
        result = float_from(value);
    buffer_free(&number);
    return result;
}
