/* list.sort: a stable merge sort. When every key is an int of one word or a str, or a tuple that
 * starts with one, a word that stands for it is compared first, and a long list is put in the
 * order of those words by radix. */
#include <math.h>
#include <stdlib.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/key.h"
#include "objects/memory.h"
#include "objects/native.h"
#include "objects/sequence.h"
#include "objects/str_ops.h"

typedef struct Pair {
    uint64_t word; /* ordered as the start of the key is; or 0 for every key */
    int64_t index; /* of the key and the item */
} Pair;

typedef struct Sorter {
    Object **keys;
    bool words_suffice;
    bool is_long;     /* too long for the comparisons to be made in CPython's order */
    Object *function; /* Python 2's `cmp` argument, or NULL */
    bool failed;      /* from then on nothing is less, so the sort runs out with every item kept */
} Sorter;

enum { SHORT_RUN = 63 };

static int function_less(Object *function, Object *left, Object *right) {
    Object *order = object_call_with(function, 2, (Object *[]){left, right});
    if (!order)
        return -1;
    int less = order->type->flags & TYPE_WORD ? int_value(order) < 0 : -1;
    if (less < 0)
        raise_error(&type_error_type, "comparison function must return int, not %s",
                    type_name(order));
    release(order);
    return less;
}

static bool is_nan(const Object *key) {
    return is_float(key) && isnan(float_value(key));
}

static int refuse_nan(void) {
    refuse("sorting more than %d items with a NaN among them", SHORT_RUN);
    return -1;
}

static bool key_less(Sorter *sorter, Object *left, Object *right) {
    if (sorter->failed)
        return false;
    int less, order;
    if (!keep_running())
        less = -1;
    else if (sorter->function)
        less = function_less(sorter->function, left, right);
    else if (is_tuple(left) && is_tuple(right) && flat_order((Tuple *)left, (Tuple *)right, &order))
        less = order < 0;
    else if (is_str(left) && is_str(right))
        less = string_order((Str *)left, (Str *)right) < 0;
    else if (sorter->is_long && (is_nan(left) || is_nan(right)))
        less = refuse_nan();
    else if (is_float(left) && is_float(right))
        less = float_value(left) < float_value(right);
    else
        less = object_test(left, right, COMPARE_LT);
    sorter->failed = less < 0;
    return less > 0;
}

static inline bool is_less(Sorter *sorter, Pair left, Pair right) {
    if (left.word != right.word || sorter->words_suffice)
        return left.word < right.word;
    return key_less(sorter, sorter->keys[left.index], sorter->keys[right.index]);
}

static void reverse_pairs(Pair *pairs, int64_t count) {
    for (Pair *low = pairs, *high = pairs + count - 1; low < high; low++, high--) {
        Pair pair = *low;
        *low = *high;
        *high = pair;
    }
}

/* The end of the run from `end` on in which each key is, or is not, less than the one before. */
static int64_t extend_run(Sorter *sorter, Pair *pairs, int64_t end, int64_t count, bool falls) {
    while (end < count && is_less(sorter, pairs[end], pairs[end - 1]) == falls)
        end++;
    return end;
}

/* Newer Pythons let a falling run hold equal keys, which are turned over twice to keep their order.
 */
static int64_t sort_loose_run(Sorter *sorter, Pair *pairs, int64_t count) {
    int64_t end = extend_run(sorter, pairs, 1, count, false), equal_from = 0;
    if (end == count || (end > 1 && is_less(sorter, pairs[0], pairs[end - 1])))
        return end;
    for (bool falls = true; end < count; end++) {
        if (falls || is_less(sorter, pairs[end], pairs[end - 1])) {
            reverse_pairs(pairs + equal_from, end - equal_from);
            equal_from = end;
        } else if (is_less(sorter, pairs[end - 1], pairs[end])) {
            break;
        }
        falls = false;
    }
    reverse_pairs(pairs + equal_from, end - equal_from);
    reverse_pairs(pairs, end);
    return extend_run(sorter, pairs, end, count, false);
}

static int64_t sort_strict_run(Sorter *sorter, Pair *pairs, int64_t count) {
    bool falls = is_less(sorter, pairs[1], pairs[0]);
    int64_t end = extend_run(sorter, pairs, 2, count, falls);
    if (falls)
        reverse_pairs(pairs, end);
    return end;
}

