/* --heap and :heap: the int heap in text, with its blocks and its free list drawn. */
#pragma once

#include "explain/job.h"

/* Runs the job in a fresh process and prints, line by line, each int made and released. A timeout
 * of 0 stands for DEFAULT_TIMEOUT. Call it before any vm_start. Returns the exit status. */
int heap_report_run(const Job *job);

/* Draws the heap as it is now, with the names in `globals` that hold its ints. */
void heap_report_now(Dict *globals);
