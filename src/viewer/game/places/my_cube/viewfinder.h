/* The camera's latest frame, and whether the face in it is being held still. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_VIEWFINDER_H
#define VIEWER_GAME_PLACES_MY_CUBE_VIEWFINDER_H

#include "viewer/game/services.h"

enum { STEADY_MS = 600 };

/* All zeros is one that is off. */
typedef struct {
    bool on;
    bool has_failed;    /* when it was last tried */
    short_text problem; /* why it is off, if that was not wanted */

    cube_sighting frame; /* it has no pixels until the first has come */
    uint64_t stamp;      /* tells this frame from every other picture */
    scan_face face;      /* if the frame has a grid */

    /* Since when it has looked like this, in about this spot. */
    scan_grid anchor;
    scan_face anchor_face;
    game_time steady_since, seen_at;
} cube_viewfinder;

void viewfinder_start(cube_viewfinder *finder, game_jobs *jobs);
void viewfinder_stop(cube_viewfinder *finder, game_jobs *jobs);

/* Takes the frame of a JOB_CAMERA result over, and ignores other results. */
void viewfinder_receive(cube_viewfinder *finder, game_services *services, job_result *result);

/* From 0 to 1, at which the face has been held still for long enough to be taken. */
float viewfinder_steadiness(const cube_viewfinder *finder);

/* The face must be held still all over again. */
void viewfinder_wait_again(cube_viewfinder *finder);

#endif
