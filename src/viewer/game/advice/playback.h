/* Moving along the timeline without the person's own turns: steps, autosolve and replay. */
#ifndef VIEWER_GAME_ADVICE_PLAYBACK_H
#define VIEWER_GAME_ADVICE_PLAYBACK_H

#include "viewer/game/command.h"

#include <stddef.h>

typedef struct {
    enum { PLAYBACK_STOPPED, PLAYBACK_SOLVING, PLAYBACK_REPLAYING } state;
    game_time due;
    bool run_begun; /* this run of autosolve has made a move, so the next joins it for undo */
    int steps_owed; /* asked for while there was no plan yet */
} game_playback;

bool playback_is_running(const game_playback *playback);
/* Whether autosolve has made a move that is still turning. Words and marks stay with that one. */
bool playback_is_mid_move(const game_state *game);
void playback_stop(game_playback *playback);

/* Each of these two pauses instead, if either is running. */
void playback_toggle_solving(game_state *game);
void playback_toggle_replay(game_state *game);

void playback_step_back(game_state *game);
/* Along the plan if one is shown, or else the undone moves. With neither, it asks for a plan. */
void playback_step_forward(game_state *game);

/* Makes the moves that are due, and returns when the next is. */
game_time playback_tick(game_state *game);

/* The timeline is the moves made since the set-up, and then the plan or the undone moves. */
bool timeline_shows_plan(const game_state *game);
size_t timeline_count(const game_state *game);
cube_move timeline_move(const game_state *game, size_t index);

/* Goes to where so many of its moves are made. */
void timeline_go_to(game_state *game, size_t made);

#endif
