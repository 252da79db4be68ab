/* Sets and frozensets as Python sees them. Each operation adds and removes items in CPython's
 * order, since that decides the order of the result. The table is in set.c. */
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/sequence.h"
#include "objects/set.h"

static int64_t set_length(Object *self) {
    return ((Set *)self)->count;
}

static void set_destroy(Object *self) {
    set_clear(self);
    object_free(self, sizeof(Set));
}

/* A new set of the items of `source` whose presence in `filter` is as `wanted`. */
static Object *select_items(Type *type, Object *source, Object *filter, bool wanted) {
    Object *iterator = object_iter(source), *result = iterator ? set_new(type, NULL) : NULL;
    for (Object *item; iterator && !pending_error && (item = iterator_next(iterator));
         release(item))
        if (object_contains(filter, item) == wanted)
            set_add(result, item);
    release_if_set(iterator);
    return unless_failed_take(result);
}

static Object *intersection(Object *set, Object *other) {
    if (set == other)
        return set_new(set->type, set);
    if (is_any_set(other) && set_length(other) > set_length(set))
        return select_items(set->type, set, other, true);
    return select_items(set->type, other, set, true);
}

static bool discard(Object *set, Object *item) {
    return set_discard(set, item) >= 0;
}

static bool toggle(Object *set, Object *item) {
    int found = set_discard(set, item);
    return found > 0 || (found == 0 && set_add(set, item));
}

static bool toggle_all(Object *set, Object *other) {
    Object *items = is_any_set(other) || is_dict(other) ? retain(other) : set_new(&set_type, other);
    bool done = items && for_each_item(items, toggle, set);
    release_if_set(items);
    return done;
}

static bool replace_with_take(Set *set, Set *other) {
    if (!other)
        return false;
    Set old = *set, new = *other;
    new.head = old.head;
    new.finger = model.dialect == DIALECT_2 ? 0 : old.finger;
    new.version = old.version + 1;
    old.head = other->head;
    *set = new;
    *other = old;
    release(other);
    return true;
}

bool set_combine_in_place(BinaryOp op, Object *set, Object *other) {
    if (op == BINARY_OR)
        return set_update(set, other);
    if (op == BINARY_AND)
        return replace_with_take((Set *)set, (Set *)intersection(set, other));
    if (set == other) {
        set_clear(set);
        return true;
    }
    if (op == BINARY_XOR)
        return toggle_all(set, other);
    return for_each_item(other, discard, set) && set_tidy(set);
}

static Object *combine(BinaryOp op, Object *set, Object *other) {
    if (op == BINARY_AND)
        return intersection(set, other);
    if (op == BINARY_SUBTRACT && (is_any_set(other) || is_dict(other)) &&
        (model.dialect == DIALECT_2 || set_length(set) / 4 <= object_length(other)))
        return select_items(set->type, set, other, false);
    Object *first = op == BINARY_XOR ? other : set, *second = op == BINARY_XOR ? set : other;
    Object *result = set_new(set->type, first);
    if (op == BINARY_OR && set == other)
        return result;
    return keep_if(result && set_combine_in_place(op, result, second), result);
}

/* set.union(*others) and its kin. */
static Object *combine_all(BinaryOp op, Object *self, const Args *args) {
    Object *result = args->count ? combine(op, self, args->items[0]) : set_new(self->type, self);
    for (int i = 1; result && i < args->count; i++)
        result = keep_if(set_combine_in_place(op, result, args->items[i]), result);
    return result;
}

static Object *update_with_all(BinaryOp op, Object *self, const Args *args) {
    for (int i = 0; i < args->count; i++)
        if (!set_combine_in_place(op, self, args->items[i]))
            return NULL;
    return retain(NONE);
}

/* The operator, its in-place form, and the two methods. */
#define SET_OPERATION(name, op)                                             \
    static Object *name##_operator(Object *left, Object *right) {           \
        if (!is_any_set(left) || !is_any_set(right))                        \
            return retain(NOT_IMPLEMENTED);                                 \
        return combine(op, left, right);                                    \
    }                                                                       \
    static Object *name##_in_place(Object *left, Object *right) {           \
        if (left->type != &set_type || !is_any_set(right))                  \
            return retain(NOT_IMPLEMENTED);                                 \
        return set_combine_in_place(op, left, right) ? retain(left) : NULL; \
    }                                                                       \
    static Object *name##_method(Object *self, const Args *args) {          \
        return combine_all(op, self, args);                                 \
    }                                                                       \
    static Object *name##_update(Object *self, const Args *args) {          \
        return update_with_all(op, self, args);                             \
    }
