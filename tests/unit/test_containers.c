/* What recorded programs cannot show of strings and containers: their insides and their limits. */
#include "objects/dict.h"
#include "objects/int.h"
#include "objects/memory.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/str.h"
#include "tests/harness/harness.h"

static Str *intern_number(int number) {
    return str_intern_take((Str *)str_printf("name%d", number));
}

TEST(an_interned_string_is_still_found_after_others_die) {
    enum { COUNT = 3000 };
    static Str *names[COUNT];
    start_model("3.14");
    size_t alive = objects_alive();
    for (int i = 0; i < COUNT; i++)
        names[i] = intern_number(i);
    for (int i = 0; i < COUNT; i += 2)
        release(names[i]);
    for (int i = 1; i < COUNT; i += 2)
        ck_assert_ptr_eq(intern_number(i), names[i]);
    ck_assert_uint_eq(objects_alive(), alive + COUNT / 2);
}

static int moves;

static void count_moves(Object *new_key) {
    moves += !new_key;
}

TEST_EACH(a_value_stays_put_until_its_dict_says_otherwise, MODEL_COUNT) {
    start_model(models[row].name);
    Dict *dict = dict_new();
    dict->on_change = count_moves;
    for (int i = 0; i < 200; i++) {
        dict_set(dict, int_from(i), NONE);
        Object **slot = dict_slot(dict, int_from(i));
        int before = moves;
        dict_remove(dict, int_from(i));
        ck_assert_ptr_eq(*slot, UNBOUND);
        dict_set(dict, int_from(i + 1024), TRUE);
        ck_assert(moves > before || *slot == UNBOUND);
    }
    ck_assert_int_lt(moves, 400);
}

TEST(a_list_of_a_range_has_no_spare_room) {
    start_model("3.14");
    run_text(MODE_SCRIPT, "items = list(range(5000))\n");
    ck_assert_int_eq(((List *)dict_peek_text(session_globals(), "items"))->capacity, 5000);
}

/* The values that 32-bit builds of CPython 2.7 give. */
TEST(a_narrow_build_has_narrow_hashes) {
    start_model("2.7-32");
    ck_assert_str_eq(run_text(MODE_SCRIPT, "print hash('a'), hash(()), hash(2.0 ** 32)\n").out,
                     "-468864544 3527539 1\n");
}

TEST_EACH(deep_nesting_raises, 3 * 2) {
    static const char *const wrappers[] = {"[x]", "(x,)", "{0: x}"};
    static const char *const uses[] = {"repr(a)", "a == b"};
    start_model("3.14");
    Captured run = run_text(MODE_SCRIPT, test_printf("import sys\n"
                                                     "sys.setrecursionlimit(10 ** 6)\n"
                                                     "def nest(x):\n"
                                                     "    for _ in range(10 ** 6 + 1): x = %s\n"
                                                     "    return x\n"
                                                     "a, b = nest(0), nest(1)\n%s\n",
                                                     wrappers[row / 2], uses[row % 2]));
    assert_contains(run.err, "RecursionError");
}

TEST_EACH(what_would_need_tables_is_refused, 4) {
    static const char *const rows[][2] = {
        {"'\\xe9'.upper()", "beyond ASCII"},
        {"repr('\\u0e01')", "U+0E01"},
        {"'a'.encode('utf-16')", "utf-16"},
        {"(-8.0) ** 0.5", "complex"},
    };
    start_model("3.14");
    Captured run = run_text(MODE_SCRIPT, rows[row][0]);
    assert_contains(run.err, rows[row][1]);
    ck_assert_int_eq(run.status, STATUS_REFUSED);
}

TEST_EACH(a_size_that_depends_on_lost_history_is_refused, 4) {
    static const char *const rows[] = {"x = [1, 2]; x.pop()", "x = [1]; x += [2]",
                                       "x = 'a b'.split()", "x = {1: 2}"};
    start_model("3.14");
    Captured run =
        run_text(MODE_SCRIPT, test_printf("import sys\n%s\nsys.getsizeof(x)\n", rows[row]));
    assert_contains(run.err, "sys.getsizeof");
    ck_assert_int_eq(run.status, STATUS_REFUSED);
}
