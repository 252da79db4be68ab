/* Running text in a mode. The mode decides how the text is cut into compilation units, which is
 * the whole reason that a script and the REPL can disagree about `is`. */
#pragma once

#include "objects/object.h"

typedef enum { MODE_SCRIPT, MODE_REPL, MODE_IPYTHON, MODE_COUNT } Mode;
extern const char *const mode_names[MODE_COUNT];

typedef enum { STATUS_OK, STATUS_RAISED, STATUS_USAGE, STATUS_REFUSED } Status;

/* Where a transcript showed a prompt, and the number in it if that was IPython's. */
typedef struct Prompt {
    int line, number;
} Prompt;

/* Text that is ready for the lexer. Its lines are numbered as in the user's file. */
typedef struct Program {
    const char *name;
    const char *text;
    size_t size;
    size_t script_size;    /* so many leading bytes are one script in any mode, as under -i */
    const Prompt *prompts; /* from the first of these on, they alone say where an input starts */
    size_t prompt_count;
} Program;

/* For reports. Any may be NULL. */
typedef struct SessionHooks {
    void (*input)(int first_line, int last_line); /* a typed input is about to be compiled */
    void (*unit)(int first_line, int last_line);  /* and so is one of its units */
    void (*echo)(bool begins);                    /* before and after the text of an echo */
} SessionHooks;
extern SessionHooks session_hooks;

/* While a SyntaxError is being reported: the --python option that would accept it, or NULL. */
extern const char *session_advice;

/* Makes the globals of __main__. Call it after vm_start. */
void session_start(Mode chosen);
void session_stop(void);
Dict *session_globals(void);

/* Runs the whole program, reporting errors on standard error. Returns the exit status. */
int session_run(const Program *program);
/* --dis: cuts and compiles the program in the same way, and lists each unit instead. */
int session_list(const Program *program);

/* For the REPL, which runs one input at a time. */
typedef enum {
    OUTCOME_RAN,
    OUTCOME_RAISED,
    OUTCOME_REJECTED, /* it did not parse */
    OUTCOME_INTERRUPTED,
    OUTCOME_REFUSED,
    OUTCOME_EXITED, /* by sys.exit, or because nothing more can be written */
} Outcome;

typedef struct SessionState {
    bool stays_open;  /* a REPL follows session_run, and calls session_finish itself */
    bool shows_out;   /* whether an echo starts with IPython's Out[n]: */
    int input_number; /* of the next input, counted from 1 */
    unsigned futures;
    Outcome outcome; /* of the last script or input, */
    int status;      /* and the exit status that it would call for */
} SessionState;
extern SessionState session;

struct Input;
Outcome session_run_input(const Program *program, const struct Input *input);
/* Whether the text is just this word, and the user has not made it a variable. */
bool session_is_word(const char *text, size_t size, const char *word);
/* Runs what is left to finalize, and flushes the output. Returns `status` unless that fails. */
int session_finish(int status);

/* The ECHO instruction: prints a typed expression's value and keeps it as `_`. */
bool session_echo(Object *value);
