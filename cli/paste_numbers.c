/* Line numbers that were copied with the code: at the start or end of each line, on lines of their
 * own between the code's, or all together before or after it. Numbers count as line numbers only if
 * they run in order and there is one for every line. */
#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "cli/sheet.h"

enum { NO_NUMBER = -1, MOST_DIGITS = 9 };

static bool skip_any(Line *line, const char *const *marks, bool (*skip)(Line *, const char *)) {
    while (*marks && !skip(line, *marks))
        marks++;
    return *marks;
}

/* A dash that stands alone, and so is no minus sign. */
static bool skip_dash(Line *line) {
    Line rest = *line;
    if (!skip_mark(&rest, "-") || (rest.start < rest.end && !space_size(rest)))
        return false;
    *line = rest;
    return true;
}

/* Passes a number and the marks around it, as in "12." or "(12)". If the code touches it, as in
 * "12257 is 257", the number ends as soon as it is above `previous`. */
static int skip_next_number(Line *line, int previous, bool touches) {
    static const char *const openers[] = {"[", "(", "|", "Line", "line", "L", NULL};
    static const char *const closers[] = {")", ":", ".", "、", NULL};
    static const char *const bars[] = {"|", "│", "→", NULL};
    Line rest = *line;
    bool is_opened = skip_any(&rest, openers, skip_mark);
    skip_spaces(&rest, INT_MAX);
    int number = 0, digits = 0;
    for (; rest.start < rest.end && isdigit((unsigned char)*rest.start) && digits < MOST_DIGITS &&
           !(touches && digits && number > previous);
         digits++)
        number = number * 10 + (*rest.start++ - '0');
    if (!digits)
        return NO_NUMBER;
    bool starts_dots = rest.start[0] == '.' && rest.start[1] == '.';
    if (is_opened)
        skip_text(&rest, "]");
    if (!skip_any(&rest, bars, skip_mark) && !skip_dash(&rest) && !starts_dots)
        skip_any(&rest, closers, skip_text);
    *line = rest;
    return number;
}

static bool has_number(Line line) {
    return skip_next_number(&line, 0, false) != NO_NUMBER;
}

/* The first line with a number, or -1 if anything but a title stands before it. */
static int find_number_after_title(const Sheet *sheet) {
    for (int i = 0; i < sheet->count; i++) {
        Line line = sheet->lines[i];
        if (has_number(line))
            return i;
        if (line_looks_like_code(line) || has_prompt(line) || is_fence(line))
            break;
    }
    return -1;
}

/* A number at the start of each line. */

static int width_of(int number) {
    return number < 10 ? 1 : 1 + width_of(number / 10);
}

typedef struct Layout {
    int first;     /* the index of the first numbered line */
    bool has_gaps; /* outputs and banners may have no number */
    bool touches;  /* no space follows the number */
    bool in_table; /* a bar stands at both ends of the line */
    /* For each count of digits, the counts of spaces that were seen after such numbers, as bits. */
    uint64_t spaces_seen[MOST_DIGITS + 2];
} Layout;

static void measure_line(Layout *layout, Line code, int number) {
    layout->touches |= code.start < code.end && !space_size(code); /* it outgrew its padding */
    int spaces = 0;
    while (*code.start != '\t' && spaces < 62 && skip_spaces(&code, 1))
        spaces++;
    if (line_has_code(code))
        layout->spaces_seen[width_of(number)] |= (uint64_t)1 << spaces;
}

/* Whether numbers lose a space of padding as they gain a digit. Code keeps coming back to the same
 * indents, and where it does not, it is indented in even steps. */
static bool loses_a_space(uint64_t shorter, uint64_t longer) {
    if (!shorter || !longer || shorter & 1)
        return false;
    int if_kept = __builtin_popcountll(shorter & longer);
    int if_lost = __builtin_popcountll(shorter & longer << 1);
    if (if_kept || if_lost)
        return if_lost > if_kept;
    return (__builtin_ctzll(shorter) - __builtin_ctzll(longer)) % 2;
}

static Line without_padding(const Layout *layout, Line code, int number) {
    for (int width = width_of(number); layout->spaces_seen[width + 1]; width++)
        skip_spaces(&code,
                    loses_a_space(layout->spaces_seen[width], layout->spaces_seen[width + 1]));
    const char *bar = layout->in_table ? memrchr(code.start, '|', code.end - code.start) : NULL;
    if (bar && line_is_blank((Line){bar + 1, code.end}))
        code.end = bar;
    return code;
}

