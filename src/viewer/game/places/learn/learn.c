#include "viewer/game/places/learn/learn.h"

#include "core/teach/beginner_moves.h"
#include "core/teach/course_cubes.h"
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/scramble_guide.h"
#include "viewer/game/places/train/progress.h"

const game_learn *learn_of(const game_view *view) {
    return view->states[PLACE_LEARN];
}

const cube_course *learn_course(const game_view *view) {
    return course_of(board_cube(view->boards[TAB_LEARN])->size);
}

int learn_lesson(const game_view *view) {
    const game_learn *learn = learn_of(view);
    const cube_course *course = learn_course(view);
    return view->in == PLACE_EXERCISE ? exercise_of(view)->now.lesson
           : learn->has_lesson[course->size]
               ? learn->lesson[course->size]
               : task_progress_next_lesson(&view->stored[STORED_PROGRESS], course);
}

held_cube learn_colours(const game_view *view) {
    const cube_scheme scheme = palette_of(view->settings, NULL).scheme;
    return course_solved_cube(learn_course(view)->size, (int)scheme_face_of(scheme, COLOUR_WHITE));
}

bool learn_has_own_cube(const game_view *view) {
    return !cube_is_solved(board_cube(view->boards[TAB_LEARN]));
}

/* A cube that came from My Cube is in the person's hands until it is solved. */
bool learn_has_real_cube(const game_view *view) {
    return history_setup(&view->boards[TAB_LEARN]->history)->kind == SETUP_PAINTED &&
           learn_has_own_cube(view);
}

/* ---- Pages ---- */

void learn_open_lesson(place_context *context, int size, int lesson) {
    game_learn *learn = context->states[PLACE_LEARN];
    if (size > COURSE_MAX_SIZE || lesson < 0 || lesson >= course_of(size)->lesson_count) {
        return;
    }
    learn->has_lesson[size] = true;
    learn->lesson[size] = lesson;
    learn->page = LEARN_PAGE_LESSON;
    learn->picked = PICKED_GOAL;
    learn->seen_revision = context->boards[TAB_LEARN]->history.revision;
    /* A change that the tab has not heard of yet is no news either. */
    learn->keeps_page = context->boards[TAB_LEARN]->change.kind != CHANGE_NONE;
    context->go_to = PLACE_LEARN;
    if (size != learn_course(context->view)->size) {
        learn->keeps_page = true;
        context->then = (game_command){.id = COMMAND_SWITCH_SIZE, .value = size};
    }
}

static void open_page(place_context *context, learn_page page) {
    game_learn *learn = context->states[PLACE_LEARN];
    learn_open_lesson(context, learn_course(context->view)->size, learn_lesson(context->view));
    if (page == LEARN_PAGE_OWN_CUBE && learn_has_real_cube(context->view)) {
        context->go_to = PLACE_REAL_LESSON;
    } else {
        learn->page = page;
    }
}

/* ---- Exercises ---- */

static void start_exercise(game_learn *learn, place_context *context, exercise_mode mode) {
    const game_view *view = context->view;
    course_task task = {learn_lesson(view), TASK_NONE};
    const int borrowed = course_borrowed_lesson(learn_course(view), task.lesson);
    if (borrowed != 0) {
        learn_open_lesson(context, 3, borrowed);
        return;
    }
    learn->has_lesson[learn_course(view)->size] = true;
    learn->lesson[learn_course(view)->size] = task.lesson;
    learn->page = LEARN_PAGE_LESSON;
    if (mode == MODE_TRY && learn_course(view)->lessons[task.lesson].kind == COURSE_ALONE &&
        exercise_resume_solve(context)) {
        return;
    }
    task.task = learn->picked == PICKED_CASE ? learn->picked_number
                : mode == MODE_SHOW          ? 0
                                    : task_progress_next_task(&view->stored[STORED_PROGRESS],
                                                              learn_course(view), task);
    if (task.task == TASK_NONE) {
        task.task = course_task_count(&learn_course(view)->lessons[task.lesson]) - 1;
    }
    exercise_open(context, learn_course(view), task, mode);
}

