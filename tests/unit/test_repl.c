/* The REPL as a person meets it, on a pseudo-terminal, and as a script drives it, on a pipe. */
#include <stdlib.h>
#include <string.h>

#include "tests/harness/harness.h"

static Pty *at_prompt(Pty *pty) {
    pty_expect(pty, ">>> ");
    return pty;
}

/* Types a line and returns what is shown up to the next prompt, the line's own echo included. */
static const char *enter(Pty *pty, const char *line, const char *prompt) {
    pty_type(pty, test_printf("%s\n", line));
    return pty_expect(pty, test_printf("\n%s", prompt));
}

/* What a complete input prints. */
static const char *answer(Pty *pty, const char *line) {
    char *shown = test_printf("%s", strchr(enter(pty, line, ">>> "), '\n') + 1);
    shown[strlen(shown) - strlen(">>> ")] = '\0';
    return shown;
}

static void paste_marked(Pty *pty, const char *text) {
    pty_type(pty, test_printf("\033[200~%s\033[201~\n", text));
}

static void leave(Pty *pty) {
    pty_type(pty, "\004");
    ck_assert_int_eq(pty_finish(pty).status, 0);
}

TEST(the_puzzle_at_the_prompt) {
    Pty *pty = pty_intvm();
    assert_contains(pty_expect(pty, ">>> "), "Python 2.7");
    const char *const lines[] = {"a = 256", "b = 256", "c = 257", "d = 257"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert_str_eq(answer(pty, lines[i]), "");
    enter(pty, "def foo():", "... ");
    enter(pty, "    e = 257", "... ");
    enter(pty, "    f = 257", "... ");
    enter(pty, "    print a is b, c is d, c is e, e is f", "... ");
    ck_assert_str_eq(answer(pty, ""), "");
    ck_assert_str_eq(answer(pty, "foo()"), "True False False True\n");
    leave(pty);
}

TEST(a_value_is_echoed_and_kept) {
    Pty *pty = at_prompt(pty_intvm());
    ck_assert_str_eq(answer(pty, "2 ** 64"), "18446744073709551616L\n");
    ck_assert_str_eq(answer(pty, "None"), "");
    ck_assert_str_eq(answer(pty, "_ >> 63"), "2L\n");
    ck_assert_str_eq(answer(pty, "print 1,"), "1\n");
    ck_assert_str_eq(answer(pty, "# nothing"), "");
    leave(pty);
}

TEST(brackets_and_strings_outlast_a_blank_line) {
    Pty *pty = at_prompt(pty_intvm());
    enter(pty, "(1, '''a", "... ");
    enter(pty, "", "... ");
    enter(pty, ":b''',", "... ");
    enter(pty, "", "... ");
    ck_assert_str_eq(answer(pty, ")"), "(1, 'a\\n\\n:b')\n");
    leave(pty);
}

TEST(no_error_ends_the_repl) {
    Pty *pty = at_prompt(pty_intvm());
    answer(pty, "a = 5000");
    assert_contains(answer(pty, "1 / 0"), "line 1, in <module>\nZeroDivisionError");
    assert_contains(answer(pty, "(1 +* 2"), "SyntaxError");
    assert_contains(answer(pty, "if a"), "SyntaxError");
    assert_contains(answer(pty, " a"), "IndentationError");
    enter(pty, "if a:", "... ");
    assert_contains(answer(pty, "a"), "IndentationError");
    assert_contains(answer(pty, "f'{a}'"), "--python 3.14");
    assert_contains(answer(pty, "import ctypes"), "ctypes");
    assert_contains(answer(pty, "len（a）"), "full-width");
    ck_assert_str_eq(answer(pty, "a"), "5000\n");
    leave(pty);
}

TEST(ctrl_c_stops_a_loop_and_keeps_the_variables) {
    Pty *pty = at_prompt(pty_intvm());
    answer(pty, "a = 5000; n = 0");
    enter(pty, "while True:", "... ");
    enter(pty, "    if n == 0: print 'go' + 'ing'", "... ");
    enter(pty, "    n += 1", "... ");
    pty_type(pty, "\n");
    pty_expect(pty, "going\n");
    pty_type(pty, "\003");
    assert_contains(pty_expect(pty, ">>> "), "KeyboardInterrupt");
    ck_assert_str_eq(answer(pty, "a, n >= 0"), "(5000, True)\n");
    assert_contains(answer(pty, ":compare"), "did not finish");
    leave(pty);
}

TEST(ctrl_c_at_the_prompt_drops_the_input) {
    Pty *pty = at_prompt(pty_intvm());
    answer(pty, "a = 1");
    enter(pty, "if a:", "... ");
    enter(pty, "    a = 2", "... ");
    pty_type(pty, "    a = 3");
    pty_expect(pty, "a = 3");
    pty_type(pty, "\003");
    assert_contains(pty_expect(pty, ">>> "), "KeyboardInterrupt");
    ck_assert_str_eq(answer(pty, "a"), "1\n");
    leave(pty);
}

TEST(ctrl_d_ends_a_block_before_it_ends_the_repl) {
    Pty *pty = at_prompt(pty_intvm());
    enter(pty, "if 1: 6 * 7", "... ");
    pty_type(pty, "\004");
    assert_contains(pty_expect(pty, ">>> "), "42\n");
    leave(pty);
}

TEST(sys_exit_leaves_with_its_status) {
    Pty *pty = at_prompt(pty_intvm());
    pty_type(pty, "import sys; sys.exit(7)\n");
    ck_assert_int_eq(pty_finish(pty).status, 7);
}

TEST(history_is_recalled_and_saved) {
    Pty *pty = at_prompt(pty_intvm());
    answer(pty, "6 * 7");
    ck_assert_str_eq(answer(pty, "\020"), "42\n");
    leave(pty);
    pty = at_prompt(pty_intvm());
    ck_assert_str_eq(answer(pty, "\020"), "42\n");
    leave(pty);
}

TEST(tab_completes_or_indents) {
    Pty *pty = at_prompt(pty_intvm());
    answer(pty, "monthly_rent = 1450");
    const char *const steps[][2] = {
        {"divm\t", "od"}, {"(mon\t", "thly_rent"}, {".bit_l\t", "ength"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        pty_type(pty, steps[i][0]);
        pty_expect(pty, steps[i][1]);
    }
    ck_assert_str_eq(answer(pty, "(), 4)"), "(2, 3)\n");
    pty_type(pty, ":hel\t");
    pty_expect(pty, ":help");
    assert_contains(answer(pty, ""), ":why");
    enter(pty, "if 1:", "... ");
    enter(pty, "\t7", "... ");
    ck_assert_str_eq(answer(pty, ""), "7\n");
    leave(pty);
}

static const char *const pastes[] = {
    "c = 257\ndef f():\n\te = 257\n\n\treturn e\n\nprint (c is f(), 6 * 7)",
    "    c = 257\n    def f():\n        e = 257\n\n        return e\n    print (c is f(), 6 * 7)",
    "Try:\n```\n1 c = int(‘257‘)\n2 def f():\n3     return 257\n4 print (c is f(), 6 * 7)\n```",
    ">>> c = 257\n>>> def f():\n...     return 257\n>>> c is f(), 6 * 7\n(False, 42)",
    "In [3]: c = 257\n\nIn [4]: d = 257\n\nIn [5]: c is d, 6 * 7\nOut[5]: (False, 42)",
};

/* Even rows are marked as a paste by the terminal, and odd ones just arrive all at once. */
TEST_EACH(a_paste_runs_whole, 2 * COUNT_OF(pastes)) {
    const char *text = pastes[row / 2];
    Pty *pty = at_prompt(pty_intvm());
    if (row % 2)
        pty_type(pty, test_printf("%s\n", text));
    else
        paste_marked(pty, text);
    assert_lacks(pty_expect(pty, "\n(False, 42)\n>>> "), "Error");
    pty_type(pty, "c + 1000\n");
    const char *rest = pty_expect(pty, "1257\n>>> ");
    assert_lacks(rest, "Error");
    assert_lacks(rest, "note");
    leave(pty);
}

TEST(a_pasted_output_is_checked) {
    Pty *pty = at_prompt(pty_intvm());
    paste_marked(pty, ">>> a = 257\n>>> b = 257\n>>> a is b\nTrue");
    pty_expect(pty, "shows True, but this run gives False");
    at_prompt(pty);
    paste_marked(pty, "def f():\nreturn 1");
    pty_expect(pty, "indentation is missing");
    leave(at_prompt(pty));
}

TEST(ipython_numbers_its_prompts) {
    Pty *pty = pty_intvm("--mode", "ipython", "--python", "3.14");
    pty_expect(pty, "In [1]: ");
    enter(pty, "a = 257; b = 257", "In [2]: ");
    assert_contains(enter(pty, "a is b", "In [3]: "), "\nOut[2]: False\n");
    enter(pty, "for i in (1, 2):", "   ...: ");
    enter(pty, "    i", "   ...: ");
    assert_lacks(enter(pty, "", "In [4]: "), "Out");
    assert_contains(enter(pty, "  Out[2], _2, _", "In [5]: "), "Out[4]: (False, False, False)\n");
    pty_type(pty, "exit\n");
    ck_assert_int_eq(pty_finish(pty).status, 0);
}

TEST(the_commands_report_on_the_session) {
    Pty *pty = at_prompt(pty_intvm());
    answer(pty, "c = 257");
    answer(pty, "1 +");
    answer(pty, "d = 257");
    answer(pty, "f = lambda: 31337");
    answer(pty, "c is d");
    assert_contains(answer(pty, ":why"), "separate");
    assert_contains(answer(pty, ":compare"), "differ");
    assert_contains(answer(pty, ":heap"), "257");
    assert_contains(answer(pty, ":dis f"), "31337");
    assert_contains(answer(pty, ":dis c"), "not a function");
    assert_contains(answer(pty, ":dis"), "usage: :dis NAME");
    assert_contains(answer(pty, ":digits c << 30"), "257");
    assert_contains(answer(pty, ":help"), ":digits");
    assert_contains(answer(pty, ":what"), "no command :what");
    ck_assert_str_eq(answer(pty, "_"), "False\n");
    leave(pty);
}

TEST(the_repl_follows_a_script) {
    Pty *pty = at_prompt(pty_intvm("-i", "-c", "c = 257\nd = 257\n1 / 0"));
    ck_assert_str_eq(answer(pty, "c is d"), "True\n");
    assert_contains(answer(pty, ":why"), "constant pool");
    leave(pty);
}

TEST(on_a_pipe_the_prompts_go_to_standard_error) {
    Captured run = run_intvm("1 / 0\nif 1:\n  2\n\n  3\n\n4", "-i");
    ck_assert_str_eq(run.out, "2\n3\n4\n");
    assert_contains(run.err, ">>> ... ... ");
    ck_assert_int_eq(run.status, 0);
}

TEST(finalizers_wait_for_the_repl_to_end) {
    const char *script = "class A(object):\n  def __del__(self): print 'gone'\na = A()";
    ck_assert_str_eq(run_intvm("a is a\n", "-i", "-c", script).out, "True\ngone\n");
}

TEST(a_refusal_ends_a_pipe) {
    Captured run = run_intvm("1\nimport ctypes\n2\n", "-i");
    ck_assert_str_eq(run.out, "1\n");
    ck_assert_int_eq(run.status, 3);
}

static const char *const unmarked_pastes[] = {
    "1 # a comment\n2 a = 257\n3 a is 257\n",
    "\n\n1 a = 257\n2 a is 257\n",
    "What's this?\n```\na = 257\na is 257\n```\n",
    "1\n>>> a = 257\n2\n>>> a is 257\n3\nFalse\n",
    "95 # a comment\n96 a = 257\n97 a is 257\n",
    "1\n2\n3>>> a = 257\n4>>> 257 is a\n5False\n",
    "1 > In [1]: a = 257\n2 >\n3 > In [2]: a is 257\n4 > Out[2]: False\n",
    "# a comment\t7\na = 257\t8\na is 257\t9\n",
};

TEST_EACH(an_unmarked_paste_is_repaired_as_a_whole, COUNT_OF(unmarked_pastes)) {
    ck_assert_str_eq(run_intvm(unmarked_pastes[row], "-i").out, "False\n");
    Pty *pty = at_prompt(pty_intvm());
    pty_type(pty, unmarked_pastes[row]);
    assert_lacks(pty_expect(pty, "\nFalse\n>>> "), "Error");
    leave(pty);
}

TEST(a_command_is_no_part_of_an_unmarked_paste) {
    assert_contains(run_intvm("256\n257\n:why\n", "-i").out, "256\n257\n");
    const char *out = run_intvm("1 a = 257\n2 a is 257\n:why\n", "-i").out;
    assert_contains(out, "False\n");
    assert_contains(out, "separate inputs");
}

TEST(lines_typed_ahead_are_still_separate_inputs) {
    Pty *pty = at_prompt(pty_intvm());
    pty_type(pty, "1\n2 + 2\n1 +\n6 * 7\n");
    assert_contains(pty_expect(pty, "\n42\n>>> "), "\n1\n>>> 2 + 2\n4\n>>> 1 +\n");
    leave(pty);
}
