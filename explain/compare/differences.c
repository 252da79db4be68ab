/* Telling each difference in full. Runs that have the same to say are named together. */
#include "explain/compare/differences.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "explain/compare/grid.h"
#include "explain/findings.h"
#include "explain/table.h"

enum {
    CHECKS_IN_FULL = 10, /* of more, those with the same causes are explained once */
    LINES_SHOWN = 10,    /* of the output of one source line */
    OTHERS_SHOWN = 5,    /* of outputs that are no difference in themselves, and of missed claims */
    ERRORS_SHOWN = 2,
    TITLE_WIDTH = 7,
};

/* Takes from `left` the runs that have the same key as its first, which goes in `*first`. */
static RunSet take_alike(RunSet *left, const uint64_t *keys, int *first) {
    *first = __builtin_ctz(*left);
    RunSet set = 0;
    for (int run = *first; *left >> run; run++)
        if ((*left >> run & 1) && keys[run] == keys[*first])
            set |= 1U << run;
    *left &= ~set;
    return set;
}

static RunSet all_runs(int count) {
    return (1U << count) - 1;
}

/* Names the runs, and returns the column at which what they have to say goes. */
static int print_speakers(const Run *runs, int count, RunSet set) {
    const char *name = runs_name(runs, count, set);
    if (count != MOST_RUNS)
        return printf("  %-*s ", TITLE_WIDTH + (runs[1].job.mode == MODE_IPYTHON), name);
    text_print_wrapped(name, printf("  "));
    return printf("    ");
}

static void print_title(const char *title) {
    printf("\n%s%s%s\n", text_style(STYLE_BOLD), title, text_style(STYLE_PLAIN));
}

/* How often a check ran before a limit is chance, and would keep such runs from being told as one.
 */
static Finding finding_to_tell(const Run *run, const Finding *finding) {
    Finding told = *finding;
    if (run_was_cut(run) && finding->count > 1) {
        told.count = 1;
        told.why =
            text_format("More than once before the run was stopped. The first time: %s", told.why);
    }
    return told;
}

static void print_reasons(const Comparison *comparison, const Row *row) {
    print_title(
        text_format("line %d: %s", row->line, report_source(row->source, REPORT_WIDTH - 16)));
    uint64_t keys[MOST_RUNS] = {0};
    RunSet left = 0;
    for (int run = 0; run < comparison->run_count; run++) {
        const Cell *cell = &row->cells[run];
        for (size_t i = 0; i < cell->finding_count; i++) {
            Finding told = finding_to_tell(&comparison->runs[run], &cell->findings[i]);
            keys[run] = hash_mix(hash_mix(keys[run], told.count), (uintptr_t)told.why);
        }
        left |= cell->stopped ? 0 : 1U << run;
    }
    for (int run; left;) {
        RunSet set = take_alike(&left, keys, &run);
        int column = print_speakers(comparison->runs, comparison->run_count, set);
        const Cell *cell = &row->cells[run];
        if (!cell->finding_count)
            puts("-      This check was never reached.");
        for (size_t i = 0; i < cell->finding_count; i++) {
            Finding told = finding_to_tell(&comparison->runs[run], &cell->findings[i]);
            printf("%*s", i ? column : 0, "");
            report_finding(&told, column);
            report_mark_lines(&told);
        }
    }
}

static uint64_t pattern_of_causes(const Comparison *comparison, const Row *row) {
    uint64_t pattern = 0;
    for (int run = 0; run < comparison->run_count; run++) {
        const Cell *cell = &row->cells[run];
        pattern = hash_mix(pattern, cell->finding_count);
        for (size_t i = 0; i < cell->finding_count; i++)
            pattern =
                hash_mix(pattern, cell->findings[i].cause * 2U + cell->findings[i].may_differ);
    }
    return pattern | 1;
}

static bool is_differing_check(const Row *row) {
    return row->kind == ROW_CHECK && row->standing == STANDING_DIFFERS;
}

