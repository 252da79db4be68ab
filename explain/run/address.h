/* Addresses in printed text. They mean nothing but which of them are equal. */
#pragma once

#include "explain/run/run.h"

typedef struct Printed {
    const char *start, *end; /* both are the end of the text if nothing was found */
    uint64_t number;
} Printed;

/* The decimal or hexadecimal number that starts at `text`, with any L after it. */
Printed address_read(const char *text, const char *end);
/* The first result of id(), or address in a default repr, in this part of a run's output. */
Printed address_find(const Run *run, const char *text, const char *end);

/* For qsort and bsearch. */
int address_order(const void *left, const void *right);
