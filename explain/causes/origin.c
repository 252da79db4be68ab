/* Noting each object as it is made, and each constant as its unit is compiled. */
#include "explain/causes/origin.h"

#include <stdlib.h>

#include "compiler/opcodes.h"
#include "explain/run/place.h"
#include "explain/table.h"
#include "explain/text.h"
#include "objects/set.h"
#include "objects/str.h"
#include "objects/tuple.h"

uint32_t last_serial;
int last_unit;

struct NotePage recent_note_pages[RECENT_PAGES];

struct NotePage note_page(uintptr_t number) {
    static Table pages;
    void **notes = table_at(&pages, number);
    if (!*notes)
        *notes = must_have(calloc(NOTES_PER_PAGE, sizeof(Note)));
    return (struct NotePage){number, *notes};
}

void note_grow_detail(Note *note, size_t size) {
    bool has_none = !note->detail;
    note->detail = must_have(realloc(note->detail, size));
    note->detail->size = (uint32_t)size;
    if (has_none)
        note->detail->serial = note->serial - 1; /* about no object yet */
}

void origin_note_made(Object *object) {
    Note *note = note_of(object);
    note->serial = ++last_serial;
    note->line = place_line();
}

/* An object that is a constant already keeps its first origin. */
static void note_constant(Object *constant, Origin origin) {
    Note *note = note_of(constant);
    if (note_origin(note).unit) {
        note->detail->origin.is_shared = true;
        return;
    }
    origin.original = note->serial;
    ((Detail *)note_add_detail(note, sizeof(Detail)))->origin = origin;

    origin.is_item = true;
    if (is_tuple(constant)) {
        for (int64_t i = 0; i < ((Tuple *)constant)->count; i++)
            note_constant(((Tuple *)constant)->items[i], origin);
    } else if (constant->type == &frozenset_type) {
        Object *item;
        for (int64_t position = 0; (item = set_next_peek(constant, &position));)
            note_constant(item, origin);
    }
}

static void note_pool(const Code *code, int eval_line, int *pool_count) {
    Origin origin = {.unit = code->unit,
                     .pool = ++*pool_count,
                     .is_in_eval = eval_line != 0,
                     .scope = text_keep(code->name->bytes, (size_t)code->name->size)};
    for (int i = 0; i < code->instruction_count; i++) {
        const Instruction *instruction = &code->instructions[i];
        if (instruction->op != OP_LOAD_CONST && instruction->op != OP_MAKE_FUNCTION)
            continue;
        origin.line = eval_line ? eval_line : instruction->line;
        origin.is_folded = instruction->op == OP_LOAD_CONST && (instruction->detail & CONST_FOLDED);
        note_constant(code->constants->items[instruction->operand], origin);
    }
    /* What no instruction loads is still in reach, as a docstring or through co_consts. */
    origin.line = eval_line ? eval_line : code->first_line;
    origin.is_folded = false;
    for (int64_t i = 0; i < code->constants->count; i++) {
        Object *constant = code->constants->items[i];
        if (!note_origin(note_of(constant)).unit)
            note_constant(constant, origin);
        if (is_code(constant))
            note_pool((Code *)constant, eval_line, pool_count);
    }
}

void origin_note_unit(Code *code) {
    int pool_count = 0;
    last_unit = code->unit;
    note_pool(code, place_note_unit(code) ? 0 : place_line(), &pool_count);
}
