#include "viewer/game/panels.h"

#include "viewer/game/sizes.h"

/* One thing at a time, from the top. */
static void escape(game_view *view, place_context *context) {
    if (view->panel != PANEL_NONE) {
        view->panel = PANEL_NONE;
    } else if (view->in != PLACE_PLAY) {
        context->go_to = view->place->visits ? place_of_tab(view->tab) : view->place->back;
    } else {
        playback_dismiss(context->playback, context->advice);
        notices_dismiss_shown(&context->services->notices);
    }
}

static void toggle(game_view *view, game_panel panel) {
    view->panel = view->panel == panel ? PANEL_NONE : panel;
}

void panels_close_menu(game_view *view, command_id chosen) {
    const bool stays =
        chosen == COMMAND_ESCAPE ||
        (view->panel == PANEL_MORE ? chosen == COMMAND_SHOW_MORE || chosen == COMMAND_SET
         : view->panel == PANEL_SIZES
             ? chosen == COMMAND_SHOW_SIZES || chosen == COMMAND_SMALLER_CUBE ||
                   chosen == COMMAND_LARGER_CUBE
             : true);
    view->panel = stays ? view->panel : PANEL_NONE;
}

/* A digit chooses its size, and the arrows go through the list. */
static bool take_size_key(const game_view *view, place_context *context, int key) {
    if (key == KEY_ENTER || key - '0' == sizes_current(view)) {
        context->then = (game_command){.id = COMMAND_SHOW_SIZES};
    } else if (key >= '1' && key <= '9') {
        context->then = (game_command){.id = COMMAND_SWITCH_SIZE, .value = key - '0'};
    } else if (key >= KEY_LEFT && key <= KEY_DOWN) {
        context->then = (game_command){
            .id = key == KEY_UP || key == KEY_LEFT ? COMMAND_SMALLER_CUBE : COMMAND_LARGER_CUBE};
    } else {
        return false;
    }
    return true;
}

static bool take_goal_key(const game_view *view, place_context *context, const key_event *event) {
    const goal_choice *goal = &view->advice->search.goal;
    const int step = event->key == KEY_UP || event->key == KEY_LEFT ? -1 : 1;
    const int goals = goal_choice_count(view->cube->size);
    const int first = goal_choice_first_down(view->cube->size);
    const int downs = DOWN_COUNT - first;
    switch (event->key) {
    case KEY_UP:
    case KEY_DOWN:
        context->then = (game_command){.id = COMMAND_SET_GOAL,
                                       .value = (goal_choice_number(goal) + step + goals) % goals};
        return true;
    case KEY_LEFT:
    case KEY_RIGHT:
        context->then =
            (game_command){.id = COMMAND_SET_GOAL_COLOUR,
                           .value = first + (goal->down - first + step + downs) % downs};
        return true;
    case KEY_ENTER:
        context->then = (game_command){.id = COMMAND_SHOW_GOALS};
        return true;
    default:
        return false;
    }
}

bool panels_take_key(const game_view *view, place_context *context, const key_event *event) {
    if (event->released || event->modifiers != 0) {
        return false;
    }
    return view->panel == PANEL_SIZES
               ? take_size_key(view, context, event->key)
               : view->panel == PANEL_GOALS && take_goal_key(view, context, event);
}

void panels_take_command(game_view *view, place_context *context, const game_command *command) {
    switch (command->id) {
    case COMMAND_SHOW_COMMANDS:
        toggle(view, PANEL_COMMANDS);
        break;
    case COMMAND_SHOW_MORE:
        toggle(view, PANEL_MORE);
        break;
    case COMMAND_SHOW_SETTINGS:
        toggle(view, PANEL_SETTINGS);
        break;
    case COMMAND_SHOW_GOALS:
        toggle(view, PANEL_GOALS);
        break;
    case COMMAND_SHOW_SIZES:
        toggle(view, PANEL_SIZES);
        break;
    case COMMAND_TOGGLE_OVERLAY:
        view->overlay_hidden = !view->overlay_hidden;
        view->panel = PANEL_NONE;
        break;
    case COMMAND_ESCAPE:
        escape(view, context);
        break;
    case COMMAND_DISMISS:
        notices_dismiss(&context->services->notices, command->value);
        break;
    case COMMAND_OPEN_FILE:
        jobs_ask(&context->services->jobs, (job_request){.kind = JOB_CHOOSE_FILES});
        break;
    case COMMAND_DOWNLOAD_TIMES:
        jobs_ask(&context->services->jobs, (job_request){.kind = JOB_EXPORT_TIMES});
        break;
    case COMMAND_PICTURE_CUBE:
    case COMMAND_PICTURE_NET:
    case COMMAND_RESET_VIEW:
    case COMMAND_FULL_SCREEN:
    case COMMAND_QUIT:
        services_perform(context->services, command->id);
        break;
    default:
        break;
    }
}
