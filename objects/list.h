/* Lists. Items are released last to first. */
#pragma once

#include "objects/object.h"

struct List {
    Object head;
    int64_t count;
    Object **items;
    int64_t capacity;
    /* For sys.getsizeof: the room that CPython gave the list when it was made. It is known for as
     * long as the list has changed size only by gaining one item at a time. */
    int32_t first_room;
    bool room_is_known;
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
/* A list of `count` items, which the caller fills in before anything else runs. */
List *list_allocate(int64_t count);
List *list_display(int64_t count); /* the same, for [a, b, c] */
List *list_from_iterable(Object *iterable);
bool list_append(List *list, Object *item);
bool list_append_take(List *list, Object *item); /* a NULL item, from a failure, fails */
NativeFunction list_method_append;               /* named here so that the VM can recognise it */
bool list_extend(List *list, Object *iterable);
/* list.sort, given its arguments; sorted() passes those after the iterable. */
bool list_sort(List *list, const Args *args);
/* The room that CPython would have after growing a list to `count` items. */
int64_t list_grown_room(int64_t count);
/* Releases the items that have been taken out of a list, and frees their array. */
void list_free_items(Object **items, int64_t count, int64_t capacity);
void reverse_items(Object **items, int64_t count);
