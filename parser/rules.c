/* What the grammar lets through and Python does not: the rules for targets, arguments, parameters
 * and `from __future__`, each with the words of the edition being read. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "parser/build.h"

void reject_at(Parser *p, uint32_t offset, const char *format, ...) {
    char message[sizeof p->lexer.fault.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    lexer_fail(&p->lexer, FAULT_SYNTAX, offset, "%s", message);
}

void refuse_at(Parser *p, Span span, const char *what) {
    lexer_fail(&p->lexer, FAULT_OUTSIDE, span.start, "%s", what);
}

void refuse_nested_operators(Parser *p, Span span) {
    lexer_fail(&p->lexer, FAULT_LIMIT, span.start,
               "operators are nested more than %d deep, which is the limit", MAX_NESTING);
}

void require(Parser *p, Span span, unsigned editions, const char *feature) {
    if (!lexer_allows(&p->lexer, editions, feature))
        reject_at(p, span.start, "invalid syntax");
}

/* Targets. */

static const char *describe(const Parser *p, const Node *node) {
    static const char *const older[] = {
        [NODE_INTEGER] = "literal",
        [NODE_FLOAT] = "literal",
        [NODE_STRING] = "literal",
        [NODE_FSTRING] = "literal",
        [NODE_SET] = "literal",
        [NODE_DICT] = "literal",
        [NODE_NONE] = "keyword",
        [NODE_ELLIPSIS] = "Ellipsis",
        [NODE_TRUE] = "keyword",
        [NODE_FALSE] = "keyword",
        [NODE_TUPLE] = "tuple",
        [NODE_LIST] = "list",
        [NODE_STAR] = "starred",
        [NODE_LIST_COMP] = "list comprehension",
        [NODE_SET_COMP] = "set comprehension",
        [NODE_DICT_COMP] = "dict comprehension",
        [NODE_GENERATOR] = "generator expression",
        [NODE_COMPARE] = "comparison",
        [NODE_CONDITIONAL] = "conditional expression",
        [NODE_WALRUS] = "named expression",
        [NODE_LAMBDA] = "lambda",
        [NODE_CALL] = "function call",
        [NODE_REPR] = "repr",
        [NODE_YIELD] = "yield expression",
        [NODE_YIELD_FROM] = "yield expression",
    };
    static const char *const modern[COUNT_OF(older)] = {
        [NODE_FSTRING] = "f-string expression",
        [NODE_SET] = "set display",
        [NODE_DICT] = "dict literal",
        [NODE_NONE] = "None",
        [NODE_ELLIPSIS] = "ellipsis",
        [NODE_TRUE] = "True",
        [NODE_FALSE] = "False",
    };
    if (is_modern(p) && modern[node->kind])
        return modern[node->kind];
    return older[node->kind] ? older[node->kind] : is_modern(p) ? "expression" : "operator";
}

static void reject_target(Parser *p, const Node *target, TargetUse use, bool is_whole) {
    const char *what = describe(p, target), *can_not = is_modern(p) ? "cannot" : "can't";
    NodeKind kind = target->kind;
    bool is_sequence = kind == NODE_TUPLE || kind == NODE_LIST;
    bool is_operand = kind != NODE_NONE && kind != NODE_TRUE && kind != NODE_FALSE &&
                      kind != NODE_GENERATOR &&
                      (target->parenthesized || kind < NODE_NOT || kind > NODE_LAMBDA);
    if (use == TARGET_DELETE)
        reject_at(p, target->start, "%s delete %s", can_not, what);
    else if (use == TARGET_ANNOTATE && is_sequence)
        reject_at(p, target->start, "only single target (not %s) can be annotated", what);
    else if (use == TARGET_ANNOTATE)
        reject_at(p, target->start, "illegal target for annotation");
    else if (use == TARGET_AUGMENT && is_modern(p))
        reject_at(p, target->start, "'%s' is an illegal expression for augmented assignment", what);
    else if (use == TARGET_AUGMENT && is_sequence)
        reject_at(p, target->start, "illegal expression for augmented assignment");
    else if (kind == NODE_NONE && is_classic(p))
        reject_at(p, target->start, "cannot assign to None");
    else if (is_modern(p) && is_whole && is_operand && p->lexer.token.kind == TOKEN_EQUALS)
        reject_at(p, target->start,
                  "cannot assign to %s here. Maybe you meant '==' instead of '='?", what);
    else
        reject_at(p, target->start, "%s assign to %s", can_not, what);
}

static void check_target_part(Parser *p, const Node *target, TargetUse use, bool is_whole) {
    NodeKind kind = target->kind;
    if (kind == NODE_NAME || kind == NODE_ATTRIBUTE || kind == NODE_SUBSCRIPT)
        return;
    if (kind == NODE_STAR && use == TARGET_ASSIGN)
        reject_at(p, target->start, "starred assignment target must be in a list or tuple");
    if ((kind != NODE_TUPLE && kind != NODE_LIST) || use > TARGET_DELETE) {
        reject_target(p, target, use, is_whole);
        return;
    }
    if (kind == NODE_TUPLE && !target->first && is_classic(p))
        reject_at(p, target->start, "can't %s ()", use == TARGET_DELETE ? "delete" : "assign to");
    int stars = 0;
    for (const Node *item = target->first; item; item = item->next) {
        bool starred = item->kind == NODE_STAR && use == TARGET_ASSIGN;
        if (starred && stars++)
            reject_at(p, item->start, "%s starred expressions in assignment",
                      is_modern(p) ? "multiple" : "two");
        check_target_part(p, starred ? item->first : item, use, false);
    }
}

