/* sys.getsizeof for the built-in types other than ints. */
#pragma once

#include "objects/object.h"

/* Refuses a size that depends on the object's history, such as that of a list with items. */
Object *data_size_of(Object *object);
