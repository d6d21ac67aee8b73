/* What a rubik_puzzle holds. A call for a rubik_cube and its twin for a puzzle each take their cube
 * as a coloured_cube, and share all the rest. */
#ifndef CORE_API_PUZZLE_H
#define CORE_API_PUZZLE_H

#include "core/base/error.h"
#include "core/text/public_cube.h"

struct rubik_puzzle {
    coloured_cube cube;
    cube_letters state;
    public_colours colours;
    rubik_scan_facts scan; /* its `doubtful` is NULL unless a scan made the puzzle */
    bool doubtful[CUBE_MAX_STICKERS];
};

rubik_status puzzle_create(const coloured_cube *cube, rubik_puzzle **puzzle, rubik_error *error);

/* Both refuse NULL. */
rubik_status puzzle_unpack(const rubik_puzzle *puzzle, coloured_cube *cube, rubik_error *error);
rubik_status puzzle_unpack_value(const rubik_cube *value, coloured_cube *cube, rubik_error *error);

/* Refuses a size that no cube has. 0, which stands for a default, passes. */
rubik_status puzzle_check_size(int size, rubik_error *error);

static inline bool puzzle_needs_handle(int size) {
    return size > PUBLIC_CUBE_MAX_SIZE && size <= CUBE_MAX_SIZE;
}

/* Says that a rubik_cube cannot hold this size, and to use `call`. Returns `status`. */
rubik_status puzzle_refuse_size(rubik_status status, int size, const char *call,
                                rubik_error *error);

#endif
