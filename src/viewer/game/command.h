/* One table tells the keymap, the buttons and the Commands panel what each command is called, and
 * when it works. What it does is up to the place in use, or else to Play or the game. */
#ifndef VIEWER_GAME_COMMAND_H
#define VIEWER_GAME_COMMAND_H

#include "viewer/game/places/place.h"

typedef enum {
    GROUP_PLACES,
    GROUP_CUBE,
    GROUP_SOLVING,
    GROUP_OWN_CUBE,
    GROUP_WINDOW,
    GROUP_COUNT
} command_group;

enum {
    TRAIT_REPEATS = 1,    /* while its key is held */
    TRAIT_OCCASIONAL = 2, /* it is an offer, which a menu lists only while it stands */
    TRAIT_UNLISTED = 4    /* it has a control of its own, so no menu lists it */
};

typedef struct {
    const char *name;  /* in keys.conf */
    const char *label; /* on its button */
    const char *help;  /* in the Commands panel */
    command_group group;
    unsigned traits;
    bool (*available)(const game_view *view); /* NULL: always */
} command_info;

const command_info *command_info_of(command_id id);
const char *command_group_name(command_group group);

static inline command_id command_of_tab(tab_id tab) {
    return (command_id)(COMMAND_OPEN_PLAY + (int)tab);
}

/* The place that it opens, or PLACE_COUNT. */
place_id command_place(command_id id);

bool command_available(const game_view *view, command_id id);

/* The label for now: "Stop" in place of "Solve" while it solves. */
const char *command_label(const game_view *view, command_id id);

#endif
