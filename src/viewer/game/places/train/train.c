/* PLACEHOLDER */
#include "viewer/game/places/place.h"

const game_place train_place = {.tab = TAB_LEARN};
const game_place drill_place = {.tab = TAB_LEARN};
const game_place real_drill_place = {.tab = TAB_LEARN};
const game_place own_algorithm_place = {.tab = TAB_LEARN};
const game_place cfop_lesson_place = {.tab = TAB_LEARN};
