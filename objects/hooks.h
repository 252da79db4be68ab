/* Where observers listen. Every hook is NULL in a plain run. Set them before vm_start, which
 * picks the watched build of the dispatch loop when any is set. A hook keeps its notes in malloc
 * memory and makes no objects, so that watching never changes an answer. */
#pragma once

#include "objects/code.h"
#include "objects/object.h"

typedef struct Hooks {
    /* Any object, just allocated: only its head is valid, except that an Int has its value. */
    void (*made)(Object *object);
    /* Any object about to give back its storage. A number still has its value. */
    void (*released)(Object *object);
    void (*cache_hit)(Object *small_int);
    /* The int heap has grown by a block, or by a pool where the model has no block list. */
    void (*block_added)(void);
    void (*block_freed)(int number); /* gc.collect has given back this empty block */
    /* Supplies the result of an operation that returns its own operand; see hand_back. */
    Object *(*hand_back)(Object *operand);

    /* A unit has been compiled. Its nested code objects are among its constants. */
    void (*compiled)(Code *code);
    /* The VM is about to run a new line, or the same one again after a jump back or a call. */
    void (*line)(const Code *code, int line);
    /* `is` or `is not` ran. Returns whether the program is to treat the two as one object. */
    bool (*identity)(const Code *code, const Check *check, Object *left, Object *right,
                     bool negated);
    /* == or != ran on two integers. `result` is the value of the expression. */
    void (*equality)(const Code *code, const Check *check, Object *left, Object *right,
                     bool result);
    /* id(subject) has made `id`. */
    void (*id_taken)(Object *subject, Object *id);
    /* The program is about to see an address, a count or a clock. Returns what it is to see. */
    int64_t (*reveal)(int64_t value);
    /* Text on its way to standard output. */
    void (*output)(const char *text, size_t size);
} Hooks;

extern Hooks hooks;

bool hooks_are_set(void);

/* The result of an operation, such as +x or tuple(t), that returns its operand itself. */
static inline Object *hand_back(Object *operand) {
    return UNLIKELY(hooks.hand_back) ? hooks.hand_back(operand) : retain(operand);
}

static inline int64_t reveal(int64_t value) {
    return UNLIKELY(hooks.reveal) ? hooks.reveal(value) : value;
}
