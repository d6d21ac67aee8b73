#include "viewer/game/player.h"

#include "core/base/array.h"
#include "core/solver/solver.h"
#include "records/times/log.h"
#include "viewer/app/jobs/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 16 };

/* ---- The host ---- */

static void print(void *context, const char *line) {
    player *you = context;
    snprintf(strncmp(line, "Step:", 5) == 0 ? you->step : you->printed, sizeof you->printed, "%s",
             line);
    you->lines++;
}

static void warn(void *context, const char *line) {
    player *you = context;
    snprintf(you->warned, sizeof you->warned, "%s", line);
    you->warnings++;
}

static rubik_status copy(void *context, const char *text, rubik_error *error) {
    (void)error;
    player *you = context;
    snprintf(you->clipboard, sizeof you->clipboard, "%s", text);
    return RUBIK_OK;
}

static rubik_status perform(void *context, command_id command, rubik_error *error) {
    (void)error;
    player *you = context;
    you->performed = command;
    return RUBIK_OK;
}

static void say(void *context, const char *text) {
    player *you = context;
    snprintf(you->said, sizeof you->said, "%s", text);
}

static short_text no_keys(void *context, cube_move move) {
    (void)context;
    (void)move;
    return (short_text){""};
}

static int64_t date(void) {
    return 1700000000;
}

/* ---- Jobs ---- */

/* One for the whole program, so that its tables are made once. */
static rubik_solver *shared_solver(void) {
    static rubik_solver *solver;
    REQUIRE(solver != NULL || rubik_solver_create(NULL, &solver, NULL) == RUBIK_OK);
    return solver;
}

static void use_log(player_log *log) {
    if (log->folder.text[0] == '\0') {
        log->folder = sandbox_enter();
    }
    REQUIRE(setenv("XDG_DATA_HOME", log->folder.text, 1) == 0);
}

static void collect_requests(player *you) {
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        job_request request;
        if (game_next_request(you->game, kind, &request)) {
            job_request_free(&you->asked[kind]);
            you->asked[kind] = request;
            you->pending[kind] = !request.only_cancels;
        }
    }
}

static void give_result(player *you, job_result *result) {
    result->id = you->asked[result->kind].id;
    you->pending[result->kind] &= !result->ended;
    game_receive(you->game, result);
    job_result_free(result);
    collect_requests(you);
}

static void run_file_job(player *you, job_kind kind) {
    job_result result = {.kind = kind, .ended = true};
    if (kind == JOB_READ_CLIPBOARD) {
        text_buffer_add_string(&result.text, you->clipboard);
    } else if (kind == JOB_SAVE_DOCUMENT) {
        text_buffer_clear(&you->document);
        text_buffer_add_string(&you->document, text_buffer_text(&you->asked[kind].text));
    } else if (kind == JOB_SYNC_TIMES || kind == JOB_IMPORT_TIMES || kind == JOB_EXPORT_TIMES ||
               kind == JOB_SAVE_DICTIONARY) {
        use_log(you->log);
        you->log->syncs += kind == JOB_SYNC_TIMES;
        sandbox_limit_files(you->log->unwritable ? 1 : 0);
        job_run(&you->asked[kind], NULL, &result);
        sandbox_limit_files(0);
    } else {
        job_run(&you->asked[kind], NULL, &result);
    }
    give_result(you, &result);
}

static void run_file_jobs(player *you) {
    collect_requests(you);
    for (job_kind kind = 0; !job_may_be_dropped(kind);) {
        if (you->pending[kind] &&
            !(kind == JOB_STATISTICS ? you->slow_statistics : you->slow_disk)) {
            run_file_job(you, kind);
            kind = 0;
        } else {
            kind++;
        }
    }
}

void player_answer(player *you, job_result result) {
    give_result(you, &result);
    run_file_jobs(you);
}

