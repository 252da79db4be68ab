/* Laying the checks out in 80 columns. Two runs get a column each; of more, those that agree on
 * every check share one, which a letter names. */
#include "explain/compare/grid.h"

#include <stdio.h>
#include <string.h>

#include "explain/findings.h"

enum {
    GAP = 2,
    LEAST_SOURCE_WIDTH = 24,
    SHORT_GRID = 20, /* rows; a longer one leaves out some of those that do not differ */
    LEAST_OTHERS = 5,
};

static void append_modes(Buffer *name, unsigned modes) {
    if (modes == (1U << MODE_COUNT) - 1) {
        buffer_append_text(name, "every mode");
        return;
    }
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (modes >> mode & 1)
            buffer_printf(name, "%s%s", mode_titles[mode], modes >> mode > 1 ? ", " : "");
}

/* The runs of all models come model by model. Models with the same modes are named together. */
static void append_models(Buffer *name, RunSet set) {
    unsigned modes[MODEL_COUNT];
    for (int i = 0; i < MODEL_COUNT; i++)
        modes[i] = set >> (i * MODE_COUNT) & ((1U << MODE_COUNT) - 1);
    for (int i = 0; i < MODEL_COUNT; i++) {
        unsigned shared = modes[i];
        if (!shared)
            continue;
        buffer_append_text(name, name->size ? "; " : "");
        size_t start = name->size;
        int count = 0;
        for (int j = i; j < MODEL_COUNT; j++) {
            if (modes[j] == shared) {
                buffer_printf(name, "%s%s", count++ ? ", " : "", models[j].name);
                modes[j] = 0;
            }
        }
        if (count == MODEL_COUNT)
            name->size = start;
        buffer_append_text(name, count == MODEL_COUNT ? "every model: " : ": ");
        append_modes(name, shared);
    }
}

const char *runs_name(const Run *runs, int count, RunSet set) {
    Buffer name = {0};
    if (count == MOST_RUNS)
        append_models(&name, set);
    else if (set == 3)
        buffer_append_text(&name, "both");
    else
        buffer_append_text(&name, mode_titles[runs[set >> 1].job.mode]);
    return text_keep_buffer(&name);
}

typedef struct Column {
    RunSet set;
    int run; /* the first of them */
    const char *title;
    int width;
} Column;

typedef struct Grid {
    const Comparison *comparison;
    Column columns[MOST_RUNS];
    int column_count, line_width, source_width;
    bool is_abbreviated;
    unsigned words_used;
} Grid;

/* What a cell can say. The first four are its Answer; the rest follow the run's Ending. */
static const struct Word {
    const char *text, *letter, *meaning;
    Style style;
} words[] = {
    {"-", "-", "never reached", STYLE_DIM},
    {"False", "F", NULL, STYLE_RED},
    {"True", "T", NULL, STYLE_GREEN},
    {"mixed", "M", "True at times and False at others", STYLE_YELLOW},
    {"error", "E", NULL, STYLE_DIM},
    {"refused", "R", NULL, STYLE_DIM},
    {"timeout", "O", NULL, STYLE_DIM},
    {"limit", "L", NULL, STYLE_DIM},
};

static unsigned word_at(const Row *row, const Column *column) {
    const Cell *cell = &row->cells[column->run];
    return cell->stopped ? ANSWER_BOTH + cell->stopped : cell_answer(cell);
}

static int larger(int left, int right) {
    return left > right ? left : right;
}

static void choose_columns(Grid *grid) {
    const Comparison *comparison = grid->comparison;
    bool merges = comparison->run_count == MOST_RUNS;
    for (int run = 0; run < comparison->run_count; run++) {
        Column *column = grid->columns, *end = column + grid->column_count;
        while (column < end && !(merges && runs_agree(comparison, column->run, run)))
            column++;
        if (column == end) {
            const char *title = merges ? text_format("%c", 'A' + grid->column_count)
                                       : mode_titles[comparison->runs[run].job.mode];
            *column = (Column){0, run, title, (int)strlen(title)};
            grid->column_count++;
        }
        column->set |= 1U << run;
    }
}