static void print_checks(const Comparison *comparison) {
    typedef struct Alike {
        const Row *first;
        Buffer other_lines;
        int last_line;
    } Alike;
    Alike *groups = NULL;
    size_t count = 0;
    Table group_of_pattern = {0}; /* one more than its index */
    for (size_t i = 0; i < comparison->row_count; i++) {
        const Row *row = comparison->rows[i];
        if (!is_differing_check(row))
            continue;
        void **known = table_at(&group_of_pattern, pattern_of_causes(comparison, row));
        if (!*known || comparison->checks[STANDING_DIFFERS] <= CHECKS_IN_FULL) {
            ARRAY_PUSH(groups, count, ((Alike){row, {0}, 0}));
            *known = (void *)count;
            continue;
        }
        Alike *group = &groups[(size_t)*known - 1];
        if (group->last_line != row->line)
            buffer_printf(&group->other_lines, "%s%d", group->last_line ? ", " : "", row->line);
        group->last_line = row->line;
    }
    for (size_t i = 0; i < count; i++) {
        print_reasons(comparison, groups[i].first);
        const char *lines = text_keep_buffer(&groups[i].other_lines);
        if (*lines)
            text_print_wrapped(text_format("The same causes apply on line%s %s.",
                                           strchr(lines, ',') ? "s" : "", lines),
                               printf("  "));
    }
    free(groups);
    table_free(&group_of_pattern);
}

static bool keys_differ(RunSet set, const uint64_t *keys) {
    int first;
    take_alike(&set, keys, &first);
    return set != 0;
}

/* Of a long line, shows the part where the runs start to differ. */
static size_t common_start(RunSet set, const char *const *texts) {
    enum { CONTEXT = 20, LONG = 50 };
    const char *first = texts[__builtin_ctz(set)];
    size_t common = strcspn(first, "\n");
    for (int run = 0; set >> run; run++) {
        size_t same = 0;
        while ((set >> run & 1) && same < common && texts[run][same] == first[same])
            same++;
        common = set >> run & 1 ? same : common;
    }
    for (common = common > LONG ? common - CONTEXT : 0; (first[common] & 0xC0) == 0x80 && common;)
        common--;
    return common;
}

static void print_output_line(const Comparison *comparison, RunSet set, const uint64_t *keys,
                              const char *const *texts) {
    size_t skipped = common_start(set, texts);
    for (int run; set;) {
        RunSet alike = take_alike(&set, keys, &run);
        int column = print_speakers(comparison->runs, comparison->run_count, alike);
        const char *text = texts[run] + skipped;
        column += printf("%s", skipped ? "..." : "");
        puts(!*texts[run]          ? "(nothing)"
             : *texts[run] == '\n' ? "(an empty line)"
                                   : text_safe(text, strcspn(text, "\n"), REPORT_WIDTH - column));
    }
}

/* Goes through the texts of a row in step, a line at a time. */
static void print_output(const Comparison *comparison, const Row *row) {
    const char *texts[MOST_RUNS];
    RunSet set = 0;
    for (int run = 0; run < comparison->run_count; run++) {
        const Cell *cell = &row->cells[run];
        texts[run] = row->standing == STANDING_ONLY_IDS ? cell->numbered : cell->text;
        if (row_concerns(row, &comparison->runs[run]) &&
            (!cell->stopped || row->standing == STANDING_PARTIAL))
            set |= 1U << run;
    }
    size_t differing = 0;
    for (size_t number = 1;; number++) {
        uint64_t keys[MOST_RUNS];
        const char *next[MOST_RUNS];
        bool has_text = false, has_more = false;
        for (int run = 0; run < comparison->run_count; run++) {
            next[run] = strchrnul(texts[run], '\n');
            next[run] += *next[run] == '\n';
            keys[run] = hash_bytes(0, texts[run], (size_t)(next[run] - texts[run]));
            has_text |= (set >> run & 1) && *texts[run];
            has_more |= (set >> run & 1) && *next[run];
        }
        if (!has_text)
            break;
        if (keys_differ(set, keys) && ++differing <= LINES_SHOWN) {
            print_title(text_format(
                "line %d %s%s%s:", row->line, row->kind == ROW_ECHO ? "echoes" : "prints",
                number > 1 || has_more ? text_format(" (line %zu of its output)", number) : "",
                row->standing == STANDING_ONLY_IDS ? " (equal numbers are equal ids)" : ""));
            print_output_line(comparison, set, keys, texts);
        }
        memcpy(texts, next, (size_t)comparison->run_count * sizeof *texts);
    }
    if (differing > LINES_SHOWN)
        printf("\nand %zu more lines of output from line %d differ\n", differing - LINES_SHOWN,
               row->line);
}

static void print_outputs(const Comparison *comparison, Standing standing, size_t room,
                          const char *what_the_rest_do) {
    size_t printed = 0;
    for (size_t i = 0; i < comparison->row_count && printed < room; i++) {
        const Row *row = comparison->rows[i];
        if (row->kind != ROW_CHECK && row->standing == standing) {
            print_output(comparison, row);
            printed++;
        }
    }
    if (comparison->outputs[standing] > printed)
        printf("\nand %zu more %s\n", comparison->outputs[standing] - printed, what_the_rest_do);
}

