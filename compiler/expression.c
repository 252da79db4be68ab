/* Steps for expressions, in CPython's order of evaluation. Literals become objects here. */
#include <string.h>

#include "compiler/unit.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/operations.h"
#include "objects/singletons.h"
#include "objects/slice.h"
#include "objects/str.h"
#include "parser/literal.h"

static bool is_number(const Node *node) {
    return node->kind == NODE_INTEGER || node->kind == NODE_FLOAT;
}

/* Python 2 reads a minus sign as part of the number after it. */
static bool is_signed_number(const Node *node) {
    return model.dialect == DIALECT_2 && node->kind == NODE_UNARY && node->op == UNARY_NEGATIVE &&
           is_number(node->first) && !node->first->parenthesized;
}

bool is_literal(const Node *node) {
    if (node->kind == NODE_NONE)
        return model.dialect == DIALECT_3;
    return (node->kind >= NODE_INTEGER && node->kind <= NODE_FALSE) || is_signed_number(node);
}

/* A new object for each literal written. Sharing them is the pool's business. */
static Object *literal_value(Unit *unit, const Node *node) {
    if (unit->failed)
        return NULL;
    switch (node->kind) {
    case NODE_EMPTY:
    case NODE_NONE:
        return retain(NONE);
    case NODE_ELLIPSIS:
        return retain(&ellipsis_object);
    case NODE_TRUE:
    case NODE_FALSE:
        return bool_from(node->kind == NODE_TRUE);
    case NODE_UNARY:
        return checked(unit, literal_object(unit->tree, node->first, true));
    default:
        return checked(unit, literal_object(unit->tree, node, false));
    }
}

static void compile_literal(Unit *unit, const Node *node) {
    int line = unit->line;
    unit->line = node->line;
    emit_constant_take(unit, literal_value(unit, node), is_literal(node) ? 0 : CONST_NAMED);
    unit->line = line;
}

void emit_none(Unit *unit) {
    emit_constant_take(unit, retain(NONE), 0);
}

void compile_or_none(Unit *unit, const Node *node) {
    if (is_absent(node))
        emit_none(unit);
    else
        compile_expression(unit, node);
}

/* The same, where CPython's pool gets no None. */
void compile_optional(Unit *unit, const Node *node) {
    if (is_absent(node))
        emit(unit, OP_LOAD_NONE, 0);
    else
        compile_expression(unit, node);
}

bool spells(const Unit *unit, const Node *node, const char *text) {
    return node_size(node) == strlen(text) &&
           memcmp(node_text(unit->tree, node), text, node_size(node)) == 0;
}

static bool is_debug_flag(const Unit *unit, const Node *node) {
    return model.dialect == DIALECT_3 && spells(unit, node, "__debug__");
}

static bool may_fold(const Unit *unit, const Node *node) {
    if (is_literal(node) || is_debug_flag(unit, node))
        return true;
    bool foldable = node->kind == NODE_UNARY || node->kind == NODE_BINARY ||
                    node->kind == NODE_NOT || node->kind == NODE_TUPLE ||
                    node->kind == NODE_SUBSCRIPT;
    if (!foldable || model.folder != FOLDER_TREE)
        return false;
    for (const Node *child = node->first; child; child = child->next)
        if (!may_fold(unit, child))
            return false;
    return true;
}

/* The truth of an expression that is a constant before pooling, or -1 for any other. It is
 * compiled on trial, and leaves nothing behind. */
int known_truth(Unit *unit, const Node *node) {
    if (!may_fold(unit, node))
        return -1;
    Draft *draft = unit->draft;
    int steps = draft->steps.count, depth = draft->depth, constants = unit->constants.count;
    int line = unit->line, truth = -1;
    compile_expression(unit, node);
    if (!unit->failed && draft->steps.count == steps + 1)
        truth = object_truth(constant_peek(unit, draft->steps.items[steps].operand));
    while (unit->constants.count > constants)
        release(unit->constants.items[--unit->constants.count].object);
    draft->steps.count = steps;
    draft->depth = depth;
    unit->line = line;
    return truth;
}

/* Compiles an expression and those after it, and returns how many there are. */
int compile_each(Unit *unit, const Node *node) {
    int count = 0;
    for (; node; node = node->next, count++)
        compile_expression(unit, node);
    return count;
}

static void compile_operation(Unit *unit, const Node *node, Opcode op) {
    compile_each(unit, node->first);
    emit_detailed(unit, op, node->op, 0);
    if (model.folder == FOLDER_TREE)
        fold_last(unit);
}

