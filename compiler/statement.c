/* Steps for statements. A `finally` body is written once, as a subroutine, and handlers are a
 * table, so entering a `try` costs nothing when the program runs. */
#include "compiler/unit.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/str.h"
#include "objects/tuple.h"

/* What a jump out of a statement has to undo. The comments give what each keeps on the stack. */
typedef enum {
    BLOCK_WHILE,
    BLOCK_FOR,       /* the iterator */
    BLOCK_TRY,       /* nothing: it only has a guard */
    BLOCK_PROTECTED, /* a try with a finally: a place for the return value */
    BLOCK_FINALLY,   /* that place, and the way back or the caught exception */
    BLOCK_EXCEPT,    /* the caught exception */
} BlockKind;

typedef struct Block {
    BlockKind kind;
    int again, end;   /* the labels of a loop; for BLOCK_PROTECTED, `end` is its finally */
    const Node *name; /* of an exception, to be unbound on the way out; or NULL */
    int outer_guard;
    struct Block *outer;
} Block;

/* Exceptions in the block go to the label `handler`, unless that is -1. */
static void block_open(Unit *unit, Block *block, int handler) {
    Draft *draft = unit->draft;
    block->outer = draft->block;
    block->outer_guard = draft->guard;
    draft->block = block;
    if (handler < 0)
        return;
    draft->labels.items[handler].depth = draft->depth + 1;
    draft->guard = PUSH(unit, draft->guards, (Guard){handler, draft->depth});
}

static void block_close(Unit *unit, const Block *block) {
    unit->draft->block = block->outer;
    unit->draft->guard = block->outer_guard;
}

static void compile_suite(Unit *unit, const Node *suite) {
    if (suite) /* a NODE_EMPTY has no children */
        compile_block(unit, suite->first, NULL);
}

/* Paths meet here, so what follows cannot be said to be on the line before it. */
static void place_meeting(Unit *unit, int label) {
    unit->line = 0;
    label_place(unit, label);
}

static void unbind_exception(Unit *unit, const Node *name) {
    emit_none(unit);
    emit_name(unit, name, ACCESS_STORE);
    emit_name(unit, name, ACCESS_DELETE);
}

static void pop_under(Unit *unit, bool keeps_top) {
    if (keeps_top)
        emit(unit, OP_ROTATE, 2);
    emit(unit, OP_POP, 0);
}

/* Leaves a block. If `returning`, the return value is on top of the stack and stays there. */
static void leave_block(Unit *unit, const Block *block, bool returning) {
    unit->draft->guard = block->outer_guard;
    switch (block->kind) {
    case BLOCK_PROTECTED:
        if (returning)
            pop_under(unit, true);
        emit(unit, OP_CALL_FINALLY, block->end);
        if (!returning)
            emit(unit, OP_POP, 0);
        break;
    case BLOCK_FINALLY:
        pop_under(unit, returning);
        pop_under(unit, returning);
        break;
    case BLOCK_FOR:
    case BLOCK_EXCEPT:
        pop_under(unit, returning);
        if (block->name)
            unbind_exception(unit, block->name);
        break;
    default:
        break;
    }
}

static void compile_break_or_continue(Unit *unit, const Node *node) {
    bool breaks = node->kind == NODE_BREAK;
    const Block *block = unit->draft->block;
    for (; block && block->kind != BLOCK_WHILE && block->kind != BLOCK_FOR; block = block->outer) {
        if (!breaks && block->kind == BLOCK_FINALLY && !model_has(EDITION_MODERN))
            syntax_error(unit, node->start, "'continue' not supported inside 'finally' clause");
        leave_block(unit, block, false);
    }
    if (!block)
        return syntax_error(unit, node->start, "%s",
                            breaks ? "'break' outside loop" : "'continue' not properly in loop");
    if (breaks)
        leave_block(unit, block, false);
    emit(unit, OP_JUMP, breaks ? block->end : block->again);
}

static void compile_return(Unit *unit, const Node *node) {
    if (!(unit->draft->code->flags & CODE_FUNCTION))
        syntax_error(unit, node->start, "'return' outside function");
    if (node->first)
        unit->draft->valued_return = node;
    /* RETURN clears the stack, so blocks need leaving only as far as the last with work to do. */
    const Block *stop = unit->draft->block;
    for (const Block *block = stop; block; block = block->outer) {
        if (block->kind == BLOCK_PROTECTED || block->name)
            stop = block->outer;
        /* CPython unbinds the name, by way of None, before it loads a literal to return. */
        if (block->name && node->first && is_literal(node->first) && model.folder == FOLDER_FLOW)
            emit_leftover_take(unit, retain(NONE));
    }
    compile_or_none(unit, node->first);
    for (const Block *block = unit->draft->block; block != stop; block = block->outer)
        leave_block(unit, block, true);
    emit(unit, OP_RETURN, 0);
}

