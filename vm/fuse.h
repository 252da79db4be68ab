/* Fusion: a pass over a finished routine that lets one handler do the work of a short run of steps,
 * such as LOAD_LOCAL, LOAD_CONST, BINARY, STORE_LOCAL. Nothing depends on it but speed, so a first
 * reading can skip this file, fuse.c and fused.inc.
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
    FROM_G, /* a global, from inside a function */
    FROM_K, /* a word-sized constant */
} From;

/* The forms of an operation on two operands. */
// clang-format off
#define FORMS(X, name)                                      \
    X(name, S, S) X(name, S, V) X(name, S, G) X(name, S, K) \
    X(name, V, V) X(name, V, G) X(name, V, K) X(name, K, V)
// clang-format on
#define AS_FORM(name, left, right) FORM_##left##right,
typedef enum { FORMS(AS_FORM, ) FORM_COUNT } Form;

#define FUSED_ARITHMETIC(X, Y) \
    X(Y, ADD)                  \
    X(Y, SUBTRACT)             \
    X(Y, MULTIPLY)             \
    X(Y, FLOOR_DIVIDE) X(Y, MODULO) X(Y, SHIFT_LEFT) X(Y, SHIFT_RIGHT) X(Y, AND) X(Y, OR) X(Y, XOR)
#define FUSED_COMPARISONS(X, Y) X(Y, LT) X(Y, EQ) X(Y, LE) X(Y, GT) X(Y, NE) X(Y, GE)

/* X(name, left, right) for each handler that comes in all the forms. */
#define PUSHING_FORMS(X, op) FORMS(X, op##_PUSH)
#define STORING_FORMS(X, op) FORMS(X, op##_STORE)
#define JUMPING_FORMS(X, op) FORMS(X, op##_JUMP)
#define FUSED_WITH_FORMS(X)             \
    FUSED_ARITHMETIC(PUSHING_FORMS, X)  \
    FUSED_ARITHMETIC(STORING_FORMS, X)  \
    FUSED_COMPARISONS(JUMPING_FORMS, X) \
    FORMS(X, GET_ITEM)                  \
    FORMS(X, SET_ITEM)                  \
    FORMS(X, NUMBERS)

#define FUSED_OTHERS(X)                                               \
    X(FOR_STORE)     /* FOR_ITER, STORE_LOCAL */                      \
    X(JUMP_TO_FOR)   /* a JUMP back to those two */                   \
    X(TEST_VARIABLE) /* LOAD_LOCAL, JUMP_IF */                        \
    X(LOAD_TWO)      /* LOAD_LOCAL, LOAD_LOCAL */                     \
    X(ASSIGN_PAIR)   /* a, b = x, y */                                \
    X(UNPACK_PAIR)   /* a, b = pair */                                \
    X(GET_SLICE)     /* BUILD_SLICE, GET_ITEM */                      \
    X(CALL_APPEND)   /* a statement such as items.append(x) */        \
    X(YIELD_POP)     /* a `yield` statement */                        \
    X(CALL_1)        /* CALL, with a count that the compiler knows */ \
    X(CALL_2)                                                         \
    X(CALL_3)                                                         \
    X(RETURN_VARIABLE) /* LOAD_LOCAL, RETURN */

#define AS_FUSED_FORM(name, left, right) FUSED_##name##_##left##right,
#define AS_FUSED(name) FUSED_##name,
typedef enum {
    FUSED_NONE = OPCODE_COUNT,
    FUSED_WITH_FORMS(AS_FUSED_FORM) FUSED_OTHERS(AS_FUSED) HANDLER_COUNT
} Fused;

void fuse(Routine *routine);
