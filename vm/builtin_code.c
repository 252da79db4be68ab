/* The builtins that treat code as a value or look at the running call. Each text that eval, exec
 * or compile is given is a compilation unit of its own, with its own constant pools. */
#include <string.h>

#include "compiler/compiler.h"
#include "compiler/opcodes.h"
#include "objects/attribute.h"
#include "objects/descriptor.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/subclass.h"
#include "vm/builtin_tables.h"
#include "vm/builtins.h"
#include "vm/vm.h"

static Frame *calling_frame(void) {
    Frame *frame = vm_current_frame();
    return frame ? frame : raise_error(&runtime_error_type, "no code is running");
}

Code *compile_text(Object *text, const char *name, ParseMode mode, bool inherits, List **literals) {
    if (!model_has(EDITION_MODERN) && strlen(str_text(text)) < (size_t)((Str *)text)->size)
        return refuse("compiling a text with a null byte");
    Frame *frame = vm_current_frame();
    unsigned futures = inherits && frame ? frame_code(frame)->futures : 0;
    Source *source = source_new(name, str_text(text), (size_t)((Str *)text)->size, 1);
    if (!source)
        return NULL;
    Code *code = compile_source(source, mode, futures, literals);
    source_release(source);
    return code;
}

static NATIVE(builtin_compile) {
    static const char *const modes[] = {
        [PARSE_FILE] = "exec", [PARSE_EVAL] = "eval", [PARSE_SINGLE] = "single"};
    Object *values[6];
    const char *const names[] = {"source",       "filename", "mode", "flags",
                                 "dont_inherit", "optimize", NULL};
    if (!args_unpack("compile", args, names, 3, values))
        return NULL;
    if ((values[3] && object_truth(values[3])) || values[5])
        return refuse("compile() with flags or 'optimize'");
    if (!is_string(values[0]) || !is_string(values[1]) || !is_string(values[2]))
        return raise_error(&type_error_type,
                           "compile() arg 1 must be a string, bytes or AST object");
    int starts_afresh = values[4] ? object_truth(values[4]) : 0;
    if (starts_afresh < 0)
        return NULL;
    for (ParseMode mode = 0; mode < COUNT_OF(modes); mode++)
        if (strcmp(str_text(values[2]), modes[mode]) == 0)
            return (Object *)compile_text(values[0], str_text(values[1]), mode, !starts_afresh,
                                          NULL);
    return raise_error(&value_error_type, "compile() %s must be 'exec', 'eval' or 'single'",
                       worded("arg 3", "mode", NULL));
}

static bool binds_a_name(const Code *code) {
    for (int i = 0; i < code->instruction_count; i++) {
        Opcode op = code->instructions[i].op;
        if (op == OP_STORE_NAME || op == OP_DELETE_NAME || op == OP_IMPORT_STAR)
            return true;
    }
    return false;
}

typedef struct Scopes {
    Dict *globals, *locals;
    bool reaches_slots; /* CPython would copy what the code binds into a function's variables */
} Scopes;

static Object *run_code(Code *code, const Scopes *scopes) {
    if (scopes->reaches_slots && binds_a_name(code))
        return refuse("an exec without 'in' that binds a name inside a function");
    return vm_run_code(code, scopes->globals, scopes->locals);
}

static Object *run(Object *program, ParseMode mode, const Scopes *scopes) {
    if (is_code(program))
        return run_code((Code *)program, scopes);
    if (!is_string(program))
        return raise_error(&type_error_type, "%s arg 1 must be a %s object",
                           mode == PARSE_EVAL ? "eval()" : worded("exec:", "exec()", NULL),
                           worded(mode == PARSE_EVAL ? "string or code" : "string, file, or code",
                                  "string, bytes or code", NULL));
    List *literals = NULL;
    Code *code = compile_text(program, "<string>", mode, true, &literals);
    if (!code)
        return NULL;
    Object *result = run_code(code, scopes);
    release(code);
    release_if_set(literals);
    return result;
}

/* CPython looks for builtins in the globals, and puts them there if there are none. */
static bool prepare_globals(Object *globals) {
    if (!is_dict(globals))
        return is_dict(contents_peek(globals))
                   ? refuse("globals of a subclass of 'dict'")
                   : raise_error(&type_error_type, "globals must be a dict");
    Object *present = dict_peek_text((Dict *)globals, "__builtins__");
    if (!present)
        return dict_set_text_take((Dict *)globals, "__builtins__", retain(builtins));
    return present == &builtins->head || present == &builtins_module.head ||
           refuse("running code with other __builtins__");
}

