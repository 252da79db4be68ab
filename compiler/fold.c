/* Constant folding: an operation whose operands are the constants just before it is done now, with
 * the run time's own arithmetic, and becomes one constant. Every model folds this way. They differ
 * in when (see Folder), and so in whether the operands and the result meet the pool. */
#include <string.h>

#include "compiler/unit.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/set.h"
#include "objects/str.h"
#include "objects/tuple.h"

/* CPython's limits on a result. */
enum { MAX_BITS = 128, MAX_TUPLE = 256, MAX_NESTED_ITEMS = 1024, MAX_STRING = 4096 };
enum { PEEPHOLE_MAX_LENGTH = 20, PEEPHOLE_MAX_LINE_STEP = 255 };

/* Our own, where CPython has none: for one result, and for all of a unit's large ones. */
enum { MAX_FOLDED_BITS = 1 << 20, LARGE_BITS = 1 << 13, MAX_UNIT_BITS = 1 << 29 };

static bool is_sequence(const Object *object) {
    return is_tuple(object) || is_string(object);
}

/* Counts down for each item of nested tuples, and stops once below zero. */
static int64_t spend_on_items(const Object *object, int64_t budget) {
    if (!is_tuple(object))
        return budget;
    const Tuple *tuple = (const Tuple *)object;
    budget -= tuple->count;
    for (int64_t i = 0; i < tuple->count && budget >= 0; i++)
        budget = spend_on_items(tuple->items[i], budget);
    return budget;
}

/* An integer as a count: negative ones are 0, and huge ones only need to be huge. */
static double as_count(const Object *integer) {
    int64_t value;
    if (integer_sign(integer) <= 0)
        return 0;
    return integer_fits(integer, &value) ? (double)value : 0x1p63;
}

static bool afford(Unit *unit, double bits) {
    if (bits <= LARGE_BITS)
        return true;
    if (bits > MAX_FOLDED_BITS || unit->folded_bits > MAX_UNIT_BITS)
        return false;
    unit->folded_bits += bits;
    return true;
}

static bool may_fold_integers(Unit *unit, BinaryOp op, const Object *left, const Object *right) {
    double left_bits = (double)integer_bit_length(left);
    double right_bits = (double)integer_bit_length(right), bits;
    if (left_bits == 0 || right_bits == 0)
        return afford(unit, left_bits + right_bits);
    if (op == BINARY_MULTIPLY)
        bits = left_bits + right_bits;
    else if (op == BINARY_POWER)
        bits = left_bits * as_count(right);
    else if (op == BINARY_SHIFT_LEFT)
        bits = left_bits + as_count(right);
    else
        return afford(unit, left_bits > right_bits ? left_bits : right_bits);
    if (model.folder != FOLDER_PEEPHOLE)
        return bits <= MAX_BITS;
    /* A power has at least this many bits, and at most twice as many. */
    return afford(unit, op == BINARY_POWER ? bits - as_count(right) : bits);
}

static bool may_repeat(Object *sequence, const Object *times) {
    double count = as_count(times), length = (double)object_length(sequence);
    if (length == 0)
        return true;
    if (model.folder == FOLDER_PEEPHOLE)
        return length * count <= PEEPHOLE_MAX_LENGTH &&
               spend_on_items(sequence, MAX_NESTED_ITEMS) >= 0;
    if (integer_sign(times) < 0 || length * count > (is_tuple(sequence) ? MAX_TUPLE : MAX_STRING))
        return false;
    return count == 0 || spend_on_items(sequence, MAX_NESTED_ITEMS / (int64_t)count) >= 0;
}

/* Whether a % format may ask for a width that takes long to fill. */
static bool has_large_width(const Str *format) {
    int digits = 0;
    for (int64_t i = 0; i < format->size && digits < 4; i++)
        digits = format->bytes[i] >= '0' && format->bytes[i] <= '9' ? digits + 1 : 0;
    return digits == 4 || memchr(format->bytes, '*', (size_t)format->size);
}

static bool may_fold_binary(Unit *unit, BinaryOp op, Object *left, Object *right) {
    if (op == BINARY_DIVIDE) /* Python 2 has an option that changes it at run time */
        return false;
    if (is_integer(left) && is_integer(right))
        return may_fold_integers(unit, op, left, right);
    if (op == BINARY_MULTIPLY && is_sequence(left) && is_integer(right))
        return may_repeat(left, right);
    if (op == BINARY_MULTIPLY && is_integer(left) && is_sequence(right))
        return may_repeat(right, left);
    if (op == BINARY_MODULO && is_string(left))
        return model.folder == FOLDER_PEEPHOLE && !has_large_width((Str *)left);
    if (is_sequence(left) && is_sequence(right))
        return afford(unit, 8 * (double)(object_length(left) + object_length(right)));
    return true;
}

