/* Patterns: a list of the classics. The one that is picked is only shown, until it is made. */
#ifndef VIEWER_GAME_PLACES_GALLERY_H
#define VIEWER_GAME_PLACES_GALLERY_H

#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE, whose value is a pattern's number. */
enum { GALLERY_MAKE, GALLERY_PICK };

/* Each size has its own patterns, and its own pick. */
int gallery_size(const game_view *view);
int gallery_picked(const game_view *view);
cube_state gallery_cube(int size, int number);

#endif