SET_OPERATION(difference, BINARY_SUBTRACT)
SET_OPERATION(intersection, BINARY_AND)
SET_OPERATION(union, BINARY_OR)
SET_OPERATION(symmetric, BINARY_XOR)

/* Whether the presence in `container` of every item of `source` is as `wanted`. */
static int all_items(Object *source, Object *container, bool wanted) {
    if (!recursion_enter(worded(" in cmp", " in comparison", NULL)))
        return -1;
    Object *iterator = object_iter(source);
    bool holds = iterator;
    for (Object *item; holds && (item = iterator_next(iterator)); release(item))
        holds = object_contains(container, item) == wanted;
    release_if_set(iterator);
    recursion_leave();
    return pending_error ? -1 : holds;
}

Object *compare_as_sets(Object *left, Object *right, CompareOp op) {
    int64_t count = object_length(left), other_count = object_length(right);
    int order = (count > other_count) - (count < other_count);
    if (!order_satisfies(order, op == COMPARE_NE ? COMPARE_EQ : op))
        return bool_from(op == COMPARE_NE);
    int inside = order > 0 ? all_items(right, left, true) : all_items(left, right, true);
    return inside < 0 ? NULL : bool_from(inside != (op == COMPARE_NE));
}

static Object *set_compare(Object *self, Object *other, CompareOp op) {
    return is_any_set(other) ? compare_as_sets(self, other, op) : retain(NOT_IMPLEMENTED);
}

static Object *method_issubset(Object *self, const Args *args) {
    Object *other = args->items[0];
    other = is_any_set(other) ? retain(other) : set_new(&set_type, other);
    Object *result = other ? compare_as_sets(self, other, COMPARE_LE) : NULL;
    release_if_set(other);
    return result;
}

static Object *method_issuperset(Object *self, const Args *args) {
    return bool_or_failure(all_items(args->items[0], self, true));
}

static Object *method_isdisjoint(Object *self, const Args *args) {
    return bool_or_failure(all_items(args->items[0], self, false));
}

static Object *method_copy(Object *self, const Args *args) {
    (void)args;
    return self->type == &frozenset_type ? hand_back(self) : set_new(&set_type, self);
}

static Object *method_add(Object *self, const Args *args) {
    return none_if(set_add(self, args->items[0]));
}

static Object *method_discard(Object *self, const Args *args) {
    return none_if(discard(self, args->items[0]));
}

static Object *method_remove(Object *self, const Args *args) {
    int found = set_discard(self, args->items[0]);
    return found ? none_if(found > 0) : raise_with(&key_error_type, args->items[0]);
}

static Object *method_pop(Object *self, const Args *args) {
    (void)args;
    return set_length(self) ? set_pop(self) : raise_error(&key_error_type, "pop from an empty set");
}

static Object *method_clear(Object *self, const Args *args) {
    (void)args;
    set_clear(self);
    return retain(NONE);
}

void append_as_list(Buffer *buffer, const char *name, Object *iterable, const char *brackets) {
    if (name)
        buffer_printf(buffer, "%s(", name);
    size_t start = buffer->size;
    Object *items = sequence_from(iterable);
    buffer_append_take(buffer, items ? object_repr(items) : NULL);
    release_if_set(items);
    if (buffer->failed)
        return;
    buffer->bytes[start] = brackets[0];
    buffer->bytes[buffer->size - 1] = brackets[1];
    if (name)
        buffer_append_byte(buffer, ')');
}

static void append_set(Buffer *buffer, Object *self) {
    if (model.dialect == DIALECT_2)
        append_as_list(buffer, type_name(self), self, "[]");
    else if (set_length(self) == 0)
        buffer_printf(buffer, "%s()", type_name(self));
    else
        append_as_list(buffer, self->type == &set_type ? NULL : type_name(self), self, "{}");
}

static Object *set_repr(Object *self) {
    return container_repr(self, self->type == &set_type ? "set(...)" : "frozenset(...)",
                          append_set);
}

