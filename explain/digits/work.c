/* Prints the work that arithmetic.c does: columns for + and -, rows or a tree of splits for *. */
#include "explain/digits/work.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#include "explain/text.h"

enum { WHOLE_DIGITS = 20, LISTED_DIGITS = 5, LISTED_COLUMNS = 12, LISTED_ROWS = 6 };

/* How many items to pass over at `index`, so that only `shown` of `count` are listed. */
static size_t gap_at(size_t index, size_t count, size_t shown) {
    return count > shown && index == shown / 2 ? count - shown + 1 : 0;
}

void digits_print(Digits digits, int column) {
    Buffer text = {0};
    for (size_t i = 0; i < digits.count; i++) {
        size_t gap = digits.count > WHOLE_DIGITS ? gap_at(i, digits.count, LISTED_DIGITS) : 0;
        if (gap)
            buffer_printf(&text, " (%zu more)", gap);
        i += gap;
        buffer_printf(&text, "%s%" PRIu32, i ? " " : "", digits.items[i]);
    }
    text_print_wrapped(digits.count ? text_keep_buffer(&text) : "none", column);
}

static Digits show_normalizing(Digits raw) {
    Digits kept = digits_normalize(raw);
    size_t dropped = raw.count - kept.count;
    printf("\nThe result was given room for %zu digit%s. ", raw.count, plural(raw.count));
    if (dropped)
        printf("Normalising drops %zu leading zero%s.\n", dropped, plural(dropped));
    else
        printf("It has no leading zero to drop.\n");
    return kept;
}

/* A sum or a difference in columns, as on paper. */
typedef struct Columns {
    char sign;
    const char *passed; /* what one column hands to the next */
    const char *names;  /* of the two operands, in order */
    Digits left, right, result;
    bool *incoming; /* what each column was handed; one more than there are columns */
} Columns;

static bool columns_allocate(Columns *columns) {
    size_t room = MAX(columns->left.count, columns->right.count) + 1;
    columns->result.items = malloc(room * sizeof(Digit));
    columns->incoming = calloc(room + 1, sizeof(bool));
    if (columns->result.items && columns->incoming)
        return true;
    free(columns->result.items);
    free(columns->incoming);
    return false;
}

static void print_operand_digit(Digits operand, size_t index) {
    if (index < operand.count)
        printf("%10" PRIu32, operand.items[index]);
    else
        printf("%10s", "");
}

static Digits columns_finish(Columns *columns) {
    const bool *incoming = columns->incoming;
    printf("\n  %8s  %10c   %10c   %6s   %10s\n", "digit", columns->names[0], columns->names[1],
           columns->passed, "result");
    for (size_t i = 0; i < columns->result.count; i++) {
        size_t gap = gap_at(i, columns->result.count, LISTED_COLUMNS), passing = 0;
        for (size_t end = i + gap; i < end; i++)
            passing += incoming[i + 1];
        if (gap)
            printf("  %8s  %zu more digits, %zu of them with a %s\n", "...", gap, passing,
                   columns->passed);
        printf("  %8zu  ", i);
        print_operand_digit(columns->left, i);
        printf(" %c ", i < columns->right.count ? columns->sign : ' ');
        print_operand_digit(columns->right, i);
        printf(" %c %6d = %10" PRIu32, columns->sign, incoming[i], columns->result.items[i]);
        printf(incoming[i + 1] ? "  %s 1\n" : "\n", columns->passed);
    }
    free(columns->incoming);
    return show_normalizing(columns->result);
}

Digits digits_show_sum(Digits a, Digits b) {
    Columns columns = {.sign = '+', .passed = "carry", .names = "ab", .left = a, .right = b};
    if (!columns_allocate(&columns))
        return (Digits){0};
    printf("The magnitudes are added (x_add). A column that reaches B carries 1.\n");
    columns.result = digits_add(columns.result.items, a, b, columns.incoming);
    return columns_finish(&columns);
}

Digits digits_show_difference(Digits a, Digits b) {
    size_t count = MAX(a.count, b.count);
    const char *names = digits_arrange(&a, &b) ? "ba" : "ab";
    Columns columns = {.sign = '-', .passed = "borrow", .names = names, .left = a, .right = b};
    if (!columns_allocate(&columns))
        return (Digits){0};
    if (a.count == 0) {
        printf("The magnitudes are equal (x_sub), so the result is zero.\n");
        free(columns.incoming);
        return columns.result;
    }
    printf("The smaller magnitude, %c's, is taken from the larger (x_sub). A column that\n"
           "would be negative borrows B from the next.\n",
           names[1]);
    if (a.count < count)
        printf("They are equal above digit %zu, so the work stops there.\n", a.count - 1);
    columns.result = digits_subtract(columns.result.items, a, b, columns.incoming);
    return columns_finish(&columns);
}

