/* The REPL's own commands, which start with a colon. */
#pragma once

#include "explain/job.h"

typedef struct Command {
    const char *name, *argument, *summary;
    void (*run)(const Job *typed, const char *argument);
} Command;
extern const Command commands[]; /* ends with one that has no name */

/* `line` starts with the colon. `typed` has all that was typed so far as its program. */
void command_run(const Job *typed, const char *line);
