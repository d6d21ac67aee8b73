#include "viewer/game/command.h"

#include "viewer/game/actions.h"
#include "viewer/game/game.h"

#include <string.h>

// clang-format off
static const command_info infos[COMMAND_COUNT] = {
    [COMMAND_NONE] = {.run = act_nothing},

    [COMMAND_SHUFFLE] = {"shuffle", "Shuffle", "Shuffle", act_shuffle, NULL, GROUP_CUBE, 0},
    [COMMAND_RESET] = {"reset", "Reset", "Reset to a fresh cube", act_reset, NULL, GROUP_CUBE, 0},
    [COMMAND_SWITCH_SIZE] = {"switch-cube", "Switch Cube", "Switch between 2x2 and 3x3",
        act_switch_size, NULL, GROUP_CUBE, 0},
    [COMMAND_UNDO] = {"undo", "Undo", "Undo", act_undo, can_undo, GROUP_CUBE, TRAIT_REPEATS},
    [COMMAND_REDO] = {"redo", "Redo", "Redo", act_redo, can_redo, GROUP_CUBE, TRAIT_REPEATS},
    [COMMAND_RESTORE] = {"restore", "Restore Undone Steps", "Restore replaced steps",
        act_restore, can_restore, GROUP_CUBE, TRAIT_OCCASIONAL},
    [COMMAND_TIMER] = {"timer", "Timer", "Time your solves", timer_toggle, NULL, GROUP_CUBE, 0},

    [COMMAND_HINT] = {"hint", "Hint", "Hint", act_hint, NULL, GROUP_SOLVING, 0},
    [COMMAND_AUTOSOLVE] = {"solve", "Solve", "Autosolve, or pause",
        act_autosolve, NULL, GROUP_SOLVING, 0},
    [COMMAND_STEP_BACK] = {"step-back", "Step Back", "One step back",
        act_step_back, can_step_back, GROUP_SOLVING, TRAIT_REPEATS},
    [COMMAND_STEP_FORWARD] = {"step-forward", "Step Forward", "One step forward",
        act_step_forward, can_step_forward, GROUP_SOLVING, TRAIT_REPEATS},
    [COMMAND_REPLAY] = {"replay", "Replay", "Play the undone moves",
        act_replay, can_replay, GROUP_SOLVING, 0},
    [COMMAND_TO_START] = {"to-start", "Go to Start", "Start of the timeline",
        act_go_to, can_step_back, GROUP_SOLVING, 0},
    [COMMAND_TO_END] = {"to-end", "Go to End", "End of the timeline",
        act_go_to, can_go_to_end, GROUP_SOLVING, 0},
    [COMMAND_NEXT_METHOD] = {"method", "Next Method", "Shortest, retrace or teach me",
        act_next_choice, NULL, GROUP_SOLVING, 0},
    [COMMAND_FASTER] = {"faster", "Faster", "Faster", act_change_speed, NULL, GROUP_SOLVING, TRAIT_REPEATS},
    [COMMAND_SLOWER] = {"slower", "Slower", "Slower", act_change_speed, NULL, GROUP_SOLVING, TRAIT_REPEATS},
    [COMMAND_TAKE_SHORTER] = {"take-shorter", "Take Shorter Plan", "Take a shorter plan",
        act_take_shorter, advice_has_shorter, GROUP_SOLVING, TRAIT_OCCASIONAL},
    [COMMAND_KEEP_SEARCHING] = {"keep-searching", "Keep Searching", "Go on with the proof",
        act_keep_searching, can_keep_searching, GROUP_SOLVING, TRAIT_OCCASIONAL},
    [COMMAND_WAY_BACK] = {"way-back", "Take Me Back", "Take back a wrong move",
        act_way_back, tutor_has_way_back, GROUP_SOLVING, TRAIT_OCCASIONAL},
    [COMMAND_BUILD_TABLES] = {"build-tables", "Build Solver Tables", "Build the solver's tables",
        act_in_host, can_build_tables, GROUP_SOLVING, TRAIT_OCCASIONAL},
    [COMMAND_CANCEL_TABLES] = {"cancel-tables", "Cancel Building", "Stop building them",
        act_in_host, can_cancel_tables, GROUP_SOLVING, TRAIT_OCCASIONAL},

    [COMMAND_ENTER_CUBE] = {"enter-cube", "Enter My Cube", "Enter my cube",
        act_enter_cube, NULL, GROUP_BRING, 0},
    [COMMAND_TYPE_MOVES] = {"type-moves", "Type Moves", "Type moves",
        act_type_moves, NULL, GROUP_BRING, 0},
    [COMMAND_PATTERNS] = {"patterns", "Patterns", "Patterns", act_patterns, NULL, GROUP_BRING, 0},
    [COMMAND_PASTE] = {"paste", "Paste a Cube", "Paste a cube or moves",
        act_in_host, NULL, GROUP_BRING, 0},
    [COMMAND_NEXT_CUBE] = {"next-cube", "Next Cube", "Next cube of a file",
        act_leaf, can_leaf_forward, GROUP_BRING, TRAIT_OCCASIONAL},
    [COMMAND_PREVIOUS_CUBE] = {"previous-cube", "Previous Cube", "Previous cube of a file",
        act_leaf, can_leaf_back, GROUP_BRING, TRAIT_OCCASIONAL},
    [COMMAND_CLOSE_FILE] = {"close-file", "Close File", "Close the file",
        act_close_file, can_close_file, GROUP_BRING, TRAIT_OCCASIONAL},
    [COMMAND_COPY_STATE] = {"copy", "Copy the State", "Copy the state",
        act_copy_state, NULL, GROUP_BRING, 0},
    [COMMAND_COPY_MOVES] = {"copy-moves", "Copy the Moves", "Copy the moves",
        act_copy_moves, can_copy_moves, GROUP_BRING, 0},
    [COMMAND_PICTURE_CUBE] = {"save-cube", "Save Cube Picture", "Save a picture of the cube",
        act_in_host, NULL, GROUP_BRING, 0},
    [COMMAND_PICTURE_NET] = {"save-net", "Save Net Picture", "Save a picture of the net",
        act_in_host, NULL, GROUP_BRING, 0},

    [COMMAND_TOGGLE_CUTOUT] = {"cutout", "Toggle Cutout", "Unfolded net or front face",
        act_next_choice, NULL, GROUP_WINDOW, 0},
    [COMMAND_TOGGLE_VIEW] = {"view", "Flat View", "3D view or flat view",
        act_next_choice, NULL, GROUP_WINDOW, 0},
    [COMMAND_RESET_VIEW] = {"reset-view", "Reset View", "Back to the usual view",
        act_in_host, NULL, GROUP_WINDOW, 0},
    [COMMAND_TOGGLE_OVERLAY] = {"overlay", "Hide Panels", "Hide or show the panels",
        act_toggle_overlay, NULL, GROUP_WINDOW, 0},
    [COMMAND_FULL_SCREEN] = {"full-screen", "Full Screen", "Full screen",
        act_in_host, NULL, GROUP_WINDOW, 0},
    [COMMAND_SHOW_COMMANDS] = {"commands", "Click for Commands", "All commands",
        act_toggle_panel, NULL, GROUP_WINDOW, 0},
    [COMMAND_SHOW_MORE] = {"more", "More", "The More menu", act_toggle_panel, NULL, GROUP_WINDOW, 0},
    [COMMAND_SHOW_SETTINGS] = {"settings", "Settings", "Settings",
        act_toggle_panel, NULL, GROUP_WINDOW, 0},
    [COMMAND_ESCAPE] = {"escape", "Close", "Leave a mode or panel", act_escape, NULL, GROUP_WINDOW, 0},
    [COMMAND_QUIT] = {"quit", "Quit", "Quit", act_in_host, NULL, GROUP_WINDOW, 0},

    [COMMAND_TURN] = {.run = act_turn},
    [COMMAND_GRAB] = {.run = act_grab},
    [COMMAND_SETTLE] = {.run = act_settle},
    [COMMAND_GO_TO] = {.run = act_go_to},
    [COMMAND_SET] = {.run = act_set},
    [COMMAND_SET_COLOUR] = {.run = act_set_colour},
    [COMMAND_PRACTISE] = {.run = act_practise},
    [COMMAND_DISMISS] = {.run = act_dismiss},
    [COMMAND_STICKER] = {.run = act_nothing},
    [COMMAND_MODE] = {.run = act_nothing},
};
// clang-format on

