/* Running text in a mode. A script is one compilation unit. At a prompt the unit is the input, or,
 * in IPython and the newest REPLs, each top-level statement of the input. */
#include "vm/session.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "compiler/compiler.h"
#include "compiler/disassemble.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/list.h"
#include "objects/operations.h"
#include "objects/output.h"
#include "objects/str.h"
#include "vm/builtins.h"
#include "vm/inputs.h"
#include "vm/shutdown.h"
#include "vm/vm.h"

const char *const mode_names[MODE_COUNT] = {"script", "repl", "ipython"};
SessionHooks session_hooks;
SessionState session;
const char *session_advice;

static Mode mode;
static Dict *globals;
static bool listing;

/* IPython keeps every value that it has shown, so none of them ever gives up its slot. */
static Dict *out_history;
static const char *const recent_names[] = {"_", "__", "___"};
static Object *recent[COUNT_OF(recent_names)];

void session_start(Mode chosen) {
    mode = chosen;
    session = (SessionState){.input_number = 1};
    globals = dict_new();
    Object *name = str_from("__main__");
    if (name && (model_has(EDITION_MODERN) || mode == MODE_IPYTHON))
        name = (Object *)str_intern_take((Str *)name);
    dict_set_text_take(globals, "__name__", name);
    dict_set_text_take(globals, "__doc__", retain(NONE));
    if (mode != MODE_IPYTHON)
        return;
    out_history = dict_new();
    dict_set_text_take(globals, "Out", retain(out_history));
    for (size_t i = 0; i < COUNT_OF(recent); i++) {
        recent[i] = str_from("");
        dict_set_text_take(globals, recent_names[i], retain(recent[i]));
    }
}

void session_stop(void) {
    dict_clear(globals);
    release(globals);
    globals = NULL;
    if (mode != MODE_IPYTHON)
        return;
    for (size_t i = 0; i < COUNT_OF(recent); i++)
        release(recent[i]);
    release(out_history);
}

Dict *session_globals(void) {
    return globals;
}

/* Echoes. */

static bool print_echo(Object *value) {
    Object *repr = object_repr(value);
    if (!repr)
        return false;
    char label[32];
    int label_size = snprintf(label, sizeof label, "Out[%d]: ", session.input_number);
    if (session_hooks.echo)
        session_hooks.echo(true);
    bool written = (!session.shows_out || output_write(label, label_size)) &&
                   output_write(str_text(repr), ((Str *)repr)->size) && output_write("\n", 1);
    if (session_hooks.echo)
        session_hooks.echo(false);
    release(repr);
    return written;
}

/* Under Python 3, IPython leaves _, __ and ___ alone once the user has assigned to one of them. */
static bool remember_output(Object *value) {
    bool untouched = true, stored = true;
    for (size_t i = 0; i < COUNT_OF(recent); i++) {
        Object *current = dict_peek_text(globals, recent_names[i]);
        untouched &= !current || current == recent[i] || model_has(EDITION_CLASSIC);
    }
    release(recent[COUNT_OF(recent) - 1]);
    memmove(recent + 1, recent, sizeof recent - sizeof(Object *));
    recent[0] = retain(value);
    for (size_t i = 0; untouched && stored && i < COUNT_OF(recent); i++)
        stored = dict_set_text_take(globals, recent_names[i], retain(recent[i]));

    char name[32];
    snprintf(name, sizeof name, "_%d", session.input_number);
    Object *number = stored ? int_from(session.input_number) : NULL;
    stored = number && dict_set(out_history, number, value) &&
             dict_set_text_take(globals, name, retain(value));
    release_if_set(number);
    return stored;
}

bool session_echo(Object *value) {
    if (value == NONE)
        return true;
    if (mode == MODE_IPYTHON)
        return output_end_line() && print_echo(value) &&
               (value == (Object *)out_history || remember_output(value));
    /* The last value is let go before the new one is printed. */
    return dict_set_text_take(builtins, "_", retain(NONE)) && output_end_line() &&
           print_echo(value) && dict_set_text_take(builtins, "_", retain(value));
}

/* Units. */

static bool list_code(const Code *code) {
    Buffer text = {0};
    if (code->unit > 1)
        buffer_append_text(&text, "\n");
    bool listed = disassemble(&text, code) && output_write(text.bytes, text.size);
    buffer_free(&text);
    return listed;
}

static bool run_code_take(Code *code) {
    if (!code)
        return false;
    Object *result = NULL;
    bool ran = listing ? list_code(code) : (result = vm_run_code(code, globals, globals)) != NULL;
    release_if_set(result);
    release(code);
    return ran;
}

/* The whole tree as one unit. The tree is freed before the code runs. */
static bool run_as_one_unit(Tree *tree, bool echo) {
    List *literals = NULL;
    bool ran = run_code_take(compile_rest_take(tree, tree->root->first, echo, &literals));
    release_if_set(literals);
    return ran;
}

/* A semicolon after an expression keeps IPython quiet. */
static bool ipython_echoes(const Tree *tree, const Node *statement) {
    const char *rest = tree->source->text + statement->end;
    return statement->kind == NODE_EXPRESSION && rest[strspn(rest, " \t")] != ';';
}

static void announce_unit(int first_line, int last_line) {
    if (session_hooks.unit)
        session_hooks.unit(first_line, last_line);
}

