/* What the timer keeps among a person's progress: the own scrambles that are still to be timed, the
 * real cube's size, and what the phases are called. */
#ifndef VIEWER_GAME_PLACES_TIMER_STORED_H
#define VIEWER_GAME_PLACES_TIMER_STORED_H

#include "viewer/game/places/timer/scramble_list.h"
#include "viewer/game/services.h"

/* Fills the empty list of a timer_mode. */
void stored_scrambles_load(scramble_list *list, int mode, game_services *services);
/* Does nothing unless they have changed, so that one window leaves another's alone. */
void stored_scrambles_save(scramble_list *list, int mode, game_services *services);

/* The size of the real cube that was last timed, or 0. */
int stored_real_size(const dictionary *stored);
void stored_set_real_size(game_services *services, int size);

/* Whether four phases are the cross, F2L, OLL and PLL. */
bool stored_phases_are_cfop(const dictionary *stored);
void stored_set_phases_cfop(game_services *services, bool are_cfop);

#endif
