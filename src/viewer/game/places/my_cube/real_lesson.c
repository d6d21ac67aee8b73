#include "viewer/game/places/my_cube/real_lesson.h"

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
    return move_kind_of(move) == MOVE_FACE ? orientation_rename(held, move) : (cube_move){0};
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

static void step(place_context *context, int steps) {
    const playback_target target = {context->services, context->board, context->advice};
    if (steps > 0 && !cube_is_solved(context->view->cube)) {
        playback_step_forward(context->playback, target);
    } else if (steps < 0 && history_moves_made(&context->board->history) > 0) {
        playback_step_back(context->playback, target);
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    (void)state;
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
        step(context, command->subject == REAL_LESSON_NEXT ? 1 : -1);
    }
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    (void)state;
    int steps = 0;
    const bool taken = follow_takes_key(event, &steps);
    step(context, taken ? steps : 0);
    return taken;
}

/* Somebody who came for one lesson should hear when it is over. */
static void praise_finished_stage(place_context *context) {
    const game_tutor *tutor = &context->advice->tutor;
    const lesson_step *next = tutor_step(tutor);
    if (next == NULL || next->first != tutor->made || next == tutor->lesson.steps ||
        next[-1].stage == next->stage) {
        return;
    }
    const cube_course *course = course_of(tutor->lesson.size);
    const held_cube colours = tutor_colours(tutor);
    const short_text title =
        course_words(course->lessons[course_lesson_of_stage(next[-1].stage)].title, &colours,
                     &context->view->palette.names);
    notices_add(&context->services->notices, NOTICE_PRAISE, "%s: done!", title.text)->topic =
        TOPIC_CUBE;
}

/* The moves are on show, whatever the settings say. */
static game_time update(void *state, place_context *context, const board_change *change) {
    (void)state;
    game_services *services = context->services;
    const bool solved = cube_is_solved(context->view->cube);
    preferences_set(&services->preferences, SETTING_FOLLOWING, solved ? TAB_PLAY : TAB_LEARN);
    if (change->kind == CHANGE_MOVES && change->cause == CAUSE_ADVICE) {
        praise_finished_stage(context);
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

const game_place real_lesson_place = {.tab = TAB_LEARN,
                                      .keeps_awake = true,
                                      .hides_cube = true,
                                      .fixes_view = true,
                                      .lessons = LESSONS_ALWAYS,
                                      .enter = enter,
                                      .leave = leave,
                                      .command = take_command,
                                      .key = take_key,
                                      .update = update,
                                      .allows = follow_allows};
