/* Names: which scope each belongs to, and so whether it is a slot, a cell or a dict's key. A name
 * may be bound far below its first use, so the walk only notes what it sees, as symbols. */
#include <string.h>

#include "compiler/unit.h"
#include "objects/str.h"

/* Symbols and scopes move as more are added, so neither result may be kept across an addition. */
static Symbol *symbol_at(const Unit *unit, int symbol) {
    return &unit->symbols.items[symbol];
}

static Scope *scope_at(const Unit *unit, int scope) {
    return &unit->scopes.items[scope];
}

static Draft *draft_of(const Unit *unit, int symbol) {
    return scope_at(unit, symbol_at(unit, symbol)->scope)->draft;
}

static bool has_slots(const Scope *scope) {
    return scope->kind == SCOPE_FUNCTION || scope->kind == SCOPE_COMPREHENSION;
}

int scope_open(Unit *unit, ScopeKind kind) {
    Str *class_name = unit->scope < 0 ? NULL : scope_at(unit, unit->scope)->class_name;
    if (kind == SCOPE_CLASS)
        class_name = unit->draft->code->name;
    return PUSH(unit, unit->scopes, (Scope){kind, unit->scope, unit->draft, class_name, NULL, -1});
}

typedef struct SymbolKey {
    const Unit *unit;
    int scope;
    const Str *name;
} SymbolKey;

static bool symbol_matches(const void *key, int index) {
    const SymbolKey *wanted = key;
    const Symbol *symbol = symbol_at(wanted->unit, index);
    return symbol->name == wanted->name && symbol->scope == wanted->scope;
}

static uint64_t symbol_hash(int scope, const Str *name) {
    return hash_mix((uintptr_t)name, (uint64_t)scope << 40);
}

static int symbol_find(const Unit *unit, int scope, const Str *name) {
    return table_find(&unit->symbol_table, symbol_hash(scope, name), symbol_matches,
                      &(SymbolKey){unit, scope, name});
}

/* Finds or adds the symbol of an interned name. */
static int symbol_take(Unit *unit, int scope, Str *name) {
    int symbol = -1;
    if (checked(unit, name) && !unit->failed)
        symbol = table_find_or_add(&unit->symbol_table, symbol_hash(scope, name), symbol_matches,
                                   &(SymbolKey){unit, scope, name}, unit->symbols.count);
    if (symbol == unit->symbols.count) {
        Symbol added = {name, scope, scope_at(unit, scope)->symbols, 0, -1, -1, -1, -1, 0};
        symbol = PUSH(unit, unit->symbols, added);
        if (symbol >= 0)
            return scope_at(unit, scope)->symbols = symbol;
    }
    unit->failed |= symbol < 0;
    release_if_set(name);
    return symbol;
}

static int symbol_like(Unit *unit, int scope, int symbol) {
    return symbol_take(unit, scope, (Str *)retain(symbol_at(unit, symbol)->name));
}

int symbol_named(Unit *unit, int scope, const char *name) {
    return unit->failed ? -1 : symbol_take(unit, scope, str_intern(name, strlen(name)));
}

Str *identifier(Unit *unit, const Node *node) {
    if (unit->failed)
        return NULL;
    return checked(unit, str_intern(node_text(unit->tree, node), node_size(node)));
}

/* Inside class C, the private name __x is _C__x. */
static Str *mangle_take(const Unit *unit, Str *name) {
    const Str *class_name = scope_at(unit, unit->scope)->class_name;
    if (!class_name || strncmp(name->bytes, "__", 2) != 0 ||
        strcmp(name->bytes + name->size - 2, "__") == 0)
        return name;
    const char *stem = class_name->bytes + strspn(class_name->bytes, "_");
    if (!*stem)
        return name;
    Str *mangled = (Str *)str_printf("_%s%s", stem, name->bytes);
    release(name);
    return mangled ? str_intern_take(mangled) : NULL;
}

int symbol_for(Unit *unit, int scope, const Node *node) {
    Str *name = identifier(unit, node);
    return name ? symbol_take(unit, scope, mangle_take(unit, name)) : -1;
}

