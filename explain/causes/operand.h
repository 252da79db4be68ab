/* The two sides of a check, as both the run and its replay see them. The sides of `id(a) == id(b)`
 * are a and b as they were when their ids were taken, since either may be dead by now. */
#pragma once

#include "explain/causes/origin.h"
#include "explain/label.h"
#include "objects/heap.h"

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
    TRAIT_INTERNED = 1024,
    TRAIT_OWN_EQUALITY = 2048, /* an == that intvm does not run; only of a Sighting's Sides */
} Trait;

typedef struct Operand {
    Object *object;
    uint32_t serial;
    int line;
    unsigned traits;
    int64_t value;                   /* with TRAIT_INT or TRAIT_IN_CACHE_RANGE; otherwise 0 */
    const Origin *origin;            /* all zero for an object that has only a line */
    const struct Snapshot *snapshot; /* of the subject of an id, whose object may be dead */
} Operand;

typedef struct Snapshot {
    const Type *type;
    uint64_t digest; /* only the run takes it */
    Origin origin;
    int unit; /* the newest when the id was taken */
    bool has_remnant;
    union { /* an int needs neither */
        Remnant remnant;
        Label label;
    };
} Snapshot;

/* The Detail of a result of id(). */
typedef struct IdDetail {
    Detail detail;
    Operand subject;
    Snapshot snapshot;
} IdDetail;

/* One side as a report describes it. */
typedef struct Side {
    Origin origin;
    unsigned traits;
    const char *value, *type;
} Side;

static inline bool operands_are_one(const Operand *left, const Operand *right) {
    return left->object == right->object && left->serial == right->serial;
}

/* The traits of anything but an int. Sets `*value` for an integer in the cache's range. */
unsigned operand_traits(const Object *object, int64_t *value);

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
    if (!is_int(object))
        operand->traits = operand_traits(object, &operand->value);
    else if (heap_caches(operand->value))
        operand->traits |=
            TRAIT_IN_CACHE_RANGE | (heap_cached_peek(operand->value) == object ? TRAIT_CACHED : 0);
}

/* The serial of the object, or of the first of which it is a copy. */
static inline uint32_t operand_original(const Operand *operand) {
    return operand->origin->original ? operand->origin->original : operand->serial;
}

/* For hooks.id_taken. */
IdDetail *operand_note_id(Object *subject, Object *id);
/* What the object is the id of, or NULL. */
ALWAYS_INLINE const Operand *operand_of_id(const Object *id) {
    const Detail *detail = note_detail(note_of(id));
    return detail && detail->is_id ? &((const IdDetail *)detail)->subject : NULL;
}

/* Notes that `copy` stands for `operand`, which an operation on the current line handed back. */
void operand_note_copy(const Object *operand, const Object *copy);

struct Ledger;
Side operand_describe(const Operand *operand, struct Ledger *ledger);
