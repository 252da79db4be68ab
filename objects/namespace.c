/* Looking at the names in a type: its __dict__, and dir(). CPython's types hold names that intvm's
 * lack, so dir() adds those, and a __dict__ can be searched but not listed. */
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/sequence.h"

typedef struct Namespace {
    Object head;
    Type *owner;
} Namespace;

static void namespace_destroy(Object *self) {
    release(((Namespace *)self)->owner);
    object_free(self, sizeof(Namespace));
}

static Object *find_peek(Object *self, Object *key) {
    Type *owner = ((Namespace *)self)->owner;
    Dict *attributes = type_attributes_peek(owner);
    Object *value = attributes ? dict_peek(attributes, key) : NULL;
    Str *name = (Str *)key;
    /* CPython's built-in types repeat some of what they inherit, and not what intvm's repeat. */
    bool is_unsure = !as_class(owner) && is_str(key) && (owner->base || is_dunder(name));
    if (is_unsure || (!value && is_str(key) &&
                      (type_misses(owner, name) || class_has_slot(owner, name) ||
                       name_is_listed("__dict__ __class__", name->bytes))))
        return refuse("'%s' in a type's __dict__", name->bytes);
    return value;
}

static Object *namespace_get_item(Object *self, Object *key) {
    Object *value = find_peek(self, key);
    return value ? retain(value) : pending_error ? NULL : raise_with(&key_error_type, key);
}

static int namespace_contains(Object *self, Object *key) {
    return find_peek(self, key) ? 1 : pending_error ? -1 : 0;
}

static Object *refuse_use(Object *self) {
    return refuse("any use of '%s.__dict__' but `in` and indexing",
                  type_short_name(((Namespace *)self)->owner));
}

static int64_t refuse_length(Object *self) {
    refuse_use(self);
    return -1;
}

static Object *refuse_attribute(Object *self, Str *name) {
    (void)name;
    return refuse_use(self);
}

static Object *refuse_comparison(Object *self, Object *other, CompareOp op) {
    (void)other, (void)op;
    return refuse_use(self);
}

static Type namespace_type = {
    .head = TYPE_HEAD,
    .name = "mappingproxy",
    .destroy = namespace_destroy,
    .repr = refuse_use,
    .compare = refuse_comparison,
    .length = refuse_length,
    .get_item = namespace_get_item,
    .contains = namespace_contains,
    .iter = refuse_use,
    .get_attr = refuse_attribute,
};

Object *type_namespace(Object *type) {
    if (type->type == &classic_class_type) /* a real dict, whose changes intvm would not notice */
        return refuse("the __dict__ of a classic class");
    namespace_type.name = worded("dictproxy", "mappingproxy", NULL);
    Namespace *view = object_new(&namespace_type, sizeof(Namespace));
    if (view)
        view->owner = (Type *)retain(type);
    return (Object *)view;
}

static bool add_names(Dict *names, Type *type) {
    Class *class = as_class(type);
    Dict *attributes = type_attributes_peek(type);
    if (!attributes || !dict_merge(names, attributes))
        return false;
    if (type->flags & TYPE_CLASSIC)
        return true;
    if (!class)
        return missing_names_add(type->name, names) &&
               dict_set_text_take(names, "__class__", retain(NONE));
    return missing_names_add("class", names) && dict_set_text_take(names, "__dict__", retain(NONE));
}

/* The types for which the table of missing names is known to be exact. */
static bool is_listable(Type *type) {
    if (as_class(type))
        return as_class(type)->layout == &object_type && !as_class(type)->slots;
    return name_is_listed("object int long bool float str tuple list dict set", type->name);
}

Object *object_directory(Object *object) {
    Object *names = object_call_special(object, "__dir__", 0, NULL);
    Type *type = is_type(object) ? (Type *)object : type_of(object);
    if (!names && !pending_error) {
        if (!is_listable(type))
            return refuse("dir() of a '%s'", type->name);
        Dict **own = attributes_of(object);
        bool ok =
            (names = (Object *)dict_new()) && (!own || !*own || dict_merge((Dict *)names, *own));
        for (; type && ok; type = type_base(type))
            ok = add_names((Dict *)names, type);
        names = keep_if(ok, names);
    }
    List *list = names ? list_from_iterable(names) : NULL;
    release_if_set(names);
    return keep_if(list && list_sort(list, &(Args){0}), list);
}
