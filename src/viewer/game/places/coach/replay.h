/* A solve played again, in its own timing, with a better line for each step beside it. One of
 * the two is on the large cube, and the other follows it turn for turn. */
#ifndef VIEWER_GAME_PLACES_COACH_REPLAY_H
#define VIEWER_GAME_PLACES_COACH_REPLAY_H

#include "viewer/game/history/animation.h"
#include "viewer/game/places/coach/coached_solve.h"

enum { COACH_SEEK_STEPS = 200 };
enum { REPLAY_SPEEDS = 3 }; /* each is half the one before */

typedef struct {
    replay_line line; /* that is on the large cube */
    int step;
    int made; /* of the whole solve's moves, or of the step's other line */
    bool playing;
    int stop_at;
    double at_ms; /* on the line's own clock */
    int speed;
    bool is_abrupt; /* moves are not animated */
    game_animation animation;
} solve_replay;

/* Stops at the start of a solve, or after so many of its moves. */
void replay_seek(solve_replay *replay, const coached_solve *solve, int made);
/* The same at a point along it, from 0 to COACH_SEEK_STEPS. */
void replay_seek_point(solve_replay *replay, const coached_solve *solve, int point);
void replay_choose_step(solve_replay *replay, const coached_solve *solve, int step);

/* Plays on to the line's end, or again from its start if it is there; or else stops. */
void replay_toggle(solve_replay *replay, const coached_solve *solve);

/* Plays just the chosen step. Nothing happens for a line that it does not have. */
void replay_play_step(solve_replay *replay, const coached_solve *solve, replay_line line);

/* One move on (1) or back (-1). */
void replay_nudge(solve_replay *replay, const coached_solve *solve, int by);

/* Returns when it next needs to be called. */
game_time replay_tick(solve_replay *replay, const coached_solve *solve, game_time now);

/* ---- The lines of the chosen step ---- */

typedef struct {
    const cube_move *moves;
    int count, made;
    bool timed;
} line_progress;

line_progress replay_progress(const solve_replay *replay, const coached_solve *solve,
                              replay_line line);

/* The cube where that line has got to, and where the pieces of the step's goal then are. */
cube_state replay_cube(const solve_replay *replay, const coached_solve *solve, replay_line line,
                       sticker_set *goal);

/* How many moves from `index` on are one turn: 2 for the quarters of a smart cube's half turn. */
int line_turn_length(line_progress line, int index);
int line_turns_made(line_progress line);

/* Where the replay is in the solve: its time, or for a solve with none its moves made. */
double replay_position(const solve_replay *replay, const coached_solve *solve);

#endif
