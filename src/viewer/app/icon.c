/* The window's icon: one scrambled face, worked out pixel by pixel. */
#include "viewer/app/window.h"

#include "viewer/game/options/palette.h"

enum { SIZE = 64, PITCH = 19, PLASTIC = 0x15161b };

/* How much of the pixel at (x, y) from its middle a rounded square covers. */
static float coverage(float x, float y, float half, float radius) {
    const float distance =
        hypotf(fmaxf(fabsf(x) - half + radius, 0), fmaxf(fabsf(y) - half + radius, 0)) - radius;
    return fminf(fmaxf(0.5F - distance, 0), 1);
}

static uint32_t pixel_at(float x, float y) {
    static const cube_colour face[3][3] = {{COLOUR_RED, COLOUR_WHITE, COLOUR_BLUE},
                                           {COLOUR_YELLOW, COLOUR_GREEN, COLOUR_ORANGE},
                                           {COLOUR_BLUE, COLOUR_RED, COLOUR_WHITE}};
    const float column = fminf(fmaxf(roundf(x / PITCH), -1), 1);
    const float row = fminf(fmaxf(roundf(y / PITCH), -1), 1);
    const float part = coverage(x - column * PITCH, y - row * PITCH, 8.25F, 3);
    const rgb_colour sticker = swatch_at((int)face[(int)row + 1][(int)column + 1]).rgb;
    uint32_t pixel = (uint32_t)(255 * coverage(x, y, SIZE / 2.0F, 8)) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const float ground = (float)(PLASTIC >> shift & 0xff);
        pixel |= (uint32_t)(ground + ((float)(sticker >> shift & 0xff) - ground) * part) << shift;
    }
    return pixel;
}

void window_set_icon(app_window *window) {
    uint32_t pixels[SIZE][SIZE];
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            pixels[y][x] = pixel_at((float)x - (SIZE - 1) / 2.0F, (float)y - (SIZE - 1) / 2.0F);
        }
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, SIZE, SIZE, 32, (int)sizeof pixels[0], SDL_PIXELFORMAT_ARGB8888);
    if (surface != NULL) {
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
    }
}
