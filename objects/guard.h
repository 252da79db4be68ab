/* What stops a runaway program: the recursion limit, the C stack's limit, and Ctrl-C. */
#pragma once

#include <signal.h>
#include <stdbool.h>

enum { MAX_RECURSION_LIMIT = 1000000 };
extern int recursion_depth, recursion_limit;

/* Brackets any C function that can reach itself again: repr, comparison, hashing, a call back
 * into Python. `where` completes the message, as in " in comparison". */
bool recursion_enter(const char *where);
static inline void recursion_leave(void) {
    recursion_depth--;
}
void *raise_recursion_error(const char *where);

/* Set by a signal handler. Any loop that may run for long polls it. */
extern volatile sig_atomic_t interrupted;
void *raise_interrupt(void);

/* False, with KeyboardInterrupt pending, after Ctrl-C. */
static inline bool keep_running(void) {
    return !interrupted || raise_interrupt();
}

void guard_start(void);
