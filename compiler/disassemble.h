/* The listing behind --dis, :dis and dis.dis. */
#pragma once

#include "objects/buffer.h"
#include "objects/code.h"

/* Appends the bytecode and pool of `code`, then of each code object inside it. */
bool disassemble(Buffer *out, const Code *code);
