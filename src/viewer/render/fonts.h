/* The embedded fonts and those that fill their gaps, and how a text is set in them. Measuring and
 * drawing both go through here, so they cannot disagree. */
#ifndef VIEWER_RENDER_FONTS_H
#define VIEWER_RENDER_FONTS_H

#include "core/base/cursor.h"
#include "viewer/render/font_finder.h"

#include <opengl.h>
#include <stb_truetype.h>
#include <stdbool.h>

enum { FONT_CACHED_CHARACTERS = 128, FONT_MOST_FALLBACKS = 64, FONT_RECENT_CHARACTERS = 4096 };

typedef struct {
    const stbtt_fontinfo *font; /* NULL if the system paints it */
    int index;                  /* in the font, or else the character */
    glyph_metrics painted;
} font_glyph;

typedef struct {
    stbtt_fontinfo info;
    /* Looking these up in the font is slow, and the overlay asks for them every frame. */
    uint16_t glyphs[FONT_CACHED_CHARACTERS];
    struct {
        int16_t units;
        bool known;
    } kerning[FONT_CACHED_CHARACTERS][FONT_CACHED_CHARACTERS];

    draw_font weight;
    font_finder finder;
    stbtt_fontinfo fallbacks[FONT_MOST_FALLBACKS];
    int fallback_count;
    struct {
        uint32_t character;
        font_glyph glyph;
    } recent[FONT_RECENT_CHARACTERS]; /* of the other characters, each at its number's remainder */
} font_face;

/* The face must be all zeros. False if the embedded file is no font. */
bool font_open(font_face *face, draw_font font, font_finder finder);

/* Walks along a text, glyph by glyph. Bytes that are not UTF-8 show as U+FFFD, and a character
 * that no font has shows as a box. */
typedef struct {
    font_face *face;
    float size;
    text_cursor rest;
    uint32_t character;
    font_glyph glyph;
    float scale; /* pixels to one unit of its font, or to the em if it is painted */
    float x;     /* where `glyph` starts */
    float width; /* of the text up to the end of `glyph` */
} font_pen;

font_pen font_pen_start(font_face *face, float size, const char *text, size_t length);

/* Goes to the next glyph; the first call goes to the first. False at the end. */
bool font_pen_advance(font_pen *pen);

/* ---- One texture with every glyph in use, each drawn when first needed at its exact size ---- */

enum {
    ATLAS_SIZE = 1024,
    ATLAS_SLOTS = 4096,
    ATLAS_PHASES = 4 /* the places within a pixel at which a glyph can start */
};

typedef struct {
    const void *font; /* or the face of a painted glyph; NULL in a free slot */
    float scale;
    int glyph;
    uint16_t phase;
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
} font_atlas;

/* The atlas must be all zeros. */
void font_atlas_open(font_atlas *atlas);
void font_atlas_close(font_atlas *atlas);

/* The pen's glyph, or NULL if there is no room for it. Draw what uses the atlas then, and clear it.
 * A glyph that is larger than the whole atlas is empty. */
const atlas_glyph *font_atlas_find(font_atlas *atlas, const font_pen *pen, int phase);
void font_atlas_clear(font_atlas *atlas);

/* Binds the texture and brings it up to date. */
void font_atlas_bind(font_atlas *atlas);

#endif
