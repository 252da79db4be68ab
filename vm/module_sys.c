/* The sys module: what the modelled interpreter says about itself. */
#include <float.h>
#include <string.h>

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/output.h"
#include "objects/sequence.h"
#include "objects/singletons.h"
#include "objects/sizes.h"
#include "objects/subclass.h"
#include "objects/word.h"
#include "vm/builtin_tables.h"
#include "vm/vm.h"

enum { LOWEST_DIGIT_LIMIT = 640 };

/* sys.version_info and its kin are tuples whose items also have names. Each is the only instance of
 * its class, which holds the items by name, and the repr as the self of this method. */
static NATIVE(record_repr) {
    return retain(self);
}

static Object *record_class_new(const char *title, const char *const *names, const Tuple *values) {
    static const Method repr = {"__repr__", record_repr, 0, 0, 0, 0};
    Dict *attributes = dict_new();
    Buffer buffer = {0};
    buffer_printf(&buffer, "sys.%s(", title);
    for (int i = 0; attributes && i < values->count; i++) {
        buffer_printf(&buffer, "%s%s=", i ? ", " : "", names[i]);
        append_repr(&buffer, values->items[i]);
        dict_set_text_take(attributes, names[i], retain(values->items[i]));
    }
    buffer_append_text(&buffer, ")");
    Object *text = buffer_finish(&buffer), *name = str_from(title);
    Tuple *bases = tuple_from_array((Object *[]){&tuple_type.head}, 1);
    bool ok = !pending_error && dict_set_text_take(attributes, "__module__", str_from("sys")) &&
              dict_set_text_take(attributes, "__repr__", native_new(&repr, text, NULL));
    Object *class = ok ? class_new((Str *)name, bases, attributes) : NULL;
    release_if_set(bases);
    release_if_set(name);
    release_if_set(text);
    release_if_set(attributes);
    return class;
}

/* Any of the values may be NULL from a failure. */
static Object *record_new_take(const char *title, const char *const *names, Object **values,
                               int count) {
    Tuple *tuple = pending_error ? NULL : tuple_from_array(values, count);
    release_items(values, count);
    Object *class = tuple ? record_class_new(title, names, tuple) : NULL;
    if (class)
        ((Class *)class)->is_closed = true;
    Object *record = class ? object_call_with(class, 1, (Object *[]){&tuple->head}) : NULL;
    release_if_set(class);
    release_if_set(tuple);
    return record;
}

static Object *get_version_info(UNUSED Object *module) {
    static const char *const names[] = {"major", "minor", "micro", "releaselevel", "serial"};
    Object *values[] = {int_from(model.version[0]), int_from(model.version[1]),
                        int_from(model.version[2]), str_from("final"), int_from(0)};
    return record_new_take("version_info", names, values, COUNT_OF(values));
}

static Object *get_int_info(UNUSED Object *module) {
    static const char *const names[] = {"bits_per_digit", "sizeof_digit", "default_max_str_digits",
                                        "str_digits_check_threshold"};
    Object *values[COUNT_OF(names)] = {int_from(model.digit_bits),
                                       int_from((model.digit_bits + 7) / 8)};
    if (model.has_long_type)
        return record_new_take("long_info", names, values, 2);
    values[2] = int_from(model.max_str_digits);
    values[3] = int_from(LOWEST_DIGIT_LIMIT);
    return record_new_take("int_info", names, values, COUNT_OF(values));
}

static Object *get_float_info(UNUSED Object *module) {
    static const char *const names[] = {"max",     "max_exp",    "max_10_exp", "min",
                                        "min_exp", "min_10_exp", "dig",        "mant_dig",
                                        "epsilon", "radix",      "rounds"};
    Object *values[] = {float_from(DBL_MAX),
                        int_from(DBL_MAX_EXP),
                        int_from(DBL_MAX_10_EXP),
                        float_from(DBL_MIN),
                        int_from(DBL_MIN_EXP),
                        int_from(DBL_MIN_10_EXP),
                        int_from(DBL_DIG),
                        int_from(DBL_MANT_DIG),
                        float_from(DBL_EPSILON),
                        int_from(FLT_RADIX),
                        int_from(1)};
    return record_new_take("float_info", names, values, COUNT_OF(values));
}

static Object *get_hash_info(UNUSED Object *module) {
    static const char *const names[] = {"width",     "modulus",   "inf",       "nan",   "imag",
                                        "algorithm", "hash_bits", "seed_bits", "cutoff"};
    Object *values[] = {int_from(64),      int_from((INT64_C(1) << 61) - 1),
                        int_from(314159),  int_from(0),
                        int_from(1000003), str_from(worded("siphash24", NULL, "siphash13")),
                        int_from(64),      int_from(128),
                        int_from(0)};
    return record_new_take("hash_info", names, values, COUNT_OF(values));
}

/* A program takes no arguments, so there is only its name. */
static Object *get_argv(UNUSED Object *module) {
    Frame *frame = vm_current_frame();
    while (frame && frame_caller(frame))
        frame = frame_caller(frame);
    const char *name = frame ? frame_code(frame)->source->name : "";
    if (*name == '<')
        name = strcmp(name, "<string>") == 0 ? "-c" : "";
    List *argv = list_new(1);
    return keep_if(argv && list_append_take(argv, str_from(name)), argv);
}

/* sys.implementation names the Python being modelled. */
static Object *implementation_get_attr(Object *self, Str *name) {
    if (strcmp(name->bytes, "name") == 0)
        return str_from("cpython");
    if (strcmp(name->bytes, "version") == 0)
        return get_version_info(self);
    return refuse("'sys.implementation.%s'", name->bytes);
}

