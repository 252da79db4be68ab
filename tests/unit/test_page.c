/* Writing the --html page. What the page does in a browser is tested in tests/browser/. */
#include <jansson.h>
#include <string.h>

#include "tests/harness/harness.h"

/* The page's data, cut out where a browser would cut it. */
static json_t *data_for(const char *text, const char *python) {
    const char *path = test_printf("%s/page.html", test_folder());
    Captured run = run_intvm(text, "--html", path, "--python", python, "-");
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
    const char *opening = "type=\"application/json\">";
    const char *start = strstr(test_read(path, NULL), opening) + strlen(opening);
    json_t *data = json_loadb(start, strcspn(start, "<"), JSON_ALLOW_NUL, NULL);
    ck_assert_ptr_nonnull(data);
    return data;
}

static json_t *part_of_side(json_t *data, size_t side, const char *part) {
    return json_object_get(json_array_get(json_object_get(data, "sides"), side), part);
}

TEST(markup_and_stray_bytes_come_through_as_text) {
    json_t *data = data_for("print('</script><!--') # \xff\n", "2.7");
    ck_assert_str_eq(json_string_value(json_object_get(data, "source")),
                     "print('</script><!--') # \xEF\xBF\xBD\n");
    json_decref(data);
}

/* Steps and causes come from separate runs, and the page pairs them by counting. */
TEST_EACH(the_steps_have_one_check_for_each_that_was_explained, MODEL_COUNT) {
    json_t *data = data_for("a = 5000\ni = id(a)\n"
                            "a is a is not None\n"
                            "i == id(a) != id(i); +i == i; [i][0] == i\n"
                            "i == i + 0; i == 5; i <= i; [i] == [i]\n"
                            "eval('a is 5000')\n"
                            "del i\nb = a + 1\nb == b\n",
                            models[row].name),
           *step;
    for (size_t side = 0, i; side < 2; side++) {
        size_t checks = 0;
        json_array_foreach(part_of_side(data, side, "steps"), i, step) {
            checks += json_is_true(json_object_get(step, "checks"));
        }
        ck_assert_uint_eq(checks, 7);
        ck_assert_uint_eq(json_array_size(part_of_side(data, side, "sequence")), 7);
    }
    json_decref(data);
}

TEST(a_run_of_exactly_the_limit_is_complete) {
    for (int lines = 9999; lines <= 10000; lines++) { /* and one step compiles them */
        json_t *data = data_for(test_repeat("a = 1\n", (size_t)lines), "3.14");
        ck_assert_uint_eq(json_array_size(part_of_side(data, 0, "steps")), 10000);
        ck_assert(json_is_true(part_of_side(data, 0, "complete")) == (lines == 9999));
        json_decref(data);
    }
}

TEST(a_page_never_overwrites_a_program) {
    const char *script = test_write("a.py", "a = 1\n", 6), *pasted = test_write("b", "b = 1\n", 6);
    ck_assert_int_eq(run_intvm("", "--html", script).status, STATUS_USAGE);
    assert_contains(run_intvm(NULL, "--html", pasted, pasted).err, "would overwrite");
    ck_assert_str_eq(test_read(script, NULL), "a = 1\n");
    ck_assert_str_eq(test_read(pasted, NULL), "b = 1\n");
    ck_assert_int_eq(run_intvm(NULL, "--html", pasted, script).status, STATUS_OK);
}

TEST(a_page_that_cannot_be_saved_is_an_error) {
    const char *paths[] = {test_printf("%s/missing/page.html", test_folder()), "/dev/full"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Captured run = run_intvm(NULL, "--html", paths[i], "-c", "1");
        assert_contains(run.err, "cannot write");
        ck_assert_int_eq(run.status, STATUS_USAGE);
    }
}
