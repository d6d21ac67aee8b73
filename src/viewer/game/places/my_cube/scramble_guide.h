/* Following a scramble on a real cube, with Follow's arrows and words. It changes no cube of the
 * game's, and goes back to the place that it was opened from. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SCRAMBLE_GUIDE_H
#define VIEWER_GAME_PLACES_MY_CUBE_SCRAMBLE_GUIDE_H

#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE. */
typedef enum { GUIDE_NEXT, GUIDE_BACK, GUIDE_CLOSE } guide_action;

typedef struct {
    move_list moves; /* turns of outer blocks, and rotations */
    size_t made;
    cube_state cube; /* after those */
    cube_palette palette;
    place_id back;
    game_command then; /* to run there once every move is made */
    bool is_given;     /* the moves came with a call, and are not the cube's own scramble */
    game_time shown_at;
} scramble_guide;

const scramble_guide *scramble_guide_of(const game_view *view);

/* `start` is the cube as it is to be held at first. COMMAND_OPEN_SCRAMBLE_GUIDE does the same with
 * the moves of the place's `other_cube`, or else the scramble of the cube in play. */
void scramble_guide_start(place_context *context, const cube_state *start, const cube_move *moves,
                          size_t count);

/* After that call: what the place is to be told if the scramble is followed to its end. */
void scramble_guide_then(place_context *context, game_command command);

/* The move to make now, or one of 0 turns. */
cube_move scramble_guide_move(const scramble_guide *guide);

#endif
