/* The tree's arena: chunks that grow with the source and are freed together. */
#include "parser/tree.h"

#include <stdlib.h>
#include <sys/mman.h>

typedef struct Chunk {
    struct Chunk *older;
    size_t size;
} Chunk;

enum { FIRST_CHUNK = 1 << 10, LARGEST_CHUNK = 1 << 20, PAGE = 1 << 12 };

bool tree_grow(Tree *tree, size_t wanted) {
    size_t size = tree->chunks ? 4 * tree->chunks->size : FIRST_CHUNK;
    size = size > LARGEST_CHUNK ? LARGEST_CHUNK : size;
    size = size < sizeof(Chunk) + wanted ? sizeof(Chunk) + wanted : size;
    Chunk *chunk = malloc(size);
    if (!chunk)
        return false;
#ifdef MADV_POPULATE_WRITE /* one call is cheaper than a fault for each page */
    if (size == LARGEST_CHUNK)
        madvise((char *)chunk - (uintptr_t)chunk % PAGE, size, MADV_POPULATE_WRITE);
#endif
    *chunk = (Chunk){tree->chunks, size};
    tree->chunks = chunk;
    tree->free = (char *)(chunk + 1);
    tree->room = size - sizeof(Chunk);
    return true;
}

void tree_free(Tree *tree) {
    while (tree->chunks) {
        Chunk *older = tree->chunks->older;
        free(tree->chunks);
        tree->chunks = older;
    }
    tree->root = NULL;
}
