/* A text field with its keys, its undo and why its text was refused, for any place in which people
 * type. The place passes on what its hooks are given, and deals with Enter itself. */
#ifndef VIEWER_GAME_PLACES_TEXT_EDITOR_H
#define VIEWER_GAME_PLACES_TEXT_EDITOR_H

#include "viewer/game/places/text_field.h"
#include "viewer/game/services.h"

/* All zeros is an empty one. */
typedef struct {
    text_field field;
    field_edits edits;
    bool refused; /* until the text changes */
    rubik_error refusal;
    text_span fault;       /* empty if the refusal has no place */
    const char *when_full; /* static text that ends the refusal of too long a text, or NULL */
} text_editor;

/* Starts afresh with this text selected, or with none if it does not fit. */
void editor_start(text_editor *editor, const char *text);

/* Marks the word that the error points at. */
void editor_refuse(text_editor *editor, const game_services *services, const rubik_error *error);
void editor_forget_refusal(text_editor *editor);

/* For the hooks `text` and `paste`, `edit` and `key`. */
void editor_insert(text_editor *editor, const game_services *services, const char *text);
void editor_take_edit(text_editor *editor, const game_services *services, const game_input *edited);
bool editor_take_key(text_editor *editor, game_services *services, const key_event *event);

static inline bool editor_is_enter(const key_event *event) {
    return event->key == KEY_ENTER && !event->released && !event->repeated;
}

#endif
