/* The table of checks that opens the report of a comparison, and names for groups of its runs. */
#pragma once

#include "explain/compare/comparison.h"

/* Bit n stands for run n. */
typedef unsigned RunSet;

/* "script", or of all models "2.7, 3.7: script, REPL; 3.14: script". */
const char *runs_name(const Run *runs, int count, RunSet set);

void grid_print(const Comparison *comparison);
