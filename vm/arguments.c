/* Matching a call's arguments to a function's parameters, and CPython's words for a mismatch. */
#include <string.h>

#include "objects/buffer.h"
#include "objects/error.h"
#include "objects/str.h"
#include "vm/function.h"

typedef struct Binding {
    const Function *function;
    const Code *code;
    const Args *args;
    Object **slots; /* the named parameters are all borrowed until binding succeeds */
    int named_count, default_count;
} Binding;

static const char *function_name(const Binding *binding) {
    return str_text(model_has(EDITION_MODERN) ? binding->code->qualified_name
                                              : binding->code->name);
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static int keyword_count(const Args *args) {
    return args->keywords ? (int)args->keywords->count : 0;
}

static int count_bound(const Binding *binding, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i++)
        count += binding->slots[i] != UNBOUND;
    return count;
}

/* Python 2 has one sentence for too many and too few. */
static bool raise_classic_count(const Binding *binding, const char *bound, int wanted, int given) {
    if (binding->code->parameter_count == 0 && !(binding->code->flags & CODE_STAR_KEYWORDS))
        return raise_error(&type_error_type, "%s() takes no arguments (%d given)",
                           function_name(binding), given);
    return raise_error(&type_error_type, "%s() takes %s %d argument%s (%d given)",
                       function_name(binding), bound, wanted, plural(wanted), given);
}

static bool raise_too_many(const Binding *binding) {
    int most = binding->code->parameter_count, given = binding->args->count;
    if (model_has(EDITION_CLASSIC))
        return raise_classic_count(binding, binding->default_count ? "at most" : "exactly", most,
                                   given + keyword_count(binding->args));
    int keyword_only = count_bound(binding, most, binding->named_count);
    Buffer text = {0};
    if (binding->default_count)
        buffer_printf(&text, "from %d to %d positional arguments", most - binding->default_count,
                      most);
    else
        buffer_printf(&text, "%d positional argument%s", most, plural(most));
    buffer_printf(&text, " but %d", given);
    if (keyword_only)
        buffer_printf(&text, " positional argument%s (and %d keyword-only argument%s)",
                      plural(given), keyword_only, plural(keyword_only));
    if (!text.failed)
        raise_error(&type_error_type, "%s() takes %s %s given", function_name(binding), text.bytes,
                    given == 1 && !keyword_only ? "was" : "were");
    buffer_free(&text);
    return false;
}

/* Whether the slots from `start` to `end` are all filled. */
static bool check_given(const Binding *binding, int start, int end, const char *kind) {
    int missing = end - start - count_bound(binding, start, end);
    if (!missing)
        return true;
    if (model_has(EDITION_CLASSIC)) {
        bool open = binding->default_count || binding->code->flags & CODE_STAR_ARGS;
        return raise_classic_count(binding, open ? "at least" : "exactly", end,
                                   count_bound(binding, 0, binding->named_count));
    }
    Buffer names = {0};
    for (int i = start, listed = 0; i < end; i++) {
        if (binding->slots[i] != UNBOUND)
            continue;
        listed++;
        buffer_printf(&names, "%s%s'%s'",
                      listed == 1    ? ""
                      : missing == 2 ? " "
                                     : ", ",
                      listed > 1 && listed == missing ? "and " : "",
                      str_text(binding->code->slot_names->items[i]));
    }
    if (!names.failed)
        raise_error(&type_error_type, "%s() missing %d required %s argument%s: %s",
                    function_name(binding), missing, kind, plural(missing), names.bytes);
    buffer_free(&names);
    return false;
}

static int find_parameter(const Binding *binding, const Object *name, int start, int end) {
    for (int i = start; i < end; i++)
        if (strcmp(str_text(binding->code->slot_names->items[i]), str_text(name)) == 0)
            return i;
    return -1;
}

