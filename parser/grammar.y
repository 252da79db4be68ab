/* The grammar of both dialects. It accepts a little more than either, and its actions (build.h)
 * reject the rest with CPython's messages. Unit reductions are most of an LR parser's work, so
 * precedence declarations stand in for Python's ladder of one rule per operator. */

%require "3.6"
%define api.pure full
%define api.value.type union
%define api.location.type {Span}
%define api.token.prefix {T_}
%define api.token.raw
%locations
%param {Parser *p}
%expect 0

%code requires {
#include "parser/build.h"
}

%code {
#include <string.h>

#define YYLLOC_DEFAULT(span, parts, count)                                                   \
    ((span) = (count) ? (Span){(parts)[1].start, (parts)[count].end, (parts)[1].line}        \
                      : (Span){(parts)[0].end, (parts)[0].end, (parts)[0].line})

#define LEAF(kind, span) node_new(p, NODE_##kind, 0, span)
#define NODE1(kind, span, a) node_of(p, NODE_##kind, 0, span, a, NULL, NULL)
#define NODE2(kind, span, a, b) node_of(p, NODE_##kind, 0, span, a, b, NULL)
#define NODE3(kind, span, a, b, c) node_of(p, NODE_##kind, 0, span, a, b, c)
#define LIST(span) LEAF(TUPLE, span)
#define ADD(parent, child) node_add(p, parent, child)
#define ADD_ALL(parent, list) node_add_all(p, parent, list)
#define MAYBE(node, span) or_empty(p, node, span)
#define UNARY(op, span, a) build_operator(p, NODE_UNARY, UNARY_##op, span, NULL, a)
#define BINARY(op, span, a, b) build_operator(p, NODE_BINARY, op, span, a, b)
#define PARAMETER(kind, span, name, annotation, value)                                \
    node_of(p, NODE_PARAMETER, PARAMETER_##kind, span, name, MAYBE(annotation, span), \
            MAYBE(value, span))
#define TARGET(node, use) check_target(p, node, TARGET_##use)

static int yylex(YYSTYPE *value, Span *span, Parser *p);
static void yyerror(const Span *span, Parser *p, const char *message);
}

%token END 0
%token START_FILE START_EVAL FAULT NEWLINE INDENT DEDENT NAME INTEGER FLOAT
%token FSTRING FIELD FIELD_ECHO SPEC CLOSE
%token AND "and" AS "as" ASSERT "assert" BREAK "break" CLASS "class" CONTINUE "continue" DEF "def"
%token DEL "del" ELIF "elif" ELSE "else" EXCEPT "except" EXEC "exec" FALSE "False" FINALLY "finally"
%token FOR "for" FROM "from" GLOBAL "global" IF "if" IMPORT "import" IN "in" IS "is" LAMBDA "lambda"
%token NONE "None" NONLOCAL "nonlocal" NOT "not" OR "or" PASS "pass" PRINT "print" RAISE "raise"
%token RETURN "return" TRUE "True" TRY "try" WHILE "while" YIELD "yield"
%token LPAREN "(" RPAREN ")" LBRACKET "[" RBRACKET "]" LBRACE "{" RBRACE "}" COMMA "," COLON ":"
%token SEMICOLON ";" DOT "." EQUALS "=" WALRUS ":=" ARROW "->" BACKQUOTE "`" TILDE "~" ELLIPSIS "..."
%token <int> PLUS "+" MINUS "-" STAR "*" POWER "**" SLASH "/" FLOOR "//" PERCENT "%" AT "@"
%token <int> LSHIFT "<<" RSHIFT ">>" AMPERSAND "&" BAR "|" CARET "^"
%token <int> COMPARE AUGMENTED STRING TEXT CONVERSION

%left "or"
%left "and"
%precedence "not"
%left "|"
%left "^"
%left "&"
%left "<<" ">>"
%left "+" "-"
%left "*" "/" "//" "%" "@"
%precedence "~"
%right "**"
%precedence "(" "[" "."

%type <int> relation conversion comma
%type <Node *> statements line inline suite simple targets value names imports import module
%type <Node *> aliases alias print printed compound branches else handlers handler finally
%type <Node *> definition decorators bases returns parameters parameter_list parameter annotation
%type <Node *> lambda_parameters lambda_list lambda_parameter default name identifier
%type <Node *> tests test_list test_item maybe_test items item named star loop_targets target_list
%type <Node *> target test logic comparison expr yield loops loop pairs pair quoted
%type <Node *> arguments argument_list argument keys key_list key strings parts spec