Node *check_target(Parser *p, Node *target, TargetUse use) {
    if (use == TARGET_ANNOTATE)
        require(p, (Span){target->end, target->end, 0}, EDITIONS_3, "an annotation");
    if (!failed(p))
        check_target_part(p, target, use, true);
    return target;
}

Node *check_result(Parser *p, Node *value) {
    if (value->kind == NODE_TUPLE && !value->parenthesized)
        for (const Node *item = value->first; item; item = item->next)
            if (item->kind == NODE_STAR)
                require(p, node_span(item), EDITION_MODERN, "a starred result without parentheses");
    return value;
}

/* Arguments. */

Node *check_comma(Parser *p, Node *list, bool has_trailing_comma) {
    const Node *last = list->last;
    if (has_trailing_comma && !failed(p) &&
        (last->kind == NODE_PARAMETER ? last->op >= PARAMETER_STAR
                                      : last->kind == NODE_STAR || last->kind == NODE_DOUBLE_STAR))
        require(p, node_span(last), EDITIONS_3, "a comma after * or **");
    return list;
}

enum { MAX_KEYWORDS = 1000 }; /* they are compared in pairs */

static void check_keyword(Parser *p, const Node *arguments, Node *keyword) {
    Node *name = keyword->first;
    if (name->kind != NODE_NAME || name->parenthesized)
        reject_at(p, name->start, "%s",
                  is_modern(p) ? "expression cannot contain assignment, perhaps you meant \"==\"?"
                               : "keyword can't be an expression");
    name->kind = NODE_IDENTIFIER;
    const char *text = (const char *)p->lexer.text + name->start;
    int size = (int)node_size(name), count = 0;
    for (const Node *other = arguments->first; other != keyword; other = other->next) {
        if (other->kind == NODE_KEYWORD && node_size(other->first) == (size_t)size &&
            !memcmp(p->lexer.text + other->first->start, text, size))
            reject_at(p, name->start, "keyword argument repeated%s%.*s", is_modern(p) ? ": " : "",
                      is_modern(p) ? size : 0, text);
        count++;
    }
    if (count == MAX_KEYWORDS)
        lexer_fail(&p->lexer, FAULT_LIMIT, name->start,
                   "a call with keywords has more than %d arguments, which is the limit", count);
}

Node *check_arguments(Parser *p, Node *arguments) {
    bool keyword = false, star = false, double_star = false; /* seen so far */
    for (Node *argument = arguments->first; argument && !failed(p); argument = argument->next) {
        NodeKind kind = argument->kind;
        bool positional = kind != NODE_KEYWORD && kind != NODE_STAR && kind != NODE_DOUBLE_STAR;
        if (kind == NODE_KEYWORD)
            check_keyword(p, arguments, argument);
        if (kind == NODE_GENERATOR && !argument->parenthesized && arguments->first->next)
            reject_at(p, argument->start, "Generator expression must be parenthesized%s",
                      is_classic(p) ? " if not sole argument" : "");
        if (positional && star && !lexer_allows(&p->lexer, EDITIONS_3, "an argument after *"))
            reject_at(p, argument->start, "only named arguments may follow *expression");
        if (double_star || (star && kind == NODE_STAR))
            require(p, node_span(argument), EDITIONS_3, "an argument after * or **");
        if (positional && (keyword || double_star))
            reject_at(p, argument->start, "%s%s",
                      is_classic(p) ? "non-keyword arg after keyword arg"
                                    : "positional argument follows keyword argument",
                      double_star ? " unpacking" : "");
        if (kind == NODE_STAR && double_star)
            reject_at(p, argument->start,
                      "iterable argument unpacking follows keyword argument unpacking");
        keyword |= kind == NODE_KEYWORD;
        star |= kind == NODE_STAR;
        double_star |= kind == NODE_DOUBLE_STAR;
    }
    return arguments;
}

Node *check_bases(Parser *p, Node *bases) {
    for (const Node *base = bases->first; base; base = base->next) {
        if (base->kind == NODE_KEYWORD || base->kind == NODE_STAR ||
            base->kind == NODE_DOUBLE_STAR) {
            require(p, node_span(base), EDITIONS_3, "a keyword or * among a class's bases");
            refuse_at(p, node_span(base), "a keyword or * among a class's bases");
        }
    }
    return bases;
}

/* Parameters. */

