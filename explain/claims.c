/* Matching pasted outputs against what a run printed for the same inputs. */
#include "explain/claims.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "explain/run/address.h"
#include "explain/run/journal.h"
#include "explain/table.h"
#include "explain/text.h"

enum { SHOWN_WIDTH = 60 };

typedef struct Span {
    const char *start, *end;
} Span;

/* A pasted address, and the run's address that stood in its place when it first appeared. */
typedef struct Pairing {
    uint64_t pasted, own;
    int line;
} Pairing;

typedef struct Matcher {
    const Run *run;
    const Claim *claim;
    size_t next_piece, next_failure;
    Table by_pasted, by_own; /* both hold the same Pairings */
    const char *address_fault;
} Matcher;

/* Takes the next line that is not blank, without the spaces around it; an empty span at the end. */
static Span take_line(Span *text) {
    while (text->start < text->end && isspace((unsigned char)*text->start))
        text->start++;
    Span line = {text->start, text->start};
    while (line.end < text->end && *line.end != '\n')
        line.end++;
    text->start = line.end;
    while (line.end > line.start && isspace((unsigned char)line.end[-1]))
        line.end--;
    return line;
}

static bool is_empty(Span span) {
    return span.start == span.end;
}

/* Takes `prefix` off the front of the text, if it is there. */
static bool take_prefix(Span *text, Span prefix) {
    size_t size = (size_t)(prefix.end - prefix.start);
    if (size > (size_t)(text->end - text->start) || memcmp(text->start, prefix.start, size) != 0)
        return false;
    text->start += size;
    return true;
}

static void pair_addresses(Matcher *matcher, uint64_t pasted, uint64_t own) {
    void **by_pasted = table_at(&matcher->by_pasted, pasted + !pasted);
    void **by_own = table_at(&matcher->by_own, own + !own);
    const Pairing *earlier = *by_pasted ? *by_pasted : *by_own;
    if (!earlier) {
        Pairing *pairing = must_have(malloc(sizeof(Pairing)));
        *pairing = (Pairing){pasted, own, matcher->claim->line};
        *by_pasted = *by_own = pairing;
    } else if (earlier->pasted != pasted || earlier->own != own) {
        bool is_equal = earlier->pasted == pasted;
        matcher->address_fault = text_format(
            "the pasted address %s the one on line %d, but here the two are %s (if the first "
            "object was freed by then, CPython may differ)",
            is_equal ? "equals" : "differs from", earlier->line, is_equal ? "different" : "equal");
    }
}

/* People annotate what they paste, so a comment may follow. */
static bool line_matches(Matcher *matcher, Span pasted, Span own) {
    for (;;) {
        Printed address = address_find(matcher->run, own.start, own.end);
        if (!take_prefix(&pasted, (Span){own.start, address.start}))
            return false;
        if (address.start == own.end)
            break;
        Printed claimed = address_read(pasted.start, pasted.end);
        if (claimed.start == pasted.end)
            return false;
        pair_addresses(matcher, claimed.number, address.number);
        pasted.start = claimed.end;
        own.start = address.end;
    }
    Span rest = take_line(&pasted);
    return is_empty(rest) || *rest.start == '#';
}

/* Where the output of the top-level statements before `line` ends. */
static const char *skip_output_before(Matcher *matcher, int line) {
    const Run *run = matcher->run;
    for (; matcher->next_piece < run->piece_count; matcher->next_piece++)
        if (run->pieces[matcher->next_piece].top_line >= line)
            return run->output + run->pieces[matcher->next_piece].start;
    return run->output + run->output_size;
}

static const Failure *failure_of_input(Matcher *matcher) {
    const Run *run = matcher->run;
    for (; matcher->next_failure < run->failure_count; matcher->next_failure++) {
        const Failure *failure = &run->failures[matcher->next_failure];
        int line = run->job.mode == MODE_SCRIPT ? failure->line : failure->first_line;
        if (line >= matcher->claim->first_line)
            return line <= matcher->claim->last_line ? failure : NULL;
    }
    return NULL;
}

