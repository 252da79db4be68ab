/* Slice objects. */
#pragma once

#include "objects/object.h"

typedef struct Slice {
    Object head;
    Object *start, *stop, *step; /* None where left out */
} Slice;

extern Type slice_type;

Object *slice_new(Object *start, Object *stop, Object *step);
