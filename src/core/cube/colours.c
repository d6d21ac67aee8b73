#include "core/cube/colours.h"

#include "core/base/unicode.h"

cube_scheme scheme_western(void) {
    return (cube_scheme){
        {COLOUR_WHITE, COLOUR_RED, COLOUR_GREEN, COLOUR_YELLOW, COLOUR_ORANGE, COLOUR_BLUE}};
}

cube_scheme scheme_japanese(void) {
    return (cube_scheme){
        {COLOUR_WHITE, COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE, COLOUR_ORANGE, COLOUR_YELLOW}};
}

bool scheme_from_initials(const char *initials, cube_scheme *scheme) {
    unsigned seen = 0;
    for (int face = 0; face < FACE_COUNT && initials[face] != '\0'; face++) {
        const int colour = ascii_index(COLOUR_INITIALS, (uint8_t)initials[face]);
        scheme->colour[face] = (uint8_t)colour;
        seen |= colour >= 0 ? 1U << colour : 0;
    }
    return seen == (1U << COLOUR_COUNT) - 1;
}

cube_face scheme_face_of(cube_scheme scheme, cube_colour colour) {
    cube_face face = FACE_U;
    while (face < FACE_B && scheme.colour[face] != colour) {
        face++;
    }
    return face;
}

colour_names scheme_names(cube_scheme scheme) {
    static const char *const words[COLOUR_COUNT] = {"white",  "red",    "green",
                                                    "yellow", "orange", "blue"};
    colour_names names;
    for (int face = 0; face < FACE_COUNT; face++) {
        names.of[face] = words[scheme.colour[face]];
    }
    return names;
}
