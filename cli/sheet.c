/* Reading the lines of a paste. */
#include "cli/sheet.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "lexer/lexer.h"

const char dropped_text[] = "";

size_t space_size(Line line) {
    if (line.start == line.end)
        return 0;
    if (*line.start == '&')
        return skip_text(&line, "&nbsp;") ? strlen("&nbsp;") : 0;
    uint32_t code;
    int size = utf8_decode(line.start, &code);
    bool is_space = code == ' ' || code == '\t' || code == 0xA0 || code == 0x1680 ||
                    (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
                    code == 0x3000;
    return is_space ? size : 0;
}

/* Characters of no width are passed too, and not counted. */
int skip_spaces(Line *line, int most) {
    int count = 0;
    while (count < most && (*line->start <= ' ' || *line->start == '&' || *line->start & 0x80)) {
        size_t size = space_size(*line);
        if (size) {
            line->start += size;
            count++;
        } else if (!skip_invisible(line)) {
            break;
        }
    }
    return count;
}

bool skip_invisible(Line *line) {
    if (skip_text(line, "\033[")) { /* a colour, in a terminal's log */
        line->start += strspn(line->start, "0123456789;?");
        line->start += line->start < line->end;
        return true;
    }
    uint32_t code;
    int size = line->start < line->end ? utf8_decode(line->start, &code) : 0;
    if (size < 2 || !(code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
                      (code >= 0x202A && code <= 0x202E) || code == 0x2060 || code == 0xFEFF))
        return false;
    line->start += size;
    return true;
}

int line_indent(Line line) {
    return skip_spaces(&line, INT_MAX);
}

bool line_is_blank(Line line) {
    skip_spaces(&line, INT_MAX);
    return line.start == line.end;
}

bool line_has_code(Line line) {
    skip_spaces(&line, INT_MAX);
    return line.start < line.end && *line.start != '#';
}

bool line_looks_like_code(Line line) {
    return line_holds(line, "=") || line_holds(line, "(") || line_holds(line, "import ") ||
           line_holds(line, "print ");
}

bool skip_text(Line *line, const char *text) {
    const char *at = line->start;
    for (; *text; text++, at++)
        if (at == line->end || *at != *text)
            return false;
    line->start = at;
    return true;
}

bool skip_mark(Line *line, const char *text) {
    Line rest = *line;
    skip_spaces(&rest, INT_MAX);
    if (!skip_text(&rest, text))
        return false;
    *line = rest;
    return true;
}

bool skip_number(Line *line, int *number) {
    Line rest = *line;
    skip_spaces(&rest, INT_MAX);
    const char *digits = rest.start;
    for (*number = 0; rest.start < rest.end && isdigit((unsigned char)*rest.start); rest.start++) {
        if (*number > MAX_SOURCE_SIZE)
            return false;
        *number = *number * 10 + (*rest.start - '0');
    }
    if (rest.start == digits)
        return false;
    *line = rest;
    return true;
}

bool line_holds(Line line, const char *text) {
    return memmem(line.start, line.end - line.start, text, strlen(text));
}

/* Strings are followed only as far as some line passes the test, which in most files none does. */
int sheet_find(const Sheet *sheet, int from, bool (*test)(Line)) {
    LineState state = {0};
    for (int i = from, scanned = from; i < sheet->count; i++) {
        if (!test(sheet->lines[i]))
            continue;
        for (; scanned < i; scanned++)
            line_scan(&state, sheet->lines[scanned].start, sheet->lines[scanned].end);
        if (!state.quote)
            return i;
    }
    return -1;
}

void drop_lines(Sheet *sheet, int from, int to) {
    for (int i = from; i < to; i++)
        line_drop(&sheet->lines[i]);
}

bool sheet_refuse(Sheet *sheet, int index, const char *format, ...) {
    if (sheet->paste->problem[0])
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sheet->paste->problem, sizeof sheet->paste->problem, format, arguments);
    va_end(arguments);
    sheet->paste->problem_line = index + 1;
    return false;
}

bool refuse_no_memory(Sheet *sheet) {
    return sheet_refuse(sheet, -1, "there is not enough memory to read it");
}

bool ends_with_colon(Line line) {
    if (!memchr(line.start, ':', line.end - line.start))
        return false;
    LineState state = {0};
    line_scan(&state, line.start, line.end);
    return state.last == ':' && !line_is_open(&state);
}

static bool opens_block(Line line) {
    return ends_with_colon(line) &&
           line_starts_with(line.start, line.end, "if while for try def class with");
}

bool check_indentation(Sheet *sheet, int from, int to) {
    for (int i = from; i < to; i++)
        if (line_indent(sheet->lines[i]) && line_has_code(sheet->lines[i]))
            return true;
    Sheet part = {.lines = sheet->lines, .count = to};
    int header = sheet_find(&part, from, opens_block);
    int body = header < 0 ? -1 : sheet_find(&part, header + 1, line_has_code);
    return body < 0 || sheet_refuse(sheet, body,
                                    "the indentation is missing: expected an indented block after "
                                    "line %d, and where it ends would be a guess",
                                    header + 1);
}

/* The lines of a long string lose the margin only if all of them have it too. */
void remove_margin(Sheet *sheet, int from, int to) {
    int first = from;
    while (first < to && !line_has_code(sheet->lines[first]))
        first++;
    int margin = first < to ? line_indent(sheet->lines[first]) : 0;
    bool in_strings_too = true;
    for (int pass = 0; margin && pass < 2; pass++) {
        LineState state = {0};
        for (int i = from; i < to; i++) {
            Line *line = &sheet->lines[i];
            bool lacks = !line_is_blank(*line) && line_indent(*line) < margin;
            if (lacks && !pass && !line_is_open(&state) && line_has_code(*line))
                return;
            in_strings_too &= pass || !lacks || !state.quote;
            if (pass && (in_strings_too || !state.quote))
                skip_spaces(line, margin);
            line_scan(&state, line->start, line->end);
        }
    }
}
