/* Runs the console transcripts in the docs and in tests/cli/, and holds them true. */
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/harness/harness.h"

#define ELISION "[...]"

static bool starts_with(const char *text, const char *start) {
    return !strncmp(text, start, strlen(start));
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static char *between(const char *start, const char *end) {
    return test_printf("%.*s", (int)(end - start), start);
}

/* Without what a reader cannot see: spaces that end a line, and empty lines at the end. */
static char *visible(const char *text) {
    char *result = test_allocate(strlen(text) + 1), *end = result, *last_shown = result;
    for (; *text; text = next_line(text)) {
        size_t size = strcspn(text, "\n");
        while (size && text[size - 1] == ' ')
            size--;
        end = stpcpy(mempcpy(end, text, size), "\n");
        if (size)
            last_shown = end;
    }
    *last_shown = '\0';
    return result;
}

/* An elision alone on its line stands for any lines, and elsewhere for any text in that line. */
static bool matches(const char *pattern, const char *text) {
    for (bool line_start = true; *pattern; line_start = *pattern == '\n', pattern++, text++) {
        if (line_start && starts_with(pattern, ELISION "\n")) {
            for (; !matches(next_line(pattern), text); text = next_line(text))
                if (!*text)
                    return false;
            return true;
        }
        if (starts_with(pattern, ELISION)) {
            for (; !matches(pattern + strlen(ELISION), text); text++)
                if (!*text || *text == '\n')
                    return false;
            return true;
        }
        if (*pattern != *text)
            return false;
    }
    return !*text;
}

/* The prompt that this line starts with, or NULL. */
static const char *prompt_of(const char *line) {
    regex_t prompt;
    regmatch_t match;
    regcomp(&prompt, "^(>>>|\\.\\.\\.|In \\[[0-9]+]:| +\\.\\.\\.:)( |\n)", REG_EXTENDED);
    bool found = !regexec(&prompt, line, 1, &match, 0);
    regfree(&prompt);
    return found ? test_printf("%.*s ", (int)match.rm_eo - 1, line) : NULL;
}

static bool is_typed_at(const char *command, const char *expected) {
    if (!starts_with(command, "intvm") && !starts_with(command, "build/intvm"))
        return false;
    for (; *expected && !strpbrk(command, "|<"); expected = next_line(expected))
        if (prompt_of(expected))
            return true;
    return false;
}

/* What the terminal shows until `prompt` starts a line. */
static const char *await_prompt(Pty *pty, const char *screen, const char *prompt) {
    size_t start;
    do {
        screen = test_printf("%s%s", screen, pty_expect(pty, prompt));
        start = strlen(screen) - strlen(prompt);
    } while (start > 0 && screen[start - 1] != '\n');
    return screen;
}

/* Types what follows each prompt on a terminal, then Ctrl-D at one more, which is not shown. */
static Captured converse(const char *command, const char *expected) {
    setenv("NO_COLOR", "1", true);
    Pty *pty = pty_start((const char *[]){"sh", "-c", command, NULL});
    const char *screen = "", *last_prompt = strstr(expected, ">>> ") ? ">>> " : "In [";
    for (const char *line = expected; *line; line = next_line(line)) {
        const char *prompt = prompt_of(line);
        if (prompt) {
            screen = await_prompt(pty, screen, prompt);
            const char *typed = line + strlen(prompt) - 1;
            pty_type(pty, between(typed + (*typed == ' '), next_line(line)));
        }
    }
    screen = await_prompt(pty, screen, last_prompt);
    pty_type(pty, "\004");
    char *shown = between(screen, screen + strlen(screen) - strlen(last_prompt));
    return (Captured){shown, "", pty_finish(pty).status};
}

/* Returns whether the command did what the page says, and reports it if not. */
static bool holds(const char *place, const char *command, char *expected) {
    int status = 0;
    char *last_line = *expected ? memrchr(expected, '\n', strlen(expected) - 1) : NULL;
    last_line = last_line ? last_line + 1 : expected;
    if (starts_with(last_line, "[exit ")) {
        status = (int)strtol(last_line + strlen("[exit "), NULL, 10);
        *last_line = '\0';
    }
    Captured run = is_typed_at(command, expected)
                       ? converse(command, expected)
                       : run_shell(test_printf("exec 2>&1\n%s", command));
    const char *actual = visible(run.out);
    if (run.status == status && matches(visible(expected), actual))
        return true;
    fprintf(stderr, "%s: it really goes:\n$ %s%.6000s", place, command, actual);
    if (run.status)
        fprintf(stderr, "[exit %d]\n", run.status);
    return false;
}

/* Runs the commands from `line` to the closing fence. Returns how many of them failed. */
static int run_block(const char *path, const char *page, const char *line, const char *fence) {
    int failures = 0;
    while (starts_with(line, "$ ")) {
        int number = 1;
        for (const char *earlier = page; earlier < line; earlier = next_line(earlier))
            number++;
        const char *command = "";
        do {
            command = test_printf("%s%s", command,
                                  between(line + (line[1] == ' ' ? 2 : 1), next_line(line)));
            line = next_line(line);
        } while (starts_with(line, "> ") || starts_with(line, ">\n"));
        const char *output = line;
        while (*line && !starts_with(line, "$ ") && !starts_with(line, fence))
            line = next_line(line);
        failures +=
            !holds(test_printf("%s:%d", path, number), command, visible(between(output, line)));
    }
    return failures;
}

/* Commands may write files, so they run in a folder that only looks like the project's root. */
static void enter_stand_in_root(void) {
    Captured made = run_shell("root=$PWD && mkdir -p ~/intvm/build && cd ~/intvm &&"
                              "ln -s \"$INTVM\" build/intvm &&"
                              "for name in examples tests bench packaging; do"
                              "    ln -s \"$root/$name\" .;"
                              "done");
    ck_assert_msg(made.status == 0, "%s", made.err);
    ck_assert_int_eq(chdir(test_printf("%s/intvm", test_folder())), 0);
}

static int run_page(const char *path, const char *page) {
    int failures = 0;
    bool left_out = false;
    for (const char *line = page; *line; line = next_line(line)) {
        if (starts_with(line, "```")) {
            const char *fence = between(line, line + strspn(line, "`"));
            line = next_line(line);
            if (!left_out)
                failures += run_block(path, page, line, fence);
            while (*line && !starts_with(line, fence))
                line = next_line(line);
        }
        if (*line != '\n')
            left_out = starts_with(line, "<!-- not run");
    }
    return failures;
}

static char **pages;

/* Only those with a command in them, so that no test passes by running nothing. */
static int count_pages(void) {
    int count = 0;
    pages = test_glob("{README.md,{docs,examples,tests/cli}/*.md}", NULL);
    for (char **path = pages; *path; path++)
        if (strstr(test_read(*path, NULL), "\n$ "))
            pages[count++] = *path;
    return count;
}

static const char *page_path(int row) {
    return pages[row];
}

TEST_EACH_NAMED(transcripts_hold, count_pages(), page_path) {
    const char *page = test_read(pages[row], NULL);
    enter_stand_in_root();
    int failures = run_page(pages[row], page);
    ck_assert_msg(failures == 0, "%d of its commands went otherwise; see above", failures);
}

static const struct {
    const char *block;
    int failures;
} blocks[] = {
    {"```\n$ echo one two\none [...]\n$ seq 5\n1\n[...]\n5\n```\n", 0},
    {"```\n$ cat <<END\n> a\n>\n> b\n> END\na\n\nb\n$ exit 3\n[exit 3]\n```\n", 0},
    {"<!-- not run -->\n```\n$ false\n```\n```\n$ false\n```\n", 1},
    {"```\n$ echo one\ntwo\n$ echo one\n$ true\none\n```\n", 3},
    {"```\n$ seq 3\n1[...]3\n$ seq 3; false\n[...]\n```\n", 2},
};

TEST_EACH(only_a_false_transcript_fails, COUNT_OF(blocks)) {
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    ck_assert_int_eq(run_page("page", blocks[row].block), blocks[row].failures);
}
