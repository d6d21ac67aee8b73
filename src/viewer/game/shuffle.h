/* Shuffling. The next scramble is ordered ahead of time, so that a shuffle is instant. In the rare
 * case that it has not come yet, keys and commands wait in order behind the shuffle. */
#ifndef VIEWER_GAME_SHUFFLE_H
#define VIEWER_GAME_SHUFFLE_H

#include "core/cube/plan.h"
#include "core/teach/lesson.h"
#include "viewer/game/input.h"

#include <stddef.h>

/* The scramble depends on these alone, so a seed fixes the shuffles whatever the timing. */
typedef struct {
    uint64_t id; /* 0 before the first */
    int size;
    int distance; /* from solved; 0 for a random state */
    uint64_t seed;
} scramble_request;

typedef struct {
    uint64_t seed;
    uint64_t dealt; /* how many shuffles there have been */

    scramble_request request; /* the host answers the latest */
    enum { SCRAMBLE_ORDERED, SCRAMBLE_READY, SCRAMBLE_FAILED } state;
    cube_plan scramble;

    bool awaited;
    game_input *held;
    size_t held_count, held_capacity;
} game_shuffle;

void shuffle_free(game_shuffle *shuffle);

/* Makes `request` ask for what the next shuffle will need. */
void shuffle_order_next(game_state *game);

/* The answer to a request, or NULL if none could be made. One to an old id is dropped. */
void shuffle_receive(game_state *game, uint64_t id, const cube_plan *scramble);

/* Orders the scramble again, if it could not be made. */
void shuffle_retry(game_state *game);

/* Uses the next scramble up without touching the cube. False if it has not come yet. */
bool shuffle_take(game_state *game, cube_plan *scramble);

/* Shuffles now, or as soon as the scramble comes. */
void shuffle_start(game_state *game);

/* Keeps the input for later, and returns true, while a shuffle is awaited. */
bool shuffle_holds_back(game_state *game, const game_input *input);

/* Sets up a random cube on which the earlier stages are done, and teaches it. */
void shuffle_for_practice(game_state *game, lesson_stage stage);

#endif