/* Older compilers skip a branch that a constant rules out, so it adds nothing to the pool. Newer
 * ones compile it, and then drop what is unreachable. */
static int branch_truth(Unit *unit, const Node *test) {
    return model.drops_unused ? -1 : known_truth(unit, test);
}

/* A skipped branch still binds its names, and a yield in it still makes a generator. */
static void discard_since(Unit *unit, int steps) {
    unit->draft->steps.count = steps;
}

static void compile_if(Unit *unit, const Node *node) {
    int end = label_new(unit), dead = -1;
    const Node *test = node->first;
    for (; test && test->next; test = test->next->next) {
        int truth = branch_truth(unit, test), start = unit->draft->steps.count;
        int next = label_new(unit);
        unit->line = test->line;
        if (truth < 0)
            compile_jump(unit, test, false, next);
        compile_suite(unit, test->next);
        if (truth == 0) {
            discard_since(unit, start);
        } else if (truth == 1) {
            dead = dead < 0 ? unit->draft->steps.count : dead;
        } else {
            if (test->next->next)
                emit(unit, OP_JUMP, end);
            label_place(unit, next);
        }
    }
    compile_suite(unit, test);
    if (dead >= 0)
        discard_since(unit, dead);
    place_meeting(unit, end);
}

/* The body, the jump back, and the else clause that `done` leads to. */
static void finish_loop(Unit *unit, Block *loop, const Node *body, int done, int line) {
    block_open(unit, loop, -1);
    compile_suite(unit, body);
    block_close(unit, loop);
    unit->line = line;
    emit(unit, OP_JUMP, loop->again);
    label_place(unit, done);
}

static void compile_while(Unit *unit, const Node *node) {
    const Node *test = node->first, *body = test->next;
    Block loop = {.kind = BLOCK_WHILE, .again = label_new(unit), .end = label_new(unit)};
    int done = label_new(unit), truth = branch_truth(unit, test), start = unit->draft->steps.count;
    label_place(unit, loop.again);
    if (truth < 0)
        compile_jump(unit, test, false, done);
    finish_loop(unit, &loop, body, done, node->line);
    if (truth == 0)
        discard_since(unit, start);
    compile_suite(unit, body->next);
    place_meeting(unit, loop.end);
}

static void compile_for(Unit *unit, const Node *node) {
    const Node *target = node->first, *body = node_child(node, 2);
    Block loop = {.kind = BLOCK_FOR, .again = label_new(unit), .end = label_new(unit)};
    int done = label_new(unit);
    compile_iterator(unit, target->next, true);
    label_place(unit, loop.again);
    emit(unit, OP_FOR_ITER, done);
    compile_target(unit, target, ACCESS_STORE);
    finish_loop(unit, &loop, body, done, node->line);
    compile_suite(unit, body->next);
    place_meeting(unit, loop.end);
}

/* Runs with the caught exception on the stack, and leaves it there if it does not match. */
static void compile_except(Unit *unit, const Node *clause, int end) {
    const Node *pattern = clause->first, *target = pattern->next;
    int next = label_new(unit);
    unit->line = clause->line;
    if (!is_absent(pattern)) {
        compile_expression(unit, pattern);
        emit(unit, OP_MATCH, next);
    }
    Block block = {.kind = BLOCK_EXCEPT};
    if (!is_absent(target)) {
        emit(unit, OP_LOAD_CAUGHT, 0);
        compile_target(unit, target, ACCESS_STORE);
        block.name = model.dialect == DIALECT_3 ? target : NULL;
    }
    int depth = unit->draft->depth, escape = block.name ? label_new(unit) : -1;
    block_open(unit, &block, escape);
    compile_suite(unit, target->next);
    block_close(unit, &block);
    leave_block(unit, &block, false);
    emit(unit, OP_JUMP, end);
    if (block.name) {
        place_meeting(unit, escape);
        unbind_exception(unit, block.name);
        emit(unit, OP_RESUME, 0);
    }
    unit->draft->depth = depth;
    label_place(unit, next);
}

static void compile_try_except(Unit *unit, const Node *node) {
    const Node *body = node->first, *clause = node_child(node, 3);
    if (!clause)
        return compile_suite(unit, body);
    Block block = {.kind = BLOCK_TRY};
    int handler = label_new(unit), otherwise = label_new(unit), end = label_new(unit);
    block_open(unit, &block, handler);
    compile_suite(unit, body);
    block_close(unit, &block);
    /* The else clause goes where CPython has it, which is the order of the pool. */
    if (model.folder == FOLDER_FLOW)
        compile_suite(unit, body->next);
    emit(unit, OP_JUMP, otherwise);
    label_place(unit, handler);
    for (; clause; clause = clause->next)
        compile_except(unit, clause, end);
    unit->line = 0;
    emit(unit, OP_RESUME, 0);
    label_place(unit, otherwise);
    if (model.folder != FOLDER_FLOW)
        compile_suite(unit, body->next);
    place_meeting(unit, end);
}

