/* --html: runs the program in two modes and pours what happened into the files in explain/page/.
 * Each mode takes two runs, one for the causes of its checks and one for its steps. */
#include "explain/explain.h"

#include <errno.h>
#include <string.h>

#include "explain/page/recording.h"
#include "explain/run/run.h"
#include "explain/text.h"

#define EMBED(name, path)                                                                     \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection\n"); \
    extern const char name[] __attribute__((visibility("hidden")))

EMBED(page_html, "explain/page/page.html");
EMBED(page_memory_css, "explain/page/memory.css");
EMBED(page_css, "explain/page/page.css");
EMBED(page_timeline_js, "explain/page/timeline.js");
EMBED(page_memory_js, "explain/page/memory.js");
EMBED(page_js, "explain/page/page.js");

enum { SIDES = 2, PATH_WIDTH = 400 };

static json_t *json_of(const char *text) {
    return text_json(text, strlen(text));
}

static json_t *side_data(const Run *run, StepRecording *recording) {
    json_t *findings = json_array(), *sequence = json_array();
    for (size_t i = 0; i < run->finding_count; i++) {
        const Finding *found = &run->findings[i];
        json_array_append_new(
            findings,
            json_pack("{si si so sb ss so sI sI s[ii]}", "line", found->line, "column",
                      found->column, "source", json_of(found->source), "result", found->result,
                      "cause", cause_names[found->cause], "why", json_of(found->why), "count",
                      (json_int_t)found->count, "history", (json_int_t)(uint32_t)found->history,
                      "madeOn", found->made_on[0], found->made_on[1]));
    }
    for (size_t i = 0; i < run->sequence_count; i++)
        json_array_append_new(sequence, json_integer(run->sequence[i]));
    json_t *side = must_have(json_pack("{ss so so}", "mode", mode_names[run->job.mode], "findings",
                                       findings, "sequence", sequence));
    if (run->ending >= ENDED_REFUSED)
        json_object_set_new(side, "stopped",
                            json_of(run->failures[run->failure_count - 1].summary));
    page_recording_collect(recording, side);
    return side;
}

static json_t *page_data(const Job *job, json_t *sides) {
    const Model *row = &job->model;
    json_t *events = json_array();
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        json_array_append_new(events, json_string(event_name(kind, row)));
    json_t *cache = row->without & WITHOUT_SMALL_INTS
                        ? json_null()
                        : json_pack("[ii]", CACHE_MIN, row->cache_max);
    return must_have(json_pack("{so so ss so sb so so}", "name", json_of(job->program.name),
                               "source", text_json(job->program.text, job->program.size), "python",
                               text_format("%s%s", row->name, job_without(job)), "cache", cache,
                               "hasBlockList", row->has_block_list, "eventNames", events, "sides",
                               sides));
}

/* In JSON a "<" can only be inside a string. Escaped, it cannot end the script element. */
static int write_escaped(const char *json, size_t size, void *file) {
    for (size_t i = 0; i < size; i++)
        if ((json[i] == '<' ? fputs("\\u003c", file) : putc_unlocked(json[i], file)) == EOF)
            return -1;
    return 0;
}

/* Copies the template, in which a file's name in double braces stands for that file. */
static void write_page(FILE *file, const json_t *data) {
    const char *const parts[][2] = {{"{{memory.css}}", page_memory_css},
                                    {"{{page.css}}", page_css},
                                    {"{{data}}", NULL},
                                    {"{{timeline.js}}", page_timeline_js},
                                    {"{{memory.js}}", page_memory_js},
                                    {"{{page.js}}", page_js}};
    const char *rest = page_html;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *mark = strstr(rest, parts[i][0]);
        fwrite(rest, 1, (size_t)(mark - rest), file);
        if (parts[i][1])
            fputs(parts[i][1], file);
        else
            json_dump_callback(data, write_escaped, file, JSON_COMPACT);
        rest = mark + strlen(parts[i][0]);
    }
    fputs(rest, file);
}

static int save(const char *path, const json_t *data) {
    FILE *file = fopen(path, "w");
    if (file) {
        write_page(file, data);
        if (!(ferror(file) | fclose(file)))
            return STATUS_OK;
    }
    const char *reason = strerror(errno);
    fprintf(stderr, "intvm: cannot write %s: %s\n", text_safe(path, strlen(path), PATH_WIDTH),
            reason);
    return STATUS_USAGE;
}

int page_write(const char *path, const Job *job) {
    Mode modes[SIDES] = {MODE_SCRIPT, job_typed_mode(job)};
    Run runs[2 * SIDES];
    StepRecording recordings[SIDES];
    for (int i = 0; i < SIDES; i++) {
        runs[i] = (Run){.job = job_limited(job, modes[i])};
        runs[SIDES + i] = runs[i];
        runs[i].job.finds_causes = true;
        page_recording_prepare(&recordings[i], &runs[SIDES + i].job);
    }
    bool performed = runs_perform(runs, COUNT_OF(runs));

    json_t *sides = json_array();
    for (int i = 0; i < SIDES; i++)
        json_array_append_new(sides, side_data(&runs[i], &recordings[i]));
    json_t *data = page_data(job, sides);
    int status = performed ? save(path, data) : STATUS_RAISED;
    for (int i = 0; i < SIDES && status == STATUS_OK; i++) {
        if (runs[i].ending >= ENDED_REFUSED) /* the page says so too, but may not be opened soon */
            steps_note_ending(&runs[i]);
        if (runs[i].ending == ENDED_REFUSED)
            status = STATUS_REFUSED;
    }
    json_decref(data);
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        run_free(&runs[i]);
    return status;
}
