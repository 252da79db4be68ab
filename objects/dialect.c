/* The type tables carry Python 3's names. These are Python 2's. */
#include "objects/dialect.h"

#include "objects/dict.h"
#include "objects/model.h"
#include "objects/range.h"
#include "objects/sequence.h"
#include "objects/set.h"
#include "objects/str_ops.h"

void types_adopt_dialect(void) {
    if (model.dialect != DIALECT_2)
        return;
    range_type.name = "xrange";
    range_iterator_type.name = "rangeiterator";
    list_iterator_type.name = "listiterator";
    list_reverse_iterator_type.name = "listreverseiterator";
    tuple_iterator_type.name = "tupleiterator";
    string_iterator_type.name = "iterator";
    set_iterator_type.name = "setiterator";
    dict_iterator_types[DICT_KEYS].name = "dictionary-keyiterator";
    dict_iterator_types[DICT_VALUES].name = "dictionary-valueiterator";
    dict_iterator_types[DICT_ITEMS].name = "dictionary-itemiterator";
}