/* Only the last statement echoes. CPython's tree holds every literal until that one has run. */
static bool run_each_statement(Tree *tree, const Input *input) {
    List *held = list_new(0);
    bool ran = held != NULL;
    for (const Node *statement = tree->root->first; ran && statement; statement = statement->next) {
        const Node *next = statement->next;
        announce_unit(statement->line,
                      next ? next->line - (next->line > statement->line) : input->last_line);
        bool echo = !next && (mode != MODE_IPYTHON || ipython_echoes(tree, statement));
        List *literals = NULL;
        ran = run_code_take(compile_statements(tree, statement, next, echo, &literals));
        if (literals)
            ran &= list_append_take(held, (Object *)literals);
    }
    tree_free(tree);
    release_if_set(held);
    return ran;
}

static bool run_typed_tree(Tree *tree, const Input *input) {
    if (mode == MODE_IPYTHON || model.repl_splits_statements)
        return run_each_statement(tree, input);
    announce_unit(input->first_line, input->last_line);
    return run_as_one_unit(tree, true);
}

/* Tells a failed write from an OSError that the program raised itself. */
static bool output_is_lost(void) {
    return (error_matches(&os_error_type) || error_matches(&io_error_type)) &&
           (errno == EPIPE || errno == ENOSPC || errno == EBADF || errno == EIO);
}

/* Reports the pending exception. `rejected` is the source if it did not parse. */
static Outcome report_error(const Source *rejected) {
    bool exits = error_matches(&system_exit_type) || output_is_lost();
    Outcome outcome = error_is_refusal()                        ? OUTCOME_REFUSED
                      : exits                                   ? OUTCOME_EXITED
                      : error_matches(&keyboard_interrupt_type) ? OUTCOME_INTERRUPTED
                      : rejected                                ? OUTCOME_REJECTED
                                                                : OUTCOME_RAISED;
    if (outcome == OUTCOME_REJECTED)
        session_advice = dialect_advice(rejected, session.futures);
    session.status = error_report();
    if (session_advice)
        fprintf(stderr, "intvm: %s\n", session_advice);
    session_advice = NULL;
    return outcome;
}

/* IPython's own commands are not mistakes, but they are not Python either. */
static void refuse_magic(Source *source) {
    LineState line = {0};
    line_scan(&line, source->text, source->text + strcspn(source->text, "\n"));
    if (!strspn(source->text, "%!?") && line.last != '?')
        return;
    error_clear();
    refuse("an IPython magic command");
    error_locate(source, 0);
}

static Outcome run_text(const Program *program, const Input *input, bool typed) {
    Source *source = source_new(program->name, program->text + input->start,
                                input->end - input->start, input->first_line);
    Tree tree;
    bool parsed = source && parse(&tree, source, PARSE_FILE, typed ? session.futures : 0);
    if (parsed)
        session.futures = tree.futures;
    else if (source && mode == MODE_IPYTHON)
        refuse_magic(source);
    bool ran = parsed && (typed ? run_typed_tree(&tree, input) : run_as_one_unit(&tree, false));
    session.status = STATUS_OK;
    session.outcome = ran && output_end_line() ? OUTCOME_RAN : report_error(parsed ? NULL : source);
    if (source)
        source_release(source);
    return session.outcome;
}

bool session_is_word(const char *text, size_t size, const char *word) {
    while (size && strchr(" \t\n", text[size - 1]))
        size--;
    return size == strlen(word) && !memcmp(text, word, size) && !dict_peek_text(globals, word);
}

/* IPython and the newest REPLs need no parentheses after `exit`. */
static bool asks_to_leave(const char *text, size_t size) {
    return (mode == MODE_IPYTHON || model.repl_splits_statements) &&
           (session_is_word(text, size, "exit") || session_is_word(text, size, "quit"));
}

Outcome session_run_input(const Program *program, const Input *input) {
    if (asks_to_leave(program->text + input->start, input->end - input->start)) {
        session.status = STATUS_OK;
        return session.outcome = OUTCOME_EXITED;
    }
    if (input->number)
        session.input_number = input->number;
    if (session_hooks.input)
        session_hooks.input(input->first_line, input->last_line);
    run_text(program, input, true);
    session.input_number++;
    return session.outcome;
}

/* Typed input goes on after an exception, as it does in CPython. */
static int run_inputs(const Program *program) {
    Cutter cutter = {0};
    cutter_skip(&cutter, program, program->script_size);
    Input input;
    while (cutter_next(&cutter, program, &input) || cutter_flush(&cutter, &input))
        if (session_run_input(program, &input) >= OUTCOME_INTERRUPTED)
            return session.status;
    return STATUS_OK;
}

int session_finish(int status) {
    if (session.outcome != OUTCOME_REFUSED)
        shutdown_run_finalizers(globals);
    if (output_end_line() && output_flush())
        return status;
    session.outcome = report_error(NULL);
    return session.status;
}

int session_run(const Program *program) {
    size_t script_size = mode == MODE_SCRIPT ? program->size : program->script_size;
    session.outcome = OUTCOME_RAN;
    if (script_size || mode == MODE_SCRIPT)
        run_text(program, &(Input){.end = script_size, .first_line = 1}, false);
    bool goes_on = mode != MODE_SCRIPT && session.outcome < OUTCOME_INTERRUPTED;
    int status = goes_on ? run_inputs(program) : session.status;
    return session.stays_open ? status : session_finish(status);
}

int session_list(const Program *program) {
    listing = true;
    int status = session_run(program);
    listing = false;
    return status;
}
