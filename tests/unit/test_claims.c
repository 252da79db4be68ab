/* Checking the outputs that a transcript shows. */
#include "tests/harness/harness.h"

#define TWO_OBJECTS ">>> a = 5000\n>>> b = 5000\n"
#define TRACEBACK "Traceback (most recent call last):\n  File \"<stdin>\", line 1, in <module>\n"

static const struct {
    const char *transcript;
    const char *note; /* NULL if it is all reproduced */
} transcripts[] = {
    {">>> 1 + 1\n2\n>>> print 'a '\na\n", NULL},
    {">>> 1 + 1\n>>> 2 + 2\n4\n", NULL},
    {">>> 1 + 1\n2  # of course\n\nSo it adds.\n>>> 3\n3\n", NULL},
    {">>> for i in 1, 2: print i,\n...\n1 2\n>>> 3\n3\n", NULL},
    {">>> def f():\n...     print 1\n...\n>>> f()\n1\n>>> f()\n1\n", NULL},
    {">>> 1\n1\n>>> 1 + 1\n22\n",
     "line 4, as Python 2.7: the transcript shows 22, but this run gives 2"},
    {">>> 22\n2\n", "shows 2, but this run gives 22"},
    {">>> x = 1\n1\n", "shows 1, but this run gives nothing"},
    {">>> print '1\\n2'\n1\n", "shows no more, but this run gives 2"},
    {">>> for i in range(9): print i\n...\n0\n1\n...\n8\n>>> 3\n3\n", NULL},
    {">>> for i in range(9): print i\n...\n0\n2\n...\n", "shows 2, but this run gives 1"},
    {">>> x\n" TRACEBACK "NameError: name 'x' is not defined\n", NULL},
    {">>> x\n" TRACEBACK "TypeError: no\n", "shows TypeError: no, but this run gives NameError"},
    {">>> 1\n" TRACEBACK "TypeError: no\n", "shows TypeError: no, but this run gives 1"},
    {">>> x\n1\n", "shows 1, but this run gives NameError"},
    {TWO_OBJECTS ">>> id(a), id(b)\n(17697436, 17697448L)\n>>> hex(id(a))\n'0x10e0a9c'\n", NULL},
    {">>> object()\n<object object at 0x00A1B2C0>\n", NULL},
    {TWO_OBJECTS ">>> id(a)\n17697436\n>>> id(b)\n17697436\n", "equals the one on line 4"},
    {TWO_OBJECTS ">>> id(a)\n17697436\n>>> id(a)\n17697448\n", "differs from the one on line 4"},
    {TWO_OBJECTS ">>> id(a)\nTrue\n", "shows True"},
    {">>> id(1) and 17697436\n17697448\n", "shows 17697448"},
};

TEST_EACH(a_plain_run_notes_what_it_does_not_reproduce, COUNT_OF(transcripts)) {
    Captured run = run_intvm(transcripts[row].transcript, "-");
    if (transcripts[row].note)
        assert_contains(run.err, transcripts[row].note);
    else
        assert_lacks(run.err, "note:");
    ck_assert_int_eq(run.status, 0);
}

TEST(compare_names_the_pythons_that_reproduce_a_transcript) {
    const char *transcript = ">>> a = 300; b = 300\n>>> a is b\nTrue\n>>> 7 / 2\n3.5\n"
                             ">>> int('300') is a\nFalse\n";
    const char *verdict = "These reproduce all 3 pasted outputs:\n  3.7: REPL\n";
    assert_contains(run_intvm(transcript, "--compare", "-").out, verdict);
    assert_contains(run_intvm(transcript, "--compare", "--python", "all", "-").out, verdict);
}

TEST(compare_names_the_nearest_when_none_does) {
    Captured report = run_intvm(">>> 7 / 2\n3\n>>> 5 is 5\nFalse\n", "--compare", "-");
    assert_contains(report.out, "These miss 1:\n  2.7, 2.7-32: REPL, IPython\n");
    assert_contains(report.out, "line 4: the transcript shows False");
}
