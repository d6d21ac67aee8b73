#include "core/teach/cfop/case_scramble.h"

#include "core/solver/disguise.h"
#include "core/teach/cfop/patterns.h"

enum { TELLING_RUN = 4 };

/* Whether some turns in a row take back as many of an algorithm's. */
static bool retraces(const cube_plan *scramble, const case_algorithm *algorithm) {
    for (int start = 0; start + TELLING_RUN <= scramble->length; start++) {
        for (int last = TELLING_RUN - 1; last < algorithm->count; last++) {
            int run = 0;
            while (run < TELLING_RUN && move_equal(scramble->moves[start + run],
                                                   move_inverse(algorithm->moves[last - run]))) {
                run++;
            }
            if (run == TELLING_RUN) {
                return true;
            }
        }
    }
    return false;
}

/* Somebody's algorithm, in any hand, would start from a cube with its two layers whole. A turn of
 * the top at either end is let be. */
static bool has_two_layers_midway(const cube_plan *scramble) {
    cube_state cube = cube_fresh(3);
    for (int made = 1; made < scramble->length - 1; made++) {
        cube_apply(&cube, scramble->moves[made - 1]);
        const cube_pieces pieces = pieces_of(&cube);
        if (made > 1 && pieces_have_done(CASES_F2L, &pieces)) {
            return true;
        }
    }
    return false;
}

static bool hides_case(const void *context, const cube_plan *scramble) {
    const cfop_case *known = context;
    for (int rank = 0; case_notation(known, rank) != NULL; rank++) {
        const case_algorithm algorithm = case_algorithm_of(known, rank);
        if (retraces(scramble, &algorithm)) {
            return false;
        }
    }
    return !has_two_layers_midway(scramble);
}

rubik_status case_scramble(rubik_solver *solver, const cfop_case *known, random_source *random,
                           cube_plan *scramble, rubik_error *error) {
    const disguise_request request = {CASE_SCRAMBLE_LENGTH, hides_case, known};
    rubik_status status = RUBIK_OK;
    do { /* A cube of F2L or OLL may be too far from solved, and gives way to another. */
        const cube_state cube = case_random_cube(known, random);
        status = disguise_scramble(solver, &cube, &request, random, scramble, error);
    } while (status == RUBIK_OK && scramble->length == 0);
    return status;
}
