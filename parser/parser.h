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
