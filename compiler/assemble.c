/* From a draft's steps to a code object: jumps go straight to where they end up, what cannot be
 * reached is dropped, and labels, symbols and constants become numbers. */
#include <stdlib.h>
#include <string.h>

#include "compiler/unit.h"
#include "objects/memory.h"
#include "objects/tuple.h"

typedef struct Assembly {
    Unit *unit;
    Draft *draft;
    bool *reachable; /* for each step */
    int *position;   /* of each step's first instruction */
    VECTOR(Instruction) instructions;
    VECTOR(Handler) handlers;
    int widest_closure;
} Assembly;

static bool is_jump(int op) {
    return operand_kind(op) == ARG_JUMP;
}

/* Points each label, and so each jump, at the first step after it that is no label. */
static void place_labels(Draft *draft) {
    for (int i = draft->steps.count - 1, next = i; i >= 0; i--) {
        if (draft->steps.items[i].op == STEP_LABEL)
            draft->labels.items[draft->steps.items[i].operand].position = next;
        else
            next = i;
    }
    for (int i = 0; i < draft->steps.count; i++)
        if (is_jump(draft->steps.items[i].op))
            draft->steps.items[i].operand =
                draft->labels.items[draft->steps.items[i].operand].position;
}

/* Takes one shortcut past a jump that this one lands on. */
static bool shorten_jump(Draft *draft, int index) {
    Step *jump = &draft->steps.items[index];
    const Step *landing = &draft->steps.items[jump->operand];
    /* The value that one JUMP_OR_POP keeps has a known truth at the next. */
    bool retests = jump->op == OP_JUMP_OR_POP && landing->op == OP_JUMP_OR_POP;
    if (retests && jump->detail != landing->detail) {
        jump->op = OP_JUMP_IF;
        jump->operand++;
        return true;
    }
    /* Only a JUMP goes back. It polls for Ctrl-C, so it must be under the right guard. */
    bool may_follow =
        landing->operand > jump->operand || (jump->op == OP_JUMP && landing->guard == jump->guard);
    if (!retests && !(landing->op == OP_JUMP && may_follow))
        return false;
    jump->operand = landing->operand;
    return true;
}

static void shorten_jumps(Draft *draft) {
    enum { MAX_SHORTCUTS = 8 }; /* `while 1: pass` jumps to itself */
    for (int i = draft->steps.count - 1; i >= 0; i--)
        if (is_jump(draft->steps.items[i].op))
            for (int taken = 0; taken < MAX_SHORTCUTS && shorten_jump(draft, i);)
                taken++;
}

static bool falls_through(int op) {
    return op != OP_JUMP && op != OP_RETURN && op != OP_RAISE && op != OP_FAIL_ASSERT &&
           op != OP_RESUME;
}

static int handler_step(const Draft *draft, int guard) {
    return draft->labels.items[draft->guards.items[guard].label].position;
}

static void reach(Assembly *assembly, int step, int *waiting) {
    if (!assembly->reachable[step]) {
        assembly->reachable[step] = true;
        assembly->position[(*waiting)++] = step;
    }
}

/* `position` is not needed yet, and serves as the list of steps still to follow. */
static void find_reachable(Assembly *assembly) {
    const Draft *draft = assembly->draft;
    int waiting = 0;
    reach(assembly, 0, &waiting);
    while (waiting > 0) {
        int index = assembly->position[--waiting];
        const Step *step = &draft->steps.items[index];
        if (is_jump(step->op))
            reach(assembly, step->operand, &waiting);
        if (step->guard >= 0)
            reach(assembly, handler_step(draft, step->guard), &waiting);
        if (falls_through(step->op))
            reach(assembly, index + 1, &waiting);
    }
}

static void put(Assembly *assembly, const Step *step, int op, int detail, int operand) {
    Instruction instruction = {(uint8_t)op, (uint8_t)detail, operand, step->line};
    (void)PUSH(assembly->unit, assembly->instructions, instruction);
}

static void put_scope_change(Assembly *assembly, const Step *step) {
    const Unit *unit = assembly->unit;
    bool inlined = step->operand != assembly->draft->scope;
    for (int i = unit->scopes.items[step->operand].symbols; i >= 0;
         i = unit->symbols.items[i].older) {
        const Symbol *symbol = &unit->symbols.items[i];
        bool makes_cell = step->op == STEP_ENTER && (symbol->flags & SYMBOL_CAPTURED);
        /* An exception may have left the cell of an earlier run in the slot. */
        if (symbol->slot >= 0 && inlined && (makes_cell || step->op == STEP_LEAVE))
            put(assembly, step, OP_DELETE_LOCAL, true, symbol->slot);
        if (makes_cell)
            put(assembly, step, OP_MAKE_CELL, 0, symbol->slot);
    }
}

static void put_closure(Assembly *assembly, const Step *step) {
    Unit *unit = assembly->unit;
    const Draft *inner = unit->drafts.items[step->operand];
    int count = inner->code->free_count;
    for (int i = 0; i < count; i++)
        put(assembly, step, OP_LOAD_LOCAL, 0, cell_slot(unit, inner->captures.items[i]));
    put(assembly, step, count ? OP_BUILD_TUPLE : OP_LOAD_NONE, 0, count);
    if (count > assembly->widest_closure)
        assembly->widest_closure = count;
}

