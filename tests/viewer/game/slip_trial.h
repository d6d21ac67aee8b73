/* Somebody follows random moves, slips, and asks for help. */
#ifndef TESTS_VIEWER_GAME_SLIP_TRIAL_H
#define TESTS_VIEWER_GAME_SLIP_TRIAL_H

#include "core/base/random.h"

#include <stdbool.h>

typedef struct {
    int size;
    bool by_camera; /* in simulated light and any way up; otherwise by picking pictures */
    int reach;      /* the slip is in one of so many last moves */
    int count;
    bool twice; /* there is also a stray turn, before one of the last three moves or after them */
} slip_trial;

typedef struct {
    int within_two_faces, later; /* the right cube was found */
    int scanned_again, wrong;
    int picks;
    double most_ms;     /* of the processor's time, to start, or for one pick or one side */
    int most_unnoticed; /* moves that are made on a wrong cube before its front looks different */
} slip_outcomes;

/* Each of five kinds is equally likely: the wrong way, the wrong side, a move missed, one made
 * twice, and the cube turned in the hand. On a big cube, half of all slips are a layer too many or
 * too few. */
slip_outcomes slip_trial_run(slip_trial trial, random_source *random);

#endif
