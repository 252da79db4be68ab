/* The values that number and string literals spell. */
#pragma once

#include "parser/tree.h"

/* Makes the object for an INTEGER, FLOAT or STRING node, as the run time would: a small int or a
 * one-character string is the shared one, and nothing is pooled or interned. `negative` is for
 * Python 2, where the sign is part of a number. Too many digits are a SyntaxError. */
Object *literal_object(const Tree *tree, const Node *node, bool negative);
