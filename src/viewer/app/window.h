/* The SDL window and its OpenGL context. */
#ifndef VIEWER_APP_WINDOW_H
#define VIEWER_APP_WINDOW_H

#include "core/base/error.h"
#include "viewer/game/clock.h"
#include "viewer/ui/toolkit/draw_list.h"

#include <SDL.h>

/* All zeros is a closed one. */
typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Cursor *hand;
    bool shows_hand;
    bool has_vsync;
} app_window;

enum { WINDOW_USUAL_WIDTH = 1280, WINDOW_USUAL_HEIGHT = 800 };

/* A size of 0 is the usual one, or less on a small screen. A `hidden` window is for making
 * pictures, and needs no display. Close it even if this fails. */
rubik_status window_open(app_window *window, int width, int height, bool hidden,
                         rubik_error *error);
void window_close(app_window *window);

typedef struct {
    int width, height; /* in pixels */
    float pixel_ratio; /* pixels to one of the units in which SDL reports the pointer */
} window_size;

window_size window_measure(const app_window *window);
bool window_is_visible(const app_window *window);

/* The least time between two frames. */
game_time window_frame_period(const app_window *window);

bool window_toggle_full_screen(app_window *window);
void window_show_hand(app_window *window, bool hand);

/* In icon.c. */
void window_set_icon(app_window *window);

#endif
