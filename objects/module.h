/* Built-in modules. Each is a static object whose attributes are made when first asked for. */
#pragma once

#include "objects/object.h"

typedef struct Module {
    Object head;
    const char *name;
    const Method *functions; /* each gets the module as self */
    const Getter *values;    /* each is computed once */
    Dict *attributes;
    bool exported; /* by `import *` */
} Module;

extern Type module_type;
#define MODULE_HEAD STATIC_HEAD(&module_type)

/* The attribute; else a refusal if CPython has it; else NULL with nothing pending. */
Object *module_find_peek(Module *module, Str *name);
/* Copies the attributes whose names do not start with an underscore. */
bool module_export(Module *module, Dict *into);
