/* Taking down what a cause can depend on. */
#include "explain/causes/operand.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "explain/run/journal.h"
#include "explain/run/place.h"
#include "objects/integer.h"
#include "objects/long.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/str.h"
#include "objects/tuple.h"

enum { FOLD_LIMIT_BITS = 1 << 20 };

unsigned operand_traits(const Object *object, int64_t *value) {
    if (object == NONE || object->type == &bool_type)
        return TRAIT_SINGLETON;
    if (is_tuple(object))
        return ((const Tuple *)object)->count ? TRAIT_TUPLE : TRAIT_SINGLETON;
    if (is_string(object))
        return TRAIT_STRING | (((const Str *)object)->interned ? TRAIT_INTERNED : 0);
    if (!is_integer(object))
        return 0;
    unsigned traits = TRAIT_INTEGER;
    if (object->type->flags & TYPE_CLASS)
        traits |= TRAIT_SUBCLASS;
    else if (model.has_long_type)
        traits |= TRAIT_LONG;
    mp_limb_t word;
    mp_size_t limbs = magnitude_of(object, &word).size;
    int64_t small;
    if (limbs <= 1 && integer_fits(object, &small) && heap_caches(small)) {
        traits |= TRAIT_IN_CACHE_RANGE;
        *value = small;
    }
    return limbs > FOLD_LIMIT_BITS / GMP_NUMB_BITS ? traits | TRAIT_HUGE : traits;
}

ALWAYS_INLINE IdDetail *add_id_detail(const Object *id) {
    IdDetail *detail = note_add_detail(note_of(id), sizeof(IdDetail));
    detail->detail.is_id = true;
    return detail;
}

/* The subject may die before its id is compared, so it must refer to nothing but the snapshot. */
static void point_at_snapshot(IdDetail *detail) {
    detail->subject.origin = &detail->snapshot.origin;
    detail->subject.snapshot = &detail->snapshot;
}

IdDetail *operand_note_id(Object *subject, Object *id) {
    IdDetail *detail = add_id_detail(id);
    Snapshot *snapshot = &detail->snapshot;
    operand_of(subject, &detail->subject);
    snapshot->origin = *detail->subject.origin;
    point_at_snapshot(detail);
    snapshot->unit = last_unit;
    snapshot->type = &int_type;
    if (!is_int(subject)) {
        snapshot->type = type_of(subject);
        if (!(snapshot->has_remnant = remnant_of(subject, &snapshot->remnant)))
            label_of(subject, &snapshot->label);
    }
    return detail;
}

void operand_note_copy(const Object *operand, const Object *copy) {
    const Operand *subject = operand_of_id(operand);
    if (subject) {
        IdDetail *id = add_id_detail(copy);
        id->snapshot = *subject->snapshot;
        id->subject = *subject;
        point_at_snapshot(id);
    }
    Detail *detail = note_add_detail(note_of(copy), sizeof(Detail));
    detail->origin = note_origin(note_of(operand));
    detail->origin.handed_line = place_line();
}

static const char *copy_text(Ledger *ledger, const char *text) {
    return text ? ledger_copy(ledger, text, strlen(text)) : NULL;
}

Side operand_describe(const Operand *operand, Ledger *ledger) {
    Label label = {.type = "int"};
    if (operand->traits & TRAIT_INT)
        snprintf(label.value, sizeof label.value, "%" PRId64, operand->value);
    else if (!operand->snapshot)
        label_of(operand->object, &label);
    else if (operand->snapshot->has_remnant)
        label_of(&operand->snapshot->remnant.head, &label);
    else
        label = operand->snapshot->label;
    Side side = {*operand->origin, operand->traits, copy_text(ledger, label.value),
                 copy_text(ledger, label.type)};
    if (!side.origin.original && !side.origin.unit)
        side.origin.line = operand->line;
    side.origin.scope = copy_text(ledger, side.origin.scope);
    return side;
}
