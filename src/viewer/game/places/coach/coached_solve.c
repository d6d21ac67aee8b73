#include "viewer/game/places/coach/coached_solve.h"

#include "viewer/game/places/timer/timed_moves.h"

#include <string.h>

review_input coached_input(const coached_solve *solve) {
    return (review_input){solve->start, solve->moves, solve->review.timed ? solve->times_ms : NULL,
                          (size_t)solve->count};
}

cube_state coached_cube_at(const coached_solve *solve, int made) {
    cube_state cube = solve->start;
    cube_apply_all(&cube, solve->moves, (size_t)made);
    return cube;
}

void coached_find_lines(coached_solve *solve, const struct own_algorithms *own) {
    const review_input input = coached_input(solve);
    for (int step = 0; step < solve->review.step_count; step++) {
        solve->shortest[step] = better_line_shortest(&input, &solve->review.steps[step]);
        solve->taught[step] = better_line_taught(&input, &solve->review, step, own);
    }
}

const review_line *coached_line(const coached_solve *solve, int step, replay_line line) {
    return line == LINE_SHORTEST ? &solve->shortest[step] : &solve->taught[step];
}

replay_line coached_better_line(const coached_solve *solve, int step) {
    return solve->shortest[step].count > 0 ? LINE_SHORTEST : LINE_TAUGHT;
}

static rubik_status review(coached_solve *solve, rubik_error *error) {
    const review_input input = coached_input(solve);
    const rubik_status status = review_solve(&input, &solve->review, error);
    if (status == RUBIK_OK) {
        review_turn_cross_down(&solve->start, solve->moves, input.count, &solve->review);
    }
    return status;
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
    return review(solve, error);
}

rubik_status coached_from_record(const solve_record *record, const char *puzzle,
                                 coached_solve *solve, rubik_error *error) {
    timed_moves timed = {0};
    rubik_status status = timed_moves_read(record, puzzle, &timed, error);
    if (status == RUBIK_OK && timed.size > 3) { /* before its many moves are held against it */
        status = error_set(
            error, RUBIK_BAD_INPUT,
            "only a 3x3 solve can be reviewed, not a %dx%d. The timer on screen replays it",
            timed.size, timed.size);
    } else if (status == RUBIK_OK) {
        cube_state start = cube_fresh(timed.size);
        cube_apply_all(&start, timed.scramble.moves, timed.scramble.count);
        status = coached_from_moves(&start, timed.moves.moves, timed.ms, timed.moves.count, solve,
                                    error);
    }
    timed_moves_free(&timed);
    return status;
}

/* ---- For a job ---- */

/* Its moves follow, and then any times. */
typedef struct {
    cube_state start;
    int count;
    bool timed;
} packed_head;

void coached_pack(const review_input *input, text_buffer *text) {
    const packed_head head = {input->start, (int)input->count, input->times_ms != NULL};
    text_buffer_add(text, (const char *)&head, sizeof head);
    text_buffer_add(text, (const char *)input->moves, input->count * sizeof *input->moves);
    if (head.timed) {
        text_buffer_add(text, (const char *)input->times_ms,
                        input->count * sizeof *input->times_ms);
    }
}

static void take_bytes(const char **next, void *to, size_t size) {
    memcpy(to, *next, size);
    *next += size;
}

rubik_status coached_unpack(const char **next, coached_solve *solve, rubik_error *error) {
    packed_head head;
    take_bytes(next, &head, sizeof head);
    solve->start = head.start;
    solve->count = head.count;
    solve->review.timed = head.timed;
    take_bytes(next, solve->moves, (size_t)head.count * sizeof *solve->moves);
    take_bytes(next, solve->times_ms,
               head.timed ? (size_t)head.count * sizeof *solve->times_ms : 0);
    return review(solve, error);
}
