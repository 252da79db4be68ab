/* Several runs of one program, lined up by the source: a row for each check and for each line that
 * printed, and a cell in it for each run. Runs that took different branches still share rows. */
#pragma once

#include "explain/run/run.h"

enum { MOST_RUNS = MODEL_COUNT * MODE_COUNT };

typedef enum { ROW_CHECK, ROW_OUTPUT, ROW_ECHO } RowKind;

typedef enum {
    STANDING_DIFFERS,
    STANDING_PARTIAL,  /* the runs that got there agree, but an error or a limit stopped others */
    STANDING_ONLY_IDS, /* the output is the same but for which printed ids are equal */
    STANDING_AGREES,
    STANDING_COUNT,
} Standing;

typedef struct Cell {
    const Finding *findings; /* of a check */
    size_t finding_count;
    /* What the line printed, with <id> for each address, and with <id 1>, <id 2> and so on. */
    const char *text, *numbered;
    /* If nothing is here because the run never had the chance, why; otherwise ENDED_NORMALLY. */
    Ending stopped;
} Cell;

typedef struct Row {
    RowKind kind;
    int line, column;
    const char *source; /* of a check */
    int reached_from;   /* the earliest top-level line that led any run here */
    Standing standing;
    Cell cells[]; /* one for each run */
} Row;

typedef struct Comparison {
    const Run *runs;
    int run_count;
    Row **rows; /* in the order of the source */
    size_t row_count;
    size_t checks[STANDING_COUNT], outputs[STANDING_COUNT]; /* how many rows stand so */
    bool endings_differ;
    bool order_differs; /* every line printed the same, but not in the same order */
} Comparison;

Comparison comparison_new(const Run *runs, int count);
void comparison_free(Comparison *comparison);
bool comparison_differs(const Comparison *comparison);

/* Equal for runs that end alike. Messages are reworded from version to version, so errors count by
 * line and type. */
uint64_t ending_kind(const Run *run);

/* A script echoes nothing, which is no difference worth telling. */
static inline bool row_concerns(const Row *row, const Run *run) {
    return row->kind != ROW_ECHO || run->job.mode != MODE_SCRIPT;
}

enum { ANSWER_FALSE = 1, ANSWER_TRUE = 2, ANSWER_BOTH = 3 };
/* Which results a check gave; 0 if it did not run. */
unsigned cell_answer(const Cell *cell);
/* Whether two runs agree on every check, and so make one column of the grid. */
bool runs_agree(const Comparison *comparison, int left, int right);
