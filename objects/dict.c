/* The dict's hash table: slots that index an array of entries. Python 3 goes through the entries,
 * which are in order of insertion. Python 2 goes through the slots, so these are probed, reused
 * and resized exactly as its own are. */
#include "objects/dict.h"

#include <stdlib.h>

#include "objects/error.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/tuple.h"

enum { EMPTY = -1, FIRST_SIZE = 8 };

/* The table of every dict that has never had a key. It is never written to. */
static int32_t no_slots[FIRST_SIZE] = {EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY};

static bool in_slot_order(void) {
    return model.dialect == DIALECT_2;
}

Dict *dict_new(void) {
    Dict *dict = object_new(&dict_type, sizeof(Dict));
    if (dict)
        *dict = (Dict){.head = dict->head, .slots = no_slots, .mask = FIRST_SIZE - 1};
    return dict;
}

Dict *dict_new_sized(int64_t count) {
    Dict *dict = dict_new();
    if (!dict || count <= 5 || dict_resize(dict, count > 0xffff ? 0xffff : count))
        return dict;
    release(dict);
    return NULL;
}

DictEntry *dict_next(Dict *dict, int64_t *position) {
    while (*position < (in_slot_order() ? dict->mask + 1 : dict->used)) {
        int64_t index = in_slot_order() ? dict->slots[*position] : *position;
        ++*position;
        if (index != EMPTY && dict->entries[index].key)
            return &dict->entries[index];
    }
    return NULL;
}

static inline uint64_t next_probe(uint64_t probe, uint64_t *perturb) {
    probe = probe * 5 + *perturb + 1;
    *perturb >>= 5;
    return probe;
}

/* The first slot on the hash's path that holds `index`. */
static int32_t *find_slot(const Dict *dict, int64_t hash, int64_t index) {
    uint64_t perturb = hash_bits(hash), probe = perturb;
    while (dict->slots[probe & dict->mask] != index)
        probe = next_probe(probe, &perturb);
    return &dict->slots[probe & dict->mask];
}

/* 1 with the key's entry in `*found`, 0 if it is absent, or -1, as for a hash of -1. */
ALWAYS_INLINE int find_entry(Dict *dict, Object *key, int64_t hash, DictEntry **found) {
    if (UNLIKELY(hash == -1))
        return -1;
    uint64_t perturb = hash_bits(hash), probe = perturb, version = dict->version;
    for (int32_t index; (index = dict->slots[probe & dict->mask]) != EMPTY;) {
        DictEntry *entry = &dict->entries[index];
        int equal = entry->hash == hash && entry->key ? keys_equal(entry->key, key) : 0;
        if (UNLIKELY(equal < 0))
            return -1;
        if (UNLIKELY(version != dict->version)) { /* an __eq__ changed the dict: start again */
            version = dict->version;
            probe = perturb = hash_bits(hash);
        } else if (equal) {
            *found = entry;
            return 1;
        } else {
            probe = next_probe(probe, &perturb);
        }
    }
    return 0;
}

static void notify(Dict *dict, Object *new_key) {
    dict->version++;
    if (UNLIKELY(dict->on_change))
        dict->on_change(new_key);
}

static bool is_crowded(const Dict *dict, int64_t more) {
    return (dict->used + more) * 3 >= (dict->mask + 1) * 2;
}

bool dict_resize(Dict *dict, int64_t size) {
    int64_t slot_count = FIRST_SIZE;
    while (slot_count <= size)
        slot_count *= 2;
    int64_t capacity = slot_count * 2 / 3 + 1;
    if (capacity > INT32_MAX)
        return raise_no_memory();
    DictEntry *entries =
        array_resize(NULL, capacity * sizeof(DictEntry) + slot_count * sizeof(int32_t), 1);
    if (!entries)
        return false;
    notify(dict, NULL);
    Dict old = *dict;
    dict->entries = entries;
    dict->slots = memset(entries + capacity, EMPTY, slot_count * sizeof(int32_t));
    dict->mask = slot_count - 1;
    dict->used = dict->finger = 0;
    int64_t position = 0;
    for (DictEntry *entry; (entry = dict_next(&old, &position));) {
        *find_slot(dict, entry->hash, EMPTY) = (int32_t)dict->used;
        entries[dict->used++] = *entry;
    }
    free(old.entries);
    return true;
}

static bool grow(Dict *dict) {
    return dict_resize(dict, dict->count * (in_slot_order() && dict->count <= 50000 ? 4 : 2));
}

/* The entry for a key that is absent. Python 2 takes the first deleted one on the key's path. */
static DictEntry *claim_entry(Dict *dict, int64_t hash) {
    uint64_t perturb = hash_bits(hash), probe = perturb;
    bool reuses = in_slot_order() && dict->used > dict->count;
    for (int32_t index; (index = dict->slots[probe & dict->mask]) != EMPTY;) {
        if (reuses && !dict->entries[index].key) {
            notify(dict, NULL);
            return &dict->entries[index];
        }
        probe = next_probe(probe, &perturb);
    }
    dict->slots[probe & dict->mask] = (int32_t)dict->used;
    return &dict->entries[dict->used++];
}

