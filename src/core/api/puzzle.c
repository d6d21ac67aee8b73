/* The handle for a cube of any size. Its other calls stand beside their twins for a rubik_cube. */
#include "core/api/puzzle.h"

#include <stdlib.h>
#include <string.h>

rubik_status puzzle_create(const coloured_cube *cube, rubik_puzzle **puzzle, rubik_error *error) {
    rubik_puzzle *made = malloc(sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    *made = (rubik_puzzle){.cube = *cube,
                           .state = cube_to_letters(&cube->state),
                           .colours = scheme_to_public(cube->scheme)};
    *puzzle = made;
    return RUBIK_OK;
}

rubik_status puzzle_unpack(const rubik_puzzle *puzzle, coloured_cube *cube, rubik_error *error) {
    if (puzzle == NULL) {
        error_set(error, RUBIK_BAD_ARGUMENT, "the puzzle is NULL");
        return RUBIK_BAD_ARGUMENT;
    }
    *cube = puzzle->cube;
    return RUBIK_OK;
}

rubik_status puzzle_unpack_value(const rubik_cube *value, coloured_cube *cube, rubik_error *error) {
    const rubik_status status = cube_from_public(value, &cube->state, error);
    if (status == RUBIK_OK) {
        cube->scheme = scheme_of_public(value);
    }
    return status;
}

rubik_status puzzle_check_size(int size, rubik_error *error) {
    return size == 0 || (size >= CUBE_MIN_SIZE && size <= CUBE_MAX_SIZE)
               ? RUBIK_OK
               : error_set(error, RUBIK_BAD_ARGUMENT, "the size must be from %d to %d, not %d",
                           CUBE_MIN_SIZE, CUBE_MAX_SIZE, size);
}

rubik_status puzzle_refuse_size(rubik_status status, int size, const char *call,
                                rubik_error *error) {
    return error_set(error, status, "a rubik_cube holds a 2x2 or a 3x3; for a %dx%d, call %s", size,
                     size, call);
}

rubik_status rubik_puzzle_create(const char *state, const char *colours, rubik_puzzle **puzzle,
                                 rubik_error *error) {
    if (state == NULL || puzzle == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL");
    }
    coloured_cube cube = {.scheme = scheme_western()};
    if (colours != NULL && colours[0] != '\0' &&
        (strlen(colours) != FACE_COUNT || !scheme_from_initials(colours, &cube.scheme))) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "the colours must be the letters of " COLOUR_INITIALS ", in any order");
    }
    const rubik_status status = cube_from_public_state(state, &cube.state, error);
    return status == RUBIK_OK ? puzzle_create(&cube, puzzle, error) : status;
}

void rubik_puzzle_destroy(rubik_puzzle *puzzle) {
    free(puzzle);
}

int rubik_puzzle_size(const rubik_puzzle *puzzle) {
    return puzzle != NULL ? puzzle->cube.state.size : 0;
}

const char *rubik_puzzle_state(const rubik_puzzle *puzzle) {
    return puzzle != NULL ? puzzle->state.text : NULL;
}

const char *rubik_puzzle_colours(const rubik_puzzle *puzzle) {
    return puzzle != NULL ? puzzle->colours.text : NULL;
}

bool rubik_puzzle_is_solved(const rubik_puzzle *puzzle) {
    return puzzle != NULL && cube_is_solved(&puzzle->cube.state);
}

const rubik_scan_facts *rubik_puzzle_scan_facts(const rubik_puzzle *puzzle) {
    return puzzle != NULL && puzzle->scan.doubtful != NULL ? &puzzle->scan : NULL;
}
