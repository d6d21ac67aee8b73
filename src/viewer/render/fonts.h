/* The embedded fonts, and how a text is set in them. Measuring and drawing both go through here, so
 * they cannot disagree. */
#ifndef VIEWER_RENDER_FONTS_H
#define VIEWER_RENDER_FONTS_H

#include "viewer/ui/toolkit/draw_list.h"

#include <stb_truetype.h>
#include <stdbool.h>

enum { FONT_CACHED_CHARACTERS = 128 };

typedef struct {
    stbtt_fontinfo info;
    /* Looking these up in the font is slow, and the overlay asks for them every frame. */
    uint16_t glyphs[FONT_CACHED_CHARACTERS];
    struct {
        int16_t units;
        bool known;
    } kerning[FONT_CACHED_CHARACTERS][FONT_CACHED_CHARACTERS];
} font_face;

/* The face must be all zeros. False if the embedded file is no font. */
bool font_open(font_face *face, draw_font font);

/* Between two glyphs, in the font's units. */
int font_kerning(const font_face *face, int left, int right);

/* Walks along a text. Bytes that are not UTF-8, and characters that the font lacks, give its box.
 */
typedef struct {
    font_face *face;
    float scale; /* pixels to one unit of the font */
    const unsigned char *next, *end;
    uint32_t character;
    int glyph;
    float x;     /* where `glyph` starts */
    float width; /* of the text up to the end of `glyph` */
} font_pen;

font_pen font_pen_start(font_face *face, float size, const char *text, size_t length);

/* Goes to the next glyph, the first one at first. False at the end. */
bool font_pen_advance(font_pen *pen);

#endif
