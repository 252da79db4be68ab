/* Cutting text into inputs, as a person would type it: a line with its semicolons, or a whole
 * compound statement. A blank line does not end a block; the next line at the margin does. */
#pragma once

#include "lexer/lines.h"
#include "vm/session.h"

typedef struct Input {
    size_t start, end; /* byte offsets into the program's text */
    int first_line, last_line;
    int number; /* the one in its IPython prompt, or 0 */
} Input;

/* Start with {0}. The program's text may grow by whole lines between calls. */
typedef struct Cutter {
    size_t offset, prompts_passed;
    int lines_read;
    Input pending; /* its first_line is 0 when there is none */
    LineState state;
    bool compound;   /* the pending input may go on for as long as lines are indented */
    bool needs_more; /* it ends with a block's header or a decorator */
} Cutter;

/* Finds the next input that no further text could extend. */
bool cutter_next(Cutter *cutter, const Program *program, Input *input);
/* Passes the first `size` bytes, which have run as a script. */
void cutter_skip(Cutter *cutter, const Program *program, size_t size);
/* Ends the pending input, if there is one. */
bool cutter_flush(Cutter *cutter, Input *input);
