/* Labels and briefs of numbers and strings, and of other objects by their type. */
#include "explain/label.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "explain/text.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/long.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/str.h"
#include "objects/tuple.h"

enum { MAX_DECIMAL_BITS = 1 << 14, WHOLE_DECIMALS = 60, END_DECIMALS = 12, TEXT_WIDTH = 30 };
enum { LABEL_BITS = 130, LABEL_BYTES = 24 };

#define PRINT(brief, ...) snprintf((brief).text, sizeof(brief).text, __VA_ARGS__)

static Brief brief_integer(const Object *integer) {
    Brief brief;
    uint64_t bits = integer_bit_length(integer);
    bool negative = integer_sign(integer) < 0;
    if (bits > MAX_DECIMAL_BITS) {
        PRINT(brief, "a %snumber of %" PRIu64 " bits", negative ? "negative " : "", bits);
        return brief;
    }
    IntegerView view;
    char decimal[MAX_DECIMAL_BITS / 3];
    int size = (int)strlen(mpz_get_str(decimal, 10, integer_view(&view, integer)));
    if (size > WHOLE_DECIMALS)
        PRINT(brief, "%.*s...%.*s (%d decimal digits)", END_DECIMALS + negative, decimal,
              END_DECIMALS, decimal + size - END_DECIMALS, size - negative);
    else
        PRINT(brief, "%.*s%s", WHOLE_DECIMALS, decimal,
              model.has_long_type && integer->type == &long_type ? "L" : "");
    return brief;
}

static void label_float(double value, char *text, size_t size) {
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, size, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    if (!strpbrk(text, ".en"))
        snprintf(text, size, "%.1f", value);
}

static void label_string(const Str *string, char *text, size_t size) {
    int length = (int)strnlen(string->bytes, LABEL_BYTES);
    while (length && length < string->size && (string->bytes[length] & 0xC0) == 0x80)
        length--;
    const char *prefix = is_str(&string->head) ? "" : string->head.type == &bytes_type ? "b" : "u";
    snprintf(text, size, "%s'%.*s%s'", prefix, length, string->bytes,
             length < string->size ? "..." : "");
}

void label_of(const Object *object, Label *label) {
    char *text = label->value;
    size_t size = sizeof label->value;
    *text = '\0';
    *stpncpy(label->type, type_short_name(type_of(object)), sizeof label->type - 1) = '\0';
    if (object == NONE || object->type == &bool_type)
        snprintf(text, size, "%s", object == NONE ? "None" : object == TRUE ? "True" : "False");
    else if (is_integer(object) && integer_bit_length(object) <= LABEL_BITS)
        snprintf(text, size, "%.47s", brief_integer(object).text);
    else if (is_float(object))
        label_float(float_value(object), text, size);
    else if (is_string(object))
        label_string((Str *)object, text, size);
    else if (is_tuple(object) && !((Tuple *)object)->count)
        snprintf(text, size, "()");
    else if (is_type(object))
        snprintf(text, size, "%s", type_short_name((Type *)object));
}

bool remnant_of(const Object *object, Remnant *remnant) {
    size_t size = is_tuple(object)   ? sizeof(Tuple)
                  : is_float(object) ? sizeof(Float)
                                     : sizeof(Object);
    if (object->type == &long_type)
        size = long_bytes(MAX((size_t)abs(((const Long *)object)->size), MIN_LIMBS));
    else if (is_string(object))
        size = offsetof(Str, bytes) + (size_t)MIN(((const Str *)object)->size, LABEL_BYTES) + 1;
    else if (object == NONE || is_integer(object) || is_type(object) ||
             (object->type->flags & TYPE_CLASS))
        return false;
    return size <= sizeof *remnant && memcpy(remnant, object, size);
}

static int64_t item_count(const Object *object) {
    return is_list(object)    ? ((const List *)object)->count
           : is_tuple(object) ? ((const Tuple *)object)->count
           : is_dict(object)  ? ((const Dict *)object)->count
                              : -1;
}

Brief brief_value(const Object *object) {
    bool is_instance = object->type->flags & TYPE_CLASS;
    if (is_integer(object) && !is_instance && object->type != &bool_type)
        return brief_integer(object);
    Label label;
    label_of(object, &label);
    const char *type = text_safe(label.type, strlen(label.type), TEXT_WIDTH);
    Brief brief;
    if (is_instance && is_integer(object))
        PRINT(brief, "%.60s(%.64s)", type, brief_integer(object).text);
    else if (*label.value)
        PRINT(brief, "%s", text_safe(label.value, strlen(label.value), TEXT_WIDTH));
    else if (item_count(object) >= 0)
        PRINT(brief, "%s of %" PRId64, type, item_count(object));
    else
        PRINT(brief, "<%s>", type);
    return brief;
}
