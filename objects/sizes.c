/* The sizes of CPython's own objects, counted in the words of the modelled machine. */
#include "objects/sizes.h"

#include "objects/dict.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "objects/set.h"
#include "objects/str_ops.h"

static int64_t list_room(const List *list) {
    int64_t room = list->first_room;
    while (room < list->count)
        room = list_grown_room(room + 1);
    return room;
}

/* A table of eight entries is part of the object. */
static int64_t entries_outside(int64_t mask) {
    return mask < 8 ? 0 : mask + 1;
}

/* -1 where it is not known. */
static int64_t size_in_bytes(Object *object) {
    int64_t word = model.word_bits / 8;
    bool classic = model.dialect == DIALECT_2, modern = model_has(EDITION_MODERN);
    int64_t collector = modern ? 16 : word == 8 ? 32 : 12; /* the cycle collector's header */
    if (is_float(object))
        return 2 * word + 8;
    if (object == NONE)
        return 2 * word;
    if (object->type == &range_type)
        return (classic ? 5 : 6) * word;
    if (is_tuple(object))
        return collector + ((modern ? 4 : 3) + sequence_count(object)) * word;
    if (is_list(object) && ((List *)object)->room_is_known)
        return collector + (5 + list_room((List *)object)) * word;
    if (is_any_set(object))
        return collector + (25 + 2 * entries_outside(((Set *)object)->mask)) * word;
    if (is_dict(object) && classic)
        return collector + (31 + 3 * entries_outside(((Dict *)object)->mask)) * word;
    if (is_dict(object) && ((Dict *)object)->version == 0) /* it has never had a key */
        return collector + (modern ? 6 : 27) * word;
    if (object->type == &bytes_type)
        return 4 * word + ((Str *)object)->size + 1;
    if (is_str(object) && is_narrow((Str *)object))
        return (classic ? 4 * word + 4 : (modern ? 5 : 6) * word) + ((Str *)object)->size + 1;
    return -1;
}

Object *data_size_of(Object *object) {
    int64_t size = size_in_bytes(object);
    return size < 0 ? refuse("sys.getsizeof of this '%s' object", type_name(object))
                    : int_from(size);
}
