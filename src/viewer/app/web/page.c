/* The page's shell, on the C side: it starts the viewer and passes on what page.mjs hears. */
#include "core/base/array.h"
#include "core/base/cursor.h"
#include "viewer/app/web/host.h"
#include "viewer/app/web/page_jobs.h"

#include <emscripten/html5_webgl.h>
#include <string.h>

/* Tab moves the focus, and the others quit, zoom and fill the screen. */
#define KEPT_KEYS "tab = none\nctrl+q = none\nctrl+0 = none\nf11 = none\n"

/* ---- What the viewer asks for. A browser answers later, and a failure becomes a notice. ---- */

static rubik_status copy(void *context, const char *text, rubik_error *error) {
    (void)context;
    (void)error;
    host_copy(text);
    return RUBIK_OK;
}

static rubik_status toggle_full_screen(void *context, rubik_error *error) {
    (void)error;
    (void)context;
    host_toggle_full_screen();
    return RUBIK_OK;
}

static void say(void *context, const char *text) {
    (void)context;
    host_say(text);
}

HOST_CALLS(void page_notify(app_state *app, bool is_problem, const char *text)) {
    const notice_kind kind = is_problem ? NOTICE_PROBLEM : NOTICE_PLAIN;
    app_handle(app, &(app_event){EVENT_NOTICE, .notice = {kind, text}});
}

/* ---- Starting ---- */

static void refuse_parameter(app_state *app, const char *name, const char *value,
                             const char *wanted) {
    const short_text text = short_text_of("The link's %s is \"%s\", where it can be %s.", name,
                                          safe_text_of(value).text, wanted);
    page_notify(app, true, text.text);
}

/* `link` is the page's whole address if that has a cube, and the other two are its parameters or
 * empty. The first two must last. NULL if there is no memory. */
HOST_CALLS(app_state *page_start(const char *address, const char *link, const char *place,
                                 const char *size)) {
    static app_options options;
    options = options_of_none();
    options.cube = link[0] != '\0' ? link : NULL;
    options.has_tab = options_read_place(place, &options.tab);
    options.size = options_read_size(size);
    app_state *app = app_start(&options, (app_shell){.start_job = page_jobs_start,
                                                     .copy = copy,
                                                     .toggle_full_screen = toggle_full_screen,
                                                     .say = say,
                                                     .address = address,
                                                     .kept_keys = KEPT_KEYS});
    if (app != NULL && place[0] != '\0' && !options.has_tab) {
        refuse_parameter(app, "place", place, OPTIONS_PLACES);
    }
    if (app != NULL && size[0] != '\0' && options.size == 0 && options.cube == NULL) {
        refuse_parameter(app, "size", size, OPTIONS_SIZES);
    }
    return app;
}

/* False if there is no WebGL 2. The shaders smooth their own edges, and need no depth. */
HOST_CALLS(bool page_create_context(const char *canvas)) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = wanted.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context(canvas, &wanted);
    return context > 0 &&
           emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

/* At the start, and whenever a lost context is back. False, after a warning, if it cannot. */
HOST_CALLS(bool page_open_display(app_state *app)) {
    const render_host host = {.fonts = {.measure = host_measure_glyph, .paint = host_paint_glyph}};
    app_handle(app, &(app_event){.kind = EVENT_OPENED, .host = host});
    return app_is_running(app);
}

HOST_CALLS(void page_follow_system(app_state *app, bool is_light, bool reduces_motion)) {
    const system_wishes wishes = {true, is_light ? THEME_LIGHT : THEME_DARK, reduces_motion};
    app_handle(app, &(app_event){.kind = EVENT_SYSTEM, .wishes = wishes});
}

HOST_CALLS(void page_lose_voice(app_state *app, const char *why)) {
    app_handle(app, &(app_event){.kind = EVENT_NO_VOICE, .message = why});
}

/* ---- Input. An event's time stamp is on app_clock already. ---- */

typedef struct {
    const char *type;
    unsigned mouse, touch;
} pointer_kind;

static pointer_kind kind_of(const char *type) {
    static const pointer_kind kinds[] = {
        {"pointermove", MOUSE_MOVE, TOUCH_MOVE}, {"pointerdown", MOUSE_PRESS, TOUCH_DOWN},
        {"pointerup", MOUSE_RELEASE, TOUCH_UP},  {"pointerleave", MOUSE_LEAVE, TOUCH_CANCEL},
        {"wheel", MOUSE_WHEEL, TOUCH_CANCEL},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kinds[i].type, type) == 0) {
            return kinds[i];
        }
    }
    return (pointer_kind){type, MOUSE_CANCEL, TOUCH_CANCEL};
}

HOST_CALLS(void page_mouse(app_state *app, const char *type, float x, float y, bool is_right,
                           game_time time)) {
    const mouse_event mouse = {
        kind_of(type).mouse, {x, y}, is_right ? POINTER_RIGHT : POINTER_LEFT, time};
    app_handle(app, &(app_event){.kind = EVENT_MOUSE, .mouse = mouse});
}

HOST_CALLS(void page_touch(app_state *app, const char *type, int32_t finger, float x, float y,
                           game_time time)) {
    const touch_event touch = {kind_of(type).touch, finger, {x, y}, time};
    app_handle(app, &(app_event){.kind = EVENT_TOUCH, .touch = touch});
}

static void pass_input(app_state *app, game_input input) {
    app_handle(app, &(app_event){.kind = EVENT_INPUT, .input = input});
}

HOST_CALLS(void page_focus(app_state *app, bool gained, game_time time)) {
    pass_input(app, (game_input){INPUT_FOCUS, .command = {.value = gained, .time = time}});
}

HOST_CALLS(void page_type(app_state *app, const char *text)) {
    pass_input(app, (game_input){INPUT_TEXT, .text = text});
}

HOST_CALLS(void page_edit(app_state *app, const char *text, int32_t anchor, int32_t caret)) {
    pass_input(app, (game_input){INPUT_EDIT, {.subject = anchor, .value = caret}, .text = text});
}

HOST_CALLS(void page_paste(app_state *app, const char *text)) {
    pass_input(app, (game_input){INPUT_PASTE, .text = text});
}

HOST_CALLS(void page_open_file(app_state *app, const char *path)) {
    pass_input(app, (game_input){INPUT_FILE, .text = path});
}

/* ---- Frames ---- */

/* Setting a canvas's size clears it. */
HOST_CALLS(void page_expose(app_state *app)) {
    app_handle(app, &(app_event){.kind = EVENT_EXPOSED});
}

HOST_CALLS(void page_frame(app_state *app, int width, int height, float scale, bool visible,
                           bool is_touch, bool may_draw)) {
    const app_surface surface = {width, height, scale, .visible = visible, .is_touch = is_touch};
    const app_frame_result frame = app_frame(app, surface, may_draw);
    host_end_frame(&frame, app_text_field(app));
}