static void compile_binary(Unit *unit, const Node *node) {
    bool formats_tuple = node->op == BINARY_MODULO && node->first->kind == NODE_STRING &&
                         node->first->op == STRING_STR && node->first->next->kind == NODE_TUPLE;
    if (!(formats_tuple && model.folder == FOLDER_FLOW && compile_split_format(unit, node)))
        compile_operation(unit, node, OP_BINARY);
}

static void compile_name(Unit *unit, const Node *node) {
    if (is_debug_flag(unit, node))
        emit_constant_take(unit, retain(TRUE), 0);
    else
        emit_name(unit, node, ACCESS_LOAD);
}

static void compile_and_or(Unit *unit, const Node *node) {
    int end = label_new(unit);
    for (const Node *operand = node->first; operand; operand = operand->next) {
        compile_expression(unit, operand);
        if (operand->next)
            emit_detailed(unit, OP_JUMP_OR_POP, node->kind == NODE_OR, end);
    }
    label_place(unit, end);
}

/* The type of a literal whose identity is not promised, or NULL. */
static const char *unpromised_type(const Node *node) {
    switch (node->kind) {
    case NODE_INTEGER:
        return "int";
    case NODE_FLOAT:
        return "float";
    case NODE_STRING:
        return node->op == STRING_BYTES ? "bytes" : "str";
    case NODE_TUPLE:
        for (const Node *item = node->first; item; item = item->next)
            if (!is_literal(item))
                return NULL;
        return "tuple";
    default:
        return NULL;
    }
}

static void warn_of_literal_is(Unit *unit, const Node *compare) {
    const Node *left = compare->first;
    for (const Node *link = left->next; link; left = link->first, link = link->next) {
        if (link->op != RELATION_IS && link->op != RELATION_IS_NOT)
            continue;
        const char *type = unpromised_type(left);
        if (type || (type = unpromised_type(link->first))) {
            bool negated = link->op == RELATION_IS_NOT;
            syntax_warning(unit, compare->line, "\"%s\" with '%s' literal. Did you mean \"%s\"?",
                           negated ? "is not" : "is", type, negated ? "!=" : "==");
            return;
        }
    }
}

static void compile_read_only(Unit *unit, const Node *node) {
    if (node->kind == NODE_LIST || node->kind == NODE_SET)
        compile_display(unit, node, true);
    else
        compile_expression(unit, node);
}

static void compile_comparison(Unit *unit, const Node *link) {
    bool searches = link->op == RELATION_IN || link->op == RELATION_NOT_IN;
    if (searches && !link->next)
        compile_read_only(unit, link->first);
    else
        compile_expression(unit, link->first);
    if (link->next) {
        emit(unit, OP_COPY, 1);
        emit(unit, OP_ROTATE, 3);
    }
    if (searches) {
        emit_detailed(unit, OP_IN, link->op == RELATION_NOT_IN, 0);
        return;
    }
    int check = PUSH(unit, unit->draft->checks, (Check){link->start, link->end, link->line});
    if (link->op >= RELATION_IS)
        emit_detailed(unit, OP_IS, link->op == RELATION_IS_NOT, check);
    else
        emit_detailed(unit, OP_COMPARE, link->op, check);
}

/* Leaves the last comparison's result. An earlier one that is false uses `leave` to reach the
 * label returned, with its right operand still on the stack. Without any, the label is -1. */
static int compile_chain(Unit *unit, const Node *node, Opcode leave) {
    if (model.warns_of_literal_is)
        warn_of_literal_is(unit, node);
    int broken = node->first->next->next ? label_new(unit) : -1;
    compile_expression(unit, node->first);
    for (const Node *link = node->first->next; link; link = link->next) {
        compile_comparison(unit, link);
        if (link->next)
            emit_detailed(unit, leave, false, broken);
    }
    return broken;
}

static void compile_compare(Unit *unit, const Node *node) {
    int broken = compile_chain(unit, node, OP_JUMP_OR_POP);
    if (broken < 0)
        return;
    int end = label_new(unit);
    emit(unit, OP_JUMP, end);
    label_place(unit, broken);
    emit(unit, OP_ROTATE, 2);
    emit(unit, OP_POP, 0);
    label_place(unit, end);
}

static void compile_conditional(Unit *unit, const Node *node) {
    int otherwise = label_new(unit), end = label_new(unit);
    compile_jump(unit, node->first, false, otherwise);
    compile_expression(unit, node_child(node, 1));
    emit(unit, OP_JUMP, end);
    label_place(unit, otherwise);
    compile_expression(unit, node_child(node, 2));
    label_place(unit, end);
}

