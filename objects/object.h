/* What every value is: a reference count and a type, whose table says what the value can do.
 *
 * Throughout intvm, arguments are borrowed, results are owned, and NULL (or false, or -1) means
 * that an exception is pending. A name ending in _peek returns a borrowed result; one ending in
 * _take consumes the reference it is given, also when it fails. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline)) /* keeps its registers out of a fast path */
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Type Type;
typedef struct Str Str;
typedef struct Tuple Tuple;
typedef struct List List;
typedef struct Dict Dict;

typedef struct Object {
    intptr_t refcount;
    Type *type;
} Object;

/* The head of an object in static storage. Its count starts too high ever to reach zero. */
#define STATIC_REFCOUNT ((intptr_t)1 << 62)
#define STATIC_HEAD(of_type) \
    { STATIC_REFCOUNT, (of_type) }

#define BINARY_OPS(X) /* name, symbol, special method without its underscores */ \
    X(ADD, "+", "add")                                                           \
    X(SUBTRACT, "-", "sub")                                                      \
    X(MULTIPLY, "*", "mul")                                                      \
    X(DIVIDE, "/", "div") /* Python 2's, which floors ints */                    \
    X(TRUE_DIVIDE, "/", "truediv")                                               \
    X(FLOOR_DIVIDE, "//", "floordiv")                                            \
    X(MODULO, "%", "mod")                                                        \
    X(DIVMOD, "divmod()", "divmod")                                              \
    X(POWER, "** or pow()", "pow")                                               \
    X(SHIFT_LEFT, "<<", "lshift")                                                \
    X(SHIFT_RIGHT, ">>", "rshift")                                               \
    X(AND, "&", "and")                                                           \
    X(OR, "|", "or")                                                             \
    X(XOR, "^", "xor")                                                           \
    X(MATRIX_MULTIPLY, "@", "matmul")
#define AS_BINARY_OP(name, symbol, method) BINARY_##name,
typedef enum { BINARY_OPS(AS_BINARY_OP) BINARY_OP_COUNT } BinaryOp;

#define UNARY_OPS(X)               \
    X(NEGATIVE, "unary -", "neg")  \
    X(POSITIVE, "unary +", "pos")  \
    X(INVERT, "unary ~", "invert") \
    X(ABSOLUTE, "abs()", "abs")
#define AS_UNARY_OP(name, symbol, method) UNARY_##name,
typedef enum { UNARY_OPS(AS_UNARY_OP) UNARY_OP_COUNT } UnaryOp;

/* Each value is the set of outcomes (less 1, equal 2, greater 4) that make the comparison true. */
typedef enum {
    COMPARE_LT = 1,
    COMPARE_EQ = 2,
    COMPARE_LE = 3,
    COMPARE_GT = 4,
    COMPARE_NE = 5,
    COMPARE_GE = 6,
} CompareOp;

/* Whether `op` holds between two values whose order is negative, zero or positive. */
static inline bool order_satisfies(int order, CompareOp op) {
    return op & (order < 0 ? COMPARE_LT : order == 0 ? COMPARE_EQ : COMPARE_GT);
}

/* A call's `count` positional arguments, followed in `items` by one value for each keyword. */
typedef struct Args {
    Object *const *items;
    int count;
    Tuple *keywords; /* interned names, or NULL */
} Args;

typedef Object *UnaryFunction(Object *self);
typedef Object *BinaryFunction(Object *left, Object *right);
typedef Object *NativeFunction(Object *self, const Args *args);

/* One who wants many items of an iterator. `take` consumes an item and returns true, but only if it
 * can do so without running Python code or raising. */
typedef struct Taker {
    bool (*take)(struct Taker *self, Object *item);
} Taker;

/* A method or function written in C. Tables of them end with an entry that has no name. */
typedef struct Method {
    const char *name;
    NativeFunction *function;
    signed char min_args, max_args; /* positional, without self; max_args may be ANY_ARGS */
    unsigned char editions;         /* the Editions that have it; 0 for all */
    unsigned char flags;
} Method;
enum { ANY_ARGS = -1 };
enum {
    METHOD_KEYWORDS = 1, /* accepts keywords; the caller rejects them otherwise */
    METHOD_CLASS = 2,    /* self is the type */
};

