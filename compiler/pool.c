/* The constant pool. Every literal written starts as an object of its own; here a code object's
 * equal constants become one entry, and the first of them becomes the object that all will load.
 * That is why `a = 257; b = 257; a is b` can be true with no cache involved. */
#include <math.h>
#include <string.h>

#include "compiler/unit.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/set.h"
#include "objects/slice.h"
#include "objects/str.h"
#include "objects/tuple.h"

static uint64_t constant_hash(Object *object);
static bool constants_match(Object *left, Object *right);

static uint64_t float_bits(const Object *object) {
    uint64_t bits;
    memcpy(&bits, &((const Float *)object)->value, sizeof bits);
    return bits;
}

/* Not hash(), which it is easy to make any number of ints share. */
static uint64_t limbs_hash(const Object *integer) {
    IntegerView view;
    mpz_srcptr value = integer_view(&view, integer);
    uint64_t hash = (uint64_t)mpz_sgn(value) << 32;
    for (size_t i = 0; i < mpz_size(value); i++)
        hash = hash_mix(hash, mpz_getlimbn(value, (mp_size_t)i));
    return hash;
}

static uint64_t code_hash(const Code *code) {
    uint64_t hash = hash_mix((uintptr_t)code->name, (uint64_t)code->first_line);
    for (int i = 0; i < code->instruction_count; i++)
        hash = hash_mix(hash, code->instructions[i].op + 256U * code->instructions[i].operand);
    hash = hash_mix(hash, constant_hash(&code->names->head));
    hash = hash_mix(hash, constant_hash(&code->slot_names->head));
    return hash_mix(hash, constant_hash(&code->constants->head));
}

/* Unlike hash(), this tells 1 from 1.0 and from True, inside containers too. */
static uint64_t constant_hash(Object *object) {
    uint64_t hash = (uintptr_t)type_of(object);
    if (is_tuple(object)) {
        const Tuple *tuple = (Tuple *)object;
        for (int64_t i = 0; i < tuple->count; i++)
            hash = hash_mix(hash, constant_hash(tuple->items[i]));
    } else if (object->type == &frozenset_type) {
        int64_t position = 0;
        for (Object *item; (item = set_next_peek(object, &position));)
            hash += constant_hash(item);
    } else if (object->type == &slice_type) {
        const Slice *slice = (Slice *)object;
        hash = hash_mix(constant_hash(slice->start), 3 * constant_hash(slice->stop));
        hash ^= constant_hash(slice->step);
    } else if (is_code(object)) {
        hash = code_hash((Code *)object);
    } else if (is_float(object)) {
        hash ^= float_bits(object);
    } else if (is_integer(object)) {
        hash ^= limbs_hash(object);
    } else if (is_string(object)) {
        hash ^= (uint64_t)object_hash(object);
    }
    return hash_mix(hash, 0);
}

static bool tuples_match(const Tuple *left, const Tuple *right) {
    bool same = left->count == right->count;
    for (int64_t i = 0; same && i < left->count; i++)
        same = constants_match(left->items[i], right->items[i]);
    return same;
}

static bool instructions_match(const Instruction *left, const Instruction *right) {
    return left->op == right->op && left->operand == right->operand &&
           (left->op == OP_LOAD_CONST || left->detail == right->detail);
}

/* Lines after the first play no part, so two equal lambdas on one line are one code object. */
static bool codes_match(const Code *left, const Code *right) {
    bool same = left->name == right->name && left->first_line == right->first_line &&
                left->flags == right->flags && left->parameter_count == right->parameter_count &&
                left->keyword_only_count == right->keyword_only_count &&
                left->free_count == right->free_count &&
                left->instruction_count == right->instruction_count &&
                left->handler_count == right->handler_count;
    for (int i = 0; same && i < left->instruction_count; i++)
        same = instructions_match(&left->instructions[i], &right->instructions[i]);
    for (int i = 0; same && i < left->handler_count; i++)
        same = memcmp(&left->handlers[i], &right->handlers[i], sizeof(Handler)) == 0;
    return same && tuples_match(left->slot_names, right->slot_names) &&
           tuples_match(left->names, right->names) &&
           tuples_match(left->constants, right->constants);
}

/* Equal in type and value. 0.0 is not -0.0, and a NaN is only itself. */
static bool constants_match(Object *left, Object *right) {
    if (left == right)
        return true;
    if (type_of(left) != type_of(right))
        return false;
    if (is_integer(left))
        return integer_order(left, right) == 0;
    if (is_float(left))
        return float_bits(left) == float_bits(right) && !isnan(float_value(left));
    if (is_tuple(left))
        return tuples_match((Tuple *)left, (Tuple *)right);
    if (is_code(left))
        return codes_match((Code *)left, (Code *)right);
    if (is_string(left)) {
        const Str *a = (Str *)left, *b = (Str *)right;
        return a->size == b->size && memcmp(a->bytes, b->bytes, (size_t)a->size) == 0;
    }
    /* A frozenset or a slice: the hash speaks for the types of its items. */
    return constant_hash(left) == constant_hash(right) && object_equal(left, right) > 0;
}

