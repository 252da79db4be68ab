/* The wording of each cause. Every explanation says where both sides were made. */
#include "explain/causes/sentence.h"

#include <ctype.h>
#include <string.h>

#include "explain/text.h"

typedef struct Writer {
    Buffer text;
    const Account *account;
    const Model *model;
    const Side *left, *right;
} Writer;

#define SAY(...) buffer_printf(&writer->text, __VA_ARGS__)

static bool is_constant(const Side *side) {
    return side->origin.unit != 0;
}

static bool is_plain_integer(const Side *side) {
    return (side->traits & (TRAIT_INTEGER | TRAIT_SUBCLASS)) == TRAIT_INTEGER;
}

/* 257, 'text', Score(4), list */
static void say_value(Writer *writer, const Side *side) {
    bool is_class = !strcmp(side->type, "type");
    if (!*side->value)
        SAY("%s%s%s", side->traits & TRAIT_INTEGER ? "very large " : "", side->type,
            isupper((unsigned char)*side->type) ? " object" : "");
    else if (side->traits & TRAIT_SUBCLASS)
        SAY("%s(%s)", side->type, side->value);
    else
        SAY("%s%s", is_class ? "type " : "", side->value);
}

static void say_line(Writer *writer, const Side *side) {
    SAY("%s line %d", side->origin.is_in_eval ? "in the text compiled on" : "on",
        side->origin.line);
}

/* Without the replay, a cached int has no one origin. */
static bool is_pythons_own(const Side *side) {
    return !side->origin.line || (side->traits & (TRAIT_CACHED | TRAIT_SINGLETON));
}

static const char *how_made(const Side *side) {
    if (is_constant(side))
        return side->origin.is_folded ? "worked out by the compiler (folded)" : "written";
    return is_plain_integer(side) ? "computed" : "made";
}

/* the literal 257 on line 3; the 257 computed on line 4 */
static void say_object(Writer *writer, const Side *side) {
    if (is_pythons_own(side)) {
        SAY("%s", side->traits & TRAIT_SINGLETON ? "" : "Python's own ");
        say_value(writer, side);
        return;
    }
    bool is_literal = is_constant(side) && !side->origin.is_folded;
    SAY("the %s", !is_literal ? "" : *side->value ? "literal " : "constant ");
    say_value(writer, side);
    SAY(" %s%s", is_literal ? "" : how_made(side), is_literal ? "" : " ");
    say_line(writer, side);
}

static bool are_made_alike(const Side *left, const Side *right) {
    return !is_pythons_own(left) && !is_pythons_own(right) && !left->origin.is_in_eval &&
           !right->origin.is_in_eval && !strcmp(how_made(left), how_made(right)) &&
           !strcmp(left->value, right->value) && !strcmp(left->type, right->type);
}

static bool is_one_line(const Writer *writer) {
    return writer->left->origin.line == writer->right->origin.line;
}

/* `word` is "Line" or "line". */
static void say_lines(Writer *writer, const char *word) {
    int left = writer->left->origin.line, right = writer->right->origin.line;
    if (left == right)
        SAY("%s %d", word, left);
    else
        SAY("%ss %d and %d", word, left < right ? left : right, left < right ? right : left);
}

static void say_sides(Writer *writer) {
    if (writer->text.size)
        SAY(" ");
    if (are_made_alike(writer->left, writer->right)) {
        SAY("The two sides were %s on ", how_made(writer->left));
        say_lines(writer, "line");
    } else {
        SAY("The left side is ");
        say_object(writer, writer->left);
        SAY("; the right is ");
        say_object(writer, writer->right);
    }
    SAY(".");
}

static bool is_folded(const Side *side) {
    return side->origin.is_folded && !is_pythons_own(side);
}

/* For words that do not go through say_object. */
static void say_which_is_folded(Writer *writer) {
    bool left = is_folded(writer->left), right = is_folded(writer->right);
    if (left && right)
        SAY(" Both were folded: the compiler worked them out before the code ran.");
    else if (left || right)
        SAY(" The %s one was folded: the compiler worked it out before the code ran.",
            left ? "left" : "right");
}

