/* The viewer: the game, and all that joins it to the machine. Each file of this layer does one
 * part of that, on the one app_state. */
#ifndef VIEWER_APP_APP_H
#define VIEWER_APP_APP_H

#include "core/platform/read.h"
#include "records/times/log.h"
#include "viewer/app/options.h"
#include "viewer/app/solving.h"
#include "viewer/app/stamps.h"
#include "viewer/app/window.h"
#include "viewer/render/renderer.h"
#include "viewer/scene/gesture.h"
#include "viewer/store/store.h"
#include "viewer/ui/ui.h"

typedef struct {
    game_state *game;
    app_solving solving;
    bool quitting;
    bool output_failed;

    /* keeping.c */
    store *keeper;
    uint64_t saved_game, saved_settings; /* revisions */
    game_time save_at;
    files_content key_file;
    int key_preset; /* that `keys` was made from */
    keymap keys;

    /* times.c */
    times_log_position times_read;

    /* events.c */
    event_stamps stamps;
    gesture hand;
    uint64_t grabbed_revision;

    /* frame.c */
    app_window window;
    renderer *painter;
    ui_state ui;
    cube_scene scene;
    struct {
        bool valid;
        render_frame frame;
        cube_scene scene;
        draw_list list;
    } drawn;
} app_state;

/* app.c: returns the exit status. */
int app_run(const app_options *options);
game_time app_clock(void);

/* host.c */
game_host host_of(app_state *app);
void host_warn(const char *line);
/* Opens a file of cubes. False, after a notice, if it has none. */
bool host_open_file(app_state *app, const char *path, int size);

/* keeping.c: the settings, keys.conf and the saved game. */
bool keeping_load(app_state *app, const app_options *options);
/* Returns when it next needs to be called. */
game_time keeping_update(app_state *app);
void keeping_follow_preset(app_state *app);
void keeping_save(app_state *app);
void keeping_finish(app_state *app);

/* times.c: game_host's read_times and save_times. */
rubik_status times_read_new(void *context, times_book *book, rubik_error *error);
rubik_status times_save(void *context, const times_change *changes, size_t count,
                        rubik_error *error);

/* events.c */
void events_handle(app_state *app, const SDL_Event *event);
void events_drop_stale_drag(app_state *app);

/* frame.c */
cube_scene frame_scene(const app_state *app, draw_rect area);
render_frame frame_compose(app_state *app, window_size size);
/* Draws a frame, unless it would be the same as the last, and says whether it did. */
bool frame_present(app_state *app);

/* pictures.c */
rubik_status pictures_write(app_state *app, const render_frame *frame, const char *path,
                            rubik_error *error);
void pictures_save(app_state *app, bool of_net);

#endif
