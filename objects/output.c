/* Standard output and standard error, through stdio, and Python 2's rule for spaces in print. */
#include "objects/output.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "objects/attribute.h"
#include "objects/error.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/model.h"
#include "objects/operations.h"
#include "objects/tuple.h"

/* Python 2's `softspace`: whether the next item printed to each stream needs a space in front. */
static bool output_owes_space, error_owes_space;

static bool raise_write_error(void) {
    int number = errno;
    clearerr(stdout);
    Type *type = model.dialect == DIALECT_2 ? &io_error_type
                 : number == EPIPE          ? &broken_pipe_error_type
                                            : &os_error_type;
    Object *details = tuple_pair_take(int_from(number), str_from(strerror(number)));
    if (details)
        raise_take(exception_from(&type->head, details));
    release_if_set(details);
    errno = number;
    return false;
}

bool output_write(const char *text, size_t size) {
    if (hooks.output)
        hooks.output(text, size);
    return fwrite_unlocked(text, 1, size, stdout) == size || raise_write_error();
}

bool output_flush(void) {
    return fflush(stdout) == 0 || raise_write_error();
}

static bool is_stream(const Object *file) {
    return file == NONE || file == &standard_output || file == &standard_error;
}

static bool *owes_space(const Object *stream) {
    return stream == &standard_error ? &error_owes_space : &output_owes_space;
}

static bool stream_write(Object *stream, const char *text, size_t size) {
    *owes_space(stream) = false;
    if (stream != &standard_error)
        return output_write(text, size);
    if (!output_flush())
        return false;
    fwrite(text, 1, size, stderr);
    return true;
}

static bool write_take(Object *file, Object *text) {
    if (!text)
        return false;
    bool ok;
    if (is_stream(file)) {
        ok = stream_write(file, str_text(text), (size_t)((Str *)text)->size);
    } else {
        Object *write = object_get_attr(file, NAME("write"));
        ok = write && succeeded_take(object_call_with(write, 1, &text));
        release_if_set(write);
    }
    release(text);
    return ok;
}

bool output_write_object(Object *file, Object *item) {
    return write_take(file, item->type == &unicode_type ? retain(item) : object_str(item));
}

bool output_write_text(Object *file, const char *text) {
    return is_stream(file) ? stream_write(file, text, strlen(text))
                           : write_take(file, str_from(text));
}

static bool check_stream(Object *file) {
    return is_stream(file) || refuse("printing with >> to anything but sys.stdout or sys.stderr");
}

bool output_print_item(Object *file, Object *item) {
    if (!check_stream(file) || (*owes_space(file) && !output_write_text(file, " ")) ||
        !output_write_object(file, item))
        return false;
    /* A string that ends a line, or ends in a tab, needs no space after it. */
    int64_t size = is_string(item) ? ((Str *)item)->size : 0;
    int last = size ? (unsigned char)str_text(item)[size - 1] : ' ';
    *owes_space(file) = last == ' ' || !isspace(last);
    return true;
}

bool output_print_newline(Object *file) {
    return check_stream(file) && output_write_text(file, "\n");
}

bool output_end_line(void) {
    return !output_owes_space || output_write_text(NONE, "\n");
}

static Object *file_write(Object *self, const Args *args) {
    Object *text = args->items[0];
    if (!is_str(text) && text->type != &unicode_type)
        return raise_error(&type_error_type,
                           worded("expected a string or other character buffer object%.0s",
                                  "write() argument must be str, not %s", NULL),
                           type_name(text));
    if (!output_write_object(self, text))
        return NULL;
    return model.dialect == DIALECT_2 ? retain(NONE) : int_from(((Str *)text)->length);
}

static Object *file_flush(Object *self, const Args *args) {
    (void)self, (void)args;
    return output_flush() ? retain(NONE) : NULL;
}

static Object *file_repr(Object *self) {
    (void)self;
    return refuse("the repr of a file");
}

static Type file_type = {
    .head = TYPE_HEAD,
    .name = "file",
    .repr = file_repr,
    .methods =
        (const Method[]){{"write", file_write, 1, 1, 0, 0}, {"flush", file_flush, 0, 0, 0, 0}, {0}},
};

Object standard_output = STATIC_HEAD(&file_type), standard_error = STATIC_HEAD(&file_type);