static Object *implementation_repr(UNUSED Object *self) {
    return refuse("the repr of sys.implementation");
}

static Type implementation_type = {
    .head = TYPE_HEAD,
    .name = "types.SimpleNamespace",
    .repr = implementation_repr,
    .get_attr = implementation_get_attr,
};
static Object implementation = STATIC_HEAD(&implementation_type);

VALUE(get_implementation, retain(&implementation))
VALUE(get_maxint, int_from(~word_min()))
VALUE(get_maxunicode, int_from(0x10FFFF))
VALUE(get_version,
      str_printf("%d.%d.%d (intvm)", model.version[0], model.version[1], model.version[2]))
VALUE(get_hexversion,
      int_from(model.version[0] << 24 | model.version[1] << 16 | model.version[2] << 8 | 0xF0))
VALUE(get_platform, str_from(worded("linux2", "linux", NULL)))
VALUE(get_byteorder, str_from("little"))
VALUE(get_float_repr_style, str_from("short"))
VALUE(get_stdout, retain(&standard_output))
VALUE(get_stderr, retain(&standard_error))

static NATIVE(sys_getsizeof) {
    Object *object = args->items[0];
    if (class_lookup_peek(object->type, NAME("__sizeof__")))
        return refuse("sys.getsizeof of an object with its own __sizeof__");
    return is_integer(object) ? int_from(integer_size_in_bytes(object)) : data_size_of(object);
}

static NATIVE(sys_getrefcount) {
    return vm_reference_count(args->items[0]);
}

static NATIVE(sys_getrecursionlimit) {
    return int_from(recursion_limit);
}

static NATIVE(sys_setrecursionlimit) {
    int64_t limit;
    if (!size_argument(args->items[0], &limit))
        return NULL;
    if (limit < 1)
        return raise_error(&value_error_type, "recursion limit must be %s",
                           worded("positive", "greater or equal than 1", NULL));
    if (limit > MAX_RECURSION_LIMIT)
        return refuse_limit("the recursion limit can be at most %d", MAX_RECURSION_LIMIT);
    if (limit <= recursion_depth && model.dialect == DIALECT_3)
        return raise_error(
            &recursion_error_type,
            "cannot set the recursion limit to %d at the recursion depth %d: the limit is too low",
            (int)limit, recursion_depth);
    recursion_limit = (int)limit;
    return retain(NONE);
}

static NATIVE(sys_get_int_max_str_digits) {
    return int_from(max_str_digits);
}

static NATIVE(sys_set_int_max_str_digits) {
    Object *value;
    int64_t limit;
    if (!args_unpack("set_int_max_str_digits", args, (const char *[]){"maxdigits", NULL}, 1,
                     &value) ||
        !number_to_word(value, &overflow_error_type, &limit))
        return NULL;
    if (limit != (int)limit)
        return raise_error(&overflow_error_type, "Python int too large to convert to C int");
    if (limit != 0 && limit < LOWEST_DIGIT_LIMIT)
        return raise_error(&value_error_type,
                           worded("maxdigits must be 0 or larger than %d", NULL,
                                  "maxdigits must be >= %d or 0 for unlimited"),
                           LOWEST_DIGIT_LIMIT);
    max_str_digits = (int)limit;
    return retain(NONE);
}

static NATIVE(sys_exit) {
    return raise_take(exception_from(&system_exit_type.head, args->count ? args->items[0] : NULL));
}

static NATIVE(sys_exc_info) {
    Object *handled = (Object *)vm_handled_exception_peek();
    if (handled)
        return (Object *)tuple_from_array(
            (Object *[]){&handled->type->head, handled, &opaque_object}, 3);
    if (model.dialect == DIALECT_2) /* it would remember the function's last exception */
        return refuse("sys.exc_info() outside an except block");
    return (Object *)tuple_from_array((Object *[]){NONE, NONE, NONE}, 3);
}

static const Method functions[] = {
    {"getsizeof", sys_getsizeof, 1, 2, 0, 0},
    {"getrefcount", sys_getrefcount, 1, 1, 0, 0},
    {"getrecursionlimit", sys_getrecursionlimit, 0, 0, 0, 0},
    {"setrecursionlimit", sys_setrecursionlimit, 1, 1, 0, 0},
    {"get_int_max_str_digits", sys_get_int_max_str_digits, 0, 0, EDITIONS_3, 0},
    {"set_int_max_str_digits", sys_set_int_max_str_digits, 0, ANY_ARGS, EDITIONS_3,
     METHOD_KEYWORDS},
    {"intern", builtin_intern, 1, 1, EDITIONS_3, 0},
    {"exc_info", sys_exc_info, 0, 0, 0, 0},
    {"exit", sys_exit, 0, 1, 0, 0},
    {0},
};

static const Getter values[] = {
    {"maxint", get_maxint, EDITION_CLASSIC},
    {"maxsize", get_maxint, 0},
    {"maxunicode", get_maxunicode, 0},
    {"version", get_version, 0},
    {"version_info", get_version_info, 0},
    {"hexversion", get_hexversion, 0},
    {"long_info", get_int_info, EDITION_CLASSIC},
    {"int_info", get_int_info, EDITIONS_3},
    {"float_info", get_float_info, 0},
    {"hash_info", get_hash_info, EDITIONS_3},
    {"float_repr_style", get_float_repr_style, 0},
    {"implementation", get_implementation, EDITIONS_3},
    {"platform", get_platform, 0},
    {"byteorder", get_byteorder, 0},
    {"argv", get_argv, 0},
    {"stdout", get_stdout, 0},
    {"stderr", get_stderr, 0},
    {0},
};

Module sys_module = {.head = MODULE_HEAD, .name = "sys", .functions = functions, .values = values};
