/* Variables by name: the slow paths behind loads and stores, and the errors for unbound ones. */
#pragma once

#include "vm/frame.h"

/* The value for a load that found its variable unbound: a global that is not yet linked, or an
 * error. Also serves LOAD_NAME, which is never linked. */
Object *variable_load(Frame *frame, Step *step);
bool variable_store(Frame *frame, Step *step, Object *value);
bool variable_delete(Frame *frame, Step *step);
