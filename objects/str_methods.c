/* The methods of str, unicode and bytes. Searching works on the bytes, which UTF-8 allows.
 * A method that changes nothing returns the string itself where CPython's does. */
#include <ctype.h>

#include "objects/error.h"
#include "objects/format.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/key.h"
#include "objects/native.h"
#include "objects/sequence.h"
#include "objects/slice.h"
#include "objects/str_ops.h"
#include "objects/subclass.h"

/* A stretch of a string, in bytes. */
typedef struct Stretch {
    int64_t start, end;
} Stretch;

typedef enum { NEITHER, LEFT, RIGHT, BOTH } Side;

Type *string_operand(const Str *string, Object *argument) {
    const Type *type = string->head.type;
    if (string_mixes_with(type, argument))
        return string_common_type(string, (Str *)argument);
    const char *format = type == &bytes_type ? "a bytes-like object is required, not '%s'"
                         : type == &unicode_type
                             ? "coercing to Unicode: need string or buffer, %s found"
                             : worded("expected a string or other character buffer object%.0s",
                                      "must be str, not %s", NULL);
    return raise_error(&type_error_type, format, type_name(argument));
}

/* Newer Pythons say which argument is not a str, in these `editions`. */
static bool check_text(Object *self, Object *argument, const char *method, int number,
                       unsigned editions) {
    return !is_str(self) || is_str(argument) || !model_has(editions) ||
           raise_error(&type_error_type, "%s() argument %d must be str, not %s", method, number,
                       argument == NONE ? "None" : type_name(argument));
}

static Object *part_of(Str *string, Type *type, int64_t start, int64_t end) {
    if (end - start == string->size && type == string->head.type)
        return hand_back(&string->head);
    return string_new(type, string->bytes + start, end - start);
}

/* Reads the optional start and end that follow a pattern. `end` may come out before `start`. */
static bool read_stretch(const Str *string, const Args *args, Stretch *stretch) {
    int64_t bounds[2] = {0, string->length};
    for (int i = 1; i < args->count; i++) {
        int64_t *bound = &bounds[i - 1];
        if (!slice_bound(args->items[i], bound))
            return false;
        if (*bound < 0)
            *bound = *bound + string->length < 0 ? 0 : *bound + string->length;
    }
    stretch->start =
        bounds[0] > string->length ? string->size + 1 : string_offset(string, bounds[0]);
    stretch->end = bounds[1] >= string->length ? string->size : string_offset(string, bounds[1]);
    return true;
}

/* The byte at which the pattern is first found from that side, or -1. */
ALWAYS_INLINE int64_t search(const Str *string, Stretch within, const Str *pattern, Side from) {
    if (within.end - within.start < pattern->size)
        return -1;
    const char *bytes = string->bytes;
    if (from == LEFT) {
        size_t size = within.end - within.start;
        const char *found = pattern->size == 1
                                ? memchr(bytes + within.start, pattern->bytes[0], size)
                                : memmem(bytes + within.start, size, pattern->bytes, pattern->size);
        return found ? found - bytes : -1;
    }
    for (int64_t at = within.end - pattern->size; at >= within.start; at--)
        if (memcmp(bytes + at, pattern->bytes, pattern->size) == 0)
            return at;
    return -1;
}

static int64_t characters_in(const Str *string, int64_t start, int64_t end) {
    return is_narrow(string) ? end - start : utf8_length(string->bytes + start, end - start);
}

/* Reads the arguments of find and its kin. */
ALWAYS_INLINE Str *read_pattern(const char *method, Object *self, const Args *args,
                                Stretch *within) {
    *within = (Stretch){0, ((Str *)self)->size};
    if (LIKELY(args->count == 1 && args->items[0]->type == self->type))
        return (Str *)retain(args->items[0]);
    if (!check_text(self, args->items[0], method, 1, EDITION_MODERN) ||
        !read_stretch((Str *)self, args, within))
        return NULL;
    return string_pattern((Str *)self, args->items[0]);
}

static Object *find(Object *self, const Args *args, Side from, bool must_find) {
    Stretch within;
    const char *name = (must_find ? "rindex" : "rfind") + (from == LEFT);
    Str *string = (Str *)self, *pattern = read_pattern(name, self, args, &within);
    if (!pattern)
        return NULL;
    int64_t at = search(string, within, pattern, from);
    release(pattern);
    if (at < 0 && must_find)
        return raise_error(&value_error_type, "%s not found",
                           self->type == &bytes_type ? "subsection" : "substring");
    return int_from(at < 0 ? -1 : characters_in(string, 0, at));
}

