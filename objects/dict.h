/* Dicts, which also hold the globals of a program and the attributes of classes and instances. */
#pragma once

#include "objects/object.h"

typedef struct DictEntry {
    int64_t hash;
    Object *key;   /* NULL once deleted */
    Object *value; /* UNBOUND once deleted */
} DictEntry;

struct Dict {
    Object head;
    int64_t count;
    DictEntry *entries;
    /* The VM points straight at the values of globals. If this is set, it is called with NULL
     * before entries move, are freed or are used again, and with each new key once that is in. */
    void (*on_change)(Object *new_key);
    uint32_t *slots;  /* the hash table; see dict.c */
    int64_t mask;     /* the number of slots, less one */
    int64_t used;     /* entries, deleted ones included */
    int64_t finger;   /* where Python 2's popitem goes on looking */
    uint64_t version; /* changes whenever a key comes or goes */
    bool mixed_keys;  /* false while every key has been an int that is its own hash */
};

extern Type dict_type;

static inline bool is_dict(const Object *object) {
    return object->type == &dict_type;
}

Dict *dict_new(void);
/* A dict of one pair, as for the first attribute of an instance. */
Dict *dict_of_name(Str *name, Object *value);
/* For a display of `count` pairs. Python 2 sizes the table up front, which shows in its order. */
Dict *dict_new_sized(int64_t count);

/* Where the key's value is kept, or NULL if it is absent or an exception is pending. */
Object **dict_slot(Dict *dict, Object *key);

/* The key's entry, or NULL if it is absent; or dict_unsure where telling might run Python code. */
DictEntry *dict_find_plainly(const Dict *dict, Object *key);
extern DictEntry dict_unsure;

static inline Object *dict_peek(Dict *dict, Object *key) {
    Object **slot = dict_slot(dict, key);
    return slot ? *slot : NULL;
}

bool dict_set(Dict *dict, Object *key, Object *value);
/* False also, with nothing pending, where finding the key might run Python code. */
bool dict_set_plainly(Dict *dict, Object *key, Object *value);
int dict_remove(Dict *dict, Object *key); /* 1 if it was there, 0 if not */
bool dict_update(Dict *dict, Object *other);
void dict_clear(Dict *dict);
void dict_destroy(Object *self);

Object *dict_peek_text(Dict *dict, const char *key);
bool dict_set_text_take(Dict *dict, const char *key, Object *value); /* a NULL value fails */

/* The next entry in the model's order, or NULL. Start with `*position` at 0. */
DictEntry *dict_next(Dict *dict, int64_t *position);

/* The key's value, after giving it `value` if it is absent. */
Object *dict_set_default(Dict *dict, Object *key, Object *value);
/* The key's value, taken out of the dict; or NULL if it is absent or an exception is pending. */
Object *dict_pop(Dict *dict, Object *key);
/* Takes out the pair that popitem would. The dict must not be empty. */
Object *dict_pop_item(Dict *dict);
/* Rebuilds the table with more than `size` slots. */
bool dict_resize(Dict *dict, int64_t size);
bool dict_merge(Dict *dict, Dict *other);
int dict_has_pair(Dict *dict, Object *key, Object *value);

NativeFunction dict_method_get;

/* Views and iterators. */
typedef enum { DICT_KEYS, DICT_VALUES, DICT_ITEMS, DICT_PART_COUNT } DictPart;
extern Type dict_view_types[DICT_PART_COUNT], dict_iterator_types[DICT_PART_COUNT];
Object *dict_view(Object *dict, DictPart part);
bool is_dict_view(const Object *object);
/* Over a view, or the keys of a dict. */
Object *dict_iterator(Object *source, bool backward);
