/* --digits: evaluates an expression and describes its value as CPython stores it. If the last
 * operation is +, - or *, its operands are described too, and the result is worked out from their
 * digits. */
#include "explain/explain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "compiler/compiler.h"
#include "explain/digits/work.h"
#include "explain/label.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/number.h"
#include "vm/session.h"
#include "vm/vm.h"

/* A product of this size takes about a second, one digit at a time. */
enum { MAX_PRODUCT_DIGITS = 100000 };

/* Python 2's int, which has no digits. */
static bool is_one_word(const Object *integer) {
    return model.has_long_type && (integer->type->flags & TYPE_WORD);
}

static Digits digits_of(const Object *integer) {
    IntegerView view;
    return digits_from_mpz(integer_view(&view, integer));
}

static void describe(const char *label, const Object *integer, Digits digits) {
    printf("\n%s = %s\n  ", label, brief_value(integer).text);
    int64_t size = integer_sign(integer) * (int64_t)digits.count;
    int64_t bytes = integer_size_in_bytes(integer), header = 3 * model.word_bits / 8;
    if (is_one_word(integer))
        printf("%s of one machine word, %" PRId64 " bytes; as a long its signed size would be "
               "%" PRId64 "\n",
               type_name(integer), bytes, size);
    else
        printf("%s of signed size %" PRId64 ", %" PRId64 " bytes: %" PRId64
               " of header and %" PRId64 " for digits\n",
               type_name(integer), size, bytes, header, bytes - header);
    digits_print(digits, printf("  digits, lowest first: "));
}

static void print_heading(void) {
    printf("Python %s: a digit has %d bits, so the base B is %u.\n", model.name, model.digit_bits,
           1U << model.digit_bits);
}

static bool show_value(Object *value) {
    if (!is_integer(value))
        return raise_error(&type_error_type, "only an integer has digits, not a '%s'",
                           type_name(value));
    Object *plain = value->type->flags & TYPE_CLASS ? integer_plain(value) : retain(value);
    if (!plain)
        return false;
    Digits digits = digits_of(plain);
    if (digits.items) {
        print_heading();
        describe("value", plain, digits);
    }
    free(digits.items);
    release(plain);
    return digits.items || raise_no_memory();
}

/* Says when CPython would not reach its code for digits, or only at the second attempt. */
static void mention_short_cut(Object *a, Object *b, Object *result) {
    if (is_one_word(a) && is_one_word(b))
        printf(is_one_word(result) ? "These ints are worked on as machine words, and the result "
                                     "fits in one.\nHad they been longs, this would be the work.\n"
                                   : "The result overflows a machine word, so the work is done "
                                     "again on longs.\n");
    else if (!model.has_long_type && integer_digit_count(a) <= 1 && integer_digit_count(b) <= 1)
        printf("With at most one digit a side, CPython uses the machine's arithmetic.\n"
               "Without that short cut, this would be the work.\n");
}

static bool show_work(const char *label, BinaryOp op, Object *left, Object *right, Object *result) {
    Digits a = digits_of(left), b = digits_of(right), worked = {0};
    if (a.items && b.items) {
        print_heading();
        describe("a", left, a);
        if (right != left)
            describe("b", right, b);
        else
            printf("\nb is a\n");
        printf("\n");
        mention_short_cut(left, right, result);
        bool signs_alike = (integer_sign(left) < 0) == (integer_sign(right) < 0);
        if (op == BINARY_MULTIPLY) /* an int is copied to a new long for each side */
            worked = digits_show_product(a, right == left && !is_one_word(left) ? a : b);
        else if (signs_alike == (op == BINARY_ADD))
            worked = digits_show_sum(a, b);
        else
            worked = digits_show_difference(a, b);
    }
    if (worked.items)
        describe(label, result, worked);
    free(a.items);
    free(b.items);
    free(worked.items);
    return worked.items || raise_no_memory();
}

/* A subclass may do its arithmetic in some other way. */
static bool is_built_in_integer(const Object *object) {
    return is_integer(object) && !(object->type->flags & TYPE_CLASS);
}

static bool show_operation(BinaryOp op, Object *left, Object *right) {
    int64_t exponent = 0;
    bool walked = is_built_in_integer(left) && is_built_in_integer(right);
    if (walked && op == BINARY_POWER)
        walked = integer_fits(right, &exponent) && exponent == 2 && integer_digit_count(left) > 1 &&
                 !is_one_word(left);
    if (walked && (op == BINARY_MULTIPLY || op == BINARY_POWER) &&
        (integer_digit_count(left) > MAX_PRODUCT_DIGITS ||
         integer_digit_count(right) > MAX_PRODUCT_DIGITS))
        return refuse_limit("the work of a product is shown for at most %d digits a side",
                            MAX_PRODUCT_DIGITS);
    Object *result = number_binary(op, left, right);
    if (!result)
        return false;
    char label[8];
    snprintf(label, sizeof label, "a %s b", op == BINARY_POWER ? "*" : binary_symbols[op]);
    bool shown = !walked              ? show_value(result)
                 : op == BINARY_POWER ? show_work(label, BINARY_MULTIPLY, left, left, result)
                                      : show_work(label, op, left, right, result);
    release(result);
    return shown;
}

static Source *source_of(const char *text) {
    return source_new("<digits>", text, strlen(text), 1);
}

static Object *evaluate(const char *text, Dict *globals) {
    Source *source = source_of(text);
    if (!source)
        return NULL;
    Code *code = compile_source(source, PARSE_EVAL, session.futures, NULL);
    source_release(source);
    Object *value = code ? vm_run_code(code, globals, globals) : NULL;
    release_if_set(code);
    return value;
}

/* Both in one unit, so that a literal written twice is still one object. */
static List *evaluate_operands(const Tree *tree, Dict *globals) {
    const Node *left = tree->root->first, *right = left->next;
    Buffer text = {0};
    buffer_printf(&text, "[(%.*s), (%.*s)]", (int)node_size(left), node_text(tree, left),
                  (int)node_size(right), node_text(tree, right));
    Object *operands = text.failed ? NULL : evaluate(text.bytes, globals);
    buffer_free(&text);
    return (List *)operands;
}

static bool show_expression(const Tree *tree, Dict *globals) {
    BinaryOp op = tree->root->op;
    bool shown;
    if (tree->root->kind == NODE_BINARY && (op <= BINARY_MULTIPLY || op == BINARY_POWER)) {
        List *operands = evaluate_operands(tree, globals);
        shown = operands && show_operation(op, operands->items[0], operands->items[1]);
        release_if_set(operands);
    } else {
        Object *value = evaluate(tree->source->text, globals);
        shown = value && show_value(value);
        release_if_set(value);
    }
    return shown;
}

int digits_report(const char *expression, Dict *globals) {
    Source *source = source_of(expression);
    if (!source)
        return error_report();
    Tree tree;
    bool shown = parse(&tree, source, PARSE_EVAL, session.futures);
    if (shown) {
        shown = show_expression(&tree, globals);
        tree_free(&tree);
    }
    source_release(source);
    return shown ? STATUS_OK : error_report();
}
