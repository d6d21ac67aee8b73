/* Everything that a person can ask for. Keys, buttons and drags all become a game_command, and one
 * table tells the keymap, the buttons and the Commands panel what each is called and when it works.
 */
#ifndef VIEWER_GAME_COMMAND_H
#define VIEWER_GAME_COMMAND_H

#include "core/cube/move.h"
#include "viewer/game/clock.h"

typedef struct game_state game_state;

typedef enum {
    COMMAND_NONE,

    COMMAND_SHUFFLE,
    COMMAND_RESET,
    COMMAND_SWITCH_SIZE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_RESTORE,
    COMMAND_TIMER,

    COMMAND_HINT,
    COMMAND_AUTOSOLVE,
    COMMAND_STEP_BACK,
    COMMAND_STEP_FORWARD,
    COMMAND_REPLAY,
    COMMAND_TO_START,
    COMMAND_TO_END,
    COMMAND_NEXT_METHOD,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_TAKE_SHORTER,
    COMMAND_KEEP_SEARCHING,
    COMMAND_WAY_BACK,
    COMMAND_BUILD_TABLES,
    COMMAND_CANCEL_TABLES,

    COMMAND_ENTER_CUBE,
    COMMAND_TYPE_MOVES,
    COMMAND_PATTERNS,
    COMMAND_PASTE,
    COMMAND_NEXT_CUBE,
    COMMAND_PREVIOUS_CUBE,
    COMMAND_CLOSE_FILE,
    COMMAND_COPY_STATE,
    COMMAND_COPY_MOVES,
    COMMAND_PICTURE_CUBE,
    COMMAND_PICTURE_NET,

    COMMAND_TOGGLE_CUTOUT,
    COMMAND_TOGGLE_VIEW,
    COMMAND_RESET_VIEW,
    COMMAND_TOGGLE_OVERLAY,
    COMMAND_FULL_SCREEN,
    COMMAND_SHOW_COMMANDS,
    COMMAND_SHOW_MORE,
    COMMAND_SHOW_SETTINGS,
    COMMAND_ESCAPE,
    COMMAND_QUIT,

    /* These take arguments, so they have no name and no line of their own in a list. */
    COMMAND_TURN,       /* move, which may be for the other size */
    COMMAND_GRAB,       /* value: 1 once the layer has begun to follow the pointer */
    COMMAND_SETTLE,     /* move, from, to: a dragged layer or view was let go */
    COMMAND_GO_TO,      /* value: so many of the timeline's moves are made */
    COMMAND_SET,        /* subject: a setting_id; value */
    COMMAND_SET_COLOUR, /* subject: a face; value: a swatch */
    COMMAND_PRACTISE,   /* value: a lesson_stage */
    COMMAND_DISMISS,    /* value: a notice's number */
    COMMAND_STICKER,    /* value: the sticker that was clicked; subject: a sticker_source */
    COMMAND_MODE,       /* subject, value: as the mode defines them */
    COMMAND_COUNT
} command_id;

typedef enum { STICKER_ON_CUBE, STICKER_ON_NET } sticker_source;

typedef struct {
    command_id id;
    int32_t subject, value;
    cube_move move;
    float from, to; /* as cube_look.turned; alike if there is nothing to animate */
    game_time time; /* of the event that caused it */
} game_command;

typedef enum { GROUP_CUBE, GROUP_SOLVING, GROUP_BRING, GROUP_WINDOW, GROUP_COUNT } command_group;

enum {
    TRAIT_REPEATS = 1,   /* while its key is held */
    TRAIT_OCCASIONAL = 2 /* it is an offer, which a menu lists only while it stands */
};

typedef struct {
    const char *name;  /* in keys.conf */
    const char *label; /* on its button */
    const char *help;  /* in the Commands panel */
    void (*run)(game_state *game, const game_command *command);
    bool (*available)(const game_state *game); /* NULL: always */
    command_group group;
    unsigned traits;
} command_info;

const command_info *command_info_of(command_id id);
const char *command_group_name(command_group group);

/* COMMAND_NONE if there is none. */
command_id command_named(const char *name);

bool command_available(const game_state *game, command_id id);

/* The label for now: "Stop" in place of "Solve" while it solves. */
const char *command_label(const game_state *game, command_id id);

#endif
