/* str.format: text with fields {name.attribute[key]!conversion:spec}. */
#include <string.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/format.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/str_ops.h"

typedef struct Fields {
    Type *type;
    const Args *args;
    Object *source; /* see format_finish */
    int64_t next_automatic;
    bool numbered_by_hand;
} Fields;

typedef struct Text {
    const char *next, *end;
} Text;

static void *fail(const char *message) {
    return raise_error(&value_error_type, "%s", message);
}

/* Moves to the first of the `stops`, or the end, and returns what was passed. */
ALWAYS_INLINE Text take_until(Text *text, const char *stops) {
    Text taken = {text->next, NULL};
    while (text->next < text->end && !is_one_of((unsigned char)*text->next, stops))
        text->next++;
    taken.end = text->next;
    return taken;
}

/* The number that the text spells; -1 if it is not all digits, -2 on failure. */
static int64_t number_in(Text text) {
    int64_t number = -1;
    if (format_read_count(&text.next, INT64_MAX, &number))
        return text.next == text.end ? number : -1;
    fail("Too many decimal digits in format string");
    return -2;
}

static Object *keyword_argument(const Fields *fields, Text name) {
    const Args *args = fields->args;
    size_t size = name.end - name.next;
    for (int i = 0; i < args_keyword_count(args); i++) {
        const Str *keyword = (Str *)args->keywords->items[i];
        if ((size_t)keyword->size == size && memcmp(keyword->bytes, name.next, size) == 0)
            return retain(args->items[args->count + i]);
    }
    Object *key = string_new(fields->type, name.next, size);
    if (key)
        raise_with(&key_error_type, key);
    release_if_set(key);
    return NULL;
}

static Object *argument(Fields *fields, Text name) {
    bool automatic = name.next == name.end;
    int64_t index = automatic ? fields->next_automatic++ : number_in(name);
    if (index < 0)
        return index == -1 ? keyword_argument(fields, name) : NULL;
    fields->numbered_by_hand |= !automatic;
    if (fields->numbered_by_hand && fields->next_automatic > 0)
        return fail(
            automatic
                ? "cannot switch from manual field specification to automatic field numbering"
                : "cannot switch from automatic field numbering to manual field specification");
    if (index < fields->args->count)
        return retain(fields->args->items[index]);
    if (!model_has(EDITION_MODERN))
        return raise_error(&index_error_type, "tuple index out of range");
    return raise_error(&index_error_type,
                       "Replacement index %ld out of range for positional args tuple", (long)index);
}

/* Follows one .attribute or [key]. */
static Object *follow(const Fields *fields, Object *value, Text *path) {
    char mark = *path->next++;
    if (mark != '.' && mark != '[')
        return fail("Only '.' or '[' may follow ']' in format field specifier");
    Text name = take_until(path, mark == '.' ? ".[" : "]");
    if (mark == '[' && path->next++ == path->end)
        return fail("Missing ']' in format string");
    if (name.next == name.end)
        return fail("Empty attribute in format string");
    size_t size = name.end - name.next;
    int64_t index = mark == '[' ? number_in(name) : -1;
    Object *key = index == -2   ? NULL
                  : index >= 0  ? int_from(index)
                  : mark == '.' ? (Object *)str_intern(name.next, size)
                                : string_new(fields->type, name.next, size);
    if (!key)
        return NULL;
    Object *part = mark == '.' ? object_get_attr(value, (Str *)key) : object_get_item(value, key);
    release(key);
    return part;
}

static Object *look_up(Fields *fields, Text path) {
    Object *value = argument(fields, take_until(&path, ".["));
    while (value && path.next < path.end) {
        Object *whole = value;
        value = follow(fields, whole, &path);
        release(whole);
    }
    return value;
}

static Object *convert_take(Object *value, char conversion) {
    if (!value || !conversion)
        return value;
    Object *text =
        conversion == 'r'   ? object_repr(value)
        : conversion == 's' ? (value->type == &unicode_type ? retain(value) : object_str(value))
        : conversion == 'a' && model.dialect == DIALECT_3
            ? object_ascii(value)
            : raise_error(&value_error_type, "Unknown conversion specifier %c", conversion);
    release(value);
    return text;
}

static Object *expand(Fields *fields, Text text, int depth);

/* `field` is what stands between the braces. */
static Object *render(Fields *fields, Text field, int depth) {
    Text path = take_until(&field, "[:!");
    while (model.dialect == DIALECT_3 && field.next < field.end && *field.next == '[') {
        take_until(&field, "]");
        path.end = take_until(&field, "[:!").end;
    }
    path.end = take_until(&field, ":!").end;
    char conversion = 0;
    if (field.next < field.end && *field.next++ == '!') {
        if (field.next == field.end)
            return fail(worded("end of format while looking for conversion specifier",
                               "unmatched '{' in format spec", NULL));
        conversion = *field.next++;
        if (field.next < field.end && *field.next++ != ':')
            return fail(worded("expected ':' after format specifier",
                               "expected ':' after conversion specifier", NULL));
    }
    Object *value = convert_take(look_up(fields, path), conversion);
    if (!value)
        return NULL;
    bool has_spec = field.next < field.end;
    Object *spec = has_spec ? expand(fields, field, depth + 1) : NULL;
    Object *text = spec || !has_spec ? object_format(value, (Str *)spec) : NULL;
    release_if_set(spec);
    release(value);
    if (!text || text->type == fields->type)
        return text;
    /* Python 2 makes it the pattern's type, by way of ASCII. */
    Object *same = fields->type->construct(fields->type, &(Args){&text, 1, NULL});
    release(text);
    return same;
}

/* Renders the field whose opening brace has just been passed. */
static Object *render_next(Fields *fields, Text *text, int depth) {
    Text field = {text->next, NULL};
    for (int open = 1; open > 0; open += *text->next++ == '{' ? 1 : -1) {
        take_until(text, "{}");
        if (text->next == text->end)
            return fail(worded("unmatched '{' in format",
                               memchr(field.next, ':', text->end - field.next)
                                   ? "unmatched '{' in format spec"
                                   : "expected '}' before end of string",
                               NULL));
    }
    field.end = text->next - 1;
    return render(fields, field, depth);
}

static Object *expand(Fields *fields, Text text, int depth) {
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    while (!buffer.failed && text.next < text.end) {
        char byte = *text.next++;
        bool is_brace = byte == '{' || byte == '}';
        if (!is_brace || (text.next < text.end && *text.next == byte)) {
            buffer_append_byte(&buffer, byte);
            text.next += is_brace;
        } else if (byte == '}' || text.next == text.end) {
            buffer_append_take(
                &buffer,
                raise_error(&value_error_type, "Single '%c' encountered in format string", byte));
        } else {
            buffer_append_take(&buffer, depth < 2 ? render_next(fields, &text, depth)
                                                  : fail("Max string recursion exceeded"));
        }
    }
    return format_finish(&buffer, fields->type, fields->source);
}

Object *format_fields(Object *self, const Args *args) {
    bool one_field = args->count > 0 && str_text(self)[0] == '{';
    Fields fields = {.type = self->type, .args = args, .source = one_field ? args->items[0] : self};
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    if (format_plain_fields(&buffer, (Str *)self, args))
        return format_finish(&buffer, &str_type, fields.source);
    return expand(&fields, (Text){str_text(self), str_text(self) + ((Str *)self)->size}, 0);
}