static void say_scope(Writer *writer, const Side *side) {
    const char *scope = side->origin.scope;
    if (side->origin.pool == 1)
        SAY(side->origin.is_in_eval                     ? "the compiled text"
            : writer->account->job->mode == MODE_SCRIPT ? "the module"
                                                        : "the input");
    else if (!strcmp(scope, "<lambda>"))
        SAY("a lambda");
    else if (*scope == '<')
        SAY(!strcmp(scope, "<genexpr>") ? "a generator expression" : "a comprehension");
    else
        SAY("'%s'", scope);
}

static void say_scopes(Writer *writer) {
    SAY("The ");
    say_value(writer, writer->left);
    SAY(" ");
    say_line(writer, writer->left);
    SAY(" is a constant of ");
    say_scope(writer, writer->left);
    SAY(", and the one ");
    say_line(writer, writer->right);
    SAY(" of ");
    if (strcmp(writer->left->origin.scope, writer->right->origin.scope) != 0)
        say_scope(writer, writer->right);
    else
        SAY("another");
    SAY(".");
}

/* Ends a sentence about two equal objects with why the cache did not make them one. */
static void say_why_not_cached(Writer *writer) {
    const Side *side = writer->left;
    if (side->traits & TRAIT_LONG)
        SAY(", and a long is never cached");
    else if (is_plain_integer(side) && (writer->model->without & WITHOUT_SMALL_INTS))
        SAY(", and the small-int cache is turned off");
    else if (is_plain_integer(side))
        SAY(", and %s is outside the cache (%d..%d)", *side->value ? side->value : "the value",
            CACHE_MIN, writer->model->cache_max);
    SAY(".");
}

static void say_same_object(Writer *writer) {
    SAY("Both sides are one object: ");
    say_object(writer, writer->left);
    SAY(".");
    if (writer->account->cause == CAUSE_OPERAND_RETURNED) {
        int left = writer->left->origin.handed_line, right = writer->right->origin.handed_line;
        SAY(" An operation on line %d had nothing to change, so it handed back its operand "
            "instead of making a new object.",
            left > right ? left : right);
    } else if (is_constant(writer->left)) {
        SAY(" A constant is made once however often its line runs, and assigning or passing it "
            "never copies it.");
    } else if (writer->left->origin.line) {
        SAY(" Assigning or passing an object never copies it.");
    }
}

static void say_small_int(Writer *writer) {
    SAY("%s is in the cache (%d..%d), where Python keeps one object for each small int.",
        writer->left->value, CACHE_MIN, writer->model->cache_max);
    say_sides(writer);
}

static void say_constant_pool(Writer *writer) {
    const Side *side = writer->left;
    if (side->origin.is_in_eval) {
        SAY("The text on line %d is compiled as a whole", side->origin.line);
    } else {
        say_lines(writer, "Line");
        SAY(is_one_line(writer) ? " is compiled as a whole" : " are compiled together");
    }
    if (!*side->value)
        SAY(", so the two equal %ss", side->type);
    else if (isdigit((unsigned char)side->value[strlen(side->value) - 1]))
        SAY(", so both %ss", side->value);
    else
        SAY(", so the two equal constants (%s)", side->value);
    bool is_item = side->origin.is_item || writer->right->origin.is_item;
    SAY(is_item && writer->model->folder == FOLDER_TREE ? " are one item of a tuple in "
                                                        : " are one entry of ");
    SAY("%s", side->origin.pool == 1 ? "" : "the constant pool of ");
    say_scope(writer, side);
    SAY(side->origin.pool == 1 ? "'s constant pool." : ".");
    say_which_is_folded(writer);
}

static void say_merged_constants(Writer *writer) {
    say_scopes(writer);
    if (writer->model->merges_constants)
        SAY(" Each has a constant pool of its own, but this Python merges equal constants in all "
            "the code that it compiles together.");
    else
        SAY(" The two compile to identical code, so Python keeps only one of them, with its "
            "constants.");
    say_which_is_folded(writer);
}

