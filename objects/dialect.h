/* The built-in types whose names differ between Python 2 and 3. */
#pragma once

/* Call it once the model is set. */
void types_adopt_dialect(void);
