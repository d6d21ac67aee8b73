/* For a system whose fonts Rubik cannot list. A character that the embedded ones lack is a box. */
#include "viewer/system/installed_fonts.h"

/* NOLINTBEGIN(readability-non-const-parameter): other systems write to them */
bool installed_fonts_next(installed_fonts *fonts, bool bold, uint32_t character, int *position,
                          const unsigned char **bytes, int *index) {
    (void)fonts;
    (void)bold;
    (void)character;
    (void)position;
    (void)bytes;
    (void)index;
    return false;
}
/* NOLINTEND(readability-non-const-parameter) */

void installed_fonts_close(installed_fonts *fonts) {
    (void)fonts;
}
