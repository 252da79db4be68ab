/* Addition, subtraction and multiplication on digits. The choices between methods are CPython's,
 * so the counts of digit multiplications are the ones it would make. */
#include "explain/digits/arithmetic.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "objects/model.h"

static Digit low_digit(uint64_t value) {
    return (Digit)(value & ((1U << model.digit_bits) - 1));
}

Digits digits_from_mpz(mpz_srcptr value) {
    size_t room = mpz_sizeinbase(value, 2) / (size_t)model.digit_bits + 1;
    Digits digits = {malloc(room * sizeof(Digit)), 0};
    size_t unused_bits = 8 * sizeof(Digit) - (size_t)model.digit_bits;
    if (digits.items)
        mpz_export(digits.items, &digits.count, -1, sizeof(Digit), 0, unused_bits, value);
    return digits;
}

Digits digits_normalize(Digits digits) {
    while (digits.count > 0 && digits.items[digits.count - 1] == 0)
        digits.count--;
    return digits;
}

Digits digits_add(Digit *sum, Digits a, Digits b, bool *carries) {
    size_t count = MAX(a.count, b.count) + 1;
    Digit carry = 0;
    for (size_t i = 0; i < count; i++) {
        if (carries)
            carries[i] = carry;
        Digit column = digit_at(a, i) + digit_at(b, i) + carry;
        sum[i] = low_digit(column);
        carry = column >> model.digit_bits;
    }
    return (Digits){sum, count};
}

static void swap(Digits *a, Digits *b) {
    Digits first = *a;
    *a = *b;
    *b = first;
}

bool digits_arrange(Digits *a, Digits *b) {
    bool smaller = a->count < b->count;
    if (a->count == b->count) {
        while (a->count > 0 && a->items[a->count - 1] == b->items[a->count - 1])
            b->count = --a->count;
        smaller = a->count > 0 && a->items[a->count - 1] < b->items[a->count - 1];
    }
    if (smaller)
        swap(a, b);
    return smaller;
}

Digits digits_subtract(Digit *difference, Digits a, Digits b, bool *borrows) {
    bool borrow = false;
    for (size_t i = 0; i < a.count; i++) {
        if (borrows)
            borrows[i] = borrow;
        Digit taken = digit_at(b, i) + borrow;
        borrow = a.items[i] < taken;
        difference[i] = low_digit(a.items[i] - taken);
    }
    return (Digits){difference, a.count};
}

/* Adds `carry` at `place`, and passes what overflows upward. */
static void add_carry(Digit *place, uint64_t carry) {
    for (; carry; carry >>= model.digit_bits) {
        carry += *place;
        *place++ = low_digit(carry);
    }
}

static void add_multiple(Digit *total, uint64_t factor, Digits b) {
    int bits = model.digit_bits;
    uint64_t carry = 0, mask = low_digit(UINT64_MAX);
    for (size_t i = 0; i < b.count; i++) {
        carry += total[i] + factor * b.items[i];
        total[i] = (Digit)(carry & mask);
        carry >>= bits;
    }
    add_carry(total + b.count, carry);
}

size_t digits_add_row(Digit *total, Digits a, Digits b, size_t row) {
    uint64_t digit = a.items[row];
    if (!is_square(a, b)) {
        add_multiple(total + row, digit, b);
        return b.count;
    }
    /* a[i] * a[j] equals a[j] * a[i], so one of each such pair is doubled. */
    Digits above = {a.items + row + 1, a.count - row - 1};
    add_carry(total + 2 * row, digit * digit);
    add_multiple(total + 2 * row + 1, 2 * digit, above);
    return 1 + above.count;
}

/* Up to `count` digits from `start` on, as a number of their own. */
static Digits part_of(Digits digits, size_t start, size_t count) {
    return digits_normalize((Digits){digits.items + start, MIN(count, digits.count - start)});
}

/* A multiplication under way. Its temporaries are taken from `scratch`, as from a stack. */
typedef struct Task {
    Product *product;
    Digit *scratch;
    Split split;
    bool kept; /* whether it is listed in product->splits */
} Task;

static Digit *take_scratch(Task *task, size_t count) {
    task->scratch += count;
    return task->scratch - count;
}

