/* Module objects. Their tables become attributes one name at a time, so that `import sys` makes
 * no int that the program has not asked for. */
#include "objects/module.h"

#include <string.h>

#include "objects/attribute.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/missing.h"
#include "objects/model.h"
#include "objects/native.h"

static Object *make_attribute(Module *module, const char *name) {
    for (const Method *method = module->functions; method && method->name; method++)
        if (model_has(method->editions) && strcmp(method->name, name) == 0)
            return native_new(method, &module->head, NULL);
    for (const Getter *getter = module->values; getter && getter->name; getter++)
        if (model_has(getter->editions) && strcmp(getter->name, name) == 0)
            return getter->get(&module->head);
    return strcmp(name, "__name__") == 0 ? str_from(module->name) : NULL;
}

static Object *find_by_text_peek(Module *module, const char *name) {
    if (!module->attributes && !(module->attributes = dict_new()))
        return NULL;
    Object *value = dict_peek_text(module->attributes, name);
    if (value)
        return value;
    value = make_attribute(module, name);
    return value && dict_set_text_take(module->attributes, name, value) ? value : NULL;
}

Object *module_find_peek(Module *module, Str *name) {
    Object *value = module->attributes ? dict_peek(module->attributes, &name->head) : NULL;
    if (!value)
        value = find_by_text_peek(module, name->bytes);
    if (!value && !pending_error &&
        (name->bytes[0] == '_' || is_missing(module->name, name->bytes)))
        return refuse("'%s.%s'", module->name, name->bytes);
    return value;
}

static bool export_one(Module *module, const char *name, unsigned editions, Dict *into) {
    if (!model_has(editions) || *name == '_')
        return true;
    Object *value = find_by_text_peek(module, name);
    return value && dict_set_text_take(into, name, retain(value));
}

bool module_export(Module *module, Dict *into) {
    for (const Method *method = module->functions; method && method->name; method++)
        if (!export_one(module, method->name, method->editions, into))
            return false;
    for (const Getter *getter = module->values; getter && getter->name; getter++)
        if (!export_one(module, getter->name, getter->editions, into))
            return false;
    return true;
}

static Object *module_get_attr(Object *self, Str *name) {
    Object *value = module_find_peek((Module *)self, name);
    if (value || pending_error)
        return value ? retain(value) : NULL;
    if (model.dialect == DIALECT_2)
        return raise_no_attribute(self, name);
    return raise_error(&attribute_error_type, "module '%s' has no attribute '%s'",
                       ((Module *)self)->name, name->bytes);
}

static bool module_set_attr(Object *self, Str *name, Object *value) {
    Module *module = (Module *)self;
    /* intvm would not notice a new sys.stdout, and would make a deleted attribute again. */
    if (!value || strcmp(module->name, "sys") == 0 || name->bytes[0] == '_')
        return refuse("changing '%s.%s'", module->name, name->bytes);
    return attribute_set(self, name, value, &module->attributes);
}

static Object *module_repr(Object *self) {
    return str_printf("<module '%s' (built-in)>", ((Module *)self)->name);
}

Type module_type = {
    .head = TYPE_HEAD,
    .name = "module",
    .repr = module_repr,
    .get_attr = module_get_attr,
    .set_attr = module_set_attr,
};
