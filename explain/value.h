/* Looking at a value without disturbing the run: no object is made and no Python code is called. */
#pragma once

#include "objects/object.h"

/* A hash of the type and value, which looks at no more than `*budget` objects and counts them off.
 * Objects that Python compares by identity hash by address. */
uint64_t value_digest(Object *object, int64_t *budget);
/* Whether two live objects have one type and equal contents. */
bool value_is_alike(Object *left, Object *right);

typedef struct Label {
    char value[48]; /* a short repr, such as 257 or 'text'; or empty */
    char type[40];
} Label;

void value_label(Object *object, Label *label);
