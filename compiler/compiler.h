/* A tree to code objects. Each call compiles one unit: constants may be shared within it, and
 * never with another.
 *
 * CPython keeps a unit's syntax tree, and so each literal in it, until the unit has run. Here the
 * tree can be freed at once. If `literals` is not NULL, success sets it to a list that stands in
 * for the tree: release it after running the code. compile() passes NULL. */
#pragma once

#include "parser/parser.h"

/* The top-level statements from `first` up to `stop`, which is left out and may be NULL. With
 * `echo`, every expression statement outside a def or class shows its value. */
Code *compile_statements(const Tree *tree, const Node *first, const Node *stop, bool echo,
                         List **literals);

/* The same, from `first` to the end. It frees the tree half way, to save memory. */
Code *compile_rest_take(Tree *tree, const Node *first, bool echo, List **literals);

/* Parses and compiles the whole of a source. PARSE_SINGLE echoes. */
Code *compile_source(Source *source, ParseMode mode, unsigned futures, List **literals);
