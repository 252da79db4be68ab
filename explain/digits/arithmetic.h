/* Arithmetic on digits of 15 or 30 bits, step for step as CPython does it. intvm's own longs use
 * GMP; this exists so that --digits can show the work. Signs are the caller's business. */
#pragma once

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Digit;

/* A magnitude, lowest digit first. Zero has no digits. */
typedef struct Digits {
    Digit *items;
    size_t count;
} Digits;

/* The magnitude in the model's base, in malloc memory; `items` is NULL if there is none left. */
Digits digits_from_mpz(mpz_srcptr value);

static inline Digit digit_at(Digits digits, size_t index) {
    return index < digits.count ? digits.items[index] : 0;
}

/* Drops leading zeros, as CPython's long_normalize does. */
Digits digits_normalize(Digits digits);

/* CPython's x_add: `sum` needs room for one digit more than the longer operand, and is not
 * normalised. `carries`, unless NULL, gets what came into each of its digits. */
Digits digits_add(Digit *sum, Digits a, Digits b, bool *carries);

/* The start of CPython's x_sub: drops the top digits that two magnitudes of one length share, and
 * puts the larger first. Returns whether it swapped them. */
bool digits_arrange(Digits *a, Digits *b);
/* The rest of it: a - b for a >= b, in as many digits as `a` has. */
Digits digits_subtract(Digit *difference, Digits a, Digits b, bool *borrows);

/* The longest shorter operand that CPython still multiplies by the schoolbook method. */
enum { KARATSUBA_CUTOFF = 70, KARATSUBA_SQUARE_CUTOFF = 140 };

typedef enum { BY_SCHOOLBOOK, BY_KARATSUBA, BY_SLICES } Technique;

/* One multiplication in the tree of them that a product takes. */
typedef struct Split {
    const char *role; /* what it is to its parent, such as "high" */
    int depth;
    size_t shorter, longer; /* digits in its operands */
    Technique technique;
    size_t cut;               /* digits in a low half or a slice */
    uint64_t multiplications; /* of one digit by another, its descendants' included */
} Split;

enum { KEPT_DEPTH = 2, KEPT_SLICES = 2, MAX_SPLITS = 1 + 3 + 9 };

typedef struct Product {
    Digits digits;            /* in malloc memory, and not normalised */
    Split splits[MAX_SPLITS]; /* the top of the tree, parents first */
    int split_count;
    int depth; /* of the whole tree */
} Product;

/* CPython squares an object that is multiplied by itself; an equal one will not do. */
static inline bool is_square(Digits a, Digits b) {
    return a.items == b.items && a.count == b.count;
}

/* CPython's k_mul. False if there is no memory for it. */
bool digits_multiply(Product *product, Digits a, Digits b);

/* One row of the schoolbook method: adds a[row] * b, moved up by `row` digits, into `total`.
 * Returns how many digit multiplications that took, which in a square is fewer. */
size_t digits_add_row(Digit *total, Digits a, Digits b, size_t row);