/* Counts the numbered lines, or returns 0 if the sequence breaks. Blank lines may have no number,
 * whether or not they are counted, and a later block may start again from 1. */
static int walk_prefixes(Sheet *sheet, Layout *layout, bool removes) {
    int previous = NO_NUMBER, count = 0, unnumbered = 0;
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
        if (removes)
            sheet->lines[i] = without_padding(layout, code, number);
        else
            measure_line(layout, code, number);
        previous = number;
        unnumbered = 0;
        count++;
    }
    return count;
}

static bool has_numbered_prompt(Line line) {
    return skip_next_number(&line, 0, false) != NO_NUMBER && has_prompt(line);
}

/* What follows the first number that has anything after it. */
static Line first_numbered_code(const Sheet *sheet, int first) {
    Line code = {0};
    for (int i = first; i < sheet->count; i++) {
        code = sheet->lines[i];
        skip_next_number(&code, 0, false);
        if (!line_is_blank(code))
            break;
    }
    return code;
}

bool remove_number_prefixes(Sheet *sheet) {
    Layout layout = {.first = find_number_after_title(sheet)};
    if (layout.first < 0 && sheet_find(sheet, 0, has_prompt) < 0)
        layout.first = sheet_find(sheet, 0, has_numbered_prompt);
    if (layout.first < 0)
        return false;
    Line line = sheet->lines[layout.first], code = first_numbered_code(sheet, layout.first);
    layout.has_gaps = has_numbered_prompt(line);
    layout.touches = !space_size(code);
    layout.in_table = skip_mark(&line, "|");
    bool is_line_one = skip_next_number(&line, 0, false) == 1;
    int fewest = is_line_one && !layout.touches && line_looks_like_code(code) ? 1 : 2;
    skip_spaces(&code, INT_MAX);
    bool is_operand = strspn(code.start, "+-*/%<=^,") || /* as in "1 + 1", then "2 + 2" */
                      line_starts_with(code.start, code.end, "is in and or");
    if (is_operand || line_is_blank(code) || walk_prefixes(sheet, &layout, false) < fewest)
        return false;
    walk_prefixes(sheet, &layout, true);
    if (!layout.has_gaps)
        drop_lines(sheet, 0, layout.first);
    return true;
}

/* A number at the end of each line. Most are set off by more than a space, unlike an operand. */

static int cut_last_number(Line *line, bool *is_apart) {
    const char *end = line->end;
    while (end > line->start && isspace((unsigned char)end[-1]))
        end--;
    while (end > line->start && isdigit((unsigned char)end[-1]))
        end--;
    Line digits = {end, line->end};
    while (end > line->start && isspace((unsigned char)end[-1]))
        end--;
    line->end = end;
    int number;
    if ((end == digits.start && !line_is_blank(*line)) || !skip_number(&digits, &number))
        return NO_NUMBER;
    *is_apart = end[0] == '\t' || end[1] == ' ';
    return number;
}

bool may_be_numbered(Line line) {
    bool is_apart;
    return has_number(line) || (cut_last_number(&line, &is_apart) != NO_NUMBER && is_apart);
}

bool remove_number_suffixes(Sheet *sheet) {
    int previous = NO_NUMBER, apart = 0, close = 0;
    bool is_apart;
    for (int i = 0; i < sheet->count; i++) {
        Line code = sheet->lines[i];
        if (line_is_blank(code))
            continue;
        int number = cut_last_number(&code, &is_apart);
        if (number == NO_NUMBER || (previous != NO_NUMBER && number != previous + 1))
            return false;
        previous = number;
        if (!line_is_blank(code))
            ++*(is_apart ? &apart : &close);
    }
    if (apart < 2 || apart < close)
        return false;
    for (int i = 0; i < sheet->count; i++)
        cut_last_number(&sheet->lines[i], &is_apart);
    return true;
}

/* Numbers on lines without code. */

static void skip_bullet(Line *line) {
    static const char *const bullets[] = {"•", "* ", "- ", NULL};
    skip_any(line, bullets, skip_mark);
}

/* The number that is all there is on the line, perhaps as an item of a list. */
static int bare_number(Line line) {
    skip_bullet(&line);
    int number = skip_next_number(&line, 0, false);
    return line_is_blank(line) ? number : NO_NUMBER;
}

