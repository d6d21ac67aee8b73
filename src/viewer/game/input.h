/* What a person does, as plain values. Keys, buttons and drags all become a game_command. */
#ifndef VIEWER_GAME_INPUT_H
#define VIEWER_GAME_INPUT_H

#include "core/cube/move.h"
#include "viewer/game/places/table.h"

#include <math.h>

/* Milliseconds on a steady clock. The game is told the time, and never reads it. */
typedef double game_time;

#define TIME_NEVER ((game_time)INFINITY)

/* ---- Keys ---- */

/* A key is a printable ASCII character, where letters are small, or one of these. */
typedef enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_ENTER = 128,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11
} named_key;

enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 2, MODIFIER_ALT = 4 };

/* A modifier alone is no key event. */
typedef struct {
    /* What the key means on the person's layout. For a letter, Shift is among the modifiers. Any
     * other character is the one that was typed, such as '?', and Shift is already spent on it. */
    int key;
    uint8_t modifiers;
    /* The key at this position on a US keyboard, and every modifier that is down. */
    int position;
    uint8_t position_modifiers;

    bool released;
    bool repeated; /* by being held */
    game_time time;
} key_event;

/* Whether a place in which people type has a better claim to a key than the keymap has. */
static inline bool key_is_for_typing(int key, uint8_t modifiers) {
    return (modifiers & (MODIFIER_CTRL | MODIFIER_ALT)) == 0 && key != KEY_ESCAPE && key < KEY_F1;
}

/* For a place that has an undo of its own. */
static inline bool key_is_undo(const key_event *event) {
    return event->key == 'z' && event->modifiers == MODIFIER_CTRL;
}

static inline bool key_is_redo(const key_event *event) {
    return (event->key == 'y' && event->modifiers == MODIFIER_CTRL) ||
           (event->key == 'z' && event->modifiers == (MODIFIER_CTRL | MODIFIER_SHIFT));
}

/* ---- Commands ---- */

#define PLACE_COMMAND(ID, ...) COMMAND_OPEN_##ID,

// clang-format off
typedef enum {
    COMMAND_NONE,

    COMMAND_SHUFFLE,
    COMMAND_RESET,
    COMMAND_SWITCH_SIZE, /* value: the size. For 0 the game puts 2 or 3, and 1 as the subject */
    COMMAND_SHOW_SIZES,
    COMMAND_SMALLER_CUBE, /* a place gets these two as COMMAND_SWITCH_SIZE */
    COMMAND_LARGER_CUBE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_RESTORE,
    PLACES(PLACE_COMMAND)


    COMMAND_HINT,
    COMMAND_AUTOSOLVE,
    COMMAND_STEP_BACK,
    COMMAND_STEP_FORWARD,
    COMMAND_REPLAY, /* value: milliseconds to wait first */
    COMMAND_TO_START,
    COMMAND_TO_END,
    COMMAND_NEXT_METHOD,
    COMMAND_SHOW_GOALS,
    COMMAND_CLEAR_GOAL,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_TAKE_SHORTER,
    COMMAND_KEEP_SEARCHING,
    COMMAND_WAY_BACK,
    COMMAND_BUILD_TABLES,
    COMMAND_CANCEL_TABLES,

    
    COMMAND_PASTE,
    COMMAND_OPEN_FILE,
    COMMAND_NEXT_CUBE,
    COMMAND_PREVIOUS_CUBE,
    COMMAND_CLOSE_FILE,
    COMMAND_COPY_STATE,
    COMMAND_COPY_MOVES,
    COMMAND_SHARE,
    COMMAND_PICTURE_CUBE,
    COMMAND_PICTURE_NET,
    COMMAND_DOWNLOAD_TIMES,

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

    /* From here on they are for the program alone: they have no name, and are in no list. */
    COMMAND_TAB,        /* value: a tab_id. It stands for the command that opens that tab */
    COMMAND_TURN,       /* move, which may be for another size */
    COMMAND_GRAB,       /* value: 1 once the layer has begun to follow the pointer */
    COMMAND_SETTLE,     /* move, from, to: a dragged layer or view was let go */
    COMMAND_GO_TO,      /* value: so many of the timeline's moves are made */
    COMMAND_SET,        /* subject: a setting_id; value */
    COMMAND_SET_COLOUR, /* subject: a face; value: a swatch */
    COMMAND_SET_GOAL,   /* value: its number among those for the cube's size */
    COMMAND_SET_GOAL_COLOUR, /* value: as goal_choice.down */
    COMMAND_PRACTISE,   /* value: a stage of the method, whose lesson it opens in Learn */
    COMMAND_DISMISS,    /* value: a notice's number */
    COMMAND_STICKER,    /* value: the sticker that was clicked; subject: a sticker_source */
    COMMAND_PAD,        /* value: a timer_pad */
COMMAND_IN_PLACE, /* subject, value: as the place in use defines them */
    COMMAND_COUNT
} command_id;
// clang-format on

typedef enum { STICKER_ON_CUBE, STICKER_ON_NET } sticker_source;

typedef struct {
    command_id id;
    int32_t subject, value; /* its arguments, as its id says above */
    cube_move move;
    float from, to; /* as cube_look.turned; alike if there is nothing to animate */
    game_time time; /* of the event that caused it */
    int digit;      /* 1 to 9 if it is from a key that gives a depth instead on a big cube */
} game_command;

typedef enum {
    INPUT_COMMAND,
    INPUT_KEY,   /* `command` is what it does unless the place takes it */
    INPUT_TEXT,  /* it follows the key that typed it */
    INPUT_EDIT,  /* the system has edited the field: `text` is all of it, command.value is the caret
                    and command.subject the other end of the selection */
    INPUT_FOCUS, /* command.value is 1 if the window has gained the keyboard, and 0 if it lost it */
    INPUT_PASTE,
    INPUT_FILE,    /* `text` is its path */
    INPUT_ARGUMENT /* a cube or a path; command.value is the size that moves are for */
} input_kind;

typedef struct {
    input_kind kind;
    game_command command;
    key_event key;
    const char *text; /* borrowed for the call */
} game_input;

typedef struct {
    game_input input;
    char *text; /* its own copy */
} queued_input;

/* Input that waits its turn. All zeros is an empty one. */
typedef struct {
    queued_input *items;
    size_t count, capacity;
} input_queue;

/* False if there is no memory. */
bool input_queue_push(input_queue *queue, const game_input *input);
/* Its text holds until it is popped. */
game_input input_queue_first(const input_queue *queue);
void input_queue_pop(input_queue *queue);
void input_queue_free(input_queue *queue);

#endif
