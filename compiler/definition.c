/* Steps for whatever has a scope of its own: functions, classes and comprehensions. Each that gets
 * a code object gets a pool too, which is why two equal literals can be two objects in one file. */
#include <string.h>

#include "compiler/unit.h"
#include "objects/buffer.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/str.h"
#include "objects/tuple.h"
#include "parser/literal.h"

/* Where the walk stood before it entered an inner code object. */
typedef struct Outer {
    Draft *draft;
    int scope, line;
    int inner; /* the index of the inner draft */
} Outer;

static bool enter_code_take(Unit *unit, Outer *outer, ScopeKind kind, Str *name, int line) {
    *outer = (Outer){unit->draft, unit->scope, unit->line, unit->drafts.count};
    bool opened = checked(unit, name) && draft_open(unit, kind, name, line);
    release_if_set(name);
    return opened;
}

static Str *name_from(Unit *unit, const char *text) {
    return unit->failed ? NULL : str_intern(text, strlen(text));
}

/* Goes back to the outer code, and there makes a function of the inner one. */
static void leave_code(Unit *unit, const Outer *outer) {
    const Draft *inner = unit->draft;
    unit->draft = outer->draft;
    unit->scope = outer->scope;
    unit->line = outer->line;
    emit(unit, STEP_CLOSURE, outer->inner);
    emit(unit, OP_MAKE_FUNCTION, inner->constant);
    if (model.lists_qualified_names && (inner->code->flags & CODE_FUNCTION))
        emit_leftover_take(unit, retain(inner->code->qualified_name));
}

static void emit_no_defaults(Unit *unit) {
    emit(unit, OP_LOAD_NONE, 0);
    emit(unit, OP_LOAD_NONE, 0);
}

void emit_implicit_return(Unit *unit) {
    const Draft *draft = unit->draft;
    if (unit->failed)
        return;
    /* A compiler that drops what is unreachable always writes it, and None may stay behind. */
    if (draft->steps.items[draft->steps.count - 1].op == OP_RETURN && !model.drops_unused)
        return;
    emit_none(unit);
    emit(unit, OP_RETURN, 0);
}

static size_t shared_indent(const char *text) {
    size_t margin = SIZE_MAX;
    while ((text = strchr(text, '\n'))) {
        size_t indent = strspn(++text, " ");
        if (text[indent] && text[indent] != '\n' && indent < margin)
            margin = indent;
    }
    return margin == SIZE_MAX ? 0 : margin;
}

/* Expands tabs, and removes the first line's indentation and that which the others share. */
static Object *dedent_take(Str *text) {
    Buffer spaced = {0}, result = {0};
    size_t column = 0;
    buffer_append_text(&spaced, "");
    for (const char *at = text->bytes; at < text->bytes + text->size; at++) {
        size_t width = *at == '\t' ? 8 - column % 8 : 1;
        buffer_append(&spaced, *at == '\t' ? "        " : at, width);
        column = *at == '\n' ? 0 : column + ((*at & 0xc0) == 0x80 ? 0 : width);
    }
    release(text);
    if (spaced.failed)
        return buffer_finish(&spaced);
    size_t margin = shared_indent(spaced.bytes), skip = SIZE_MAX;
    for (size_t i = 0; i < spaced.size; i++) {
        if (spaced.bytes[i] == ' ' && skip > 0) {
            skip--;
            continue;
        }
        buffer_append(&result, &spaced.bytes[i], 1);
        skip = spaced.bytes[i] == '\n' ? margin : 0;
    }
    buffer_free(&spaced);
    return buffer_finish(&result);
}

/* The constant for a statement that is a docstring, or -1. */
static int docstring_constant(Unit *unit, const Node *statement) {
    if (unit->failed || statement->kind != NODE_EXPRESSION ||
        statement->first->kind != NODE_STRING || statement->first->op == STRING_BYTES)
        return -1;
    Object *text = literal_object(unit->tree, statement->first, false);
    return constant_add_take(unit,
                             text && model.dedents_docstrings ? dedent_take((Str *)text) : text);
}

static void store_special(Unit *unit, const char *name) {
    emit_variable(unit, symbol_named(unit, unit->scope, name), ACCESS_STORE);
}

