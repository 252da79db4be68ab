/* The set's hash table. A set is iterated in table order, so entries are probed, reused and
 * resized exactly as CPython's are: Python 3 tries a run of neighbours before it jumps. */
#include "objects/set.h"

#include "objects/dict.h"
#include "objects/error.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/sequence.h"

enum { FIRST_SIZE = 8, NEIGHBOURS = 9 };

/* The table of every set that has never had a key. It is never written to. */
static SetEntry no_entries[FIRST_SIZE];

typedef struct Probe {
    uint64_t base, perturb;
    int step; /* how far past `base` */
} Probe;

static inline SetEntry *first_probe(const Set *set, int64_t hash, Probe *probe) {
    *probe = (Probe){hash & set->mask, hash_bits(hash), 0};
    return &set->entries[probe->base];
}

static inline SetEntry *next_probe(const Set *set, Probe *probe) {
    bool classic = model.dialect == DIALECT_2;
    if (!classic && probe->step < NEIGHBOURS && probe->base + NEIGHBOURS <= (uint64_t)set->mask)
        return &set->entries[probe->base + ++probe->step];
    uint64_t perturb = classic ? probe->perturb : probe->perturb >> 5;
    *probe = (Probe){(probe->base * 5 + perturb + 1) & set->mask, probe->perturb >> 5, 0};
    return &set->entries[probe->base];
}

/* 1 with the key's entry in `*found`, 0 with the entry that it would take, or -1. */
ALWAYS_INLINE int find_entry(Set *set, Object *key, int64_t hash, SetEntry **found) {
    if (UNLIKELY(hash == -1))
        return -1;
    Probe probe;
    SetEntry *entry = first_probe(set, hash, &probe), *deleted = NULL;
    for (uint64_t version = set->version; entry->key;) {
        int equal = 0;
        if (entry->key == UNBOUND)
            deleted = deleted && model.dialect == DIALECT_2 ? deleted : entry;
        else if (entry->hash == hash)
            equal = (!set->mixed_keys && is_own_hash(key)) || keys_are_alike(entry->key, key)
                        ? 1
                        : keys_equal_slowly(entry->key, key);
        if (equal < 0)
            return -1;
        if (UNLIKELY(version != set->version)) { /* an __eq__ changed the set: start again */
            version = set->version;
            entry = first_probe(set, hash, &probe);
            deleted = NULL;
        } else if (equal) {
            *found = entry;
            return 1;
        } else {
            entry = next_probe(set, &probe);
        }
    }
    *found = deleted ? deleted : entry;
    return 0;
}

static inline SetEntry *next_entry(const Set *set, int64_t *position) {
    while (*position <= set->mask) {
        SetEntry *entry = &set->entries[(*position)++];
        if (entry->key && entry->key != UNBOUND)
            return entry;
    }
    return NULL;
}

Object *set_next_peek(Object *set, int64_t *position) {
    SetEntry *entry = next_entry((Set *)set, position);
    return entry ? entry->key : NULL;
}

static void free_entries(const Set *old) {
    if (old->entries != no_entries)
        storage_free(old->entries, (old->mask + 1) * sizeof(SetEntry));
}

/* Rebuilds the table with more than `size` entries. */
static bool resize(Set *set, int64_t size) {
    int64_t count = FIRST_SIZE, position = 0;
    while (count <= size)
        count *= 2;
    SetEntry *entries = storage_alloc(count * sizeof(SetEntry));
    if (!entries)
        return false;
    memset(entries, 0, count * sizeof(SetEntry));
    Set old = *set;
    set->entries = entries;
    set->mask = count - 1;
    set->used = set->count;
    set->version++;
    if (model.dialect == DIALECT_2)
        set->finger = 0;
    for (SetEntry *entry; old.count && (entry = next_entry(&old, &position));) {
        Probe probe;
        SetEntry *place = first_probe(set, entry->hash, &probe);
        while (place->key)
            place = next_probe(set, &probe);
        *place = *entry;
    }
    free_entries(&old);
    return true;
}

static bool is_crowded(const Set *set, int64_t more) {
    int64_t used = set->used + more;
    return model.dialect == DIALECT_2 ? used * 3 >= (set->mask + 1) * 2 : used * 5 >= set->mask * 3;
}

static bool regrow(Set *set) {
    return resize(set, set->count * (set->count > 50000 ? 2 : 4));
}

static bool add_hashed(Set *set, Object *key, int64_t hash) {
    SetEntry *entry;
    int found = find_entry(set, key, hash, &entry);
    if (found)
        return found > 0;
    /* There is no table yet, or growing it has failed before. */
    if (set->entries == no_entries || set->used == set->mask)
        return regrow(set) && add_hashed(set, key, hash);
    bool fresh = !entry->key;
    *entry = (SetEntry){retain(key), hash};
    set->count++;
    set->used += fresh;
    set->mixed_keys |= !is_own_hash(key);
    set->version++;
    return !fresh || !is_crowded(set, 0) || regrow(set);
}

bool set_add(Object *set, Object *item) {
    return add_hashed((Set *)set, item, key_hash(item, "set element"));
}

