/* Moving along the timeline without the person's own turns: steps, autosolve and replay. */
#ifndef VIEWER_GAME_PLAYBACK_H
#define VIEWER_GAME_PLAYBACK_H

#include "viewer/game/advice/advice.h"

typedef struct {
    enum { PLAYBACK_STOPPED, PLAYBACK_SOLVING, PLAYBACK_REPLAYING } state;
    game_time due;
    bool run_begun; /* a run of the plan's moves has made one, so the next joins it for undo */
    size_t steps;   /* of the plan, that were asked for and are not made yet */
    bool leaps;     /* those steps are one quick run */
} game_playback;

bool playback_is_running(const game_playback *playback);
void playback_stop(game_playback *playback);

/* Stops, and hides the plan too. */
void playback_dismiss(game_playback *playback, game_advice *advice);

/* Stops if the change, or the end of the moves, calls for it. The advice is up to date. */
void playback_update(game_playback *playback, const game_board *board, const game_advice *advice,
                     const board_change *change);

/* The move of autosolve that is still turning, or one of 0 turns. Words and marks stay with it. */
cube_move playback_turning(const game_playback *playback, const game_board *board,
                           const game_advice *advice);

/* What playback works on. */
typedef struct {
    game_services *services;
    game_board *board;
    game_advice *advice;
} playback_target;

/* Pauses if anything is running, and otherwise starts. */
void playback_toggle_solving(game_playback *playback, playback_target on);
void playback_toggle_replay(game_playback *playback, playback_target on, game_time delay);

void playback_step_back(game_playback *playback, playback_target on);

/* Along the plan if one is shown, or else the undone moves. With neither, it asks for a plan. */
void playback_step_forward(game_playback *playback, playback_target on);

/* Goes to where so many of the timeline's moves are made. */
void playback_go_to(game_playback *playback, playback_target on, size_t made);

/* Takes back the moves that went against the lesson. */
void playback_take_back(game_playback *playback, playback_target on);

/* Makes one of the steps that were asked for, if the plan is ready. Says whether it has. */
bool playback_make_step(game_playback *playback, playback_target on);

/* When autosolve or replay makes its next move, and making it. */
game_time playback_due(const game_playback *playback, const game_advice *advice);
void playback_make_due_move(game_playback *playback, playback_target on);

/* The moves made since the set-up, and then the plan or the undone moves. It holds until the game
 * next changes. */
typedef struct {
    const game_history *history;
    const game_advice *advice;
    bool shows_plan;
    size_t made, count;
} game_timeline;

game_timeline timeline_of(const game_playback *playback, const game_history *history,
                          const game_advice *advice);
cube_move timeline_move(const game_timeline *timeline, size_t index);

/* All its moves, counted as they are everywhere else: a rotation is none. */
size_t timeline_length(const game_timeline *timeline);

/* Its first `count` moves as text that the caller frees, or NULL if there is no memory. */
char *timeline_text(const game_timeline *timeline, size_t count);

/* The comment that a move came with. It is 0 if there is none, or no such move. */
pooled_text timeline_label(const game_timeline *timeline, size_t index);

/* The stage of the lesson that a move with no label is for, or STAGE_NONE. */
int timeline_stage(const game_timeline *timeline, size_t index);

#endif
