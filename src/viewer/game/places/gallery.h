/* Patterns: a list of the classics. The one that is picked is only shown, until it is made on a
 * fresh cube, or becomes the goal of the cube in Play. */
#ifndef VIEWER_GAME_PLACES_GALLERY_H
#define VIEWER_GAME_PLACES_GALLERY_H

#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE, whose value is a pattern's number. */
enum { GALLERY_MAKE, GALLERY_PICK, GALLERY_REACH };

/* Each size has its own patterns, and its own pick. */
int gallery_size(const game_view *view);
int gallery_picked(const game_view *view);
cube_state gallery_cube(int size, int number);

/* Whether the patterns on show can be a goal: they are for Play's cube, and of its size. */
bool gallery_can_reach(const game_view *view);

#endif
