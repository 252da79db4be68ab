/* A transcript's pasted outputs are claims about what Python printed. This checks them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* What was pasted below one input. An input with nothing below it claims nothing. */
typedef struct Claim {
    int first_line, last_line; /* of the input, in the user's file */
    int line;                  /* where the pasted text starts */
    const char *text;          /* without `Out[n]: `; of a traceback, only the last line */
    bool is_error;             /* the text ends with such a line */
} Claim;

typedef struct Claims {
    Claim *items; /* in the order of the file */
    size_t count;
} Claims;

struct Job;
struct Run;

/* For a plain run in this process: call the first before vm_start and the second after
 * session_run, to note on standard error each claim that was not reproduced. Without claims,
 * neither does anything. */
void claims_watch(const struct Job *job);
void claims_note(void);

/* Calls `missed` for each claim of its job that a run does not reproduce, and counts them.
 * `missed` may be NULL; `how` is safe for a terminal. */
typedef void ClaimMissed(const Claim *claim, const char *how, void *context);
size_t claims_check(const struct Run *run, ClaimMissed *missed, void *context);
/* Notes the same on standard error. */
void claims_note_run(const struct Run *run);
