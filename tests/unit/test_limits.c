/* Input of hostile size, under a cap on memory: each ends with a result or a short message. */
#include <string.h>

#include "tests/harness/harness.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers" /* most rows repeat nothing */

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

/* AddressSanitizer reserves terabytes of address space, so it can cap only single allocations. */
#ifdef __SANITIZE_ADDRESS__
#define CAP "ASAN_OPTIONS=$ASAN_OPTIONS:max_allocation_size_mb=2048"
#else
#define CAP "ulimit -v 2097152;"
#endif

enum { SHORT_MESSAGE_BYTES = 4096 };

#define DEEP_LIST(name) name " = []\nfor i in range(10 ** 6):\n    " name " = [" name "]\n"
#define RAISED_LIMIT "import sys\nsys.setrecursionlimit(10 ** 6)\n"

typedef struct Hostile {
    const char *name;
    const char *text;
    const char *out;     /* what it prints if it runs to its end; NULL if it cannot */
    const char *message; /* part of what it says if it stops; NULL if it must not */
    /* The text's first @ stands for `times` of `repeated`, and its second for as many `closing`. */
    int times;
    const char *repeated, *closing;
} Hostile;

// clang-format off
static const Hostile cases[] = {
    {"round brackets", "x = @1@\n", NULL, "200", 200000, "(", ")"},
    {"square brackets", "x = @@\n", NULL, "200", 200000, "[", "]"},
    {"unclosed brackets", "x = @\n", NULL, "200", 200000, "{", NULL},
    {"brackets in eval", "eval('@@')\n", NULL, "200", 200000, "(", ")"},
    {"brackets at the limit", "print(len(@@))\n", "1\n", NULL, 190, "[", "]"},
    {"unary minuses", "print(@1)\n", NULL, "200", 500000, "-", NULL},
    {"nots", "print(@1)\n", NULL, "200", 500000, "not ", NULL},
    {"powers", "print(@1)\n", NULL, "200", 500000, "1 ** ", NULL},
    {"lambdas", "f = @1\n", NULL, "limit", 500000, "lambda: ", NULL},
    {"conditionals", "print(@1)\n", "1\n", "limit", 500000, "0 if 0 else ", NULL},
    {"additions of literals", "print(@0)\n", "500000\n", "limit", 500000, "1 + ", NULL},
    {"additions of names", "x = 1\nprint(@0)\n", "500000\n", "limit", 500000, "x + ", NULL},
    {"comparisons", "x = 1\nprint(@x)\n", "True\n", NULL, 500000, "x is ", NULL},
    {"ors", "x = 0\nprint(@7)\n", "7\n", NULL, 500000, "x or ", NULL},
    {"attributes", "x = 7\nprint(x@)\n", "7\n", "limit", 500000, ".real", NULL},
    {"calls", "def f(): return f\nprint(f@ is f)\n", "True\n", "limit", 500000, "()", NULL},
    {"subscripts", "print('a'@)\n", "a\n", "limit", 500000, "[0]", NULL},
    {"targets", "@7\nprint(x)\n", "7\n", NULL, 500000, "x = ", NULL},
    {"elifs", "x = 0\nif x: pass\n@else: print(7)\n", "7\n", NULL, 500000, "elif x: pass\n", NULL},
    {"a long display", "print(len([@]))\n", "500000\n", NULL, 500000, "257, ", NULL},
    {"a long source", "@\n", NULL, "64 MiB", 1 << 22, "# sixteen bytes\n", NULL},
    {"a syntax error in a long line", "x = [@$]\n", NULL, "SyntaxError", 500000, "1, ", NULL},
    {"an exception in a long line", "x = [@1 // 0]\n", NULL, "ZeroDivision", 500000, "1, ", NULL},

    {"a tower of powers", "print(9 ** 9 ** 9 ** 9)\n", NULL, "bits"},
    {"a huge shift", "print(1 << 10 ** 12)\n", NULL, "bits"},
    {"repeated squaring", "x = 1 << 2 ** 27\nwhile True: x *= x\n", NULL, "bits"},
    {"an unused power", "def f(): return 9 ** 9 ** 9 ** 9, 7 ** 50000000\nprint(7)\n", "7\n", NULL},
    {"a huge list", "x = [0] * 10 ** 11\n", NULL, "MemoryError"},
    {"a huge string", "x = 'a' * 10 ** 11\n", NULL, "MemoryError"},
    {"a huge range", "x = list(range(10 ** 11))\n", NULL, "MemoryError"},
    {"a huge % width", "x = '%99999999999d' % 1\n", NULL, "Error"},
    {"a huge % precision", "x = '%.99999999999d' % 1\n", NULL, "Error"},
    {"a huge format width", "x = format(1, '99999999999')\n", NULL, "MemoryError"},
    {"a huge grouped width", "x = format(1, '099999999999,')\n", NULL, "MemoryError"},

    {"generators that catch the recursion error and go on",
     RAISED_LIMIT "def link(rest):\n    try:\n        yield\n        next(rest)\n"
     "    except RuntimeError:\n        next(rest, None)\n    yield\n"
     "last = iter([1])\nkept = []\nfor i in range(100000):\n    last = link(last)\n"
     "    kept.append(last)\n    next(last)\nnext(last)\nprint('on')\n", "on\n", NULL},
    {"closing a chain of generators at the end of the stack",
     RAISED_LIMIT "def link(rest):\n    try:\n        yield\n    finally:\n        pass\n"
     "held = [None]\nfor i in range(30):\n    held[0] = link(held[0])\n    next(held[0])\n"
     "def f():\n    try:\n        eval('f()')\n    except RuntimeError:\n        del held[:]\n"
     "f()\nprint('on')\n", "on\n", NULL},
    {"recursion", RAISED_LIMIT "def f(n): return f(n + 1)\nf(0)\n", NULL, "recursion"},
    {"recursion through eval", RAISED_LIMIT "def f(): return eval('f()')\nf()\n", NULL, "recursion"},
    {"recursion through __repr__", RAISED_LIMIT "class A(object):\n"
        "    def __repr__(self): return repr(self)\nrepr(A())\n", NULL, "recursion"},
    {"compiling a long chain deep in the stack", RAISED_LIMIT "x = 1\ndef f(n):\n"
        "    if n % 50 == 0: eval('x' + ' + x' * 2900)\n    eval('f(n + 1)')\nf(0)\n", NULL, "recursion"},
    {"recursion through generators", RAISED_LIMIT "def f():\n    for x in f(): yield x\nlist(f())\n",
        NULL, "recursion"},
    {"mutual recursion", RAISED_LIMIT "def f(): g()\ndef g(): f()\nf()\n", NULL, "recursion"},
    {"releasing a deep list", DEEP_LIST("x") "del x\nprint(7)\n", "7\n", NULL},
    {"printing a deep list", RAISED_LIMIT DEEP_LIST("x") "print(len(repr(x)))\n", "2000002\n",
        "recursion"},
    {"printing a deep frozenset", RAISED_LIMIT "x = 0\nfor i in range(10 ** 6): x = frozenset([x])\n"
        "repr(x)\n", "", "recursion"},
    {"comparing deep lists", RAISED_LIMIT DEEP_LIST("x") DEEP_LIST("y") "print(x == y)\n", "True\n",
        "recursion"},
    {"hashing a deep tuple", "x = ()\nfor i in range(10 ** 6): x = (x,)\nprint(len({x}))\n", "1\n",
        "recursion"},
    {"a deep chain of iterators", "x = [7]\nfor i in range(10 ** 6): x = enumerate(x)\n"
        "print(len(next(x)))\n", "2\n", "recursion"},
    {"printing a list in itself", "x = []\nx.append(x)\nprint(x)\ndel x\n", "[[...]]\n", NULL},
    {"comparing lists in themselves", "x = []\nx.append(x)\ny = []\ny.append(y)\nx == y\n", NULL,
        "recursion"},

#ifndef __SANITIZE_ADDRESS__
    {"filling memory with longs", "x = 1 << 2000\nheld = []\nwhile True: held.append(x + 1)\n",
        NULL, "MemoryError"},
    {"filling memory with short longs", "x = 1 << 64\nheld = []\nwhile True: held.append(x + 1)\n",
        NULL, "MemoryError"},
    {"filling memory with tuples", "x = ()\nwhile True: x = (x, 1)\n", NULL, "MemoryError\n"},
    {"a product when memory is full", "x = (1 << 10 ** 8) - 1\nheld = []\ntry:\n"
        "    while True: held.append(x + 1)\nexcept MemoryError:\n    del held[-3:]\nx * (x - 2)\n",
        NULL, "MemoryError"},
#endif
};
// clang-format on

