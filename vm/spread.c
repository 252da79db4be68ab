/* Unpacking, star arguments, and the displays that need more than a copy. */
#include "vm/spread.h"

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/set.h"
#include "objects/str.h"
#include "objects/tuple.h"

static bool is_iterable(const Object *object) {
    return object->type->iter || object->type->next || (object->type->get_item && !is_type(object));
}

static bool raise_too_few(int wanted, int64_t found, bool starred) {
    if (model_has(EDITION_CLASSIC))
        return raise_error(&value_error_type, "need more than %ld value%s to unpack", found,
                           found == 1 ? "" : "s");
    return raise_error(&value_error_type, "not enough values to unpack (expected %s%d, got %ld)",
                       starred ? "at least " : "", wanted, found);
}

static bool raise_too_many(Object *iterable, int wanted) {
    if (model_has(EDITION_CLASSIC))
        return raise_error(&value_error_type, "too many values to unpack");
    if (model_has(EDITION_MODERN) && (is_list(iterable) || is_tuple(iterable) || is_dict(iterable)))
        return raise_error(&value_error_type, "too many values to unpack (expected %d, got %ld)",
                           wanted, object_length(iterable));
    return raise_error(&value_error_type, "too many values to unpack (expected %d)", wanted);
}

/* Fills the starred target and those after it, which are the first `after + 1` places. */
static bool unpack_rest(Object *iterator, Object **places, int before, int after) {
    List *rest = list_from_iterable(iterator);
    if (!rest)
        return false;
    if (rest->count < after) {
        raise_too_few(before + after, before + rest->count, true);
        release(rest);
        return false;
    }
    for (int i = 0; i < after; i++)
        places[i] = rest->items[--rest->count];
    places[after] = &rest->head;
    return true;
}

static bool check_exhausted(Object *iterable, Object *iterator, int count) {
    Object *surplus = iterator_next(iterator);
    if (!surplus)
        return !pending_error;
    release(surplus);
    return raise_too_many(iterable, count);
}

bool spread_unpack(Object *iterable, Object **places, int count, int star) {
    if (model_has(EDITIONS_3) && !is_iterable(iterable))
        return raise_error(&type_error_type, "cannot unpack non-iterable %s object",
                           type_name(iterable));
    Object *iterator = object_iter(iterable);
    if (!iterator)
        return false;
    int leading = star ? star - 1 : count, filled = 0;
    while (filled < leading && (places[count - 1 - filled] = iterator_next(iterator)))
        filled++;
    bool ok = filled < leading ? !pending_error && raise_too_few(count - (star > 0), filled, star)
              : star           ? unpack_rest(iterator, places, leading, count - star)
                               : check_exhausted(iterable, iterator, count);
    while (!ok && filled)
        release(places[count - filled--]);
    release(iterator);
    return ok;
}

Object *spread_build_set(Object *const *items, int count) {
    Object *set = set_new(&set_type, NULL);
    for (int i = 0; set && i < count; i++) {
        if (!set_add(set, items[i])) {
            release(set);
            return NULL;
        }
    }
    return set;
}

static bool is_mapping(Object *object) {
    return is_dict(object) ||
           (object->type->flags & TYPE_CLASS && type_lookup_peek(object->type, NAME("keys")));
}

static bool merge_dict(Dict *dict, Object *other, bool is_keywords) {
    int64_t position = 0;
    for (DictEntry *entry; is_keywords && (entry = dict_next((Dict *)other, &position));)
        if (is_str(entry->key) && dict_peek(dict, entry->key))
            return raise_error(&type_error_type, "got multiple values for keyword argument '%s'",
                               str_text(entry->key));
    return dict_update(dict, other);
}

static bool extend_dict(Dict *dict, Object *other, bool is_keywords) {
    if (!is_mapping(other))
        return raise_error(&type_error_type,
                           is_keywords ? "argument after ** must be a mapping, not %s"
                                       : "'%s' object is not a mapping",
                           type_name(other));
    Object *plain = is_dict(other) ? retain(other) : object_call_with(&dict_type.head, 1, &other);
    bool ok = plain && merge_dict(dict, plain, is_keywords);
    release_if_set(plain);
    return ok;
}

bool spread_extend(Object *container, Object *iterable, bool is_keywords) {
    if (is_dict(container))
        return extend_dict((Dict *)container, iterable, is_keywords);
    if (is_list(container) && !is_iterable(iterable))
        return raise_error(&type_error_type, "%s after * must be an iterable, not %s",
                           worded("argument", NULL, "Value"), type_name(iterable));
    return is_list(container) ? list_extend((List *)container, iterable)
                              : set_update(container, iterable);
}

bool spread_arguments(List *values, Object *keywords, Args *args) {
    *args = (Args){values->items, (int)values->count, NULL};
    if (keywords == NONE || ((Dict *)keywords)->count == 0)
        return true;
    Tuple *names = tuple_new(((Dict *)keywords)->count);
    int64_t position = 0;
    for (int i = 0; names && i < names->count; i++) {
        const DictEntry *entry = dict_next((Dict *)keywords, &position);
        if (!is_str(entry->key))
            raise_error(&type_error_type, "keywords must be strings");
        else if (list_append(values, entry->value))
            names->items[i] = (Object *)str_intern_take((Str *)retain(entry->key));
        if (!names->items[i]) {
            release(names);
            return false;
        }
    }
    *args = (Args){values->items, args->count, names};
    return names;
}

Object *spread_format(Object *value, Object *spec, char conversion) {
    Object *converted = conversion == 's'   ? object_str(value)
                        : conversion == 'r' ? object_repr(value)
                        : conversion == 'a' ? object_ascii(value)
                                            : retain(value);
    Object *text = converted ? object_format(converted, spec == NONE ? NULL : (Str *)spec) : NULL;
    release_if_set(converted);
    return text;
}
