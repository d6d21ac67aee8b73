#include "viewer/game/places/my_cube/follow.h"

#include "core/teach/course.h"
#include "viewer/game/command.h"
#include "viewer/game/places/my_cube/demonstration.h"
#include "viewer/game/places/my_cube/follow_words.h"

enum {
    PROGRESS_MS = 100,    /* between two steps of the bar */
    SETTLING_MS = 700,    /* after which the solver seldom saves another move */
    MOST_SEARCH_MS = 3000 /* for a cube that has over twenty until then, as a big one has */
};

const game_follow *follow_of(const game_view *view) {
    return view->states[PLACE_FOLLOW];
}

bool follow_is_under_way(const game_view *view) {
    return !cube_is_solved(board_cube(view->boards[TAB_MY_CUBE]));
}

static cube_move next_move(const game_history *history) {
    return history_has_move_ahead(history) ? history_move(history, history_moves_made(history))
                                           : (cube_move){0};
}

cube_move follow_move(const game_view *view) {
    return next_move(&view->board->history);
}

cube_plan follow_moves(const game_history *history) {
    cube_plan plan = {0};
    for (; (size_t)plan.length < history_move_count(history) && plan.length < PLAN_MAX_MOVES;
         plan.length++) {
        plan.moves[plan.length] = history_move(history, (size_t)plan.length);
    }
    return plan;
}

/* ---- A cube comes in ---- */

void follow_start(place_context *context, const game_setup *setup) {
    game_record record = {0};
    game_entry entry;
    if (record_add_setup(&record, setup, &entry) && line_append(&record.line, entry)) {
        record.line.cursor = 1;
        board_resume(context->boards[TAB_MY_CUBE], context->services, &record);
        context->go_to = PLACE_FOLLOW;
    } else {
        record_free(&record);
        notices_add_no_memory(&context->services->notices);
    }
}

/* Of a scramble that comes with its solution, the scramble is the cube that can be meant. */
void follow_start_listed(place_context *context, const cube_list *cubes) {
    const listed_cube *listed = &cubes->cubes[0];
    game_setup setup = {.kind = SETUP_LOADED,
                        .cube = listed->start,
                        .has_scheme = listed->has_scheme,
                        .scheme = listed->scheme};
    cube_state scrambled = setup.cube;
    for (size_t i = 0; i < listed->move_count; i++) {
        cube_apply(&setup.cube, cubes->moves.moves[listed->first_move + i]);
        scrambled = i < listed->setup_count ? setup.cube : scrambled;
    }
    setup.cube = cube_is_solved(&setup.cube) && listed->setup_count > 0 ? scrambled : setup.cube;
    follow_start(context, &setup);
    game_notices *notices = &context->services->notices;
    if (listed->note != 0) {
        notices_add(notices, NOTICE_PLAIN, "Note: %s", cube_list_text(cubes, listed->note));
    }
    if (cubes->count > 1) {
        notices_add(notices, NOTICE_PLAIN, "This is the first of %zu cubes. Play opens them all.",
                    cubes->count);
    }
}

static game_setup setup_like(const game_setup *other, const cube_state *cube) {
    return (game_setup){.kind = other->kind,
                        .cube = *cube,
                        .has_scheme = other->has_scheme,
                        .scheme = other->scheme};
}

bool follow_can_teach(int size) {
    return method_stage_count(course_method(), size) > 0;
}

void follow_teach(place_context *context, const game_setup *setup, bool is_real) {
    game_setup copy = setup_like(setup, &setup->cube);
    if (!follow_can_teach(copy.cube.size)) {
        follow_start(context, &copy);
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "There is no lesson for the %dx%d, so here are moves that solve it.",
                    copy.cube.size, copy.cube.size);
        return;
    }
    copy.kind = is_real ? SETUP_PAINTED : SETUP_LOADED;
    if (board_set_up(context->boards[TAB_LEARN], context->services, &copy, NULL, 0)) {
        context->go_to = is_real ? PLACE_REAL_LESSON : PLACE_LEARN;
    }
}

void follow_scan(place_context *context, bool for_lesson) {
    game_follow *follow = context->states[PLACE_FOLLOW];
    follow->wants_lesson = for_lesson;
    context->go_to = PLACE_MY_CUBE;
}

/* ---- Settling on the moves ---- */

static void ask(game_follow *follow, place_context *context, const cube_plan *known) {
    game_services *services = context->services;
    follow->searched = context->board->history.revision;
    follow->asked_at = services->now;
    follow->best = *known;
    follow->failed = false;
    jobs_ask(&services->jobs, (job_request){.kind = JOB_FOLLOW,
                                            .search = {.cube = *board_cube(context->board),
                                                       .known = *known,
                                                       .time_ms = MOST_SEARCH_MS}});
}

