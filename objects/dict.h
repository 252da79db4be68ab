/* Dicts, which also hold the globals of a program and the attributes of classes and instances. */
#pragma once

#include "objects/object.h"

typedef struct DictEntry {
    int64_t hash;
    Object *key;   /* NULL once deleted */
    Object *value; /* UNBOUND once deleted; the entry is not used again until the entries move */
} DictEntry;

struct Dict {
    Object head;
    int64_t count;
    DictEntry *entries;
    /* The VM points straight at the values of globals. If this is set, it is called with NULL
     * before the entries move or are freed, and with each new key once that is in. */
    void (*on_change)(Object *new_key);
};

extern Type dict_type;

static inline bool is_dict(const Object *object) {
    return object->type == &dict_type;
}

Dict *dict_new(void);
/* For a display of `count` pairs. Python 2 sizes the table up front, which shows in its order. */
Dict *dict_new_sized(int64_t count);

/* Where the key's value is kept, or NULL if it is absent or an exception is pending. */
Object **dict_slot(Dict *dict, Object *key);
Object *dict_peek(Dict *dict, Object *key);
bool dict_set(Dict *dict, Object *key, Object *value);
int dict_remove(Dict *dict, Object *key); /* 1 if it was there, 0 if not */
bool dict_update(Dict *dict, Object *other);
void dict_clear(Dict *dict);

Object *dict_peek_text(Dict *dict, const char *key);
bool dict_set_text_take(Dict *dict, const char *key, Object *value); /* a NULL value fails */

/* The next entry in the model's order, or NULL. Start with `*position` at 0. */
DictEntry *dict_next(Dict *dict, int64_t *position);
