/* Play: turning, shuffling and solving the cube. Other places fall back on its commands. */
#include "viewer/game/clipboard.h"
#include "viewer/game/places/learn/learn.h"
#include "viewer/game/places/train/train.h"

/* ---- The cube ---- */

static void make_move(place_context *context, animated_move move, game_time time) {
    /* A rotation does not stop autosolve, so it must not split its step for undo either. */
    const bool joined = context->playback->run_begun && move_kind_of(move.move) == MOVE_ROTATION;
    notices_take_offer(&context->services->notices, COMMAND_UNDO); /* it would undo this instead */
    board_move(context->board, context->services, move, CAUSE_PERSON, joined, time);
}

static void turn(place_context *context, const game_command *command) {
    const int size = context->view->cube->size;
    if (move_kind_of(command->move) == MOVE_SLICE && size == 2) {
        notices_add(&context->services->notices, NOTICE_PLAIN, "A 2x2 has no middle layer.");
        return;
    }
    const cube_move move = move_for_size(command->move, size);
    const game_time duration = move.turns == 2 ? 1.4 * TURN_MS : TURN_MS;
    make_move(context, animation_of_move(move, duration, context->services->now + TURN_LAG_MS),
              command->time);
}

static void settle(place_context *context, const game_command *command) {
    if (command->move.size != context->view->cube->size) {
        return;
    }
    const game_time duration = 1.6 * TURN_MS * sqrtf(fabsf(command->to - command->from));
    const animated_move move = {command->move, command->from, command->to, duration,
                                context->services->now + TURN_LAG_MS};
    if (move.move.turns != 0) {
        make_move(context, move, command->time);
    } else if (!services_setting(context->services, SETTING_REDUCED_MOTION)) {
        board_show(context->board, context->services, move);
    }
}

static void reset(place_context *context) {
    const game_history *history = &context->board->history;
    const game_setup fresh = {.kind = SETUP_FRESH, .cube = cube_fresh(history->now.cube.size)};
    if (history_setup(history)->kind == SETUP_FRESH && history_move_count(history) == 0) {
        playback_dismiss(context->playback, context->advice);
    } else if (board_set_up(context->board, context->services, &fresh, NULL, 0)) {
        game_notice *notice = notices_add(&context->services->notices, NOTICE_PLAIN,
                                          "The cube is reset. Undo brings the last one back.");
        notice->offer = COMMAND_UNDO;
        notice->topic = TOPIC_CUBE;
    }
    services_perform(context->services, COMMAND_RESET_VIEW);
}

static void switch_size(place_context *context, int size) {
    game_setup setup;
    if (size == context->view->cube->size) {
        return;
    }
    if (!history_last_of_size(&context->board->history, size, &setup)) {
        notices_add_no_memory(&context->services->notices);
        return;
    }
    board_set_up(context->board, context->services, &setup, NULL, 0);
    move_list_free(&setup.scramble);
}

/* It is practised in Learn, on cubes of its own, so the cube in play stays as it is. */
static void practise(place_context *context, int stage) {
    const teach_method *method =
        context->advice->method != NULL ? context->advice->method : course_method();
    const int size = context->view->cube->size;
    if (stage < 0 || stage >= method_stage_count(method, size)) {
        return;
    }
    if (method == course_method()) {
        learn_open_lesson(context, size, course_lesson_of_stage(stage));
    } else {
        train_show_stage(context, method, stage);
    }
}

static bool change_cube(place_context *context, const game_command *command) {
    game_services *services = context->services;
    game_board *board = context->board;
    switch (command->id) {
    case COMMAND_TURN:
        turn(context, command);
        return true;
    case COMMAND_GRAB:
        animation_finish(&board->animation);
        if (command->value != 0) {
            playback_stop(context->playback);
        }
        return true;
    case COMMAND_SETTLE:
        settle(context, command);
        return true;
    case COMMAND_SHUFFLE:
        shuffle_start(context->shuffle, services, board);
        if (context->shuffle->awaited) {
            playback_dismiss(context->playback, context->advice);
        }
        return true;
    case COMMAND_PRACTISE:
        practise(context, command->value);
        return true;
    case COMMAND_RESET:
        reset(context);
        return true;
    case COMMAND_SWITCH_SIZE:
        switch_size(context, command->value);
        return true;
    case COMMAND_UNDO:
        board_seek(board, services, history_undo_target(&board->history), CAUSE_UNDO, TURN_MS);
        return true;
    case COMMAND_REDO:
        board_seek(board, services, history_redo_target(&board->history), CAUSE_UNDO, TURN_MS);
        return true;
    case COMMAND_RESTORE:
        board_restore(board, services);
        notices_add(&services->notices, NOTICE_PLAIN,
                    "The replaced steps are back. Restore again to exchange them.")
            ->topic = TOPIC_CUBE;
        return true;
    default:
        return false;
    }
}

