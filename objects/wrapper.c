/* The entries of a built-in type's table as methods: (5).__add__(3), int.__new__(cls, 5).
 * special.c goes the other way, from a class's methods to its table. */
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/descriptor.h"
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
#include "objects/set.h"
#include "objects/subclass.h"

typedef enum {
    ENTRY_LEFT = OPERAND_LEFT,
    ENTRY_RIGHT = OPERAND_RIGHT,
    ENTRY_IN_PLACE = OPERAND_IN_PLACE,
    ENTRY_COMPARE,
    ENTRY_FORMAT,
    ENTRY_CONTAINS,
    ENTRY_GET_ITEM,
    ENTRY_DELETE_ITEM, /* the last that takes one argument */
    ENTRY_SET_ITEM,
    ENTRY_UNARY, /* the first that takes none */
    ENTRY_REPR,
    ENTRY_STR,
    ENTRY_HASH,
    ENTRY_TRUTH,
    ENTRY_LENGTH,
    ENTRY_ITER,
    ENTRY_NEXT,
    ENTRY_CALL,
    ENTRY_NEW,
} Entry;

typedef struct Wrapper {
    Object head;
    Type *owner;
    Str *name; /* in static storage */
    Entry entry;
    int op;
    Object *self; /* NULL until bound */
} Wrapper;

static Object *wrapper_new(Wrapper fields) {
    Wrapper *wrapper = object_new(&wrapper_type, sizeof(Wrapper));
    if (!wrapper)
        return NULL;
    fields.head = wrapper->head;
    *wrapper = fields;
    if (fields.self)
        retain(fields.self);
    return &wrapper->head;
}

static void wrapper_destroy(Object *self) {
    release_if_set(((Wrapper *)self)->self);
    object_free(self, sizeof(Wrapper));
}

Object *wrapper_bind(Object *wrapper, Object *object) {
    Wrapper fields = *(Wrapper *)wrapper;
    if (fields.self || fields.entry == ENTRY_NEW)
        return retain(wrapper);
    if (!args_check_self(fields.name->bytes, fields.owner, &(Args){&object, 1, NULL}))
        return NULL;
    fields.self = object;
    return wrapper_new(fields);
}

static Object *call_new(Type *owner, const Args *args) {
    if (args->count == 0)
        return raise_error(&type_error_type, "%s.__new__(): not enough arguments", owner->name);
    if (!is_type(args->items[0]))
        return raise_error(&type_error_type, "%s.__new__(X): X is not a type object (%s)",
                           owner->name, type_name(args->items[0]));
    Type *type = (Type *)args->items[0], *built_in = type;
    if (!type_is_subtype(type, owner))
        return raise_error(&type_error_type, "%s.__new__(%s): %s is not a subtype of %s",
                           owner->name, type->name, type->name, owner->name);
    while (built_in && (built_in->flags & TYPE_CLASS))
        built_in = type_base(built_in);
    if (!built_in || built_in == &type_type)
        return refuse("__new__ of a classic class or of 'type'");
    if (built_in->construct != owner->construct || (built_in == &bool_type && owner != built_in))
        return raise_error(&type_error_type, "%s.__new__(%s) is not safe, use %s.__new__()",
                           owner->name, type->name, built_in->name);
    Args rest = type_is_mutable_base(type) || type == &set_type ? (Args){0} : args_rest(args);
    return type_construct(type, &rest);
}

static Object *call_number(const Wrapper *wrapper, const Type *table, Object *self, Object *other) {
    /* Python 2's int leaves any work with a long to the long. */
    if (model.has_long_type && (table->flags & TYPE_WORD) && !(other->type->flags & TYPE_WORD))
        return retain(NOT_IMPLEMENTED);
    const NumberMethods *number = table->as_number;
    if (wrapper->entry == ENTRY_IN_PLACE)
        return number->in_place[wrapper->op](self, other);
    if (wrapper->entry == ENTRY_RIGHT)
        return number->binary[wrapper->op](other, self);
    Object *result = number->binary[wrapper->op](self, other);
    if (result != NOT_IMPLEMENTED || !(table->flags & TYPE_SEQUENCE))
        return result;
    release(result);
    return number_binary(wrapper->op, self, other); /* a sequence raises instead */
}

static Object *int_unless_failed(int64_t value) {
    return value == -1 ? NULL : int_from(value);
}

