#include "core/text/public_cube.h"

#include "core/text/read/state_refusal.h"

#include <string.h>

/* If the text has a state's length, a NUL must follow it. */
static rubik_status read_letters(text_cursor text, cube_state *state, rubik_error *error) {
    const int size = stickers_any_size_of(cursor_left(text));
    if (size == 0 || size > CUBE_MAX_SIZE) {
        return state_refusal_of_length(cursor_left(text), "", error);
    }
    cube_state lettered;
    if (!cube_from_letters_of_size(text.at, size, &lettered)) {
        return error_set_at(error, RUBIK_BAD_INPUT, 1, (uint32_t)strspn(text.at, FACE_LETTERS) + 1,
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

rubik_status cube_from_public_state(const char *letters, cube_state *state, rubik_error *error) {
    return read_letters(cursor_of(letters), state, error);
}

rubik_status cube_from_public(const rubik_cube *cube, cube_state *state, rubik_error *error) {
    if (cube == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    const size_t length = strnlen(cube->state, sizeof cube->state);
    if (length == sizeof cube->state || stickers_any_size_of(length) > PUBLIC_CUBE_MAX_SIZE) {
        return error_set(
            error, RUBIK_IMPOSSIBLE_CUBE,
            "wrong length: a rubik_cube holds 54 or 24 letters; for a larger cube, call "
            "rubik_puzzle_create");
    }
    return read_letters(cursor_over(cube->state, length), state, error);
}

cube_scheme scheme_of_public(const rubik_cube *cube) {
    cube_scheme scheme;
    return scheme_from_initials(cube->colours, &scheme) ? scheme : scheme_western();
}

public_colours scheme_to_public(cube_scheme scheme) {
    public_colours colours = {""};
    for (int face = 0; face < FACE_COUNT; face++) {
        colours.text[face] = COLOUR_INITIALS[scheme.colour[face]];
    }
    return colours;
}

rubik_cube cube_to_public(const cube_state *state, cube_scheme scheme) {
    rubik_cube cube = {0};
    if (state->size <= PUBLIC_CUBE_MAX_SIZE) {
        memcpy(cube.state, cube_to_letters(state).text, (size_t)sticker_count(state->size));
    }
    const public_colours colours = scheme_to_public(scheme);
    if (strcmp(colours.text, COLOUR_INITIALS) != 0) {
        memcpy(cube.colours, colours.text, FACE_COUNT);
    }
    return cube;
}
