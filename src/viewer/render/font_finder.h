/* How the renderer gets a character which the embedded fonts lack: in another font's file, or
 * painted by a system that shows no files, as a browser is. */
#ifndef VIEWER_RENDER_FONT_FINDER_H
#define VIEWER_RENDER_FONT_FINDER_H

#include "viewer/ui/toolkit/draw_list.h"

#include <stdbool.h>

typedef struct {
    const unsigned char *bytes; /* TrueType or OpenType; they must outlast the renderer */
    int index;                  /* in a file that holds several */
} font_file;

/* In ems, from the pen on the baseline. y goes down. */
typedef struct {
    float advance, left, top, right, bottom;
} glyph_metrics;

/* How much of each pixel a glyph covers, from 0 to 255. */
typedef struct {
    unsigned char *texels;
    int width, height, stride;
} glyph_bitmap;

/* `next` gives such fonts, the best first, until it returns false. It keeps its place in
 * `position`, which starts at 0. A system has that, or the other two, or none. */
typedef struct {
    bool (*next)(void *context, draw_font font, uint32_t character, int *position, font_file *file);
    void *context;
    glyph_metrics (*measure)(draw_font font, uint32_t character);
    void (*paint)(draw_font font, uint32_t character, float size, draw_point pen,
                  glyph_bitmap bitmap);
} font_finder;

#endif
