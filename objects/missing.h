/* What CPython has and intvm lacks, so that a gap is refused and never poses as the user's slip. */
#pragma once

#include "objects/object.h"

/* `owner` is the name of a built-in type or of a module, with "builtins" for the builtins. */
bool is_missing(const char *owner, const char *name);

/* Gives `names` a key for each. */
bool missing_names_add(const char *owner, Dict *names);

/* Whether `name` is one of the words of `list`, which single spaces separate. */
bool name_is_listed(const char *list, const char *name);
