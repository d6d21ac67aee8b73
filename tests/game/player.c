#include "game/player.h"

#include "solver/beginner/beginner.h"
#include "solver/solver.h"

#include <stdio.h>
#include <string.h>

enum { FRAME_MS = 16 };

/* One for the whole program, so that its tables are made once. */
static rubik_solver *shared_solver(void) {
    static rubik_solver *solver;
    REQUIRE(solver != NULL || rubik_solver_create(NULL, &solver, NULL) == RUBIK_OK);
    return solver;
}

static void print(void *context, const char *line) {
    player *you = context;
    snprintf(strncmp(line, "Step:", 5) == 0 ? you->step : you->printed, sizeof you->printed, "%s",
             line);
    you->lines++;
}

static void warn(void *context, const char *line) {
    player *you = context;
    snprintf(you->warned, sizeof you->warned, "%s", line);
}

static bool copy(void *context, const char *text) {
    player *you = context;
    snprintf(you->clipboard, sizeof you->clipboard, "%s", text);
    return true;
}

static void perform(void *context, command_id command) {
    player *you = context;
    you->performed = command;
    if (command == COMMAND_PASTE) {
        game_paste(you->game, you->clipboard);
    }
}

static key_phrase no_keys(void *context, cube_move move) {
    (void)context;
    (void)move;
    return (key_phrase){""};
}

void player_start(player *you, int size) {
    *you = (player){0};
    const game_options options = {.host = {.context = you,
                                           .print = print,
                                           .warn = warn,
                                           .copy = copy,
                                           .perform = perform,
                                           .keys_for = no_keys,
                                           .teach = beginner_lesson,
                                           .practice = beginner_practice},
                                  .settings = settings_initial(),
                                  .remembered = settings_initial(),
                                  .seed = 1,
                                  .size = size};
    you->game = game_create(&options);
    REQUIRE(you->game != NULL);
}

void player_end(player *you) {
    game_destroy(you->game);
}

void player_do_with(player *you, command_id id, int subject, int value) {
    game_do(you->game,
            (game_command){.id = id, .subject = subject, .value = value, .time = you->game->now});
}

void player_do(player *you, command_id id) {
    player_do_with(you, id, 0, 0);
}

void player_set(player *you, setting_id setting, int value) {
    player_do_with(you, COMMAND_SET, (int)setting, value);
}

void player_make(player *you, cube_move move) {
    game_do(you->game, (game_command){.id = COMMAND_TURN, .move = move, .time = you->game->now});
}

void player_turn(player *you, const char *moves) {
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        player_make(you, move_named(3, moves));
        moves += strcspn(moves, " ");
    }
}

static void answer_scramble(game_state *game) {
    const scramble_request request = game->shuffle.request;
    random_source random = {request.seed};
    cube_plan plan;
    const rubik_status status =
        request.distance == 0 ? solver_scramble(shared_solver(), request.size, &random, &plan, NULL)
                              : solver_scramble_exactly(shared_solver(), request.size,
                                                        request.distance, &random, &plan, NULL);
    REQUIRE(status == RUBIK_OK);
    shuffle_receive(game, request.id, &plan);
}

/* It stops at the first good plan, as a search that has run out of patience would. */
static void answer_search(game_state *game) {
    const search_request asked = game->search.request;
    const solver_request request = {
        .lower_bound = asked.known.lower_bound, .enough = 22, .effort = {.threads = 1}};
    cube_plan plan;
    REQUIRE(solver_search(shared_solver(), &asked.cube, &request, &plan, NULL) == RUBIK_OK);
    search_receive(game, asked.id, &plan, true);
}

void player_wait(player *you, game_time milliseconds) {
    game_state *game = you->game;
    const game_time end = game->now + milliseconds;
    do {
        while (game->shuffle.awaited) {
            answer_scramble(game);
        }
        if (game->search.request.wanted) {
            answer_search(game);
        }
        game_tick(game, fmin(game->now + FRAME_MS, end));
    } while (game->now < end);
}

const char *player_hint(player *you) {
    player_do(you, COMMAND_HINT);
    player_wait(you, 0);
    return you->printed;
}

void player_shuffle(player *you) {
    player_do(you, COMMAND_SHUFFLE);
    player_wait(you, 1000);
}

bool player_has(const player *you, int size, const char *moves) {
    const cube_state expected = cube_after(cube_fresh(size), moves);
    return cube_equal(game_cube(you->game), &expected);
}

const char *player_notice(const player *you) {
    const game_notices *notices = &you->game->notices;
    return notices->count > 0 ? notices->shown[notices->count - 1].text : "";
}

bool player_route_solves(const player *you, const cube_route *route) {
    cube_state cube = *game_cube(you->game);
    for (size_t i = 0; i < route_length(route); i++) {
        cube_apply(&cube, route_move(route, i));
    }
    return route->known && cube_is_solved(&cube);
}
