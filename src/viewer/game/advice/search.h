/* What is known about the shortest way home, and the request that asks the solvers for more.
 * The knowledge is carried along with each move, so following a proven plan needs no new search. */
#ifndef VIEWER_GAME_ADVICE_SEARCH_H
#define VIEWER_GAME_ADVICE_SEARCH_H

#include "core/cube/plan.h"
#include "core/cube/state.h"
#include "viewer/game/command.h"
#include "viewer/game/record/route.h"

enum { SEARCH_PATIENCE_MS = 60000 };

/* The host runs the latest while it is `wanted`, and stops any other. */
typedef struct {
    uint64_t id;
    bool wanted;
    cube_state cube;
    cube_plan known; /* its length is 0 if there is none, but its lower bound holds */
    int time_ms;     /* 0 for no limit */
} search_request;

typedef struct {
    cube_route best;
    /* The one that `best` replaced. A person may have read its hint a moment before. */
    cube_route former;
    /* The plan that a person is following. They may be copying it on a real cube, so it stays. */
    cube_route pinned;
    bool vetted; /* a solver has looked at `best`, and since then it has only been followed */

    /* Some earlier cube has no solution under `bound`, and this is the way back to it. */
    int bound;
    cube_route to_bound;

    search_request request;
    cube_orientation since_request;
    game_time asked_at;
    bool answered, ended; /* this request has given something; it will give no more */
} game_search;

void search_free(game_search *search);
void search_start_over(game_search *search);
void search_note_move(game_search *search, cube_move move);

/* Starts or stops the search, so that one runs while it is wanted and nothing is proven. */
void search_want(game_state *game, bool wanted);

/* Gives the search up, so that the next one starts from what it learnt, with new patience. */
void search_start_again(game_search *search);

/* Goes on with a search that ran out of patience, with no limit. */
void search_go_on(game_state *game);

/* A better plan or bound, which may be NULL at the end. An answer to an old id is dropped. */
void search_receive(game_state *game, uint64_t id, const cube_plan *plan, bool ended);

/* No solution of the current cube is shorter. */
size_t search_lower_bound(const game_state *game);
bool search_is_proven(const game_state *game);

/* Whether `best` is worth showing. The first answers come so fast that they would only flicker. */
bool search_is_settled(const game_state *game);

/* When the passing of time alone will next change what is shown of the search. */
game_time search_next_change(const game_state *game);

/* Whether a proof has run for long enough that the large tables would be worth having. */
bool search_is_slow(const game_state *game);

#endif
