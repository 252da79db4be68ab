/* The rough reading of lines; see lines.h. */
#include "lexer/lines.h"

#include <ctype.h>
#include <string.h>

void line_begin(LineState *state) {
    if (!state->triple && !state->joined)
        state->quote = 0;
    state->joined = false;
    state->last = 0;
}

const char *line_step(LineState *state, const char *at, const char *end) {
    char c = *at;
    if (c == ' ' || c == '\t' || c == '\f')
        return at + 1;
    if (c == '#' && !state->quote)
        return end;
    if (c == '\033' && at + 1 < end && at[1] == '[') /* a terminal's colour code is no bracket */
        return at + 2;
    state->last = c;
    if (c == '\\') {
        state->joined = at + 1 == end;
        return at + (state->quote && !state->joined ? 2 : 1);
    }
    if ((c == '\'' || c == '"') && (!state->quote || state->quote == c)) {
        bool three = end - at >= 3 && at[1] == c && at[2] == c;
        if (state->triple && !three)
            return at + 1;
        bool opens = !state->quote, triple = opens ? three : state->triple;
        state->quote = (char)(opens ? c : 0);
        state->triple = opens && triple;
        return at + (triple ? 3 : 1);
    }
    if (!state->quote && (c == '(' || c == '[' || c == '{'))
        state->depth++;
    else if (!state->quote && (c == ')' || c == ']' || c == '}') && state->depth)
        state->depth--;
    return at + 1;
}

void line_scan(LineState *state, const char *line, const char *end) {
    line_begin(state);
    while (line < end)
        line = line_step(state, line, end);
    if (state->quote && !state->triple && !state->joined)
        *state = (LineState){.last = state->last}; /* a syntax error, which ends the input */
}

bool line_starts_with(const char *line, const char *end, const char *words) {
    size_t size = 0;
    while (line + size < end && (isalnum((unsigned char)line[size]) || line[size] == '_'))
        size++;
    for (size_t length; (length = strcspn(words, " ")); words += length + !!words[length])
        if (length == size && !memcmp(line, words, size))
            return true;
    return false;
}

bool line_is_clause(const char *line, const char *end) {
    return line_starts_with(line, end, "else elif except finally");
}
