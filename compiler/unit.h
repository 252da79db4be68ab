/* What the compiler's files share. A unit is compiled in three stages:
 *
 *   1. One walk over the tree writes a draft of each code object, as a list of steps
 *      (statement.c, expression.c, display.c, definition.c).
 *   2. With every binding seen, each name finds its variable (scope.c).
 *   3. Each draft, inner ones first, has its constants pooled (pool.c) and folded (fold.c), and
 *      becomes a code object (assemble.c).
 *
 * The first error sets `failed`, after which nothing more is written. So the walk checks no
 * results, and each stage is tested once, at its end. */
#pragma once

#include "compiler/opcodes.h"
#include "compiler/table.h"
#include "objects/model.h"
#include "parser/tree.h"

#define VECTOR(Item)         \
    struct {                 \
        Item *items;         \
        int count, capacity; \
    }

/* Appends a value and gives its index, or -1 once the unit has failed. */
#define PUSH(unit, vector, ...)                                                                \
    (!(unit)->failed &&                                                                        \
             ((vector).count < (vector).capacity ||                                            \
              vector_grow(unit, &(vector).items, &(vector).capacity, sizeof(*(vector).items))) \
         ? ((vector).items[(vector).count] = __VA_ARGS__, (vector).count++)                    \
         : -1)

/* Steps that are not yet instructions. */
enum {
    STEP_LABEL = OPCODE_COUNT,
    STEP_LEFTOVER, /* a constant that CPython's bytecode loads and ours has no use for */
    STEP_VARIABLE, /* operand: a symbol; detail: an Access */
    STEP_CLOSURE,  /* operand: a draft; pushes the cells that it needs */
    STEP_ENTER,    /* operand: a scope; makes its cells */
    STEP_LEAVE,    /* operand: an inlined scope; unbinds its variables */
};

/* The columns of OPCODES, for each opcode and step. */
typedef struct Shape {
    OperandKind operand;
    int fixed, each;
} Shape;
extern const Shape shapes[];

static inline OperandKind operand_kind(int op) {
    return shapes[op].operand;
}

typedef enum { ACCESS_LOAD, ACCESS_STORE, ACCESS_DELETE } Access; /* in the opcodes' order */

/* Details of LOAD_CONST, besides CONST_FOLDED. Only the first outlives the draft. */
enum {
    CONST_BUILT = 8,  /* the folder made it, if only as a display or a signed number */
    CONST_HIDDEN = 2, /* CPython's bytecode does not load it here */
    CONST_NAMED = 4,  /* Python 2's None: a name, until the folder makes it a constant */
};

/* Details of a BUILD_TUPLE or BUILD_SET step. */
enum {
    DISPLAY_READ_ONLY = 1, /* only searched or iterated, so a frozenset will do */
    DISPLAY_UNFOLDED = 2,  /* no tuple in CPython's bytecode */
};

enum { MAX_DISPLAY = 30 }; /* CPython builds a longer list, set or f-string item by item */

/* An instruction whose operand is still a label, an index into Unit.constants, or a symbol. */
typedef struct Step {
    uint8_t op, detail;
    int32_t operand, line;
    int32_t guard; /* an index into Draft.guards, or -1 */
} Step;

typedef struct Label {
    int depth;    /* of the value stack, or -1 until a jump shows it */
    int position; /* the step that it marks; assemble.c fills this in */
} Label;

/* Where an exception goes, and how much of the value stack survives it. */
typedef struct Guard {
    int label, depth;
} Guard;

typedef enum { SCOPE_MODULE, SCOPE_CLASS, SCOPE_FUNCTION, SCOPE_COMPREHENSION } ScopeKind;

/* Each draft has a scope, and one more for each comprehension that is inlined in it. */
typedef struct Scope {
    ScopeKind kind;
    int parent; /* -1 for the module */
    struct Draft *draft;
    Str *class_name;     /* of the innermost class, for private names; borrowed; or NULL */
    const char *display; /* what messages call a comprehension */
    int symbols;         /* the newest one, or -1 */
} Scope;

enum {
    SYMBOL_PARAMETER = 1,
    SYMBOL_BOUND = 2,
    SYMBOL_USED = 4,
    SYMBOL_GLOBAL = 8,
    SYMBOL_NONLOCAL = 16,
    SYMBOL_CAPTURED = 32, /* an inner code object uses it, so it lives in a cell */
    SYMBOL_RECEIVED = 64, /* its cell comes in through the closure */
    SYMBOL_LISTED = 128,  /* of an entry in Draft.names_scope: co_varnames has this name */
};

/* One name in one scope. */
typedef struct Symbol {
    Str *name;
    int scope, older; /* the scope's previous symbol, or -1 */
    unsigned flags;
    int owner;           /* the symbol of an enclosing function that it refers to, or -1 */
    int slot, free_slot; /* its own, and that of a cell that it receives; or -1 */
    int name_index;      /* in Code.names, or -1 until that is needed */
    uint32_t offset;     /* where an error about it points */
} Symbol;

/* One literal as written, or one result of folding. */
typedef struct Constant {
    Object *object;
    int entry; /* in the pool, or -1 */
} Constant;

typedef struct PoolEntry {
    Object *object;      /* borrowed */
    bool listed, loaded; /* by co_consts; by an instruction */
    int index;           /* in the finished pool */
} PoolEntry;

