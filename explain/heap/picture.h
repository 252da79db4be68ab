/* Drawing this process's int heap as it is now. */
#pragma once

#include <stdio.h>

#include "objects/heap.h"

void picture_legend(FILE *out);
void picture_block(FILE *out, const char *label, const IntBlock *block);
void picture_free_list(FILE *out);
/* The newest blocks, and the free list. */
void picture_heap(FILE *out);
/* Where the integer that each name holds lives. */
void picture_names(FILE *out, Dict *globals);
