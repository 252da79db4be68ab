/* Slice objects, and how their bounds are fitted to a length. */
#include "objects/slice.h"

#include "objects/error.h"
#include "objects/integer.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/number.h"
#include "objects/sequence.h"
#include "objects/word.h"

Object *slice_new(Object *start, Object *stop, Object *step) {
    Slice *slice = object_new(&slice_type, sizeof(Slice));
    if (!slice)
        return NULL;
    slice->start = retain(start);
    slice->stop = retain(stop);
    slice->step = retain(step);
    return &slice->head;
}

static void slice_destroy(Object *self) {
    Slice *slice = (Slice *)self;
    release_item(slice->step);
    release_item(slice->start);
    release_item(slice->stop);
    object_free(slice, sizeof(Slice));
}

void *raise_bad_bound(bool allows_none) {
    return raise_error(&type_error_type,
                       "slice indices must be integers%s or have an __index__ method",
                       allows_none ? " or None" : "");
}

static bool check_bound(Object *bound) {
    return has_index(bound) || raise_bad_bound(true);
}

static void *raise_zero_step(void) {
    return raise_error(&value_error_type, "slice step cannot be zero");
}

static bool convert_bound(Object *bound, int64_t *value) {
    return (has_index(bound) || raise_bad_bound(!model.detailed_errors)) &&
           number_to_word(bound, NULL, value);
}

bool slice_bound(Object *bound, int64_t *value) {
    if (!is_int(bound))
        return bound == NONE || convert_bound(bound, value);
    *value = int_value(bound);
    return true;
}

bool slice_resolve_in_general(const Slice *slice, const int64_t *length, Span *span) {
    int64_t step = 1;
    if (!slice_bound(slice->step, &step))
        return false;
    if (step == 0)
        return raise_zero_step();
    bool backward = step < 0;
    int64_t start = backward ? INT64_MAX : 0, stop = backward ? INT64_MIN : INT64_MAX;
    if (!slice_bound(slice->start, &start) || !slice_bound(slice->stop, &stop))
        return false;
    start = fit_bound(start, *length, backward);
    stop = fit_bound(stop, *length, backward);
    int64_t count = backward ? start - stop : stop - start;
    if (count > 0)
        count = (int64_t)((count - 1) / word_magnitude(step)) + 1;
    /* A step that is never taken could overflow, so it becomes -1. */
    *span = (Span){start, count > 1 || step == 1 ? step : -1, count > 0 ? count : 0};
    return true;
}

/* fit_bound, for ints of any size. */
static Object *fit_integer(Object *bound, Object *length, bool backward, bool is_start) {
    Object *index = NULL;
    if (bound != NONE && !(check_bound(bound) && (index = number_index(bound))))
        return NULL;
    IntegerView length_view, index_view;
    mpz_srcptr size = integer_view(&length_view, length);
    mpz_t value;
    mpz_init(value);
    if (index)
        mpz_set(value, integer_view(&index_view, index));
    if (mpz_sgn(value) < 0)
        mpz_add(value, value, size);
    if (index ? mpz_sgn(value) < 0 : is_start != backward)
        mpz_set_si(value, -backward);
    else if (!index || mpz_cmp(value, size) >= 0)
        mpz_sub_ui(value, size, backward);
    Object *fitted = integer_from_mpz(value);
    mpz_clear(value);
    release_if_set(index);
    return fitted;
}

bool slice_indices(Object *self, Object *length, Object *indices[3]) {
    Slice *slice = (Slice *)self;
    Object *step = slice->step == NONE        ? int_from(1)
                   : check_bound(slice->step) ? number_index(slice->step)
                                              : NULL;
    if (!step)
        return false;
    int sign = integer_sign(step);
    indices[0] = sign ? fit_integer(slice->start, length, sign < 0, true) : raise_zero_step();
    indices[1] = indices[0] ? fit_integer(slice->stop, length, sign < 0, false) : NULL;
    indices[2] = step;
    if (indices[1])
        return true;
    release_if_set(indices[0]);
    release(step);
    return false;
}

static Object *slice_method_indices(Object *self, const Args *args) {
    Object *length = number_index(args->items[0]), *indices[3], *result = NULL;
    if (!length)
        return NULL;
    bool clamps = !is_int(length) || ((Slice *)self)->step->type->flags & TYPE_LIMBS;
    if (model.dialect == DIALECT_2 && (clamps || integer_sign(length) < 0)) {
        refuse("slice.indices of a long or a negative length");
    } else if (integer_sign(length) < 0) {
        raise_error(&value_error_type, "length should not be negative");
    } else if (slice_indices(self, length, indices)) {
        result = (Object *)tuple_from_array(indices, 3);
        release_items(indices, 3);
    }
    release(length);
    return result;
}

static Object *as_tuple(Object *self) {
    Slice *slice = (Slice *)self;
    return (Object *)tuple_from_array((Object *[]){slice->start, slice->stop, slice->step}, 3);
}

static Object *slice_repr(Object *self) {
    Object *bounds = as_tuple(self);
    if (!bounds)
        return NULL;
    Buffer buffer = {0};
    buffer_append_text(&buffer, "slice");
    buffer_append_take(&buffer, object_repr(bounds));
    release(bounds);
    return buffer_finish(&buffer);
}

static Object *slice_compare(Object *self, Object *other, CompareOp op) {
    if (!is_slice(other))
        return retain(NOT_IMPLEMENTED);
    return compare_take(as_tuple(self), as_tuple(other), op);
}

static int64_t slice_hash(Object *self) {
    const Slice *slice = (Slice *)self;
    if (model_has(EDITION_MODERN))
        return hash_of_bounds((Object *[]){slice->start, slice->stop, slice->step});
    if (model.dialect == DIALECT_3)
        return raise_unhashable(self);
    raise_error(&type_error_type, "unhashable type");
    return -1;
}

static Object *slice_construct(Type *type, const Args *args) {
    if (!args_check(type->name, args, 1, 3))
        return NULL;
    if (args->count == 1)
        return slice_new(NONE, args->items[0], NONE);
    return slice_new(args->items[0], args->items[1], args->count == 3 ? args->items[2] : NONE);
}

static Object *slice_start(Object *self) {
    return retain(((Slice *)self)->start);
}

static Object *slice_stop(Object *self) {
    return retain(((Slice *)self)->stop);
}

static Object *slice_step(Object *self) {
    return retain(((Slice *)self)->step);
}

Type slice_type = {
    TYPE_HEAD,
    .name = "slice",
    .destroy = slice_destroy,
    .repr = slice_repr,
    .hash = slice_hash,
    .compare = slice_compare,
    .construct = slice_construct,
    .methods = (const Method[]){{"indices", slice_method_indices, 1, 1, 0, 0}, {0}},
    .getters =
        (const Getter[]){
            {"start", slice_start, 0}, {"stop", slice_stop, 0}, {"step", slice_step, 0}, {0}},
};
