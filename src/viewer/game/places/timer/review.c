#include "viewer/game/places/timer/review.h"

#include "core/text/reader.h"

#include <string.h>

enum { SEARCH_MS = 600 }; /* about as long as it takes to look up from the keys */

void review_free(timer_review *review) {
    move_list_free(&review->setup.scramble);
    move_list_free(&review->moves);
    *review = (timer_review){0};
}

static bool read_into(move_list *moves, const char *text, int size) {
    return reader_read_moves(text, strlen(text), size, moves, NULL) == RUBIK_OK;
}

/* A set-up's scramble holds face turns alone, but the log is a file that anybody can edit. */
static bool are_face_turns(const move_list *moves) {
    bool all = true;
    for (size_t i = 0; i < moves->count; i++) {
        all &= move_kind_of(moves->moves[i]) == MOVE_FACE;
    }
    return all;
}

void review_follow(timer_review *review, game_jobs *jobs, const timer_session *shown) {
    const solve_record *solve = &shown->chosen;
    if (solve->id == review->solve) {
        return;
    }
    review_free(review);
    jobs_cancel(jobs, JOB_REVIEW);
    review->solve = solve->id;
    if (solve->id == 0) {
        return;
    }
    const int size = strncmp(shown->session->puzzle, "222", 3) == 0 ? 2 : 3;
    move_list *scramble = &review->setup.scramble;
    if (!read_into(scramble, solve->scramble, size) || !are_face_turns(scramble) ||
        !read_into(&review->moves, solve->moves, size) || review->moves.count == 0) {
        return;
    }
    review->setup.kind = SETUP_SHUFFLED;
    review->setup.cube = cube_fresh(size);
    cube_apply_all(&review->setup.cube, scramble->moves, scramble->count);
    jobs_ask(jobs, (job_request){.kind = JOB_REVIEW,
                                 .search = {.cube = review->setup.cube, .time_ms = SEARCH_MS}});
}

static bool is_on_the_timeline(const game_history *history, const timer_review *review) {
    bool same = cube_equal(&history_setup(history)->cube, &review->setup.cube) &&
                history_move_count(history) == review->moves.count;
    for (size_t i = 0; same && i < review->moves.count; i++) {
        same = move_equal(history_move(history, i), review->moves.moves[i]);
    }
    return same;
}

bool review_rewind(const timer_review *review, game_services *services, game_board *board) {
    if (!is_on_the_timeline(&board->history, review) &&
        !board_set_up(board, services, &review->setup, review->moves.moves, review->moves.count)) {
        return false;
    }
    board_jump(board, services, history_cursor_after(&board->history, 0));
    return true;
}
