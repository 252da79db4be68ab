/* Comparison of any two objects. Python 3 asks each side and then gives up; Python 2 goes on to
 * __cmp__, and in the end puts everything in some order. */
#include <string.h>

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/operations.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* The comparison that holds with the operands swapped. */
static CompareOp mirrored(CompareOp op) {
    return (op & COMPARE_EQ) | (op & COMPARE_LT ? COMPARE_GT : 0) |
           (op & COMPARE_GT ? COMPARE_LT : 0);
}

static Object *ask(Object *self, Object *other, CompareOp op) {
    /* Python 2's ints have only __cmp__, so a class's __cmp__ gets its turn before theirs. */
    bool waits = model.dialect == DIALECT_2 && is_integer(self) &&
                 !(self->type->flags & TYPE_CLASS) && (other->type->flags & TYPE_CLASS);
    if (!self->type->compare || waits)
        return retain(NOT_IMPLEMENTED);
    return self->type->compare(self, other, op);
}

/* A subclass on the right is asked first, since it knows about its base. */
static Object *ask_both(Object *left, Object *right, CompareOp op) {
    bool right_first = left->type != right->type && (right->type->flags & TYPE_CLASS) &&
                       !(right->type->flags & TYPE_CLASSIC) &&
                       type_is_subtype(right->type, type_of(left));
    Object *result = right_first ? ask(right, left, mirrored(op)) : ask(left, right, op);
    if (result != NOT_IMPLEMENTED)
        return result;
    release(result);
    return right_first ? ask(left, right, op) : ask(right, left, mirrored(op));
}

/* 1 with `order` set if the object's own __cmp__ decides, 0 if not. */
static int ask_cmp(Object *self, Object *other, int *order) {
    Object *result = object_call_special(self, "__cmp__", 1, &other);
    if (!result)
        return pending_error ? -1 : 0;
    int decided = result != NOT_IMPLEMENTED;
    if (is_integer(result)) {
        *order = integer_sign(result);
    } else if (decided) {
        refuse("a __cmp__ that returns a '%s'", type_name(result));
        decided = -1;
    }
    release(result);
    return decided;
}

static bool is_real(const Object *object) {
    return is_integer(object) || is_float(object);
}

static const char *name_for_ordering(Object *object) {
    bool is_number = is_real(object) || (object->type->flags & TYPE_CLASSIC) ||
                     class_lookup_peek(object->type, NAME("__int__")) ||
                     class_lookup_peek(object->type, NAME("__float__"));
    return is_number ? "" : type_name(object);
}

/* None comes first, then numbers, then the other types by name. */
static int arbitrary_order(Object *left, Object *right) {
    Type *left_type = visible_type_of(left), *right_type = visible_type_of(right);
    if (left_type == right_type)
        return ORDER(object_address(left), object_address(right));
    if (left == NONE || right == NONE)
        return left == NONE ? -1 : 1;
    int order = strcmp(name_for_ordering(left), name_for_ordering(right));
    if (order)
        return ORDER(order, 0);
    /* CPython goes by the types' addresses, which usually puts instances first. */
    if (is_real(left) != is_real(right))
        return is_real(left) ? 1 : -1;
    return ORDER((uintptr_t)left_type, (uintptr_t)right_type);
}

static bool three_way_order(Object *left, Object *right, int *order) {
    if (!classic_check_coercion(left) || !classic_check_coercion(right))
        return false;
    int decided = ask_cmp(left, right, order);
    if (!decided && (decided = ask_cmp(right, left, order)) > 0)
        *order = -*order;
    if (!decided)
        *order = is_integer(left) && is_integer(right) ? integer_order(left, right)
                                                       : arbitrary_order(left, right);
    return decided >= 0;
}

static Object *compare_by_default(Object *left, Object *right, CompareOp op) {
    static const char *const symbols[] = {
        [COMPARE_LT] = "<", [COMPARE_LE] = "<=", [COMPARE_GT] = ">", [COMPARE_GE] = ">="};
    if (model.dialect == DIALECT_2) {
        int order;
        return three_way_order(left, right, &order) ? bool_from(order_satisfies(order, op)) : NULL;
    }
    if (op == COMPARE_EQ || op == COMPARE_NE)
        return bool_from((left == right) == (op == COMPARE_EQ));
    return raise_error(&type_error_type, "'%s' not supported between instances of '%s' and '%s'",
                       symbols[op], type_name(left), type_name(right));
}

Object *object_compare(Object *left, Object *right, CompareOp op) {
    if (left->type == right->type && (is_str(left) || is_float(left)))
        return left->type->compare(left, right, op);
    Object *result = ask_both(left, right, op);
    if (result != NOT_IMPLEMENTED)
        return result;
    release(result);
    return compare_by_default(left, right, op);
}

static int truth_take(Object *result) {
    if (!result)
        return -1;
    int truth = result == TRUE ? 1 : result == FALSE ? 0 : object_truth(result);
    release(result);
    return truth;
}

int object_test(Object *left, Object *right, CompareOp op) {
    if (is_int(left) && is_int(right))
        return order_satisfies(ORDER(int_value(left), int_value(right)), op);
    return truth_take(object_compare(left, right, op));
}

int object_equal(Object *left, Object *right) {
    return left == right ? 1 : object_test(left, right, COMPARE_EQ);
}

bool object_order(Object *left, Object *right, int *order) {
    static const CompareOp tests[] = {COMPARE_EQ, COMPARE_LT, COMPARE_GT};
    static const int orders[] = {0, -1, 1};
    *order = 0;
    if (left == right)
        return true;
    bool has_cmp = visible_type_of(left) == visible_type_of(right) &&
                   class_lookup_peek(left->type, NAME("__cmp__"));
    for (size_t i = 0; i < COUNT_OF(tests) && !has_cmp; i++) {
        Object *result = ask_both(left, right, tests[i]);
        if (result == NOT_IMPLEMENTED) {
            release(result);
            continue;
        }
        int holds = truth_take(result);
        if (holds) {
            *order = orders[i];
            return holds > 0;
        }
    }
    return three_way_order(left, right, order);
}
