/* The lines of a paste while it is being repaired; private to the paste pass. Most repairs only
 * move the start of a line, or drop the line, so the text is copied just once, at the end. */
#pragma once

#include "cli/paste.h"

typedef struct Line {
    const char *start, *end; /* `end` is at a \n, a NUL, or something that was cut off */
} Line;

typedef struct Sheet {
    Line *lines;
    int count;
    Paste *paste;
    bool in_damaged_string; /* the string being mended lacks a straight quote at either end */
} Sheet;

/* A line that is no part of the code reads as an empty one. */
extern const char dropped_text[];

static inline void line_drop(Line *line) {
    *line = (Line){dropped_text, dropped_text};
}

static inline bool line_is_dropped(Line line) {
    return line.start == dropped_text;
}

/* sheet.c. A space is any kind of space. */
size_t space_size(Line line);          /* of the one that starts the line, or 0 */
int skip_spaces(Line *line, int most); /* returns how many it passed */
bool skip_invisible(Line *line);
int line_indent(Line line);
bool line_is_blank(Line line);
bool line_has_code(Line line);        /* it is neither blank nor a comment */
bool line_looks_like_code(Line line); /* rather than like a title, which may parse too */
bool ends_with_colon(Line line);      /* outside brackets and strings, and before any comment */
bool skip_text(Line *line, const char *text);
bool skip_mark(Line *line, const char *text); /* the same, after any spaces */
bool skip_number(Line *line, int *number);
bool line_holds(Line line, const char *text);
/* The first line from `from` on that passes the test and does not start inside a string, or -1. */
int sheet_find(const Sheet *sheet, int from, bool (*test)(Line));
void drop_lines(Sheet *sheet, int from, int to);
/* Records why the text cannot be run, if that is not yet known. `index` counts lines from 0. */
PRINTF_LIKE(3) bool sheet_refuse(Sheet *sheet, int index, const char *format, ...);
bool refuse_no_memory(Sheet *sheet);
/* Removes the indent of the first line of code from lines [from, to), if they all have it. */
void remove_margin(Sheet *sheet, int from, int to);
/* Refuses lines [from, to) if they open a block and none of them is indented. */
bool check_indentation(Sheet *sheet, int from, int to);

/* paste_wrappings.c and paste_numbers.c. Those with a result say whether they found any. */
bool is_fence(Line line);
bool remove_fences(Sheet *sheet);
bool remove_quotation(Sheet *sheet);
void remove_shell_lines(Sheet *sheet);
bool remove_number_prefixes(Sheet *sheet);
bool remove_number_suffixes(Sheet *sheet);
bool remove_number_lines(Sheet *sheet);
bool may_be_numbered(Line line); /* at either end */

/* paste_transcript.c */
bool has_prompt(Line line);
bool read_transcript(Sheet *sheet); /* leaves only the code; true also if there are no prompts */

/* paste_characters.c */
bool may_need_mending(Line line);
bool mend_code(Sheet *sheet, int index, LineState *state, Buffer *out);
void mend_output(Line line, Buffer *out);
