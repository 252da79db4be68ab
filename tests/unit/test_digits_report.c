/* --digits and :digits, from the outside. */
#include <string.h>

#include "tests/harness/harness.h"

static const struct {
    const char *python, *expression, *shown;
} reports[] = {
    {"2.7", "2**100", "long of signed size 4, 40 bytes"},
    {"2.7", "-(2**100 + 5)",
     "size -4, 40 bytes: 24 of header and 16 for digits\n"
     "  digits, lowest first: 5 0 0 1024\n"},
    {"2.7-32", "2**100",
     "size 7, 26 bytes: 12 of header and 14 for digits\n"
     "  digits, lowest first: 0 0 0 0 0 0 1024\n"},
    {"2.7", "5", "int of one machine word, 24 bytes"},
    {"2.7", "0L", "size 0, 24 bytes"},
    {"3.7", "0", "size 0, 24 bytes"},
    {"3.14", "0", "size 0, 28 bytes"},
    {"3.14", "  (2**30)  # indented", "lowest first: 0 1\n"},
    {"3.14", "2**90 // 2**30", "value = 1152921504606846976\n"},

    /* The signs choose between adding and subtracting. */
    {"3.14", "2**40 + -1", "b's, is taken from the larger"},
    {"3.14", "-1 + 2**40", "a's, is taken from the larger"},
    {"3.14", "-2**40 - 1", "are added"},
    {"3.14", "2**40 - -1", "are added"},
    {"3.14", "-2**40 - -2**40", "are equal (x_sub)"},
    {"3.14", "(2**90 + 5) - (2**90 + 7)", "equal above digit 0"},
    {"3.14", "(2**90 + 5) - (2**90 + 7)", "a - b = -2\n  int of signed size -1"},
    {"3.14", "2**60 + 1", "drops 1 leading zero."},
    {"3.14", "2**60 - 1 + 1", "no leading zero to drop"},
    {"3.14", "2**3000 - 1", "90 more digits, 90 of them with a borrow"},
    {"3.14", "0 + 0", "lowest first: none"},
    {"3.14", "2**40 * 0", "so the result is zero"},

    /* CPython's short cuts. */
    {"3.14", "3 + 4", "at most one digit a side"},
    {"2.7", "3 + 4", "the result fits in one"},
    {"2.7-32", "2147483647 + 1", "overflows a machine word"},

    /* Only one object is a square. */
    {"3.14", "(2**2990) ** 2", "multiplications: 5050, against schoolbook's 10000 (50.5%)"},
    {"3.14", "2**2990 * 2**2990", "Karatsuba's method starts above 70"},
    {"2.7", "100000000000000000000 * 100000000000000000000", "multiplications: 6, against"},
    {"2.7", "10000000000 * 10000000000", "multiplications: 4.\n"},
    {"2.7", "7**800 * 3**40000", "29 slices"},
};

TEST_EACH(the_report_shows, COUNT_OF(reports)) {
    Captured run =
        run_intvm(NULL, "--python", reports[row].python, "--digits", reports[row].expression);
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, reports[row].shown);
    ck_assert_int_eq(run.status, 0);
}

static const char *const long_work[] = {"2**(10**7) - 1", "3**99999 + 7**99999",
                                        "-3**99999 * 7**49999", "3**1200 * 7**9999",
                                        "(3**1000) ** 2"};

TEST_EACH(long_operands_fit_a_few_screens, COUNT_OF(long_work)) {
    Captured run = run_intvm(NULL, "--digits", long_work[row]);
    ck_assert_int_eq(run.status, 0);
    int lines = 0;
    for (char *rest = run.out, *line; (line = strsep(&rest, "\n")); lines++)
        ck_assert_msg(strlen(line) <= 80, "too wide: %s", line);
    ck_assert_int_gt(lines, 20);
    ck_assert_int_lt(lines, 60);
}

static const struct {
    const char *expression, *message;
    int status;
} mistakes[] = {
    {"1.5 + 1", "not a 'float'", STATUS_RAISED},
    {"'a' * 3", "not a 'str'", STATUS_RAISED},
    {"1 +", "SyntaxError", STATUS_RAISED},
    {"", "SyntaxError", STATUS_RAISED},
    {"x + 1", "NameError", STATUS_RAISED},
    {"2**3000000 * 3", "at most 100000 digits", STATUS_REFUSED},
    {"9 ** 9 ** 9 ** 9", "bits", STATUS_REFUSED},
};

TEST_EACH(a_mistake_gets_a_message_and_no_report, COUNT_OF(mistakes)) {
    Captured run = run_intvm(NULL, "--digits", mistakes[row].expression);
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, mistakes[row].message);
    ck_assert_int_eq(run.status, mistakes[row].status);
}

TEST(the_repl_uses_its_variables_and_a_subclass_keeps_its_own_arithmetic) {
    Pty *pty = pty_intvm("--python", "3.14");
    pty_type(pty, "x = 2**70\n:digits x * x\n");
    pty_expect(pty, "b is a");
    pty_type(pty, "class I(int): __add__ = lambda a, b: I(42)\n\n:digits I(1) + 1\n");
    pty_expect(pty, "value = 42\n");
    pty_expect(pty, ">>> ");
    pty_type(pty, "\004");
    ck_assert_int_eq(pty_finish(pty).status, 0);
}