static const char *shown(Span line) {
    return is_empty(line) ? "nothing"
                          : text_safe(line.start, (size_t)(line.end - line.start), SHOWN_WIDTH);
}

static const char *say_mismatch(Span pasted, Span own) {
    return text_format("the transcript shows %s, but this run gives %s",
                       is_empty(pasted) ? "no more" : shown(pasted), shown(own));
}

/* What stands after a blank line, or after a #, is the poster's own remark. */
static bool is_remark(Span rest, Span line) {
    const char *newline = memchr(rest.start, '\n', (size_t)(line.start - rest.start));
    return *line.start == '#' ||
           (newline && memchr(newline + 1, '\n', (size_t)(line.start - newline - 1)));
}

/* A line of dots stands for output that the poster left out. Nothing after it is checked. */
static bool is_elision(Span line) {
    return line.end - line.start == 3 && !memcmp(line.start, "...", 3);
}

/* NULL if the claim is reproduced. */
static const char *find_fault(Matcher *matcher) {
    Span pasted = {matcher->claim->text, strchr(matcher->claim->text, '\0')};
    Span output;
    output.start = skip_output_before(matcher, matcher->claim->first_line);
    output.end = skip_output_before(matcher, matcher->claim->last_line + 1);
    const Failure *failure = failure_of_input(matcher);
    matcher->address_fault = NULL;
    for (Span own; !is_empty(own = take_line(&output));) {
        Span claimed = take_line(&pasted);
        if (is_elision(claimed))
            return matcher->address_fault;
        if (!line_matches(matcher, claimed, own))
            return say_mismatch(claimed, own);
    }
    Span rest = pasted, claimed = take_line(&pasted);
    if (failure) { /* newer versions add hints to the end of a message */
        Span summary = {failure->summary, strchrnul(failure->summary, '\n')};
        if (!take_prefix(&claimed, summary))
            return say_mismatch(claimed, summary);
    } else if (!is_empty(claimed) && (matcher->claim->is_error || !is_remark(rest, claimed))) {
        return say_mismatch(claimed, take_line(&output));
    }
    return matcher->address_fault;
}

size_t claims_check(const Run *run, ClaimMissed *missed, void *context) {
    Matcher matcher = {.run = run};
    size_t count = 0;
    for (size_t i = 0; i < run->job.claims.count; i++) {
        matcher.claim = &run->job.claims.items[i];
        const char *fault = find_fault(&matcher);
        if (fault && missed)
            missed(matcher.claim, fault, context);
        count += fault != NULL;
    }
    for (size_t i = 0; i < matcher.by_own.capacity; i++)
        free(matcher.by_own.entries[i].value);
    table_free(&matcher.by_own);
    table_free(&matcher.by_pasted);
    return count;
}

static void note_missed(const Claim *claim, const char *how, void *context) {
    const Job *job = context;
    fprintf(stderr, "intvm: note: line %d, as Python %s: %s\n", claim->line, job->model.name, how);
}

void claims_note_run(const Run *run) {
    Job job = run->job;
    fflush(stdout);
    /* A refusal leaves the later inputs without an answer, and has said so itself. */
    if (run->ending < ENDED_REFUSED && claims_check(run, note_missed, &job))
        fputs("intvm: note: --compare says which Pythons reproduce the transcript\n", stderr);
}

static Run plain_run;
static Journal *plain_journal;

void claims_watch(const Job *job) {
    if (!job->claims.count)
        return;
    plain_run.job = *job;
    plain_run.job.passes_output = true;
    plain_journal = journal_new();
    journal_watch(plain_journal, &plain_run.job);
}

void claims_note(void) {
    if (!plain_journal)
        return;
    journal_finish(plain_journal);
    journal_read(plain_journal, &plain_run, 0);
    plain_journal = NULL;
    claims_note_run(&plain_run);
    run_free(&plain_run);
}
