/* What tests are written with. Every test runs in a process of its own, from the project's root.
 * A helper that cannot do its job fails the test, and no result needs freeing. */
#pragma once

#include <check.h>

#include "objects/model.h"
#include "vm/session.h"

/* TEST(name) { ... } defines a test, and the runner finds it by itself. TEST_EACH makes `count`
 * tests of one body, which gets `row` from 0 up: an index into a table, or into `models`. */
#define TEST(name) TEST_EACH(name, 1)
#define TEST_EACH(name, count) TEST_EACH_NAMED(name, count, NULL)
/* The same, where `label(row)` names each row in reports and for `make test ONLY=...`. */
#define TEST_EACH_NAMED(name, count, label)                           \
    static void test_##name(int row);                                 \
    __attribute__((constructor)) static void register_##name(void) {  \
        static TTest test = {#name, test_##name, __FILE__, __LINE__}; \
        test_register(&test, count, label);                           \
    }                                                                 \
    static void test_##name(int row __attribute__((unused)))
void test_register(const TTest *test, int count, const char *(*label)(int row));

#define assert_contains(text, part) assert_search(__FILE__, __LINE__, text, part, true)
#define assert_lacks(text, part) assert_search(__FILE__, __LINE__, text, part, false)
void assert_search(const char *file, int line, const char *text, const char *part, bool wanted);
/* The first line at which two texts differ, as a message; NULL if they are equal. */
const char *test_difference(const char *expected, const char *actual);

/* Text and files. */

void *test_allocate(size_t size); /* zeroed, with one more byte for a NUL */
PRINTF_LIKE(1) char *test_printf(const char *format, ...);
char *test_repeat(const char *text, size_t times);
char *test_read(const char *path, size_t *size); /* `size` may be NULL */
/* This test's own folder, which is also its HOME and is removed afterwards. */
const char *test_folder(void);
/* Writes a file there and returns its path. */
const char *test_write(const char *name, const char *bytes, size_t size);
/* The paths that match a shell pattern with braces, sorted, and ending with NULL. */
char **test_glob(const char *pattern, int *count);

/* Running things. */

typedef struct Captured {
    char *out, *err;
    int status; /* the exit status, or 128 + the signal that ended it */
} Captured;

/* vm_start for the model of this name. A process can start one model, once. */
void start_model(const char *name);
/* Runs text in this process, under the model started. The first call starts a session in `mode`;
 * later ones see its variables. */
Captured run_text(Mode mode, const char *text);
/* Calls `job` in a forked process, whose status is its result: for several models in one test. */
Captured run_forked(int (*job)(const void *argument), const void *argument);

/* Runs the binary with `input`, or NULL, as its standard input: run_intvm(NULL, "-c", "1"). */
#define run_intvm(input, ...) run_command(input, (const char *[]){"intvm", ##__VA_ARGS__, NULL})
Captured run_command(const char *input, const char *const *arguments);
/* Runs a line of sh, in which `intvm` is the binary under test. */
Captured run_shell(const char *command);

/* The binary on a pseudo-terminal of 80 columns, whose TERM is "dumb" unless the test sets it. */
typedef struct Pty Pty;
#define pty_intvm(...) pty_start((const char *[]){"intvm", ##__VA_ARGS__, NULL})
Pty *pty_start(const char *const *arguments);
void pty_type(Pty *pty, const char *keys); /* "\n" is Enter, "\003" Ctrl-C and "\004" Ctrl-D */
/* Waits for `text`. Returns what was shown since the last wait, through `text`, without "\r". */
const char *pty_expect(Pty *pty, const char *text);
/* Waits for the program to end. `out` is the rest of what it showed. */
Captured pty_finish(Pty *pty);

/* Recorded programs: each of tests/programs/ and examples/, in each model and mode recorded. */
typedef struct Recording {
    const char *path, *text, *model;
    Mode mode;
    const char *out;   /* CPython's standard output */
    int status;        /* its exit status */
    const char *error; /* with a status other than 0, the last line of its standard error */
} Recording;

/* TEST_RECORDINGS(name) { const Recording *recording = recording_at(row); ... } */
#define TEST_RECORDINGS(name) TEST_EACH_NAMED(name, recording_count(), recording_label)
int recording_count(void);
const Recording *recording_at(int row);
const char *recording_label(int row);
/* The path of every program, with answers or not, ending with NULL. */
char **program_paths(int *count);
/* Starts the model (less the Mechanisms in `without`) and a session, runs the program, and returns
 * its exit status. Set any hooks first. */
int recording_run(const Recording *recording, unsigned without);
