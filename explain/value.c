/* Digests and short labels of values. */
#include "explain/value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "explain/table.h"
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/set.h"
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
    for (int64_t i = 0; i<count && * budget> 0; i++)
        hash = hash_mix(hash, digest(items[i], budget, depth));
    return hash;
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

static bool has_own_equality(Type *type) {
    if (type->flags & TYPE_CLASS)
        return class_lookup_peek(type, NAME("__eq__")) || class_lookup_peek(type, NAME("__cmp__"));
    return type->compare && type != &object_type && type != &type_type;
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
    if (is_dict(object) || object->type == &set_type || object->type == &frozenset_type)
        return digest_unordered(object, budget, depth);
    /* Any other type with an == of its own is taken to be equal, since asking could run code. */
    return has_own_equality(object->type) && !is_float(object) ? 0 : (uintptr_t)object;
}

static uint64_t digest(Object *object, int64_t *budget, int depth) {
    --*budget;
    if (depth == DEEPEST)
        return 0;
    return hash_mix((uintptr_t)type_of(object), digest_contents(object, budget, depth + 1));
}

uint64_t value_digest(Object *object, int64_t *budget) {
    return digest(object, budget, 0);
}

/* Starts with a glance, so that large values that differ early cost little. Closer looks share one
 * allowance, or a loop over two large equal lists would take hours. */
bool value_is_alike(Object *left, Object *right) {
    static int64_t allowance = 4 * (int64_t)MOST_LOOKED_AT;
    for (int64_t budget = GLANCE; budget <= MOST_LOOKED_AT; budget *= 16) {
        int64_t left_budget = budget, right_budget = budget;
        if (value_digest(left, &left_budget) != value_digest(right, &right_budget))
            return false;
        allowance -= budget > GLANCE ? budget - left_budget : 0;
        if (left_budget > 0 || allowance <= 0)
            break;
    }
    return true;
}

static void label_integer(Object *object, char *text, size_t size) {
    enum { LONGEST_BITS = 130 };
    IntegerView view;
    mpz_srcptr value = integer_view(&view, object);
    const char *suffix = model.has_long_type && object->type == &long_type ? "L" : "";
    if (integer_bit_length(object) <= LONGEST_BITS)
        gmp_snprintf(text, size, "%Zd%s", value, suffix);
}

static void label_float(double value, char *text, size_t size) {
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, size, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    if (!strpbrk(text, ".en"))
        snprintf(text, size, "%.1f", value);
}

static void label_string(const Str *string, char *text, size_t size) {
    enum { SHOWN = 24 };
    int length = (int)strnlen(string->bytes, SHOWN);
    while (length && length < string->size && (string->bytes[length] & 0xC0) == 0x80)
        length--;
    const char *prefix = is_str(&string->head) ? "" : string->head.type == &bytes_type ? "b" : "u";
    snprintf(text, size, "%s'%.*s%s'", prefix, length, string->bytes,
             length < string->size ? "..." : "");
}

void value_label(Object *object, Label *label) {
    char *text = label->value;
    size_t size = sizeof label->value;
    *text = '\0';
    snprintf(label->type, sizeof label->type, "%s", type_short_name(type_of(object)));
    if (object == NONE || object->type == &bool_type)
        snprintf(text, size, "%s", object == NONE ? "None" : object == TRUE ? "True" : "False");
    else if (is_integer(object))
        label_integer(object, text, size);
    else if (is_float(object))
        label_float(float_value(object), text, size);
    else if (is_string(object))
        label_string((Str *)object, text, size);
    else if (is_tuple(object) && !((Tuple *)object)->count)
        snprintf(text, size, "()");
    else if (is_type(object))
        snprintf(text, size, "%s", type_short_name((Type *)object));
}
