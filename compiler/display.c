/* Steps for runs of items that may be starred: displays, and the arguments of a call or a format.
 */
#include <string.h>

#include "compiler/unit.h"
#include "objects/buffer.h"
#include "objects/int.h"
#include "objects/str.h"
#include "objects/tuple.h"
#include "parser/literal.h"

static bool is_keyword(const Node *argument) {
    return argument->kind == NODE_KEYWORD || argument->kind == NODE_DOUBLE_STAR;
}

static bool is_starred(const Node *item) {
    return item->kind == NODE_STAR || item->kind == NODE_DOUBLE_STAR;
}

static int count_kind(const Node *first, NodeKind kind) {
    int count = 0;
    for (const Node *item = first; item; item = item->next)
        count += item->kind == kind;
    return count;
}

/* Compiles items up to the first that is starred or a keyword, and returns how many. */
static int compile_plain_items(Unit *unit, const Node **item) {
    int count = 0;
    for (; *item && !is_starred(*item) && !is_keyword(*item); *item = (*item)->next, count++)
        compile_expression(unit, *item);
    return count;
}

/* Adds the remaining items, keywords aside, to the container on top of the stack. */
static void compile_more_items(Unit *unit, const Node *item) {
    for (; item; item = item->next) {
        if (is_keyword(item))
            continue;
        compile_expression(unit, is_starred(item) ? item->first : item);
        emit(unit, is_starred(item) ? OP_EXTEND : OP_APPEND, 1);
    }
}

/* A list that is only read may as well be a tuple, and so a constant. */
void compile_display(Unit *unit, const Node *node, bool read_only) {
    const Node *item = node->first;
    int count = compile_plain_items(unit, &item);
    if (item) {
        mark_unlistable(unit, "unpacking in a display");
        emit(unit, node->kind == NODE_SET ? OP_BUILD_SET : OP_BUILD_LIST, count);
        compile_more_items(unit, item);
        if (node->kind == NODE_TUPLE)
            emit(unit, OP_LIST_TO_TUPLE, 0);
        return;
    }
    if (node->kind == NODE_SET)
        emit_detailed(unit, OP_BUILD_SET, read_only ? DISPLAY_READ_ONLY : 0, count);
    else
        emit(unit, node->kind == NODE_TUPLE || read_only ? OP_BUILD_TUPLE : OP_BUILD_LIST, count);
    if (model.folder == FOLDER_TREE)
        fold_last(unit);
}

/* The keys become one constant tuple, so none of them is looked up in the pool. CPython loads the
 * tuple after the values, and that is its place in the pool. */
static void compile_packed_pairs(Unit *unit, const Node *pair, int count) {
    const Node *first = pair;
    for (int i = 0; i < count; i++, pair = pair->next)
        compile_expression(unit, pair->first);
    emit(unit, OP_BUILD_TUPLE, count);
    fold_last(unit);
    if (unit->failed)
        return;
    Step *keys = &unit->draft->steps.items[unit->draft->steps.count - 1];
    keys->detail |= CONST_HIDDEN;
    int constant = keys->operand;
    emit(unit, OP_UNPACK, count);
    for (pair = first; count > 0; count--, pair = pair->next) {
        compile_expression(unit, pair->first->next);
        emit(unit, OP_INSERT, count);
    }
    emit(unit, STEP_LEFTOVER, constant);
}

/* Inserts a run of pairs into the dict on top of the stack, and returns the item after them. */
static const Node *compile_pairs(Unit *unit, const Node *first) {
    bool packs = model.packs_constant_keys && !model_lacks(WITHOUT_FOLDING);
    const Node *stop = first;
    int count = 0;
    for (; stop && stop->kind == NODE_PAIR; stop = stop->next, count++)
        packs = packs && known_truth(unit, stop->first) >= 0;
    if (packs && count > 1) {
        compile_packed_pairs(unit, first, count);
        return stop;
    }
    for (const Node *pair = first; pair != stop; pair = pair->next)
        compile_pair(unit, pair, model.dialect == DIALECT_3, 1);
    return stop;
}

