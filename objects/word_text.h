/* The digits of a word. They are counted first, so that they can be written straight into their
 * place. Pass a constant base where speed matters: that spares a division for each digit. */
#pragma once

#include <string.h>

#include "objects/object.h"

enum { MAX_WORD_DIGITS = 64 };

extern const uint64_t powers_of_ten[20];
extern const char digit_pairs[]; /* "00" to "99" */

/* `base` is 2, 8, 10 or 16. */
ALWAYS_INLINE int word_digit_count(uint64_t magnitude, unsigned base) {
    unsigned bits = 64 - __builtin_clzl(magnitude | 1), bits_per_digit = __builtin_ctz(base);
    if (base != 10)
        return (int)((bits + bits_per_digit - 1) / bits_per_digit);
    unsigned fewest = bits * 1233 / 4096; /* times log10(2) */
    return (int)fewest + ((magnitude | 1) >= powers_of_ten[fewest]);
}

/* Writes backward from `end`, in lower case. */
ALWAYS_INLINE void word_write_digits(char *end, uint64_t magnitude, unsigned base) {
    if (base != 10) {
        do
            *--end = "0123456789abcdef"[magnitude & (base - 1)];
        while (magnitude >>= __builtin_ctz(base));
        return;
    }
    for (; magnitude >= 100; magnitude /= 100)
        memcpy(end -= 2, &digit_pairs[magnitude % 100 * 2], 2);
    if (magnitude >= 10)
        memcpy(end - 2, &digit_pairs[magnitude * 2], 2);
    else
        end[-1] = (char)('0' + magnitude);
}