static Object *method_count(Object *self, const Args *args) {
    Stretch within;
    Str *string = (Str *)self, *pattern = read_pattern("count", self, args, &within);
    if (!pattern)
        return NULL;
    int64_t count = 0;
    if (pattern->size == 0 && within.start <= within.end)
        count = characters_in(string, within.start, within.end) + 1;
    else if (pattern->size == 1 && within.start < within.end)
        count = count_bytes(string->bytes + within.start, within.end - within.start, 0xff,
                            pattern->bytes[0]);
    else
        for (int64_t at; (at = search(string, within, pattern, LEFT)) >= 0; count++)
            within.start = at + pattern->size;
    release(pattern);
    return int_from(count);
}

static bool has_affix(const Str *string, Stretch within, const Str *affix, Side side) {
    return within.end - within.start >= affix->size &&
           memcmp(string->bytes + (side == LEFT ? within.start : within.end - affix->size),
                  affix->bytes, affix->size) == 0;
}

static Object *test_affix(Object *self, const Args *args, Side side) {
    Stretch within;
    Object *given = args->items[0];
    const char *name = side == LEFT ? "startswith" : "endswith";
    if (!read_stretch((Str *)self, args, &within))
        return NULL;
    given = contents_peek(given);
    if (!is_tuple(given) && !string_mixes_with(self->type, given))
        return raise_error(&type_error_type, "%s first arg must be %s, not %s", name,
                           self->type == &bytes_type
                               ? "bytes or a tuple of bytes"
                               : worded("str, unicode, or tuple", "str or a tuple of str", NULL),
                           type_name(given));
    for (int64_t i = 0; i < (is_tuple(given) ? sequence_count(given) : 1); i++) {
        Object *affix = is_tuple(given) ? sequence_items(given)[i] : given;
        if (is_str(self) && !is_str(affix) && model.dialect == DIALECT_3)
            return raise_error(&type_error_type, "tuple for %s must only contain str, not %s", name,
                               type_name(affix));
        if (!string_operand((Str *)self, affix))
            return NULL;
        bool always = self->type == &unicode_type && ((Str *)affix)->size == 0;
        if (always || has_affix((Str *)self, within, (Str *)affix, side))
            return bool_from(true);
    }
    return bool_from(false);
}

static Object *remove_affix(Object *self, const Args *args, Side side) {
    Str *string = (Str *)self, *affix = (Str *)args->items[0];
    if (!string_operand(string, args->items[0]))
        return NULL;
    int64_t size = has_affix(string, (Stretch){0, string->size}, affix, side) ? affix->size : 0;
    return part_of(string, self->type, side == LEFT ? size : 0,
                   string->size - (side == LEFT ? 0 : size));
}

bool is_unicode_space(uint32_t code) {
    if (code < 0x80)
        return isspace((int)code) || (code >= 0x1c && code <= 0x1f);
    return code == 0x85 || code == 0xa0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200a) ||
           code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x205f || code == 0x3000;
}

static inline bool is_space(const Str *string, uint32_t code) {
    if (code >= ' ' && code < 0x80)
        return code == ' ';
    return type_is_text(string->head.type) ? is_unicode_space(code) : isspace((int)code) != 0;
}

/* Drops characters from one side while they are, or are not, in `set`: whitespace if NULL. */
ALWAYS_INLINE Stretch skip(const Str *string, Stretch rest, Side side, const Str *set,
                           bool while_in) {
    while (rest.start < rest.end) {
        int64_t start = side == LEFT ? rest.start : string_step_back(string, rest.end), end = start;
        uint32_t code = is_narrow(string) ? (unsigned char)string->bytes[end++]
                                          : string_character_at(string, &end);
        bool in = set ? memmem(set->bytes, set->size, string->bytes + start, end - start) != NULL
                      : is_space(string, code);
        if (in != while_in)
            break;
        rest = side == LEFT ? (Stretch){end, rest.end} : (Stretch){rest.start, start};
    }
    return rest;
}

static Object *strip(Object *self, const Args *args, Side sides) {
    Str *string = (Str *)self;
    Object *set = args->count && args->items[0] != NONE ? args->items[0] : NULL;
    if (set && self->type != &bytes_type && !string_mixes_with(self->type, set))
        return raise_error(&type_error_type, "%sstrip arg must be None%s",
                           sides == LEFT    ? "l"
                           : sides == RIGHT ? "r"
                                            : "",
                           worded(", str or unicode", " or str", NULL));
    Type *type = set ? string_operand(string, set) : self->type;
    Stretch rest = {0, string->size};
    for (Side side = LEFT; type && side <= RIGHT; side++)
        if (sides & side)
            rest = skip(string, rest, side, (Str *)set, true);
    return type ? part_of(string, type, rest.start, rest.end) : NULL;
}

