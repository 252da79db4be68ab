/* The replay: the same program with nothing shared, kept on the run's path by its feed. See
 * evidence.h. It ends as soon as it has no more to learn, or finds that it has left that path. */
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "explain/causes/evidence.h"
#include "explain/run/process.h"
#include "explain/table.h"
#include "objects/float.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/str.h"
#include "objects/tuple.h"

static Evidence *evidence;
static int feed;
static unsigned without; /* the Mechanisms that the run itself lacks */
static const Cue *next, *end;
static uint64_t cues_received, check_count;
static Table verdicts;
static struct timespec batch_time;

/* Off the run's path there may be an endless loop, so each batch gets a few times what it took. */
static void limit_time(void) {
    struct timespec before = batch_time;
    clock_gettime(CLOCK_MONOTONIC, &batch_time);
    static time_t longest;
    if (batch_time.tv_sec - before.tv_sec > longest)
        longest = batch_time.tv_sec - before.tv_sec;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = 4 * (longest + 1)}, NULL);
}

static void receive_batch(void) {
    static Cue batch[BATCH_SIZE];
    if (process_receive(feed, batch, sizeof batch)) {
        next = batch;
        end = next + BATCH_SIZE;
    } else { /* the run has ended */
        next = evidence->run.batch;
        end = next + (evidence->run.cue_count - cues_received);
    }
    if (next == end)
        _exit(0);
    cues_received += (uint64_t)(end - next);
    limit_time();
}

/* Makes sure that there is a next cue, or ends the process. */
ALWAYS_INLINE void await_cue(void) {
    if (UNLIKELY(next == end))
        receive_batch();
}

static int64_t take_revealed(int64_t own_value) {
    (void)own_value;
    Cue cue = *next++;
    if (cue & CUE_CHECK)
        _exit(0);
    await_cue();
    return cue;
}

/* Whether the compiler looks a constant up in its pool. A string that it does not look up can
 * only have been shared by interning. */
static bool is_looked_up(const Origin *origin) {
    return !(without & WITHOUT_CONSTANT_POOL) &&
           !(model.folder == FOLDER_PEEPHOLE && origin->is_folded) &&
           !(model.folder == FOLDER_TREE && origin->is_item);
}

/* Why the run had one object where the replay has these. */
ALWAYS_INLINE Cause refine(Cause shown, const Sighting *sighting, const Operand *left,
                           const Operand *right) {
    const Origin *a = left->origin, *b = right->origin;
    if (shown == CAUSE_SINGLETON || !cause_is_one_object(shown))
        return shown;
    if (operands_are_one(left, right))
        return CAUSE_SAME_OBJECT;
    if (operand_original(left) == operand_original(right) && (a->handed_line || b->handed_line))
        return CAUSE_OPERAND_RETURNED;
    if (shown == CAUSE_SMALL_INT)
        return shown;
    bool is_one_unit = a->unit && a->unit == b->unit, is_string = left->traits & TRAIT_STRING;
    if (is_string && (sighting->sides[0].traits & TRAIT_INTERNED) &&
        !(is_looked_up(a) && is_looked_up(b)))
        return CAUSE_INTERNED;
    if (is_one_unit && a->pool == b->pool)
        return CAUSE_CONSTANT_POOL;
    if (is_one_unit && (model.merges_constants || !is_string))
        return CAUSE_MERGED_CONSTANTS;
    /* Anything else was picked out by its identity, as from a set of equal constants. */
    return is_string ? CAUSE_INTERNED : shown;
}

static Verdict *find_verdict(Sighting *sighting, Cause cause, const Operand *left,
                             const Operand *right) {
    void **known = table_at(&verdicts, (uintptr_t)sighting * CAUSE_COUNT + cause);
    if (!*known) {
        Ledger *ledger = &evidence->replay.ledger;
        Verdict *verdict = ledger_take(ledger, sizeof(Verdict));
        *verdict = (Verdict){evidence->replay.verdicts,
                             sighting,
                             cause,
                             check_count,
                             0,
                             {operand_describe(left, ledger), operand_describe(right, ledger)}};
        record_is_complete();
        *known = evidence->replay.verdicts = verdict;
    }
    return *known;
}

/* Returns whether the run had one object. */
ALWAYS_INLINE bool judge(const Check *check, const Operand *left, const Operand *right) {
    static Verdict *verdict;
    Cue cue = *next++;
    Cause shown = cue & CUE_CAUSE;
    Cue mismatch = cue ^ fingerprint_of(check, left, right);
    if (!(cue & CUE_CHECK) || (mismatch & CUE_PLACE))
        _exit(0);
    if (!(mismatch & CUE_VALUES)) {
        Sighting *sighting =
            (Sighting *)((char *)evidence + ((cue & ~CUE_CHECK) >> CUE_SIGHTING_SHIFT));
        Cause cause = refine(shown, sighting, left, right);
        if (!verdict || verdict->sighting != sighting || verdict->cause != cause)
            verdict = find_verdict(sighting, cause, left, right);
        verdict->count++;
        if (check_count < SEQUENCE_LIMIT)
            evidence->replay.sequence[check_count] = verdict;
    }
    check_count++;
    await_cue();
    return cause_is_one_object(shown);
}

static bool replay_identity(const Code *code, const Check *check, Object *left, Object *right,
                            bool negated) {
    (void)code, (void)negated;
    Operand first, second;
    operand_of(left, &first);
    operand_of(right, &second);
    return judge(check, &first, &second);
}

static void replay_equality(const Code *code, const Check *check, Object *left, Object *right,
                            bool result) {
    (void)code, (void)result;
    const Operand *first = operand_of_id(left), *second = first ? operand_of_id(right) : NULL;
    if (second)
        judge(check, first, second);
}

static void note_id(Object *subject, Object *id) {
    operand_note_id(subject, id);
}

/* Only values that cannot change are copied. */
static Object *hand_back_copy(Object *operand) {
    Object *copy;
    if (is_int(operand) || operand->type == &long_type)
        copy = integer_copy(operand);
    else if (is_float(operand))
        copy = float_from(float_value(operand));
    else if (is_string(operand))
        copy =
            string_new_unshared(operand->type, str_text(operand), (size_t)((Str *)operand)->size);
    else if (is_tuple(operand) && ((Tuple *)operand)->count)
        copy = (Object *)tuple_from_array(((Tuple *)operand)->items, ((Tuple *)operand)->count);
    else
        return retain(operand);
    if (copy)
        operand_note_copy(operand, copy);
    return copy;
}

Model replay_start(Evidence *shared, const Job *job, int socket) {
    evidence = shared;
    feed = socket;
    without = job->model.without;
    clock_gettime(CLOCK_MONOTONIC, &batch_time);
    await_cue();
    hooks.made = origin_note_made;
    hooks.compiled = origin_note_unit;
    hooks.id_taken = note_id;
    hooks.identity = replay_identity;
    hooks.equality = replay_equality;
    hooks.reveal = take_revealed;
    hooks.hand_back = hand_back_copy;
    Model bare = job->model;
    bare.without = (without & WITHOUT_FOLDING) | WITHOUT_SMALL_INTS | WITHOUT_CONSTANT_POOL |
                   WITHOUT_INTERNING;
    return bare;
}
