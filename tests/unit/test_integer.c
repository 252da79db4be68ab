/* Every integer operation against GMP's own, on seeded operands near the edges of limbs. */
#include <math.h>
#include <stdlib.h>

#include "objects/error.h"

#include "objects/guard.h"
#include "objects/long.h"
#include "objects/number.h"
#include "objects/str.h"
#include "objects/tuple.h"
#include "tests/harness/harness.h"

enum { ROUNDS = 3000 };

/* Long runs of ones and zeros, which is what finds lost carries. */
static Object *random_integer(gmp_randstate_t random, mpz_t value) {
    static const int widths[] = {0,   1,   8,   15,  30,  31,  32,  62,  63,   64,  65,
                                 127, 128, 129, 192, 256, 400, 700, 800, 4200, 4260};
    mpz_rrandomb(value, random, widths[gmp_urandomm_ui(random, COUNT_OF(widths))]);
    mpz_add_ui(value, value, gmp_urandomm_ui(random, 2));
    if (gmp_urandomm_ui(random, 3) == 0)
        mpz_neg(value, value);
    return gmp_urandomm_ui(random, 2) ? integer_from_mpz(value) : long_from_mpz(value);
}

static void assert_is_take(Object *result, mpz_srcptr expected) {
    IntegerView view;
    ck_assert(result && mpz_cmp(integer_view(&view, result), expected) == 0);
    if (is_int(result)) {
        ck_assert(fits_word(int_value(result)));
    } else {
        const Long *stored = (const Long *)result;
        ck_assert_int_eq(abs(stored->size), mpz_size(expected));
        ck_assert(mpz_size(expected) > 1 || stored->limbs[1] == 0);
        ck_assert(model.has_long_type || !mpz_fits_slong_p(expected));
    }
    release(result);
}

static void check_binary(Object *left, Object *right, mpz_srcptr a, mpz_srcptr b, mpz_t expected) {
    static const struct {
        BinaryOp op;
        void (*reference)(mpz_ptr, mpz_srcptr, mpz_srcptr);
    } operations[] = {
        {BINARY_ADD, mpz_add},
        {BINARY_SUBTRACT, mpz_sub},
        {BINARY_MULTIPLY, mpz_mul},
        {BINARY_AND, mpz_and},
        {BINARY_OR, mpz_ior},
        {BINARY_XOR, mpz_xor},
        {BINARY_FLOOR_DIVIDE, mpz_fdiv_q},
        {BINARY_MODULO, mpz_fdiv_r},
    };
    for (size_t i = 0; i < COUNT_OF(operations) - (mpz_sgn(b) ? 0 : 2); i++) {
        operations[i].reference(expected, a, b);
        assert_is_take(number_binary(operations[i].op, left, right), expected);
    }
    if (mpz_sgn(b)) {
        Tuple *parts = (Tuple *)number_binary(BINARY_DIVMOD, left, right);
        assert_is_take(retain(parts->items[1]), expected);
        mpz_fdiv_q(expected, a, b);
        assert_is_take(retain(parts->items[0]), expected);
        release(parts);
    }
    int order = mpz_cmp(a, b), ours = integer_order(left, right);
    ck_assert((order < 0) == (ours < 0) && (order > 0) == (ours > 0));
}

static void check_unary(Object *operand, mpz_srcptr a, int count, mpz_t expected) {
    Object *by = int_from(count);
    mpz_mul_2exp(expected, a, count);
    assert_is_take(number_binary(BINARY_SHIFT_LEFT, operand, by), expected);
    mpz_fdiv_q_2exp(expected, a, count);
    assert_is_take(number_binary(BINARY_SHIFT_RIGHT, operand, by), expected);
    release(by);
    mpz_pow_ui(expected, a, count % 5);
    assert_is_take(number_binary(BINARY_POWER, operand, by = int_from(count % 5)), expected);
    release(by);
    mpz_neg(expected, a);
    assert_is_take(number_unary(UNARY_NEGATIVE, operand), expected);
    mpz_com(expected, a);
    assert_is_take(number_unary(UNARY_INVERT, operand), expected);
    mpz_abs(expected, a);
    assert_is_take(number_unary(UNARY_ABSOLUTE, operand), expected);
}

/* strtod rounds correctly, and so gives the expected float. */
static void check_conversions(Object *operand, mpz_srcptr a, int base) {
    char text[5000];
    double converted;
    bool is_finite = integer_to_double(operand, &converted);
    ck_assert(converted == strtod(mpz_get_str(text, 10, a), NULL) &&
              is_finite == !isinf(converted));
    if (!is_finite)
        error_clear();
    Object *spelled = str_from(mpz_get_str(text, base, a));
    assert_is_take(integer_parse(spelled, base, false), a);
    release(spelled);
}

TEST_EACH(arithmetic_agrees_with_gmp, MODEL_COUNT) {
    start_model(models[row].name);
    gmp_randstate_t random;
    gmp_randinit_lc_2exp_size(random, 64);
    gmp_randseed_ui(random, 257 + row);
    mpz_t a, b, expected;
    mpz_inits(a, b, expected, NULL);
    for (int i = 0; i < ROUNDS; i++) {
        Object *left = random_integer(random, a), *right = random_integer(random, b);
        check_binary(left, right, a, b, expected);
        check_unary(left, a, (int)gmp_urandomm_ui(random, 140), expected);
        check_conversions(left, a, 2 + (int)gmp_urandomm_ui(random, 35));
        release(left);
        release(right);
    }
    mpz_clears(a, b, expected, NULL);
    gmp_randclear(random);
}

TEST(a_result_past_the_limit_is_refused_before_it_is_computed) {
    start_model("3.14");
    Object *one = int_from(1),
           *largest = number_binary(BINARY_SHIFT_LEFT, one, int_from(MAX_INT_BITS - 1));
    ck_assert_uint_eq(integer_bit_length(largest), MAX_INT_BITS);
    static const BinaryOp growing[] = {BINARY_ADD, BINARY_MULTIPLY, BINARY_POWER};
    for (size_t i = 0; i < COUNT_OF(growing); i++) {
        ck_assert_ptr_null(number_binary(growing[i], largest, largest));
        ck_assert(error_is_refusal());
        error_clear();
    }
    release(largest);
}

TEST(a_modular_power_of_hours_can_be_interrupted) {
    start_model("3.14");
    Object *huge = number_binary(BINARY_POWER, int_from(3), int_from(1000000));
    interrupted = 1;
    ck_assert_ptr_null(number_power_modulo(int_from(2), huge, huge));
    ck_assert(error_matches(&keyboard_interrupt_type));
    release(huge);
}
