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
    int first_line;
    ParseMode mode;
    Edition edition;
    unsigned futures;
} Attempt;

static bool run_grammar(Parser *p, Tree *tree, Attempt attempt) {
    *tree = (Tree){0};
    p->tree = tree;
    p->mode = attempt.mode;
    p->started = false;
    p->future = NULL;
    lexer_start(&p->lexer, attempt.text, attempt.size, attempt.first_line, attempt.edition);
    p->lexer.futures = attempt.futures;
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
    Attempt attempt = {source->text, source->size,  source->first_line,
                       mode,         model.edition, futures};
    if (!run_grammar(&p, tree, attempt)) {
        raise_fault(&p.lexer.fault, source);
        return false;
    }
    tree->source = source;
    return true;
}

/* Whether the text has a mistake. A refusal is none: the text is sound as far as it was read. */
static bool finds_mistake(Parser *p, const char *text, size_t size, Edition edition,
                          unsigned futures) {
    Tree tree;
    run_grammar(p, &tree, (Attempt){text, size, 1, PARSE_FILE, edition, futures});
    tree_free(&tree);
    p->tree = NULL;
    return failed(p) && p->lexer.fault.kind <= FAULT_TAB;
}

bool is_python(const char *text, size_t size) {
    Parser p;
    return !finds_mistake(&p, text, size, EDITION_CLASSIC, 0) ||
           !finds_mistake(&p, text, size, EDITION_MODERN, 0);
}

bool is_beyond_completing(const char *text, size_t size, unsigned futures) {
    Parser p;
    return finds_mistake(&p, text, size, model.edition, futures) &&
           (p.lexer.cursor < p.lexer.limit || p.lexer.token.kind == TOKEN_NEWLINE);
}

const char *dialect_advice(const Source *source, unsigned futures) {
    static char advice[200];
    Parser ours, theirs;
    if (!finds_mistake(&ours, source->text, source->size, model.edition, futures))
        return NULL;
    for (const Model *row = models; row < models + MODEL_COUNT; row++) {
        if (row->edition == EDITION_EARLY) /* it has no syntax that the later ones lack */
            continue;
        bool mistaken = finds_mistake(&theirs, source->text, source->size, row->edition, futures);
        if (mistaken && theirs.lexer.token.span.line <= ours.lexer.token.span.line)
            continue;
        snprintf(advice, sizeof advice, "%s is not Python %s; it needs --python %s",
                 theirs.lexer.foreign ? theirs.lexer.foreign : "this syntax", model.name,
                 row->name);
        return advice;
    }
    return NULL;
}
