/* Takes a unit through the stages that unit.h describes. */
#include "compiler/compiler.h"

#include <stdlib.h>

#include "compiler/unit.h"
#include "objects/hooks.h"
#include "objects/list.h"
#include "objects/str.h"

static bool unit_open(Unit *unit, const Tree *tree, int line) {
    static int units_compiled;
    *unit = (Unit){.tree = tree, .source = tree->source, .number = ++units_compiled, .scope = -1};
    Str *name = checked(unit, str_intern("<module>", sizeof "<module>" - 1));
    draft_open(unit, SCOPE_MODULE, name, line);
    release_if_set(name);
    return !unit->failed;
}

/* What CPython's tree would hold: the constants that the walk made. */
static List *tree_literals(const Unit *unit, int count) {
    List *literals = list_new(count);
    for (int i = 0; literals && i < count; i++)
        if (!is_code(unit->constants.items[i].object))
            literals->items[literals->count++] = retain(unit->constants.items[i].object);
    return literals;
}

static void unit_free(Unit *unit) {
    for (int i = 0; i < unit->drafts.count; i++)
        draft_free(unit->drafts.items[i]);
    for (int i = 0; i < unit->symbols.count; i++)
        release(unit->symbols.items[i].name);
    for (int i = unit->constants.count - 1; i >= 0; i--)
        release(unit->constants.items[i].object);
    free((void *)unit->drafts.items);
    free(unit->scopes.items);
    free(unit->symbols.items);
    free(unit->constants.items);
    free(unit->pool.items);
    free(unit->known.items);
    free(unit->symbol_table.slots);
    free(unit->known_table.slots);
}

/* The stages after the walk. They do not look at the tree's nodes. */
static Code *unit_finish(Unit *unit, List **literals) {
    int written = unit->constants.count;
    scopes_resolve(unit);
    for (int i = unit->drafts.count - 1; i >= 0 && !unit->failed; i--) {
        unit->draft = unit->drafts.items[i];
        pool_literals(unit);
        fold_draft(unit);
        if (!unit->failed)
            assemble(unit);
    }
    if (literals && !unit->failed)
        *literals = checked(unit, tree_literals(unit, written));
    Code *code = unit->failed ? NULL : (Code *)retain(unit->draft->code);
    unit_free(unit);
    if (code && hooks.compiled)
        hooks.compiled(code);
    return code;
}

static void walk_statements(Unit *unit, const Tree *tree, const Node *first, const Node *stop,
                            bool echo) {
    if (!unit_open(unit, tree, first == stop ? tree->source->first_line : first->line))
        return;
    unit->echo = echo;
    (echo ? compile_block : compile_body)(unit, first, stop);
    emit_implicit_return(unit);
}

static void walk_expression(Unit *unit, const Tree *tree) {
    if (!unit_open(unit, tree, tree->root->line))
        return;
    compile_expression(unit, tree->root);
    emit(unit, OP_RETURN, 0);
}

Code *compile_statements(const Tree *tree, const Node *first, const Node *stop, bool echo,
                         List **literals) {
    Unit unit;
    walk_statements(&unit, tree, first, stop, echo);
    return unit_finish(&unit, literals);
}

static Code *finish_without_tree(Unit *unit, Tree *tree, List **literals) {
    tree_free(tree);
    unit->tree = NULL;
    return unit_finish(unit, literals);
}

Code *compile_rest_take(Tree *tree, const Node *first, bool echo, List **literals) {
    Unit unit;
    walk_statements(&unit, tree, first, NULL, echo);
    return finish_without_tree(&unit, tree, literals);
}

Code *compile_source(Source *source, ParseMode mode, unsigned futures, List **literals) {
    Tree tree;
    if (!parse(&tree, source, mode, futures))
        return NULL;
    if (mode != PARSE_EVAL)
        return compile_rest_take(&tree, tree.root->first, mode == PARSE_SINGLE, literals);
    Unit unit;
    walk_expression(&unit, &tree);
    return finish_without_tree(&unit, &tree, literals);
}
