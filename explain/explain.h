/* The way into explain/: every report that the command line and the REPL can ask for.
 *
 *   run/      runs a Job in a fresh process, and brings back what it printed and how it ended
 *   causes/   --explain and :why: the cause of each check. Start at evidence.h.
 *   compare/  --compare and :compare: several runs, lined up
 *   heap/     --heap and :heap: a run cut into steps, with what the int heap did in each
 *   page/     --html: those steps and causes in one page
 *   digits/   --digits and :digits, which needs none of the above
 *
 * Each report starts in its folder's report.c. The files beside this one serve several reports.
 * Each function here prints on standard output, and any int it returns is the exit status. */
#pragma once

#include "explain/job.h"

typedef struct ReportOptions {
    bool json;
    bool all_models; /* --python all */
    bool exit_code;
} ReportOptions;

/* These run the program in forks, so this process must not have called vm_start. A timeout of 0 is
 * none for the first, and DEFAULT_TIMEOUT for the rest. A comparison and a page set a script
 * against the job's mode, or against the REPL if that is a script too. */
int explain_program(const Job *job, ReportOptions options);
int compare_program(const Job *job, ReportOptions options);
int heap_report_run(const Job *job);
int page_write(const char *path, const Job *job);

/* These look at the VM of this process. */
int digits_report(const char *expression, Dict *globals);
void heap_report_now(Dict *globals);

/* A REPL has started its VM long before it is asked for a report, so it calls fresh_keep first,
 * to set a fresh process aside. fresh_call runs `report` in a fork of that one, with a copy of the
 * job's program, model, mode and timeout, and waits for it. */
void fresh_keep(void);
void fresh_call(int (*report)(const Job *job), const Job *job);

/* :why and :compare, for fresh_call. The job's program is all that was typed. */
int explain_last_check(const Job *job);
int compare_typed(const Job *job);
