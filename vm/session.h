/* Running text in a mode. The mode decides how the text is cut into compilation units, which is
 * the whole reason that a script and the REPL can disagree about `is`. */
#pragma once

#include "objects/object.h"

typedef enum { MODE_SCRIPT, MODE_REPL, MODE_IPYTHON, MODE_COUNT } Mode;
extern const char *const mode_names[MODE_COUNT];

typedef enum { STATUS_OK, STATUS_RAISED, STATUS_USAGE, STATUS_REFUSED } Status;

/* Text that is ready for the lexer. Its lines are numbered as in the user's file. */
typedef struct Program {
    const char *name;
    const char *text;
    size_t size;
} Program;

/* For reports. Either may be NULL. */
typedef struct SessionHooks {
    void (*input)(int first_line, int last_line); /* a typed input is about to be compiled */
    void (*error)(void); /* the pending exception is about to be reported */
} SessionHooks;
extern SessionHooks session_hooks;

/* Makes the globals of __main__. Call it after vm_start. */
void session_start(Mode mode);
void session_stop(void);
Dict *session_globals(void);

/* Runs the whole program, reporting errors on standard error. Returns the exit status. */
int session_run(const Program *program);

/* The ECHO instruction: prints a typed expression's value and keeps it as `_`. */
bool session_echo(Object *value);