static Object *fold_two(Unit *unit, const Step *step, Object *left, Object *right) {
    bool peephole = model.folder == FOLDER_PEEPHOLE;
    Object *result = NULL;
    if (step->op == OP_GET_ITEM && left->type != &unicode_type)
        result = object_get_item(left, right);
    else if (step->op == OP_BINARY && may_fold_binary(unit, step->detail, left, right))
        result = number_binary(step->detail, left, right);
    if (peephole && result && is_sequence(result) && object_length(result) > PEEPHOLE_MAX_LENGTH) {
        release(result);
        return NULL;
    }
    return result;
}

static Object *fold_one(Unit *unit, const Step *step, Object *operand) {
    bool peephole = model.folder == FOLDER_PEEPHOLE;
    if (step->op == OP_NOT)
        return peephole ? NULL : bool_from(!object_truth(operand));
    if (is_integer(operand) && !afford(unit, (double)integer_bit_length(operand)))
        return NULL;
    if (step->op == OP_REPR) /* nested backquotes can double a string's length each time */
        return is_tuple(operand) || (is_string(operand) && object_length(operand) > MAX_STRING)
                   ? NULL
                   : object_repr(operand);
    if (peephole && (step->detail == UNARY_POSITIVE ||
                     (step->detail == UNARY_NEGATIVE && !object_truth(operand))))
        return NULL;
    return number_unary(step->detail, operand);
}

static Object *fold_display(const Unit *unit, const Step *step, const Step *items) {
    Tuple *tuple = tuple_new(step->operand);
    for (int i = 0; tuple && i < step->operand; i++)
        tuple->items[i] = retain(constant_peek(unit, items[i].operand));
    if (!tuple || step->op != OP_BUILD_SET)
        return (Object *)tuple;
    Object *set = set_new(&frozenset_type, &tuple->head);
    release(tuple);
    return set;
}

/* A long list or set of constants is made afresh each time, but from one constant. */
static bool is_copied(const Step *step) {
    return step->op == OP_BUILD_LIST ||
           (step->op == OP_BUILD_SET && step->detail != DISPLAY_READ_ONLY);
}

/* How many constants the step could be folded with, or -1. */
static int operand_count(const Step *step) {
    switch (step->op) {
    case OP_UNARY:
    case OP_NOT:
    case OP_REPR:
        return 1;
    case OP_BINARY:
    case OP_GET_ITEM:
        return 2;
    case OP_BUILD_TUPLE:
        return step->detail == DISPLAY_UNFOLDED ? -1 : step->operand;
    case OP_BUILD_LIST:
    case OP_BUILD_SET:
        if (model.folder == FOLDER_FLOW && step->operand > MAX_DISPLAY)
            return -1;
        if (is_copied(step))
            return model.folder == FOLDER_FLOW && step->operand >= 3 ? step->operand : -1;
        return model.folder == FOLDER_PEEPHOLE ? -1 : step->operand;
    default:
        return -1;
    }
}

/* The peephole folder counts the loads that it has just passed, and a fold resets the count to
 * one. So it folds 2 * 3 + 1, and not 1 + 2 * 3. */
static bool follows_constants(const Draft *draft, int count) {
    if (count < 0 || count >= draft->steps.count)
        return false;
    const Step *last = &draft->steps.items[draft->steps.count - 1];
    for (int back = 1; back <= count; back++) {
        const Step *load = last - back;
        if (load->op != OP_LOAD_CONST ||
            (model.folder == FOLDER_PEEPHOLE && back < count && (load->detail & CONST_BUILT)))
            return false;
    }
    return true;
}

/* The result, or NULL to leave the work, and any exception, to the run time. */
static Object *evaluate(Unit *unit, const Step *step, const Step *operands) {
    Object *result;
    if (operand_kind(step->op) == ARG_COUNT)
        result = fold_display(unit, step, operands);
    else if (step == operands + 1)
        result = fold_one(unit, step, constant_peek(unit, operands[0].operand));
    else
        result = fold_two(unit, step, constant_peek(unit, operands[0].operand),
                          constant_peek(unit, operands[1].operand));
    if (!result && error_matches(&keyboard_interrupt_type))
        unit->failed = true;
    else if (!result && pending_error)
        error_clear();
    return result;
}

static void append(Draft *draft, const Step *like, int op, int detail, int operand) {
    draft->steps.items[draft->steps.count++] =
        (Step){(uint8_t)op, (uint8_t)detail, operand, like->line, like->guard};
}

