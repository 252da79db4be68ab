/* Recording where an exception has been, and reporting it on standard error. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "objects/class.h"
#include "objects/error.h"
#include "objects/integer.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/output.h"
#include "objects/str.h"
#include "objects/tuple.h"

/* One line of one call, outermost first. A run of equal entries is one entry with a count. */
typedef struct Traceback {
    struct Traceback *next;
    Code *code;
    int line, count;
} Traceback;

enum {
    REPEATS_SHOWN = 3,
    ENTRIES_AT_EACH_END = 15, /* runaway recursion still makes a short report */
    CHAIN_SHOWN = 10,
    LINE_SHOWN = 200, /* bytes of a source line */
    STATUS_FOR_REFUSAL = 3,
};

bool traceback_counts_from_input, refusals_are_survived;
void (*error_reported)(const char *summary, int line, bool is_refusal);

void error_add_traceback(Code *code, int line) {
    Traceback *first = pending_error->traceback;
    if (first && first->code == code && first->line == line) {
        first->count++;
        return;
    }
    Traceback *entry = malloc(sizeof(Traceback));
    if (!entry)
        return; /* the error itself matters more than its path */
    *entry = (Traceback){first, (Code *)retain(code), line, 1};
    pending_error->traceback = entry;
}

void traceback_free(Traceback *traceback) {
    while (traceback) {
        Traceback *next = traceback->next;
        release(traceback->code);
        free(traceback);
        traceback = next;
    }
}

static bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

/* Prints a line of source without its indent, and under it a caret if `caret` is not NULL. Of a
 * long line it prints the part around the caret. */
static void print_source(const Source *source, int line, const char *caret) {
    size_t size;
    const char *start = source_line(source, line, &size);
    if (!start)
        return;
    const char *end = start + size;
    while (start < end && (*start == ' ' || *start == '\t' || *start == '\f'))
        start++;
    bool cut_front = caret && caret <= end && caret - start > LINE_SHOWN;
    if (cut_front)
        for (start = caret - LINE_SHOWN / 4; start < caret && !starts_character(*start);)
            start++;
    bool cut_back = end - start > LINE_SHOWN + 1;
    if (cut_back)
        for (end = start + LINE_SHOWN + 1; end > start && !starts_character(*end);)
            end--;

    int column = fprintf(stderr, "    %s", cut_front ? "..." : "");
    for (const char *at = start; at < end; at++) {
        bool is_control = (unsigned char)*at < ' ' || *at == '\x7f';
        fputc(*at == '\t' || *at == '\r' ? ' ' : is_control ? '?' : *at, stderr);
        column += caret && at < caret && starts_character(*at);
    }
    fputs(cut_back ? "...\n" : "\n", stderr);
    if (caret)
        fprintf(stderr, "%*s^\n", column, "");
}

static int line_shown(const Source *source, int line) {
    return traceback_counts_from_input ? line - source->first_line + 1 : line;
}

static void print_entry(const Traceback *entry) {
    const Code *code = entry->code;
    for (int i = 0; i < entry->count && i < REPEATS_SHOWN; i++) {
        fprintf(stderr, "  File \"%s\", line %d, in %s\n", code->source->name,
                line_shown(code->source, entry->line), code->name->bytes);
        if (code->source->name[0] != '<') /* as in CPython, only files show their lines */
            print_source(code->source, entry->line, NULL);
    }
    int more = entry->count - REPEATS_SHOWN;
    if (more > 0)
        fprintf(stderr, "  [Previous line repeated %d more time%s]\n", more, more > 1 ? "s" : "");
}

static void print_traceback(const Traceback *traceback) {
    int left = 0, skipped = 0;
    for (const Traceback *entry = traceback; entry; entry = entry->next)
        left++;
    if (traceback)
        fputs("Traceback (most recent call last):\n", stderr);
    for (int done = 0; traceback; traceback = traceback->next, done++, left--) {
        if (done >= ENTRIES_AT_EACH_END && left > ENTRIES_AT_EACH_END) {
            skipped += traceback->count;
            continue;
        }
        if (skipped)
            fprintf(stderr, "  [%d more calls]\n", skipped);
        skipped = 0;
        print_entry(traceback);
    }
}

