/* Literals. A string's escapes are undone while parsing, so that a bad one is a SyntaxError in its
 * place; a number stays a span of digits until the compiler asks for its object. */
#include "parser/literal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/integer.h"
#include "objects/str.h"
#include "parser/build.h"

struct StringValue {
    uint32_t size;
    char bytes[];
};

/* The op of an FSTRING that so far only collects plain literals. */
enum { ALL_PLAIN = 1 };

static Node *string_node(Parser *p, StringKind kind, Span span, size_t room) {
    Node *node = node_new(p, NODE_STRING, kind, span);
    node->contents = parser_allocate(p, sizeof *node->contents + room);
    if (node->contents)
        node->contents->size = 0;
    return node;
}

static void put_bytes(Node *string, const char *bytes, size_t size) {
    memcpy(string->contents->bytes + string->contents->size, bytes, size);
    string->contents->size += size;
}

static bool holds_characters(const Parser *p, const Node *string) {
    return string->op == (is_classic(p) ? STRING_UNICODE : STRING_STR);
}

/* Appends a byte, or the UTF-8 of a character. */
static void put_code(const Parser *p, Node *string, uint32_t code) {
    int size = 1;
    if (holds_characters(p, string))
        size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[4];
    for (int i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(size > 1 ? 0xFF00u >> size | code : code);
    put_bytes(string, bytes, size);
}

/* Reads up to `most` digits. Returns how many there were. */
static int read_code(const char *text, const char *end, int base, int most, uint32_t *code) {
    int count = 0;
    for (*code = 0; count < most && text + count < end; count++) {
        int digit = (unsigned char)text[count];
        if (!(base == 16 ? isxdigit(digit) : digit >= '0' && digit <= '7'))
            break;
        *code = *code * base + (isdigit(digit) ? digit - '0' : tolower(digit) - 'a' + 10);
    }
    return count;
}

/* `at` is at a backslash in the text that starts at `body`. Returns how many bytes it has used. */
static int put_escape(Parser *p, Node *string, const char *body, const char *at, const char *end) {
    static const char letters[] = "\\'\"abfnrtv", meanings[] = "\\'\"\a\b\f\n\r\t\v";
    const char *letter = strchr(letters, at[1]);
    bool wide = holds_characters(p, string);
    int wanted = at[1] == 'x' ? 2 : !wide ? 0 : at[1] == 'u' ? 4 : at[1] == 'U' ? 8 : 0;
    uint32_t code = '\\';
    int used = 1, position = (int)(at - body);
    if (at[1] == '\n')
        return 2;
    if (at[1] == 'N' && wide) {
        refuse_at(p, node_span(string), "the \\N escape");
    } else if (letter) {
        code = (unsigned char)meanings[letter - letters];
        used = 2;
    } else if (at[1] >= '0' && at[1] <= '7') {
        used += read_code(at + 1, end, 8, 3, &code);
    } else if (wanted) {
        used += 1 + read_code(at + 2, end, 16, wanted, &code);
    }
    if (wanted && !wide && used < 4)
        reject_at(p, string->start, "(value error) invalid \\x escape at position %d", position);
    else if (wanted && (used < wanted + 2 || code > 0x10FFFF))
        reject_at(p, string->start,
                  "(unicode error) 'unicodeescape' codec can't decode bytes in position %d-%d: %s",
                  position, position + used - 1,
                  code > 0x10FFFF ? "illegal Unicode character"
                  : wanted == 2   ? "truncated \\xXX escape"
                  : wanted == 4   ? "truncated \\uXXXX escape"
                                  : "truncated \\UXXXXXXXX escape");
    else
        put_code(p, string, code);
    return used;
}

static int put_character(Parser *p, Node *string, const char *at) {
    uint32_t code, offset = (uint32_t)(at - (const char *)p->lexer.text);
    int size = holds_characters(p, string) ? utf8_decode(at, &code) : 1;
    if (!size)
        reject_at(p, offset, "(unicode error) byte 0x%02x is not UTF-8", (unsigned char)*at);
    if (string->op == STRING_BYTES && *at & 0x80)
        reject_at(p, offset, "bytes can only contain ASCII literal characters%s",
                  is_modern(p) ? "" : ".");
    put_bytes(string, at, size);
    return size;
}

/* No escape is shorter than its value, so the span's size is room enough. */
Node *build_text(Parser *p, Span span, int quote) {
    StringKind kind = quote & QUOTE_BYTES ? STRING_BYTES : STRING_STR;
    if (is_classic(p))
        kind = quote & QUOTE_UNICODE ||
                       (p->lexer.futures & FUTURE_UNICODE_LITERALS && kind == STRING_STR)
                   ? STRING_UNICODE
                   : STRING_STR;
    Node *string = string_node(p, kind, span, span.end - span.start);
    const char *body = (const char *)p->lexer.text + span.start;
    const char *end = body + (span.end - span.start);
    for (const char *at = body; at < end && !failed(p);) {
        /* Even ur'' reads \u. */
        bool raw = quote & QUOTE_RAW && !(kind == STRING_UNICODE && (at[1] | 0x20) == 'u');
        if (*at == '\\' && at + 1 < end && !raw)
            at += put_escape(p, string, body, at, end);
        else if (quote & QUOTE_FORMAT && (*at == '{' || *at == '}'))
            at += 1 + put_character(p, string, at);
        else
            at += put_character(p, string, at);
    }
    return string;
}

Node *build_string(Parser *p, Span span, int quote) {
    uint32_t marks = quote & QUOTE_TRIPLE ? 3 : 1;
    uint32_t prefix = (uint32_t)strcspn((const char *)p->lexer.text + span.start, "'\"");
    Span body = {span.start + prefix + marks, span.end - marks, span.line};
    return node_close(build_text(p, body, quote), NODE_STRING, span);
}

Node *join_strings(Parser *p, Node *left, Node *right) {
    if (left->kind == NODE_STRING)
        left = node_of(p, NODE_FSTRING, ALL_PLAIN, node_span(left), left, NULL, NULL);
    if (right->kind == NODE_STRING)
        return node_add(p, left, right);
    left->op = 0;
    return node_add_all(p, left, right);
}

/* One STRING for the run of them that starts at `*part`, which is moved past the run. */
static Node *merge_run(Parser *p, Node **part, bool plain) {
    Node *first = *part;
    StringKind kind = plain ? first->op : STRING_STR;
    size_t size = 0;
    for (; *part && (*part)->kind == NODE_STRING; *part = (*part)->next) {
        if ((*part)->op != kind && !is_classic(p))
            reject_at(p, (*part)->start, "cannot mix bytes and nonbytes literals");
        kind = (*part)->op == STRING_UNICODE ? STRING_UNICODE : kind;
        size += (*part)->contents->size;
    }
    Node *merged = string_node(p, kind, node_span(first), size);
    for (const Node *piece = first; piece != *part && !failed(p); piece = piece->next) {
        for (uint32_t i = 0; piece->op != kind && i < piece->contents->size; i++)
            if (piece->contents->bytes[i] & 0x80)
                reject_at(p, piece->start, "(unicode error) 'ascii' codec can't decode a byte");
        put_bytes(merged, piece->contents->bytes, piece->contents->size);
    }
    return merged;
}

Node *finish_string(Parser *p, Node *parts, Span span) {
    if (parts->kind == NODE_STRING || failed(p))
        return parts;
    Node *part = parts->first;
    if (parts->op == ALL_PLAIN)
        return node_close(merge_run(p, &part, true), NODE_STRING, span);
    for (parts->first = NULL; part && !failed(p);) {
        Node *kept = part;
        if (part->kind == NODE_STRING)
            kept = merge_run(p, &part, false);
        else
            part = part->next;
        if (!failed(p) && (kept->kind == NODE_FIELD || kept->contents->size))
            node_add(p, parts, kept);
    }
    return node_close(parts, NODE_FSTRING, span);
}

/* `text` has no underscores. */
static Object *integer_literal(const Tree *tree, const Node *node, const char *text, size_t size,
                               bool negative) {
    bool as_long = size > 1 && (text[size - 1] | 0x20) == 'l';
    size -= as_long;
    int base = 10;
    if (size > 1 && text[0] == '0') {
        int letter = text[1] | 0x20;
        base = letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
        size -= 1 + (letter > '9');
        text += 1 + (letter > '9');
    }
    if (base == 10 && max_str_digits && size > (size_t)max_str_digits)
        return raise_syntax_error(
            &syntax_error_type, tree->source, node->start,
            "Exceeds the limit (%d%s) for integer string conversion: value has %zu digits; use "
            "sys.set_int_max_str_digits() to increase the limit - Consider hexadecimal for huge "
            "integer literals to avoid decimal conversion limits.",
            max_str_digits, worded("", NULL, " digits"), size);
    return integer_from_digits(text, size, base, negative, as_long);
}

Object *literal_object(const Tree *tree, const Node *node, bool negative) {
    static Type *const types[] = {&str_type, &unicode_type, &bytes_type};
    const char *text = node_text(tree, node);
    size_t size = node_size(node), kept = 0;
    if (node->kind == NODE_STRING) {
        /* Python 2 decodes into a new object, and never looks for the shared one of a character. */
        bool decoded = model.dialect == DIALECT_2 && node->contents->size &&
                       (node->op == STRING_UNICODE || memchr(text, '\\', size));
        return (decoded ? string_new_unshared : string_new)(types[node->op], node->contents->bytes,
                                                            node->contents->size);
    }
    char *plain = NULL;
    if (memchr(text, '_', size)) {
        if (!(plain = malloc(size + 1)))
            return raise_no_memory();
        for (size_t i = 0; i < size; i++)
            if (text[i] != '_')
                plain[kept++] = text[i];
        plain[kept] = '\0';
        text = plain;
        size = kept;
    }
    Object *number = node->kind == NODE_INTEGER
                         ? integer_literal(tree, node, text, size, negative)
                         : float_from(negative ? -strtod(text, NULL) : strtod(text, NULL));
    free(plain);
    return number;
}
