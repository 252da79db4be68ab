/* The table of hooks, empty unless an observer fills it. */
#include "objects/hooks.h"

#include <string.h>

Hooks hooks;

bool hooks_are_set(void) {
    static const Hooks none;
    return memcmp(&hooks, &none, sizeof hooks) != 0;
}
