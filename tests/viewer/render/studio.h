/* A renderer with no window on any display, and ways to look at its pictures. */
#ifndef TESTS_VIEWER_RENDER_STUDIO_H
#define TESTS_VIEWER_RENDER_STUDIO_H

#include "viewer/render/renderer.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
    renderer *painter;
    render_frame frame; /* black, and with nothing in it at first */
    picture image;      /* the last one taken */
} studio;

/* These stop the test if they fail. */
studio studio_open(int width, int height);
void studio_shoot(studio *screen);
void studio_close(studio *screen);

/* The three bytes of the pixel that holds a point. */
const uint8_t *studio_pixel(const studio *screen, float x, float y);

#endif
