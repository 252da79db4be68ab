/* Text for reports. A user's text is only ever shown, never obeyed by a terminal. */
#pragma once

#include <jansson.h>

#include "objects/buffer.h"

enum { REPORT_WIDTH = 80 };

/* Returns `memory`, or ends the process with a message if it is NULL: a report cannot raise. */
void *must_have(void *memory);
/* A lasting copy. Equal texts give equal pointers. */
const char *text_keep(const char *text, size_t size);
/* text_keep of a buffer's contents. Frees the buffer. */
const char *text_keep_buffer(Buffer *buffer);
PRINTF_LIKE(1) const char *text_format(const char *format, ...);

/* A lasting copy with control characters and bytes that are not UTF-8 written as escapes, cut with
 * "..." to at most `width` columns. */
const char *text_safe(const char *text, size_t size, int width);
/* The columns that safe text takes. */
int text_width(const char *text);
/* A JSON string, with U+FFFD for each byte that is not UTF-8. */
json_t *text_json(const char *text, size_t size);

/* Prints safe text and a newline on standard output, which is at `column`. Lines are broken to fit
 * REPORT_WIDTH, and go on at that column. */
void text_print_wrapped(const char *text, int column);

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_GREEN, STYLE_RED, STYLE_YELLOW } Style;
/* The escape that starts a style: "" unless standard output is a terminal and NO_COLOR is unset. */
const char *text_style(Style style);
/* Prints safe text in a style, then spaces up to `width` columns. */
void text_print_padded(const char *text, Style style, int width);

/* "" for one, else "s". */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
