/* Building nodes for the grammar's actions. */
#include "parser/build.h"

#include <string.h>

inline void *parser_allocate(Parser *p, size_t size) {
    Tree *tree = p->tree;
    size = (size + 7) & ~(size_t)7;
    if (size > tree->room && !tree_grow(tree, size)) {
        lexer_fail(&p->lexer, FAULT_MEMORY, 0, "out of memory");
        return NULL;
    }
    tree->room -= size;
    tree->free += size;
    return tree->free - size;
}

Node *node_new(Parser *p, NodeKind kind, int op, Span span) {
    Node *node = parser_allocate(p, sizeof *node);
    if (!node)
        node = &p->spare;
    *node = (Node){.kind = kind, .op = op, .line = span.line, .start = span.start, .end = span.end};
    return node;
}

Node *node_add(Parser *p, Node *parent, Node *child) {
    if (!child || failed(p))
        return parent;
    *(parent->first ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    child->next = NULL;
    if (child->kind != NODE_STRING)
        child->last = NULL;
    if (child->height >= parent->height)
        parent->height = child->height + 1;
    if (parent->height > MAX_TREE_HEIGHT && parent->kind >= NODE_NAME &&
        parent->kind < NODE_EXPRESSION)
        lexer_fail(&p->lexer, FAULT_LIMIT, child->end - 1,
                   "an expression is a chain of more than %d operations, which is the limit",
                   MAX_TREE_HEIGHT);
    return parent;
}

Node *node_add_all(Parser *p, Node *parent, Node *list) {
    for (Node *child = list->first, *next; child; child = next) {
        next = child->next;
        node_add(p, parent, child);
    }
    return parent;
}

Node *node_of(Parser *p, NodeKind kind, int op, Span span, Node *first, Node *second, Node *third) {
    return node_add(p, node_add(p, node_add(p, node_new(p, kind, op, span), first), second), third);
}

Node *node_close(Node *node, NodeKind kind, Span span) {
    node->kind = kind;
    node->line = span.line;
    node->start = span.start;
    node->end = span.end;
    return node;
}

Span node_span(const Node *node) {
    return (Span){node->start, node->end, node->line};
}

bool span_spells(const Parser *p, Span span, const char *word) {
    size_t size = span.end - span.start;
    return strlen(word) == size && !memcmp(p->lexer.text + span.start, word, size);
}

Node *or_empty(Parser *p, Node *node, Span span) {
    return node ? node : node_new(p, NODE_EMPTY, 0, span);
}

Node *build_parenthesized(Node *node) {
    node->parenthesized = true;
    return node;
}

/* The operand of an operator that nests to the right, or NULL for any other node. */
static const Node *nested_operand(const Node *node) {
    if (node->kind == NODE_UNARY || node->kind == NODE_NOT)
        return node->first;
    return node->kind == NODE_BINARY && node->op == BINARY_POWER ? node->first->next : NULL;
}

/* A unary operator has no left operand. */
Node *build_operator(Parser *p, NodeKind kind, int op, Span span, Node *left, Node *right) {
    Node *node = node_of(p, kind, op, span, left, right, NULL);
    if (node->height <= MAX_NESTING || failed(p))
        return node;
    int depth = 0;
    for (const Node *inner = nested_operand(node); inner; inner = nested_operand(inner))
        depth++;
    if (depth > MAX_NESTING)
        refuse_nested_operators(p, span);
    return node;
}

/* `a and b and c` is one node. */
Node *build_logical(Parser *p, NodeKind kind, Span span, Node *left, Node *right) {
    if (left->kind == kind && !left->parenthesized)
        return node_close(node_add(p, left, right), kind, span);
    return node_of(p, kind, 0, span, left, right, NULL);
}

/* The list of arguments becomes the call itself, which saves a node. */
Node *build_call(Parser *p, Span span, Node *callable, Node *arguments) {
    Node list = *arguments;
    arguments->first = NULL;
    return node_close(node_add_all(p, node_add(p, arguments, callable), &list), NODE_CALL, span);
}

Node *build_comprehension(Parser *p, NodeKind kind, Span span, Node *element, Node *loops) {
    if (element->kind == NODE_STAR || element->kind == NODE_DOUBLE_STAR) {
        require(p, node_span(element), EDITION_MODERN, "unpacking in a comprehension");
        refuse_at(p, node_span(element), "unpacking in a comprehension");
    }
    return node_add_all(p, node_of(p, kind, 0, span, element, NULL, NULL), loops);
}

/* Python 2's [x for x in 1, 2]: `rest` completes a tuple that starts with the last iterable. */
Node *build_bare_iterable(Parser *p, Node *loops, Node *rest) {
    require(p, node_span(rest), EDITION_CLASSIC, "a bare tuple in a list comprehension");
    if (failed(p))
        return loops;
    Node *loop = loops->last, *target = loop->first, *head = target->next;
    if (head->next)
        reject_at(p, rest->start, "invalid syntax");
    Node *tuple = node_of(p, NODE_TUPLE, 0, node_span(head), head, NULL, NULL);
    loop->first = NULL;
    node_add(p, node_add(p, loop, target), node_add_all(p, tuple, rest));
    return loops;
}

/* `except A, b` names the exception in Python 2, and lists two types in the latest Pythons. */
Node *build_except(Parser *p, Span span, Node *pattern, Node *target, Node *body) {
    if (pattern && pattern->kind == NODE_STAR)
        refuse_at(p, span, "'except*'");
    if (pattern && pattern->kind == NODE_TUPLE && !pattern->parenthesized) {
        require(p, node_span(pattern), EDITION_CLASSIC | EDITION_MODERN, "'except' with a comma");
        if (target || (is_classic(p) && node_child_count(pattern) != 2)) {
            reject_at(p, pattern->start, "multiple exception types must be parenthesized");
        } else if (is_classic(p)) {
            target = pattern->last;
            pattern = pattern->first;
        }
    }
    if (target && check_target(p, target, TARGET_ASSIGN)->kind != NODE_NAME)
        require(p, node_span(target), EDITION_CLASSIC, "an 'except' target that is not a name");
    return node_of(p, NODE_EXCEPT, 0, span, or_empty(p, pattern, span), or_empty(p, target, span),
                   body);
}

Node *build_try(Parser *p, Span span, Node *body, Node *handlers, Node *otherwise, Node *finally) {
    for (Node *handler = handlers->first; handler && handler->next; handler = handler->next)
        if (handler->first->kind == NODE_EMPTY)
            reject_at(p, handler->start, "default 'except:' must be last");
    Node *node = node_of(p, NODE_TRY, 0, span, body, or_empty(p, otherwise, span),
                         or_empty(p, finally, span));
    return node_add_all(p, node, handlers);
}
