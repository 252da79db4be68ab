/* One program to run, under one model and in one mode. */
#pragma once

#include "explain/claims.h"
#include "objects/model.h"
#include "vm/session.h"

enum { DEFAULT_TIMEOUT = 10, OUTPUT_LIMIT = 16 << 20 };

/* The words of --without. Name n is that of the Mechanism 1 << n. */
enum { MECHANISM_NAME_COUNT = 4 };
extern const char *const mechanism_names[MECHANISM_NAME_COUNT];

/* What a run does to the process, besides running the program. Its notes reach the parent through
 * shared_new memory or a file opened beforehand. The journal uses hooks.output, hooks.id_taken,
 * hooks.compiled, session_hooks and error_reported, and sets them first: an observer that sets
 * one of those must call the one that it finds. */
typedef struct Observer {
    void (*start)(void *context);  /* before vm_start */
    void (*finish)(void *context); /* after session_run, unless a limit ended the run; or NULL */
    void *context;
} Observer;

typedef struct Job {
    Program program;
    Claims claims;
    Model model; /* with `without` filled in */
    Mode mode;
    double timeout; /* in seconds, or 0 for none */

    bool passes_output;       /* the program prints as in a plain run, and has no limit on output */
    bool finds_causes;        /* fill in Run.findings */
    bool splits_inputs;       /* a check that runs in two typed inputs counts as two checks */
    const Observer *observer; /* or NULL; not together with finds_causes */
} Job;

/* The job in `mode`, with DEFAULT_TIMEOUT if it has none. */
Job job_limited(const Job *job, Mode mode);
/* What a script is set against: the job's mode, or the REPL if that is a script too. */
Mode job_typed_mode(const Job *job);

/* "script", "REPL" or "IPython". */
extern const char *const mode_titles[MODE_COUNT];
/* " without folding", and so on; or "". */
const char *job_without(const Job *job);
/* "Python 2.7 without folding, REPL" */
const char *job_title(const Job *job);
