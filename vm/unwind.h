/* Raising and catching. Entering a `try` costs nothing: a code object lists which handler covers
 * which instructions, and the list is read only when something is raised. */
#pragma once

#include "objects/exception.h"
#include "vm/frame.h"

/* An exception that a handler has caught. It lies on the frame's stack while the handler runs. */
typedef struct Caught {
    Object head;
    Exception *exception;
    Frame *frame;
    struct Caught *older; /* all that are alive, newest first */
} Caught;

/* What CALL_FINALLY leaves on the stack. */
typedef struct WayBack {
    Object head;
    Step *step;
} WayBack;

extern Type caught_type;

Object *way_back_new(Step *step);

const Handler *handler_for(const Routine *routine, const Step *step);

/* Looks for a handler of the pending exception at frame->ip. If there is one, sets the frame up
 * to run it and clears the exception. */
bool frame_catch(Frame *frame);

/* RAISE with its `count` operands. False if it only raised again what is being handled. */
bool raise_statement(Object *const *operands, int count);

void exception_set_cause_take(Exception *exception, Exception *cause);
