/* The run's part in finding causes: what the objects show, and the feed to the replay. */
#include <string.h>

#include "explain/causes/evidence.h"
#include "explain/causes/likeness.h"
#include "explain/run/place.h"
#include "explain/run/process.h"
#include "explain/table.h"
#include "objects/hooks.h"
#include "objects/integer.h"
#include "objects/tuple.h"

static Evidence *evidence;
static int feed; /* -1 once the replay has given up */
static bool splits_inputs;
static int input;
static Table site_of_check, site_of_text;
static void (*journal_id_taken)(Object *subject, Object *id);

ALWAYS_INLINE void send_cue(Cue cue) {
    evidence->run.batch[evidence->run.cue_count % BATCH_SIZE] = cue;
    record_is_complete();
    if (++evidence->run.cue_count % BATCH_SIZE == 0 && feed >= 0 &&
        !process_send(feed, evidence->run.batch, sizeof evidence->run.batch))
        feed = -1;
}

static int64_t send_revealed(int64_t value) {
    send_cue(value);
    return value;
}

/* Found by its text, so that an eval in a loop is one check however often it is compiled. */
static Site *find_site(const Code *code, const Check *check) {
    const char *text = code->source->text + check->start;
    Site site = {.source_size = check->end - check->start,
                 .input = input,
                 .first = evidence->run.check_count};
    size_t size;
    const char *line_start = source_line(code->source, check->line, &size);
    site.column = line_start ? (int)(text - line_start) : 0;
    site.line = place_is_in_file(code) ? check->line : place_line();
    int place[] = {site.line, site.column, input};
    uint64_t key = hash_bytes(hash_bytes(0, place, sizeof place), text, site.source_size);
    void **known = table_at(&site_of_text, key | 1);
    if (!*known) {
        site.top_line = place_top_line();
        site.source = ledger_copy(&evidence->run.ledger, text, site.source_size);
        *known = memcpy(ledger_take(&evidence->run.ledger, sizeof site), &site, sizeof site);
    }
    return *known;
}

static const Check *last_check;

ALWAYS_INLINE Site *site_of(const Code *code, const Check *check) {
    if (check == last_check)
        return evidence->run.last_site;
    last_check = check;
    void **known = table_at(&site_of_check, (uintptr_t)check);
    if (UNLIKELY(!*known || ((Site *)*known)->input != input))
        *known = find_site(code, check);
    return *known;
}

/* A new Check may have the address of a dead one. */
static void forget_checks(const Code *code) {
    for (int i = 0; i < code->check_count; i++) {
        void **known = table_find(&site_of_check, (uintptr_t)&code->checks[i]);
        if (known)
            *known = NULL;
    }
    for (int64_t i = 0; i < code->constants->count; i++)
        if (is_code(code->constants->items[i]))
            forget_checks((Code *)code->constants->items[i]);
}

static void note_unit(Code *code) {
    origin_note_unit(code);
    forget_checks(code);
    last_check = NULL;
    if (splits_inputs && place_is_in_file(code))
        input++;
}

/* When the latest subjects of id() died, counted in objects made. */
static struct Death {
    uint32_t serial, time;
    bool has_happened;
} deaths[1024];

static struct Death *death_of(uint32_t serial) {
    return &deaths[serial % COUNT_OF(deaths)];
}

static void note_released(Object *object) {
    uint32_t serial = note_of(object)->serial;
    if (death_of(serial)->serial == serial)
        *death_of(serial) = (struct Death){serial, last_serial, true};
}

static void note_id(Object *subject, Object *id) {
    if (journal_id_taken)
        journal_id_taken(subject, id);
    IdDetail *detail = operand_note_id(subject, id);
    if (!is_int(subject)) {
        detail->snapshot.digest = likeness_digest(subject);
        detail->subject.traits |= likeness_is_unknown(subject) ? TRAIT_OWN_EQUALITY : 0;
    }
    uint32_t serial = note_of(subject)->serial;
    *death_of(serial) = (struct Death){.serial = serial};
    hooks.released = note_released;
}

/* Whether the subject of an id is known to be alive still. */
static bool has_survived(const Operand *subject) {
    const struct Death *death = death_of(subject->serial);
    return death->serial == subject->serial && !death->has_happened && subject->object->refcount;
}

/* Whether two objects have one type and equal values. */
ALWAYS_INLINE bool are_alike(const Operand *left, const Operand *right) {
    if (left->traits & right->traits & TRAIT_INT)
        return left->value == right->value;
    if (left->snapshot && !(has_survived(left) && has_survived(right)))
        return left->snapshot->type == right->snapshot->type &&
               !((left->traits | right->traits) & TRAIT_INT) &&
               left->snapshot->digest == right->snapshot->digest;
    return type_of(left->object) == type_of(right->object) &&
           likeness_holds(left->object, right->object);
}

/* As far as one object can say; the replay knows better. */
ALWAYS_INLINE Cause cause_of_one(const Operand *operand) {
    if (operand->traits & TRAIT_SINGLETON)
        return CAUSE_SINGLETON;
    if (operand->traits & TRAIT_CACHED)
        return CAUSE_SMALL_INT;
    return operand->origin->is_shared ? CAUSE_CONSTANT_POOL : CAUSE_SAME_OBJECT;
}

ALWAYS_INLINE Cause cause_of_two(const Operand *left, const Operand *right) {
    if ((left->traits & right->traits & TRAIT_IN_CACHE_RANGE) && left->value == right->value)
        return CAUSE_CACHE_BYPASSED;
    if (!are_alike(left, right))
        return CAUSE_DIFFERENT_VALUES;
    if (!left->origin->unit || !right->origin->unit)
        return CAUSE_COMPUTED;
    if (left->origin->unit != right->origin->unit)
        return CAUSE_SEPARATE_UNITS;
    return left->origin->pool != right->origin->pool ? CAUSE_SEPARATE_POOLS : CAUSE_NOT_POOLED;
}

