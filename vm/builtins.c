/* The dict of built-in names. The functions are in the builtin_*.c files, by topic. */
#include "vm/builtins.h"

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/descriptor.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/float.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/iterators.h"
#include "objects/list.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/native.h"
#include "objects/range.h"
#include "objects/set.h"
#include "objects/singletons.h"
#include "objects/slice.h"
#include "objects/tuple.h"
#include "vm/builtin_tables.h"
#include "vm/vm.h"

Dict *builtins;
Module builtins_module = {.head = MODULE_HEAD};
Type basestring_type = {.head = TYPE_HEAD, .name = "basestring"};

static const struct {
    const char *name;
    void *value;
    unsigned editions;
} constants[] = {
    {"None", NONE, 0},
    {"True", TRUE, 0},
    {"False", FALSE, 0},
    {"NotImplemented", NOT_IMPLEMENTED, 0},
    {"Ellipsis", &ellipsis_object, 0},
    {"exit", &exit_object, 0},
    {"quit", &quit_object, 0},
    {"__debug__", TRUE, 0},
    {"int", &int_type, 0},
    {"long", &long_type, EDITION_CLASSIC},
    {"bool", &bool_type, 0},
    {"float", &float_type, 0},
    {"str", &str_type, 0},
    {"unicode", &unicode_type, EDITION_CLASSIC},
    {"basestring", &basestring_type, EDITION_CLASSIC},
    {"bytes", &str_type, EDITION_CLASSIC},
    {"bytes", &bytes_type, EDITIONS_3},
    {"tuple", &tuple_type, 0},
    {"list", &list_type, 0},
    {"dict", &dict_type, 0},
    {"set", &set_type, 0},
    {"frozenset", &frozenset_type, 0},
    {"slice", &slice_type, 0},
    {"xrange", &range_type, EDITION_CLASSIC},
    {"range", &range_type, EDITIONS_3},
    {"enumerate", &enumerate_type, 0},
    {"reversed", &reversed_type, 0},
    {"zip", &zip_type, EDITIONS_3},
    {"map", &map_type, EDITIONS_3},
    {"filter", &filter_type, EDITIONS_3},
    {"type", &type_type, 0},
    {"object", &object_type, 0},
    {"super", &super_type, 0},
    {"property", &property_type, 0},
    {"staticmethod", &static_method_type, 0},
    {"classmethod", &class_method_type, 0},
    {"IOError", &os_error_type, EDITIONS_3},
    {"EnvironmentError", &os_error_type, EDITIONS_3},
};

static void add_constant(const char *name, void *value, unsigned editions) {
    if (model_has(editions))
        dict_set_text_take(builtins, name, retain(value));
}

static void add_functions(const Method *method) {
    for (; method->name; method++)
        if (model_has(method->editions))
            dict_set_text_take(builtins, method->name, native_new(method, NULL, NULL));
}

void builtins_start(void) {
    handled_exception_peek = vm_handled_exception_peek;
    exceptions_start();
    super_type.construct = super_construct;
    bound_method_type.name = worded("instancemethod", "method", NULL);
    builtins_module.name = worded("__builtin__", "builtins", NULL);
    builtins_module.attributes = builtins = dict_new();
    if (!builtins)
        return;
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        add_constant(constants[i].name, constants[i].value, constants[i].editions);
    for (const NamedException *named = named_exceptions; named->type; named++)
        add_constant(named->type->name, named->type, named->editions);
    add_functions(number_builtins);
    add_functions(iteration_builtins);
    add_functions(object_builtins);
    add_functions(code_builtins);
    dict_set_text_take(builtins, "__name__", str_from(builtins_module.name));
}

void builtins_stop(void) {
    modules_stop();
    builtins = NULL;
    attributes_stop();
}

void *raise_undefined_name(Str *name, bool in_function) {
    if (is_missing("builtins", name->bytes))
        return refuse("the builtin '%s'", name->bytes);
    if (modules_exported_missing(name->bytes))
        return refuse("'%s', which CPython's import * defines,", name->bytes);
    return raise_error(&name_error_type, "%sname '%.200s' is not defined",
                       in_function && model.dialect == DIALECT_2 ? "global " : "", name->bytes);
}
