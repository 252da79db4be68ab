/* A code object: the bytecode and constant pool of one module, function or class body. It does
 * not change once compiled; the VM runs a linked copy of its instructions (vm/routine.h). */
#pragma once

#include "objects/object.h"

/* The text of a file, of one typed input or of an eval. */
typedef struct Source {
    int refcount;
    char *name;
    int first_line; /* the number of its first line in the user's file */
    int line_count;
    uint32_t *line_starts; /* these two are filled in by source_line */
    size_t size;
    char text[]; /* ends with a NUL */
} Source;

Source *source_new(const char *name, const char *text, size_t size, int first_line);
void source_release(Source *source);
/* The text of a line without its end, or NULL if the source has no such line. */
const char *source_line(const Source *source, int line, size_t *size);

typedef struct Instruction {
    uint8_t op;      /* an Opcode */
    uint8_t detail;  /* see compiler/opcodes.h */
    int32_t operand; /* a jump's operand is the index of its target */
    int32_t line;
} Instruction;

/* Where a comparison stands in the source. For `a is b is c`, one covers `b is c`. */
typedef struct Check {
    uint32_t start, end; /* byte offsets into Source.text */
    int32_t line;
} Check;

/* An exception in instructions [start, end) cuts the value stack to `depth`, pushes the caught
 * exception and goes to `target`. The first entry that covers an instruction is the one used. */
typedef struct Handler {
    int32_t start, end, target, depth;
} Handler;

enum {
    CODE_FUNCTION = 1, /* a def, lambda or comprehension: its variables are slots */
    CODE_GENERATOR = 2,
    CODE_STAR_ARGS = 4,
    CODE_STAR_KEYWORDS = 8,
};

/* `from __future__` features in force, which eval and exec inherit. */
enum {
    FUTURE_DIVISION = 1,
    FUTURE_PRINT_FUNCTION = 2,
    FUTURE_UNICODE_LITERALS = 4,
    FUTURE_ANNOTATIONS = 8
};

typedef struct Code {
    Object head;
    Str *name, *qualified_name;
    Object *docstring; /* or NULL; borrowed from the pool */
    Source *source;
    int unit; /* the compilation it came from, counted from 1 in each process */
    int first_line;
    unsigned flags, futures;

    /* A frame's slots are: positional parameters, keyword-only ones, *args, **kwargs, other
     * locals, and last the `free_count` cells copied from the function's closure. */
    int parameter_count; /* positional, of which the first positional_only_count have no keyword */
    int positional_only_count, keyword_only_count, free_count;
    Tuple *slot_names;
    Tuple *variable_names; /* co_varnames: the slots, less the cells that are no parameter */
    int stack_size;

    Tuple *constants;       /* the pool */
    int listed_count;       /* how many of its first entries CPython shows in co_consts */
    const char *unlistable; /* what keeps those from being CPython's exactly, or NULL */
    Tuple *names;           /* of globals and attributes, interned */

    Instruction *instructions;
    Check *checks;
    Handler *handlers;
    int instruction_count, check_count, handler_count;
} Code;

extern Type code_type;

static inline bool is_code(const Object *object) {
    return object->type == &code_type;
}
