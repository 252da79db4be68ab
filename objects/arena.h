/* Arenas: the aligned megabytes from which int blocks and small objects are carved. They
 * are numbered in the order they were made, so that an address in the modelled machine is the same
 * in every run of a program. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* AddressSanitizer knows only of malloc, so it has to be told about arenas and what is free there.
 */
#ifndef __has_feature
#define __has_feature(name) 0 // NOLINT(bugprone-reserved-identifier): gcc lacks it
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#define IS_SANITIZED 1
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define IS_SANITIZED 0
#endif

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
