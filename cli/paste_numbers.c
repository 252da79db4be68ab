/* Line numbers that were copied with the code: in front of each line, on lines of their own
 * between the code's, or all together before or after it. Numbers count as line numbers only if
 * they run in order and there is one for every line. */
#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "cli/sheet.h"

static void skip_separator(Line *line) {
    static const char *const marks[] = {":", ".", ")", "、"};
    if (skip_mark(line, "|") || skip_mark(line, "│"))
        return;
    for (size_t i = 0; i < COUNT_OF(marks) && !skip_text(line, marks[i]); i++)
        continue;
}

/* Passes the first number above `previous` that the line starts with, and its separator. Stopping
 * there parts a number from code that touches it, as in "12257 is 257". */
static int skip_next_number(Line *line, int previous, bool touches) {
    int number = 0;
    bool bracketed = skip_mark(line, "[");
    skip_spaces(line, INT_MAX);
    while (line->start < line->end && isdigit((unsigned char)*line->start) && number < 1 << 26 &&
           !(touches && number > previous))
        number = number * 10 + (*line->start++ - '0');
    if (bracketed)
        skip_text(line, "]");
    else if (!touches || *line->start != '.' || line->start[1] != '.')
        skip_separator(line);
    return number;
}

static bool has_numbered_prompt(Line line) {
    return skip_next_number(&line, 0, false) && has_prompt(line);
}

static int width_of(int number) {
    return number < 10 ? 1 : 1 + width_of(number / 10);
}

/* How the numbers are laid out, going by the first line of code. */
typedef struct Layout {
    int first;      /* the index of the first numbered line */
    bool has_gaps;  /* outputs and banners may have no number */
    bool touches;   /* no space follows the number */
    int gap, width; /* the spaces after the number, and its digits */
    int column; /* if short numbers are padded on the right, the width that they are padded to */
} Layout;

/* A padded number's gap shrinks by one as it gains a digit; indentation comes in even steps. */
static void measure_line(Layout *layout, Line code, int number) {
    int gap = 0;
    while (*code.start != '\t' && skip_spaces(&code, 1))
        gap++;
    if (!line_has_code(code))
        return;
    if (!layout->width) {
        layout->gap = gap;
        layout->width = width_of(number);
    } else if (width_of(number) > layout->width && layout->gap > 1) {
        if ((layout->gap - gap) % 2)
            layout->column = width_of(number);
        layout->width = width_of(number);
        layout->gap = layout->column ? layout->gap - 1 : 0;
    }
}

/* Counts the numbered lines, or returns 0 if the sequence breaks. Blank lines may have no number,
 * whether or not they are counted, and a later block may start again from 1. */
static int walk_prefixes(Sheet *sheet, Layout *layout, bool removes) {
    int previous = 0, count = 0, unnumbered = 0;
    for (int i = layout->first; i < sheet->count; i++) {
        Line code = sheet->lines[i];
        int number = skip_next_number(&code, previous, layout->touches && count);
        bool follows = number > previous && (!count || number <= previous + 1 + unnumbered);
        if (!follows && !(number == 1 && unnumbered && !layout->has_gaps)) {
            if (!layout->has_gaps && !line_is_blank(sheet->lines[i]))
                return 0;
            unnumbered++;
            continue;
        }
        if (removes) {
            skip_spaces(&code, layout->column - width_of(number));
            sheet->lines[i] = code;
        } else {
            measure_line(layout, code, number);
        }
        previous = number;
        unnumbered = 0;
        count++;
    }
    return count;
}

static bool has_number(Line line) {
    return skip_next_number(&line, 0, false);
}

/* The first numbered line, or -1. Only a title may stand before it, unless it has a prompt. */
static int find_first_number(const Sheet *sheet) {
    int first = sheet_find(sheet, 0, has_numbered_prompt);
    bool is_transcript = first >= 0 && sheet_find(sheet, 0, has_prompt) < 0;
    for (int i = 0; i < sheet->count; i++) {
        Line line = sheet->lines[i];
        if (has_number(line))
            return i;
        if (line_looks_like_code(line) || has_prompt(line) || line_holds(line, "```") ||
            line_holds(line, "~~~"))
            break;
    }
    return is_transcript ? first : -1;
}