static void say_interned(Writer *writer) {
    SAY("The string %s is interned: Python keeps one copy of it for the whole program, as it does "
        "for single characters and for literals that look like names.",
        writer->left->value);
    say_sides(writer);
}

static void say_cache_bypassed(Writer *writer) {
    const Side *seen = writer->account->sighting->sides; /* only the run had a cache */
    bool left = !(seen[0].traits & TRAIT_CACHED), right = !(seen[1].traits & TRAIT_CACHED);
    bool is_both = left && right && !strcmp(seen[0].type, seen[1].type);
    const Side *side = left ? &seen[0] : &seen[1];
    SAY("The value is in the cache's range (%d..%d), but %s side ", CACHE_MIN,
        writer->model->cache_max,
        is_both ? "each"
        : left  ? "the left"
                : "the right");
    if (side->traits & TRAIT_SUBCLASS)
        SAY("is an instance of the subclass %s, and only plain ints are cached.", side->type);
    else if (side->traits & TRAIT_LONG)
        SAY("is a long, and only plain ints are cached.");
    else
        SAY("is not the cached object: this Python skips the cache for a sum, difference or "
            "remainder that has an operand of 2**%d or more.",
            writer->model->digit_bits);
    say_sides(writer);
}

static void say_different_values(Writer *writer) {
    if (strcmp(writer->left->type, writer->right->type) != 0)
        SAY("The types differ (%s and %s), so these are two objects.", writer->left->type,
            writer->right->type);
    else
        SAY("The values differ, so these are two objects.");
    say_sides(writer);
}

static void say_computed(Writer *writer) {
    say_sides(writer);
    SAY(" %s what is made while the program runs is a new object",
        writer->account->sighting->sides[0].traits & TRAIT_OWN_EQUALITY ? "Equal or not,"
                                                                        : "They are equal, but");
    say_why_not_cached(writer);
}

static void say_separate_units(Writer *writer) {
    if (writer->left->origin.is_in_eval || writer->right->origin.is_in_eval) {
        SAY("Each call of eval, exec or compile makes a constant pool of its own");
        say_why_not_cached(writer);
        say_sides(writer);
        return;
    }
    const Job *job = writer->account->job;
    /* Only a transcript's prompts can make one input of several lines. */
    if (is_one_line(writer) || (job->mode == MODE_IPYTHON && job->program.prompt_count)) {
        SAY("Here each typed statement is compiled separately, so the two on ");
        say_lines(writer, "line");
        SAY(" have a constant pool each");
    } else {
        say_lines(writer, "Line");
        SAY(" are separate inputs with a constant pool each");
    }
    say_why_not_cached(writer);
    say_which_is_folded(writer);
}

static void say_separate_pools(Writer *writer) {
    say_scopes(writer);
    if (writer->model->without & WITHOUT_CONSTANT_POOL)
        SAY(" The sharing of constants is turned off");
    else
        SAY(" Each has a constant pool of its own");
    say_why_not_cached(writer);
    say_which_is_folded(writer);
}

static void say_not_pooled(Writer *writer) {
    if (writer->model->without & WITHOUT_CONSTANT_POOL)
        SAY("The constant pool is turned off, so each literal is an object of its own");
    else if (writer->model->folder != FOLDER_PEEPHOLE)
        SAY("This Python puts a group of constants (as in `a, b = 500, 500`) into the constant "
            "pool as a whole, so its items are not shared with equal constants");
    else
        SAY("This Python adds %s to the constant pool without looking for an equal entry",
            writer->left->traits & TRAIT_TUPLE ? "each tuple of constants" : "a folded result");
    say_why_not_cached(writer);
    say_sides(writer);
}