static Object *set_construct(Type *type, const Args *args) {
    if (!args_check(type->name, args, 0, 1))
        return NULL;
    Object *source = args->count ? args->items[0] : NULL;
    if (type == &frozenset_type && source && source->type == type)
        return hand_back(source);
    Object *set = set_new(type, source);
    if (!set || type == &set_type || set_length(set) > 0 || model_has(EDITION_MODERN))
        return set;
    /* Older Pythons have one empty frozenset. */
    static SetEntry no_entry;
    static Set empty = {STATIC_HEAD(&frozenset_type), .entries = &no_entry};
    release(set);
    return retain(&empty);
}

typedef struct SetIterator {
    Object head;
    Object *set; /* NULL once exhausted */
    int64_t position, expected_count;
} SetIterator;

static Object *set_iter(Object *self) {
    SetIterator *iterator = object_new(&set_iterator_type, sizeof(SetIterator));
    if (iterator)
        *iterator = (SetIterator){iterator->head, retain(self), 0, set_length(self)};
    return (Object *)iterator;
}

static void iterator_destroy(Object *self) {
    release_if_set(((SetIterator *)self)->set);
    object_free(self, sizeof(SetIterator));
}

static Object *iterator_step(Object *self) {
    SetIterator *iterator = (SetIterator *)self;
    Object *set = iterator->set;
    if (!set)
        return NULL;
    if (set_length(set) != iterator->expected_count) {
        iterator->expected_count = -1;
        return raise_error(&runtime_error_type, "Set changed size during iteration");
    }
    Object *item = set_next_peek(set, &iterator->position);
    if (item)
        return retain(item);
    iterator->set = NULL;
    release(set);
    return NULL;
}

Type set_iterator_type = {TYPE_HEAD, .name = "set_iterator", .destroy = iterator_destroy,
                          .next = iterator_step};

static const NumberMethods set_as_number = {
    .binary = {[BINARY_SUBTRACT] = difference_operator,
               [BINARY_AND] = intersection_operator,
               [BINARY_OR] = union_operator,
               [BINARY_XOR] = symmetric_operator},
    .in_place = {[BINARY_SUBTRACT] = difference_in_place,
                 [BINARY_AND] = intersection_in_place,
                 [BINARY_OR] = union_in_place,
                 [BINARY_XOR] = symmetric_in_place},
};

/* A frozenset has all but the first few. */
enum { CHANGING_METHODS = 9 };
static const Method set_methods[] = {
    {"add", method_add, 1, 1, 0, 0},
    {"clear", method_clear, 0, 0, 0, 0},
    {"discard", method_discard, 1, 1, 0, 0},
    {"pop", method_pop, 0, 0, 0, 0},
    {"remove", method_remove, 1, 1, 0, 0},
    {"update", union_update, 0, ANY_ARGS, 0, 0},
    {"difference_update", difference_update, 0, ANY_ARGS, 0, 0},
    {"intersection_update", intersection_update, 0, ANY_ARGS, 0, 0},
    {"symmetric_difference_update", symmetric_update, 1, 1, 0, 0},
    [CHANGING_METHODS] = {"copy", method_copy, 0, 0, 0, 0},
    {"union", union_method, 0, ANY_ARGS, 0, 0},
    {"difference", difference_method, 0, ANY_ARGS, 0, 0},
    {"intersection", intersection_method, 0, ANY_ARGS, 0, 0},
    {"symmetric_difference", symmetric_method, 1, 1, 0, 0},
    {"isdisjoint", method_isdisjoint, 1, 1, 0, 0},
    {"issubset", method_issubset, 1, 1, 0, 0},
    {"issuperset", method_issuperset, 1, 1, 0, 0},
    {0},
};

#define SET_TYPE(type_name, hash_function, method_table)                                     \
    {                                                                                        \
        TYPE_HEAD, .name = (type_name), .destroy = set_destroy, .as_number = &set_as_number, \
                   .repr = set_repr, .hash = (hash_function), .compare = set_compare,        \
                   .length = set_length, .contains = set_contains, .iter = set_iter,         \
                   .construct = set_construct, .methods = (method_table)                     \
    }

Type set_type = SET_TYPE("set", raise_unhashable, set_methods);
Type frozenset_type = SET_TYPE("frozenset", frozenset_hash, set_methods + CHANGING_METHODS);
