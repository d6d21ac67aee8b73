#include "core/text/public_cube.h"

#include "core/cube/legality.h"
#include "core/text/read/state_refusal.h"

#include <string.h>

rubik_status cube_from_public(const rubik_cube *cube, cube_state *state, rubik_error *error) {
    if (cube == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    const text_cursor text = cursor_over(cube->state, strnlen(cube->state, sizeof cube->state));
    cube_state lettered;
    if (!cube_from_letters(cube->state, &lettered)) {
        const size_t length = cursor_left(text);
        if (stickers_size_of(length) == 0) {
            return state_refusal_of_length(length, "", error);
        }
        return error_set_at(error, RUBIK_BAD_INPUT, 1,
                            (uint32_t)strspn(cube->state, FACE_LETTERS) + 1,
                            "a state holds only the capitals U, R, F, D, L and B");
    }
    if (!cube_is_legal(&lettered)) {
        sticker_text stickers;
        sticker_shape shape;
        stickers_scan(text, &stickers, &shape);
        return state_refusal_explain(&stickers, text, "", error);
    }
    *state = lettered;
    return RUBIK_OK;
}

cube_scheme scheme_of_public(const rubik_cube *cube) {
    cube_scheme scheme;
    return scheme_from_initials(cube->colours, &scheme) ? scheme : scheme_western();
}

rubik_cube cube_to_public(const cube_state *state, cube_scheme scheme) {
    rubik_cube cube = {0};
    memcpy(cube.state, cube_to_letters(state).text, (size_t)sticker_count(state->size));
    const bool usual = memcmp(scheme.colour, scheme_western().colour, FACE_COUNT) == 0;
    for (int face = 0; !usual && face < FACE_COUNT; face++) {
        cube.colours[face] = COLOUR_INITIALS[scheme.colour[face]];
    }
    return cube;
}

rubik_cube cube_of_reading(const cube_reading *reading) {
    const cube_state state = reader_result(reading);
    return cube_to_public(&state, reading->scheme);
}