static Object *call_entry(const Wrapper *wrapper, const Type *table, Object *self,
                          Object *const *items) {
    Object *item;
    switch (wrapper->entry) {
    case ENTRY_COMPARE:
        return table->compare(self, contents_peek(items[0]), wrapper->op);
    case ENTRY_FORMAT:
        if (is_str(items[0]) || items[0]->type == &unicode_type)
            return table->format(self, (Str *)items[0]);
        return raise_error(&type_error_type, "__format__() argument must be str, not %s",
                           type_name(items[0]));
    case ENTRY_CONTAINS:
        return bool_or_failure(table->contains(self, items[0]));
    case ENTRY_GET_ITEM:
        return table->get_item(self, items[0]);
    case ENTRY_DELETE_ITEM:
    case ENTRY_SET_ITEM:
        item = wrapper->entry == ENTRY_SET_ITEM ? items[1] : NULL;
        return none_if(table->set_item(self, items[0], item));
    case ENTRY_UNARY:
        return table->as_number->unary[wrapper->op](self);
    case ENTRY_REPR:
        return table->repr(self);
    case ENTRY_STR:
        return (table->str ? table->str : table->repr)(self);
    case ENTRY_HASH:
        return int_unless_failed(table->hash(self));
    case ENTRY_TRUTH:
        return bool_or_failure(table->truth(self));
    case ENTRY_LENGTH:
        return int_unless_failed(table->length(self));
    case ENTRY_ITER:
        return object_iter(self);
    case ENTRY_NEXT:
        return iterator_next_or_raise(self);
    default:
        return call_number(wrapper, table, self, contents_peek(items[0]));
    }
}

static Object *call_on_contents(const Wrapper *wrapper, Object *shell, Object *const *items) {
    Object *contents = contents_peek(shell);
    if (wrapper->entry == ENTRY_FORMAT && is_str(items[0]) && !((Str *)items[0])->size)
        return object_str(shell);
    if (wrapper->entry == ENTRY_GET_ITEM && is_dict(contents) &&
        class_lookup_peek(shell->type, NAME("__missing__")) &&
        !dict_peek((Dict *)contents, items[0]))
        return pending_error ? NULL : object_call_special(shell, "__missing__", 1, items);
    Object *result = call_entry(wrapper, contents->type, contents, items);
    if (wrapper->entry != ENTRY_IN_PLACE || result != contents)
        return result;
    release(result);
    return retain(shell);
}

static Object *call_bound(const Wrapper *wrapper, Object *self, const Args *args) {
    /* Where there is one int, a long's entries are those of its layout. */
    bool is_wide = wrapper->owner == &int_type && (self->type->flags & TYPE_LIMBS);
    const Type *table = is_wide ? &long_type : wrapper->owner;
    Entry entry = wrapper->entry;
    if (entry == ENTRY_CALL)
        return object_call_guarded(self, args);
    int count = entry >= ENTRY_UNARY ? 0 : entry == ENTRY_SET_ITEM ? 2 : 1;
    bool is_power = entry <= ENTRY_RIGHT && wrapper->op == BINARY_POWER;
    if (args->keywords)
        return raise_error(&type_error_type, "wrapper %s() takes no keyword arguments",
                           wrapper->name->bytes);
    if (args->count != count && !(is_power && args->count == 2))
        return raise_error(&type_error_type, "expected %d argument%s, got %d", count,
                           count == 1 && model_has(EDITION_MODERN) ? "" : "s", args->count);
    if (is_power && args->count == 2 && args->items[1] != NONE && table->as_number->power_modulo)
        return table->as_number->power_modulo(entry == ENTRY_LEFT ? self : args->items[0],
                                              entry == ENTRY_LEFT ? args->items[0] : self,
                                              args->items[1]);
    if (is_shell(self) && table != &object_type)
        return call_on_contents(wrapper, self, args->items);
    return call_entry(wrapper, table, self, args->items);
}

static Object *wrapper_call(Object *self, const Args *args) {
    Wrapper *wrapper = (Wrapper *)self;
    if (wrapper->entry == ENTRY_NEW)
        return call_new(wrapper->owner, args);
    if (wrapper->self)
        return call_bound(wrapper, wrapper->self, args);
    if (!args_check_self(wrapper->name->bytes, wrapper->owner, args))
        return NULL;
    Args rest = args_rest(args);
    return call_bound(wrapper, args->items[0], &rest);
}

static Object *wrapper_repr(Object *self) {
    Wrapper *wrapper = (Wrapper *)self;
    if (wrapper->self || wrapper->entry == ENTRY_NEW)
        return refuse("the repr of a bound special method");
    return str_printf("<slot wrapper '%s' of '%s' objects>", wrapper->name->bytes,
                      wrapper->owner->name);
}

static Object *wrapper_compare(Object *self, Object *other, CompareOp op) {
    if (other->type != &wrapper_type || (op != COMPARE_EQ && op != COMPARE_NE))
        return retain(NOT_IMPLEMENTED);
    Wrapper *left = (Wrapper *)self, *right = (Wrapper *)other;
    bool equal =
        left->owner == right->owner && left->name == right->name && left->self == right->self;
    return bool_from(equal == (op == COMPARE_EQ));
}

