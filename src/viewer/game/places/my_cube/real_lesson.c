#include "viewer/game/places/my_cube/real_lesson.h"

#include "viewer/game/places/my_cube/follow.h"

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
    } else if (command->subject == REAL_LESSON_PUT_DOWN) {
        game_setup setup = *history_setup(&context->board->history);
        setup.cube = *context->view->cube;
        follow_teach(context, &setup, false);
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

/* The moves are on show, whatever the settings say. */
static game_time update(void *state, place_context *context, const board_change *change) {
    (void)state;
    game_services *services = context->services;
    const bool solved = cube_is_solved(context->view->cube);
    preferences_set(&services->preferences, SETTING_FOLLOWING, solved ? TAB_PLAY : TAB_LEARN);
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
    preferences_set(&context->services->preferences, SETTING_FOLLOWING, TAB_PLAY);
}

const game_place real_lesson_place = {.tab = TAB_LEARN,
                                      .hides_cube = true,
                                      .fixes_view = true,
                                      .lessons = LESSONS_ALWAYS,
                                      .enter = enter,
                                      .leave = leave,
                                      .command = take_command,
                                      .key = take_key,
                                      .update = update,
                                      .allows = follow_allows};
