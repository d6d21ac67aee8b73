/* Carries the game's requests to the solvers on their threads, and their answers back. */
#ifndef VIEWER_APP_SOLVING_H
#define VIEWER_APP_SOLVING_H

#include "viewer/app/worker.h"
#include "viewer/game/game.h"

typedef struct {
    rubik_solver *solver;
    worker searcher, reviewer, scrambler, builder;
    uint64_t search_id, review_id, scramble_id; /* of the last requests that were passed on */
    game_time trim_at;

    /* Under the lock: the solver may speak on any thread. */
    pthread_mutex_t lock;
    char message[400];
} app_solving;

/* `solving` must stay where it is. Stop it even if this fails. */
rubik_status solving_start(app_solving *solving, void (*wake)(void), rubik_error *error);
void solving_stop(app_solving *solving);

/* Gives the game the answers that have come. */
void solving_collect(app_solving *solving, game_state *game);

/* Passes on what the game now asks for. Returns when it next needs to be called. While the window
 * is not `watched`, a search that has a good plan rests. */
game_time solving_dispatch(app_solving *solving, game_state *game, bool watched);

void solving_look_for_tables(app_solving *solving, game_state *game);
void solving_build_tables(app_solving *solving, game_state *game);
void solving_cancel_tables(app_solving *solving, game_state *game);

#endif
