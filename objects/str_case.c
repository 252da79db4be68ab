/* The case and class of characters. Beyond ASCII these would take Unicode's tables, and are
 * refused. */
#include <ctype.h>

#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/str_ops.h"

enum { CASE_BIT = 'a' - 'A' };

static bool is_letter(char byte) {
    return (byte | CASE_BIT) >= 'a' && (byte | CASE_BIT) <= 'z';
}

static bool check_known_characters(const Str *string) {
    return is_narrow(string) || refuse("the case or class of a character beyond ASCII");
}

/* Whether the letter at `index` becomes a capital. */
static bool is_raised(const char *bytes, int64_t index, Casing casing) {
    if (casing == CASING_LOWER || casing == CASING_UPPER)
        return casing == CASING_UPPER;
    if (casing == CASING_SWAPPED)
        return bytes[index] & CASE_BIT;
    return index == 0 || (casing == CASING_TITLE && !is_letter(bytes[index - 1]));
}

Object *string_change_case(Object *self, const Args *args, Casing casing) {
    (void)args;
    const Str *string = (Str *)self;
    int64_t size = string->size;
    if (size == 0)
        return hand_back(self);
    Str *result = check_known_characters(string) ? string_allocate(self->type, size) : NULL;
    for (int64_t i = 0; result && i < size; i++) {
        char byte = string->bytes[i];
        if (is_letter(byte))
            byte = (char)(is_raised(string->bytes, i, casing) ? byte & ~CASE_BIT : byte | CASE_BIT);
        result->bytes[i] = byte;
    }
    return (Object *)result;
}

static int64_t count_class(const Str *string, int (*test)(int)) {
    int64_t count = 0;
    for (int64_t i = 0; i < string->size; i++)
        count += !(string->bytes[i] & 0x80) && test(string->bytes[i]);
    return count;
}

Object *string_in_class(Object *self, const Args *args, int (*test)(int)) {
    (void)args;
    const Str *string = (Str *)self;
    if (!check_known_characters(string))
        return NULL;
    bool is_case = test == islower || test == isupper; /* then only the letters matter */
    int64_t count = count_class(string, test);
    return bool_from(count > 0 && count == (is_case ? count_class(string, isalpha) : string->size));
}
