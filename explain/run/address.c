/* Telling a printed address from any other number. */
#include "explain/run/address.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int address_order(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static const char *word_end(const char *text, const char *end) {
    while (text < end && isalnum((unsigned char)*text))
        text++;
    return text;
}

Printed address_read(const char *text, const char *end) {
    const char *after = word_end(text, end);
    char word[24] = "";
    if (after - text < (ptrdiff_t)sizeof word)
        memcpy(word, text, (size_t)(after - text));
    char *rest;
    uint64_t number = strtoull(word, &rest, strpbrk(word, "xXabcdefABCDEF") ? 16 : 10);
    if (rest == word || (*rest && strcmp(rest, "L") != 0))
        return (Printed){end, end, 0};
    return (Printed){text, after, number};
}

static bool is_address(const Run *run, Printed printed) {
    static const char in_repr[] = " at 0x";
    if (printed.start - run->output >= 4 && *printed.end == '>' &&
        !strncmp(printed.start - 4, in_repr, strlen(in_repr)))
        return true;
    return bsearch(&printed.number, run->ids, run->id_count, sizeof(uint64_t), address_order);
}

Printed address_find(const Run *run, const char *text, const char *end) {
    enum { SHORTEST = 5 };
    while (text < end) {
        const char *after = word_end(text, end);
        if (after - text >= SHORTEST && (run->id_count || *text == '0')) {
            Printed printed = address_read(text, end);
            if (printed.start < end && is_address(run, printed))
                return printed;
        }
        text = after > text ? after : text + 1;
    }
    return (Printed){end, end, 0};
}
