/* Arenas, taken from the system and listed by address. */
#include "objects/arena.h"

#include <string.h>
#include <sys/mman.h>

#include "objects/error.h"
#include "objects/memory.h"

typedef struct Listed {
    uintptr_t start;
    int number;
} Listed;

static Listed *arenas; /* by falling address, which is the order in which Linux hands them out */
static int arena_count;

/* The place in `arenas` of the first arena that starts at or below `address`. */
static int position_of(const void *address) {
    int low = 0, high = arena_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (arenas[middle].start > (uintptr_t)address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static char *map_aligned(void) {
    size_t twice = 2 * (size_t)ARENA_SIZE;
    char *mapped = mmap(NULL, twice, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return raise_no_memory();
    size_t before = ARENA_SIZE - arena_offset(mapped);
    munmap(mapped, before);
    if (before < ARENA_SIZE)
        munmap(mapped + before + ARENA_SIZE, ARENA_SIZE - before);
    return mapped + before;
}

static bool renew(Arena *arena) {
    Listed *grown = array_resize(arenas, arena_count + 1, sizeof *arenas);
    if (!grown)
        return false;
    arenas = grown;
    char *start = map_aligned();
    if (!start)
        return false;
#ifdef MADV_POPULATE_WRITE
    /* Whoever has filled one arena will fill the next: one call is cheaper than 256 page faults. */
    if (arena->next)
        madvise(start, ARENA_SIZE, MADV_POPULATE_WRITE);
#endif
#if IS_SANITIZED
    __lsan_register_root_region(start, ARENA_SIZE);
#endif

    int position = position_of(start);
    memmove(&arenas[position + 1], &arenas[position], (arena_count - position) * sizeof *arenas);
    arenas[position] = (Listed){(uintptr_t)start, arena_count++};
    *arena = (Arena){start, start + ARENA_SIZE};
    return true;
}

void *arena_carve(Arena *arena, size_t size) {
    if ((size_t)(arena->end - arena->next) < size && !renew(arena))
        return NULL;
    arena->next += size;
    return arena->next - size;
}

int arena_number(const void *address) {
    int position = position_of(address);
    bool inside =
        position < arena_count && (uintptr_t)address - arenas[position].start < ARENA_SIZE;
    return inside ? arenas[position].number : -1;
}
