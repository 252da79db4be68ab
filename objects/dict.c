/* The dict's hash table: slots that index an array of entries. Python 3 goes through the entries,
 * which are in order of insertion. Python 2 goes through the slots, so these are probed, reused
 * and resized exactly as its own are. */
#include "objects/dict.h"

#include "objects/error.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/sequence.h"

/* A slot holds an entry's index in the bits of the mask. The rest are bits of its hash, so that a
 * search seldom visits an entry in vain. */
#define EMPTY UINT32_MAX
enum { FIRST_SIZE = 8 };
static const int64_t LOOK_AHEAD = 8;

/* The table of every dict that has never had a key. It is never written to. */
static uint32_t no_slots[FIRST_SIZE] = {EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY};

static inline uint32_t slot_for(const Dict *dict, int64_t hash, int64_t index) {
    return (uint32_t)((hash & ~dict->mask) | index);
}

static inline DictEntry *entry_in(const Dict *dict, uint32_t slot) {
    return &dict->entries[slot & dict->mask];
}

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
    return (Dict *)keep_if(
        dict && (count <= 5 || dict_resize(dict, count > 0xffff ? 0xffff : count)), dict);
}

ALWAYS_INLINE DictEntry *next_entry(const Dict *dict, int64_t *position) {
    int64_t at = *position;
    DictEntry *entry = NULL;
    if (in_slot_order()) {
        for (; !entry && at <= dict->mask; at++)
            if (dict->slots[at] != EMPTY && entry_in(dict, dict->slots[at])->key)
                entry = entry_in(dict, dict->slots[at]);
    } else {
        for (; !entry && at < dict->used; at++)
            entry = dict->entries[at].key ? &dict->entries[at] : NULL;
    }
    *position = at;
    return entry;
}

DictEntry *dict_next(Dict *dict, int64_t *position) {
    return next_entry(dict, position);
}

static inline uint64_t next_probe(uint64_t probe, uint64_t *perturb) {
    probe = probe * 5 + *perturb + 1;
    *perturb >>= 5;
    return probe;
}

/* The first slot on the hash's path that holds `content`. */
static inline uint32_t *find_slot(const Dict *dict, int64_t hash, uint32_t content) {
    uint64_t perturb = hash_bits(hash), probe = perturb;
    while (dict->slots[probe & dict->mask] != content)
        probe = next_probe(probe, &perturb);
    return &dict->slots[probe & dict->mask];
}

/* Stand in for an entry in the result of a search, where NULL means that the key is absent. */
static DictEntry failed;
DictEntry dict_unsure;

/* Whether the slot may be that of a key with this hash. */
ALWAYS_INLINE bool may_match(const Dict *dict, uint32_t slot, int64_t hash) {
    const DictEntry *entry = entry_in(dict, slot);
    return (slot ^ (uint32_t)hash) <= dict->mask && entry->hash == hash && entry->key;
}

/* The first entry with the hash, which is nearly always the one with the key. */
ALWAYS_INLINE DictEntry *find_hash(const Dict *dict, uint64_t bits, int64_t hash) {
    uint64_t perturb = bits, probe = bits;
    for (uint32_t slot; (slot = dict->slots[probe & dict->mask]) != EMPTY;
         probe = next_probe(probe, &perturb))
        if (LIKELY(may_match(dict, slot, hash)))
            return entry_in(dict, slot);
    return NULL;
}

static inline bool is_flat(const Tuple *tuple) {
    for (int64_t i = 0; i < tuple->count; i++)
        if (!is_int(tuple->items[i]) && !is_str(tuple->items[i]))
            return false;
    return true;
}

/* The hash, or -1 if finding it might run Python code. */
ALWAYS_INLINE int64_t plain_hash(Object *key) {
    int64_t hash = known_hash(key);
    if (hash == -1 && (is_tuple(key) ? is_flat((Tuple *)key) : is_str(key) || is_int(key)))
        return key->type->hash(key);
    return hash;
}

ALWAYS_INLINE DictEntry *find_alike(const Dict *dict, const Object *key, int64_t hash) {
    if (hash == -1)
        return &dict_unsure;
    DictEntry *entry = find_hash(dict, hash_bits(hash), hash);
    return !entry || keys_are_alike(entry->key, key) ? entry : &dict_unsure;
}

