/* A rough reading of Python, a line at a time, that never fails. It knows only strings, comments
 * and brackets, which is enough to find where an input ends and what a repair must leave alone. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* What is still open after the lines read so far. Start with {0}. */
typedef struct LineState {
    int depth;  /* of brackets */
    char quote; /* of an open string, or 0 */
    bool triple;
    bool joined; /* the last line ended with a backslash */
    char last;   /* the last character of code, or 0 on a line with none */
} LineState;

/* Reads a line, without its line end. */
void line_scan(LineState *state, const char *line, const char *end);

/* The two steps of line_scan. The first reads one character, escape, quote mark or comment, and
 * returns what follows it. */
const char *line_step(LineState *state, const char *at, const char *end);
void line_begin(LineState *state);

static inline bool line_is_open(const LineState *state) {
    return state->depth || state->joined || (state->quote && state->triple);
}

/* Whether the line starts with one of these words, which are separated by spaces. */
bool line_starts_with(const char *line, const char *end, const char *words);
/* `else`, `elif`, `except` or `finally`. */
bool line_is_clause(const char *line, const char *end);
