/* A picture of the running program, for the page:
 *
 *   names, pools   group -> label -> the key of the object that the label refers to
 *   objects        key -> [text, reference count, Home]
 *   sides          the keys of the two operands, while a check is being made
 *   blocks         number -> slot -> its int: a number if cached, otherwise text
 *   chain, free    the start of the block list and of the free list
 *
 * An object's key is its slot, or else "@" and its address. A group's key is a number that orders
 * it, a space and its title. An item's label is its container's, a space and a subscript. */
#include "explain/page/state.h"

#include <inttypes.h>
#include <string.h>

#include "explain/heap/names.h"
#include "explain/run/place.h"
#include "explain/table.h"
#include "explain/text.h"
#include "objects/dict.h"
#include "objects/float.h"
#include "objects/hooks.h"
#include "objects/list.h"
#include "objects/memory.h"
#include "objects/number.h"
#include "objects/str.h"
#include "objects/tuple.h"
#include "vm/vm.h"

enum { SHOWN_LABELS = 24, SHOWN_ITEMS = 4, SHOWN_FRAMES = 3, SHOWN_POOLS = 6, SHOWN_BLOCKS = 3 };
enum { SHOWN_FREE = 4, SHOWN_CHAIN = 8, LABEL_WIDTH = 24, SCANNED_ENTRIES = 200 };

typedef enum { HOME_HEAP, HOME_CACHE, HOME_OF_OTHER_TYPES } Home;

/* The live code objects, oldest first, each with a number that no other has had. */
static struct Pool {
    const Code *code;
    int number;
} * pools;
static size_t pool_count;
static Table ids; /* for each live result of id(), what to call it */
static Hooks earlier;

static json_t *objects; /* of the state being made */

static const char *safe_name(const void *name) {
    return text_safe(str_text(name), (size_t)((const Str *)name)->size, LABEL_WIDTH);
}

static void add_pools(const Code *code) {
    static int number;
    ARRAY_PUSH(pools, pool_count, ((struct Pool){code, ++number}));
    for (int64_t i = 0; i < code->constants->count; i++)
        if (code->constants->items[i]->type == &code_type)
            add_pools((const Code *)code->constants->items[i]);
}

static void on_compiled(Code *code) {
    earlier.compiled(code);
    add_pools(code);
}

static bool has_slot(const Object *object) {
    return is_int(object) && heap_block_of((const Int *)object);
}

static void on_id_taken(Object *subject, Object *id) {
    earlier.id_taken(subject, id);
    *table_at(&ids, (uintptr_t)id) = (void *)text_format(
        "id of %s", has_slot(subject) ? slot_name((Int *)subject).text : brief_value(subject).text);
}

bool page_state_is_id(const Object *object) {
    void **name = table_find(&ids, (uintptr_t)object);
    return name && *name;
}

/* An address says more as "id of 6:24" than as fourteen digits. */
static json_t *text_of(const Object *object) {
    return json_string(page_state_is_id(object) ? *table_find(&ids, (uintptr_t)object)
                                                : brief_value(object).text);
}

static void on_released(Object *object) {
    earlier.released(object);
    if (page_state_is_id(object))
        *table_find(&ids, (uintptr_t)object) = NULL;
    for (size_t i = object->type == &code_type ? pool_count : 0; i-- > 0;) {
        if (&pools[i].code->head == object) {
            memmove(&pools[i], &pools[i + 1], (--pool_count - i) * sizeof *pools);
            return;
        }
    }
}

void page_state_watch(void) {
    earlier = hooks;
    hooks.compiled = on_compiled;
    hooks.released = on_released;
    hooks.id_taken = on_id_taken;
}

static SlotName key_of(const Object *object) {
    if (has_slot(object))
        return slot_name((const Int *)object);
    SlotName key;
    snprintf(key.text, sizeof key.text, "@%" PRIx32, (uint32_t)object_address(object));
    return key;
}

