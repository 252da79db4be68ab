/* The paste pass from end to end: line ends, then what a page wraps around code (fences, quotation
 * marks, line numbers, in any order), then prompts or a margin, then single characters. Each step
 * judges by the look of the lines; if any has acted, the parser has the last word, and text that
 * was Python to begin with is kept as it was. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sheet.h"
#include "lexer/lexer.h"
#include "parser/parser.h"

static bool check_bytes(Sheet *sheet, const char *bytes, size_t size) {
    if (size > MAX_SOURCE_SIZE)
        return sheet_refuse(sheet, -1, "the source is over the limit of 64 MiB");
    bool marked = size > 1 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2));
    sheet->paste->is_binary = marked || memchr(bytes, '\0', size);
    if (marked)
        return sheet_refuse(sheet, -1, "it is saved as UTF-16 or UTF-32; save it as UTF-8");
    if (sheet->paste->is_binary)
        return sheet_refuse(sheet, -1,
                            "it holds NUL bytes, so it is binary data or UTF-16, "
                            "and not UTF-8 text");
    sheet->paste->is_binary = skip_text(&(Line){bytes, bytes + size}, "{\\rtf");
    return !sheet->paste->is_binary ||
           sheet_refuse(sheet, -1, "it is saved as rich text (RTF); save it as plain text");
}

/* A copy with no byte order mark or Ctrl-Z, in which every line ends with \n. */
static void copy_lines(Buffer *out, const char *bytes, size_t size) {
    Line rest = {bytes, bytes + size - (size && bytes[size - 1] == '\x1A')};
    skip_text(&rest, "\xEF\xBB\xBF");
    for (const char *end; (end = memchr(rest.start, '\r', rest.end - rest.start));) {
        buffer_append(out, rest.start, end - rest.start);
        buffer_append(out, "\n", 1);
        rest.start = end;
        (void)(skip_text(&rest, "\r\r\n") || skip_text(&rest, "\r\n") || skip_text(&rest, "\r"));
    }
    buffer_append(out, rest.start, rest.end - rest.start);
    if (!out->size || out->bytes[out->size - 1] != '\n')
        buffer_append(out, "\n", 1);
}

static bool split_lines(Sheet *sheet, const Buffer *text) {
    const char *limit = text->bytes + text->size, *at = text->bytes;
    int count = 0;
    do
        count++;
    while ((at = strchr(at, '\n') + 1) < limit);
    if (!(sheet->lines = calloc(count, sizeof(Line))))
        return refuse_no_memory(sheet);
    for (at = text->bytes; sheet->count < count; at = sheet->lines[sheet->count++].end + 1)
        sheet->lines[sheet->count] = (Line){at, strchr(at, '\n')};
    return true;
}

enum { MAX_WRAPPINGS = 8 };

/* A quick way past all the work, for most files. Wrappings and prompts start with a digit, a mark
 * or `In`; a margin and other line numbers show in the first line; a line at the margin that ends
 * with a colon and has no indented one after it is a heading, or has lost its block. */
static bool is_plain(const Buffer *text) {
    bool has_code = false, wants_block = false;
    const char *limit = text->bytes + text->size;
    for (const char *line = text->bytes, *end; line < limit; line = end + 1) {
        const char *first = line;
        while (*first == ' ' || *first == '\t')
            first++;
        end = strchr(first, '\n');
        if (first == end || *first == '#')
            continue;
        if ((first > line ? !has_code : wants_block) ||
            !(isalpha((unsigned char)*first) || strchr("_@'\"()]{}", *first)) ||
            (first[0] == 'I' && first[1] == 'n' && !isalpha((unsigned char)first[2])))
            return false;
        if (!has_code && may_be_numbered((Line){line, end}))
            return false;
        has_code = true;
        wants_block = first == line && ends_with_colon((Line){first, end});
    }
    return !strstr(text->bytes, ">>>") && !strstr(text->bytes, "In [") &&
           !may_need_mending((Line){text->bytes, limit});
}

static bool remove_wrapping(Sheet *sheet) {
    return remove_quotation(sheet) || remove_number_lines(sheet) || remove_fences(sheet) ||
           remove_number_prefixes(sheet) || remove_number_suffixes(sheet);
}

static bool unwrap(Sheet *sheet) {
    for (int i = 0; i < MAX_WRAPPINGS && remove_wrapping(sheet); i++)
        sheet->paste->was_wrapped = true;
    if (!read_transcript(sheet))
        return false;
    if (sheet->paste->mode != MODE_SCRIPT)
        return true;
    remove_shell_lines(sheet);
    remove_margin(sheet, 0, sheet->count);
    return check_indentation(sheet, 0, sheet->count);
}

static bool is_untouched(const Sheet *sheet, const Buffer *text) {
    size_t size = 0;
    for (int i = 0; i < sheet->count; i++)
        size += sheet->lines[i].end - sheet->lines[i].start + !line_is_dropped(sheet->lines[i]);
    return size == text->size && !may_need_mending((Line){text->bytes, text->bytes + text->size});
}

/* A dropped line becomes an empty one, but never inside a string or after a backslash. */
static bool join_lines(Sheet *sheet, Buffer *out) {
    LineState state = {0};
    const Program *program = &sheet->paste->program;
    size_t prompt = 0;
    for (int i = 0, owed = 0; i < sheet->count; i++) {
        if (prompt < program->prompt_count && program->prompts[prompt].line == i + 1) {
            state = (LineState){0};
            prompt++;
        }
        bool is_open = state.joined || (state.quote && state.triple);
        for (; owed && !is_open; owed--)
            buffer_append(out, "\n", 1);
        if (line_is_dropped(sheet->lines[i]) && is_open)
            owed++;
        else if (mend_code(sheet, i, &state, out))
            buffer_append(out, "\n", 1);
        else
            return false;
    }
    return !out->failed || refuse_no_memory(sheet);
}

bool paste_repair(Paste *paste, const char *bytes, size_t size) {
    *paste = (Paste){0};
    Sheet sheet = {.paste = paste};
    if (!check_bytes(&sheet, bytes, size))
        return false;
    Buffer text = {0}, repaired = {0};
    copy_lines(&text, bytes, size);
    if (text.failed) {
        refuse_no_memory(&sheet);
    } else if (!is_plain(&text) && split_lines(&sheet, &text) &&
               (!unwrap(&sheet) || !is_untouched(&sheet, &text))) {
        if (paste->mode != MODE_IPYTHON && is_python(text.bytes, text.size))
            paste_free(paste);
        else
            paste->repaired = !paste->problem[0] && join_lines(&sheet, &repaired);
    }
    free(sheet.lines);
    Buffer result = paste->repaired ? repaired : text;
    buffer_free(paste->repaired ? &text : &repaired);
    paste->program.text = result.bytes;
    paste->program.size = result.size;
    return !paste->problem[0];
}

void paste_free(Paste *paste) {
    for (size_t i = 0; i < paste->claims.count; i++)
        free((char *)paste->claims.items[i].text);
    free(paste->claims.items);
    free((void *)paste->program.prompts);
    free((char *)paste->program.text);
    *paste = (Paste){0};
}
