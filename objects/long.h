/* The long: an immutable integer of any size. Its magnitude is GMP limbs stored inline, and its
 * sign is the sign of their count. It has no cache, so even 1L is a new object each time.
 *
 * Where the model has one int type, a result that fits a word becomes an Int instead. */
#pragma once

#include "objects/int.h"
#include "objects/integer.h"
#include "objects/integer_type.h"
#include "objects/memory.h"
#include "objects/word.h"

_Static_assert(GMP_NUMB_BITS == 64, "a limb is taken to be one word");

typedef struct Long {
    Object head;
    int32_t size; /* limbs in use, negated for a negative value; 0 for zero */
    int32_t capacity;
    mp_limb_t limbs[];
} Long;

/* Every long has room for this many limbs, zero where unused, so that values up to 128 bits can
 * be read without a look at their size. */
enum { MIN_LIMBS = 2 };

static inline size_t long_bytes(size_t capacity) {
    return sizeof(Long) + capacity * sizeof(mp_limb_t);
}

/* Any integer as a sign and a magnitude with no leading zero limb. */
typedef struct Magnitude {
    const mp_limb_t *limbs;
    mp_size_t size;
    bool negative;
} Magnitude;

/* `word` is where the one limb of a word-sized integer is put. */
ALWAYS_INLINE Magnitude magnitude_of(const Object *integer, mp_limb_t *word) {
    if (integer->type->flags & TYPE_WORD) {
        int64_t value = ((const Int *)integer)->value;
        *word = word_magnitude(value);
        return (Magnitude){word, value != 0, value < 0};
    }
    const Long *self = (const Long *)integer;
    return (Magnitude){self->limbs, self->size < 0 ? -self->size : self->size, self->size < 0};
}

static inline int magnitude_order(Magnitude a, Magnitude b) {
    if (a.size != b.size)
        return a.size < b.size ? -1 : 1;
    return mpn_cmp(a.limbs, b.limbs, a.size);
}

static inline uint64_t magnitude_bits(Magnitude a) {
    return a.size ? a.size * GMP_NUMB_BITS - __builtin_clzl(a.limbs[a.size - 1]) : 0;
}

/* Room for a result. It is not an object until long_normalize; long_discard gives it up. */
ALWAYS_INLINE Long *long_alloc(uint32_t capacity) {
    capacity = capacity < MIN_LIMBS ? MIN_LIMBS : capacity;
    size_t size = long_bytes(capacity);
    bool is_at_hand = size <= LARGEST_LISTED && *free_list_for(size);
    Long *room = LIKELY(is_at_hand) ? storage_reuse(size) : storage_alloc_new(size);
    if (is_at_hand || room) {
        room->capacity = (int32_t)capacity;
        room->limbs[0] = room->limbs[1] = 0;
    }
    return room;
}

ALWAYS_INLINE void long_discard(Long *room) {
    if (LIKELY(room->capacity == MIN_LIMBS)) /* the same call, but to a list known in advance */
        storage_free(room, long_bytes(MIN_LIMBS));
    else
        storage_free(room, long_bytes((uint32_t)room->capacity));
}

/* long_normalize, for a result that may be an int, may be too large, or is being watched. */
Object *long_finish_with_care(Long *room, mp_size_t size, bool negative, bool misses_cache);

/* Drops the leading zeros of the first `size` limbs and returns the finished integer. With
 * `misses_cache`, a small int is a new object. */
ALWAYS_INLINE Object *long_normalize(Long *room, mp_size_t size, bool negative, bool misses_cache) {
    while (size > 0 && room->limbs[size - 1] == 0)
        size--;
    if (UNLIKELY((size <= 1 && !model.has_long_type) || size > MAX_INT_BITS / GMP_NUMB_BITS ||
                 storage.watched))
        return long_finish_with_care(room, size, negative, misses_cache);
    room->head = (Object){1, &long_type};
    room->size = (int32_t)(negative ? -size : size);
    return &room->head;
}

/* An object of the Long layout and the given type, whatever the value. */
Object *long_new(Type *type, Magnitude value);
Object *long_from_word(int64_t value);
/* The result of a long operation: a long, or an int where there is one type and it fits. */
Object *long_from_magnitude(Magnitude value);
Object *long_from_mpz(mpz_srcptr value);

/* The operations, on any two integers. */
BinaryFunction long_add, long_subtract, long_multiply;                         /* long_sum.c */
BinaryFunction long_floor_divide, long_modulo, long_divmod;                    /* long_divide.c */
BinaryFunction long_shift_left, long_shift_right, long_and, long_or, long_xor; /* long_bits.c */
BinaryFunction long_power;                                                     /* long_power.c */
BinaryFunction long_true_divide;                                               /* integer_float.c */
Object *long_power_modulo(Object *base, Object *exponent, Object *modulus);
UnaryFunction long_negative, long_invert, long_absolute;

/* Those binary operations by BinaryOp; NULL for one that integers lack. */
extern BinaryFunction *const long_operations[BINARY_OP_COUNT];

/* The same, for an `op` that the compiler knows, so that the call is a direct one. */
ALWAYS_INLINE BinaryFunction *long_operation(BinaryOp op) {
#define AS_LONG_CASE(op, name) \
    case BINARY_##op:          \
        return long_##name;
    switch (op) {
        INTEGER_OPERATIONS(AS_LONG_CASE)
    default:
        return NULL;
    }
}

/* Whether one is exactly a long, and the other exactly a long or an int. */
static inline bool is_long_pair(const Object *left, const Object *right) {
    if (left->type == &long_type)
        return right->type == &long_type || is_int(right);
    return right->type == &long_type && is_int(left);
}

extern const NumberMethods long_as_number;
void long_destroy(Object *self);

/* Makes GMP report a failed allocation as a MemoryError rather than abort. */
void long_start(void);
