/* The six sides of a real cube as they come in, from photos or the camera, in any order. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SIDES_H
#define VIEWER_GAME_PLACES_MY_CUBE_SIDES_H

#include "viewer/game/jobs.h"

typedef enum {
    SIDE_MISSING,
    SIDE_READ,
    SIDE_NOT_FOUND, /* its grid is a square in the middle, for the person to move */
    SIDE_REPEATED   /* it looks like an earlier one */
} side_state;

typedef struct {
    side_state state;
    cube_sighting seen;
    uint64_t stamp; /* of its picture */
    scan_grid grid;
    bool moved, confirmed; /* by the person: the grid, and the whole side */
    scan_face face;
    uint8_t colours[FACE_MAX_STICKERS]; /* a first guess, to show */
} cube_side;

enum { NO_SIDE = -1 };

/* All zeros has none. */
typedef struct {
    cube_side of[FACE_COUNT];
    int chosen_size; /* by the person, or 0 */
} cube_sides;

void sides_clear(cube_sides *sides);

/* The one that the person chose, or else that most of the pictures show. */
int sides_size(const cube_sides *sides);
int sides_count(const cube_sides *sides, side_state state);

/* The first that is in this state, or NO_SIDE. */
int sides_first(const cube_sides *sides, side_state state);
/* The first that needs the person's attention, or NO_SIDE. */
int sides_first_in_doubt(const cube_sides *sides);
/* One that has been read and looks like this face, or NO_SIDE. */
int sides_find_alike(const cube_sides *sides, const scan_face *face);

/* Takes the sighting over, in the place of what was there. */
void sides_put(cube_sides *sides, int index, cube_sighting *seen, uint64_t stamp);
void sides_remove(cube_sides *sides, int index);

void sides_move_corner(cube_sides *sides, int index, int corner, draw_point to);
void sides_confirm(cube_sides *sides, int index);
void sides_choose_size(cube_sides *sides, int size);

/* The fixed centres that have not been seen yet, as bits by cube_colour. It is 0 for an even cube,
 * and if the first guesses cannot all be right. */
unsigned sides_missing_centres(const cube_sides *sides);

#endif
