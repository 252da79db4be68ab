/* --compare and --explain as a user runs them: JSON, exit statuses, the grid and the limits. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "explain/text.h"
#include "tests/harness/harness.h"

static const char puzzle[] = "c = 5000\nd = 5000\nprint(c is d)\n";

static json_t *runs_of(Captured report) {
    static json_t *root;
    json_decref(root);
    json_error_t error;
    root = json_loads(report.out, JSON_ALLOW_NUL, &error);
    ck_assert_msg(root, "%s", error.text);
    json_t *runs;
    ck_assert_int_eq(json_unpack(root, "{so!}", "runs", &runs), 0);
    return runs;
}

static const char *text_at(json_t *runs, size_t run, const char *key) {
    return json_string_value(json_object_get(json_array_get(runs, run), key));
}

static void assert_fits(const char *report) {
    for (const char *line = report; *line; line = strchr(line, '\n') + 1)
        ck_assert_msg(strcspn(line, "\n") <= REPORT_WIDTH, "too wide: %.100s", line);
}

TEST(json_has_exactly_the_documented_fields) {
    json_t *runs = runs_of(run_intvm("x = 5\nfor i in 'abc': print(x is\n not 5)\n", "--explain",
                                     "--json", "--python", "3.7", "--mode", "repl", "-"));
    const char *python, *mode, *out, *source, *cause, *why;
    int line, result, count;
    ck_assert_int_eq(json_unpack(runs, "[{ss ss ss sn s[{si ss sb si ss ss!}!]!}!]", "python",
                                 &python, "mode", &mode, "stdout", &out, "error", "checks", "line",
                                 &line, "source", &source, "result", &result, "count", &count,
                                 "cause", &cause, "why", &why),
                     0);
    ck_assert_str_eq(test_printf("%s %s %d %d %d %s", python, mode, line, result, count, cause),
                     "3.7 repl 2 0 3 small-int");
    ck_assert_str_eq(out, "False\nFalse\nFalse\n");
    ck_assert_str_eq(source, "x is\n not 5");
    assert_contains(why, "So `is not` gives False.");
}

TEST(json_never_merges_runs) {
    json_t *runs = runs_of(run_intvm("pass", "--compare", "--json", "--python", "all", "-"));
    ck_assert_uint_eq(json_array_size(runs), MODEL_COUNT * MODE_COUNT);
    for (size_t i = 0; i < json_array_size(runs); i++) {
        ck_assert_str_eq(text_at(runs, i, "python"), models[i / MODE_COUNT].name);
        ck_assert_str_eq(text_at(runs, i, "mode"), mode_names[i % MODE_COUNT]);
    }
}

TEST(json_holds_any_bytes_and_every_error) {
    Captured report = run_intvm("print 'a\\xff\\x1b'\nx\n1 / 0\n", "--compare", "--json", "-");
    json_t *runs = runs_of(report);
    assert_lacks(report.out, "\033");
    ck_assert_str_eq(text_at(runs, 0, "stdout"), "a\xEF\xBF\xBD\033\n");
    ck_assert_str_eq(text_at(runs, 0, "error"), "NameError: name 'x' is not defined");
    assert_contains(text_at(runs, 1, "error"), "is not defined\nZeroDivisionError");
}

static const struct {
    const char *options, *text;
    int status;
} statuses[] = {
    {"--compare", puzzle, 0},
    {"--compare --exit-code", puzzle, 1},
    {"--compare --exit-code --json", puzzle, 1},
    {"--compare --exit-code --python 3.15", "c = 300\nd = 300\nc is d", 0},
    {"--compare --exit-code --without constant-pool", puzzle, 0},
    {"--compare --exit-code", "c = 5000\nprint(id(c), hex(id(c + 1)), object())", 0},
    {"--compare --exit-code", "c = 5000\nd = 5000\nprint(id(c))\nprint(id(d))", 0},
    {"--compare --exit-code", "c = 5000\nd = 5000\nprint(id(c) - id(d) != 0)", 1},
    {"--compare --exit-code", "1 + 1", 0},
    {"--compare --exit-code --python all", "7 / 2", 1},
    {"--compare --exit-code --python all", "print(1)\n1 // 0", 0},
    {"--compare --exit-code", "1 // 0\nprint(1)", 1},
    {"--compare --exit-code --python all",
     "for k in {2: 0, 1: 0}:\n if k > 1: print(2)\n"
     " else: print(1)",
     1},
    {"--compare --exit-code", "c = 5000\ndef f(x): c is x\n\nf(c); f(5000); f(c + 0)", 1},
    {"--compare", "1 // 0", 0},
    {"--compare --exit-code", "import ctypes", 3},
    {"--compare --timeout 0.05", "while 1: pass", 3},
    {"--explain", puzzle, 0},
    {"--explain", "1 // 0", 1},
    {"--explain --json", "1 +", 1},
    {"--explain --mode repl", "1 // 0", 0},
    {"--explain", "import sys; sys.exit(7)", 7},
    {"--explain --json", "import ctypes", 3},
    {"--explain --timeout 0.05", "while 1: 1 is 1", 3},
};

TEST_EACH(reports_have_their_exit_status, COUNT_OF(statuses)) {
    const char *path = test_write("p.py", statuses[row].text, strlen(statuses[row].text));
    Captured report = run_shell(test_printf("intvm %s %s", statuses[row].options, path));
    ck_assert_msg(report.status == statuses[row].status, "%d: %s", report.status, report.out);
}

TEST(a_report_that_cannot_be_written_fails) {
    Captured report = run_shell("intvm --compare examples/puzzle.py > /dev/full");
    assert_contains(report.err, "cannot write");
    ck_assert_int_eq(report.status, 1);
}

TEST(a_time_out_cannot_be_caught_and_fills_only_its_own_cell) {
    Captured report = run_intvm("c = 5000\nd = 5000\nwhile c is d:\n  try:\n    while 1: pass\n"
                                "  except: pass\nc is c\n",
                                "--compare", "--timeout", "1", "-");
    assert_contains(report.out, "   3  c is d  True     False  differs\n"
                                "   7  c is c  timeout  True\n");
    assert_contains(report.out, "are compiled together");
    assert_contains(report.out, "script  timed out after 1 s");
    ck_assert_int_eq(report.status, 0);
}

TEST(output_stops_at_its_limit) {
    Captured report = run_intvm("while 1: print('x' * 99999)", "--compare", "-");
    assert_contains(report.out, "16 MiB of output");
    assert_contains(report.out, "agree as far as they got");
}

TEST(runs_that_branch_apart_line_up) {
    Captured report = run_intvm("c = 5000\nd = 5000\nif c is d:\n  c is c\n  print('one')\n"
                                "else:\n  d is d\nd is None\n1 // 0\nc is None\n",
                                "--compare", "-");
    assert_contains(report.out, "   4  c is c     True    -      differs\n"
                                "   7  d is d     -       True   differs\n"
                                "   8  d is None  False   False\n"
                                "  10  c is None  error   False\n");
    assert_contains(report.out, "line 5 prints:\n  script  one\n  REPL    (nothing)\n");
}

TEST(output_is_shown_unless_it_only_repeats_a_check) {
    assert_lacks(run_intvm(puzzle, "--compare", "-").out, "prints");
    Captured report =
        run_intvm("c = 5000\nd = 5000\nprint('yes' if c is d else 'no')", "--compare", "-");
    assert_contains(report.out, "script  yes\n  REPL    no\n");
}

TEST(syntax_of_one_dialect_fills_the_cells_of_the_other) {
    Captured report = run_intvm("print 5 is 5\n", "--compare", "--python", "all", "-");
    assert_contains(report.out, "5 is 5  True  error\n");
    assert_contains(report.out, "  B  3.7, 3.14, 3.15: every mode\n");
    assert_contains(report.out, "SyntaxError");
}

TEST(errors_that_differ_only_in_wording_are_told_once) {
    Captured report = run_intvm("1 // 0\n", "--compare", "--python", "all", "-");
    assert_contains(report.out,
                    "errors:\n  every model: every mode\n    line 1: ZeroDivisionError");
    assert_contains(report.out, "(in the words of 2.7)\n");
}

TEST(runs_that_time_out_alike_are_told_once) {
    Captured report = run_intvm("a = 300\nb = 300\nwhile a is not b: pass\n", "--compare",
                                "--python", "all", "--timeout", "0.5", "-");
    assert_contains(report.out, "2.7, 2.7-32, 3.7, 3.14: REPL, IPython\n    True   More than once");
}

TEST(an_explanation_starts_on_a_line_of_its_own) {
    assert_contains(run_intvm("print(1, end='')", "--explain", "--python", "3.14", "-").out,
                    "1\n\nPython 3.14, script");
    assert_contains(run_intvm("print(1)", "--explain", "-").out, "1\n\nPython 2.7, script");
}

TEST(a_long_grid_leads_with_what_differs_and_stays_short) {
    const char *text = "";
    for (int value = 60; value < 260; value++)
        text = test_printf("%sa = %d\nb = %d\na is b\n", text, value, value);
    Captured report = run_intvm(text, "--compare", "--python", "all", "-");
    assert_contains(report.out, "differ in 3 of 200 checks\n\nline  check   A     B\n"
                                " 594  a is b  True  False  differs\n");
    assert_contains(report.out, "and 180 more on which all agree");
    assert_fits(report.out);
}

TEST(many_columns_and_long_checks_fit) {
    const char *name = test_repeat("n", 100);
    Captured report = run_intvm(
        test_printf("import sys\n%s = 5000\n%s is 5000\na = 5000; b = 5000\na is b\n"
                    "int('300') is 300\n2 ** 12 is 4096\n1 << 40 >> 40 is 1\nx, y = 999, 999\n"
                    "x is y\nprint('%s' + str(7 / 2))\n",
                    name, name, name),
        "--compare", "--python", "all", "-");
    assert_contains(report.out, "T = True");
    assert_contains(report.out, "  L  ");
    assert_contains(report.out, "nnn3.5\n");
    assert_fits(report.out);
}

TEST(control_characters_stay_text) {
    Captured report = run_intvm("a = '\033[2J b'\nb = '\033[2J b'\na is b and '\033' is a\n"
                                "print(a * (a is b))\nraise ValueError(a)\n",
                                "--compare", "-");
    assert_contains(report.out, "\\x1b[2J");
    assert_lacks(report.out, "\033");
}

TEST(safe_text_is_cut_by_columns) {
    ck_assert_str_eq(text_safe("a\xff\xC2\x9B\t", 5, 80), "a\\xff\\xc2\\x9b\\t");
    ck_assert_str_eq(text_safe("整数对象", 12, 8), "整数对象");
    ck_assert_str_eq(text_safe("整数对象", 12, 7), "整数...");
}

TEST_EACH(colour_is_only_for_a_terminal_that_wants_it, 2) {
    setenv("TERM", "xterm", 1);
    setenv("NO_COLOR", row ? "1" : "", 1);
    const char *shown = pty_finish(pty_intvm("--compare", "examples/puzzle.py")).out;
    ck_assert_int_eq(strstr(shown, "\033[") != NULL, !row);
    assert_lacks(run_intvm(puzzle, "--compare", "-").out, "\033");
}

TEST(an_interrupted_run_is_still_explained) {
    Pty *pty = pty_intvm("--explain", "-c", "5 is 5\nprint('running')\nwhile 1: pass");
    pty_expect(pty, "running\n");
    pty_type(pty, "\003");
    assert_contains(pty_finish(pty).out, "[small-int]");
}

TEST(why_tells_of_the_last_input_that_checked) {
    Captured typed = run_intvm(":why\ndef same(x, y): return x is y\n\nsame(5, 5)\nsame(6, 6)\n"
                               "1 + 1\n:why\n",
                               "-i");
    assert_contains(typed.out, "has run yet");
    assert_contains(typed.out, "6 is in the cache");
    assert_lacks(typed.out, "5 is in the cache");
}

TEST(why_keeps_a_script_run_first_as_one_unit) {
    const char *path = test_write("p.py", puzzle, strlen(puzzle));
    assert_contains(run_intvm("d is c\n:why\n", "-i", path).out, "[constant-pool]");
}

TEST(an_exception_is_put_into_words_once) {
    Captured report = run_intvm("class E(Exception):\n  def __str__(self):\n    print('asked')\n"
                                "    return 'e'\nraise E()\n",
                                "--explain", "--json", "-");
    ck_assert_str_eq(text_at(runs_of(report), 0, "stdout"), "asked\n");
}
