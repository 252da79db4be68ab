/* Fused subscripts, membership tests and attributes. */

/* Declares `item`, which is `left[right]`, borrowed. */
#define FIND_ITEM(L, R)                           \
    OPERANDS(L, R);                               \
    Object *item;                                 \
    if (UNLIKELY(!item_peek(left, right, &item))) \
    goto fall_back_##L##R

/* The last two only borrow the item, so its container has to outlive them. */
#define GET_PLAIN_ITEM(name, L, R)                                            \
    name##_PUSH_##L##R : {                                                    \
        FIND_ITEM(L, R);                                                      \
        retain(item);                                                         \
        POP_OPERANDS(drop)                                                    \
        *sp++ = item;                                                         \
        JUMP_TO(ip + loads + 1);                                              \
    }                                                                         \
    name##_STORE_##L##R : {                                                   \
        FIND_ITEM(L, R);                                                      \
        retain(item);                                                         \
        POP_OPERANDS(drop)                                                    \
        STORE_TAKE(item, loads + 1);                                          \
    }                                                                         \
    name##_TEST_##L##R : {                                                    \
        FIND_ITEM(L, R);                                                      \
        int truth = plain_truth(item);                                        \
        if (UNLIKELY(truth == UNSURE || (popped > 0 && left->refcount == 1))) \
            goto name##_PUSH_##L##R;                                          \
        POP_OPERANDS(drop)                                                    \
        JUMP_ON(truth, loads + 1);                                            \
    }                                                                         \
    name##_OF_ITEM_##L##R : {                                                 \
        FIND_ITEM(L, R);                                                      \
        Object *inner;                                                        \
        if (UNLIKELY((popped > 0 && left->refcount == 1) ||                   \
                     !item_peek(item, VARIABLE(ip[loads + 1]), &inner)))      \
            goto name##_PUSH_##L##R;                                          \
        POP_OPERANDS(drop)                                                    \
        *sp++ = retain(inner);                                                \
        JUMP_TO(ip + loads + 3);                                              \
    }
FORMS(GET_PLAIN_ITEM, ITEM)

#define GET_OFFSET_ITEM(op, L, R)                                                          \
    ITEM_##op##_##L##R : {                                                                 \
        enum { loads = FROM_##L != FROM_S };                                               \
        Object *container = loads ? LOADED(L, ip[0]) : sp[-1], *item;                      \
        Object *left = VARIABLE(ip[loads]), *right = LOADED(R, ip[loads + 1]);             \
        int64_t index;                                                                     \
        if (UNLIKELY(!BOTH_INTS(V, R) || !word_result(BINARY_##op, left, right, &index) || \
                     !item_at_peek(container, index, &item) ||                             \
                     (!loads && container->refcount == 1) ||                               \
                     !make_and_drop_int(free_list, index))) {                              \
            if (loads)                                                                     \
                UNFUSED();                                                                 \
            goto op##_PUSH_V##R;                                                           \
        }                                                                                  \
        if (!loads)                                                                        \
            (*--sp)->refcount--;                                                           \
        *sp++ = retain(item);                                                              \
        JUMP_TO(ip + loads + 4);                                                           \
    }
OFFSET_FORMS(GET_OFFSET_ITEM, ADD)
OFFSET_FORMS(GET_OFFSET_ITEM, SUBTRACT)

#define SET_PLAIN_ITEM(name, L, R)                                                           \
    name##_##L##R : {                                                                        \
        OPERANDS(L, R);                                                                      \
        Object *value = sp[-popped - 1], **place;                                            \
        if (LIKELY(is_list(left)) && item_place(left, right, &place)) {                      \
            assign_take(free_list, place, value);                                            \
        } else if (is_dict(left) && OUTSIDE(dict_set_plainly((Dict *)left, right, value))) { \
            drop(free_list, value);                                                          \
        } else {                                                                             \
            TRY(!pending_error);                                                             \
            goto fall_back_##L##R;                                                           \
        }                                                                                    \
        POP_OPERANDS(drop)                                                                   \
        sp--;                                                                                \
        JUMP_TO(ip + loads + 1);                                                             \
    }
FORMS(SET_PLAIN_ITEM, SET_ITEM)

/* ADD_TO_ITEM is the whole statement. If it cannot be, it runs on into START_UPDATE. */
#define UPDATE_ITEM(unused, L, R)                                                                 \
    ADD_TO_ITEM_##L##R : {                                                                        \
        OPERANDS(L, R);                                                                           \
        Object *amount =                                                                          \
            ip[loads + 3].op == OP_LOAD_CONST ? ip[loads + 3].constant : VARIABLE(ip[loads + 3]); \
        Object **place, *made;                                                                    \
        int64_t sum;                                                                              \
        if (LIKELY(item_place(left, right, &place) && is_int(*place) && is_int(amount) &&         \
                   word_result(BINARY_ADD, *place, amount, &sum) &&                               \
                   make_int(free_list, sum, &made))) {                                            \
            Object *old = *place;                                                                 \
            *place = made;                                                                        \
            drop_int(free_list, old);                                                             \
            POP_OPERANDS(drop)                                                                    \
            JUMP_TO(ip + loads + 7);                                                              \
        }                                                                                         \
    }                                                                                             \
    START_UPDATE_##L##R : {                                                                       \
        FIND_ITEM(L, R);                                                                          \
        PUSH_OPERANDS()                                                                           \
        *sp++ = retain(item);                                                                     \
        JUMP_TO(ip + loads + 3);                                                                  \
    }
FORMS(UPDATE_ITEM, )

CASE(FINISH_UPDATE) {
    Object *container = sp[-3], *key = sp[-2], **place;
    if (UNLIKELY(!item_place(container, key, &place)))
        goto ROTATE;
    assign_take(free_list, place, sp[-1]);
    sp -= 3;
    DROP_OPERANDS(drop, container, key);
    JUMP_TO(ip + 2);
}

#define CONTAINS_AND_JUMP(name, L, R)                 \
    name##_##L##R : {                                 \
        OPERANDS(L, R);                               \
        int found = contains_plainly(right, left);    \
        if (found == UNSURE)                          \
            goto fall_back_##L##R;                    \
        POP_OPERANDS(drop)                            \
        JUMP_ON(found ^ ip[loads].detail, loads + 1); \
    }
FORMS(CONTAINS_AND_JUMP, IN_JUMP)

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

CASE(GET_OWN_ATTR) {
    Object **place = own_attribute_place(VARIABLE(*ip), ip[1].name, &ip[1].detail);
    if (UNLIKELY(!place))
        goto LOAD_LOCAL;
    *sp++ = retain(*place);
    JUMP_TO(ip + 2);
}
CASE(SET_OWN_ATTR) {
    Object **place = own_attribute_place(VARIABLE(*ip), ip[1].name, &ip[1].detail);
    if (UNLIKELY(!place))
        goto LOAD_LOCAL;
    assign_take(free_list, place, *--sp);
    JUMP_TO(ip + 2);
}
