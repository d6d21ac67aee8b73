/* The place of the exercises: it judges each move, gives help, and plays Show me. */
#include "viewer/game/command.h"
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/game/places/learn/exercise_words.h"

#include <math.h>
#include <string.h>

enum {
    TAKE_BACK_MS = 900,
    SHOWN_TURN_MS = 700,
    LEAST_READING_MS = 700,
    READING_MS_A_LETTER = 25,
    FIRST_LOOK_MS = 1500, /* more, for the piece and its picture */
    COUNTDOWN_TICK_MS = 100,
    LONGEST_WAY_BACK = 12 /* after more, the person is doing something else on purpose */
};

/* Puts the cube on the board, with the moves that were made before the place was last left. */
static void deal(game_exercise *exercise, place_context *context) {
    exercise->is_dealt = true;
    history_drop_ahead(&context->board->history);
    if (!board_set_up(context->board, context->services, &exercise->setup,
                      exercise->put_aside.moves, exercise->put_aside.count)) {
        context->go_to = PLACE_LEARN;
    }
    services_perform(context->services, COMMAND_RESET_VIEW);
}

static bool enter(void *state, place_context *context) {
    const game_exercise *exercise = state;
    if (exercise->now.course == NULL) {
        notices_add(&context->services->notices, NOTICE_PLAIN, "Choose a lesson in Learn first.");
    }
    return exercise->now.course != NULL;
}

static void leave(void *state, place_context *context) {
    game_exercise *exercise = state;
    const game_history *history = &context->board->history;
    bool kept = true;
    exercise->put_aside.count = 0;
    for (size_t i = 0; kept && i < history_moves_made(history); i++) {
        kept = move_list_push(&exercise->put_aside, history_move(history, i));
    }
    exercise->is_dealt = exercise->is_playing = false;
}

/* ---- Following the moves ---- */

/* `cube` is what the first `made` moves make. */
static bool take_move(game_exercise *exercise, const cube_state *cube, size_t made) {
    const bool is_right = exercise_take(&exercise->now, cube);
    const bool gives_up = !is_right && made > exercise->good_moves + LONGEST_WAY_BACK;
    if (gives_up) {
        exercise_go_on_from(&exercise->now, cube);
    }
    exercise->good_moves = is_right || gives_up ? made : exercise->good_moves;
    return is_right || gives_up;
}

/* The history is the truth, so after any step back the exercise is worked out again from it. */
static void replay(game_exercise *exercise, const game_history *history) {
    cube_state cube = exercise->setup.cube;
    exercise->now = exercise_start(exercise->now.course, exercise->now.lesson, exercise->now.task,
                                   &cube, exercise->bottom);
    exercise->good_moves = 0;
    for (size_t i = 0; i < history_moves_made(history); i++) {
        cube_apply(&cube, history_move(history, i));
        take_move(exercise, &cube, i + 1);
    }
}

/* The case that the person is at is the one that comes back, whatever the task was. */
static void note_trouble(game_exercise *exercise, game_services *services, task_outcome outcome) {
    const course_step *step = &exercise->now.step;
    const cube_course *course = exercise->now.course;
    const course_task at = {step->lesson, (int)(step->found - course->lessons[step->lesson].cases)};
    task_progress_note(services, course, at, outcome);
    exercise->was_helped |= outcome == OUTCOME_HELPED;
    exercise->was_wrong |= outcome == OUTCOME_WRONG;
}

static void judge_last_move(game_exercise *exercise, place_context *context) {
    const game_history *history = &context->board->history;
    const size_t made = history_moves_made(history);
    if (take_move(exercise, board_cube(context->board), made)) {
        exercise->remark.text[0] = '\0';
        return;
    }
    if (made == exercise->good_moves + 1) {
        exercise->remark = exercise_mistake_words(&exercise->now, history_move(history, made - 1),
                                                  &context->view->palette.names);
    }
    /* On their own, people may know other ways than the course's, so they say when to go back. */
    if (exercise_lesson(exercise)->kind != COURSE_ALONE) {
        context->then = (game_command){.id = COMMAND_IN_PLACE, .subject = EXERCISE_TAKE_BACK};
    }
}

