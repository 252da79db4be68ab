/* Fusion changes speed and nothing else: ints are made and released in the same order. */
#include <stdio.h>

#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/memory.h"
#include "objects/number.h"
#include "tests/harness/harness.h"
#include "vm/vm.h"

/* A trace can run to millions of events, so each is folded into a hash of all so far. */
static uint64_t trace;
static size_t events;

static void note(char event, const Object *object) {
    if (!is_integer(object))
        return;
    uint64_t parts[] = {event, is_int(object) ? object_address(object) : 0,
                        is_int(object) ? (uint64_t)int_value(object) : 0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        trace = (trace ^ parts[i]) * 0x9e3779b97f4a7c15;
        trace ^= trace >> 29;
    }
    events++;
}

static void note_made(Object *object) {
    note('m', object);
}

static void note_released(Object *object) {
    note('r', object);
}

static void note_cache_hit(Object *object) {
    note('c', object);
}

static int run_traced(const void *recording) {
    hooks = (Hooks){.made = note_made, .released = note_released, .cache_hit = note_cache_hit};
    int status = recording_run(recording, 0);
    printf("%zu events, trace %016lx\n", events, trace);
    return status;
}

TEST_RECORDINGS(fusion_keeps_the_trace_of_ints) {
    Captured fused = run_forked(run_traced, recording_at(row));
    vm_fuses = false;
    Captured plain = run_forked(run_traced, recording_at(row));
    assert_contains(fused.out, " events, trace ");
    ck_assert_pstr_eq(test_difference(plain.out, fused.out), NULL);
    ck_assert_int_eq(fused.status, plain.status);
}

/* The plain build of the loop calls no hooks, but the free list shows the order just as well. */
static int run_and_list_free_slots(const void *recording) {
    int status = recording_run(recording, 0);
    for (const Int *slot = heap.free_list; slot; slot = heap_next_free(slot))
        trace = trace * 31 + heap_address(slot);
    printf("free list %016lx\n", trace);
    return status;
}

TEST_RECORDINGS(fusion_leaves_the_same_free_list_when_nothing_watches) {
    Captured fused = run_forked(run_and_list_free_slots, recording_at(row));
    vm_fuses = false;
    Captured plain = run_forked(run_and_list_free_slots, recording_at(row));
    assert_contains(fused.out, "free list ");
    ck_assert_pstr_eq(test_difference(plain.out, fused.out), NULL);
}
