/* The SDL window and its OpenGL context. */
#ifndef VIEWER_APP_DESKTOP_WINDOW_H
#define VIEWER_APP_DESKTOP_WINDOW_H

#include "viewer/app/app.h"

#include <SDL.h>

/* All zeros is a closed one. */
typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Cursor *hand;
    float scale; /* that the desktop asks for, if its units do not carry it; otherwise 0 */
    bool shows_hand;
    bool has_vsync;
} app_window;

/* A size of 0 is the usual one times the desktop's scale, or less on a small screen. Any other is
 * in the system's units, which on X11 are pixels. A `hidden` window is for making pictures, and
 * needs no display. Close it even if this fails. */
rubik_status window_open(app_window *window, int width, int height, bool hidden,
                         rubik_error *error);
void window_close(app_window *window);

app_surface window_surface(const app_window *window);

/* Pixels to one of the units in which the pointer moves. */
float window_pixel_ratio(const app_window *window);

/* The least time between two frames. */
game_time window_frame_period(const app_window *window);

bool window_toggle_full_screen(app_window *window);
void window_show_hand(app_window *window, bool hand);

void window_set_icon(app_window *window);

#endif
