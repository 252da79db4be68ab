/* Writing a draft: its steps, labels and constants, and the errors that stop the writing. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "compiler/unit.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "objects/output.h"
#include "objects/str.h"

#define AS_SHAPE(name, operand, fixed, each) {operand, fixed, each},
const Shape shapes[] = {
    OPCODES(AS_SHAPE)[STEP_LEFTOVER] = {ARG_CONST, 0, 0},
    [STEP_CLOSURE] = {ARG_NONE, +1, 0},
    [STEP_LEAVE] = {ARG_NONE, 0, 0},
};

void *checked(Unit *unit, void *result) {
    if (!result)
        unit->failed = true;
    return result;
}

bool vector_grow(Unit *unit, void *items, int *capacity, size_t item_size) {
    void *array;
    memcpy((void *)&array, items, sizeof array);
    int larger = *capacity + *capacity / 2 + 8;
    array = checked(unit, array_resize(array, (size_t)larger, item_size));
    if (!array)
        return false;
    memcpy(items, (void *)&array, sizeof array);
    *capacity = larger;
    return true;
}

enum { MESSAGE_SIZE = 400 };

void syntax_error(Unit *unit, size_t offset, const char *format, ...) {
    if (unit->failed)
        return;
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    checked(unit, raise_syntax_error(&syntax_error_type, unit->source, offset, "%s", message));
}

void syntax_warning(Unit *unit, int line, const char *format, ...) {
    if (unit->failed || !output_flush()) {
        unit->failed = true;
        return;
    }
    const Source *source = unit->source;
    fprintf(stderr, "%s:%d: SyntaxWarning: ", source->name, line);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);

    /* CPython quotes only what it can read from a file. A line is as long as the file may be, and
     * may earn any number of warnings. */
    size_t size;
    const char *text = source->name[0] == '<' ? NULL : source_line(source, line, &size);
    if (text && size < MESSAGE_SIZE) {
        char quoted[MESSAGE_SIZE];
        int count = 0;
        for (size_t i = strspn(text, " \t\f"); i < size; i++)
            quoted[count++] =
                (char)(iscntrl((unsigned char)text[i]) && text[i] != '\t' ? '?' : text[i]);
        fprintf(stderr, "  %.*s\n", count, quoted);
    }
}

static Str *qualify(const Unit *unit, Str *name) {
    const Draft *outer = unit->draft;
    ScopeKind kind = outer ? unit->scopes.items[outer->scope].kind : SCOPE_MODULE;
    if (kind == SCOPE_MODULE)
        return (Str *)retain(name);
    return (Str *)str_printf("%s.%s%s", str_text(outer->code->qualified_name),
                             kind == SCOPE_FUNCTION ? "<locals>." : "", str_text(name));
}

static Code *code_new(Unit *unit, Str *name, int line) {
    Code *code = object_new(&code_type, sizeof(Code));
    if (!code)
        return NULL;
    *code = (Code){.head = code->head,
                   .name = (Str *)retain(name),
                   .source = unit->source,
                   .unit = unit->number,
                   .first_line = line,
                   .futures = unit->tree->futures};
    code->source->refcount++;
    code->qualified_name = checked(unit, qualify(unit, name));
    return code;
}

/* Starts a code object inside the current one, and makes it current. */
bool draft_open(Unit *unit, ScopeKind kind, Str *name, int line) {
    if (unit->failed)
        return false;
    int constant = constant_add_take(unit, code_new(unit, name, line));
    Draft *draft = unit->failed ? NULL : checked(unit, array_resize(NULL, 1, sizeof(Draft)));
    if (PUSH(unit, unit->drafts, draft) < 0 || !draft) {
        free(draft);
        return false;
    }
    Code *code = (Code *)unit->constants.items[constant].object;
    code->flags = kind == SCOPE_FUNCTION || kind == SCOPE_COMPREHENSION ? CODE_FUNCTION : 0;
    *draft = (Draft){.code = code, .constant = constant, .docstring = -1, .guard = -1};
    unit->draft = draft;
    unit->line = line;
    draft->names_scope = scope_open(unit, SCOPE_MODULE);
    unit->scope = draft->scope = scope_open(unit, kind);
    emit(unit, STEP_ENTER, draft->scope);
    return !unit->failed;
}

void draft_free(Draft *draft) {
    free(draft->steps.items);
    free(draft->labels.items);
    free(draft->guards.items);
    free(draft->checks.items);
    free(draft->captures.items);
    free((void *)draft->slot_names.items);
    free((void *)draft->variable_names.items);
    free((void *)draft->names.items);
    free(draft);
}

/* How the stack changes when the instruction jumps. */
static int jump_effect(int op) {
    switch (op) {
    case OP_JUMP_OR_POP:
        return 0;
    case OP_FOR_ITER:
        return -1;
    case OP_CALL_FINALLY:
        return +1;
    default:
        return shapes[op].fixed;
    }
}

static void set_depth(Draft *draft, int depth) {
    draft->depth = depth;
    if (depth > draft->code->stack_size)
        draft->code->stack_size = depth;
}

void emit_detailed(Unit *unit, int op, int detail, int operand) {
    Draft *draft = unit->draft;
    Step step = {(uint8_t)op, (uint8_t)detail, operand, unit->line, draft->guard};
    if (PUSH(unit, draft->steps, step) < 0)
        return;
    if (shapes[op].operand == ARG_JUMP)
        draft->labels.items[operand].depth = draft->depth + jump_effect(op);
    int effect = shapes[op].fixed + shapes[op].each * operand;
    if (op == STEP_VARIABLE)
        effect = shapes[OP_LOAD_LOCAL + detail].fixed;
    set_depth(draft, draft->depth + effect);
}

void emit(Unit *unit, int op, int operand) {
    emit_detailed(unit, op, 0, operand);
}

int label_new(Unit *unit) {
    return PUSH(unit, unit->draft->labels, (Label){.depth = -1});
}

void label_place(Unit *unit, int label) {
    emit(unit, STEP_LABEL, label);
    if (!unit->failed && unit->draft->labels.items[label].depth >= 0)
        set_depth(unit->draft, unit->draft->labels.items[label].depth);
}

static bool looks_like_a_name(const Str *string) {
    static const char letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    return strspn(string->bytes, letters) == (size_t)string->size;
}

/* Records a constant, interned if it is a string that CPython would intern. */
int constant_add_take(Unit *unit, void *object) {
    if (object && is_str(object) && looks_like_a_name(object) && !model_lacks(WITHOUT_INTERNING))
        object = str_intern_take(object);
    checked(unit, object);
    int constant = PUSH(unit, unit->constants, (Constant){object, -1});
    if (constant < 0)
        release_if_set(object);
    return constant;
}

void emit_constant_take(Unit *unit, void *object, int detail) {
    emit_detailed(unit, OP_LOAD_CONST, detail, constant_add_take(unit, object));
}

void emit_leftover_take(Unit *unit, void *object) {
    emit(unit, STEP_LEFTOVER, constant_add_take(unit, object));
}

/* For a construct where CPython's bytecode puts other constants in the pool than ours does. No
 * `is` depends on them, so only co_consts has to be refused. */
void mark_unlistable(Unit *unit, const char *reason) {
    unit->draft->code->unlistable = reason;
}
