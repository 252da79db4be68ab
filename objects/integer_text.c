/* Integers to digits and back, under Python 3's limit on decimal digits. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "objects/error.h"
#include "objects/integer_type.h"
#include "objects/long.h"
#include "objects/str.h"
#include "objects/word_text.h"

int max_str_digits;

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
        uint64_t limb = value.size ? value.limbs[0] : 0;
        int count = word_digit_count(limb, base);
        char *text = buffer_reserve(buffer, count);
        if (!text)
            return false;
        buffer->size += count;
        word_write_digits(text + count, limb, base);
        return true;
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
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    if (integer_sign(integer) < 0)
        buffer_append_byte(&buffer, '-');
    while (*prefix)
        buffer_append_byte(&buffer, *prefix++);
    if (!integer_append_digits(&buffer, integer, base)) {
        buffer_free(&buffer);
        return NULL;
    }
    if (marks_long && model.has_long_type && integer->type->flags & TYPE_LIMBS)
        buffer_append_byte(&buffer, 'L');
    return buffer_finish(&buffer);
}

Object *integer_str(Object *integer) {
    if (!(integer->type->flags & TYPE_WORD))
        return spell(integer, "", 10, false);
    int64_t value = int_value(integer);
    int size = word_digit_count(word_magnitude(value), 10) + (value < 0);
    /* Only Python 2 looks for a single digit among the shared one-character strings. */
    if (size == 1 && model.dialect == DIALECT_2)
        return str_new(&"0123456789"[value], 1);
    Str *text = string_allocate(&str_type, size);
    if (!text)
        return NULL;
    text->bytes[0] = '-';
    word_write_digits(text->bytes + size, word_magnitude(value), 10);
    return &text->head;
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