%%

input
: START_FILE statements                 { check_module(p, p->tree->root = $2); }
| START_EVAL tests NEWLINE              { p->tree->root = $2; }

/* Statements. */

statements
: %empty                                { $$ = LEAF(BLOCK, @$); }
| statements compound                   { $$ = ADD($1, $2); }
| line NEWLINE
| line ";" NEWLINE
line
: statements simple                     { $$ = ADD($1, $2); }
| line ";" simple                       { $$ = ADD($1, $3); }
inline
: simple                                { $$ = NODE1(BLOCK, @$, $1); }
| inline ";" simple                     { $$ = ADD($1, $3); }
suite
: ":" inline NEWLINE                    { $$ = $2; }
| ":" inline ";" NEWLINE                { $$ = $2; }
| ":" NEWLINE INDENT statements DEDENT  { $$ = $4; }

simple
: value                                 { $$ = NODE1(EXPRESSION, @$, $1); }
| targets value                         { $$ = node_close(ADD($1, $2), NODE_ASSIGN, @$); }
| tests AUGMENTED value
      { $$ = node_of(p, NODE_AUGMENTED, $2, @$, TARGET($1, AUGMENT), $3, NULL); }
| tests ":" test                        { $$ = NODE2(ANNOTATED, @$, TARGET($1, ANNOTATE), $3); }
| tests ":" test "=" value              { $$ = NODE3(ANNOTATED, @$, TARGET($1, ANNOTATE), $3, $5); }
| "del" target_list comma               { $$ = node_close(TARGET($2, DELETE), NODE_DELETE, @$); }
| "pass"                                { $$ = LEAF(PASS, @$); }
| "break"                               { $$ = LEAF(BREAK, @$); }
| "continue"                            { $$ = LEAF(CONTINUE, @$); }
| "return"                              { $$ = LEAF(RETURN, @$); }
| "return" tests                        { $$ = NODE1(RETURN, @$, check_result(p, $2)); }
| "raise" maybe_test                    { $$ = NODE1(RAISE, @$, $2); }
| "raise" test "from" test
      { $$ = NODE2(RAISE, @$, $2, $4); require(p, @3, EDITIONS_3, "'raise ... from'"); }
| "raise" test "," test
      { $$ = NODE2(RAISE, @$, $2, $4); require(p, @3, EDITION_CLASSIC, "'raise' with a comma"); }
| "raise" test "," test "," test
      { $$ = NODE3(RAISE, @$, $2, $4, $6); require(p, @3, EDITION_CLASSIC, "'raise' with a comma");
        refuse_at(p, @6, "'raise' with a traceback"); }
| "assert" test                         { $$ = NODE1(ASSERT, @$, $2); }
| "assert" test "," test                { $$ = NODE2(ASSERT, @$, $2, $4); }
| "global" names                        { $$ = node_close($2, NODE_GLOBAL, @$); }
| "nonlocal" names                      { $$ = node_close($2, NODE_NONLOCAL, @$); }
| "import" imports                      { $$ = node_close($2, NODE_IMPORT, @$); }
| "from" module "import" "*"            { $$ = check_import(p, NODE1(IMPORT_FROM, @$, $2)); }
| "from" module "import" aliases
      { $$ = check_import(p, ADD_ALL(NODE1(IMPORT_FROM, @$, $2), $4)); }
| "from" module "import" "(" aliases comma ")"
      { $$ = check_import(p, ADD_ALL(NODE1(IMPORT_FROM, @$, $2), $5)); }
| "exec" expr
      { $$ = NODE3(EXEC, @$, $2, LEAF(EMPTY, @$), LEAF(EMPTY, @$)); }
| "exec" expr "in" test                 { $$ = NODE3(EXEC, @$, $2, $4, LEAF(EMPTY, @$)); }
| "exec" expr "in" test "," test        { $$ = NODE3(EXEC, @$, $2, $4, $6); }
| print

targets
: tests "="                             { $$ = NODE1(ASSIGN, @$, TARGET($1, ASSIGN)); }
| targets tests "="                     { $$ = ADD($1, TARGET($2, ASSIGN)); }
value: tests | yield
names
: identifier                            { $$ = ADD(LIST(@$), $1); }
| names "," identifier                  { $$ = ADD($1, $3); }

