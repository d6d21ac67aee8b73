/* Looking back at the chosen solve, if it was made on screen: its moves again, and how few the
 * solver needs. That search is apart from the advice's, which is about the cube as it is now. */
#ifndef VIEWER_GAME_PLACES_TIMER_REVIEW_H
#define VIEWER_GAME_PLACES_TIMER_REVIEW_H

#include "viewer/game/history/board.h"
#include "viewer/game/places/timer/session.h"

typedef struct {
    uint64_t solve; /* its id, or 0 */
    game_setup setup;
    move_list moves;    /* none if there is nothing to review */
    cube_plan solution; /* of no moves until the solver has finished */
} timer_review;

void review_free(timer_review *review);

/* Starts again if another solve has been chosen. */
void review_follow(timer_review *review, game_jobs *jobs, const timer_session *shown);

/* Goes to the solve's scramble, with its moves ahead. Undo brings back a cube that this replaces. */
bool review_rewind(const timer_review *review, game_services *services, game_board *board);

#endif
