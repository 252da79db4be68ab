/* Where each object came from. The notes lie beside the heap, found by address, so the objects
 * themselves are as in a plain run. */
#pragma once

#include "objects/code.h"

typedef struct Origin {
    int line;          /* 0 for what Python itself made */
    int handed_line;   /* in the replay: of the operation that last handed it back, or 0 */
    uint32_t original; /* the serial of the object, or of the first of which it is such a copy */

    /* Of a constant; otherwise zero. */
    int unit, pool; /* pools are counted within their unit */
    bool is_folded, is_item, is_in_eval;
    bool is_shared;    /* more than one instruction or constant tuple refers to it */
    const char *scope; /* the name of the code that holds it */
} Origin;

/* More about a constant, a copy or an id. The block may go on past this struct. It stays with the
 * address, for the next object there that needs one. */
typedef struct Detail {
    uint32_t serial; /* of the object that it is about */
    uint32_t size;
    bool is_id;
    Origin origin;
} Detail;

typedef struct Note {
    uint32_t serial; /* counts objects as they are made; 0 for a static one */
    int line;
    Detail *detail;
} Note;

/* No two objects start within the size of a head, so a page of memory has a page of notes. */
enum { NOTES_PER_PAGE = 256, RECENT_PAGES = 256 };
extern struct NotePage {
    uintptr_t number;
    Note *notes;
} recent_note_pages[RECENT_PAGES];
struct NotePage note_page(uintptr_t number);

ALWAYS_INLINE Note *note_of(const Object *object) {
    uintptr_t index = (uintptr_t)object / sizeof(Object), number = index / NOTES_PER_PAGE;
    struct NotePage *page = &recent_note_pages[number % RECENT_PAGES];
    if (UNLIKELY(page->number != number))
        *page = note_page(number);
    return &page->notes[index % NOTES_PER_PAGE];
}

/* NULL if the object has none. */
static inline Detail *note_detail(const Note *note) {
    return note->detail && note->detail->serial == note->serial ? note->detail : NULL;
}

void note_grow_detail(Note *note, size_t size);

/* Gives the object a Detail of `size` bytes, with the origin it had. */
ALWAYS_INLINE void *note_add_detail(Note *note, size_t size) {
    if (UNLIKELY(!note->detail || note->detail->size < size))
        note_grow_detail(note, size);
    Detail *detail = note->detail;
    if (detail->serial != note->serial)
        *detail = (Detail){
            note->serial, detail->size, false, {.line = note->line, .original = note->serial}};
    return detail;
}

static inline Origin note_origin(const Note *note) {
    return note_detail(note) ? note->detail->origin
                             : (Origin){.line = note->line, .original = note->serial};
}

/* The serial of the newest object, and the number of the newest unit. */
extern uint32_t last_serial;
extern int last_unit;

/* For hooks.made and hooks.compiled. */
void origin_note_made(Object *object);
void origin_note_unit(Code *code);