/* How many of the present moves lead to this cube, or SIZE_MAX. */
static size_t moves_to(const game_history *history, const cube_state *cube) {
    cube_state reached = history_setup(history)->cube;
    size_t made = 0;
    for (; !cube_equal(&reached, cube); made++) {
        if (made == history_move_count(history)) {
            return SIZE_MAX;
        }
        cube_apply(&reached, history_move(history, made));
    }
    return made;
}

void follow_go_on_from(place_context *context, const cube_state *cube, const cube_plan *known,
                       const char *news) {
    game_follow *follow = context->states[PLACE_FOLLOW];
    game_history *history = &context->board->history;
    const game_setup setup = setup_like(history_setup(history), cube);
    const size_t made = moves_to(history, cube);
    const size_t cursor = history->record.line.cursor;
    context->go_to = PLACE_FOLLOW;
    follow->news = short_text_of("%s%s", news,
                                 made != SIZE_MAX       ? ""
                                 : cube_is_solved(cube) ? " No harm done."
                                                        : " No harm done: here are new moves.");
    if (made != SIZE_MAX) {
        board_jump(context->board, context->services, history_cursor_after(history, made));
        return;
    }
    history_seek(history, history->record.line.count); /* so that no moves count as replaced */
    if (!board_set_up(context->board, context->services, &setup, NULL, 0)) {
        history_seek(history, cursor);
    } else if (!cube_is_solved(cube)) {
        ask(follow, context, known);
    }
}

static void settle(game_follow *follow, place_context *context) {
    game_history *history = &context->board->history;
    const size_t start = history->record.line.cursor;
    jobs_cancel(&context->services->jobs, JOB_FOLLOW);
    follow->failed = follow->best.length == 0 ||
                     !line_reserve(&history->record.line, start + (size_t)follow->best.length);
    for (int i = 0; !follow->failed && i < follow->best.length; i++) {
        follow->failed = !history_add_move(history, follow->best.moves[i], false);
    }
    board_jump(context->board, context->services, start);
    follow->searched = history->revision;
}

/* Tables may have to be made first, so it slows down instead of ever standing still. */
float follow_search_progress(const game_view *view) {
    return 1 - expf((float)(follow_of(view)->asked_at - view->now) * 2 / MOST_SEARCH_MS);
}

/* Returns when it next needs a tick. */
static game_time search(game_follow *follow, place_context *context) {
    const game_services *services = context->services;
    if (follow->searched != context->board->history.revision) {
        ask(follow, context, &(cube_plan){0});
    }
    const game_time due = follow->asked_at + SETTLING_MS;
    const bool good = follow->best.length > 0 && follow->best.length <= GODS_NUMBER;
    if (!follow->failed &&
        (!jobs_is_pending(&services->jobs, JOB_FOLLOW) || (good && services->now >= due))) {
        settle(follow, context);
    }
    const game_time next_step = services->now + PROGRESS_MS;
    return follow->failed ? TIME_NEVER : services->now < due ? fmin(due, next_step) : next_step;
}

static void receive(void *state, game_services *services, job_result *result) {
    game_follow *follow = state;
    if (result->kind != JOB_FOLLOW) {
        return;
    }
    follow->best = result->has_plan ? result->plan : follow->best;
    if (result->status != RUBIK_OK) {
        notices_add_error(&services->notices, "The moves could not be worked out", &result->error);
    }
}

/* ---- Showing and saying the move ---- */

/* Does nothing unless Read aloud is on. */
static void say(const game_services *services, const char *text) {
    if (services_setting(services, SETTING_READ_ALOUD)) {
        services->host.say(services->host.context, text);
    }
}

static void say_move(const game_follow *follow, place_context *context) {
    const cube_state *cube = board_cube(context->board);
    const cube_move move = next_move(&context->board->history);
    const cube_palette palette = board_palette(context->board, context->view->settings);
    short_text text = follow->news;
    if (move.turns == 0) {
        short_text_add(&text, " Your cube is solved!");
    } else if (history_moves_made(&context->board->history) == 0 || text.text[0] != '\0') {
        short_text_add(&text, " %s", words_for_holding(cube, &palette.names).text);
    }
    if (move.turns != 0) {
        short_text_add(&text, " %s.", words_for_turn(cube, move, &palette.names).turn.text);
    }
    say(context->services, text.text + (text.text[0] == ' '));
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    *look = demonstration_look(view, follow_of(view)->shown_at, view->cube, follow_move(view));
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_follow *follow = state;
    game_services *services = context->services;
    const game_history *history = &context->board->history;
    const bool under_way = follow_is_under_way(context->view);
    preferences_set(&services->preferences, SETTING_FOLLOWING, under_way ? TAB_MY_CUBE : TAB_PLAY);
    if (under_way && !history_has_move_ahead(history)) {
        const game_time due = search(follow, context);
        if (!history_has_move_ahead(history)) {
            return due;
        }
    }
    if (follow->shown != history->revision) {
        follow->shown = history->revision;
        follow->shown_at = services->now;
        say_move(follow, context);
    }
    return demonstration_next_change(context->view, services->now, follow->shown_at,
                                     next_move(history));
}

