/* Writing a run's journal from its hooks, and reading it in the parent. */
#include "explain/run/journal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "explain/run/address.h"
#include "explain/run/place.h"
#include "explain/run/process.h"
#include "explain/table.h"
#include "explain/text.h"
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/integer.h"

enum {
    PIECE_LIMIT = 1 << 20, /* later output joins the last piece */
    ID_LIMIT = 1 << 21,
    FAILURE_LIMIT = 1 << 16,
    SUMMARY_LIMIT = 4096,
    SUMMARIES_SIZE = 8 << 20,
};

struct Journal {
    bool finished, refused, output_is_full;
    int input_line; /* where the input that is running starts */
    size_t output_size, piece_count, id_count, failure_count;
    Ledger ledger;
    char output[OUTPUT_LIMIT];
    Piece pieces[PIECE_LIMIT];
    uint64_t ids[ID_LIMIT];
    Failure failures[FAILURE_LIMIT];
    char summaries[SUMMARIES_SIZE];
};

void *ledger_take(Ledger *ledger, size_t size) {
    size = (size + 7) & ~(size_t)7;
    if (size > (size_t)(ledger->end - ledger->next))
        _exit(STATUS_REFUSED);
    ledger->next += size;
    return ledger->next - size;
}

const char *ledger_copy(Ledger *ledger, const char *text, size_t size) {
    return memcpy(ledger_take(ledger, size + 1), text, size);
}

Journal *journal_new(void) {
    Journal *journal = shared_new(sizeof(Journal));
    journal->ledger = (Ledger){journal->summaries, journal->summaries + SUMMARIES_SIZE};
    return journal;
}

static struct {
    Journal *journal;
    bool passes_output, is_echoing;
    int last_line; /* of the input that is running; INT32_MAX in a script */
    Table ids;
} writer;

static void note_output(const char *text, size_t size) {
    Journal *journal = writer.journal;
    int top_line = writer.last_line == INT32_MAX ? place_top_line() : journal->input_line;
    Piece piece = {(uint32_t)journal->output_size, place_line(), top_line, writer.is_echoing};
    const Piece *last = journal->piece_count ? &journal->pieces[journal->piece_count - 1] : NULL;
    /* Python 2 ends an open line when no code is running. */
    bool continues =
        last && (!piece.line || (last->line == piece.line && last->top_line == piece.top_line &&
                                 last->is_echo == piece.is_echo));
    if (!continues && journal->piece_count < PIECE_LIMIT) {
        journal->pieces[journal->piece_count] = piece;
        record_is_complete();
        journal->piece_count++;
    }
    size_t room = OUTPUT_LIMIT - journal->output_size;
    memcpy(journal->output + journal->output_size, text, size < room ? size : room);
    record_is_complete();
    journal->output_size += size < room ? size : room;
    if (size > room && !writer.passes_output) {
        journal->output_is_full = true;
        _exit(STATUS_REFUSED);
    }
}

/* Output that goes straight to the user matters only for whether it leaves a line open. */
static void note_last_byte(const char *text, size_t size) {
    if (size) {
        writer.journal->output[0] = text[size - 1];
        writer.journal->output_size = 1;
    }
}

static void note_id(Object *subject, Object *id) {
    (void)subject;
    int64_t address;
    integer_fits(id, &address);
    if (writer.journal->id_count < ID_LIMIT && !table_find(&writer.ids, (uint64_t)address)) {
        table_add(&writer.ids, (uint64_t)address);
        writer.journal->ids[writer.journal->id_count++] = (uint64_t)address;
    }
}

static void note_failure(const char *summary, int line, bool is_refusal) {
    Journal *journal = writer.journal;
    journal->refused |= is_refusal;
    if (journal->failure_count == FAILURE_LIMIT ||
        journal->ledger.end - journal->ledger.next < 2 * SUMMARY_LIMIT)
        return;
    char text[SUMMARY_LIMIT];
    snprintf(text, sizeof text, session_advice ? "%s (%s)" : "%s", summary, session_advice);
    bool stops_script = writer.last_line == INT32_MAX && unit_count > 0;
    journal->failures[journal->failure_count] = (Failure){
        line, stops_script ? line : journal->input_line, is_refusal ? INT32_MAX : writer.last_line,
        ledger_copy(&journal->ledger, text, strlen(text))};
    record_is_complete();
    journal->failure_count++;
}

static void note_unit(Code *code) {
    place_note_unit(code);
}

static void note_input(int first_line, int last_line) {
    writer.journal->input_line = first_line;
    writer.last_line = last_line;
}

static void note_echo(bool begins) {
    writer.is_echoing = begins;
}

void journal_watch(Journal *journal, const Job *job) {
    writer.journal = journal;
    writer.passes_output = job->passes_output;
    note_input(1, INT32_MAX);
    bool keeps_output = !job->passes_output || job->claims.count;
    hooks.output = keeps_output ? note_output : note_last_byte;
    hooks.id_taken = keeps_output ? note_id : NULL;
    hooks.compiled = note_unit;
    session_hooks.input = note_input;
    session_hooks.echo = note_echo;
    error_reported = note_failure;
}

void journal_finish(Journal *journal) {
    journal->finished = true;
    hooks.output = NULL;
    hooks.id_taken = NULL;
    error_reported = NULL;
}

/* With room for one more item. */
static void *copy_of(const void *items, size_t count, size_t item_size) {
    return memcpy(must_have(calloc(count + 1, item_size)), items, count * item_size);
}

static const char *why_stopped(const Journal *journal, const Job *job, int signal) {
    if (signal == SIGALRM)
        return text_format("timed out after %g s (--timeout raises the limit)", job->timeout);
    if (signal == SIGINT)
        return "interrupted";
    if (signal)
        return text_format("stopped by a signal (%s)", strsignal(signal));
    if (journal->output_is_full)
        return text_format("stopped at the limit of %d MiB of output", OUTPUT_LIMIT >> 20);
    return "stopped at the limit of memory for the run and its notes";
}

static void read_ending(const Journal *journal, Run *run, int wait_status) {
    int signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0;
    if (journal->refused) {
        run->ending = ENDED_REFUSED;
        run->status = STATUS_REFUSED;
    } else if (journal->finished && !signal) {
        run->status = WEXITSTATUS(wait_status);
        if (run->job.mode == MODE_SCRIPT && run->failure_count)
            run->ending = ENDED_RAISING;
    } else {
        run->ending = signal == SIGALRM ? ENDED_TIMEOUT : ENDED_AT_LIMIT;
        run->status = signal == SIGINT || signal == SIGPIPE ? 128 + signal : STATUS_REFUSED;
        run->failures[run->failure_count++] =
            (Failure){0, journal->input_line, INT32_MAX, why_stopped(journal, &run->job, signal)};
    }
}

void journal_read(Journal *journal, Run *run, int wait_status) {
    run->output = copy_of(journal->output, run->output_size = journal->output_size, 1);
    run->pieces = copy_of(journal->pieces, run->piece_count = journal->piece_count, sizeof(Piece));
    run->ids = copy_of(journal->ids, run->id_count = journal->id_count, sizeof(uint64_t));
    qsort(run->ids, run->id_count, sizeof(uint64_t), address_order);
    run->failures =
        copy_of(journal->failures, run->failure_count = journal->failure_count, sizeof(Failure));
    for (Failure *failure = run->failures; failure->summary; failure++)
        failure->summary = text_keep(failure->summary, strlen(failure->summary));
    read_ending(journal, run, wait_status);
    shared_free(journal, sizeof(Journal));
}
