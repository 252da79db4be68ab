/* The slower paths of key.h. */
#include "objects/key.h"

#include "objects/error.h"

int64_t explain_unhashable(const Object *key, const char *role) {
    if (!model_has(EDITION_MODERN) || pending_error->head.type != &type_error_type)
        return -1;
    Exception *error = error_fetch();
    Object *reason = object_str(&error->head);
    if (reason)
        raise_error(&type_error_type, "cannot use '%s' as a %s (%s)", type_name(key), role,
                    str_text(reason));
    release_if_set(reason);
    release(error);
    return -1;
}

int keys_equal_slowly(Object *left, Object *right) {
    if (is_str(left) && is_str(right))
        return same_bytes((Str *)left, (Str *)right);
    if (keys_are_alike(left, right))
        return true;
    retain(left);
    retain(right);
    int equal = object_equal(left, right);
    release(left);
    release(right);
    return equal;
}
