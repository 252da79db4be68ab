/* What a post puts around its code: Markdown fences with prose between them, the marks of a
 * quotation, and the shell commands that show and run a script. */
#include <limits.h>
#include <string.h>

#include "cli/sheet.h"

/* Leaves the line at the fence's language, if it has one. */
static bool skip_fence(Line *line) {
    if (!skip_mark(line, "```") && !skip_mark(line, "~~~"))
        return false;
    while (skip_text(line, "`") || skip_text(line, "~"))
        continue;
    skip_spaces(line, INT_MAX);
    return !line_holds(*line, "`");
}

bool is_fence(Line line) {
    return skip_fence(&line);
}

static bool is_python_fence(Line line) {
    return skip_fence(&line) && (memmem(line.start, line.end - line.start, "ython", 5) ||
                                 !strncasecmp(line.start, "py", 2));
}

/* What is known of the blocks when one is judged. */
typedef struct Blocks {
    bool some_marked, some_kept, after_prompts, at_last;
} Blocks;

/* Posts also fence their outputs and shell commands, and may show a program twice. */
static bool is_program(Blocks *blocks, const Sheet *sheet, int open, int close) {
    Sheet block = {.lines = sheet->lines + open + 1, .count = close - open - 1};
    if (sheet_find(&block, 0, has_prompt) >= 0)
        return blocks->after_prompts = true;
    Line language = sheet->lines[open];
    if (blocks->after_prompts || blocks->some_marked)
        return !blocks->after_prompts && is_python_fence(language);
    skip_fence(&language);
    if (!blocks->some_kept)
        return line_is_blank(language) || blocks->at_last;
    return line_is_blank(language) && sheet_find(&block, 0, line_looks_like_code) >= 0;
}

static bool ends_with_fence(Line line) {
    return line.end - line.start > 3 && !memcmp(line.end - 3, "```", 3);
}

/* The line after the block that opens at `open`. Its closing fence may touch its last line. */
static int find_close(Sheet *sheet, int open) {
    int close = sheet_find(sheet, open + 1, is_fence);
    if (close >= 0)
        return close;
    int last = sheet_find(sheet, open + 1, ends_with_fence);
    if (last < 0)
        return sheet->count;
    sheet->lines[last].end -= 3;
    return last + 1;
}

/* Drops all but the fenced blocks that are the program. */
bool remove_fences(Sheet *sheet) {
    int open = sheet_find(sheet, 0, is_fence), kept_end = 0;
    if (open < 0)
        return false;
    if (sheet_find(sheet, open + 1, line_has_code) < 0) { /* only the closing fence was copied */
        line_drop(&sheet->lines[open]);
        return true;
    }
    Blocks blocks = {.some_marked = sheet_find(sheet, open, is_python_fence) >= 0};
    for (int next; open >= 0; open = next) {
        int close = find_close(sheet, open);
        next = sheet_find(sheet, close + 1, is_fence);
        blocks.at_last = next < 0;
        if (is_program(&blocks, sheet, open, close)) {
            blocks.some_kept = true;
            drop_lines(sheet, kept_end, open + 1);
            kept_end = close;
        } else if (!sheet->paste->skipped_line) {
            sheet->paste->skipped_line = open + 1;
        }
    }
    drop_lines(sheet, kept_end, sheet->count);
    return true;
}

/* The "> " in front of every line of a quoted message. */
bool remove_quotation(Sheet *sheet) {
    bool found = false;
    for (int i = 0; i < sheet->count; i++) {
        Line line = sheet->lines[i];
        if (line_is_blank(line))
            continue;
        if (!skip_mark(&line, ">") || (line.start < line.end && !space_size(line)))
            return false;
        found = true;
    }
    for (int i = 0; i < sheet->count; i++)
        if (skip_mark(&sheet->lines[i], ">"))
            skip_spaces(&sheet->lines[i], 1);
    return found;
}

static bool is_shell_line(Line line) {
    return skip_mark(&line, "$ ");
}

/* "$ python puzzle.py", or a heading such as "Output:". */
static bool introduces_output(Line line) {
    static const char *const words[] = {"Output", "output", "OUTPUT", "Result",
                                        "运行",   "输出",   "结果"};
    if (is_shell_line(line))
        return true;
    bool named = false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        named |= skip_mark(&line, words[i]);
    return named && (skip_mark(&line, ":") || skip_mark(&line, "：")) && line_is_blank(line);
}

/* A script may stand between the command that shows it and what it printed. */
void remove_shell_lines(Sheet *sheet) {
    int first = sheet_find(sheet, 0, line_has_code);
    if (first < 0)
        return;
    Line command = sheet->lines[first];
    if (skip_mark(&command, "$ cat "))
        line_drop(&sheet->lines[first]);
    int output = sheet_find(sheet, first + 1, introduces_output);
    if (output < 0)
        return;
    drop_lines(sheet, output, sheet->count);
    sheet->paste->skipped_line = sheet->paste->skipped_line ?: output + 1;
}
