/* The work behind a sum, a difference or a product, printed digit by digit. */
#pragma once

#include "explain/digits/arithmetic.h"

/* Prints the digits, lowest first, leaving out the middle of a long run. Standard output is at
 * `column`. */
void digits_print(Digits digits, int column);

/* Each prints its work on the two magnitudes and returns the normalised result, in malloc memory.
 * Its `items` is NULL if memory ran out. A difference is the larger less the smaller. */
Digits digits_show_sum(Digits a, Digits b);
Digits digits_show_difference(Digits a, Digits b);
Digits digits_show_product(Digits a, Digits b);