static Object *run_in_scopes(Object *program, ParseMode mode, Object *globals, Object *locals) {
    bool has_globals = globals && globals != NONE, has_locals = locals && locals != NONE;
    if (has_locals && !is_dict(locals))
        return locals->type->get_item ? refuse("locals that are no dict")
                                      : raise_error(&type_error_type, "locals must be a mapping");
    if (has_globals ? !prepare_globals(globals) : !calling_frame())
        return NULL;
    Dict *outer = has_globals ? (Dict *)globals : frame_globals(vm_current_frame());
    Dict *inner = has_locals    ? (Dict *)retain(locals)
                  : has_globals ? (Dict *)retain(outer)
                                : vm_locals();
    bool reaches_slots = model.dialect == DIALECT_2 && mode == PARSE_FILE && !has_globals &&
                         !has_locals && !frame_namespace(vm_current_frame());
    Object *result = inner ? run(program, mode, &(Scopes){outer, inner, reaches_slots}) : NULL;
    release_if_set(inner);
    return result;
}

static Object *run_arguments(const char *name, ParseMode mode, const Args *args) {
    Object *values[3];
    if (!args_unpack(name, args, (const char *[]){"", "globals", "locals", NULL}, 1, values))
        return NULL;
    return run_in_scopes(values[0], mode, values[1], values[2]);
}

static NATIVE(builtin_eval) {
    return run_arguments("eval", PARSE_EVAL, args);
}

static NATIVE(builtin_exec) {
    return none_if(succeeded_take(run_arguments("exec", PARSE_FILE, args)));
}

bool builtin_exec_statement(Object *code, Object *globals, Object *locals) {
    Args args = {(Object *[]){code, globals, locals}, 3, NULL};
    /* exec(text, globals) is the statement applied to a tuple. */
    Tuple *tuple = (Tuple *)code;
    if (is_tuple(code) && globals == NONE && (tuple->count == 2 || tuple->count == 3))
        args = (Args){tuple->items, (int)tuple->count, NULL};
    return succeeded_take(builtin_exec(NULL, &args));
}

static NATIVE(builtin_globals) {
    return calling_frame() ? retain(frame_globals(vm_current_frame())) : NULL;
}

static NATIVE(builtin_locals) {
    return calling_frame() ? (Object *)vm_locals() : NULL;
}

static NATIVE(builtin_vars) {
    if (args->count == 0)
        return builtin_locals(self, args);
    Object *attributes = object_find_attr(args->items[0], NAME("__dict__"));
    if (attributes || pending_error)
        return attributes;
    return raise_error(&type_error_type, "vars() argument must have __dict__ attribute");
}

static NATIVE(builtin_dir) {
    if (args->count)
        return object_directory(args->items[0]);
    Frame *frame = calling_frame();
    if (frame && frame_namespace(frame)) /* CPython's has names such as __loader__ */
        return refuse("dir() with no argument outside a function");
    Object *variables = frame ? (Object *)vm_locals() : NULL;
    List *names = variables ? list_from_iterable(variables) : NULL;
    release_if_set(variables);
    return keep_if(names && list_sort(names, &(Args){0}), names);
}

static NATIVE(builtin_import) {
    if (!is_str(args->items[0]))
        return raise_error(&type_error_type, "module name must be a string");
    return module_import((Str *)args->items[0]);
}

/* super() stands for super(__class__, the first argument) of the method that calls it. */
Object *super_construct(UNUSED Type *type, const Args *args) {
    if (!args_check("super", args, model.dialect == DIALECT_2, 2))
        return NULL;
    if (args->count > 0)
        return args->count == 2 && args->items[1] != NONE
                   ? super_new(args->items[0], args->items[1])
                   : refuse("super() with no object");
    Frame *frame = calling_frame();
    if (!frame)
        return NULL;
    Code *code = frame_code(frame);
    Object *first = code->parameter_count ? frame_variable_peek(frame, 0) : NULL;
    if (!first)
        return raise_error(&runtime_error_type, "super(): %s",
                           code->parameter_count ? "arg[0] deleted" : "no arguments");
    for (int slot = 0; slot < code->slot_names->count; slot++) {
        Object *class = frame_variable_peek(frame, slot);
        if (class && strcmp(str_text(code->slot_names->items[slot]), "__class__") == 0)
            return super_new(class, first);
    }
    return raise_error(&runtime_error_type, "super(): __class__ cell not found");
}

const Method code_builtins[] = {
    {"compile", builtin_compile, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"eval", builtin_eval, 1, 3, EDITION_CLASSIC | EDITION_EARLY, 0},
    {"exec", builtin_exec, 1, 3, EDITION_EARLY, 0},
    {"eval", builtin_eval, 0, ANY_ARGS, EDITION_MODERN, METHOD_KEYWORDS},
    {"exec", builtin_exec, 0, ANY_ARGS, EDITION_MODERN, METHOD_KEYWORDS},
    {"globals", builtin_globals, 0, 0, 0, 0},
    {"locals", builtin_locals, 0, 0, 0, 0},
    {"vars", builtin_vars, 0, 1, 0, 0},
    {"dir", builtin_dir, 0, 1, 0, 0},
    {"__import__", builtin_import, 1, 5, 0, METHOD_KEYWORDS},
    {0},
};