static bool make_room(Set *set, int64_t more) {
    return !is_crowded(set, more) || resize(set, (set->count + more) * 2);
}

static bool merge(Set *set, Set *other) {
    if (set == other || other->count == 0)
        return true;
    if (!make_room(set, other->count) || (set->entries == no_entries && !resize(set, 0)))
        return false;
    /* Python 3 copies a table that has the right size and nothing deleted, place for place. */
    bool copies = model.dialect == DIALECT_3 && set->used == 0 && set->mask == other->mask &&
                  other->used == other->count;
    bool done = true;
    int64_t position = 0;
    for (SetEntry *entry; done && (entry = next_entry(other, &position));) {
        Object *key = retain(entry->key);
        if (copies) {
            set->entries[position - 1] = *entry;
            set->used = ++set->count;
            set->mixed_keys = other->mixed_keys;
        } else {
            done = add_hashed(set, key, entry->hash);
            release(key);
        }
    }
    set->version++;
    return done;
}

bool set_update(Object *set, Object *iterable) {
    if (is_any_set(iterable))
        return merge((Set *)set, (Set *)iterable);
    if (is_dict(iterable) && !make_room((Set *)set, ((Dict *)iterable)->count))
        return false;
    return for_each_item(iterable, set_add, set);
}

Object *set_new(Type *type, Object *iterable) {
    Set *set = object_new(type, sizeof(Set));
    if (!set)
        return NULL;
    *set = (Set){.head = set->head, .mask = FIRST_SIZE - 1, .entries = no_entries};
    return keep_if(!iterable || set_update(&set->head, iterable), set);
}

/* A set has no hash, but can be looked for as the frozenset that it equals. */
static inline int look_up(Object *set, Object *item, SetEntry **entry) {
    int64_t hash = item->type == &set_type ? frozenset_hash(item) : key_hash(item, "set element");
    return find_entry((Set *)set, item, hash, entry);
}

NEVER_INLINE int contains_in_general(Object *set, Object *item) {
    SetEntry *entry;
    return look_up(set, item, &entry);
}

int set_contains(Object *self, Object *item) {
    Set *set = (Set *)self;
    if (set->mixed_keys || !is_own_hash(item))
        return contains_in_general(self, item);
    Probe probe;
    SetEntry *entry = first_probe(set, int_value(item), &probe);
    while (entry->key && (entry->hash != int_value(item) || entry->key == UNBOUND))
        entry = next_probe(set, &probe);
    return entry->key != NULL;
}

static Object *take_key(Set *set, SetEntry *entry) {
    Object *key = entry->key;
    entry->key = UNBOUND;
    set->count--;
    set->version++;
    if (model.dialect == DIALECT_2 && entry == set->entries)
        set->finger = entry->hash; /* Python 2 keeps its finger in the hash field of entry 0 */
    return key;
}

int set_discard(Object *set, Object *item) {
    SetEntry *entry;
    int found = look_up(set, item, &entry);
    if (found > 0)
        release(take_key((Set *)set, entry));
    return found;
}

Object *set_pop(Object *self) {
    Set *set = (Set *)self;
    int64_t position = set->finger & set->mask;
    bool first_is_live = set->entries[0].key && set->entries[0].key != UNBOUND;
    if (model.dialect == DIALECT_2 && (first_is_live || position != set->finger))
        position = 0;
    SetEntry *entry;
    while (!(entry = next_entry(set, &position)))
        position = 0;
    Object *key = take_key(set, entry);
    set->finger = position;
    return key;
}

bool set_tidy(Object *self) {
    Set *set = (Set *)self;
    int64_t deleted = set->used - set->count;
    bool untidy = model.dialect == DIALECT_2 ? deleted * 5 >= set->mask : deleted > set->mask / 4;
    return !untidy || regrow(set);
}

void set_clear(Object *self) {
    Set *set = (Set *)self, old = *set;
    int64_t finger = model.dialect == DIALECT_2 ? 0 : old.finger, position = 0;
    *set = (Set){old.head, 0, 0, FIRST_SIZE - 1, finger, old.version + 1, no_entries, 0, false};
    for (SetEntry *entry; (entry = next_entry(&old, &position));)
        release_item(entry->key);
    free_entries(&old);
}

/* The same in whatever order the items come. */
int64_t frozenset_hash(Object *self) {
    Set *set = (Set *)self;
    if (set->hash)
        return set->hash;
    uint64_t hash = 1927868237 * (uint64_t)(set->count + 1);
    int64_t position = 0;
    for (SetEntry *entry; (entry = next_entry(set, &position));)
        hash ^= (entry->hash ^ (uint64_t)entry->hash << 16 ^ 89869747) * 3644798167U;
    if (model.dialect == DIALECT_3)
        hash ^= hash >> 11 ^ hash >> 25;
    hash = hash * 69069 + 907133923;
    int64_t result = hash_bits((int64_t)hash) == hash_bits(-1) ? 590923713 : hash_finish(hash);
    if (self->type == &frozenset_type)
        set->hash = result;
    return result;
}
