/* --html: one self-contained page that steps through a program as a script and as typed input. */
#pragma once

#include "explain/job.h"

/* Writes the page for a script against the job's mode, or against the REPL if that is a script too.
 * A timeout of 0 stands for DEFAULT_TIMEOUT. Call it before any vm_start. Returns the exit status.
 */
int page_write(const char *path, const Job *job);