/* A value that the unit has pooled before. */
typedef struct KnownValue {
    Object *object; /* borrowed */
    const struct Draft *draft;
    int entry; /* in that draft's pool */
} KnownValue;

typedef struct Draft {
    Code *code;
    int scope;
    int names_scope; /* holds no variables: its symbols number the entries of Code.names */
    VECTOR(Step) steps;
    VECTOR(Label) labels;
    VECTOR(Guard) guards;
    VECTOR(Check) checks;
    VECTOR(Str *) slot_names, variable_names, names; /* borrowed from the symbols */
    VECTOR(int) captures;                            /* the owner of each cell in its closure */
    int docstring;                                   /* a constant, or -1 */
    int constant;                                    /* the one that holds `code` */

    /* Where the walk stands. */
    int depth, guard;
    struct Block *block;
    const Node *valued_return;
} Draft;

typedef struct Unit {
    const Tree *tree; /* only until the walk ends */
    Source *source;
    int number;
    bool echo, failed;

    /* Where the walk stands. Line 0 is for steps that belong to no statement. */
    Draft *draft;
    int scope, line, open_clauses, stores_on_self;

    VECTOR(Draft *) drafts; /* each before those inside it */
    VECTOR(Scope) scopes;
    VECTOR(Symbol) symbols;
    VECTOR(Constant) constants;
    VECTOR(PoolEntry) pool; /* of the draft being finished */
    VECTOR(KnownValue) known;
    Table symbol_table, known_table;
    double folded_bits; /* what large results of folding take so far */
} Unit;

static inline bool is_absent(const Node *node) {
    return !node || node->kind == NODE_EMPTY;
}

/* draft.c */
bool vector_grow(Unit *unit, void *items, int *capacity, size_t item_size);
void *checked(Unit *unit, void *result); /* fails the unit if `result` is NULL */
PRINTF_LIKE(3) void syntax_error(Unit *unit, size_t offset, const char *format, ...);
PRINTF_LIKE(3) void syntax_warning(Unit *unit, int line, const char *format, ...);
bool draft_open(Unit *unit, ScopeKind kind, Str *name, int line);
void draft_free(Draft *draft);
void emit(Unit *unit, int op, int operand);
void emit_detailed(Unit *unit, int op, int detail, int operand);
int label_new(Unit *unit);
void label_place(Unit *unit, int label);
int constant_add_take(Unit *unit, void *object);
void emit_constant_take(Unit *unit, void *object, int detail);
void emit_leftover_take(Unit *unit, void *object);
void mark_unlistable(Unit *unit, const char *reason);

/* scope.c */
int scope_open(Unit *unit, ScopeKind kind);
Str *identifier(Unit *unit, const Node *node); /* as written; NULL once the unit has failed */
int symbol_for(Unit *unit, int scope, const Node *node);
int symbol_named(Unit *unit, int scope, const char *name);
int class_cell(Unit *unit); /* the current class's __class__, or -1 if no method uses it */
void declare_parameter(Unit *unit, int symbol, size_t offset);
void declare_outer(Unit *unit, const Node *name, unsigned global_or_nonlocal);
void emit_variable(Unit *unit, int symbol, Access access);
void emit_name(Unit *unit, const Node *name, Access access);
void emit_walrus(Unit *unit, const Node *name);
void emit_attribute(Unit *unit, Opcode op, const Node *name);
void scopes_resolve(Unit *unit);
int name_index(Unit *unit, int symbol);
int cell_slot(Unit *unit, int owner);
Instruction variable_instruction(Unit *unit, const Step *step);

/* expression.c */
void compile_expression(Unit *unit, const Node *node);
void compile_or_none(Unit *unit, const Node *node);
void compile_optional(Unit *unit, const Node *node);
int compile_each(Unit *unit, const Node *node);
void compile_jump(Unit *unit, const Node *test, bool when, int label);
void compile_iterator(Unit *unit, const Node *iterable, bool may_freeze);
void compile_target(Unit *unit, const Node *target, Access access);
void emit_none(Unit *unit);
bool spells(const Unit *unit, const Node *node, const char *text);
bool is_literal(const Node *node);
int known_truth(Unit *unit, const Node *node);

/* display.c */
void compile_display(Unit *unit, const Node *node, bool read_only);
void compile_pair(Unit *unit, const Node *pair, bool key_first, int depth);
void compile_dict(Unit *unit, const Node *node);
void compile_call(Unit *unit, const Node *node);
bool compile_split_format(Unit *unit, const Node *node);

/* statement.c */
void compile_block(Unit *unit, const Node *first, const Node *stop);

/* definition.c */
void compile_body(Unit *unit, const Node *first, const Node *stop);
void compile_function(Unit *unit, const Node *node);
void compile_class(Unit *unit, const Node *node);
void compile_comprehension(Unit *unit, const Node *node);
void compile_annotation(Unit *unit, const Node *annotation);
void emit_implicit_return(Unit *unit);

/* pool.c */
void pool_literals(Unit *unit);
void pool_add(Unit *unit, int index, bool look_up);
Object *constant_peek(const Unit *unit, int index);
void pool_finish(Unit *unit, const bool *reachable);

/* fold.c */
int fold_last(Unit *unit);
void fold_draft(Unit *unit);

/* assemble.c */
void assemble(Unit *unit);
