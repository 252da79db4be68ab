/* The REPL. */
#pragma once

#include "cli/paste.h"
#include "explain/job.h"

/* Runs the job's program, if it has one, and then what is typed. Call it after fresh_keep,
 * vm_start and session_start. Returns the exit status. */
int repl_run(const Job *job, bool has_program);

/* Says on standard error what the paste pass left out or could not repair. False for the latter. */
bool report_paste(const Paste *paste, const char *name);
