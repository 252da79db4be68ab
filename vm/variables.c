/* Looking variables up by name. */
#include "vm/variables.h"

#include "objects/error.h"
#include "objects/str.h"
#include "vm/builtins.h"

static void *raise_unbound(const Frame *frame, const Step *step) {
    const Routine *routine = frame->routine;
    const char *name = str_text(routine->code->slot_names->items[step->operand]);
    bool is_free = step->operand >= routine->slot_count - routine->cell_count;
    return raise_error(
        is_free ? &name_error_type : &unbound_local_error_type,
        worded("%s variable '%s' referenced before assignment%s", NULL,
               "cannot access %s variable '%s' where it is not associated with a value%s"),
        is_free ? "free" : "local", name, is_free ? " in enclosing scope" : "");
}

Object *variable_load(Frame *frame, Step *step) {
    if (step->op == OP_LOAD_LOCAL || step->op == OP_LOAD_CELL)
        return raise_unbound(frame, step);
    Routine *routine = frame->routine;
    Str *name = step_name(routine, step);
    Object **value = step->op == OP_LOAD_NAME ? dict_slot(frame->namespace, &name->head) : NULL;
    if (!value && !pending_error)
        value = dict_slot(routine->globals, &name->head);
    if (!value && !pending_error)
        value = dict_slot(builtins, &name->head);
    if (!value)
        return pending_error ? NULL : raise_undefined_name(name, !frame->namespace);
    if (step->op == OP_LOAD_GLOBAL)
        routine_link(routine, step, value);
    return retain(*value);
}

bool variable_store(Frame *frame, Step *step, Object *value) {
    Routine *routine = frame->routine;
    Object *name = &step_name(routine, step)->head;
    if (step->op == OP_STORE_NAME)
        return dict_set(frame->namespace, name, value);
    Object **variable = dict_slot(routine->globals, name);
    if (!variable)
        return !pending_error && dict_set(routine->globals, name, value);
    routine_link(routine, step, variable);
    rebind_take(variable, retain(value));
    return true;
}

bool variable_delete(Frame *frame, Step *step) {
    if (step->op == OP_DELETE_GLOBAL || step->op == OP_DELETE_NAME) {
        Str *name = step_name(frame->routine, step);
        Dict *dict = step->op == OP_DELETE_NAME ? frame->namespace : frame->routine->globals;
        int removed = dict_remove(dict, &name->head);
        if (removed == 0 && !step->detail)
            return raise_error(&name_error_type, "%sname '%s' is not defined",
                               frame->namespace ? "" : worded("global ", "", NULL), name->bytes);
        return removed >= 0;
    }
    Object **variable = &frame->slots[step->operand];
    if (step->op == OP_DELETE_CELL)
        variable = &((Cell *)*variable)->value;
    if (*variable == UNBOUND && !step->detail)
        return raise_unbound(frame, step);
    rebind_take(variable, UNBOUND);
    return true;
}