/* ---- Commands and keys ---- */

static void step(game_follow *follow, place_context *context, bool forwards) {
    const game_history *history = &context->board->history;
    const size_t made = history_moves_made(history);
    if (forwards ? !history_has_move_ahead(history) : made == 0) {
        return;
    }
    follow->news.text[0] = '\0';
    follow->is_mixing = false;
    board_jump(context->board, context->services,
               history_cursor_after(history, forwards ? made + 1 : made - 1));
    if (!follow_is_under_way(context->view) &&
        !services_setting(context->services, SETTING_REDUCED_MOTION)) {
        context->board->celebrated_at = context->services->now;
    }
}

static void act(game_follow *follow, place_context *context, follow_action action, int value) {
    game_services *services = context->services;
    const game_record *record = &context->board->history.record;
    switch (action) {
    case FOLLOW_NEXT:
    case FOLLOW_BACK:
        step(follow, context, action == FOLLOW_NEXT);
        break;
    case FOLLOW_DIFFERENT:
        context->go_to = PLACE_RECOVERY;
        break;
    case FOLLOW_MIX:
        follow->is_mixing = value != 0;
        break;
    case FOLLOW_SCAN:
        follow_scan(context, value != 0);
        break;
    case FOLLOW_TEACH:
        follow_teach(context, &record->setups[record->line.entries[0].setup], false);
        break;
    case FOLLOW_READ_ALOUD:
        say(services, "");
        preferences_set(&services->preferences, SETTING_READ_ALOUD,
                        !services_setting(services, SETTING_READ_ALOUD));
        follow->shown = 0;
        break;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    if (command->id == COMMAND_IN_PLACE) {
        act(state, context, (follow_action)command->subject, command->value);
    }
    return command->id == COMMAND_IN_PLACE;
}

bool follow_takes_key(const key_event *event, int *steps) {
    const bool is_next =
        event->key == KEY_RIGHT || event->key == KEY_SPACE || event->key == KEY_ENTER;
    *steps = event->released || event->repeated ? 0 : is_next ? 1 : -1;
    return event->modifiers == 0 && (is_next || event->key == KEY_LEFT);
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    int steps = 0;
    const bool taken = follow_takes_key(event, &steps);
    if (taken && steps != 0) {
        step(state, context, steps > 0);
    }
    return taken;
}

bool follow_allows(const game_view *view, command_id command) {
    const place_id opened = command_place(command);
    return command != COMMAND_PASTE && command != COMMAND_SWITCH_SIZE &&
           command != COMMAND_TOGGLE_VIEW && opened != PLACE_TYPING && opened != PLACE_GALLERY &&
           (opened != PLACE_SCRAMBLE_GUIDE || view->place->other_cube != NULL);
}

/* ---- The place ---- */

/* A saved game can be edited, and only turns of outer blocks that solve the cube, and leave its
 * centres alone, can be followed. */
static bool can_be_followed(const game_history *history) {
    const cube_plan plan = follow_moves(history);
    cube_state cube = history_setup(history)->cube;
    for (int i = 0; i < plan.length; i++) {
        const move_parts parts = move_split(plan.moves[i]);
        if (parts.block_count != 1 || parts.rotation.turns != 0) {
            return false;
        }
        cube_apply(&cube, plan.moves[i]);
    }
    const bool is_last =
        history_cursor_after(history, (size_t)plan.length) == history->record.line.count;
    return is_last && (plan.length == 0 || cube_is_solved(&cube));
}

static bool enter(void *state, place_context *context) {
    game_follow *follow = state;
    const game_history *history = &context->board->history;
    if (!can_be_followed(history)) {
        const game_setup setup = setup_like(history_setup(history), &history->now.cube);
        follow_start(context, &setup);
    }
    follow->wants_lesson = false;
    follow->shown = 0;
    follow->searched = follow->failed ? 0 : follow->searched;
    services_perform(context->services, COMMAND_RESET_VIEW);
    return true;
}

static void leave(void *state, place_context *context) {
    game_follow *follow = state;
    follow->news.text[0] = '\0';
    say(context->services, "");
    follow->is_mixing = false;
    if (context->go_to != PLACE_RECOVERY) {
        preferences_set(&context->services->preferences, SETTING_FOLLOWING, TAB_PLAY);
    }
    if (context->go_to == PLACE_PLAY && follow_is_under_way(context->view)) {
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "This is another cube. Your real one waits at the move that you reached.")
            ->offer = COMMAND_OPEN_MY_CUBE;
    }
}

const game_place follow_place = {.tab = TAB_MY_CUBE,
                                 .keeps_awake = true,
                                 .state_size = sizeof(game_follow),
                                 .hides_cube = true,
                                 .fixes_view = true,
                                 .enter = enter,
                                 .leave = leave,
                                 .command = take_command,
                                 .key = take_key,
                                 .update = update,
                                 .receive = receive,
                                 .allows = follow_allows,
                                 .show = show};
