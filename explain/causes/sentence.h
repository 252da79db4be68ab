/* A cause in plain words, for a reader who knows Python and nothing of its insides. */
#pragma once

#include "explain/causes/evidence.h"

typedef struct Account {
    const Job *job;
    Cause cause;
    const Sighting *sighting;
    const Side *sides;      /* the replay's, or without it the sighting's */
    unsigned circumstances; /* of any of the times */
} Account;

enum { CIRCUMSTANCES_UNCERTAIN = ~CIRCUMSTANCE_FIRST_WAS_DEAD };

const char *sentence_for(const Account *account);
