/* The end of an object's life, and its type as a program sees it. */
#include "objects/object.h"

#include "objects/float.h"
#include "objects/heap.h"
#include "objects/integer.h"
#include "objects/items.h"
#include "objects/long.h"
#include "objects/model.h"
#include "objects/str.h"

static Type unbound_type = {TYPE_HEAD, .name = "unbound"};
Object unbound_object = STATIC_HEAD(&unbound_type);

/* Releasing a list releases its items, which may be lists. Past this depth the dead wait in a
 * chain, threaded through their reference counts, for the outermost release to finish them. */
enum { MAX_RELEASE_DEPTH = 200 };
static int release_depth;
static Object *waiting;

NEVER_INLINE void destroy_guarded(Object *object) {
    if (UNLIKELY(release_depth == MAX_RELEASE_DEPTH)) {
        object->refcount = (intptr_t)waiting;
        waiting = object;
        return;
    }
    release_depth++;
    object->type->destroy(object);
    while (UNLIKELY(waiting) && release_depth == 1) {
        object = waiting;
        waiting = (Object *)object->refcount;
        object->refcount = 0;
        object->type->destroy(object);
    }
    release_depth--;
}

/* These hold nothing, and a string must not wait where the table of interned ones can find it. */
ALWAYS_INLINE bool is_leaf(const Object *object) {
    return is_str(object) || object->type == &long_type || is_float(object);
}

void object_destroy_item(Object *object) {
    if (is_int(object))
        heap_free(object);
    else if (is_leaf(object))
        object->type->destroy(object);
    else
        destroy_guarded(object);
}

void object_destroy(Object *object) {
    if (is_int(object) && LIKELY(heap.is_plain))
        free_list_push(&heap.free_list, (Int *)object);
    else if (object->type == &long_type)
        LIKELY(!storage.watched) ? long_discard((Long *)object) : long_destroy(object);
    else if (object->type->flags & TYPE_SEQUENCE ||
             is_float(object)) /* items are guarded instead */
        object->type->destroy(object);
    else
        object_destroy_item(object);
}

Type *type_of(const Object *object) {
    return object->type == &long_type && !model.has_long_type ? &int_type : object->type;
}

bool type_is_subtype(const Type *type, const Type *base) {
    for (; type; type = type->base)
        if (type == base)
            return true;
    return base == &object_type;
}
