/* What a program can learn of an object's identity: its address and its reference count. */
#include "objects/error.h"
#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/long.h"
#include "vm/frame.h"

Object *vm_id(Object *object) {
    int64_t address = reveal((int64_t)object_address(object));
    /* An address is never a one-digit int, so it cannot take a slot from their free list. */
    Object *id = model.compact_free_list ? long_from_word(address) : int_from(address);
    if (id && hooks.id_taken)
        hooks.id_taken(object, id);
    return id;
}

/* What CPython shows for an object that it never frees. */
static const int64_t immortal_count = 3221225472;

static bool is_immortal(const Object *object) {
    if (is_int(object))
        return !heap_block_of((const Int *)object);
    return object->refcount > STATIC_REFCOUNT / 2 ||
           (is_tuple(object) && !((Tuple *)object)->count);
}

static bool is_load(const Step *step) {
    return step->op == OP_LOAD_CONST || step->op == OP_LOAD_LOCAL || step->op == OP_LOAD_GLOBAL ||
           step->op == OP_LOAD_NAME || step->op == OP_LOAD_CELL;
}

/* Whether CPython, where it can, pushes this operand without counting a reference. */
static bool is_borrowing_load(const Step *step) {
    return (step->op == OP_LOAD_LOCAL && model.borrows_locals) ||
           (step->op == OP_LOAD_CONST && model.borrows_constants);
}

/* The nth argument from the end, which may have been moved into the callee's slots. */
static Object *argument_peek(const Frame *frame, const Frame *callee, int n) {
    if (frame->sp[-n] != UNBOUND)
        return frame->sp[-n];
    bool has_self = frame->ip->op == OP_CALL_METHOD &&
                    frame->ip->operand < callee->routine->code->parameter_count;
    return callee->slots[frame->ip->operand - n + has_self];
}

/* How many arguments of the call in progress in this frame are the object, uncounted. */
static int borrowed_arguments(const Frame *frame, const Frame *callee, const Object *object) {
    const Step *call = frame->ip, *load = call - 1;
    if (call->op != OP_CALL && call->op != OP_CALL_METHOD)
        return 0;
    int count = 0;
    /* Only while each argument is a single load is it plain which step pushed which. */
    for (int i = 1; i <= call->operand && is_load(load); i++, load--)
        count += is_borrowing_load(load) && argument_peek(frame, callee, i) == object;
    return count;
}

/* How many of the frame's borrowed parameters are the object, where CPython would count them. One
 * that CPython moves from the caller's stack is counted there instead. */
static int borrowed_parameters(const Frame *frame, const Object *object) {
    int count = 0;
    for (int i = 0; i < frame->routine->borrowed_count; i++)
        count += frame->slots[i] == object;
    if (frame->call_base && model.moves_arguments)
        for (Object **argument = frame->call_base + 1; argument < frame->caller->sp; argument++)
            count -= count && *argument == object;
    return count;
}

/* How many of the frame's variables hold the object, uncounted, because they were given it as a
 * constant or as a copy of such a variable. */
static int borrowed_constants(const Frame *frame, const Object *object) {
    int count = 0;
    for (const Step *step = frame->routine->steps; model.borrows_constants && step < frame->ip;
         step++) {
        bool borrows = step->op == OP_LOAD_CONST ? step->constant == object
                                                 : count && step->op == OP_LOAD_LOCAL;
        count += borrows && step[1].op == OP_STORE_LOCAL && frame->slots[step[1].operand] == object;
    }
    return count;
}

/* The VM saves itself some counting that CPython does, and the newer CPythons save some that the
 * VM does. Neither changes when an object dies, but both show here. */
Object *vm_reference_count(Object *object) {
    if (model.immortal_small_ints && is_immortal(object))
        return int_from(immortal_count);
    if (object->refcount > STATIC_REFCOUNT / 2)
        return refuse("sys.getrefcount of a built-in object that is not an int");
    int64_t count = object->refcount;
    count -= borrowed_arguments(current_frame, current_frame, object);
    for (const Frame *frame = current_frame; frame; frame = frame->caller) {
        if (frame->call_base)
            count -= borrowed_arguments(frame->caller, frame, object);
        count += borrowed_parameters(frame, object) - borrowed_constants(frame, object);
    }
    return int_from(reveal(count));
}