/* The statements of a module or class. */
void compile_body(Unit *unit, const Node *first, const Node *stop) {
    int docstring = first == stop ? -1 : docstring_constant(unit, first);
    if (docstring >= 0) {
        unit->line = first->line;
        emit(unit, OP_LOAD_CONST, docstring);
        store_special(unit, "__doc__");
        first = first->next;
    }
    compile_block(unit, first, stop);
}

/* Annotations are evaluated where CPython evaluates them, and are not kept. */
void compile_annotation(Unit *unit, const Node *annotation) {
    if (is_absent(annotation))
        return;
    mark_unlistable(unit, "annotations");
    if (model.defers_annotations || (unit->tree->futures & FUTURE_ANNOTATIONS))
        return;
    compile_expression(unit, annotation);
    emit(unit, OP_POP, 0);
}

static void compile_defaults(Unit *unit, const Node *parameters) {
    int count = 0;
    const Node *parameter = parameters->first;
    for (; parameter && parameter->op <= PARAMETER_ORDINARY; parameter = parameter->next) {
        if (!is_absent(node_child(parameter, 2))) {
            compile_expression(unit, node_child(parameter, 2));
            count++;
        }
    }
    if (count)
        emit_detailed(unit, OP_BUILD_TUPLE, model.dialect == DIALECT_2 ? DISPLAY_UNFOLDED : 0,
                      count);
    else
        emit(unit, OP_LOAD_NONE, 0);

    for (count = 0; parameter; parameter = parameter->next) {
        if (is_absent(node_child(parameter, 2)))
            continue;
        if (count++ == 0)
            emit(unit, OP_BUILD_DICT, 0);
        if (model.packs_constant_keys)
            mark_unlistable(unit, "keyword-only defaults");
        int name = symbol_for(unit, unit->draft->names_scope, parameter->first);
        emit_constant_take(unit, name < 0 ? NULL : retain(unit->symbols.items[name].name), 0);
        compile_expression(unit, node_child(parameter, 2));
        emit(unit, OP_INSERT, 1);
    }
    if (count == 0)
        emit(unit, OP_LOAD_NONE, 0);
}

static void declare_parameters(Unit *unit, const Node *parameters) {
    static const ParameterKind slot_order[] = {PARAMETER_POSITIONAL_ONLY, PARAMETER_ORDINARY,
                                               PARAMETER_KEYWORD_ONLY, PARAMETER_STAR,
                                               PARAMETER_DOUBLE_STAR};
    int counts[COUNT_OF(slot_order)] = {0};
    for (size_t i = 0; i < COUNT_OF(slot_order); i++) {
        for (const Node *parameter = parameters->first; parameter; parameter = parameter->next) {
            if (parameter->op != slot_order[i])
                continue;
            counts[parameter->op]++;
            declare_parameter(unit, symbol_for(unit, unit->scope, parameter->first),
                              parameter->first->start);
        }
    }
    Code *code = unit->draft->code;
    code->positional_only_count = counts[PARAMETER_POSITIONAL_ONLY];
    code->parameter_count = counts[PARAMETER_POSITIONAL_ONLY] + counts[PARAMETER_ORDINARY];
    code->keyword_only_count = counts[PARAMETER_KEYWORD_ONLY];
    code->flags |= (counts[PARAMETER_STAR] ? CODE_STAR_ARGS : 0) |
                   (counts[PARAMETER_DOUBLE_STAR] ? CODE_STAR_KEYWORDS : 0);
}

/* `body` is a def's block or a lambda's expression. */
static void compile_function_body(Unit *unit, const Node *body) {
    Draft *draft = unit->draft;
    /* The pool starts with the docstring. Without one, an older pool starts with None. */
    if (body->kind == NODE_BLOCK)
        draft->docstring = docstring_constant(unit, body->first);
    if (draft->docstring >= 0)
        emit(unit, STEP_LEFTOVER, draft->docstring);
    else if (!model.drops_unused)
        emit_leftover_take(unit, retain(NONE));

    if (body->kind == NODE_BLOCK) {
        compile_block(unit, draft->docstring < 0 ? body->first : body->first->next, NULL);
    } else {
        compile_expression(unit, body);
        emit(unit, OP_RETURN, 0);
    }
    emit_implicit_return(unit);
    if (model.dialect == DIALECT_2 && draft->valued_return && (draft->code->flags & CODE_GENERATOR))
        syntax_error(unit, draft->valued_return->start, "'return' with argument inside generator");
}

