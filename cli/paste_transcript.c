/* Transcripts of the REPL and of IPython. What follows a prompt is code, what follows the code is a
 * claim about its output, and a banner names the version. */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sheet.h"
#include "parser/parser.h"

/* Prompts. Each of these passes the prompt with the one space after it. */

static bool skip_numbered(Line *line, const char *word, int *number) {
    Line rest = *line;
    if (!skip_mark(&rest, word) || !skip_mark(&rest, "["))
        return false;
    if (!skip_number(&rest, number))
        skip_mark(&rest, "*");
    if (!skip_mark(&rest, "]") || !skip_mark(&rest, ":"))
        return false;
    skip_spaces(&rest, 1);
    *line = rest;
    return true;
}

/* A line pasted into a REPL comes out with two prompts, PyPy's has a fourth arrow, and Markdown
 * spaces the arrows out. */
static bool skip_arrows(Line *line) {
    bool found = false;
    while (skip_mark(line, ">>>") || skip_mark(line, "&gt;&gt;&gt;") || skip_mark(line, "> > >")) {
        skip_text(line, ">");
        skip_spaces(line, 1);
        found = true;
    }
    return found;
}

static bool skip_prompt(Line *line, int *number) {
    *number = 0;
    skip_spaces(line, INT_MAX);
    bool numbered = skip_numbered(line, "In", number);
    return skip_arrows(line) || numbered;
}

static bool skip_dots(Line *line) {
    if (!skip_mark(line, "...") && !skip_mark(line, "…"))
        return false;
    while (skip_text(line, "."))
        continue;
    skip_text(line, ":");
    skip_spaces(line, 1);
    return true;
}

bool has_prompt(Line line) {
    int number;
    return skip_prompt(&line, &number);
}

static bool has_out_label(Line line) {
    int number;
    return skip_numbered(&line, "Out", &number);
}

size_t paste_prompt_size(const char *line, size_t size, bool continuation) {
    Line rest = {line, line + size};
    int number;
    return (continuation ? skip_dots(&rest) : skip_prompt(&rest, &number)) ? rest.start - line : 0;
}

/* How many prompts stand in the line, outside strings. A comment may mention one. */
static int count_prompts(Line line, LineState state) {
    int count = 0, mentions = 0, number;
    bool in_comment = false;
    for (line_begin(&state); line.start < line.end;) {
        char first = *line.start;
        if (!state.quote && strchr(">I&", first) && skip_prompt(&line, &number)) {
            count += !in_comment || ++mentions > 1;
        } else if (in_comment || (first == '#' && !state.quote)) {
            in_comment = true;
            line.start++;
        } else {
            line.start = line_step(&state, line.start, line.end);
        }
    }
    return count;
}

static bool has_several_prompts(Line line) {
    return (line_holds(line, ">>>") || line_holds(line, "]:")) &&
           count_prompts(line, (LineState){0}) > 1;
}

static bool refuse_joined_lines(Sheet *sheet, int index) {
    return sheet_refuse(sheet, index,
                        "the line breaks are missing: there are several prompts on one line, and "
                        "where the inputs and outputs end would be a guess");
}

/* Banners. */

static bool skip_banner(Line *line, int version[2]) {
    int micro;
    return skip_mark(line, "Python") && skip_number(line, &version[0]) && skip_text(line, ".") &&
           skip_number(line, &version[1]) && (version[0] == 2 || version[0] == 3) &&
           (skip_text(line, ".") ? skip_number(line, &micro) : line_holds(*line, "("));
}

static bool is_banner(Line line) {
    int version[2];
    return skip_banner(&line, version);
}

static bool read_banners(Sheet *sheet) {
    Paste *paste = sheet->paste;
    for (int i = 0, version[2]; i < sheet->count; i++) {
        Line line = sheet->lines[i];
        if (!skip_banner(&line, version) || (paste->banner[0] && !line_holds(line, "(")))
            continue;
        if (paste->banner[0] && memcmp(version, paste->banner, sizeof version) != 0)
            return sheet_refuse(sheet, i,
                                "a second session starts here, under another Python; "
                                "run one transcript at a time");
        memcpy(paste->banner, version, sizeof version);
        paste->banner_32_bit = line_holds(line, "32 bit");
    }
    return true;
}

/* Outputs. */

static bool starts_traceback(Line line) {
    return line_holds(line, "Traceback (most recent") || skip_mark(&line, "File \"") ||
           skip_mark(&line, "File “") || skip_mark(&line, "Cell In") ||
           skip_mark(&line, "Input In [") ||
           skip_text(&line, "------------------------------------------------------------");
}

/* "NameError: ..." or "KeyboardInterrupt", at the margin. */
static bool names_exception(Line line) {
    const char *at = line.start;
    while (at < line.end && (isalnum((unsigned char)*at) || *at == '_' || *at == '.'))
        at++;
    return at > line.start && *line.start != '.' &&
           (*at == ':' || line_is_blank((Line){at, line.end}));
}

