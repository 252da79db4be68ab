/* The tree's arena: chunks that grow with the source and are freed together. */
#include "parser/tree.h"

#include <stdlib.h>

typedef struct Chunk {
    struct Chunk *older;
    size_t size;
} Chunk;

enum { FIRST_CHUNK = 1000, LARGEST_CHUNK = 1 << 20 };

void *tree_allocate(Tree *tree, size_t size) {
    size = (size + 7) & ~(size_t)7;
    if (!tree->chunks || size > (size_t)(tree->limit - tree->free)) {
        size_t room = tree->chunks ? 4 * tree->chunks->size : FIRST_CHUNK;
        room = room > LARGEST_CHUNK ? LARGEST_CHUNK : room;
        room = room < size ? size : room;
        Chunk *chunk = malloc(sizeof *chunk + room);
        if (!chunk)
            return NULL;
        *chunk = (Chunk){tree->chunks, room};
        tree->chunks = chunk;
        tree->free = (char *)(chunk + 1);
        tree->limit = tree->free + room;
    }
    tree->free += size;
    return tree->free - size;
}

void tree_free(Tree *tree) {
    while (tree->chunks) {
        Chunk *older = tree->chunks->older;
        free(tree->chunks);
        tree->chunks = older;
    }
    tree->root = NULL;
}
