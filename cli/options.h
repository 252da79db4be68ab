/* The command line. */
#pragma once

#include "explain/explain.h"

#define INTVM_VERSION "0.1.0"

typedef enum {
    ACTION_RUN,
    ACTION_COMPARE,
    ACTION_EXPLAIN,
    ACTION_DIS,
    ACTION_HEAP,
    ACTION_DIGITS,
    ACTION_HTML,
    ACTION_HELP,
    ACTION_VERSION,
} Action;

typedef struct Options {
    Action action;
    const char *argument; /* of --digits or --html */
    const char *path;     /* "-" for standard input; NULL if no file was named */
    const char *command;  /* the text of -c, or NULL */
    bool interactive;
    const Model *model; /* NULL unless --python chose one */
    Mode mode;          /* MODE_COUNT unless --mode chose one */
    unsigned without;
    double timeout;
    ReportOptions report;
} Options;

/* False, after saying why, if the usage is wrong. */
bool options_read(Options *options, int count, char **arguments);
void options_print_help(void);

/* Prints a line on standard error, after the program's name, with control characters escaped.
 * Returns false. */
PRINTF_LIKE(1) bool complain(const char *format, ...);
