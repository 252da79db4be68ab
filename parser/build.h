/* What the grammar's actions call; private to parser/. An action never has to test for failure:
 * it records a fault and goes on with a harmless node, and the lexer then ends the parse. */
#pragma once

#include "lexer/lexer.h"
#include "parser/parser.h"

typedef struct Parser {
    Tree *tree;
    ParseMode mode;
    bool started;       /* the made-up first token, which selects the mode, has been sent */
    const Node *future; /* the last `from __future__` */
    Node spare;         /* stands in for every node once memory has run out */
    Lexer lexer;
} Parser;

static inline bool failed(const Parser *p) {
    return p->lexer.fault.kind != FAULT_NONE;
}

static inline bool is_classic(const Parser *p) {
    return p->lexer.edition == EDITION_CLASSIC;
}

static inline bool is_modern(const Parser *p) {
    return p->lexer.edition == EDITION_MODERN;
}

/* grammar.y. Returns 0 on success. */
int yyparse(Parser *p);

/* build.c. A NULL child is left out. */
void *parser_allocate(Parser *p, size_t size);
Node *node_new(Parser *p, NodeKind kind, int op, Span span);
Node *node_add(Parser *p, Node *parent, Node *child);
Node *node_add_all(Parser *p, Node *parent, Node *list);
Node *node_of(Parser *p, NodeKind kind, int op, Span span, Node *first, Node *second, Node *third);
/* Gives a list that has been collected its kind and its whole span. */
Node *node_close(Node *node, NodeKind kind, Span span);
Span node_span(const Node *node);
bool span_spells(const Parser *p, Span span, const char *word);
Node *or_empty(Parser *p, Node *node, Span span);
Node *build_parenthesized(Node *node);
Node *build_operator(Parser *p, NodeKind kind, int op, Span span, Node *left, Node *right);
Node *build_logical(Parser *p, NodeKind kind, Span span, Node *left, Node *right);
Node *build_call(Parser *p, Span span, Node *callable, Node *arguments);
Node *build_comprehension(Parser *p, NodeKind kind, Span span, Node *element, Node *loops);
Node *build_bare_iterable(Parser *p, Node *loops, Node *rest);
Node *build_except(Parser *p, Span span, Node *pattern, Node *target, Node *body);
Node *build_try(Parser *p, Span span, Node *body, Node *handlers, Node *otherwise, Node *finally);

/* rules.c: what is well formed but not allowed. Each check returns the node that it was given. */
PRINTF_LIKE(3) void reject_at(Parser *p, uint32_t offset, const char *format, ...);
void refuse_at(Parser *p, Span span, const char *what);
void refuse_nested_operators(Parser *p, Span span);
void require(Parser *p, Span span, unsigned editions, const char *feature);
typedef enum { TARGET_ASSIGN, TARGET_DELETE, TARGET_AUGMENT, TARGET_ANNOTATE } TargetUse;
Node *check_target(Parser *p, Node *target, TargetUse use);
Node *check_result(Parser *p, Node *value); /* of a return or yield */
Node *check_comma(Parser *p, Node *list, bool has_trailing_comma);
Node *check_arguments(Parser *p, Node *arguments);
Node *check_bases(Parser *p, Node *bases);
Node *check_parameters(Parser *p, Node *parameters);
Node *check_import(Parser *p, Node *import);
void check_module(Parser *p, Node *block);

/* errors.c: says what is wrong with the token that the grammar could not accept. */
void explain_unexpected_token(Parser *p);
void reject_lone_try(Parser *p);

/* literal.c. Adjacent literals are collected in an FSTRING, which finish_string tidies. */
Node *build_string(Parser *p, Span span, int quote);
Node *build_text(Parser *p, Span span, int quote);
Node *join_strings(Parser *p, Node *left, Node *right);
Node *finish_string(Parser *p, Node *parts, Span span);
