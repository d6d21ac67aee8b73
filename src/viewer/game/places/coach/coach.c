/* PLACEHOLDER */
#include "viewer/game/places/place.h"

const game_place coach_place = {.tab = TAB_TIMER};
