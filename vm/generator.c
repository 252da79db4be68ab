/* The generator type and its methods. */
#include "vm/generator.h"

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "objects/operations.h"
#include "vm/loop.h"
#include "vm/unwind.h"

Object *generator_new(Function *function, Frame *frame) {
    Generator *self = object_new(&generator_type, sizeof *self);
    if (!self) {
        frame_discard(frame, frame->sp);
        return NULL;
    }
    *self = (Generator){self->head, frame, (Function *)retain(function), NULL, false};
    frame->generator = self;
    frame->simple_end = NULL;
    return &self->head;
}

static bool has_started(const Frame *frame) {
    return frame->ip != frame->routine->steps;
}

/* A suspended frame waits after its YIELD, or at its YIELD_FROM, with None on top as the value
 * sent. If that value is to be dropped, the None and its POP may have been skipped. */
static bool awaits_value(const Frame *frame) {
    return has_started(frame) && (frame->ip[-1].op == OP_YIELD || frame->ip->op == OP_YIELD_FROM);
}

Object *generator_resume(Generator *self, Object *sent) {
    Frame *frame = self->frame;
    if (!frame)
        return sent ? retain(NONE) : NULL;
    if (self->running)
        return raise_error(&value_error_type, "generator already executing");
    if (sent && sent != NONE) {
        if (!has_started(frame))
            return raise_error(&type_error_type,
                               "can't send non-None value to a just-started generator");
        if (awaits_value(frame))
            rebind_take(&frame->sp[-1], retain(sent));
    } else if (!sent && frame->ip->op == OP_YIELD_FROM) {
        rebind_take(&frame->sp[-1], UNBOUND); /* the exception is for the inner iterator first */
    } else if (!sent) {
        frame->ip -= has_started(frame);
        return loop_raise_in(frame);
    }
    return loop_run(frame);
}

Object *generator_finish(Frame *frame, Object **sp, Object *result) {
    frame->generator->frame = NULL;
    frame->generator->running = false;
    frame_discard(frame, sp);
    if (result || !error_matches(&stop_iteration_type))
        return result;
    Exception *stop = error_fetch();
    if (model.dialect == DIALECT_2) { /* where it ends the generator, like a return */
        release(stop);
        return retain(NONE);
    }
    raise_error(&runtime_error_type, "generator raised StopIteration");
    exception_set_cause_take(pending_error, stop);
    return NULL;
}

/* Lets `finally` clauses run, by raising GeneratorExit at the yield. */
static Object *generator_close(Object *object, const Args *args) {
    (void)args;
    Generator *self = (Generator *)object;
    if (!self->frame)
        return retain(NONE);
    raise_with(&generator_exit_type, NULL);
    Object *result = generator_resume(self, NULL);
    if (result && !self->frame && model_has(EDITION_MODERN))
        return result;
    release_if_set(result);
    if (result && self->frame)
        return raise_error(&runtime_error_type, "generator ignored GeneratorExit");
    if (error_matches(&generator_exit_type))
        error_clear();
    return pending_error ? NULL : retain(NONE);
}

/* Calls a method of an iterator made by a class. NULL with nothing pending if it has none. */
static Object *forward(Object *iterator, Str *name, Object *argument) {
    Object *method = object_find_attr(iterator, name);
    Object *result = method ? object_call_with(method, argument != NULL, &argument) : NULL;
    release_if_set(method);
    return result;
}

/* The pending exception goes to the inner iterator, and stays pending if that cannot take it. */
static Object *throw_into(Object *iterator, bool *was_taken) {
    bool closing = error_matches(&generator_exit_type);
    *was_taken = false;
    if (iterator->type == &generator_type && !closing)
        return generator_resume((Generator *)iterator, NULL);
    if (iterator->type != &generator_type && !(iterator->type->flags & TYPE_CLASS))
        return NULL;
    Exception *thrown = error_fetch();
    Object *item = closing ? forward(iterator, NAME("close"), NULL)
                           : forward(iterator, NAME("throw"), &thrown->head);
    if (closing && item) {
        release(item);
        item = NULL;
    }
    *was_taken = !closing && (item || pending_error);
    if (item || pending_error)
        release(thrown);
    else
        pending_error = thrown;
    return item;
}

