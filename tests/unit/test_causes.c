/* The cause of each check, under every model, with near misses of the order of precedence. */
#include <inttypes.h>
#include <string.h>

#include "explain/run/run.h"
#include "tests/harness/harness.h"

static Run explained_file(const Model *row, Mode mode, const char *name, const char *text) {
    Run run = {.job = {.program = {.name = name, .text = text, .size = strlen(text)},
                       .model = *row,
                       .mode = mode,
                       .finds_causes = true}};
    ck_assert(runs_perform(&run, 1));
    return run;
}

static Run explained(const Model *row, Mode mode, const char *text) {
    return explained_file(row, mode, "test.py", text);
}

/* Each finding's cause, then *N for a count above one, then ? if CPython may differ. */
static const char *causes_of(const Run *run) {
    const char *causes = "";
    for (const Finding *at = run->findings; at < run->findings + run->finding_count; at++)
        causes = test_printf("%s%s%s%s%s", causes, *causes ? " " : "", cause_names[at->cause],
                             at->count > 1 ? test_printf("*%" PRIu64, at->count) : "",
                             at->may_differ ? "?" : "");
    return causes;
}

typedef struct Case {
    const char *name;
    Mode mode;
    const char *text;
    /* Under both 2.7s, 3.7, 3.14 and 3.15. NULL repeats the one before, and "" skips the model. */
    const char *causes[MODEL_COUNT - 1];
    unsigned without;
} Case;

#define SCRIPT(title, source, ...)                                    \
    {                                                                 \
        .name = title, MODE_SCRIPT, source, .causes = { __VA_ARGS__ } \
    }
#define TYPED(title, source, ...)                                   \
    {                                                               \
        .name = title, MODE_REPL, source, .causes = { __VA_ARGS__ } \
    }
