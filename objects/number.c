/* Operator dispatch: which operand's table is asked, and in what order. */
#include "objects/number.h"

#include "objects/attribute.h"
#include "objects/class.h"
#include "objects/error.h"
#include "objects/list.h"
#include "objects/number_shortcut.h"
#include "objects/tuple.h"

#define AS_SYMBOL(name, symbol, method) symbol,
const char *const binary_symbols[] = {BINARY_OPS(AS_SYMBOL)};
const char *const unary_symbols[] = {UNARY_OPS(AS_SYMBOL)};

static const NumberMethods *table_of(const Object *object) {
    static const NumberMethods none;
    return object->type->as_number ? object->type->as_number : &none;
}

static bool is_sequence_op(BinaryOp op, const Object *object) {
    return object->type->flags & TYPE_SEQUENCE && (op == BINARY_ADD || op == BINARY_MULTIPLY);
}

/* Calls the entries that are set, in turn, until one knows these operands. If none does, the
 * result is NOT_IMPLEMENTED, borrowed. */
ALWAYS_INLINE Object *first_answer(BinaryFunction *const entries[], int count, Object *left,
                                   Object *right) {
    for (int i = 0; i < count; i++) {
        if (!entries[i])
            continue;
        Object *result = entries[i](left, right);
        if (result != NOT_IMPLEMENTED)
            return result;
        release(result);
    }
    return NOT_IMPLEMENTED;
}

/* The left operand is asked first, unless the right is of a subclass. Concatenation and
 * repetition come after any number has had its turn. */
static Object *dispatch(BinaryOp op, Object *left, Object *right, bool in_place) {
    BinaryFunction *own = in_place ? table_of(left)->in_place[op] : NULL;
    BinaryFunction *first = table_of(left)->binary[op], *second = table_of(right)->binary[op];
    if (second == first)
        second = NULL;
    bool left_last = is_sequence_op(op, left) && !is_sequence_op(op, right);
    bool right_first = second && right->type->base && type_is_subtype(right->type, type_of(left));
    BinaryFunction *order[] = {left_last ? second : own,
                               left_last     ? own
                               : right_first ? second
                                             : first,
                               left_last || right_first ? first : second};
    Object *result = first_answer(order, COUNT_OF(order), left, right);
    if (result != NOT_IMPLEMENTED)
        return result;
    bool plain_power = op == BINARY_POWER && !model_has(EDITION_MODERN);
    const char *symbol = in_place && op == BINARY_POWER && !plain_power ? "**" : binary_symbols[op];
    return raise_error(&type_error_type, "unsupported operand type(s) for %s%s: '%s' and '%s'",
                       symbol, in_place && !plain_power ? "=" : "", type_name(left),
                       type_name(right));
}

/* For the commonest pairs of built-in types, it is known which table will answer. */
ALWAYS_INLINE Object *operate(BinaryOp op, Object *left, Object *right, bool in_place) {
    if (is_int_or_bool(left) && is_int_or_bool(right) && left->type->as_number->binary[op])
        return left->type->as_number->binary[op](left, right);
    if (is_str(left) &&
        (op == BINARY_ADD ? is_str(right) : op == BINARY_MODULO && !right->type->base))
        return str_type.as_number->binary[op](left, right);
    if (!in_place &&
        (op == BINARY_ADD ? right->type == left->type : op == BINARY_MULTIPLY && is_int(right)) &&
        (is_list(left) || is_tuple(left)))
        return left->type->as_number->binary[op](left, right);
    BinaryFunction *entry = number_shortcut(op, left, right);
    return entry ? entry(left, right) : dispatch(op, left, right, in_place);
}

Object *number_binary(BinaryOp op, Object *left, Object *right) {
    return operate(op, left, right, false);
}

Object *number_in_place(BinaryOp op, Object *left, Object *right) {
    return operate(op, left, right, true);
}

Object *number_unary(UnaryOp op, Object *operand) {
    UnaryFunction *entry = table_of(operand)->unary[op];
    return entry ? entry(operand)
                 : raise_error(&type_error_type, "bad operand type for %s: '%s'", unary_symbols[op],
                               type_name(operand));
}

Object *number_power_modulo(Object *base, Object *exponent, Object *modulus) {
    if (modulus == NONE)
        return number_binary(BINARY_POWER, base, exponent);
    const NumberMethods *tables[] = {table_of(base), table_of(exponent), table_of(modulus)};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (!tables[i]->power_modulo || (i && tables[i]->power_modulo == tables[0]->power_modulo))
            continue;
        Object *result = tables[i]->power_modulo(base, exponent, modulus);
        if (result != NOT_IMPLEMENTED)
            return result;
        release(result);
    }
    return raise_error(&type_error_type, "unsupported operand type(s) for %s: '%s', '%s', '%s'",
                       worded("pow()", NULL, "** or pow()"), type_name(base), type_name(exponent),
                       type_name(modulus));
}

bool has_index(Object *object) {
    return is_integer(object) ||
           (object->type->flags & TYPE_CLASS && class_lookup_peek(object->type, NAME("__index__")));
}

void raise_not_integer(const Object *object, const char *method, const char *wanted,
                       const Object *result) {
    if (model.detailed_errors)
        raise_error(&type_error_type, "%s.__%s__() must return an int, not %s", type_name(object),
                    method, type_name(result));
    else
        raise_error(&type_error_type, "__%s__ returned non-%s (type %s)", method, wanted,
                    type_name(result));
}

Object *number_index(Object *object) {
    if (is_integer(object))
        return retain(object);
    Object *index = object_call_special(object, "__index__", 0, NULL);
    if (!index && !pending_error)
        raise_error(&type_error_type, "'%s' object cannot be interpreted as an %s",
                    type_name(object), worded("index", "integer", NULL));
    if (!index || is_integer(index))
        return index;
    raise_not_integer(object, "index", worded("(int,long)", "int", NULL), index);
    release(index);
    return NULL;
}

bool number_to_word(Object *object, Type *overflow, int64_t *word) {
    if (LIKELY(is_int(object))) {
        *word = int_value(object);
        return true;
    }
    Object *index = number_index(object);
    if (!index)
        return false;
    bool fits = integer_fits(index, word) && fits_word(*word);
    if (!fits)
        *word = integer_sign(index) < 0 ? word_min() : ~word_min();
    release(index);
    return fits || !overflow ||
           raise_error(overflow, "cannot fit '%s' into an index-sized integer", type_name(object));
}
