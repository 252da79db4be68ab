/* Reading the command line, and rejecting options that make no sense together. */
#include "cli/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/versions.h"
#include "explain/text.h"

static const char help[] =
    "Usage: intvm [OPTION]... [FILE | -c TEXT | -]\n"
    "Run Python, get CPython's answer to every `is` between ints, and see why.\n"
    "With no program, start the REPL, or run standard input if it is not a terminal.\n"
    "A program may be pasted from a page, with its prompts and outputs.\n"
    "\n"
    "What to run:\n"
    "  -c TEXT          run TEXT\n"
    "  -i               enter the REPL afterwards\n"
    "  --python MODEL   2.7 (the default, or $INTVM_PYTHON), 2.7-32, 3.7, 3.14, 3.15;\n"
    "                   with --compare, also all\n"
    "  --mode MODE      script, repl or ipython: how text is cut into compiled units\n"
    "  --without LIST   turn off any of small-ints,constant-pool,folding,free-list\n"
    "\n"
    "Reports, one at a time:\n"
    "  --compare        run as a script and at the REPL, and show what differs\n"
    "  --explain        give the cause of each `is` and each comparison of two ids\n"
    "  --dis            list the bytecode and the constant pools\n"
    "  --heap           show each int made and released, and the free list\n"
    "  --digits EXPR    show a long's digits, and the work behind +, - and *\n"
    "  --html OUT       write a page that steps through script and REPL side by side\n"
    "\n"
    "Options of reports:\n"
    "  --json           print --compare or --explain as JSON\n"
    "  --exit-code      with --compare, exit 1 if anything differs\n"
    "  --timeout SECS   stop each run after SECS (10 for --compare and --html)\n"
    "\n"
    "  -h, --help       show this help\n"
    "  -V, --version    show the version\n"
    "\n"
    "Exit status: 0 success; 1 the script raised or has a syntax error; 2 wrong usage\n"
    "or an unreadable file; 3 intvm cannot answer (outside the subset, past a limit,\n"
    "or a paste that would need a guess).\n";

void options_print_help(void) {
    fputs(help, stdout);
}

bool complain(const char *format, ...) {
    char message[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "intvm: %s\n", text_safe(message, strlen(message), INT_MAX));
    return false;
}

/* An action's option has the Action as its code, and that position, less one, in the table. */
enum { OPTION_PYTHON = 256, OPTION_MODE, OPTION_WITHOUT, OPTION_JSON, OPTION_EXIT, OPTION_TIMEOUT };
static const struct option long_options[] = {
    {"compare", no_argument, NULL, ACTION_COMPARE},
    {"explain", no_argument, NULL, ACTION_EXPLAIN},
    {"dis", no_argument, NULL, ACTION_DIS},
    {"heap", no_argument, NULL, ACTION_HEAP},
    {"digits", required_argument, NULL, ACTION_DIGITS},
    {"html", required_argument, NULL, ACTION_HTML},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {"python", required_argument, NULL, OPTION_PYTHON},
    {"mode", required_argument, NULL, OPTION_MODE},
    {"without", required_argument, NULL, OPTION_WITHOUT},
    {"json", no_argument, NULL, OPTION_JSON},
    {"exit-code", no_argument, NULL, OPTION_EXIT},
    {"timeout", required_argument, NULL, OPTION_TIMEOUT},
    {0},
};

static const char *action_name(Action action) {
    return long_options[action - 1].name;
}

static bool read_mode(Options *options, const char *name) {
    for (options->mode = 0; options->mode < MODE_COUNT; options->mode++)
        if (!strcmp(name, mode_names[options->mode]))
            return true;
    return complain("--mode: '%s' is not script, repl or ipython", name);
}

static bool read_without(Options *options, const char *list) {
    for (const char *name = list;; name++) {
        name += strspn(name, " ");
        size_t size = strcspn(name, ", "), i = 0;
        while (i < COUNT_OF(mechanism_names) &&
               !(strlen(mechanism_names[i]) == size && !memcmp(name, mechanism_names[i], size)))
            i++;
        if (i == COUNT_OF(mechanism_names))
            return complain("--without: '%.*s' is not small-ints, constant-pool, folding or "
                            "free-list",
                            (int)size, name);
        options->without |= 1u << i;
        if (!*(name += size))
            return true;
    }
}