/* Evaluates the decorators, and returns the definition's first line. */
static int compile_decorators(Unit *unit, const Node *definition, const Node *first) {
    if (first)
        unit->line = first->line;
    compile_each(unit, first);
    return first ? first->line : definition->line;
}

static void decorate_and_store(Unit *unit, const Node *definition, const Node *decorator) {
    for (; decorator; decorator = decorator->next)
        emit(unit, OP_CALL, 1);
    emit_name(unit, definition->first, ACCESS_STORE);
}

/* A def or a lambda. */
void compile_function(Unit *unit, const Node *node) {
    bool is_def = node->kind == NODE_DEF;
    const Node *parameters = node_child(node, is_def), *body = node_child(node, is_def ? 3 : 1);
    int line = compile_decorators(unit, node, body->next);
    compile_defaults(unit, parameters);
    for (const Node *parameter = parameters->first; parameter; parameter = parameter->next)
        compile_annotation(unit, node_child(parameter, 1));
    if (is_def)
        compile_annotation(unit, parameters->next);

    Outer outer;
    Str *name = is_def ? identifier(unit, node->first) : name_from(unit, "<lambda>");
    if (!enter_code_take(unit, &outer, SCOPE_FUNCTION, name, line))
        return;
    declare_parameters(unit, parameters);
    compile_function_body(unit, body);
    leave_code(unit, &outer);
    if (is_def)
        decorate_and_store(unit, node, body->next);
}

static void compile_class_body(Unit *unit, const Node *body) {
    emit_variable(unit, symbol_named(unit, unit->scope, "__name__"), ACCESS_LOAD);
    store_special(unit, "__module__");
    if (model.dialect == DIALECT_3) {
        emit_constant_take(unit, retain(unit->draft->code->qualified_name), 0);
        store_special(unit, "__qualname__");
    }
    if (model_has(EDITION_MODERN) && !unit->failed) /* __firstlineno__ */
        emit_leftover_take(unit, int_from(unit->draft->code->first_line));
    int stores = unit->stores_on_self;
    compile_body(unit, body->first, NULL);
    if (model_has(EDITION_MODERN)) { /* __static_attributes__ */
        emit_leftover_take(unit, tuple_new(0));
        if (unit->stores_on_self != stores)
            mark_unlistable(unit, "methods that assign to attributes of self");
    }
    int cell = class_cell(unit);
    if (cell >= 0)
        emit(unit, OP_LOAD_LOCAL, cell);
    else if (model.dialect == DIALECT_3)
        emit_none(unit);
    else
        emit(unit, OP_LOAD_NONE, 0);
    emit(unit, OP_RETURN, 0);
}

/* The class's name, which CPython loads at this point, and its bases. */
static void compile_class_header(Unit *unit, const Node *node) {
    emit_leftover_take(unit, identifier(unit, node->first));
    int count = compile_each(unit, node->first->next->first);
    emit_detailed(unit, OP_BUILD_TUPLE, model.dialect == DIALECT_3 ? DISPLAY_UNFOLDED : 0, count);
}

void compile_class(Unit *unit, const Node *node) {
    const Node *body = node_child(node, 2);
    int line = compile_decorators(unit, node, body->next);
    if (model.dialect == DIALECT_2)
        compile_class_header(unit, node);
    emit_no_defaults(unit);
    Outer outer;
    if (!enter_code_take(unit, &outer, SCOPE_CLASS, identifier(unit, node->first), line))
        return;
    compile_class_body(unit, body);
    leave_code(unit, &outer);
    if (model.dialect == DIALECT_3) {
        compile_class_header(unit, node);
        emit(unit, OP_ROTATE, 2);
    }
    emit(unit, OP_MAKE_CLASS, 0);
    decorate_and_store(unit, node, body->next);
}

enum { MAX_CLAUSES = 200 };

