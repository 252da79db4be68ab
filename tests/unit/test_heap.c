/* The int heap, seen from inside: the cache, the blocks and the free list. */
#include "objects/heap.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "tests/harness/harness.h"
#include "vm/vm.h"

enum { UNCACHED = 5000 };

static int count_blocks(void) {
    int count = 0;
    for (const IntBlock *block = heap.block_list; block; block = block->next)
        count++;
    return count;
}

static void use_up_free_list(void) {
    while (heap.free_list)
        int_from(UNCACHED);
}

TEST_EACH(a_block_is_handed_out_from_the_top_down, 2) {
    static const struct {
        const char *model;
        int slots, stride;
    } rows[] = {{"2.7", 41, 24}, {"2.7-32", 82, 12}};
    start_model(rows[row].model);
    use_up_free_list();
    Object *first = int_from(UNCACHED);
    for (int i = 1; i < rows[row].slots; i++) {
        Object *next = int_from(UNCACHED);
        ck_assert_ptr_eq(next, &heap.block_list->slots[rows[row].slots - 1 - i]);
        ck_assert_uint_eq(object_address(first) - object_address(next), 1UL * i * rows[row].stride);
    }
    ck_assert_ptr_null(heap.free_list);
}

TEST(a_block_is_added_only_when_the_free_list_is_empty) {
    start_model("2.7");
    for (int i = 0; i < 1000; i++) {
        int before = count_blocks();
        bool was_empty = !heap.free_list;
        Object *made = int_from(UNCACHED);
        ck_assert_int_eq(count_blocks(), before + was_empty);
        if (i % 3 == 0)
            release(made);
    }
    ck_assert_int_gt(count_blocks(), 20);
}

TEST_EACH(the_slot_released_last_is_used_first, MODEL_COUNT) {
    start_model(models[row].name);
    Object *first = int_from(UNCACHED), *second = int_from(UNCACHED);
    release(first);
    release(second);
    ck_assert_ptr_eq(heap.free_list, second);
    ck_assert_ptr_eq(second->type, first); /* the link is in the type field */
    ck_assert_ptr_eq(int_from(UNCACHED), second);
    ck_assert_ptr_eq(int_from(UNCACHED), first);
}

TEST_EACH(the_cache_covers_the_models_range_and_no_more, MODEL_COUNT) {
    start_model(models[row].name);
    for (int value = -20; value < 1100; value++) {
        Object *first = int_from(value), *second = int_from(value);
        ck_assert_int_eq(first == second, value >= -5 && value <= model.cache_max);
        ck_assert_int_eq(int_value(second), value);
    }
}

TEST(one_int_type_has_an_array_of_small_ints_and_no_block_list) {
    start_model("3.14");
    Object *large = int_from(UNCACHED);
    ck_assert_ptr_null(heap.block_list);
    ck_assert_ptr_eq(heap_block_of((Int *)large), heap.pools);
    ck_assert_ptr_null(heap_block_of((Int *)int_from(7)));
    ck_assert_uint_eq(object_address(int_from(8)) - object_address(int_from(7)), 32);
}

TEST(collecting_gives_back_empty_blocks_only) {
    start_model("2.7");
    use_up_free_list();
    int before = count_blocks();
    Object *made[5 * 41];
    for (size_t i = 0; i < COUNT_OF(made); i++)
        made[i] = int_from(UNCACHED);
    for (size_t i = 1; i < COUNT_OF(made); i++)
        release(made[i]);
    ck_assert_int_eq(count_blocks(), before + 5);
    heap_collect();
    ck_assert_int_eq(count_blocks(), before + 1);
    ck_assert_int_eq(int_value(made[0]), UNCACHED);
    ck_assert_ptr_eq(heap_block_of((Int *)int_from(UNCACHED)), heap_block_of((Int *)made[0]));
}

TEST(addresses_stay_distinct_across_arenas) {
    start_model("2.7");
    use_up_free_list();
    uint64_t previous_block_start = 0;
    for (int i = 0; i < 41 * 3000; i++) {
        Object *made = int_from(UNCACHED);
        ck_assert(heap_block_of((Int *)made) == heap.block_list &&
                  object_address(made) > previous_block_start);
        if (!heap.free_list)
            previous_block_start = object_address(made) + 40UL * 24;
    }
}

TEST(without_the_free_list_no_slot_is_used_twice) {
    Model changed = *model_find("2.7");
    changed.without = WITHOUT_FREE_LIST;
    vm_start(&changed);
    Object *first = int_from(UNCACHED);
    release(first);
    ck_assert_ptr_ne(int_from(UNCACHED), first);
}

TEST(live_objects_are_counted) {
    start_model("2.7");
    size_t before = objects_alive();
    Object *word = int_from(UNCACHED), *wide = integer_from_double(1e300);
    ck_assert_uint_eq(objects_alive(), before + 2);
    release(word);
    release(wide);
    ck_assert_uint_eq(objects_alive(), before);
}

TEST(a_subclass_instance_takes_no_slot_and_gives_none_back) {
    start_model("2.7");
    run_text(MODE_SCRIPT, "class Count(int): pass\nkept = [Count(5) for _ in 'x' * 100]\n");
    size_t in_slots = heap_ints_alive();
    const Int *next_free = heap.free_list;
    ck_assert_uint_lt(in_slots, 10);
    run_text(MODE_SCRIPT, "del kept\n");
    ck_assert_uint_eq(heap_ints_alive(), in_slots);
    ck_assert_ptr_eq(heap.free_list, next_free);
}