imports
: import                                { $$ = ADD(LIST(@$), $1); }
| imports "," import                    { $$ = ADD($1, $3); }
import
: module                                { $$ = NODE2(ALIAS, @$, $1, LEAF(NAME, @1)); }
| module "as" name                      { $$ = NODE2(ALIAS, @$, $1, $3); }
module
: identifier
| module "." NAME                       { $$ = node_close($1, NODE_IDENTIFIER, @$); }
| "."
      { $$ = LEAF(IDENTIFIER, @$); refuse_at(p, @$, "a relative import"); }
aliases
: alias                                 { $$ = ADD(LIST(@$), $1); }
| aliases "," alias                     { $$ = ADD($1, $3); }
alias
: identifier                            { $$ = NODE2(ALIAS, @$, $1, LEAF(NAME, @1)); }
| identifier "as" name                  { $$ = NODE2(ALIAS, @$, $1, $3); }

print
: "print"                               { $$ = NODE1(PRINT, @$, LEAF(EMPTY, @$)); }
| "print" ">>" test                     { $$ = NODE1(PRINT, @$, $3); }
| printed comma                         { $$ = node_close($1, NODE_PRINT, @$); $$->op = $2; }
printed
: "print" test                          { $$ = NODE2(PRINT, @$, LEAF(EMPTY, @1), $2); }
| "print" ">>" test "," test            { $$ = NODE2(PRINT, @$, $3, $5); }
| printed "," test                      { $$ = ADD($1, $3); }

compound
: branches else                         { $$ = node_close(ADD($1, $2), NODE_IF, @$); }
| "while" named suite else              { $$ = NODE3(WHILE, @$, $2, $3, $4); }
| "for" loop_targets "in" tests suite else
                                        { $$ = ADD(NODE3(FOR, @$, $2, $4, $5), $6); }
| "try" suite handlers else finally     { $$ = build_try(p, @$, $2, $3, $4, $5); }
| "try" suite "finally" suite           { $$ = build_try(p, @$, $2, LIST(@$), NULL, $4); }
| "try" suite                           { $$ = $2; reject_lone_try(p); }
| definition
| decorators definition                 { $$ = node_close(ADD_ALL($2, $1), $2->kind, @$); }
branches
: "if" named suite                      { $$ = NODE2(IF, @$, $2, $3); }
| branches "elif" named suite           { $$ = ADD(ADD($1, $3), $4); }
else
: %empty                                { $$ = NULL; }
| "else" suite                          { $$ = $2; }
handlers
: handler                               { $$ = ADD(LIST(@$), $1); }
| handlers handler                      { $$ = ADD($1, $2); }
handler
: "except" suite                        { $$ = build_except(p, @$, NULL, NULL, $2); }
| "except" tests suite                  { $$ = build_except(p, @$, $2, NULL, $3); }
| "except" tests "as" test suite        { $$ = build_except(p, @$, $2, $4, $5); }
finally
: %empty                                { $$ = NULL; }
| "finally" suite                       { $$ = $2; }

definition
: "def" name "(" parameters ")" returns suite
                                        { $$ = ADD(NODE3(DEF, @$, $2, $4, MAYBE($6, @6)), $7); }
| "class" name bases suite              { $$ = NODE3(CLASS, @$, $2, $3, $4); }
decorators
: "@" named NEWLINE                     { $$ = ADD(LIST(@$), $2); }
| decorators "@" named NEWLINE          { $$ = ADD($1, $3); }
bases
: %empty                                { $$ = LIST(@$); }
| "(" arguments ")"                     { $$ = check_bases(p, $2); }
returns
: %empty                                { $$ = NULL; }
| "->" test                             { $$ = $2; }

/* A bare `*` or `/` is a parameter without a name until check_parameters removes it. */
parameters
: %empty                                { $$ = LEAF(PARAMETERS, @$); }
| parameter_list comma                  { $$ = check_parameters(p, check_comma(p, $1, $2)); }
parameter_list
: parameter                             { $$ = NODE1(PARAMETERS, @$, $1); }
| parameter_list "," parameter          { $$ = ADD($1, $3); }
parameter
: identifier annotation default         { $$ = PARAMETER(ORDINARY, @$, $1, $2, $3); }
| "*" identifier annotation             { $$ = PARAMETER(STAR, @$, $2, $3, NULL); }
| "**" identifier annotation            { $$ = PARAMETER(DOUBLE_STAR, @$, $2, $3, NULL); }
| "*"                                   { $$ = node_new(p, NODE_PARAMETER, PARAMETER_STAR, @$); }
| "/"
      { $$ = node_new(p, NODE_PARAMETER, PARAMETER_POSITIONAL_ONLY, @$); }