NEVER_INLINE DictEntry *find_among_mixed(const Dict *dict, Object *key) {
    return find_alike(dict, key, plain_hash(key));
}

inline DictEntry *dict_find_plainly(const Dict *dict, Object *key) {
    if (LIKELY(is_int(key) && !dict->mixed_keys))
        return find_hash(dict, int_value(key), int_value(key));
    return find_among_mixed(dict, key);
}

/* `hash` may be -1 from a failure. */
ALWAYS_INLINE DictEntry *find(Dict *dict, Object *key, int64_t hash) {
    if (hash == -1)
        return &failed;
    uint64_t perturb = hash_bits(hash), probe = perturb;
    for (uint32_t slot; (slot = dict->slots[probe & dict->mask]) != EMPTY;) {
        if (may_match(dict, slot, hash)) {
            DictEntry *entry = entry_in(dict, slot);
            if (keys_are_alike(entry->key, key))
                return entry;
            uint64_t version = dict->version;
            int equal = keys_equal_slowly(entry->key, key);
            if (equal < 0)
                return &failed;
            if (version != dict->version) { /* an __eq__ has changed the dict: start again */
                probe = perturb = hash_bits(hash);
                continue;
            }
            if (equal)
                return entry;
        }
        probe = next_probe(probe, &perturb);
    }
    return NULL;
}

ALWAYS_INLINE int64_t hash_of(Object *key) {
    return key_hash(key, "dict key");
}

static void notify(Dict *dict, Object *new_key) {
    dict->version++;
    if (UNLIKELY(dict->on_change))
        dict->on_change(new_key);
}

static bool is_crowded(const Dict *dict, int64_t more) {
    return (dict->used + more) * 3 >= (dict->mask + 1) * 2;
}

/* The entries and then the slots are one block. */
static int64_t capacity_for(int64_t slot_count) {
    return slot_count * 2 / 3 + 1;
}

static size_t block_size(int64_t slot_count) {
    return capacity_for(slot_count) * sizeof(DictEntry) + slot_count * sizeof(uint32_t);
}

/* For a table that is being given up: lists the indexes of its entries in the model's order, over
 * its own slots. With no branch to mispredict here, the caller's cache misses can overlap. */
ALWAYS_INLINE const uint32_t *list_entries(const Dict *old) {
    uint32_t *order = old->slots, mask = (uint32_t)old->mask;
    if (!in_slot_order() || old->used == 1) {
        for (int64_t i = 0; i < old->used; i++)
            order[i] = (uint32_t)i;
        return order;
    }
    for (uint32_t *next = order, *end = order + old->used, *slot = order; next < end; slot++) {
        bool is_taken = *slot != EMPTY;
        *next = *slot & mask;
        next += is_taken;
    }
    return order;
}

ALWAYS_INLINE void free_table(const Dict *old) {
    if (old->entries)
        storage_free(old->entries, block_size(old->mask + 1));
}

/* Gives the dict an empty table, and forgets its old one. */
ALWAYS_INLINE bool start_table(Dict *dict, int64_t slot_count) {
    DictEntry *entries =
        slot_count > UINT32_MAX ? raise_no_memory() : storage_alloc(block_size(slot_count));
    if (!entries)
        return false;
    dict->entries = entries;
    dict->slots = memset(entries + capacity_for(slot_count), 0xff, slot_count * sizeof(uint32_t));
    dict->mask = slot_count - 1;
    return true;
}

bool dict_resize(Dict *dict, int64_t size) {
    int64_t slot_count = FIRST_SIZE;
    while (slot_count <= size)
        slot_count *= 2;
    notify(dict, NULL);
    Dict old = *dict;
    if (!start_table(dict, slot_count))
        return false;
    dict->used = old.count;
    dict->finger = 0;
    const uint32_t *order = list_entries(&old);
    for (int64_t i = 0, moved = 0; i < old.used; i++) {
        const DictEntry *entry = &old.entries[order[i]];
        if (!entry->key)
            continue;
        /* Keys added together are often used together, so entries stay in place if they can. */
        int64_t index = old.used == old.count ? order[i] : moved++;
        dict->entries[index] = *entry;
        *find_slot(dict, entry->hash, EMPTY) = slot_for(dict, entry->hash, index);
    }
    free_table(&old);
    return true;
}