static uint64_t multiply(Task task, Digit *result, Digits a, Digits b);

static Digits multiply_part(Task *parent, const char *role, bool kept, Digits a, Digits b) {
    Digits result = {take_scratch(parent, a.count + b.count), a.count + b.count};
    Split split = {.role = role, .depth = parent->split.depth + 1};
    Task task = {parent->product, parent->scratch, split,
                 kept && parent->kept && split.depth <= KEPT_DEPTH};
    parent->split.multiplications += multiply(task, result.items, a, b);
    return digits_normalize(result);
}

static Digits sum_of(Task *task, Digits a, Digits b) {
    return digits_normalize(digits_add(take_scratch(task, MAX(a.count, b.count) + 1), a, b, NULL));
}

/* With a = ah * X + al and b = bh * X + bl, three products of half the size are enough, because
 * ah * bl + al * bh is (ah + al) * (bh + bl) - ah * bh - al * bl. */
static void by_karatsuba(Task *task, Digit *total, Digits a, Digits b) {
    size_t cut = task->split.cut = b.count / 2;
    Digits a_high = part_of(a, cut, a.count), a_low = part_of(a, 0, cut);
    Digits b_high = part_of(b, cut, b.count), b_low = part_of(b, 0, cut);
    Digits high = multiply_part(task, "high", true, a_high, b_high);
    Digits low = multiply_part(task, "low", true, a_low, b_low);
    Digits a_sum = sum_of(task, a_high, a_low);
    Digits b_sum = is_square(a, b) ? a_sum : sum_of(task, b_high, b_low);
    Digits middle = multiply_part(task, "sums", true, a_sum, b_sum);
    digits_subtract(middle.items, middle, high, NULL);
    digits_subtract(middle.items, middle, low, NULL);
    add_multiple(total, 1, low);
    add_multiple(total + cut, 1, digits_normalize(middle));
    add_multiple(total + 2 * cut, 1, high);
}

/* Halving `b` would leave `a` with no high half, so `b` is cut into slices as long as `a`. CPython
 * leaves a slice's leading zeros in place. */
static void by_slices(Task *task, Digit *total, Digits a, Digits b) {
    Digit *scratch = task->scratch;
    task->split.cut = a.count;
    for (size_t start = 0; start < b.count; start += a.count) {
        Digits slice = {b.items + start, MIN(a.count, b.count - start)};
        bool kept = start < KEPT_SLICES * a.count;
        add_multiple(total + start, 1, multiply_part(task, "slice", kept, a, slice));
        task->scratch = scratch;
    }
}

/* Recurses about as deep as the logarithm of the operands' length. */
static uint64_t multiply(Task task, Digit *result, Digits a, Digits b) {
    Product *product = task.product;
    Split *listed = task.kept ? &product->splits[product->split_count++] : NULL;
    product->depth = MAX(product->depth, task.split.depth);
    if (a.count > b.count)
        swap(&a, &b);
    task.split.shorter = a.count;
    task.split.longer = b.count;
    memset(result, 0, (a.count + b.count) * sizeof(Digit));

    if (a.count <= (is_square(a, b) ? KARATSUBA_SQUARE_CUTOFF : KARATSUBA_CUTOFF)) {
        task.split.technique = BY_SCHOOLBOOK;
        for (size_t row = 0; row < a.count; row++)
            task.split.multiplications += digits_add_row(result, a, b, row);
    } else if (2 * a.count <= b.count) {
        task.split.technique = BY_SLICES;
        by_slices(&task, result, a, b);
    } else {
        task.split.technique = BY_KARATSUBA;
        by_karatsuba(&task, result, a, b);
    }
    if (listed)
        *listed = task.split;
    return task.split.multiplications;
}

bool digits_multiply(Product *product, Digits a, Digits b) {
    size_t count = a.count + b.count;
    /* A level takes a little over 4 times its longer operand, and the next is half as long. */
    size_t scratch = 9 * MAX(a.count, b.count) + 1;
    *product = (Product){.digits = {malloc((count + scratch) * sizeof(Digit)), count}};
    Digit *result = product->digits.items;
    if (result)
        multiply((Task){product, result + count, {.role = "a * b"}, true}, result, a, b);
    return result;
}