static bool is_noise(Line line) {
    return skip_mark(&line, "# ") || skip_text(&line, "$ ") || line_holds(line, "Warning: ");
}

typedef struct Reader {
    Sheet *sheet;
    int next;           /* the line to read */
    int margin;         /* the spaces before the last prompt */
    bool double_spaced; /* no two lines touch, so a blank line means nothing */
    bool code_below;    /* a notebook: prompts stand alone above their cells */
} Reader;

/* Adds one line of output to the claim. A traceback leaves only its last line. */
static void add_output(Claim *claim, Buffer *text, Line line, bool *in_traceback, bool prints) {
    bool bare_error = !prints && names_exception(line) && line_holds(line, "Error:");
    if (starts_traceback(line)) {
        while (claim->is_error && --text->size && text->bytes[text->size - 1] != '\n')
            continue; /* the last of a chain of exceptions is the one that was raised */
        claim->is_error = false;
        *in_traceback = true;
    } else if (*in_traceback ? names_exception(line) : !claim->is_error) {
        claim->is_error = *in_traceback || bare_error;
        *in_traceback = false;
        if (!line_is_blank(line))
            mend_output(line, text);
        while (text->size && text->bytes[text->size - 1] == ' ')
            text->size--;
        buffer_append(text, "\n", 1);
    }
}

/* Drops the lines up to the next prompt, and makes a claim of those that are output. */
static bool read_output(Reader *reader, Claim *claim, bool prints) {
    Sheet *sheet = reader->sheet;
    Buffer text = {0};
    bool in_traceback = false, after_blank = false, after_warning = false, ended = false;
    for (; reader->next < sheet->count && !has_prompt(sheet->lines[reader->next]); reader->next++) {
        Line line = sheet->lines[reader->next];
        line_drop(&sheet->lines[reader->next]);
        bool outdented =
            skip_spaces(&line, reader->margin) < reader->margin && !line_is_blank(line);
        int number;
        bool labelled = skip_numbered(&line, "Out", &number);
        if (line_is_dropped(line) || (line_is_blank(line) && (labelled || reader->double_spaced))) {
            after_blank = false;
            continue;
        }
        bool sure = labelled || starts_traceback(line) || in_traceback;
        ended |= is_banner(line) || (outdented && claim->line && !sure) ||
                 (after_blank && !claim->line && !sure);
        if (!ended && !after_blank && count_prompts(line, (LineState){0}) > prints)
            refuse_joined_lines(sheet, reader->next);
        after_blank = line_is_blank(line);
        bool skipped = (ended && !sure) || (after_blank && !claim->line) || is_noise(line) ||
                       (after_warning && line_indent(line));
        after_warning = line_holds(line, "Warning: ");
        if (skipped)
            continue;
        claim->line = claim->line ? claim->line : reader->next + 1;
        add_output(claim, &text, line, &in_traceback, prints);
    }
    while (text.size > 1 && text.bytes[text.size - 2] == '\n')
        text.size--;
    if (text.size && !text.failed) {
        text.bytes[text.size] = '\0';
        claim->text = text.bytes;
        sheet->paste->claims.items[sheet->paste->claims.count++] = *claim;
    } else {
        buffer_free(&text);
    }
    return !sheet->paste->problem[0];
}

/* Inputs. */

/* Without `...`, as IDLE shows it, a block is told from output by its indentation. */
static bool continues_without_prompt(const Reader *reader, Line line, LineState state, bool block) {
    if (has_prompt(line) || has_out_label(line) || starts_traceback(line))
        return false;
    int indent = skip_spaces(&line, INT_MAX);
    return reader->code_below || line_is_open(&state) ||
           (state.last == ':' && !line_holds(line, "Error")) ||
           (block && (indent > reader->margin || line_is_clause(line.start, line.end)));
}

/* Someone who types a transcript by hand may put `>>>` where the REPL shows `...`. */
static bool skip_misplaced_arrows(Line *line, Line first, LineState state, bool block) {
    Line code = *line;
    if (!skip_arrows(&code))
        return false;
    bool is_indented = line_indent(code) > line_indent(first) && line_has_code(code);
    if (!(block ? is_indented || line_is_clause(code.start, code.end)
                : is_indented && line_is_open(&state)))
        return false;
    *line = code;
    return true;
}