void declare_parameter(Unit *unit, int symbol, size_t offset) {
    if (symbol < 0)
        return;
    Symbol *parameter = symbol_at(unit, symbol);
    if (parameter->flags & SYMBOL_PARAMETER)
        syntax_error(unit, offset, "duplicate %s '%s' in function definition",
                     model.detailed_errors ? "parameter" : "argument", str_text(parameter->name));
    parameter->flags |= SYMBOL_PARAMETER | SYMBOL_BOUND;
}

void declare_outer(Unit *unit, const Node *name, unsigned global_or_nonlocal) {
    int index = symbol_for(unit, unit->scope, name);
    if (index < 0)
        return;
    Symbol *symbol = symbol_at(unit, index);
    const char *text = str_text(symbol->name);
    const char *word = global_or_nonlocal == SYMBOL_GLOBAL ? "global" : "nonlocal";
    bool repeated = symbol->flags & global_or_nonlocal;
    symbol->flags |= global_or_nonlocal;
    if (!symbol->offset)
        symbol->offset = name->start;
    if (symbol->flags & SYMBOL_PARAMETER) {
        syntax_error(unit, name->start, "name '%s' is %s and %s", text,
                     model.dialect == DIALECT_2 ? "local" : "parameter", word);
    } else if (!repeated && (symbol->flags & SYMBOL_GLOBAL) && (symbol->flags & SYMBOL_NONLOCAL)) {
        syntax_error(unit, symbol->offset, "name '%s' is nonlocal and global", text);
    } else if (symbol->flags & (SYMBOL_USED | SYMBOL_BOUND)) {
        if (model.dialect == DIALECT_2)
            syntax_warning(unit, name->line, "name '%s' is %s global declaration", text,
                           symbol->flags & SYMBOL_BOUND ? "assigned to before" : "used prior to");
        else
            syntax_error(unit, name->start, "name '%s' is %s %s declaration", text,
                         symbol->flags & SYMBOL_USED ? "used prior to" : "assigned to before",
                         word);
    } else if (global_or_nonlocal == SYMBOL_NONLOCAL && scope_at(unit, unit->scope)->parent < 0) {
        syntax_error(unit, name->start, "nonlocal declaration not allowed at module level");
    }
}

void emit_variable(Unit *unit, int symbol, Access access) {
    if (symbol >= 0)
        symbol_at(unit, symbol)->flags |= access == ACCESS_LOAD ? SYMBOL_USED : SYMBOL_BOUND;
    emit_detailed(unit, STEP_VARIABLE, (int)access, symbol);
}

/* super() with no arguments finds its class in the variable __class__, a cell of the class body. */
static void use_class_cell(Unit *unit) {
    int class = scope_at(unit, unit->scope)->parent;
    while (class >= 0 && scope_at(unit, class)->kind != SCOPE_CLASS)
        class = scope_at(unit, class)->parent;
    if (class < 0 || !has_slots(scope_at(unit, unit->scope)))
        return;
    int cell = symbol_named(unit, class, "__class__");
    int use = symbol_named(unit, unit->scope, "__class__");
    if (use >= 0) {
        symbol_at(unit, cell)->flags |= SYMBOL_CAPTURED;
        symbol_at(unit, use)->flags |= SYMBOL_USED;
    }
}

int class_cell(Unit *unit) {
    int cell = symbol_named(unit, unit->scope, "__class__");
    return cell >= 0 && (symbol_at(unit, cell)->flags & SYMBOL_CAPTURED) ? cell : -1;
}

void emit_name(Unit *unit, const Node *name, Access access) {
    int symbol = symbol_for(unit, unit->scope, name);
    emit_variable(unit, symbol, access);
    if (unit->failed)
        return;
    if (access == ACCESS_DELETE)
        symbol_at(unit, symbol)->offset = name->start;
    const char *text = str_text(symbol_at(unit, symbol)->name);
    if (model.dialect == DIALECT_3 && scope_at(unit, unit->scope)->class_name &&
        (strcmp(text, "super") == 0 || strcmp(text, "__class__") == 0))
        use_class_cell(unit);
}