static bool compile_constant_slice(Unit *unit, const Node *node) {
    if (model.folder != FOLDER_FLOW || model_lacks(WITHOUT_FOLDING))
        return false;
    for (const Node *bound = node->first; bound; bound = bound->next)
        if (!is_absent(bound) && !is_literal(bound))
            return false;
    int bounds[3];
    for (int i = 0; i < 3; i++)
        bounds[i] = constant_add_take(unit, literal_value(unit, node_child(node, i)));
    if (!unit->failed)
        emit_constant_take(unit,
                           slice_new(constant_peek(unit, bounds[0]), constant_peek(unit, bounds[1]),
                                     constant_peek(unit, bounds[2])),
                           CONST_BUILT);
    return true;
}

static void compile_slice(Unit *unit, const Node *node) {
    if (compile_constant_slice(unit, node))
        return;
    /* Python 2 has instructions for x[a:b] that need no None for a missing bound. */
    bool lists_none = model.dialect == DIALECT_3 || node->op == 2;
    for (const Node *bound = node->first; bound; bound = bound->next)
        (lists_none && bound->next ? compile_or_none : compile_optional)(unit, bound);
    emit(unit, OP_BUILD_SLICE, 0);
}

static void compile_fstring(Unit *unit, const Node *node) {
    int count = compile_each(unit, node->first);
    if (count == 0)
        emit_constant_take(unit, str_from(""), model.folder == FOLDER_FLOW ? 0 : CONST_HIDDEN);
    else if (count > 1)
        emit(unit, OP_BUILD_STRING, count);
}

static void compile_field(Unit *unit, const Node *node) {
    compile_expression(unit, node->first);
    compile_optional(unit, node->first->next);
    emit_detailed(unit, OP_FORMAT, node->op, 0);
}

static void compile_yield(Unit *unit, const Node *node) {
    const Scope *scope = &unit->scopes.items[unit->scope];
    if (scope->kind == SCOPE_COMPREHENSION && model_has(EDITION_MODERN))
        syntax_error(unit, node->start, "'yield' inside %s", scope->display);
    else if (!(unit->draft->code->flags & CODE_FUNCTION))
        syntax_error(unit, node->start, "'%s' outside function",
                     node->kind == NODE_YIELD ? "yield" : worded("yield", NULL, "yield from"));
    unit->draft->code->flags |= CODE_GENERATOR;
    compile_or_none(unit, node->first);
    if (node->kind == NODE_YIELD) {
        emit(unit, OP_YIELD, 0);
        return;
    }
    emit(unit, OP_GET_ITER, 0);
    emit_none(unit);
    emit(unit, OP_YIELD_FROM, 0);
}

static void compile_by_kind(Unit *unit, const Node *node) {
    switch (node->kind) {
    case NODE_NAME:
        return compile_name(unit, node);
    case NODE_UNARY:
        if (is_signed_number(node))
            return compile_literal(unit, node);
        return compile_operation(unit, node, OP_UNARY);
    case NODE_BINARY:
        return compile_binary(unit, node);
    case NODE_NOT:
        return compile_operation(unit, node, OP_NOT);
    case NODE_REPR:
        return compile_operation(unit, node, OP_REPR);
    case NODE_SUBSCRIPT:
        return compile_operation(unit, node, OP_GET_ITEM);
    case NODE_AND:
    case NODE_OR:
        return compile_and_or(unit, node);
    case NODE_COMPARE:
        return compile_compare(unit, node);
    case NODE_CONDITIONAL:
        return compile_conditional(unit, node);
    case NODE_ATTRIBUTE:
        compile_expression(unit, node->first);
        return emit_attribute(unit, OP_GET_ATTR, node->first->next);
    case NODE_SLICE:
        return compile_slice(unit, node);
    case NODE_FSTRING:
        return compile_fstring(unit, node);
    case NODE_FIELD:
        return compile_field(unit, node);
    case NODE_TUPLE:
    case NODE_LIST:
    case NODE_SET:
        return compile_display(unit, node, false);
    case NODE_DICT:
        return compile_dict(unit, node);
    case NODE_CALL:
        return compile_call(unit, node);
    case NODE_LIST_COMP:
    case NODE_SET_COMP:
    case NODE_DICT_COMP:
    case NODE_GENERATOR:
        return compile_comprehension(unit, node);
    case NODE_LAMBDA:
        return compile_function(unit, node);
    case NODE_WALRUS:
        compile_expression(unit, node->first->next);
        emit(unit, OP_COPY, 1);
        return emit_walrus(unit, node->first);
    case NODE_YIELD:
    case NODE_YIELD_FROM:
        return compile_yield(unit, node);
    case NODE_STAR:
        return syntax_error(unit, node->start, "can't use starred expression here");
    default:
        return compile_literal(unit, node);
    }
}