void compile_pair(Unit *unit, const Node *pair, bool key_first, int depth) {
    compile_expression(unit, node_child(pair, !key_first));
    compile_expression(unit, node_child(pair, key_first));
    emit_detailed(unit, OP_INSERT, !key_first, depth);
}

void compile_dict(Unit *unit, const Node *node) {
    emit(unit, OP_BUILD_DICT, count_kind(node->first, NODE_PAIR));
    for (const Node *item = node->first; item;) {
        if (item->kind == NODE_PAIR) {
            item = compile_pairs(unit, item);
            continue;
        }
        compile_expression(unit, item->first);
        emit(unit, OP_EXTEND, 1);
        item = item->next;
    }
}

/* Merges keyword arguments, other than those of one kind, into the dict on top of the stack. */
static void compile_spread_keywords(Unit *unit, const Node *item, NodeKind skipped) {
    for (; item; item = item->next) {
        if (!is_keyword(item) || item->kind == skipped)
            continue;
        if (item->kind == NODE_KEYWORD) {
            emit(unit, OP_BUILD_DICT, 1);
            emit_constant_take(unit, identifier(unit, item->first), 0);
            compile_expression(unit, item->first->next);
            emit(unit, OP_INSERT, 1);
        } else {
            compile_expression(unit, item->first);
        }
        emit_detailed(unit, OP_EXTEND, true, 1);
    }
}

static bool has_keywords(const Node *item) {
    return count_kind(item, NODE_KEYWORD) || count_kind(item, NODE_DOUBLE_STAR);
}

static void compile_spread_call(Unit *unit, const Node *item) {
    bool only_passes_on =
        item->kind == NODE_STAR &&
        (!item->next || (item->next->kind == NODE_DOUBLE_STAR && !item->next->next));
    if (!only_passes_on)
        mark_unlistable(unit, "unpacking among other arguments");
    emit(unit, OP_BUILD_LIST, compile_plain_items(unit, &item));
    compile_more_items(unit, item);
    emit(unit, has_keywords(item) ? OP_BUILD_DICT : OP_LOAD_NONE, 0);
    compile_spread_keywords(unit, item, NODE_EMPTY);
    emit(unit, OP_CALL_SPREAD, 0);
}

/* Python 2 evaluates keywords, then *args, then **kwargs. It releases the plain arguments, then
 * the keywords, then *args, so those two wait under the callable until the call is over. */
static void compile_classic_spread_call(Unit *unit, const Node *item) {
    emit(unit, OP_BUILD_LIST, compile_plain_items(unit, &item));
    emit(unit, has_keywords(item) ? OP_BUILD_DICT : OP_LOAD_NONE, 0);
    compile_spread_keywords(unit, item, NODE_DOUBLE_STAR);
    emit(unit, OP_BUILD_LIST, 0);
    compile_more_items(unit, item);
    emit(unit, OP_COPY, 1);
    emit(unit, OP_ROTATE, 5);
    emit(unit, OP_EXTEND, 2);
    compile_spread_keywords(unit, item, NODE_KEYWORD);
    emit(unit, OP_COPY, 1);
    emit(unit, OP_ROTATE, 4);
    emit(unit, OP_CALL_SPREAD, 0);
    emit(unit, OP_ROTATE, 3);
    emit(unit, OP_POP, 0);
    emit(unit, OP_POP, 0);
}

static void compile_keyword_call(Unit *unit, const Node *item, int keyword_count) {
    int count = compile_plain_items(unit, &item);
    Tuple *names = unit->failed ? NULL : checked(unit, tuple_new(keyword_count));
    for (int i = 0; i < keyword_count && !unit->failed; i++, item = item->next) {
        names->items[i] = (Object *)identifier(unit, item->first);
        if (model.dialect == DIALECT_2)
            emit_leftover_take(unit, identifier(unit, item->first));
        compile_expression(unit, item->first->next);
    }
    emit_constant_take(unit, names, model.dialect == DIALECT_2 ? CONST_HIDDEN : 0);
    emit(unit, OP_CALL_KEYWORDS, count + keyword_count);
}

