/* Cutting text into inputs; see inputs.h. It does not use the parser, because the inputs after one
 * with a syntax error must still run. */
#include "vm/inputs.h"

#include <string.h>

bool cutter_flush(Cutter *cutter, Input *input) {
    *input = cutter->pending;
    cutter->pending = (Input){0};
    cutter->state = (LineState){0};
    cutter->compound = cutter->needs_more = false;
    return input->first_line != 0;
}

void cutter_skip(Cutter *cutter, const Program *program, size_t size) {
    for (; cutter->offset < size; cutter->offset++)
        cutter->lines_read += program->text[cutter->offset] == '\n';
}

/* `code` is the line's first character that is not blank. */
static bool continues_input(const Cutter *cutter, const char *line, const char *code,
                            const char *end) {
    return line_is_open(&cutter->state) || cutter->needs_more ||
           (cutter->compound && (code > line || line_is_clause(code, end)));
}

static void add_line(Cutter *cutter, const char *code, const char *end, size_t next_offset) {
    if (!cutter->pending.first_line) {
        cutter->pending.start = cutter->offset;
        cutter->pending.first_line = cutter->lines_read + 1;
        cutter->compound =
            *code == '@' || line_starts_with(code, end, "if while for try def class");
    }
    if (!line_is_open(&cutter->state))
        cutter->needs_more = *code == '@';
    line_scan(&cutter->state, code, end);
    cutter->needs_more |= cutter->compound && cutter->state.last == ':' && !cutter->state.depth &&
                          !cutter->state.quote;
    cutter->pending.end = next_offset;
    cutter->pending.last_line = cutter->lines_read + 1;
}

bool cutter_next(Cutter *cutter, const Program *program, Input *input) {
    while (cutter->offset < program->size) {
        if (cutter->prompts_passed < program->prompt_count &&
            program->prompts[cutter->prompts_passed].line <= cutter->lines_read + 1) {
            if (cutter_flush(cutter, input))
                return true;
            cutter->pending.number = program->prompts[cutter->prompts_passed++].number;
        }
        const char *line = program->text + cutter->offset, *limit = program->text + program->size;
        const char *end = memchr(line, '\n', limit - line), *code = line;
        size_t next_offset = (end ? end + 1 : limit) - program->text;
        end = end ? end : limit;
        while (code < end && (*code == ' ' || *code == '\t' || *code == '\f'))
            code++;

        bool by_prompts = cutter->prompts_passed > 0;
        if ((code < end && *code != '#') || line_is_open(&cutter->state)) {
            if (cutter->pending.first_line && !by_prompts &&
                !continues_input(cutter, line, code, end))
                return cutter_flush(cutter, input);
            add_line(cutter, code, end, next_offset);
        }
        cutter->offset = next_offset;
        cutter->lines_read++;
        if (cutter->pending.first_line && !by_prompts && !cutter->compound &&
            !line_is_open(&cutter->state))
            return cutter_flush(cutter, input);
    }
    return false;
}
