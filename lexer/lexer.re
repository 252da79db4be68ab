/* The scanner, in re2c. It reads one whole buffer, whose closing NUL is the only one in it.
 * Indentation is a stack of columns, ignored inside brackets. An f-string is cut into text and
 * ordinary tokens, so that the grammar parses its expressions like any others. */
#include "lexer/lexer.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "objects/code.h"

/*!re2c
    re2c:api:style = free-form;
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = "lexer->cursor";
    re2c:define:YYMARKER = "marker";
    re2c:yyfill:enable = 0;

    end      = "\x00";
    newline  = "\r\n" | "\n" | "\r";
    comment  = "#" [^\x00\r\n]*;
    blank    = [ \t\f];
    name     = [A-Za-z_\x80-\xff] [A-Za-z_0-9\x80-\xff]*;
    digits   = [0-9] ("_"? [0-9])*;
    exponent = 'e' [+-]? digits;
    float    = (digits? "." digits | digits ".") exponent? | digits exponent;
    integer  = digits | '0x' ("_"? [0-9a-fA-F])+ | '0o' ("_"? [0-7])+ | '0b' ("_"? [01])+;
    prefix   = 'r'? [bBfFtT]? | [bBfFtTuU] 'r'?;
    quote    = ['"] | "'''" | '"""';
*/

static uint32_t here(const Lexer *lexer) {
    return (uint32_t)(lexer->cursor - lexer->text);
}

static Opening *innermost(Lexer *lexer) {
    return &lexer->openings[lexer->opening_count];
}

TokenKind lexer_fail(Lexer *lexer, FaultKind kind, size_t offset, const char *format, ...) {
    if (lexer->fault.kind == FAULT_NONE) {
        lexer->fault.kind = kind;
        lexer->fault.offset = offset;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(lexer->fault.message, sizeof lexer->fault.message, format, arguments);
        va_end(arguments);
    }
    return TOKEN_FAULT;
}

bool lexer_allows(Lexer *lexer, unsigned editions, const char *feature) {
    Span span = lexer->token.span, suspect = lexer->suspect;
    if (span.line == suspect.line && span.start <= suspect.start && !model_has(editions))
        lexer->foreign = feature;
    return lexer->edition & editions;
}

static TokenKind reject(Lexer *lexer, const char *message) {
    return lexer_fail(lexer, FAULT_SYNTAX, lexer->token.span.start, "%s", message);
}

static TokenKind outside(Lexer *lexer, const char *what) {
    return lexer_fail(lexer, FAULT_OUTSIDE, lexer->token.span.start, "%s", what);
}

static TokenKind only_in(Lexer *lexer, unsigned editions, const char *feature, TokenKind kind) {
    return lexer_allows(lexer, editions, feature) ? kind : reject(lexer, "invalid syntax");
}

static TokenKind keyword_in(Lexer *lexer, unsigned editions, const char *feature, TokenKind kind) {
    return lexer->edition & editions && lexer_allows(lexer, editions, feature) ? kind : TOKEN_NAME;
}

static TokenKind print(Lexer *lexer) {
    if (lexer->edition == EDITION_CLASSIC && !(lexer->futures & FUTURE_PRINT_FUNCTION))
        return keyword_in(lexer, EDITION_CLASSIC, "the print statement", TOKEN_PRINT);
    return keyword_in(lexer, EDITIONS_3, "the print function", TOKEN_NAME);
}

static TokenKind with_detail(Lexer *lexer, TokenKind kind, int detail) {
    lexer->token.detail = detail;
    return kind;
}

/* An arithmetic operator, or its augmented assignment if `=` follows. */
static TokenKind arithmetic(Lexer *lexer, TokenKind kind, BinaryOp op) {
    if (op == BINARY_DIVIDE &&
        (lexer->edition != EDITION_CLASSIC || lexer->futures & FUTURE_DIVISION))
        op = BINARY_TRUE_DIVIDE;
    if (*lexer->cursor != '=')
        return with_detail(lexer, kind, op);
    lexer->cursor++;
    return with_detail(lexer, TOKEN_AUGMENTED, op);
}

