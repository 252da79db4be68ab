/* Views of a dict's keys, values and items, and the iterators over them. */
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/sequence.h"
#include "objects/set.h"
#include "objects/subclass.h"

/* A view uses only `dict` and `part`. */
typedef struct Cursor {
    Object head;
    Dict *dict; /* NULL once an iterator is exhausted */
    DictPart part;
    int64_t position, expected_count, remaining;
} Cursor;

static Object *cursor_new(Type *type, Dict *dict, DictPart part, int64_t position) {
    Cursor *cursor = object_new(type, sizeof(Cursor));
    if (cursor)
        *cursor =
            (Cursor){cursor->head, (Dict *)retain(dict), part, position, dict->count, dict->count};
    return (Object *)cursor;
}

static void cursor_destroy(Object *self) {
    release_if_set(((Cursor *)self)->dict);
    object_free(self, sizeof(Cursor));
}

static DictEntry *previous_entry(Dict *dict, int64_t *position) {
    while (*position > 0)
        if (--*position < dict->used && dict->entries[*position].key)
            return &dict->entries[*position];
    return NULL;
}

static inline Object *step(Cursor *cursor, DictEntry *(*advance)(Dict *, int64_t *)) {
    Dict *dict = cursor->dict;
    if (!dict)
        return NULL;
    if (dict->count != cursor->expected_count) {
        cursor->expected_count = -1;
        return raise_error(&runtime_error_type, "dictionary changed size during iteration");
    }
    DictEntry *entry = advance(dict, &cursor->position);
    if (!entry) {
        cursor->dict = NULL;
        release(dict);
        return NULL;
    }
    if (cursor->remaining-- <= 0 && model_has(EDITION_MODERN))
        return raise_error(&runtime_error_type, "dictionary keys changed during iteration");
    if (cursor->part == DICT_ITEMS)
        return tuple_pair_take(retain(entry->key), retain(entry->value));
    return retain(cursor->part == DICT_KEYS ? entry->key : entry->value);
}

static Object *step_forward(Object *self) {
    return step((Cursor *)self, dict_next);
}

static Object *step_backward(Object *self) {
    return step((Cursor *)self, previous_entry);
}

#define ITERATOR_TYPE(type_name, advance) \
    { TYPE_HEAD, .name = (type_name), .destroy = cursor_destroy, .next = (advance) }

Type dict_iterator_types[DICT_PART_COUNT] = {
    ITERATOR_TYPE("dict_keyiterator", step_forward),
    ITERATOR_TYPE("dict_valueiterator", step_forward),
    ITERATOR_TYPE("dict_itemiterator", step_forward),
};

static Type reverse_iterator_types[DICT_PART_COUNT] = {
    ITERATOR_TYPE("dict_reversekeyiterator", step_backward),
    ITERATOR_TYPE("dict_reversevalueiterator", step_backward),
    ITERATOR_TYPE("dict_reverseitemiterator", step_backward),
};

Object *dict_iterator(Object *source, bool backward) {
    Dict *dict = is_dict(source) ? (Dict *)source : ((Cursor *)source)->dict;
    DictPart part = is_dict(source) ? DICT_KEYS : ((Cursor *)source)->part;
    if (backward)
        return cursor_new(&reverse_iterator_types[part], dict, part, dict->used);
    return cursor_new(&dict_iterator_types[part], dict, part, 0);
}

Object *dict_view(Object *dict, DictPart part) {
    return cursor_new(&dict_view_types[part], (Dict *)dict, part, 0);
}

static Object *view_iter(Object *self) {
    return dict_iterator(self, false);
}

bool is_dict_view(const Object *object) {
    return object->type->iter == view_iter;
}

static int64_t view_length(Object *self) {
    return ((Cursor *)self)->dict->count;
}

static void append_view(Buffer *buffer, Object *self) {
    append_as_list(buffer, type_name(self), self, "[]");
}

static Object *view_repr(Object *self) {
    return container_repr(self, "...", append_view);
}

static int view_contains(Object *self, Object *item) {
    Cursor *view = (Cursor *)self;
    if (view->part == DICT_KEYS)
        return object_contains(&view->dict->head, item);
    item = contents_peek(item);
    if (!is_tuple(item) || sequence_count(item) != 2)
        return 0;
    return dict_has_pair(view->dict, sequence_items(item)[0], sequence_items(item)[1]);
}

static Object *view_compare(Object *self, Object *other, CompareOp op) {
    if (!is_any_set(other) && other->type->compare != view_compare)
        return retain(NOT_IMPLEMENTED);
    return compare_as_sets(self, other, op);
}

static Object *view_operator(BinaryOp op, Object *left, Object *right) {
    /* Newer Pythons take the keys straight from the dict, which sizes the set differently. */
    if (left->type == &dict_view_types[DICT_KEYS] && model_has(EDITION_MODERN) && op != BINARY_AND)
        left = &((Cursor *)left)->dict->head;
    Object *set = set_new(&set_type, left);
    return keep_if(set && set_combine_in_place(op, set, right), set);
}

static Object *view_subtract(Object *left, Object *right) {
    return view_operator(BINARY_SUBTRACT, left, right);
}

static Object *view_and(Object *left, Object *right) {
    return view_operator(BINARY_AND, left, right);
}

static Object *view_or(Object *left, Object *right) {
    return view_operator(BINARY_OR, left, right);
}

static Object *view_xor(Object *left, Object *right) {
    return view_operator(BINARY_XOR, left, right);
}

static const NumberMethods view_as_number = {
    .binary = {[BINARY_SUBTRACT] = view_subtract,
               [BINARY_AND] = view_and,
               [BINARY_OR] = view_or,
               [BINARY_XOR] = view_xor},
};

#define VIEW(type_name)                                                           \
    TYPE_HEAD, .name = (type_name), .destroy = cursor_destroy, .repr = view_repr, \
               .length = view_length, .iter = view_iter
#define LIKE_A_SET                                                                   \
    .as_number = &view_as_number, .hash = raise_unhashable, .compare = view_compare, \
    .contains = view_contains

Type dict_view_types[DICT_PART_COUNT] = {
    {VIEW("dict_keys"), LIKE_A_SET},
    {VIEW("dict_values")},
    {VIEW("dict_items"), LIKE_A_SET},
};