Object *generator_delegate(Object *iterator, Object *sent, bool *done) {
    Object *item;
    bool may_stop = true; /* whether a StopIteration would be the iterator's own */
    if (sent == UNBOUND)
        item = throw_into(iterator, &may_stop);
    else if (iterator->type == &generator_type)
        item = generator_resume((Generator *)iterator, sent);
    else if (sent == NONE)
        item = iterator_next_or_raise(iterator);
    else if (!(item = forward(iterator, NAME("send"), sent)))
        raise_no_attribute(iterator, NAME("send"));
    *done = !item || (iterator->type == &generator_type && !((Generator *)iterator)->frame);
    if (item || (pending_error && (!may_stop || !error_matches(&stop_iteration_type))))
        return item;
    Exception *stop = pending_error ? error_fetch() : NULL;
    Object *value = retain(stop && stop->args->count ? stop->args->items[0] : NONE);
    release_if_set(stop);
    return value;
}

static Object *generator_next(Object *object) {
    Generator *self = (Generator *)object;
    Object *item = LIKELY(self->frame && !self->running) ? loop_run(self->frame)
                                                         : generator_resume(self, NONE);
    if (!item || self->frame)
        return item;
    release(item);
    return NULL;
}

static Object *generator_offer(Object *object, Taker *taker) {
    Generator *self = (Generator *)object;
    if (self->running)
        return generator_next(object);
    self->taker = taker;
    Object *item = keep_running() ? generator_next(object) : NULL;
    self->taker = NULL;
    return item;
}

/* Turns a return into the StopIteration that the methods raise. */
static Object *resume_or_stop(Object *self, Object *sent) {
    Object *item = generator_resume((Generator *)self, sent);
    if (!item || ((Generator *)self)->frame)
        return item;
    raise_with(&stop_iteration_type, item == NONE ? NULL : item);
    release(item);
    return NULL;
}

static Object *generator_send(Object *self, const Args *args) {
    return resume_or_stop(self, args->items[0]);
}

static Object *generator_next_method(Object *self, const Args *args) {
    (void)args;
    return resume_or_stop(self, NONE);
}

static Object *generator_throw(Object *self, const Args *args) {
    Exception *exception = exception_from(args->items[0], args->count > 1 ? args->items[1] : NULL);
    if (!exception)
        return NULL;
    raise_take(exception);
    return resume_or_stop(self, NULL);
}

static bool needs_closing(Frame *frame) {
    return frame && has_started(frame) &&
           (frame->ip->op == OP_YIELD_FROM || handler_for(frame->routine, frame->ip - 1));
}

static void generator_destroy(Object *object) {
    Generator *self = (Generator *)object;
    if (needs_closing(self->frame) && !error_is_refusal()) {
        Exception *outer = pending_error;
        pending_error = NULL;
        self->head.refcount = 1;
        release_if_set(generator_close(object, NULL));
        if (pending_error)
            error_report_ignored(object);
        pending_error = outer;
    }
    if (self->frame)
        frame_discard(self->frame, self->frame->sp);
    release(self->function);
    object_free(self, sizeof *self);
}

static Object *get_name(Object *self) {
    return retain(((Generator *)self)->function->routine->code->name);
}

static Object *get_code(Object *self) {
    return retain(((Generator *)self)->function->routine->code);
}

static Object *generator_repr(Object *self) {
    const Code *code = ((Generator *)self)->function->routine->code;
    return repr_of_named("generator object",
                         model_has(EDITIONS_3) ? code->qualified_name : code->name, self);
}

static const Method generator_methods[] = {
    {"next", generator_next_method, 0, 0, EDITION_CLASSIC, 0},
    {"__next__", generator_next_method, 0, 0, EDITIONS_3, 0},
    {"send", generator_send, 1, 1, 0, 0},
    {"throw", generator_throw, 1, 3, 0, 0},
    {"close", generator_close, 0, 0, 0, 0},
    {0},
};

static const Getter generator_getters[] = {
    {"__name__", get_name, 0}, {"gi_code", get_code, 0}, {0}};

Type generator_type = {
    TYPE_HEAD,
    .name = "generator",
    .destroy = generator_destroy,
    .repr = generator_repr,
    .next = generator_next,
    .offer = generator_offer,
    .methods = generator_methods,
    .getters = generator_getters,
};