static bool is_older(const Operand *operand, const Operand *other) {
    return (int32_t)(operand->serial - other->serial) < 0;
}

static bool has_one_digit(const Operand *operand) {
    int64_t base = (int64_t)1 << model.digit_bits;
    return (operand->traits & TRAIT_INT) && operand->value > -base && operand->value < base;
}

/* CPython's reuse of memory can be foretold within one unit: for ints on a block list, and for the
 * very next object of the same kind and size. */
static unsigned circumstances_of_ids(const Operand *older, const Operand *newer, bool are_equal) {
    const struct Death *death = death_of(older->serial);
    bool has_died = death->serial == older->serial && death->has_happened;
    bool is_one_type = older->snapshot->type == newer->snapshot->type;
    if (!are_equal && !(is_one_type && has_died && (int32_t)(death->time - newer->serial) < 0))
        return 0;
    if (model_lacks(WITHOUT_FREE_LIST))
        return CIRCUMSTANCE_FIRST_WAS_DEAD;
    if (older->snapshot->unit != newer->snapshot->unit)
        return CIRCUMSTANCE_FIRST_WAS_DEAD | CIRCUMSTANCE_REUSE_ACROSS_UNITS;
    bool is_next = are_equal && is_one_type && has_died && death->time + 1 == newer->serial;
    bool is_one_size = !(older->traits & (TRAIT_INTEGER | TRAIT_STRING | TRAIT_TUPLE)) ||
                       (has_one_digit(older) && has_one_digit(newer));
    if ((model.has_block_list && (older->traits & newer->traits & TRAIT_INT)) ||
        (is_next && is_one_size))
        return CIRCUMSTANCE_FIRST_WAS_DEAD;
    return CIRCUMSTANCE_FIRST_WAS_DEAD | CIRCUMSTANCE_REUSE_BY_ALLOCATOR;
}

static Sighting *add_sighting(Sighting seen, const Operand *left, const Operand *right) {
    Sighting *sighting = ledger_take(&evidence->run.ledger, sizeof(Sighting));
    *sighting = seen;
    sighting->first = evidence->run.check_count;
    sighting->is_of_ids = left->snapshot != NULL;
    sighting->right_is_older = is_older(right, left);
    sighting->sides[0] = operand_describe(left, &evidence->run.ledger);
    sighting->sides[1] = operand_describe(right, &evidence->run.ledger);
    if (!left->snapshot && likeness_is_unknown(left->object))
        sighting->sides[0].traits |= TRAIT_OWN_EQUALITY;
    sighting->next_of_site = seen.site->sightings;
    sighting->next = evidence->run.sightings;
    record_is_complete();
    return evidence->run.sightings = seen.site->sightings = sighting;
}

/* `look_alike` is what the program saw: one object, or equal ids. */
ALWAYS_INLINE void record(const Code *code, const Check *check, const Operand *left,
                          const Operand *right, bool look_alike, bool result) {
    Cause cause = operands_are_one(left, right) ? cause_of_one(left)
                  : look_alike                  ? CAUSE_SLOT_REUSED
                                                : cause_of_two(left, right);
    unsigned circumstances = 0;
    if (left->snapshot && !cause_is_one_object(cause))
        circumstances = is_older(left, right) ? circumstances_of_ids(left, right, look_alike)
                                              : circumstances_of_ids(right, left, look_alike);
    if (cause == CAUSE_COMPUTED && (left->traits & TRAIT_HUGE) && model.folder == FOLDER_PEEPHOLE)
        circumstances |= CIRCUMSTANCE_HUGE_FOLD;

    Site *site = site_of(code, check);
    Sighting *sighting = site->sightings;
    while (sighting && (sighting->cause != cause || sighting->circumstances != circumstances))
        sighting = sighting->next_of_site;
    if (UNLIKELY(!sighting))
        sighting = add_sighting(
            (Sighting){
                .site = site, .result = result, .cause = cause, .circumstances = circumstances},
            left, right);
    send_cue(CUE_CHECK | ((char *)sighting - (char *)evidence) << CUE_SIGHTING_SHIFT |
             fingerprint_of(check, left, right) | cause);

    /* Counted last, so that a kill leaves nothing counted that the replay was not told of. */
    sighting->count++;
    site->history = hash_mix(site->history, result);
    evidence->run.last_site = site;
    if (evidence->run.check_count < SEQUENCE_LIMIT)
        evidence->run.sequence[evidence->run.check_count] = sighting;
    record_is_complete();
    evidence->run.check_count++;
}

static bool note_identity(const Code *code, const Check *check, Object *left, Object *right,
                          bool negated) {
    Operand sides[2];
    operand_of(left, &sides[0]);
    operand_of(right, &sides[1]);
    record(code, check, &sides[0], &sides[1], left == right, (left == right) != negated);
    return left == right;
}

static void note_equality(const Code *code, const Check *check, Object *left, Object *right,
                          bool result) {
    const Operand *first = operand_of_id(left), *second = first ? operand_of_id(right) : NULL;
    if (second)
        record(code, check, first, second, integer_order(left, right) == 0, result);
}

void watch_start(Evidence *shared, const Job *job, int socket) {
    evidence = shared;
    feed = socket;
    splits_inputs = job->splits_inputs;
    journal_id_taken = hooks.id_taken;
    hooks.made = origin_note_made;
    hooks.compiled = note_unit;
    hooks.id_taken = note_id;
    hooks.identity = note_identity;
    hooks.equality = note_equality;
    hooks.reveal = send_revealed;
}
