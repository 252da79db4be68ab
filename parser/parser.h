/* Source text to a tree, in the dialect of the model in force. The parser rejects what can be seen
 * without scopes: bad targets, arguments and parameters out of order, a repeated keyword, a bare
 * `except` that is not the last, a misplaced or unknown `from __future__`. */
#pragma once

#include "parser/tree.h"

typedef enum {
    PARSE_FILE,   /* statements */
    PARSE_EVAL,   /* one expression, which may be indented */
    PARSE_SINGLE, /* for compile(..., 'single'): one line or one compound statement */
} ParseMode;

/* Fills in `tree`, for the caller to pass to tree_free. On failure there is nothing to free, and a
 * SyntaxError or a refusal is pending. `futures` are the FUTURE_ flags already in force. */
bool parse(Tree *tree, Source *source, ParseMode mode, unsigned futures);

/* The rest only try text out. They make no objects, raise nothing, and need no VM. */

/* Whether some model's parser finds no mistake in the text, which ends with a NUL. */
bool is_python(const char *text, size_t size);

/* Whether the text has a mistake that no further lines could mend. */
bool is_beyond_completing(const char *text, size_t size, unsigned futures);

/* For text with a SyntaxError: a sentence naming the --python option under which that is no
 * mistake, or NULL. It lasts until the next call. */
const char *dialect_advice(const Source *source, unsigned futures);
