/* The game and the real solvers, joined by the workers. The linker sends pthread_create here. */
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "viewer/app/solving.h"
#include "viewer/game/player.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool threads_fail;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
typedef int thread_starter(pthread_t *thread, const pthread_attr_t *attributes,
                           void *(*run)(void *), void *argument);
thread_starter __real_pthread_create, __wrap_pthread_create;

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument) {
    return threads_fail ? EAGAIN : __real_pthread_create(thread, attributes, run, argument);
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct {
    sandbox_text cache;
    player you;
    app_solving solving;
} joined_game;

static void do_not_wake(void) {
}

static void join(joined_game *both) {
    both->cache = sandbox_enter();
    REQUIRE(setenv("XDG_CACHE_HOME", both->cache.text, 1) == 0);
    player_start(&both->you, 3);
    REQUIRE(solving_start(&both->solving, do_not_wake, NULL) == RUBIK_OK);
}

static void part(joined_game *both) {
    solving_stop(&both->solving);
    player_end(&both->you);
    sandbox_leave(&both->cache);
}

static void go_round(joined_game *both) {
    game_state *game = both->you.game;
    solving_dispatch(&both->solving, game, true);
    files_sleep_ms(1);
    solving_collect(&both->solving, game);
    game_tick(game, game->now + 1);
}

static void a_thread_that_cannot_start_is_reported_and_tried_again(void) {
    joined_game both;
    join(&both);
    player *you = &both.you;
    player_turn(you, "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2");
    const cube_state before = *game_cube(you->game);
    threads_fail = true;
    player_do(you, COMMAND_SHUFFLE);
    go_round(&both);
    ASSERT_CONTAINS(you->warned, "The cube was not shuffled: a thread cannot start");
    CU_ASSERT(cube_equal(game_cube(you->game), &before));
    player_do(you, COMMAND_HINT);
    go_round(&both);
    ASSERT_CONTAINS(you->warned, "The search stopped: a thread cannot start");
    ASSERT_CONTAINS(you->printed, "(10 moves, at most)");

    threads_fail = false;
    player_do(you, COMMAND_KEEP_SEARCHING);
    while (strstr(you->printed, "shortest") == NULL) {
        go_round(&both);
    }
    ASSERT_CONTAINS(you->printed, "(2 moves, shortest)");
    part(&both);
}

static void building_tables_shows_progress_and_can_be_cancelled(void) {
    joined_game both;
    join(&both);
    game_state *game = both.you.game;
    solving_look_for_tables(&both.solving, game);
    REQUIRE(command_available(game, COMMAND_BUILD_TABLES));
    solving_build_tables(&both.solving, game);
    while (game->tables.building && game->tables.fraction == 0) {
        go_round(&both);
    }
    CU_ASSERT(command_available(game, COMMAND_CANCEL_TABLES));
    solving_cancel_tables(&both.solving, game);
    go_round(&both);
    CU_ASSERT(command_available(game, COMMAND_BUILD_TABLES));
    ASSERT_TEXT(both.you.warned, "");
    part(&both);
}

SUITE(TEST(a_thread_that_cannot_start_is_reported_and_tried_again),
      TEST(building_tables_shows_progress_and_can_be_cancelled))