/* "Type: message", or NULL. It may run the program's __str__, so no exception may be pending. */
static char *summarize(Exception *exception) {
    if (exception->head.type == &memory_error_type && !exception->args->count)
        return NULL; /* the name says it all, and needs no memory */
    Object *message =
        exception->source ? retain(exception->args->items[0]) : object_str(&exception->head);
    const char *text = message ? str_text(message) : "<exception str() failed>";
    error_clear();
    Type *type = exception->head.type;
    const char *module =
        (type->flags & TYPE_CLASS) && !model_has(EDITION_MODERN) ? "__main__." : "";
    const char *name =
        type->flags & TYPE_CLASS ? ((Class *)type)->qualified_name->bytes : type->name;
    char *summary;
    if (asprintf(&summary, "%s%s%s%s", module, name, *text ? ": " : "", text) < 0)
        summary = NULL;
    release_if_set(message);
    return summary;
}

static int line_of(const Exception *exception) {
    if (exception->source)
        return exception_line(exception);
    return exception->traceback ? exception->traceback->line : 0;
}

static void print_exception(Exception *exception, int chain_left, bool is_final) {
    Exception *earlier = exception->suppress_context ? NULL : exception->context;
    if (exception->cause)
        earlier = exception->cause;
    if (earlier && chain_left > 0 && exception->head.type != &refusal_type) {
        print_exception(earlier, chain_left - 1, false);
        fputs(exception->cause
                  ? "\nThe above exception was the direct cause of the following exception:\n\n"
                  : "\nDuring handling of the above exception, another exception occurred:\n\n",
              stderr);
    }
    print_traceback(exception->traceback);
    if (exception->source) {
        int line = exception_line(exception);
        fprintf(stderr, "  File \"%s\", line %d\n", exception->source->name,
                line_shown(exception->source, line));
        print_source(exception->source, line, exception->source->text + exception->offset);
    }
    char *summary = summarize(exception);
    const char *text = summary ? summary : exception->head.type->name;
    fprintf(stderr, "%s\n", text);
    if (is_final && error_reported)
        error_reported(text, line_of(exception), exception->head.type == &refusal_type);
    free(summary);
}

/* sys.exit takes None, a status, or a message to print. */
static int report_exit(Exception *exit) {
    Tuple *args = exit->args;
    Object *code = args->count == 0 ? NONE : args->count == 1 ? args->items[0] : &args->head;
    if (code == NONE)
        return 0;
    if (is_integer(code)) {
        int64_t status;
        return (uint8_t)(integer_fits(code, &status) ? status : -1);
    }
    if (output_write_object(&standard_error, code))
        fputc('\n', stderr);
    error_clear();
    return 1;
}

int error_report(void) {
    Exception *exception = error_fetch();
    if (!exception)
        return 0;
    /* Keep the two streams in order. A failure of this is not the error to tell of. */
    if (!output_end_line() || !output_flush())
        error_clear();
    int status = exception->head.type == &refusal_type ? STATUS_FOR_REFUSAL : 1;
    if (type_is_subtype(exception->head.type, &system_exit_type))
        status = report_exit(exception);
    else
        print_exception(exception, CHAIN_SHOWN, true);
    traceback_free(exception->traceback); /* the one MemoryError is never destroyed */
    exception->traceback = NULL;
    release(exception);
    return status;
}

void error_report_ignored(Object *culprit) {
    if (error_is_refusal()) {
        int status = error_report();
        if (!refusals_are_survived)
            exit(status);
        return;
    }
    Exception *exception = error_fetch();
    fprintf(stderr, "Exception ignored while releasing a '%s' object:\n", type_name(culprit));
    print_exception(exception, 0, false);
    release(exception);
}