/* Leaves only the code of the input whose first line has just lost its prompt. Sets last_line. */
static bool read_code(Reader *reader, Claim *claim, int prompt_width) {
    Sheet *sheet = reader->sheet;
    LineState state = {0};
    bool dotted = false, block = false;
    int first = reader->next, padding = -1;
    for (int i = first; i < sheet->count; i++) {
        Line line = sheet->lines[i];
        if (i > first && line_is_blank(line) && (dotted || !state.quote))
            continue;
        if (i > first && skip_dots(&line)) {
            drop_lines(sheet, reader->next, i);
            dotted = true;
        } else if (i > first &&
                   (dotted || !skip_misplaced_arrows(&line, sheet->lines[first], state, block))) {
            if (dotted || !continues_without_prompt(reader, line, state, block))
                break;
            if (padding < 0) /* the lines may have been set under the code of the first */
                padding = line_indent(line) > reader->margin + prompt_width ? prompt_width : 0;
            skip_spaces(&line, reader->margin + (state.quote ? 0 : padding));
        }
        if (count_prompts(line, state))
            return refuse_joined_lines(sheet, i);
        line_scan(&state, line.start, line.end);
        block |= state.last == ':' && !line_is_open(&state);
        sheet->lines[i] = line;
        claim->last_line = reader->next = i + 1;
    }
    while (block && !dotted && reader->next < sheet->count &&
           line_is_blank(sheet->lines[reader->next]))
        line_drop(&sheet->lines[reader->next++]); /* it was typed, to end the block */
    return true;
}

static bool read_input(Reader *reader, Prompt *prompt) {
    Sheet *sheet = reader->sheet;
    int first = reader->next;
    Line *line = &sheet->lines[first];
    reader->margin = line_indent(*line);
    skip_spaces(line, INT_MAX);
    const char *start = line->start;
    skip_prompt(line, &prompt->number);
    prompt->line = first + 1;
    if (line->end - line->start == 2 && *line->start == '^') /* a key, such as ^D */
        line->start = line->end;
    Claim claim = {.first_line = first + 1};
    if (!read_code(reader, &claim, (int)(line->start - start)))
        return false;

    int end = reader->next;
    bool prints = false, has_code = false;
    for (int i = first; i < end; i++) {
        prints |= line_holds(sheet->lines[i], "print");
        if (!has_code && (has_code = line_has_code(sheet->lines[i])))
            claim.first_line = i + 1;
    }
    if (!read_output(reader, &claim, prints))
        return false;
    if (claim.text && !has_code)
        free((char *)sheet->paste->claims.items[--sheet->paste->claims.count].text);
    if (!has_code || (claim.text && strstr(claim.text, "IndentationError")))
        return true; /* the indentation is the author's own */
    remove_margin(sheet, first, end);
    return check_indentation(sheet, first, end);
}

/* The first prompt may have run into the text before it, as in "Try this: >>> a = 257". */
static int find_first_prompt(Sheet *sheet) {
    int first = sheet_find(sheet, 0, has_prompt);
    if (first < 1 || !count_prompts(sheet->lines[first - 1], (LineState){0}))
        return first;
    for (Line rest = sheet->lines[first - 1]; rest.start < rest.end; rest.start++) {
        Line code = rest;
        if (strchr(">&", *rest.start) && skip_arrows(&code)) {
            if (!line_holds(code, "=") && !line_holds(code, "import "))
                break;
            sheet->lines[--first] = rest;
            break;
        }
    }
    return first;
}

/* What comes before the first prompt is prose or a banner, unless it is plainly code. */
static void read_preamble(Sheet *sheet, int end) {
    Buffer text = {0};
    remove_margin(sheet, 0, end);
    bool is_code = false;
    for (int i = 0; i < end; i++) {
        is_code |= line_looks_like_code(sheet->lines[i]);
        mend_output(sheet->lines[i], &text);
        buffer_append(&text, "\n", 1);
    }
    is_code = is_code && !text.failed && is_python(text.bytes, text.size);
    buffer_free(&text);
    if (!is_code)
        drop_lines(sheet, 0, end);
}

bool read_transcript(Sheet *sheet) {
    Paste *paste = sheet->paste;
    Reader reader = {sheet, .next = find_first_prompt(sheet), .double_spaced = true};
    int joined = sheet_find(sheet, 0, has_several_prompts);
    if (joined >= 0 && (reader.next < 0 || joined < reader.next))
        return refuse_joined_lines(sheet, joined);
    if (reader.next < 0)
        return true;

    Line first = sheet->lines[reader.next];
    int number, prompt_count = 1;
    paste->mode = skip_numbered(&first, "In", &number) ? MODE_IPYTHON : MODE_REPL;
    reader.code_below = paste->mode == MODE_IPYTHON && line_is_blank(first);
    for (int i = reader.next + 1; i < sheet->count; i++) {
        prompt_count += has_prompt(sheet->lines[i]);
        reader.double_spaced &=
            line_is_blank(sheet->lines[i]) || line_is_blank(sheet->lines[i - 1]);
    }
    Prompt *prompts = calloc(prompt_count, sizeof *prompts);
    paste->program.prompts = prompts;
    paste->claims.items = calloc(prompt_count, sizeof(Claim));
    if (!prompts || !paste->claims.items)
        return refuse_no_memory(sheet);
    if (!read_banners(sheet))
        return false;
    read_preamble(sheet, reader.next);
    while (reader.next < sheet->count)
        if (!read_input(&reader, &prompts[paste->program.prompt_count++]))
            return false;
    return true;
}
