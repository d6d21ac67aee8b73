/* The two methods whose plan is a route: the shortest known, and the moves made, backwards. */
#include "viewer/game/advice/method.h"

#include "viewer/game/game.h"

enum { MOVE_MS = 400 };

static const cube_route *shortest_route(const game_state *game) {
    return game->search.pinned.known ? &game->search.pinned : &game->search.best;
}

static bool shortest_ready(const game_state *game) {
    return game->search.pinned.known || search_is_settled(game);
}

static void shortest_update(game_state *game, bool wanted) {
    game_search *search = &game->search;
    search_want(game, wanted);
    if (!game->advice.following) {
        route_forget(&search->pinned);
    } else if (!search->pinned.known && search_is_settled(game)) {
        route_copy(&search->pinned, &search->best);
    }
}

static size_t shortest_count(const game_state *game) {
    return route_length(shortest_route(game));
}

static cube_move shortest_move(const game_state *game, size_t index) {
    return route_move(shortest_route(game), index);
}

const game_method method_shortest = {shortest_update, shortest_ready, shortest_count, shortest_move,
                                     MOVE_MS};

static bool retrace_ready(const game_state *game) {
    return game->history.now.retrace.known;
}

/* A cube that came with no history has nothing to retrace, so a solver's solution stands in. */
static void retrace_update(game_state *game, bool wanted) {
    if (!retrace_ready(game) && search_is_settled(game)) {
        route_copy(&game->history.now.retrace, &game->search.best);
    }
    search_want(game, wanted && !retrace_ready(game));
}

static size_t retrace_count(const game_state *game) {
    return route_length(&game->history.now.retrace);
}

static cube_move retrace_move(const game_state *game, size_t index) {
    return route_move(&game->history.now.retrace, index);
}

const game_method method_retrace = {retrace_update, retrace_ready, retrace_count, retrace_move,
                                    MOVE_MS};