static void mark_positional_only(Parser *p, Node *kept, const Node *slash, bool after_star) {
    require(p, node_span(slash), EDITION_MODERN, "a positional-only parameter");
    if (after_star)
        reject_at(p, slash->start, "/ must be ahead of *");
    else if (!kept->first)
        reject_at(p, slash->start, "at least one argument must precede /");
    else if (kept->first->op == PARAMETER_POSITIONAL_ONLY)
        reject_at(p, slash->start, "/ may appear only once");
    for (Node *parameter = kept->first; parameter; parameter = parameter->next)
        parameter->op = PARAMETER_POSITIONAL_ONLY;
}

Node *check_parameters(Parser *p, Node *parameters) {
    Node *parameter = parameters->first;
    parameters->first = NULL;
    bool after_default = false, after_star = false;
    for (Node *next; parameter && !failed(p); parameter = next) {
        next = parameter->next;
        if (parameter->op == PARAMETER_POSITIONAL_ONLY) {
            mark_positional_only(p, parameters, parameter, after_star);
        } else if (parameter->op == PARAMETER_DOUBLE_STAR) {
            if (next)
                reject_at(p, next->start, "arguments cannot follow var-keyword argument");
        } else if (parameter->op == PARAMETER_STAR) {
            if (after_star)
                reject_at(p, parameter->start, "* argument may appear only once");
            if (!parameter->first && (!next || next->op == PARAMETER_DOUBLE_STAR))
                reject_at(p, parameter->start, "named arguments must follow bare *");
            after_star = true;
        } else if (after_star) {
            require(p, node_span(parameter), EDITIONS_3, "a keyword-only parameter");
            parameter->op = PARAMETER_KEYWORD_ONLY;
        } else if (node_child(parameter, 2)->kind != NODE_EMPTY) {
            after_default = true;
        } else if (after_default) {
            reject_at(p, parameter->start, "%s",
                      is_modern(p) ? "parameter without a default follows parameter with a default"
                                   : "non-default argument follows default argument");
        }
        if (parameter->first)
            node_add(p, parameters, parameter);
    }
    return parameters;
}

/* The module as a whole. */

static bool is_future(const Parser *p, const Node *statement) {
    return statement->kind == NODE_IMPORT_FROM &&
           span_spells(p, node_span(statement->first), "__future__");
}

static void enable_future(Parser *p, const Node *name) {
    static const struct {
        const char *name;
        unsigned flag, editions;
    } futures[] = {
        {"division", FUTURE_DIVISION, 0},
        {"print_function", FUTURE_PRINT_FUNCTION, 0},
        {"unicode_literals", FUTURE_UNICODE_LITERALS, 0},
        {"annotations", FUTURE_ANNOTATIONS, EDITIONS_3},
        {"generator_stop", 0, EDITIONS_3},
        {"absolute_import", 0, 0},
        {"generators", 0, 0},
        {"nested_scopes", 0, 0},
        {"with_statement", 0, 0},
    };
    Span span = node_span(name);
    for (size_t i = 0; i < COUNT_OF(futures); i++) {
        unsigned editions = futures[i].editions;
        if (span_spells(p, span, futures[i].name) &&
            (!editions || lexer_allows(&p->lexer, editions, "this __future__ feature"))) {
            p->lexer.futures |= futures[i].flag;
            return;
        }
    }
    if (span_spells(p, span, "barry_as_FLUFL") && !is_classic(p))
        refuse_at(p, span, "the future feature barry_as_FLUFL");
    if (span_spells(p, span, "braces"))
        reject_at(p, name->start, "not a chance");
    reject_at(p, name->start, "future feature %.*s is not defined", (int)node_size(name),
              p->lexer.text + name->start);
}

/* A future takes effect at once, since it can change how the next line is read. */
Node *check_import(Parser *p, Node *import) {
    if (failed(p) || !is_future(p, import))
        return import;
    p->future = import;
    if (!import->first->next)
        reject_at(p, import->start, "future feature * is not defined");
    for (const Node *alias = import->first->next; alias; alias = alias->next)
        enable_future(p, alias->first);
    return import;
}

/* Python 2 reads one input and ignores the rest. */
static void keep_first_input(Parser *p, Node *block) {
    Node *last = block->first;
    while (last && last->next && last->kind < NODE_IF &&
           !memchr(p->lexer.text + last->end, '\n', last->next->start - last->end))
        last = last->next;
    if (!last)
        reject_at(p, 0, "%s", is_modern(p) ? "invalid syntax" : "unexpected EOF while parsing");
    else if (is_classic(p) && last->kind < NODE_IF)
        last->next = NULL;
    else if (last->next)
        reject_at(p, last->next->start, "%s",
                  last->kind < NODE_IF
                      ? "multiple statements found while compiling a single statement"
                      : "invalid syntax");
}

void check_module(Parser *p, Node *block) {
    const Node *statement = block->first;
    if (statement && statement->kind == NODE_EXPRESSION && statement->first->kind == NODE_STRING)
        statement = statement->next;
    while (statement && statement != p->future && is_future(p, statement))
        statement = statement->next;
    if (p->future && statement != p->future)
        reject_at(p, p->future->start,
                  "from __future__ imports must occur at the beginning of the file");
    if (p->mode == PARSE_SINGLE)
        keep_first_input(p, block);
}
