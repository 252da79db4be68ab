/* Text and files for tests. Every result is kept on a list until the process ends, so that tests
 * need not free them and the leak checker still sees intvm's own leaks. */
#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tests/harness/harness.h"

typedef struct Kept {
    struct Kept *next;
    char bytes[];
} Kept;

/* Volatile, or the compiler would drop a list that is never read. */
static Kept *volatile kept;

/* Also used before any test is running, where Check's assertions are not available. */
static void require(bool succeeded, const char *subject) {
    if (!succeeded) {
        perror(subject);
        exit(EXIT_FAILURE);
    }
}

void *test_allocate(size_t size) {
    Kept *block = calloc(1, sizeof *block + size + 1);
    require(block, "calloc");
    block->next = kept;
    kept = block;
    return block->bytes;
}

char *test_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = test_allocate(size);
    va_start(arguments, format);
    vsnprintf(text, size + 1, format, arguments);
    va_end(arguments);
    return text;
}

char *test_repeat(const char *text, size_t times) {
    size_t size = strlen(text);
    char *result = test_allocate(size * times), *end = result;
    while (times--)
        end = mempcpy(end, text, size);
    return result;
}

char *test_read(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    require(file && fstat(fileno(file), &status) == 0, path);
    char *bytes = test_allocate(status.st_size);
    size_t count = fread(bytes, 1, status.st_size, file);
    fclose(file);
    if (size)
        *size = count;
    return bytes;
}

const char *test_write(const char *name, const char *bytes, size_t size) {
    const char *path = test_printf("%s/%s", test_folder(), name);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
    return path;
}

char **test_glob(const char *pattern, int *count) {
    glob_t found = {0};
    glob(pattern, GLOB_BRACE, NULL, &found);
    char **paths = test_allocate((found.gl_pathc + 1) * sizeof *paths);
    for (size_t i = 0; i < found.gl_pathc; i++)
        paths[i] = test_printf("%s", found.gl_pathv[i]);
    if (count)
        *count = (int)found.gl_pathc;
    globfree(&found);
    return paths;
}

void assert_search(const char *file, int line, const char *text, const char *part, bool wanted) {
    bool found = strstr(text, part);
    ck_assert_msg(found == wanted, "%s:%d: \"%s\" is %s:\n%s", file, line, part,
                  found ? "in" : "not in", text);
}

static const char *quote_line(const char *line) {
    return *line ? test_printf("\"%.*s\"", (int)strcspn(line, "\n"), line) : "the end";
}

const char *test_difference(const char *expected, const char *actual) {
    size_t start = 0;
    int line = 1;
    for (size_t i = 0; expected[i] == actual[i]; i++) {
        if (!expected[i])
            return NULL;
        if (expected[i] == '\n')
            start = i + 1, line++;
    }
    return test_printf("line %d of the output\n  expected %s\n  but got  %s", line,
                       quote_line(expected + start), quote_line(actual + start));
}
