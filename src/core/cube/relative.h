/* Going from one big cube to another, put as the solving of a third. */
#ifndef CORE_CUBE_RELATIVE_H
#define CORE_CUBE_RELATIVE_H

#include "core/cube/state.h"

/* For two legal cubes of one size: `cube`, with each sticker painted as the face that it must reach
 * for the cube to be `target`. That is a legal cube too, unless the two are of different colour
 * schemes. Centres that look alike stay where they are if they can, or else on their face.
 *
 * Its solutions take `cube` to `target`, held some way, if cube_relative_is_exact(target). */
cube_state cube_relative(const cube_state *cube, const cube_state *target);

/* Whether each face has one colour in each orbit of centres. A solution brings a centre to its face
 * but to any of four spots there, so for another target it may leave those four in the wrong order.
 * The way to such a target is the way from it, backwards. */
bool cube_relative_is_exact(const cube_state *target);

#endif
