/* The operator module: Python's operators as functions. */
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "vm/builtin_tables.h"

#define A args->items[0]
#define B args->items[1]

static Object *negation(int truth) {
    return truth < 0 ? NULL : bool_from(!truth);
}

// clang-format off
#define ARITHMETIC(X, name, in_place_name, op, editions)            \
    X(name,          2, editions, number_binary(BINARY_##op, A, B)) \
    X(in_place_name, 2, editions, number_in_place(BINARY_##op, A, B))

#define FUNCTIONS(X) /* name, arguments, editions, result */                   \
    ARITHMETIC(X, add,      iadd,      ADD,             0)                     \
    ARITHMETIC(X, sub,      isub,      SUBTRACT,        0)                     \
    ARITHMETIC(X, mul,      imul,      MULTIPLY,        0)                     \
    ARITHMETIC(X, div,      idiv,      DIVIDE,          EDITION_CLASSIC)       \
    ARITHMETIC(X, truediv,  itruediv,  TRUE_DIVIDE,     0)                     \
    ARITHMETIC(X, floordiv, ifloordiv, FLOOR_DIVIDE,    0)                     \
    ARITHMETIC(X, mod,      imod,      MODULO,          0)                     \
    ARITHMETIC(X, pow,      ipow,      POWER,           0)                     \
    ARITHMETIC(X, lshift,   ilshift,   SHIFT_LEFT,      0)                     \
    ARITHMETIC(X, rshift,   irshift,   SHIFT_RIGHT,     0)                     \
    ARITHMETIC(X, and_,     iand,      AND,             0)                     \
    ARITHMETIC(X, or_,      ior,       OR,              0)                     \
    ARITHMETIC(X, xor,      ixor,      XOR,             0)                     \
    ARITHMETIC(X, matmul,   imatmul,   MATRIX_MULTIPLY, EDITIONS_3)            \
    X(neg,      1, 0, number_unary(UNARY_NEGATIVE, A))                         \
    X(pos,      1, 0, number_unary(UNARY_POSITIVE, A))                         \
    X(invert,   1, 0, number_unary(UNARY_INVERT, A))                           \
    X(inv,      1, 0, number_unary(UNARY_INVERT, A))                           \
    X(abs,      1, 0, number_unary(UNARY_ABSOLUTE, A))                         \
    X(index,    1, 0, index_of(A))                                             \
    X(lt,       2, 0, object_compare(A, B, COMPARE_LT))                        \
    X(le,       2, 0, object_compare(A, B, COMPARE_LE))                        \
    X(eq,       2, 0, object_compare(A, B, COMPARE_EQ))                        \
    X(ne,       2, 0, object_compare(A, B, COMPARE_NE))                        \
    X(ge,       2, 0, object_compare(A, B, COMPARE_GE))                        \
    X(gt,       2, 0, object_compare(A, B, COMPARE_GT))                        \
    X(is_,      2, 0, bool_from(reveal(A == B)))                               \
    X(is_not,   2, 0, bool_from(reveal(A != B)))                               \
    X(truth,    1, 0, bool_or_failure(object_truth(A))     )                   \
    X(not_,     1, 0, negation(object_truth(A))           )                    \
    X(contains, 2, 0, bool_or_failure(object_contains(A, B))     )             \
    X(getitem,  2, 0, object_get_item(A, B))                                   \
    X(setitem,  3, 0, none_if(object_set_item(A, B, args->items[2])))          \
    X(delitem,  2, 0, none_if(object_set_item(A, B, NULL)))
// clang-format on

/* Recent Pythons never give a bool or a subclass instance. */
static Object *index_of(Object *object) {
    Object *integer = is_integer(object) ? retain(object) : number_index(object);
    if (!integer)
        return NULL;
    Object *result = model_has(EDITION_MODERN) ? integer_plain(integer) : hand_back(integer);
    release(integer);
    return result;
}

#define AS_FUNCTION(name, count, editions, result) \
    static NATIVE(operator_##name) {               \
        return result;                             \
    }
FUNCTIONS(AS_FUNCTION)

/* itemgetter. */

typedef struct ItemGetter {
    Object head;
    Tuple *keys;
} ItemGetter;

static Object *item_getter_construct(Type *type, const Args *args) {
    Tuple *keys = args_check("itemgetter", args, 1, ANY_ARGS)
                      ? tuple_from_array(args->items, args->count)
                      : NULL;
    ItemGetter *getter = keys ? object_new(type, sizeof(ItemGetter)) : NULL;
    if (!getter) {
        release_if_set(keys);
        return NULL;
    }
    getter->keys = keys;
    return &getter->head;
}

static void item_getter_destroy(Object *self) {
    release(((ItemGetter *)self)->keys);
    object_free(self, sizeof(ItemGetter));
}

static Object *item_getter_call(Object *self, const Args *args) {
    Tuple *keys = ((ItemGetter *)self)->keys;
    if (!args_check("itemgetter", args, 1, 1))
        return NULL;
    if (keys->count == 1)
        return object_get_item(A, keys->items[0]);
    Tuple *items = tuple_new(keys->count);
    for (int64_t i = 0; items && i < keys->count && !pending_error; i++)
        items->items[i] = object_get_item(A, keys->items[i]);
    return unless_failed_take(items);
}

static Type item_getter_type = {
    .head = TYPE_HEAD,
    .name = "operator.itemgetter",
    .destroy = item_getter_destroy,
    .call = item_getter_call,
    .construct = item_getter_construct,
};

VALUE(get_itemgetter, retain(&item_getter_type))

#define AS_METHOD(name, count, editions, result) \
    {#name, operator_##name, count, count, editions, 0},
Module operator_module = {
    .head = MODULE_HEAD,
    .name = "operator",
    .functions = (const Method[]){FUNCTIONS(AS_METHOD){0}},
    .values = (const Getter[]){{"itemgetter", get_itemgetter, 0}, {0}},
};
