/* intvm: reads the program, undoes what pasting did to it, and runs it or reports on it. Nothing
 * is freed on the way out, which the system does faster. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/options.h"
#include "cli/paste.h"
#include "cli/repl.h"
#include "cli/versions.h"
#include "explain/explain.h"
#include "lexer/lexer.h"
#include "objects/guard.h"
#include "vm/vm.h"

static Paste paste;

/* Stops just past the limit on a source, for the paste pass to refuse. */
static bool read_file(const char *path, Buffer *bytes) {
    int file = strcmp(path, "-") != 0 ? open(path, O_RDONLY) : STDIN_FILENO;
    ssize_t count = file < 0 ? -1 : 1;
    while (count > 0 && bytes->size <= MAX_SOURCE_SIZE) {
        char *room = buffer_reserve(bytes, 1 << 16);
        count = room ? read(file, room, 1 << 16) : -1;
        bytes->size += count > 0 ? count : 0;
    }
    if (count < 0)
        complain("cannot read %s: %s", file ? path : "standard input", strerror(errno));
    if (file > 0)
        close(file);
    return count >= 0;
}

static int load_program(const Options *options) {
    const char *path = options->path ? options->path : "-";
    const char *name = options->command ? "<string>" : strcmp(path, "-") != 0 ? path : "<stdin>";
    Buffer bytes = {0};
    int status = STATUS_OK;
    if (options->command)
        paste_repair(&paste, options->command, strlen(options->command));
    else if (read_file(path, &bytes))
        paste_repair(&paste, bytes.bytes, bytes.size);
    else
        status = STATUS_USAGE;
    buffer_free(&bytes);
    paste.program.name = name;
    if (!report_paste(&paste, name))
        return paste.is_binary ? STATUS_USAGE : STATUS_REFUSED;
    return status;
}

/* An option comes first, then a banner, then the environment. */
static const Model *choose_model(const Options *options) {
    if (options->model)
        return options->model;
    if (paste.banner[0])
        return model_for_banner(&paste);
    const char *name = getenv("INTVM_PYTHON");
    return name && *name ? model_named(name, "INTVM_PYTHON") : models;
}

static void note_interrupt(int signal) {
    interrupted = signal;
}

/* Starts the VM in this process, where Ctrl-C is then a KeyboardInterrupt. */
static void start(const Job *job) {
    vm_start(&job->model);
    session_start(job->mode);
    if (signal(SIGINT, note_interrupt) == SIG_IGN)
        signal(SIGINT, SIG_IGN); /* a job in the background */
}

static int run(const Job *job, bool has_program, bool interactive) {
    if (interactive)
        fresh_keep();
    else
        claims_watch(job);
    start(job);
    if (interactive)
        return repl_run(job, has_program);
    int status = session_run(&job->program);
    claims_note();
    return status;
}

static int report(const Options *options, const Job *job) {
    switch (options->action) {
    case ACTION_COMPARE:
        return compare_program(job, options->report);
    case ACTION_EXPLAIN:
        return explain_program(job, options->report);
    case ACTION_HEAP:
        return heap_report_run(job);
    case ACTION_HTML:
        return page_write(options->argument, job);
    case ACTION_DIS:
        start(job);
        return session_list(&job->program);
    default:
        start(job);
        return digits_report(options->argument, session_globals());
    }
}

static int act(const Options *options) {
    bool has_program = options->path || options->command, interactive = options->interactive;
    if (!has_program && !interactive && options->action != ACTION_DIGITS) {
        has_program = !isatty(STDIN_FILENO) || options->mode == MODE_SCRIPT;
        interactive = !has_program;
    }
    if (interactive && options->action) {
        complain("a report needs a program: give a FILE, -c TEXT, or - for standard input");
        return STATUS_USAGE;
    }
    int status = has_program ? load_program(options) : STATUS_OK;
    if (status)
        return status;
    const Model *row = choose_model(options);
    if (!row)
        return STATUS_USAGE;
    Job job = {.program = paste.program, .claims = paste.claims, .model = *row};
    job.model.without = options->without;
    job.mode = options->mode != MODE_COUNT ? options->mode : paste.mode;
    job.timeout = options->timeout;
    return options->action ? report(options, &job) : run(&job, has_program, interactive);
}

int main(int count, char **arguments) {
    /* A write that fails is reported like any other error. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    if (!options_read(&options, count, arguments))
        return STATUS_USAGE;
    int status = STATUS_OK;
    if (options.action == ACTION_HELP)
        options_print_help();
    else if (options.action == ACTION_VERSION)
        puts("intvm " INTVM_VERSION);
    else
        status = act(&options);
    if (status || (fflush(stdout) == 0 && !ferror(stdout)))
        return status;
    complain("cannot write to standard output: %s", strerror(errno));
    return STATUS_RAISED;
}
