/* Making, freeing and computing with the instances of subclasses of list, tuple, dict and float. */
#include "objects/subclass.h"

#include "objects/attribute.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/native.h"
#include "objects/operations.h"
#include "objects/sequence.h"

bool type_is_mutable_base(const Type *type) {
    return type == &list_type || type == &dict_type;
}

static Object *shell_construct(Type *type, const Args *args) {
    Type *base = as_class(type)->contents_type;
    Object *contents = base->construct(base, type_is_mutable_base(base) ? &(Args){0} : args);
    Shell *shell = contents ? object_new(type, sizeof(Shell)) : NULL;
    if (shell)
        shell->contents = contents;
    else
        release_if_set(contents);
    return (Object *)shell;
}

static void shell_destroy(Object *self) {
    release(((Shell *)self)->contents);
    object_free(self, sizeof(Shell));
}

bool contents_init(Object *contents, const Args *args) {
    if (is_dict(contents))
        return args_check("dict", &(Args){args->items, args->count, NULL}, 0, 1) &&
               succeeded_take(object_call_method(contents, NAME("update"), args));
    if (sequence_count(contents))
        return refuse("calling __init__ on a list that has items");
    return args_check("list", args, 0, 1) &&
           (!args->count || list_extend((List *)contents, args->items[0]));
}

Object *shell_binary(BinaryOp op, Object *left, Object *right) {
    Object *operands[] = {left, right};
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        const Type *base = is_shell(operands[i]) ? contents_peek(operands[i])->type : NULL;
        if (base && base->as_number->binary[op])
            return base->as_number->binary[op](contents_peek(left), contents_peek(right));
    }
    return retain(NOT_IMPLEMENTED);
}

#define AS_FUNCTION(name, symbol, method)                      \
    static Object *shell_##name(Object *left, Object *right) { \
        return shell_binary(BINARY_##name, left, right);       \
    }
BINARY_OPS(AS_FUNCTION)

#define AS_ENTRY(name, symbol, method) .binary[BINARY_##name] = shell_##name,
Type shell_layout = {
    .head = TYPE_HEAD,
    .destroy = shell_destroy,
    .as_number = &(const NumberMethods){BINARY_OPS(AS_ENTRY)},
    .construct = shell_construct,
};
