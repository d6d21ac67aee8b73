/* PLACEHOLDER */
#include "viewer/game/places/place.h"

const game_place timer_entry_place = {.tab = TAB_TIMER};