static void answer_scramble(player *you) {
    job_result result = {.kind = JOB_SCRAMBLE, .ended = true};
    const scramble_request *asked = &you->asked[JOB_SCRAMBLE].scramble;
    if (you->spares_solver && asked->size >= BIG_CUBE_SIZE) {
        random_source random = {asked->seed};
        for (cube_plan *plan = &result.plan; plan->length < 50; plan->length++) {
            const int depth = (int)random_below(&random, (uint32_t)asked->size / 2);
            plan->moves[plan->length] =
                move_layers(asked->size, (cube_face)(plan->length % FACE_COUNT), 0, depth, 1);
        }
    } else {
        job_run(&you->asked[JOB_SCRAMBLE], &(job_link){.solver = shared_solver()}, &result);
    }
    REQUIRE(result.status == RUBIK_OK);
    player_answer(you, result);
}

static bool is_always_wanted(void *context, uint64_t id) {
    (void)context;
    (void)id;
    return true;
}

static void ignore_report(void *context, const job_result *result) {
    (void)context;
    (void)result;
}

job_result player_search(job_request *request) {
    job_result result = {.kind = JOB_SEARCH, .ended = true};
    job_run(request, &(job_link){shared_solver(), NULL, is_always_wanted, ignore_report}, &result);
    return result;
}

/* It stops at the first good plan, as a search that has run out of time would. */
static void answer_search(player *you, job_kind kind) {
    const search_request *asked = &you->asked[kind].search;
    const bool is_big = asked->cube.size >= BIG_CUBE_SIZE;
    if (is_big && you->spares_solver) {
        player_answer(
            you, (job_result){.kind = kind,
                              .ended = true,
                              .status = asked->known.length > 0 ? RUBIK_OK : RUBIK_LIMIT_NOT_MET,
                              .has_plan = asked->known.length > 0,
                              .plan = asked->known});
        return;
    }
    if (asked->problem.goal != 0 || asked->problem.target.size != 0) {
        you->asked[kind].search.time_ms = you->proves_goals ? 0 : 1;
        player_answer(you, player_search(&you->asked[kind]));
        return;
    }
    const solver_request request = {.lower_bound = asked->known.lower_bound,
                                    .target_length = is_big ? PLAN_MAX_MOVES : 22,
                                    .effort = {.threads = 1}};
    job_result result = {.kind = kind, .ended = true, .has_plan = true};
    REQUIRE(solver_search(shared_solver(), &asked->cube, &request, &result.plan, NULL) == RUBIK_OK);
    player_answer(you, result);
}

game_time player_tick(player *you, game_time now) {
    const game_time next = game_tick(you->game, now);
    run_file_jobs(you);
    return next;
}

void player_wait(player *you, game_time milliseconds) {
    const game_view *view = you->view;
    const game_time end = view->now + milliseconds;
    do {
        while (view->shuffle->awaited ||
               (view->in == PLACE_REAL_TIMER && !timer_of(view)->real.scrambled)) {
            answer_scramble(you);
        }
        for (job_kind kind = JOB_SEARCH; kind <= JOB_FOLLOW; kind++) {
            if (you->pending[kind]) {
                answer_search(you, kind);
            }
        }
        for (job_kind kind = JOB_CROSSES; kind <= JOB_COACH_SESSION; kind++) {
            if (you->pending[kind]) {
                job_result result = player_search(&you->asked[kind]);
                result.kind = kind;
                player_answer(you, result);
            }
        }
        player_tick(you, fmin(view->now + FRAME_MS, end));
    } while (view->now < end);
}

static void start(player *you, int size, job_result loaded, const char *address) {
    *you = (player){.log = &you->own_log};
    game_options options = {.host = {you, print, warn, copy, perform, no_keys, date, say, address},
                            .seed = 1,
                            .size = size};
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        options.flags[setting] = -1;
    }
    you->game = game_create(&options);
    REQUIRE(you->game != NULL);
    you->view = game_view_of(you->game);
    collect_requests(you);
    loaded.kind = JOB_LOAD;
    loaded.ended = true;
    player_answer(you, loaded);
}

