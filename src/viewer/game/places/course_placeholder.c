/* PLACEHOLDER */
#include "viewer/game/places/place.h"

const game_place exercise_place = {.tab = TAB_LEARN};
const game_place scramble_guide_place = {.visits = true};
const game_place timer_guide_place = {.tab = TAB_TIMER};
