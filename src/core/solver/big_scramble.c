#include "core/solver/big_scramble.h"

#include "core/solver/big/big_cube.h"
#include "core/solver/big/near_search.h"
#include "core/solver/big_search.h"

/* Corners and midges are as on a 3x3, and every other orbit may lie in any order. */
cube_state big_random_cube(int size, random_source *random) {
    const cube_pieces pieces = pieces_random(3, random);
    const cube_state small = pieces_to_state(&pieces, 3);
    big_cube cube = big_cube_of(&small);
    for (int orbit = 0; orbit < BIG_ORBIT_COUNT; orbit++) {
        uint8_t *slots = cube.pieces[orbit];
        const bool is_free = size >= BIG_CUBE_SIZE && orbit != BIG_CORNERS && orbit != BIG_MIDGES;
        for (uint32_t i = 1; is_free && i < ORBIT_SLOTS; i++) {
            const uint32_t other = random_below(random, i + 1);
            slots[i] = slots[other];
            slots[other] = (uint8_t)i;
        }
    }
    return big_cube_to_state(&cube, size);
}

/* No block turns twice with only turns about its own axis in between. */
static cube_plan random_walk(int size, int length, random_source *random) {
    const uint32_t choices = (uint32_t)__builtin_popcountll(blocks_of_size(size));
    cube_plan walk = {0};
    block_set turned = 0;
    while (walk.length < length) {
        const int turn = (int)random_below(random, choices);
        const cube_move move = block_to_move(turn, size);
        if (walk.length > 0 && move.axis != walk.moves[walk.length - 1].axis) {
            turned = 0;
        }
        if ((turned >> turn & 1) == 0) {
            turned |= BLOCK_ANY(turn / 3);
            walk.moves[walk.length++] = move;
        }
    }
    return walk;
}

rubik_status big_scramble(rubik_solver *solver, int size, random_source *random,
                          cube_plan *scramble, rubik_error *error) {
    if (size > 4) {
        *scramble = random_walk(size, 20 * (size - 2), random);
        return RUBIK_OK;
    }
    const cube_state cube = big_random_cube(size, random);
    const rubik_status status = big_search_plainly(solver, &cube, scramble, error);
    if (status == RUBIK_OK) {
        moves_invert(scramble->moves, (size_t)scramble->length);
    }
    return status;
}

rubik_status big_scramble_exactly(int size, int distance, random_source *random,
                                  cube_plan *scramble) {
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    const cube_state fresh = cube_fresh(size);
    for (;;) {
        cube_plan walk = random_walk(size, distance, random);
        cube_state cube = fresh;
        cube_apply_all(&cube, walk.moves, (size_t)walk.length);
        cube_plan shortest;
        const rubik_status status = near_search(&cube, &fresh, &monitor, &shortest);
        if (status != RUBIK_OK || shortest.length == distance) {
            walk.lower_bound = distance;
            *scramble = walk;
            return status;
        }
    }
}