static void compile_try(Unit *unit, const Node *node) {
    const Node *finally = node_child(node, 2);
    if (is_absent(finally))
        return compile_try_except(unit, node);
    Block block = {.kind = BLOCK_PROTECTED, .end = label_new(unit)};
    int end = label_new(unit);
    emit(unit, OP_LOAD_NONE, 0);
    block_open(unit, &block, block.end);
    compile_try_except(unit, node);
    block_close(unit, &block);
    if (model.folder != FOLDER_FLOW)
        emit_leftover_take(unit, retain(NONE));
    unit->line = 0;
    leave_block(unit, &block, false);
    emit(unit, OP_JUMP, end);

    label_place(unit, block.end);
    block = (Block){.kind = BLOCK_FINALLY};
    block_open(unit, &block, -1);
    compile_suite(unit, finally);
    block_close(unit, &block);
    emit(unit, OP_RESUME, 0);
    place_meeting(unit, end);
}

static void compile_assign(Unit *unit, const Node *node) {
    const Node *value = node_child(node, node_child_count(node) - 1);
    compile_expression(unit, value);
    for (const Node *target = node->first; target != value; target = target->next) {
        if (target->next != value)
            emit(unit, OP_COPY, 1);
        compile_target(unit, target, ACCESS_STORE);
    }
}

static void compile_augmented(Unit *unit, const Node *node) {
    const Node *target = node->first;
    compile_expression(unit, target->kind == NODE_NAME ? target : target->first);
    if (target->kind == NODE_ATTRIBUTE) {
        emit(unit, OP_COPY, 1);
        emit_attribute(unit, OP_GET_ATTR, target->first->next);
    } else if (target->kind == NODE_SUBSCRIPT) {
        compile_expression(unit, target->first->next);
        emit(unit, OP_COPY, 2);
        emit(unit, OP_COPY, 2);
        emit(unit, OP_GET_ITEM, 0);
    }
    compile_expression(unit, target->next);
    emit_detailed(unit, OP_IN_PLACE, node->op, 0);
    if (target->kind == NODE_ATTRIBUTE) {
        emit(unit, OP_ROTATE, 2);
        emit_attribute(unit, OP_SET_ATTR, target->first->next);
    } else if (target->kind == NODE_SUBSCRIPT) {
        emit(unit, OP_ROTATE, 3);
        emit(unit, OP_SET_ITEM, 0);
    } else {
        emit_name(unit, target, ACCESS_STORE);
    }
}

static void compile_annotated(Unit *unit, const Node *node) {
    const Node *target = node->first, *annotation = target->next;
    if (annotation->next) {
        compile_expression(unit, annotation->next);
        compile_target(unit, target, ACCESS_STORE);
    } else if (target->kind != NODE_NAME) {
        compile_expression(unit, target->first);
        emit(unit, OP_POP, 0);
    } else if (!target->parenthesized) {
        /* This makes the name local, and stores nothing. */
        int steps = unit->draft->steps.count;
        emit_name(unit, target, ACCESS_DELETE);
        discard_since(unit, steps);
    }
    if (!(unit->draft->code->flags & CODE_FUNCTION))
        compile_annotation(unit, annotation);
}

static void compile_expression_statement(Unit *unit, const Node *value) {
    bool echoes = unit->echo && unit->draft == unit->drafts.items[0];
    if (!echoes && known_truth(unit, value) >= 0)
        return;
    compile_expression(unit, value);
    emit(unit, echoes ? OP_ECHO : OP_POP, 0);
}

static void compile_assert(Unit *unit, const Node *node) {
    const Node *test = node->first;
    if (test->kind == NODE_TUPLE && test->first)
        syntax_warning(unit, node->line, "assertion is always true, perhaps remove parentheses?");
    int end = label_new(unit);
    compile_jump(unit, test, true, end);
    emit(unit, OP_FAIL_ASSERT, compile_each(unit, test->next));
    label_place(unit, end);
}

static void emit_import_level(Unit *unit) {
    emit_leftover_take(unit, unit->failed ? NULL : int_from(model.dialect == DIALECT_2 ? -1 : 0));
}

