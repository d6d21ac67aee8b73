/* A drill on screen. The clock runs from the showing of the case to the turn that solves it. */
#include "core/cube/algorithm.h"
#include "core/cube/pieces.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/results.h"
#include "viewer/game/places/train/scratch_cube.h"
#include "viewer/game/places/train/train.h"

/* A wrong result is a miss only once the hands have stopped: it may be a step on another way. */
enum { WRONG_RESULT_MS = 2000 };

static train_drill *drill_in(void *state) {
    game_train *train = state;
    return &train->drill;
}

/* ---- The end of a try ---- */

static void end_try(train_drill *drill, place_context *context, game_time time) {
    const game_history *history = &context->board->history;
    drill->now.phase = DRILL_OVER;
    drill->now.ended_at = time;
    drill->made.count = 0;
    if (!move_list_reserve(&drill->made, history_moves_made(history))) {
        notices_add_no_memory(&context->services->notices);
        return;
    }
    for (size_t i = 0; i < history_moves_made(history); i++) {
        drill->made.moves[drill->made.count++] = history_move(history, i);
    }
}

static void miss(train_drill *drill, place_context *context, game_time time) {
    end_try(drill, context, time);
    drill->now.verdict =
        drill->topic == TRAIN_CROSS ? short_text_of("The cross was not finished.")
        : drill->topic == TRAIN_WHOLE_F2L
            ? short_text_of("The two layers were not finished.")
            : verdict_on_miss(&drill->question, drill->made.moves, drill->made.count);
    drill_count(drill, context, TRY_MISSED);
}

/* A route merges the turns and names them for the cube as it was first held, as the answers are.
 * Its stack holds their inverses. */
static bool judge_cross(train_drill *drill) {
    const size_t length = (size_t)drill->question.answer.count;
    cube_route route = {0};
    route_clear(&route);
    for (size_t i = 0; i < drill->made.count; i++) {
        route_note(&route, drill->made.moves[i]);
    }
    for (size_t i = 0; i < route.stack.count; i++) {
        route.stack.moves[i] = move_inverse(route.stack.moves[i]);
    }
    const bool is_shortest = route.known && route.stack.count <= length;
    drill->now.verdict = route.known ? verdict_on_cross(&route.stack, &drill->answers, length)
                                     : short_text_capital(NO_MEMORY_TEXT);
    route_free(&route);
    return is_shortest;
}

static short_text compare_pairs(train_drill *drill) {
    drill->made.count = moves_simplify(drill->made.moves, drill->made.count);
    return short_text_of("%zu turns, and ours has %zu. Your longest pause was %.1f s.",
                         moves_length(drill->made.moves, drill->made.count),
                         moves_length(drill->answers.moves, drill->answers.count),
                         drill->now.longest_pause / 1000);
}

static void finish(train_drill *drill, place_context *context, game_time time) {
    end_try(drill, context, time);
    drill->now.is_finished = true;
    if (drill->topic == TRAIN_WHOLE_F2L) {
        drill->now.verdict = compare_pairs(drill);
    }
    drill->now.succeeded = drill->topic != TRAIN_CROSS || judge_cross(drill);
    drill_count(drill, context, drill->now.succeeded ? drill_ms(drill, time) : TRY_MISSED);
}

/* ---- Following the cube ---- */

/* Turning the top is a part of looking at a case, though not at a cross. */
static bool has_begun(const train_drill *drill, const game_history *history) {
    for (size_t i = 0; i < history_moves_made(history); i++) {
        const cube_move move = history_move(history, i);
        const bool turns_top = move_same_layers(move, move_face(3, FACE_U, 1));
        if (move_kind_of(move) != MOVE_ROTATION && (!turns_top || drill->topic == TRAIN_CROSS)) {
            return true;
        }
    }
    return false;
}

/* In the whole F2L, help goes on from any cube that stands on its cross. */
static void follow_pairs(train_drill *drill, const own_algorithms *own, const cube_state *cube,
                         bool starts) {
    if (drill->topic == TRAIN_WHOLE_F2L && level_of(cube, drill->bottom) == LEVEL_CROSS &&
        cube->stickers[centre_sticker(FACE_D)] == drill->bottom &&
        (starts || verdict_next_move(&drill->lead, cube).turns == 0)) {
        drill->lead_step = f2l_drill_step(cube, own);
        drill->lead.start = *cube;
        drill->lead.answer = drill->lead_step.line;
    }
}

static void note_moves(train_drill *drill, place_context *context, game_time time) {
    drill_try *now = &drill->now;
    if (now->has_turned) {
        now->longest_pause = fmax(now->longest_pause, time - now->last_turn_at);
    }
    if (now->help != HELP_NONE) {
        follow_pairs(drill, context->view->algorithms, context->view->cube, false);
    }
    now->last_turn_at = time;
    if (now->phase == DRILL_READY && has_begun(drill, &context->board->history)) {
        now->phase = DRILL_TURNING;
        now->has_turned = true;
        now->first_turn_at = time;
    }
    if (level_of(context->view->cube, drill->bottom) >= level_after(drill->question.which)) {
        finish(drill, context, time);
    }
}