static void say_slot_reused(Writer *writer) {
    bool right_is_older = writer->account->sighting->right_is_older;
    SAY("These are two objects with one id. The %s one, ", right_is_older ? "right" : "left");
    say_object(writer, right_is_older ? writer->right : writer->left);
    SAY(", was freed, and then ");
    say_object(writer, right_is_older ? writer->left : writer->right);
    SAY(" took its slot in memory. An id is unique only among objects that are alive together.");
}

static void say_singleton(Writer *writer) {
    SAY("Python has only one %s, made when it starts, so both sides are that object.",
        writer->left->value);
}

/* The replay left the run's path, or ran out of time or memory. */
static void say_unreplayed(Writer *writer) {
    const Side *side = writer->left;
    if (side->traits & TRAIT_CACHED) {
        SAY("%s is in the cache (%d..%d).", side->value, CACHE_MIN, writer->model->cache_max);
    } else {
        SAY("Both sides are one object: ");
        say_object(writer, side);
        SAY(side->origin.is_shared ? ", which equal constants share." : ".");
    }
    SAY(" intvm could not retrace how each side came by it.");
}

static void say_circumstances(Writer *writer) {
    const Account *account = writer->account;
    if ((account->sighting->circumstances & CIRCUMSTANCE_FIRST_WAS_DEAD) &&
        account->cause != CAUSE_SLOT_REUSED)
        SAY(" One was freed before the other was made, but %s.",
            writer->model->without & WITHOUT_FREE_LIST ? "the reuse of slots is turned off"
                                                       : "the newer took another slot in memory");
    if (account->circumstances & CIRCUMSTANCE_REUSE_ACROSS_UNITS)
        SAY(" CPython may differ: compiling each input or text takes and frees slots too.");
    else if (account->circumstances & CIRCUMSTANCE_REUSE_BY_ALLOCATOR)
        SAY(" CPython may differ: which memory it reuses here is up to its allocator.");
    if (account->circumstances & CIRCUMSTANCE_HUGE_FOLD)
        SAY(" CPython may differ: it folds constants of any size, and intvm none this large.");
}

/* The reasons speak of sameness, and these operators ask the opposite. */
static void say_negation(Writer *writer) {
    const Sighting *sighting = writer->account->sighting;
    bool look_alike = cause_is_one_object(sighting->cause) || sighting->cause == CAUSE_SLOT_REUSED;
    if (sighting->result != look_alike)
        SAY(" So `%s` gives %s.", sighting->is_of_ids ? "!=" : "is not",
            sighting->result ? "True" : "False");
}

const char *sentence_for(const Account *account) {
    static void (*const say[CAUSE_COUNT])(Writer *) = {
        [CAUSE_SINGLETON] = say_singleton,
        [CAUSE_SAME_OBJECT] = say_same_object,
        [CAUSE_OPERAND_RETURNED] = say_same_object,
        [CAUSE_SMALL_INT] = say_small_int,
        [CAUSE_CONSTANT_POOL] = say_constant_pool,
        [CAUSE_MERGED_CONSTANTS] = say_merged_constants,
        [CAUSE_INTERNED] = say_interned,
        [CAUSE_CACHE_BYPASSED] = say_cache_bypassed,
        [CAUSE_DIFFERENT_VALUES] = say_different_values,
        [CAUSE_COMPUTED] = say_computed,
        [CAUSE_SEPARATE_UNITS] = say_separate_units,
        [CAUSE_SEPARATE_POOLS] = say_separate_pools,
        [CAUSE_NOT_POOLED] = say_not_pooled,
        [CAUSE_SLOT_REUSED] = say_slot_reused,
    };
    Writer writer = {{0}, account, &account->job->model, &account->sides[0], &account->sides[1]};
    if (account->sides == account->sighting->sides && account->cause != CAUSE_SINGLETON &&
        cause_is_one_object(account->cause))
        say_unreplayed(&writer);
    else
        say[account->cause](&writer);
    say_negation(&writer);
    say_circumstances(&writer);
    const char *safe = text_safe(must_have(writer.text.bytes), writer.text.size, INT32_MAX);
    buffer_free(&writer.text);
    return safe;
}
