/* Finding handlers, and knowing which exception is being handled. */
#include "vm/unwind.h"

#include "objects/class.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "vm/generator.h"

static Caught *newest_caught;

/* There must be a handler's worth of room even when memory has run out. */
static Caught reserve;

static void caught_destroy(Object *object) {
    Caught *self = (Caught *)object, **link = &newest_caught;
    while (*link != self)
        link = &(*link)->older;
    *link = self->older;
    Exception *exception = self->exception;
    self->exception = NULL;
    if (self != &reserve)
        object_free(self, sizeof *self);
    release(exception);
}

Type caught_type = {TYPE_HEAD, .name = "caught", .destroy = caught_destroy};

static void way_back_destroy(Object *self) {
    object_free(self, sizeof(WayBack));
}

static Type way_back_type = {TYPE_HEAD, .name = "way back", .destroy = way_back_destroy};

Object *way_back_new(Step *step) {
    WayBack *self = object_new(&way_back_type, sizeof *self);
    if (self)
        self->step = step;
    return (Object *)self;
}

const Handler *handler_for(const Routine *routine, const Step *step) {
    const Code *code = routine->code;
    int index = (int)(step - routine->steps), low = 0, high = code->handler_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (index >= code->handlers[middle].end)
            low = middle + 1;
        else if (index < code->handlers[middle].start)
            high = middle;
        else
            return &code->handlers[middle];
    }
    return NULL;
}

bool frame_catch(Frame *frame) {
    const Handler *handler = error_is_refusal() ? NULL : handler_for(frame->routine, frame->ip);
    if (!handler)
        return false;
    while (frame->sp > frame->stack + handler->depth)
        release(*--frame->sp);
    Caught *caught = reserve.exception ? object_new(&caught_type, sizeof *caught) : &reserve;
    if (!caught)
        return false;
    *caught = (Caught){{1, &caught_type}, error_fetch(), frame, newest_caught};
    newest_caught = caught;
    *frame->sp++ = &caught->head;
    frame->ip = &frame->routine->steps[handler->target];
    if (model.dialect == DIALECT_2) {
        Object *earlier = frame->caught;
        frame->caught = retain(caught);
        frame->simple_end = NULL;
        release_if_set(earlier);
    }
    return true;
}

Exception *vm_handled_exception_peek(void) {
    for (const Caught *caught = newest_caught; caught; caught = caught->older)
        if (!caught->frame->generator || caught->frame->generator->running)
            return caught->exception;
    return NULL;
}

void exception_set_cause_take(Exception *exception, Exception *cause) {
    Exception *old = exception->cause;
    exception->cause = cause;
    exception->suppress_context = true;
    release_if_set(old);
}

static bool raise_again(void) {
    Exception *handled = vm_handled_exception_peek();
    if (handled)
        pending_error = (Exception *)retain(handled);
    else if (model.dialect == DIALECT_2)
        raise_error(&type_error_type, "exceptions must be old-style classes or derived from "
                                      "BaseException, not NoneType");
    else
        raise_error(&runtime_error_type, "No active exception to reraise");
    return !handled;
}

static Exception *cause_from(Object *what) {
    if (!is_exception(what) && !(is_type(what) && ((Type *)what)->flags & TYPE_EXCEPTION))
        return raise_error(&type_error_type, "exception causes must derive from BaseException");
    return exception_from(what, NULL);
}

bool raise_statement(Object *const *operands, int count) {
    if (count == 0)
        return raise_again();
    Object *second = count > 1 ? operands[1] : NULL;
    bool is_cause = second && model.dialect == DIALECT_3;
    Exception *exception = exception_from(operands[0], is_cause ? NULL : second);
    if (!exception)
        return true;
    if (is_cause) {
        Exception *cause = second == NONE ? NULL : cause_from(second);
        if (!cause && second != NONE) {
            release(exception);
            return true;
        }
        exception_set_cause_take(exception, cause);
    }
    raise_take(exception);
    return true;
}