/* Takes the run at the start, then inserts the rest by bisection. These are CPython's comparisons
 * in its order, which shows when a key is NaN or a comparison prints. */
static void sort_short(Sorter *sorter, Pair *pairs, int64_t count) {
    int64_t run =
        (model_has(EDITION_MODERN) ? sort_loose_run : sort_strict_run)(sorter, pairs, count);
    for (; run < count; run++) {
        Pair pair = pairs[run];
        int64_t low = 0, high = run;
        while (low < high) {
            int64_t middle = (low + high) / 2;
            if (is_less(sorter, pair, pairs[middle]))
                high = middle;
            else
                low = middle + 1;
        }
        memmove(pairs + low + 1, pairs + low, (run - low) * sizeof(Pair));
        pairs[low] = pair;
    }
}

static void insert_by_word(Pair *pairs, int64_t count) {
    for (Pair *next = pairs + 1; next < pairs + count; next++) {
        Pair pair = *next, *place = next;
        for (; place > pairs && pair.word < place[-1].word; place--)
            *place = place[-1];
        *place = pair;
    }
}

static void merge_sort(Sorter *sorter, Pair *pairs, Pair *scratch, int64_t count) {
    if (count <= (sorter->words_suffice ? SHORT_RUN / 2 : SHORT_RUN)) {
        if (sorter->words_suffice)
            insert_by_word(pairs, count);
        else
            sort_short(sorter, pairs, count);
        return;
    }
    int64_t half = count / 2, left = 0, right = half;
    merge_sort(sorter, pairs, scratch, half);
    merge_sort(sorter, pairs + half, scratch, count - half);
    if (!is_less(sorter, pairs[half], pairs[half - 1]))
        return;
    memcpy(scratch, pairs, half * sizeof(Pair));
    for (Pair *next = pairs; left < half; next++) {
        bool from_right = right < count && is_less(sorter, pairs[right], scratch[left]);
        *next = from_right ? pairs[right++] : scratch[left++];
    }
}

/* One pass for each byte that has any of `bits`, lowest first. */
static void radix_sort(Pair *pairs, Pair *scratch, int64_t count, uint64_t bits) {
    for (int shift = 0; shift < 64; shift += 8) {
        if ((bits >> shift & 255) == 0)
            continue;
        int64_t starts[257] = {0};
        for (int64_t i = 0; i < count; i++)
            starts[(pairs[i].word >> shift & 255) + 1]++;
        for (int byte = 1; byte < 256; byte++)
            starts[byte] += starts[byte - 1];
        for (int64_t i = 0; i < count; i++)
            scratch[starts[pairs[i].word >> shift & 255]++] = pairs[i];
        memcpy(pairs, scratch, count * sizeof(Pair));
    }
}

/* The first seven bytes, then the size, for which 8 stands for anything longer. */
static uint64_t str_word(const Str *string) {
    uint64_t word = string->size < 8 ? string->size : 8;
    for (int i = 0; i < 7 && i < string->size; i++)
        word |= (uint64_t)(unsigned char)string->bytes[i] << (56 - 8 * i);
    return word;
}

static Object *start_of(Object *key, bool in_tuple) {
    return !in_tuple ? key : is_tuple(key) && sequence_count(key) ? sequence_items(key)[0] : NONE;
}

/* Sets the words, and returns the bits that any of them has. */
static uint64_t set_words(Sorter *sorter, Pair *pairs, int64_t count) {
    bool tuples = is_tuple(sorter->keys[0]), whole = !tuples;
    const Type *type = start_of(sorter->keys[0], tuples)->type;
    uint64_t least = UINT64_MAX, bits = 0;
    int64_t i = 0;
    for (; i < count && !sorter->function; i++) {
        Object *key = start_of(sorter->keys[pairs[i].index], tuples);
        if (key->type != type || !(is_int(key) || is_str(key)))
            break;
        pairs[i].word = is_int(key) ? (uint64_t)int_value(key) - INT64_MIN : str_word((Str *)key);
        whole = whole && (is_int(key) || ((Str *)key)->size < 8);
        least = pairs[i].word < least ? pairs[i].word : least;
    }
    bool usable = i == count;
    for (i = 0; i < count; i++)
        bits |= pairs[i].word = usable ? pairs[i].word - (type == &int_type ? least : 0) : 0;
    sorter->words_suffice = usable && whole;
    return bits;
}

