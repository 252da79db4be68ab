/* The message for a token that the grammar cannot accept. The last two tokens and the first of
 * their line tell the common mistakes apart, and also give away the statements that are valid
 * Python but have no rule here, so the parser pays nothing for good messages while it succeeds. */
#include <string.h>

#include "parser/build.h"

/* The rest of the line from `offset`, without a comment or trailing blanks. */
static int rest_size(const Lexer *lexer, uint32_t offset) {
    const char *text = (const char *)lexer->text + offset;
    size_t size = strcspn(text, "#\r\n");
    while (size && strchr(" \t", text[size - 1]))
        size--;
    return (int)size;
}

static bool ends_operand(TokenKind kind) {
    return (kind >= TOKEN_NAME && kind <= TOKEN_STRING) || kind == TOKEN_RPAREN ||
           kind == TOKEN_RBRACKET || kind == TOKEN_RBRACE;
}

static bool starts_operand(TokenKind kind) {
    return kind >= TOKEN_NAME && kind <= TOKEN_FSTRING;
}

static bool opens_block(TokenKind kind) {
    return kind == TOKEN_IF || kind == TOKEN_ELIF || kind == TOKEN_ELSE || kind == TOKEN_WHILE ||
           kind == TOKEN_FOR || kind == TOKEN_TRY || kind == TOKEN_EXCEPT ||
           kind == TOKEN_FINALLY || kind == TOKEN_DEF || kind == TOKEN_CLASS;
}

/* Names the valid Python that is being read, or returns NULL. */
static const char *outside_subset(const Parser *p) {
    const Lexer *lexer = &p->lexer;
    Token leader = lexer->leader, token = lexer->token, previous = lexer->previous;
    if (is_classic(p)) {
        bool starts_parameter = previous.kind == TOKEN_LAMBDA || previous.kind == TOKEN_COMMA ||
                                previous.kind == TOKEN_LPAREN;
        return token.kind == TOKEN_LPAREN && starts_parameter ? "a tuple parameter" : NULL;
    }
    if (leader.kind == TOKEN_FROM && (previous.kind == TOKEN_DOT || token.kind == TOKEN_ELLIPSIS))
        return "a relative import";
    if (!is_modern(p))
        return NULL;
    const char *line = (const char *)lexer->text + leader.span.start;
    int size = rest_size(lexer, leader.span.start);
    bool is_second = previous.span.start == leader.span.start;
    if (span_spells(p, leader.span, "match") && (line[size - 1] == ':' || is_second))
        return "the 'match' statement";
    if (span_spells(p, leader.span, "type") && is_second && memchr(line, '=', size))
        return "the 'type' statement";
    if (span_spells(p, leader.span, "lazy") &&
        (token.kind == TOKEN_IMPORT || token.kind == TOKEN_FROM))
        return "a lazy import";
    if ((leader.kind == TOKEN_DEF || leader.kind == TOKEN_CLASS) && token.kind == TOKEN_LBRACKET &&
        lexer->opening_count == 1)
        return "a type parameter";
    return NULL;
}

static void reject_missing_block(Parser *p) {
    Lexer *lexer = &p->lexer;
    Token header = lexer->header;
    uint32_t offset = lexer->token.span.start - (lexer->token.kind == TOKEN_END);
    const char *definition = header.kind == TOKEN_DEF     ? "function"
                             : header.kind == TOKEN_CLASS ? "class"
                                                          : NULL;
    if (!is_modern(p))
        lexer_fail(lexer, FAULT_INDENTATION, offset, "expected an indented block");
    else if (definition)
        lexer_fail(lexer, FAULT_INDENTATION, offset,
                   "expected an indented block after %s definition on line %d", definition,
                   header.span.line);
    else
        lexer_fail(lexer, FAULT_INDENTATION, offset,
                   "expected an indented block after '%.*s' statement on line %d",
                   (int)(header.span.end - header.span.start), lexer->text + header.span.start,
                   header.span.line);
}

/* Python 3's answer to a print or exec statement. */
static void reject_old_statement(Parser *p, const char *name) {
    Span before = p->lexer.previous.span, span = p->lexer.token.span;
    if (is_classic(p) || !span_spells(p, before, name))
        return;
    if (is_modern(p))
        reject_at(p, before.start, "Missing parentheses in call to '%s'. Did you mean %s(...)?",
                  name, name);
    else if (strcmp(name, "print") != 0)
        reject_at(p, span.end - 1, "Missing parentheses in call to '%s'", name);
    else
        reject_at(p, span.end - 1,
                  "Missing parentheses in call to 'print'. Did you mean print(%.*s)?",
                  rest_size(&p->lexer, span.start), p->lexer.text + span.start);
}

static void reject_with_suggestion(Parser *p) {
    const Lexer *lexer = &p->lexer;
    Token token = lexer->token, previous = lexer->previous;
    TokenKind leader = lexer->leader.kind;
    bool in_test = leader == TOKEN_IF || leader == TOKEN_ELIF || leader == TOKEN_WHILE;
    bool ends_header =
        opens_block(leader) && (ends_operand(previous.kind) || previous.kind == leader);
    if (ends_header && (token.kind == TOKEN_NEWLINE || previous.kind == TOKEN_ELSE))
        reject_at(p, token.span.start, "expected ':'");
    else if (token.kind == TOKEN_NEWLINE && previous.kind == TOKEN_COMMA && leader == TOKEN_FROM)
        reject_at(p, token.span.start,
                  "trailing comma not allowed without surrounding parentheses");
    else if (previous.kind == TOKEN_FIELD && token.kind == TOKEN_CLOSE)
        reject_at(p, token.span.start, "f-string: valid expression required before '}'");
    else if (token.kind == TOKEN_EQUALS && in_test)
        reject_at(p, previous.span.start,
                  "invalid syntax. Maybe you meant '==' or ':=' instead of '='?");
    else if (lexer->opening_count && ends_operand(previous.kind) && starts_operand(token.kind))
        reject_at(p, previous.span.start, "invalid syntax. Perhaps you forgot a comma?");
}

void reject_lone_try(Parser *p) {
    Token token = p->lexer.token;
    reject_at(p, token.span.start - (token.kind == TOKEN_END), "%s",
              is_modern(p) ? "expected 'except' or 'finally' block" : "invalid syntax");
}

void explain_unexpected_token(Parser *p) {
    Lexer *lexer = &p->lexer;
    Token token = lexer->token;
    if (failed(p))
        return;
    const char *what = outside_subset(p);
    if (what)
        refuse_at(p, lexer->leader.span, what);
    if (lexer->previous.kind == TOKEN_NEWLINE && lexer->header.kind != TOKEN_END)
        reject_missing_block(p);
    if (token.kind == TOKEN_INDENT || token.kind == TOKEN_DEDENT)
        lexer_fail(lexer, FAULT_INDENTATION, token.span.start - (token.kind == TOKEN_INDENT),
                   "unexpected %s", token.kind == TOKEN_INDENT ? "indent" : "unindent");
    reject_old_statement(p, "print");
    reject_old_statement(p, "exec");
    /* The older parsers put the caret under the end of the token. */
    uint32_t last = token.span.end - (token.span.end > 0);
    if (is_modern(p)) {
        reject_with_suggestion(p);
        reject_at(p, token.kind == TOKEN_END ? last : token.span.start, "invalid syntax");
    }
    bool ran_out = p->mode != PARSE_FILE && token.span.start == lexer->limit - lexer->text;
    reject_at(p, last, "%s", ran_out ? "unexpected EOF while parsing" : "invalid syntax");
}