/* Finds the next separator from one side of `rest`. False if there is none. */
ALWAYS_INLINE bool find_gap(const Str *string, Stretch rest, const Str *separator, Side from,
                            Stretch *gap) {
    if (separator) {
        gap->start = search(string, rest, separator, from);
        gap->end = gap->start + separator->size;
        return gap->start >= 0;
    }
    Stretch after = skip(string, rest, from, NULL, false);
    gap->start = gap->end = from == LEFT ? after.start : after.end;
    return after.start < after.end;
}

static Type *separator_type(const Str *string, Object *separator) {
    Type *type = string_operand(string, separator);
    return !type || ((Str *)separator)->size ? type
                                             : raise_error(&value_error_type, "empty separator");
}

ALWAYS_INLINE Object *split(Object *self, const Args *args, Side from) {
    Str *string = (Str *)self;
    Object *values[2];
    int64_t limit = -1;
    const char *name = from == LEFT ? "split" : "rsplit";
    if ((model.dialect == DIALECT_2 && !args_check(name, args, 0, 2)) ||
        !args_unpack(name, args, (const char *[]){"sep", "maxsplit", NULL}, 0, values) ||
        (values[1] && !size_argument(values[1], &limit)))
        return NULL;
    Str *separator = values[0] == NONE ? NULL : (Str *)values[0];
    if (separator && is_str(self) && !is_str(values[0]) && model.dialect == DIALECT_3)
        return raise_error(&type_error_type, "must be str or None, not %s", type_name(values[0]));
    Type *type = separator ? separator_type(string, values[0]) : self->type;
    List *parts = type ? list_new(0) : NULL;
    Stretch rest = {0, string->size}, gap;
    for (bool more = parts; more;) {
        rest = separator ? rest : skip(string, rest, from, NULL, true);
        if (!separator && rest.start == rest.end)
            break;
        Stretch part = rest;
        more = parts->count != limit && find_gap(string, rest, separator, from, &gap);
        if (more) {
            Stretch before = {rest.start, gap.start}, after = {gap.end, rest.end};
            part = from == LEFT ? before : after;
            rest = from == LEFT ? after : before;
        }
        if (!keep_running() ||
            !list_append_take(parts, part_of(string, type, part.start, part.end)))
            return keep_if(false, parts);
    }
    if (parts && from == RIGHT)
        reverse_items(parts->items, parts->count);
    return (Object *)parts;
}

static bool ends_line(const Type *type, uint32_t code) {
    bool in_text = code == '\v' || code == '\f' || (code >= 0x1c && code <= 0x1e) || code == 0x85 ||
                   code == 0x2028 || code == 0x2029;
    return code == '\n' || code == '\r' || (in_text && type_is_text(type));
}

static Object *method_splitlines(Object *self, const Args *args) {
    Str *string = (Str *)self;
    Object *option;
    if (!args_unpack("splitlines", args, (const char *[]){"keepends", NULL}, 0, &option))
        return NULL;
    int keeps_ends = option ? object_truth(option) : 0;
    List *lines = keeps_ends < 0 ? NULL : list_new(0);
    for (int64_t start = 0, next = 0; lines && start < string->size; start = next) {
        int64_t end = start;
        while (end < string->size && !ends_line(self->type, string_character_at(string, &next)))
            end = next;
        next += string->bytes[end] == '\r' && string->bytes[next] == '\n';
        Object *line = part_of(string, self->type, start, keeps_ends ? next : end);
        lines = (List *)keep_if(list_append_take(lines, line), lines);
    }
    return (Object *)lines;
}

static Object *partition(Object *self, const Args *args, Side from) {
    Str *string = (Str *)self;
    Type *type = separator_type(string, args->items[0]);
    Tuple *parts = type ? tuple_new(3) : NULL;
    Stretch gap;
    if (!parts)
        return NULL;
    if (!find_gap(string, (Stretch){0, string->size}, (Str *)args->items[0], from, &gap))
        gap.start = gap.end = from == LEFT ? string->size : 0;
    int64_t cuts[] = {0, gap.start, gap.end, string->size};
    for (int i = 0; i < 3; i++)
        parts->items[i] = part_of(string, type, cuts[i], cuts[i + 1]);
    return unless_failed_take(parts);
}