/* A computed attribute, such as int.real. Tables of them end with an entry that has no name. */
typedef struct Getter {
    const char *name;
    UnaryFunction *get;
    unsigned char editions;
} Getter;

/* CPython's PyNumberMethods; sequences put their + and * here too. A binary entry is tried for
 * either operand's type, gets the operands in the order written, and returns NotImplemented for
 * a pair that it does not know. */
typedef struct NumberMethods {
    BinaryFunction *binary[BINARY_OP_COUNT];
    BinaryFunction *in_place[BINARY_OP_COUNT]; /* tried first by +=, on the left operand only */
    UnaryFunction *unary[UNARY_OP_COUNT];
    Object *(*power_modulo)(Object *base, Object *exponent, Object *modulus);
} NumberMethods;

enum {
    TYPE_WORD = 1,      /* instances are laid out as Int */
    TYPE_LIMBS = 2,     /* instances are laid out as Long */
    TYPE_CLASS = 4,     /* made by a class statement; instances have attributes (see memory.h) */
    TYPE_EXCEPTION = 8, /* BaseException or a subclass */
    TYPE_CLASSIC = 16,  /* a Python 2 class with no built-in base */
    TYPE_SEQUENCE = 32, /* its + and * are concatenation and repetition, tried after numbers' */
};

/* An entry left NULL means that the type lacks the operation; operations.h supplies the default
 * or the TypeError. Built-in types do not inherit entries. */
struct Type {
    Object head;
    const char *name;
    Type *base; /* NULL stands for `object` */
    unsigned flags;
    void (*destroy)(Object *self);
    const NumberMethods *as_number;
    UnaryFunction *repr, *str;
    Object *(*format)(Object *self, Str *spec);
    int64_t (*hash)(Object *self);
    Object *(*compare)(Object *self, Object *other, CompareOp op); /* or NotImplemented */
    int (*truth)(Object *self);
    int64_t (*length)(Object *self);
    BinaryFunction *get_item;
    bool (*set_item)(Object *self, Object *key, Object *value); /* a NULL value deletes */
    int (*contains)(Object *self, Object *item);
    UnaryFunction *iter;                          /* an iterator needs only `next` */
    UnaryFunction *next;                          /* NULL with no exception pending at the end */
    Object *(*offer)(Object *self, Taker *taker); /* `next`, skipping any items that are taken */
    NativeFunction *call;
    Object *(*construct)(Type *type, const Args *args); /* `type` may be a subclass */
    Object *(*get_attr)(Object *self, Str *name);       /* replaces the ordinary lookup */
    bool (*set_attr)(Object *self, Str *name, Object *value);
    const Method *methods;
    const Getter *getters;
    Dict *attributes; /* a class's namespace; for a built-in type, filled when first needed */
};

extern Type type_type, object_type, none_type, not_implemented_type;
#define TYPE_HEAD STATIC_HEAD(&type_type)

extern Object none_object, not_implemented_object;
#define NONE (&none_object)
#define NOT_IMPLEMENTED (&not_implemented_object)

/* What a variable holds while it has no value. Never visible to a program, and needs no retain.
 * With an object here rather than NULL, the VM's type checks cover unbound variables too. */
extern Object unbound_object;
#define UNBOUND (&unbound_object)

/* Runs the type's destroy function, deferring it when releases nest too deep for the C stack. */
void object_destroy(Object *object);

/* These take a pointer to any kind of object. */
static inline Object *retain(void *object) {
    ((Object *)object)->refcount++;
    return object;
}

static inline void release(void *object) {
    if (--((Object *)object)->refcount == 0)
        object_destroy(object);
}

static inline void release_if_set(void *object) {
    if (object)
        release(object);
}

/* The type that a program sees: where ints are one type, a long's type is `int`. */
Type *type_of(const Object *object);
bool type_is_subtype(const Type *type, const Type *base);

static inline const char *type_name(const Object *object) {
    return type_of(object)->name;
}
