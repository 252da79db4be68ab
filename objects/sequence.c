/* What lists and tuples do alike: indexing, slicing, joining, searching, comparing, printing. */
#include "objects/sequence.h"

#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/integer.h"
#include "objects/key.h"
#include "objects/number.h"
#include "objects/slice.h"

/* The caller fills in all `count` items before anything else runs. */
ALWAYS_INLINE Object *sequence_new(const Type *type, int64_t count) {
    return type == &tuple_type ? (Object *)tuple_new(count) : (Object *)list_allocate(count);
}

Object *sequence_from(Object *iterable) {
    if (is_list(iterable) || is_tuple(iterable))
        return retain(iterable);
    return (Object *)list_from_iterable(iterable);
}

bool for_each_item(Object *iterable, bool (*visit)(Object *target, Object *item), Object *target) {
    Object *iterator = object_iter(iterable);
    bool going = iterator;
    for (Object *item; going && (item = next_item_of(iterator)); release_item(item))
        going = visit(target, item);
    release_if_set(iterator);
    return !pending_error;
}

int64_t sequence_length(Object *self) {
    return sequence_count(self);
}

static bool raise_bad_index(Object *sequence, Object *key) {
    const char *format = worded("%s indices must be integers, not %s",
                                "%s indices must be integers or slices, not %s", NULL);
    const char *name = sequence->type == &bytes_type ? "byte" : type_name(sequence);
    if (is_str(sequence) || sequence->type == &unicode_type) {
        name = "string";
        format = worded(is_str(sequence) ? "%s indices must be integers, not %s"
                                         : "%s indices must be integers",
                        "%s indices must be integers", "%s indices must be integers, not '%s'");
    }
    return raise_error(&type_error_type, format, name, type_name(key));
}

bool sequence_position(Object *sequence, Object *key, const int64_t *length, const char *what,
                       int64_t *position) {
    if (is_int(key))
        *position = int_value(key);
    else if (!has_index(key))
        return raise_bad_index(sequence, key);
    else if (!number_to_word(key, &index_error_type, position))
        return false;
    if (*position < 0)
        *position += *length;
    return (*position >= 0 && *position < *length) ||
           raise_error(&index_error_type, "%s%sindex out of range", what, *what ? " " : "");
}

Object *sequence_get_item(Object *self, Object *key) {
    const int64_t *length = is_list(self) ? &((List *)self)->count : &((Tuple *)self)->count;
    if (!is_slice(key)) {
        int64_t position = 0;
        if (!sequence_position(self, key, length, self->type->name, &position))
            return NULL;
        return retain(sequence_items(self)[position]);
    }
    Span span;
    if (!slice_resolve(key, length, &span))
        return NULL;
    if (is_tuple(self) && span.step == 1 && span.count == *length)
        return hand_back(self);
    Object *part = sequence_new(self->type, span.count);
    if (!part)
        return NULL;
    Object **from = sequence_items(self), **to = sequence_items(part);
    for (int64_t left = span.count, at = span.start; left > 0; left--, at += span.step)
        *to++ = retain(from[at]);
    return part;
}

Object *sequence_concatenate(Object *left, Object *right) {
    if (!is_list(left) && !is_tuple(left))
        return retain(NOT_IMPLEMENTED);
    if (left->type != right->type)
        return raise_error(&type_error_type, "can only concatenate %s (not \"%s\") to %s",
                           type_name(left), type_name(right), type_name(left));
    int64_t first = sequence_count(left), second = sequence_count(right);
    if (is_tuple(left) && model.dialect == DIALECT_3 && (first == 0 || second == 0))
        return hand_back(first ? left : right);
    Object *sum = sequence_new(left->type, first + second);
    if (sum && first + second > 0) {
        copy_items(sequence_items(sum), sequence_items(left), first);
        copy_items(sequence_items(sum) + first, sequence_items(right), second);
    }
    return sum;
}

Object *repeat_operands_peek(Type *type, Object *left, Object *right, int64_t *times) {
    Object *sequence = left->type == type ? left : right, *count = sequence == left ? right : left;
    if (!has_index(count))
        return raise_error(&type_error_type, "can't multiply sequence by non-int of type '%s'",
                           type_name(count));
    if (!number_to_word(count, &overflow_error_type, times))
        return NULL;
    if (*times < 0)
        *times = 0;
    int64_t total, size = is_string(sequence) ? ((Str *)sequence)->size : sequence_count(sequence);
    if (!__builtin_mul_overflow(size, *times, &total))
        return sequence;
    if (!is_string(sequence))
        return raise_no_memory();
    return raise_error(&overflow_error_type, "repeated %s too long",
                       type == &bytes_type ? "bytes are" : "string is");
}

Object *sequence_repeat(Type *type, Object *left, Object *right) {
    int64_t times = 0;
    Object *sequence = repeat_operands_peek(type, left, right, &times);
    if (!sequence)
        return NULL;
    if (is_tuple(sequence) && times == 1)
        return hand_back(sequence);
    int64_t count = sequence_count(sequence), total = count * times;
    Object *product = sequence_new(type, total);
    if (!product)
        return NULL;
    Object **from = sequence_items(sequence), **to = sequence_items(product);
    for (int64_t i = 0; i < count; i++) {
        Object *item = from[i];
        item->refcount += times;
        for (int64_t place = i; place < total; place += count)
            to[place] = item;
    }
    return product;
}

int64_t sequence_find(Object *sequence, Object *item, int64_t start, int64_t stop) {
    /* Among ints no Python code runs, so the items stay where they are. */
    Object **items = sequence_items(sequence);
    int64_t i = start, end = stop < sequence_count(sequence) ? stop : sequence_count(sequence);
    for (; is_int(item) && i < end && is_int(items[i]); i++)
        if (int_value(items[i]) == int_value(item))
            return i;
    for (; i < stop && i < sequence_count(sequence); i++) {
        int equal = keys_equal(sequence_items(sequence)[i], item);
        if (equal)
            return equal > 0 ? i : -2;
    }
    return -1;
}

