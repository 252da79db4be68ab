/* The int heap drawn in text, a character to a slot. */
#include "explain/heap/picture.h"

#include <string.h>
#include <sys/param.h>

#include "explain/heap/names.h"
#include "explain/label.h"
#include "explain/text.h"
#include "objects/dict.h"
#include "objects/number.h"
#include "objects/str.h"

enum { ROW_SLOTS = 42, LISTED_BLOCKS = 8, LISTED_FREE = 5, LISTED_NAMES = 20 };

static char slot_mark(const Int *slot) {
    if (!heap_slot_is_live(slot))
        return slot == heap.free_list ? '^' : '.';
    return is_cached(&slot->head) ? 'c' : '#';
}

/* In rows, of which the last are left out if they are empty. */
void picture_block(FILE *out, const char *label, const IntBlock *block) {
    int total = heap.slots_per_block, width = total / howmany(total, ROW_SLOTS), end = total;
    while (end > 1 && slot_mark(&block->slots[end - 1]) == '.')
        end--;
    end = roundup(end, width);
    fprintf(out, "%20s %-3d [", label, block->number);
    for (int i = 0; i < end; i++) {
        if (i > 0 && i % width == 0)
            fprintf(out, "\n%26s", "");
        fputc(slot_mark(&block->slots[i]), out);
    }
    fprintf(out, end < total ? " +%d empty]\n" : "]\n", total - end);
}

void picture_free_list(FILE *out) {
    fprintf(out, "%17s -> ", model.has_block_list ? "free_list" : "free slots");
    const Int *slot = heap.free_list;
    for (int i = 0; slot && i < LISTED_FREE; i++, slot = heap_next_free(slot))
        fprintf(out, "%s -> ", slot_name(slot).text);
    fprintf(out, slot ? "...\n" : "NULL\n");
}

void picture_heap(FILE *out) {
    if (!model.has_block_list) {
        fprintf(out, "%17s    none in this Python\n", "block_list");
        if (heap.cache_size)
            fprintf(out, "%17s    an array of their own, %d..%d\n", "small_ints", CACHE_MIN,
                    model.cache_max);
    }
    const char *label = model.has_block_list ? "block_list ->" : "pools ->";
    size_t count = 0;
    for (const IntBlock *block = newest_block(); block; block = block->next)
        if (count++ < LISTED_BLOCKS)
            picture_block(out, count == 1 ? label : "->", block);
    if (count == 0)
        fprintf(out, "%20s NULL\n", label);
    if (count > LISTED_BLOCKS)
        fprintf(out, "%20s %zu more\n", "->", count - LISTED_BLOCKS);
    picture_free_list(out);
}

void picture_legend(FILE *out) {
    const char *block = block_word();
    if (model.has_block_list)
        fprintf(out, "An int takes a slot of %d bytes, and a block has %d slots.\n",
                heap.slot_bytes, heap.slots_per_block);
    else
        fprintf(out,
                "There is no block list: an int's size depends on its value, so each one asks the\n"
                "general allocator for memory. The pools are that allocator's, of %d slots of %d\n"
                "bytes. Here they hold ints of up to 64 bits; in CPython, any object that size.\n",
                heap.slots_per_block, heap.slot_bytes);
    fprintf(out, "0:3 is slot 3 of %s 0, counting from 0 at the left.\n", block);
    fprintf(out, "Slots:  %s# int   . not in use   ^ free, and the next to be used\n",
            model.has_block_list ? "c cached int   " : "");
}

void picture_names(FILE *out, Dict *globals) {
    int count = 0;
    int64_t position = 0;
    for (DictEntry *entry; (entry = dict_next(globals, &position));) {
        const Object *value = entry->value;
        if (!is_str(entry->key) || !is_integer(value) || value->type == &bool_type ||
            count++ >= LISTED_NAMES)
            continue;
        const char *name = str_text(entry->key);
        fprintf(out, "%s%17s -> %s, ", count == 1 ? "\n" : "", text_safe(name, strlen(name), 17),
                brief_value(value).text);
        if (is_cached(value))
            fprintf(out, "in the cache\n");
        else if (is_int(value))
            fprintf(out, "in %s\n", slot_name((const Int *)value).text);
        else
            fprintf(out, "in memory of its own\n");
    }
    if (count > LISTED_NAMES)
        fprintf(out, "%17s    %d more names\n", "...", count - LISTED_NAMES);
}
