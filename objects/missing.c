/* The names that CPython has and intvm lacks. A name in neither raises as usual, because programs
 * probe for `xrange` or `bit_count`. */
#include "objects/missing.h"

#include <string.h>

#include "objects/dict.h"
#include "objects/model.h"
#include "objects/str.h"

typedef struct Missing {
    const char *owners; /* types and modules; "class" is any class and "iterator" any iterator */
    unsigned editions;
    const char *names;
} Missing;

static const Missing missing[] = {
#include "objects/missing_names.h"
};

bool name_is_listed(const char *list, const char *name) {
    size_t size = strlen(name);
    for (const char *at = list; size && (at = strstr(at, name)); at++)
        if ((at == list || at[-1] == ' ') && (at[size] == ' ' || at[size] == '\0'))
            return !strchr(name, ' ');
    return false;
}

bool is_missing(const char *owner, const char *name) {
    for (size_t i = 0; i < COUNT_OF(missing); i++)
        if (model_has(missing[i].editions) && name_is_listed(missing[i].owners, owner) &&
            name_is_listed(missing[i].names, name))
            return true;
    return false;
}

bool missing_names_add(const char *owner, Dict *names) {
    for (size_t i = 0; i < COUNT_OF(missing); i++) {
        if (!model_has(missing[i].editions) || !name_is_listed(missing[i].owners, owner))
            continue;
        for (const char *at = missing[i].names; *at; at += *at == ' ') {
            size_t size = strcspn(at, " ");
            Object *name = str_new(at, size);
            bool ok = name && dict_set(names, name, NONE);
            release_if_set(name);
            if (!ok)
                return false;
            at += size;
        }
    }
    return true;
}
