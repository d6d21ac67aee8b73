#include "viewer/game/panels.h"

/* One thing at a time, from the top. */
static void escape(game_view *view, place_context *context) {
    if (view->panel != PANEL_NONE) {
        view->panel = PANEL_NONE;
    } else if (view->in != PLACE_PLAY) {
        context->go_to = PLACE_PLAY;
    } else {
        playback_dismiss(context->playback, context->advice);
        context->services->notices.count = 0;
    }
}

void panels_take_command(game_view *view, place_context *context, const game_command *command) {
    const command_id id = command->id;
    const game_panel panel = id == COMMAND_SHOW_COMMANDS   ? PANEL_COMMANDS
                             : id == COMMAND_SHOW_MORE     ? PANEL_MORE
                             : id == COMMAND_SHOW_SETTINGS ? PANEL_SETTINGS
                                                           : PANEL_NONE;
    if (panel != PANEL_NONE) {
        view->panel = view->panel == panel ? PANEL_NONE : panel;
    } else if (id == COMMAND_TOGGLE_OVERLAY) {
        view->overlay_hidden = !view->overlay_hidden;
        view->panel = PANEL_NONE;
    } else if (id == COMMAND_ESCAPE) {
        escape(view, context);
    } else if (id == COMMAND_DISMISS) {
        notices_dismiss(&context->services->notices, command->value);
    } else if (id == COMMAND_PICTURE_CUBE || id == COMMAND_PICTURE_NET ||
               id == COMMAND_RESET_VIEW || id == COMMAND_FULL_SCREEN || id == COMMAND_QUIT) {
        services_perform(context->services, id);
    }
}