/* Moves to the node's line, and returns the one to come back to. */
static int enter_line(Unit *unit, const Node *node) {
    int outer = unit->line;
    if (!model.lines_only_advance || node->line > outer)
        unit->line = node->line;
    return outer;
}

static void leave_line(Unit *unit, int outer) {
    if (!model.lines_only_advance)
        unit->line = outer;
}

void compile_expression(Unit *unit, const Node *node) {
    /* The tree's height is limited, but eval may be called with little of the C stack left. */
    if (!unit->failed && (uintptr_t)__builtin_frame_address(0) < stack_floor)
        checked(unit, raise_recursion_error(" during compilation"));
    if (unit->failed)
        return;
    int outer = enter_line(unit, node);
    compile_by_kind(unit, node);
    leave_line(unit, outer);
}

static void jump_on_and_or(Unit *unit, const Node *test, bool when, int label) {
    bool decisive = test->kind == NODE_OR;
    int decided = decisive == when ? label : label_new(unit);
    const Node *operand = test->first;
    for (; operand->next; operand = operand->next)
        compile_jump(unit, operand, decisive, decided);
    compile_jump(unit, operand, when, label);
    if (decided != label)
        label_place(unit, decided);
}

static void jump_on_compare(Unit *unit, const Node *test, bool when, int label) {
    int broken = compile_chain(unit, test, OP_JUMP_IF);
    emit_detailed(unit, OP_JUMP_IF, when, label);
    if (broken < 0)
        return;
    int end = label_new(unit);
    emit(unit, OP_JUMP, end);
    label_place(unit, broken);
    emit(unit, OP_POP, 0);
    if (!when)
        emit(unit, OP_JUMP, label);
    label_place(unit, end);
}

/* Jumps if the truth of `test` equals `when`, making no bool that it can do without. */
void compile_jump(Unit *unit, const Node *test, bool when, int label) {
    int outer = enter_line(unit, test);
    if (test->kind == NODE_NOT && known_truth(unit, test) < 0) {
        compile_jump(unit, test->first, !when, label);
    } else if (test->kind == NODE_AND || test->kind == NODE_OR) {
        jump_on_and_or(unit, test, when, label);
    } else if (test->kind == NODE_COMPARE) {
        jump_on_compare(unit, test, when, label);
    } else {
        compile_expression(unit, test);
        emit_detailed(unit, OP_JUMP_IF, when, label);
    }
    leave_line(unit, outer);
}

void compile_iterator(Unit *unit, const Node *iterable, bool may_freeze) {
    int outer = enter_line(unit, iterable);
    if (may_freeze && model.folder != FOLDER_PEEPHOLE)
        compile_read_only(unit, iterable);
    else
        compile_expression(unit, iterable);
    emit(unit, OP_GET_ITER, 0);
    leave_line(unit, outer);
}

static void emit_unpack(Unit *unit, const Node *targets) {
    int count = 0, starred = 0;
    for (const Node *target = targets->first; target; target = target->next) {
        count++;
        if (target->kind == NODE_STAR)
            starred = count;
    }
    if (starred > UINT8_MAX)
        syntax_error(unit, targets->start, "too many expressions in star-unpacking assignment");
    emit_detailed(unit, OP_UNPACK, starred, count);
}

/* Stores the top of the stack in a target, or deletes the target. */
void compile_target(Unit *unit, const Node *target, Access access) {
    bool stores = access == ACCESS_STORE;
    enter_line(unit, target);
    switch (target->kind) {
    case NODE_NAME:
        return emit_name(unit, target, access);
    case NODE_ATTRIBUTE:
        unit->stores_on_self += stores && spells(unit, target->first, "self");
        compile_expression(unit, target->first);
        return emit_attribute(unit, stores ? OP_SET_ATTR : OP_DELETE_ATTR, target->first->next);
    case NODE_SUBSCRIPT:
        compile_each(unit, target->first);
        return emit(unit, stores ? OP_SET_ITEM : OP_DELETE_ITEM, 0);
    case NODE_STAR:
        return compile_target(unit, target->first, access);
    default:
        if (stores)
            emit_unpack(unit, target);
        for (const Node *item = target->first; item; item = item->next)
            compile_target(unit, item, access);
    }
}