static Object *method_replace(Object *self, const Args *args) {
    Object *values[3];
    int64_t limit = -1;
    if ((!model_has(EDITION_MODERN) && !args_check("replace", args, 2, 3)) ||
        !args_unpack("replace", args, (const char *[]){"", "", "count", NULL}, 2, values) ||
        !check_text(self, values[0], "replace", 1, EDITIONS_3) ||
        !check_text(self, values[1], "replace", 2, EDITIONS_3) ||
        (values[2] && !size_argument(values[2], &limit)))
        return NULL;
    Str *string = (Str *)self, *old = (Str *)values[0], *new = (Str *)values[1];
    Type *first = string_operand(string, values[0]);
    Type *second = first ? string_operand(string, values[1]) : NULL;
    if (!second || (first != second && is_str(self) && !string_common_type(old, new)))
        return NULL;
    Type *type = first == self->type ? second : first;
    if (string->size == 0 && limit >= 0 && !model_has(EDITION_MODERN))
        limit = 0;
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    int64_t done = 0, count = 0;
    for (int64_t from = 0, at; count != limit && !buffer.failed; count++) {
        if ((at = search(string, (Stretch){from, string->size}, old, LEFT)) < 0)
            break;
        buffer_append(&buffer, string->bytes + done, at - done);
        buffer_append(&buffer, new->bytes, new->size);
        from = done = at + old->size;
        if (old->size == 0)
            string_character_at(string, &from);
    }
    if (count == 0)
        return part_of(string, type, 0, string->size);
    buffer_append(&buffer, string->bytes + done, string->size - done);
    return buffer_finish_unshared(&buffer, type);
}

static Object *method_join(Object *self, const Args *args) {
    if (!type_is_iterable(args->items[0]->type))
        return raise_error(&type_error_type, "can only join an iterable");
    Object *sequence = sequence_from(args->items[0]), *joined = NULL;
    if (!sequence)
        return NULL;
    Object **items = sequence_items(sequence);
    int64_t count = sequence_count(sequence), i = 0;
    while (i < count && (items[i]->type == self->type || string_mixes_with(self->type, items[i])))
        i++;
    if (i < count)
        raise_error(&type_error_type, "sequence item %ld: expected %s, %s found", (long)i,
                    self->type == &bytes_type     ? "a bytes-like object"
                    : self->type == &unicode_type ? "string or Unicode"
                                                  : worded("string", "str instance", NULL),
                    type_name(items[i]));
    else if (count == 1 && items[0]->type == self->type)
        joined = hand_back(items[0]);
    else
        joined = string_join((Str *)self, items, count);
    release(sequence);
    return joined;
}

/* `sides` is where the string goes, or NEITHER for zfill, which pads after a sign. */
static Object *justify(Object *self, const Args *args, Side sides) {
    Str *string = (Str *)self, *fill = args->count > 1 ? (Str *)args->items[1] : NULL;
    int64_t width;
    if (!size_argument(args->items[0], &width))
        return NULL;
    if (fill && fill->head.type != self->type && is_string(&fill->head))
        return refuse("a fill character of another string type");
    if (fill && (fill->head.type != self->type || fill->length != 1))
        return raise_error(&type_error_type,
                           "The fill character must be exactly one character long");
    if (width <= string->length)
        return hand_back(self);
    int64_t room = width - string->length;
    int64_t before = sides == LEFT ? 0 : sides == BOTH ? room / 2 + (room & width & 1) : room;
    const char *bytes = fill ? fill->bytes : sides ? " " : "0";
    bool after_sign = !sides && (string->bytes[0] == '-' || string->bytes[0] == '+');
    BufferRoom space;
    Buffer buffer = buffer_in(space);
    buffer_append(&buffer, string->bytes, after_sign);
    buffer_insert(&buffer, buffer.size, bytes, fill ? fill->size : 1, before);
    buffer_append(&buffer, string->bytes + after_sign, string->size - after_sign);
    buffer_insert(&buffer, buffer.size, bytes, fill ? fill->size : 1, room - before);
    return buffer_finish_as(&buffer, self->type);
}

static Object *method_isspace(Object *self, const Args *args) {
    (void)args;
    Stretch rest = skip((Str *)self, (Stretch){0, ((Str *)self)->size}, LEFT, NULL, true);
    return bool_from(rest.end > 0 && rest.start == rest.end);
}

static Object *method_isascii(Object *self, const Args *args) {
    (void)args;
    return bool_from(string_is_ascii((Str *)self));
}