void player_start_with(player *you, int size, job_result loaded) {
    start(you, size, loaded, NULL);
}

void player_start_keeping(player *you, int size, player_log *log) {
    use_log(log);
    job_result files = {0};
    job_load(true, false, &files);
    job_result loaded = {.load.settings = settings_initial()};
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        loaded.load.may_save_stored[id] = true;
        loaded.load.stored[id] = files.load.stored[id];
        files.load.stored[id] = (dictionary){0};
    }
    job_result_free(&files);
    start(you, size, loaded, NULL);
    you->log = log;
}

void player_start_page(player *you, int size) {
    start(you, size, (job_result){.load.settings = settings_initial()}, PLAYER_ADDRESS);
}

void player_start(player *you, int size) {
    player_start_with(you, size, (job_result){.load.settings = settings_initial()});
}

void player_end(player *you) {
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        job_request_free(&you->asked[kind]);
    }
    game_destroy(you->game);
    text_buffer_free(&you->document);
    if (you->own_log.folder.text[0] != '\0') {
        sandbox_leave(&you->own_log.folder);
    }
}

/* ---- Input ---- */

void player_take(player *you, game_input input) {
    game_take(you->game, &input);
    run_file_jobs(you);
}

void player_run(player *you, game_command command) {
    player_take(you, (game_input){.kind = INPUT_COMMAND, .command = command});
}

void player_do_with(player *you, command_id id, int subject, int value) {
    player_run(
        you, (game_command){.id = id, .subject = subject, .value = value, .time = you->view->now});
}

void player_do(player *you, command_id id) {
    player_do_with(you, id, 0, 0);
}

void player_set(player *you, setting_id setting, int value) {
    player_do_with(you, COMMAND_SET, (int)setting, value);
}

void player_paste(player *you, const char *text) {
    player_take(you, (game_input){.kind = INPUT_PASTE, .text = text});
}

void player_open_file(player *you, const char *text) {
    char path[FILES_PATH_SIZE];
    use_log(you->log);
    REQUIRE(files_join(you->log->folder.text, "cubes.txt", path) == 0);
    sandbox_put(path, text);
    player_take(you, (game_input){.kind = INPUT_FILE, .text = path});
}

void player_load(player *you, const char *name, const player_line *lines, size_t count) {
    cube_reading reading = {.start = cube_fresh(3)};
    size_t ends[32] = {0};
    REQUIRE(count < COUNT_OF(ends));
    for (size_t i = 0; i < count; i++) {
        REQUIRE(reader_read_moves(lines[i].moves, strlen(lines[i].moves), 3, &reading.moves,
                                  NULL) == RUBIK_OK);
        ends[i + 1] = reading.moves.count;
    }
    reading.setup_count = ends[1];
    job_result result = {.kind = JOB_READ_CUBES, .ended = true};
    REQUIRE(cube_list_add(&result.cubes, &reading, name, NULL));
    for (size_t i = 0; i < count; i++) {
        const char *comment = lines[i].comment;
        REQUIRE(comment == NULL ||
                cube_list_add_label(&result.cubes, comment, strlen(comment), ends[i], ends[i + 1]));
    }
    reader_free_reading(&reading);
    game_take(you->game, &(game_input){.kind = INPUT_PASTE, .text = "R"});
    collect_requests(you);
    player_answer(you, result);
}

void player_focus(player *you, bool gained, game_time time) {
    player_take(you, (game_input){.kind = INPUT_FOCUS, .command = {.value = gained, .time = time}});
}

void player_retrace(player *you, game_time each) {
    const cube_route *retrace = &you->view->board->history.now.retrace;
    while (route_length(retrace) > 0) {
        player_wait(you, each);
        player_make(you, route_move(retrace, 0));
    }
}

void player_make(player *you, cube_move move) {
    player_run(you, (game_command){.id = COMMAND_TURN, .move = move, .time = you->view->now});
}

