/* Making findings of what the run saw and what its replay concluded. */
#include "explain/causes/evidence.h"

#include <stdlib.h>

#include "explain/causes/sentence.h"
#include "explain/run/process.h"
#include "explain/table.h"
#include "explain/text.h"

#define AS_CAUSE_NAME(name, text) text,
const char *const cause_names[CAUSE_COUNT] = {CAUSES(AS_CAUSE_NAME)};

Evidence *evidence_new(const Job *job) {
    enum { LEAST = 64 << 20, PER_SOURCE_BYTE = 48, MOST = 512 << 20 };
    size_t half = LEAST + PER_SOURCE_BYTE * job->program.size;
    half = half < MOST ? half : MOST;
    Evidence *evidence = shared_new(sizeof(Evidence) + 2 * half);
    char *space = (char *)(evidence + 1);
    evidence->size = sizeof(Evidence) + 2 * half;
    evidence->run.ledger = (Ledger){space, space + half};
    evidence->replay.ledger = (Ledger){space + half, space + 2 * half};
    return evidence;
}

/* Verdicts on their way to becoming findings, of which there is one for each site and cause. */
typedef struct Draft {
    const Sighting *sighting;
    const Side *sides;
    Cause cause;
    uint64_t first, count;
    unsigned circumstances;
} Draft;

static int order_of(uint64_t left, uint64_t right) {
    return (left > right) - (left < right);
}

static int by_site_then_time(const void *left, const void *right) {
    const Draft *a = left, *b = right;
    int order = order_of(a->sighting->site->first, b->sighting->site->first);
    return order ? order : order_of(a->first, b->first);
}

/* What the replay did not get to is left with the cause that the objects showed. */
static Draft *collect_drafts(Evidence *evidence, size_t *count) {
    Draft *drafts = NULL;
    for (const Verdict *verdict = evidence->replay.verdicts; verdict; verdict = verdict->next) {
        Sighting *sighting = verdict->sighting;
        sighting->count -= verdict->count < sighting->count ? verdict->count : sighting->count;
        ARRAY_PUSH(drafts, *count,
                   ((Draft){sighting, verdict->sides, verdict->cause, verdict->first,
                            verdict->count, sighting->circumstances}));
    }
    for (const Sighting *sighting = evidence->run.sightings; sighting; sighting = sighting->next)
        if (sighting->count)
            ARRAY_PUSH(drafts, *count,
                       ((Draft){sighting, sighting->sides, sighting->cause,
                                evidence->run.check_count + sighting->first, sighting->count,
                                sighting->circumstances}));
    if (drafts)
        qsort(drafts, *count, sizeof(Draft), by_site_then_time);
    return drafts;
}

/* Adds each draft to the first of its site with the same cause, which implies the same result. */
static size_t merge_drafts(Draft *drafts, size_t count) {
    size_t kept = 0;
    for (size_t i = 0, site_start = 0; i < count; i++) {
        if (drafts[site_start].sighting->site != drafts[i].sighting->site)
            site_start = kept;
        size_t same = site_start;
        while (same < kept && drafts[same].cause != drafts[i].cause)
            same++;
        if (same == kept) {
            drafts[kept++] = drafts[i];
        } else {
            drafts[same].count += drafts[i].count;
            drafts[same].circumstances |= drafts[i].circumstances;
        }
    }
    return kept;
}

static Finding finding_from(const Draft *draft, const Job *job, const Site *last_site) {
    const Site *site = draft->sighting->site;
    Account account = {job, draft->cause, draft->sighting, draft->sides, draft->circumstances};
    return (Finding){.line = site->line,
                     .column = site->column,
                     .top_line = site->top_line,
                     .source = text_keep(site->source, site->source_size),
                     .result = draft->sighting->result,
                     .cause = draft->cause,
                     .why = sentence_for(&account),
                     .may_differ = draft->circumstances & CIRCUMSTANCES_UNCERTAIN,
                     .made_on = {draft->sides[0].origin.line, draft->sides[1].origin.line},
                     .count = draft->count,
                     .history = site->history,
                     .is_last = site == last_site};
}

static uint64_t finding_key(const Sighting *sighting, Cause cause) {
    return (uintptr_t)sighting->site * CAUSE_COUNT + cause;
}

static void read_sequence(const Evidence *evidence, const Draft *drafts, Run *run) {
    Table findings = {0};
    for (size_t i = 0; i < run->finding_count; i++)
        if (drafts[i].sighting->site->first < SEQUENCE_LIMIT)
            *table_at(&findings, finding_key(drafts[i].sighting, drafts[i].cause)) =
                &run->findings[i];
    for (size_t i = 0; i < evidence->run.check_count && i < SEQUENCE_LIMIT; i++) {
        const Sighting *sighting = evidence->run.sequence[i];
        const Verdict *verdict = evidence->replay.sequence[i];
        const Finding *finding =
            *table_at(&findings, finding_key(sighting, verdict ? verdict->cause : sighting->cause));
        ARRAY_PUSH(run->sequence, run->sequence_count, (uint32_t)(finding - run->findings));
    }
    table_free(&findings);
}

void evidence_read(Evidence *evidence, Run *run) {
    size_t count = 0;
    Draft *drafts = collect_drafts(evidence, &count);
    count = merge_drafts(drafts, count);
    run->findings = must_have(calloc(count + 1, sizeof(Finding)));
    run->finding_count = count;
    for (size_t i = 0; i < count; i++)
        run->findings[i] = finding_from(&drafts[i], &run->job, evidence->run.last_site);
    read_sequence(evidence, drafts, run);
    free(drafts);
    shared_free(evidence, evidence->size);
}
