/* Type Moves: a text field, whose algorithm is played on the current cube. */
#ifndef VIEWER_GAME_PLACES_TYPING_H
#define VIEWER_GAME_PLACES_TYPING_H

#include "viewer/game/places/place.h"
#include "viewer/game/places/text_editor.h"

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    TYPING_PLAY,
    TYPING_PUT_CARET /* value: a place in the text */
} typing_action;

/* The text outlasts the visit, so that it can be played again. */
typedef text_editor game_typing;

const game_typing *typing_of(const game_view *view);

#endif
