/* The slower paths of key.h. */
#include "objects/key.h"

#include "objects/error.h"
#include "objects/tuple.h"

int64_t hash_in_role(Object *key, const char *role) {
    int64_t hash = is_tuple(key) ? tuple_hash(key) : object_hash(key);
    if (hash != -1 || !role || !model_has(EDITION_MODERN) ||
        pending_error->head.type != &type_error_type)
        return hash;
    Exception *error = error_fetch();
    Object *reason = object_str(&error->head);
    if (reason)
        raise_error(&type_error_type, "cannot use '%s' as a %s (%s)", type_name(key), role,
                    str_text(reason));
    release_if_set(reason);
    release(error);
    return -1;
}

/* Whether two tuples are equal: -1 if that takes more than looking at ints and addresses. */
static int flat_tuples_equal(const Tuple *left, const Tuple *right) {
    if (left->count != right->count)
        return -1;
    for (int64_t i = 0; i < left->count; i++) {
        const Object *one = left->items[i], *other = right->items[i];
        if (one == other)
            continue;
        if (!is_int(one) || !is_int(other))
            return -1;
        if (int_value(one) != int_value(other))
            return false;
    }
    return true;
}

int keys_equal_slowly(Object *left, Object *right) {
    if (is_str(left) && is_str(right))
        return same_bytes((Str *)left, (Str *)right);
    int equal = -1;
    if (is_tuple(left) && is_tuple(right))
        equal = flat_tuples_equal((Tuple *)left, (Tuple *)right);
    if (equal >= 0)
        return equal;
    retain(left);
    retain(right);
    equal = object_equal(left, right);
    release(left);
    release(right);
    return equal;
}