static bool grow(Dict *dict) {
    return dict_resize(dict, dict->count * (in_slot_order() && dict->count <= 50000 ? 4 : 2));
}

/* The entry for a key that is absent. Python 2 takes the first deleted one on the key's path. */
ALWAYS_INLINE DictEntry *claim_entry(Dict *dict, int64_t hash) {
    if (dict->used == dict->count || !in_slot_order()) {
        *find_slot(dict, hash, EMPTY) = slot_for(dict, hash, dict->used);
        return &dict->entries[dict->used++];
    }
    uint64_t perturb = hash_bits(hash), probe = perturb;
    uint32_t *slot;
    while (*(slot = &dict->slots[probe & dict->mask]) != EMPTY && entry_in(dict, *slot)->key)
        probe = next_probe(probe, &perturb);
    if (*slot != EMPTY)
        notify(dict, NULL);
    *slot = slot_for(dict, hash, *slot == EMPTY ? dict->used++ : *slot & dict->mask);
    return entry_in(dict, *slot);
}

ALWAYS_INLINE void fill_entry(Dict *dict, Object *key, int64_t hash, Object *value) {
    *claim_entry(dict, hash) = (DictEntry){hash, retain(key), retain(value)};
    dict->count++;
    if (!is_own_hash(key))
        dict->mixed_keys = true;
}

NEVER_INLINE bool add_with_care(Dict *dict, Object *key, int64_t hash, Object *value) {
    if (!dict->entries ? !start_table(dict, FIRST_SIZE) : is_crowded(dict, 0) && !grow(dict))
        return false;
    fill_entry(dict, key, hash, value);
    /* Python 2 grows with the new key already in, which shows in its order. */
    bool done = !in_slot_order() || !is_crowded(dict, 0) || grow(dict);
    notify(dict, key);
    return done;
}

static bool add(Dict *dict, Object *key, int64_t hash, Object *value) {
    if (UNLIKELY(!dict->entries || dict->used != dict->count || is_crowded(dict, 1) ||
                 dict->on_change))
        return add_with_care(dict, key, hash, value);
    fill_entry(dict, key, hash, value);
    dict->version++;
    return true;
}

/* Given what a search found. */
ALWAYS_INLINE bool store(Dict *dict, DictEntry *entry, Object *key, int64_t hash, Object *value) {
    if (!entry)
        return add(dict, key, hash, value);
    Object *old = entry->value;
    entry->value = retain(value);
    release_item(old);
    return true;
}

ALWAYS_INLINE bool set_hashed(Dict *dict, Object *key, int64_t hash, Object *value) {
    DictEntry *entry = find(dict, key, hash);
    return entry != &failed && store(dict, entry, key, hash, value);
}

NEVER_INLINE bool set_among_mixed(Dict *dict, Object *key, Object *value) {
    int64_t hash = plain_hash(key);
    DictEntry *entry = find_alike(dict, key, hash);
    return entry != &dict_unsure && store(dict, entry, key, hash, value);
}

bool dict_set_plainly(Dict *dict, Object *key, Object *value) {
    if (dict->mixed_keys || !is_own_hash(key))
        return set_among_mixed(dict, key, value);
    return store(dict, dict_find_plainly(dict, key), key, int_value(key), value);
}

Dict *dict_of_name(Str *name, Object *value) {
    Dict *dict = dict_new();
    int64_t hash = hash_of(&name->head);
    if (!keep_if(dict && start_table(dict, FIRST_SIZE), dict))
        return NULL;
    fill_entry(dict, &name->head, hash, value);
    return dict;
}

bool dict_set(Dict *dict, Object *key, Object *value) {
    return set_hashed(dict, key, hash_of(key), value);
}

/* The key's entry, or NULL if it is absent or an exception is pending. */
ALWAYS_INLINE DictEntry *look_up(Dict *dict, Object *key) {
    DictEntry *entry = find(dict, key, hash_of(key));
    return entry == &failed ? NULL : entry;
}

