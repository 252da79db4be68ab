/* The start and end of a call, for the dispatch loop to inline. Only loop.c includes this. */
#pragma once

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "vm/generator.h"
#include "vm/stack.h"

ALWAYS_INLINE bool is_free_to_call(void) {
    return LIKELY(recursion_depth < recursion_limit) && LIKELY(!interrupted);
}

/* The caller has counted the call, with recursion_enter. */
ALWAYS_INLINE void enter_from_c(Frame *frame) {
    frame->caller = current_frame;
    frame->call_base = NULL;
    current_frame = frame;
    if (frame->generator)
        frame->generator->running = true;
}

/* In some models the caller gives up the arguments that the callee's variables now own. */
ALWAYS_INLINE void move_arguments(const Frame *callee, Object **arguments, int count) {
    const Routine *routine = callee->routine;
    for (int i = 0; model.moves_arguments && i < count; i++) {
        if (i >= routine->borrowed_count && i < routine->code->parameter_count) {
            arguments[i]->refcount--;
            arguments[i] = UNBOUND;
        }
    }
}

/* function_bind for the usual call, which cannot fail. NULL for any other call. */
ALWAYS_INLINE Frame *bind_plainly(const Object *callable, Object **arguments, int count) {
    const Function *function = (const Function *)callable;
    if (callable->type != &function_type || UNLIKELY(function->plain_count != count))
        return NULL;
    Routine *routine = function->routine;
    Frame *frame = routine->spare_frames;
    if (UNLIKELY(!frame) || !is_free_to_call())
        return NULL;
    routine->spare_frames = frame->caller;
    for (int i = 0; i < count; i++)
        frame->slots[i] = arguments[i];
    if (UNLIKELY(routine->owns_inputs)) {
        for (int i = 0; i < count; i++)
            if (i >= routine->borrowed_count)
                retain(arguments[i]);
        move_arguments(frame, arguments, count);
        function_copy_cells(function, frame);
    }
    return frame;
}

/* Sets `*callee` to the frame of a Python function, ready to enter. For anything else, sets it
 * to NULL and returns the result of the whole call. */
ALWAYS_INLINE Object *start_call(Object *callable, const Args *args, Frame **callee) {
    *callee = NULL;
    if (callable->type != &function_type || function_is_generator((Function *)callable))
        return object_call(callable, args);
    if (recursion_depth >= recursion_limit)
        return raise_recursion_error("");
    if (keep_running())
        *callee = function_bind((Function *)callable, args);
    return NULL;
}

/* A built-in type never changes, so a GET_METHOD step can remember its method. */
ALWAYS_INLINE bool remembers_method(const Step *step, const Object *object) {
    return step->method && LIKELY(((Native *)step->method)->owner == object->type);
}

/* What GET_METHOD pushes. */
ALWAYS_INLINE Object *method_peek(Int **free_list, const Frame *frame, Step *step, Object *object) {
    if (remembers_method(step, object))
        return step->method;
    Object *method = OUTSIDE(object_method_peek(object, step_name(frame->routine, step)));
    if (method && method->type == &native_type && ((Native *)method)->owner == object->type &&
        !attributes_of(object) && !object->type->get_attr)
        step->method = method;
    return method;
}

/* frame_discard, for a frame with nothing on its stack and nothing else to let go of. */
ALWAYS_INLINE void frame_retire(Int **free_list, Frame *frame) {
    for (Object **slot = frame->owned; slot < frame->stack; slot++)
        assign_take(free_list, slot, UNBOUND);
    frame_keep_spare(frame);
}
