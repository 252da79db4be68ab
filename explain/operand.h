/* The two sides of a check, as both the run and its replay see them. The sides of `id(a) == id(b)`
 * are a and b as they were when their ids were taken, since either may be dead by now. */
#pragma once

#include "explain/origin.h"
#include "explain/value.h"
#include "objects/int.h"
#include "objects/model.h"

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
    int line;
    unsigned traits;
    int64_t value;                   /* with TRAIT_INT or TRAIT_IN_CACHE_RANGE; otherwise 0 */
    const Origin *origin;            /* all zero for an object that has only a line */
    const struct Snapshot *snapshot; /* of the subject of an id, whose object must not be read */
} Operand;

typedef struct Snapshot {
    const Type *type;
    uint64_t digest;
    Origin origin;
    int unit;    /* the newest when the id was taken */
    Label label; /* unless the value says it all */
} Snapshot;

/* One side as a report describes it. */
typedef struct Side {
    Origin origin;
    unsigned traits;
    const char *value, *type;
} Side;

static inline bool is_in_cache_range(int64_t value) {
    return value <= model.cache_max && value >= model.cache_min && !model_lacks(WITHOUT_SMALL_INTS);
}

static inline bool operands_are_one(const Operand *left, const Operand *right) {
    return left->object == right->object && left->serial == right->serial;
}

/* Fills in the traits and value of anything but an int outside the cache's range. */
void operand_find_traits(Operand *operand);

ALWAYS_INLINE void operand_of(Object *object, Operand *operand) {
    static const Origin only_a_line;
    const Note *note = note_of(object);
    const Detail *detail = note_detail(note);
    *operand = (Operand){object,
                         note->serial,
                         note->line,
                         TRAIT_INT | TRAIT_INTEGER,
                         is_int(object) ? int_value(object) : 0,
                         detail ? &detail->origin : &only_a_line,
                         NULL};
    if (!is_int(object) || is_in_cache_range(operand->value))
        operand_find_traits(operand);
}

/* The serial of the object, or of the first of which it is a copy. */
static inline uint32_t operand_original(const Operand *operand) {
    return operand->origin->original ? operand->origin->original : operand->serial;
}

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
