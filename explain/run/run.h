/* Running jobs, each in a fresh process and within its limits, and what comes back. */
#pragma once

#include "explain/causes/cause.h"
#include "explain/job.h"

/* Every time that one check gave one result for one cause. A check is an `is`, an `is not`, or an
 * == or != between two results of id(). */
typedef struct Finding {
    int line, column;   /* inside eval or exec, the line that ran the text */
    int top_line;       /* of the top-level statement that first led here */
    const char *source; /* as written, so not yet safe for a terminal */
    bool result;        /* of the expression as written */
    Cause cause;
    const char *why; /* plain sentences about the first time; safe for a terminal */
    bool may_differ; /* CPython's answer rests on an accident; `why` says so too */
    int made_on[2];  /* the lines that made the two sides, or 0 */
    uint64_t count;
    uint64_t history; /* a hash of all this check's results, in order */
    bool is_last;     /* this check was the last to run */
} Finding;

/* A stretch of standard output, which ends where the next begins. */
typedef struct Piece {
    uint32_t start;
    int line;     /* that printed it */
    int top_line; /* of the input or top-level statement that was running */
    bool is_echo;
} Piece;

typedef struct Failure {
    int line;                  /* or 0 if unknown */
    int first_line, last_line; /* the lines that it may have kept from running */
    const char *summary;       /* such as "NameError: ..."; not yet safe for a terminal */
} Failure;

typedef enum {
    ENDED_NORMALLY,
    ENDED_RAISING, /* a script, by an exception */
    ENDED_REFUSED,
    ENDED_TIMEOUT,
    ENDED_AT_LIMIT, /* of output or memory, or by a signal */
} Ending;

enum { SEQUENCE_LIMIT = 10000 };

typedef struct Run {
    Job job;
    Ending ending; /* for any but the first, the last failure says why */
    int status;    /* what a plain run would exit with; STATUS_REFUSED past a limit */

    char *output; /* if it passed to the user and there are no claims, only its last byte */
    size_t output_size;
    Piece *pieces;
    size_t piece_count;
    uint64_t *ids; /* every address that id() returned, sorted */
    size_t id_count;
    Failure *failures;
    size_t failure_count;

    Finding *findings; /* those of one check together, in the order in which each first ran */
    size_t finding_count;
    /* The first SEQUENCE_LIMIT checks in the order they ran, as indexes into the findings. */
    uint32_t *sequence;
    size_t sequence_count;
} Run;

/* Fills in runs of which only the job is set, several at a time. False after Ctrl-C, which ends
 * the runs under way and leaves the rest empty. */
bool runs_perform(Run *runs, size_t count);
void run_free(Run *run);

static inline const char *piece_end(const Run *run, const Piece *piece) {
    bool is_last = piece + 1 == run->pieces + run->piece_count;
    return run->output + (is_last ? run->output_size : piece[1].start);
}

/* Whether a limit, and not the program, decided where the run ended. */
static inline bool run_was_cut(const Run *run) {
    return run->ending >= ENDED_TIMEOUT;
}
