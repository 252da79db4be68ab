/* The REPL. All that is typed is kept as one growing program, which is cut into inputs by the code
 * that cuts a file under --mode repl, and which :why and :compare run again. */
#include "cli/repl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/terminal.h"
#include "lexer/lexer.h"
#include "objects/error.h"
#include "objects/hooks.h"
#include "parser/parser.h"
#include "vm/inputs.h"

typedef struct Repl {
    Job job; /* its program is `typed` */
    Buffer typed;
    Cutter cutter;
    bool on_terminal;
    FILE *screen;      /* where the prompts go */
    int left_out_line; /* of the last input that was stopped part of the way, or 0 */
    bool skips_paste;  /* an input was stopped, so the rest of its paste is not run */
    bool done;
    int status;
} Repl;

bool report_paste(const Paste *paste, const char *name) {
    if (paste->skipped_line)
        complain(
            "note: line %d: the block that starts here is left out, as not part of the program",
            paste->skipped_line);
    if (paste->problem_line)
        return complain("%s, line %d: %s", name, paste->problem_line, paste->problem);
    return !paste->problem[0] || complain("%s: %s", name, paste->problem);
}

static void finish(Repl *repl, int status) {
    repl->done = true;
    repl->status = status;
}

/* Later answers could depend on what was refused, which only a person at a terminal can judge. */
static void after_refusal(Repl *repl) {
    if (!repl->on_terminal)
        finish(repl, STATUS_REFUSED);
}

static bool is_pending(const Repl *repl) {
    return repl->cutter.pending.first_line != 0;
}

static void add_text(Repl *repl, const char *text, size_t size) {
    buffer_append(&repl->typed, text, size);
    repl->job.program.text = repl->typed.bytes;
    repl->job.program.size = repl->typed.size;
    if (repl->typed.failed) {
        complain("there is not enough memory for more input");
        finish(repl, STATUS_REFUSED);
    }
}

/* Keeps an input out of any later rerun, and its lines in the count. */
static void blank_out(Repl *repl, const Input *input) {
    for (size_t i = input->start; i < input->end; i++)
        if (repl->typed.bytes[i] != '\n')
            repl->typed.bytes[i] = ' ';
}

static void note_outcome(Repl *repl, const Input *input) {
    Outcome outcome = session.outcome;
    if (outcome >= OUTCOME_REJECTED)
        blank_out(repl, input);
    if (outcome == OUTCOME_INTERRUPTED || outcome == OUTCOME_REFUSED) {
        repl->left_out_line = input->first_line;
        repl->skips_paste = true;
    }
    if (outcome == OUTCOME_REFUSED)
        after_refusal(repl);
    if (outcome == OUTCOME_EXITED)
        finish(repl, session.status);
}

/* Runs the inputs that are complete; with `flush`, the last one too. */
static void run_inputs(Repl *repl, bool flush) {
    Input input;
    while (!repl->done && (cutter_next(&repl->cutter, &repl->job.program, &input) ||
                           (flush && cutter_flush(&repl->cutter, &input)))) {
        if (repl->skips_paste) {
            blank_out(repl, &input);
        } else {
            session_run_input(&repl->job.program, &input);
            note_outcome(repl, &input);
        }
    }
}

static bool is_bare(const Repl *repl, const char *line, size_t size, const char *word) {
    return !is_pending(repl) && session_is_word(line, size, word);
}

/* Returns false if the line is not a command. */
static bool run_command(Repl *repl, const char *line, size_t size) {
    while (size && strchr(" \t", line[size - 1]))
        size--;
    if (is_bare(repl, line, size, "exit") || is_bare(repl, line, size, "quit")) {
        finish(repl, STATUS_OK);
        return true;
    }
    if (is_bare(repl, line, size, "help"))
        return run_command(repl, ":help", strlen(":help"));
    if (*line != ':' || line_is_open(&repl->cutter.state))
        return false;
    run_inputs(repl, true);
    Buffer command = {0};
    buffer_append(&command, line, size);
    if (!command.failed && !repl->done)
        command_run(&repl->job, command.bytes);
    if (repl->left_out_line && line_starts_with(line + 1, line + size, "why compare"))
        complain("note: the input at line %d did not finish, so this report leaves it out",
                 repl->left_out_line);
    buffer_free(&command);
    return true;
}