const command_info *command_info_of(command_id id) {
    return &infos[id];
}

const char *command_group_name(command_group group) {
    static const char *const names[GROUP_COUNT] = {"CUBE", "SOLVING", "YOUR OWN CUBE", "WINDOW"};
    return names[group];
}

command_id command_named(const char *name) {
    for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
        if (infos[id].name != NULL && strcmp(infos[id].name, name) == 0) {
            return id;
        }
    }
    return COMMAND_NONE;
}

bool command_available(const game_state *game, command_id id) {
    /* No mode can shut a person in. */
    const bool always = id == COMMAND_ESCAPE || id == COMMAND_QUIT || id == COMMAND_DISMISS;
    if (!always && game->mode != NULL && game->mode->allows != NULL &&
        !game->mode->allows(game, id)) {
        return false;
    }
    return infos[id].available == NULL || infos[id].available(game);
}

const char *command_label(const game_state *game, command_id id) {
    if (id == COMMAND_AUTOSOLVE && playback_is_running(&game->playback)) {
        return "Stop";
    }
    if (id == COMMAND_TOGGLE_VIEW && game_setting(game, SETTING_VIEW) == VIEW_FLAT) {
        return "3D View";
    }
    if (id == COMMAND_TOGGLE_OVERLAY && game->overlay_hidden) {
        return "Show Panels";
    }
    return infos[id].label;
}
