/* Whether two values are equal, found without disturbing the run: no object is made and no Python
 * code is called. */
#pragma once

#include "objects/object.h"

/* A hash of the type and of the start of the value, for when the object will be dead. Objects that
 * Python compares by identity hash by address. */
uint64_t likeness_digest(Object *object);
/* Whether two live objects of one type have equal contents. */
bool likeness_holds(Object *left, Object *right);
/* Whether only running its == could tell. All such objects of one type count as equal. */
bool likeness_is_unknown(const Object *object);
