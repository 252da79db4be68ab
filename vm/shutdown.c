/* Running finalizers when a program ends. Python 2 sets each global to None, first those with one
 * leading underscore. Python 3 finalizes objects while the other globals are still in place. */
#include "vm/shutdown.h"

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/dict.h"
#include "objects/list.h"
#include "objects/model.h"
#include "objects/tuple.h"
#include "vm/generator.h"

typedef bool Choice(const Str *name, Object *value);

static void drop_globals(Dict *globals, Choice *is_chosen) {
    DictEntry *entry;
    for (int64_t position = 0; (entry = dict_next(globals, &position));) {
        Object *value = entry->value;
        if (is_str(entry->key) && is_chosen((Str *)entry->key, value)) {
            entry->value = retain(NONE);
            release(value);
        }
    }
}

static bool has_finalizer(const Str *name, Object *value) {
    (void)name;
    if (value->type != &generator_type)
        return class_lookup_peek(value->type, NAME("__del__"));
    Generator *generator = (Generator *)value;
    return generator->frame && generator->function->routine->code->handler_count > 0;
}

static bool is_private(const Str *name, Object *value) {
    (void)value;
    return name->bytes[0] == '_' && !is_dunder(name);
}

static bool may_hold_instances(const Str *name, Object *value) {
    (void)name;
    return model.dialect == DIALECT_2 || (value->type->flags & TYPE_CLASS) || is_list(value) ||
           is_tuple(value) || is_dict(value);
}

void shutdown_run_finalizers(Dict *globals) {
    bool any_del = any_class_has_del();
    bool by_name = any_del && model.dialect == DIALECT_2;
    drop_globals(globals, by_name ? is_private : has_finalizer);
    if (any_del)
        drop_globals(globals, may_hold_instances);
}
