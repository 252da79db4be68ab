/* The function type: making one, calling it from C, and its attributes. */
#include "vm/function.h"

#include <string.h>

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "objects/missing.h"
#include "objects/operations.h"
#include "vm/generator.h"
#include "vm/loop.h"

static void *retain_unless_none(Object *part) {
    return part == NONE ? NULL : retain(part);
}

Object *function_new(Routine *parent, Step *step, Object *const *parts) {
    Code *code = (Code *)parent->code->constants->items[step->operand];
    if (!step->child && !(step->child = routine_new(code, parent->globals, false)))
        return NULL;
    Function *self = object_new(&function_type, sizeof *self);
    if (!self)
        return NULL;
    bool plain = !code->keyword_only_count &&
                 !(code->flags & (CODE_GENERATOR | CODE_STAR_ARGS | CODE_STAR_KEYWORDS));
    self->routine = (Routine *)retain(step->child);
    self->plain_count = plain ? code->parameter_count : -1;
    self->defaults = retain_unless_none(parts[0]);
    self->keyword_defaults = retain_unless_none(parts[1]);
    self->cells = retain_unless_none(parts[2]);
    self->attributes = NULL;
    return &self->head;
}

static void function_destroy(Object *object) {
    Function *self = (Function *)object;
    release(self->routine);
    release_if_set(self->defaults);
    release_if_set(self->keyword_defaults);
    release_if_set(self->attributes);
    release_if_set(self->cells);
    object_free(self, sizeof *self);
}

static Object *function_call(Object *object, const Args *args) {
    Function *self = (Function *)object;
    Frame *frame = self->routine->spare_frames;
    if (frame && args->count == self->plain_count && !args->keywords &&
        !self->routine->owns_inputs) {
        frame = frame_take(self->routine); /* as for a key function: nothing to match or to count */
        for (int i = 0; i < args->count; i++)
            frame->slots[i] = args->items[i];
    } else if (!(frame = function_bind(self, args))) {
        return NULL;
    } else if (function_is_generator(self)) {
        return generator_new(self, frame);
    }
    retain(self); /* a method may remove itself from its class while it runs */
    Object *result = loop_run(frame);
    release(self);
    return result;
}

static Code *code_of(Object *function) {
    return ((Function *)function)->routine->code;
}

static Object *or_none(void *object) {
    return retain(object ? object : NONE);
}

static Object *get_module(Object *self) {
    return or_none(dict_peek_text(((Function *)self)->routine->globals, "__name__"));
}

static Object *get_doc(Object *self) {
    return or_none(code_of(self)->docstring);
}

static Object *get_qualified_name(Object *self) {
    return retain(code_of(self)->qualified_name);
}

static bool start_namespace(Dict *namespace, Object *body) {
    return dict_set_text_take(namespace, "__module__", get_module(body)) &&
           dict_set_text_take(namespace, "__doc__", get_doc(body)) &&
           (!model_has(EDITIONS_3) ||
            dict_set_text_take(namespace, "__qualname__", get_qualified_name(body)));
}

Object *function_make_class(Tuple *bases, Function *body) {
    if (model.dialect == DIALECT_2 && !bases->count &&
        dict_peek_text(body->routine->globals, "__metaclass__"))
        return refuse("a global __metaclass__");
    Dict *namespace = dict_new();
    if (!namespace)
        return NULL;
    Object *class = NULL, *cell = NULL;
    Frame *frame = start_namespace(namespace, &body->head) ? function_bind(body, &(Args){0}) : NULL;
    if (frame) {
        frame->namespace = namespace;
        cell = loop_run(frame);
    }
    if (cell) {
        class = class_new(body->routine->code->name, bases, namespace);
        if (class && cell->type == &cell_type)
            rebind_take(&((Cell *)cell)->value, retain(class));
        release(cell);
    }
    release(namespace);
    return class;
}

Object *repr_of_named(const char *kind, const Str *name, const Object *owner) {
    Object *what = str_printf("%s %s", kind, name->bytes);
    Object *text = what ? repr_with_address(str_text(what), owner) : NULL;
    release_if_set(what);
    return text;
}

static Object *function_repr(Object *self) {
    Object *name =
        object_get_attr(self, model_has(EDITIONS_3) ? NAME("__qualname__") : NAME("__name__"));
    Object *text = name ? repr_of_named("function", (Str *)name, self) : NULL;
    release_if_set(name);
    return text;
}

/* What a decorator copies from the function it wraps. */
static bool is_label(const Str *name) {
    return name_is_listed("__name__ __qualname__ __doc__ __module__", name->bytes);
}

static Object *function_get_attr(Object *self, Str *name) {
    Dict *own = ((Function *)self)->attributes;
    Object *label = own && is_label(name) ? dict_peek(own, &name->head) : NULL;
    return label ? retain(label) : attribute_get(self, name, own);
}

static bool function_set_attr(Object *self, Str *name, Object *value) {
    Dict **own = &((Function *)self)->attributes;
    if (is_label(name) && value && (is_str(value) || !strstr(name->bytes, "name")))
        return (*own || (*own = dict_new())) && dict_set(*own, &name->head, value);
    if (type_misses(&function_type, name) || type_lookup_peek(&function_type, name))
        return refuse("changing a function's %s", name->bytes);
    return attribute_set(self, name, value, own);
}

static Object *get_code(Object *self) {
    return retain(code_of(self));
}

static Object *get_name(Object *self) {
    return retain(code_of(self)->name);
}

static Object *get_defaults(Object *self) {
    return or_none(((Function *)self)->defaults);
}

static Object *get_keyword_defaults(Object *self) {
    return or_none(((Function *)self)->keyword_defaults);
}

static Object *get_globals(Object *self) {
    return retain(((Function *)self)->routine->globals);
}

static const Getter function_getters[] = {
    {"__code__", get_code, 0},
    {"__name__", get_name, 0},
    {"__qualname__", get_qualified_name, EDITIONS_3},
    {"__defaults__", get_defaults, 0},
    {"__kwdefaults__", get_keyword_defaults, EDITIONS_3},
    {"__doc__", get_doc, 0},
    {"__globals__", get_globals, 0},
    {"__module__", get_module, 0},
    {"func_code", get_code, EDITION_CLASSIC},
    {"func_name", get_name, EDITION_CLASSIC},
    {"func_defaults", get_defaults, EDITION_CLASSIC},
    {0},
};

Type function_type = {
    TYPE_HEAD,
    .name = "function",
    .destroy = function_destroy,
    .repr = function_repr,
    .call = function_call,
    .get_attr = function_get_attr,
    .set_attr = function_set_attr,
    .getters = function_getters,
};
