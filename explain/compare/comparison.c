/* Lining runs up, and deciding what counts as a difference. */
#include "explain/compare/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "explain/run/address.h"
#include "explain/table.h"
#include "explain/text.h"

static Row *row_at(Comparison *comparison, Table *rows, const Row *wanted) {
    uint64_t key =
        hash_mix(hash_mix(wanted->kind, (uint64_t)wanted->line), (uintptr_t)wanted->source);
    void **place = table_at(rows, hash_mix(key, (uint64_t)wanted->column) | 1);
    if (!*place) {
        Row *row = must_have(calloc(1, sizeof(Row) + (size_t)comparison->run_count * sizeof(Cell)));
        *row = *wanted;
        ARRAY_PUSH(comparison->rows, comparison->row_count, row);
        *place = row;
    }
    Row *row = *place;
    if (wanted->reached_from < row->reached_from)
        row->reached_from = wanted->reached_from;
    return row;
}

static void add_checks(Comparison *comparison, Table *rows, int index) {
    const Run *run = &comparison->runs[index];
    for (size_t i = 0; i < run->finding_count; i++) {
        const Finding *finding = &run->findings[i];
        Row wanted = {ROW_CHECK,       finding->line,     finding->column,
                      finding->source, finding->top_line, 0};
        Cell *cell = &row_at(comparison, rows, &wanted)->cells[index];
        if (!cell->finding_count++)
            cell->findings = finding;
    }
}

/* What one line of the source has printed so far. */
typedef struct Printout {
    Cell *cell;
    Buffer text, numbered;
} Printout;

static void append_without_nuls(Buffer *buffer, const char *text, const char *end) {
    for (const char *nul; (nul = memchr(text, '\0', (size_t)(end - text))); text = nul + 1)
        buffer_printf(buffer, "%s\\x00", text);
    buffer_append(buffer, text, (size_t)(end - text));
}

/* Ids are numbered as they are first printed; in echoes apart, since a script has none. */
static void append_piece(Printout *printout, const Run *run, const Piece *piece, Table *numbers) {
    const char *text = run->output + piece->start, *end = piece_end(run, piece);
    while (text < end) {
        Printed address = address_find(run, text, end);
        append_without_nuls(&printout->text, text, address.start);
        append_without_nuls(&printout->numbered, text, address.start);
        if (address.start < end) {
            void **number = table_at(&numbers[piece->is_echo], address.number + !address.number);
            if (!*number)
                *number = (void *)text_format("<id %zu>", numbers[piece->is_echo].count);
            buffer_append_text(&printout->text, "<id>");
            buffer_append_text(&printout->numbered, *number);
        }
        text = address.end;
    }
}

/* Returns all that the run printed, in order, without echoes and addresses. */
static const char *add_output(Comparison *comparison, Table *rows, int index) {
    const Run *run = &comparison->runs[index];
    Table printouts = {0}, numbers[2] = {{0}, {0}};
    Buffer all = {0};
    for (const Piece *piece = run->pieces; piece < run->pieces + run->piece_count; piece++) {
        Row *row = row_at(comparison, rows,
                          &(Row){.kind = piece->is_echo ? ROW_ECHO : ROW_OUTPUT,
                                 .line = piece->line,
                                 .reached_from = piece->top_line});
        void **place = table_at(&printouts, (uintptr_t)row);
        Printout *printout = *place ? *place : (*place = must_have(calloc(1, sizeof(Printout))));
        size_t before = printout->text.size;
        printout->cell = &row->cells[index];
        append_piece(printout, run, piece, numbers);
        if (!piece->is_echo && printout->text.size > before)
            buffer_append(&all, printout->text.bytes + before, printout->text.size - before);
    }
    for (size_t i = 0; i < printouts.capacity; i++) {
        Printout *printout = printouts.entries[i].value;
        if (printout) {
            printout->cell->text = text_keep_buffer(&printout->text);
            printout->cell->numbered = text_keep_buffer(&printout->numbered);
            free(printout);
        }
    }
    table_free(&printouts);
    table_free(&numbers[0]);
    table_free(&numbers[1]);
    return text_keep_buffer(&all);
}

static int by_place(const void *left, const void *right) {
    const Row *a = *(Row *const *)left, *b = *(Row *const *)right;
    if (a->line != b->line)
        return a->line - b->line;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    return a->column != b->column ? a->column - b->column : strcmp(a->source, b->source);
}

static int line_against_failure(const void *line, const void *failure) {
    const Failure *lines = failure;
    return (*(const int *)line > lines->last_line) - (*(const int *)line < lines->first_line);
}

static void mark_stopped(Comparison *comparison, int index) {
    const Run *run = &comparison->runs[index];
    for (size_t i = 0; i < comparison->row_count; i++) {
        Row *row = comparison->rows[i];
        Cell *cell = &row->cells[index];
        if (cell->findings || cell->text)
            continue;
        cell->text = cell->numbered = text_keep("", 0);
        int line = row->line > row->reached_from ? row->line : row->reached_from;
        const Failure *failure = bsearch(&line, run->failures, run->failure_count, sizeof(Failure),
                                         line_against_failure);
        if (failure)
            cell->stopped =
                failure->last_line == INT32_MAX && run->ending ? run->ending : ENDED_RAISING;
    }
}

unsigned cell_answer(const Cell *cell) {
    unsigned answer = 0;
    for (size_t i = 0; i < cell->finding_count; i++)
        answer |= cell->findings[i].result ? ANSWER_TRUE : ANSWER_FALSE;
    return answer;
}

