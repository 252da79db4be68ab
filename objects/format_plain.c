/* A short cut for nearly all the formatting that programs do: ints of one word and strs, with at
 * most a width, a fill, and a base or commas. It writes straight into a buffer's room and runs no
 * other code, so at anything else, errors included, it gives up and the general code starts afresh.
 */
#include "objects/format.h"
#include "objects/int.h"
#include "objects/str.h"
#include "objects/word.h"
#include "objects/word_text.h"

/* With a pattern and strs no longer than these, only the start of each value needs a check. */
enum { MAX_WIDTH = 64, MAX_PATTERN = 128 };
enum { LAST_START = sizeof(BufferRoom) - MAX_PATTERN - MAX_WIDTH - MAX_WORD_DIGITS - 2 };

typedef struct PlainSpec {
    unsigned width;
    char fill, align, type; /* as in Spec, but a type of ',' is decimal with commas */
} PlainSpec;

ALWAYS_INLINE bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* Up to two digits. */
ALWAYS_INLINE unsigned read_number(const char **next) {
    unsigned number = is_digit(**next) ? *(*next)++ - '0' : 0;
    return is_digit(**next) ? number * 10 + *(*next)++ - '0' : number;
}

/* Pads a place for `size` bytes that are `length` characters. Returns it, and moves `*end` past. */
ALWAYS_INLINE char *make_place(char **end, PlainSpec spec, size_t size, size_t length) {
    char *place = *end;
    *end += size;
    if (spec.width <= length)
        return place;
    /* Too much fill is quicker than just enough, and what follows overwrites it. */
    memset(spec.align == '<' ? *end : place, spec.fill, MAX_WIDTH);
    *end += spec.width - length;
    return spec.align == '<' ? place : *end - size;
}

ALWAYS_INLINE char *write_word(char *end, PlainSpec spec, int64_t value, unsigned base) {
    size_t size = word_digit_count(word_magnitude(value), base) + (value < 0);
    char *start = end, *place = make_place(&end, spec, size, size);
    if (value < 0)
        *(spec.align == '=' ? start : place) = '-';
    word_write_digits(place + size, word_magnitude(value), base);
    return end;
}

NEVER_INLINE char *write_with_commas(char *end, PlainSpec spec, int64_t value) {
    uint64_t magnitude = word_magnitude(value);
    size_t count = word_digit_count(magnitude, 10), size = count + (count - 1) / 3 + (value < 0);
    char *place = make_place(&end, spec, size, size), *group_end = place + size;
    *place = '-';
    for (; magnitude >= 1000; magnitude /= 1000, group_end -= 4) {
        word_write_digits(group_end, 1000 + magnitude % 1000, 10); /* the 1 keeps leading zeros */
        group_end[-4] = ',';
    }
    word_write_digits(group_end, magnitude, 10);
    return end;
}

NEVER_INLINE char *write_rarer_word(char *start, PlainSpec spec, int64_t value) {
    if (spec.type == ',' && spec.align != '=')
        return write_with_commas(start, spec, value);
    if (spec.type == 'o')
        return write_word(start, spec, value, 8);
    if (spec.type != 'X' || spec.fill >= 'a')
        return NULL;
    char *end = write_word(start, spec, value, 16);
    for (char *next = start; next < end; next++)
        *next = (char)(*next >= 'a' ? *next - 'a' + 'A' : *next);
    return end;
}

/* Returns the new end, or NULL to give up. */
ALWAYS_INLINE char *write_value(char *end, const char *room, PlainSpec spec, const Object *value) {
    if (spec.width > MAX_WIDTH || end > room + LAST_START)
        return NULL;
    if (is_int(value)) {
        if (spec.type == 'd' || !spec.type)
            return write_word(end, spec, int_value(value), 10);
        if (spec.type == 'x')
            return write_word(end, spec, int_value(value), 16);
        if (spec.type == 'b')
            return write_word(end, spec, int_value(value), 2);
        return write_rarer_word(end, spec, int_value(value));
    }
    const Str *string = (const Str *)value;
    if (!is_str(value) || (spec.type && spec.type != 's') || spec.align == '=' ||
        string->size > room + LAST_START - end)
        return NULL;
    spec.align = (char)(spec.align ?: '<');
    copy_bytes(make_place(&end, spec, string->size, string->length), string->bytes, string->size);
    return end;
}

