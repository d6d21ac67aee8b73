/* The embedded fonts, and how a text is set in them. Measuring and drawing both go through here, so
 * they cannot disagree. */
#ifndef VIEWER_RENDER_FONTS_H
#define VIEWER_RENDER_FONTS_H

#include "core/base/cursor.h"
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

/* Walks along a text, glyph by glyph. Bytes that are not UTF-8 show as U+FFFD, and a character
 * that the font lacks shows as its box. */
typedef struct {
    font_face *face;
    float scale; /* pixels to one unit of the font */
    text_cursor rest;
    uint32_t character;
    int glyph;
    float x;     /* where `glyph` starts */
    float width; /* of the text up to the end of `glyph` */
} font_pen;

font_pen font_pen_start(font_face *face, float size, const char *text, size_t length);

/* Goes to the next glyph; the first call goes to the first. False at the end. */
bool font_pen_advance(font_pen *pen);

#endif
