/* Sources, and code objects as a program sees them. The compiler fills code objects in. */
#include "objects/code.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "objects/error.h"
#include "objects/int.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/str.h"
#include "objects/tuple.h"

Source *source_new(const char *name, const char *text, size_t size, int first_line) {
    size_t name_size = strlen(name) + 1;
    Source *source = array_resize(NULL, sizeof(Source) + size + 1 + name_size, 1);
    if (!source)
        return NULL;
    *source = (Source){
        .refcount = 1, .name = source->text + size + 1, .first_line = first_line, .size = size};
    memcpy(source->text, text, size);
    source->text[size] = '\0';
    memcpy(source->name, name, name_size);
    return source;
}

void source_release(Source *source) {
    if (--source->refcount > 0)
        return;
    free(source->line_starts);
    free(source);
}

static bool ends_line(const char *text) {
    return text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
}

/* Reports ask for every line of a long file, so a search from the top each time will not do. */
static bool index_lines(Source *source) {
    int count = 1;
    for (size_t i = 0; i + 1 < source->size; i++)
        count += ends_line(source->text + i);
    source->line_starts = calloc((size_t)count, sizeof *source->line_starts);
    if (!source->line_starts)
        return false;
    source->line_count = 1;
    for (size_t i = 0; i + 1 < source->size; i++)
        if (ends_line(source->text + i))
            source->line_starts[source->line_count++] = (uint32_t)i + 1;
    return true;
}

const char *source_line(const Source *source, int line, size_t *size) {
    if (!source->line_starts && !index_lines((Source *)source))
        return NULL;
    line -= source->first_line;
    if (line < 0 || line >= source->line_count)
        return NULL;
    const char *start = source->text + source->line_starts[line];
    const char *end = source->text + (line + 1 < source->line_count ? source->line_starts[line + 1]
                                                                    : source->size);
    while (end > start && (end[-1] == '\n' || end[-1] == '\r'))
        end--;
    *size = (size_t)(end - start);
    return start;
}

static void code_destroy(Object *self) {
    Code *code = (Code *)self;
    release_if_set(code->constants);
    release_if_set(code->names);
    release_if_set(code->slot_names);
    release_if_set(code->variable_names);
    release_if_set(code->name);
    release_if_set(code->qualified_name);
    source_release(code->source);
    free(code->instructions);
    free(code->checks);
    free(code->handlers);
    object_free(code, sizeof(Code));
}

static Object *code_repr(Object *self) {
    const Code *code = (Code *)self;
    return str_printf("<code object %s at 0x%" PRIx64 ", file \"%s\", line %d>",
                      str_text(code->name), object_address(self), code->source->name,
                      code->first_line);
}

/* CPython compares bytecode, which is not ours. */
static Object *code_compare(Object *self, Object *other, CompareOp op) {
    if (self != other && is_code(other) && (op == COMPARE_EQ || op == COMPARE_NE))
        return refuse("comparing code objects");
    return retain(NOT_IMPLEMENTED);
}

static int64_t code_hash(Object *self) {
    return (int64_t)(object_address(self) >> 4);
}

static Object *get_consts(Object *self) {
    const Code *code = (Code *)self;
    if (code->unlistable)
        return refuse("co_consts of code with %s", code->unlistable);
    if (code->listed_count == code->constants->count)
        return retain(code->constants);
    return (Object *)tuple_from_array(code->constants->items, code->listed_count);
}

static Object *get_name(Object *self) {
    return retain(((Code *)self)->name);
}

static Object *get_qualname(Object *self) {
    return retain(((Code *)self)->qualified_name);
}

static Object *get_filename(Object *self) {
    return str_from(((Code *)self)->source->name);
}

static Object *get_firstlineno(Object *self) {
    return int_from(((Code *)self)->first_line);
}

static Object *get_varnames(Object *self) {
    return retain(((Code *)self)->variable_names);
}

static Object *get_nlocals(Object *self) {
    return int_from(((Code *)self)->variable_names->count);
}

static int order_names(const void *left, const void *right) {
    return strcmp(str_text(*(Object *const *)left), str_text(*(Object *const *)right));
}

static Object *get_freevars(Object *self) {
    const Code *code = (Code *)self;
    Object *const *end = code->slot_names->items + code->slot_names->count;
    Tuple *names = tuple_from_array(end - code->free_count, code->free_count);
    if (names)
        qsort((void *)names->items, (size_t)names->count, sizeof(Object *), order_names);
    return (Object *)names;
}

static Object *get_argcount(Object *self) {
    return int_from(((Code *)self)->parameter_count);
}

static Object *get_posonlyargcount(Object *self) {
    return int_from(((Code *)self)->positional_only_count);
}

static Object *get_kwonlyargcount(Object *self) {
    return int_from(((Code *)self)->keyword_only_count);
}

static const Getter code_getters[] = {
    {"co_consts", get_consts, 0},
    {"co_name", get_name, 0},
    {"co_qualname", get_qualname, EDITION_MODERN},
    {"co_filename", get_filename, 0},
    {"co_firstlineno", get_firstlineno, 0},
    {"co_varnames", get_varnames, 0},
    {"co_nlocals", get_nlocals, 0},
    {"co_freevars", get_freevars, 0},
    {"co_argcount", get_argcount, 0},
    {"co_posonlyargcount", get_posonlyargcount, EDITION_MODERN},
    {"co_kwonlyargcount", get_kwonlyargcount, EDITIONS_3},
    {0},
};

Type code_type = {
    .head = TYPE_HEAD,
    .name = "code",
    .destroy = code_destroy,
    .repr = code_repr,
    .hash = code_hash,
    .compare = code_compare,
    .getters = code_getters,
};
