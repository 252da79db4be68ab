/* The files in this folder hold the fused handlers, which are part of the dispatch loop in loop.c.
 * fuse.h says what they are. Each does its common case in line, and changes nothing until it knows
 * that it can finish. This file is what they share. */

/* Declares `left` and `right`, and how many of them are to be loaded or are on the stack. */
#define OPERANDS(L, R)                                                                \
    enum { loads = (FROM_##L != FROM_S) + (FROM_##R != FROM_S), popped = 2 - loads }; \
    Object *left = FROM_##L == FROM_S ? sp[-popped] : LOADED(L, ip[0]);               \
    Object *right = FROM_##R == FROM_S ? sp[-1] : LOADED(R, ip[loads - 1])
#define LOADED(from, step)                           \
    (FROM_##from == FROM_V         ? VARIABLE(step)  \
     : FROM_##from == FROM_K       ? (step).constant \
     : (step).op == OP_LOAD_GLOBAL ? *(step).global  \
                                   : ((Cell *)VARIABLE(step))->value)
#define BOTH_INTS(L, R) \
    (LIKELY(FROM_##L == FROM_K || is_int(left)) && LIKELY(FROM_##R == FROM_K || is_int(right)))

/* Releases the operands that were on the stack. */
#define POP_OPERANDS(how)                \
    sp -= popped;                        \
    if (popped == 2)                     \
        DROP_OPERANDS(how, left, right); \
    else if (popped == 1)                \
        how(free_list, left);

/* Does the loads. */
#define PUSH_OPERANDS()                \
    if (loads == 2)                    \
        sp[0] = retain(left);          \
    if (loads >= 1)                    \
        sp[loads - 1] = retain(right); \
    sp += loads;

/* Ends a handler at the JUMP_IF that is `distance` steps on. */
#define JUMP_ON(truth, distance)        \
    if ((truth) == ip[distance].detail) \
        JUMP_TO(ip[distance].target);   \
    JUMP_TO(ip + (distance) + 1)

/* Ends a handler at the store that is `distance` steps on. A global has to be linked first. */
#define STORE_TAKE(value, distance)                         \
    if (UNLIKELY(VARIABLE(ip[distance]) == UNBOUND)) {      \
        *sp++ = (value);                                    \
        JUMP_TO(ip + (distance));                           \
    }                                                       \
    assign_take(free_list, &VARIABLE(ip[distance]), value); \
    JUMP_TO(ip + (distance) + 1)

#define UNFUSED() goto *handlers[plain_handler(frame->routine, ip)]

/* When a handler cannot go on: do the loads, then the plain operation. */
#define FALL_BACK(name, L, R)                              \
    name##_##L##R : {                                      \
        OPERANDS(L, R);                                    \
        if (UNLIKELY(left == UNBOUND || right == UNBOUND)) \
            UNFUSED();                                     \
        PUSH_OPERANDS()                                    \
        ip += loads;                                       \
        goto *handlers[ip->op];                            \
    }
FORMS(FALL_BACK, fall_back)

#define LOAD_BOTH(L, R)                                                            \
    CASE(LOAD_##L##R) {                                                            \
        OPERANDS(L, R);                                                            \
        if (UNLIKELY(left == UNBOUND || (FROM_##R != FROM_K && right == UNBOUND))) \
            UNFUSED();                                                             \
        PUSH_OPERANDS()                                                            \
        JUMP_TO(ip + 2);                                                           \
    }
LOAD_BOTH(V, V)
LOAD_BOTH(G, V)
LOAD_BOTH(V, K)