/* In a comprehension, := binds in the scope around it. */
void emit_walrus(Unit *unit, const Node *name) {
    int scope = unit->scope;
    for (; !unit->failed && scope_at(unit, scope)->kind == SCOPE_COMPREHENSION;
         scope = scope_at(unit, scope)->parent) {
        int symbol = symbol_for(unit, scope, name);
        if (symbol >= 0 && (symbol_at(unit, symbol)->flags & SYMBOL_BOUND))
            syntax_error(unit, name->start,
                         "assignment expression cannot rebind comprehension iteration "
                         "variable '%s'",
                         str_text(symbol_at(unit, symbol)->name));
    }
    if (scope != unit->scope && scope_at(unit, scope)->kind == SCOPE_CLASS)
        syntax_error(unit, name->start,
                     "assignment expression within a comprehension cannot be used in a class body");
    int bound = symbol_for(unit, scope, name);
    int used = symbol_for(unit, unit->scope, name);
    if (unit->failed)
        return;
    symbol_at(unit, bound)->flags |= SYMBOL_BOUND;
    if (used != bound)
        symbol_at(unit, used)->flags |= SYMBOL_USED;
    emit_detailed(unit, STEP_VARIABLE, ACCESS_STORE, used);
}

void emit_attribute(Unit *unit, Opcode op, const Node *name) {
    if (!model.lines_only_advance)
        unit->line = name->line;
    emit(unit, op, symbol_for(unit, unit->draft->names_scope, name));
}

static bool binds_here(const Symbol *symbol) {
    return (symbol->flags & (SYMBOL_BOUND | SYMBOL_GLOBAL | SYMBOL_NONLOCAL)) == SYMBOL_BOUND;
}

/* The symbol of the nearest enclosing function that binds the name, or -1 if it is global. */
static int find_owner(const Unit *unit, const Symbol *use) {
    for (int scope = scope_at(unit, use->scope)->parent; scope >= 0;
         scope = scope_at(unit, scope)->parent) {
        int index = symbol_find(unit, scope, use->name);
        if (index < 0)
            continue;
        const Symbol *symbol = symbol_at(unit, index);
        if (!has_slots(scope_at(unit, scope))) {
            if (symbol->flags & SYMBOL_CAPTURED)
                return index;
        } else if (binds_here(symbol)) {
            return index;
        } else if (symbol->flags & SYMBOL_GLOBAL) {
            break;
        }
    }
    return -1;
}

/* Puts the owner in a cell, which every code object between it and its use passes along. */
static void capture(Unit *unit, int use, int owner) {
    for (const Draft *draft = draft_of(unit, use); draft != draft_of(unit, owner);
         draft = scope_at(unit, scope_at(unit, draft->scope)->parent)->draft) {
        symbol_at(unit, owner)->flags |= SYMBOL_CAPTURED;
        int passed = symbol_like(unit, draft->scope, owner);
        if (passed < 0)
            return;
        symbol_at(unit, passed)->flags |= SYMBOL_RECEIVED;
        symbol_at(unit, passed)->owner = owner;
    }
}

static void resolve(Unit *unit, int index) {
    Symbol *symbol = symbol_at(unit, index);
    if (symbol->flags & SYMBOL_GLOBAL) {
        /* The module itself then bypasses the locals that exec may give it. */
        int top = symbol_like(unit, unit->drafts.items[0]->scope, index);
        if (top >= 0)
            symbol_at(unit, top)->flags |= SYMBOL_GLOBAL;
    } else if ((symbol->flags & (SYMBOL_USED | SYMBOL_NONLOCAL)) && !binds_here(symbol)) {
        symbol->owner = find_owner(unit, symbol);
        if (symbol->owner >= 0)
            capture(unit, index, symbol->owner);
        else if (symbol->flags & SYMBOL_NONLOCAL)
            syntax_error(unit, symbol->offset, "no binding for nonlocal '%s' found",
                         str_text(symbol->name));
    }
}

