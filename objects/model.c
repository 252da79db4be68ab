/* The table of models. A behaviour that a row leaves out is off. */
#include "objects/model.h"

#include <string.h>

// clang-format off
#define PYTHON_2                        \
    .dialect = DIALECT_2,               \
    .edition = EDITION_CLASSIC,         \
    .has_long_type = true,              \
    .cache_max = 256,                   \
    .has_block_list = true,             \
    .range_returns_start = true,        \
    .folder = FOLDER_PEEPHOLE,          \
    .shares_equal_code = true,          \
    .lines_only_advance = true

#define PYTHON_3                        \
    .dialect = DIALECT_3,               \
    .word_bits = 64,                    \
    .digit_bits = 30,                   \
    .max_str_digits = 4300

#define MODERN_PYTHON_3                 \
    PYTHON_3,                           \
    .edition = EDITION_MODERN,          \
    .compact_free_list = true,          \
    .shift_returns_negative = true,     \
    .range_returns_start = true,        \
    .zero_has_digit = true,             \
    .immortal_small_ints = true,        \
    .folder = FOLDER_FLOW,              \
    .merges_constants = true,           \
    .drops_unused = true,               \
    .small_ints_unlisted = true,        \
    .inlines_comprehensions = true,     \
    .comprehends_key_first = true,      \
    .dedents_docstrings = true,         \
    .defers_annotations = true,         \
    .warns_of_literal_is = true,        \
    .moves_arguments = true,            \
    .borrows_locals = true,             \
    .repl_splits_statements = true

const Model models[MODEL_COUNT] = {
    {
        .name = "2.7",
        .version = {2, 7, 18},
        PYTHON_2,
        .word_bits = 64,
        .digit_bits = 30,
    },
    {
        .name = "2.7-32",
        .version = {2, 7, 3},
        PYTHON_2,
        .word_bits = 32,
        .digit_bits = 15,
    },
    {
        .name = "3.7",
        .version = {3, 7, 16},
        PYTHON_3,
        .edition = EDITION_EARLY,
        .cache_max = 256,
        .wide_results_uncached = true,
        .folder = FOLDER_TREE,
        .shares_equal_code = true,
        .packs_constant_keys = true,
        .lists_qualified_names = true,
        .folds_outer_iterable = true,
        .lines_only_advance = true,
    },
    {
        .name = "3.14",
        .version = {3, 14, 8},
        MODERN_PYTHON_3,
        .cache_max = 256,
        .folds_outer_iterable = true,
    },
    {
        .name = "3.15",
        .version = {3, 15, 1},
        MODERN_PYTHON_3,
        .cache_max = 1024,
        .common_values_unlisted = true,
        .releases_right_first = true,
        .borrows_constants = true,
        .fuses_logarithm = true,
        .detailed_errors = true,
    },
};
// clang-format on

Model model;

const Model *model_find(const char *name) {
    for (int i = 0; i < MODEL_COUNT; i++)
        if (strcmp(models[i].name, name) == 0)
            return &models[i];
    return NULL;
}

const char *worded(const char *classic, const char *early, const char *modern) {
    if (model.edition == EDITION_MODERN && modern)
        return modern;
    return model.edition != EDITION_CLASSIC && early ? early : classic;
}
