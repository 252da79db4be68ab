/* Reading lines, with editing, history and completion. Readline is driven a key at a time, so that
 * Ctrl-C can end a line by returning, where the usual way would need longjmp. */
#include "cli/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "cli/commands.h"
#include "lexer/lexer.h"
#include "objects/dict.h"
#include "objects/guard.h"
#include "objects/model.h"
#include "objects/str.h"
#include "vm/builtins.h"

enum { HISTORY_LINES = 1000, PAUSE_IN_PASTE_MS = 30 };

static bool editing;
static char *history_path;

/* What has been read and not yet handed out. */
static char unread[1 << 20];
static size_t unread_start, unread_end;
static bool unread_was_shown, end_is_unread;

static bool input_arrives(int milliseconds) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, milliseconds) > 0 && input.revents & POLLIN;
}

static bool has_unread(void) {
    return unread_start < unread_end || end_is_unread;
}

static void read_more(void) {
    if (unread_start == unread_end) {
        unread_start = unread_end = 0;
        unread_was_shown = false;
    }
    ssize_t count = read(STDIN_FILENO, unread + unread_end, sizeof unread - unread_end);
    end_is_unread = count <= 0;
    unread_end += count > 0 ? count : 0;
}

bool terminal_has_more(void) {
    return has_unread() || input_arrives(0);
}

bool terminal_paste_goes_on(void) {
    if (!has_unread() && input_arrives(PAUSE_IN_PASTE_MS))
        read_more();
    return unread_start < unread_end && unread[unread_start] != ':';
}

bool terminal_peek(Buffer *out) {
    if (unread_was_shown && has_unread())
        return false;
    while (!end_is_unread && (unread_end < sizeof unread || !has_unread()) && input_arrives(0))
        read_more();
    size_t end = unread_start;
    for (size_t at = end; at < unread_end && unread[end] != ':'; at++)
        if (unread[at] == '\n' || unread[at] == '\r')
            end = at + 1;
    buffer_append(out, unread + unread_start, end - unread_start);
    return unread_was_shown = true;
}

/* Readline's source of keys. */
static int next_key(FILE *stream) {
    if (unread_start < unread_end)
        return (unsigned char)unread[unread_start++];
    end_is_unread = false;
    return rl_getc(stream);
}

/* False after Ctrl-C, which is blocked between the test and the wait so that it is not missed. */
static bool wait_for_input(void) {
    sigset_t blocked, before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    for (bool ready = unread_start < unread_end; !ready && !interrupted;) {
        sigprocmask(SIG_BLOCK, &blocked, &before);
        ready = !interrupted && !rl_pending_signal() &&
                (ppoll(&input, 1, NULL, &before) >= 0 || errno != EINTR);
        sigprocmask(SIG_SETMASK, &before, NULL);
        rl_check_signals(); /* Readline puts the terminal right, then passes the signal on */
    }
    return !interrupted;
}

/* Completion. */

static const char *prefix;
static Buffer candidates; /* names, each ending with a NUL */

static void offer(const char *name, size_t size) {
    if (size >= strlen(prefix) && !strncmp(name, prefix, strlen(prefix)) &&
        (*name != '_' || *prefix)) {
        buffer_append(&candidates, name, size);
        buffer_append(&candidates, "", 1);
    }
}

static void offer_keys(Dict *dict) {
    int64_t position = 0;
    for (DictEntry *entry; (entry = dict_next(dict, &position));)
        if (is_str(entry->key))
            offer(str_text(entry->key), strlen(str_text(entry->key)));
}

static void offer_names(void) {
    static const char keywords[] =
        "and assert break class continue def del elif else except finally "
        "for from global import lambda None not pass print raise return "
        "try while yield True False ";
    for (const char *word = keywords; *word; word = strchr(word, ' ') + 1)
        offer(word, strcspn(word, " "));
    offer_keys(session_globals());
    offer_keys(builtins);
}

/* The attributes of the variable whose name ends at `dot`. No code runs to find them. */
static void offer_attributes(int dot) {
    int start = dot;
    while (start > 0 && !strchr(rl_completer_word_break_characters, rl_line_buffer[start - 1]))
        start--;
    char *name = rl_copy_text(start, dot);
    Object *object = dict_peek_text(session_globals(), name);
    free(name);
    for (Type *type = object ? object->type : NULL; type; type = type->base) {
        for (const Method *method = type->methods; method && method->name; method++)
            if (model_has(method->editions))
                offer(method->name, strlen(method->name));
        for (const Getter *getter = type->getters; getter && getter->name; getter++)
            if (model_has(getter->editions))
                offer(getter->name, strlen(getter->name));
        if (type->flags & TYPE_CLASS)
            offer_keys(type->attributes);
    }
}

