/* The cases of CFOP on a cube, and the algorithms that solve them. Cubes are legal 3x3s of any
 * colours, held with the cross down. An F2L case is that of the front right pair. */
#ifndef CORE_TEACH_CFOP_CASES_H
#define CORE_TEACH_CFOP_CASES_H

#include "core/base/random.h"
#include "core/base/text_buffer.h"
#include "core/cube/state.h"
#include "core/teach/cfop/algorithm_table.h"

/* ---- Algorithms ---- */

enum { CASE_MAX_WRITTEN = 40, CASE_MAX_MOVES = CASE_MAX_WRITTEN + 8 };

/* Moves that solve a case from one angle, and leave the cross down. The top may need a turn
 * before them, and for a PLL after them. */
typedef struct {
    const cfop_case *solves;
    cube_move moves[CASE_MAX_MOVES];
    int count;
} case_algorithm;

/* Ours, best first; `rank` 0 is the default. The notation is NULL past a case's last. */
const char *case_notation(const cfop_case *known, int rank);
case_algorithm case_algorithm_of(const cfop_case *known, int rank);

/* The cube that an algorithm solves with no turn of the top first, with its centres at home. A PLL
 * is lined up with the sides so that it moves the fewest pieces, as its arrows are usually drawn.
 */
typedef struct {
    cube_state cube;
    sticker_set matter; /* the others are drawn grey */
} case_diagram;

case_diagram case_diagram_of(const case_algorithm *algorithm);

/* ---- Cases on a cube ---- */

/* NULL if the cube has that part solved, but for a turn of the top, or is not ready for it: OLL
 * needs two layers, and PLL the top face too. A pair needs only each of its two pieces to be in
 * the top layer or in its own slot. */
const cfop_case *case_on(case_set set, const cube_state *cube);

/* Clockwise quarter turns of the top, from 0 to 3. Only CASES_PLL has any `after`. */
typedef struct {
    int before, after;
} case_turns;

/* The fewest turns of the top with which an algorithm solves the cube's case. False if the cube
 * is in another case. */
bool case_turns_for(const case_algorithm *algorithm, const cube_state *cube, case_turns *turns);

/* The algorithm with those turns round it. One that meets a turn of the top is merged with it. */
case_algorithm case_with_turns(const case_algorithm *algorithm, case_turns turns);

/* Whether the set's goal is met, with those before it. Only CASES_PLL needs the top lined up. */
bool case_is_done(case_set set, const cube_state *cube);

/* Any cube of the case, from any angle, each equally likely. Its centres are at home. What the
 * case does not fix of the top layer is random, and the rest is solved. */
cube_state case_random_cube(const cfop_case *known, random_source *random);

#endif