static game_time update(void *state, place_context *context, const board_change *change) {
    train_drill *drill = drill_in(state);
    const game_time now = context->services->now;
    if (drill_get_ready(drill, context)) {
        drill->now.started_at = now;
    } else if (drill_is_under_way(drill) && change->kind != CHANGE_NONE) {
        /* A key may be older than the case that it turns. */
        note_moves(drill, context,
                   fmax(change->kind == CHANGE_MOVES ? change->time : now, drill->now.started_at));
    }
    if (drill->now.phase == DRILL_TURNING && !topic_has_sizes(drill->topic) &&
        now >= drill->now.last_turn_at + WRONG_RESULT_MS &&
        verdict_is_wrong_result(&drill->question, context->view->cube)) {
        miss(drill, context, drill->now.last_turn_at);
    }
    return drill_next_beat(drill, now);
}

/* ---- Commands and keys ---- */

/* A try that is under way keeps its clock. One that is over is made again, and does not count. */
static void start_again(train_drill *drill, place_context *context) {
    if (drill->now.phase == DRILL_OVER) {
        drill->now = (drill_try){
            .phase = DRILL_READY, .started_at = context->services->now, .is_repeat = true};
    }
    drill->made.count = 0;
    follow_pairs(drill, context->view->algorithms, &drill->question.start, true);
    drill_show_answer(drill, context, ANSWER_OWN_TRY);
}

static void help(train_drill *drill, place_context *context) {
    drill_count(drill, context, TRY_MISSED);
    const cube_state *cube = context->view->cube;

    follow_pairs(drill, context->view->algorithms, cube, drill->now.help == HELP_NONE);
    drill->now.help = drill->now.help == HELP_NONE ? HELP_CLUE : HELP_MOVES;
    if (verdict_next_move(&drill->lead, cube).turns == 0 &&
        (drill->now.help == HELP_MOVES || topic_has_sizes(drill->topic))) {
        start_again(drill, context);
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    train_drill *drill = drill_in(state);
    const int action = command->id == COMMAND_IN_PLACE ? command->subject : -1;
    if (command->id == COMMAND_SHUFFLE || action == DRILL_NEXT) {
        drill_next(drill, context);
    } else if (command->id == COMMAND_HINT) {
        help(drill, context);
    } else if (action == DRILL_AGAIN && drill->now.phase >= DRILL_READY) {
        start_again(drill, context);
    } else if (action == DRILL_GIVE_UP && drill_is_under_way(drill)) {
        miss(drill, context, context->services->now);
    } else {
        return drill_take_command(drill, context, command);
    }
    return true;
}

/* A thumb that brushes Space must not end a try. */
static bool take_key(void *state, place_context *context, const key_event *event) {
    train_drill *drill = drill_in(state);
    if (drill_take_key(drill, context, event)) {
        return true;
    }
    const int key = event->modifiers == 0 ? event->key : KEY_NONE;
    if (key != KEY_SPACE && key != KEY_ENTER && key != KEY_BACKSPACE) {
        return false;
    }
    const bool is_between = drill->now.phase == DRILL_OVER || drill->now.phase == DRILL_FAILED;
    if (!event->released && !event->repeated && (key != KEY_SPACE || is_between)) {
        context->then = (game_command){.id = COMMAND_IN_PLACE,
                                       .subject = key == KEY_SPACE   ? DRILL_NEXT
                                                  : key == KEY_ENTER ? DRILL_GIVE_UP
                                                                     : DRILL_AGAIN};
    }
    return true;
}

static bool allows(const game_view *view, command_id command) {
    const train_drill *drill = &train_of(view)->drill;
    switch (command) {
    case COMMAND_SHUFFLE:
        return true;
    case COMMAND_TURN:
    case COMMAND_GRAB:
    case COMMAND_SETTLE:
    case COMMAND_HINT:
        return drill_is_under_way(drill);
    default:
        return scratch_allows(view, command, drill->now.phase == DRILL_OVER);
    }
}

/* ---- The place ---- */

/* Only a drill that has just been started can be entered. */
static bool enter(void *state, place_context *context) {
    const cube_state fresh = cube_fresh(3);
    scratch_set_up(context, &fresh, NULL, 0);
    return drill_in(state)->cases != 0 && drill_in(state)->now.phase == DRILL_WAITING;
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    const train_drill *drill = &train_of(view)->drill;
    const bool shows_arrow = drill->now.help == HELP_MOVES && drill_is_under_way(drill);
    if (drill->now.phase < DRILL_READY) {
        look->dimmed = sticker_set_all(3);
    } else if (drill->now.phase == DRILL_OVER && drill->shown != ANSWER_OWN_TRY) {
        look->dimmed = level_idle_stickers(drill->question.which, &look->cube, drill->bottom);
    } else if (shows_arrow && view->board->animation.count == 0) {
        look->arrow = verdict_next_move(&drill->lead, view->cube);
    }
}

const game_place drill_place = {.tab = TAB_LEARN,
                                .back = PLACE_TRAIN,
                                .uses_scratch_cube = true,
                                .shares = PLACE_TRAIN,
                                .enter = enter,
                                .command = take_command,
                                .key = take_key,
                                .update = update,
                                .allows = allows,
                                .show = show};