static void add_variable(Unit *unit, int index) {
    Draft *draft = draft_of(unit, index);
    Str *name = symbol_at(unit, index)->name;
    symbol_at(unit, index)->slot = PUSH(unit, draft->slot_names, name);
    int listed = symbol_like(unit, draft->names_scope, index);
    if (listed >= 0 && !(symbol_at(unit, listed)->flags & SYMBOL_LISTED)) {
        symbol_at(unit, listed)->flags |= SYMBOL_LISTED;
        (void)PUSH(unit, draft->variable_names, name);
    }
}

/* Slots are released first to last, so their order shows. It is that of first mention, with the
 * cells after the plain variables. */
static void number_slots(Unit *unit) {
    int count = unit->symbols.count;
    for (int i = 0; i < count && !unit->failed; i++) {
        const Symbol *symbol = symbol_at(unit, i);
        if (has_slots(scope_at(unit, symbol->scope)) && binds_here(symbol) &&
            (symbol->flags & (SYMBOL_PARAMETER | SYMBOL_CAPTURED)) != SYMBOL_CAPTURED)
            add_variable(unit, i);
    }
    for (int i = 0; i < count; i++) {
        Symbol *symbol = symbol_at(unit, i);
        if ((symbol->flags & SYMBOL_CAPTURED) && symbol->slot < 0)
            symbol->slot = PUSH(unit, draft_of(unit, i)->slot_names, symbol->name);
    }
    for (int i = 0; i < count; i++) {
        Symbol *symbol = symbol_at(unit, i);
        if (symbol->flags & SYMBOL_RECEIVED) {
            symbol->free_slot = PUSH(unit, draft_of(unit, i)->slot_names, symbol->name);
            (void)PUSH(unit, draft_of(unit, i)->captures, symbol->owner);
            draft_of(unit, i)->code->free_count++;
        }
    }
}

void scopes_resolve(Unit *unit) {
    for (int i = 0; i < unit->symbols.count && !unit->failed; i++)
        resolve(unit, i);
    number_slots(unit);
}

/* Where the current draft has the symbol's name in Code.names. */
int name_index(Unit *unit, int symbol) {
    if (symbol_at(unit, symbol)->name_index >= 0)
        return symbol_at(unit, symbol)->name_index;
    int shared = symbol_like(unit, unit->draft->names_scope, symbol);
    if (shared < 0)
        return 0;
    Symbol *entry = symbol_at(unit, shared);
    if (entry->name_index < 0)
        entry->name_index = PUSH(unit, unit->draft->names, entry->name);
    return symbol_at(unit, symbol)->name_index = entry->name_index;
}

/* The slot in which the current draft has a variable: its own, or one from its closure. */
int cell_slot(Unit *unit, int owner) {
    if (draft_of(unit, owner) == unit->draft)
        return symbol_at(unit, owner)->slot;
    int received = symbol_find(unit, unit->draft->scope, symbol_at(unit, owner)->name);
    return symbol_at(unit, received)->free_slot;
}

Instruction variable_instruction(Unit *unit, const Step *step) {
    const Symbol *symbol = symbol_at(unit, step->operand);
    const Scope *scope = scope_at(unit, symbol->scope);
    int owner = symbol->flags & SYMBOL_GLOBAL ? -1 : symbol->owner;
    if (binds_here(symbol))
        owner = has_slots(scope) ? step->operand : -1;

    int load, operand;
    if (owner >= 0) {
        load = symbol_at(unit, owner)->flags & SYMBOL_CAPTURED ? OP_LOAD_CELL : OP_LOAD_LOCAL;
        if (load + step->detail == OP_DELETE_CELL && model.dialect == DIALECT_2)
            syntax_error(unit, symbol->offset,
                         "can not delete variable '%s' referenced in nested scope",
                         str_text(symbol->name));
        operand = cell_slot(unit, owner);
    } else {
        /* A comprehension inlined in a module shares the module's locals, but not a class's. */
        bool has_dict = !has_slots(scope) || scope->draft == unit->drafts.items[0];
        load = has_dict && !(symbol->flags & SYMBOL_GLOBAL) ? OP_LOAD_NAME : OP_LOAD_GLOBAL;
        operand = name_index(unit, step->operand);
    }
    return (Instruction){(uint8_t)(load + step->detail), 0, operand, step->line};
}