static char *next_completion(const char *text, int state) {
    static size_t position;
    if (state == 0) {
        prefix = text;
        position = candidates.size = 0;
        int before = rl_point - (int)strlen(text) - 1;
        if (before == 0 && rl_line_buffer[0] == ':')
            for (const Command *command = commands; command->name; command++)
                offer(command->name + 1, strlen(command->name + 1));
        else if (before >= 0 && rl_line_buffer[before] == '.')
            offer_attributes(before);
        else
            offer_names();
        rl_completion_suppress_append = 1;
    }
    if (position >= candidates.size)
        return NULL;
    const char *name = candidates.bytes + position;
    position += strlen(name) + 1;
    return strdup(name);
}

/* A tab is itself at the start of a line and in the middle of a paste. */
static int indent_or_complete(int count, int key) {
    if ((int)strspn(rl_line_buffer, " \t") >= rl_point || terminal_has_more())
        return rl_insert_text("\t") < 0;
    (void)count, (void)key;
    return rl_complete_internal('!');
}

/* Reading. */

bool terminal_start(void) {
    editing = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (!editing)
        return false;
    rl_readline_name = "intvm";
    rl_getc_function = next_key;
    rl_persistent_signal_handlers = 1;
    rl_completer_word_break_characters = " \t\n\"'`@<>=;|&{}()[],.:+-*/%^~!";
    rl_completion_entry_function = next_completion;
    rl_bind_key('\t', indent_or_complete);
    rl_initialize();
    rl_variable_bind("convert-meta", "off"); /* source is UTF-8 in any locale */
    rl_variable_bind("input-meta", "on");
    rl_variable_bind("output-meta", "on");
    stifle_history(HISTORY_LINES);
    const char *home = getenv("HOME");
    if (home && asprintf(&history_path, "%s/.intvm_history", home) >= 0)
        read_history(history_path);
    else
        history_path = NULL;
    return true;
}

void terminal_stop(void) {
    if (history_path)
        write_history(history_path);
}

static char *accepted_line;
static bool line_is_accepted;

static void accept_line(char *line) {
    rl_callback_handler_remove();
    accepted_line = line;
    line_is_accepted = true;
}

static ReadResult read_edited(Buffer *out, const char *prompt) {
    line_is_accepted = false;
    rl_callback_handler_install(prompt, accept_line);
    while (!line_is_accepted && wait_for_input())
        rl_callback_read_char();
    if (!line_is_accepted) {
        rl_free_line_state();
        rl_callback_sigcleanup();
        rl_callback_handler_remove();
        return READ_INTERRUPTED;
    }
    if (!accepted_line)
        return READ_END;
    if (accepted_line[strspn(accepted_line, " \t")])
        add_history(accepted_line);
    buffer_printf(out, "%s\n", accepted_line);
    free(accepted_line);
    return READ_LINE;
}

static ReadResult read_plain(Buffer *out, const char *prompt) {
    fputs(prompt, stderr);
    size_t before = out->size;
    const char *newline = NULL;
    while (!newline && out->size <= MAX_SOURCE_SIZE && !out->failed) {
        if (!has_unread()) {
            if (!wait_for_input())
                return READ_INTERRUPTED;
            read_more();
        }
        if (unread_start == unread_end) {
            end_is_unread = false;
            break;
        }
        const char *start = unread + unread_start;
        newline = memchr(start, '\n', unread_end - unread_start);
        size_t size = newline ? (size_t)(newline - start) : unread_end - unread_start;
        buffer_append(out, start, size);
        unread_start += size + !!newline;
    }
    if (!newline && out->size == before)
        return READ_END;
    buffer_append(out, "\n", 1);
    return READ_LINE;
}

ReadResult terminal_read(Buffer *out, const char *prompt) {
    fflush(stdout);
    ReadResult result = (editing ? read_edited : read_plain)(out, prompt);
    if (result == READ_INTERRUPTED && editing)
        unread_start = unread_end; /* as the terminal drops what it holds */
    interrupted = 0;
    return out->failed ? READ_END : result;
}
