/* Floats: boxed doubles with no cache. */
#pragma once

#include "objects/object.h"

typedef struct Float {
    Object head;
    double value;
} Float;

extern Type float_type;

static inline bool is_float(const Object *object) {
    return object->type == &float_type;
}

static inline double float_value(const Object *object) {
    return ((const Float *)object)->value;
}

Object *float_from(double value);
/* A float, an integer, or an object with __float__, as a double. */
bool object_to_double(Object *object, double *value);
/* base ** exponent, with Python's errors. */
Object *float_power(double base, double exponent);
/* round(value, places) as the dialect does it; `places` may be NULL. */
Object *float_round(double value, Object *places);