lambda_parameters
: %empty                                { $$ = LEAF(PARAMETERS, @$); }
| lambda_list comma                     { $$ = check_parameters(p, check_comma(p, $1, $2)); }
lambda_list
: lambda_parameter                      { $$ = NODE1(PARAMETERS, @$, $1); }
| lambda_list "," lambda_parameter      { $$ = ADD($1, $3); }
lambda_parameter
: identifier default                    { $$ = PARAMETER(ORDINARY, @$, $1, NULL, $2); }
| "*" identifier                        { $$ = PARAMETER(STAR, @$, $2, NULL, NULL); }
| "**" identifier                       { $$ = PARAMETER(DOUBLE_STAR, @$, $2, NULL, NULL); }
| "*"                                   { $$ = node_new(p, NODE_PARAMETER, PARAMETER_STAR, @$); }
| "/"
      { $$ = node_new(p, NODE_PARAMETER, PARAMETER_POSITIONAL_ONLY, @$); }
annotation
: %empty                                { $$ = NULL; }
| ":" test                              { $$ = $2; require(p, @1, EDITIONS_3, "an annotation"); }
default
: %empty                                { $$ = NULL; }
| "=" test                              { $$ = $2; }

/* Lists of expressions. */

comma
: %empty                                { $$ = false; }
| ","                                   { $$ = true; }
tests
: test
| star
| test_item ","                         { $$ = NODE1(TUPLE, @$, $1); }
| test_list comma                       { $$ = node_close($1, NODE_TUPLE, @$); }
test_list
: test_item "," test_item               { $$ = NODE2(TUPLE, @$, $1, $3); }
| test_list "," test_item               { $$ = ADD($1, $3); }
test_item: test | star
maybe_test
: %empty                                { $$ = NULL; }
| test
items
: item                                  { $$ = ADD(LIST(@$), $1); }
| items "," item                        { $$ = ADD($1, $3); }
item: named | star
named
: test
| name ":=" test                        { $$ = NODE2(WALRUS, @$, $1, $3); }
star
: "*" expr
      { $$ = NODE1(STAR, @$, $2); require(p, @1, EDITIONS_3, "a starred expression"); }
loop_targets
: target_list comma
      { bool is_tuple = $2 || $1->first != $1->last;
        $$ = TARGET(is_tuple ? node_close($1, NODE_TUPLE, @$) : $1->first, ASSIGN); }
target_list
: target                                { $$ = ADD(LIST(@$), $1); }
| target_list "," target                { $$ = ADD($1, $3); }
target: expr | star

/* Expressions. */

test
: logic
| logic "if" logic "else" test          { $$ = NODE3(CONDITIONAL, @$, $3, $1, $5); }
| "lambda" lambda_parameters ":" test   { $$ = NODE2(LAMBDA, @$, $2, $4); }
logic
: expr
| comparison                            { @$ = node_span($1); $$ = $1; }
| "not" logic                           { $$ = build_operator(p, NODE_NOT, 0, @$, NULL, $2); }
| logic "and" logic                     { $$ = build_logical(p, NODE_AND, @$, $1, $3); }
| logic "or" logic                      { $$ = build_logical(p, NODE_OR, @$, $1, $3); }

/* A chain's location is that of its last operand, which is where the next link starts. */
comparison
: expr relation expr
      { $$ = NODE2(COMPARE, @$, $1, node_of(p, NODE_COMPARISON, $2, @$, $3, NULL, NULL)); @$ = @3; }
| comparison relation expr
      { $$ = ADD($1, node_of(p, NODE_COMPARISON, $2, @$, $3, NULL, NULL));
        $$->end = @3.end;
        @$ = @3; }
relation
: COMPARE
| "is"                                  { $$ = RELATION_IS; }
| "is" "not"                            { $$ = RELATION_IS_NOT; }
| "in"                                  { $$ = RELATION_IN; }
| "not" "in"                            { $$ = RELATION_NOT_IN; }