static int count_filled(const Sheet *sheet, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++)
        count += !line_is_blank(sheet->lines[i]);
    return count;
}

/* Numbers that count from 1 with no code between, on one line or on many. */
typedef struct Column {
    int count;
    int last;  /* the index of the line with the last of them */
    Line rest; /* what else is on that line: the code may start in the next cell of a table */
} Column;

static Column read_column(const Sheet *sheet, int first) {
    Column column = {.last = first, .rest = sheet->lines[first]};
    for (int i = first; i < sheet->count; i++) {
        Line line = sheet->lines[i];
        skip_bullet(&line);
        while (!line_is_blank(line)) {
            if (skip_next_number(&line, column.count, true) != column.count + 1)
                return column;
            column = (Column){column.count + 1, i, line};
        }
    }
    return column;
}

static bool remove_column_before(Sheet *sheet, int first, Column column) {
    int lines = count_filled(sheet, column.last + 1, sheet->count) + !line_is_blank(column.rest);
    int next = sheet_find(sheet, column.last + 1, line_has_code);
    Line below = next < 0 ? column.rest : sheet->lines[next];
    bool goes_on = skip_next_number(&below, column.count, true) == column.count + 1;
    if (column.count < 2 || !lines || column.count < lines || goes_on)
        return false;
    skip_spaces(&column.rest, 1);
    remove_margin(sheet, column.last,
                  sheet->count); /* its first line's stands before the numbers */
    drop_lines(sheet, first, column.last + 1);
    if (!line_is_blank(column.rest))
        sheet->lines[column.last] = column.rest;
    return true;
}

/* It is found from its end, since an output may be a number too. The outputs of a transcript may
 * even count up, so there it must start at 1 and be about as long as the text. */
static bool remove_column_after(Sheet *sheet) {
    int first = sheet->count, count = 0;
    bool from_one = false;
    for (int i = sheet->count - 1; i > 0 && !from_one; i--) {
        if (line_is_blank(sheet->lines[i]))
            continue;
        int number = bare_number(sheet->lines[i]);
        Column row = count ? (Column){0} : read_column(sheet, i);
        bool is_row = row.count > 2 && line_is_blank(row.rest);
        if (!is_row &&
            (number == NO_NUMBER || (count && number + 1 != bare_number(sheet->lines[first]))))
            break;
        count += is_row ? row.count : 1;
        first = i;
        from_one = is_row || number == 1;
    }
    int lines = count > 1 ? count_filled(sheet, 0, first) : 0;
    if (!lines || count < lines ||
        (sheet_find(sheet, 0, has_prompt) >= 0 && (!from_one || count > 2 * first)))
        return false;
    drop_lines(sheet, first, sheet->count);
    return true;
}

/* Follows bare numbers up from the line at `first`, and returns how many there are. */
static int walk_numbers(Sheet *sheet, int first, bool removes) {
    int count = 0, start = bare_number(sheet->lines[first]);
    for (int i = first; start != NO_NUMBER && i < sheet->count; i++) {
        if (bare_number(sheet->lines[i]) != start + count)
            continue;
        count++;
        if (removes)
            line_drop(&sheet->lines[i]);
    }
    return count;
}

static bool remove_numbers_between(Sheet *sheet, int first) {
    int count = walk_numbers(sheet, first, false);
    int others = count_filled(sheet, first, sheet->count) - count;
    return count > 1 && others && count >= others && walk_numbers(sheet, first, true);
}

/* Numbers after a prompt are outputs, and those after a fence wait until it is gone. */
static bool ends_search_for_numbers(Line line) {
    Sheet one_line = {.lines = &line, .count = 1};
    return bare_number(line) != NO_NUMBER || read_column(&one_line, 0).count > 1 ||
           has_prompt(line) || is_fence(line);
}

bool remove_number_lines(Sheet *sheet) {
    if (remove_column_after(sheet))
        return true;
    int first = sheet_find(sheet, 0, ends_search_for_numbers);
    if (first < 0)
        return false;
    bool after_title = first == find_number_after_title(sheet);
    Column column = read_column(sheet, first);
    bool is_column =
        column.count > walk_numbers(sheet, first, false) && (after_title || column.count > 2);
    if (is_column ? !remove_column_before(sheet, first, column)
                  : !remove_numbers_between(sheet, first))
        return false;
    if (after_title)
        drop_lines(sheet, 0, first);
    return true;
}
