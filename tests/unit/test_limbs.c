/* The products and quotients of limbs.c against GMP's, on seeded operands of each length that has a
 * method of its own. */
#include "objects/limbs.h"
#include "tests/harness/harness.h"

enum { ROUNDS = 20000, MOST_LIMBS = 80 };

static const int sizes[][2] = {{1, 1}, {2, 1}, {6, 1}, {7, 1}, {63, 1}, {64, 1}, {67, 1}, {2, 2},
                               {3, 2}, {4, 2}, {6, 2}, {7, 2}, {3, 3},  {6, 3},  {70, 3}};

/* Long runs of ones and zeros, or a power of two, or any bits; the top limb may be short. */
static const mp_limb_t *random_limbs(gmp_randstate_t random, mpz_t value, int size) {
    mp_bitcnt_t bits = (mp_bitcnt_t)size * GMP_NUMB_BITS;
    bits -= gmp_urandomm_ui(random, 2) * gmp_urandomm_ui(random, GMP_NUMB_BITS);
    unsigned long kind = gmp_urandomm_ui(random, 8);
    if (kind == 0)
        mpz_set_ui(value, 0);
    else
        (kind < 3 ? mpz_urandomb : mpz_rrandomb)(value, random, bits);
    mpz_setbit(value, bits - 1);
    return mpz_limbs_read(value);
}

TEST_EACH(limbs_agree_with_gmp, COUNT_OF(sizes)) {
    gmp_randstate_t random;
    gmp_randinit_lc_2exp_size(random, 64);
    gmp_randseed_ui(random, row);
    int a_size = sizes[row][0], b_size = sizes[row][1], wrong = 0;
    mpz_t first, second;
    mpz_inits(first, second, NULL);
    for (int i = 0; i < ROUNDS; i++) {
        const mp_limb_t *a = random_limbs(random, first, a_size);
        const mp_limb_t *b = random_limbs(random, second, b_size);
        mp_limb_t ours[MOST_LIMBS], theirs[MOST_LIMBS];
        limbs_multiply(ours, a, a_size, b, b_size);
        mpn_mul(theirs, a, a_size, b, b_size);
        wrong += mpn_cmp(ours, theirs, a_size + b_size) != 0;
        limbs_divide(ours + b_size, ours, a, a_size, b, b_size);
        mpn_tdiv_qr(theirs + b_size, theirs, 0, a, a_size, b, b_size);
        wrong += mpn_cmp(ours, theirs, a_size + 1) != 0;
    }
    ck_assert_int_eq(wrong, 0);
    mpz_clears(first, second, NULL);
    gmp_randclear(random);
}
