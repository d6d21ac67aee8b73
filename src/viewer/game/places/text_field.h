/* Text that is being edited. It is always valid UTF-8, with no control character but the line
 * break, which a pasted comment or net needs. Places are in bytes, between characters. */
#ifndef VIEWER_GAME_PLACES_TEXT_FIELD_H
#define VIEWER_GAME_PLACES_TEXT_FIELD_H

#include "viewer/game/input.h"

#include <stddef.h>

enum { FIELD_CAPACITY = 8000 };

/* The one that a touch screen should offer. */
typedef enum { KEYBOARD_MOVES, KEYBOARD_PROSE, KEYBOARD_NUMBERS } field_keyboard;

/* All zeros is an empty one. */
typedef struct {
    char text[FIELD_CAPACITY + 1];
    size_t length;
    size_t caret, anchor; /* what lies between them is selected */
    field_keyboard keyboard;
} text_field;

typedef struct {
    size_t start, end;
} text_span;

text_span field_selection(const text_field *field);
void field_select_all(text_field *field);
void field_put_caret(text_field *field, size_t place);

/* The nearest place at or before any byte. */
size_t field_boundary(const text_field *field, size_t place);

/* One character back, but not beyond the start. */
size_t field_previous(const text_field *field, size_t place);

/* From a character to the next space. Both numbers count from 1, as in a rubik_error. */
text_span field_word_at(const text_field *field, uint32_t line, uint32_t column);

/* Puts any bytes in place of the selection. False, with nothing changed, if they do not fit. */
bool field_insert(text_field *field, const char *text);

/* Moves, selects or deletes. False if the key is for none of these. */
bool field_key(text_field *field, const key_event *event);

/* The field as it was before each edit, and then after each that was undone. */
enum { FIELD_UNDOS = 32 };
typedef struct {
    text_field versions[FIELD_UNDOS];
    int made, count;
    bool in_word; /* the last edit typed a character, so the rest of its word joins it */
} field_edits;

/* Notes an edit, if the text has changed, and says whether it has. */
bool field_note_edit(field_edits *edits, const text_field *before, const text_field *after);
void field_undo(field_edits *edits, text_field *field);
void field_redo(field_edits *edits, text_field *field);

#endif