/* Does the schoolbook method again, a row at a time, to show the total after each. */
static bool show_rows(Digits a, Digits b) {
    char name = a.count > b.count ? 'b' : 'a';
    Digits shorter = name == 'a' ? a : b, longer = name == 'a' ? b : a;
    Digits total = {calloc(a.count + b.count + 1, sizeof(Digit)), a.count + b.count};
    if (!total.items)
        return false;
    if (is_square(a, b))
        printf("Each row multiplies a digit by itself, and by twice each digit above it.\n");
    else
        printf("Each row multiplies one digit of %c by all of %c.\n", name,
               name == 'a' ? 'b' : 'a');
    printf("\n  row       digit  total so far, lowest digit first\n");
    for (size_t row = 0, shown_from = 0; row < shorter.count; row++) {
        size_t gap = gap_at(row, shorter.count, LISTED_ROWS);
        if (gap) {
            printf("  ...  %zu more rows\n", gap);
            shown_from = row + gap;
        }
        digits_add_row(total.items, shorter, longer, row);
        if (row >= shown_from) {
            int column = printf("  %3zu  %10" PRIu32 "  ", row, shorter.items[row]);
            digits_print(digits_normalize(total), column);
        }
    }
    free(total.items);
    return true;
}

static void print_split(const Split *split) {
    char sizes[48], technique[48] = "schoolbook";
    snprintf(sizes, sizeof sizes, "%zu x %zu", split->shorter, split->longer);
    if (split->technique == BY_KARATSUBA)
        snprintf(technique, sizeof technique, "split at digit %zu", split->cut);
    else if (split->technique == BY_SLICES)
        snprintf(technique, sizeof technique, "%zu slices", howmany(split->longer, split->cut));
    int indent = 2 * split->depth;
    printf("  %*s%-*s  %-15s  %-20s  %15" PRIu64 "\n", indent, "", 10 - indent, split->role, sizes,
           technique, split->multiplications);
}

static void show_splits(const Product *product) {
    const Split *top = &product->splits[0];
    if (top->technique == BY_SLICES)
        printf("The longer is at least twice as long, so it is cut into slices of %zu digits\n"
               "(k_lopsided_mul), each a product of its own. Up to %d of them are listed.\n",
               top->cut, KEPT_SLICES);
    if (top->technique == BY_KARATSUBA || product->depth > 1)
        printf("Karatsuba's method (k_mul) splits each side into a high and a low half, and\n"
               "makes three products where four would seem needed: of the high halves, of the\n"
               "low halves, and of each side's sum of halves. The last, less the other two, is\n"
               "the middle of the result.\n");
    printf("\n  %-10s  %-15s  %-20s  %15s\n", "product", "digits", "method", "multiplications");
    for (int i = 0; i < product->split_count; i++)
        print_split(&product->splits[i]);
    if (product->depth > KEPT_DEPTH)
        printf("  (the top %d of %d levels)\n", KEPT_DEPTH + 1, product->depth + 1);
}

static void show_counts(uint64_t made, Digits a, Digits b) {
    uint64_t schoolbook = (uint64_t)a.count * b.count;
    printf("\nDigit multiplications: %" PRIu64, made);
    if (made != schoolbook)
        printf(", against schoolbook's %" PRIu64 " (%.1f%%)", schoolbook,
               100.0 * (double)made / (double)schoolbook);
    printf(".\n");
}

Digits digits_show_product(Digits a, Digits b) {
    Product product;
    if (!digits_multiply(&product, a, b))
        return (Digits){0};
    const Split *top = &product.splits[0];
    if (top->shorter == 0) {
        printf("One side has no digits, so the result is zero.\n");
        return digits_normalize(product.digits);
    }
    bool square = is_square(a, b);
    printf("%s %zu digit%s, and Karatsuba's method starts above %d.\n",
           square ? "The squared object has" : "The shorter side has", top->shorter,
           plural(top->shorter), square ? KARATSUBA_SQUARE_CUTOFF : KARATSUBA_CUTOFF);
    if (top->technique != BY_SCHOOLBOOK) {
        show_splits(&product);
    } else {
        printf("So this takes the schoolbook method (x_mul).\n");
        if (!show_rows(a, b)) {
            free(product.digits.items);
            return (Digits){0};
        }
    }
    show_counts(top->multiplications, a, b);
    return show_normalizing(product.digits);
}
