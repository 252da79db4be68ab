/* What the files of builtins and modules share among themselves. */
#pragma once

#include "objects/module.h"
#include "parser/parser.h"

/* The builtins, by topic. */
extern const Method number_builtins[], iteration_builtins[], object_builtins[], code_builtins[];

extern Module builtins_module, sys_module, math_module, operator_module, copy_module, time_module,
    gc_module, dis_module, functools_module, itertools_module, future_module;

/* Whether a module that `import *` has read has this name in CPython only. */
bool modules_exported_missing(const char *name);
void modules_stop(void);

/* For functions that have no use for one of their parameters. */
#define UNUSED __attribute__((unused))
/* Defines a function that a Method can name. */
#define NATIVE(name) Object *name(UNUSED Object *self, UNUSED const Args *args)
/* Defines a module's value, which a Getter can name. */
#define VALUE(name, expression)                  \
    static Object *name(UNUSED Object *module) { \
        return expression;                       \
    }

/* Functions that go by two names. */
NATIVE(builtin_intern);
NATIVE(builtin_reduce);

/* The functions of `math` that take and give integers. */
NATIVE(math_factorial);
NATIVE(math_gcd);
NATIVE(math_lcm);
NATIVE(math_isqrt);
NATIVE(math_comb);
NATIVE(math_perm);

/* Compiles a string. With `inherits`, the `from __future__` imports of the running code apply. */
Code *compile_text(Object *text, const char *name, ParseMode mode, bool inherits, List **literals);
/* The `construct` entry of super. */
Object *super_construct(Type *type, const Args *args);
extern Object exit_object, quit_object;
/* Python 2's, which serves only isinstance. */
extern Type basestring_type;