#define WITHOUT(what, title, source, ...) \
    { title, MODE_SCRIPT, source, {__VA_ARGS__}, WITHOUT_##what }

// clang-format off
static const Case cases[] = {
    SCRIPT("singletons", "a = None\na is None\n(1 < 2) is True\ntuple([]) is ()\nb = a\nb is a",
           "singleton singleton singleton singleton"),
    SCRIPT("ids of a singleton", "id(None) == id(None)", "singleton"),

    SCRIPT("alias beside an equal literal", "c = 5000\nd = c\ne = 5000\nc is d\nc is e\nd is e",
           "same-object constant-pool constant-pool"),
    SCRIPT("alias of a small int", "c = 5\nd = c\ne = 5\nc is d\nc is e", "same-object small-int"),
    SCRIPT("through calls and containers",
           "def keep(x):\n  return [{'k': (x,)}]\nc = 5000\ne = 5000\n"
           "keep(c)[0]['k'][0] is c\nkeep(e)[0]['k'][0] is c", "same-object constant-pool"),
    SCRIPT("through a generator, a closure and an attribute",
           "class Box(object): pass\ndef later(x):\n  yield lambda: x\nbox = Box()\nc = 7\n"
           "box.v = next(later(c))()\nbox.v is c\nbox.v is 7", "same-object small-int"),
    SCRIPT("one literal run twice", "def f():\n  a = 5000\n  return 5000\nf() is f()", "same-object"),
    SCRIPT("one small literal run twice", "def f(): return 5\nf() is f()", "same-object"),
    SCRIPT("one fold run twice", "def f(): return 5000 + 1\nf() is f()", "same-object"),
    SCRIPT("chained assignment", "a = b = 5000\na is b", "same-object"),
    SCRIPT("one compiled text run twice", "c = compile('5000', 's', 'eval')\neval(c) is eval(c)",
           "same-object"),
    SCRIPT("types and lists", "a = []\nb = a\na is b\ntype(5) is int", "same-object same-object"),
    SCRIPT("one check, two causes",
           "c = 5000\nfor x in [c, 5000, c, c + 0][:]:\n  x is c",
           "same-object*2 constant-pool computed"),

    SCRIPT("operands returned", "x = 5000\n+x is x\nint(x) is x\nabs(x) is x\nx.real is x",
           "operand-returned operand-returned operand-returned operand-returned"),
    SCRIPT("a small operand returned", "x = 5\n+x is x\nx + 0 is x", "operand-returned small-int"),
    SCRIPT("returned, then passed along", "x = 5000\ny = +x\nz = y\nz is y\nz is x\n+x is y",
           "same-object operand-returned operand-returned"),
    SCRIPT("returned, but of another literal", "x = 5000\ny = 5000\n+x is y", "constant-pool"),
    SCRIPT("other types returned",
           "f = 1.5\nt = (f, 2)\ns = 'a b'\nb = 10 ** 30\n"
           "float(f) is f\nt[:] is t\nstr(s) is s\n+b is b",
           "operand-returned operand-returned operand-returned operand-returned"),
    SCRIPT("a shift by nothing", "x = 5000\nx << 0 is x", "operand-returned", "computed"),

    SCRIPT("small literals in one pool", "a = 256\nb = 256\na is b", "small-int"),
    SCRIPT("small results", "a = 3\na + 4 is len('1234567')", "small-int"),
    SCRIPT("edges of the cache", "int('-5') is -5\nint('-6') is -6\nint('257') is 257",
           "small-int computed computed", NULL, NULL, "small-int computed small-int"),
    TYPED("small literals in two inputs", "a = 5\nb = 5\na is b", "small-int"),

    SCRIPT("a pool of a function", "def f():\n  a = 5000\n  return a is 0x1388\nf()", "constant-pool"),
    SCRIPT("floats and strings in a pool", "a = 1.5\nb = 'name'\na is 1.5\nb is 'name'",
           "constant-pool constant-pool"),
    TYPED("semicolons", "a = 5000; b = 5000\na is b", "constant-pool", NULL, "separate-units"),
    {"semicolons in IPython", MODE_IPYTHON, "a = 5000; b = 5000\na is b", {"separate-units"}, 0},
    SCRIPT("a function against the module", "def f(): return 5000\nf() is 5000",
           "separate-pools", NULL, "merged-constants"),
    SCRIPT("two class bodies", "class A(object): v = 5000\nclass B(object): v = 5000\nA.v is B.v",
           "separate-pools", NULL, "merged-constants"),
    SCRIPT("small constants of two pools", "def f(): return 5\nf() is 5", "small-int"),
    SCRIPT("a list comprehension", "[5000 for i in 'a'][0] is 5000",
           "constant-pool", "separate-pools", "constant-pool"),
    SCRIPT("equal lambdas", "f = lambda: 5000; g = lambda: 5000\nf() is g()", "merged-constants"),

    TYPED("names in two inputs", "a = 'name'\nb = 'name'\nc = a\na is b\na is c",
          "interned same-object"),
    TYPED("other strings in two inputs", "a = 'a b'\nb = 'a b'\na is b", "separate-units"),
    SCRIPT("names in two pools", "def f(): return 'name'\nf() is 'name'",
           "interned", NULL, "merged-constants"),
    SCRIPT("names that skip the pool's lookup", "'a' * 3 is 'aaa'\na, b = 'ab', 'ab'\na is b",
           "interned constant-pool", "constant-pool interned", "constant-pool constant-pool"),
    SCRIPT("characters", "s = 'abc'\ns[0] is 'a'\ns[:0] is ''", "interned interned"),
    SCRIPT("interned on request",
           "import sys\nkeep = getattr(sys, 'intern', None) or intern\n"
           "keep(' '.join('ab')) is keep(' '.join('ab'))", "interned"),

    SCRIPT("longs", "8 is 8L\nlong(8) is long(8)\n5000 is 5000L\n8 is 9L\n8L is 8L",
           "cache-bypassed cache-bypassed different-values different-values constant-pool", ""),
    SCRIPT("a subclass", "class I(int): pass\nI(5) is 5\nI(5) is I(5)\nI(5000) is I(5000)\n"
           "I(5000) is 5000", "cache-bypassed cache-bypassed computed different-values"),
    SCRIPT("a small difference of wide ints", "b = 10 ** 30\n(b + 3) - b is 3",
           "cache-bypassed", NULL, "small-int"),

    SCRIPT("unequal", "5000 is 5001\n1 is 2\n5000 is None\n1 is True\n1 is 1.0\n[1] is [2]",
           "different-values different-values different-values different-values "
           "different-values different-values"),
    SCRIPT("unequal and computed", "a = 5000\na + 1 is a + 2\nobject() is object()",
           "different-values different-values"),
    SCRIPT("ranges", "range(3) is range(4)\nrange(3) is range(0, 3)\nrange(5, 1) is range(0)\n"
           "range(0, 4, 2) is range(0, 3, 2)\nrange(0, 4, 2) is range(0, 4, 3)",
           "different-values computed computed computed different-values"),
    SCRIPT("xranges", "xrange(3) is xrange(3)", "different-values", ""),
    SCRIPT("slices and built-in methods",
           "slice(1, 2) is slice(1, 3)\nslice(1, 2) is slice(1, 2)\n"
           "a = []\na.append is a.pop\na.append is a.append",
           "different-values computed different-values computed"),
    SCRIPT("containers that differ late", "a = list(range(999))\na + [1] is a + [2]\na + [] is a",
           "different-values computed"),
    SCRIPT("large values that differ in the middle",
           "a = 1 << int('90000')\na + (1 << 45000) is a + 0\na + 0 is a\nid(a) == id(2 ** 90001)",
           "different-values computed different-values"),
    SCRIPT("computed", "a = 5000\na + 0 is a\na + 1 is a + 1\n[] is []\n{1: 2} is {1: 2}",
           "computed computed computed computed"),
    TYPED("computed before separate", "a = int('5000')\nb = 5000\na is b", "computed"),
    SCRIPT("too large to fold", "2 ** 200 is 2 ** 200", "not-pooled", "computed"),

    TYPED("two inputs", "a = 5000\nb = 5000\na is b", "separate-units"),
    TYPED("separate units before separate pools", "def f(): return 5000\n\nf() is 5000",
          "separate-units"),
    SCRIPT("eval", "eval('5000') is eval('5000')\neval('5000') is 5000\neval('5000 is 5000')",
           "separate-units separate-units constant-pool"),
    SCRIPT("an eval in a loop", "for i in range(3):\n  eval('5000 is 5000')", "constant-pool*3"),

    SCRIPT("a fold", "5000 + 1 is 5001", "not-pooled", "constant-pool"),
    SCRIPT("a small fold", "2 + 1 is 3", "small-int"),
    SCRIPT("a fold in another pool", "def f(): return 5000 + 1\nf() is 5001",
           "separate-pools", NULL, "merged-constants"),
    SCRIPT("tuple items", "a, b = 5000, 5000\na is b", "constant-pool", "not-pooled", "constant-pool"),
    SCRIPT("constant tuples", "a = (1, 2)\nb = (1, 2)\na is b", "not-pooled", "constant-pool"),

    SCRIPT("ids of live objects",
           "c = 5000\nd = c\ne = 5000\nf = c + 0\n"
           "id(c) == id(d)\nid(c) != id(e)\nid(c) == id(f)\nid(c) == id(5001)\nid(5) == id(5)",
           "same-object constant-pool computed different-values small-int"),
    SCRIPT("ids of live lists that differ late, or by now",
           "a = list(range(999))\nb = a[:]\ni = id(a)\ni == id(b)\nb[-1] = 0\ni == id(b)\n"
           "a[-1] = 0\ni == id(b)", "computed different-values computed"),
    SCRIPT("dead temporaries", "x = 5000\nid(x + 1) == id(x + 2)\nid(x + 1) != id(x + 1)",
           "slot-reused slot-reused"),
    SCRIPT("dead small temporaries", "x = 5\nid(x + 1) == id(x + 1)\nid(x + 1) == id(x + 2)",
           "small-int different-values"),
    SCRIPT("stored ids", "x = 5000\na = x + 1\ni = [id(a)]\ndel a\nb = x + 2\nint(i[0]) == id(b)",
           "slot-reused"),
    SCRIPT("an id against a number", "a = 5000\nid(a) == 5\nid(a) + 0 == id(a)\nid(a) < id(a)\na is a",
           "same-object"),
    TYPED("rebinding across inputs", "a = int('5000')\ni = id(a)\na = a + 1\nid(a) == i",
          "different-values"),
    SCRIPT("a branch on an id",
           "x = 5000\ny = 5000\nif hex(id(x)) == hex(id(y)):\n  z = x\n  z is x", "same-object"),
    SCRIPT("a branch on is", "x = 5\nwhile x is x + 0 and x < 1020:\n  x += 1\nz = x\nz is x",
           "small-int*252 computed same-object", NULL, NULL, "small-int*1016 same-object"),
    SCRIPT("a branch on the clock and a count",
           "import sys, time\nc = 5000\ne = 5000\n"
           "for i in range(int(time.time() * 1e6) % 7 + sys.getrefcount(c)):\n  id(c)\nz = c\nz is c",
           "same-object"),

    WITHOUT(SMALL_INTS, "no cache", "a = 5\na is 5\na + 0 is a", "constant-pool computed"),
    WITHOUT(CONSTANT_POOL, "no pool", "a = 5000\nb = a\na is 5000\na is b\n5 is 5",
            "not-pooled same-object small-int"),
    WITHOUT(CONSTANT_POOL, "names with no pool", "'ab' is 'ab'\n'a b' is 'a b'", "interned not-pooled"),
    WITHOUT(FOLDING, "no folding", "5000 + 1 is 5001", "computed"),
    WITHOUT(FREE_LIST, "no free list", "x = 5000\nid(x + 1) == id(x + 2)", "different-values"),
};
// clang-format on

static const char *case_name(int row) {
    return cases[row].name;
}

TEST_EACH_NAMED(each_check_has_its_cause, COUNT_OF(cases), case_name) {
    const Case *test = &cases[row];
    const char *expected = "";
    for (int i = 0; i < MODEL_COUNT; i++) {
        const char *listed = test->causes[i ? i - 1 : 0];
        expected = listed ? listed : expected;
        if (!*expected)
            continue;
        Model chosen = models[i];
        chosen.without = test->without;
        Run run = explained(&chosen, test->mode, test->text);
        ck_assert_msg(!run.failure_count, "%s: %s", chosen.name, run.failures[0].summary);
        const char *causes = causes_of(&run);
        ck_assert_msg(!strcmp(causes, expected), "%s: %s", chosen.name, causes);
        for (size_t j = 0; j < run.finding_count; j++)
            assert_lacks(run.findings[j].why, "could not retrace");
        run_free(&run);
    }
}

static const char *why(const char *python, Mode mode, const char *text) {
    Run run = explained(model_find(python), mode, text);
    ck_assert_uint_eq(run.finding_count, 1);
    const char *sentence = run.findings[0].why;
    run_free(&run);
    return sentence;
}

TEST(a_reason_names_the_literals_used_and_not_the_first_of_their_value) {
    const char *text = "x = 5000\na = 5000\nb = 5000\ndef f(): return 5000\n";
    assert_contains(why("2.7", MODE_SCRIPT, test_printf("%sa is b", text)), "Lines 2 and 3 ");
    assert_contains(why("2.7", MODE_SCRIPT, test_printf("%sb is b", text)), "5000 on line 3.");
    assert_contains(why("2.7", MODE_SCRIPT, test_printf("%sb is f()", text)),
                    "on line 3 is a constant of the module, and the one on line 4 of 'f'");
    assert_contains(why("2.7", MODE_SCRIPT, "a = 5\nb = a - 0\nb is a"),
                    "the 5 computed on line 2; the right is the literal 5 on line 1");
}

TEST_EACH(a_reason_says_which_side_was_folded, MODEL_COUNT) {
    assert_contains(why(models[row].name, MODE_SCRIPT, "a = 5000 + 1\na is 5001"), "folded");
    assert_lacks(why(models[row].name, MODE_SCRIPT, "a = 5001\na is 5001"), "folded");
}

TEST(a_reason_does_not_call_objects_equal_without_knowing) {
    const char *text = "class E(object):\n  def __eq__(a, b): return False\nE() is E()";
    assert_contains(why("3.14", MODE_SCRIPT, text), "Equal or not");
    assert_contains(why("3.14", MODE_SCRIPT, "[] is []"), "They are equal");
}

static const char *const dead_values[][2] = {
    {"10 ** 30 + n", "the 1000000000000000000000000000001 computed"},
    {"10 ** 99 + n", "the very large int computed"},
    {"n + 0.5", "the 1.5 made"},
    {"'ab' * (n + 20)", "the 'abababababababababababab...' made"},
    {"(n, n)", "the tuple made"},
    {"type('Gone', (), {})()", "the Gone object made"},
};

TEST_EACH(a_reason_names_an_object_that_died_before_the_check, COUNT_OF(dead_values)) {
    const char *value = dead_values[row][0];
    const char *text = test_printf("n = 1\ni = id(%s)\nn = 2\nkept = %s\ni == id(n)", value, value);
    assert_contains(why("3.14", MODE_SCRIPT, text),
                    test_printf("%s on line 2", dead_values[row][1]));
}

TEST_EACH(reuse_across_inputs_is_marked, MODEL_COUNT) {
    const char *text = "x = 5000\na = x + 1\ni = id(a)\ndel a\nb = x + 2\nid(b) == i\n";
    assert_contains(why(models[row].name, MODE_REPL, text), "CPython may differ");
    assert_lacks(why(models[row].name, MODE_SCRIPT, text), "CPython may differ");
}

TEST(a_replay_that_parts_from_the_run_claims_only_what_the_objects_show) {
    Run run = explained(model_find("2.7"), MODE_SCRIPT,
                        "def f(): a = 5000; b = 5000\nc = 7\nc is c\n"
                        "while f.__code__.co_consts.count(5000) > 1: 0 is 1\nc is c\n");
    ck_assert_str_eq(causes_of(&run), "same-object small-int");
    assert_contains(run.findings[1].why, "could not retrace");
    run_free(&run);
}

TEST(the_sequence_follows_a_loop_longer_than_one_batch) {
    Run run = explained(model_find("3.14"), MODE_SCRIPT,
                        "c = 5000\npair = [c, 5000]\nfor i in range(30001):\n  pair[i % 2] is c\n");
    ck_assert_str_eq(causes_of(&run), "same-object*15001 constant-pool*15000");
    ck_assert_uint_eq(run.sequence_count, SEQUENCE_LIMIT);
    for (size_t i = 0; i < SEQUENCE_LIMIT; i++)
        ck_assert_uint_eq(run.sequence[i], i % 2);
    run_free(&run);
}

static int run_plainly(const void *recording) {
    return recording_run(recording, 0);
}

/* Against a plain run rather than CPython's answer, so that addresses count too. */
TEST_RECORDINGS(watching_changes_nothing) {
    const Recording *recording = recording_at(row);
    Captured plain = run_forked(run_plainly, recording);
    Run run = explained_file(model_find(recording->model), recording->mode, recording->path,
                             recording->text);
    const char *difference = test_difference(plain.out, run.output);
    ck_assert_msg(!difference, "%s", difference);
    ck_assert_int_eq(run.status, plain.status);
    run_free(&run);
}
