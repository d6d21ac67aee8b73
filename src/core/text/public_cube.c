#include "core/text/public_cube.h"

#include "core/cube/legality.h"
#include "core/text/read/state_reader.h"
#include "core/text/read/string_list.h"

#include <string.h>

static rubik_status refuse_null(rubik_error *error) {
    return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
}

rubik_status cube_from_public(const rubik_cube *cube, cube_state *state, rubik_error *error) {
    if (cube == NULL) {
        return refuse_null(error);
    }
    const text_cursor text = cursor_over(cube->state, strnlen(cube->state, sizeof cube->state));
    cube_state lettered;
    if (!cube_from_letters(cube->state, &lettered)) {
        const size_t length = cursor_left(text);
        if (length != (size_t)sticker_count(2) && length != (size_t)sticker_count(3)) {
            return refuse_stickers(&(sticker_text){.count = length}, text, error);
        }
        return error_set_at(error, RUBIK_BAD_INPUT, 1,
                            (uint32_t)strspn(cube->state, FACE_LETTERS) + 1,
                            "a state holds only the capitals U, R, F, D, L and B");
    }
    if (!cube_is_legal(&lettered)) {
        sticker_text stickers;
        scan_stickers(text, &stickers);
        stickers.verdict = STICKERS_IF_LEGAL; /* nobody meant these as moves */
        return refuse_stickers(&stickers, text, error);
    }
    *state = lettered;
    return RUBIK_OK;
}

cube_scheme scheme_of_public(const rubik_cube *cube) {
    cube_scheme scheme;
    unsigned seen = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        const int colour = ascii_index(COLOUR_INITIALS, (uint8_t)cube->colours[face]);
        if (colour < 0 || (seen >> colour & 1) != 0) {
            return scheme_western();
        }
        seen |= 1U << colour;
        scheme.colour[face] = (uint8_t)colour;
    }
    return scheme;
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

/* One byte past the limit is enough for the reader to refuse it. */
static size_t bounded_length(const char *text) {
    return strnlen(text, READER_MAX_TEXT + 1);
}

rubik_status rubik_parse(const char *text, int size, rubik_cube *cube, rubik_error *error) {
    if (text == NULL || cube == NULL) {
        return refuse_null(error);
    }
    cube_reading reading = {0};
    const rubik_status status =
        read_cube(text, bounded_length(text), size != 0 ? size : 3, &reading, error);
    if (status == RUBIK_OK) {
        const cube_state state = reading_result(&reading);
        *cube = cube_to_public(&state, reading.scheme);
    }
    reading_free(&reading);
    return status;
}

rubik_status rubik_parse_sides(const char *text, rubik_sides *sides, rubik_error *error) {
    if (text == NULL || sides == NULL) {
        return refuse_null(error);
    }
    rubik_sides read = {0};
    const rubik_status status =
        read_six_strings(cursor_over(text, strlen(text)), &read, NULL, error);
    if (status == RUBIK_OK) {
        *sides = read;
    }
    return status;
}

rubik_status rubik_apply(const rubik_cube *cube, const char *moves, rubik_cube *result,
                         rubik_error *error) {
    if (moves == NULL || result == NULL) {
        return refuse_null(error);
    }
    cube_reading reading = {0};
    rubik_status status = cube_from_public(cube, &reading.start, error);
    if (status == RUBIK_OK) {
        status =
            read_moves(moves, bounded_length(moves), reading.start.size, &reading.moves, error);
    }
    if (status == RUBIK_OK) {
        const cube_state state = reading_result(&reading);
        *result = cube_to_public(&state, scheme_of_public(cube));
    }
    reading_free(&reading);
    return status;
}

rubik_status rubik_validate(const rubik_cube *cube, rubik_error *error) {
    cube_state state;
    return cube_from_public(cube, &state, error);
}

bool rubik_is_solved(const rubik_cube *cube) {
    cube_state state;
    return cube != NULL && cube_from_letters(cube->state, &state) && cube_is_solved(&state) &&
           cube_is_legal(&state);
}
