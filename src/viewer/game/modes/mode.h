/* A mode is a way of using the window other than ordinary play. It has its own state, keys and
 * panel, and Esc leaves it. Every function but `enter` may be NULL. */
#ifndef VIEWER_GAME_MODES_MODE_H
#define VIEWER_GAME_MODES_MODE_H

#include "core/cube/look.h"
#include "viewer/game/command.h"
#include "viewer/game/key.h"
#include "viewer/game/options/palette.h"

/* How a move came about. */
typedef enum {
    CAUSE_PERSON, /* a key, a drag or typed text */
    CAUSE_ADVICE, /* a step of the plan, or autosolve */
    CAUSE_SEEK    /* undo, redo, or a step along the timeline */
} move_cause;

typedef struct {
    /* False if the mode cannot start, in which case it has said why. */
    bool (*enter)(game_state *game);
    void (*leave)(game_state *game);

    /* Whether a command works in this mode. NULL allows all. */
    bool (*allows)(const game_state *game, command_id command);
    /* These three return true if they have dealt with it. */
    bool (*command)(game_state *game, const game_command *command);
    bool (*key)(game_state *game, const key_event *event);
    bool (*paste)(game_state *game, const char *text);
    /* Typed text, in UTF-8. It follows the key event that caused it. */
    void (*text)(game_state *game, const char *text);

    /* These two are called once the cube has changed. */
    void (*moved)(game_state *game, cube_move move, move_cause cause, game_time time);
    void (*set_up)(game_state *game);
    /* After `set_up`, if that was a new shuffle. */
    void (*shuffled)(game_state *game);
    /* The size to order scrambles for, if it is not the cube's. */
    int (*shuffle_size)(const game_state *game);
    /* The window has gained or lost the keyboard. */
    void (*focus)(game_state *game, bool gained, game_time time);
    /* Returns when it next needs a tick. */
    game_time (*tick)(game_state *game);

    /* These two may change what is about to be shown. */
    void (*look)(const game_state *game, cube_look *look);
    void (*palette)(const game_state *game, cube_palette *palette);

    bool full_shuffles; /* whatever the settings say */
    bool takes_letters; /* and every other key that is for typing, so buttons do not show those */

} game_mode;

/* Leaves the current mode and enters this one, or only leaves if it is the current one. */
void mode_toggle(game_state *game, const game_mode *mode);
void mode_leave(game_state *game);

bool mode_takes_command(game_state *game, const game_command *command);
void mode_focus(game_state *game, bool gained, game_time time);
void mode_type(game_state *game, const char *text);

/* For a mode that shows another cube in place of the game's. The first is an `allows` that lets
 * nothing happen to the game's unseen, and the second ends what was being said about it. */
bool mode_allows_while_cube_is_hidden(const game_state *game, command_id command);
void mode_clear_stage(game_state *game);

#endif
