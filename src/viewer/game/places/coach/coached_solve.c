#include "viewer/game/places/coach/coached_solve.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "viewer/game/places/timer/timed_moves.h"

review_input coached_input(const coached_solve *solve) {
    return (review_input){solve->start, solve->moves, solve->review.timed ? solve->times_ms : NULL,
                          (size_t)solve->count};
}

cube_state coached_cube_at(const coached_solve *solve, int made) {
    cube_state cube = solve->start;
    cube_apply_all(&cube, solve->moves, (size_t)made);
    return cube;
}

/* The rotation that brings the cross down, if the moves do not say how the cube was held. */
static cube_move rotation_to_show(const coached_solve *solve) {
    const cube_move none = move_rotation(3, FACE_F, 0);
    for (int i = 0; i < solve->count; i++) {
        if (move_kind_of(solve->moves[i]) != MOVE_FACE) {
            return none;
        }
    }
    for (int i = 0; solve->review.step_count > 1 && i < 8; i++) {
        const cube_move rotation = move_rotation(3, i < 4 ? FACE_F : FACE_R, i % 4);
        cube_state cube = solve->start;
        cube_apply(&cube, rotation);
        if (cube.stickers[centre_sticker(FACE_D)] == solve->review.bottom) {
            return rotation;
        }
    }
    return none;
}

static rubik_status review(coached_solve *solve, rubik_error *error) {
    const review_input input = coached_input(solve);
    return review_solve(&input, &solve->review, error);
}

rubik_status coached_from_moves(const cube_state *start, const cube_move *moves,
                                const uint32_t *times_ms, size_t count, coached_solve *solve,
                                rubik_error *error) {
    if (count > REVIEW_MAX_MOVES) {
        return error_set(error, RUBIK_BAD_INPUT, "a solve of %zu moves is too long: the most is %d",
                         count, REVIEW_MAX_MOVES);
    }
    solve->start = *start;
    solve->count = (int)count;
    solve->review.timed = times_ms != NULL;
    for (size_t i = 0; i < count; i++) {
        solve->moves[i] = moves[i];
        const uint32_t ms = times_ms != NULL ? times_ms[i] : 0;
        solve->times_ms[i] = (int32_t)(ms < SOLVE_MAX_MS ? ms : SOLVE_MAX_MS);
    }
    const rubik_status status = review(solve, error);
    const cube_move rotation = status == RUBIK_OK ? rotation_to_show(solve) : (cube_move){0};
    if (rotation.turns == 0) {
        return status;
    }
    const cube_orientation held = orientation_rotated(orientation_upright(), rotation);
    cube_apply(&solve->start, rotation);
    for (size_t i = 0; i < count; i++) {
        solve->moves[i] = orientation_rename(held, moves[i]);
    }
    return review(solve, error);
}

rubik_status coached_from_record(const solve_record *record, const char *puzzle,
                                 coached_solve *solve, rubik_error *error) {
    timed_moves timed = {0};
    rubik_status status = timed_moves_read(record, puzzle, &timed, error);
    if (status == RUBIK_OK) {
        cube_state start = cube_fresh(timed.size);
        cube_apply_all(&start, timed.scramble.moves, timed.scramble.count);
        status = coached_from_moves(&start, timed.moves.moves, timed.ms, timed.moves.count, solve,
                                    error);
    }
    timed_moves_free(&timed);
    return status;
}
