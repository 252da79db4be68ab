/* The CPython being imitated, as one row of a table of behaviours. Code asks the row about a
 * behaviour and never about a version, so a new CPython is a new row. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { DIALECT_2, DIALECT_3 } Dialect;

/* A generation of the library: which names exist, and how errors are worded. */
typedef enum {
    EDITION_CLASSIC = 1,
    EDITION_EARLY = 2,
    EDITION_MODERN = 4,
    EDITIONS_3 = EDITION_EARLY | EDITION_MODERN,
} Edition;

/* What --without can turn off. Interning is turned off only by the replay that finds causes. */
typedef enum {
    WITHOUT_SMALL_INTS = 1,
    WITHOUT_CONSTANT_POOL = 2,
    WITHOUT_FOLDING = 4,
    WITHOUT_FREE_LIST = 8,
    WITHOUT_INTERNING = 16,
} Mechanism;

/* When constant expressions are folded, which decides what the pool gets to see. */
typedef enum {
    FOLDER_PEEPHOLE, /* after pooling; results are appended to the pool with no lookup */
    FOLDER_TREE,     /* before pooling, which sees only the results */
    FOLDER_FLOW,     /* after pooling; results are looked up like literals */
} Folder;

typedef struct Model {
    const char *name;
    int version[3]; /* only for sys.version_info and banners */
    Dialect dialect;
    Edition edition;
    unsigned without; /* Mechanisms */

    /* The machine. */
    int word_bits;  /* of a C long and a pointer */
    int digit_bits; /* of one digit of a long */

    /* Ints. */
    bool has_long_type;          /* int overflows into long; otherwise there is one int */
    int cache_max;               /* the small ints run from CACHE_MIN to this */
    bool has_block_list;         /* ints live in blocks; otherwise in the allocator's pools */
    bool compact_free_list;      /* one-digit ints have a free list that wider ones never use */
    bool wide_results_uncached;  /* a small sum or remainder of wide operands misses the cache */
    bool shift_returns_negative; /* x >> 0 is x when x is negative and wide */
    bool range_returns_start;    /* a range beyond a word yields its own start first */
    bool zero_has_digit;         /* getsizeof(0) counts one digit */
    bool immortal_small_ints;    /* getrefcount of a cached int is a constant */
    bool fuses_logarithm;        /* math.log of a huge int rounds once, with fma */
    int max_str_digits;          /* the initial limit on decimal conversion, or 0 for none */

    /* Constants. */
    Folder folder;
    bool merges_constants;       /* equal constants are one object in a whole unit */
    bool shares_equal_code;      /* equal code objects are one entry of a pool */
    bool drops_unused;           /* a pool keeps its first entry and those that are still loaded */
    bool small_ints_unlisted;    /* 0..255 are part of an instruction, so co_consts omits them */
    bool common_values_unlisted; /* and so are None, the bools, -1 and '' */
    bool packs_constant_keys;    /* a dict display's keys are one tuple if all are constant */
    bool lists_qualified_names;  /* a function's name is a constant of the code that defines it */
    bool folds_outer_iterable;   /* a comprehension's first list or set can become a constant */

    /* The rest of the compiler. */
    bool inlines_comprehensions; /* only a generator expression has a code object of its own */
    bool comprehends_key_first;  /* a dict comprehension evaluates the key before the value */
    bool dedents_docstrings;     /* the indentation that their lines share is removed */
    bool defers_annotations;     /* a definition does not evaluate them */
    bool lines_only_advance;     /* an operation is on the last line that its operands reach */
    bool warns_of_literal_is;    /* SyntaxWarning for `x is 5` */

    /* The VM. */
    bool moves_arguments;      /* a callee takes over its caller's references */
    bool releases_right_first; /* an operator drops its right operand before its left */
    bool borrows_locals;       /* a local passed as an argument adds no reference */
    bool borrows_constants;    /* nor does a constant */

    /* Messages. */
    bool detailed_errors; /* they say which argument, position or method they mean */

    /* Typed input. */
    bool repl_splits_statements; /* each top-level statement of an input is a unit of its own */
} Model;

enum { MODEL_COUNT = 5, CACHE_MIN = -5 };
extern const Model models[MODEL_COUNT];

/* The row in force: a copy, set once per process by vm_start. */
extern Model model;

/* The row with this name, or NULL. */
const Model *model_find(const char *name);

static inline bool model_lacks(Mechanism mechanism) {
    return model.without & mechanism;
}

/* Whether a name listed for these Editions (0 for all) exists. */
static inline bool model_has(unsigned editions) {
    return !editions || (editions & model.edition);
}

/* Picks an error message. NULL repeats the wording before it. */
__attribute__((format_arg(1))) const char *worded(const char *classic, const char *early,
                                                  const char *modern);
