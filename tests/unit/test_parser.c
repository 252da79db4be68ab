/* The shape and spans of trees, and what the parser refuses or gives advice on. Syntax errors are
 * held against CPython's in tests/programs/syntax/. */
#include <string.h>

#include "objects/error.h"
#include "parser/parser.h"
#include "tests/harness/harness.h"

static Tree tree;

static const Node *parse_text(const char *text, ParseMode mode) {
    static Source *source;
    tree_free(&tree);
    if (source)
        source_release(source);
    source = source_new("text", text, strlen(text), 10);
    return parse(&tree, source, mode, 0) ? tree.root : NULL;
}

static const char *text_of(const Node *node) {
    return test_printf("%.*s", (int)node_size(node), node_text(&tree, node));
}

TEST(each_link_of_a_comparison_has_its_own_span) {
    start_model("2.7");
    const Node *chain = parse_text("(a) is (\nb + 1) is not c", PARSE_EVAL);
    ck_assert_str_eq(text_of(chain), "(a) is (\nb + 1) is not c");
    ck_assert_str_eq(text_of(chain->first), "a");
    ck_assert_str_eq(text_of(node_child(chain, 1)), "(a) is (\nb + 1)");
    const Node *second = node_child(chain, 2);
    ck_assert_str_eq(text_of(second), "(\nb + 1) is not c");
    ck_assert_int_eq(second->op, RELATION_IS_NOT);
    ck_assert_int_eq(second->line, 10);
    ck_assert_int_eq(second->first->line, 11);
}

TEST(parentheses_are_remembered) {
    start_model("2.7");
    const Node *pair = parse_text("-6, -(6)", PARSE_EVAL);
    ck_assert(!pair->first->first->parenthesized);
    ck_assert(pair->first->next->first->parenthesized);
}

static void assert_no_notes(const Node *node) {
    ck_assert(node->kind == NODE_STRING || !node->note);
    for (const Node *child = node->first; child; child = child->next)
        assert_no_notes(child);
}

TEST(notes_are_left_empty_for_the_compiler) {
    start_model("3.14");
    assert_no_notes(parse_text("@d\ndef f(a, /, *, b=[x for x in y]):\n"
                               "    for i in g(a and b and f'{a:{b}}' 'c'): del a[1, 2]\n",
                               PARSE_FILE));
}

TEST(a_single_input_is_one_line_or_one_block) {
    start_model("3.14");
    ck_assert_int_eq(node_child_count(parse_text("a; b\n\n", PARSE_SINGLE)), 2);
    ck_assert_ptr_null(parse_text("a\nb\n", PARSE_SINGLE));
    ck_assert(error_matches(&syntax_error_type));
}

static const struct {
    const char *model, *text, *message;
    int status;
} stops[] = {
    {"2.7", "with a: pass", "'with'", 3},
    {"2.7", "x = 2.5j", "complex", 3},
    {"2.7", "def f((a, b)): pass", "tuple parameter", 3},
    {"2.7", "raise A, b, c", "traceback", 3},
    {"2.7", "from . import a", "relative import", 3},
    {"2.7", "a[...]", "subscript", 3},
    {"3.7", "async def f(): pass", "'async'", 3},
    {"3.7", "class A(metaclass=B): pass", "bases", 3},
    {"3.7", "'\\N{DASH}'", "\\N", 3},
    {"3.7", "from ... import a", "relative", 3},
    {"3.14", "match x:\n    case 1: pass", "'match'", 3},
    {"3.14", "match (x):\n    case 1: pass", "'match'", 3},
    {"3.14", "match [x, y]:  # two\n    case 1: pass", "'match'", 3},
    {"3.14", "type A[T] = int", "'type'", 3},
    {"3.14", "class A[T]: pass", "type parameter", 3},
    {"3.14", "try: a\nexcept* B: c", "'except*'", 3},
    {"3.14", "t'{a}'", "t-string", 3},
    {"3.15", "lazy import a", "lazy import", 3},
    {"3.15", "[*a for a in b]", "unpacking in a comprehension", 3},
    {"2.7", "print(1)\nprint(f'{1}')", "an f-string is not in Python 2.7; it needs --python 3.14",
     1},
    {"2.7", "print(1, end='')", "the print function is not in", 1},
    {"2.7", "1_000", "an underscore in a number is not in", 1},
    {"2.7", "def f():\n  nonlocal a", "'nonlocal' is not in", 1},
    {"2.7", "a, *b = c", "a starred expression is not in", 1},
    {"3.7", "(a := 1)", "the := operator is not in Python 3.7; it needs --python 3.14", 1},
    {"3.14", "print 1", "the print statement is not in Python 3.14; it needs --python 2.7", 1},
    {"3.14", "print(1L)", "the L of a long literal is not in", 1},
    {"3.14", "a = 1\nb = (2 +)\n", "line 2\n    b = (2 +)\n            ^\nSyntaxError", 1},
    {"3.14", "a = '\xE9'", "byte 0xe9 is not UTF-8", 1},
};

TEST_EACH(what_stops_the_parser_is_named, COUNT_OF(stops)) {
    start_model(stops[row].model);
    Captured run = run_text(MODE_SCRIPT, stops[row].text);
    assert_contains(run.err, stops[row].message);
    ck_assert_int_eq(run.status, stops[row].status);
    ck_assert_str_eq(run.out, "");
}

TEST_EACH(a_plain_mistake_gets_no_advice, MODEL_COUNT) {
    start_model(models[row].name);
    Captured run = run_text(MODE_SCRIPT, "print(1 +)\n");
    assert_contains(run.err, "SyntaxError");
    assert_lacks(run.err, "--python");
}

static const struct {
    const char *before, *middle, *after;
    int most; /* the repeats that are allowed; 0 for any number */
} chains[] = {
    {"(", "1", ")", 200},    {"[", "1", "]", 200},
    {"-", "1", "", 200},     {"not ", "1", "", 200},
    {"1 ** ", "1", "", 200}, {"", "1", " + 1", MAX_TREE_HEIGHT},
    {"", "1", " and 1", 0},  {"", "1", " < 1", 0},
    {"", "''", " 'a'", 0},   {"", "if 0: 0", "\nelif 0: 0", 0},
    {"a = ", "1", "", 0},    {"", "(1)", ".real", MAX_TREE_HEIGHT},
};

static Captured run_chain(int row, int count) {
    return run_text(MODE_SCRIPT,
                    test_printf("%s%s%s\n", test_repeat(chains[row].before, count),
                                chains[row].middle, test_repeat(chains[row].after, count)));
}

TEST_EACH(a_chain_runs_up_to_its_limit, COUNT_OF(chains)) {
    start_model("2.7");
    int most = chains[row].most;
    ck_assert_str_eq(run_chain(row, most ? most : 20000).err, "");
    const int beyond[] = {most + 1, 100000};
    for (size_t i = 0; most && i < COUNT_OF(beyond); i++) {
        Captured run = run_chain(row, beyond[i]);
        assert_contains(run.err, test_printf("more than %d", most));
        ck_assert_int_eq(run.status, 3);
    }
}

TEST(blocks_nest_200_deep) {
    start_model("2.7");
    for (int depth = 200; depth <= 201; depth++) {
        const char *text = "";
        for (int i = 0; i < depth; i++)
            text = test_printf("%s%*sif 1:\n", text, i, "");
        Captured run = run_text(MODE_SCRIPT, test_printf("%s%*sprint 7\n", text, depth, ""));
        ck_assert_str_eq(run.out, depth == 200 ? "7\n" : "");
        ck_assert_int_eq(run.status, depth == 200 ? 0 : 3);
    }
}
