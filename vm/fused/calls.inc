/* Fused calls and returns. */

CASE(GET_OR_DEFAULT) {
    Object *dict = VARIABLE(*ip);
    bool gets = remembers_method(ip + 1, dict) &&
                ((Native *)ip[1].method)->method->function == dict_method_get;
    const DictEntry *entry = gets ? dict_find_plainly((Dict *)dict, VARIABLE(ip[2])) : &dict_unsure;
    if (UNLIKELY(entry == &dict_unsure))
        goto VARIABLE_METHOD;
    *sp++ = retain(entry ? entry->value : ip[3].constant);
    JUMP_TO(ip + 5);
}
CASE(VARIABLE_METHOD) {
    Object *object = VARIABLE(*ip), *method;
    if (UNLIKELY(object == UNBOUND || !(method = method_peek(free_list, frame, ip + 1, object))))
        goto LOAD_LOCAL;
    sp[0] = retain(method);
    sp[1] = retain(object);
    sp += 2;
    JUMP_TO(ip + 2);
}
CASE(CALL_APPEND) {
    Native *method = (Native *)sp[-3];
    if (!is_list(sp[-2]) || method->head.type != &native_type ||
        method->method->function != list_method_append)
        goto CALL_METHOD_1;
    sp--;
    TRY(append_take(free_list, (List *)sp[-1], *sp));
    sp = drop_top(free_list, sp, 2);
    JUMP_TO(ip + 2);
}

/* Ends a handler by calling C, with `n` arguments on top of `below` other values. */
#define CALL_OUT(function, self, n, below)                          \
    frame->ip = ip;                                                 \
    frame->sp = sp;                                                 \
    result = OUTSIDE((function)(self, &(Args){sp - (n), n, NULL})); \
    sp = drop_top(free_list, sp, (n) + (below));                    \
    TRY(result);                                                    \
    *sp++ = result;                                                 \
    NEXT()

#define CALL_WITH(n)                                                                   \
    CASE(CALL_##n) {                                                                   \
        base = sp - (n)-1;                                                             \
        callee = bind_plainly(*base, sp - (n), n);                                     \
        if (callee)                                                                    \
            ENTER(callee->routine->steps, callee->stack);                              \
        Object *self = *base;                                                          \
        NativeFunction *function = self->type->call;                                   \
        const Native *native = (Native *)self;                                         \
        if (self->type == &native_type && !native->owner && native_takes(native, n)) { \
            function = native->method->function;                                       \
            self = native->self;                                                       \
        } else if (self->type == &function_type || !function) {                        \
            goto CALL;                                                                 \
        }                                                                              \
        CALL_OUT(function, self, n, 1);                                                \
    }
CALL_WITH(1)
CALL_WITH(2)
CALL_WITH(3)

#define CALL_METHOD_WITH(n)                                                 \
    CASE(CALL_METHOD_##n) {                                                 \
        base = sp - (n)-2;                                                  \
        const Native *native = (Native *)base[0];                           \
        if (UNLIKELY(base[1] == UNBOUND))                                   \
            goto CALL_METHOD;                                               \
        if (native->head.type == &native_type && native_takes(native, n)) { \
            CALL_OUT(native->method->function, base[1], n, 2);              \
        }                                                                   \
        if (!(callee = bind_plainly(base[0], base + 1, (n) + 1)))           \
            goto CALL_METHOD;                                               \
        ENTER(callee->routine->steps, callee->stack);                       \
    }
CALL_METHOD_WITH(0)
CALL_METHOD_WITH(1)
CALL_METHOD_WITH(2)

CASE(RETURN_VARIABLE) {
    if (UNLIKELY(VARIABLE(*ip) == UNBOUND))
        goto LOAD_NAME;
    result = retain(VARIABLE(*ip));
    goto leave_frame;
}