typedef struct ValueKey {
    const Unit *unit;
    Object *object;
} ValueKey;

static bool value_matches(const void *key, int index) {
    const ValueKey *wanted = key;
    return constants_match(wanted->object, wanted->unit->known.items[index].object);
}

static int entry_append(Unit *unit, Object *object) {
    return PUSH(unit, unit->pool, (PoolEntry){.object = object});
}

/* The entry of the current pool that is equal to `object`, added if there is none. */
static int entry_find(Unit *unit, Object *object) {
    int index = table_find_or_add(&unit->known_table, constant_hash(object), value_matches,
                                  &(ValueKey){unit, object}, unit->known.count);
    if (index == unit->known.count)
        index = PUSH(unit, unit->known, (KnownValue){.object = object});
    if (index < 0) {
        unit->failed = true;
        return -1;
    }
    KnownValue *known = &unit->known.items[index];
    if (known->draft != unit->draft) {
        /* Another code object may have the value. Only merging takes its object too. */
        if (!model.merges_constants)
            known->object = object;
        known->draft = unit->draft;
        known->entry = entry_append(unit, known->object);
    }
    return known->entry;
}

void pool_add(Unit *unit, int index, bool look_up) {
    if (unit->failed || unit->constants.items[index].entry >= 0)
        return;
    Constant *constant = &unit->constants.items[index];
    if (model_lacks(WITHOUT_CONSTANT_POOL) ||
        (is_code(constant->object) && !model.shares_equal_code))
        look_up = false;
    constant->entry = (look_up ? entry_find : entry_append)(unit, constant->object);
}

/* The object that loading the constant will give. */
Object *constant_peek(const Unit *unit, int index) {
    const Constant *constant = &unit->constants.items[index];
    return constant->entry < 0 ? constant->object : unit->pool.items[constant->entry].object;
}

static bool has_constant(const Step *step) {
    return operand_kind(step->op) == ARG_CONST;
}

/* Starts the pool of the current draft, with its constants in the order of its steps. */
void pool_literals(Unit *unit) {
    unit->pool.count = 0;
    const Draft *draft = unit->draft;
    for (int i = 0; i < draft->steps.count; i++) {
        const Step *step = &draft->steps.items[i];
        if (has_constant(step) && !(step->detail & (CONST_HIDDEN | CONST_NAMED)))
            pool_add(unit, step->operand, true);
    }
}

/* Whether CPython has an instruction that loads this value without the pool. */
static bool needs_no_entry(const Object *object) {
    if (is_int(object) && int_value(object) >= 0 && int_value(object) <= UINT8_MAX)
        return model.small_ints_unlisted;
    return model.common_values_unlisted && (object == NONE || object->type == &bool_type ||
                                            (is_int(object) && int_value(object) == -1) ||
                                            (is_str(object) && ((const Str *)object)->size == 0));
}

static void mark_entries(Unit *unit, const bool *reachable) {
    const Draft *draft = unit->draft;
    for (int i = 0; i < unit->pool.count; i++)
        unit->pool.items[i].listed = i == 0 || !model.drops_unused;
    for (int i = 0; i < draft->steps.count; i++) {
        const Step *step = &draft->steps.items[i];
        if (!reachable[i] || !has_constant(step))
            continue;
        pool_add(unit, step->operand, true);
        if (unit->failed)
            return;
        PoolEntry *entry = &unit->pool.items[unit->constants.items[step->operand].entry];
        entry->loaded |= step->op != STEP_LEFTOVER;
        entry->listed |= !(step->detail & CONST_HIDDEN) && !needs_no_entry(entry->object);
    }
}

/* Makes Code.constants: the entries that co_consts shows, then the others that are loaded. */
void pool_finish(Unit *unit, const bool *reachable) {
    mark_entries(unit, reachable);
    Code *code = unit->draft->code;
    int count = 0;
    for (int i = 0; i < unit->pool.count; i++) {
        code->listed_count += unit->pool.items[i].listed;
        count += unit->pool.items[i].listed || unit->pool.items[i].loaded;
    }
    if (unit->failed || !(code->constants = checked(unit, tuple_new(count))))
        return;
    int listed = 0, hidden = code->listed_count;
    for (int i = 0; i < unit->pool.count; i++) {
        PoolEntry *entry = &unit->pool.items[i];
        if (entry->listed || entry->loaded) {
            entry->index = entry->listed ? listed++ : hidden++;
            code->constants->items[entry->index] = retain(entry->object);
        }
    }
    if (unit->draft->docstring >= 0)
        code->docstring = code->constants->items[0];
}