static void review(place_context *context) {
    const cube_course *course = learn_course(context->view);
    course_task task;
    if (task_progress_next_owed(&context->view->stored[STORED_PROGRESS], course,
                                (course_task){0, TASK_NONE}, &task) > 0) {
        exercise_open(context, course, task, MODE_REVIEW);
    }
}

/* ---- A real cube ---- */

/* If Learn's last cube of this size was a real one, it comes back with its moves. */
static bool take_up_real_cube(place_context *context, int size) {
    const game_record *record = &context->board->history.record;
    const game_entry *entries = record->line.entries;
    size_t after = record->line.cursor; /* the set-up that is looked at */
    while (after > 0 && !(entries[after - 1].is_setup &&
                          record->setups[entries[after - 1].setup].cube.size == size)) {
        after--;
    }
    if (after == 0 || record->setups[entries[after - 1].setup].kind != SETUP_PAINTED) {
        return false;
    }
    const game_setup setup = record->setups[entries[after - 1].setup];
    move_list moves = {0};
    bool is_done = true;
    for (; is_done && after < record->line.cursor && !entries[after].is_setup; after++) {
        is_done = move_list_push(&moves, entries[after].move);
    }
    is_done = is_done &&
              board_set_up(context->board, context->services, &setup, moves.moves, moves.count);
    move_list_free(&moves);
    return is_done;
}

/* The first lesson has nothing to solve: its turns are what is followed. */
static void follow_the_turns(place_context *context, const course_lesson *lesson,
                             const cube_state *solved) {
    cube_plan all = {0};
    for (int i = 0; i < lesson->case_count; i++) {
        const beginner_plan some = beginner_moves_of(lesson->cases[i].moves, solved->size);
        for (int made = 0; made < some.length; made++) {
            all.moves[all.length++] = some.moves[made];
        }
    }
    scramble_guide_start(context, solved, all.moves, (size_t)all.length);
}

static void mix(game_learn *learn, place_context *context) {
    const cube_course *course = learn_course(context->view);
    const int lesson = learn_lesson(context->view);
    learn->mixed = learn_colours(context->view).cube;
    if (course->lessons[lesson].kind == COURSE_TURNS) {
        follow_the_turns(context, &course->lessons[lesson], &learn->mixed);
        return;
    }
    random_source random = shuffle_take_random(context->shuffle);
    const cube_plan scramble = course_scramble_for(course, lesson, &random);
    scramble_guide_start(context, &learn->mixed, scramble.moves, (size_t)scramble.length);
    scramble_guide_then(
        context,
        (game_command){.id = COMMAND_IN_PLACE, .subject = LEARN_REAL_CUBE, .value = REAL_MIXED});
    cube_apply_all(&learn->mixed, scramble.moves, (size_t)scramble.length);
}

static void bring_real_cube(game_learn *learn, place_context *context, real_cube_source source) {
    const game_history *followed = &context->boards[TAB_MY_CUBE]->history;
    game_setup setup = {.cube = learn->mixed};
    learn->page = LEARN_PAGE_LESSON;
    if (source == REAL_SCANNED) {
        follow_scan(context, true);
    } else if (source == REAL_TO_MIX) {
        mix(learn, context);
    } else if (source == REAL_FOLLOWED) {
        setup = *history_setup(followed);
        setup.cube = followed->now.cube;
        follow_teach(context, &setup, true);
    } else if (setup.cube.size != 0) {
        follow_teach(context, &setup, true);
    }
}

/* ---- Commands and keys ---- */

static void pick(game_learn *learn, const game_view *view, bool is_piece, int number) {
    const cube_course *course = learn_course(view);
    const int count =
        is_piece ? course->piece_kind_count : course->lessons[learn_lesson(view)].case_count;
    const bool is_borrowed = course_borrowed_lesson(course, learn_lesson(view)) != 0;
    learn->picked = number < 0 || number >= count || is_borrowed ? PICKED_GOAL
                    : is_piece                                   ? PICKED_PIECE
                                                                 : PICKED_CASE;
    learn->picked_number = number;
}