/* Returns its key. */
static json_t *add_object(const Object *object) {
    SlotName key = key_of(object);
    bool counted =
        object->refcount < STATIC_REFCOUNT / 2 && !(model.immortal_small_ints && is_cached(object));
    Home home = is_cached(object)    ? HOME_CACHE
                : is_integer(object) ? HOME_HEAP
                                     : HOME_OF_OTHER_TYPES;
    json_object_set_new(
        objects, key.text,
        json_pack("[oIi]", text_of(object), (json_int_t)(counted ? object->refcount : 0), home));
    return json_string(key.text);
}

static void add_arrow(json_t *group, const char *label, const Object *object) {
    if (json_object_size(group) < SHOWN_LABELS)
        json_object_set_new(group, label, add_object(object));
    else
        json_object_set_new(group, "...", json_false());
}

static bool is_data(const Object *object) {
    return is_integer(object) || is_float(object) || is_string(object) || is_tuple(object) ||
           is_list(object) || is_dict(object) || object->type->flags & TYPE_CLASS;
}

static void add_item(json_t *group, const char *label, const Object *item) {
    if (is_integer(item))
        add_arrow(group, label, item);
}

static void add_items(json_t *group, const char *label, Object *const *items, int64_t count) {
    for (int i = 0; i < count && i < SHOWN_ITEMS; i++)
        add_item(group, text_format("%s [%d]", label, i), items[i]);
}

static void add_entries(json_t *group, const char *label, Dict *dict, bool are_attributes) {
    int64_t position = 0;
    DictEntry *entry;
    for (int i = 0; dict && i < SHOWN_ITEMS && (entry = dict_next(dict, &position)); i++)
        add_item(group,
                 are_attributes && is_str(entry->key)
                     ? text_format("%s .%s", label, safe_name(entry->key))
                     : text_format("%s [%s]", label, brief_value(entry->key).text),
                 entry->value);
}

/* The object, and the integers among its first items or attributes. */
static void add_arrows(json_t *group, const char *label, Object *object) {
    add_arrow(group, label, object);
    if (is_list(object))
        add_items(group, label, ((List *)object)->items, ((List *)object)->count);
    else if (is_tuple(object))
        add_items(group, label, ((Tuple *)object)->items, ((Tuple *)object)->count);
    else if (is_dict(object))
        add_entries(group, label, (Dict *)object, false);
    else if (object->type->flags & TYPE_CLASS)
        add_entries(group, label, *object_attributes(object), true);
}

static void add_name(json_t *group, const Object *name, Object *value) {
    if (is_str(name) && strncmp(str_text(name), "__", 2) != 0 && value && is_data(value))
        add_arrows(group, safe_name(name), value);
}

static json_t *new_group(json_t *groups, int order, const char *title) {
    json_t *group = json_object();
    json_object_set_new(groups, text_format("%d %s", order, title), group);
    return group;
}

static void add_namespace(json_t *group, Dict *namespace) {
    int64_t position = 0;
    DictEntry *entry;
    for (int i = 0; i < SCANNED_ENTRIES && (entry = dict_next(namespace, &position)); i++)
        add_name(group, entry->key, entry->value);
}

static void add_frame(json_t *groups, const Frame *frame, int depth) {
    const Code *code = frame_code(frame);
    const char *name = safe_name(code->name);
    if (code->flags & CODE_FUNCTION) {
        json_t *group = new_group(groups, depth, text_format("%s()", name));
        for (int slot = 0; slot < code->slot_names->count; slot++)
            add_name(group, code->slot_names->items[slot], frame_variable_peek(frame, slot));
    } else if (frame_namespace(frame) != session_globals()) {
        add_namespace(new_group(groups, depth, name), frame_namespace(frame));
    }
}

static json_t *names_now(void) {
    json_t *groups = json_object();
    add_namespace(new_group(groups, 0, "globals"), session_globals());
    int depth = 0;
    for (const Frame *frame = vm_current_frame(); frame; frame = frame_caller(frame))
        depth++;
    const Frame *frame = vm_current_frame();
    for (int i = 0; frame && i < SHOWN_FRAMES; i++, frame = frame_caller(frame))
        add_frame(groups, frame, depth - i);
    return groups;
}

