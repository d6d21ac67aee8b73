/* A place is a way of using the window, with its own state, keys and panel. One is in use at a
 * time, and Esc goes towards Play. A place sees the game through a const view, and acts on it
 * through a context. */
#ifndef VIEWER_GAME_PLACES_PLACE_H
#define VIEWER_GAME_PLACES_PLACE_H

#include "viewer/game/collection.h"
#include "viewer/game/places/text_field.h"
#include "viewer/game/playback.h"
#include "viewer/game/shuffle.h"
#include "viewer/game/tables.h"

#define PLACE_ID(ID, ...) PLACE_##ID,
typedef enum { PLACES(PLACE_ID) PLACE_COUNT } place_id;

/* The place that a tab stands for. */
static inline place_id place_of_tab(tab_id tab) {
    return (place_id)tab;
}

typedef enum {
    PANEL_NONE,
    PANEL_COMMANDS,
    PANEL_MORE,
    PANEL_SETTINGS,
    PANEL_GOALS,
    PANEL_SIZES
} game_panel;

typedef struct game_place game_place;

/* A cube that a place shows instead of the game's. */
typedef struct {
    const char *absent; /* static text on why there is none just now, or NULL */
    cube_letters state;
    const char *note; /* static text to go with a copy of the state, or NULL */
    cube_plan moves;  /* that make it from a fresh cube, or none */
} place_cube;

/* All that can be seen of the game, and nothing through which it could be changed. */
typedef struct {
    game_time now;
    game_panel panel;
    bool overlay_hidden;
    int depth;    /* the digit that waits for a face key, or 0 */
    bool watched; /* the window can be seen */
    bool is_page; /* it is in a browser */
    bool waiting; /* a paste, file or shuffle is on its way, and input is held until then */

    tab_id tab;
    place_id in;
    place_id left_at[TAB_COUNT]; /* the place that each tab was last in; PLACE_PLAY until then */
    const game_place *place;
    const void *states[PLACE_COUNT];

    const game_settings *settings;
    const dictionary *stored; /* by stored_id */
    const own_algorithms *algorithms;
    const game_notices *notices;
    const game_board *boards[TAB_COUNT];
    const game_board *board; /* the tab's own, as are the next three */
    const game_advice *advice;
    const game_playback *playback;
    const game_collection *collection;
    const game_shuffle *shuffle;
    const game_tables *tables;

    const cube_state *cube; /* after every move made so far, animated yet or not */
    game_timeline timeline;
    cube_move turning; /* autosolve's move that is still turning, or one of 0 turns */
    cube_look look;
    cube_palette palette;
} game_view;

typedef struct {
    const game_view *view; /* as it was before the call */
    game_services *services;
    game_board *boards[TAB_COUNT];
    game_board *board;
    game_advice *advice;
    game_playback *playback;
    game_shuffle *shuffle;
    game_collection *collection;
    game_tables *tables;
    void *const *states; /* by place. Only a place's own functions look into its state */

    /* A place never calls the game. It leaves its wishes here, and the game acts on them. */
    place_id go_to;
    game_command then; /* runs once the advice has caught up */
} place_context;

/* Each function may be NULL. Those that return bool say whether they have dealt with it. */
struct game_place {
    tab_id tab;
    bool visits; /* it works on the cube of Learn if it is opened from there, and else on Play's */
    place_id (*variant)(const game_view *view); /* the place that its command opens, if not this */

    size_t state_size; /* the state starts as all zeros, and lasts as long as the game */
    place_id shares;   /* with no size: the earlier place whose state it uses */
    void (*free)(void *state);

    place_id back; /* where Esc goes, if not to Play */
    /* It has a cube that is never saved or praised, so that the tab's own stays as it is. */
    bool uses_scratch_cube;
    bool hides_cube; /* the commands that change the tab's cube are off */
    bool fixes_view; /* a drag only peeks, so that left and right stay what the words mean */
    lesson_policy lessons;
    bool takes_letters;  /* people type in it, so buttons show only keys that type nothing */
    bool takes_alt_keys; /* so a browser should leave those alone */
    bool keeps_awake;    /* the hands may be on a real cube, so the screen should not go dark */
    bool full_shuffles;  /* to a random state, whatever the settings say */
    int largest_size;    /* that it takes. For 0 it is that of its tab's place, or else any */

    bool (*enter)(void *state, place_context *context); /* false, after a notice, if it cannot */
    void (*leave)(void *state, place_context *context);

    /* Input comes to the place first. What it leaves alone does what it does in Play. */
    bool (*command)(void *state, place_context *context, const game_command *command);
    bool (*key)(void *state, place_context *context, const key_event *event);
    bool (*paste)(void *state, place_context *context, const char *text);
    void (*cubes)(void *state, place_context *context, cube_list *cubes); /* may take them over */
    void (*photo)(void *state, place_context *context, cube_sighting *photo); /* takes it over */
    /* While it `wants_text`, a dropped or chosen file that is no photo comes to `file`, as UTF-8
     * which it may take over. */
    bool (*wants_text)(const game_view *view);
    void (*file)(void *state, place_context *context, const char *name, text_buffer *text);
    void (*text)(void *state, place_context *context, const char *text); /* that a key typed */
    void (*edit)(void *state, place_context *context, const game_input *edited);
    const text_field *(*field)(const game_view *view); /* that is being typed in, or NULL */
    void (*focus)(void *state, place_context *context, bool gained, game_time time);

    /* While it is in use, after each command, result and tick. Returns when it next needs a tick,
     * or TIME_NEVER. */
    game_time (*update)(void *state, place_context *context, const board_change *change);

    /* Hears every job's result, also while another place is in use. */
    void (*receive)(void *state, game_services *services, job_result *result);

    /* Keeps what it has to save going to the disk, also while another place is in use. Returns
     * when it next needs a tick, or TIME_NEVER. */
    game_time (*save)(void *state, game_services *services);
    void (*print_unsaved)(const void *state, const game_services *services); /* at the very end */

    bool (*allows)(const game_view *view, command_id command);
    int (*size)(const game_view *view);     /* that it is at, if not that of the cube on show */
    int (*shuffle_size)(const void *state); /* if that is not the cube's */
    place_cube (*other_cube)(const game_view *view); /* which is then the one that is copied */
    /* May change how the cube is drawn, or put another in its stead. */
    void (*show)(const game_view *view, cube_look *look, cube_palette *palette);
};

#define PLACE_DECLARATION(ID, name, ...) extern const game_place name##_place;
PLACES(PLACE_DECLARATION)

/* What Switch Cube goes to. */
static inline int place_other_size(int size) {
    return size == 3 ? 2 : 3;
}

#endif
