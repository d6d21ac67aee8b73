/* The game is told the time; it never reads a clock. */
#ifndef GAME_CLOCK_H
#define GAME_CLOCK_H

#include <math.h>

/* Milliseconds on a steady clock. */
typedef double game_time;

#define TIME_NEVER ((game_time)INFINITY)

#endif