static void go_back_to(place_context *context, size_t made, game_time duration) {
    game_history *history = &context->board->history;
    board_seek(context->board, context->services, history_cursor_after(history, made), CAUSE_UNDO,
               duration);
    history_drop_ahead(history);
}

static void take_back(game_exercise *exercise, place_context *context) {
    if (exercise_is_astray(context->view)) {
        note_trouble(exercise, context->services, OUTCOME_WRONG);
        exercise->help = exercise->help > HELP_CASE ? exercise->help : HELP_CASE;
        go_back_to(context, exercise->good_moves, TAKE_BACK_MS);
    }
}

/* A first solve takes a while, and a phone may close the page in the middle of it. */
static void keep_solve(const game_exercise *exercise, game_services *services) {
    const course_exercise *now = &exercise->now;
    if (exercise_lesson(exercise)->kind == COURSE_ALONE && exercise->mode == MODE_TRY &&
        !exercise->setup.has_scheme) {
        const kept_solve solve = {now->rest.cube, exercise->bottom,
                                  exercise->was_helped || exercise->was_wrong};
        task_progress_keep_solve(services, now->course, now->is_done ? NULL : &solve);
    }
}

static void finish(game_exercise *exercise, place_context *context) {
    game_services *services = context->services;
    exercise->is_playing = false;
    if (exercise->mode == MODE_SHOW || exercise->is_noted) {
        return;
    }
    exercise->is_noted = true;
    keep_solve(exercise, services);
    const bool is_clean = !exercise->was_helped && !exercise->was_wrong;
    if (is_clean) {
        task_progress_note(services, exercise->now.course, exercise_task(exercise), OUTCOME_PASSED);
    }
    const bool ends_lesson =
        is_clean &&
        task_progress_next_task(&services->stored[STORED_PROGRESS], exercise->now.course,
                                exercise_task(exercise)) == TASK_NONE;
    if ((ends_lesson || exercise_lesson(exercise)->kind == COURSE_ALONE) &&
        !services_setting(services, SETTING_REDUCED_MOTION)) {
        context->board->celebrated_at = services->now + TURN_MS;
    }
}

/* ---- Show me ---- */

static void show_next_move(game_exercise *exercise, place_context *context) {
    const game_time now = context->services->now;
    const cube_move move = exercise_next(&exercise->now).move;
    const game_time duration = SHOWN_TURN_MS * (move.turns == 2 ? 1.5 : 1);
    exercise->due = TIME_NEVER;
    if (move.turns != 0) {
        board_move(context->board, context->services,
                   animation_of_move(move, duration, now + duration), CAUSE_ADVICE, false, now);
    }
}

/* Each move waits until its words could be read. */
static game_time reading_time(const game_exercise *exercise, const game_view *view) {
    const size_t letters = strlen(exercise_move_words(&exercise->now, &view->palette.names).text);
    const bool is_first = history_moves_made(&view->board->history) == 0 &&
                          exercise_lesson(exercise)->kind != COURSE_TURNS;
    return (LEAST_READING_MS + READING_MS_A_LETTER * (double)letters +
            (is_first ? FIRST_LOOK_MS : 0)) *
           100 / settings_number(view->settings, SETTING_SPEED);
}

static game_time play(game_exercise *exercise, place_context *context) {
    const game_time now = context->services->now;
    if (!exercise->is_playing || context->board->animation.count > 0 || !context->view->watched) {
        exercise->due = TIME_NEVER;
    } else if (exercise->due == TIME_NEVER) {
        exercise->wait = reading_time(exercise, context->view);
        exercise->due = now + exercise->wait;
    } else if (now >= exercise->due) {
        context->then =
            (game_command){.id = COMMAND_IN_PLACE, .subject = EXERCISE_STEP, .value = 1};
    }
    return exercise->due == TIME_NEVER ? TIME_NEVER : fmin(exercise->due, now + COUNTDOWN_TICK_MS);
}

