/* Fused `for` loops, pairs of values, and `yield`. */

/* Declares `item`, the next of an iterator. A generator is left to the plain handler. */
#define NEXT_ITEM()                                          \
    Object *item;                                            \
    if (UNLIKELY(!next_in_line(free_list, sp[-1], &item))) { \
        if (sp[-1]->type == &generator_type)                 \
            goto FOR_ITER;                                   \
        if (!(item = OUTSIDE(sp[-1]->type->next(sp[-1]))))   \
            goto no_next_item;                               \
    }

/* Ends a handler at the two stores that follow the step. */
#define STORE_PAIR_TAKE(first, second)               \
    if (UNLIKELY(VARIABLE(ip[1]) == UNBOUND)) {      \
        *sp++ = (second);                            \
        *sp++ = (first);                             \
        NEXT();                                      \
    }                                                \
    assign_take(free_list, &VARIABLE(ip[1]), first); \
    STORE_TAKE(second, 2)

CASE(JUMP_TO_FOR_STORE) {
    POLL_INTERRUPT();
    ip = ip->target;
}
CASE(FOR_STORE) {
    NEXT_ITEM()
    STORE_TAKE(item, 1);
}
CASE(JUMP_TO_FOR_PAIR) {
    POLL_INTERRUPT();
    ip = ip->target;
}
CASE(FOR_PAIR) {
    NEXT_ITEM()
    *sp++ = item;
    ip++;
}
CASE(UNPACK_PAIR) {
    Tuple *pair = (Tuple *)sp[-1];
    if (UNLIKELY(!is_tuple(&pair->head) || pair->count != 2))
        goto UNPACK;
    sp--;
    Object *first = pair->items[0], *second = pair->items[1];
    if (IS_WATCHED || pair->head.refcount > 1) {
        retain(first);
        retain(second);
        drop(free_list, &pair->head);
    } else { /* the variables take over the dying tuple's references */
        storage_free(pair, tuple_bytes(2));
    }
    STORE_PAIR_TAKE(first, second);
}
CASE(ASSIGN_PAIR) {
    sp -= 2;
    Object *first = sp[0], *second = sp[1];
    STORE_PAIR_TAKE(first, second);
}

#define ADVANCE(op)                                                                         \
    CASE(ADVANCE_##op) {                                                                    \
        Object *first = VARIABLE(ip[0]), *left = VARIABLE(ip[1]), *right = VARIABLE(ip[2]), \
               *second;                                                                     \
        int64_t value;                                                                      \
        if (UNLIKELY(first == UNBOUND))                                                     \
            goto LOAD_LOCAL;                                                                \
        if (LIKELY(BOTH_INTS(V, V))) {                                                      \
            if (UNLIKELY(!word_result(BINARY_##op, left, right, &value) ||                  \
                         !make_int(free_list, value, &second)))                             \
                goto LOAD_LOCAL;                                                            \
        } else if (!is_long_pair(left, right)) {                                            \
            goto LOAD_LOCAL;                                                                \
        } else if (!(second = OUTSIDE(long_operation(BINARY_##op)(left, right)))) {         \
            ip += 3;                                                                        \
            goto error;                                                                     \
        }                                                                                   \
        retain(first);                                                                      \
        ip += 4;                                                                            \
        STORE_PAIR_TAKE(first, second);                                                     \
    }
ADVANCE(ADD)
ADVANCE(MODULO)

CASE(BUILD_PAIR) {
    if (UNLIKELY(IS_WATCHED || !*free_list_for(tuple_bytes(2))))
        goto BUILD_TUPLE;
    Tuple *pair = storage_reuse(tuple_bytes(2));
    pair->head = (Object){1, &tuple_type};
    pair->count = 2;
    sp = move_top(sp, 2, pair->items);
    *sp++ = &pair->head;
    NEXT();
}
CASE(SWAP) {
    Object *top = sp[-1];
    sp[-1] = sp[-2];
    sp[-2] = top;
    NEXT();
}
CASE(YIELD_POP) {
    Taker *taker = frame->generator->taker;
    result = *--sp;
    ip += 2;
    if (!taker || !OUTSIDE(taker->take(taker, result)))
        goto suspend;
    DISPATCH();
}
