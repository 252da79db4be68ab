/* Finds the runs of steps that have a fused handler. Code ends with a RETURN, a JUMP or a raise, so
 * looking one step past any other stays inside it. */
#include "vm/fuse.h"

#include "objects/hooks.h"
#include "objects/number_shortcut.h"
#include "vm/loop.h"

/* These read the plain handler, which says whether a global can be treated as a local. */
static bool is_load(const Step *step) {
    return step->handler == loop_handlers[OP_LOAD_LOCAL];
}

static bool is_store(const Step *step) {
    return step->handler == loop_handlers[OP_STORE_LOCAL];
}

static bool is_step(const Step *step, Opcode op, int operand) {
    return step->op == op && step->operand == operand;
}

static bool is_arithmetic(const Step *step) {
    return step->op == OP_BINARY || step->op == OP_IN_PLACE;
}

static bool is_int_constant(const Step *step) {
    return step->op == OP_LOAD_CONST && is_int(step->constant);
}

static bool is_other_constant(const Step *step) {
    return step->op == OP_LOAD_CONST && !is_int(step->constant);
}

static bool compares_and_jumps(const Step *step) {
    return step->op == OP_COMPARE && step[1].op == OP_JUMP_IF && !is_watched_equality(step);
}

static bool is_update_end(const Step *step) {
    return is_step(step, OP_ROTATE, 3) && step[1].op == OP_SET_ITEM;
}

static From source_of(const Step *step) {
    if (is_load(step))
        return FROM_V;
    if (step->op == OP_LOAD_CONST)
        return FROM_K;
    return step->op == OP_LOAD_GLOBAL || step->op == OP_LOAD_CELL ? FROM_G : FROM_S;
}

