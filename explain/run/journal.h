/* What a run prints and how it ends, written down as it happens. The journal is shared memory, so
 * a run can be killed at any moment and its parent still reads all that came before. */
#pragma once

#include <stdatomic.h>

#include "explain/run/run.h"

/* Shared memory that one process hands out and never takes back. */
typedef struct Ledger {
    char *next, *end;
} Ledger;

/* Zeroed memory. A process that fills its ledger ends there. */
void *ledger_take(Ledger *ledger, size_t size);
const char *ledger_copy(Ledger *ledger, const char *text, size_t size);

/* Call between filling in a record and linking it in, so that a kill leaves no half of one. */
static inline void record_is_complete(void) {
    atomic_signal_fence(memory_order_release);
}

typedef struct Journal Journal;

Journal *journal_new(void);
/* In the run's process: the first sets the hooks that write the journal; the second clears them,
 * and notes that the run came to its own end. */
void journal_watch(Journal *journal, const Job *job);
void journal_finish(Journal *journal);
/* Copies the journal into the run, whose status is that of waitpid, and frees it. */
void journal_read(Journal *journal, Run *run, int wait_status);
