/* What the page draws at one step, as JSON. It is bounded however large the program's data. */
#pragma once

#include <jansson.h>

#include "explain/heap/steps.h"

/* Follows code objects, for their pools, and the results of id(). Call it after steps_watch. */
void page_state_watch(void);
bool page_state_is_id(const Object *object);

/* The names, pools, objects and blocks as they are now. `sides` are the two operands of a check
 * that is being made, or NULL. */
json_t *page_state(const RunStep *step, Object *const *sides);
