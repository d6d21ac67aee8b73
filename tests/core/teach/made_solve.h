/* A solve that a test writes down. Its scramble is the inverse of its moves. */
#ifndef TESTS_CORE_TEACH_MADE_SOLVE_H
#define TESTS_CORE_TEACH_MADE_SOLVE_H

#include "core/base/cursor.h"
#include "core/teach/review/review.h"
#include "support/cubes.h"
#include "support/suite.h"

enum { MADE_MOST_MOVES = 300, GAP_MS = 200 };

/* One step to a line, on yellow. The pairs are front right, front left, back right and back left.
 */
#define CROSS_MOVES "D R' F D2 L B "
#define FIRST_PAIR "U' F' U F "
#define OTHER_PAIRS "U L' U' L U R' U2 R U2 R' U R U L U' L' "
#define F2L_MOVES CROSS_MOVES FIRST_PAIR OTHER_PAIRS
#define SUNE "R U R' U R U2 R' "
#define LINE_OLL "F R U R' U' F' "
#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F' "
#define U_PERM "R U' R U R U R U' R' U' R2 "
#define CFOP_SOLVE F2L_MOVES SUNE T_PERM

typedef struct {
    cube_state start;
    cube_move moves[MADE_MOST_MOVES];
    int32_t times_ms[MADE_MOST_MOVES];
    size_t count;
} made_solve;

/* Each move takes GAP_MS, and each full stop between them adds a second. */
static inline made_solve made_of(const char *moves) {
    made_solve solve = {.start = cube_fresh(3)};
    int32_t ms = 0;
    for (text_cursor text = cursor_of(moves); !cursor_is_blank(text);) {
        cursor_skip_spaces(&text);
        const text_cursor word = cursor_take_run(&text);
        if (*word.at == '.') {
            ms += 1000 * (int32_t)cursor_left(word);
            continue;
        }
        REQUIRE(solve.count < MADE_MOST_MOVES);
        solve.moves[solve.count] = move_named(3, word.at);
        solve.times_ms[solve.count++] = ms += GAP_MS;
    }
    for (size_t i = solve.count; i > 0; i--) {
        cube_apply(&solve.start, move_inverse(solve.moves[i - 1]));
    }
    return solve;
}

static inline review_input input_of(const made_solve *solve) {
    return (review_input){solve->start, solve->moves, solve->times_ms, solve->count};
}

static inline solve_review review_of(const made_solve *solve) {
    const review_input input = input_of(solve);
    solve_review review;
    REQUIRE(review_solve(&input, &review, NULL) == RUBIK_OK);
    return review;
}

#endif
