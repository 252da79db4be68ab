/* Fused arithmetic and comparisons. Those of words are objects/word.h's. */

/* Arithmetic on longs and floats runs no Python code, so it too can borrow its operands. */
#define BEYOND_WORDS(name, L, R)                                                       \
    name##_##L##R : {                                                                  \
        OPERANDS(L, R);                                                                \
        BinaryFunction *operation = number_shortcut(ip[loads].detail, left, right);    \
        if (!operation)                                                                \
            goto fall_back_##L##R;                                                     \
        result = OUTSIDE(operation(left, right));                                      \
    }                                                                                  \
    finish_##L##R : {                                                                  \
        OPERANDS(L, R);                                                                \
        ip += loads;                                                                   \
        POP_OPERANDS(drop_number)                                                      \
        TRY(result);                                                                   \
        if (ip[1].handler == &&STORE_LOCAL && VARIABLE(ip[1])->type == result->type) { \
            Object *old = VARIABLE(ip[1]);                                             \
            VARIABLE(ip[1]) = result;                                                  \
            drop_number(free_list, old);                                               \
            JUMP_TO(ip + 2);                                                           \
        }                                                                              \
        *sp++ = result;                                                                \
        NEXT();                                                                        \
    }
FORMS(BEYOND_WORDS, numbers)

/* A step that has met a long keeps this handler, until it meets none. */
#define ON_LONGS(op, L, R)                                          \
    op##_LONG_##L##R : {                                            \
        OPERANDS(L, R);                                             \
        if (UNLIKELY(!is_long_pair(left, right))) {                 \
            ip->handler = handlers[ip->fused];                      \
            goto numbers_##L##R;                                    \
        }                                                           \
        ip->handler = &&op##_LONG_##L##R;                           \
        result = OUTSIDE(long_operation(BINARY_##op)(left, right)); \
        goto finish_##L##R;                                         \
    }
FUSED_ARITHMETIC(FORMS, ON_LONGS)

/* Declares `value`, the result of an operation on words. */
#define COMPUTE(op, L, R)                                                             \
    OPERANDS(L, R);                                                                   \
    int64_t value;                                                                    \
    if (UNLIKELY(!BOTH_INTS(L, R) || !word_result(BINARY_##op, left, right, &value))) \
    goto op##_LONG_##L##R

#define ARITHMETIC(op, L, R, stores)                             \
    {                                                            \
        COMPUTE(op, L, R);                                       \
        Object *made;                                            \
        if (UNLIKELY(!make_int(free_list, value, &made)))        \
            goto numbers_##L##R;                                 \
        POP_OPERANDS(drop_int)                                   \
        if (stores && LIKELY(is_int(VARIABLE(ip[loads + 1])))) { \
            Object *old = VARIABLE(ip[loads + 1]);               \
            VARIABLE(ip[loads + 1]) = made;                      \
            drop_int(free_list, old);                            \
            JUMP_TO(ip + loads + 2);                             \
        }                                                        \
        *sp++ = made;                                            \
        JUMP_TO(ip + loads + 1);                                 \
    }
#define PUSH_AND_STORE(op, L, R) \
    op##_PUSH_##L##R : ARITHMETIC(op, L, R, false) op##_STORE_##L##R : ARITHMETIC(op, L, R, true)
FUSED_ARITHMETIC(FORMS, PUSH_AND_STORE)

#define ARITHMETIC_AND_JUMP(op, L, R, truth, distance)               \
    {                                                                \
        COMPUTE(op, L, R);                                           \
        Object *made = NULL;                                         \
        if (UNLIKELY(popped ? !make_int(free_list, value, &made)     \
                            : !make_and_drop_int(free_list, value))) \
            goto numbers_##L##R;                                     \
        POP_OPERANDS(drop_int)                                       \
        if (popped)                                                  \
            drop_int(free_list, made);                               \
        JUMP_ON(truth, loads + (distance));                          \
    }
#define EQUALITY_HOLDS \
    ((value == int_value(ip[loads + 1].constant)) == (ip[loads + 2].detail == COMPARE_EQ))
#define TEST_RESULT(op, L, R) op##_TEST_##L##R : ARITHMETIC_AND_JUMP(op, L, R, value != 0, 1)
#define EQUATE_RESULT(op, L, R) \
    op##_EQUALS_##L##R : ARITHMETIC_AND_JUMP(op, L, R, EQUALITY_HOLDS, 3)
FUSED_TESTS(FORMS, TEST_RESULT)
FUSED_TESTS(FORMS, EQUATE_RESULT)

#define COMPARE_WORDS(op, L, R)                            \
    op##_JUMP_##L##R : {                                   \
        OPERANDS(L, R);                                    \
        if (UNLIKELY(!BOTH_INTS(L, R)))                    \
            goto COMPARE_JUMP_##L##R;                      \
        int64_t a = int_value(left), b = int_value(right); \
        POP_OPERANDS(drop_int)                             \
        if (word_compare(COMPARE_##op, a, b))              \
            JUMP_TO(ip[loads + 1].target);                 \
        JUMP_TO(ip + loads + 2);                           \
    }
FUSED_COMPARISONS(FORMS, COMPARE_WORDS)

#define COMPARE_OTHERS(name, L, R)                                  \
    name##_##L##R : {                                               \
        OPERANDS(L, R);                                             \
        int holds = compare_plainly(left, right, ip[loads].detail); \
        if (holds == UNSURE)                                        \
            goto fall_back_##L##R;                                  \
        POP_OPERANDS(drop)                                          \
        JUMP_ON(holds, loads + 1);                                  \
    }
FORMS(COMPARE_OTHERS, COMPARE_JUMP)

CASE(COMPARE_IN_CHAIN) {
    Object *left = sp[-2], *right = sp[-1];
    if (UNLIKELY(!BOTH_INTS(S, S)))
        goto COPY;
    bool holds = word_compare(ip[2].detail, int_value(left), int_value(right));
    sp[-2] = right;
    sp--;
    drop_int(free_list, left);
    JUMP_ON(holds, 3);
}
CASE(TEST_VARIABLE) {
    int truth = plain_truth(VARIABLE(*ip));
    if (UNLIKELY(truth == UNSURE))
        goto LOAD_LOCAL;
    JUMP_ON(truth, 1);
}
