/* Text as people copy it from pages and terminals, made ready for the lexer. Damage with one
 * reading is undone, and any other is named. Valid Python stays as it is, and every line keeps its
 * number. The pass makes no objects and does no input or output. */
#pragma once

#include "explain/claims.h"
#include "lexer/lines.h"
#include "objects/buffer.h"
#include "vm/session.h"

typedef struct Paste {
    Program program; /* without a name; its text ends with a NUL */
    bool repaired;
    bool was_wrapped; /* it had line numbers, fences or the marks of a quotation */
    Mode mode;        /* the one that its prompts show; MODE_SCRIPT if it has none */
    Claims claims;    /* its pasted outputs */
    int banner[2];    /* the version in its banner, or zeros */
    bool banner_32_bit;
    int skipped_line; /* where the first block that was left out as not being code starts, or 0 */
    bool is_binary;
    int problem_line;  /* 0 for a problem with the whole text */
    char problem[200]; /* why it cannot be run */
} Paste;

/* False if the text has a problem. Call paste_free either way. */
bool paste_repair(Paste *paste, const char *bytes, size_t size);
void paste_free(Paste *paste);

/* For a line that comes alone, at the REPL: appends it to `out` with its quotes and spaces
 * mended. `state` is what the lines before it have left open. */
bool paste_repair_line(Paste *paste, Buffer *out, LineState state, const char *line, size_t size);
/* The size of the prompt that starts this line: `>>> ` or `In [1]: `, or else their `... `. */
size_t paste_prompt_size(const char *line, size_t size, bool continuation);
