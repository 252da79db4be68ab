/* The listing of a code object: its instructions under their source lines, then its pool, with the
 * lines that load each entry. Lines that share an entry get one and the same object. */
#include "compiler/disassemble.h"

#include <stdlib.h>
#include <string.h>

#include "compiler/unit.h"
#include "objects/error.h"
#include "objects/guard.h"
#include "objects/int.h"
#include "objects/integer.h"
#include "objects/memory.h"
#include "objects/number.h"
#include "objects/operations.h"
#include "objects/str.h"
#include "objects/tuple.h"

#define AS_NAME(name, operand, fixed, each) #name,
static const char *const opcode_names[] = {OPCODES(AS_NAME)};

enum { VALUE_WIDTH = 32, SOURCE_WIDTH = 70, LINES_SHOWN = 8 };

/* Appends at most `width` characters, with control characters escaped. Returns how many. */
static int append_clipped(Buffer *out, const char *text, size_t size, int width) {
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        bool starts_character = (byte & 0xc0) != 0x80;
        if (starts_character && count >= width - 3 && size - i > 3) {
            buffer_append_text(out, "...");
            return count + 3;
        }
        if ((byte < ' ' && byte != '\t') || byte == 0x7f)
            buffer_printf(out, "\\x%02x", byte);
        else
            buffer_append(out, &text[i], 1);
        count += starts_character;
    }
    return count;
}

static Object *describe(Object *value) {
    if (is_code(value))
        return str_printf("<code of %s>", str_text(((Code *)value)->name));
    if (is_integer(value) && integer_bit_length(value) > 1024)
        return str_printf("<%s of %llu bits>", type_name(value),
                          (unsigned long long)integer_bit_length(value));
    Object *text = object_repr(value);
    if (text || !error_matches(&value_error_type))
        return text;
    error_clear(); /* an item is past the limit on digits */
    return str_printf("<%s>", type_name(value));
}

static int append_value(Buffer *out, Object *value) {
    Str *text = out->failed ? NULL : (Str *)describe(value);
    if (!text) {
        out->failed = true;
        return 0;
    }
    int width = append_clipped(out, text->bytes, (size_t)text->size, VALUE_WIDTH);
    release(text);
    return width;
}

static const char *detail_text(const Instruction *instruction) {
    static const char *const comparisons[] = {"", "<", "==", "<=", ">", "!=", ">="};
    int detail = instruction->detail;
    switch (instruction->op) {
    case OP_LOAD_CONST:
        return detail & CONST_BUILT ? "(folded)" : NULL;
    case OP_UNARY:
        return unary_symbols[detail];
    case OP_BINARY:
    case OP_IN_PLACE:
        return detail == BINARY_POWER ? "**" : binary_symbols[detail];
    case OP_COMPARE:
        return comparisons[detail];
    case OP_IS:
        return detail ? "is not" : "is";
    case OP_IN:
        return detail ? "not in" : "in";
    case OP_JUMP_IF:
    case OP_JUMP_OR_POP:
        return detail ? "if true" : "if false";
    case OP_UNPACK:
        return detail ? "(one is starred)" : NULL;
    default:
        return NULL;
    }
}

static void append_instruction(Buffer *out, const Code *code, int index) {
    const Instruction *instruction = &code->instructions[index];
    OperandKind kind = operand_kind(instruction->op);
    const char *detail = detail_text(instruction);
    bool has_operand = kind != ARG_NONE && kind != ARG_CHECK;
    int operand = instruction->operand;
    buffer_printf(out, "  %6d  %-*s", index, has_operand || detail ? 15 : 0,
                  opcode_names[instruction->op]);
    if (kind == ARG_CONST) {
        buffer_printf(out, "#%d ", operand);
        append_value(out, code->constants->items[operand]);
    } else if (kind == ARG_NAME || kind == ARG_SLOT) {
        const Tuple *names = kind == ARG_NAME ? code->names : code->slot_names;
        buffer_append_text(out, str_text(names->items[operand]));
    } else if (has_operand) {
        buffer_printf(out, "%s%d", kind == ARG_JUMP ? "to " : "", operand);
    }
    buffer_printf(out, "%s%s\n", has_operand && detail ? " " : "", detail ? detail : "");
}

