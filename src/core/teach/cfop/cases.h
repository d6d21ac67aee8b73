/* The cases of CFOP, by their usual numbers and names. Cubes are legal 3x3s of any colours, held
 * with the cross down. An F2L case is that of the front right pair. */
#ifndef CORE_TEACH_CFOP_CASES_H
#define CORE_TEACH_CFOP_CASES_H

#include "core/base/random.h"
#include "core/base/text_buffer.h"
#include "core/cube/state.h"

typedef enum { CASES_F2L, CASES_OLL, CASES_PLL, CASE_SET_COUNT } case_set;

enum {
    F2L_CASE_COUNT = 41,
    OLL_CASE_COUNT = 57,
    PLL_CASE_COUNT = 21,
    CASE_COUNT = F2L_CASE_COUNT + OLL_CASE_COUNT + PLL_CASE_COUNT
};

typedef struct {
    case_set set;
    const char *id;      /* "27", "Ua"; it never changes, so files may hold it */
    const char *name;    /* "Sune", "Ua perm"; for a pair, where its pieces are */
    const char *group;   /* "Fish" */
    const char *pattern; /* what defines it, from one angle; case_table.c has the form */
    bool two_look;       /* one of the 10 of two-look OLL, or the 6 of two-look PLL */
} cfop_case;

/* "f2l", "oll" or "pll". */
const char *case_set_name(case_set set);
int case_count(case_set set);
/* In the usual order: by number, or by name. */
const cfop_case *case_at(case_set set, int index);

/* The cases of all sets in one row, from 0 to CASE_COUNT - 1. */
int case_index(const cfop_case *known);
const cfop_case *case_of_index(int index);

/* NULL if the set has no such id. Letter case does not matter. */
const cfop_case *case_with_id(case_set set, const char *id);

typedef struct {
    char text[8];
} case_label;

/* "F2L 5", "OLL 27", "PLL Ua". */
case_label case_label_of(const cfop_case *known);

/* ---- Algorithms ---- */

enum { CASE_MAX_ALGORITHMS = 3, CASE_MAX_WRITTEN = 40, CASE_MAX_MOVES = CASE_MAX_WRITTEN + 4 };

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

/* The cube that an algorithm solves with no turn of the top, with its centres at home. */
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

/* Clockwise quarter turns of the top, from 0 to 3. Only a PLL has any `after`. */
typedef struct {
    int before, after;
} case_turns;

/* The fewest turns of the top with which an algorithm solves the cube's case. False if the cube
 * is in another case. */
bool case_turns_for(const case_algorithm *algorithm, const cube_state *cube, case_turns *turns);

/* The algorithm with those turns round it. One that meets a turn of the top is merged with it. */
case_algorithm case_with_turns(const case_algorithm *algorithm, case_turns turns);

/* Whether the set's goal is met: two layers, the top face too, or the whole cube. */
bool case_is_done(case_set set, const cube_state *cube);

/* Any cube of the case, from any angle, each equally likely. Its centres are at home. What the
 * case does not fix of the top layer is random, and the rest is solved. */
cube_state case_random_cube(const cfop_case *known, random_source *random);

#endif
