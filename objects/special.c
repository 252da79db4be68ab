/* A class's table: each entry calls the special method of the same meaning. An entry whose method
 * no class statement defines is that of the built-in base. A classic class has every entry, since
 * its instances may gain special methods at any time. */
#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/descriptor.h"
#include "objects/dict.h"
#include "objects/error.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/iterators.h"
#include "objects/model.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/slice.h"
#include "objects/subclass.h"

static bool is_classic(const Object *object) {
    return object->type->flags & TYPE_CLASSIC;
}

/* NULL with nothing pending if there is no such method. */
static Object *call(Object *self, Str *name, int count, Object *const *items) {
    return object_call_method(self, name, &(Args){items, count, NULL});
}

static bool was_absent(const Object *result) {
    return !result && !pending_error;
}

static Object *call_required(Object *self, Str *name, int count, Object *const *items) {
    Object *result = call(self, name, count, items);
    if (!was_absent(result))
        return result;
    return is_classic(self) ? raise_no_attribute(self, name)
                            : raise_with(&attribute_error_type, &name->head);
}

static Object *call_operator(Object *self, Str *name, Object *other) {
    Object *result = call(self, name, 1, &other);
    return was_absent(result) ? retain(NOT_IMPLEMENTED) : result;
}

/* Lets go of a result that is NotImplemented. */
static bool declined(Object *result) {
    if (result == NOT_IMPLEMENTED)
        release(result);
    return result == NOT_IMPLEMENTED;
}

/* Raises a TypeError whose `format` takes the name of the result's type. */
static void *reject_take(Object *result, const char *format) {
    raise_error(&type_error_type, format, type_name(result));
    release(result);
    return NULL;
}

/* The same for what `method` of `self` returned, which was not `wanted`. */
static void *reject_result_take(Object *self, const char *method, const char *wanted,
                                Object *result, const char *older_format) {
    if (!model.detailed_errors)
        return reject_take(result, older_format);
    raise_error(&type_error_type, "%s.%s() must return %s, not %s", type_name(self), method, wanted,
                type_name(result));
    release(result);
    return NULL;
}

/* Numbers. */

static bool has_entry(const Object *object, BinaryOp op, BinaryFunction *entry) {
    return (object->type->flags & TYPE_CLASS) && object->type->as_number->binary[op] == entry;
}

bool classic_check_coercion(Object *object) {
    if (!is_classic(object) || !object->type->get_attr)
        return true;
    if (succeeded_take(object_find_attr(object, NAME("__coerce__"))))
        refuse("a __coerce__ that __getattr__ supplies");
    return !pending_error;
}

static Object *call_arithmetic(Object *self, Str *name, Object *other) {
    Object *method = is_classic(self) ? NULL : type_lookup_peek(self->type, name);
    if (LIKELY(method))
        return descriptor_call(method, self, &(Args){&other, 1, NULL});
    return classic_check_coercion(self) ? call_operator(self, name, other) : NULL;
}

/* All classes share `entry`, so it is called once for the pair and must give both a turn. */
static Object *binary(BinaryOp op, BinaryFunction *entry, Object *left, Object *right) {
    bool ask_right = has_entry(right, op, entry) && (left->type != right->type || is_classic(left));
    Str *reflected = ask_right ? binary_method_name(op, OPERAND_RIGHT) : NULL;
    Object *result;
    if (has_entry(left, op, entry)) {
        if (ask_right && !is_classic(right) && type_is_subtype(right->type, left->type) &&
            type_lookup_peek(right->type, reflected) != type_lookup_peek(left->type, reflected)) {
            if (!declined(result = call_arithmetic(right, reflected, left)))
                return result;
            ask_right = false;
        }
        if (!declined(result = call_arithmetic(left, binary_method_name(op, OPERAND_LEFT), right)))
            return result;
    }
    if (!ask_right)
        return retain(NOT_IMPLEMENTED);
    if (is_shell(right) && !type_lookup_peek(right->type, reflected)) /* a list has no __radd__ */
        return shell_binary(op, left, right);
    return call_arithmetic(right, reflected, left);
}

