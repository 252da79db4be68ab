/* One program to run, under one model and in one mode. */
#pragma once

#include "explain/claims.h"
#include "objects/model.h"
#include "vm/session.h"

enum { DEFAULT_TIMEOUT = 10, OUTPUT_LIMIT = 16 << 20 };

/* What a run does to the process, besides running the program. Its notes reach the parent through
 * shared_new memory or a file opened beforehand. Recording uses hooks.output, hooks.id_taken,
 * hooks.compiled and session_hooks, and sets them first: to use one too, call the one you find. */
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

    bool passes_output;   /* the program prints as in a plain run, and has no limit on output */
    bool finds_causes;    /* fill in Run.findings */
    bool splits_inputs;   /* a check that runs in two typed inputs counts as two checks */
    const Observer *observer; /* or NULL; not together with finds_causes */
} Job;
