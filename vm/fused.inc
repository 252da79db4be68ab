/* The fused handlers, which are part of the dispatch loop in loop.c. fuse.h says what they are.
 * Each does its common case in line, with the arithmetic of objects/word.h, and changes nothing
 * until it knows that it can finish. */

/* Declares `left` and `right`, how many of them were to be loaded, and how many are on the stack. */
#define OPERANDS(L, R)                                                                     \
    enum { loads = (FROM_##L != FROM_S) + (FROM_##R != FROM_S), popped = 2 - loads };      \
    Object *left = FROM_##L == FROM_S ? sp[-popped] : VARIABLE(ip[0]);                     \
    Object *right = FROM_##R == FROM_S   ? sp[-1]                                          \
                    : FROM_##R == FROM_V ? VARIABLE(ip[loads - 1])                         \
                                         : ip[loads - 1].constant
#define BOTH_INTS(R) (is_int(left) && (FROM_##R == FROM_K || is_int(right)))

/* Releases the operands that were on the stack, as drop_operands would. */
#define POP_OPERANDS(how)                                                \
    sp -= popped;                                                        \
    if (popped == 2) {                                                   \
        how(UNLIKELY(model.releases_right_first) ? right : left);        \
        how(UNLIKELY(model.releases_right_first) ? left : right);        \
    } else if (popped == 1) {                                            \
        how(left);                                                       \
    }

/* When a handler cannot go on: do the loads, then the plain operation. */
#define FALL_BACK(name, L, R)                                   \
    name##_##L##R: {                                            \
        OPERANDS(L, R);                                         \
        if (UNLIKELY(left == UNBOUND || right == UNBOUND))      \
            goto LOAD_LOCAL;                                    \
        if (loads == 2)                                         \
            *sp++ = retain(left);                               \
        if (loads >= 1)                                         \
            *sp++ = retain(right);                              \
        ip += loads;                                            \
        goto *handlers[ip->op];                                 \
    }
FORMS(FALL_BACK, fall_back)

/* Arithmetic on a long runs no Python code, so it too can borrow its operands. */
#define BEYOND_WORDS(name, L, R)                                       \
    name##_##L##R: {                                                   \
        OPERANDS(L, R);                                                \
        if (!is_long_pair(left, right))                                \
            goto fall_back_##L##R;                                     \
        ip += loads;                                                   \
        result = long_operations[ip->detail](left, right);             \
        POP_OPERANDS(drop_number)                                      \
        TRY(result);                                                   \
        *sp++ = result;                                                \
        NEXT();                                                        \
    }
FORMS(BEYOND_WORDS, beyond_words)

#define ARITHMETIC(op, L, R, stores)                                                  \
    {                                                                                 \
        OPERANDS(L, R);                                                               \
        Object *made;                                                                 \
        if (UNLIKELY(!BOTH_INTS(R) ||                                                 \
                     !word_operation(BINARY_##op, int_value(left), int_value(right), &made))) \
            goto beyond_words_##L##R;                                                 \
        POP_OPERANDS(drop_int)                                                        \
        if (stores && LIKELY(is_int(VARIABLE(ip[loads + 1])))) {                      \
            Object *old = VARIABLE(ip[loads + 1]);                                    \
            VARIABLE(ip[loads + 1]) = made;                                           \
            drop_int(old);                                                            \
            JUMP_TO(ip + loads + 2);                                                  \
        }                                                                             \
        *sp++ = made;                                                                 \
        JUMP_TO(ip + loads + 1);                                                      \
    }
#define PUSH_AND_STORE(op, L, R)                       \
    op##_PUSH_##L##R : ARITHMETIC(op, L, R, false)     \
    op##_STORE_##L##R : ARITHMETIC(op, L, R, true)
FUSED_ARITHMETIC(FORMS, PUSH_AND_STORE)

#define COMPARE_AND_JUMP(op, L, R)                                          \
    op##_JUMP_##L##R: {                                                     \
        OPERANDS(L, R);                                                     \
        if (UNLIKELY(!BOTH_INTS(R)))                                        \
            goto fall_back_##L##R;                                          \
        int64_t a = int_value(left), b = int_value(right);                  \
        POP_OPERANDS(drop_int)                                              \
        if (word_compare(COMPARE_##op, a, b))                               \
            JUMP_TO(ip[loads + 1].target);                                  \
        JUMP_TO(ip + loads + 2);                                            \
    }
FUSED_COMPARISONS(FORMS, COMPARE_AND_JUMP)

#define GET_LIST_ITEM(name, L, R)                    \
    name##_##L##R: {                                 \
        OPERANDS(L, R);                              \
        Object **place = list_place(left, right);    \
        if (UNLIKELY(!place))                        \
            goto fall_back_##L##R;                   \
        Object *item = retain(*place);               \
        POP_OPERANDS(drop)                           \
        *sp++ = item;                                \
        JUMP_TO(ip + loads + 1);                     \
    }
FORMS(GET_LIST_ITEM, GET_ITEM)

#define SET_LIST_ITEM(name, L, R)                    \
    name##_##L##R: {                                 \
        OPERANDS(L, R);                              \
        Object **place = list_place(left, right);    \
        if (UNLIKELY(!place))                        \
            goto fall_back_##L##R;                   \
        assign_take(place, sp[-popped - 1]);         \
        POP_OPERANDS(drop)                           \
        sp--;                                        \
        JUMP_TO(ip + loads + 1);                     \
    }
FORMS(SET_LIST_ITEM, SET_ITEM)

CASE(JUMP_TO_FOR) {
    TRY(keep_running());
    ip = ip->target;
    goto FOR_STORE;
}
CASE(FOR_STORE) {
    Object *item;
    if (UNLIKELY(!next_in_line(sp[-1], &item)))
        goto FOR_ITER;
    if (UNLIKELY(VARIABLE(ip[1]) == UNBOUND)) {
        *sp++ = item;
        NEXT();
    }
    assign_take(&VARIABLE(ip[1]), item);
    JUMP_TO(ip + 2);
}
CASE(TEST_VARIABLE) {
    Object *value = VARIABLE(*ip);
    if (UNLIKELY(!is_int(value) && value->type != &bool_type))
        goto LOAD_LOCAL;
    if ((int_value(value) != 0) == ip[1].detail)
        JUMP_TO(ip[1].target);
    JUMP_TO(ip + 2);
}
CASE(LOAD_TWO) {
    Object *first = VARIABLE(ip[0]), *second = VARIABLE(ip[1]);
    if (UNLIKELY(first == UNBOUND || second == UNBOUND))
        goto LOAD_LOCAL;
    *sp++ = retain(first);
    *sp++ = retain(second);
    JUMP_TO(ip + 2);
}
CASE(YIELD_POP) {
    result = *--sp;
    ip += 2;
    goto suspend;
}
