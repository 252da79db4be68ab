/* int.to_bytes and int.from_bytes. */
#include <string.h>

#include "objects/error.h"
#include "objects/integer_type.h"
#include "objects/long.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/str.h"

typedef struct Layout {
    int order; /* as GMP has it: 1 for big-endian, -1 for little */
    int is_signed;
} Layout;

/* Both methods take (first, byteorder, *, signed). */
static bool read_arguments(const char *method, const char *first, int required, const Args *args,
                           Object **value, Layout *layout) {
    const char *const names[] = {first, "byteorder", "*", "signed", NULL};
    Object *values[3];
    if (!args_unpack(method, args, names, model_has(EDITION_MODERN) ? required : 2, values))
        return false;
    if (values[1] && !is_str(values[1]))
        return raise_error(&type_error_type, "%s() argument %s must be str, not %s", method,
                           worded("2", NULL, "'byteorder'"), type_name(values[1]));
    const char *order = values[1] ? str_text(values[1]) : "big";
    *value = values[0];
    layout->order = strcmp(order, "big") == 0 ? 1 : strcmp(order, "little") == 0 ? -1 : 0;
    if (!layout->order)
        return raise_error(&value_error_type, "byteorder must be either 'little' or 'big'");
    layout->is_signed = values[2] ? object_truth(values[2]) : 0;
    return layout->is_signed >= 0;
}

static Object *export_bytes(mpz_srcptr value, bool negative, int64_t length, Layout layout) {
    int64_t bits = mpz_sgn(value) ? (int64_t)mpz_sizeinbase(value, 2) : 0, used = (bits + 7) / 8;
    bool needs_sign = layout.is_signed && (bits || (negative && model_has(EDITION_MODERN)));
    if ((bits + needs_sign + 7) / 8 > length)
        return raise_error(&overflow_error_type, "int too big to convert");
    Buffer buffer = {0};
    char *bytes = buffer_reserve(&buffer, length);
    if (!bytes)
        return NULL;
    memset(bytes, 0, length);
    mpz_export(layout.order > 0 ? bytes + length - used : bytes, NULL, layout.order, 1, 0, 0,
               value);
    for (int64_t i = 0; negative && i < length; i++)
        bytes[i] = (char)~bytes[i];
    Object *result = string_new(&bytes_type, bytes, length);
    buffer_free(&buffer);
    return result;
}

Object *integer_to_bytes(Object *self, const Args *args) {
    Object *length_object = NULL;
    Layout layout = {0};
    int64_t length = 1;
    if (!read_arguments("to_bytes", "length", 0, args, &length_object, &layout) ||
        (length_object && !number_to_word(length_object, &overflow_error_type, &length)))
        return NULL;
    if (length < 0)
        return raise_error(&value_error_type, model.detailed_errors
                                                  ? "length cannot be negative"
                                                  : "length argument must be non-negative");
    IntegerView view;
    mpz_srcptr value = integer_view(&view, self);
    if (mpz_sgn(value) >= 0)
        return export_bytes(value, false, length, layout);
    if (!layout.is_signed)
        return raise_error(&overflow_error_type, "can't convert negative int to unsigned");
    mpz_t inverted; /* the bytes of x are those of ~x, flipped */
    mpz_init(inverted);
    mpz_com(inverted, value);
    Object *result = export_bytes(inverted, true, length, layout);
    mpz_clear(inverted);
    return result;
}

static Object *import_bytes(const Str *bytes, Layout layout) {
    mpz_t value, range;
    mpz_inits(value, range, NULL);
    mpz_import(value, bytes->size, layout.order, 1, 0, 0, bytes->bytes);
    if (layout.is_signed && bytes->size && mpz_tstbit(value, 8 * bytes->size - 1)) {
        mpz_setbit(range, 8 * bytes->size);
        mpz_sub(value, value, range);
    }
    Object *result = integer_from_mpz(value);
    mpz_clears(value, range, NULL);
    return result;
}

Object *integer_from_bytes(Object *type, const Args *args) {
    Object *source = NONE;
    Layout layout = {0};
    if (!read_arguments("from_bytes", "bytes", 1, args, &source, &layout))
        return NULL;
    if (is_str(source) || is_integer(source))
        return raise_error(&type_error_type, "cannot convert '%s' object to bytes",
                           type_name(source));
    Object *bytes = object_call_with(&bytes_type.head, 1, &source);
    if (!bytes)
        return NULL;
    Object *value = import_bytes((Str *)bytes, layout);
    release(bytes);
    if (!value || type == &int_type.head || type == &long_type.head)
        return value;
    Object *instance = object_call_with(type, 1, &value);
    release(value);
    return instance;
}
