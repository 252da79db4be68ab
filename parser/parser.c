/* Runs the grammar over a text, and turns its fault, if any, into an exception or into advice. */
#include "parser/parser.h"

#include <stdio.h>
#include <string.h>

#include "objects/error.h"
#include "parser/build.h"

/* What is to be parsed. */
typedef struct Attempt {
    const char *text;
    size_t size;
    Edition edition;
    unsigned futures;
    ParseMode mode;
    int first_line;
    Span suspect; /* see Lexer */
} Attempt;

static bool run_grammar(Parser *p, Tree *tree, Attempt attempt) {
    *tree = (Tree){0};
    p->tree = tree;
    p->mode = attempt.mode;
    p->started = false;
    p->future = NULL;
    lexer_start(&p->lexer, attempt.text, attempt.size, attempt.first_line, attempt.edition);
    p->lexer.futures = attempt.futures;
    p->lexer.suspect = attempt.suspect;
    if (attempt.mode == PARSE_EVAL)
        p->lexer.cursor += strspn(attempt.text, " \t");
    if (yyparse(p) != 0 || failed(p)) {
        tree_free(tree);
        return false;
    }
    if (tree->root->kind != NODE_STRING)
        tree->root->last = NULL;
    tree->futures = p->lexer.futures;
    return true;
}

static void raise_fault(const Fault *fault, Source *source) {
    if (fault->kind == FAULT_MEMORY) {
        raise_no_memory();
    } else if (fault->kind == FAULT_OUTSIDE || fault->kind == FAULT_LIMIT) {
        (fault->kind == FAULT_OUTSIDE ? refuse : refuse_limit)("%s", fault->message);
        error_locate(source, fault->offset);
    } else {
        Type *type = fault->kind == FAULT_TAB           ? &tab_error_type
                     : fault->kind == FAULT_INDENTATION ? &indentation_error_type
                                                        : &syntax_error_type;
        raise_syntax_error(type, source, fault->offset, "%s", fault->message);
    }
}

bool parse(Tree *tree, Source *source, ParseMode mode, unsigned futures) {
    Parser p;
    Attempt attempt = {source->text, source->size, model.edition,
                       futures,      mode,         .first_line = source->first_line};
    if (!run_grammar(&p, tree, attempt)) {
        raise_fault(&p.lexer.fault, source);
        return false;
    }
    tree->source = source;
    return true;
}

/* Whether the text has a mistake. A refusal is none: the text is sound as far as it was read. */
static bool finds_mistake(Parser *p, Attempt attempt) {
    Tree tree;
    run_grammar(p, &tree, attempt);
    tree_free(&tree);
    p->tree = NULL;
    return failed(p) && p->lexer.fault.kind <= FAULT_TAB;
}

bool is_python(const char *text, size_t size) {
    Parser p;
    return !finds_mistake(&p, (Attempt){text, size, .edition = EDITION_CLASSIC}) ||
           !finds_mistake(&p, (Attempt){text, size, .edition = EDITION_MODERN});
}

bool is_beyond_completing(const char *text, size_t size, unsigned futures) {
    Parser p;
    return finds_mistake(&p, (Attempt){text, size, model.edition, .futures = futures}) &&
           (p.lexer.cursor < p.lexer.limit || p.lexer.token.kind == TOKEN_NEWLINE);
}

const char *dialect_advice(const Source *source, unsigned futures) {
    static char advice[200];
    Parser p;
    Attempt attempt = {source->text, source->size, model.edition, futures, .first_line = 1};
    if (!finds_mistake(&p, attempt))
        return NULL;
    attempt.suspect = p.lexer.token.span;
    for (const Model *row = models; row < models + MODEL_COUNT; row++) {
        /* The early Python 3 has no syntax that the later ones lack. */
        if (row->edition == attempt.edition || row->edition == model.edition ||
            row->edition == EDITION_EARLY)
            continue;
        attempt.edition = row->edition;
        if (finds_mistake(&p, attempt) && (p.lexer.token.span.line <= attempt.suspect.line ||
                                           p.lexer.fault.offset < attempt.suspect.start))
            continue;
        snprintf(advice, sizeof advice, "%s is not in Python %s; it needs --python %s",
                 p.lexer.foreign ? p.lexer.foreign : "this syntax", model.name, row->name);
        return advice;
    }
    return NULL;
}
