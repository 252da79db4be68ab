/* Bytes to tokens. The lexer picks the dialect: `print` is a keyword in one and a name in the
 * other. Neither it nor the parser makes an object, even for an error, so text can be tried out
 * under any edition, and before the VM has started. */
#pragma once

#include "objects/model.h"
#include "objects/object.h"

// clang-format off
#define TOKENS(X)                                                                                  \
    X(END) X(FAULT) X(NEWLINE) X(INDENT) X(DEDENT) X(NAME) X(INTEGER) X(FLOAT) X(STRING)           \
    /* f"a{b=!r:c}" is FSTRING TEXT FIELD NAME FIELD_ECHO CONVERSION SPEC TEXT CLOSE CLOSE. */     \
    X(FSTRING) X(TEXT) X(FIELD) X(FIELD_ECHO) X(CONVERSION) X(SPEC) X(CLOSE)                       \
    X(AND) X(AS) X(ASSERT) X(BREAK) X(CLASS) X(CONTINUE) X(DEF) X(DEL) X(ELIF) X(ELSE) X(EXCEPT)   \
    X(EXEC) X(FALSE) X(FINALLY) X(FOR) X(FROM) X(GLOBAL) X(IF) X(IMPORT) X(IN) X(IS) X(LAMBDA)     \
    X(NONE) X(NONLOCAL) X(NOT) X(OR) X(PASS) X(PRINT) X(RAISE) X(RETURN) X(TRUE) X(TRY) X(WHILE)   \
    X(YIELD) X(LPAREN) X(RPAREN) X(LBRACKET) X(RBRACKET) X(LBRACE) X(RBRACE) X(COMMA) X(COLON)     \
    X(SEMICOLON) X(DOT) X(EQUALS) X(WALRUS) X(ARROW) X(BACKQUOTE) X(TILDE) X(PLUS) X(MINUS)        \
    X(STAR) X(POWER) X(SLASH) X(FLOOR) X(PERCENT) X(AT) X(LSHIFT) X(RSHIFT) X(AMPERSAND) X(BAR)    \
    X(CARET) X(ELLIPSIS) X(COMPARE) X(AUGMENTED)
// clang-format on
#define AS_TOKEN(name) TOKEN_##name,
typedef enum { TOKENS(AS_TOKEN) TOKEN_COUNT } TokenKind;

typedef struct Span {
    uint32_t start, end; /* byte offsets */
    int32_t line;
} Span;

typedef struct Token {
    TokenKind kind;
    int detail; /* an operator's BinaryOp or CompareOp, a string's QUOTE_ flags, or a conversion */
    Span span;  /* of a STRING, with its prefix and quotes */
} Token;

enum {
    QUOTE_RAW = 1,
    QUOTE_BYTES = 2,
    QUOTE_UNICODE = 4,
    QUOTE_FORMAT = 8,
    QUOTE_TRIPLE = 16,
    QUOTE_DOUBLE = 32,
};

typedef enum {
    FAULT_NONE,
    FAULT_SYNTAX,
    FAULT_INDENTATION,
    FAULT_TAB,
    FAULT_OUTSIDE, /* valid Python that is outside the subset; the message is a noun phrase */
    FAULT_LIMIT,
    FAULT_MEMORY,
} FaultKind;

/* Why the text was rejected. Only the first fault is kept. */
typedef struct Fault {
    FaultKind kind;
    size_t offset;
    char message[200];
} Fault;

enum { MAX_NESTING = 200, MAX_SOURCE_SIZE = 64 << 20 };

/* An open bracket, or a part of an f-string: 'f' its text, 'e' an expression, 's' a format spec. */
typedef struct Opening {
    char kind;
    uint8_t quote; /* the QUOTE_ flags of the innermost f-string, or 0 */
    uint32_t offset;
} Opening;

/* Where a line's text starts, counting a tab as up to 8 and as 1. Python 3 wants both to agree. */
typedef struct Indent {
    int column, characters;
} Indent;

typedef struct Lexer {
    const unsigned char *text, *cursor, *limit;
    int line;
    Edition edition;
    unsigned futures;
    Token token, previous; /* the last two handed out */
    Token leader;          /* the first of the logical line */
    Token header;          /* that of the line before if it ended with a colon, or else an END */
    bool at_line_start;
    int dedents_owed, indent_count, opening_count;
    Span suspect; /* a token that the model in force cannot read, if it is being looked into */
    const char *foreign; /* the last feature on its line, up to it, that this model lacks */
    Fault fault;
    Indent indents[MAX_NESTING + 1];
    Opening openings[MAX_NESTING + 1]; /* both stacks keep a blank entry at the bottom */
} Lexer;

/* `text` ends with a NUL. */
void lexer_start(Lexer *lexer, const char *text, size_t size, int first_line, Edition edition);
/* Leaves the next token in lexer->token. After a TOKEN_FAULT, lexer->fault says why. */
void lexer_next(Lexer *lexer);

/* Records a fault, and returns TOKEN_FAULT. */
PRINTF_LIKE(4)
TokenKind lexer_fail(Lexer *lexer, FaultKind kind, size_t offset, const char *format, ...);
/* Whether the edition being read is one of those that have this feature, such as "an f-string". */
bool lexer_allows(Lexer *lexer, unsigned editions, const char *feature);

/* The size of the well-formed UTF-8 character at `text`, or 0. Stores its code point. */
int utf8_decode(const char *text, uint32_t *code);
