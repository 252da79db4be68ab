/* What the compiler makes: pools, folds and instructions, looked at directly. */
#include <string.h>

#include "compiler/compiler.h"
#include "compiler/disassemble.h"
#include "compiler/opcodes.h"
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/list.h"
#include "objects/memory.h"
#include "objects/number.h"
#include "objects/tuple.h"
#include "tests/harness/harness.h"

static Code *try_compile(const char *text, List **literals) {
    Source *source = source_new("text", text, strlen(text), 1);
    Code *code = compile_source(source, PARSE_FILE, 0, literals);
    source_release(source);
    return code;
}

static Code *compile(const char *text) {
    static Code *volatile kept[16]; /* reachable, for the leak checker */
    static int count;
    Code *code = kept[count++] = try_compile(text, NULL);
    ck_assert_msg(code, "%s does not compile", text);
    return code;
}

/* The nth instruction of a kind, counted from 0, or NULL. */
static const Instruction *find(const Code *code, Opcode op, int nth) {
    for (int i = 0; i < code->instruction_count; i++)
        if (code->instructions[i].op == op && nth-- == 0)
            return &code->instructions[i];
    return NULL;
}

static Object *operand_of(const Code *code, Opcode op, int nth) {
    const Instruction *instruction = find(code, op, nth);
    ck_assert_ptr_nonnull(instruction);
    return code->constants->items[instruction->operand];
}

static Object *loaded(const Code *code, int nth) {
    return operand_of(code, OP_LOAD_CONST, nth);
}

static const Code *inner(const Code *code, int nth) {
    return (Code *)operand_of(code, OP_MAKE_FUNCTION, nth);
}

static const char *model_name(int row) {
    return models[row].name;
}

#define TEST_MODELS(name) TEST_EACH_NAMED(name, MODEL_COUNT, model_name)

TEST_MODELS(equal_literals_are_one_entry) {
    start_model(models[row].name);
    const Code *code = compile("a = 5000\nb = 0x1388\nc = 5000.0\n");
    ck_assert_ptr_eq(loaded(code, 0), loaded(code, 1));
    ck_assert_ptr_ne(loaded(code, 0), loaded(code, 2));
    ck_assert_int_eq(loaded(code, 0)->refcount, 1);
    ck_assert_int_eq(find(code, OP_LOAD_CONST, 1)->line, 2);
}

TEST_MODELS(two_units_share_no_int) {
    start_model(models[row].name);
    ck_assert_ptr_ne(loaded(compile("a = 5000\n"), 0), loaded(compile("a = 5000\n"), 0));
}

TEST_MODELS(only_merging_reaches_into_a_function) {
    start_model(models[row].name);
    const Code *code = compile("a = 5000\ndef f(): return 5000\n");
    ck_assert_int_eq(loaded(code, 0) == loaded(inner(code, 0), 0), model.merges_constants);
}

TEST_MODELS(equal_lambdas_on_one_line_may_be_one_code_object) {
    start_model(models[row].name);
    const Code *code = compile("f = lambda: 5000; g = lambda: 5000; h = lambda: 5001\n");
    ck_assert_int_eq(inner(code, 0) == inner(code, 1), model.shares_equal_code);
    ck_assert_ptr_ne(inner(code, 0), inner(code, 2));
}

TEST_MODELS(a_fold_is_marked_and_only_a_peephole_skips_the_lookup) {
    start_model(models[row].name);
    const Code *code = compile("a = 5000 + 1\nb = 5001\nc = -6\nd = (1, 2)\n");
    ck_assert_ptr_null(find(code, OP_BINARY, 0));
    ck_assert_int_eq(loaded(code, 0) == loaded(code, 1), model.folder != FOLDER_PEEPHOLE);
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(find(code, OP_LOAD_CONST, i)->detail & CONST_FOLDED, i == 0);
}

TEST_MODELS(without_the_pool_only_the_objects_change) {
    const char *text = "a = 5000; b = 5000; c = 2 * 3000 + 1; d = {5000: a, 1: b}\n"
                       "f = lambda: 5000; g = lambda: 5000\n";
    start_model(models[row].name);
    const Code *pooled = compile(text);
    model.without = WITHOUT_CONSTANT_POOL;
    const Code *code = compile(text);
    ck_assert_ptr_ne(loaded(code, 0), loaded(code, 1));
    ck_assert_ptr_ne(loaded(inner(code, 0), 0), loaded(inner(code, 1), 0));
    ck_assert_int_eq(code->instruction_count, pooled->instruction_count);
    for (int i = 0; i < code->instruction_count; i++)
        ck_assert_int_eq(code->instructions[i].op, pooled->instructions[i].op);
}

TEST_MODELS(without_folding_the_work_is_left) {
    start_model(models[row].name);
    model.without = WITHOUT_FOLDING;
    const Code *code = compile("a = 5000 + 1, 2\n");
    ck_assert_ptr_nonnull(find(code, OP_BINARY, 0));
    ck_assert_ptr_nonnull(find(code, OP_BUILD_TUPLE, 0));
}