static bool jumps_to_next(const Assembly *assembly, int index) {
    const Step *steps = assembly->draft->steps.items;
    int next = index + 1;
    while (next < steps[index].operand &&
           (!assembly->reachable[next] || steps[next].op == STEP_LABEL))
        next++;
    return next == steps[index].operand;
}

static int final_operand(Unit *unit, const Step *step) {
    switch (operand_kind(step->op)) {
    case ARG_CONST:
        return unit->pool.items[unit->constants.items[step->operand].entry].index;
    case ARG_NAME:
        return name_index(unit, step->operand);
    case ARG_SLOT:
        return cell_slot(unit, step->operand);
    default:
        return step->operand;
    }
}

static void put_step(Assembly *assembly, int index) {
    const Step *step = &assembly->draft->steps.items[index];
    int detail = step->detail;
    switch (step->op) {
    case STEP_LABEL:
    case STEP_LEFTOVER:
        return;
    case STEP_ENTER:
    case STEP_LEAVE:
        return put_scope_change(assembly, step);
    case STEP_CLOSURE:
        return put_closure(assembly, step);
    case STEP_VARIABLE: {
        Instruction access = variable_instruction(assembly->unit, step);
        return put(assembly, step, access.op, 0, access.operand);
    }
    case OP_JUMP:
        if (jumps_to_next(assembly, index))
            return;
        break;
    case OP_LOAD_CONST:
        detail &= CONST_FOLDED | CONST_BUILT;
        break;
    case OP_BUILD_TUPLE:
    case OP_BUILD_SET:
        detail = 0;
        break;
    default:
        break;
    }
    put(assembly, step, step->op, detail, final_operand(assembly->unit, step));
}

/* Puts the instructions from `start` on under a guard. Its target is a step for now. */
static void cover(Assembly *assembly, int start, int guard) {
    int end = assembly->instructions.count, target = handler_step(assembly->draft, guard);
    int depth = assembly->draft->guards.items[guard].depth, last = assembly->handlers.count - 1;
    Handler *handlers = assembly->handlers.items;
    if (last >= 0 && handlers[last].end == start && handlers[last].target == target)
        handlers[last].end = end;
    else if (start < end)
        (void)PUSH(assembly->unit, assembly->handlers, (Handler){start, end, target, depth});
}

static void put_steps(Assembly *assembly) {
    const Draft *draft = assembly->draft;
    for (int i = 0; i < draft->steps.count && !assembly->unit->failed; i++) {
        assembly->position[i] = assembly->instructions.count;
        if (!assembly->reachable[i])
            continue;
        put_step(assembly, i);
        if (draft->steps.items[i].guard >= 0)
            cover(assembly, assembly->position[i], draft->steps.items[i].guard);
    }
    if (assembly->unit->failed)
        return;
    for (int i = 0; i < assembly->instructions.count; i++) {
        Instruction *instruction = &assembly->instructions.items[i];
        if (is_jump(instruction->op))
            instruction->operand = assembly->position[instruction->operand];
    }
    for (int i = 0; i < assembly->handlers.count; i++)
        assembly->handlers.items[i].target = assembly->position[assembly->handlers.items[i].target];
}

static Tuple *name_tuple(Unit *unit, Str **names, int count) {
    return unit->failed ? NULL : checked(unit, tuple_from_array((Object **)names, count));
}

static void fill_code(const Assembly *assembly) {
    Unit *unit = assembly->unit;
    Draft *draft = assembly->draft;
    Code *code = draft->code;
    code->instructions = assembly->instructions.items;
    code->instruction_count = assembly->instructions.count;
    code->handlers = assembly->handlers.items;
    code->handler_count = assembly->handlers.count;
    code->checks = draft->checks.items;
    code->check_count = draft->checks.count;
    draft->checks.items = NULL;
    code->stack_size += assembly->widest_closure;
    code->names = name_tuple(unit, draft->names.items, draft->names.count);
    code->slot_names = name_tuple(unit, draft->slot_names.items, draft->slot_names.count);
    code->variable_names =
        name_tuple(unit, draft->variable_names.items, draft->variable_names.count);
}

void assemble(Unit *unit) {
    Draft *draft = unit->draft;
    size_t count = (size_t)draft->steps.count;
    int *memory = checked(unit, array_resize(NULL, count, sizeof(int) + sizeof(bool)));
    if (!memory)
        return;
    Assembly assembly = {
        .unit = unit, .draft = draft, .position = memory, .reachable = (bool *)(memory + count)};
    memset(assembly.reachable, 0, count);
    place_labels(draft);
    shorten_jumps(draft);
    find_reachable(&assembly);
    pool_finish(unit, assembly.reachable);
    put_steps(&assembly);
    fill_code(&assembly);
    free(memory);
    free(draft->steps.items);
    draft->steps.items = NULL;
}
