/* The dispatch loop: one handler for each opcode, in the order of compiler/opcodes.h. Read it as
 * a switch in which each case ends by jumping straight to the next one's label.
 *
 * A value on the stack is an owned reference. A handler that fails leaves the stack fit to be
 * unwound and goes to `error`. Calling a Python function pushes a frame and carries on here. */
#include "vm/loop.h"

#include "objects/number.h"
#include "objects/output.h"
#include "objects/set.h"
#include "objects/slice.h"
#include "vm/builtins.h"
#include "vm/calls.h"
#include "vm/fuse.h"
#include "vm/session.h"
#include "vm/shortcuts.h"
#include "vm/unwind.h"
#include "vm/variables.h"

#ifdef WATCHED
#define loop_plain loop_watched
#endif

/* In the watched build, keeps the frame's place current and tells of each new line. */
ALWAYS_INLINE void watch_step(Frame *frame, Step *ip) {
    if (!IS_WATCHED)
        return;
    frame->ip = ip;
    if (UNLIKELY(hooks.line))
        frame_report_line(frame);
}

#define CASE(name) \
    name:
#define DISPATCH()             \
    do {                       \
        watch_step(frame, ip); \
        goto * ip->handler;    \
    } while (0)
#define NEXT()      \
    do {            \
        ip++;       \
        DISPATCH(); \
    } while (0)
#define JUMP_TO(step) \
    do {              \
        ip = (step);  \
        DISPATCH();   \
    } while (0)
#define TRY(succeeded)              \
    do {                            \
        if (UNLIKELY(!(succeeded))) \
            goto error;             \
    } while (0)

/* Ends a handler: computes a result, releases `count` operands from the top down, and pushes it. */
#define REPLACE(count, expression)              \
    do {                                        \
        result = (Object *)OUTSIDE(expression); \
        sp = drop_top(free_list, sp, count);    \
        TRY(result);                            \
        *sp++ = result;                         \
        NEXT();                                 \
    } while (0)
/* The same for an instruction that only has an effect. */
#define CONSUME(count, expression)           \
    do {                                     \
        bool ok = OUTSIDE(expression);       \
        sp = drop_top(free_list, sp, count); \
        TRY(ok);                             \
        NEXT();                              \
    } while (0)

/* Leaves this frame for `callee`, whose result is to go at `base`. */
#define ENTER(its_ip, its_sp)           \
    do {                                \
        frame->ip = ip;                 \
        frame->sp = sp;                 \
        callee->caller = frame;         \
        callee->call_base = base;       \
        current_frame = frame = callee; \
        recursion_depth++;              \
        sp = (its_sp);                  \
        JUMP_TO(its_ip);                \
    } while (0)
/* Releases a call's arguments from last to first, and puts `result` in the callable's place. */
#define FINISH_CALL()             \
    do {                          \
        while (--sp > base)       \
            drop(free_list, *sp); \
        sp = base;                \
        drop(free_list, *base);   \
        TRY(result);              \
        *sp++ = result;           \
        NEXT();                   \
    } while (0)

#define POLL_INTERRUPT() TRY(LIKELY(!interrupted) || OUTSIDE(keep_running()))
#define VARIABLE(step) (*(Object **)((uintptr_t)frame + (step).place))
#define CELL ((Cell *)VARIABLE(*ip))
#define STEP_NAME step_name(frame->routine, ip)
#define STEP_CHECK frame->routine->code, &frame->routine->code->checks[ip->operand]

// NOLINTBEGIN(readability-function-size)

/* What the variable holds, if the step assigns to one; otherwise NULL. */
ALWAYS_INLINE Object *about_to_be_replaced(const Frame *frame, const Step *step) {
    Opcode op = plain_handler(frame->routine, step);
    return op == OP_STORE_LOCAL ? VARIABLE(*step) : op == OP_STORE_GLOBAL ? *step->global : NULL;
}

