/* The end of a program, as far as it can be seen. */
#pragma once

#include "objects/object.h"

/* Lets go of the globals that may lead to a __del__, or to the `finally` of an unfinished
 * generator, so that those run. Everything else is left for the process's exit to take. */
void shutdown_run_finalizers(Dict *globals);