static void compile_import(Unit *unit, const Node *node) {
    for (const Node *alias = node->first; alias; alias = alias->next) {
        emit_import_level(unit);
        emit_leftover_take(unit, retain(NONE));
        emit_attribute(unit, OP_IMPORT, alias->first);
        emit_name(unit, alias->first->next, ACCESS_STORE);
    }
}

static Tuple *imported_names(Unit *unit, const Node *node) {
    const Node *alias = node->first->next;
    Tuple *names = unit->failed ? NULL : tuple_new(alias ? node_child_count(node) - 1 : 1);
    if (names && !alias)
        names->items[0] = checked(unit, str_from("*"));
    for (int i = 0; names && alias; alias = alias->next)
        names->items[i++] = (Object *)identifier(unit, alias->first);
    return names;
}

static void compile_import_from(Unit *unit, const Node *node) {
    const Node *module = node->first;
    emit_import_level(unit);
    emit_leftover_take(unit, imported_names(unit, node));
    emit_attribute(unit, OP_IMPORT, module);
    for (const Node *alias = module->next; alias; alias = alias->next) {
        emit_attribute(unit, OP_IMPORT_FROM, alias->first);
        emit_name(unit, alias->first->next, ACCESS_STORE);
    }
    emit(unit, module->next ? OP_POP : OP_IMPORT_STAR, 0);
    if (module->next || unit->draft == unit->drafts.items[0] || unit->failed)
        return;
    if (model.dialect == DIALECT_3)
        return syntax_error(unit, node->start, "import * only allowed at module level");
    checked(unit, refuse("'import *' inside a function or class"));
    error_locate(unit->source, node->start);
}

static void compile_print(Unit *unit, const Node *node) {
    compile_optional(unit, node->first);
    for (const Node *item = node->first->next; item; item = item->next) {
        compile_expression(unit, item);
        emit(unit, OP_PRINT_ITEM, 0);
    }
    emit(unit, node->op ? OP_POP : OP_PRINT_NEWLINE, 0);
}

static void compile_exec(Unit *unit, const Node *node) {
    /* exec(code, globals) is the statement with a tuple, which Python 2 takes apart. */
    int count = node_child_count(node->first);
    if (node->first->kind == NODE_TUPLE && is_absent(node_child(node, 1)) && count >= 2 &&
        count <= 3)
        node = node->first;
    compile_expression(unit, node->first);
    compile_or_none(unit, node_child(node, 1));
    compile_optional(unit, node_child(node, 2));
    emit(unit, OP_EXEC, 0);
}

static void compile_statement(Unit *unit, const Node *node) {
    switch (node->kind) {
    case NODE_EXPRESSION:
        return compile_expression_statement(unit, node->first);
    case NODE_ASSIGN:
        return compile_assign(unit, node);
    case NODE_AUGMENTED:
        return compile_augmented(unit, node);
    case NODE_ANNOTATED:
        return compile_annotated(unit, node);
    case NODE_DELETE:
        return compile_target(unit, node, ACCESS_DELETE);
    case NODE_BREAK:
    case NODE_CONTINUE:
        return compile_break_or_continue(unit, node);
    case NODE_RETURN:
        return compile_return(unit, node);
    case NODE_RAISE:
        return emit(unit, OP_RAISE, compile_each(unit, node->first));
    case NODE_ASSERT:
        return compile_assert(unit, node);
    case NODE_GLOBAL:
    case NODE_NONLOCAL:
        for (const Node *name = node->first; name; name = name->next)
            declare_outer(unit, name, node->kind == NODE_GLOBAL ? SYMBOL_GLOBAL : SYMBOL_NONLOCAL);
        return;
    case NODE_IMPORT:
        return compile_import(unit, node);
    case NODE_IMPORT_FROM:
        return compile_import_from(unit, node);
    case NODE_PRINT:
        return compile_print(unit, node);
    case NODE_EXEC:
        return compile_exec(unit, node);
    case NODE_IF:
        return compile_if(unit, node);
    case NODE_WHILE:
        return compile_while(unit, node);
    case NODE_FOR:
        return compile_for(unit, node);
    case NODE_TRY:
        return compile_try(unit, node);
    case NODE_DEF:
        return compile_function(unit, node);
    case NODE_CLASS:
        return compile_class(unit, node);
    default: /* pass */
        return;
    }
}

void compile_block(Unit *unit, const Node *first, const Node *stop) {
    Draft *draft = unit->draft;
    int depth = draft->depth, guard = draft->guard;
    for (const Node *node = first; node != stop && !unit->failed; node = node->next) {
        unit->line = node->line;
        compile_statement(unit, node);
        /* A jump out of blocks has undone them for its own path only. */
        draft->depth = depth;
        draft->guard = guard;
        unit->failed = unit->failed || !keep_running();
    }
}