expr
: NAME                                  { $$ = LEAF(NAME, @$); }
| INTEGER                               { $$ = LEAF(INTEGER, @$); }
| FLOAT                                 { $$ = LEAF(FLOAT, @$); }
| strings                               { $$ = finish_string(p, $1, @$); }
| "None"                                { $$ = LEAF(NONE, @$); }
| "..."                                 { $$ = LEAF(ELLIPSIS, @$); }
| "True"                                { $$ = LEAF(TRUE, @$); }
| "False"                               { $$ = LEAF(FALSE, @$); }
| "(" ")"                               { $$ = build_parenthesized(LEAF(TUPLE, @$)); }
| "(" yield ")"                         { $$ = build_parenthesized($2); }
| "(" item ")"                          { $$ = build_parenthesized($2); }
| "(" items "," ")"
      { $$ = build_parenthesized(node_close($2, NODE_TUPLE, @$)); }
| "(" items "," item ")"
      { $$ = build_parenthesized(node_close(ADD($2, $4), NODE_TUPLE, @$)); }
| "(" item loops ")"
      { $$ = build_parenthesized(build_comprehension(p, NODE_GENERATOR, @$, $2, $3)); }
| "[" "]"                               { $$ = LEAF(LIST, @$); }
| "[" items comma "]"                   { $$ = node_close($2, NODE_LIST, @$); }
| "[" item loops "]"                    { $$ = build_comprehension(p, NODE_LIST_COMP, @$, $2, $3); }
| "[" item loops "," items comma "]"
      { $$ = build_comprehension(p, NODE_LIST_COMP, @$, $2, build_bare_iterable(p, $3, $5)); }
| "{" "}"                               { $$ = LEAF(DICT, @$); }
| "{" items comma "}"                   { $$ = node_close($2, NODE_SET, @$); }
| "{" item loops "}"                    { $$ = build_comprehension(p, NODE_SET_COMP, @$, $2, $3); }
| "{" pairs comma "}"                   { $$ = node_close($2, NODE_DICT, @$); }
| "{" pair loops "}"                    { $$ = build_comprehension(p, NODE_DICT_COMP, @$, $2, $3); }
| "`" quoted "`"
      { $$ = NODE1(REPR, @$, $2->first == $2->last ? $2->first : $2); }
| expr "(" arguments ")"                { $$ = build_call(p, @$, $1, $3); }
| expr "[" keys "]"                     { $$ = NODE2(SUBSCRIPT, @$, $1, $3); }
| expr "." identifier                   { $$ = NODE2(ATTRIBUTE, @$, $1, $3); }
| "-" expr %prec "~"                    { $$ = UNARY(NEGATIVE, @$, $2); }
| "+" expr %prec "~"                    { $$ = UNARY(POSITIVE, @$, $2); }
| "~" expr                              { $$ = UNARY(INVERT, @$, $2); }
| expr "**" expr                        { $$ = BINARY($2, @$, $1, $3); }
| expr "*" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "/" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "//" expr                        { $$ = BINARY($2, @$, $1, $3); }
| expr "%" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "@" expr
      { $$ = BINARY($2, @$, $1, $3); require(p, @2, EDITIONS_3, "the @ operator"); }
| expr "+" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "-" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "<<" expr                        { $$ = BINARY($2, @$, $1, $3); }
| expr ">>" expr                        { $$ = BINARY($2, @$, $1, $3); }
| expr "&" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "^" expr                         { $$ = BINARY($2, @$, $1, $3); }
| expr "|" expr                         { $$ = BINARY($2, @$, $1, $3); }

name: NAME                              { $$ = LEAF(NAME, @$); }
identifier: NAME                        { $$ = LEAF(IDENTIFIER, @$); }
yield
: "yield"                               { $$ = LEAF(YIELD, @$); }
| "yield" tests                         { $$ = NODE1(YIELD, @$, check_result(p, $2)); }
| "yield" "from" test
      { $$ = NODE1(YIELD_FROM, @$, $3); require(p, @2, EDITIONS_3, "'yield from'"); }
