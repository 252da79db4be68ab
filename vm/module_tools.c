/* The few names of functools and itertools that small programs use. */
#include "objects/attribute.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/sequence.h"
#include "objects/word.h"
#include "vm/builtin_tables.h"
#include "vm/function.h"

/* The decorator that wraps() returns. Its self is the wrapped function. */
static NATIVE(copy_labels) {
    Object *wrapper = args->items[0];
    if (self->type != &function_type || wrapper->type != &function_type)
        return refuse("functools.wraps of anything but two functions");
    Dict *from = ((Function *)self)->attributes, **to = &((Function *)wrapper)->attributes;
    bool ok = !from || ((*to || (*to = dict_new())) && dict_merge(*to, from));
    Str *labels[4];
    labels[0] = NAME("__module__");
    labels[1] = NAME("__name__");
    labels[2] = NAME("__doc__");
    labels[3] = NAME("__qualname__");
    for (int i = 0; ok && i < (model.dialect == DIALECT_2 ? 3 : 4); i++) {
        Object *value = object_get_attr(self, labels[i]);
        ok = value && object_set_attr(wrapper, labels[i], value);
        release_if_set(value);
    }
    ok = ok && (model.dialect == DIALECT_2 || object_set_attr(wrapper, NAME("__wrapped__"), self));
    return ok ? retain(wrapper) : NULL;
}

static NATIVE(functools_wraps) {
    static const Method decorator = {"update_wrapper", copy_labels, 1, 1, 0, 0};
    if (args->count > 1 || args->keywords)
        return refuse("functools.wraps with options");
    return native_new(&decorator, args->items[0], NULL);
}

Module functools_module = {
    .head = MODULE_HEAD,
    .name = "functools",
    .functions = (const Method[]){{"reduce", builtin_reduce, 2, 3, 0, 0},
                                  {"wraps", functools_wraps, 1, 3, 0, METHOD_KEYWORDS},
                                  {0}},
};

/* itertools.count keeps a word unboxed while the step is 1, so each item is a new int. */
typedef struct Count {
    Object head;
    Object *value, *step; /* both NULL while `word` serves */
    int64_t word;
} Count;

static Object *count_construct(Type *type, const Args *args) {
    Object *values[2];
    if (!args_unpack("count", args, (const char *[]){"start", "step", NULL}, 0, values))
        return NULL;
    Object *start = values[0], *step = values[1];
    for (int i = 0; i < 2; i++)
        if (values[i] && !is_int(values[i]) && values[i]->type != &long_type &&
            !is_float(values[i]))
            return refuse("itertools.count of a '%s'", type_name(values[i]));
    Count *count = object_new(type, sizeof(Count));
    if (!count)
        return NULL;
    *count = (Count){.head = count->head, .word = start && is_int(start) ? int_value(start) : 0};
    if ((start && !is_int(start)) || (step && !(is_int(step) && int_value(step) == 1))) {
        count->value = start ? retain(start) : int_from(0);
        count->step = step ? retain(step) : int_from(1);
    }
    return unless_failed_take(count);
}

static void count_destroy(Object *self) {
    release_if_set(((Count *)self)->value);
    release_if_set(((Count *)self)->step);
    object_free(self, sizeof(Count));
}

static Object *count_next(Object *self) {
    Count *count = (Count *)self;
    if (!count->value && count->word < ~word_min())
        return int_from(count->word++);
    if ((!count->step && !(count->step = int_from(1))) ||
        (!count->value && !(count->value = int_from(count->word))))
        return NULL;
    Object *item = count->value, *next = number_binary(BINARY_ADD, item, count->step);
    if (!next)
        return NULL;
    count->value = next;
    return item;
}

static Object *count_repr(UNUSED Object *self) {
    return refuse("the repr of an itertools.count");
}

static Type count_type = {
    .head = TYPE_HEAD,
    .name = "itertools.count",
    .destroy = count_destroy,
    .repr = count_repr,
    .next = count_next,
    .construct = count_construct,
};

VALUE(get_count, retain(&count_type))

Module itertools_module = {
    .head = MODULE_HEAD,
    .name = "itertools",
    .values = (const Getter[]){{"count", get_count, 0}, {0}},
};
