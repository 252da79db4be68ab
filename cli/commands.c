/* The REPL's own commands. Those that give causes run again all that was typed, in a fresh process,
 * so the session itself is never watched and pays nothing for them. */
#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

#include "cli/options.h"
#include "compiler/disassemble.h"
#include "explain/explain.h"
#include "objects/attribute.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/str.h"

static void why(const Job *typed, const char *argument) {
    (void)argument;
    fresh_call(explain_last_check, typed);
}

static void compare(const Job *typed, const char *argument) {
    (void)argument;
    fresh_call(compare_typed, typed);
}

static void heap(const Job *typed, const char *argument) {
    (void)typed, (void)argument;
    heap_report_now(session_globals());
}

static void digits(const Job *typed, const char *expression) {
    (void)typed;
    digits_report(expression, session_globals());
}

static void dis(const Job *typed, const char *name) {
    (void)typed;
    Object *named = dict_peek_text(session_globals(), name);
    if (!named) {
        complain(":dis: name '%s' is not defined", name);
        return;
    }
    Object *code =
        named->type == &code_type ? retain(named) : object_get_attr(named, NAME("__code__"));
    Buffer listing = {0};
    if (!code || code->type != &code_type)
        complain(":dis: '%s' is not a function or a code object", name);
    else if (disassemble(&listing, (Code *)code))
        fwrite(listing.bytes, 1, listing.size, stdout);
    if (pending_error)
        error_clear();
    buffer_free(&listing);
    release_if_set(code);
}

static void help(const Job *typed, const char *argument) {
    (void)typed, (void)argument;
    for (const Command *command = commands; command->name; command++)
        printf("%-8s %-5s %s\n", command->name, command->argument, command->summary);
    puts("\nA blank line ends a block. Tab completes a name. Ctrl-C stops a running input and\n"
         "keeps the variables. Ctrl-D leaves.");
}

const Command commands[] = {
    {":why", "", "the cause of the last `is`, or of the last comparison of two ids", why},
    {":compare", "", "what would change if all that was typed ran as one script", compare},
    {":heap", "", "the int heap as it is now", heap},
    {":dis", "NAME", "a function's bytecode and constant pool", dis},
    {":digits", "EXPR", "a long's digits, and the work behind +, - and *", digits},
    {":help", "", "this list", help},
    {0},
};

void command_run(const Job *typed, const char *line) {
    size_t size = strcspn(line, " \t");
    const char *argument = line + size + strspn(line + size, " \t");
    const Command *command = commands;
    while (command->name && !(strlen(command->name) == size && !memcmp(line, command->name, size)))
        command++;
    if (!command->name)
        complain("there is no command %.*s; :help lists them", (int)size, line);
    else if (!*argument != !*command->argument)
        complain("usage: %s %s", command->name, command->argument);
    else
        command->run(typed, argument);
}
