/* The system's fonts, for characters that the embedded ones lack. */
#ifndef VIEWER_SYSTEM_INSTALLED_FONTS_H
#define VIEWER_SYSTEM_INSTALLED_FONTS_H

#include <stdbool.h>
#include <stdint.h>

/* It starts as all zeros, and nothing is loaded until a font is asked for. */
typedef struct {
    bool listed;
    struct font_lists *lists; /* NULL if they could not be had */
} installed_fonts;

/* Gives the best font from `*position` on that has the character, and moves past it; start at 0.
 * `bytes` gets its whole file, which lasts until the fonts are closed, and `index` its place in a
 * file that holds several. False if there is none. */
bool installed_fonts_next(installed_fonts *fonts, bool bold, uint32_t character, int *position,
                          const unsigned char **bytes, int *index);

void installed_fonts_close(installed_fonts *fonts);

#endif
