/* The fused handlers, which are part of the dispatch loop in loop.c. fuse.h says what they are.
 * Each does its common case in line, with the arithmetic of objects/word.h, and changes nothing
 * until it knows that it can finish. */

/* Declares `left` and `right`, how many of them were to be loaded, and how many are on the stack.
 */
#define OPERANDS(L, R)                                                                \
    enum { loads = (FROM_##L != FROM_S) + (FROM_##R != FROM_S), popped = 2 - loads }; \
    Object *left = FROM_##L == FROM_S ? sp[-popped] : LOADED(L, ip[0]);               \
    Object *right = FROM_##R == FROM_S ? sp[-1] : LOADED(R, ip[loads - 1])
#define LOADED(from, step)                    \
    (FROM_##from == FROM_V   ? VARIABLE(step) \
     : FROM_##from == FROM_G ? *(step).global \
                             : (step).constant)
#define BOTH_INTS(L, R) \
    (LIKELY(FROM_##L == FROM_K || is_int(left)) && LIKELY(FROM_##R == FROM_K || is_int(right)))

/* Releases the operands that were on the stack. */
#define POP_OPERANDS(how)                \
    sp -= popped;                        \
    if (popped == 2)                     \
        DROP_OPERANDS(how, left, right); \
    else if (popped == 1)                \
        how(free_list, left);

/* When a handler cannot go on: do the loads, then the plain operation. */
#define FALL_BACK(name, L, R)                                  \
    name##_##L##R : {                                          \
        OPERANDS(L, R);                                        \
        if (UNLIKELY(left == UNBOUND || right == UNBOUND))     \
            goto *handlers[plain_handler(frame->routine, ip)]; \
        if (loads == 2)                                        \
            *sp++ = retain(left);                              \
        if (loads >= 1)                                        \
            *sp++ = retain(right);                             \
        ip += loads;                                           \
        goto *handlers[ip->op];                                \
    }
FORMS(FALL_BACK, fall_back)

/* Arithmetic on longs and floats runs no Python code, so it too can borrow its operands. */
#define BEYOND_WORDS(name, L, R)                                                        \
    name##_##L##R : {                                                                   \
        OPERANDS(L, R);                                                                 \
        Object *made = small_long_operation(free_list, ip[loads].detail, left, right);  \
        if (!made) {                                                                    \
            BinaryFunction *operation = number_shortcut(ip[loads].detail, left, right); \
            if (!operation)                                                             \
                goto fall_back_##L##R;                                                  \
            made = OUTSIDE(operation(left, right));                                     \
        }                                                                               \
        ip += loads;                                                                    \
        POP_OPERANDS(drop_number)                                                       \
        TRY(made);                                                                      \
        if (ip[1].handler == &&STORE_LOCAL && is_plain_number(VARIABLE(ip[1]))) {       \
            Object *old = VARIABLE(ip[1]);                                              \
            VARIABLE(ip[1]) = made;                                                     \
            drop_number(free_list, old);                                                \
            JUMP_TO(ip + 2);                                                            \
        }                                                                               \
        *sp++ = made;                                                                   \
        NEXT();                                                                         \
    }
FORMS(BEYOND_WORDS, NUMBERS)

#define ARITHMETIC(op, L, R, stores)                                               \
    {                                                                              \
        OPERANDS(L, R);                                                            \
        Object *made;                                                              \
        if (UNLIKELY(!BOTH_INTS(L, R) ||                                           \
                     !word_operation(free_list, BINARY_##op, left, right, &made))) \
            goto NUMBERS_##L##R;                                                   \
        POP_OPERANDS(drop_int)                                                     \
        if (stores && LIKELY(is_int(VARIABLE(ip[loads + 1])))) {                   \
            Object *old = VARIABLE(ip[loads + 1]);                                 \
            VARIABLE(ip[loads + 1]) = made;                                        \
            drop_int(free_list, old);                                              \
            JUMP_TO(ip + loads + 2);                                               \
        }                                                                          \
        *sp++ = made;                                                              \
        JUMP_TO(ip + loads + 1);                                                   \
    }
#define PUSH_AND_STORE(op, L, R) \
    op##_PUSH_##L##R : ARITHMETIC(op, L, R, false) op##_STORE_##L##R : ARITHMETIC(op, L, R, true)
FUSED_ARITHMETIC(FORMS, PUSH_AND_STORE)

#define COMPARE_AND_JUMP(op, L, R)                         \
    op##_JUMP_##L##R : {                                   \
        OPERANDS(L, R);                                    \
        if (UNLIKELY(!BOTH_INTS(L, R)))                    \
            goto fall_back_##L##R;                         \
        int64_t a = int_value(left), b = int_value(right); \
        POP_OPERANDS(drop_int)                             \
        if (word_compare(COMPARE_##op, a, b))              \
            JUMP_TO(ip[loads + 1].target);                 \
        JUMP_TO(ip + loads + 2);                           \
    }
FUSED_COMPARISONS(FORMS, COMPARE_AND_JUMP)

#define GET_PLAIN_ITEM(name, L, R)                        \
    name##_##L##R : {                                     \
        OPERANDS(L, R);                                   \
        Object *item = item_peek(free_list, left, right); \
        if (UNLIKELY(!item))                              \
            goto fall_back_##L##R;                        \
        retain(item);                                     \
        POP_OPERANDS(drop)                                \
        *sp++ = item;                                     \
        JUMP_TO(ip + loads + 1);                          \
    }
FORMS(GET_PLAIN_ITEM, GET_ITEM)

#define SET_LIST_ITEM(name, L, R)                       \
    name##_##L##R : {                                   \
        OPERANDS(L, R);                                 \
        Object **place = list_place(left, right);       \
        if (UNLIKELY(!place))                           \
            goto fall_back_##L##R;                      \
        assign_take(free_list, place, sp[-popped - 1]); \
        POP_OPERANDS(drop)                              \
        sp--;                                           \
        JUMP_TO(ip + loads + 1);                        \
    }
FORMS(SET_LIST_ITEM, SET_ITEM)

CASE(JUMP_TO_FOR) {
    POLL_INTERRUPT();
    ip = ip->target;
    goto FOR_STORE;
}
CASE(FOR_STORE) {
    Object *item;
    if (UNLIKELY(!next_in_line(free_list, sp[-1], &item)))
        goto FOR_ITER;
    if (UNLIKELY(VARIABLE(ip[1]) == UNBOUND)) {
        *sp++ = item;
        NEXT();
    }
    assign_take(free_list, &VARIABLE(ip[1]), item);
    JUMP_TO(ip + 2);
}
CASE(TEST_VARIABLE) {
    Object *value = VARIABLE(*ip);
    if (UNLIKELY(!is_int(value) && value->type != &bool_type))
        goto LOAD_LOCAL;
    if ((int_value(value) != 0) == ip[1].detail)
        JUMP_TO(ip[1].target);
    JUMP_TO(ip + 2);
}
CASE(LOAD_TWO) {
    Object *first = VARIABLE(ip[0]), *second = VARIABLE(ip[1]);
    if (UNLIKELY(first == UNBOUND || second == UNBOUND))
        goto LOAD_LOCAL;
    *sp++ = retain(first);
    *sp++ = retain(second);
    JUMP_TO(ip + 2);
}
CASE(ASSIGN_PAIR) {
    Object *first = sp[-2], *second = sp[-1];
    /* Releasing a number runs no Python code, which might unlink the second variable. */
    if (UNLIKELY(!is_plain_number(VARIABLE(ip[1])) || VARIABLE(ip[2]) == UNBOUND))
        goto ROTATE;
    sp -= 2;
    assign_take(free_list, &VARIABLE(ip[1]), first);
    assign_take(free_list, &VARIABLE(ip[2]), second);
    JUMP_TO(ip + 3);
}
CASE(UNPACK_PAIR) {
    Tuple *pair = (Tuple *)sp[-1];
    if (UNLIKELY(!is_tuple(&pair->head) || pair->count != 2))
        goto UNPACK;
    Object *first = pair->items[0], *second = pair->items[1];
    if (IS_WATCHED || pair->head.refcount > 1) {
        retain(first);
        retain(second);
        drop(free_list, &pair->head);
    } else { /* the stack takes over the dying tuple's references */
        storage_free(pair, tuple_bytes(2));
    }
    sp[-1] = second;
    *sp++ = first;
    ip++;
    goto STORE_LOCAL;
}
CASE(GET_SLICE) {
    Object *whole = sp[-4];
    if (!is_list(whole) && !is_str(whole) && !is_tuple(whole))
        goto BUILD_SLICE;
    /* These types do not keep the slice, so it need not be on the heap. */
    Slice slice = {STATIC_HEAD(&slice_type), sp[-3], sp[-2], sp[-1]};
    result = OUTSIDE(whole->type->get_item(whole, &slice.head));
    sp -= 4;
    if (!model.releases_right_first)
        drop(free_list, whole);
    drop(free_list, sp[3]);
    drop(free_list, sp[1]);
    drop(free_list, sp[2]);
    if (model.releases_right_first)
        drop(free_list, whole);
    ip++;
    TRY(result);
    *sp++ = result;
    NEXT();
}
CASE(CALL_APPEND) {
    Native *method = (Native *)sp[-3];
    if (!is_list(sp[-2]) || method->head.type != &native_type ||
        method->method->function != list_method_append)
        goto CALL_METHOD;
    sp--;
    TRY(append_take(free_list, (List *)sp[-1], *sp));
    sp = drop_top(free_list, sp, 2);
    JUMP_TO(ip + 2);
}
CASE(YIELD_POP) {
    result = *--sp;
    ip += 2;
    goto suspend;
}

#define CALL_WITH(n)                                                                             \
    CASE(CALL_##n) {                                                                             \
        base = sp - (n)-1;                                                                       \
        callee = bind_plainly(*base, sp - (n), n);                                               \
        if (callee)                                                                              \
            ENTER(callee->routine->steps, callee->stack);                                        \
        const Native *native = (Native *)*base;                                                  \
        if (native->head.type != &native_type || native->owner)                                  \
            goto CALL;                                                                           \
        frame->ip = ip;                                                                          \
        frame->sp = sp;                                                                          \
        result = OUTSIDE(method_call(native->method, native->self, &(Args){sp - (n), n, NULL})); \
        sp = drop_top(free_list, sp, n);                                                         \
        REPLACE(1, result);                                                                      \
    }
CALL_WITH(1)
CALL_WITH(2)
CALL_WITH(3)

CASE(RETURN_VARIABLE) {
    if (UNLIKELY(VARIABLE(*ip) == UNBOUND))
        goto LOAD_NAME;
    result = retain(VARIABLE(*ip));
    goto leave_frame;
}