/* One line, without its end. It may have been copied from a page, with its prompt. */
static void take_line(Repl *repl, const char *line, size_t size) {
    size -= size && line[size - 1] == '\r';
    if (run_command(repl, line, size))
        return;
    bool in_string = repl->cutter.state.quote;
    size_t skipped = in_string ? 0 : paste_prompt_size(line, size, false);
    if (skipped)
        run_inputs(repl, true);
    else if (is_pending(repl) && !in_string && *line != ' ')
        skipped = paste_prompt_size(line, size, true);
    if (!is_pending(repl) && repl->job.mode == MODE_IPYTHON)
        skipped += strspn(line + skipped, " \t");
    Paste paste;
    Buffer mended = {0};
    if (paste_repair_line(&paste, &mended, repl->cutter.state, line + skipped, size - skipped)) {
        add_text(repl, mended.bytes ? mended.bytes : "", mended.size);
        add_text(repl, "\n", 1);
        run_inputs(repl, false);
    } else {
        complain("%s", paste.problem);
        after_refusal(repl);
    }
    buffer_free(&mended);
}

static void take_lines(Repl *repl, const char *text, size_t size) {
    for (const char *limit = text + size, *end; text < limit && !repl->done; text = end + 1) {
        end = memchr(text, '\n', limit - text);
        take_line(repl, text, end - text);
    }
}

/* Checks a job's claims while `run` runs, and then leaves the session unwatched again. */
static void with_claims(Repl *repl, const Job *job, void (*run)(Repl *repl, const Job *job)) {
    Hooks unwatched = hooks;
    SessionHooks session_unwatched = session_hooks;
    claims_watch(job);
    run(repl, job);
    claims_note();
    hooks = unwatched;
    session_hooks = session_unwatched;
}

static void run_by_prompts(Repl *repl, const Job *job) {
    repl->job.program = job->program;
    run_inputs(repl, true);
    repl->job.program.prompt_count = repl->cutter.prompts_passed = 0;
}

/* Runs a transcript by its own prompts, and checks its outputs. */
static void take_transcript(Repl *repl, Paste *paste) {
    int before = repl->cutter.lines_read;
    Prompt *prompts = (Prompt *)paste->program.prompts;
    for (size_t i = 0; i < paste->program.prompt_count; i++)
        prompts[i] = (Prompt){prompts[i].line + before, 0};
    for (size_t i = 0; i < paste->claims.count; i++) {
        Claim *claim = &paste->claims.items[i];
        *claim = (Claim){claim->first_line + before, claim->last_line + before,
                         claim->line + before, claim->text, claim->is_error};
    }
    if (paste->banner[0] && memcmp(paste->banner, model.version, sizeof paste->banner) != 0)
        complain("note: the banner says Python %d.%d, but this session is Python %s",
                 paste->banner[0], paste->banner[1], model.name);
    add_text(repl, paste->program.text, paste->program.size);
    Job job = repl->job;
    job.claims = paste->claims;
    job.program.prompts = prompts;
    job.program.prompt_count = paste->program.prompt_count;
    with_claims(repl, &job, run_by_prompts);
}

static void take_paste(Repl *repl, const Buffer *text) {
    Paste paste;
    paste_repair(&paste, text->bytes, text->size);
    if (!report_paste(&paste, "the paste"))
        after_refusal(repl);
    else if (paste.mode != MODE_SCRIPT)
        take_transcript(repl, &paste);
    else
        take_lines(repl, paste.program.text, paste.program.size);
    if (paste.repaired)
        run_inputs(repl, true);
    paste_free(&paste);
}

static ReadResult read_line(Repl *repl, Buffer *text, bool continues) {
    if (repl->job.mode != MODE_IPYTHON)
        return terminal_read(text, continues ? "... " : ">>> ");
    char prompt[32];
    int width = snprintf(prompt, sizeof prompt, "In [%d]: ", session.input_number);
    if (continues)
        snprintf(prompt, sizeof prompt, "%*s", width, "...: ");
    else
        fputc('\n', repl->screen);
    return terminal_read(text, prompt);
}

/* Whether the line and what has arrived behind it have numbers, fences or the like. */
static bool starts_wrapped_text(const Buffer *line) {
    Buffer text = {0};
    Paste paste = {0};
    buffer_append(&text, line->bytes, line->size);
    if (terminal_peek(&text) && !text.failed)
        paste_repair(&paste, text.bytes, text.size);
    bool is_wrapped = paste.was_wrapped;
    paste_free(&paste);
    buffer_free(&text);
    return is_wrapped;
}