NEVER_INLINE Object **slot_in_general(Dict *dict, Object *key) {
    DictEntry *entry = look_up(dict, key);
    return entry ? &entry->value : NULL;
}

Object **dict_slot(Dict *dict, Object *key) {
    if (!is_int(key) || dict->mixed_keys)
        return slot_in_general(dict, key);
    DictEntry *entry = dict_find_plainly(dict, key);
    return entry ? &entry->value : NULL;
}

Object *dict_set_default(Dict *dict, Object *key, Object *value) {
    int64_t hash = hash_of(key);
    DictEntry *entry = find(dict, key, hash);
    if (entry)
        return entry == &failed ? NULL : retain(entry->value);
    return add(dict, key, hash, value) ? retain(value) : NULL;
}

/* Marks the entry as deleted, and returns what it held. */
static DictEntry take_entry(Dict *dict, DictEntry *entry) {
    DictEntry taken = *entry;
    entry->key = NULL;
    entry->value = UNBOUND;
    dict->count--;
    dict->version++;
    if (entry - dict->entries == (dict->slots[0] & dict->mask))
        dict->finger = taken.hash; /* Python 2 keeps its finger in the hash field of slot 0 */
    return taken;
}

Object *dict_pop(Dict *dict, Object *key) {
    DictEntry *entry = look_up(dict, key);
    if (!entry)
        return NULL;
    DictEntry taken = take_entry(dict, entry);
    release(taken.key);
    return taken.value;
}

int dict_remove(Dict *dict, Object *key) {
    DictEntry *entry = find(dict, key, hash_of(key));
    if (!entry || entry == &failed)
        return entry ? -1 : 0;
    DictEntry taken = take_entry(dict, entry);
    release(taken.value);
    release(taken.key);
    return 1;
}

Object *dict_pop_item(Dict *dict) {
    DictEntry *entry = NULL;
    int64_t position = 0;
    if (in_slot_order()) {
        bool first_is_live = dict->slots[0] != EMPTY && entry_in(dict, dict->slots[0])->key;
        if (!first_is_live && dict->finger > 0 && dict->finger <= dict->mask)
            position = dict->finger;
        while (!(entry = dict_next(dict, &position)))
            position = 0;
    } else {
        /* No key has probed past the newest entry's slot, so that can become empty again. */
        notify(dict, NULL);
        do {
            entry = &dict->entries[--dict->used];
            *find_slot(dict, entry->hash, slot_for(dict, entry->hash, dict->used)) = EMPTY;
        } while (!entry->key);
    }
    DictEntry taken = take_entry(dict, entry);
    dict->finger = position;
    return tuple_pair_take(taken.key, taken.value);
}

/* Nothing can reach a dead dict, so a small one, such as an instance's, is emptied in place. */
void dict_destroy(Object *self) {
    Dict *dict = (Dict *)self;
    if (dict->mask >= FIRST_SIZE || dict->on_change) {
        dict_clear(dict);
    } else {
        int64_t position = 0;
        for (int64_t left = dict->count; left > 0; left--) {
            const DictEntry *entry = next_entry(dict, &position);
            release_item(entry->key);
            release_item(entry->value);
        }
        free_table(dict);
    }
    object_free(self, sizeof(Dict));
}

void dict_clear(Dict *dict) {
    notify(dict, NULL);
    Dict old = *dict;
    dict->count = dict->used = dict->finger = 0;
    dict->entries = NULL;
    dict->slots = no_slots;
    dict->mask = FIRST_SIZE - 1;
    const uint32_t *order = list_entries(&old);
    for (int64_t i = 0; i < old.used; i++) {
        if (i + 2 * LOOK_AHEAD < old.used) {
            __builtin_prefetch(&old.entries[order[i + 2 * LOOK_AHEAD]]);
            __builtin_prefetch(old.entries[order[i + LOOK_AHEAD]].key);
            __builtin_prefetch(old.entries[order[i + LOOK_AHEAD]].value);
        }
        const DictEntry *entry = &old.entries[order[i]];
        if (entry->key) {
            release_item(entry->key);
            release_item(entry->value);
        }
    }
    free_table(&old);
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
