/* --heap and :heap. The figures are held against what the program itself can measure. */
#include <stdlib.h>
#include <string.h>

#include "tests/harness/harness.h"

static char *report(const char *python, const char *text) {
    Captured run = run_intvm(text, "--heap", "--python", python, "-");
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
    return run.out;
}

static long count_of(const char *text, const char *name) {
    assert_contains(text, "\nCounts");
    const char *line = strstr(strstr(text, "\nCounts"), name);
    ck_assert_ptr_nonnull(line);
    return strtol(line + strlen(name), NULL, 10);
}

static long occurrences(const char *text, const char *part) {
    long count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* The cache leaves 25 of 7 * 41 slots free, or 66 of 4 * 82. */
static const struct {
    const char *python;
    int ints, blocks;
} fills[] = {{"2.7", 25, 0},    {"2.7", 26, 1},    {"2.7", 66, 1},     {"2.7", 67, 2},
             {"2.7-32", 66, 0}, {"2.7-32", 67, 1}, {"2.7-32", 148, 1}, {"2.7-32", 149, 2}};

TEST_EACH(a_block_is_added_only_when_no_slot_is_free, COUNT_OF(fills)) {
    char *items = test_repeat("int('300'),", (size_t)fills[row].ints);
    char *out = report(fills[row].python, test_printf("kept = [%s]\n", items));
    ck_assert_int_eq(count_of(out, "ints made"), fills[row].ints);
    ck_assert_int_eq(count_of(out, "slots reused"), 0);
    ck_assert_int_eq(count_of(out, "blocks added"), fills[row].blocks);
    ck_assert_int_eq(count_of(out, "calls to malloc"), fills[row].blocks);
    ck_assert_int_eq(occurrences(strstr(out, "At the end"), "#"), fills[row].ints);
}

TEST_EACH(the_counts_are_those_of_the_listed_events, MODEL_COUNT) {
    char *out = report(models[row].name, "x = int('5000')\nfor i in 'abcde':\n    x = x + 1\n"
                                         "y = int('1' * 30)\ndel y\n");
    ck_assert_int_eq(occurrences(out, "slot taken"), 2);
    ck_assert_int_eq(occurrences(out, "slot reused"), 4);
    ck_assert_int_eq(count_of(out, "slots reused"), 4);
    ck_assert_int_eq(count_of(out, "ints made"), 7);
    ck_assert_int_eq(count_of(out, "ints released"), 6);
    ck_assert_int_eq(count_of(out, "cache hits"), occurrences(out, "cache hit "));
    ck_assert_int_eq(count_of(out, "calls to malloc"), models[row].has_block_list ? 1 : 7);
    assert_contains(out, "allocated      111111111111111111111111111111");
    ck_assert(!strstr(out, "There is no block list") == models[row].has_block_list);
}

TEST(a_value_that_dies_within_its_line_is_still_named) {
    char *out = report("2.7", "class I(int): pass\nI('700')\nlong('7')\n");
    assert_contains(out, "allocated      I(700) gets");
    assert_contains(out, "freed          I(700)\n");
    assert_contains(out, "allocated      7L gets");
}

TEST(blocks_that_gc_gives_back_are_shown) {
    char *out = report("2.7", "import gc\nkept = range(1000, 1100)\ndel kept\ngc.collect()\n");
    assert_contains(out, "gc.collect()\n        block freed    block 8 ");
    ck_assert_int_eq(count_of(out, "blocks added"), 2);
    ck_assert_int_eq(count_of(out, "blocks freed"), 2);
    assert_lacks(strstr(out, "block freed"), "-> 7 ");
}

TEST(a_constant_that_dies_with_its_code_is_not_blamed_on_the_last_line) {
    char *out = report("2.7", "a = 5000 + int('1')\ndel a\n");
    assert_contains(out, "5001 leaves 6:23\n");
    assert_contains(out, "5000 leaves 6:24, as the finished code is dropped\n");
}

TEST(no_slot_is_reused_without_the_free_list) {
    Captured run = run_intvm("x = 5000\nfor i in 'abc':\n    x += 1\n", "--heap", "--without",
                             "free-list,small-ints", "-");
    ck_assert_int_eq(count_of(run.out, "slots reused"), 0);
    ck_assert_int_eq(count_of(run.out, "cache hits"), 0);
    assert_contains(run.out, "Python 2.7 without small-ints, free-list, script:");
    ck_assert_int_gt(count_of(run.out, "ints released"), 0);
}

TEST(a_block_that_was_given_back_returns_unused) {
    char *fill = "a = [int('300') for _ in 'x' * 107]\n";
    char *out = report("2.7", test_printf("import gc\n%sdel a\ngc.collect()\n%s", fill, fill));
    ck_assert_int_eq(count_of(out, "blocks added"), 4);
    ck_assert_int_eq(count_of(out, "slots reused"), 25);
}

TEST(only_the_first_steps_are_listed_but_all_are_counted) {
    char *out = report("2.7", "x = int('5000')\nfor i in 'x' * 20000:\n    x += 1\n");
    ck_assert_int_eq(occurrences(out, "  for i in") + occurrences(out, "  x += 1"), 10000 - 2);
    assert_contains(out, "Only the first 10000 steps are shown");
    ck_assert_int_eq(count_of(out, "ints made"), 2 + 20000);
}

TEST(a_line_that_makes_a_million_ints_is_summed_up) {
    char *out = report("2.7", "a = range(1000, 1001000)\n");
    ck_assert_int_lt(occurrences(out, "\n"), 80);
    ck_assert_int_eq(count_of(out, "ints made"), 1000002);
    ck_assert_int_eq(count_of(out, "blocks added"), (262 + 1000002 + 40) / 41 - 7);
}

TEST(an_endless_loop_is_stopped_and_still_counted) {
    Captured run = run_intvm("x = 300\nwhile 1:\n    x += 1\n", "--heap", "--timeout", "1", "-");
    ck_assert_int_eq(run.status, STATUS_REFUSED);
    assert_contains(run.err, "timed out");
    ck_assert_int_gt(count_of(run.out, "slots reused"), 0);
}

TEST(a_closed_pipe_ends_the_run) {
    Captured run = run_shell("intvm --heap -c 'while 1: x = int(\"300\")' | head -1");
    assert_lacks(run.err, "timed out");
    assert_contains(run.err, "Broken pipe");
}

TEST(a_refusal_is_named) {
    Captured run = run_intvm("\nimport ctypes\n", "--heap", "-");
    assert_contains(run.err, "intvm: script, line 2: the module 'ctypes'");
    ck_assert_int_eq(run.status, STATUS_REFUSED);
}

TEST(errors_and_output_appear_at_their_lines_as_safe_text) {
    Captured run = run_intvm("print('\\x1b[2J')\n1 / 0 # \033[2J\n", "--heap", "-");
    assert_contains(run.out, "prints         \\x1b[2J\n   2  1 / 0 # \\x1b[2J\n");
    assert_contains(run.out, "ZeroDivisionError");
    assert_contains(run.err, "ZeroDivisionError");
    ck_assert_int_eq(run.status, STATUS_RAISED);
}

TEST(what_eval_does_belongs_to_the_line_that_called_it) {
    assert_contains(report("2.7", "pass\na = eval('5000')\n"),
                    "   2  a = eval('5000')\n        slot taken     5000 goes in 6:24\n");
}

TEST(the_repl_draws_the_heap_as_it_is) {
    Pty *pty = pty_intvm("--python", "2.7");
    pty_type(pty, "a = 5000\nb = 6000\nc = 7\ndel a\n:heap\n");
    assert_contains(pty_expect(pty, "free_list -> 6:24 -> 6:22 -> "), "..#^cccccccccccccccc]");
    pty_expect(pty, "b -> 6000, in 6:23");
    pty_expect(pty, ">>> ");
    pty_type(pty, "\004");
    ck_assert_int_eq(pty_finish(pty).status, 0);
}
