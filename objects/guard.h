/* What stops a runaway program: the recursion limit, the C stack's limit, and Ctrl-C. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_RECURSION_LIMIT = 1000000 };
extern int recursion_depth, recursion_limit;
extern uintptr_t stack_floor; /* the lowest address that guarded recursion may reach */

void *raise_recursion_error(const char *where);

/* Brackets any C function that can reach itself again: repr, comparison, hashing, a call back
 * into Python. `where` completes the message, as in " in comparison". */
static inline bool recursion_enter(const char *where) {
    if (recursion_depth >= recursion_limit || (uintptr_t)__builtin_frame_address(0) < stack_floor)
        return raise_recursion_error(where);
    recursion_depth++;
    return true;
}

static inline void recursion_leave(void) {
    recursion_depth--;
}

/* Set by a signal handler. Any loop that may run for long polls it. */
extern volatile sig_atomic_t interrupted;
void *raise_interrupt(void);

/* False, with KeyboardInterrupt pending, after Ctrl-C. */
static inline bool keep_running(void) {
    return !interrupted || raise_interrupt();
}

void guard_start(void);
