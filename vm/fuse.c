/* Finds the runs of steps that have a fused handler. */
#include "vm/fuse.h"

#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "vm/loop.h"

/* These read the plain handler, which says whether a global can be treated as a local. */
static bool is_load(const Step *step) {
    return step->handler == loop_handlers[OP_LOAD_LOCAL];
}

static bool is_store(const Step *step) {
    return step->handler == loop_handlers[OP_STORE_LOCAL];
}

static bool is_arithmetic(const Step *step) {
    return step->op == OP_BINARY || step->op == OP_IN_PLACE;
}

static From source_of(const Step *step) {
    if (is_load(step))
        return FROM_V;
    if (step->op == OP_LOAD_CONST && (is_int(step->constant) || step->constant->type == &long_type))
        return FROM_K;
    return step->op == OP_LOAD_GLOBAL ? FROM_G : FROM_S;
}

static Form form_of(From left, From right) {
#define MATCH_FORM(unused, L, R)               \
    if (left == FROM_##L && right == FROM_##R) \
        return FORM_##L##R;
    FORMS(MATCH_FORM, )
    return FORM_COUNT;
}

/* The first form of the handler for the operation at `step`, or FUSED_NONE. */
static Fused fused_operation(const Step *step) {
#define ARITHMETIC_CASE(unused, op) \
    case BINARY_##op:               \
        return is_store(step + 1) ? FUSED_##op##_STORE_SS : FUSED_##op##_PUSH_SS;
#define COMPARISON_CASE(unused, op) \
    case COMPARE_##op:              \
        return FUSED_##op##_JUMP_SS;

    if (is_arithmetic(step)) {
        switch (step->detail == BINARY_DIVIDE ? BINARY_FLOOR_DIVIDE : step->detail) {
            FUSED_ARITHMETIC(ARITHMETIC_CASE, )
        default:
            return FUSED_NONE;
        }
    }
    if (step->op == OP_COMPARE && step[1].op == OP_JUMP_IF && !is_watched_equality(step)) {
        /* Jumping when a comparison of ints fails is jumping when its opposite holds. */
        switch (step[1].detail ? step->detail : step->detail ^ (COMPARE_LE | COMPARE_GT)) {
            FUSED_COMPARISONS(COMPARISON_CASE, )
        default:
            return FUSED_NONE;
        }
    }
    return step->op == OP_GET_ITEM   ? FUSED_GET_ITEM_SS
           : step->op == OP_SET_ITEM ? FUSED_SET_ITEM_SS
                                     : FUSED_NONE;
}

/* Looks for up to two loads and an operation. Code ends with a RETURN, a JUMP or a raise, so
 * looking one step past a load or an operation stays inside it. */
static Fused fused_with_operands(const Step *step) {
    From first = source_of(step), second = first == FROM_S ? FROM_S : source_of(step + 1);
    int loads = (first != FROM_S) + (second != FROM_S);
    Form form = loads == 2 ? form_of(first, second) : form_of(FROM_S, first);
    Fused operation = form == FORM_COUNT ? FUSED_NONE : fused_operation(step + loads);
    /* The handlers for words take a constant's type on trust. */
    if (operation != FUSED_NONE && ((first == FROM_K && !is_int(step[0].constant)) ||
                                    (second == FROM_K && !is_int(step[1].constant))))
        operation = is_arithmetic(step + loads) ? FUSED_NUMBERS_SS : FUSED_NONE;
    return operation == FUSED_NONE ? FUSED_NONE : (Fused)(operation + form);
}

static bool is_for_loop(const Step *step) {
    return step->op == OP_FOR_ITER && is_store(step + 1);
}

static Fused fused_at(const Step *step) {
    Fused fused = fused_with_operands(step);
    if (fused != FUSED_NONE)
        return fused;
    if (is_for_loop(step))
        return FUSED_FOR_STORE;
    if (step->op == OP_JUMP && is_for_loop(step->target))
        return FUSED_JUMP_TO_FOR;
    if (is_load(step) && step[1].op == OP_JUMP_IF)
        return FUSED_TEST_VARIABLE;
    if (is_load(step) && is_load(step + 1) && fused_with_operands(step + 1) == FUSED_NONE)
        return FUSED_LOAD_TWO;
    if (step->op == OP_ROTATE && step->operand == 2 && is_store(step + 1) && is_store(step + 2))
        return FUSED_ASSIGN_PAIR;
    if (step->op == OP_UNPACK && step->operand == 2 && !step->detail && is_store(step + 1))
        return FUSED_UNPACK_PAIR;
    if (step->op == OP_BUILD_SLICE && step[1].op == OP_GET_ITEM)
        return FUSED_GET_SLICE;
    if (step->op == OP_CALL_METHOD && step->operand == 1 && step[1].op == OP_POP)
        return FUSED_CALL_APPEND;
    if (is_load(step) && step[1].op == OP_RETURN)
        return FUSED_RETURN_VARIABLE;
    if (step->op == OP_CALL && step->operand >= 1 && step->operand <= 3)
        return (Fused)(FUSED_CALL_1 + step->operand - 1);
    return step->op == OP_YIELD && step[1].op == OP_POP ? FUSED_YIELD_POP : FUSED_NONE;
}

/* Every step is tried, so a jump into the middle of a run finds the best handler from there on.
 * Going forward, the steps ahead still have their plain handlers, and a store always does. */
void fuse(Routine *routine) {
    for (int i = 0; i < routine->code->instruction_count; i++) {
        Fused fused = fused_at(&routine->steps[i]);
        if (fused != FUSED_NONE)
            routine->steps[i].handler = loop_handlers[fused];
    }
}
