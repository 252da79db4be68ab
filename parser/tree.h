/* The syntax tree: one node struct, in one arena. A node's children are a linked list, so a pass
 * that cares about only a few kinds can walk all the others alike. Nodes hold spans of the source
 * and no objects: which literals become objects, and when, is the compiler's decision. */
#pragma once

#include "objects/code.h"

/* Each comment lists the children: x* is any number, x+ at least one, [x] may be left off the
 * end, and x? is always there but may be a NODE_EMPTY. */
typedef enum {
    NODE_EMPTY,
    NODE_IDENTIFIER, /* a word that is not read as a variable; see node_text */
    NODE_BLOCK,      /* statement*; `a; b` is two statements */

    /* Expressions. */
    NODE_NAME,    /* see node_text; Python 2's True and False are names */
    NODE_INTEGER, /* these three become objects through parser/literal.h */
    NODE_FLOAT,
    NODE_STRING, /* adjacent literals are already joined; op: StringKind */
    NODE_NONE,
    NODE_ELLIPSIS,
    NODE_TRUE,
    NODE_FALSE,
    NODE_FSTRING,     /* (STRING | FIELD)*, with no empty STRING and no two in a row */
    NODE_FIELD,       /* value [FSTRING spec]; op: the conversion, 0, 's', 'r' or 'a' */
    NODE_TUPLE,       /* (item | STAR)* */
    NODE_LIST,        /* (item | STAR)* */
    NODE_SET,         /* (item | STAR)+ */
    NODE_DICT,        /* (PAIR | DOUBLE_STAR)* */
    NODE_PAIR,        /* key value */
    NODE_STAR,        /* value */
    NODE_DOUBLE_STAR, /* value */
    NODE_LIST_COMP,   /* element COMP_FOR+ */
    NODE_SET_COMP,    /* element COMP_FOR+ */
    NODE_DICT_COMP,   /* PAIR COMP_FOR+ */
    NODE_GENERATOR,   /* element COMP_FOR+ */
    NODE_COMP_FOR,    /* target iterable condition* */
    NODE_UNARY,       /* operand; op: UnaryOp. -6 is a UNARY in both dialects. */
    NODE_BINARY,      /* left right; op: BinaryOp, `/` already resolved for dialect and futures */
    NODE_NOT,         /* operand */
    NODE_AND,         /* operand operand+ */
    NODE_OR,          /* operand operand+ */
    NODE_COMPARE,     /* left COMPARISON+ */
    NODE_COMPARISON,  /* right; op: CompareOp or Relation. Its span is `b is c` of `a is b is c`. */
    NODE_CONDITIONAL, /* test then otherwise */
    NODE_WALRUS,      /* NAME value */
    NODE_LAMBDA,      /* PARAMETERS value */
    NODE_CALL,        /* callable (value | STAR | KEYWORD | DOUBLE_STAR)*, in the order written */
    NODE_KEYWORD,     /* IDENTIFIER value */
    NODE_ATTRIBUTE,   /* object IDENTIFIER */
    NODE_SUBSCRIPT,   /* container key */
    NODE_SLICE,       /* start? stop? step?; op: the number of colons */
    NODE_REPR,        /* value, in backquotes */
    NODE_YIELD,       /* [value] */
    NODE_YIELD_FROM,  /* value */

    /* Statements. The parser has checked that a target is a NAME, ATTRIBUTE or SUBSCRIPT, or,
     * where Python allows it, a TUPLE or LIST of targets with at most one STAR. */
    NODE_EXPRESSION, /* value */
    NODE_ASSIGN,     /* target+ value */
    NODE_AUGMENTED,  /* target value; op: BinaryOp */
    NODE_ANNOTATED,  /* target annotation [value] */
    NODE_DELETE,     /* target+ */
    NODE_PASS,
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN,      /* [value] */
    NODE_RAISE,       /* [exception [its cause or, in Python 2, its argument]] */
    NODE_ASSERT,      /* test [message] */
    NODE_GLOBAL,      /* IDENTIFIER+ */
    NODE_NONLOCAL,    /* IDENTIFIER+ */
    NODE_IMPORT,      /* ALIAS+ */
    NODE_IMPORT_FROM, /* IDENTIFIER ALIAS*, with no ALIAS for `*`; __future__ appears here too */
    NODE_ALIAS,       /* IDENTIFIER NAME: what is imported, and the variable that it goes to */
    NODE_PRINT,       /* file? item*; op: 1 after a trailing comma */
    NODE_EXEC,        /* code globals? locals? */
    NODE_IF,          /* (test BLOCK)+ [BLOCK]: a chain of elifs is flat */
    NODE_WHILE,       /* test BLOCK [BLOCK] */
    NODE_FOR,         /* target iterable BLOCK [BLOCK] */
    NODE_TRY,         /* BLOCK else-BLOCK? finally-BLOCK? EXCEPT* */
    NODE_EXCEPT,      /* pattern? target? BLOCK */
    NODE_DEF,         /* NAME PARAMETERS annotation? BLOCK decorator* */
    NODE_CLASS,       /* NAME bases-TUPLE BLOCK decorator* */
    NODE_PARAMETERS,  /* PARAMETER*, in the order written, without a bare `*` or `/` */
    NODE_PARAMETER,   /* IDENTIFIER annotation? default?; op: ParameterKind */
} NodeKind;

