/* The end of an object's life, and its type as a program sees it. */
#include "objects/object.h"

#include "objects/float.h"
#include "objects/heap.h"
#include "objects/integer.h"
#include "objects/model.h"
#include "objects/str.h"

static Type unbound_type = {TYPE_HEAD, .name = "unbound"};
Object unbound_object = STATIC_HEAD(&unbound_type);

/* Releasing a list releases its items, which may be lists. Past this depth the dead wait in a
 * chain, threaded through their reference counts, for the outermost release to finish them. */
enum { MAX_RELEASE_DEPTH = 200 };
static int release_depth;
static Object *waiting;

static __attribute__((noinline)) void destroy_guarded(Object *object) {
    if (UNLIKELY(release_depth == MAX_RELEASE_DEPTH)) {
        object->refcount = (intptr_t)waiting;
        waiting = object;
        return;
    }
    release_depth++;
    object->type->destroy(object);
    while (UNLIKELY(waiting) && release_depth == 1) {
        object = waiting;
        waiting = (Object *)object->refcount; // NOLINT(performance-no-int-to-ptr)
        object->refcount = 0;
        object->type->destroy(object);
    }
    release_depth--;
}

void object_destroy(Object *object) {
    if (is_int(object) && LIKELY(heap.is_plain))
        free_list_push(&heap.free_list, (Int *)object);
    else if (is_int(object))
        heap_free(object);
    /* These hold nothing, and a string must not wait where the table of interned ones can find it.
     */
    else if (object->type == &long_type || is_str(object) || is_float(object))
        object->type->destroy(object);
    else
        destroy_guarded(object);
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
