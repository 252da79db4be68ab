/* The libFuzzer target for all that comes before the VM: the paste pass, cutting typed input, the
 * lexer, the parser, the compiler and the disassembler. $INTVM_PYTHON names the model. */
#include <stdlib.h>

#include "cli/paste.h"
#include "compiler/compiler.h"
#include "objects/error.h"
#include "objects/memory.h"
#include "vm/vm.h"

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *name = getenv("INTVM_PYTHON");
    vm_start(name ? model_find(name) : models);
    return 0;
}

static void list_in_mode(const Program *program, Mode mode) {
    session_start(mode);
    session_list(program);
    session_stop();
}

/* eval() and compile() take their text with no paste pass in front. */
static void compile_raw(const char *bytes, size_t size, ParseMode mode) {
    Source *source = source_new("<fuzz>", bytes, size, 1);
    Code *code = compile_source(source, mode, 0, NULL);
    if (code)
        release(code);
    else
        error_report();
    source_release(source);
}

static void try_input(const char *bytes, size_t size) {
    Paste paste;
    if (paste_repair(&paste, bytes, size)) {
        paste.program.name = "<fuzz>";
        list_in_mode(&paste.program, paste.mode);
        if (paste.mode == MODE_SCRIPT)
            list_in_mode(&paste.program, size % 2 ? MODE_REPL : MODE_IPYTHON);
    }
    paste_free(&paste);
    compile_raw(bytes, size, size % 2 ? PARSE_EVAL : PARSE_SINGLE);
}

/* Objects live in our own blocks, where the leak checker cannot see them. A first run may leave
 * some that are made once and kept, but a second must leave no more. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static size_t alive;
    try_input((const char *)bytes, size);
    if (objects_alive() == alive)
        return 0;
    alive = objects_alive();
    try_input((const char *)bytes, size);
    if (objects_alive() > alive)
        abort();
    return 0;
}
