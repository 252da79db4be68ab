/* The builtins that ask about any object: its identity, text, type and attributes. */
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/descriptor.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/output.h"
#include "objects/sequence.h"
#include "objects/subclass.h"
#include "vm/builtin_tables.h"
#include "vm/vm.h"

enum { CHARACTER_COUNT = 0x110000 };

static NATIVE(builtin_id) {
    return vm_id(args->items[0]);
}

static NATIVE(builtin_hash) {
    int64_t hash = object_hash(args->items[0]);
    return hash == -1 ? NULL : int_from(hash);
}

static NATIVE(builtin_repr) {
    return object_repr(args->items[0]);
}

static NATIVE(builtin_ascii) {
    return object_ascii(args->items[0]);
}

static NATIVE(builtin_format) {
    Object *spec = args->count > 1 ? args->items[1] : NULL;
    if (spec && !is_str(spec) && spec->type != &unicode_type)
        return raise_error(&type_error_type,
                           worded("format expects arg 2 to be string or unicode, not %s",
                                  "format() argument 2 must be str, not %s", NULL),
                           spec == NONE && model.dialect == DIALECT_3 ? "None" : type_name(spec));
    return object_format(args->items[0], (Str *)spec);
}

static Object *character(Type *type, Object *number, int64_t count, const char *complaint) {
    int64_t code;
    if (!(model_has(EDITION_MODERN) ? number_to_word(number, NULL, &code)
                                    : size_argument(number, &code)))
        return NULL;
    if (code < 0 || code >= count)
        return raise_error(&value_error_type, "%s", complaint);
    return string_from_character(type, (uint32_t)code);
}

static NATIVE(builtin_chr) {
    if (model.dialect == DIALECT_2)
        return character(&str_type, args->items[0], UINT8_MAX + 1, "chr() arg not in range(256)");
    return character(&str_type, args->items[0], CHARACTER_COUNT,
                     "chr() arg not in range(0x110000)");
}

static NATIVE(builtin_unichr) {
    return character(&unicode_type, args->items[0], CHARACTER_COUNT,
                     "unichr() arg not in range(0x110000) (wide Python build)");
}

static NATIVE(builtin_ord) {
    Str *text = (Str *)args->items[0];
    if (!is_string(&text->head))
        return raise_error(&type_error_type, "ord() expected string of length 1, but %s found",
                           type_name(&text->head));
    if (text->length != 1)
        return raise_error(&type_error_type,
                           "ord() expected a character, but string of length %lld found",
                           (long long)text->length);
    return int_from(string_character_at(text, &(int64_t){0}));
}

NATIVE(builtin_intern) {
    Object *text = args->items[0];
    if (!is_str(text))
        return raise_error(&type_error_type,
                           worded("intern() argument 1 must be string, not %s",
                                  "intern() argument 1 must be str, not %s",
                                  "intern() argument must be str, not %s"),
                           type_name(text));
    retain(text);
    return model_lacks(WITHOUT_INTERNING) ? text : (Object *)str_intern_take((Str *)text);
}

static bool check_separator(const Object *text, const char *name) {
    return !text || text == NONE || is_str(text) || text->type == &unicode_type ||
           raise_error(&type_error_type, "%s must be None%s, not %s", name,
                       worded(", str or unicode", " or a string", NULL), type_name(text));
}

static bool write_separator(Object *file, Object *given, const char *usual) {
    return given && given != NONE ? output_write_object(file, given)
                                  : output_write_text(file, usual);
}

static NATIVE(builtin_print) {
    Object *options[4] = {NULL};
    const char *const names[] = {
        "*", "sep", "end", "file", model.dialect == DIALECT_3 ? "flush" : NULL, NULL};
    if (args->keywords &&
        (!args_unpack("print", &(Args){args->items + args->count, 0, args->keywords}, names, 0,
                      options) ||
         !check_separator(options[0], "sep") || !check_separator(options[1], "end")))
        return NULL;
    Object *file = options[2] ? options[2] : NONE;
    for (int i = 0; i < args->count; i++)
        if ((i > 0 && !write_separator(file, options[0], " ")) ||
            !output_write_object(file, args->items[i]))
            return NULL;
    int flushes = !write_separator(file, options[1], "\n") ? -1
                  : options[3]                             ? object_truth(options[3])
                                                           : 0;
    if (flushes <= 0)
        return flushes ? NULL : retain(NONE);
    Object *flush = object_get_attr(file == NONE ? &standard_output : file, NAME("flush"));
    bool ok = flush && succeeded_take(object_call_with(flush, 0, NULL));
    release_if_set(flush);
    return none_if(ok);
}

