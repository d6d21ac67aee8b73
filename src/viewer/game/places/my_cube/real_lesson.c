#include "viewer/game/places/my_cube/real_lesson.h"

#include "core/cube/orbits.h"
#include "core/cube/pieces.h"
#include "viewer/game/places/learn/learn.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"

enum { RECENT_MOVES = 20 };

/* The move on the timeline at this index as a turn of the cube as it is held now, or none. */
static cube_move as_held_now(const game_timeline *timeline, size_t index) {
    cube_orientation held = orientation_upright();
    for (size_t i = index; i < timeline->made; i++) {
        if (move_kind_of(timeline_move(timeline, i)) == MOVE_ROTATION) {
            held = orientation_rotated(held, timeline_move(timeline, i));
        }
    }
    const cube_move move = timeline_move(timeline, index);
    return move_split(move).rotation.turns == 0 ? orientation_rename(held, move) : (cube_move){0};
}

cube_plan real_lesson_recent_turns(const game_view *view, int *made) {
    const game_timeline *timeline = &view->timeline;
    cube_plan turns = {0};
    for (size_t i = timeline->made > RECENT_MOVES ? timeline->made - RECENT_MOVES : 0;
         i <= timeline->made; i++) {
        *made = turns.length;
        const cube_move turn = i < timeline->count ? as_held_now(timeline, i) : (cube_move){0};
        if (turn.turns != 0) {
            turns.moves[turns.length++] = turn;
        }
    }
    return turns;
}

void real_lesson_go_on_from(place_context *context, const cube_state *cube, const char *news) {
    game_history *history = &context->board->history;
    game_setup setup = *history_setup(history);
    setup.cube = *cube;
    context->go_to = PLACE_REAL_LESSON;
    if (!cube_equal(cube, context->view->cube)) {
        history_seek(history, history->record.line.count); /* so that no moves count as replaced */
        follow_teach(context, &setup, true);
    }
    notices_add(&context->services->notices, NOTICE_PRAISE, "%s %s", news,
                words_for_holding(cube, &context->view->palette.names).text);
}

/* ---- Stepping ---- */

const game_real_lesson *real_lesson_of(const game_view *view) {
    return view->states[PLACE_REAL_LESSON];
}

int real_lesson_finished_stage(const game_view *view) {
    const game_tutor *tutor = &view->advice->tutor;
    const lesson_step *next = tutor_step(tutor);
    const bool waits = next != NULL && next != tutor->lesson.steps && next->first == tutor->made &&
                       next[-1].stage != next->stage && next[-1].found != NULL &&
                       real_lesson_of(view)->went_on_at != tutor->made;
    return waits ? next[-1].stage : STAGE_NONE;
}

/* The move before which the question is asked. A picture fits only after the set-up, and a set-up
 * of the person's own could leave their cube unlike ours. Lining the top up is a picture itself. */
static int question_of(const lesson_step *step) {
    return step->set_up_end < step->end ? step->set_up_end : step->first;
}

bool real_lesson_prepares_try(const game_view *view) {
    const lesson_step *step = tutor_step(&view->advice->tutor);
    return real_lesson_of(view)->is_trying && step != NULL && step->found != NULL &&
           view->advice->tutor.made < question_of(step);
}

bool real_lesson_is_trying(const game_view *view) {
    const game_real_lesson *real = real_lesson_of(view);
    const lesson_step *step = tutor_step(&view->advice->tutor);
    return real->is_trying && real->help < HELP_MOVE && step != NULL && step->found != NULL &&
           question_of(step) == view->advice->tutor.made &&
           real_lesson_finished_stage(view) == STAGE_NONE;
}

/* A step that was made with no help counts as it does on the screen, and so does a whole stage. */
static void note_tried_step(const game_real_lesson *real, place_context *context) {
    const game_tutor *tutor = &context->advice->tutor;
    const cube_course *course = course_of(tutor->lesson.size);
    const lesson_step *step = tutor_step(tutor);
    course_step pictured;
    if (real->help == HELP_NONE && tutor_picture(tutor, step, &pictured)) {
        const int task = (int)(pictured.found - course->lessons[pictured.lesson].cases);
        task_progress_note(context->services, course, (course_task){pictured.lesson, task},
                           OUTCOME_PASSED);
    }
    if (!real->was_helped &&
        (step->end == tutor->lesson.move_count || step[1].stage != step->stage)) {
        const int lesson = course_lesson_of_stage(step->stage);
        task_progress_note(context->services, course,
                           (course_task){lesson, course->lessons[lesson].case_count},
                           OUTCOME_PASSED);
    }
}

