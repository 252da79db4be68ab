/* Choosing the model for a version of Python, which may not have one of its own. */
#pragma once

#include "cli/paste.h"
#include "objects/model.h"

/* The model that --python or $INTVM_PYTHON names, or NULL after saying which is nearest. */
const Model *model_named(const char *name, const char *option);
/* The model nearest a transcript's banner, with a note if that is another version. */
const Model *model_for_banner(const Paste *paste);
