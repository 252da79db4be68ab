/* sys.getsizeof for the built-in types other than ints. */
#pragma once

#include "objects/object.h"

/* Refuses a size that depends on history which is not kept, such as that of a list that shrank. */
Object *data_size_of(Object *object);
