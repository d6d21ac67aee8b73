/* A whole CFOP solve with the tutor, on a shuffled cube or on one that is pasted. */
#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/scratch_cube.h"
#include "viewer/game/places/train/train.h"

static bool enter(void *state, place_context *context) {
    (void)state;
    const cube_state fresh = cube_fresh(3);
    scratch_set_up(context, &fresh, NULL, 0);
    context->advice->in_two_looks = progress_has_two_looks(context->view);
    context->then = (game_command){.id = COMMAND_SHUFFLE};
    return true;
}

static void take_cubes(void *state, place_context *context, cube_list *cubes) {
    (void)state;
    const listed_cube *first = &cubes->cubes[0];
    if (first->start.size != 3) {
        notices_add(&context->services->notices, NOTICE_PROBLEM,
                    "CFOP is for the 3x3, and that is another cube.");
        return;
    }
    /* Only the first is taken, as this place has no way to step through a file. */
    collection_open(context->collection, context->services, context->board, cubes);
    collection_close(context->collection);
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    (void)state;
    const teach_method *method = context->advice->method;
    if (command->id == COMMAND_IN_PLACE || command->id == COMMAND_NEXT_METHOD) {
        bool *in_two_looks = &context->advice->in_two_looks;
        *in_two_looks = command->id == COMMAND_IN_PLACE ? command->value == 0 : !*in_two_looks;
        progress_set_two_looks(context->services, *in_two_looks);
    } else if (command->id == COMMAND_PRACTISE && command->value >= 0 &&
               command->value < method_stage_count(method, 3)) {
        train_show_stage(context, method, command->value);
    } else {
        return false;
    }
    return true;
}

/* The tutor would build a shuffled cube on white. */
static game_time update(void *state, place_context *context, const board_change *change) {
    (void)state;
    game_advice *advice = context->advice;
    if (change->kind == CHANGE_SHUFFLE) {
        const int bottom = progress_bottom(context->view);
        tutor_start_over(&advice->tutor, bottom);
        tutor_plan(&advice->tutor, advice->method, context->view->algorithms, context->view->cube,
                   bottom);
    }
    return TIME_NEVER;
}

/* These would leave the 3x3 or this cube. */
static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_SWITCH_SIZE && command != COMMAND_OPEN_TYPING &&
           command != COMMAND_OPEN_GALLERY;
}

const game_place cfop_lesson_place = {.tab = TAB_LEARN,
                                      .back = PLACE_TRAIN,
                                      .uses_scratch_cube = true,
                                      .lessons = LESSONS_OF_CFOP,
                                      .full_shuffles = true,
                                      .enter = enter,
                                      .cubes = take_cubes,
                                      .command = take_command,
                                      .update = update,
                                      .allows = allows};
