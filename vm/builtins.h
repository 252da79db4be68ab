/* The built-in names and modules, and the statements that behave like built-in functions. */
#pragma once

#include "objects/object.h"

extern Dict *builtins;

void builtins_start(void);
void builtins_stop(void);

/* NameError, or a refusal if CPython has a builtin of this name. */
void *raise_undefined_name(Str *name, bool in_function);

Object *module_import(Str *name);
Object *module_import_from(Object *module, Str *name);
bool module_import_star(Object *module, Dict *into);

/* Python 2's exec statement; `globals` and `locals` may be None. */
bool builtin_exec_statement(Object *code, Object *globals, Object *locals);