Object *loop_plain(Frame *frame, bool raising) {
#define AS_LABEL(name, operand, fixed, each) [OP_##name] = &&name,
#define AS_FORM_LABEL(name, left, right) [FUSED_##name##_##left##right] = &&name##_##left##right,
#define AS_FUSED_LABEL(name) [FUSED_##name] = &&name,
    static const void *const handlers[HANDLER_COUNT] = {
        OPCODES(AS_LABEL) FUSED_WITH_FORMS(AS_FORM_LABEL) FUSED_OTHERS(AS_FUSED_LABEL)};
    if (UNLIKELY(!frame)) {
        loop_handlers = handlers;
        return NULL;
    }

    Step *ip = frame->ip;
    Object **sp = frame->sp;
    Object *result;
    Object **base; /* of a call: the callable, with the arguments above it */
    int count;     /* of those arguments */
    Frame *callee;
    Int *first_free = NULL, **const free_list = IS_WATCHED ? &heap.free_list : &first_free;

    enter_from_c(frame);
    take_over_free_list(free_list);
    if (UNLIKELY(raising))
        goto error;
    DISPATCH();

    /* Constants and variables. */

    CASE(LOAD_CONST) {
        *sp++ = retain(ip->constant);
        NEXT();
    }
    CASE(LOAD_NONE) {
        *sp++ = retain(NONE);
        NEXT();
    }
    CASE(LOAD_LOCAL) {
        if (UNLIKELY(VARIABLE(*ip) == UNBOUND))
            goto LOAD_NAME;
        *sp++ = retain(VARIABLE(*ip));
        NEXT();
    }
    CASE(STORE_LOCAL) {
        if (VARIABLE(*ip) == UNBOUND && UNLIKELY(ip->op == OP_STORE_GLOBAL))
            goto STORE_NAME;
        assign_take(free_list, &VARIABLE(*ip), *--sp);
        NEXT();
    }
    CASE(LOAD_GLOBAL) {
        if (UNLIKELY(*ip->global == UNBOUND))
            goto LOAD_NAME;
        *sp++ = retain(*ip->global);
        NEXT();
    }
    CASE(STORE_GLOBAL) {
        if (UNLIKELY(*ip->global == UNBOUND))
            goto STORE_NAME;
        assign_take(free_list, ip->global, *--sp);
        NEXT();
    }
    CASE(LOAD_NAME) {
        REPLACE(0, variable_load(frame, ip));
    }
    CASE(STORE_NAME) {
        CONSUME(1, variable_store(frame, ip, sp[-1]));
    }
    CASE(MAKE_CELL) {
        result = OUTSIDE(cell_new_take(retain(VARIABLE(*ip))));
        TRY(result);
        assign_take(free_list, &VARIABLE(*ip), result);
        NEXT();
    }
    CASE(LOAD_CELL) {
        if (UNLIKELY(CELL->value == UNBOUND))
            goto LOAD_NAME;
        *sp++ = retain(CELL->value);
        NEXT();
    }
    CASE(STORE_CELL) {
        assign_take(free_list, &CELL->value, *--sp);
        NEXT();
    }
    CASE(DELETE_LOCAL)
    CASE(DELETE_GLOBAL)
    CASE(DELETE_NAME)
    CASE(DELETE_CELL) {
        CONSUME(0, variable_delete(frame, ip));
    }

    /* The stack. */

    CASE(POP) {
        drop(free_list, *--sp);
        NEXT();
    }
    CASE(COPY) {
        *sp = retain(sp[-ip->operand]);
        sp++;
        NEXT();
    }
    CASE(ROTATE) {
        rotate(sp, ip->operand);
        NEXT();
    }

    /* Operators. The result is made first, and then the operands are released. */

    CASE(UNARY) {
        REPLACE(1, number_unary(ip->detail, sp[-1]));
    }
    CASE(NOT) {
        int truth = truth_of(free_list, sp[-1]);
        REPLACE(1, bool_or_error(truth, true));
    }
    CASE(REPR) {
        REPLACE(1, object_repr(sp[-1]));
    }
    CASE(BINARY)
    CASE(IN_PLACE) {
        Object *left = sp[-2], *right = sp[-1];
        if (ip->detail == BINARY_ADD &&
            appends_in_place(left, right, about_to_be_replaced(frame, ip + 1)))
            result = retain(left);
        else
            result = OUTSIDE(
                (ip->op == OP_BINARY ? number_binary : number_in_place)(ip->detail, left, right));
        goto replace_operands;
    }
    CASE(COMPARE) {
        Object *left = sp[-2], *right = sp[-1];
        result = OUTSIDE(compare(left, right, ip->detail));
        if (IS_WATCHED && result && is_watched_equality(ip) && is_integer(left) &&
            is_integer(right))
            hooks.equality(STEP_CHECK, left, right, result == TRUE);
        goto replace_operands;
    }
    CASE(IS) {
        bool same = sp[-2] == sp[-1]; /* all there is to `is` */
        if (IS_WATCHED && hooks.identity)
            same = hooks.identity(STEP_CHECK, sp[-2], sp[-1], ip->detail);
        result = bool_from(same != ip->detail);
        goto replace_operands;
    }
    CASE(IN) {
        result = bool_or_error(OUTSIDE(contains(sp[-1], sp[-2])), ip->detail);
        goto replace_operands;
    }
    CASE(GET_ITEM) {
        result = OUTSIDE(get_item(sp[-2], sp[-1]));
        goto replace_operands;
    }
replace_operands:
    sp -= 2;
    DROP_OPERANDS(drop, sp[0], sp[1]);
    TRY(result);
    *sp++ = result;
    NEXT();

    CASE(SET_ITEM) {
        bool ok = OUTSIDE(set_item(sp[-2], sp[-1], sp[-3]));
        sp -= 3;
        drop(free_list, sp[0]);
        DROP_OPERANDS(drop, sp[1], sp[2]);
        TRY(ok);
        NEXT();
    }
    CASE(DELETE_ITEM) {
        CONSUME(2, object_set_item(sp[-2], sp[-1], NULL));
    }
    CASE(GET_ATTR) {
        REPLACE(1, object_get_attr(sp[-1], ip->name));
    }
    CASE(SET_ATTR) {
        CONSUME(2, object_set_attr(sp[-1], ip->name, sp[-2]));
    }
    CASE(DELETE_ATTR) {
        CONSUME(1, object_set_attr(sp[-1], STEP_NAME, NULL));
    }

    /* Jumps and loops. */

    CASE(JUMP) {
        POLL_INTERRUPT();
        JUMP_TO(ip->target);
    }
    CASE(JUMP_IF) {
        int truth = truth_of(free_list, sp[-1]);
        drop(free_list, *--sp);
        TRY(truth >= 0);
        if (truth == ip->detail)
            JUMP_TO(ip->target);
        NEXT();
    }
    CASE(JUMP_OR_POP) {
        int truth = truth_of(free_list, sp[-1]);
        TRY(truth >= 0);
        if (truth == ip->detail)
            JUMP_TO(ip->target);
        drop(free_list, *--sp);
        NEXT();
    }
    CASE(GET_ITER) {
        REPLACE(1, object_iter(sp[-1]));
    }
    CASE(FOR_ITER) {
        Generator *generator = (Generator *)sp[-1];
        if (generator->head.type == &generator_type && generator->frame && !generator->running &&
            is_free_to_call()) {
            generator->running = true;
            callee = generator->frame;
            base = sp;
            ENTER(callee->ip, callee->sp);
        }
        result = OUTSIDE(sp[-1]->type->next(sp[-1]));
        if (result) {
            *sp++ = result;
            NEXT();
        }
    no_next_item:
        TRY(!pending_error);
    end_loop:
        drop(free_list, *--sp);
        JUMP_TO(ip->target);
    }

    /* Displays and unpacking. */

    CASE(BUILD_TUPLE) {
        Tuple *tuple = ip->operand ? OUTSIDE(tuple_allocate(ip->operand)) : OUTSIDE(tuple_new(0));
        TRY(tuple);
        sp = move_top(sp, ip->operand, tuple->items);
        *sp++ = &tuple->head;
        NEXT();
    }
    CASE(BUILD_LIST) {
        List *list = OUTSIDE(list_display(ip->operand));
        TRY(list);
        sp = move_top(sp, ip->operand, list->items);
        *sp++ = &list->head;
        NEXT();
    }
    CASE(BUILD_SET) {
        REPLACE(ip->operand, spread_build_set(sp - ip->operand, ip->operand));
    }
    CASE(BUILD_STRING) {
        REPLACE(ip->operand, str_concatenate(sp - ip->operand, ip->operand));
    }
    CASE(BUILD_DICT) {
        REPLACE(0, dict_new_sized(ip->operand));
    }
    CASE(BUILD_SLICE) {
        REPLACE(3, slice_new(sp[-3], sp[-2], sp[-1]));
    }
    CASE(APPEND) {
        Object *container = sp[-1 - ip->operand];
        if (!is_list(container))
            CONSUME(1, set_add(container, sp[-1]));
        TRY(append_take(free_list, (List *)container, *--sp));
        NEXT();
    }
    CASE(EXTEND) {
        CONSUME(1, spread_extend(sp[-1 - ip->operand], sp[-1], ip->detail));
    }
    CASE(INSERT) {
        Object *key = sp[ip->detail - 2], *value = sp[-1 - ip->detail];
        CONSUME(2, dict_set((Dict *)sp[-2 - ip->operand], key, value));
    }
    CASE(LIST_TO_TUPLE) {
        REPLACE(1, tuple_from_iterable(sp[-1]));
    }
    CASE(UNPACK) {
        Object *whole = *--sp;
        bool ok = OUTSIDE(unpack(whole, sp, ip->operand, ip->detail));
        drop(free_list, whole);
        TRY(ok);
        sp += ip->operand;
        NEXT();
    }
    CASE(FORMAT) {
        REPLACE(2, spread_format(sp[-2], sp[-1], (char)ip->detail));
    }

    /* Calls. The callable and its arguments stay on the caller's stack until the result is in. */

    CASE(GET_METHOD) {
        Object *object = sp[-1], *method = method_peek(free_list, frame, ip, object);
        if (LIKELY(method)) {
            sp[-1] = retain(method);
            *sp++ = object;
            NEXT();
        }
        result = OUTSIDE(object_get_attr(object, STEP_NAME));
        TRY(result);
        assign_take(free_list, &sp[-1], result);
        *sp++ = UNBOUND; /* there is no self to pass */
        NEXT();
    }
    CASE(CALL_METHOD) {
        base = sp - ip->operand - 2;
        count = ip->operand + (base[1] != UNBOUND);
        if ((*base)->type != &native_type || base[1] == UNBOUND)
            goto call;
        frame->ip = ip;
        frame->sp = sp;
        result = OUTSIDE(
            method_call(((Native *)*base)->method, base[1], &(Args){base + 2, ip->operand, NULL}));
        FINISH_CALL();
    }
    CASE(CALL) {
        count = ip->operand;
        base = sp - count - 1;
    call:
        callee = bind_plainly(*base, sp - count, count);
        if (callee)
            ENTER(callee->routine->steps, callee->stack);
        frame->ip = ip;
        frame->sp = sp;
        result = OUTSIDE(start_call(*base, &(Args){sp - count, count, NULL}, &callee));
        if (callee)
            move_arguments(callee, sp - count, count);
        goto call_started;
    }
    CASE(CALL_KEYWORDS) {
        Tuple *names = (Tuple *)sp[-1];
        base = sp - ip->operand - 2;
        frame->ip = ip;
        Args args = {base + 1, ip->operand - (int)names->count, names};
        result = OUTSIDE(start_call(*base, &args, &callee));
        goto call_started;
    }
    CASE(CALL_SPREAD) {
        Args args;
        TRY(OUTSIDE(spread_arguments((List *)sp[-2], sp[-1], &args)));
        base = sp - 3;
        frame->ip = ip;
        result = OUTSIDE(start_call(*base, &args, &callee));
        if (args.keywords)
            drop(free_list, &args.keywords->head);
        goto call_started;
    }
call_started:
    if (callee)
        ENTER(callee->ip, callee->sp);
    FINISH_CALL();

    CASE(MAKE_FUNCTION) {
        REPLACE(3, function_new(frame->routine, ip, sp - 3));
    }
    CASE(MAKE_CLASS) {
        frame->ip = ip;
        REPLACE(2, function_make_class((Tuple *)sp[-2], (Function *)sp[-1]));
    }
    CASE(RETURN) {
        result = *--sp;
    leave_frame: /* with a NULL result, an exception is on its way to the caller */
        callee = frame;
        base = frame->call_base;
        current_frame = frame = frame->caller;
        recursion_depth--;
        if (LIKELY(sp == callee->simple_end)) {
            frame_retire(free_list, callee);
        } else if (!callee->generator) {
            OUTSIDE((frame_discard(callee, sp), 0));
        } else if ((result = OUTSIDE(generator_finish(callee, sp, result))) && base) {
            drop(free_list, result);
            ip = frame->ip;
            sp = frame->sp;
            goto end_loop;
        }
        if (!base)
            goto return_to_c;
        ip = frame->ip;
        sp = frame->sp;
        TRY(result); /* unwinding releases the arguments in the same order */
        FINISH_CALL();
    }
    CASE(YIELD) {
        result = sp[-1];
        sp[-1] = retain(NONE); /* unless something else is sent */
        ip++;
    suspend:
        frame->ip = ip;
        frame->sp = sp;
        frame->generator->running = false;
        sp = frame->call_base;
        current_frame = frame = frame->caller;
        recursion_depth--;
        if (!sp)
            goto return_to_c;
        *sp++ = result;
        JUMP_TO(frame->ip + 1);
    }
    CASE(YIELD_FROM) {
        bool done = true;
        Object *item = OUTSIDE(generator_delegate(sp[-2], sp[-1], &done));
        if (done)
            REPLACE(2, item);
        assign_take(free_list, &sp[-1], retain(NONE));
        result = item;
        goto suspend;
    }

    /* Exceptions. */

    CASE(RAISE) {
        bool is_new = OUTSIDE(raise_statement(sp - ip->operand, ip->operand));
        if (is_new)
            goto error;
        goto unwind;
    }
    CASE(FAIL_ASSERT) {
        OUTSIDE(raise_with(&assertion_error_type, ip->operand ? sp[-1] : NULL));
        goto error;
    }
    CASE(MATCH) {
        int matches = OUTSIDE(exception_matches(((Caught *)sp[-2])->exception, sp[-1]));
        drop(free_list, *--sp);
        TRY(matches >= 0);
        JUMP_TO(matches ? ip + 1 : ip->target);
    }
    CASE(LOAD_CAUGHT) {
        REPLACE(0, retain(((Caught *)sp[-1])->exception));
    }
    CASE(CALL_FINALLY) {
        result = OUTSIDE(way_back_new(ip + 1));
        TRY(result);
        *sp++ = result;
        JUMP_TO(ip->target);
    }
    CASE(RESUME) {
        if (sp[-1]->type == &caught_type) {
            pending_error = (Exception *)retain(((Caught *)sp[-1])->exception);
            goto unwind;
        }
        ip = ((WayBack *)sp[-1])->step;
        drop(free_list, *--sp);
        DISPATCH();
    }

    /* Imports and output. */

    CASE(IMPORT) {
        REPLACE(0, module_import(STEP_NAME));
    }
    CASE(IMPORT_FROM) {
        REPLACE(0, module_import_from(sp[-1], STEP_NAME));
    }
    CASE(IMPORT_STAR) {
        CONSUME(1, frame->namespace ? module_import_star(sp[-1], frame->namespace)
                                    : refuse("'import *' inside a function") != NULL);
    }
    CASE(PRINT_ITEM) {
        CONSUME(1, output_print_item(sp[-2], sp[-1]));
    }
    CASE(PRINT_NEWLINE) {
        CONSUME(1, output_print_newline(sp[-1]));
    }
    CASE(EXEC) {
        frame->ip = ip;
        CONSUME(3, builtin_exec_statement(sp[-3], sp[-2], sp[-1]));
    }
    CASE(ECHO) {
        CONSUME(1, session_echo(sp[-1]));
    }

#include "vm/fused/operands.inc" /* first, for its macros */

#include "vm/fused/calls.inc"
#include "vm/fused/items.inc"
#include "vm/fused/loops.inc"
#include "vm/fused/numbers.inc"

error:
    OUTSIDE((error_add_traceback(frame->routine->code, step_line(frame->routine, ip)), 0));
unwind:
    frame->ip = ip;
    frame->sp = sp;
    bool caught = OUTSIDE(frame_catch(frame));
    sp = frame->sp;
    if (caught)
        JUMP_TO(frame->ip);
    result = NULL;
    goto leave_frame;

return_to_c:
    hand_over_free_list(free_list);
    return result;
}
// NOLINTEND(readability-function-size)