static bool finish(Buffer *buffer, char *end) {
    if (end) {
        *end = '\0';
        buffer->size = end - buffer->bytes;
    }
    return end;
}

/* [-0][width]type */
ALWAYS_INLINE PlainSpec read_percent_spec(const char **next) {
    PlainSpec spec = {0, ' ', '>', 0};
    if (**next <= '9') {
        if (**next == '-' || **next == '0')
            spec = *(*next)++ == '-' ? (PlainSpec){0, ' ', '<', 0} : (PlainSpec){0, '0', '=', 0};
        spec.width = read_number(next);
    }
    char type = *(*next)++;
    spec.type =
        (char)(type == 'b' || type == ',' || !type || (type == 's' && spec.align == '=') ? '?'
               : type == 's'                                                             ? 0
                                                                                         : type);
    return spec;
}

bool format_plain_percent(Buffer *buffer, const Str *pattern, Object *const *values,
                          int64_t count) {
    if (!is_str(&pattern->head) || pattern->size > MAX_PATTERN)
        return false;
    char *room = buffer->bytes, *end = room;
    const char *next = pattern->bytes, *stop = next + pattern->size;
    while (next < stop) {
        char byte = *next++;
        if (byte != '%')
            *end++ = byte;
        else if (*next == '%')
            *end++ = *next++;
        else if (--count < 0 ||
                 !(end = write_value(end, room, read_percent_spec(&next), *values++)))
            return false;
    }
    return count == 0 && finish(buffer, end);
}

/* [[fill]align][0][width][,][type] */
ALWAYS_INLINE PlainSpec read_spec(const char **next) {
    PlainSpec spec = {0, ' ', 0, 0};
    const char *text = *next;
    if (text[0] >= ' ' && text[0] < '{' && (text[1] == '<' || text[1] == '>')) {
        spec = (PlainSpec){0, text[0], text[1], 0};
        *next += 2;
    } else if (text[0] == '<' || text[0] == '>') {
        spec.align = *(*next)++;
    } else if (text[0] == '0') {
        spec = (PlainSpec){0, *(*next)++, '=', 0};
    }
    spec.width = **next == '0' ? 0 : read_number(next);
    if ((**next >= 'A' && **next <= 'z') || **next == ',')
        spec.type = *(*next)++;
    *next += spec.type == ',' && **next == 'd';
    return spec;
}

bool format_plain_value(Buffer *buffer, const Object *value, const Str *text) {
    const char *next = text->bytes;
    PlainSpec spec = read_spec(&next);
    return is_str(&text->head) && next == text->bytes + text->size &&
           finish(buffer, write_value(buffer->bytes, buffer->bytes, spec, value));
}

bool format_plain_fields(Buffer *buffer, const Str *pattern, const Args *args) {
    if (!is_str(&pattern->head) || pattern->size > MAX_PATTERN)
        return false;
    char *room = buffer->bytes, *end = room;
    const char *next = pattern->bytes, *stop = next + pattern->size;
    unsigned automatic = 0, by_hand = 0; /* how many fields were numbered each way */
    while (next < stop) {
        char byte = *next++;
        if (byte == '}')
            return false;
        if (byte != '{') {
            *end++ = byte;
            continue;
        }
        by_hand += is_digit(*next);
        unsigned index = is_digit(*next) ? read_number(&next) : automatic++;
        PlainSpec spec = {0};
        if (*next == ':') {
            next++;
            spec = read_spec(&next);
        }
        if (*next++ != '}' || index >= (unsigned)args->count ||
            !(end = write_value(end, room, spec, args->items[index])))
            return false;
    }
    return !(automatic && by_hand) && finish(buffer, end);
}
