/* Keeping, escaping, measuring and colouring the text of reports. */
#include "explain/text.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "explain/table.h"
#include "vm/session.h"

void *must_have(void *memory) {
    if (memory)
        return memory;
    fputs("intvm: there is not enough memory for the report\n", stderr);
    exit(STATUS_REFUSED);
}

const char *text_keep(const char *text, size_t size) {
    typedef struct Kept {
        size_t size;
        char bytes[];
    } Kept;
    static Table kept;
    for (uint64_t key = hash_bytes(0, text, size) | 1;; key += 2) {
        void **place = table_at(&kept, key);
        Kept *copy = *place;
        if (!copy) {
            *place = copy = must_have(calloc(1, sizeof(Kept) + size + 1));
            copy->size = size;
            return memcpy(copy->bytes, text, size);
        }
        if (copy->size == size && !memcmp(copy->bytes, text, size))
            return copy->bytes;
    }
}

const char *text_keep_buffer(Buffer *buffer) {
    if (buffer->failed)
        must_have(NULL);
    const char *text = text_keep(buffer->size ? buffer->bytes : "", buffer->size);
    buffer_free(buffer);
    *buffer = (Buffer){0};
    return text;
}

const char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    const char *kept = text_keep(must_have(size < 0 ? NULL : text), (size_t)size);
    free(text);
    return kept;
}

typedef struct Character {
    int size;  /* 0 for a byte that is not UTF-8 */
    int width; /* negative unless it can be shown */
} Character;

static Character read_character(const char *text, size_t size) {
    if ((unsigned char)*text < 0x80)
        return (Character){1, *text >= ' ' && *text != 0x7f ? 1 : -1};
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t before = uselocale(utf8);
    wchar_t code;
    size_t length = mbrtowc(&code, text, size, &(mbstate_t){0});
    Character character = {0, -1};
    if (length <= 4 && code <= 0x10FFFF) {
        bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        character = (Character){(int)length, reorders ? -1 : wcwidth(code)};
    }
    uselocale(before);
    return character;
}

const char *text_safe(const char *text, size_t size, int width) {
    enum { DOTS = 3 };
    Buffer safe = {0};
    size_t size_before_dots = 0;
    int64_t used = 0;
    for (const char *end = text + size; text < end && used <= width;) {
        Character character = read_character(text, (size_t)(end - text));
        if (character.width >= 0) {
            buffer_append(&safe, text, (size_t)character.size);
            text += character.size;
            used += character.width;
        } else {
            size_t before = safe.size;
            unsigned char byte = (unsigned char)*text++;
            buffer_printf(&safe, byte == '\t' ? "\\t" : byte == '\n' ? "\\n" : "\\x%02x", byte);
            used += (int64_t)(safe.size - before);
        }
        if (used <= width - DOTS)
            size_before_dots = safe.size;
    }
    if (used > width) {
        safe.size = size_before_dots;
        buffer_append_text(&safe, "...");
    }
    return text_keep_buffer(&safe);
}

/* How many bytes of safe text fit in `*width` columns. Leaves there the columns not used. */
static size_t fitting_size(const char *text, int *width) {
    size_t size = 0;
    while (text[size]) {
        Character character = read_character(text + size, strnlen(text + size, 4));
        if (character.width > *width)
            break;
        *width -= character.width;
        size += character.size ? (size_t)character.size : 1;
    }
    return size;
}

int text_width(const char *text) {
    int left = INT32_MAX / 2;
    fitting_size(text, &left);
    return INT32_MAX / 2 - left;
}

json_t *text_json(const char *text, size_t size) {
    json_t *string = json_stringn(size ? text : "", size);
    if (string)
        return string;
    Buffer valid = {0};
    for (const char *end = text + size; text < end;) {
        size_t length = (size_t)read_character(text, (size_t)(end - text)).size;
        buffer_append(&valid, length ? text : "\xEF\xBF\xBD", length ? length : 3);
        text += length ? length : 1;
    }
    string = valid.failed ? NULL : json_stringn(valid.bytes, valid.size);
    buffer_free(&valid);
    return must_have(string);
}

void text_print_wrapped(const char *text, int column) {
    enum { NARROWEST = 20 };
    for (;;) {
        int width = REPORT_WIDTH - column > NARROWEST ? REPORT_WIDTH - column : NARROWEST;
        size_t size = fitting_size(text, &width);
        const char *space = text[size] ? memrchr(text, ' ', size + 1) : NULL;
        if (space && space > text)
            size = (size_t)(space - text);
        printf("%.*s\n", (int)size, text);
        text += size + strspn(text + size, " ");
        if (!*text)
            return;
        printf("%*s", column, "");
    }
}

const char *text_style(Style style) {
    static const char *const escapes[] = {"\033[0m",  "\033[1m",  "\033[2m",
                                          "\033[32m", "\033[31m", "\033[33m"};
    static int has_colour = -1;
    if (has_colour < 0) {
        const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
        has_colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
                     !(terminal && !strcmp(terminal, "dumb"));
    }
    return has_colour ? escapes[style] : "";
}

void text_print_padded(const char *text, Style style, int width) {
    if (style == STYLE_PLAIN)
        fputs(text, stdout);
    else
        printf("%s%s%s", text_style(style), text, text_style(STYLE_PLAIN));
    for (int used = width > 0 ? text_width(text) : 0; used < width; used++)
        putchar(' ');
}
