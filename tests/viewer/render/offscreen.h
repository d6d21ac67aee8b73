/* A renderer with no window on any display, and ways to look at its pictures. */
#ifndef TESTS_VIEWER_RENDER_OFFSCREEN_H
#define TESTS_VIEWER_RENDER_OFFSCREEN_H

#include "viewer/render/renderer.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
    renderer *renderer;
    render_frame frame; /* black, and with nothing in it at first */
    picture image;      /* the last one taken */
} offscreen;

/* These stop the test if they fail. */
offscreen offscreen_open(int width, int height);
void offscreen_capture(offscreen *screen);
void offscreen_close(offscreen *screen);

/* The three bytes of the pixel that holds a point. */
const uint8_t *offscreen_pixel(const offscreen *screen, float x, float y);

#endif
