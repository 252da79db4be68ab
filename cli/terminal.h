/* Where the REPL's lines come from: Readline on a terminal, or else standard input as it is, with
 * the prompts on standard error. */
#pragma once

#include "objects/buffer.h"

typedef enum { READ_LINE, READ_INTERRUPTED, READ_END } ReadResult;

/* Returns whether lines will be edited, and so whether prompts go to standard output. */
bool terminal_start(void);
void terminal_stop(void);

/* Appends a line and its \n. A paste that the terminal marks as one may bring several. */
ReadResult terminal_read(Buffer *out, const char *prompt);
/* Whether the next line has arrived already, as it has in the middle of any other paste. */
bool terminal_has_more(void);

/* For a paste that is not marked. It ends at a pause, or at a command such as :why. */

/* Waits a moment for the next line, since a long paste comes in pieces. */
bool terminal_paste_goes_on(void);
/* Appends its lines that have arrived, and leaves them to be read. False if it already has. */
bool terminal_peek(Buffer *out);
