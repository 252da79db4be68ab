/* A finding in text, the lines that it speaks of, and runs as JSON. */
#include "explain/findings.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "explain/table.h"

const char *report_source(const char *source, int width) {
    Buffer line = {0};
    for (;;) {
        size_t size = strcspn(source, "\r\n");
        buffer_append(&line, source, size);
        if (!source[size])
            break;
        buffer_append_text(&line, " ");
        source += size + strspn(source + size, "\r\n\t ");
    }
    const char *safe = text_safe(must_have(line.bytes), line.size, width);
    buffer_free(&line);
    return safe;
}

void report_finding(const Finding *finding, int column) {
    enum { RESULT_WIDTH = 7 };
    text_print_padded(finding->result ? "True" : "False", finding->result ? STYLE_GREEN : STYLE_RED,
                      RESULT_WIDTH);
    text_print_wrapped(finding->count == 1 ? finding->why
                                           : text_format("%" PRIu64 " times. The first time: %s",
                                                         finding->count, finding->why),
                       column + RESULT_WIDTH);
}

static Table marked_lines;

void report_mark_lines(const Finding *finding) {
    int lines[] = {finding->line, finding->made_on[0], finding->made_on[1]};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lines[i] > 0)
            table_at(&marked_lines, (uint64_t)lines[i]);
}

void report_marked_lines(const Program *program) {
    if (marked_lines.count)
        puts("\nThose lines, numbered from the first that was typed:");
    const char *end = program->text + program->size;
    int line = 1;
    for (const char *text = program->text; text < end; line++) {
        size_t size = strcspn(text, "\n");
        if (table_find(&marked_lines, (uint64_t)line))
            printf("%6d  %s\n", line, text_safe(text, size, REPORT_WIDTH - 8));
        text += size + 1;
    }
    table_free(&marked_lines);
}

/* Typed input goes on after an error, so there may be several, one to a line. */
static json_t *json_of_errors(const Run *run) {
    if (!run->failure_count)
        return json_null();
    Buffer errors = {0};
    for (size_t i = 0; i < run->failure_count; i++)
        buffer_printf(&errors, "%s%s", i ? "\n" : "", run->failures[i].summary);
    const char *text = text_keep_buffer(&errors);
    return text_json(text, strlen(text));
}

static void print_json_take(json_t *json, size_t flags) {
    json_dumpf(must_have(json), stdout, flags | JSON_ENSURE_ASCII);
    json_decref(json);
}

/* Check by check, so that no tree of the whole is ever held. */
void report_json(const Run *runs, size_t count) {
    fputs("{\"runs\": [", stdout);
    for (const Run *run = runs; run < runs + count; run++) {
        fputs(run == runs ? "\n {" : ",\n {", stdout);
        print_json_take(json_pack("{ss ss so so}", "python", run->job.model.name, "mode",
                                  mode_names[run->job.mode], "stdout",
                                  text_json(run->output, run->output_size), "error",
                                  json_of_errors(run)),
                        JSON_EMBED);
        fputs(", \"checks\": [", stdout);
        for (size_t i = 0; i < run->finding_count; i++) {
            const Finding *finding = &run->findings[i];
            fputs(i ? ",\n  " : "\n  ", stdout);
            print_json_take(json_pack("{si so sb sI ss ss}", "line", finding->line, "source",
                                      text_json(finding->source, strlen(finding->source)), "result",
                                      finding->result, "count", (json_int_t)finding->count, "cause",
                                      cause_names[finding->cause], "why", finding->why),
                            0);
        }
        fputs("]}", stdout);
    }
    puts("]}");
}

int report_finish(int status) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    if (errno != EPIPE)
        fprintf(stderr, "intvm: cannot write the report: %s\n", strerror(errno));
    return STATUS_RAISED;
}