bool remove_number_prefixes(Sheet *sheet) {
    Layout layout = {.first = find_first_number(sheet)};
    if (layout.first < 0)
        return false;
    Line code = sheet->lines[layout.first];
    int fewest =
        skip_next_number(&code, 0, false) == 1 && space_size(code) && line_looks_like_code(code)
            ? 1
            : 2;
    layout.has_gaps = has_prompt(code);
    layout.touches = code.start < code.end && !space_size(code);
    skip_spaces(&code, INT_MAX);
    bool is_operand = strspn(code.start, "+-*/%<=^,") || /* as in "1 + 1", then "2 + 2" */
                      line_starts_with(code.start, code.end, "is in and or");
    if ((is_operand && code.start < code.end) || walk_prefixes(sheet, &layout, false) < fewest ||
        !layout.width)
        return false;
    walk_prefixes(sheet, &layout, true);
    if (!layout.has_gaps)
        drop_lines(sheet, 0, layout.first);
    return true;
}

/* The number that is all there is on the line, perhaps as an item of a list; or 0. */
static int bare_number(Line line) {
    (void)(skip_mark(&line, "•") || skip_mark(&line, "* ") || skip_mark(&line, "- "));
    int number = skip_next_number(&line, 0, false);
    return line_is_blank(line) ? number : 0;
}

/* n for a line such as "1 2 3" or "123" that counts from 1 to n, or else 0. */
static int counts_to(Line line) {
    for (int count = 1; skip_next_number(&line, count - 1, true) == count; count++)
        if (line_is_blank(line))
            return count;
    return 0;
}

static int count_filled(const Sheet *sheet, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++)
        count += !line_is_blank(sheet->lines[i]);
    return count;
}

/* Follows bare numbers up from the line at `first`, and returns how many there are. */
static int walk_numbers(Sheet *sheet, int first, bool removes) {
    int count = 0, start = bare_number(sheet->lines[first]);
    for (int i = first; i < sheet->count; i++) {
        if (bare_number(sheet->lines[i]) != start + count)
            continue;
        count++;
        if (removes)
            line_drop(&sheet->lines[i]);
    }
    return count;
}

/* Removes the numbers that start at `first` if they are enough for the lines from `code` on. */
static bool remove_run(Sheet *sheet, int first, int code) {
    int in_one_line = counts_to(sheet->lines[first]);
    if (in_one_line > 2 && in_one_line >= count_filled(sheet, code, sheet->count) - 1) {
        line_drop(&sheet->lines[first]);
        return true;
    }
    int count = bare_number(sheet->lines[first]) ? walk_numbers(sheet, first, false) : 0;
    int others = count_filled(sheet, code, sheet->count) - count;
    if (count < 2 || !others || count < others)
        return false;
    return walk_numbers(sheet, first, true);
}

static bool starts_numbers_or_prompts(Line line) {
    return bare_number(line) || counts_to(line) || has_prompt(line);
}

bool remove_number_lines(Sheet *sheet) {
    /* A column after the code is found from its end, since an output may be a number too. */
    int last = sheet->count - 1;
    for (int wanted = 0; last >= 0; last--) {
        if (line_is_blank(sheet->lines[last]))
            continue;
        int number = bare_number(sheet->lines[last]);
        if (number == 1 || counts_to(sheet->lines[last]) > 2) {
            if (remove_run(sheet, last, 0))
                return true;
        }
        if (number < 2 || (wanted && number != wanted))
            break;
        wanted = number - 1;
    }
    int first = sheet_find(sheet, 0, starts_numbers_or_prompts);
    return first >= 0 && remove_run(sheet, first, first);
}
