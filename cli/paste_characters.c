/* Characters that a page has changed: curled quotes, odd spaces and HTML entities. Nothing inside
 * a comment or a string with straight quotes is touched. */
#include <string.h>

#include "cli/sheet.h"
#include "lexer/lexer.h"

static const struct {
    const char *seen;
    char meant;
} substitutes[] = {
    {"‘", '\''},      {"’", '\''}, {"‚", '\''},   {"′", '\''},   {"&#39;", '\''},
    {"&#x27;", '\''}, {"“", '"'},  {"”", '"'},    {"„", '"'},    {"″", '"'},
    {"&quot;", '"'},  {"−", '-'},  {"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'},
};

/* Passes one character, and returns the ASCII that it stands for, or else its first byte. */
static char take_meant(Line *line) {
    size_t size = space_size(*line);
    if (size > 1) {
        line->start += size;
        return ' ';
    }
    if (*line->start & 0x80 || *line->start == '&')
        for (size_t i = 0; i < COUNT_OF(substitutes); i++)
            if (skip_text(line, substitutes[i].seen))
                return substitutes[i].meant;
    return *line->start++;
}

bool may_need_mending(Line line) {
    char bits = 0;
    for (const char *at = line.start; at < line.end; at++)
        bits = (char)(bits | *at);
    for (const char *at = line.start; (at = memchr(at, '&', line.end - at)); at++)
        if (memchr(at, ';', line.end - at < 6 ? line.end - at : 6))
            return true;
    return bits & 0x80 || memchr(line.start, '\033', line.end - line.start);
}

void mend_output(Line line, Buffer *out) {
    while (line.start < line.end) {
        if (skip_invisible(&line))
            continue;
        char meant = take_meant(&line);
        buffer_append(out, &meant, 1);
    }
}

static bool check_character(Sheet *sheet, int index, const char *at) {
    uint32_t code;
    int size = utf8_decode(at, &code);
    if (size && ((code >= 0xFF01 && code <= 0xFF5E) || (code >= 0x3001 && code <= 0x3011)))
        return sheet_refuse(
            sheet, index,
            "'%.*s' is a full-width character (U+%04X), as typed with an East Asian "
            "input method; Python needs the ASCII one",
            size, at, code);
    if (size && code >= 0x2010 && code <= 0x2015)
        return sheet_refuse(sheet, index,
                            "'%.*s' is a typographic dash (U+%04X), which may have been - or --",
                            size, at, code);
    return true;
}

/* Whether a straight quote closes the string that is open, on this line or on a later one. */
static bool closes_straight(LineState state, Line rest) {
    while (state.quote && rest.start < rest.end)
        rest.start = line_step(&state, rest.start, rest.end);
    return !state.quote || state.triple || state.joined;
}

/* The next three characters, which is as far as line_step looks, and where each of them ends. */
static int take_ahead(Line line, bool mends, char ahead[3], const char *ends[3]) {
    int count = 0;
    for (; count < 3 && line.start < line.end; count++) {
        ahead[count] = (char)(mends ? take_meant(&line) : *line.start++);
        ends[count] = line.start;
    }
    return count;
}

bool mend_code(Sheet *sheet, int index, LineState *state, Buffer *out) {
    Line line = sheet->lines[index];
    line_begin(state);
    while (line.start < line.end) {
        bool outside = !state->quote;
        if (outside && skip_invisible(&line))
            continue;
        if (outside && *line.start == '#') {
            buffer_append(out, line.start, line.end - line.start);
            break;
        }
        if (outside && !check_character(sheet, index, line.start))
            return false;
        char ahead[3] = {0};
        const char *ends[3] = {0};
        int count = take_ahead(line, outside || sheet->in_damaged_string, ahead, ends);
        size_t used = line_step(state, ahead, ahead + count) - ahead;
        buffer_append(out, ahead, used);
        bool was_straight = *line.start == ahead[0];
        line.start = ends[used - 1];
        if (outside && state->quote)
            sheet->in_damaged_string = !was_straight || !closes_straight(*state, line);
    }
    return true;
}

bool paste_repair_line(Paste *paste, Buffer *out, LineState state, const char *line, size_t size) {
    *paste = (Paste){0};
    Sheet sheet = {.lines = &(Line){line, line + size}, .count = 1, .paste = paste};
    if (may_need_mending(sheet.lines[0]))
        return mend_code(&sheet, 0, &state, out);
    buffer_append(out, line, size);
    return true;
}
