/* The recursion limit, the C stack's limit, and Ctrl-C. */
#include "objects/guard.h"

#include <stdint.h>
#include <sys/resource.h>

#include "objects/error.h"
#include "objects/model.h"

enum { DEFAULT_RECURSION_LIMIT = 1000, MAX_STACK_BYTES = 8 << 20 };

int recursion_depth, recursion_limit = DEFAULT_RECURSION_LIMIT;
uintptr_t stack_floor;
volatile sig_atomic_t interrupted;

void guard_start(void) {
    struct rlimit limit = {.rlim_cur = MAX_STACK_BYTES};
    getrlimit(RLIMIT_STACK, &limit);
    uintptr_t size = limit.rlim_cur < MAX_STACK_BYTES ? limit.rlim_cur : MAX_STACK_BYTES;
    /* The last quarter is left for what runs unguarded: the compiler, GMP and libc. */
    stack_floor = (uintptr_t)__builtin_frame_address(0) - size / 4 * 3;
}

void *raise_recursion_error(const char *where) {
    Type *type = model_has(EDITIONS_3) ? &recursion_error_type : &runtime_error_type;
    return raise_error(type, "maximum recursion depth exceeded%s", where);
}

void *raise_interrupt(void) {
    interrupted = 0;
    return raise_with(&keyboard_interrupt_type, NULL);
}