/* CPython may unroll all() and any() of a generator expression, with constants for the results. */
static void note_unrolled_call(Unit *unit, const Node *callable) {
    const Node *argument = callable->next;
    if (model.folder != FOLDER_FLOW || !argument || argument->next ||
        argument->kind != NODE_GENERATOR)
        return;
    bool is_any = spells(unit, callable, "any");
    if (is_any || spells(unit, callable, "all")) {
        emit_leftover_take(unit, bool_from(is_any));
        emit_leftover_take(unit, bool_from(!is_any));
    }
}

void compile_call(Unit *unit, const Node *node) {
    const Node *callable = node->first, *arguments = callable->next;
    int keyword_count = count_kind(arguments, NODE_KEYWORD);
    bool spreads = count_kind(arguments, NODE_STAR) || count_kind(arguments, NODE_DOUBLE_STAR);
    if (callable->kind == NODE_ATTRIBUTE && !keyword_count && !spreads) {
        compile_expression(unit, callable->first);
        emit_attribute(unit, OP_GET_METHOD, callable->first->next);
        emit(unit, OP_CALL_METHOD, compile_plain_items(unit, &arguments));
        return;
    }
    compile_expression(unit, callable);
    if (spreads && model.dialect == DIALECT_2)
        compile_classic_spread_call(unit, arguments);
    else if (spreads)
        compile_spread_call(unit, arguments);
    else if (keyword_count)
        compile_keyword_call(unit, arguments, keyword_count);
    else
        emit(unit, OP_CALL, compile_plain_items(unit, &arguments));
    note_unrolled_call(unit, callable);
}

/* How many conversions a % format has, or -1 unless each is a %s, %r or %a. */
static int count_text_conversions(const char *format) {
    int count = 0;
    for (const char *at = format; (at = strchr(at, '%')); at++) {
        if (*++at == '%')
            continue;
        at += strspn(at, "-+ #.0123456789");
        if (!*at || !strchr("sra", *at))
            return -1;
        count++;
    }
    return count;
}

/* Leaves the text up to the next conversion in the pool, and returns what follows that. */
static const char *pool_format_text(Unit *unit, const char *at) {
    Buffer text = {0};
    for (; *at && (*at != '%' || at[1] == '%'); at += 1 + (*at == '%'))
        buffer_append(&text, at, 1);
    if (text.size || text.failed)
        emit_leftover_take(unit, buffer_finish(&text));
    size_t size = strcspn(at, "sra");
    if (size > 1)
        mark_unlistable(unit, "a width in a % format");
    return at + size + !!size;
}

/* CPython turns '%s is %s' % (a, b) into an f-string, so co_consts has the pieces of the format and
 * no tuple. False, with nothing written, for a format that it leaves whole. */
bool compile_split_format(Unit *unit, const Node *node) {
    const Node *items = node->first->next;
    Str *format =
        unit->failed ? NULL : checked(unit, literal_object(unit->tree, node->first, false));
    if (!format)
        return false;
    int count = node_child_count(items);
    bool splits = count && !count_kind(items->first, NODE_STAR) &&
                  count_text_conversions(format->bytes) == count;
    if (splits) {
        if (2 * count >= MAX_DISPLAY || strlen(format->bytes) != (size_t)format->size)
            mark_unlistable(unit, "this % format");
        emit_constant_take(unit, retain(format), CONST_HIDDEN);
        const char *rest = pool_format_text(unit, format->bytes);
        for (const Node *item = items->first; item; item = item->next) {
            compile_expression(unit, item);
            rest = pool_format_text(unit, rest);
        }
        emit_detailed(unit, OP_BUILD_TUPLE, DISPLAY_UNFOLDED, count);
        emit_detailed(unit, OP_BINARY, BINARY_MODULO, 0);
    }
    release(format);
    return splits;
}
