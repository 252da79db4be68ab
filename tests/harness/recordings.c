/* Reads the NAME.answers beside each program. docs/testing.md gives the format. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/harness/harness.h"
#include "vm/vm.h"

static Recording *recordings;
static int count;

char **program_paths(int *path_count) {
    return test_glob("{examples,tests/programs{,/*,/*/*}}/*.py", path_count);
}

/* Cuts `*text` at the first `separator` and moves it beyond, or to NULL if there is none. */
static char *cut(char **text, const char *separator) {
    char *start = *text, *found = strstr(start, separator);
    *text = found ? found + strlen(separator) : NULL;
    if (found)
        *found = '\0';
    return start;
}

static Mode find_mode(const char *name, const char *path) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (!strcmp(name, mode_names[mode]))
            return mode;
    fprintf(stderr, "%s: its answers name an unknown mode, %s\n", path, name);
    exit(EXIT_FAILURE);
}

/* `runs` is such as "2.7 3.7: script repl; 3.14: script". */
static void add_runs(Recording recording, char *runs) {
    while (runs) {
        char *modes = cut(&runs, "; "), *model_names = cut(&modes, ": ");
        while (model_names) {
            recording.model = cut(&model_names, " ");
            for (char *rest = test_printf("%s", modes ? modes : ""); rest;) {
                recording.mode = find_mode(cut(&rest, " "), recording.path);
                recordings = reallocarray(recordings, count + 1, sizeof *recordings);
                recordings[count++] = recording;
            }
        }
    }
}

static void add_answer(Recording recording, char *answer) {
    char *body = test_printf("%s\n", answer);
    char *runs = test_printf("%.*s", (int)strcspn(body, "\n"), body);
    char *failure = strstr(body, "\n==! exit "), *open_line = strstr(body, "\n==\\ no newline\n");
    if (failure) {
        char *error;
        recording.status = (int)strtol(failure + strlen("\n==! exit "), &error, 10);
        error += strspn(error, ": ");
        recording.error = test_printf("%s", cut(&error, "\n"));
        failure[1] = '\0';
    }
    if (open_line)
        *open_line = '\0';
    recording.out = body + strlen(runs) + 1;
    add_runs(recording, runs);
}

static void add_program(const char *path) {
    char **found = test_glob(test_printf("%.*s.answers", (int)strlen(path) - 3, path), NULL);
    if (!*found)
        return; /* a test reports it */
    size_t size;
    char *answers = test_read(*found, &size);
    answers = test_printf("\n%.*s", (int)size - 1, answers);
    Recording recording = {.path = path, .text = test_read(path, NULL)};
    for (cut(&answers, "\n==> "); answers;)
        add_answer(recording, cut(&answers, "\n==> "));
}

int recording_count(void) {
    if (!recordings)
        for (char **path = program_paths(NULL); *path; path++)
            add_program(*path);
    return count;
}

const Recording *recording_at(int row) {
    return &recordings[row];
}

const char *recording_label(int row) {
    const Recording *recording = recording_at(row);
    return test_printf("%s %s %s", recording->path, recording->model, mode_names[recording->mode]);
}

int recording_run(const Recording *recording, unsigned without) {
    Model row = *model_find(recording->model);
    row.without = without;
    vm_start(&row);
    session_start(recording->mode);
    Program program = {.name = recording->path, .text = recording->text};
    program.size = strlen(program.text);
    return session_run(&program);
}
