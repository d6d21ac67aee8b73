#include "viewer/game/places/timer/review.h"

#include "core/text/reader.h"
#include "records/times/puzzle_type.h"
#include "viewer/game/places/timer/timed_moves.h"

#include <string.h>

enum { REVIEW_MS = 600 }; /* about as long as it takes to look up from the keys */

void timer_review_free(timer_review *review) {
    move_list_free(&review->setup.scramble);
    move_list_free(&review->moves);
    *review = (timer_review){0};
}

static bool read_setup(game_setup *setup, const char *text, int size) {
    move_list *scramble = &setup->scramble;
    if (size == 0 || reader_read_moves(text, strlen(text), size, scramble, NULL) != RUBIK_OK ||
        scramble->count == 0) {
        return false;
    }
    setup->kind = SETUP_SHUFFLED;
    setup->cube = cube_fresh(size);
    cube_apply_all(&setup->cube, scramble->moves, scramble->count);
    return true;
}

void timer_review_follow(timer_review *review, game_jobs *jobs, const timer_session *session) {
    const solve_record *solve = &session->chosen;
    if (solve->id == review->solve) {
        return;
    }
    timer_review_free(review);
    jobs_cancel(jobs, JOB_REVIEW);
    jobs_cancel(jobs, JOB_CROSSES);
    review->solve = solve->id;
    const int size = solve->id != 0 ? puzzle_type_readable_size(session->puzzle) : 0;
    if (!read_setup(&review->setup, solve->scramble, size)) {
        return;
    }
    const cube_state *cube = &review->setup.cube;
    if (size == 3) {
        jobs_ask(jobs, (job_request){.kind = JOB_CROSSES, .timer.scrambled = *cube});
    }
    timed_moves timed = {0};
    if (timed_moves_read(solve, session->puzzle, &timed, NULL) == RUBIK_OK && timed.size == size) {
        review->moves = timed.moves;
        timed.moves = (move_list){0};
        jobs_ask(jobs, (job_request){.kind = JOB_REVIEW,
                                     .search = {.cube = *cube, .time_ms = REVIEW_MS}});
    }
    timed_moves_free(&timed);
}

void timer_review_receive(timer_review *review, const job_result *result) {
    if (result->kind == JOB_REVIEW && result->ended && result->has_plan) {
        review->solution = result->plan;
    } else if (result->kind == JOB_CROSSES && result->status == RUBIK_OK) {
        review->has_crosses = true;
        memcpy(review->crosses, result->timer.crosses, sizeof review->crosses);
    }
}