/* Brackets. */

static TokenKind open_bracket(Lexer *lexer, char bracket, TokenKind kind) {
    if (lexer->opening_count == MAX_NESTING)
        return lexer_fail(lexer, FAULT_LIMIT, lexer->token.span.start,
                          "brackets are nested more than %d deep, which is the limit", MAX_NESTING);
    Opening opening = {bracket, innermost(lexer)->quote, lexer->token.span.start};
    lexer->openings[++lexer->opening_count] = opening;
    return kind;
}

static TokenKind close_bracket(Lexer *lexer, char opener, TokenKind kind) {
    char open = innermost(lexer)->kind, closer = (char)lexer->cursor[-1];
    if (open == opener || (open == 'e' && closer == '}')) {
        lexer->opening_count--;
        return open == 'e' ? TOKEN_CLOSE : kind;
    }
    if (lexer->edition != EDITION_MODERN)
        return reject(lexer, "invalid syntax");
    if (!open || open == 'e')
        return lexer_fail(lexer, FAULT_SYNTAX, here(lexer) - 1, "unmatched '%c'", closer);
    return lexer_fail(lexer, FAULT_SYNTAX, here(lexer) - 1,
                      "closing parenthesis '%c' does not match opening parenthesis '%c'", closer,
                      open);
}

/* Names and numbers. */

