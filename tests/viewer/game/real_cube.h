/* A cube on somebody's desk, whose sticker values are cube_colours. */
#ifndef TESTS_VIEWER_GAME_REAL_CUBE_H
#define TESTS_VIEWER_GAME_REAL_CUBE_H

#include "viewer/game/places/my_cube/slips.h"
#include "viewer/game/player.h"

/* The initials that a person types who reads the side facing them, and between sides does as the
 * instructions say. Nothing in it comes from the mode's own idea of the walk. */
cube_letters real_cube_read(const cube_state *real);

/* Whether these stickers have the colours of the real cube's on screen. */
bool real_cube_is_shown(const player *you, const cube_state *shown, const cube_state *real);

/* Turns of outer blocks that stand in for a big cube's solution or scramble, with no solver. */
cube_plan real_cube_random_turns(int size, int count, random_source *random);
cube_state real_cube_solved_by(const cube_plan *plan);

/* Turns the cube as a sentence of Follow says, going by its words alone. */
cube_move real_cube_move_for(const cube_state *real, const char *said);

/* The cube held as a sentence says: by the two centres that it names, or turned as it tells. */
cube_state real_cube_held(cube_state real, const char *sentence);

/* The picture that matches the face which the search asks about, or -1. `scheme` is its colours. */
int real_cube_pick(const cube_state *real, const slip_search *search, cube_scheme scheme);

/* ---- Showing it to the game ---- */

/* Drops a photo of one face, as the job gives it. A size of 0 in `real` is a photo of no cube. */
void real_cube_drop_photo(player *you, const cube_state *real, cube_face face);

/* Holds a face to the camera for so long, shaking by `shift` picture widths. */
void real_cube_show(player *you, const cube_state *real, cube_face face, game_time milliseconds,
                    float shift);

#endif
