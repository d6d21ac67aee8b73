/* Scrambles. The next one is ordered ahead of time, so that a shuffle is instant. */
#ifndef VIEWER_GAME_SHUFFLE_H
#define VIEWER_GAME_SHUFFLE_H

#include "core/base/random.h"
#include "viewer/game/history/board.h"

typedef struct {
    uint64_t seed;
    uint64_t used; /* how many scrambles have been */
    scramble_request request;
    enum { SCRAMBLE_ORDERED, SCRAMBLE_READY, SCRAMBLE_FAILED } state;
    cube_plan scramble;
    bool awaited; /* a shuffle was asked for before its scramble had come */
} game_shuffle;

/* Orders the scramble that the next shuffle will need, unless that has been done. */
void shuffle_order(game_shuffle *shuffle, game_jobs *jobs, int size, int distance);

/* Orders it again, if it could not be made. */
void shuffle_retry(game_shuffle *shuffle, game_jobs *jobs);

/* Uses the next scramble up. False if it has not come yet. */
bool shuffle_take(game_shuffle *shuffle, cube_plan *scramble);

/* Uses it up for its random numbers alone. */
random_source shuffle_take_random(game_shuffle *shuffle);

/* Shuffles the board now, or as soon as the scramble comes. */
void shuffle_start(game_shuffle *shuffle, game_services *services, game_board *board);
void shuffle_receive(game_shuffle *shuffle, game_services *services, game_board *board,
                     const job_result *result);

#endif
