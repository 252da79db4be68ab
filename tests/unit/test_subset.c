/* The edge of the subset: what is refused, what raises as usual, and how errors are reported. */
#include <string.h>

#include "objects/missing.h"
#include "tests/harness/harness.h"

static const struct {
    const char *model, *text, *named;
} refusals[] = {
    {"2.7", "import os", "'os'"},
    {"3.14", "try:\n    import ctypes\nexcept BaseException:\n    pass", "'ctypes'"},
    {"3.14", "try:\n    open('f')\nfinally:\n    print('ran')", "'open'"},
    {"2.7", "raw_input()", "'raw_input'"},
    {"3.14", "hasattr(5, '__reduce__')", "int.__reduce__"},
    {"2.7", "hasattr(5, '__reduce__')", "int.__reduce__"},
    {"3.7", "getattr((v for v in ''), 'gi_frame', None)", "gi_frame"},
    {"3.14", "(lambda: 0).__code__.co_code", "co_code"},
    {"3.14", "import sys; sys.modules", "sys.modules"},
    {"3.14", "import sys; sys.stdout = None", "sys.stdout"},
    {"3.14", "from math import gamma", "math.gamma"},
    {"3.14", "from math import *\ngamma(2)", "'gamma'"},
    {"3.14", "class A(str): pass", "'str'"},
    {"3.14", "class A(dict): pass\nA.fromkeys('a')", "fromkeys"},
    {"3.14", "class A: pass\nlist(A.__dict__)", "A.__dict__"},
    {"3.14", "import sys; dir(sys)", "dir()"},
    {"3.14", "OSError(17, 'exists')", "error 17"},
    {"3.14", "ImportError('no', name='x')", "ImportError"},
    {"3.14", "class A(type): pass", "metaclass"},
    {"3.14", "class A: pass\nclass B(A, int): pass", "multiple inheritance"},
    {"3.14", "class A(int):\n    __slots__ = ()", "__slots__"},
    {"3.14", "class A: pass\nA.__getattribute__ = len", "__getattribute__"},
    {"3.14", "class A:\n    def __del__(self): open\nA()\nprint('ran')", "'open'"},
    {"3.14", "class A:\n    def __getattr__(self, name): return 1\nA().__reduce__", "__reduce__"},
    {"2.7", "class A:\n    def __coerce__(self, other): pass", "__coerce__"},
    {"2.7", "class A: pass\nraise A()", "classic"},
    {"2.7", "class A:\n    def __getitem__(self, key): pass\nA()[1:]", "slicing"},
    {"2.7", "def f():\n    exec 'x = 1'\nf()", "exec"},
    {"3.14", "eval('1', {'__builtins__': {}})", "__builtins__"},
    {"3.14", "import math; math.factorial(10 ** 9)", "bits"},
    {"3.14", "import math; math.comb(10 ** 12, 10 ** 11)", "bits"},
    {"3.14", "import sys; sys.setrecursionlimit(10 ** 7)", "1000000"},
};

TEST_EACH(what_is_lacking_is_refused_by_name, COUNT_OF(refusals)) {
    Captured run = run_intvm(refusals[row].text, "--python", refusals[row].model);
    ck_assert_int_eq(run.status, STATUS_REFUSED);
    ck_assert_str_eq(run.out, "");
    const char *message = strstr(run.err, "intvm: ");
    ck_assert_ptr_nonnull(message);
    assert_contains(message, refusals[row].named);
}

static const struct {
    const char *model, *text, *error;
} slips[] = {
    {"3.14", "raw_input", "NameError"},
    {"2.7", "breakpoint", "NameError"},
    {"3.7", "(5).bit_count", "AttributeError"},
    {"3.7", "import math; math.isqrt", "AttributeError"},
    {"3.14", "import math\ngamma", "NameError"},
};

TEST_EACH(what_cpython_lacks_too_raises_as_usual, COUNT_OF(slips)) {
    Captured run = run_intvm(slips[row].text, "--python", slips[row].model);
    ck_assert_int_eq(run.status, STATUS_RAISED);
    assert_contains(run.err, slips[row].error);
}

TEST(a_list_of_names_matches_whole_words) {
    ck_assert(name_is_listed("log10 log log2", "log"));
    ck_assert(name_is_listed("log10 log log2", "log2"));
    ck_assert(!name_is_listed("log10 clog", "log"));
    ck_assert(!name_is_listed("log10 log", "log10 log"));
    ck_assert(!name_is_listed("log", ""));
}