static game_time update(void *state, place_context *context, const board_change *change) {
    game_exercise *exercise = state;
    if (!exercise->is_dealt) {
        context->then = (game_command){.id = COMMAND_IN_PLACE, .subject = EXERCISE_DEAL};
        return TIME_NEVER;
    }
    if (change->kind == CHANGE_MOVES && change->to == change->from + 1) {
        judge_last_move(exercise, context);
    } else if (change->kind != CHANGE_NONE) {
        replay(exercise, &context->board->history);
    }
    if (exercise->now.is_done) {
        finish(exercise, context);
    }
    if (exercise->mode != MODE_SHOW || context->board->animation.count == 0) {
        exercise->shown = exercise->now;
    }
    if (exercise->help_step != exercise->shown.steps_made) {
        exercise->help_step = exercise->shown.steps_made;
        exercise->help = exercise->mode == MODE_SHOW ? HELP_MOVE : HELP_NONE;
        exercise->view_flipped = false;
        exercise->guess = NULL;
        keep_solve(exercise, context->services);
    }
    return play(exercise, context);
}

/* ---- Commands and keys ---- */

static void give_help(game_exercise *exercise, place_context *context) {
    if (exercise->help < HELP_MOVE) {
        note_trouble(exercise, context->services, OUTCOME_HELPED);
        exercise->guess = NULL;
        /* A turn has no piece and no picture. */
        exercise->help =
            exercise_lesson(exercise)->kind == COURSE_TURNS ? HELP_MOVE : exercise->help + 1;
    }
}

/* A guess costs nothing, since a person may tap a picture just to read its rule. */
static void take_guess(game_exercise *exercise, int number) {
    const course_lesson *lesson = &exercise->now.course->lessons[exercise->now.step.lesson];
    exercise->guess = number >= 0 && number < lesson->case_count ? &lesson->cases[number] : NULL;
}

/* Has Learn act, whose command only its own place takes. */
static void pass_to_learn(place_context *context, game_command command) {
    context->go_to = PLACE_LEARN;
    context->then = command;
}

static void go_on(const game_exercise *exercise, place_context *context) {
    const exercise_sequel sequel = exercise_sequel_of(context->view);
    static const exercise_mode modes[] = {
        [SEQUEL_SHOW] = MODE_SHOW, [SEQUEL_TRY] = MODE_TRY, [SEQUEL_REVIEW] = MODE_REVIEW};
    if (sequel.kind == SEQUEL_LESSON) {
        pass_to_learn(context, (game_command){.id = COMMAND_IN_PLACE,
                                              .subject = LEARN_OPEN_LESSON,
                                              .value = sequel.task.lesson});
    } else {
        exercise_open(context, exercise->now.course, sequel.task, modes[sequel.kind]);
    }
}

static void act(game_exercise *exercise, place_context *context, const game_command *command) {
    switch (command->subject) {
    case EXERCISE_GO_ON:
        go_on(exercise, context);
        break;
    case EXERCISE_TRY:
        exercise_open(context, exercise->now.course, exercise_task(exercise), MODE_TRY);
        break;
    case EXERCISE_LOOK_UNDER:
        exercise->view_flipped = !exercise->view_flipped;
        break;
    case EXERCISE_GUESS:
        take_guess(exercise, command->value);
        break;
    case EXERCISE_TAKE_BACK:
        take_back(exercise, context);
        break;
    case EXERCISE_STEP:
        exercise->is_playing &= command->value != 0;
        show_next_move(exercise, context);
        break;
    case EXERCISE_PLAY:
        exercise->is_playing = !exercise->is_playing;
        break;
    case EXERCISE_DEAL:
        deal(exercise, context);
        break;
    case LEARN_SAVE_SHEET:
        learn_save_sheet(context, exercise->now.course);
        break;
    default:
        pass_to_learn(context, *command);
    }
}

