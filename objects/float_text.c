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
#include "objects/word_text.h"

/* No float has a digit other than 0 past this many, counting either places or significant ones. */
enum { MAX_DIGITS = 1100, MAX_WHOLE_DIGITS = 309 };

/* What is left over when a number is cut to a whole one. */
typedef enum { REST_NONE, REST_BELOW_HALF, REST_HALF, REST_ABOVE_HALF } Rest;

/* Sets `whole` to mantissa * 2**exponent * 10**places, rounded down. */
static Rest scale(mpz_t whole, uint64_t mantissa, int exponent, int places) {
    mpz_t divisor, rest;
    mpz_inits(divisor, rest, NULL);
    mpz_ui_pow_ui(whole, 10, places > 0 ? places : 0);
    mpz_ui_pow_ui(divisor, 10, places < 0 ? -places : 0);
    mpz_mul_ui(whole, whole, mantissa);
    mpz_mul_2exp(exponent > 0 ? whole : divisor, exponent > 0 ? whole : divisor, abs(exponent));
    mpz_fdiv_qr(whole, rest, whole, divisor);
    mpz_mul_2exp(rest, rest, 1);
    int order = mpz_cmp(rest, divisor);
    Rest kind = mpz_sgn(rest) ? REST_HALF + (order > 0) - (order < 0) : REST_NONE;
    mpz_clears(divisor, rest, NULL);
    return kind;
}

/* The same where the result fits a word. Everyday magnitudes need no more than 128 bits. */
static uint64_t scale_to_word(uint64_t mantissa, int exponent, int places, bool *exact) {
    if (places >= 0 && places <= 27 && exponent + places <= 0) {
        uint64_t fives = 1;
        for (int i = 0; i < places; i++)
            fives *= 5;
        unsigned __int128 product = (unsigned __int128)mantissa * fives;
        uint64_t word = (uint64_t)(product >> -(exponent + places));
        *exact = (unsigned __int128)word << -(exponent + places) == product;
        return word;
    }
    mpz_t whole;
    mpz_init(whole);
    *exact = scale(whole, mantissa, exponent, places) == REST_NONE;
    uint64_t word = mpz_get_ui(whole);
    mpz_clear(whole);
    return word;
}

/* Writes the digits of magnitude * 10**places, rounded to a whole number. */
static void write_scaled(char *text, double magnitude, int places, bool ties_away) {
    int exponent;
    uint64_t mantissa = float_mantissa(magnitude, &exponent);
    mpz_t whole;
    mpz_init(whole);
    Rest rest = scale(whole, mantissa, exponent, places);
    if (rest == REST_ABOVE_HALF || (rest == REST_HALF && (ties_away || mpz_odd_p(whole))))
        mpz_add_ui(whole, whole, 1);
    mpz_get_str(text, 10, whole);
    mpz_clear(whole);
}

/* The same whole number, where plain multiplication cannot miss it. `power` gets 10**places. */
static bool scale_quickly(double magnitude, int64_t places, double *power, double *whole) {
    if (places < 0 || places > DBL_DIG)
        return false;
    *power = (double)powers_of_ten[places];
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
    if (places == 0 && ties_away)
        return float_from(round(value));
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

/* Sets the decimal to word / 10**places. */
static void set_from_word(Decimal *decimal, uint64_t word, int places) {
    decimal->count = word_digit_count(word, 10);
    decimal->point = decimal->count - places;
    word_write_digits(decimal->digits + decimal->count, word, 10);
}

static void round_to_places(Decimal *decimal, double magnitude, int64_t precision) {
    int places = precision < MAX_DIGITS ? (int)precision : MAX_DIGITS;
    double power, whole;
    if (scale_quickly(magnitude, places, &power, &whole)) {
        set_from_word(decimal, (uint64_t)whole, places);
        return;
    }
    write_scaled(decimal->digits, magnitude, places, false);
    decimal->count = (int)strlen(decimal->digits);
    decimal->point = decimal->count - places;
}

/* Takes apart printf's "d.ddde+xx", and drops trailing zeros. */
static void round_to_digits(Decimal *decimal, double magnitude, int64_t wanted) {
    int count = wanted < MAX_DIGITS ? (int)wanted : MAX_DIGITS;
    snprintf(decimal->digits, sizeof decimal->digits, "%#.*e", count - 1, magnitude);
    decimal->point = (int)strtol(decimal->digits + count + 2, NULL, 10) + 1;
    memmove(decimal->digits + 1, decimal->digits + 2, count - 1);
    while (count > 1 && decimal->digits[count - 1] == '0')
        count--;
    decimal->count = count;
}

/* Any number less than halfway to the next float on either side reads back as this one. Scales
 * that interval to whole numbers of 18 digits or so, drops digits for as long as it still holds
 * one, and takes the nearest. The magnitude must not be 0. */
static void find_shortest(Decimal *decimal, double magnitude) {
    int exponent, least_exponent = DBL_MIN_EXP - DBL_MANT_DIG;
    uint64_t mantissa = float_mantissa(magnitude, &exponent);
    int places = 17 - (int)floor((exponent + DBL_MANT_DIG - 1) * M_LN2 / M_LN10);
    bool nearer_below = (mantissa & (mantissa - 1)) == 0 && exponent > least_exponent;
    for (; exponent < least_exponent; exponent++)
        mantissa /= 2;
    bool exact, owns_ends = mantissa % 2 == 0; /* reading rounds a tie to even */
    uint64_t low = scale_to_word(4 * mantissa - 2 + nearer_below, exponent - 2, places, &exact);
    low += !exact || !owns_ends;
    uint64_t high = scale_to_word(4 * mantissa + 2, exponent - 2, places, &exact);
    high -= exact && !owns_ends;
    uint64_t middle = scale_to_word(4 * mantissa, exponent - 2, places, &exact), unit = 1;
    for (; (low + 9) / 10 <= high / 10; unit *= 10, places--) {
        low = (low + 9) / 10;
        high /= 10;
    }
    uint64_t word = middle / unit, rest = middle % unit;
    word += rest > unit / 2 || (rest == unit / 2 && (!exact || word % 2));
    set_from_word(decimal, word < low ? low : word > high ? high : word, places);
}

/* Appends the digits in positions [from, to). */
static void append_digits(Buffer *buffer, const Decimal *decimal, int64_t from, int64_t to) {
    for (; from < to && from < decimal->count; from++)
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the first `count` digits are set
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
    else if (style.form == 'r' && value != 0)
        find_shortest(&decimal, fabs(value));
    else
        round_to_digits(&decimal, fabs(value), significant);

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
    BufferRoom room;
    Buffer buffer = buffer_in(room);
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