static bool starts_with(const char *text, const char *start) {
    return !strncmp(text, start, strlen(start));
}

/* How far a run got before its limit is chance, so only what both got to is compared. */
static bool cells_agree(const Comparison *comparison, const Row *row, int left, int right) {
    const Cell *a = &row->cells[left], *b = &row->cells[right];
    bool a_was_cut = run_was_cut(&comparison->runs[left]);
    bool b_was_cut = run_was_cut(&comparison->runs[right]);
    if (row->kind != ROW_CHECK)
        return a->text == b->text || (a_was_cut && starts_with(b->text, a->text)) ||
               (b_was_cut && starts_with(a->text, b->text));
    return cell_answer(a) == cell_answer(b) &&
           (cell_answer(a) != ANSWER_BOTH || a_was_cut || b_was_cut ||
            a->findings->history == b->findings->history);
}

static Standing standing_of(const Comparison *comparison, const Row *row) {
    Standing standing = STANDING_AGREES;
    for (int i = 0, first = -1; i < comparison->run_count; i++) {
        const Cell *cell = &row->cells[i];
        if (!row_concerns(row, &comparison->runs[i]))
            continue;
        if (cell->stopped)
            standing = STANDING_PARTIAL;
        else if (first < 0)
            first = i;
        else if (!cells_agree(comparison, row, first, i))
            return STANDING_DIFFERS;
        else if (standing == STANDING_AGREES && cell->text == row->cells[first].text &&
                 cell->numbered != row->cells[first].numbered)
            standing = STANDING_ONLY_IDS;
    }
    return standing;
}

/* Whether the texts are equal once True and False are taken for one word. */
static bool equal_but_for_truth(const char *left, const char *right) {
    for (;;) {
        size_t a = starts_with(left, "True") ? 4 : starts_with(left, "False") ? 5 : 0;
        size_t b = starts_with(right, "True") ? 4 : starts_with(right, "False") ? 5 : 0;
        if (!(a && b) && (*left != *right || !*left))
            return *left == *right;
        left += a && b ? a : 1;
        right += a && b ? b : 1;
    }
}

/* The output of `print(a is b)` tells nothing that the row of its check does not. */
static bool repeats_check(const Comparison *comparison, const Row *row, const Row *check) {
    if (!check || check->line != row->line)
        return false;
    for (int i = 0; i < comparison->run_count; i++) {
        for (int j = 0; j < i; j++) {
            const Cell *a = &row->cells[i], *b = &row->cells[j];
            if (row_concerns(row, &comparison->runs[i]) &&
                row_concerns(row, &comparison->runs[j]) && !a->stopped && !b->stopped &&
                a->text != b->text && !equal_but_for_truth(a->text, b->text))
                return false;
        }
    }
    return true;
}

uint64_t ending_kind(const Run *run) {
    uint64_t kind = run->failure_count ? 0 : (uint64_t)run->status;
    for (const Failure *at = run->failures; at < run->failures + run->failure_count; at++)
        kind =
            hash_bytes(hash_mix(kind, (uint64_t)at->line), at->summary, strcspn(at->summary, ":"));
    return kind;
}

static void judge_rows(Comparison *comparison) {
    const Row *last_notable_check = NULL;
    for (size_t i = 0; i < comparison->row_count; i++) {
        Row *row = comparison->rows[i];
        row->standing = standing_of(comparison, row);
        if (row->kind == ROW_CHECK) {
            comparison->checks[row->standing]++;
            if (row->standing != STANDING_AGREES)
                last_notable_check = row;
            continue;
        }
        if (row->standing <= STANDING_PARTIAL && last_notable_check &&
            last_notable_check->standing <= row->standing &&
            repeats_check(comparison, row, last_notable_check))
            row->standing = STANDING_AGREES;
        comparison->outputs[row->standing]++;
    }
}

Comparison comparison_new(const Run *runs, int count) {
    Comparison comparison = {.runs = runs, .run_count = count};
    Table rows = {0};
    const char *first_output = NULL;
    bool outputs_differ = false;
    for (int i = 0; i < count; i++) {
        add_checks(&comparison, &rows, i);
        const char *output = add_output(&comparison, &rows, i);
        if (!run_was_cut(&runs[i])) {
            outputs_differ |= first_output && output != first_output;
            first_output = output;
        }
        comparison.endings_differ |= ending_kind(&runs[0]) != ending_kind(&runs[i]);
    }
    table_free(&rows);
    if (comparison.rows)
        qsort(comparison.rows, comparison.row_count, sizeof(Row *), by_place);
    for (int i = 0; i < count; i++)
        mark_stopped(&comparison, i);
    judge_rows(&comparison);
    comparison.order_differs = outputs_differ && !comparison_differs(&comparison);
    return comparison;
}

void comparison_free(Comparison *comparison) {
    for (size_t i = 0; i < comparison->row_count; i++)
        free(comparison->rows[i]);
    free(comparison->rows);
}

bool comparison_differs(const Comparison *comparison) {
    return comparison->checks[STANDING_DIFFERS] || comparison->checks[STANDING_PARTIAL] ||
           comparison->outputs[STANDING_DIFFERS] || comparison->outputs[STANDING_PARTIAL] ||
           comparison->endings_differ || comparison->order_differs;
}

bool runs_agree(const Comparison *comparison, int left, int right) {
    for (size_t i = 0; i < comparison->row_count; i++) {
        const Row *row = comparison->rows[i];
        if (row->kind == ROW_CHECK && (row->cells[left].stopped != row->cells[right].stopped ||
                                       !cells_agree(comparison, row, left, right)))
            return false;
    }
    return true;
}
