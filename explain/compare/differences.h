/* The part of a comparison's report that follows the grid. */
#pragma once

#include "explain/compare/comparison.h"

/* The reasons for each check that differs, the output that differs, and each run's errors. */
void differences_print(const Comparison *comparison);
/* Which of these MOST_RUNS runs reproduce all of a transcript's pasted outputs. */
void differences_print_claims(const Run *runs);
