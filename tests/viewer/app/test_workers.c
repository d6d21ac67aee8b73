/* The game and the real solvers, joined by the workers. The linker sends pthread_create here. */
#include "core/platform/system.h"
#include "support/face_painter.h"
#include "support/photos/photo_writer.h"
#include "viewer/app/desktop/workers.h"
#include "viewer/game/places/my_cube/scanning.h"
#include "viewer/game/player.h"

#include <errno.h>
#include <pthread.h>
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
    job_workers workers;
} joined_game;

static void do_not_wake(void) {
}

static joined_game *join(void) {
    joined_game *both = calloc(1, sizeof *both);
    REQUIRE(both != NULL);
    both->cache = sandbox_enter();
    REQUIRE(setenv("XDG_CACHE_HOME", both->cache.text, 1) == 0);
    player_start(&both->you, 3);
    both->you.slow_disk = true;
    REQUIRE(workers_start(&both->workers, do_not_wake, NULL) == RUBIK_OK);
    return both;
}

static void part(joined_game *both) {
    workers_stop(&both->workers);
    player_end(&both->you);
    sandbox_leave(&both->cache);
    free(both);
}

/* Passes the player's requests to the workers, and their results back. */
static void go_round(joined_game *both) {
    player *you = &both->you;
    player_tick(you, you->view->now + 1);
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        if (kind != JOB_LOAD && you->asked[kind].id != 0) {
            workers_give(&both->workers, &you->asked[kind]);
            you->asked[kind] = (job_request){0};
        }
    }
    system_sleep_ms(1);
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        job_result result;
        if (workers_collect(&both->workers, kind, false, &result)) {
            game_receive(you->game, &result);
            job_result_free(&result);
        }
    }
}

static job_result next_result(job_workers *workers) {
    job_result result;
    while (!workers_collect(workers, JOB_SEARCH, false, &result)) {
        system_sleep_ms(1);
    }
    return result;
}

static void search(job_workers *workers, uint64_t id, const char *moves) {
    workers_give(workers, &(job_request){.kind = JOB_SEARCH,
                                         .id = id,
                                         .search.cube = cube_after(cube_fresh(3), moves)});
}

static void a_new_job_cancels_the_old_one_and_its_results(void) {
    static const char far[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";
    joined_game *both = join();
    job_workers *workers = &both->workers;
    for (uint64_t id = 1; id < 20; id += 2) {
        search(workers, id, far);
        const job_result partial = next_result(workers);
        CU_ASSERT_EQUAL(partial.id, id);
        CU_ASSERT_FALSE(partial.ended);
        CU_ASSERT(workers_are_busy(workers));

        search(workers, id + 1, "R U F");
        job_result whole = {0};
        while (!whole.ended) {
            whole = next_result(workers);
            CU_ASSERT_EQUAL(whole.id, id + 1);
        }
        CU_ASSERT_EQUAL(whole.plan.length, 3);
        CU_ASSERT_FALSE(workers_are_busy(workers));
    }
    search(workers, 100, far);
    workers_give(workers, &(job_request){.kind = JOB_SEARCH, .id = 101, .only_cancels = true});
    job_result result;
    CU_ASSERT_FALSE(workers_collect(workers, JOB_SEARCH, true, &result));
    part(both);
}

static void a_thread_that_cannot_start_is_reported_and_tried_again(void) {
    joined_game *both = join();
    player *you = &both->you;
    threads_fail = true;
    player_paste(you, "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2");
    player_do(you, COMMAND_SHUFFLE);
    go_round(both);
    go_round(both);
    ASSERT_CONTAINS(you->warned, "The cube was not shuffled: a thread cannot start");
    CU_ASSERT(player_has(you, 3, "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2"));
    player_do(you, COMMAND_HINT);
    go_round(both);
    ASSERT_CONTAINS(you->warned, "The search stopped: a thread cannot start");
    ASSERT_CONTAINS(you->printed, "(10 moves, at most)");

    threads_fail = false;
    player_do(you, COMMAND_KEEP_SEARCHING);
    while (strstr(you->printed, "shortest") == NULL) {
        go_round(both);
    }
    ASSERT_CONTAINS(you->printed, "(2 moves, shortest)");
    part(both);
}

static void building_tables_shows_progress_and_can_be_cancelled(void) {
    joined_game *both = join();
    const game_view *view = both->you.view;
    while (view->tables->status.bytes == 0) {
        go_round(both);
    }
    REQUIRE(command_available(view, COMMAND_BUILD_TABLES));
    player_do(&both->you, COMMAND_BUILD_TABLES);
    while (view->tables->building && view->tables->status.fraction == 0) {
        go_round(both);
    }
    CU_ASSERT(command_available(view, COMMAND_CANCEL_TABLES));

    player_do(&both->you, COMMAND_CANCEL_TABLES);
    do {
        go_round(both);
    } while (workers_are_busy(&both->workers));
    CU_ASSERT(command_available(view, COMMAND_BUILD_TABLES));
    ASSERT_TEXT(both->you.warned, "");
    part(both);
}

static void frames_pass_from_the_cameras_thread_until_it_is_left(void) {
    static const uint8_t colours[] = {0, 1, 2, 3, 4, 5, 2, 1, 0};
    joined_game *both = join();
    const face_scene scene = scene_plain(3, colours);
    const picture image = scene_paint(&scene);
    REQUIRE(photo_write(&image, "side.jpg") == 0);
    free(image.pixels);
    REQUIRE(setenv("RUBIK_CAMERA", both->cache.text, 1) == 0);

    const cube_side *side = &scanning_of(both->you.view)->sides.of[0];
    player_do(&both->you, COMMAND_OPEN_MY_CUBE);
    while (side->state == SIDE_MISSING) {
        go_round(both);
    }
    CU_ASSERT(memcmp(side->colours, colours, sizeof colours) == 0);
    player_do(&both->you, COMMAND_ESCAPE);
    go_round(both);
    CU_ASSERT(!both->workers.of[JOB_CAMERA].awaited);
    part(both);
}

SUITE(TEST(frames_pass_from_the_cameras_thread_until_it_is_left),
      TEST(a_new_job_cancels_the_old_one_and_its_results),
      TEST(a_thread_that_cannot_start_is_reported_and_tried_again),
      TEST(building_tables_shows_progress_and_can_be_cancelled))
