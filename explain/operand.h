/* The two sides of a check, as both the run and its replay see them. The sides of `id(a) == id(b)`
 * are a and b as they were when their ids were taken, since either may be dead by now. */
#pragma once

#include "explain/origin.h"
#include "explain/value.h"

typedef enum {
    TRAIT_SINGLETON = 1,
    TRAIT_INT = 2,            /* exactly an int of one word */
    TRAIT_INTEGER = 4,        /* any integer but a bool */
    TRAIT_IN_CACHE_RANGE = 8, /* such an integer */
    TRAIT_CACHED = 16,
    TRAIT_STRING = 32,
    TRAIT_LONG = 64, /* Python 2's */
    TRAIT_SUBCLASS = 128,
    TRAIT_TUPLE = 256,
    TRAIT_HUGE = 512, /* an integer too large for intvm to fold */
} Trait;

typedef struct Operand {
    Object *object;
    uint32_t serial;
    unsigned traits;
    int64_t value; /* with TRAIT_INT or TRAIT_IN_CACHE_RANGE; otherwise 0 */
    Origin origin;
    const struct Snapshot *snapshot; /* of the subject of an id, whose object must not be read */
} Operand;

typedef struct Snapshot {
    const Type *type;
    uint64_t digest;
    int unit;    /* the newest when the id was taken */
    Label label; /* unless the value says it all */
} Snapshot;

/* One side as a report describes it. */
typedef struct Side {
    Origin origin;
    unsigned traits;
    const char *value, *type;
} Side;

static inline bool operands_are_one(const Operand *left, const Operand *right) {
    return left->object == right->object && left->serial == right->serial;
}

void operand_of(Object *object, Operand *operand);
/* For hooks.id_taken. */
void operand_note_id(Object *subject, Object *id);
/* What the object is the id of, or NULL. */
const Operand *operand_of_id(const Object *id);
/* Notes that `copy` stands for `operand`, which an operation on the current line handed back. */
void operand_note_copy(const Object *operand, const Object *copy);

/* Whether two objects have one type and equal values. */
bool operands_are_alike(const Operand *left, const Operand *right);

struct Ledger;
Side operand_describe(const Operand *operand, struct Ledger *ledger);
