#include "viewer/game/places/learn/exercise_state.h"

#include "core/teach/course_cubes.h"

const game_exercise *exercise_of(const game_view *view) {
    return view->states[PLACE_EXERCISE];
}

static int size_in(const game_view *view) {
    return course_of(board_cube(view->boards[TAB_LEARN])->size)->size;
}

static bool is_unfinished_solve(const game_exercise *exercise) {
    return exercise->now.course != NULL && !exercise->now.is_done &&
           exercise_lesson(exercise)->kind == COURSE_ALONE && exercise->mode == MODE_TRY;
}

bool exercise_is_under_way(const game_view *view) {
    const course_exercise *now = &exercise_of(view)->now;
    return now->course != NULL && !now->is_done && now->course->size == size_in(view);
}

static bool has_kept_solve(const game_view *view, kept_solve *solve) {
    return task_progress_kept_solve(&view->stored[STORED_PROGRESS], course_of(size_in(view)),
                                    solve);
}

bool exercise_has_solve_waiting(const game_view *view) {
    const exercise_state *state = view->states[PLACE_EXERCISE];
    kept_solve kept;
    return (exercise_is_under_way(view) && is_unfinished_solve(&state->current)) ||
           is_unfinished_solve(&state->waiting[size_in(view)]) || has_kept_solve(view, &kept);
}

bool exercise_is_astray(const game_view *view) {
    return history_moves_made(&view->board->history) > exercise_of(view)->good_moves;
}

/* ---- Starting ---- */

static void hand_over(game_exercise *to, game_exercise *from) {
    move_list_free(&to->put_aside);
    *to = *from;
    *from = (game_exercise){0};
}

static void put_solve_aside(exercise_state *state) {
    if (is_unfinished_solve(&state->current)) {
        hand_over(&state->waiting[state->current.now.course->size], &state->current);
    }
}

static void start(place_context *context, course_exercise fresh, const game_setup *setup,
                  exercise_mode mode) {
    exercise_state *state = context->states[PLACE_EXERCISE];
    game_exercise *exercise = &state->current;
    if (context->view->in != PLACE_EXERCISE) {
        put_solve_aside(state);
    }
    move_list_free(&exercise->put_aside);
    *exercise = (game_exercise){.mode = mode,
                                .setup = *setup,
                                .bottom = fresh.rest.wanted[FACE_D],
                                .now = fresh,
                                .shown = fresh,
                                .help = mode == MODE_SHOW ? HELP_MOVE : HELP_NONE,
                                .is_playing = mode == MODE_SHOW,
                                .due = TIME_NEVER};
    context->go_to = PLACE_EXERCISE;
}

void exercise_open(place_context *context, const cube_course *course, course_task task,
                   exercise_mode mode) {
    const cube_scheme scheme = palette_of(context->view->settings, NULL).scheme;
    const int white = (int)scheme_face_of(scheme, COLOUR_WHITE);
    random_source random = shuffle_take_random(context->shuffle);
    const game_setup setup = {.kind = SETUP_PRACTICE,
                              .cube =
                                  course_cube_for(course, task.lesson, task.task, white, &random)};
    start(context, exercise_start(course, task.lesson, task.task, &setup.cube, white), &setup,
          mode);
}

static void open_solve(place_context *context, const game_setup *setup, int bottom) {
    const cube_course *course = course_of(setup->cube.size);
    start(context, exercise_start(course, course->lesson_count - 1, 0, &setup->cube, bottom), setup,
          MODE_TRY);
}

void exercise_open_on(place_context *context, const game_board *board, int bottom) {
    const game_setup *own = history_setup(&board->history);
    const game_setup setup = {.kind = SETUP_PRACTICE,
                              .cube = *board_cube(board),
                              .has_scheme = own->has_scheme,
                              .scheme = own->scheme};
    open_solve(context, &setup, bottom);
}

bool exercise_resume_solve(place_context *context) {
    exercise_state *state = context->states[PLACE_EXERCISE];
    kept_solve kept;
    game_exercise *waiting = &state->waiting[size_in(context->view)];
    put_solve_aside(state);
    if (is_unfinished_solve(waiting)) {
        hand_over(&state->current, waiting);
        context->go_to = PLACE_EXERCISE;
    } else if (has_kept_solve(context->view, &kept)) {
        open_solve(context, &(game_setup){.kind = SETUP_PRACTICE, .cube = kept.cube}, kept.bottom);
        state->current.was_helped = kept.was_helped;
    }
    return context->go_to == PLACE_EXERCISE;
}

/* ---- What comes next ---- */

bool exercise_ends_lesson(const game_view *view) {
    const game_exercise *exercise = exercise_of(view);
    return exercise->mode != MODE_SHOW && exercise_lesson(exercise)->kind != COURSE_ALONE &&
           task_progress_next_task(&view->stored[STORED_PROGRESS], exercise->now.course,
                                   exercise_task(exercise)) == TASK_NONE;
}

exercise_sequel exercise_sequel_of(const game_view *view) {
    const game_exercise *exercise = exercise_of(view);
    const dictionary *stored = &view->stored[STORED_PROGRESS];
    const cube_course *course = exercise->now.course;
    course_task task = exercise_task(exercise);
    course_task owed;
    if (exercise->mode == MODE_SHOW && task.task + 1 < exercise_lesson(exercise)->case_count) {
        return (exercise_sequel){SEQUEL_SHOW, {task.lesson, task.task + 1}};
    }
    task.task = exercise->mode == MODE_SHOW ? TASK_NONE : task.task;
    const int next = task_progress_next_task(stored, course, task);
    if (exercise->mode == MODE_SHOW || (exercise->mode == MODE_TRY && next != TASK_NONE)) {
        return (exercise_sequel){SEQUEL_TRY, {task.lesson, next != TASK_NONE ? next : 0}};
    }
    if (exercise->mode == MODE_TRY && exercise_ends_lesson(view)) {
        return (exercise_sequel){SEQUEL_LESSON,
                                 {course_lesson_beside(course, task.lesson, 1), TASK_NONE}};
    }
    if (task_progress_next_owed(stored, course, task, &owed) > 0) {
        return (exercise_sequel){SEQUEL_REVIEW, owed};
    }
    if (exercise->mode == MODE_TRY || next != TASK_NONE) {
        return (exercise_sequel){SEQUEL_TRY, {task.lesson, next != TASK_NONE ? next : task.task}};
    }
    return (exercise_sequel){SEQUEL_LESSON, {task_progress_next_lesson(stored, course), TASK_NONE}};
}

exercise_marking exercise_marking_of(const game_view *view) {
    const game_exercise *exercise = exercise_of(view);
    return (exercise_marking){.help = exercise_is_astray(view) ? HELP_NONE : exercise->help,
                              .is_shown = exercise->mode == MODE_SHOW,
                              .is_at_rest = view->board->animation.count == 0,
                              .is_flipped = exercise->view_flipped};
}
