/* The only ways in which the cube changes. Each commits to the history first, and then tells the
 * animation, the advice and the mode. Those that return false have said why in a notice. */
#ifndef VIEWER_GAME_PLAY_H
#define VIEWER_GAME_PLAY_H

#include "viewer/game/game.h"

enum {
    TURN_MS = 140,
    TURN_LAG_MS = 320,    /* the picture is never further behind a key than this */
    SEQUENCE_LAG_MS = 900 /* or behind a shuffle or a typed algorithm */
};

/* A turn at the usual speed. */
animated_move play_animated(const game_state *game, cube_move move);

/* `joined` makes it one step for undo with the entry before it. */
bool play_move(game_state *game, animated_move move, move_cause cause, bool joined, game_time time);

/* A person's moves on the current cube, as one step for undo. */
bool play_moves(game_state *game, const cube_move *moves, size_t count);

/* A new cube, and moves made on it, as one step for undo. */
bool play_set_up(game_state *game, const game_setup *setup, const cube_move *moves, size_t count);

/* Shows the cube being reached by these moves, which have been made already. */
void play_show_moves(game_state *game, const cube_move *moves, size_t count);

/* Moves the history's cursor. A single step takes `duration`. */
void play_seek(game_state *game, size_t cursor, game_time duration);

/* Tells everything else that the history now holds an unrelated cube. */
void play_start_over(game_state *game);

#endif