/* Strings and floats would crowd out the ints, so they are shown only if a name has them too. */
static json_t *pool_entries(const Code *code) {
    json_t *group = json_object();
    for (int i = 0; i < code->constants->count && i < SCANNED_ENTRIES; i++) {
        Object *constant = code->constants->items[i];
        bool holds_ints = is_tuple(constant) && ((Tuple *)constant)->count > 0 &&
                          is_integer(((Tuple *)constant)->items[0]);
        if (is_integer(constant) || holds_ints || json_object_get(objects, key_of(constant).text))
            add_arrows(group, text_format("#%d", i), constant);
    }
    return group;
}

static const char *pool_title(const Code *code) {
    if (strcmp(str_text(code->name), "<module>") != 0)
        return text_format(code->flags & CODE_FUNCTION ? "%s()" : "class %s",
                           safe_name(code->name));
    return place_is_in_file(code) ? "top level" : "eval or exec";
}

/* The newest that hold an int, the oldest, and that of the running code. */
static json_t *pools_now(void) {
    json_t *groups = json_object();
    const Frame *frame = vm_current_frame();
    for (size_t i = pool_count, left = SCANNED_ENTRIES; i-- > 0 && left-- > 0;) {
        const Code *code = pools[i].code;
        bool is_running = frame && frame_code(frame)->constants == code->constants;
        if (json_object_size(groups) >= SHOWN_POOLS && i > 0 && !is_running) {
            json_object_set_new(groups, "0 ...", json_object());
            continue;
        }
        json_t *entries = pool_entries(code);
        if (json_object_size(entries))
            json_object_update(new_group(groups, pools[i].number, pool_title(code)), entries);
        json_decref(entries);
    }
    return groups;
}

static json_t *block_contents(const IntBlock *block) {
    json_t *slots = json_object();
    for (int i = 0; i < heap.slots_per_block; i++) {
        const Int *slot = &block->slots[i];
        if (heap_slot_is_live(slot))
            json_object_set_new(slots, text_format("%d", i),
                                is_cached(&slot->head) ? json_integer(slot->value)
                                                       : text_of(&slot->head));
    }
    return slots;
}

/* The newest block, the one that the next int will go in, and those that the step touched. */
static json_t *blocks_now(const RunStep *step) {
    const IntBlock *shown[2 + SHOWN_BLOCKS] = {
        newest_block(), heap.free_list ? heap_block_of(heap.free_list) : NULL};
    step_blocks(step, shown + 2, SHOWN_BLOCKS);
    json_t *blocks = json_object();
    for (size_t i = 0; i < COUNT_OF(shown) && json_object_size(blocks) < SHOWN_BLOCKS; i++) {
        const char *number = shown[i] ? text_format("%d", shown[i]->number) : NULL;
        if (number && !json_object_get(blocks, number))
            json_object_set_new(blocks, number, block_contents(shown[i]));
    }
    return blocks;
}

static json_t *chain_now(void) {
    Buffer text = {0};
    const IntBlock *block = newest_block();
    for (int i = 0; block && i < SHOWN_CHAIN; i++, block = block->next)
        buffer_printf(&text, "%d ", block->number);
    buffer_append_text(&text, block ? "..." : "NULL");
    return json_string(text_keep_buffer(&text));
}

static json_t *free_list_now(void) {
    Buffer text = {0};
    const Int *slot = heap.free_list;
    for (int i = 0; slot && i < SHOWN_FREE; i++, slot = heap_next_free(slot))
        buffer_printf(&text, "%s ", slot_name(slot).text);
    buffer_append_text(&text, slot ? "..." : "NULL");
    return json_string(text_keep_buffer(&text));
}

json_t *page_state(const RunStep *step, Object *const *sides) {
    objects = json_object();
    /* These come first, since they decide which constants are shown. */
    json_t *names = names_now();
    json_t *keys = sides ? json_pack("[oo]", add_object(sides[0]), add_object(sides[1])) : NULL;
    return must_have(json_pack("{so so* so so so so so}", "names", names, "sides", keys, "pools",
                               pools_now(), "objects", objects, "blocks", blocks_now(step), "chain",
                               chain_now(), "free", free_list_now()));
}