/* The comparisons that are not a CompareOp. */
typedef enum { RELATION_IS = 8, RELATION_IS_NOT, RELATION_IN, RELATION_NOT_IN } Relation;

/* Python 2's b'' is a STRING_STR, and so is Python 3's u''. */
typedef enum { STRING_STR, STRING_UNICODE, STRING_BYTES } StringKind;

typedef enum {
    PARAMETER_POSITIONAL_ONLY,
    PARAMETER_ORDINARY,
    PARAMETER_STAR,
    PARAMETER_KEYWORD_ONLY,
    PARAMETER_DOUBLE_STAR,
} ParameterKind;

/* No expression is taller than this, and blocks add little, so a pass may recurse over children. It
 * must loop over siblings. */
enum { MAX_TREE_HEIGHT = 3000 };

typedef struct Node Node;
struct Node {
    uint8_t kind; /* a NodeKind */
    uint8_t op;
    uint16_t parenthesized : 1; /* Python 2 reads -6 as one literal, but not -(6) */
    uint16_t height : 15;
    int32_t line;        /* of its first token, counted from Source.first_line */
    uint32_t start, end; /* byte offsets into Source.text, inside any parentheses around it */
    Node *first, *next;  /* its first child, and its next sibling */
    union {
        void *note;                   /* starts as NULL, for the compiler to use */
        struct StringValue *contents; /* except in a STRING, where literal_object reads it */
        Node *last;                   /* the parser's, until the node is given a parent */
    };
};

typedef struct Tree {
    Source *source;   /* borrowed */
    Node *root;       /* a BLOCK, or for PARSE_EVAL an expression */
    unsigned futures; /* those inherited and those that the text imports */
    struct Chunk *chunks;
    char *free;  /* the unused part of the newest chunk, */
    size_t room; /* and its size */
} Tree;

/* Starts a chunk with room for `wanted` bytes. False, with nothing pending, if there is no memory.
 */
bool tree_grow(Tree *tree, size_t wanted);
void tree_free(Tree *tree);

/* The child at this position, counted from 0, or NULL if there are fewer. */
static inline Node *node_child(const Node *node, int position) {
    Node *child = node->first;
    while (child && position--)
        child = child->next;
    return child;
}

static inline int node_child_count(const Node *node) {
    int count = 0;
    for (const Node *child = node->first; child; child = child->next)
        count++;
    return count;
}

/* The node's source, which is node_size bytes long and does not end with a NUL. */
static inline const char *node_text(const Tree *tree, const Node *node) {
    return tree->source->text + node->start;
}

static inline size_t node_size(const Node *node) {
    return node->end - node->start;
}