int utf8_decode(const char *text, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    if (*code < 0xC0 || *code > 0xF4)
        return 0;
    int size = *code < 0xE0 ? 2 : *code < 0xF0 ? 3 : 4;
    *code &= 0x7Fu >> size;
    for (int i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < smallest[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

/* Whether a character beyond ASCII is in one of the blocks of spaces, punctuation and symbols. */
static bool is_symbol(uint32_t code) {
    return code < 0xC0 || code == 0xD7 || code == 0xF7 || (code >= 0x2000 && code < 0x2C00) ||
           (code >= 0x3000 && code < 0x3040) || (code >= 0xE000 && code < 0xF900) ||
           (code >= 0xFE00 && code < 0x10000) || (code >= 0x1F000 && code < 0x20000);
}

static TokenKind non_ascii_name(Lexer *lexer) {
    uint32_t code;
    for (uint32_t at = lexer->token.span.start, size; at < here(lexer); at += size) {
        const char *character = (const char *)lexer->text + at;
        if (!(size = utf8_decode(character, &code)))
            return lexer_fail(lexer, FAULT_SYNTAX, at, "byte 0x%02x is not UTF-8", lexer->text[at]);
        if (size > 1 && code <= 0xA0)
            return lexer_fail(lexer, FAULT_SYNTAX, at, "invalid non-printable character U+%04X",
                              code);
        if (size > 1 && is_symbol(code))
            return lexer_fail(lexer, FAULT_SYNTAX, at, "invalid character '%.*s' (U+%04X)",
                              (int)size, character, code);
    }
    return only_in(lexer, EDITIONS_3, "a name beyond ASCII", TOKEN_NAME);
}

static const char *base_name(const unsigned char *number) {
    int letter = number[0] == '0' ? tolower(number[1]) : 0;
    return letter == 'x'   ? "hexadecimal"
           : letter == 'o' ? "octal"
           : letter == 'b' ? "binary"
                           : NULL;
}

static TokenKind bad_number(Lexer *lexer, const char *older_message) {
    const char *base = base_name(lexer->text + lexer->token.span.start);
    if (lexer->edition != EDITION_MODERN)
        return reject(lexer, older_message);
    if (base && isdigit(*lexer->cursor))
        return lexer_fail(lexer, FAULT_SYNTAX, here(lexer), "invalid digit '%c' in %s literal",
                          *lexer->cursor, base);
    return lexer_fail(lexer, FAULT_SYNTAX, here(lexer) - 1, "invalid %s literal",
                      base ? base : "decimal");
}

/* `1if x else 2` is allowed, but no other word may touch a number. */
static bool runs_into_word(const Lexer *lexer) {
    static const char *const keywords[] = {"and", "else", "for", "if", "in", "is", "not", "or"};
    if (!isalnum(*lexer->cursor) && *lexer->cursor != '_')
        return false;
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (!strncmp((const char *)lexer->cursor, keywords[i], strlen(keywords[i])))
            return false;
    return true;
}

static TokenKind number(Lexer *lexer, TokenKind kind) {
    const unsigned char *start = lexer->text + lexer->token.span.start;
    size_t size = lexer->cursor - start;
    if (runs_into_word(lexer))
        return bad_number(lexer, "invalid syntax");
    if (memchr(start, '_', size) && !lexer_allows(lexer, EDITIONS_3, "an underscore in a number"))
        return reject(lexer, "invalid syntax");
    if (tolower(lexer->cursor[-1]) == 'l' &&
        !lexer_allows(lexer, EDITION_CLASSIC, "the L of a long literal"))
        return bad_number(lexer, "invalid syntax");
    if (kind == TOKEN_FLOAT || start[0] != '0' || base_name(start) ||
        strspn((const char *)start, "0_lL") >= size)
        return kind;
    if (lexer_allows(lexer, EDITION_CLASSIC, "an octal literal with no 0o") &&
        strspn((const char *)start, "01234567lL") >= size)
        return kind;
    return reject(lexer, lexer->edition != EDITION_MODERN
                             ? "invalid token"
                             : "leading zeros in decimal integer literals are not permitted; "
                               "use an 0o prefix for octal integers");
}

/* Strings. */

static int quote_size(int quote) {
    return quote & QUOTE_TRIPLE ? 3 : 1;
}

static bool at_closing_quote(const Lexer *lexer, int quote) {
    const char *marks = quote & QUOTE_DOUBLE ? "\"\"\"" : "'''";
    return *lexer->cursor == *marks &&
           !strncmp((const char *)lexer->cursor, marks, quote_size(quote));
}

/* Steps over one character or escape of a string. False where the string had to end. */
static bool step_in_string(Lexer *lexer, int quote) {
    const unsigned char *before = lexer->cursor;
    /*!re2c
    end          { lexer->cursor = before; return false; }
    newline      { if (quote & QUOTE_TRIPLE)
                       lexer->line++;
                   else
                       lexer->cursor = before;
                   return quote & QUOTE_TRIPLE; }
    "\\" newline { lexer->line++; return true; }
    "\\" [\\'"]  { return true; }
    *            { return true; }
    */
}

static TokenKind unterminated(Lexer *lexer, int quote, uint32_t start) {
    bool triple = quote & QUOTE_TRIPLE;
    if (lexer->edition != EDITION_MODERN)
        return lexer_fail(lexer, FAULT_SYNTAX, here(lexer) - 1, "%s string literal",
                          triple ? "EOF while scanning triple-quoted" : "EOL while scanning");
    return lexer_fail(lexer, FAULT_SYNTAX, start,
                      "unterminated %s%sstring literal (detected at line %d)",
                      triple ? "triple-quoted " : "", quote & QUOTE_FORMAT ? "f-" : "",
                      lexer->line - (triple && lexer->cursor[-1] == '\n'));
}

/* The prefix and the opening quotes have been read. */
static TokenKind string(Lexer *lexer) {
    static const char letters[] = "rbuf"; /* in the order of the QUOTE_ flags */
    const unsigned char *start = lexer->text + lexer->token.span.start, *at = start;
    int quote = 0;
    for (; isalpha(*at); at++) {
        if (tolower(*at) == 't')
            return lexer_allows(lexer, EDITION_MODERN, "a t-string")
                       ? outside(lexer, "a t-string")
                       : reject(lexer, "invalid syntax");
        quote |= 1 << (strchr(letters, tolower(*at)) - letters);
    }
    if ((quote == (QUOTE_RAW | QUOTE_UNICODE) &&
         !lexer_allows(lexer, EDITION_CLASSIC, "the string prefix ur")) ||
        (quote == (QUOTE_RAW | QUOTE_BYTES) && tolower(*start) == 'r' &&
         !lexer_allows(lexer, EDITIONS_3, "the string prefix rb")) ||
        (quote & QUOTE_FORMAT && !lexer_allows(lexer, EDITIONS_3, "an f-string")))
        return reject(lexer, "invalid syntax");
    quote |= (*at == '"' ? QUOTE_DOUBLE : 0) | (lexer->cursor - at == 3 ? QUOTE_TRIPLE : 0);

    int outer = innermost(lexer)->quote;
    if (outer && !((outer ^ quote) & (QUOTE_DOUBLE | QUOTE_TRIPLE)) &&
        !lexer_allows(lexer, EDITION_MODERN, "an f-string's own quote inside its braces"))
        return reject(lexer, "f-string: expecting '}'");
    if (quote & QUOTE_FORMAT) {
        TokenKind kind = open_bracket(lexer, 'f', TOKEN_FSTRING);
        innermost(lexer)->quote = (uint8_t)quote;
        return kind;
    }
    while (!at_closing_quote(lexer, quote))
        if (!step_in_string(lexer, quote))
            return unterminated(lexer, quote, lexer->token.span.start);
    lexer->cursor += quote_size(quote);
    return with_detail(lexer, TOKEN_STRING, quote);
}

/* The next token of an f-string's text or of a format spec. */
static TokenKind fstring_part(Lexer *lexer) {
    const Opening *opening = innermost(lexer);
    const unsigned char *start = lexer->cursor;
    bool in_spec = opening->kind == 's';
    while (!at_closing_quote(lexer, opening->quote)) {
        bool brace = *lexer->cursor == '{' || *lexer->cursor == '}';
        if (brace && (in_spec || lexer->cursor[1] != lexer->cursor[0]))
            break;
        if (brace)
            lexer->cursor += 2;
        else if (!step_in_string(lexer, opening->quote))
            return unterminated(lexer, opening->quote, opening->offset);
    }
    if (lexer->cursor > start)
        return with_detail(lexer, TOKEN_TEXT, opening->quote & ~(in_spec ? QUOTE_FORMAT : 0));
    if (*start == '{') {
        lexer->cursor++;
        return open_bracket(lexer, 'e', TOKEN_FIELD);
    }
    if (in_spec != (*start == '}'))
        return reject(lexer, in_spec ? "f-string: expecting '}'"
                                     : "f-string: single '}' is not allowed");
    lexer->cursor += in_spec ? 1 : quote_size(opening->quote);
    lexer->opening_count--;
    return TOKEN_CLOSE;
}

/* `:` or `:=`, either of which starts the spec when it stands directly inside a field. */
static TokenKind colon(Lexer *lexer) {
    if (innermost(lexer)->kind == 'e') {
        innermost(lexer)->kind = 's';
        return TOKEN_SPEC;
    }
    if (*lexer->cursor != '=')
        return TOKEN_COLON;
    lexer->cursor++;
    return only_in(lexer, EDITION_MODERN, "the := operator", TOKEN_WALRUS);
}

static TokenKind equals(Lexer *lexer) {
    if (innermost(lexer)->kind != 'e')
        return TOKEN_EQUALS;
    lexer->cursor += strspn((const char *)lexer->cursor, " \t");
    return only_in(lexer, EDITION_MODERN, "the = in an f-string", TOKEN_FIELD_ECHO);
}

/* Python 2 has it only in a subscript. */
static TokenKind ellipsis(Lexer *lexer) {
    TokenKind previous = lexer->previous.kind;
    if (innermost(lexer)->kind == '[' && (previous == TOKEN_LBRACKET || previous == TOKEN_COMMA) &&
        lexer->edition == EDITION_CLASSIC)
        return outside(lexer, "'...' in a subscript");
    return only_in(lexer, EDITIONS_3, "'...'", TOKEN_ELLIPSIS);
}

/* Lines. */

static TokenKind end_of_text(Lexer *lexer) {
    lexer->cursor--;
    const Opening *opening = innermost(lexer);
    if (opening->kind && lexer->edition == EDITION_MODERN)
        return lexer_fail(lexer, FAULT_SYNTAX, opening->offset, "'%c' was never closed",
                          opening->kind == 'e' ? '{' : opening->kind);
    if (opening->kind)
        return lexer_fail(lexer, FAULT_SYNTAX, here(lexer) - 1, "unexpected EOF while parsing");
    lexer->at_line_start = true;
    return TOKEN_NEWLINE;
}

static TokenKind scan_token(Lexer *lexer) {
    const unsigned char *marker;
    for (;;) {
        lexer->token.span.start = here(lexer);
        lexer->token.span.line = lexer->line;
        /*!re2c
        blank+ | comment { continue; }
        end              { return end_of_text(lexer); }
        "\\" newline     { lexer->line++;
                           if (*lexer->cursor)
                               continue;
                           return reject(lexer, "unexpected EOF while parsing"); }
        "\\"             { return reject(lexer, "unexpected character after line continuation "
                                                "character"); }
        newline          { lexer->line++;
                           if (lexer->opening_count)
                               continue;
                           lexer->at_line_start = true;
                           return TOKEN_NEWLINE; }

        "and"      { return TOKEN_AND; }
        "as"       { return TOKEN_AS; }
        "assert"   { return TOKEN_ASSERT; }
        "break"    { return TOKEN_BREAK; }
        "class"    { return TOKEN_CLASS; }
        "continue" { return TOKEN_CONTINUE; }
        "def"      { return TOKEN_DEF; }
        "del"      { return TOKEN_DEL; }
        "elif"     { return TOKEN_ELIF; }
        "else"     { return TOKEN_ELSE; }
        "except"   { return TOKEN_EXCEPT; }
        "finally"  { return TOKEN_FINALLY; }
        "for"      { return TOKEN_FOR; }
        "from"     { return TOKEN_FROM; }
        "global"   { return TOKEN_GLOBAL; }
        "if"       { return TOKEN_IF; }
        "import"   { return TOKEN_IMPORT; }
        "in"       { return TOKEN_IN; }
        "is"       { return TOKEN_IS; }
        "lambda"   { return TOKEN_LAMBDA; }
        "None"     { return TOKEN_NONE; }
        "not"      { return TOKEN_NOT; }
        "or"       { return TOKEN_OR; }
        "pass"     { return TOKEN_PASS; }
        "raise"    { return TOKEN_RAISE; }
        "return"   { return TOKEN_RETURN; }
        "try"      { return TOKEN_TRY; }
        "while"    { return TOKEN_WHILE; }
        "yield"    { return TOKEN_YIELD; }
        "True"     { return lexer->edition == EDITION_CLASSIC ? TOKEN_NAME : TOKEN_TRUE; }
        "False"    { return lexer->edition == EDITION_CLASSIC ? TOKEN_NAME : TOKEN_FALSE; }
        "nonlocal" { return keyword_in(lexer, EDITIONS_3, "'nonlocal'", TOKEN_NONLOCAL); }
        "exec"     { return keyword_in(lexer, EDITION_CLASSIC, "the exec statement", TOKEN_EXEC); }
        "print"    { return print(lexer); }
        "with"     { return outside(lexer, "the 'with' statement"); }
        "async" | "await" { return lexer->edition == EDITION_CLASSIC
                                       ? TOKEN_NAME : outside(lexer, "'async' and 'await' code"); }
        [A-Za-z_] [A-Za-z_0-9]* { return TOKEN_NAME; }
        name                    { return non_ascii_name(lexer); }

        integer 'l'?         { return number(lexer, TOKEN_INTEGER); }
        float                { return number(lexer, TOKEN_FLOAT); }
        (digits | float) 'j' { return outside(lexer, "a complex number"); }
        "0" [xXoObB]         { return bad_number(lexer, "invalid token"); }
        prefix quote         { return string(lexer); }

        "("   { return open_bracket(lexer, '(', TOKEN_LPAREN); }
        "["   { return open_bracket(lexer, '[', TOKEN_LBRACKET); }
        "{"   { return open_bracket(lexer, '{', TOKEN_LBRACE); }
        ")"   { return close_bracket(lexer, '(', TOKEN_RPAREN); }
        "]"   { return close_bracket(lexer, '[', TOKEN_RBRACKET); }
        "}"   { return close_bracket(lexer, '{', TOKEN_RBRACE); }
        ","   { return TOKEN_COMMA; }
        ";"   { return TOKEN_SEMICOLON; }
        "."   { return TOKEN_DOT; }
        "~"   { return TOKEN_TILDE; }
        ":"   { return colon(lexer); }
        "="   { return equals(lexer); }
        "..." { return ellipsis(lexer); }
        "->"  { return only_in(lexer, EDITIONS_3, "an annotation", TOKEN_ARROW); }
        "`"   { return only_in(lexer, EDITION_CLASSIC, "a backquote", TOKEN_BACKQUOTE); }
        "!" [sra] { return with_detail(lexer, TOKEN_CONVERSION, lexer->cursor[-1]); }

        "+"   { return arithmetic(lexer, TOKEN_PLUS, BINARY_ADD); }
        "-"   { return arithmetic(lexer, TOKEN_MINUS, BINARY_SUBTRACT); }
        "*"   { return arithmetic(lexer, TOKEN_STAR, BINARY_MULTIPLY); }
        "**"  { return arithmetic(lexer, TOKEN_POWER, BINARY_POWER); }
        "/"   { return arithmetic(lexer, TOKEN_SLASH, BINARY_DIVIDE); }
        "//"  { return arithmetic(lexer, TOKEN_FLOOR, BINARY_FLOOR_DIVIDE); }
        "%"   { return arithmetic(lexer, TOKEN_PERCENT, BINARY_MODULO); }
        "@"   { return arithmetic(lexer, TOKEN_AT, BINARY_MATRIX_MULTIPLY); }
        "<<"  { return arithmetic(lexer, TOKEN_LSHIFT, BINARY_SHIFT_LEFT); }
        ">>"  { return arithmetic(lexer, TOKEN_RSHIFT, BINARY_SHIFT_RIGHT); }
        "&"   { return arithmetic(lexer, TOKEN_AMPERSAND, BINARY_AND); }
        "|"   { return arithmetic(lexer, TOKEN_BAR, BINARY_OR); }
        "^"   { return arithmetic(lexer, TOKEN_CARET, BINARY_XOR); }
        "<"   { return with_detail(lexer, TOKEN_COMPARE, COMPARE_LT); }
        "<="  { return with_detail(lexer, TOKEN_COMPARE, COMPARE_LE); }
        ">"   { return with_detail(lexer, TOKEN_COMPARE, COMPARE_GT); }
        ">="  { return with_detail(lexer, TOKEN_COMPARE, COMPARE_GE); }
        "=="  { return with_detail(lexer, TOKEN_COMPARE, COMPARE_EQ); }
        "!="  { return with_detail(lexer, TOKEN_COMPARE, COMPARE_NE); }
        "<>"  { lexer->token.detail = COMPARE_NE;
                return only_in(lexer, EDITION_CLASSIC, "the <> operator", TOKEN_COMPARE); }

        [\x01-\x08\x0b\x0e-\x1f\x7f] {
                return lexer_fail(lexer, FAULT_SYNTAX, here(lexer) - 1,
                                  "invalid non-printable character U+%04X", lexer->cursor[-1]); }
        *     { return reject(lexer, "invalid syntax"); }
        */
    }
}

/* Skips blank lines and comments, and measures the next line. The end of the text is at 0. */
static Indent scan_indent(Lexer *lexer) {
    for (Indent indent = {0, 0};;) {
        const unsigned char *before = lexer->cursor;
        /*!re2c
        " "            { indent.column++; indent.characters++; continue; }
        "\t"           { indent.column += 8 - indent.column % 8; indent.characters++; continue; }
        "\f" | comment { indent = (Indent){0, 0}; continue; }
        newline        { indent = (Indent){0, 0}; lexer->line++; continue; }
        *              { lexer->cursor = before; return *before ? indent : (Indent){0, 0}; }
        */
    }
}

/* Opens a block, or notes how many have ended. TOKEN_NEWLINE stands for neither. */
static TokenKind start_line(Lexer *lexer) {
    Indent indent = scan_indent(lexer);
    lexer->at_line_start = false;
    while (indent.column < lexer->indents[lexer->indent_count].column) {
        lexer->indent_count--;
        lexer->dedents_owed++;
    }
    Indent block = lexer->indents[lexer->indent_count];
    bool deeper = indent.column > block.column;
    if (deeper && lexer->dedents_owed)
        return lexer_fail(lexer, FAULT_INDENTATION, here(lexer),
                          "unindent does not match any outer indentation level");
    if ((deeper ? indent.characters <= block.characters : indent.characters != block.characters) &&
        !lexer_allows(lexer, EDITION_CLASSIC, "a mix of tabs and spaces"))
        return lexer_fail(lexer, FAULT_TAB, here(lexer),
                          "inconsistent use of tabs and spaces in indentation");
    if (!deeper)
        return TOKEN_NEWLINE;
    if (lexer->indent_count == MAX_NESTING)
        return lexer_fail(lexer, FAULT_LIMIT, here(lexer),
                          "blocks are nested more than %d deep, which is the limit", MAX_NESTING);
    lexer->indents[++lexer->indent_count] = indent;
    return TOKEN_INDENT;
}

static TokenKind next_kind(Lexer *lexer) {
    TokenKind layout = lexer->at_line_start ? start_line(lexer) : TOKEN_NEWLINE;
    lexer->token.span = (Span){here(lexer), here(lexer), lexer->line};
    if (layout != TOKEN_NEWLINE)
        return layout;
    if (lexer->dedents_owed) {
        lexer->dedents_owed--;
        return TOKEN_DEDENT;
    }
    char inside = innermost(lexer)->kind;
    if (inside == 'f' || inside == 's')
        return fstring_part(lexer);
    TokenKind previous = lexer->previous.kind;
    if (previous != TOKEN_NEWLINE && previous != TOKEN_INDENT && previous != TOKEN_DEDENT)
        return scan_token(lexer);
    if (!*lexer->cursor)
        return TOKEN_END;
    lexer->leader.span = lexer->token.span;
    lexer->leader.kind = scan_token(lexer);
    lexer->leader.span.end = here(lexer);
    return lexer->leader.kind;
}

void lexer_next(Lexer *lexer) {
    if (lexer->token.kind == TOKEN_NEWLINE)
        lexer->header = lexer->previous.kind == TOKEN_COLON ? lexer->leader : (Token){0};
    lexer->previous = lexer->token;
    lexer->token.kind = lexer->fault.kind ? TOKEN_FAULT : next_kind(lexer);
    lexer->token.span.end = here(lexer);
}

void lexer_start(Lexer *lexer, const char *text, size_t size, int first_line, Edition edition) {
    memset(lexer, 0, offsetof(Lexer, indents));
    lexer->indents[0] = (Indent){0, 0};
    lexer->openings[0] = (Opening){0, 0, 0};
    lexer->text = lexer->cursor = (const unsigned char *)text;
    lexer->limit = lexer->text + size;
    lexer->line = first_line;
    lexer->edition = edition;
    lexer->token.kind = TOKEN_NEWLINE;
    lexer->at_line_start = true;
    if (size > MAX_SOURCE_SIZE)
        lexer_fail(lexer, FAULT_LIMIT, 0, "the source is over the limit of 64 MiB");
    else if (strlen(text) < size)
        lexer_fail(lexer, FAULT_SYNTAX, strlen(text), "source code cannot contain null bytes");
}
