/* Arenas: the aligned megabytes from which int blocks and small objects are carved. They are
 * numbered in the order they were made, so that an address in the modelled machine is the same in
 * every run of a program. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <sanitizer/asan_interface.h> /* its macros do nothing in an ordinary build */

enum { ARENA_SIZE = 1 << 20 };

/* The unused rest of an arena. Start with both NULL. */
typedef struct Arena {
    char *next, *end;
} Arena;

/* `size` bytes, from a new arena if this one is used up; or MemoryError. Never given back. */
void *arena_carve(Arena *arena, size_t size);

static inline size_t arena_offset(const void *address) {
    return (uintptr_t)address % ARENA_SIZE;
}

/* The number of the arena that holds `address`, or -1. */
int arena_number(const void *address);
