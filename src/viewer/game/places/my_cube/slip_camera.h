/* What a camera's look at one face says about the suspects. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SLIP_CAMERA_H
#define VIEWER_GAME_PLACES_MY_CUBE_SLIP_CAMERA_H

#include "viewer/game/places/my_cube/slips.h"

/* The face may be any way up: of a 2x2 the one that is asked about, and otherwise any. Fewer than
 * six have been seen. False, and nothing changes, if no suspect has it. */
bool slips_see(slip_search *search, const scan_face *face, cube_scheme scheme);

#endif
