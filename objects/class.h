/* Classes made by a class statement, and their instances. */
#pragma once

#include "objects/object.h"

/* Makes the class. It gets its own copy of `attributes`. */
Object *class_new(Str *name, Tuple *bases, Dict *attributes);

/* The type of functions written in Python, which bind as methods. The VM sets it at start. */
extern Type *python_function_type;
