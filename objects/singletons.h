/* None and NotImplemented are declared in object.h, because every file needs them. */
#pragma once

#include "objects/object.h"

extern Object ellipsis_object;
/* A stand-in for an object that a program may hold but not look into. */
extern Object opaque_object;
