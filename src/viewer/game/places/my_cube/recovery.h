/* "My cube looks different": a face or two, picked from pictures or shown to the camera, tell
 * which slip it was. Follow, or a lesson, then goes on from the cube as it really is. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_RECOVERY_H
#define VIEWER_GAME_PLACES_MY_CUBE_RECOVERY_H

#include "viewer/game/places/my_cube/slips.h"
#include "viewer/game/places/my_cube/viewfinder.h"
#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    RECOVERY_PICK,   /* value: a picture */
    RECOVERY_NONE,   /* of them matches */
    RECOVERY_BACK,   /* by one pick */
    RECOVERY_CAMERA, /* or pictures again */
    RECOVERY_SCAN
} recovery_action;

typedef struct {
    cube_state start; /* before `moves`, of which so many are `made` */
    cube_plan moves;
    int made;

    slip_search search;
    uint8_t picked[CUBE_MAX_STICKERS];
    int picks;
    bool is_lost; /* no one slip explains it */

    cube_viewfinder finder;
    bool misfit; /* the last face that was taken fits no suspect */
} game_recovery;

const game_recovery *recovery_of(const game_view *view);

/* The key for a picture: its colour's, as in painting, if one sticker is asked about, and otherwise
 * one along the row of digits. */
char recovery_key(const game_view *view, int picture_number);

/* Whether it looks like one that has been taken already. */
bool recovery_has_seen(const game_recovery *recovery, const scan_face *face);

#endif
