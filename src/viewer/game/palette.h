/* The colours that stickers have on screen, and what they are called. */
#ifndef VIEWER_GAME_PALETTE_H
#define VIEWER_GAME_PALETTE_H

#include "viewer/game/settings.h"

/* Each array is by sticker value. */
typedef struct {
    cube_scheme scheme;
    rgb_colour rgb[FACE_COUNT];
    colour_names names;
    bool symbols; /* each sticker also carries the symbol numbered scheme.colour[value] */
} cube_palette;

/* `scheme` is that of a cube which brought its own, or NULL. */
cube_palette palette_of(const game_settings *settings, const cube_scheme *scheme);

#endif
