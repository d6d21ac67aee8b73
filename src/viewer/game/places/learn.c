/* Learn: Play with the tutor always on, and a cube of its own. */
#include "viewer/game/places/place.h"

static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_NEXT_METHOD;
}

const game_place learn_place = {.tab = TAB_LEARN, .lessons = LESSONS_ALWAYS, .allows = allows};
