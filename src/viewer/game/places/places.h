/* All the places together. `states` has one for each. */
#ifndef VIEWER_GAME_PLACES_PLACES_H
#define VIEWER_GAME_PLACES_PLACES_H

#include "viewer/game/places/place.h"

const game_place *places_at(place_id id);

/* The states must start as NULL. False if there is no memory; they are to be freed either way. */
bool places_create_states(void *states[PLACE_COUNT]);
void places_free_states(void *const states[PLACE_COUNT]);

/* Each calls that function of every place that has one. */
void places_receive(void *const states[PLACE_COUNT], game_services *services, job_result *result);
game_time places_save(void *const states[PLACE_COUNT], game_services *services);
void places_print_unsaved(void *const states[PLACE_COUNT], const game_services *services);

#endif