static void append_bytecode(Buffer *out, const Code *code) {
    int line = 0;
    for (int i = 0; i < code->instruction_count && !out->failed; i++) {
        if (code->instructions[i].line && code->instructions[i].line != line) {
            line = code->instructions[i].line;
            size_t size = 0;
            const char *text = source_line(code->source, line, &size);
            size_t indent = text ? strspn(text, " \t\f") : 0;
            buffer_printf(out, "  line %d: ", line);
            if (text)
                append_clipped(out, text + indent, size - indent, SOURCE_WIDTH);
            buffer_append_text(out, "\n");
        }
        append_instruction(out, code, i);
        out->failed = out->failed || !keep_running();
    }
    for (int i = 0; i < code->handler_count; i++)
        buffer_printf(out, "  An exception in instructions %d to %d goes to %d.\n",
                      code->handlers[i].start, code->handlers[i].end - 1, code->handlers[i].target);
}

/* How one entry of the pool is used. */
typedef struct Usage {
    int loads, folded_loads;
    int line_count, lines[LINES_SHOWN]; /* the first distinct lines that load it */
    bool more_lines, implied;           /* implied: loaded by an instruction of no line */
} Usage;

static void note_load(Usage *usage, const Instruction *instruction) {
    if (!instruction->line) {
        usage->implied = true;
        return;
    }
    usage->loads++;
    usage->folded_loads += instruction->op == OP_LOAD_CONST && (instruction->detail & CONST_BUILT);
    for (int i = 0; i < usage->line_count; i++)
        if (usage->lines[i] == instruction->line)
            return;
    if (usage->line_count == LINES_SHOWN)
        usage->more_lines = true;
    else
        usage->lines[usage->line_count++] = instruction->line;
}

static void append_usage(Buffer *out, const Usage *usage, const Object *value) {
    if (usage->loads == 0) {
        buffer_append_text(out,
                           usage->implied ? "added by the compiler" : "left over, never loaded");
    } else {
        buffer_append_text(out, usage->line_count > 1 ? "shared by lines"
                                : usage->loads > 1    ? "shared on line"
                                                      : "line");
        for (int i = 0; i < usage->line_count; i++)
            buffer_printf(out, "%s %d", i ? "," : "", usage->lines[i]);
        if (usage->more_lines)
            buffer_append_text(out, ", ...");
        if (usage->loads > usage->line_count)
            buffer_printf(out, " (%d uses)", usage->loads);
    }
    if (usage->folded_loads)
        buffer_append_text(out, usage->folded_loads == usage->loads ? "; folded"
                                                                    : "; both written and folded");
    if (is_int(value) && !model_lacks(WITHOUT_SMALL_INTS) && int_value(value) >= CACHE_MIN &&
        int_value(value) <= model.cache_max)
        buffer_append_text(out, "; in the small-int cache");
}

static void append_pool(Buffer *out, const Code *code) {
    int count = (int)code->constants->count;
    Usage *usages = array_resize(NULL, (size_t)count + 1, sizeof(Usage));
    if (!usages) {
        out->failed = true;
        return;
    }
    memset(usages, 0, (size_t)count * sizeof(Usage));
    for (int i = 0; i < code->instruction_count; i++)
        if (operand_kind(code->instructions[i].op) == ARG_CONST)
            note_load(&usages[code->instructions[i].operand], &code->instructions[i]);
    buffer_printf(out, "\nConstant pool of %s%s\n", str_text(code->qualified_name),
                  count ? " (each entry is one object):" : ": empty");
    for (int i = 0; i < count; i++) {
        if (i == code->listed_count)
            buffer_append_text(out, "  Left out of co_consts:\n");
        buffer_printf(out, "  #%-4d ", i);
        int width = append_value(out, code->constants->items[i]);
        buffer_printf(out, "%*s", width < 22 ? 24 - width : 2, "");
        append_usage(out, &usages[i], code->constants->items[i]);
        buffer_append_text(out, "\n");
    }
    free(usages);
}

bool disassemble(Buffer *out, const Code *code) {
    if (out->failed)
        return false;
    buffer_printf(out, "intvm bytecode of %s (", str_text(code->qualified_name));
    append_clipped(out, code->source->name, strlen(code->source->name), SOURCE_WIDTH);
    buffer_printf(out, ", line %d) under Python %s:\n", code->first_line, model.name);
    append_bytecode(out, code);
    append_pool(out, code);
    for (int64_t i = 0; i < code->constants->count; i++) {
        if (is_code(code->constants->items[i])) {
            buffer_append_text(out, "\n");
            disassemble(out, (Code *)code->constants->items[i]);
        }
    }
    return !out->failed;
}
