/* From the game's view to pixels: the overlay, the scene, and whether they differ from the last. */
#ifndef VIEWER_APP_DISPLAY_H
#define VIEWER_APP_DISPLAY_H

#include "viewer/render/renderer.h"
#include "viewer/scene/gesture.h"
#include "viewer/ui/ui.h"

typedef struct {
    int width, height; /* in pixels */
    float scale; /* the desktop's or the browser's: 2 on a screen of twice the usual density */
    bool visible;
    bool is_touch; /* the main pointer is a finger, as on a phone or a tablet */
} app_surface;

/* All zeros is a closed one. */
typedef struct {
    renderer *renderer;
    app_surface size;
    ui_state ui;
    cube_scene scene; /* as it was last composed, which is what the pointer is over */
    struct {
        bool valid;
        render_frame frame;
        cube_scene scene;
        draw_list list;
    } drawn;
} app_display;

/* It may be open already, on a GL context that has been lost since. */
rubik_status display_open(app_display *display, render_host host, const game_view *view,
                          const keymap *keys, rubik_error *error);

/* Draws a frame, unless it would be the same as the last, and says whether it did. */
bool display_draw(app_display *display, const gesture *drag);

typedef enum {
    PICTURE_CUBE,
    PICTURE_NET,
    PICTURE_WINDOW,
    PICTURE_BARE,
    PICTURE_SUBJECT_COUNT
} picture_subject;

/* A bare one has the size of the window, and it alone sets `alpha`, as the renderer does. */
rubik_status display_capture(app_display *display, const gesture *drag, picture_subject subject,
                             picture *image, uint8_t **alpha, rubik_error *error);

#endif
