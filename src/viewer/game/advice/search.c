#include "viewer/game/advice/search.h"

#include "viewer/game/game.h"

enum { SETTLING_MS = 100, SLOW_MS = 2000, GODS_NUMBER = 20, PATIENCE_FOR_TWENTY_MS = 800 };

void search_free(game_search *search) {
    route_free(&search->best);
    route_free(&search->former);
    route_free(&search->pinned);
    route_free(&search->to_bound);
}

static void withdraw(game_search *search) {
    if (search->request.wanted) {
        search->request.id++;
        search->request.wanted = false;
    }
}

void search_start_again(game_search *search) {
    withdraw(search);
    search->answered = search->ended = false;
}

void search_start_over(game_search *search) {
    route_forget(&search->best);
    route_forget(&search->former);
    route_forget(&search->pinned);
    route_forget(&search->to_bound);
    search->vetted = false;
    search_start_again(search);
}

static void exchange_routes(game_search *search) {
    const cube_route best = search->best;
    search->best = search->former;
    search->former = best;
}

/* 0 if nothing is known. */
static size_t carried_bound(const game_search *search) {
    const size_t distance = route_length(&search->to_bound);
    return search->to_bound.known && (size_t)search->bound > distance
               ? (size_t)search->bound - distance
               : 0;
}

void search_note_move(game_search *search, cube_move move) {
    const size_t length = route_length(&search->best);
    const bool was_proven = length <= carried_bound(search);
    route_note(&search->best, move);
    route_note(&search->former, move);
    route_note(&search->pinned, move);
    route_note(&search->to_bound, move);
    if (move_kind_of(move) == MOVE_ROTATION) {
        search->since_request = orientation_rotated(search->since_request, move);
        return;
    }
    if (route_beats(&search->former, &search->best)) {
        exchange_routes(search);
    }
    /* Half of a half turn keeps the plan but loses its proof, which may be back in a moment. */
    search->vetted &= route_length(&search->best) + was_proven <= length;
    search_start_again(search);
}

size_t search_lower_bound(const game_state *game) {
    const size_t bound = carried_bound(&game->search);
    return bound > 0 || cube_is_solved(game_cube(game)) ? bound : 1;
}

bool search_is_proven(const game_state *game) {
    return game->search.best.known && route_length(&game->search.best) <= search_lower_bound(game);
}

static void consider(game_search *search, const cube_route *route) {
    if (route_beats(route, &search->best)) {
        exchange_routes(search);
        route_copy(&search->best, route);
    }
}

static void ask(game_state *game, int time_ms) {
    game_search *search = &game->search;
    search->request = (search_request){.id = search->request.id + 1,
                                       .wanted = true,
                                       .cube = *game_cube(game),
                                       .known = {.lower_bound = (int)search_lower_bound(game)},
                                       .time_ms = time_ms};
    cube_plan *known = &search->request.known;
    if (route_length(&search->best) <= PLAN_MAX_MOVES) {
        for (; (size_t)known->length < route_length(&search->best); known->length++) {
            known->moves[known->length] = route_move(&search->best, (size_t)known->length);
        }
    }
    search->since_request = orientation_upright();
    search->asked_at = game->now;
    search->ended = false;
}

void search_want(game_state *game, bool wanted) {
    game_search *search = &game->search;
    if (!wanted) {
        search_start_again(search);
        return;
    }
    consider(search, &game->history.now.retrace);
    search->vetted = search_is_settled(game);
    if (search_is_proven(game)) {
        withdraw(search);
    } else if (!search->request.wanted && !search->ended) {
        ask(game, SEARCH_PATIENCE_MS);
    }
}

void search_go_on(game_state *game) {
    ask(game, 0);
}

static void learn(game_state *game, const cube_plan *plan) {
    game_search *search = &game->search;
    if ((size_t)plan->lower_bound > search_lower_bound(game)) {
        search->bound = plan->lower_bound;
        route_clear(&search->to_bound);
    }
    cube_route found = {0};
    route_set(&found, plan->moves, (size_t)plan->length);
    found.held = search->since_request;
    consider(search, &found);
    route_free(&found);
    search->answered = true;
}

void search_receive(game_state *game, uint64_t id, const cube_plan *plan, bool ended) {
    game_search *search = &game->search;
    if (id != search->request.id || !search->request.wanted) {
        return;
    }
    if (plan != NULL) {
        learn(game, plan);
    }
    if (ended) {
        withdraw(search);
        search->ended = true;
    }
    advice_update(game);
}

static game_time settles_at(const game_search *search) {
    const bool good = route_length(&search->best) <= GODS_NUMBER;
    return search->asked_at + (good ? SETTLING_MS : PATIENCE_FOR_TWENTY_MS);
}

bool search_is_settled(const game_state *game) {
    const game_search *search = &game->search;
    return search->best.known && (search->vetted || search->ended || search_is_proven(game) ||
                                  (search->answered && game->now >= settles_at(search)));
}

bool search_is_slow(const game_state *game) {
    const game_search *search = &game->search;
    return search->request.wanted && game->now >= search->asked_at + SLOW_MS;
}

game_time search_next_change(const game_state *game) {
    const game_search *search = &game->search;
    if (!search->request.wanted || search_is_slow(game)) {
        return TIME_NEVER;
    }
    return game->now < settles_at(search) ? settles_at(search) : search->asked_at + SLOW_MS;
}