/* The loop of one `for` clause, whose iterator is the top one of `loops` on the stack. */
static void compile_clause(Unit *unit, const Node *node, const Node *clause, int loops) {
    int again = label_new(unit), next = label_new(unit), done = label_new(unit);
    label_place(unit, again);
    emit(unit, OP_FOR_ITER, done);
    compile_target(unit, clause->first, ACCESS_STORE);
    for (const Node *test = node_child(clause, 2); test; test = test->next)
        compile_jump(unit, test, false, next);
    if (clause->next) {
        compile_iterator(unit, node_child(clause->next, 1), true);
        compile_clause(unit, node, clause->next, loops + 1);
    } else if (node->kind == NODE_DICT_COMP) {
        compile_pair(unit, node->first, model.comprehends_key_first, loops + 1);
    } else {
        compile_expression(unit, node->first);
        if (node->kind == NODE_GENERATOR) {
            emit(unit, OP_YIELD, 0);
            emit(unit, OP_POP, 0);
        } else {
            emit(unit, OP_APPEND, loops + 1);
        }
    }
    label_place(unit, next);
    emit(unit, OP_JUMP, again);
    label_place(unit, done);
}

static const struct {
    const char *name, *display;
    Opcode build;
} comprehensions[] = {
    [NODE_LIST_COMP] = {"<listcomp>", "list comprehension", OP_BUILD_LIST},
    [NODE_SET_COMP] = {"<setcomp>", "set comprehension", OP_BUILD_SET},
    [NODE_DICT_COMP] = {"<dictcomp>", "dict comprehension", OP_BUILD_DICT},
    [NODE_GENERATOR] = {.name = "<genexpr>", .display = "generator expression"},
};

/* It belongs to the code around the comprehension. */
static void compile_outer_iterator(Unit *unit, const Node *node) {
    compile_iterator(unit, node_child(node->first->next, 1), model.folds_outer_iterable);
}

static void compile_inline(Unit *unit, const Node *node) {
    emit(unit, comprehensions[node->kind].build, 0);
    compile_outer_iterator(unit, node);
    if (model.dialect == DIALECT_2) /* its variables are those of the code around it */
        return compile_clause(unit, node, node->first->next, 1);
    int outer = unit->scope, inner = scope_open(unit, SCOPE_COMPREHENSION);
    if (inner < 0)
        return;
    unit->scopes.items[inner].display = comprehensions[node->kind].display;
    unit->scope = inner;
    emit(unit, STEP_ENTER, inner);
    compile_clause(unit, node, node->first->next, 1);
    emit(unit, STEP_LEAVE, inner);
    unit->scope = outer;
}

static void compile_as_function(Unit *unit, const Node *node) {
    emit_no_defaults(unit);
    Outer outer;
    Str *name = name_from(unit, comprehensions[node->kind].name);
    if (!enter_code_take(unit, &outer, SCOPE_COMPREHENSION, name, node->line))
        return;
    unit->scopes.items[unit->scope].display = comprehensions[node->kind].display;
    unit->draft->code->parameter_count = 1;
    int iterator = symbol_named(unit, unit->scope, ".0");
    declare_parameter(unit, iterator, node->start);
    if (node->kind == NODE_GENERATOR)
        unit->draft->code->flags |= CODE_GENERATOR;
    else
        emit(unit, comprehensions[node->kind].build, 0);
    emit_variable(unit, iterator, ACCESS_LOAD);
    compile_clause(unit, node, node->first->next, 1);
    if (node->kind != NODE_GENERATOR)
        emit(unit, OP_RETURN, 0);
    emit_implicit_return(unit);
    leave_code(unit, &outer);
    compile_outer_iterator(unit, node);
    emit(unit, OP_CALL, 1);
}

void compile_comprehension(Unit *unit, const Node *node) {
    int clauses = node_child_count(node) - 1;
    unit->open_clauses += clauses;
    if (unit->open_clauses > MAX_CLAUSES) {
        checked(unit, refuse_limit("comprehensions can nest at most %d loops", MAX_CLAUSES));
        error_locate(unit->source, node->start);
    } else if (model.inlines_comprehensions
                   ? node->kind != NODE_GENERATOR
                   : model.dialect == DIALECT_2 && node->kind == NODE_LIST_COMP) {
        compile_inline(unit, node);
    } else {
        compile_as_function(unit, node);
    }
    unit->open_clauses -= clauses;
}