loops
: loop                                  { $$ = ADD(LIST(@$), $1); }
| loops loop                            { $$ = ADD($1, $2); }
loop
: "for" loop_targets "in" logic         { $$ = NODE2(COMP_FOR, @$, $2, $4); }
| loop "if" logic                       { $$ = ADD($1, $3); }
pairs
: pair                                  { $$ = ADD(LIST(@$), $1); }
| pairs "," pair                        { $$ = ADD($1, $3); }
pair
: test ":" test                         { $$ = NODE2(PAIR, @$, $1, $3); }
| "**" expr
      { $$ = NODE1(DOUBLE_STAR, @$, $2); require(p, @1, EDITIONS_3, "** in a dict"); }
quoted
: test                                  { $$ = ADD(LIST(@$), $1); }
| quoted "," test                       { $$ = ADD($1, $3); }

arguments
: %empty                                { $$ = LIST(@$); }
| argument_list comma                   { $$ = check_arguments(p, check_comma(p, $1, $2)); }
argument_list
: argument                              { $$ = ADD(LIST(@$), $1); }
| argument_list "," argument            { $$ = ADD($1, $3); }
argument
: named
| named loops                           { $$ = build_comprehension(p, NODE_GENERATOR, @$, $1, $2); }
| test "=" test                         { $$ = NODE2(KEYWORD, @$, $1, $3); }
| "*" test                              { $$ = NODE1(STAR, @$, $2); }
| "**" test                             { $$ = NODE1(DOUBLE_STAR, @$, $2); }
keys
: key                                   { $$ = $1->kind == NODE_STAR ? NODE1(TUPLE, @$, $1) : $1; }
| key_list ","                          { $$ = node_close($1, NODE_TUPLE, @$); }
| key_list "," key                      { $$ = node_close(ADD($1, $3), NODE_TUPLE, @$); }
key_list
: key                                   { $$ = ADD(LIST(@$), $1); }
| key_list "," key                      { $$ = ADD($1, $3); }
key
: item
| maybe_test ":" maybe_test
      { $$ = node_of(p, NODE_SLICE, 1, @$, MAYBE($1, @2), MAYBE($3, @2), LEAF(EMPTY, @2)); }
| maybe_test ":" maybe_test ":" maybe_test
      { $$ = node_of(p, NODE_SLICE, 2, @$, MAYBE($1, @2), MAYBE($3, @2), MAYBE($5, @4)); }

/* Strings. */

strings
: STRING                                { $$ = build_string(p, @1, $1); }
| FSTRING parts CLOSE                   { $$ = $2; }
| strings STRING                        { $$ = join_strings(p, $1, build_string(p, @2, $2)); }
| strings FSTRING parts CLOSE           { $$ = join_strings(p, $1, $3); }
parts
: %empty                                { $$ = LEAF(FSTRING, @$); }
| parts TEXT                            { $$ = ADD($1, build_text(p, @2, $2)); }
| parts FIELD value conversion spec CLOSE
      { $$ = ADD($1, node_of(p, NODE_FIELD, $4, @3, $3, $5, NULL)); }
| parts FIELD value FIELD_ECHO conversion spec CLOSE
      { ADD($1, build_text(p, (Span){@2.end, @4.end, @2.line}, QUOTE_RAW));
        $$ = ADD($1, node_of(p, NODE_FIELD, $5 || $6 ? $5 : 'r', @3, $3, $6, NULL)); }
conversion
: %empty                                { $$ = 0; }
| CONVERSION
spec
: %empty                                { $$ = NULL; }
| SPEC parts                            { $$ = finish_string(p, $2, @2); }

%%

static int yylex(YYSTYPE *value, Span *span, Parser *p) {
#define AS_GRAMMAR_TOKEN(name) T_##name,
    static const unsigned char kinds[TOKEN_COUNT] = {TOKENS(AS_GRAMMAR_TOKEN)};
    if (!p->started) {
        p->started = true;
        *span = (Span){0, 0, p->lexer.line};
        return p->mode == PARSE_EVAL ? T_START_EVAL : T_START_FILE;
    }
    lexer_next(&p->lexer);
    *span = p->lexer.token.span;
    value->T_COMPARE = p->lexer.token.detail; /* every token's value is an int */
    return kinds[p->lexer.token.kind];
}

static void yyerror(const Span *span, Parser *p, const char *message) {
    if (!strcmp(message, "memory exhausted"))
        refuse_nested_operators(p, *span);
    else
        explain_unexpected_token(p);
}
