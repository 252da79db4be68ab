/* The reports that say why. Each prints on standard output and returns the exit status. The
 * program runs in fresh processes, so this one must not have called vm_start. */
#pragma once

#include "explain/job.h"

typedef struct ReportOptions {
    bool json;
    bool all_models; /* --python all */
    bool exit_code;
} ReportOptions;

/* --explain. The job's timeout is 0 unless the user gave one. */
int explain_program(const Job *job, ReportOptions options);
/* --compare: a script against the job's mode, or against the REPL if that is a script too.
 * A timeout of 0 stands for DEFAULT_TIMEOUT. */
int compare_program(const Job *job, ReportOptions options);

/* The REPL's :why and :compare, to be called through fresh_call (see process.h). The job's program
 * is all that was typed. */
int explain_last_check(const Job *job);
int compare_typed(const Job *job);
