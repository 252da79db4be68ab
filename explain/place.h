/* Where in the user's file a run is. Text given to eval or exec has no lines there, so what it does
 * is put down to the line that called it. */
#pragma once

#include "objects/code.h"

/* Call from hooks.compiled. Whether the unit is the user's own text. */
bool place_note_unit(const Code *code);
bool place_is_in_file(const Code *code);
/* Whether any of the user's text has compiled. */
bool place_has_started(void);

/* Both are 0 when no code is running. */
int place_line(void);
int place_top_line(void);
