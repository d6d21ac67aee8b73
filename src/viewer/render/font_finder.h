/* How the renderer asks for a font that has a character which the embedded ones lack. */
#ifndef VIEWER_RENDER_FONT_FINDER_H
#define VIEWER_RENDER_FONT_FINDER_H

#include "viewer/ui/toolkit/draw_list.h"

#include <stdbool.h>

typedef struct {
    const unsigned char *bytes; /* TrueType or OpenType; they must outlast the renderer */
    int index;                  /* in a file that holds several */
} font_file;

/* `next` gives such fonts, the best first, until it returns false. It keeps its place in
 * `position`, which starts at 0. It may be NULL. */
typedef struct {
    bool (*next)(void *context, draw_font font, uint32_t character, int *position, font_file *file);
    void *context;
} font_finder;

#endif
