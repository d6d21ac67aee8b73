#include "viewer/game/places/places.h"

#include <stdlib.h>

#define PLACE_ROW(ID, name, ...) &name##_place,
static const game_place *const places[PLACE_COUNT] = {PLACES(PLACE_ROW)};

const game_place *places_at(place_id id) {
    return places[id];
}

bool places_create_states(void *states[PLACE_COUNT]) {
    for (place_id id = PLACE_PLAY; id < PLACE_COUNT; id++) {
        const size_t size = places[id]->state_size;
        states[id] = size > 0 ? calloc(1, size) : states[places[id]->shares];
        if (size > 0 && states[id] == NULL) {
            return false;
        }
    }
    return true;
}

void places_free_states(void *const states[PLACE_COUNT]) {
    for (place_id id = PLACE_PLAY; id < PLACE_COUNT; id++) {
        if (places[id]->free != NULL && states[id] != NULL) {
            places[id]->free(states[id]);
        }
        free(places[id]->state_size > 0 ? states[id] : NULL);
    }
}

void places_receive(void *const states[PLACE_COUNT], game_services *services, job_result *result) {
    for (place_id id = PLACE_PLAY; id < PLACE_COUNT; id++) {
        if (places[id]->receive != NULL) {
            places[id]->receive(states[id], services, result);
        }
    }
}

game_time places_save(void *const states[PLACE_COUNT], game_services *services) {
    game_time due = TIME_NEVER;
    for (place_id id = PLACE_PLAY; id < PLACE_COUNT; id++) {
        if (places[id]->save != NULL) {
            due = fmin(due, places[id]->save(states[id], services));
        }
    }
    return due;
}

void places_print_unsaved(void *const states[PLACE_COUNT], const game_services *services) {
    for (place_id id = PLACE_PLAY; id < PLACE_COUNT; id++) {
        if (places[id]->print_unsaved != NULL) {
            places[id]->print_unsaved(states[id], services);
        }
    }
}
