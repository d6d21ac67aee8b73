/* PLACEHOLDER */
#include "viewer/game/places/place.h"

const game_place coach_entry_place = {.tab = TAB_TIMER};