static void act(place_context *context, learn_action action, int value) {
    game_learn *learn = context->states[PLACE_LEARN];
    const game_view *view = context->view;
    switch (action) {
    case LEARN_OPEN_LESSON:
        learn_open_lesson(context, learn_course(view)->size, value);
        break;
    case LEARN_OPEN_BORROWED:
        learn_open_lesson(context, 3, value);
        break;
    case LEARN_OPEN_PAGE:
        open_page(context, (learn_page)value);
        break;
    case LEARN_SAVE_SHEET:
        learn_save_sheet(context, learn_course(view));
        break;
    case LEARN_REVIEW:
        review(context);
        break;
    case LEARN_PICK_CASE:
    case LEARN_PICK_PIECE:
        pick(learn, view, action == LEARN_PICK_PIECE, value);
        break;
    case LEARN_SHOW:
    case LEARN_TRY:
        start_exercise(learn, context, action == LEARN_SHOW ? MODE_SHOW : MODE_TRY);
        break;
    case LEARN_TRY_OWN_CUBE:
        if (view->advice->tutor.has_lesson && learn_has_own_cube(view)) {
            exercise_open_on(context, context->boards[TAB_LEARN],
                             view->advice->tutor.lesson.bottom);
        }
        break;
    case LEARN_REAL_CUBE:
        bring_real_cube(learn, context, (real_cube_source)value);
        break;
    case LEARN_ACTION_COUNT:
        break;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_learn *learn = state;
    const bool is_reading = learn->page != LEARN_PAGE_OWN_CUBE;
    switch (command->id) {
    case COMMAND_IN_PLACE:
        act(context, (learn_action)command->subject, command->value);
        return true;
    case COMMAND_OPEN_LEARN:
        return true;
    case COMMAND_SWITCH_SIZE:
        learn->keeps_page = is_reading;
        learn->picked = PICKED_GOAL;
        return command->value == context->view->cube->size || /* it has the size that was wanted */
               take_up_real_cube(context, command->value);
    case COMMAND_HINT:
    case COMMAND_AUTOSOLVE:
    case COMMAND_STEP_FORWARD:
        if (is_reading && !learn_has_own_cube(context->view)) {
            act(context, LEARN_SHOW, 0);
            return true;
        }
        learn->page = LEARN_PAGE_OWN_CUBE;
        return false;
    default:
        return false;
    }
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    const game_learn *learn = state;
    const int way = event->key == KEY_UP || event->key == KEY_LEFT ? -1 : 1;
    if (learn->page == LEARN_PAGE_OWN_CUBE || event->released || event->modifiers != 0) {
        return false;
    }
    if (event->key == KEY_UP || event->key == KEY_DOWN) {
        act(context, LEARN_OPEN_LESSON,
            course_lesson_beside(learn_course(context->view), learn_lesson(context->view), way));
    } else if (event->key == KEY_LEFT || event->key == KEY_RIGHT) {
        act(context, LEARN_PICK_CASE,
            (learn->picked == PICKED_CASE ? learn->picked_number : TASK_NONE) + way);
    } else if (event->key != KEY_SPACE && event->key != KEY_ENTER) {
        return false;
    } else if (!event->repeated) {
        act(context, event->key == KEY_SPACE ? LEARN_SHOW : LEARN_TRY, 0);
    }
    return true;
}

/* ---- The place ---- */

/* Whatever changes the own cube brings it into view. Undo may bring a real one back. */
static game_time update(void *state, place_context *context, const board_change *change) {
    game_learn *learn = state;
    const game_history *history = &context->board->history;
    const bool has_changed = learn->seen_revision != history->revision;
    const bool awaits_switch = context->then.id == COMMAND_SWITCH_SIZE;
    if (has_changed && !learn->keeps_page &&
        (learn_has_own_cube(context->view) || change->kind == CHANGE_MOVES)) {
        learn->page = LEARN_PAGE_OWN_CUBE;
    }
    if (learn->page == LEARN_PAGE_OWN_CUBE && learn_has_real_cube(context->view)) {
        learn->page = LEARN_PAGE_LESSON;
        context->go_to = PLACE_REAL_LESSON;
    }
    learn->seen_revision = history->revision;
    learn->keeps_page &= awaits_switch;
    if (learn->page != LEARN_PAGE_OWN_CUBE) {
        playback_stop(context->playback);
    }
    return TIME_NEVER;
}

static bool enter(void *state, place_context *context) {
    (void)state;
    progress_set_in_faster(context, false);
    return true;
}

/* The tab opens where it was left, or at first in the half that was last used. */
static place_id variant(const game_view *view) {
    const place_id half = progress_was_in_faster(view) ? PLACE_TRAIN : PLACE_LEARN;
    switch (view->left_at[TAB_LEARN]) {
    case PLACE_EXERCISE:
        return exercise_is_under_way(view) ? PLACE_EXERCISE : PLACE_LEARN;
    case PLACE_PLAY:
        return learn_has_real_cube(view) ? PLACE_REAL_LESSON : half;
    case PLACE_LEARN:
    case PLACE_REAL_LESSON:
    case PLACE_LESSON_RECOVERY:
    case PLACE_TYPING:
    case PLACE_GALLERY:
    case PLACE_SCRAMBLE_GUIDE:
        return learn_has_real_cube(view) ? PLACE_REAL_LESSON : PLACE_LEARN;
    default:
        return PLACE_TRAIN;
    }
}

/* A page's cube is a picture, which a drag only looks round. No stray key turns a real cube. */
static bool allows(const game_view *view, command_id command) {
    const bool is_reading = learn_of(view)->page != LEARN_PAGE_OWN_CUBE;
    return command != COMMAND_NEXT_METHOD &&
           !(is_reading && (command == COMMAND_GRAB || command == COMMAND_SETTLE)) &&
           !(command == COMMAND_TURN && learn_has_real_cube(view));
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    const game_learn *learn = learn_of(view);
    if (learn->page == LEARN_PAGE_OWN_CUBE) {
        return;
    }
    const cube_course *course = learn_course(view);
    const int lesson = learn_lesson(view);
    const course_lesson *written = &course->lessons[lesson];
    const held_cube colours = learn_colours(view);
    const course_case *picked =
        learn->picked == PICKED_PIECE && learn->picked_number < course->piece_kind_count
            ? &course->piece_kinds[learn->picked_number]
        : learn->picked == PICKED_CASE && learn->picked_number < written->case_count &&
                written->kind == COURSE_STAGE
            ? &written->cases[learn->picked_number]
            : NULL;
    /* The page of the borrowed lessons shows where they start from: the reduced cube. */
    const int goal = course_borrowed_lesson(course, lesson) != 0
                         ? course_listed_lesson(course, lesson) - 1
                         : lesson;
    const course_picture drawn = picked != NULL
                                     ? course_case_picture(course, lesson, picked, &colours)
                                     : course_goal_picture(course, goal, &colours);
    *look = (cube_look){
        .cube = drawn.cube,
        .from_below = drawn.style.from_below,
        .dimmed = sticker_set_without(sticker_set_all(course->size), drawn.style.coloured)};
    *palette = palette_of(view->settings, NULL);
}

const game_place learn_place = {.tab = TAB_LEARN,
                                .variant = variant,
                                .state_size = sizeof(game_learn),
                                .largest_size = COURSE_MAX_SIZE,
                                .lessons = LESSONS_ALWAYS,
                                .enter = enter,
                                .command = take_command,
                                .key = take_key,
                                .update = update,
                                .allows = allows,
                                .show = show};
