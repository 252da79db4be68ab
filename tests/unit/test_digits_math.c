/* The digit walks of --digits, held against GMP on seeded operands in both bases. */
#include <stdlib.h>

#include "explain/digits/arithmetic.h"
#include "tests/harness/harness.h"

static gmp_randstate_t seed;

static void start(int row) {
    model.digit_bits = row ? 15 : 30;
    gmp_randinit_default(seed);
    gmp_randseed_ui(seed, 257 + (unsigned)row);
}

/* Half of them have long runs of ones and zeros, which make long carries and empty halves. */
static Digits random_digits(mpz_t value, unsigned long most) {
    unsigned long bits = gmp_urandomm_ui(seed, most * (unsigned)model.digit_bits + 1);
    (gmp_urandomb_ui(seed, 1) ? mpz_urandomb : mpz_rrandomb)(value, seed, bits);
    return digits_from_mpz(value);
}

/* Builds the value by Horner's rule, which shares nothing with digits_from_mpz. */
static void assert_spells(Digits digits, mpz_srcptr expected) {
    mpz_t value;
    mpz_init(value);
    Digit all = 0;
    for (size_t i = digits.count; i-- > 0;) {
        all |= digits.items[i];
        mpz_mul_2exp(value, value, (unsigned)model.digit_bits);
        mpz_add_ui(value, value, digits.items[i]);
    }
    ck_assert_uint_eq(all >> model.digit_bits, 0);
    ck_assert(mpz_cmp(value, expected) == 0);
    mpz_clear(value);
}

/* What passes into a digit is what the parts below it overflow by. */
static bool passes_into(size_t digit, mpz_srcptr x, mpz_srcptr y, bool adding) {
    mpz_t low_x, low_y;
    mpz_inits(low_x, low_y, NULL);
    mp_bitcnt_t bits = digit * (unsigned)model.digit_bits;
    mpz_tdiv_r_2exp(low_x, x, bits);
    mpz_tdiv_r_2exp(low_y, y, bits);
    bool passes = mpz_cmp(low_x, low_y) < 0;
    mpz_add(low_x, low_x, low_y);
    if (adding)
        passes = mpz_tstbit(low_x, bits);
    mpz_clears(low_x, low_y, NULL);
    return passes;
}

TEST_EACH(sums_and_differences_match_gmp_with_every_carry_and_borrow, 2) {
    enum { MOST = 6 };
    start(row);
    mpz_t x, y, expected;
    mpz_inits(x, y, expected, NULL);
    for (int trial = 0; trial < 2000; trial++) {
        Digits first = random_digits(x, MOST), second = random_digits(y, MOST);
        Digit room[MOST + 1];
        bool passed[MOST + 1];
        Digits a = first, b = second, sum = digits_add(room, a, b, passed);
        mpz_add(expected, x, y);
        assert_spells(sum, expected);
        for (size_t i = 0; i < sum.count; i++)
            ck_assert(passed[i] == passes_into(i, x, y, true));

        bool swapped = digits_arrange(&a, &b);
        ck_assert(swapped == (mpz_cmp(x, y) < 0));
        if (swapped)
            mpz_swap(x, y);
        Digits difference = digits_subtract(room, a, b, passed);
        mpz_sub(expected, x, y);
        assert_spells(difference, expected);
        for (size_t i = 0; i < difference.count; i++)
            ck_assert(passed[i] == passes_into(i, x, y, false));
        difference = digits_normalize(difference);
        ck_assert(difference.count == 0 || difference.items[difference.count - 1] != 0);
        free(first.items);
        free(second.items);
    }
    mpz_clears(x, y, expected, NULL);
}

TEST_EACH(products_and_squares_match_gmp_by_every_technique, 2) {
    start(row);
    mpz_t x, y, expected;
    mpz_inits(x, y, expected, NULL);
    int seen[BY_SLICES + 1] = {0};
    for (int trial = 0; trial < 600; trial++) {
        Digits a = random_digits(x, trial % 3 ? 700 : 4), b = random_digits(y, 700);
        bool square = trial % 4 == 0;
        Product product;
        ck_assert(digits_multiply(&product, a, square ? a : b));
        mpz_mul(expected, x, square ? x : y);
        assert_spells(product.digits, expected);
        seen[product.splits[0].technique]++;
        free(product.digits.items);
        free(a.items);
        free(b.items);
    }
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        ck_assert_int_gt(seen[i], 50);
    mpz_clears(x, y, expected, NULL);
}

/* Every digit is 1, so that no half loses a leading zero and no sum of halves gains a digit. */
static const struct {
    size_t a, b; /* digits; 0 for the same object */
    Technique technique;
    int multiplications;
} counted[] = {
    {3, 5, BY_SCHOOLBOOK, 3 * 5},
    {70, 1000, BY_SCHOOLBOOK, 70 * 1000},
    {71, 71, BY_KARATSUBA, 36 * 36 + 35 * 35 + 36 * 36},
    {71, 141, BY_KARATSUBA, 1 * 71 + 70 * 70 + 70 * 71},
    {71, 142, BY_SLICES, 2 * (36 * 36 + 35 * 35 + 36 * 36)},
    {150, 71, BY_SLICES, 2 * (36 * 36 + 35 * 35 + 36 * 36) + 8 * 71},
    {560, 560, BY_KARATSUBA, 27 * 70 * 70},
    {140, 0, BY_SCHOOLBOOK, 140 * 141 / 2},
    {142, 0, BY_KARATSUBA, 3 * (71 * 72 / 2)},
};

TEST_EACH(the_cutoffs_and_counts_are_cpythons, COUNT_OF(counted)) {
    model.digit_bits = 30;
    static Digit ones[2000];
    for (size_t i = 0; i < COUNT_OF(ones); i++)
        ones[i] = 1;
    Digits a = {ones, counted[row].a}, b = {ones + 1000, counted[row].b};
    Product product;
    ck_assert(digits_multiply(&product, a, b.count ? b : a));
    ck_assert_int_eq(product.splits[0].technique, counted[row].technique);
    ck_assert_int_eq(product.splits[0].multiplications, counted[row].multiplications);
    free(product.digits.items);
}