int sequence_contains(Object *self, Object *item) {
    int64_t place = sequence_find(self, item, 0, INT64_MAX);
    return place == -2 ? -1 : place >= 0;
}

Object *sequence_method_count(Object *self, const Args *args) {
    int64_t count = 0, place = -1;
    while ((place = sequence_find(self, args->items[0], place + 1, INT64_MAX)) >= 0)
        count++;
    return place == -2 ? NULL : int_from(count);
}

Object *sequence_method_index(Object *self, const Args *args) {
    int64_t bounds[2] = {0, INT64_MAX};
    for (int i = 1; i < args->count; i++) {
        if (!has_index(args->items[i]))
            return raise_bad_bound(false);
        if (!slice_bound(args->items[i], &bounds[i - 1]))
            return NULL;
        if (bounds[i - 1] < 0)
            bounds[i - 1] += sequence_count(self);
    }
    int64_t place = sequence_find(self, args->items[0], bounds[0] < 0 ? 0 : bounds[0], bounds[1]);
    if (place != -1)
        return place < 0 ? NULL : int_from(place);
    if (is_tuple(self) || model_has(EDITION_MODERN))
        return raise_error(&value_error_type, "%s.index(x): x not in %s", type_name(self),
                           type_name(self));
    Object *text = object_repr(args->items[0]);
    if (text)
        raise_error(&value_error_type, "%s is not in list", str_text(text));
    release_if_set(text);
    return NULL;
}

Object *compare_take(Object *left, Object *right, CompareOp op) {
    Object *result = left && right ? object_compare(left, right, op) : NULL;
    release_if_set(left);
    release_if_set(right);
    return result;
}

/* The first unequal items decide, or else the lengths. */
static Object *compare_items(Object *self, Object *other, CompareOp op) {
    int64_t i = 0;
    for (; i < sequence_count(self) && i < sequence_count(other); i++) {
        int equal = keys_equal(sequence_items(self)[i], sequence_items(other)[i]);
        if (equal < 0 || !keep_running())
            return NULL;
        if (!equal)
            break;
    }
    int64_t count = sequence_count(self), other_count = sequence_count(other);
    if (i >= count || i >= other_count)
        return bool_from(order_satisfies((count > other_count) - (count < other_count), op));
    if (op == COMPARE_EQ || op == COMPARE_NE)
        return bool_from(op == COMPARE_NE);
    return compare_take(retain(sequence_items(self)[i]), retain(sequence_items(other)[i]), op);
}

Object *sequence_compare(Object *self, Object *other, CompareOp op) {
    if (self->type != other->type)
        return retain(NOT_IMPLEMENTED);
    int order;
    if (is_tuple(self) && flat_order((Tuple *)self, (Tuple *)other, &order))
        return bool_from(order_satisfies(order, op));
    if (is_list(self) && (op == COMPARE_EQ || op == COMPARE_NE) &&
        sequence_count(self) != sequence_count(other))
        return bool_from(op == COMPARE_NE);
    if (!recursion_enter(worded(" in cmp", " in comparison", NULL)))
        return NULL;
    Object *result = compare_items(self, other, op);
    recursion_leave();
    return result;
}

Object *container_repr(Object *container, const char *ellipsis,
                       void (*append)(Buffer *buffer, Object *container)) {
    /* The containers being printed, in chains by address so that deep nesting stays quick. */
    static struct Printing {
        Object *container;
        struct Printing *outer;
    } * chains[509];
    struct Printing **chain = &chains[(uintptr_t)container % COUNT_OF(chains)];
    for (struct Printing *printing = *chain; printing; printing = printing->outer)
        if (printing->container == container)
            return str_from(ellipsis);
    if (!recursion_enter(" while getting the repr of an object"))
        return NULL;
    struct Printing printing = {container, *chain};
    *chain = &printing;
    BufferRoom room;
    Buffer buffer = buffer_in(room);
    append(&buffer, container);
    *chain = printing.outer;
    recursion_leave();
    return buffer_finish(&buffer);
}

void append_repr(Buffer *buffer, Object *item) {
    if (buffer->failed)
        return;
    retain(item);
    buffer_append_take(buffer, keep_running() ? object_repr(item) : NULL);
    release(item);
}

static void append_items(Buffer *buffer, Object *self) {
    buffer_append_byte(buffer, is_list(self) ? '[' : '(');
    for (int64_t i = 0; i < sequence_count(self) && !buffer->failed; i++) {
        if (i > 0)
            buffer_append(buffer, ", ", 2);
        append_repr(buffer, sequence_items(self)[i]);
    }
    buffer_append_text(buffer, is_list(self) ? "]" : sequence_count(self) == 1 ? ",)" : ")");
}

Object *sequence_repr(Object *self) {
    return container_repr(self, is_list(self) ? "[...]" : "(...)", append_items);
}

bool size_argument(Object *argument, int64_t *value) {
    if (is_int(argument)) {
        *value = int_value(argument);
        return true;
    }
    if (is_float(argument) && !model_has(EDITION_MODERN))
        return raise_error(&type_error_type, "integer argument expected, got float");
    if (!has_index(argument) && model.dialect == DIALECT_2)
        return raise_error(&type_error_type, "an integer is required");
    if (is_integer(argument) && !integer_fits(argument, value))
        return raise_error(&overflow_error_type,
                           worded("Python int too large to convert to C long",
                                  "Python int too large to convert to C ssize_t", NULL));
    return number_to_word(argument, &overflow_error_type, value);
}
