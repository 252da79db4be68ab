/* The pending exception. A function that fails leaves one here and returns NULL, so that every
 * caller on the way out releases what it holds, in the order that decides which slot is reused. */
#pragma once

#include "objects/code.h"
#include "objects/exception.h"

/* The exception on its way out, or NULL. */
extern Exception *pending_error;

/* Says which exception is being handled, for a new one's context. The VM's builtins set it. */
extern Exception *(*handled_exception_peek)(void);

/* These all return NULL, for `return raise_error(...)`. */
PRINTF_LIKE(2) void *raise_error(Type *type, const char *format, ...);
void *raise_with(Type *type, Object *argument); /* KeyError(key); NULL for no argument */
void *raise_take(Exception *exception);
void *raise_no_memory(void); /* allocates nothing */

/* `type` is SyntaxError or a subclass; `offset` is the byte of the source for the caret. */
PRINTF_LIKE(4)
void *raise_syntax_error(Type *type, Source *source, size_t offset, const char *format, ...);

/* Stops the program with status 3, past any `except` or `finally`. refuse takes a noun phrase,
 * such as "the 'with' statement", and says that it is outside the subset; refuse_limit takes a
 * whole sentence that names the limit. */
PRINTF_LIKE(1) void *refuse(const char *format, ...);
PRINTF_LIKE(1) void *refuse_limit(const char *format, ...);
/* Gives the pending refusal a place in the source, for one raised before the code runs. */
void error_locate(Source *source, size_t offset);

/* The result of a loop that may have failed on the way: released if an exception is pending. */
static inline void *unless_failed_take(void *result) {
    if (!pending_error)
        return result;
    release_if_set(result);
    return NULL;
}

/* For a call whose result is not wanted. */
static inline bool succeeded_take(Object *result) {
    release_if_set(result);
    return result != NULL;
}

bool error_matches(const Type *type); /* false when nothing is pending, and for a refusal */
bool error_is_refusal(void);
Exception *error_fetch(void); /* takes the pending exception away */
void error_clear(void);

/* Notes that the pending exception is passing through this line. */
void error_add_traceback(Code *code, int line);

void traceback_free(struct Traceback *traceback);

/* Whether reports number each typed input from line 1, as CPython's prompt does. */
extern bool traceback_counts_from_input;

/* Prints the pending exception on standard error as CPython would, clears it, and returns the
 * exit status that it calls for: 1, 3 for a refusal, or the argument of sys.exit. */
int error_report(void);
/* The same for an error with nowhere to go, such as one in __del__. A refusal ends the process,
 * unless someone is at a terminal to read it and go on. */
void error_report_ignored(Object *culprit);
extern bool refusals_are_survived;
/* If set, error_report tells it the last line that it printed, such as "NameError: ...", and the
 * line that the exception points at, else that of its outermost call, else 0. */
extern void (*error_reported)(const char *summary, int line, bool is_refusal);
