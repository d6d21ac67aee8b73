/* A look back at the chosen solve: the best crosses for its scramble and, if it has moves, those
 * again and how few the solver needs. That search is apart from the advice's, which is about the
 * cube as it is now. */
#ifndef VIEWER_GAME_PLACES_TIMER_REVIEW_H
#define VIEWER_GAME_PLACES_TIMER_REVIEW_H

#include "viewer/game/jobs.h"
#include "viewer/game/places/timer/session.h"

/* All zeros is an empty one. */
typedef struct {
    uint64_t solve;     /* its id, or 0 */
    game_setup setup;   /* its cube has size 0 if the scramble cannot be read as a cube's */
    move_list moves;    /* none if there is nothing to replay */
    cube_plan solution; /* of no moves until the solver has finished */
    bool has_crosses;
    best_cross crosses[FACE_COUNT]; /* by sticker value */
} timer_review;

void timer_review_free(timer_review *review);

/* Starts again if another solve has been chosen. */
void timer_review_follow(timer_review *review, game_jobs *jobs, const timer_session *session);
void timer_review_receive(timer_review *review, const job_result *result);

#endif