static int64_t wrapper_hash(Object *self) {
    return object_hash(&((Wrapper *)self)->name->head);
}

static Object *wrapper_name(Object *self) {
    return retain(((Wrapper *)self)->name);
}

Type wrapper_type = {
    .head = TYPE_HEAD,
    .name = "wrapper_descriptor",
    .destroy = wrapper_destroy,
    .repr = wrapper_repr,
    .hash = wrapper_hash,
    .compare = wrapper_compare,
    .call = wrapper_call,
    .getters = (const Getter[]){{"__name__", wrapper_name, 0}, {0}},
};

/* After a failure, adds nothing more. */
typedef struct Adder {
    Type *type;
    Dict *attributes;
    bool ok;
} Adder;

static void add(Adder *adder, bool present, Str *name, Entry entry, int op) {
    if (present && adder->ok)
        adder->ok = dict_set_text_take(
            adder->attributes, name->bytes,
            wrapper_new((Wrapper){.owner = adder->type, .name = name, .entry = entry, .op = op}));
}

static void add_number_entries(Adder *adder, const NumberMethods *number) {
    for (BinaryOp op = 0; op < BINARY_OP_COUNT; op++) {
        if (op == BINARY_DIVIDE && model.dialect == DIALECT_3)
            continue;
        bool reflects = op != BINARY_ADD || !(adder->type->flags & TYPE_SEQUENCE);
        add(adder, number->binary[op], binary_method_name(op, OPERAND_LEFT), ENTRY_LEFT, op);
        add(adder, number->binary[op] && reflects, binary_method_name(op, OPERAND_RIGHT),
            ENTRY_RIGHT, op);
        add(adder, number->in_place[op], binary_method_name(op, OPERAND_IN_PLACE), ENTRY_IN_PLACE,
            op);
    }
    for (UnaryOp op = 0; op < UNARY_OP_COUNT; op++)
        add(adder, number->unary[op], unary_method_name(op), ENTRY_UNARY, op);
}

bool wrappers_add(Type *type, Dict *attributes) {
    Adder adder = {type, attributes, true};
    bool is_integer = type->flags & (TYPE_WORD | TYPE_LIMBS);
    if (type == &type_type) { /* its other entries only refuse */
        add(&adder, true, NAME("__call__"), ENTRY_CALL, 0);
        return adder.ok;
    }
    if (type->as_number && (type != &dict_type || model_has(EDITION_MODERN)))
        add_number_entries(&adder, type->as_number);
    bool compares = model.dialect == DIALECT_3 || (!is_integer && type != &object_type);
    for (CompareOp op = COMPARE_LT; op <= COMPARE_GE; op++)
        add(&adder, type->compare && compares, compare_method_name(op), ENTRY_COMPARE, op);
    add(&adder, type->repr, NAME("__repr__"), ENTRY_REPR, 0);
    /* Whether a number has a __str__ shows in a subclass that defines only __repr__. */
    add(&adder, is_integer || type == &float_type ? !model_has(EDITION_MODERN) : type->str != NULL,
        NAME("__str__"), ENTRY_STR, 0);
    add(&adder, type->format, NAME("__format__"), ENTRY_FORMAT, 0);
    add(&adder, type->hash, NAME("__hash__"), ENTRY_HASH, 0);
    if (type->hash == raise_unhashable && adder.ok)
        adder.ok = dict_set_text_take(attributes, "__hash__", retain(NONE));
    bool tests_truth =
        type->truth && !type->length && (type->as_number || model.dialect == DIALECT_3);
    add(&adder, tests_truth, truth_method_name(), ENTRY_TRUTH, 0);
    add(&adder, type->length, NAME("__len__"), ENTRY_LENGTH, 0);
    add(&adder, type->contains, NAME("__contains__"), ENTRY_CONTAINS, 0);
    add(&adder, type->get_item && (model.dialect == DIALECT_2 || !(type->flags & TYPE_EXCEPTION)),
        NAME("__getitem__"), ENTRY_GET_ITEM, 0);
    add(&adder, type->set_item, NAME("__setitem__"), ENTRY_SET_ITEM, 0);
    add(&adder, type->set_item, NAME("__delitem__"), ENTRY_DELETE_ITEM, 0);
    bool is_text = model.dialect == DIALECT_2 && (type == &str_type || type == &unicode_type);
    add(&adder, (type->iter || type->next) && !is_text, NAME("__iter__"), ENTRY_ITER, 0);
    add(&adder, type->next, next_method_name(), ENTRY_NEXT, 0);
    add(&adder, type->call, NAME("__call__"), ENTRY_CALL, 0);
    add(&adder, type->construct, NAME("__new__"), ENTRY_NEW, 0);
    return adder.ok;
}
