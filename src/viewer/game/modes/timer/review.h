/* Looking back at the chosen solve, if it was made on screen: its moves again, and how few the
 * solver needs. That search is apart from the advice's, which is about the cube as it is now. */
#ifndef VIEWER_GAME_MODES_TIMER_REVIEW_H
#define VIEWER_GAME_MODES_TIMER_REVIEW_H

#include "viewer/game/advice/search.h"
#include "viewer/game/record/record.h"

typedef struct {
    game_setup setup;
    move_list moves;        /* none if there is nothing to review */
    search_request request; /* its `known` is the best answer so far */
} timer_review;

void review_start(game_state *game);
void review_stop(timer_review *review);

/* As search_receive. */
void review_receive(timer_review *review, uint64_t id, const cube_plan *plan, bool ended);

/* The solver's count, or 0 until it has finished. */
int review_solver_length(const timer_review *review);

/* Plays the solve from its scramble. Undo brings back a cube that this replaces. */
void review_replay(game_state *game);

#endif