#define AS_BINARY_ENTRIES(name, symbol, method)                                                   \
    static Object *binary_##name(Object *left, Object *right) {                                   \
        return binary(BINARY_##name, binary_##name, left, right);                                 \
    }                                                                                             \
    static Object *in_place_##name(Object *left, Object *right) {                                 \
        return call_arithmetic(left, binary_method_name(BINARY_##name, OPERAND_IN_PLACE), right); \
    }
BINARY_OPS(AS_BINARY_ENTRIES)

#define AS_UNARY_ENTRY(name, symbol, method)                                  \
    static Object *unary_##name(Object *self) {                               \
        return call_required(self, unary_method_name(UNARY_##name), 0, NULL); \
    }
UNARY_OPS(AS_UNARY_ENTRY)

static Object *power_modulo(Object *base, Object *exponent, Object *modulus) {
    Object *result = NULL;
    if (has_entry(base, BINARY_POWER, binary_POWER))
        result = call(base, NAME("__pow__"), 2, (Object *[]){exponent, modulus});
    else if (model_has(EDITION_MODERN) && has_entry(exponent, BINARY_POWER, binary_POWER))
        result = call(exponent, NAME("__rpow__"), 2, (Object *[]){base, modulus});
    return was_absent(result) ? retain(NOT_IMPLEMENTED) : result;
}

#define AS_BINARY_NAMES(name, symbol, method) \
    .binary[BINARY_##name] = binary_##name, .in_place[BINARY_##name] = in_place_##name,
#define AS_UNARY_NAME(name, symbol, method) .unary[UNARY_##name] = unary_##name,
static const NumberMethods number_entries = {BINARY_OPS(AS_BINARY_NAMES) UNARY_OPS(AS_UNARY_NAME)};

/* Text. */

static Object *check_text(Object *self, const char *method, Object *result, const char *complaint) {
    if (!result || is_str(result))
        return result;
    if (result->type != &unicode_type)
        return reject_result_take(self, method, "a str", result, complaint);
    Object *text = object_str(result);
    release(result);
    return text;
}

static Object *repr(Object *self) {
    Object *result = call(self, NAME("__repr__"), 0, NULL);
    return was_absent(result)
               ? object_type.repr(self)
               : check_text(self, "__repr__", result, "__repr__ returned non-string (type %s)");
}

static Object *str(Object *self) {
    Object *result = call(self, NAME("__str__"), 0, NULL);
    return was_absent(result)
               ? object_repr(self)
               : check_text(self, "__str__", result, "__str__ returned non-string (type %s)");
}

static Object *format(Object *self, Str *spec) {
    Object *result = call(self, NAME("__format__"), 1, (Object *[]){&spec->head});
    return was_absent(result)
               ? object_type.format(self, spec)
               : check_text(self, "__format__", result, "__format__ must return a str, not %s");
}

/* Comparison and truth. */

static Object *compare(Object *self, Object *other, CompareOp op) {
    return call_operator(self, compare_method_name(op), other);
}

static int64_t classic_default_hash(Object *self) {
    if (!class_lookup_peek(self->type, NAME("__eq__")) &&
        !class_lookup_peek(self->type, NAME("__cmp__")))
        return object_type.hash(self);
    raise_error(&type_error_type, "unhashable instance");
    return -1;
}

static int64_t hash(Object *self) {
    if (!is_classic(self) && type_lookup_peek(self->type, NAME("__hash__")) == NONE)
        return raise_unhashable(self);
    Object *result = call(self, NAME("__hash__"), 0, NULL);
    if (!result)
        return pending_error ? -1 : classic_default_hash(self);
    if (!is_integer(result)) {
        reject_take(result, worded("an integer is required%.0s",
                                   "__hash__ method should return an integer%.0s", NULL));
        return -1;
    }
    int64_t value;
    if (model.has_long_type || !integer_fits(result, &value))
        value = integer_hash(result);
    release(result);
    return value == -1 ? -2 : value;
}

static int64_t length_take(Object *result) {
    if (!result)
        return -1;
    int64_t length = -1;
    bool is_negative = is_integer(result) && integer_sign(result) < 0;
    bool ok = is_negative || number_to_word(result, &overflow_error_type, &length);
    if (ok && length < 0)
        raise_error(&value_error_type, "__len__() should return >= 0");
    release(result);
    return ok && length >= 0 ? length : -1;
}

static int64_t length(Object *self) {
    return length_take(call_required(self, NAME("__len__"), 0, NULL));
}

static int truth(Object *self) {
    Object *result = call(self, truth_method_name(), 0, NULL);
    if (was_absent(result)) {
        int64_t size = length_take(call(self, NAME("__len__"), 0, NULL));
        return pending_error ? -1 : size != 0;
    }
    if (!result)
        return -1;
    if (result->type != &bool_type && !(model.dialect == DIALECT_2 && is_int(result))) {
        reject_result_take(self, "__bool__", "a bool", result,
                           is_classic(self)
                               ? "__nonzero__ should return an int%.0s"
                               : worded("__nonzero__ should return bool or int, returned %s",
                                        "__bool__ should return bool, returned %s", NULL));
        return -1;
    }
    int value = int_value(result) != 0;
    release(result);
    return value;
}

/* Containers and iterators. */

/* A classic instance would be given bounds that are filled in and adjusted by its length, and
 * Python 2 slices a list or tuple through __getslice__ and its kin. */
static bool check_key(Object *self, Str *name, Object *key) {
    if (is_classic(self) && key->type == &slice_type && ((Slice *)key)->step == NONE)
        return refuse("slicing an instance of a classic class");
    if (model.dialect == DIALECT_2 && is_shell(self) && key->type == &slice_type &&
        class_lookup_peek(self->type, name))
        return refuse("slicing an instance of a subclass that defines %s", name->bytes);
    return true;
}

static Object *get_item(Object *self, Object *key) {
    Str *name = NAME("__getitem__");
    return check_key(self, name, key) ? call_required(self, name, 1, &key) : NULL;
}

static bool set_item(Object *self, Object *key, Object *value) {
    Str *name = value ? NAME("__setitem__") : NAME("__delitem__");
    return check_key(self, name, key) &&
           succeeded_take(call_required(self, name, value ? 2 : 1, (Object *[]){key, value}));
}

/* Python 3 reads `__iter__ = None` and the like as a denial. */
static bool is_denied(Object *self, Str *name, const char *what) {
    if (model.dialect == DIALECT_2 || type_lookup_peek(self->type, name) != NONE)
        return false;
    raise_error(&type_error_type, "'%s' object is not %s", type_name(self), what);
    return true;
}

static int contains(Object *self, Object *item) {
    if (is_denied(self, NAME("__contains__"), "a container"))
        return -1;
    Object *result = call(self, NAME("__contains__"), 1, &item);
    if (!result)
        return pending_error ? -1 : iterable_contains(self, item);
    int found = object_truth(result);
    release(result);
    return found;
}

static Object *iter(Object *self) {
    if (is_denied(self, NAME("__iter__"), "iterable"))
        return NULL;
    Object *result = call(self, NAME("__iter__"), 0, NULL);
    if (was_absent(result))
        return class_lookup_peek(self->type, NAME("__getitem__"))
                   ? sequence_iterator_new(self)
                   : raise_error(&type_error_type, "iteration over non-sequence");
    if (!result || result->type->next)
        return result;
    return reject_result_take(self, "__iter__", "an iterator", result,
                              is_classic(self) ? "__iter__ returned non-iterator of type '%s'"
                                               : "iter() returned non-iterator of type '%s'");
}

static Object *next(Object *self) {
    Object *item = call(self, next_method_name(), 0, NULL);
    if (was_absent(item))
        return raise_error(&type_error_type, "instance has no next() method");
    if (!item && error_matches(&stop_iteration_type))
        error_clear();
    return item;
}

/* Calls, attributes and the end. */

static Object *call_instance(Object *self, const Args *args) {
    Object *result = object_call_method(self, NAME("__call__"), args);
    if (was_absent(result))
        return raise_error(&attribute_error_type, "%s instance has no __call__ method",
                           type_short_name(self->type));
    return result;
}

static Object *get_attr(Object *self, Str *name) {
    Object *value = instance_get_attr(self, name);
    Object *fallback = value || !error_matches(&attribute_error_type)
                           ? NULL
                           : class_lookup_peek(self->type, NAME("__getattr__"));
    if (!fallback)
        return value;
    error_clear();
    return descriptor_call(fallback, self, &(Args){(Object *[]){&name->head}, 1, NULL});
}

static bool set_attr(Object *self, Str *name, Object *value) {
    Str *method_name = value ? NAME("__setattr__") : NAME("__delattr__");
    Object *method = type_lookup_peek(self->type, method_name);
    if (!method)
        return attribute_set(self, name, value, attributes_of(self));
    Args args = {(Object *[]){&name->head, value}, value ? 2 : 1, NULL};
    return succeeded_take(descriptor_call(method, self, &args));
}

static void finalize_and_destroy(Object *self) {
    self->refcount = 1;
    Exception *passing = error_fetch();
    if (!succeeded_take(call(self, NAME("__del__"), 0, NULL)) && pending_error)
        error_report_ignored(self);
    pending_error = passing;
    if (--self->refcount == 0) /* unless __del__ has stored it somewhere */
        instance_destroy(self);
}

/* The table. */

static bool defines(Class *class, Str *name) {
    return class_lookup_peek(&class->type, name) != NULL;
}

static bool may_have(Class *class, Str *name) {
    return (class->type.flags & TYPE_CLASSIC) || defines(class, name);
}

/* A shell's entries reach the methods of its contents by name, as they would a class's. */
static bool may_use(Class *class, Str *name) {
    return may_have(class, name) ||
           (class->contents_type && type_lookup_peek(class->contents_type, name));
}

static void fill_number_table(Class *class) {
    NumberMethods *number = &class->number;
    *number = class->layout->as_number ? *class->layout->as_number : (NumberMethods){0};
    for (BinaryOp op = 0; op < BINARY_OP_COUNT; op++) {
        if (may_have(class, binary_method_name(op, OPERAND_LEFT)) ||
            may_have(class, binary_method_name(op, OPERAND_RIGHT)))
            number->binary[op] = number_entries.binary[op];
        if (op != BINARY_DIVMOD && may_use(class, binary_method_name(op, OPERAND_IN_PLACE)))
            number->in_place[op] = number_entries.in_place[op];
    }
    for (UnaryOp op = 0; op < UNARY_OP_COUNT; op++)
        if (may_use(class, unary_method_name(op)))
            number->unary[op] = number_entries.unary[op];
    if (number->binary[BINARY_POWER] == binary_POWER)
        number->power_modulo = power_modulo;
    class->type.as_number = number;
    if (class->contents_type && number->binary[BINARY_ADD] != binary_ADD &&
        number->binary[BINARY_MULTIPLY] != binary_MULTIPLY)
        class->type.flags |= class->contents_type->flags & TYPE_SEQUENCE;
}

bool may_take_precedence(const Object *attribute) {
    return is_data_descriptor(attribute) || as_class(attribute->type);
}

static bool is_plain(const Class *class) {
    DictEntry *entry;
    for (int64_t position = 0; (entry = dict_next(class->type.attributes, &position));)
        if (may_take_precedence(entry->value))
            return false;
    const Class *base = class->type.base ? as_class(class->type.base) : NULL;
    return base ? base->is_plain : class->layout == &object_type;
}

void class_fill_table(Class *class) {
    Type *type = &class->type;
    const Type *base = class->layout;
    fill_number_table(class);
    /* Python 2's built-in bases compare only through __cmp__, which compare.c sees to. */
    type->compare = model.dialect == DIALECT_2 ? NULL : base->compare;
    for (CompareOp op = COMPARE_LT; op <= COMPARE_GE; op++)
        if (may_use(class, compare_method_name(op)))
            type->compare = compare;
    bool has_repr = may_use(class, NAME("__repr__"));
    type->repr = has_repr ? repr : base->repr;
    type->str = has_repr || may_use(class, NAME("__str__")) ? str : base->str;
    type->format = may_use(class, NAME("__format__")) ? format : base->format;
    type->hash = may_use(class, NAME("__hash__")) ? hash
                 : base->hash                     ? base->hash
                                                  : object_type.hash;
    type->truth = may_use(class, truth_method_name()) ? truth : base->truth;
    type->length = may_use(class, NAME("__len__")) ? length : NULL;
    type->get_item = may_use(class, NAME("__getitem__")) ? get_item : base->get_item;
    type->set_item = may_use(class, NAME("__setitem__")) || may_use(class, NAME("__delitem__"))
                         ? set_item
                         : NULL;
    type->contains = may_use(class, NAME("__contains__")) ? contains : NULL;
    type->iter = may_use(class, NAME("__iter__")) ? iter : NULL;
    type->next = may_use(class, next_method_name()) ? next : NULL;
    type->call = may_use(class, NAME("__call__")) ? call_instance : NULL;
    type->get_attr = defines(class, NAME("__getattr__")) ? get_attr : base->get_attr;
    type->set_attr = defines(class, NAME("__setattr__")) || defines(class, NAME("__delattr__"))
                         ? set_attr
                         : base->set_attr;
    type->destroy = defines(class, NAME("__del__")) ? finalize_and_destroy : instance_destroy;
    class->is_plain = is_plain(class);
    class->init_method = class_lookup_peek(type, NAME("__init__"));
    if (type->flags & TYPE_CLASSIC)
        return;
    class->new_method = class_lookup_peek(type, NAME("__new__"));
    class->get_method = class_lookup_peek(type, NAME("__get__"));
    class->sets = defines(class, NAME("__set__")) || defines(class, NAME("__delete__"));
}
