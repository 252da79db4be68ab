/* Hashing values, within a budget, to tell whether they are equal. */
#include "explain/causes/likeness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "explain/causes/origin.h"
#include "explain/table.h"
#include "objects/dict.h"
#include "objects/float.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/long.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/range.h"
#include "objects/set.h"
#include "objects/slice.h"
#include "objects/str.h"
#include "objects/tuple.h"

enum { DEEPEST = 100, GLANCE = 8, SHORT_CONTENTS = 4096, MOST_LOOKED_AT = 1 << 23 };

static uint64_t digest(Object *object, int64_t *budget, int depth);

/* Each word counts as an object. Of too many, the two ends are looked at. */
static uint64_t digest_bytes(uint64_t hash, const void *bytes, size_t size, int64_t *budget) {
    size_t part = (size_t)(*budget > GLANCE ? *budget : GLANCE) * sizeof(uint64_t);
    *budget -= (int64_t)((size < part ? size : part) / sizeof(uint64_t));
    if (size <= part)
        return hash_bytes(hash, bytes, size);
    hash = hash_bytes(hash_mix(hash, size), bytes, part / 2);
    return hash_bytes(hash, (const char *)bytes + size - part / 2, part / 2);
}

static uint64_t digest_items(Object *const *items, int64_t count, int64_t *budget, int depth) {
    uint64_t hash = (uint64_t)count;
    for (int64_t i = 0; (i < count) && *budget > 0; i++)
        hash = hash_mix(hash, digest(items[i], budget, depth));
    return hash;
}

static bool is_unordered(const Object *object) {
    return is_dict(object) || object->type == &set_type || object->type == &frozenset_type;
}

/* Equal sets and dicts may differ in order, so each is taken whole or not at all. */
static uint64_t digest_unordered(Object *object, int64_t *budget, int depth) {
    uint64_t hash = 0;
    for (int64_t position = 0; *budget > 0;) {
        DictEntry *entry = is_dict(object) ? dict_next((Dict *)object, &position) : NULL;
        Object *item = is_dict(object) ? NULL : set_next_peek(object, &position);
        if (!entry && !item)
            return hash;
        hash += item ? digest(item, budget, depth)
                     : digest_items((Object *[]){entry->key, entry->value}, 2, budget, depth);
    }
    return 0;
}

/* Ranges are equal if their items are. Past a word, equal bounds have to stand in for that. */
static uint64_t digest_range(const Range *range, int64_t *budget, int depth) {
    if (model.dialect == DIALECT_2) /* an xrange is equal only to itself */
        return (uintptr_t)range;
    if (range->wide)
        return digest_items(range->bounds, COUNT_OF(range->bounds), budget, depth);
    uint64_t hash = hash_mix(range->count, range->count > 0 ? (uint64_t)range->first : 0);
    return hash_mix(hash, range->count > 1 ? (uint64_t)range->step : 0);
}

/* The answer for the last class is kept, since a loop may ask millions of times. */
static bool class_has_equality(const Type *type) {
    static uint32_t serial;
    static bool answer;
    if (note_of(&type->head)->serial != serial) {
        serial = note_of(&type->head)->serial;
        answer = false;
        for (const Type *at = type; at && (at->flags & TYPE_CLASS); at = at->base)
            answer |= dict_peek_text(at->attributes, "__eq__") ||
                      dict_peek_text(at->attributes, "__cmp__");
    }
    return answer;
}

bool likeness_is_unknown(const Object *object) {
    const Type *type = object->type;
    if (type->flags & TYPE_CLASS)
        return class_has_equality(type);
    bool is_digested = is_integer(object) || is_float(object) || is_string(object) ||
                       is_tuple(object) || is_list(object) || is_unordered(object) ||
                       type == &range_type || type == &slice_type || type == &native_type;
    return !is_digested && type->compare && type != &object_type && type != &type_type;
}

static uint64_t digest_contents(Object *object, int64_t *budget, int depth) {
    if (is_integer(object)) {
        IntegerView view;
        mpz_srcptr value = integer_view(&view, object);
        return digest_bytes((uint64_t)mpz_sgn(value), mpz_limbs_read(value),
                            mpz_size(value) * sizeof(mp_limb_t), budget);
    }
    if (is_float(object) && !isnan(float_value(object)))
        return hash_bytes(0, &((Float *)object)->value, sizeof(double));
    if (is_string(object))
        return digest_bytes(0, str_text(object), (size_t)((Str *)object)->size, budget);
    if (is_tuple(object))
        return digest_items(((Tuple *)object)->items, ((Tuple *)object)->count, budget, depth);
    if (is_list(object))
        return digest_items(((List *)object)->items, ((List *)object)->count, budget, depth);
    if (is_unordered(object))
        return digest_unordered(object, budget, depth);
    if (object->type == &range_type)
        return digest_range((Range *)object, budget, depth);
    if (object->type == &slice_type) {
        const Slice *slice = (Slice *)object;
        return digest_items((Object *[]){slice->start, slice->stop, slice->step}, 3, budget, depth);
    }
    if (object->type == &native_type)
        return hash_mix((uintptr_t)((Native *)object)->method, (uintptr_t)((Native *)object)->self);
    return likeness_is_unknown(object) ? 0 : (uintptr_t)object;
}

static uint64_t digest(Object *object, int64_t *budget, int depth) {
    --*budget;
    if (depth == DEEPEST)
        return 0;
    return hash_mix((uintptr_t)type_of(object), digest_contents(object, budget, depth + 1));
}

uint64_t likeness_digest(Object *object) {
    return digest(object, &(int64_t){GLANCE}, 0);
}

/* Starts with a glance, so that large values that differ early cost little. Closer looks share one
 * allowance, or a loop over two large equal lists would take hours. */
static bool digests_agree(Object *left, Object *right) {
    static int64_t allowance = 4 * (int64_t)MOST_LOOKED_AT;
    for (int64_t budget = GLANCE; budget <= MOST_LOOKED_AT; budget *= 16) {
        int64_t left_budget = budget, right_budget = budget;
        if (digest(left, &left_budget, 0) != digest(right, &right_budget, 0))
            return false;
        allowance -= budget > GLANCE ? budget - left_budget : 0;
        if (left_budget > 0 || allowance <= 0)
            break;
    }
    return true;
}

/* The memory that holds a value's digits, characters or pointers to items; or none. */
typedef struct Contents {
    const void *bytes;
    int64_t size; /* negated for a negative number */
} Contents;

ALWAYS_INLINE Contents contents_of(const Object *object) {
    enum { WORD = sizeof(Object *) };
    if (object->type == &long_type)
        return (Contents){((Long *)object)->limbs, (int64_t)((Long *)object)->size * WORD};
    if (is_string(object))
        return (Contents){str_text(object), ((Str *)object)->size};
    if (is_tuple(object))
        return (Contents){((Tuple *)object)->items, ((Tuple *)object)->count * WORD};
    if (is_list(object))
        return (Contents){((List *)object)->items, ((List *)object)->count * WORD};
    return (Contents){0};
}

bool likeness_holds(Object *left, Object *right) {
    Contents a = contents_of(left), b = contents_of(right);
    if (a.bytes && b.bytes) { /* most are settled by a look at that memory */
        if (a.size != b.size)
            return false;
        if (labs(a.size) <= SHORT_CONTENTS && !memcmp(a.bytes, b.bytes, (size_t)labs(a.size)))
            return true;
    }
    return digests_agree(left, right);
}