TEST(interning_can_be_turned_off) {
    start_model("3.7");
    ck_assert_ptr_eq(loaded(compile("a = 'word'\n"), 0), loaded(compile("a = 'word'\n"), 0));
    model.without = WITHOUT_INTERNING;
    ck_assert_ptr_ne(loaded(compile("a = 'word'\n"), 0), loaded(compile("a = 'word'\n"), 0));
}

static void refuse_large_object(Object *object) {
    ck_assert_msg(!(object->type->flags & TYPE_LIMBS), "a long was made");
}

TEST_MODELS(a_huge_fold_is_not_computed) {
    start_model(models[row].name);
    hooks.made = refuse_large_object;
    const Code *code =
        compile("a = 9 ** 99999999, 1 << 2000000, 'a' * 999999999, (1,) * 999999999\n");
    ck_assert_ptr_nonnull(find(code, OP_BINARY, 3));
}

TEST_MODELS(the_literals_stand_in_for_the_tree) {
    start_model(models[row].name);
    List *literals;
    Code *code = try_compile("a = 5000\n", &literals);
    ck_assert_int_eq(loaded(code, 0)->refcount, 2);
    release(literals);
    ck_assert_int_eq(loaded(code, 0)->refcount, 1);
    release(code);
}

TEST_MODELS(a_late_error_leaves_nothing_alive) {
    start_model(models[row].name);
    size_t alive = objects_alive();
    ck_assert_ptr_null(
        try_compile("def fg(ab=5000):\n return [(ab, 1e3) for cd in 'ef']\nbreak\n", NULL));
    ck_assert(error_matches(&syntax_error_type));
    error_clear();
    ck_assert_uint_eq(objects_alive(), alive);
}

TEST_MODELS(conditions_and_swaps_make_no_objects) {
    start_model(models[row].name);
    const Code *code = compile("while 1:\n if not (a and b) or c:\n  a, b = b, a\n");
    ck_assert_ptr_null(find(code, OP_NOT, 0));
    ck_assert_ptr_null(find(code, OP_JUMP_OR_POP, 0));
    ck_assert_ptr_null(find(code, OP_BUILD_TUPLE, 0));
    ck_assert_ptr_null(find(code, OP_LOAD_CONST, 0));
}

TEST(only_a_plain_jump_goes_back_and_none_lands_on_one) {
    start_model("3.14");
    const Code *code =
        compile("for a in b:\n if a:\n  if c: d()\n  else: e()\n elif f: continue\n");
    for (int i = 0; i < code->instruction_count; i++) {
        const Instruction *jump = &code->instructions[i];
        if (jump->op == OP_JUMP)
            ck_assert_int_eq(code->instructions[jump->operand].op, OP_FOR_ITER);
        else if (jump->op == OP_JUMP_IF)
            ck_assert_int_gt(jump->operand, i);
    }
}

TEST(a_long_chain_of_elifs_compiles) {
    start_model("2.7");
    const Code *code = compile(test_printf("if a: b\n%s", test_repeat("elif a: b\n", 50000)));
    ck_assert_ptr_nonnull(find(code, OP_JUMP_IF, 50000));
    ck_assert_int_eq(code->stack_size, 1);
}

TEST(too_many_loops_in_a_comprehension_are_refused) {
    start_model("3.14");
    ck_assert_ptr_null(try_compile(test_printf("[a%s]\n", test_repeat(" for a in b", 201)), NULL));
    ck_assert(error_is_refusal());
}

static const struct {
    const char *model, *text, *warning;
} literal_checks[] = {
    {"3.14", "x is 5", "\"is\" with 'int' literal. Did you mean \"==\"?"},
    {"3.15", "'a' is not x", "\"is not\" with 'str' literal. Did you mean \"!=\"?"},
    {"3.14", "if 0 < x is (1, None): pass", "\"is\" with 'tuple' literal"},
    {"3.14", "x is 1.5 is 2", "\"is\" with 'float' literal"},
    {"3.14", "x is -5; x is 2 + 3; x is None; x is True; x is ((1,), 2); x == 5", NULL},
    {"3.7", "x is 5", NULL},
    {"2.7", "x is 5", NULL},
};

TEST_EACH(is_with_a_literal_warns_once, COUNT_OF(literal_checks)) {
    start_model(literal_checks[row].model);
    const char *err =
        run_text(MODE_SCRIPT, test_printf("x = 0\n%s\n", literal_checks[row].text)).err;
    if (!literal_checks[row].warning) {
        ck_assert_str_eq(err, "");
        return;
    }
    assert_contains(err, test_printf(":2: SyntaxWarning: %s", literal_checks[row].warning));
    assert_lacks(strstr(err, "SyntaxWarning") + 1, "SyntaxWarning");
}

TEST(co_consts_is_refused_where_it_would_not_be_exact) {
    start_model("3.14");
    Captured run = run_text(MODE_SCRIPT, "def f():\n def g(a: int): pass\nf.__code__.co_consts\n");
    ck_assert_int_eq(run.status, STATUS_REFUSED);
    assert_contains(run.err, "co_consts of code with annotations");
}

TEST(a_listing_escapes_control_characters) {
    start_model("3.14");
    Buffer listing = {0};
    ck_assert(disassemble(&listing, compile("a = 1  # \033[2J\n")));
    assert_contains(listing.bytes, "# \\x1b[2J");
    buffer_free(&listing);
}
