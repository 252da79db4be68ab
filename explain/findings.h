/* Printing findings, as --explain and --compare both do. */
#pragma once

#include "explain/run/run.h"
#include "explain/text.h"

enum { STATUS_INTERRUPTED = 130 };

/* A check's source on one line, safe and no wider than `width`. */
const char *report_source(const char *source, int width);
/* Prints the result, in `column`, and then the count and reason. */
void report_finding(const Finding *finding, int column);

/* Prints the program's lines that are marked, for a reader who has no file to look them up in. */
void report_mark_lines(const Finding *finding);
void report_marked_lines(const Program *program);

void report_json(const Run *runs, size_t count);
/* Flushes the report. Returns `status`, unless it could not be written. */
int report_finish(int status);
