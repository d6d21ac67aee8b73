/* One texture with every glyph in use, each drawn when it is first needed at its exact size. */
#ifndef VIEWER_RENDER_ATLAS_H
#define VIEWER_RENDER_ATLAS_H

#include "viewer/render/fonts.h"

#include <glad/gl.h>

enum {
    ATLAS_SIZE = 1024,
    ATLAS_SLOTS = 4096,
    ATLAS_PHASES = 4 /* the places within a pixel at which a glyph can start */
};

typedef struct {
    const font_face *face; /* NULL in a free slot */
    float scale;
    uint16_t glyph, phase;
    int16_t left, top;            /* from the pen's pixel on the baseline */
    uint16_t x, y, width, height; /* in the texture */
} atlas_glyph;

/* Glyphs are packed in rows. The first texel is white, for shapes that are no glyph. */
typedef struct {
    GLuint texture;
    int row_x, row_y, row_height;
    int changed_from; /* the first line that the texture lacks, or ATLAS_SIZE */
    int glyph_count;
    atlas_glyph slots[ATLAS_SLOTS];
    unsigned char texels[ATLAS_SIZE][ATLAS_SIZE];
} glyph_atlas;

/* The atlas must be all zeros. */
void atlas_open(glyph_atlas *atlas);
void atlas_close(glyph_atlas *atlas);

/* The pen's glyph, or NULL if there is no room for it. Draw what uses the atlas then, and clear it.
 * A glyph that is larger than the whole atlas is empty. */
const atlas_glyph *atlas_find(glyph_atlas *atlas, const font_pen *pen, int phase);
void atlas_clear(glyph_atlas *atlas);

/* Binds the texture and brings it up to date. */
void atlas_bind(glyph_atlas *atlas);

#endif