/* The methods that are a function above with one or two more arguments. */
#define VARIANTS(X) /* name, least and most arguments, editions, flags, function, arguments */ \
    X(find, 1, 3, 0, 0, find, LEFT, false)                                                     \
    X(rfind, 1, 3, 0, 0, find, RIGHT, false)                                                   \
    X(index, 1, 3, 0, 0, find, LEFT, true)                                                     \
    X(rindex, 1, 3, 0, 0, find, RIGHT, true)                                                   \
    X(startswith, 1, 3, 0, 0, test_affix, LEFT)                                                \
    X(endswith, 1, 3, 0, 0, test_affix, RIGHT)                                                 \
    X(removeprefix, 1, 1, EDITION_MODERN, 0, remove_affix, LEFT)                               \
    X(removesuffix, 1, 1, EDITION_MODERN, 0, remove_affix, RIGHT)                              \
    X(strip, 0, 1, 0, 0, strip, BOTH)                                                          \
    X(lstrip, 0, 1, 0, 0, strip, LEFT)                                                         \
    X(rstrip, 0, 1, 0, 0, strip, RIGHT)                                                        \
    X(split, 0, 2, 0, METHOD_KEYWORDS, split, LEFT)                                            \
    X(rsplit, 0, 2, 0, METHOD_KEYWORDS, split, RIGHT)                                          \
    X(partition, 1, 1, 0, 0, partition, LEFT)                                                  \
    X(rpartition, 1, 1, 0, 0, partition, RIGHT)                                                \
    X(ljust, 1, 2, 0, 0, justify, LEFT)                                                        \
    X(rjust, 1, 2, 0, 0, justify, RIGHT)                                                       \
    X(center, 1, 2, 0, 0, justify, BOTH)                                                       \
    X(zfill, 1, 1, 0, 0, justify, NEITHER)                                                     \
    X(lower, 0, 0, 0, 0, string_change_case, CASING_LOWER)                                     \
    X(upper, 0, 0, 0, 0, string_change_case, CASING_UPPER)                                     \
    X(swapcase, 0, 0, 0, 0, string_change_case, CASING_SWAPPED)                                \
    X(capitalize, 0, 0, 0, 0, string_change_case, CASING_CAPITALIZED)                          \
    X(title, 0, 0, 0, 0, string_change_case, CASING_TITLE)                                     \
    X(isalnum, 0, 0, 0, 0, string_in_class, isalnum)                                           \
    X(isalpha, 0, 0, 0, 0, string_in_class, isalpha)                                           \
    X(isdigit, 0, 0, 0, 0, string_in_class, isdigit)                                           \
    X(islower, 0, 0, 0, 0, string_in_class, islower)                                           \
    X(isupper, 0, 0, 0, 0, string_in_class, isupper)

#define AS_FUNCTION(name, least, most, editions, flags, function, ...) \
    static Object *method_##name(Object *self, const Args *args) {     \
        return function(self, args, __VA_ARGS__);                      \
    }
VARIANTS(AS_FUNCTION)

// clang-format off
#define AS_METHOD(name, least, most, editions, flags, ...) \
    {#name, method_##name, least, most, editions, flags},
#define COMMON_METHODS                                           \
    VARIANTS(AS_METHOD)                                          \
    {"count", method_count, 1, 3, 0, 0},                         \
    {"isascii", method_isascii, 0, 0, EDITIONS_3, 0},            \
    {"isspace", method_isspace, 0, 0, 0, 0},                     \
    {"join", method_join, 1, 1, 0, 0},                           \
    {"replace", method_replace, 0, 3, 0, METHOD_KEYWORDS},       \
    {"splitlines", method_splitlines, 0, 1, 0, METHOD_KEYWORDS}
// clang-format on

const Method string_methods[] = {
    COMMON_METHODS,
    {"decode", string_method_decode, 0, 2, EDITION_CLASSIC, METHOD_KEYWORDS},
    {"encode", string_method_encode, 0, 2, 0, METHOD_KEYWORDS},
    {"format", format_fields, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"isdecimal", method_isdigit, 0, 0, EDITIONS_3, 0},
    {"isnumeric", method_isdigit, 0, 0, EDITIONS_3, 0},
    {0},
};

const Method bytes_methods[] = {
    COMMON_METHODS,
    {"decode", string_method_decode, 0, 2, 0, METHOD_KEYWORDS},
    {"fromhex", bytes_method_fromhex, 1, 1, 0, METHOD_CLASS},
    {"hex", bytes_method_hex, 0, 2, 0, METHOD_KEYWORDS},
    {0},
};
