/* PLACEHOLDER */
#include "viewer/game/places/place.h"

const game_place exercise_place = {.tab = TAB_LEARN};
