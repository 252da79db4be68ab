/* Conversions that accept any integer (see is_integer): int, long, bool or a subclass instance. */
#pragma once

#include <gmp.h>

#include "objects/buffer.h"
#include "objects/object.h"

int integer_sign(const Object *integer);
int integer_order(const Object *left, const Object *right);
uint64_t integer_bit_length(const Object *integer);
int64_t integer_hash(Object *integer);
/* False, with nothing pending, if the value needs more than 64 bits. */
bool integer_fits(const Object *integer, int64_t *value);

/* Rounds to nearest, or raises OverflowError. */
bool integer_to_double(const Object *integer, double *result);
/* The exact order against a float that is not NaN. */
int integer_order_double(const Object *integer, double value);
/* int(value): truncates, and raises for NaN and infinity. */
Object *integer_from_double(double value);
/* The same for the result of round, floor or ceil, which in some models misses the cache. */
Object *integer_from_rounded(double value);

/* Appends the magnitude in base 2, 8, 10 or 16: lower case, with no sign or prefix. */
bool integer_append_digits(Buffer *buffer, const Object *integer, int base);
/* The integer that these valid digits spell, with no sign, prefix or underscores. With `as_long`
 * a small value is a long too. Applies the limit on decimal digits. */
Object *integer_from_digits(const char *digits, size_t count, int base, bool negative,
                            bool as_long);
/* What a character is worth as a digit; 36 or more if it is none. */
static inline int digit_value(char character) {
    int letter = (character | ('a' - 'A')) - 'a';
    return character >= '0' && character <= '9' ? character - '0' : letter >= 0 ? letter + 10 : 36;
}
/* int(text, base) of any string, or long(text, base). */
Object *integer_parse(Object *text, int base, bool as_long);
/* sys.set_int_max_str_digits; 0 for no limit. */
extern int max_str_digits;

/* int(object), through __int__ if need be. */
Object *integer_convert(Object *object);
/* A plain int or long of equal value: the operand itself if it is one already. */
Object *integer_plain(Object *integer);
/* A new object of equal value and the same built-in type, never the cached one. */
Object *integer_copy(const Object *integer);

/* hex(), oct() and bin(), with base 16, 8 or 2. */
Object *integer_in_base(Object *integer, int base);
/* Python 3's round(integer, places); `places` may be NULL. */
Object *integer_round(Object *integer, Object *places);
/* How many digits the model's CPython would store, and sys.getsizeof. */
int64_t integer_digit_count(const Object *integer);
bool integer_is_wide(const Object *integer); /* more than one digit */
int64_t integer_size_in_bytes(const Object *integer);

/* A read-only GMP view of an integer. It is valid while the integer lives and the view stays put.
 */
typedef struct IntegerView {
    mpz_t value;
    mp_limb_t word;
} IntegerView;
mpz_srcptr integer_view(IntegerView *view, const Object *integer);
/* The model's ordinary object for this value: an int if it fits. */
Object *integer_from_mpz(mpz_srcptr value);

/* The largest int, in bits. Check before computing a result that could be larger. */
enum { MAX_INT_BITS = 1 << 28 };
bool integer_check_bits(double bits);

extern Type long_type;
