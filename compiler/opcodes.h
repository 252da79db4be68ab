/* The instruction set, declared once: the enum, the disassembler and stack sizing expand it.
 * Each comment shows the top of the stack before and after. */
#pragma once

typedef enum {
    ARG_NONE,
    ARG_CONST, /* an index into the pool */
    ARG_NAME,  /* an index into the names */
    ARG_SLOT,  /* a slot of the frame */
    ARG_JUMP,  /* an instruction */
    ARG_COUNT,
    ARG_CHECK, /* an index into the checks */
} OperandKind;

/* The stack effect is `fixed + each * operand`; for a jump, it is the effect when not jumping. */
// clang-format off
#define OPCODES(X) /* name, operand, fixed, each */                                                \
    X(LOAD_CONST,     ARG_CONST, +1,  0) /* -> the pool's own object; detail: CONST_FOLDED */      \
    X(LOAD_NONE,      ARG_NONE,  +1,  0) /* -> None, where CPython's pool has no entry for it */   \
    X(LOAD_LOCAL,     ARG_SLOT,  +1,  0) /* -> value; of a cell's slot, the cell itself */         \
    X(STORE_LOCAL,    ARG_SLOT,  -1,  0) /* value -> ; then drops the old binding */               \
    X(DELETE_LOCAL,   ARG_SLOT,   0,  0) /* detail 1: it may be unbound already */                 \
    X(LOAD_GLOBAL,    ARG_NAME,  +1,  0) /* -> value, from the globals or the builtins */          \
    X(STORE_GLOBAL,   ARG_NAME,  -1,  0)                                                           \
    X(DELETE_GLOBAL,  ARG_NAME,   0,  0)                                                           \
    X(LOAD_NAME,      ARG_NAME,  +1,  0) /* outside functions: the frame's own dict comes first */ \
    X(STORE_NAME,     ARG_NAME,  -1,  0)                                                           \
    X(DELETE_NAME,    ARG_NAME,   0,  0)                                                           \
    X(MAKE_CELL,      ARG_SLOT,   0,  0) /* moves the slot's value, if any, into a new cell */     \
    X(LOAD_CELL,      ARG_SLOT,  +1,  0)                                                           \
    X(STORE_CELL,     ARG_SLOT,  -1,  0)                                                           \
    X(DELETE_CELL,    ARG_SLOT,   0,  0)                                                           \
    X(POP,            ARG_NONE,  -1,  0)                                                           \
    X(COPY,           ARG_COUNT, +1,  0) /* pushes the nth value from the top, which is 1 */       \
    X(ROTATE,         ARG_COUNT,  0,  0) /* sinks the top to nth place: a b c -> c a b for 3 */    \
    X(UNARY,          ARG_NONE,   0,  0) /* value -> result; detail: UnaryOp */                    \
    X(NOT,            ARG_NONE,   0,  0)                                                           \
    X(REPR,           ARG_NONE,   0,  0) /* Python 2's backquotes */                               \
    X(BINARY,         ARG_NONE,  -1,  0) /* left right -> result; detail: BinaryOp */              \
    X(IN_PLACE,       ARG_NONE,  -1,  0) /* the same for += and its kin */                         \
    X(COMPARE,        ARG_CHECK, -1,  0) /* left right -> result; detail: CompareOp */             \
    X(IS,             ARG_CHECK, -1,  0) /* left right -> bool; detail 1: `is not` */              \
    X(IN,             ARG_NONE,  -1,  0) /* item container -> bool; detail 1: `not in` */          \
    X(GET_ITEM,       ARG_NONE,  -1,  0) /* container key -> value */                              \
    X(SET_ITEM,       ARG_NONE,  -3,  0) /* value container key -> */                              \
    X(DELETE_ITEM,    ARG_NONE,  -2,  0) /* container key -> */                                    \
    X(GET_ATTR,       ARG_NAME,   0,  0) /* object -> value */                                     \
    X(SET_ATTR,       ARG_NAME,  -2,  0) /* value object -> */                                     \
    X(DELETE_ATTR,    ARG_NAME,  -1,  0) /* object -> */                                           \
    X(JUMP,           ARG_JUMP,   0,  0) /* the only instruction that may go backward */           \
    X(JUMP_IF,        ARG_JUMP,  -1,  0) /* value -> ; jumps if its truth equals the detail */     \
    X(JUMP_OR_POP,    ARG_JUMP,  -1,  0) /* the same, but keeps the value when it jumps */         \
    X(GET_ITER,       ARG_NONE,   0,  0) /* iterable -> iterator */                                \
    X(FOR_ITER,       ARG_JUMP,  +1,  0) /* iterator -> iterator item; or pops it and jumps */     \
    X(BUILD_TUPLE,    ARG_COUNT, +1, -1) /* items -> tuple */                                      \
    X(BUILD_LIST,     ARG_COUNT, +1, -1)                                                           \
    X(BUILD_SET,      ARG_COUNT, +1, -1)                                                           \
    X(BUILD_STRING,   ARG_COUNT, +1, -1)                                                           \
    X(BUILD_DICT,     ARG_COUNT, +1,  0) /* -> an empty dict, sized for so many pairs */           \
    X(BUILD_SLICE,    ARG_NONE,  -2,  0) /* start stop step -> slice */                            \
    X(APPEND,         ARG_COUNT, -1,  0) /* item -> ; into the list or set then nth from the top */\
    X(EXTEND,         ARG_COUNT, -1,  0) /* iterable -> ; into that list, set or dict; detail 1:   \
                                            the dict is a call's keywords, so repeats are errors */\
    X(INSERT,         ARG_COUNT, -2,  0) /* key value -> ; into that dict; detail 1: value key */  \
    X(LIST_TO_TUPLE,  ARG_NONE,   0,  0)                                                           \
    X(UNPACK,         ARG_COUNT, -1, +1) /* iterable -> its items, the first on top; a detail of   \
                                            n > 0 makes the nth target the starred one */          \
    X(FORMAT,         ARG_NONE,  -1,  0) /* value spec-or-None -> str; detail: 0, 's', 'r', 'a' */ \
    X(GET_METHOD,     ARG_NAME,  +1,  0) /* object -> method self, for CALL_METHOD */              \
    X(CALL_METHOD,    ARG_COUNT, -1, -1) /* method self arguments -> result */                     \
    X(CALL,           ARG_COUNT,  0, -1) /* callable arguments -> result */                        \
    X(CALL_KEYWORDS,  ARG_COUNT, -1, -1) /* callable arguments names-of-the-last -> result */      \
    X(CALL_SPREAD,    ARG_NONE,  -2,  0) /* callable list dict-or-None -> result */                \
    X(MAKE_FUNCTION,  ARG_CONST, -2,  0) /* defaults keyword-defaults cells -> function; a tuple,  \
                                            a dict and a tuple, each None if there are none */     \
    X(MAKE_CLASS,     ARG_NONE,  -1,  0) /* bases body-function -> class; the body returns its     \
                                            __class__ cell or None */                              \
    X(RETURN,         ARG_NONE,  -1,  0) /* value -> ; drops whatever else is on the stack */      \
    X(YIELD,          ARG_NONE,   0,  0) /* value -> what was sent */                              \
    X(YIELD_FROM,     ARG_NONE,  -1,  0) /* iterator None -> its return value */                   \
    X(RAISE,          ARG_COUNT,  0, -1) /* nothing, exception, or exception and its cause (in     \
                                            Python 2, its argument) -> */                          \
    X(FAIL_ASSERT,    ARG_COUNT,  0, -1) /* the message, if any -> */                              \
    X(MATCH,          ARG_JUMP,  -1,  0) /* caught pattern -> caught; jumps unless it matches */   \
    X(LOAD_CAUGHT,    ARG_NONE,  +1,  0) /* caught -> caught exception. An exception counts as     \
                                            being handled while its `caught` is on the stack. */   \
    X(CALL_FINALLY,   ARG_JUMP,   0,  0) /* jumps, pushing the way back, which RESUME pops */      \
    X(RESUME,         ARG_NONE,  -1,  0) /* way-back -> ; or caught -> , raising it again */       \
    X(IMPORT,         ARG_NAME,  +1,  0) /* -> module */                                           \
    X(IMPORT_FROM,    ARG_NAME,  +1,  0) /* module -> module value */                              \
    X(IMPORT_STAR,    ARG_NONE,  -1,  0) /* module -> */                                           \
    X(PRINT_ITEM,     ARG_NONE,  -1,  0) /* file value -> file; None is sys.stdout */              \
    X(PRINT_NEWLINE,  ARG_NONE,  -1,  0) /* file -> */                                             \
    X(EXEC,           ARG_NONE,  -3,  0) /* code globals-or-None locals-or-None -> */              \
    X(ECHO,           ARG_NONE,  -1,  0) /* value -> ; prints it and keeps it as _ */
// clang-format on

#define AS_OPCODE(name, operand, fixed, each) OP_##name,
typedef enum { OPCODES(AS_OPCODE) OPCODE_COUNT } Opcode;

enum { CONST_FOLDED = 1 };
