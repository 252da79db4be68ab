/* Fusion: a pass over a finished routine that lets one handler do the work of a short run of steps,
 * such as LOAD_LOCAL, LOAD_CONST, BINARY, STORE_LOCAL. Nothing depends on it but speed, so a first
 * reading can skip this file, fuse.c and the handlers in fused/.
 *
 * The steps all stay where they were. The first of a run gets the fused handler, which reads its
 * operands from the others and skips them. If it meets anything but the case it is for, it falls
 * back on the plain handlers. Ints are made and released in the same order either way. */
#pragma once

#include "vm/routine.h"

/* Where an operand comes from. One on the stack is released afterwards; the rest are borrowed. */
typedef enum {
    FROM_S, /* the stack */
    FROM_V, /* a variable of the frame */
    FROM_G, /* a variable from outside the function: a global, or a cell's */
    FROM_K, /* a constant */
} From;

// clang-format off

/* The forms of an operation on two operands. */
#define FORMS(X, name)                                      \
    X(name, S, S) X(name, S, V) X(name, S, G) X(name, S, K) \
    X(name, V, V) X(name, V, G) X(name, V, K) X(name, G, V) X(name, K, V)

/* The forms of `left[i + right]`. */
#define OFFSET_FORMS(X, name) \
    X(name, S, V) X(name, S, K) X(name, V, V) X(name, V, K) X(name, G, V) X(name, G, K)

#define FUSED_ARITHMETIC(X, Y)                                             \
    X(Y, ADD) X(Y, SUBTRACT) X(Y, MULTIPLY) X(Y, FLOOR_DIVIDE) X(Y, MODULO) \
    X(Y, SHIFT_LEFT) X(Y, SHIFT_RIGHT) X(Y, AND) X(Y, OR) X(Y, XOR)
#define FUSED_TESTS(X, Y) X(Y, MODULO) X(Y, AND) /* whose results mostly decide a jump */
#define FUSED_COMPARISONS(X, Y) X(Y, LT) X(Y, EQ) X(Y, LE) X(Y, GT) X(Y, NE) X(Y, GE)

/* X(name, left, right) for each handler that comes in several forms. */
#define ARITHMETIC_FORMS(X, op) FORMS(X, op##_PUSH) FORMS(X, op##_STORE) FORMS(X, op##_LONG)
#define TESTING_FORMS(X, op) FORMS(X, op##_TEST) FORMS(X, op##_EQUALS)
#define JUMPING_FORMS(X, op) FORMS(X, op##_JUMP)
#define FUSED_WITH_FORMS(X)                                               \
    FUSED_ARITHMETIC(ARITHMETIC_FORMS, X) /* x + y, and z = x + y */      \
    FUSED_TESTS(TESTING_FORMS, X)         /* if x & y, if x % y == 0 */   \
    FUSED_COMPARISONS(JUMPING_FORMS, X)   /* if x < y */                  \
    FORMS(X, COMPARE_JUMP)                /* the same, unless of ints */  \
    FORMS(X, IN_JUMP)                     /* if x in y */                 \
    FORMS(X, ITEM_PUSH)                   /* x[y] */                      \
    FORMS(X, ITEM_STORE)                  /* z = x[y] */                  \
    FORMS(X, ITEM_TEST)                   /* if x[y] */                   \
    FORMS(X, ITEM_OF_ITEM)                /* x[y][i] */                   \
    FORMS(X, SET_ITEM)                    /* x[y] = ... */                \
    FORMS(X, START_UPDATE)                /* x[y] += ..., to the `+=` */  \
    FORMS(X, ADD_TO_ITEM)                 /* x[y] += 1, and x[y] += z */  \
    OFFSET_FORMS(X, ITEM_ADD)             /* x[i + y] */                  \
    OFFSET_FORMS(X, ITEM_SUBTRACT)        /* x[i - y] */

#define FUSED_OTHERS(X)                                                   \
    X(FINISH_UPDATE)      /* the store that ends x[y] += ... */           \
    X(GET_OR_DEFAULT)     /* counts.get(key, 0) */                        \
    X(GET_SLICE)          /* BUILD_SLICE, GET_ITEM */                     \
    X(GET_OWN_ATTR)       /* LOAD_LOCAL, GET_ATTR */                      \
    X(SET_OWN_ATTR)       /* LOAD_LOCAL, SET_ATTR */                      \
    X(FOR_STORE)          /* for x in */                                  \
    X(FOR_PAIR)           /* for x, y in */                               \
    X(JUMP_TO_FOR_STORE)  /* a JUMP back to one of those */               \
    X(JUMP_TO_FOR_PAIR)                                                   \
    X(TEST_VARIABLE)      /* LOAD_LOCAL, JUMP_IF */                       \
    X(COMPARE_IN_CHAIN)   /* the first of `if x < y < z` */               \
    X(LOAD_VV)            /* two loads */                                 \
    X(LOAD_GV)                                                            \
    X(LOAD_VK)                                                            \
    X(BUILD_PAIR)         /* BUILD_TUPLE 2 */                             \
    X(SWAP)               /* ROTATE 2 */                                  \
    X(ASSIGN_PAIR)        /* a, b = x, y */                               \
    X(ADVANCE_ADD)        /* a, b = x, y + z, as Fibonacci has it */      \
    X(ADVANCE_MODULO)     /* a, b = x, y % z, as Euclid has it */         \
    X(UNPACK_PAIR)        /* a, b = pair */                               \
    X(YIELD_POP)          /* a `yield` statement */                       \
    X(VARIABLE_METHOD)    /* LOAD_LOCAL, GET_METHOD */                    \
    X(CALL_APPEND)        /* a statement such as items.append(x) */       \
    X(CALL_1)             /* CALL, with a count that the compiler knows */\
    X(CALL_2)                                                             \
    X(CALL_3)                                                             \
    X(CALL_METHOD_0)      /* the same for CALL_METHOD */                  \
    X(CALL_METHOD_1)                                                      \
    X(CALL_METHOD_2)                                                      \
    X(RETURN_VARIABLE)    /* LOAD_LOCAL, RETURN */

// clang-format on

#define AS_FUSED_FORM(name, left, right) FUSED_##name##_##left##right,
#define AS_FUSED(name) FUSED_##name,
typedef enum {
    FUSED_NONE = OPCODE_COUNT,
    FUSED_WITH_FORMS(AS_FUSED_FORM) FUSED_OTHERS(AS_FUSED) HANDLER_COUNT
} Fused;

void fuse(Routine *routine);
