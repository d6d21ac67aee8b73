/* Type Moves: a text field, whose algorithm is played on the current cube. */
#ifndef VIEWER_GAME_MODES_TYPING_H
#define VIEWER_GAME_MODES_TYPING_H

#include "core/base/error.h"
#include "viewer/game/modes/mode.h"
#include "viewer/game/modes/text_field.h"

/* The subjects of COMMAND_MODE. */
typedef enum {
    TYPING_PLAY,
    TYPING_PUT_CARET /* value: a place in the text */
} typing_action;

/* The text outlasts the mode, so that it can be played again. */
typedef struct {
    text_field field;
    field_edits edits;
    bool refused; /* until the text changes */
    rubik_error refusal;
    text_span fault; /* empty if the refusal has no place */
} game_typing;

extern const game_mode mode_typing;

void act_type_moves(game_state *game, const game_command *command);

#endif