static const char *const model_names[] = {"2.7", "3.14"};
enum { MODELS_TRIED = COUNT_OF(model_names) };

static const char *case_label(int row) {
    return test_printf("%s %s", cases[row / MODELS_TRIED].name, model_names[row % MODELS_TRIED]);
}

static const char *expand(const char *text, const char *piece, int times) {
    const char *hole = strchr(text, '@');
    if (!hole)
        return text;
    return test_printf("%.*s%s%s", (int)(hole - text), text, test_repeat(piece, times), hole + 1);
}

TEST_EACH_NAMED(hostile_size_ends_cleanly, COUNT_OF(cases) * MODELS_TRIED, case_label) {
    const Hostile *hostile = &cases[row / MODELS_TRIED];
    const char *text = expand(hostile->text, hostile->repeated, hostile->times);
    text = expand(text, hostile->closing, hostile->times);
    Captured run =
        run_shell(test_printf(CAP " intvm --python %s < %s", model_names[row % MODELS_TRIED],
                              test_write("hostile.py", text, strlen(text))));
    if (run.status == STATUS_OK && hostile->out) {
        ck_assert_str_eq(run.out, hostile->out);
        return;
    }
    ck_assert_msg(hostile->message && (run.status == STATUS_RAISED || run.status == STATUS_REFUSED),
                  "exit status %d\n%.2000s", run.status, run.err);
    ck_assert_msg(strlen(run.err) < SHORT_MESSAGE_BYTES, "%zu bytes of message", strlen(run.err));
    assert_contains(run.err, hostile->message);
}
