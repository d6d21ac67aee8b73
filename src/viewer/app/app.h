/* The viewer as three calls: start, event and frame. It owns no thread and no loop, and knows no
 * window system. A shell has those, and calls it. */
#ifndef VIEWER_APP_APP_H
#define VIEWER_APP_APP_H

#include "viewer/app/options.h"
#include "viewer/app/touch.h"
#include "viewer/game/places/text_field.h"
#include "viewer/render/renderer.h"

typedef struct app_state app_state;

/* What the viewer needs from its shell. None of these may call the viewer back. */
typedef struct {
    void *context;
    /* Takes the request over, and cancels the last one of its kind. Results come back as events. */
    void (*start_job)(void *context, job_request *request);
    rubik_status (*copy)(void *context, const char *text, rubik_error *error);
    rubik_status (*toggle_full_screen)(void *context, rubik_error *error);
    /* As the game's host. A failure comes back as an event. */
    void (*say)(void *context, const char *text);

    /* A page has these, and a window does not. */
    const char *address;
    const char *kept_keys; /* lines as in keys.conf, which unbind those that the browser keeps */
} app_shell;

/* It asks for the user's files at once. Open the window when those jobs are done, if it is still
 * running. `options` must outlast it. NULL, after a warning, if there is no memory. */
app_state *app_start(const app_options *options, app_shell shell);

/* What a screen reader does to one of app_elements. */
typedef struct {
    enum { ELEMENT_FOCUS, ELEMENT_ACTIVATE, ELEMENT_SET_VALUE } kind;
    int32_t index; /* -1 takes the focus away. Otherwise it stays with that element's key */
    int32_t value; /* for a slider. A field is changed by keys and INPUT_EDIT */
    game_time time;
} element_event;

typedef enum {
    EVENT_OPENED, /* there is a GL context, current from now on: the first, or one that was lost */
    EVENT_EXPOSED,
    EVENT_LAYOUT,
    EVENT_INPUT, /* a key's command is looked up here */
    EVENT_MOUSE,
    EVENT_TOUCH,
    EVENT_ELEMENT,
    EVENT_RESULT,
    EVENT_SOLVER_MESSAGE,
    EVENT_NO_VOICE, /* `message` says why */
    EVENT_SYSTEM,
    EVENT_NOTICE,
    EVENT_QUIT
} app_event_kind;

typedef struct {
    app_event_kind kind;
    union {
        render_host host;
        const key_caps *layout;
        game_input input;
        mouse_event mouse;
        touch_event touch;
        element_event element;
        job_result *result;
        const char *message;
        system_wishes wishes;
        struct {
            notice_kind kind;
            const char *text;
        } notice;
    };
} app_event;

/* Times in an event are on app_clock. */
void app_handle(app_state *app, const app_event *event);
game_time app_clock(void);

/* Handles a job's result, and frees what is left of it. */
void app_deliver(app_state *app, job_result *result);

typedef struct {
    bool drew;              /* so the shell should show the back buffer */
    bool points_at_control; /* so the pointer should be a hand */
    bool takes_text;        /* a text field has the keys, so an input method may have them */
    bool keeps_awake;       /* so the screen should stay on */
    bool has_panel;         /* whose elements are then the only ones */
    bool can_go_back;       /* Esc would close a panel or leave a place */
    const char *place;      /* the tab's name, as options_read_place takes it */
    draw_colour background; /* for what lies around the surface */
    game_time next;         /* when to call again, if no event comes first; may be TIME_NEVER */
} app_frame_result;

/* Moves time on. If it `may_draw`, it draws a frame, unless that would be the same as the last. */
app_frame_result app_frame(app_state *app, app_surface surface, bool may_draw);

/* For a shell that shares the keyboard: whether the key has a command, and the text that is being
 * edited, or NULL. */
bool app_binds_key(const app_state *app, const key_event *key);
const text_field *app_text_field(const app_state *app);

/* The last frame in words and in reading order. It holds until the next call that draws. */
const ui_element *app_elements(const app_state *app, size_t *count);

/* Words for the latest move, or in Follow for the next. `serial` rises with each, from 0. */
const char *app_announcement(const app_state *app, uint64_t *serial);

/* Once it is not, the shell lets the jobs that may not be dropped finish, and then stops it. */
bool app_is_running(const app_state *app);

/* Returns the exit status. The GL context must still be there, and no job may be running. */
int app_stop(app_state *app);

/* Prints a problem on standard error. */
void app_warn(const char *line);

#endif
