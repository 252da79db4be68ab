/* What a run and its replay find out about checks, in memory that they share with their parent.
 *
 * A pointer cannot tell `d = c` from two literals that share a pool entry. So a second process
 * replays the run with the cache, the pools, interning and the returning of operands off. There
 * every object has one origin, and what is still one object was only passed along. To keep it on
 * the same path, the run feeds it the answer to everything that shows identity or time. The two
 * work side by side, so the feed takes no more memory however long the run is. */
#pragma once

#include "explain/causes/operand.h"
#include "explain/run/journal.h"

/* A check in the source. */
typedef struct Site {
    int line, column, top_line;
    const char *source;
    size_t source_size;
    int input;      /* with Job.splits_inputs, the one in which it ran */
    uint64_t first; /* how many checks had run before it first did */
    uint64_t history;
    struct Sighting *sightings;
} Site;

typedef enum {
    CIRCUMSTANCE_FIRST_WAS_DEAD = 1, /* of two ids, one's object died before the other's was made */
    CIRCUMSTANCE_REUSE_ACROSS_UNITS = 2,
    CIRCUMSTANCE_REUSE_BY_ALLOCATOR = 4,
    CIRCUMSTANCE_HUGE_FOLD = 8,
} Circumstance;

/* All the times that the run saw a check come out one way, for the cause that the objects show. */
typedef struct Sighting {
    struct Sighting *next_of_site, *next;
    Site *site;
    bool result;
    Cause cause;
    unsigned circumstances;
    bool is_of_ids, right_is_older;
    uint64_t first, count;
    Side sides[2]; /* the first time */
} Sighting;

/* Those of a sighting's times for which the replay found this cause. */
typedef struct Verdict {
    struct Verdict *next;
    Sighting *sighting;
    Cause cause;
    uint64_t first, count;
    Side sides[2];
} Verdict;

/* One step of the feed: a number that the program saw, which is never negative, or a check. */
typedef int64_t Cue;
#define CUE_CHECK INT64_MIN /* with the parts below */
enum {
    CUE_CAUSE = 0xF, /* that the objects showed */
    /* Hashes by which the replay notices that it has left the run's path, or has other values. */
    CUE_PLACE = 0x3FFF0,
    CUE_VALUES = 0x7FFC0000,
    CUE_SIGHTING_SHIFT = 32, /* of the Sighting's offset in the Evidence */
    BATCH_SIZE = 4096,
};

typedef struct Evidence {
    size_t size;
    struct { /* written by the run */
        Ledger ledger;
        Sighting *sightings;
        Site *last_site;
        uint64_t check_count, cue_count;
        Cue batch[BATCH_SIZE]; /* sent when full; the replay reads the last one here */
        Sighting *sequence[SEQUENCE_LIMIT];
    } run;
    struct { /* written by the replay */
        Verdict *sequence[SEQUENCE_LIMIT];
        Ledger ledger;
        Verdict *verdicts;
    } replay;
} Evidence;

static inline uint32_t fingerprint_of(const Check *check, const Operand *left,
                                      const Operand *right) {
    /* Only the run has a cache, so only it knows the value of a small long. */
    uint32_t a = left->traits & TRAIT_INT ? (uint32_t)left->value : 0;
    uint32_t b = right->traits & TRAIT_INT ? (uint32_t)right->value : 0;
    return (((uint32_t)check->line * 129 + check->end) << __builtin_ctz(CUE_PLACE) & CUE_PLACE) |
           ((a * 129 + b) << __builtin_ctz(CUE_VALUES) & CUE_VALUES);
}

Evidence *evidence_new(const Job *job);
/* In the run's process, after journal_watch: sets its hooks. `socket` leads to the replay. */
void watch_start(Evidence *shared, const Job *job, int socket);
/* In the replay's process: waits for the feed and sets the hooks. Returns the model to start. The
 * process ends by itself when the feed does. */
Model replay_start(Evidence *shared, const Job *job, int socket);
/* In the parent, once both have ended: makes the run's findings, and frees the evidence. */
void evidence_read(Evidence *evidence, Run *run);
