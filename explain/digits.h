/* --digits and :digits: an int as CPython stores it, and the work behind +, - and *. */
#pragma once

#include "objects/object.h"

/* Evaluates the expression against `globals` and prints the report on standard output. Errors are
 * reported on standard error. Returns the exit status. Call it after vm_start. */
int digits_report(const char *expression, Dict *globals);
