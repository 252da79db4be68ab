/* Starting and stopping the virtual machine. */
#include "vm/vm.h"

#include <stdlib.h>

#include "objects/class.h"
#include "objects/dialect.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/long.h"
#include "objects/str.h"
#include "vm/builtins.h"
#include "vm/generator.h"
#include "vm/loop.h"

Loop *loop;
const void *const *loop_handlers;
bool vm_fuses = true;

void vm_start(const Model *row) {
    model = *row;
    max_str_digits = model.max_str_digits;
    python_function_type = &function_type;
    types_adopt_dialect();
    guard_start();
    storage_start();
    heap_start();
    long_start();
    bool_start();

    loop = heap.is_plain ? loop_plain : loop_watched;
    loop(NULL, false);
    if (hooks.line) /* a fused instruction would hide the steps inside it */
        vm_fuses = false;

    builtins_start();
    if (pending_error)
        exit(error_report());
    routine_watch_dict(builtins);
}

Object *loop_abandon(Frame *frame) {
    if (frame->generator)
        return generator_finish(frame, frame->sp, NULL);
    frame_discard(frame, frame->sp);
    return NULL;
}

void vm_stop(void) {
    builtins_stop();
    strings_stop();
}

Object *vm_run_code(Code *code, Dict *globals, Dict *locals) {
    if (code->flags & CODE_FUNCTION || code->free_count)
        return refuse("running a function's code object by itself");
    Routine *routine = routine_new(code, globals, locals == globals);
    if (!routine)
        return NULL;
    Object *result = NULL;
    Frame *frame = frame_take(routine);
    if (frame) {
        frame->namespace = locals;
        result = loop_run(frame);
    }
    release(routine);
    return result;
}
