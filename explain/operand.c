/* Taking down what a cause can depend on. */
#include "explain/operand.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "explain/journal.h"
#include "explain/place.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/str.h"
#include "objects/tuple.h"

enum { FOLD_LIMIT_BITS = 1 << 20, SNAPSHOT_BUDGET = 64 };

typedef struct IdDetail {
    Detail detail;
    Operand subject;
    Snapshot snapshot;
} IdDetail;

static unsigned traits_of_small_int(const Object *object) {
    Object *cached = int_from(int_value(object)); /* makes nothing */
    release(cached);
    return TRAIT_INT | TRAIT_INTEGER | TRAIT_IN_CACHE_RANGE | (cached == object ? TRAIT_CACHED : 0);
}

static unsigned traits_of_other(const Object *object, int64_t *value) {
    if (object == NONE || object->type == &bool_type)
        return TRAIT_SINGLETON;
    if (is_tuple(object))
        return ((const Tuple *)object)->count ? TRAIT_TUPLE : TRAIT_SINGLETON;
    if (!is_integer(object))
        return is_string(object) ? TRAIT_STRING : 0;
    unsigned traits = TRAIT_INTEGER;
    if (object->type->flags & TYPE_CLASS)
        traits |= TRAIT_SUBCLASS;
    else if (model.has_long_type)
        traits |= TRAIT_LONG;
    int64_t small;
    if (integer_fits(object, &small) && is_in_cache_range(small)) {
        traits |= TRAIT_IN_CACHE_RANGE;
        *value = small;
    }
    return integer_bit_length(object) > FOLD_LIMIT_BITS ? traits | TRAIT_HUGE : traits;
}

void operand_find_traits(Operand *operand) {
    operand->traits = is_int(operand->object) ? traits_of_small_int(operand->object)
                                              : traits_of_other(operand->object, &operand->value);
}

static IdDetail *add_id_detail(const Object *id) {
    IdDetail *detail = note_add_detail(note_of(id), sizeof(IdDetail));
    detail->detail.is_id = true;
    return detail;
}

static void set_subject(IdDetail *detail, const Operand *subject) {
    detail->subject = *subject;
    detail->subject.origin = &detail->snapshot.origin;
    detail->subject.snapshot = &detail->snapshot;
}

void operand_note_id(Object *subject, Object *id) {
    Operand operand;
    operand_of(subject, &operand);
    IdDetail *detail = add_id_detail(id);
    detail->snapshot.origin = *operand.origin;
    set_subject(detail, &operand);
    detail->snapshot.type = type_of(subject);
    detail->snapshot.unit = last_unit;
    detail->snapshot.digest = 0;
    if (!is_int(subject)) {
        detail->snapshot.digest = value_digest(subject, &(int64_t){SNAPSHOT_BUDGET});
        value_label(subject, &detail->snapshot.label);
    }
}

const Operand *operand_of_id(const Object *id) {
    const Detail *detail = note_detail(note_of(id));
    return detail && detail->is_id ? &((const IdDetail *)detail)->subject : NULL;
}

void operand_note_copy(const Object *operand, const Object *copy) {
    const Operand *subject = operand_of_id(operand);
    if (subject) {
        IdDetail *id = add_id_detail(copy);
        id->snapshot = *subject->snapshot;
        set_subject(id, subject);
    }
    Detail *detail = note_add_detail(note_of(copy), sizeof(Detail));
    detail->origin = note_origin(note_of(operand));
    detail->origin.handed_line = place_line();
}

bool operands_are_alike(const Operand *left, const Operand *right) {
    if (left->traits & right->traits & TRAIT_INT)
        return left->value == right->value;
    if (left->snapshot)
        return left->snapshot->type == right->snapshot->type &&
               left->snapshot->digest == right->snapshot->digest;
    return type_of(left->object) == type_of(right->object) &&
           value_is_alike(left->object, right->object);
}

static const char *copy_text(Ledger *ledger, const char *text) {
    return text ? ledger_copy(ledger, text, strlen(text)) : NULL;
}

Side operand_describe(const Operand *operand, Ledger *ledger) {
    Label label = {.type = "int"};
    if (operand->traits & TRAIT_INT)
        snprintf(label.value, sizeof label.value, "%" PRId64, operand->value);
    else if (operand->snapshot)
        label = operand->snapshot->label;
    else
        value_label(operand->object, &label);
    Side side = {*operand->origin, operand->traits, copy_text(ledger, label.value),
                 copy_text(ledger, label.type)};
    if (!side.origin.original && !side.origin.unit)
        side.origin.line = operand->line;
    side.origin.scope = copy_text(ledger, side.origin.scope);
    return side;
}
