/* A value in a few words. repr() will not do: it makes objects, may run the program's own code, and
 * can take minutes for a huge int. */
#pragma once

#include "objects/object.h"

/* For a sentence to build on. */
typedef struct Label {
    char value[48]; /* a short repr, such as 257 or 'text'; or empty */
    char type[40];
} Label;

void label_of(const Object *object, Label *label);

/* The first bytes of an object, which are all that label_of reads, and much quicker to come by. */
typedef union Remnant {
    Object head;
    char bytes[80];
} Remnant;

/* False if label_of would read more. The remnant stays valid when the object has died. */
bool remnant_of(const Object *object, Remnant *remnant);

/* For a picture: never empty, and safe for a terminal. */
typedef struct Brief {
    char text[128];
} Brief;

Brief brief_value(const Object *object);