/* Whether a reader would call it arithmetic, which (1, 2) and Python 3's -6 are not. */
static bool is_computed(const Step *step, int count) {
    bool is_sign = step->op == OP_UNARY && step->detail == UNARY_NEGATIVE &&
                   model.folder != FOLDER_PEEPHOLE && !(step[-1].detail & CONST_BUILT);
    bool computed = !is_sign && operand_kind(step->op) != ARG_COUNT;
    for (int back = 1; back <= count; back++)
        computed |= step[-back].detail & CONST_FOLDED;
    return computed;
}

/* Folds the last step with those before it, and returns the new constant, or -1. */
int fold_last(Unit *unit) {
    if (unit->failed || model_lacks(WITHOUT_FOLDING))
        return -1;
    Draft *draft = unit->draft;
    const Step *last = &draft->steps.items[draft->steps.count - 1];
    int count = operand_count(last);
    if (!follows_constants(draft, count))
        return -1;
    Object *result = evaluate(unit, last, last - count);
    int constant = result ? constant_add_take(unit, result) : -1;
    if (constant < 0)
        return -1;
    Step step = *last, first = last[-count];
    int detail = CONST_BUILT | (is_computed(last, count) ? CONST_FOLDED : 0);
    draft->steps.count -= count + 1;
    if (is_copied(&step))
        append(draft, &first, step.op, 0, 0);
    append(draft, &first, OP_LOAD_CONST, detail, constant);
    if (is_copied(&step))
        append(draft, &first, OP_EXTEND, 0, 1);
    return constant;
}

/* The peephole folder gives up on code whose table of lines it could not repair. */
static bool has_long_line_step(const Draft *draft) {
    int reached = draft->code->first_line;
    for (int i = 0; i < draft->steps.count; i++) {
        int line = draft->steps.items[i].line;
        if (line - reached >= PEEPHOLE_MAX_LINE_STEP)
            return true;
        reached = line > reached ? line : reached;
    }
    return false;
}

/* `a, b = b, a` needs no tuple. */
static bool is_swap(const Step *step, const Step *next) {
    return step->op == OP_BUILD_TUPLE && step->operand >= 1 && step->operand <= 3 &&
           next->op == OP_UNPACK && next->operand == step->operand && !next->detail;
}

/* Settles a branch on a constant, and drops a constant that is only popped. */
static void settle_last(Unit *unit) {
    Draft *draft = unit->draft;
    Step *last = &draft->steps.items[draft->steps.count - 1], step = *last;
    if (draft->steps.count < 2 || last[-1].op != OP_LOAD_CONST)
        return;
    if (step.op == OP_POP) {
        draft->steps.count -= 2;
    } else if (step.op == OP_JUMP_IF || step.op == OP_JUMP_OR_POP) {
        if (model.drops_unused && (last[-1].detail & CONST_BUILT))
            return; /* CPython has looked for dead branches by now, so their constants stay */
        bool jumps = object_truth(constant_peek(unit, last[-1].operand)) == step.detail;
        draft->steps.count -= jumps && step.op == OP_JUMP_OR_POP ? 1 : 2;
        if (jumps)
            append(draft, &step, OP_JUMP, 0, step.operand);
    }
}

/* CPython's `if x is None` loads no constant where it has a jump that tests for None. */
static void hide_tested_none(Unit *unit, const Step *next) {
    Step *last = &unit->draft->steps.items[unit->draft->steps.count - 1];
    if (last->op == OP_IS && next->op == OP_JUMP_IF && last[-1].op == OP_LOAD_CONST &&
        constant_peek(unit, last[-1].operand) == NONE)
        last[-1].detail |= CONST_HIDDEN;
}

/* The pass over a pooled draft. It rewrites the steps in place, since they only get fewer. */
void fold_draft(Unit *unit) {
    Draft *draft = unit->draft;
    bool folds = model.folder != FOLDER_PEEPHOLE || !has_long_line_step(draft);
    int count = draft->steps.count;
    draft->steps.count = 0;
    for (int i = 0; i < count && !unit->failed; i++) {
        Step step = draft->steps.items[i], next = draft->steps.items[i + (i + 1 < count)];
        draft->steps.items[draft->steps.count++] = step;
        if (step.op == OP_LOAD_CONST && (step.detail & CONST_NAMED))
            pool_add(unit, step.operand, true);
        if (step.op == OP_LOAD_CONST || step.op == STEP_VARIABLE)
            continue;
        bool swaps = is_swap(&step, &next);
        int result = folds && !(swaps && model.folder == FOLDER_FLOW) ? fold_last(unit) : -1;
        if (result >= 0) {
            pool_add(unit, result, model.folder == FOLDER_FLOW);
        } else if (swaps) {
            draft->steps.count--;
            for (int depth = step.operand; depth > 1; depth--)
                append(draft, &step, OP_ROTATE, 0, depth);
            i++;
        } else {
            if (model.folder == FOLDER_FLOW)
                hide_tested_none(unit, &next);
            settle_last(unit);
        }
    }
}