/* A terminal need not mark a paste, so lines that arrive together are suspected of being one that
 * needs repair as a whole. A pipe always has more lines, so there only the first input is suspected
 * just for not being Python. */
static bool starts_damaged_paste(const Repl *repl, const Buffer *text) {
    if (is_pending(repl) || *text->bytes == ':' || !terminal_has_more())
        return false;
    if (paste_prompt_size(text->bytes, text->size - 1, false) || starts_wrapped_text(text))
        return true;
    return (repl->on_terminal || session.input_number <= 1) &&
           is_beyond_completing(text->bytes, text->size, session.futures);
}

/* A blank line ends a block, except in the middle of a paste, and so does a mistake. */
static bool pending_input_ends(const Repl *repl) {
    const Input *pending = &repl->cutter.pending;
    if (!is_pending(repl) || terminal_has_more())
        return false;
    const char *text = repl->typed.bytes, *last = text + repl->typed.size - 1;
    while (last > text && (last[-1] == ' ' || last[-1] == '\t'))
        last--;
    if (last > text && last[-1] == '\n' && !line_is_open(&repl->cutter.state))
        return true;
    return repl->on_terminal &&
           is_beyond_completing(text + pending->start, repl->typed.size - pending->start,
                                session.futures);
}

static void read_and_run(Repl *repl, Buffer *text) {
    ReadResult result = read_line(repl, text, is_pending(repl));
    if (result == READ_LINE && starts_damaged_paste(repl, text))
        while (result == READ_LINE && text->size <= MAX_SOURCE_SIZE && terminal_paste_goes_on())
            result = read_line(repl, text, true);
    repl->skips_paste = result == READ_INTERRUPTED;
    bool was_pending = is_pending(repl);
    if (result != READ_LINE)
        fputs(result == READ_END ? "\n" : "\nKeyboardInterrupt\n", repl->screen);
    if (result != READ_INTERRUPTED && text->size && !text->failed) {
        bool is_one_line = memchr(text->bytes, '\n', text->size) == text->bytes + text->size - 1;
        if (text->size > MAX_SOURCE_SIZE || (!is_one_line && !was_pending))
            take_paste(repl, text);
        else
            take_lines(repl, text->bytes, text->size);
    }
    run_inputs(repl, result != READ_LINE || pending_input_ends(repl));
    repl->done |= result == READ_END && !(was_pending && repl->on_terminal);
}

/* The program of `intvm -i FILE` becomes the start of what was typed. */
static void run_first(Repl *repl, const Job *job) {
    session_run(&job->program);
    add_text(repl, job->program.text, job->program.size);
    cutter_skip(&repl->cutter, &repl->job.program, repl->typed.size);
    repl->job.program.script_size = job->mode == MODE_SCRIPT ? repl->typed.size : 0;
    if (session.outcome == OUTCOME_EXITED) /* -i outlasts sys.exit, but a rerun would not */
        session.outcome = OUTCOME_INTERRUPTED;
    note_outcome(repl, &(Input){.end = repl->typed.size, .first_line = 1});
}

int repl_run(const Job *job, bool has_program) {
    Repl repl = {.job = {.program = {.name = "<stdin>"}, .model = job->model}};
    repl.job.mode = job->mode == MODE_IPYTHON ? MODE_IPYTHON : MODE_REPL;
    repl.on_terminal = isatty(STDIN_FILENO);
    repl.screen = terminal_start() ? stdout : stderr;
    add_text(&repl, "", 0);
    session.stays_open = true;
    if (has_program)
        with_claims(&repl, job, run_first);
    else
        fprintf(repl.screen,
                "intvm " INTVM_VERSION " as Python %s. Type :why after an `is`, or :help.\n",
                model.name);
    traceback_counts_from_input = true;
    refusals_are_survived = repl.on_terminal;
    session.shows_out = job->mode == MODE_IPYTHON;
    Buffer text = {0};
    while (!repl.done) {
        text.size = 0;
        read_and_run(&repl, &text);
    }
    terminal_stop();
    buffer_free(&text);
    buffer_free(&repl.typed);
    return session_finish(repl.status);
}
