/* The game: everything that the window shows, with no window. Commands, answers and the time go
 * in through these functions; the other layers only read the state. */
#ifndef VIEWER_GAME_GAME_H
#define VIEWER_GAME_GAME_H

#include "viewer/game/advice/advice.h"
#include "viewer/game/advice/playback.h"
#include "viewer/game/advice/search.h"
#include "viewer/game/advice/tables.h"
#include "viewer/game/advice/tutor.h"
#include "viewer/game/collection.h"
#include "viewer/game/host.h"
#include "viewer/game/modes/gallery.h"
#include "viewer/game/modes/mode.h"
#include "viewer/game/modes/paint/paint.h"
#include "viewer/game/modes/timer/timer.h"
#include "viewer/game/modes/typing.h"
#include "viewer/game/notices.h"
#include "viewer/game/options/palette.h"
#include "viewer/game/record/animation.h"
#include "viewer/game/record/history.h"
#include "viewer/game/shuffle.h"

typedef enum { PANEL_NONE, PANEL_COMMANDS, PANEL_MORE, PANEL_SETTINGS } game_panel;

enum { CELEBRATION_MS = 1800 };

struct game_state {
    game_host host;
    game_time now;

    game_history history;
    game_animation animation;
    game_shuffle shuffle;
    game_collection collection;

    game_advice advice;
    game_search search;
    game_tutor tutor;
    game_playback playback;
    game_tables tables;

    game_settings settings;   /* in force, with the command line's flags */
    game_settings remembered; /* without them */
    uint64_t settings_revision;

    const game_mode *mode; /* NULL in ordinary play */
    game_timer timer;
    game_paint paint;
    game_typing typing;
    game_gallery gallery;
    bool key_was_command; /* the last one, so its text is not typed into the mode that it opened */

    game_panel panel;
    bool overlay_hidden;
    game_notices notices;
    game_time celebrated_at; /* may lie a little ahead; -TIME_NEVER if there is no celebration */
};

typedef struct {
    game_host host;
    game_settings settings, remembered;
    uint64_t seed;
    int size;
    game_time now;
} game_options;

/* Starts with a fresh cube. NULL if there is no memory. */
game_state *game_create(const game_options *options);
void game_destroy(game_state *game);

/* Goes on with a saved game, which it takes over. */
void game_resume(game_state *game, game_record *record);

/* Now, or behind a shuffle that is awaited. A command that is not available does nothing. */
void game_take(game_state *game, const game_input *input);
void game_do(game_state *game, game_command command);

/* Offers a key to the mode alone. True if the mode took it. */
bool game_key(game_state *game, const key_event *event);

/* Loads the cube in the text, unless the mode has a use for it. */
void game_paste(game_state *game, const char *text);

/* Moves time on, which must come before each batch of commands and each frame. Returns when the
 * next tick is due: `now` while something moves, and TIME_NEVER when all is at rest. */
game_time game_tick(game_state *game, game_time now);

/* After every move made so far, animated yet or not. */
const cube_state *game_cube(const game_state *game);

cube_look game_look(const game_state *game);
cube_palette game_palette(const game_state *game);
int game_setting(const game_state *game, setting_id setting);

/* Whether dragging a sticker turns its layer. */
bool game_takes_drags(const game_state *game);

#endif
