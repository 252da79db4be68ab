/* Short descriptions of values, for the views. repr() will not do: it makes objects, may run the
 * program's own code, and can take minutes for a huge int. */
#include "explain/brief.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "explain/text.h"
#include "explain/value.h"
#include "objects/dict.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/tuple.h"

enum { MAX_DECIMAL_BITS = 1 << 14, WHOLE_DECIMALS = 60, END_DECIMALS = 12, TEXT_WIDTH = 30 };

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
    value_label((Object *)object, &label);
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
