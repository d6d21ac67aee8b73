/* Which colour each of a state's letters stands for. The model itself never needs to know. */
#ifndef CORE_CUBE_COLOURS_H
#define CORE_CUBE_COLOURS_H

#include "core/cube/geometry.h"

#include <stdint.h>

/* In the order of the Western scheme's faces. */
typedef enum {
    COLOUR_WHITE,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_ORANGE,
    COLOUR_BLUE,
    COLOUR_COUNT
} cube_colour;

#define COLOUR_INITIALS "WRGYOB"

typedef struct {
    uint8_t colour[FACE_COUNT]; /* a different cube_colour for each sticker value */
} cube_scheme;

/* What to call each sticker value in a sentence. */
typedef struct {
    const char *of[FACE_COUNT];
} colour_names;

cube_scheme scheme_western(void);
/* White opposite blue. */
cube_scheme scheme_japanese(void);

/* Reads six different COLOUR_INITIALS, one for each face, and looks at nothing after them. */
bool scheme_from_initials(const char *initials, cube_scheme *scheme);

/* The sticker value that has this colour. */
cube_face scheme_face_of(cube_scheme scheme, cube_colour colour);

/* In lower case. */
colour_names scheme_names(cube_scheme scheme);

#endif
