/* Facts about any integer: sign, order, hash and size. CPython's digits are not stored, since
 * limbs are wider; whatever speaks of digits is worked out from the bit length. */
#include "objects/integer.h"

#include "objects/error.h"
#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/integer_type.h"
#include "objects/key.h"
#include "objects/long_small.h"
#include "objects/number.h"

int integer_sign(const Object *integer) {
    int64_t value =
        integer->type->flags & TYPE_WORD ? int_value(integer) : ((const Long *)integer)->size;
    return (value > 0) - (value < 0);
}

int integer_truth(Object *integer) {
    return integer_sign(integer) != 0;
}

NEVER_INLINE int order_in_general(const Object *left, const Object *right) {
    mp_limb_t left_word, right_word;
    Magnitude a = magnitude_of(left, &left_word), b = magnitude_of(right, &right_word);
    if (a.negative != b.negative)
        return a.negative ? -1 : 1;
    return a.negative ? magnitude_order(b, a) : magnitude_order(a, b);
}

int integer_order(const Object *left, const Object *right) {
    TwoLimbs a, b;
    if (two_limbs_of(left, &a) && two_limbs_of(right, &b))
        return (a > b) - (a < b);
    return order_in_general(left, right);
}

Object *integer_compare(Object *self, Object *other, CompareOp op) {
    if (!is_integer(other))
        return retain(NOT_IMPLEMENTED);
    return bool_from(order_satisfies(integer_order(self, other), op));
}

uint64_t integer_bit_length(const Object *integer) {
    mp_limb_t word;
    return magnitude_bits(magnitude_of(integer, &word));
}

/* Python 2 adds a long's digits with an end-around carry, so that it hashes like an equal int.
 * That is the remainder by 2**word_bits - 1, except that only zero gives 0. Python 3 takes the
 * remainder by the prime 2**61 - 1, which floats can match. */
int64_t integer_hash(Object *integer) {
    mp_limb_t word;
    Magnitude value = magnitude_of(integer, &word);
    int unused_bits = 64 - model.word_bits;
    uint64_t modulus = model.has_long_type ? UINT64_MAX >> unused_bits : HASH_MODULUS;
    uint64_t rest = value.size == 0   ? 0
                    : value.size == 1 ? value.limbs[0] % modulus
                                      : mpn_mod_1(value.limbs, value.size, modulus);
    if (model.has_long_type && rest == 0 && value.size)
        rest = modulus;
    int64_t hash = (int64_t)((value.negative ? -rest : rest) << unused_bits) >> unused_bits;
    return hash == -1 ? -2 : hash; /* -1 is how a hash function reports an error */
}

int64_t integer_digit_count(const Object *integer) {
    return (int64_t)(integer_bit_length(integer) + model.digit_bits - 1) / model.digit_bits;
}

bool integer_is_wide(const Object *integer) {
    return integer_bit_length(integer) > (uint64_t)model.digit_bits;
}

int64_t integer_size_in_bytes(const Object *integer) {
    int64_t head = 3 * model.word_bits / 8; /* count, type, and the value or the size */
    if (model.has_long_type && integer->type->flags & TYPE_WORD)
        return head;
    int64_t digits = integer_digit_count(integer);
    int digit_bytes = (model.digit_bits + 7) / 8;
    return head + (digits == 0 && model.zero_has_digit ? 1 : digits) * digit_bytes;
}

Object *integer_plain(Object *integer) {
    if (is_int(integer) || integer->type == &long_type)
        return hand_back(integer);
    if (integer->type->flags & TYPE_WORD)
        return int_from(int_value(integer));
    mp_limb_t word;
    return long_from_magnitude(magnitude_of(integer, &word));
}

Object *integer_copy(const Object *integer) {
    mp_limb_t word;
    return integer->type->flags & TYPE_WORD ? heap_alloc(int_value(integer))
                                            : long_new(&long_type, magnitude_of(integer, &word));
}

mpz_srcptr integer_view(IntegerView *view, const Object *integer) {
    Magnitude value = magnitude_of(integer, &view->word);
    return mpz_roinit_n(view->value, value.limbs, value.negative ? -value.size : value.size);
}

Object *integer_from_mpz(mpz_srcptr value) {
    return mpz_fits_slong_p(value) ? int_from(mpz_get_si(value)) : long_from_mpz(value);
}

bool integer_check_bits(double bits) {
    return bits <= MAX_INT_BITS ||
           refuse_limit("the result would be larger than intvm's limit for one int, 2**28 bits");
}
