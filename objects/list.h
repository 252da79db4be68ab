/* Lists. Items are released last to first. */
#pragma once

#include "objects/object.h"

struct List {
    Object head;
    int64_t count;
    Object **items;
    int64_t capacity;
};

/* Laid out here so that the VM can step it without a call. */
typedef struct ListIterator {
    Object head;
    List *list; /* NULL once exhausted */
    int64_t index;
} ListIterator;

extern Type list_type, list_iterator_type;

static inline bool is_list(const Object *object) {
    return object->type == &list_type;
}

/* An empty list with room for `capacity` items. */
List *list_new(int64_t capacity);
List *list_from_iterable(Object *iterable);
bool list_append(List *list, Object *item);
bool list_append_take(List *list, Object *item); /* a NULL item, from a failure, fails */
bool list_extend(List *list, Object *iterable);
/* list.sort, given its arguments; sorted() passes those after the iterable. */
bool list_sort(List *list, const Args *args);
/* Releases the items that have been taken out of a list, and frees their array. */
void list_free_items(Object **items, int64_t count, int64_t capacity);
void reverse_items(Object **items, int64_t count);
