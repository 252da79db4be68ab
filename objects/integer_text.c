/* Integers to digits and back, under Python 3's limit on decimal digits. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "objects/error.h"
#include "objects/integer_type.h"
#include "objects/long.h"
#include "objects/str.h"

int max_str_digits;

enum { WORD_TEXT_SIZE = 66 }; /* 64 binary digits, a sign and a suffix */

/* Writes backward from `end`, and returns where the digits start. */
ALWAYS_INLINE char *write_word(char *end, uint64_t magnitude, unsigned base) {
    /* Two digits at a time halves the chain of divisions, each of which waits for the last. */
    static const char digits[] = "0123456789abcdef";
    for (unsigned pair = base * base; magnitude >= pair; magnitude /= pair) {
        unsigned low = magnitude % pair;
        *--end = digits[low % base];
        *--end = digits[low / base];
    }
    *--end = digits[(unsigned)magnitude % base];
    if (magnitude >= base)
        *--end = digits[(unsigned)magnitude / base];
    return end;
}

/* `found` is the count of digits read, or 0 when writing. */
static void *raise_digit_limit(size_t found) {
    char detail[64] = "";
    if (found)
        snprintf(detail, sizeof detail, ": value has %zu digits", found);
    return raise_error(&value_error_type,
                       "Exceeds the limit (%d%s) for integer string conversion%s; "
                       "use sys.set_int_max_str_digits() to increase the limit",
                       max_str_digits, model_has(EDITION_MODERN) ? " digits" : "", detail);
}

static bool is_over_limit(size_t count, int base) {
    return max_str_digits && count > (size_t)max_str_digits && base & (base - 1);
}

bool integer_append_digits(Buffer *buffer, const Object *integer, int base) {
    mp_limb_t word;
    Magnitude value = magnitude_of(integer, &word);
    if (value.size <= 1) {
        char text[WORD_TEXT_SIZE], *end = text + sizeof text;
        uint64_t limb = value.size ? value.limbs[0] : 0;
        /* A constant base spares a division for each digit. */
        char *start = base == 10   ? write_word(end, limb, 10)
                      : base == 16 ? write_word(end, limb, 16)
                      : base == 8  ? write_word(end, limb, 8)
                                   : write_word(end, limb, 2);
        buffer_append(buffer, start, end - start);
        return !buffer->failed;
    }
    mpz_t magnitude;
    mpz_roinit_n(magnitude, value.limbs, value.size);
    size_t count = mpz_sizeinbase(magnitude, base); /* exact, or one too many */
    if (is_over_limit(count - 1, base))
        return raise_digit_limit(0);
    char *text = buffer_reserve(buffer, count + 1);
    if (!text)
        return false;
    mpz_get_str(text, base, magnitude);
    count -= text[count - 1] == '\0';
    buffer->size += count;
    return !is_over_limit(count, base) || raise_digit_limit(0);
}

static Object *spell(const Object *integer, const char *prefix, int base, bool marks_long) {
    Buffer buffer = {0};
    if (integer_sign(integer) < 0)
        buffer_append(&buffer, "-", 1);
    buffer_append_text(&buffer, prefix);
    if (!integer_append_digits(&buffer, integer, base)) {
        buffer_free(&buffer);
        return NULL;
    }
    if (marks_long && model.has_long_type && integer->type->flags & TYPE_LIMBS)
        buffer_append(&buffer, "L", 1);
    return buffer_finish(&buffer);
}

Object *integer_str(Object *integer) {
    if (!(integer->type->flags & TYPE_WORD))
        return spell(integer, "", 10, false);
    char text[WORD_TEXT_SIZE], *end = text + sizeof text;
    char *start = write_word(end, word_magnitude(int_value(integer)), 10);
    if (int_value(integer) < 0)
        *--start = '-';
    /* Only Python 2 looks for a single digit among the shared one-character strings. */
    return model.dialect == DIALECT_2 ? str_new(start, end - start)
                                      : string_new_unshared(&str_type, start, end - start);
}

Object *integer_repr(Object *integer) {
    return integer->type->flags & TYPE_WORD ? integer_str(integer) : spell(integer, "", 10, true);
}

Object *integer_in_base(Object *integer, int base) {
    const char *octal = model.dialect == DIALECT_3 ? "0o" : integer_sign(integer) ? "0" : "";
    return spell(integer, base == 16 ? "0x" : base == 8 ? octal : "0b", base, base != 2);
}

static bool read_word(const char *digits, size_t count, int base, int64_t *value) {
    *value = 0;
    for (size_t i = 0; i < count; i++)
        if (__builtin_mul_overflow(*value, base, value) ||
            __builtin_add_overflow(*value, digit_value(digits[i]), value))
            return false;
    return true;
}

Object *integer_from_digits(const char *digits, size_t count, int base, bool negative,
                            bool as_long) {
    if (is_over_limit(count, base))
        return raise_digit_limit(count);
    int64_t word;
    if (read_word(digits, count, base, &word))
        return (as_long ? long_from_word : int_from)(negative ? -word : word);

    for (; *digits == '0'; count--)
        digits++;
    if (!integer_check_bits((double)(count - 1) * log2(base)))
        return NULL;
    char *text = strndup(digits, count);
    if (!text)
        return raise_no_memory();
    mpz_t value;
    mpz_init_set_str(value, text, base);
    free(text);
    if (negative)
        mpz_neg(value, value);
    Object *result = as_long ? long_from_mpz(value) : integer_from_mpz(value);
    mpz_clear(value);
    return result;
}