static void choose_widths(Grid *grid, const char *mark) {
    const Comparison *comparison = grid->comparison;
    grid->line_width = (int)strlen("line");
    grid->source_width = (int)strlen("check");
    for (size_t i = 0; i < comparison->row_count; i++) {
        const Row *row = comparison->rows[i];
        if (row->kind != ROW_CHECK)
            continue;
        grid->line_width = larger(grid->line_width, snprintf(NULL, 0, "%d", row->line));
        grid->source_width =
            larger(grid->source_width, text_width(report_source(row->source, REPORT_WIDTH)));
        for (Column *column = grid->columns; column < grid->columns + grid->column_count; column++)
            column->width = larger(column->width, (int)strlen(words[word_at(row, column)].text));
    }
    int room = REPORT_WIDTH - grid->line_width - GAP - GAP - (int)strlen(mark), cells = 0;
    for (int i = 0; i < grid->column_count; i++)
        cells += GAP + grid->columns[i].width;
    grid->is_abbreviated = room - cells < LEAST_SOURCE_WIDTH && room - cells < grid->source_width;
    if (grid->is_abbreviated) {
        cells = grid->column_count * (GAP + 1);
        for (int i = 0; i < grid->column_count; i++)
            grid->columns[i].width = 1;
    }
    if (grid->source_width > room - cells)
        grid->source_width = room - cells;
}

static void print_heading(const Grid *grid) {
    printf("\n%s%*s  %-*s", text_style(STYLE_BOLD), grid->line_width, "line", grid->source_width,
           "check");
    for (int i = 0; i < grid->column_count; i++)
        printf("  %-*s", i + 1 < grid->column_count ? grid->columns[i].width : 0,
               grid->columns[i].title);
    puts(text_style(STYLE_PLAIN));
}

static void print_row(Grid *grid, const Row *row, const char *mark) {
    printf("%*d  ", grid->line_width, row->line);
    text_print_padded(report_source(row->source, grid->source_width), STYLE_PLAIN,
                      grid->source_width);
    bool is_marked = row->standing == STANDING_DIFFERS;
    for (int i = 0; i < grid->column_count; i++) {
        unsigned word = word_at(row, &grid->columns[i]);
        grid->words_used |= 1U << word;
        fputs("  ", stdout);
        text_print_padded(grid->is_abbreviated ? words[word].letter : words[word].text,
                          words[word].style,
                          is_marked || i + 1 < grid->column_count ? grid->columns[i].width : 0);
    }
    if (is_marked) {
        fputs("  ", stdout);
        text_print_padded(mark, STYLE_BOLD, 0);
    }
    putchar('\n');
}

/* Prints up to `room` rows whose standing is from `first` to `last`. Returns how many it did. */
static size_t print_rows(Grid *grid, Standing first, Standing last, size_t room, const char *mark) {
    size_t printed = 0;
    for (size_t i = 0; i < grid->comparison->row_count && printed < room; i++) {
        const Row *row = grid->comparison->rows[i];
        if (row->kind == ROW_CHECK && row->standing >= first && row->standing <= last) {
            print_row(grid, row, mark);
            printed++;
        }
    }
    return printed;
}

static void print_key(const Grid *grid) {
    Buffer key = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const char *meaning = words[i].meaning ? words[i].meaning : words[i].text;
        if ((grid->words_used >> i & 1) && (grid->is_abbreviated || words[i].meaning))
            buffer_printf(&key, "%s%s = %s", key.size ? "; " : "",
                          grid->is_abbreviated ? words[i].letter : words[i].text, meaning);
    }
    if (key.size)
        text_print_wrapped(text_format("(%s)", text_keep_buffer(&key)), 0);
    if (grid->comparison->run_count != MOST_RUNS)
        return;
    putchar('\n');
    for (const Column *column = grid->columns; column < grid->columns + grid->column_count;
         column++)
        text_print_wrapped(runs_name(grid->comparison->runs, MOST_RUNS, column->set),
                           printf("  %s  ", column->title));
}

void grid_print(const Comparison *comparison) {
    const size_t *checks = comparison->checks;
    size_t others = checks[STANDING_PARTIAL] + checks[STANDING_AGREES];
    size_t total = checks[STANDING_DIFFERS] + others;
    if (!total)
        return;
    Grid grid = {.comparison = comparison};
    choose_columns(&grid);
    const char *mark = !checks[STANDING_DIFFERS] ? "" : grid.column_count > 10 ? "*" : "differs";
    choose_widths(&grid, mark);
    print_heading(&grid);
    if (total <= SHORT_GRID && comparison->run_count != MOST_RUNS) {
        print_rows(&grid, STANDING_DIFFERS, STANDING_AGREES, total, mark);
    } else {
        size_t differing = print_rows(&grid, STANDING_DIFFERS, STANDING_DIFFERS, total, mark);
        size_t room = differing < SHORT_GRID - LEAST_OTHERS ? SHORT_GRID - differing : LEAST_OTHERS;
        others -= print_rows(&grid, STANDING_PARTIAL, STANDING_AGREES, room, mark);
        if (others)
            printf("and %zu more %s; --json lists every check\n", others,
                   checks[STANDING_PARTIAL] ? "with one answer wherever they ran"
                                            : "on which all agree");
    }
    print_key(&grid);
}