static bool read_timeout(Options *options, const char *text) {
    char *rest;
    options->timeout = strtod(text, &rest);
    return (!*rest && options->timeout >= 0.001 && options->timeout <= 1e6) ||
           complain("--timeout: '%s' is not a number of seconds from 0.001 to 1000000", text);
}

static bool read_option(Options *options, int code) {
    switch (code) {
    case 'c':
        if (options->command)
            return complain("-c can be given only once");
        options->command = optarg;
        return true;
    case 'i':
        return options->interactive = true;
    case 'h':
    case 'V':
        options->action = code == 'h' ? ACTION_HELP : ACTION_VERSION;
        return true;
    case OPTION_PYTHON:
        options->report.all_models = !strcmp(optarg, "all");
        options->model = options->report.all_models ? models : model_named(optarg, "--python");
        return options->model != NULL;
    case OPTION_MODE:
        return read_mode(options, optarg);
    case OPTION_WITHOUT:
        return read_without(options, optarg);
    case OPTION_JSON:
        return options->report.json = true;
    case OPTION_EXIT:
        return options->report.exit_code = true;
    case OPTION_TIMEOUT:
        return read_timeout(options, optarg);
    case '?': /* getopt_long has said why */
        return complain("--help lists the options");
    default:
        if (options->action && options->action != (Action)code)
            return complain("--%s and --%s are separate reports; ask for one at a time",
                            action_name(options->action), action_name(code));
        options->action = code;
        options->argument = optarg;
        return true;
    }
}

/* It is easy to leave out the OUT of --html, which makes the program's name the page's. */
static bool would_overwrite_program(const Options *options) {
    struct stat page, source;
    if (stat(options->argument, &page) != 0 || !S_ISREG(page.st_mode))
        return false;
    bool is_named = options->path && strcmp(options->path, "-") != 0;
    return !strcmp(strrchr(options->argument, '.') ?: "", ".py") ||
           ((is_named ? stat(options->path, &source) : fstat(STDIN_FILENO, &source)) == 0 &&
            source.st_dev == page.st_dev && source.st_ino == page.st_ino);
}

static bool check_combination(const Options *options) {
    Action action = options->action;
    if (options->report.all_models && action != ACTION_COMPARE)
        return complain("--python all needs --compare");
    if (options->report.exit_code && action != ACTION_COMPARE)
        return complain("--exit-code needs --compare");
    if (options->report.json && action != ACTION_COMPARE && action != ACTION_EXPLAIN)
        return complain("--json needs --compare or --explain");
    if (options->timeout > 0 && (!action || action == ACTION_DIS || action == ACTION_DIGITS))
        return complain("--timeout needs --compare, --explain, --heap or --html");
    if (options->interactive && action)
        return complain("-i cannot go with --%s; the REPL has commands for reports (see :help)",
                        action_name(action));
    if (options->path && options->command)
        return complain("give either -c or a file, not both");
    if (action == ACTION_DIGITS && (options->path || options->command))
        return complain("--digits takes one expression and no program; put it in quotes");
    if (action == ACTION_HTML && would_overwrite_program(options))
        return complain("the page would overwrite the program %s; use --html OUT FILE",
                        options->argument);
    return true;
}

bool options_read(Options *options, int count, char **arguments) {
    *options = (Options){.mode = MODE_COUNT};
    arguments[0] = "intvm"; /* for getopt_long's messages */
    for (int code; (code = getopt_long(count, arguments, "c:ihV", long_options, NULL)) != -1;) {
        if (!read_option(options, code))
            return false;
        if (options->action >= ACTION_HELP)
            return true;
    }
    options->path = arguments[optind];
    if (count - optind > 1 && options->action != ACTION_DIGITS)
        return complain("'%s' is one file too many; a program takes no arguments",
                        arguments[optind + 1]);
    return check_combination(options);
}
