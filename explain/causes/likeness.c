/* Hashing values, within a budget, to tell whether they are equal. */
#include "explain/causes/likeness.h"

#include <limits.h>
#include <math.h>

#include "explain/table.h"
#include "objects/dict.h"
#include "objects/float.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/range.h"
#include "objects/set.h"
#include "objects/slice.h"
#include "objects/str.h"
#include "objects/tuple.h"

enum { DEEPEST = 100, GLANCE = 8, MOST_LOOKED_AT = 1 << 23 };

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

bool likeness_is_unknown(const Object *object) {
    const Type *type = object->type;
    for (const Type *at = type; at && (at->flags & TYPE_CLASS); at = at->base)
        if (dict_peek_text(at->attributes, "__eq__") || dict_peek_text(at->attributes, "__cmp__"))
            return true;
    bool is_digested = is_integer(object) || is_float(object) || is_string(object) ||
                       is_tuple(object) || is_list(object) || is_unordered(object) ||
                       type == &range_type || type == &slice_type || type == &native_type;
    return type->compare && !is_digested && !(type->flags & TYPE_CLASS) && type != &object_type &&
           type != &type_type;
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

uint64_t likeness_digest(Object *object, int64_t *budget) {
    return digest(object, budget, 0);
}

/* Starts with a glance, so that large values that differ early cost little. Closer looks share one
 * allowance, or a loop over two large equal lists would take hours. */
bool likeness_holds(Object *left, Object *right) {
    static int64_t allowance = 4 * (int64_t)MOST_LOOKED_AT;
    if (is_integer(left) && integer_bit_length(left) <= GLANCE * sizeof(uint64_t) * CHAR_BIT)
        return integer_order(left, right) == 0;
    for (int64_t budget = GLANCE; budget <= MOST_LOOKED_AT; budget *= 16) {
        int64_t left_budget = budget, right_budget = budget;
        if (likeness_digest(left, &left_budget) != likeness_digest(right, &right_budget))
            return false;
        allowance -= budget > GLANCE ? budget - left_budget : 0;
        if (left_budget > 0 || allowance <= 0)
            break;
    }
    return true;
}