/* Whether `object` (or, if that is NULL, an instance of `type`) belongs to one of `classes`. */
static int belongs(Object *object, Type *type, Object *classes) {
    if (classes == &basestring_type.head)
        return type == &str_type || type == &unicode_type || type == &basestring_type;
    if (is_type(classes) && object)
        return object_is_instance(object, (Type *)classes);
    if (is_type(classes))
        return classes == &object_type.head ? !(type->flags & TYPE_CLASSIC)
                                            : type_is_subtype(type, (Type *)classes);
    classes = contents_peek(classes);
    if (!is_tuple(classes)) {
        raise_error(&type_error_type, "%s() arg 2 must be a %s",
                    object ? "isinstance" : "issubclass",
                    object ? worded("class, type, or tuple of classes and types",
                                    "type or tuple of types", "type, a tuple of types, or a union")
                           : worded("class or tuple of classes", NULL,
                                    "class, a tuple of classes, or a union"));
        return -1;
    }
    if (!recursion_enter(" in __instancecheck__"))
        return -1;
    int found = 0;
    for (int64_t i = 0; i < ((Tuple *)classes)->count && !found; i++)
        found = belongs(object, type, ((Tuple *)classes)->items[i]);
    recursion_leave();
    return found;
}

static NATIVE(builtin_isinstance) {
    Object *object = args->items[0];
    int found =
        &object->type->head == args->items[1] || belongs(object, object->type, args->items[1]) > 0;
    return pending_error ? NULL : bool_from(found);
}

static NATIVE(builtin_issubclass) {
    if (!is_type(args->items[0]))
        return raise_error(&type_error_type, "issubclass() arg 1 must be a class");
    int found = belongs(NULL, (Type *)args->items[0], args->items[1]);
    return found < 0 ? NULL : bool_from(found);
}

static NATIVE(builtin_callable) {
    Object *object = args->items[0];
    if (object->type == &static_method_type)
        return bool_from(model_has(EDITION_MODERN));
    if (!(object->type->flags & TYPE_CLASSIC))
        return bool_from(object->type->call != NULL);
    bool found = succeeded_take(object_find_attr(object, NAME("__call__")));
    return pending_error ? NULL : bool_from(found);
}

static NATIVE(builtin_getattr) {
    Str *name = attribute_name_peek(args->items[1]);
    if (!name)
        return NULL;
    if (args->count == 2)
        return object_get_attr(args->items[0], name);
    Object *value = object_find_attr(args->items[0], name);
    return value || pending_error ? value : retain(args->items[2]);
}

static NATIVE(builtin_hasattr) {
    Str *name = attribute_name_peek(args->items[1]);
    if (!name)
        return NULL;
    bool found = succeeded_take(object_find_attr(args->items[0], name));
    if (model.dialect == DIALECT_2 && error_matches(&exception_type))
        error_clear();
    return pending_error ? NULL : bool_from(found);
}

/* Both setattr and delattr. */
static NATIVE(builtin_setattr) {
    Str *name = attribute_name_peek(args->items[1]);
    Object *value = args->count > 2 ? args->items[2] : NULL;
    return name && object_set_attr(args->items[0], name, value) ? retain(NONE) : NULL;
}

/* `exit` and `quit` are objects whose repr tells someone who types the bare name what to do. */
static Object *quitter_repr(Object *self) {
    return str_printf("Use %s() or Ctrl-D (i.e. EOF) to exit",
                      self == &exit_object ? "exit" : "quit");
}

static NATIVE(quitter_call) {
    Object *code;
    return args_unpack("exit", args, (const char *[]){"code", NULL}, 0, &code)
               ? raise_take(exception_new(&system_exit_type, code ? code : NONE))
               : NULL;
}

static Type quitter_type = {TYPE_HEAD, .name = "Quitter", .repr = quitter_repr,
                            .call = quitter_call};
Object exit_object = STATIC_HEAD(&quitter_type), quit_object = STATIC_HEAD(&quitter_type);

const Method object_builtins[] = {
    {"id", builtin_id, 1, 1, 0, 0},
    {"hash", builtin_hash, 1, 1, 0, 0},
    {"repr", builtin_repr, 1, 1, 0, 0},
    {"ascii", builtin_ascii, 1, 1, EDITIONS_3, 0},
    {"format", builtin_format, 1, 2, 0, 0},
    {"chr", builtin_chr, 1, 1, 0, 0},
    {"unichr", builtin_unichr, 1, 1, EDITION_CLASSIC, 0},
    {"ord", builtin_ord, 1, 1, 0, 0},
    {"intern", builtin_intern, 1, 1, EDITION_CLASSIC, 0},
    {"print", builtin_print, 0, ANY_ARGS, 0, METHOD_KEYWORDS},
    {"isinstance", builtin_isinstance, 2, 2, 0, 0},
    {"issubclass", builtin_issubclass, 2, 2, 0, 0},
    {"callable", builtin_callable, 1, 1, 0, 0},
    {"getattr", builtin_getattr, 2, 3, 0, 0},
    {"hasattr", builtin_hasattr, 2, 2, 0, 0},
    {"setattr", builtin_setattr, 3, 3, 0, 0},
    {"delattr", builtin_setattr, 2, 2, 0, 0},
    {0},
};
