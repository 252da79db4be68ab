/* The causes of an answer to `is`, in their order of precedence. */
#pragma once

#include <stdbool.h>

#define CAUSES(X)                           \
    X(SINGLETON, "singleton")               \
    X(SAME_OBJECT, "same-object")           \
    X(OPERAND_RETURNED, "operand-returned") \
    X(SMALL_INT, "small-int")               \
    X(CONSTANT_POOL, "constant-pool")       \
    X(MERGED_CONSTANTS, "merged-constants") \
    X(INTERNED, "interned")                 \
    X(CACHE_BYPASSED, "cache-bypassed")     \
    X(DIFFERENT_VALUES, "different-values") \
    X(COMPUTED, "computed")                 \
    X(SEPARATE_UNITS, "separate-units")     \
    X(SEPARATE_POOLS, "separate-pools")     \
    X(NOT_POOLED, "not-pooled")             \
    X(SLOT_REUSED, "slot-reused")
#define AS_CAUSE(name, text) CAUSE_##name,
typedef enum { CAUSES(AS_CAUSE) CAUSE_COUNT } Cause;

extern const char *const cause_names[CAUSE_COUNT];

static inline bool cause_is_one_object(Cause cause) {
    return cause <= CAUSE_INTERNED;
}
