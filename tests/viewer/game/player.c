#include "viewer/game/player.h"

#include "core/solver/solver.h"
#include "core/teach/beginner.h"
#include "records/times/log_line.h"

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

static rubik_status read_times(void *context, times_book *book, rubik_error *error) {
    player *you = context;
    const size_t offset = (size_t)you->log_read.offset;
    you->log->reads++;
    return times_log_parse(buffer_text(&you->log->text) + offset, you->log->text.length - offset,
                           &you->log_read, book, error);
}

static rubik_status save_times(void *context, const times_change *changes, size_t count,
                               rubik_error *error) {
    player_log *log = ((player *)context)->log;
    if (log->unwritable) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "cannot save the times");
    }
    buffer_add_string(&log->text, log->text.length == 0 ? "rubik-times 1\n" : "");
    for (size_t i = 0; i < count; i++) {
        log_line_write(&changes[i], &log->text);
    }
    return RUBIK_OK;
}

static int64_t date(void) {
    return 1700000000;
}

void player_start(player *you, int size) {
    *you = (player){.log = &you->own_log};
    const game_options options = {.host = {.context = you,
                                           .print = print,
                                           .warn = warn,
                                           .copy = copy,
                                           .perform = perform,
                                           .keys_for = no_keys,
                                           .read_times = read_times,
                                           .save_times = save_times,
                                           .date = date,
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
    buffer_free(&you->own_log.text);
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

void player_key(player *you, int key, bool released) {
    game_key(you->game,
             &(key_event){.key = key, .place = key, .released = released, .time = you->game->now});
}

void player_retrace(player *you, game_time each) {
    const cube_route *retrace = &you->game->history.now.retrace;
    while (route_length(retrace) > 0) {
        player_wait(you, each);
        player_make(you, route_move(retrace, 0));
    }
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

bool player_press(player *you, int key, int modifiers) {
    return game_key(you->game, &(key_event){.key = key,
                                            .modifiers = (uint8_t)modifiers,
                                            .place = key,
                                            .place_modifiers = (uint8_t)modifiers,
                                            .time = you->game->now});
}

void player_type(player *you, const char *text) {
    for (; *text != '\0'; text++) {
        const bool capital = *text >= 'A' && *text <= 'Z';
        player_press(you, capital ? *text - 'A' + 'a' : *text, capital ? MODIFIER_SHIFT : 0);
        mode_type(you->game, (char[]){*text, '\0'});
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
static cube_plan answer_to(const search_request *asked) {
    const solver_request request = {
        .lower_bound = asked->known.lower_bound, .enough = 22, .effort = {.threads = 1}};
    cube_plan plan;
    REQUIRE(solver_search(shared_solver(), &asked->cube, &request, &plan, NULL) == RUBIK_OK);
    return plan;
}

static void answer_searches(game_state *game) {
    if (game->search.request.wanted) {
        const cube_plan plan = answer_to(&game->search.request);
        search_receive(game, game->search.request.id, &plan, true);
    }
    timer_review *review = &game->timer.review;
    if (review->request.wanted) {
        const cube_plan plan = answer_to(&review->request);
        review_receive(review, review->request.id, &plan, true);
    }
}

void player_wait(player *you, game_time milliseconds) {
    game_state *game = you->game;
    const game_time end = game->now + milliseconds;
    do {
        while (game->shuffle.awaited) {
            answer_scramble(game);
        }
        if (game->mode == &real_timer_mode && !game->timer.real.scrambled) {
            shuffle_order_next(game);
            answer_scramble(game);
        }
        answer_searches(game);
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

void player_open_real_timer(player *you) {
    player_set(you, SETTING_TIMED_CUBE, TIMED_REAL);
    player_do(you, COMMAND_TIMER);
    player_wait(you, 0);
}

void player_time_real_solve(player *you, game_time milliseconds) {
    player_key(you, KEY_SPACE, false);
    player_wait(you, HOLD_MS);
    player_key(you, KEY_SPACE, true);
    player_wait(you, milliseconds);
    player_key(you, 'f', false);
    player_wait(you, 1000);
}

void player_log_solves(player *you, const char *session, uint32_t count, uint32_t fastest) {
    for (uint32_t i = 0; i < count; i++) {
        times_change change = {.session = session,
                               .solve = {.ms = fastest + i * 370 % 1000, .scramble = "R U F"}};
        change.solve.id = times_solve_id(&change.solve, i);
        REQUIRE(save_times(you, &change, 1, NULL) == RUBIK_OK);
    }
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
