/* The import statement, and the modules too small for a file of their own. There are only built-in
 * modules, so a program reaches no file, process or network. */
#include <string.h>

#include "compiler/disassemble.h"
#include "objects/attribute.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/heap.h"
#include "objects/int.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/output.h"
#include "objects/singletons.h"
#include "vm/builtin_tables.h"
#include "vm/builtins.h"

static Module *const modules[] = {
    &sys_module,    &math_module,     &operator_module,  &copy_module,
    &time_module,   &gc_module,       &dis_module,       &functools_module,
    &future_module, &builtins_module, &itertools_module,
};

Object *module_import(Str *name) {
    for (size_t i = 0; i < COUNT_OF(modules); i++)
        if (strcmp(modules[i]->name, name->bytes) == 0)
            return retain(modules[i]);
    /* Programs try the other dialect's name to find out which one they are in. */
    if (strcmp(name->bytes, worded("builtins", "__builtin__", NULL)) == 0)
        return raise_error(model.dialect == DIALECT_2 ? &import_error_type
                                                      : &module_not_found_error_type,
                           worded("No module named %s", "No module named '%s'", NULL), name->bytes);
    return refuse("the module '%s'", name->bytes);
}

Object *module_import_from(Object *module, Str *name) {
    Object *value = module_find_peek((Module *)module, name);
    if (value || pending_error)
        return value ? retain(value) : NULL;
    if (model.dialect == DIALECT_2)
        return raise_error(&import_error_type, "cannot import name %s", name->bytes);
    return raise_error(&import_error_type, "cannot import name '%s' from '%s' (unknown location)",
                       name->bytes, ((Module *)module)->name);
}

bool module_import_star(Object *module, Dict *into) {
    ((Module *)module)->exported = true;
    return module_export((Module *)module, into);
}

bool modules_exported_missing(const char *name) {
    for (size_t i = 0; i < COUNT_OF(modules); i++)
        if (modules[i]->exported && is_missing(modules[i]->name, name))
            return true;
    return false;
}

void modules_stop(void) {
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        release_if_set(modules[i]->attributes);
        modules[i]->attributes = NULL;
    }
}

/* __future__. The compiler has acted on the import before it runs. */

VALUE(feature, retain(&opaque_object))

Module future_module = {
    .head = MODULE_HEAD,
    .name = "__future__",
    .values = (const Getter[]){{"division", feature, 0},
                               {"print_function", feature, 0},
                               {"unicode_literals", feature, 0},
                               {"absolute_import", feature, 0},
                               {"with_statement", feature, 0},
                               {"nested_scopes", feature, 0},
                               {"generators", feature, 0},
                               {"generator_stop", feature, EDITIONS_3},
                               {"annotations", feature, EDITIONS_3},
                               {0}},
};

/* gc. Cycles are never collected, so whether the collector is on changes nothing else. */

static bool collector_is_on = true;

static NATIVE(gc_collect) {
    heap_collect();
    return int_from(0);
}

static NATIVE(gc_enable) {
    collector_is_on = true;
    return retain(NONE);
}

static NATIVE(gc_disable) {
    collector_is_on = false;
    return retain(NONE);
}

static NATIVE(gc_isenabled) {
    return bool_from(collector_is_on);
}

Module gc_module = {
    .head = MODULE_HEAD,
    .name = "gc",
    .functions = (const Method[]){{"collect", gc_collect, 0, 1, 0, 0},
                                  {"enable", gc_enable, 0, 0, 0, 0},
                                  {"disable", gc_disable, 0, 0, 0, 0},
                                  {"isenabled", gc_isenabled, 0, 0, 0, 0},
                                  {0}},
};

/* dis. */

static Object *code_of(Object *object) {
    if (is_code(object))
        return retain(object);
    if (is_str(object) && model.dialect == DIALECT_3) {
        Code *code = compile_text(object, "<dis>", PARSE_EVAL, false, NULL);
        if (code || !error_matches(&syntax_error_type))
            return (Object *)code;
        error_clear();
        return (Object *)compile_text(object, "<dis>", PARSE_FILE, false, NULL);
    }
    Object *code = object_find_attr(object, NAME("__code__"));
    if (code && is_code(code))
        return code;
    release_if_set(code);
    return refuse("dis.dis of a '%s'", type_name(object));
}

static NATIVE(dis_dis) {
    Object *code = code_of(args->items[0]);
    if (!code)
        return NULL;
    Buffer listing = {0};
    buffer_append_text(&listing, "This is intvm's own bytecode, not CPython's.\n");
    bool ok = disassemble(&listing, (Code *)code) && output_write_text(NONE, listing.bytes);
    buffer_free(&listing);
    release(code);
    return ok ? retain(NONE) : NULL;
}

Module dis_module = {
    .head = MODULE_HEAD,
    .name = "dis",
    .functions =
        (const Method[]){{"dis", dis_dis, 1, 1, 0, 0}, {"disassemble", dis_dis, 1, 1, 0, 0}, {0}},
};
