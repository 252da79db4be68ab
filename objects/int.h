/* The int that fits a machine word, and bool. An operation that overflows hands over to long.h.
 * Where the model has one int type, Int and Long are its two layouts and both are called `int`. */
#pragma once

#include "objects/object.h"

typedef struct Int {
    Object head;
    int64_t value;
} Int;

extern Type int_type, bool_type;
extern const NumberMethods int_as_number;
extern Int true_object, false_object;
#define TRUE (&true_object.head)
#define FALSE (&false_object.head)

/* Exactly an int of one word: not a bool, a long or a subclass instance. */
static inline bool is_int(const Object *object) {
    return object->type == &int_type;
}

static inline bool is_int_or_bool(const Object *object) {
    return object->type->flags == TYPE_WORD;
}

static inline int64_t int_value(const Object *object) {
    return ((const Int *)object)->value;
}

static inline Object *bool_from(bool truth) {
    return retain(truth ? TRUE : FALSE);
}

/* The cached object, else a slot from the free list, else (beyond the model's word) a long. */
Object *int_from(int64_t value);

/* Completes bool's number table from int's. */
void bool_start(void);
