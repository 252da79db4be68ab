/* The versions of Python that have no model: which is nearest to each, and how that differs. */
#include "cli/versions.h"

#include <stdlib.h>
#include <string.h>

#include "cli/options.h"

typedef struct Neighbour {
    int major, last_minor; /* covers the versions since the row before */
    const char *model, *difference;
} Neighbour;

static const Neighbour neighbours[] = {
    {2, 99, "2.7", "has not been measured against it"},
    {3, 5, "3.7", "has not been measured against it"},
    {3, 7, "3.7", "shares folded constants that 3.6 keeps apart, and keeps tuple items apart"},
    {3, 8, "3.14", "finds small results of wide +, - and % in the cache, where 3.8 makes new ints"},
    {3, 10, "3.14",
     "finds a small remainder of wide ints in the cache, and may return x for x >> 0"},
    {3, 11, "3.14", "counts no references to cached ints, and starts a huge range with its bound"},
    {3, 12, "3.14", "compiles each statement typed at the REPL alone, not each whole input"},
    {3, 14, "3.14", "gives the same answers to `is`, but differs in getrefcount and in warnings"},
    {3, 999, "3.15", "is older and has not been measured against it"},
};

static const Neighbour *neighbour_of(long major, long minor) {
    const Neighbour *row = neighbours;
    while (row < neighbours + COUNT_OF(neighbours) - 1 &&
           (major > row->major || (major == row->major && minor > row->last_minor)))
        row++;
    return row;
}

static bool is_version(const Model *row, long major, long minor) {
    return row->version[0] == major && row->version[1] == minor;
}

const Model *model_named(const char *name, const char *option) {
    const Model *row = model_find(name);
    if (row)
        return row;
    char *rest;
    long major = strtol(name, &rest, 10), minor = *rest == '.' ? strtol(rest + 1, &rest, 10) : -1;
    const Neighbour *near = neighbour_of(major, minor < 0 ? 14 : minor);
    row = model_find(near->model);
    if (major < 1 || rest[strspn(rest, ".0123456789")])
        complain("%s: there is no model called '%s'", option, name);
    else if (is_version(row, major, minor))
        return row;
    else if (minor < 0)
        complain("%s: versions of Python %s differ; the nearest model is %s", option, name,
                 row->name);
    else
        complain("%s: Python %s has no model; the nearest is %s, which %s", option, name, row->name,
                 near->difference);
    Buffer names = {0};
    for (int i = 0; i < MODEL_COUNT; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", models[i].name);
    complain("the models are %s", names.failed ? "in --help" : names.bytes);
    buffer_free(&names);
    return NULL;
}

const Model *model_for_banner(const Paste *paste) {
    int major = paste->banner[0], minor = paste->banner[1];
    const Neighbour *near = neighbour_of(major, minor);
    const Model *row = model_find(near->model);
    for (int i = 0; paste->banner_32_bit && i < MODEL_COUNT; i++)
        if (models[i].dialect == row->dialect && models[i].word_bits == 32)
            row = &models[i];
    if (!is_version(row, major, minor))
        complain("note: the banner says Python %d.%d; the nearest model is %s, which %s", major,
                 minor, row->name, near->difference);
    return row;
}
