/* The game is told the time; it never reads a clock. */
#ifndef VIEWER_GAME_CLOCK_H
#define VIEWER_GAME_CLOCK_H

#include <math.h>

/* Milliseconds on a steady clock. */
typedef double game_time;

#define TIME_NEVER ((game_time)INFINITY)

#endif