static void sort_pairs(Sorter *sorter, Pair *pairs, Pair *scratch, int64_t count) {
    uint64_t bits = set_words(sorter, pairs, count);
    if (count <= SHORT_RUN) {
        merge_sort(sorter, pairs, scratch, count);
        return;
    }
    radix_sort(pairs, scratch, count, bits);
    for (int64_t start = 0, end = 0; !sorter->words_suffice && start < count; start = end) {
        while (end < count && pairs[end].word == pairs[start].word)
            end++;
        if (end - start > 1)
            merge_sort(sorter, pairs + start, scratch, end - start);
    }
}

static bool are_rising_ints(Object **keys, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        if (!is_int(keys[i]) || (i > 0 && int_value(keys[i]) < int_value(keys[i - 1])))
            return false;
    return true;
}

/* Sorting the reversed items and reversing them again keeps equal ones in order. */
static bool sort_items(Object **items, Object **keys, int64_t count, Object *function,
                       bool reverse) {
    if (count < 2 || (!function && !reverse && are_rising_ints(keys, count)))
        return true;
    Pair nearby[2 * SHORT_RUN];
    Pair *pairs = count <= SHORT_RUN ? nearby : array_resize(NULL, count, 2 * sizeof(Pair));
    if (!pairs)
        return false;
    for (int64_t i = 0; i < count; i++)
        pairs[i].index = reverse ? count - 1 - i : i;
    Sorter sorter = {.keys = keys, .function = function, .is_long = count > SHORT_RUN};
    sort_pairs(&sorter, pairs, pairs + count, count);
    Object **unsorted = memcpy(pairs + count, items, count * sizeof(Object *));
    for (int64_t i = 0; i < count; i++)
        items[reverse ? count - 1 - i : i] = unsorted[pairs[i].index];
    if (pairs != nearby)
        free(pairs);
    return !sorter.failed;
}

static bool sort_by_key(Object **items, int64_t count, Object *key, Object *function,
                        bool reverse) {
    if (!key)
        return sort_items(items, items, count, function, reverse);
    List *keys = list_new(count);
    bool done = keys;
    for (int64_t i = 0; done && i < count; i++)
        done = keep_running() && list_append_take(keys, call_with_items(key, 1, &items[i]));
    done = done && sort_items(items, keys->items, count, function, reverse);
    release_if_set(keys);
    return done;
}

/* `options` gets the functions cmp and key, or NULL for None. */
static bool read_options(const Args *args, Object *options[2], bool *reverse) {
    Object *values[3] = {0};
    if (model.dialect == DIALECT_3 && args->count > 0)
        return raise_error(&type_error_type, "sort() takes no positional arguments");
    static const char *const names[] = {"cmp", "key", "reverse", NULL};
    int skipped = model.dialect == DIALECT_3;
    if (!args_unpack("sort", args, names + skipped, 0, values + skipped))
        return false;
    for (int i = 0; i < 2; i++)
        options[i] = values[i] == NONE ? NULL : values[i];
    int64_t flag = 0;
    if (values[2] && model_has(EDITION_MODERN) && (flag = object_truth(values[2])) < 0)
        return false;
    if (values[2] && !model_has(EDITION_MODERN) && !size_argument(values[2], &flag))
        return false;
    *reverse = flag;
    return true;
}

bool list_sort(List *list, const Args *args) {
    Object *options[2] = {0};
    bool reverse = false;
    if ((args->count || args->keywords) && !read_options(args, options, &reverse))
        return false;
    /* The list looks empty meanwhile, so that Python code cannot disturb the items. */
    List held = *list;
    *list = (List){.head = held.head};
    bool done = sort_by_key(held.items, held.count, options[1], options[0], reverse);
    List added = *list;
    held.head = added.head;
    *list = held;
    if (done && added.items)
        done = raise_error(&value_error_type, "list modified during sort");
    list_free_items(added.items, added.count, added.capacity);
    return done;
}