/* ---- Solving ---- */

static void choose_goal(place_context *context, int number, int down) {
    const int size = context->view->cube->size;
    if (number >= 0 && number < goal_choice_count(size) && down >= 0 && down < DOWN_COUNT) {
        const int first = number > 0 ? goal_choice_first_down(size) : DOWN_AS_HELD;
        advice_choose_goal(context->advice, context->services,
                           (goal_choice){.size = number > 0 ? size : 0,
                                         .goal = goal_choice_at(size, number),
                                         .down = down < first ? first : down});
    }
}

static bool solve(place_context *context, const game_command *command) {
    game_playback *playback = context->playback;
    const playback_target target = {context->services, context->board, context->advice};
    const goal_choice *goal = &context->advice->search.goal;
    switch (command->id) {
    case COMMAND_SET_GOAL:
    case COMMAND_CLEAR_GOAL:
        choose_goal(context, command->id == COMMAND_SET_GOAL ? command->value : 0, goal->down);
        return true;
    case COMMAND_SET_GOAL_COLOUR:
        if (goal->goal != NULL) {
            choose_goal(context, goal_choice_number(goal), command->value);
        }
        return true;
    case COMMAND_HINT:
        advice_hint(context->advice);
        return true;
    case COMMAND_TAKE_SHORTER:
        advice_take_shorter(context->advice);
        return true;
    case COMMAND_KEEP_SEARCHING:
        search_go_on(&context->advice->search, &context->services->jobs);
        return true;
    case COMMAND_BUILD_TABLES:
    case COMMAND_CANCEL_TABLES:
        tables_ask(context->tables, &context->services->jobs,
                   command->id == COMMAND_BUILD_TABLES ? TABLES_BUILD : TABLES_DESCRIBE);
        return true;
    case COMMAND_AUTOSOLVE:
        playback_toggle_solving(playback, target);
        return true;
    case COMMAND_REPLAY:
        playback_toggle_replay(playback, target, command->value);
        return true;
    case COMMAND_STEP_BACK:
        playback_step_back(playback, target);
        return true;
    case COMMAND_STEP_FORWARD:
        playback_step_forward(playback, target);
        return true;
    case COMMAND_TO_START:
    case COMMAND_TO_END:
        playback_go_to(playback, target, command->id == COMMAND_TO_START ? 0 : SIZE_MAX);
        return true;
    case COMMAND_GO_TO:
        playback_go_to(playback, target, (size_t)command->value);
        return true;
    case COMMAND_WAY_BACK:
        playback_take_back(playback, target);
        return true;
    default:
        return false;
    }
}

/* ---- Files and the clipboard ---- */

static bool exchange(place_context *context, const game_command *command) {
    game_collection *collection = context->collection;
    switch (command->id) {
    case COMMAND_PASTE:
        jobs_ask(&context->services->jobs, (job_request){.kind = JOB_READ_CLIPBOARD});
        return true;
    case COMMAND_COPY_STATE:
        clipboard_copy_state(context->view, context->services);
        return true;
    case COMMAND_COPY_MOVES:
        clipboard_copy_moves(context->view, context->services);
        return true;
    case COMMAND_SHARE:
        clipboard_copy_link(context->view, context->services);
        return true;
    case COMMAND_NEXT_CUBE:
    case COMMAND_PREVIOUS_CUBE:
        collection_step(collection, context->services, context->board,
                        command->id == COMMAND_NEXT_CUBE ? 1 : -1);
        return true;
    case COMMAND_CLOSE_FILE:
        collection_close(collection);
        return true;
    default:
        return false;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    (void)state;
    return change_cube(context, command) || solve(context, command) || exchange(context, command);
}

const game_place play_place = {.lessons = LESSONS_IF_CHOSEN, .command = take_command};
