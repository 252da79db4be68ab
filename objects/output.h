/* The program's standard output, and the file objects sys.stdout and sys.stderr. */
#pragma once

#include "objects/object.h"

/* Both fail, with the error that CPython raises, on a closed pipe or a full disk. */
bool output_write(const char *text, size_t size);
bool output_flush(void);

/* Python 2's print statement. `file` is None for sys.stdout. */
bool output_print_item(Object *file, Object *item);
bool output_print_newline(Object *file);
/* Ends a line that a trailing comma left open, as Python 2 does before a prompt and at exit. */
bool output_end_line(void);

extern Object standard_output, standard_error;
/* Writes str(item) to a file object, or to anything with a write method. None is sys.stdout. */
bool output_write_object(Object *file, Object *item);
bool output_write_text(Object *file, const char *text);
