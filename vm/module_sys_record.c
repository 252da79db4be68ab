/* A tuple whose items also have names, such as sys.version_info. */
#include <string.h>

#include "objects/error.h"
#include "objects/memory.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/str.h"
#include "vm/builtin_tables.h"

typedef struct Record {
    Object head;
    const char *title;
    const char *const *names;
    Tuple *values;
} Record;

static Object *values_of(Object *record) {
    return &((Record *)record)->values->head;
}

static void record_destroy(Object *self) {
    release(values_of(self));
    object_free(self, sizeof(Record));
}

static Object *record_repr(Object *self) {
    Record *record = (Record *)self;
    Buffer text = {0};
    buffer_printf(&text, "sys.%s(", record->title);
    for (int i = 0; i < record->values->count; i++) {
        Object *value = object_repr(record->values->items[i]);
        if (!value) {
            buffer_free(&text);
            return NULL;
        }
        buffer_printf(&text, "%s%s=%s", i ? ", " : "", record->names[i], str_text(value));
        release(value);
    }
    buffer_append_text(&text, ")");
    return buffer_finish(&text);
}

static Object *record_compare(Object *self, Object *other, CompareOp op) {
    return tuple_type.compare(values_of(self), other->type == self->type ? values_of(other) : other,
                              op);
}

static int64_t record_hash(Object *self) {
    return object_hash(values_of(self));
}

static int64_t record_length(Object *self) {
    return object_length(values_of(self));
}

static Object *record_get_item(Object *self, Object *key) {
    return object_get_item(values_of(self), key);
}

static Object *record_iter(Object *self) {
    return object_iter(values_of(self));
}

static Object *record_get_attr(Object *self, Str *name) {
    Record *record = (Record *)self;
    for (int i = 0; i < record->values->count; i++)
        if (strcmp(record->names[i], name->bytes) == 0)
            return retain(record->values->items[i]);
    return refuse("'sys.%s.%s'", record->title, name->bytes);
}

static Type record_type = {
    .head = TYPE_HEAD,
    .name = "record",
    .destroy = record_destroy,
    .repr = record_repr,
    .hash = record_hash,
    .compare = record_compare,
    .length = record_length,
    .get_item = record_get_item,
    .iter = record_iter,
    .get_attr = record_get_attr,
};

Object *record_new_take(const char *title, const char *const *names, Object **values, int count) {
    Tuple *tuple = pending_error ? NULL : tuple_from_array(values, count);
    for (int i = 0; i < count; i++)
        release_if_set(values[i]);
    Record *record = tuple ? object_new(&record_type, sizeof(Record)) : NULL;
    if (!record) {
        release_if_set(tuple);
        return NULL;
    }
    *record = (Record){record->head, title, names, tuple};
    return &record->head;
}