static void step(game_real_lesson *real, place_context *context, int steps) {
    const playback_target target = {context->services, context->board, context->advice};
    const game_tutor *tutor = &context->advice->tutor;
    const lesson_step *at = tutor_step(tutor);
    const size_t made = history_moves_made(&context->board->history);
    if (steps < 0 && made > 0) {
        playback_step_back(context->playback, target);
    } else if (steps <= 0 || at == NULL) {
        return;
    } else if (real_lesson_finished_stage(context->view) != STAGE_NONE) {
        *real = (game_real_lesson){.is_trying = real->is_trying, .went_on_at = tutor->made};
    } else if (real_lesson_is_trying(context->view)) {
        note_tried_step(real, context);
        playback_go_to(context->playback, target, made + (size_t)(at->end - tutor->made));
    } else {
        real->was_helped |= at->found != NULL && !real_lesson_prepares_try(context->view);
        playback_step_forward(context->playback, target);
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_real_lesson *real = state;
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    if (command->subject == REAL_LESSON_SCAN) {
        follow_scan(context, true);
    } else if (command->subject == REAL_LESSON_COURSE) {
        const lesson_step *at = tutor_step(&context->advice->tutor);
        learn_open_lesson(context, context->view->cube->size,
                          at != NULL ? course_lesson_of_stage(at->stage)
                                     : learn_lesson(context->view));
    } else if (command->subject == REAL_LESSON_TRY) {
        real->is_trying = !real->is_trying;
        real->help = HELP_NONE;
    } else if (command->subject == REAL_LESSON_HELP) {
        real->help = real->help == HELP_NONE ? HELP_CASE : HELP_MOVE;
        real->was_helped = true;
    } else if (command->subject == REAL_LESSON_DIFFERENT) {
        context->go_to = PLACE_LESSON_RECOVERY;
    } else if (command->subject == REAL_LESSON_PUT_DOWN) {
        game_setup setup = *history_setup(&context->board->history);
        setup.cube = *context->view->cube;
        follow_teach(context, &setup, false);
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "You now turn the cube on the screen. Undo goes back to your real one.")
            ->offer = COMMAND_UNDO;
    } else {
        step(real, context, command->subject == REAL_LESSON_NEXT ? 1 : -1);
    }
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    int steps = 0;
    const bool taken = follow_takes_key(event, &steps);
    step(state, context, taken ? steps : 0);
    return taken;
}

/* The moves are on show, whatever the settings say. */
static game_time update(void *state, place_context *context, const board_change *change) {
    game_real_lesson *real = state;
    game_services *services = context->services;
    const bool solved = cube_is_solved(context->view->cube);
    preferences_set(&services->preferences, SETTING_FOLLOWING, solved ? TAB_PLAY : TAB_LEARN);
    const cube_scheme scheme = board_palette(context->board, context->view->settings).scheme;
    tutor_resume(&context->advice->tutor, &context->board->history,
                 (int)scheme_face_of(scheme, COLOUR_WHITE));
    if (history_moves_made(&context->board->history) == 0 && change->kind != CHANGE_NONE) {
        *real = (game_real_lesson){.is_trying = real->is_trying};
    } else if (change->kind != CHANGE_NONE) {
        real->help = HELP_NONE;
    }
    if (!solved) {
        advice_follow(context->advice);
    } else if (change->kind == CHANGE_MOVES &&
               !services_setting(services, SETTING_REDUCED_MOTION)) {
        context->board->celebrated_at = services->now;
    }
    return TIME_NEVER;
}

static bool enter(void *state, place_context *context) {
    (void)state;
    services_perform(context->services, COMMAND_RESET_VIEW);
    return true;
}

static void leave(void *state, place_context *context) {
    (void)state;
    if (context->go_to != PLACE_LESSON_RECOVERY) {
        preferences_set(&context->services->preferences, SETTING_FOLLOWING, TAB_PLAY);
    }
}

/* What the real cube is held by must not be grey. Until a larger one has its centres, that is all
 * of it. A 4x4 is held by the top right corner of its front throughout. */
static sticker_set landmarks(const game_tutor *tutor, int size) {
    const lesson_step *step = tutor_step(tutor);
    if (step == NULL || size < BIG_CUBE_SIZE) {
        return (sticker_set){0};
    }
    const teach_reduction reduces = method_stage(tutor->lesson.method, size, step->stage)->reduces;
    if (reduces == REDUCE_FIRST_CENTRES || reduces == REDUCE_LAST_CENTRES) {
        return sticker_set_all(size);
    }
    return has_fixed_centres(size) ? (sticker_set){0}
                                   : piece_stickers(size, sticker_index(size, FACE_F, 0, size - 1));
}

/* Nothing points at the next move until it is wanted. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    look->dimmed =
        sticker_set_without(look->dimmed, landmarks(&view->advice->tutor, look->cube.size));
    const int stage = real_lesson_finished_stage(view);
    if (stage != STAGE_NONE || real_lesson_is_trying(view)) {
        look->arrow = (cube_move){0};
    }
    if (stage != STAGE_NONE) {
        const cube_course *course = course_of(look->cube.size);
        const int lesson = course_lesson_of_stage(stage);
        const held_cube colours = tutor_colours(&view->advice->tutor);
        look->lit = look->home = (sticker_set){0};
        look->from_below = course->lessons[lesson].is_underneath;
        look->dimmed =
            sticker_set_without(sticker_set_all(course->size),
                                course_stickers_that_matter(course, lesson, &colours, &look->cube));
    }
}

const game_place real_lesson_place = {.tab = TAB_LEARN,
                                      .state_size = sizeof(game_real_lesson),
                                      .keeps_awake = true,
                                      .hides_cube = true,
                                      .fixes_view = true,
                                      .lessons = LESSONS_ALWAYS,
                                      .enter = enter,
                                      .leave = leave,
                                      .command = take_command,
                                      .key = take_key,
                                      .update = update,
                                      .allows = follow_allows,
                                      .show = show};