TEST(a_traceback_shows_each_call_and_the_exception_before) {
    const char *text = "def f(n):\n"
                       "    return f(n - 1) if n else 1 // n\n"
                       "try:\n"
                       "    f(5)\n"
                       "except Exception:\n"
                       "    raise KeyError(7)\n";
    const char *path = test_write("chain.py", text, strlen(text));
    const char *call =
        test_printf("  File \"%s\", line 2, in f\n    return f(n - 1) if n else 1 // n\n", path);
    ck_assert_str_eq(
        run_intvm(NULL, "--python", "3.7", path).err,
        test_printf("Traceback (most recent call last):\n"
                    "  File \"%s\", line 4, in <module>\n    f(5)\n"
                    "%s  [Previous line repeated 3 more times]\n"
                    "ZeroDivisionError: integer division or modulo by zero\n\n"
                    "During handling of the above exception, another exception occurred:\n\n"
                    "Traceback (most recent call last):\n"
                    "  File \"%s\", line 6, in <module>\n    raise KeyError(7)\n"
                    "KeyError: 7\n",
                    path, test_repeat(call, 3), path));
}

static const char *const runaways[] = {
    "def f(): g()\ndef g(): f()\nf()",
    "text = 'eval(text)'\neval(text)",
    "class A(object):\n    def __repr__(self): return repr(self)\nrepr(A())",
    "class A(object):\n    def __getattr__(self, name): return self.other\nA().one",
    "class A(object): pass\nA.__call__ = A()\nA()()",
    "class A(object): pass\nA.__new__ = A\nA()",
    "e = ValueError()\ne.args = (e,)\nstr(e)",
    "i = iter('a')\nfor n in range(300000): i = enumerate(i)\nnext(i)",
};

TEST_EACH(runaway_recursion_ends_with_a_short_report, COUNT_OF(runaways) * 2) {
    char *text = test_printf("import sys\nsys.setrecursionlimit(200000)\n%s", runaways[row / 2]);
    Captured run = run_intvm(text, "--python", row % 2 ? "3.14" : "2.7");
    ck_assert_int_eq(run.status, STATUS_RAISED);
    assert_contains(run.err, "maximum recursion depth exceeded");
    ck_assert_uint_lt(strlen(run.err), 3000);
}

TEST(exit_takes_a_status_or_a_message) {
    ck_assert_int_eq(run_intvm("import sys; sys.exit(7)", "-").status, 7);
    ck_assert_int_eq(run_intvm("exit()", "-").status, 0);
    Captured run = run_intvm("print 1,\nexit('bye')", "-");
    ck_assert_int_eq(run.status, 1);
    ck_assert_str_eq(run.out, "1\n");
    ck_assert_str_eq(run.err, "bye\n");
}

TEST(an_error_in_del_is_reported_and_the_program_goes_on) {
    Captured run = run_intvm("class A:\n    def __del__(self): 1 // 0\nA()\nprint('on')", "-");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.out, "on\n");
    assert_contains(run.err, "ZeroDivisionError");
}

TEST(a_refusal_in_del_does_not_end_a_terminal_session) {
    Pty *pty = pty_intvm();
    pty_expect(pty, ">>> ");
    pty_type(pty, "kept = 41; type('A', (), {'__del__': lambda self: open})() and None\n");
    pty_expect(pty, "the builtin 'open'");
    pty_expect(pty, ">>> ");
    pty_type(pty, "kept + 1\n");
    pty_expect(pty, "42");
    pty_expect(pty, ">>> ");
    pty_type(pty, "\004");
    ck_assert_int_eq(pty_finish(pty).status, 0);
}

TEST(dis_says_whose_bytecode_it_lists) {
    Captured run = run_intvm("import dis\ndis.dis(lambda: 5000)", "-");
    assert_contains(run.out, "intvm's own bytecode");
    assert_contains(run.out, "LOAD_CONST");
}

/* Not a recorded program: the memo's ids are ints whose values depend on where objects lie. */
TEST_EACH(deepcopy_makes_a_new_instance_with_new_parts, MODEL_COUNT) {
    const char *text = "import copy\n"
                       "class Count(int): pass\n"
                       "a = Count(5); a.parts = [1]\n"
                       "b = copy.deepcopy(a)\n"
                       "print([b, type(b) is Count, b is a, b.parts, b.parts is a.parts])";
    ck_assert_str_eq(run_intvm(text, "--python", models[row].name).out,
                     "[5, True, False, [1], False]\n");
}
