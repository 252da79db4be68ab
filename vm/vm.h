/* The virtual machine as the rest of intvm sees it. A process runs one model, once. */
#pragma once

#include "objects/code.h"
#include "objects/model.h"

/* Copies the row into `model` and sets up the heap and the builtins. */
void vm_start(const Model *row);
/* Releases what start-up made, so that a test can see that nothing else is left alive. */
void vm_stop(void);

/* Runs module, eval or typed code. `locals` may be `globals`. */
Object *vm_run_code(Code *code, Dict *globals, Dict *locals);

/* True unless a test has cleared it: whether code is run with fused instructions. */
extern bool vm_fuses;

/* A running call. These are for builtins and observers, and only vm_locals makes objects. */
typedef struct Frame Frame;
Frame *vm_current_frame(void); /* NULL when no code is running */
Frame *frame_caller(const Frame *frame);
Code *frame_code(const Frame *frame);
int frame_line(const Frame *frame);
Dict *frame_globals(const Frame *frame);
Dict *frame_namespace(const Frame *frame); /* what LOAD_NAME reads first; NULL in a function */
/* The variable named by slot_names[slot], through its cell if it has one; NULL if unbound. */
Object *frame_variable_peek(const Frame *frame, int slot);
Dict *vm_locals(void);

/* The exception that the innermost running `except` or `finally` is handling, or NULL. */
struct Exception *vm_handled_exception_peek(void);
/* sys.getrefcount, called from the current frame. */
Object *vm_reference_count(Object *object);
/* id(). */
Object *vm_id(Object *object);
