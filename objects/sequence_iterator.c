/* Iterators over lists, tuples and strings, forward and backward. All are laid out as
 * ListIterator, whose `list` may be any of the three. In a string, `index` counts bytes. */
#include "objects/dict.h"
#include "objects/memory.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "objects/str_ops.h"

static Object *iterator_new(Type *type, Object *sequence, int64_t index) {
    ListIterator *iterator = object_new(type, sizeof(ListIterator));
    if (!iterator)
        return NULL;
    iterator->list = (List *)retain(sequence);
    iterator->index = index;
    return &iterator->head;
}

static void iterator_destroy(Object *self) {
    release_if_set(((ListIterator *)self)->list);
    object_free(self, sizeof(ListIterator));
}

NEVER_INLINE Object *finish(ListIterator *iterator) {
    List *list = iterator->list;
    iterator->list = NULL;
    release_if_set(list);
    return NULL;
}

static Object *next_item(Object *self) {
    ListIterator *iterator = (ListIterator *)self;
    Object *sequence = (Object *)iterator->list;
    if (!sequence || iterator->index >= sequence_count(sequence))
        return finish(iterator);
    return retain(sequence_items(sequence)[iterator->index++]);
}

static Object *next_character(Object *self) {
    ListIterator *iterator = (ListIterator *)self;
    Str *string = (Str *)iterator->list;
    Object *character = string ? str_character_peek(&string->head, iterator->index) : NULL;
    if (LIKELY(character)) {
        iterator->index++;
        return retain(character);
    }
    if (!string || iterator->index >= string->size)
        return finish(iterator);
    return string_item_at(string, &iterator->index);
}

NEVER_INLINE Object *previous_character(ListIterator *iterator) {
    Str *string = (Str *)iterator->list;
    int64_t offset = iterator->index = string_step_back(string, iterator->index);
    return string_item_at(string, &offset);
}

static Object *previous_item(Object *self) {
    ListIterator *iterator = (ListIterator *)self;
    Object *sequence = (Object *)iterator->list;
    if (!sequence || iterator->index == 0)
        return finish(iterator);
    if (is_list(sequence) || is_tuple(sequence))
        return iterator->index > sequence_count(sequence)
                   ? finish(iterator)
                   : retain(sequence_items(sequence)[--iterator->index]);
    Object *character = str_character_peek(sequence, iterator->index - 1);
    if (!character)
        return previous_character(iterator);
    iterator->index--;
    return retain(character);
}

#define ITERATOR_TYPE(type_name, step) \
    { TYPE_HEAD, .name = (type_name), .destroy = iterator_destroy, .next = (step) }

Type list_iterator_type = ITERATOR_TYPE("list_iterator", next_item);
Type tuple_iterator_type = ITERATOR_TYPE("tuple_iterator", next_item);
Type string_iterator_type = ITERATOR_TYPE("str_iterator", next_character);
Type list_reverse_iterator_type = ITERATOR_TYPE("list_reverseiterator", previous_item);
static Type bytes_iterator_type = ITERATOR_TYPE("bytes_iterator", next_character);
static Type ascii_iterator_type = ITERATOR_TYPE("str_ascii_iterator", next_character);
static Type reverse_iterator_type = ITERATOR_TYPE("reversed", previous_item);

Object *sequence_iter(Object *self) {
    return iterator_new(is_list(self) ? &list_iterator_type : &tuple_iterator_type, self, 0);
}

Object *string_iter(Object *self) {
    Type *type = self->type == &bytes_type ? &bytes_iterator_type : &string_iterator_type;
    if (is_str(self) && model_has(EDITION_MODERN) && is_narrow((Str *)self))
        type = &ascii_iterator_type;
    return iterator_new(type, self, 0);
}

Object *builtin_reversed(Object *object) {
    if (is_list(object))
        return iterator_new(&list_reverse_iterator_type, object, sequence_count(object));
    if (is_tuple(object))
        return iterator_new(&reverse_iterator_type, object, sequence_count(object));
    if (is_string(object))
        return iterator_new(&reverse_iterator_type, object, ((Str *)object)->size);
    if (object->type == &range_type)
        return range_reversed(object);
    if ((is_dict(object) || is_dict_view(object)) && model_has(EDITION_MODERN))
        return dict_iterator(object, true);
    return NULL;
}

Object *method_reversed(Object *self, const Args *args) {
    (void)args;
    return builtin_reversed(self);
}
