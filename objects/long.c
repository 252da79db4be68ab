/* Making and freeing longs, and the type's tables. The arithmetic is in long_*.c. */
#include "objects/long.h"

#include <stdio.h>
#include <stdlib.h>

#include "objects/error.h"
#include "objects/heap.h"
#include "objects/hooks.h"
#include "objects/integer_type.h"
#include "objects/long_small.h"
#include "objects/number.h"

static bool fits_int(Magnitude value, int64_t *word) {
    mp_limb_t limb = value.size ? value.limbs[0] : 0;
    *word = (int64_t)(value.negative ? -limb : limb);
    return value.size <= 1 && limb <= (mp_limb_t)INT64_MAX + value.negative;
}

Object *long_finish_with_care(Long *room, mp_size_t size, bool negative, bool misses_cache) {
    int64_t word;
    if (!model.has_long_type && fits_int((Magnitude){room->limbs, size, negative}, &word)) {
        long_discard(room);
        return misses_cache ? heap_alloc(word) : int_from(word);
    }
    if (UNLIKELY(size > MAX_INT_BITS / GMP_NUMB_BITS)) {
        long_discard(room);
        integer_check_bits((double)size * GMP_NUMB_BITS);
        return NULL;
    }
    room->head = (Object){1, &long_type};
    room->size = (int32_t)(negative ? -size : size);
    if (UNLIKELY(hooks.made))
        hooks.made(&room->head);
    return &room->head;
}

Object *long_new(Type *type, Magnitude value) {
    mp_size_t capacity = value.size < MIN_LIMBS ? MIN_LIMBS : value.size;
    Long *self = object_new(type, long_bytes(capacity));
    if (!self)
        return NULL;
    self->size = (int32_t)(value.negative ? -value.size : value.size);
    self->capacity = (int32_t)capacity;
    self->limbs[0] = self->limbs[1] = 0;
    if (value.size)
        mpn_copyi(self->limbs, value.limbs, value.size);
    return &self->head;
}

Object *long_from_word(int64_t value) {
    mp_limb_t limb = word_magnitude(value);
    return long_new(&long_type, (Magnitude){&limb, value != 0, value < 0});
}

Object *long_from_magnitude(Magnitude value) {
    int64_t word;
    if (!model.has_long_type && fits_int(value, &word))
        return int_from(word);
    return integer_check_bits((double)magnitude_bits(value)) ? long_new(&long_type, value) : NULL;
}

Object *long_from_mpz(mpz_srcptr value) {
    return long_from_magnitude(
        (Magnitude){mpz_limbs_read(value), (mp_size_t)mpz_size(value), mpz_sgn(value) < 0});
}

Object *two_limbs_with_care(mp_limb_t high, mp_limb_t low) {
    if (!model.has_long_type && !high && low <= INT64_MAX)
        return int_from((int64_t)low);
    Long *room = long_alloc(2);
    if (!room)
        return NULL;
    room->limbs[0] = low;
    room->limbs[1] = high;
    return long_finish_with_care(room, high ? 2 : low != 0, false, false);
}

bool integer_fits(const Object *integer, int64_t *value) {
    mp_limb_t word;
    return fits_int(magnitude_of(integer, &word), value);
}

void long_destroy(Object *self) {
    object_free(self, long_bytes(((Long *)self)->capacity));
}

/* GMP cannot unwind from a failed allocation, so this is the one MemoryError that ends a run. */
static void *gmp_reallocate(void *bytes, size_t old_size, size_t size) {
    (void)old_size;
    bytes = realloc(bytes, size);
    if (!bytes) {
        fflush(stdout);
        fputs("MemoryError: no room to work on an int of this size\n", stderr);
        exit(1);
    }
    return bytes;
}

static void *gmp_allocate(size_t size) {
    return gmp_reallocate(NULL, 0, size);
}

void long_start(void) {
    mp_set_memory_functions(gmp_allocate, gmp_reallocate, NULL);
}

BinaryFunction *const long_operations[BINARY_OP_COUNT] = {
#define AS_OPERATION(op, name) [BINARY_##op] = long_##name,
    INTEGER_OPERATIONS(AS_OPERATION)};

/* The table's entries meet operands of any type. */
#define AS_ENTRY(op, name)                                                 \
    static Object *entry_##op(Object *left, Object *right) {               \
        bool known = is_integer(left) && is_integer(right);                \
        return known ? long_##name(left, right) : retain(NOT_IMPLEMENTED); \
    }
INTEGER_OPERATIONS(AS_ENTRY)

static Object *entry_power_modulo(Object *base, Object *exponent, Object *modulus) {
    bool known = is_integer(base) && is_integer(exponent) && is_integer(modulus);
    return known ? long_power_modulo(base, exponent, modulus) : retain(NOT_IMPLEMENTED);
}

const NumberMethods long_as_number = {
#define AS_TABLE_ROW(op, name) [BINARY_##op] = entry_##op,
    .binary = {INTEGER_OPERATIONS(AS_TABLE_ROW)},
    .unary = {[UNARY_NEGATIVE] = long_negative,
              [UNARY_POSITIVE] = integer_plain,
              [UNARY_INVERT] = long_invert,
              [UNARY_ABSOLUTE] = long_absolute},
    .power_modulo = entry_power_modulo,
};

Type long_type = {
    TYPE_HEAD,
    .name = "long",
    .flags = TYPE_LIMBS,
    .destroy = long_destroy,
    .as_number = &long_as_number,
    .repr = integer_repr,
    .str = integer_str,
    .construct = long_construct,
    INTEGER_TYPE_ENTRIES,
};
