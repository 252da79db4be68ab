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

/* A finite value is exactly the result times 2 ** `*exponent`. */
int64_t float_mantissa(double value, int *exponent);
/* float(string). */
Object *float_parse(Str *text);

/* How a float is spelled. */
typedef struct FloatStyle {
    char form; /* 'e', 'f' or 'g' as in printf; or 'r' for the fewest digits that read back */
    int64_t precision; /* unused by 'r' */
    bool alternate;    /* keeps the point, and the trailing zeros of 'g' */
    bool marks_whole;  /* a whole number ends in ".0" */
} FloatStyle;

/* The style of str(), or of repr(). */
FloatStyle float_style(bool for_str);
/* Appends the value without its sign, in lower case. */
struct Buffer;
void float_append_magnitude(struct Buffer *buffer, double value, FloatStyle style);
/* The float nearest to `value` rounded to so many decimal places. */
Object *float_round_decimal(double value, int64_t places, bool ties_away);

/* Entries for the type table. */
UnaryFunction float_repr, float_str;
NativeFunction float_method_hex, float_method_fromhex;