static bool add(Dict *dict, Object *key, int64_t hash, Object *value) {
    if ((!dict->entries || is_crowded(dict, 0)) && !grow(dict))
        return false;
    *claim_entry(dict, hash) = (DictEntry){hash, retain(key), retain(value)};
    dict->count++;
    /* Python 2 grows with the new key already in, which shows in its order. */
    bool done = !in_slot_order() || !is_crowded(dict, 0) || grow(dict);
    notify(dict, key);
    return done;
}

static bool set_hashed(Dict *dict, Object *key, int64_t hash, Object *value) {
    DictEntry *entry;
    int found = find_entry(dict, key, hash, &entry);
    if (found <= 0)
        return found == 0 && add(dict, key, hash, value);
    Object *old = entry->value;
    entry->value = retain(value);
    release(old);
    return true;
}

bool dict_set(Dict *dict, Object *key, Object *value) {
    return set_hashed(dict, key, key_hash(key, "dict key"), value);
}

static inline int look_up(Dict *dict, Object *key, DictEntry **entry) {
    return find_entry(dict, key, key_hash(key, "dict key"), entry);
}

Object **dict_slot(Dict *dict, Object *key) {
    DictEntry *entry;
    return look_up(dict, key, &entry) > 0 ? &entry->value : NULL;
}

Object *dict_peek(Dict *dict, Object *key) {
    DictEntry *entry;
    return look_up(dict, key, &entry) > 0 ? entry->value : NULL;
}

Object *dict_set_default(Dict *dict, Object *key, Object *value) {
    DictEntry *entry;
    int64_t hash = key_hash(key, "dict key");
    int found = find_entry(dict, key, hash, &entry);
    if (found > 0)
        return retain(entry->value);
    return found == 0 && add(dict, key, hash, value) ? retain(value) : NULL;
}

/* Marks the entry as deleted, and returns what it held. */
static DictEntry take_entry(Dict *dict, DictEntry *entry) {
    DictEntry taken = *entry;
    entry->key = NULL;
    entry->value = UNBOUND;
    dict->count--;
    dict->version++;
    if (entry - dict->entries == dict->slots[0])
        dict->finger = taken.hash; /* Python 2 keeps its finger in the hash field of slot 0 */
    return taken;
}

Object *dict_pop(Dict *dict, Object *key) {
    DictEntry *entry;
    if (look_up(dict, key, &entry) <= 0)
        return NULL;
    DictEntry taken = take_entry(dict, entry);
    release(taken.key);
    return taken.value;
}

int dict_remove(Dict *dict, Object *key) {
    DictEntry *entry;
    int found = look_up(dict, key, &entry);
    if (found <= 0)
        return found;
    DictEntry taken = take_entry(dict, entry);
    release(taken.value);
    release(taken.key);
    return 1;
}

Object *dict_pop_item(Dict *dict) {
    DictEntry *entry = NULL;
    int64_t position = 0;
    if (in_slot_order()) {
        bool first_is_live = dict->slots[0] != EMPTY && dict->entries[dict->slots[0]].key;
        if (!first_is_live && dict->finger > 0 && dict->finger <= dict->mask)
            position = dict->finger;
        while (!(entry = dict_next(dict, &position)))
            position = 0;
    } else {
        /* No key has probed past the newest entry's slot, so that can become empty again. */
        notify(dict, NULL);
        do {
            entry = &dict->entries[--dict->used];
            *find_slot(dict, entry->hash, dict->used) = EMPTY;
        } while (!entry->key);
    }
    DictEntry taken = take_entry(dict, entry);
    dict->finger = position;
    return tuple_pair_take(taken.key, taken.value);
}

void dict_clear(Dict *dict) {
    notify(dict, NULL);
    Dict old = *dict;
    dict->count = dict->used = dict->finger = 0;
    dict->entries = NULL;
    dict->slots = no_slots;
    dict->mask = FIRST_SIZE - 1;
    int64_t position = 0;
    for (DictEntry *entry; old.count > 0 && (entry = dict_next(&old, &position)); old.count--) {
        release(entry->key);
        release(entry->value);
    }
    free(old.entries);
}

bool dict_merge(Dict *dict, Dict *other) {
    if (dict == other || other->count == 0)
        return true;
    if (is_crowded(dict, other->count) && !dict_resize(dict, (dict->count + other->count) * 2))
        return false;
    bool done = true;
    int64_t position = 0;
    for (DictEntry *entry; done && (entry = dict_next(other, &position));) {
        Object *key = retain(entry->key), *value = retain(entry->value);
        done = set_hashed(dict, key, entry->hash, value);
        release(value);
        release(key);
    }
    return done;
}

Object *dict_peek_text(Dict *dict, const char *key) {
    Object *name = str_from(key), *value = name ? dict_peek(dict, name) : NULL;
    release_if_set(name);
    return value;
}

bool dict_set_text_take(Dict *dict, const char *key, Object *value) {
    Str *name = value ? str_intern(key, strlen(key)) : NULL;
    bool done = name && dict_set(dict, &name->head, value);
    release_if_set(name);
    release_if_set(value);
    return done;
}
