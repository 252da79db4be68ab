/* The format-spec language of format(), str.format and f-strings. */
#pragma once

#include "objects/object.h"

/* The `format` entry of the integer types. */
Object *format_integer(Object *integer, Str *spec);