static void print_failure(const Failure *failure, int column) {
    const char *summary = text_safe(failure->summary, strlen(failure->summary), 3 * REPORT_WIDTH);
    text_print_wrapped(summary, column + (failure->line ? printf("line %d: ", failure->line) : 0));
}

/* The first few, and the last if it ended the run. */
static void print_failures(const Run *run, int column) {
    size_t count = run->failure_count, last = run->ending != ENDED_NORMALLY;
    if (!count)
        printf(run->status ? "exits with status %d\n" : "none\n", run->status);
    for (size_t i = 0; i < count; i++) {
        printf("%*s", i ? column : 0, "");
        if (i == ERRORS_SHOWN && i + 1 + last < count) {
            printf("and %zu more\n", count - last - i);
            i = count - last - 1;
        } else {
            print_failure(&run->failures[i], column);
        }
    }
}

static void print_endings(const Comparison *comparison) {
    uint64_t kinds[MOST_RUNS], wordings[MOST_RUNS] = {0};
    bool has_any = comparison->endings_differ;
    for (int i = 0; i < comparison->run_count; i++) {
        const Run *run = &comparison->runs[i];
        kinds[i] = ending_kind(run);
        for (size_t j = 0; j < run->failure_count; j++)
            wordings[i] = hash_mix(wordings[i], (uintptr_t)run->failures[j].summary);
        has_any |= run->failure_count > 0;
    }
    if (!has_any)
        return;
    print_title("errors:");
    /* Of two runs, both wordings are worth a line; of all models, they would fill the screen. */
    for (int i = 0; i < comparison->run_count && comparison->run_count != MOST_RUNS; i++)
        kinds[i] = hash_mix(kinds[i], wordings[i]);
    int first;
    for (RunSet left = all_runs(comparison->run_count); left;) {
        RunSet set = take_alike(&left, kinds, &first);
        int column = print_speakers(comparison->runs, comparison->run_count, set);
        print_failures(&comparison->runs[first], column);
        if (keys_differ(set, wordings))
            printf("%*s(in the words of %s)\n", column, "", comparison->runs[first].job.model.name);
    }
}

void differences_print(const Comparison *comparison) {
    print_checks(comparison);
    print_outputs(comparison, STANDING_DIFFERS, SIZE_MAX, "");
    print_outputs(comparison, STANDING_ONLY_IDS, OTHERS_SHOWN, "in which ids are equal");
    print_endings(comparison);
    /* Of all models, these would be every print statement of a Python 2 program. */
    if (comparison->run_count != MOST_RUNS)
        print_outputs(comparison, STANDING_PARTIAL, OTHERS_SHOWN, "that print in only one run");
}

static void print_missed(const Claim *claim, const char *how, void *context) {
    size_t *count = context;
    if (++*count <= OTHERS_SHOWN)
        text_print_wrapped(text_format("line %d: %s", claim->line, how), printf("    "));
}

void differences_print_claims(const Run *runs) {
    size_t total = runs->job.claims.count, fewest = SIZE_MAX;
    RunSet best = 0;
    for (int i = 0; i < MOST_RUNS; i++) {
        size_t missed = claims_check(&runs[i], NULL, NULL);
        best = missed < fewest ? 1U << i : missed == fewest ? best | 1U << i : best;
        fewest = missed < fewest ? missed : fewest;
    }
    const char *outputs = total == 1   ? "the pasted output"
                          : total == 2 ? "both pasted outputs"
                                       : text_format("all %zu pasted outputs", total);
    if (!fewest)
        print_title(text_format("These reproduce %s:", outputs));
    else if (fewest < total)
        print_title(
            text_format("No model and mode reproduces %s. These miss %zu:", outputs, fewest));
    else
        print_title(text_format("No model and mode reproduces %s.",
                                total == 1 ? outputs : "any of the pasted outputs"));
    if (fewest == total)
        return;
    text_print_wrapped(runs_name(runs, MOST_RUNS, best), printf("  "));
    if (fewest) {
        int first = __builtin_ctz(best);
        printf("  With Python %s (%s), for one:\n", runs[first].job.model.name,
               mode_titles[runs[first].job.mode]);
        claims_check(&runs[first], print_missed, &(size_t){0});
    }
}