/* The handler in a list of forms that starts at `first`, or FUSED_NONE. */
#define MATCH_FORM(unused, L, R)               \
    if (left == FROM_##L && right == FROM_##R) \
        return first;                          \
    first++;

static Fused in_form(Fused first, From left, From right) {
    FORMS(MATCH_FORM, )
    return FUSED_NONE;
}

static Fused in_offset_form(Fused first, From left, From right) {
    OFFSET_FORMS(MATCH_FORM, )
    return FUSED_NONE;
}

/* Each of these gives the first form of the handler for the operation at `step`, or FUSED_NONE.
 * The handlers for words take a constant's type on trust, so they need `of_words`. */

static Fused fused_test(const Step *step) {
    bool equals = is_int_constant(step + 1) && compares_and_jumps(step + 2) &&
                  (step[2].detail == COMPARE_EQ || step[2].detail == COMPARE_NE);
#define MATCH_TEST(unused, name)                                               \
    if (step->detail == BINARY_##name && (equals || step[1].op == OP_JUMP_IF)) \
        return equals ? FUSED_##name##_EQUALS_SS : FUSED_##name##_TEST_SS;
    FUSED_TESTS(MATCH_TEST, )
    return FUSED_NONE;
}

static Fused fused_arithmetic(const Step *step, bool of_words) {
#define ARITHMETIC_CASE(unused, op)                         \
    case BINARY_##op:                                       \
        return !of_words            ? FUSED_##op##_LONG_SS  \
               : is_store(step + 1) ? FUSED_##op##_STORE_SS \
                                    : FUSED_##op##_PUSH_SS;

    if (of_words && fused_test(step) != FUSED_NONE)
        return fused_test(step);
    switch (step->detail == BINARY_DIVIDE ? BINARY_FLOOR_DIVIDE : step->detail) {
        FUSED_ARITHMETIC(ARITHMETIC_CASE, )
    default:
        return FUSED_NONE;
    }
}

static Fused fused_comparison(const Step *step, bool of_words) {
#define COMPARISON_CASE(unused, op) \
    case COMPARE_##op:              \
        return of_words ? FUSED_##op##_JUMP_SS : FUSED_COMPARE_JUMP_SS;

    /* Jumping when a comparison of ints fails is jumping when its opposite holds. */
    switch (step[1].detail ? step->detail : step->detail ^ (COMPARE_LE | COMPARE_GT)) {
        FUSED_COMPARISONS(COMPARISON_CASE, )
    default:
        return FUSED_NONE;
    }
}

static Fused fused_item(const Step *step) {
    if (step->op == OP_SET_ITEM)
        return FUSED_SET_ITEM_SS;
    if (is_step(step, OP_COPY, 2) && is_step(step + 1, OP_COPY, 2) && step[2].op == OP_GET_ITEM) {
        bool adds = (is_load(step + 3) || is_int_constant(step + 3)) && step[4].op == OP_IN_PLACE &&
                    step[4].detail == BINARY_ADD && is_update_end(step + 5);
        return adds ? FUSED_ADD_TO_ITEM_SS : FUSED_START_UPDATE_SS;
    }
    if (step->op != OP_GET_ITEM)
        return FUSED_NONE;
    if (is_load(step + 1) && step[2].op == OP_GET_ITEM)
        return FUSED_ITEM_OF_ITEM_SS;
    return is_store(step + 1)         ? FUSED_ITEM_STORE_SS
           : step[1].op == OP_JUMP_IF ? FUSED_ITEM_TEST_SS
                                      : FUSED_ITEM_PUSH_SS;
}

/* `constant` is an operand that is a constant but no int, or NULL. */
static Fused fused_operation(const Step *step, const Object *constant) {
    if (is_arithmetic(step))
        return constant && !is_plain_number(constant) ? FUSED_NONE
                                                      : fused_arithmetic(step, !constant);
    if (compares_and_jumps(step))
        return fused_comparison(step, !constant);
    return step->op == OP_IN && step[1].op == OP_JUMP_IF ? FUSED_IN_JUMP_SS : fused_item(step);
}

/* `index` is the first step of the subscript in `container[i + offset]`. */
static Fused fused_offset(From container, const Step *index) {
    if (!is_load(index) || !(is_load(index + 1) || is_int_constant(index + 1)) ||
        index[2].op != OP_BINARY || index[3].op != OP_GET_ITEM ||
        (index[2].detail != BINARY_ADD && index[2].detail != BINARY_SUBTRACT))
        return FUSED_NONE;
    Fused first = index[2].detail == BINARY_ADD ? FUSED_ITEM_ADD_SV : FUSED_ITEM_SUBTRACT_SV;
    return in_offset_form(first, container, source_of(index + 1));
}

/* Looks for up to two loads and an operation. */
static Fused fused_with_operands(const Step *step) {
    From first = source_of(step), second = first == FROM_S ? FROM_S : source_of(step + 1);
    int loads = (first != FROM_S) + (second != FROM_S);
    Fused fused = loads == 2 ? fused_offset(first, step + 1) : FUSED_NONE;
    if (loads == 2 && fused == FUSED_NONE)
        fused = fused_offset(FROM_S, step);
    if (fused != FUSED_NONE)
        return fused;
    const Step *load = second == FROM_K ? step + 1 : step;
    fused = fused_operation(step + loads, is_other_constant(load) ? load->constant : NULL);
    if (fused == FUSED_NONE)
        return FUSED_NONE;
    return loads == 2 ? in_form(fused, first, second) : in_form(fused, FROM_S, first);
}

static bool stores_pair(const Step *step) {
    return is_store(step + 1) && is_store(step + 2);
}

static bool unpacks_pair(const Step *step) {
    return is_step(step, OP_UNPACK, 2) && !step->detail && stores_pair(step);
}

static Fused fused_advance(const Step *step) {
    if (!is_load(step + 1) || !is_load(step + 2) || step[3].op != OP_BINARY ||
        !is_step(step + 4, OP_ROTATE, 2) || !stores_pair(step + 4))
        return FUSED_NONE;
    return step[3].detail == BINARY_ADD      ? FUSED_ADVANCE_ADD
           : step[3].detail == BINARY_MODULO ? FUSED_ADVANCE_MODULO
                                             : FUSED_NONE;
}

static Fused fused_after_load(const Step *step) {
    switch (step[1].op) {
    case OP_JUMP_IF:
        return FUSED_TEST_VARIABLE;
    case OP_RETURN:
        return FUSED_RETURN_VARIABLE;
    case OP_GET_ATTR:
        return FUSED_GET_OWN_ATTR;
    case OP_SET_ATTR:
        return FUSED_SET_OWN_ATTR;
    case OP_GET_METHOD:
        return is_load(step + 2) && step[3].op == OP_LOAD_CONST &&
                       is_step(step + 4, OP_CALL_METHOD, 2)
                   ? FUSED_GET_OR_DEFAULT
                   : FUSED_VARIABLE_METHOD;
    default:
        return fused_advance(step);
    }
}

/* A load is paired with the next one only if that has nothing better to be part of. */
static Fused fused_load(const Step *step) {
    if (is_load(step) && fused_after_load(step) != FUSED_NONE)
        return fused_after_load(step);
    From first = source_of(step), second = source_of(step + 1);
    if (second == FROM_S || fused_with_operands(step + 1) != FUSED_NONE ||
        (second == FROM_V && fused_after_load(step + 1) != FUSED_NONE))
        return FUSED_NONE;
    if (first == FROM_V)
        return second == FROM_V ? FUSED_LOAD_VV : second == FROM_K ? FUSED_LOAD_VK : FUSED_NONE;
    return first == FROM_G && second == FROM_V ? FUSED_LOAD_GV : FUSED_NONE;
}

static Fused fused_loop(const Step *step, Fused storing, Fused unpacking) {
    if (step->op != OP_FOR_ITER)
        return FUSED_NONE;
    return is_store(step + 1) ? storing : unpacks_pair(step + 1) ? unpacking : FUSED_NONE;
}

/* One of three handlers in a row, for counts from `fewest` up. */
static Fused counted(const Step *step, Fused first, int fewest) {
    return step->operand >= fewest && step->operand < fewest + 3 ? first + step->operand - fewest
                                                                 : FUSED_NONE;
}

static Fused fused_at(const Step *step) {
    Fused fused = fused_with_operands(step);
    if (fused != FUSED_NONE)
        return fused;
    switch (step->op) {
    case OP_LOAD_LOCAL:
    case OP_LOAD_GLOBAL:
    case OP_LOAD_CELL:
        return fused_load(step);
    case OP_FOR_ITER:
        return fused_loop(step, FUSED_FOR_STORE, FUSED_FOR_PAIR);
    case OP_JUMP:
        return fused_loop(step->target, FUSED_JUMP_TO_FOR_STORE, FUSED_JUMP_TO_FOR_PAIR);
    case OP_COPY:
        return step->operand == 1 && is_step(step + 1, OP_ROTATE, 3) && compares_and_jumps(step + 2)
                   ? FUSED_COMPARE_IN_CHAIN
                   : FUSED_NONE;
    case OP_ROTATE:
        if (step->operand == 2)
            return stores_pair(step) ? FUSED_ASSIGN_PAIR : FUSED_SWAP;
        return is_update_end(step) ? FUSED_FINISH_UPDATE : FUSED_NONE;
    case OP_BUILD_TUPLE:
        return step->operand == 2 ? FUSED_BUILD_PAIR : FUSED_NONE;
    case OP_UNPACK:
        return unpacks_pair(step) ? FUSED_UNPACK_PAIR : FUSED_NONE;
    case OP_BUILD_SLICE:
        return step[1].op == OP_GET_ITEM ? FUSED_GET_SLICE : FUSED_NONE;
    case OP_CALL_METHOD:
        if (step->operand == 1 && step[1].op == OP_POP)
            return FUSED_CALL_APPEND;
        return counted(step, FUSED_CALL_METHOD_0, 0);
    case OP_CALL:
        return counted(step, FUSED_CALL_1, 1);
    case OP_YIELD:
        return step[1].op == OP_POP ? FUSED_YIELD_POP : FUSED_NONE;
    default:
        return FUSED_NONE;
    }
}

/* Every step is tried, so a jump into the middle of a run finds the best handler from there on.
 * Going forward, the steps ahead still have their plain handlers, and a store always does. */
void fuse(Routine *routine) {
    for (int i = 0; i < routine->code->instruction_count; i++) {
        Fused fused = fused_at(&routine->steps[i]);
        if (fused == FUSED_NONE)
            continue;
        routine->steps[i].fused = fused;
        routine->steps[i].handler = loop_handlers[fused];
    }
}