/* Its key is y, which is also a turn that the lessons ask for. The course's button names a size. */
static void switch_size(const game_exercise *exercise, place_context *context,
                        const game_command *command) {
    const bool names_a_size = command->subject == 0;
    if (names_a_size || exercise->now.is_done) {
        pass_to_learn(context, *command);
    } else {
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "The turn y is the button “y all”. To switch cubes, go back to the lesson.");
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_exercise *exercise = state;
    const size_t made = history_moves_made(&context->board->history);
    switch (command->id) {
    case COMMAND_IN_PLACE:
        act(exercise, context, command);
        return true;
    case COMMAND_HINT:
        give_help(exercise, context);
        return true;
    case COMMAND_UNDO:
    case COMMAND_STEP_BACK:
        exercise->is_playing = false;
        exercise->remark.text[0] = '\0';
        go_back_to(context, made - (made > 0), 2 * TURN_MS);
        return true;
    case COMMAND_SHUFFLE:
        exercise_open(context, exercise->now.course, exercise_task(exercise), exercise->mode);
        return true;
    case COMMAND_SWITCH_SIZE:
        switch_size(exercise, context, command);
        return true;
    default:
        return command->id == COMMAND_OPEN_LEARN;
    }
}

enum { NO_ACTION = -1 };

static int action_for_key(const game_exercise *exercise, int key) {
    const bool is_shown = exercise->mode == MODE_SHOW;
    if (exercise->now.is_done && (key == KEY_ENTER || key == KEY_SPACE)) {
        return EXERCISE_GO_ON;
    }
    if (is_shown && (key == KEY_RIGHT || key == '.')) {
        return EXERCISE_STEP;
    }
    if (is_shown && (key == KEY_SPACE || key == KEY_ENTER)) {
        return key == KEY_SPACE ? EXERCISE_PLAY : EXERCISE_TRY;
    }
    return key == KEY_BACKSPACE ? EXERCISE_TAKE_BACK : NO_ACTION;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    const game_exercise *exercise = state;
    const int action = action_for_key(exercise, event->key);
    const bool steps_back = exercise->mode == MODE_SHOW && event->key == KEY_LEFT;
    if (event->released || event->modifiers != 0 || (action == NO_ACTION && !steps_back)) {
        return event->key == KEY_ENTER; /* which would leave the exercise for typing */
    }
    if (!event->repeated) {
        context->then = steps_back ? (game_command){.id = COMMAND_STEP_BACK}
                                   : (game_command){.id = COMMAND_IN_PLACE, .subject = action};
    }
    return true;
}

static bool allows(const game_view *view, command_id command) {
    const game_exercise *exercise = exercise_of(view);
    switch (command) {
    case COMMAND_TURN:
    case COMMAND_GRAB:
    case COMMAND_SETTLE:
        return exercise->mode != MODE_SHOW && !exercise->now.is_done;
    case COMMAND_HINT:
        return exercise->help < HELP_MOVE && !exercise->now.is_done && !exercise_is_astray(view);
    case COMMAND_UNDO:
        return view->timeline.made > 0;
    case COMMAND_STEP_BACK:
    case COMMAND_FASTER:
    case COMMAND_SLOWER:
        return true;
    case COMMAND_RESET:
    case COMMAND_REDO:
    case COMMAND_RESTORE:
    case COMMAND_GO_TO:
    case COMMAND_TOGGLE_CUTOUT:
    case COMMAND_OPEN_SCRAMBLE_GUIDE:
        return false;
    default:
        return command_info_of(command)->name == NULL ||
               command_info_of(command)->group != GROUP_SOLVING;
    }
}

static void free_exercises(void *state) {
    exercise_state *all = state;
    move_list_free(&all->current.put_aside);
    for (size_t size = 0; size < COUNT_OF(all->waiting); size++) {
        move_list_free(&all->waiting[size].put_aside);
    }
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    const game_exercise *exercise = exercise_of(view);
    if (exercise->is_dealt) {
        exercise_mark(&exercise->shown, exercise_marking_of(view), look);
    }
}

const game_place exercise_place = {.tab = TAB_LEARN,
                                   .back = PLACE_LEARN,
                                   .uses_scratch_cube = true,
                                   .state_size = sizeof(exercise_state),
                                   .free = free_exercises,
                                   .enter = enter,
                                   .leave = leave,
                                   .command = take_command,
                                   .key = take_key,
                                   .update = update,
                                   .allows = allows,
                                   .show = show};
