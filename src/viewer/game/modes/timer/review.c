#include "viewer/game/modes/timer/review.h"

#include "core/text/reader.h"
#include "viewer/game/play.h"

#include <string.h>

enum { SEARCH_MS = 600 }; /* about as long as it takes to look up from the keys */

void review_stop(timer_review *review) {
    move_list_free(&review->setup.scramble);
    move_list_free(&review->moves);
    review->request = (search_request){.id = review->request.id + review->request.wanted};
}

static bool read_into(move_list *moves, const char *text, int size) {
    return read_moves(text, strlen(text), size, moves, NULL) == RUBIK_OK;
}

/* A set-up's scramble must be so, and the log is a file that anybody can edit. */
static bool are_face_turns(const move_list *moves) {
    bool all = true;
    for (size_t i = 0; i < moves->count; i++) {
        all &= move_kind_of(moves->moves[i]) == MOVE_FACE;
    }
    return all;
}

void review_start(game_state *game) {
    timer_review *review = &game->timer.review;
    const timer_sheet *sheet = &game->timer.sheet;
    const int size = strncmp(sheet->session->puzzle, "222", 3) == 0 ? 2 : 3;
    move_list *scramble = &review->setup.scramble;
    review_stop(review);
    if (!read_into(scramble, sheet->chosen.scramble, size) || !are_face_turns(scramble) ||
        !read_into(&review->moves, sheet->chosen.moves, size) || review->moves.count == 0) {
        review_stop(review);
        return;
    }
    review->setup.kind = SETUP_SHUFFLED;
    review->setup.cube = cube_fresh(size);
    cube_apply_all(&review->setup.cube, scramble->moves, scramble->count);
    review->request = (search_request){.id = review->request.id + 1,
                                       .wanted = true,
                                       .cube = review->setup.cube,
                                       .time_ms = SEARCH_MS};
}

void review_receive(timer_review *review, uint64_t id, const cube_plan *plan, bool ended) {
    if (id == review->request.id && review->request.wanted) {
        review->request.known = plan != NULL ? *plan : review->request.known;
        review->request.wanted = !ended;
    }
}

int review_solver_length(const timer_review *review) {
    return review->request.wanted ? 0 : review->request.known.length;
}

static bool is_on_the_timeline(const game_history *history, const timer_review *review) {
    bool same = cube_equal(&history_setup(history)->cube, &review->setup.cube) &&
                history_move_count(history) == review->moves.count;
    for (size_t i = 0; same && i < review->moves.count; i++) {
        same = move_equal(history_move(history, i), review->moves.moves[i]);
    }
    return same;
}

void review_replay(game_state *game) {
    enum { LOOK_AT_SCRAMBLE_MS = 600 };
    const timer_review *review = &game->timer.review;
    if (review->moves.count == 0 ||
        !(is_on_the_timeline(&game->history, review) ||
          play_set_up(game, &review->setup, review->moves.moves, review->moves.count))) {
        return;
    }
    history_seek(&game->history, history_cursor_after(&game->history, 0));
    play_start_over(game);
    playback_toggle_replay(game);
    game->playback.due += LOOK_AT_SCRAMBLE_MS;
}
