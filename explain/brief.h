/* A value in a few words, found without running the program's code or making an object. */
#pragma once

#include "objects/object.h"

/* Safe for a terminal. */
typedef struct Brief {
    char text[128];
} Brief;

Brief brief_value(const Object *object);
