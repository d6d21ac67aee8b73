/* Scan, the first step of My Cube: six sides come in, and the cube that fits them goes to Check.
 * The pictures stay in memory, and only until that cube is followed. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SCANNING_H
#define VIEWER_GAME_PLACES_MY_CUBE_SCANNING_H

#include "viewer/game/places/my_cube/sides.h"
#include "viewer/game/places/my_cube/viewfinder.h"
#include "viewer/game/places/place.h"

/* A corner's place on the picture is x * (CORNER_STEPS + 1) + y, with each from 0 to this. */
enum { CORNER_STEPS = 4095 };

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    SCANNING_CAMERA,
    SCANNING_PHOTOS,
    SCANNING_PAINT,
    SCANNING_TAKE, /* the camera's frame, as it is */
    SCANNING_OPEN, /* value: a side, to look at and adjust */
    SCANNING_CONFIRM,
    SCANNING_REMOVE,
    SCANNING_SIZE, /* value: the size, less CUBE_MIN_SIZE */
    SCANNING_CHECK,
    SCANNING_CLEAR,
    SCANNING_RESUME, /* following the cube from before */
    SCANNING_CORNER  /* and the next three, one for each corner; value: its place */
} scanning_action;

/* What the camera is to be told. */
typedef enum {
    AIM_NO_FACE,
    AIM_NEW_FACE,
    AIM_JUST_TAKEN,
    AIM_SEEN_FACE,
    AIM_OTHER_SIZE
} camera_aim;

typedef struct {
    cube_sides sides;
    cube_viewfinder finder;
    bool uses_photos; /* so the camera stays off */
    bool is_open;     /* the person has opened this side: */
    int opened;
    int just_taken; /* the side that the camera took last */
    enum { FIT_DUE, FIT_ASKED, FIT_CAME, FIT_SHOWN } fit;
    bool is_choosing; /* the file chooser was opened from here */
} game_scanning;

const game_scanning *scanning_of(const game_view *view);

/* The side whose picture is on show with its corners, or NO_SIDE. */
int scanning_shown_side(const game_scanning *scanning);
camera_aim scanning_aim(const game_scanning *scanning);

#endif