void player_turn(player *you, const char *moves) {
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        player_make(you, move_named(3, moves));
        moves += strcspn(moves, " ");
    }
}

/* If the place leaves the key alone, its command runs. Quit works everywhere, and does no harm. */
bool player_offer(player *you, key_event event) {
    const command_id before = you->performed;
    you->performed = COMMAND_NONE;
    player_take(you, (game_input){.kind = INPUT_KEY, .command.id = COMMAND_QUIT, .key = event});
    const bool taken = you->performed != COMMAND_QUIT;
    you->performed = taken ? you->performed : before;
    return taken;
}

bool player_press(player *you, int key, int modifiers) {
    return player_offer(you, (key_event){.key = key,
                                         .modifiers = (uint8_t)modifiers,
                                         .position = key,
                                         .position_modifiers = (uint8_t)modifiers,
                                         .time = you->view->now});
}

void player_key(player *you, int key, bool released) {
    player_offer(
        you,
        (key_event){.key = key, .position = key, .released = released, .time = you->view->now});
}

void player_type(player *you, const char *text) {
    for (; *text != '\0'; text++) {
        const bool capital = *text >= 'A' && *text <= 'Z';
        player_press(you, capital ? *text - 'A' + 'a' : *text, capital ? MODIFIER_SHIFT : 0);
        player_take(you, (game_input){.kind = INPUT_TEXT, .text = (char[]){*text, '\0'}});
    }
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

/* ---- The timer ---- */

void player_open_real_timer(player *you) {
    player_set(you, SETTING_TIMED_CUBE, TIMED_REAL);
    player_do(you, COMMAND_OPEN_TIMER);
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

sandbox_text player_log_path(player *you) {
    sandbox_text path;
    use_log(you->log);
    REQUIRE(files_join(you->log->folder.text, "rubik/times", path.text) == 0);
    return path;
}

sandbox_text player_log_text(player *you) {
    return sandbox_get(player_log_path(you).text);
}

void player_log_solves(player *you, const char *session, uint32_t count, uint32_t fastest) {
    times_change *changes = calloc(count, sizeof *changes);
    REQUIRE(changes != NULL);
    for (uint32_t i = 0; i < count; i++) {
        changes[i] = (times_change){.session = session,
                                    .solve = {.ms = fastest + i * 370 % 1000, .scramble = "R U F"}};
        changes[i].solve.id = times_solve_id(&changes[i].solve, i);
    }
    CU_ASSERT_EQUAL(times_log_append(player_log_path(you).text, changes, count, NULL, NULL),
                    RUBIK_OK);
    free(changes);
}

/* ---- Looking ---- */

cube_state player_big_cube(int size, const char *moves) {
    cube_state cube = cube_fresh(size);
    move_list list = {0};
    REQUIRE(moves[0] == '\0' ||
            reader_read_moves(moves, strlen(moves), size, &list, NULL) == RUBIK_OK);
    cube_apply_all(&cube, list.moves, list.count);
    move_list_free(&list);
    return cube;
}

bool player_has(const player *you, int size, const char *moves) {
    const cube_state expected =
        size < BIG_CUBE_SIZE ? cube_after(cube_fresh(size), moves) : player_big_cube(size, moves);
    return cube_equal(you->view->cube, &expected);
}

const char *player_notice(const player *you) {
    const game_notices *notices = you->view->notices;
    return notices->count > 0 ? notices->queue[notices->count - 1].text : "";
}

const char *player_label(const player *you, size_t index) {
    return history_text(&you->view->board->history, timeline_label(&you->view->timeline, index));
}

bool player_route_solves(const player *you, const cube_route *route) {
    cube_state cube = *you->view->cube;
    for (size_t i = 0; i < route_length(route); i++) {
        cube_apply(&cube, route_move(route, i));
    }
    return route->known && cube_is_solved(&cube);
}