/* `extra` takes the keywords that name no parameter, if the function has **kwargs. */
static bool bind_keyword(const Binding *binding, Object *name, Object *value, Dict *extra) {
    int first = binding->code->positional_only_count;
    int slot = find_parameter(binding, name, first, binding->named_count);
    if (slot >= 0 && binding->slots[slot] == UNBOUND) {
        binding->slots[slot] = value;
        return true;
    }
    if (slot < 0 && extra)
        return dict_set(extra, name, value);
    const char *fault = "an unexpected keyword argument";
    if (slot >= 0)
        fault =
            worded("multiple values for keyword argument", "multiple values for argument", NULL);
    else if (find_parameter(binding, name, 0, first) >= 0)
        fault = "some positional-only arguments passed as keyword arguments:";
    return raise_error(&type_error_type, "%s() got %s '%s'", function_name(binding), fault,
                       str_text(name));
}

static bool bind_named(const Binding *binding, Dict *extra) {
    const Function *function = binding->function;
    const Args *args = binding->args;
    int positional = binding->code->parameter_count, required = positional - binding->default_count;
    Object **slots = binding->slots;
    for (int i = 0; i < binding->named_count; i++)
        slots[i] = i < positional && i < args->count ? args->items[i] : UNBOUND;

    bool too_many = args->count > positional && !(binding->code->flags & CODE_STAR_ARGS);
    if (too_many && model_has(EDITION_CLASSIC))
        return raise_too_many(binding);
    for (int i = 0; i < keyword_count(args); i++)
        if (!bind_keyword(binding, args->keywords->items[i], args->items[args->count + i], extra))
            return false;
    if (too_many)
        return raise_too_many(binding);
    if (!check_given(binding, 0, required, "positional"))
        return false;

    for (int i = required; i < binding->named_count; i++) {
        Object *value = NULL;
        if (i < positional)
            value = function->defaults->items[i - required];
        else if (function->keyword_defaults)
            value = dict_peek(function->keyword_defaults, binding->code->slot_names->items[i]);
        if (value && slots[i] == UNBOUND)
            slots[i] = value;
    }
    return check_given(binding, positional, binding->named_count, "keyword-only");
}

NEVER_INLINE bool bind_in_general(const Function *function, const Args *args, Frame *frame) {
    const Code *code = function->routine->code;
    Binding binding = {function,
                       code,
                       args,
                       frame->slots,
                       code->parameter_count + code->keyword_only_count,
                       function->defaults ? (int)function->defaults->count : 0};
    Object **next = frame->slots + binding.named_count;
    if (code->flags & CODE_STAR_ARGS) {
        int surplus = args->count - code->parameter_count;
        Tuple *rest = surplus > 0 ? tuple_from_array(args->items + code->parameter_count, surplus)
                                  : tuple_new(0);
        if (!rest)
            return false;
        *next++ = &rest->head;
    }
    Dict *extra = NULL;
    if (code->flags & CODE_STAR_KEYWORDS) {
        if (!(extra = dict_new()))
            return false;
        *next = &extra->head;
    }
    if (bind_named(&binding, extra))
        return true;
    for (int i = 0; i < binding.named_count; i++)
        frame->slots[i] = UNBOUND;
    return false;
}

Frame *function_bind(Function *function, const Args *args) {
    Routine *routine = function->routine;
    const Code *code = routine->code;
    Frame *frame = frame_take(routine);
    if (!frame)
        return NULL;
    int required =
        code->parameter_count - (function->defaults ? (int)function->defaults->count : 0);
    if (args->count >= required && args->count <= code->parameter_count && !args->keywords &&
        !code->keyword_only_count && !(code->flags & (CODE_STAR_ARGS | CODE_STAR_KEYWORDS))) {
        for (int i = 0; i < args->count; i++)
            frame->slots[i] = args->items[i];
        for (int i = args->count; function->defaults && i < code->parameter_count; i++)
            frame->slots[i] = function->defaults->items[i - required];
    } else if (!bind_in_general(function, args, frame)) {
        frame_discard(frame, frame->sp);
        return NULL;
    }
    for (int i = routine->borrowed_count; i < code->parameter_count + code->keyword_only_count; i++)
        retain(frame->slots[i]);
    function_copy_cells(function, frame);
    return frame;
}
