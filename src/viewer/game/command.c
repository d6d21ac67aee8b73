#include "viewer/game/command.h"

/* ---- When commands are available ---- */

static bool can_undo(const game_view *view) {
    return view->board->history.record.line.cursor > 1;
}

static bool can_redo(const game_view *view) {
    const entry_line *line = &view->board->history.record.line;
    return line->cursor < line->count;
}

static bool can_restore(const game_view *view) {
    return view->board->history.record.replaced.count > 0;
}

static bool can_step_back(const game_view *view) {
    return view->timeline.made > 0;
}

static bool can_step_forward(const game_view *view) {
    return history_has_move_ahead(&view->board->history) || !advice_is_done(view->advice);
}

/* The other places are there to solve the whole cube. */
static bool is_play(const game_view *view) {
    return view->in == PLACE_PLAY;
}

static bool has_goal(const game_view *view) {
    return is_play(view) && !goal_choice_is_whole(&view->advice->search.goal);
}

/* A size that has no goals may have a pattern for one, which the panel can clear. */
static bool has_goals(const game_view *view) {
    return has_goal(view) || (is_play(view) && (goal_choice_count(view->cube->size) > 1 ||
                                                view->panel == PANEL_GOALS));
}

static bool can_replay(const game_view *view) {
    return playback_is_running(view->playback) || history_has_move_ahead(&view->board->history);
}

static bool can_go_to_end(const game_view *view) {
    return view->timeline.count > view->timeline.made;
}

static bool has_shorter_plan(const game_view *view) {
    return advice_has_shorter(view->advice);
}

static bool can_keep_searching(const game_view *view) {
    const game_search *search = &view->advice->search;
    const bool rests = search->rests && !search->running &&
                       view->advice->choice == METHOD_SHORTEST &&
                       !playback_is_running(view->playback);
    return (search->ended || rests) && advice_is_shown(view->advice) && !search_is_proven(search);
}

static bool has_way_back(const game_view *view) {
    return tutor_has_way_back(&view->advice->tutor);
}

/* The 4x4 has one table, which the solver makes when it needs it. */
static bool can_build_tables(const game_view *view) {
    return view->tables->size != 4 && view->tables->status.missing && !view->tables->building;
}

static bool can_cancel_tables(const game_view *view) {
    return view->tables->building;
}

static bool has_next_cube(const game_view *view) {
    return collection_neighbour(view->collection, 1) > 0;
}

static bool has_previous_cube(const game_view *view) {
    return collection_neighbour(view->collection, -1) > 0;
}

static bool can_close_file(const game_view *view) {
    return view->collection->list.count > 0;
}

static bool can_copy_moves(const game_view *view) {
    const game_setup *setup = history_setup(&view->board->history);
    return view->place->other_cube != NULL || view->timeline.count > 0 ||
           setup->kind == SETUP_SHUFFLED ||
           (setup->kind == SETUP_LOADED && setup->scramble.count > 0);
}

static bool is_page(const game_view *view) {
    return view->is_page;
}

/* ---- The table ---- */

#define PLACE_INFO(ID, name, ...) [COMMAND_OPEN_##ID] = {__VA_ARGS__, 0, NULL},

// clang-format off
static const command_info infos[COMMAND_COUNT] = {
    PLACES(PLACE_INFO)

    [COMMAND_SHUFFLE] = {"shuffle", "Shuffle", "Shuffle", GROUP_CUBE, 0, NULL},
    [COMMAND_RESET] = {"reset", "Reset", "Reset to a fresh cube", GROUP_CUBE, 0, NULL},
    [COMMAND_SWITCH_SIZE] = {"switch-cube", "Switch Cube", "Switch between 2x2 and 3x3",
        GROUP_CUBE, 0, NULL},
    [COMMAND_SHOW_SIZES] = {"cube-size", "Cube Size", "List the sizes", GROUP_CUBE, 0, NULL},
    [COMMAND_SMALLER_CUBE] = {"smaller-cube", "Smaller Cube", "Next smaller cube",
        GROUP_CUBE, TRAIT_UNLISTED, NULL},
    [COMMAND_LARGER_CUBE] = {"larger-cube", "Larger Cube", "Next larger cube",
        GROUP_CUBE, TRAIT_UNLISTED, NULL},
    [COMMAND_UNDO] = {"undo", "Undo", "Undo", GROUP_CUBE, TRAIT_REPEATS, can_undo},
    [COMMAND_REDO] = {"redo", "Redo", "Redo", GROUP_CUBE, TRAIT_REPEATS, can_redo},
    [COMMAND_RESTORE] = {"restore", "Restore Undone Steps", "Restore replaced steps",
        GROUP_CUBE, TRAIT_OCCASIONAL, can_restore},

    [COMMAND_HINT] = {"hint", "Hint", "Hint", GROUP_SOLVING, 0, NULL},
    [COMMAND_AUTOSOLVE] = {"solve", "Solve", "Autosolve, or pause", GROUP_SOLVING, 0, NULL},
    [COMMAND_STEP_BACK] = {"step-back", "Step Back", "One step back",
        GROUP_SOLVING, TRAIT_REPEATS | TRAIT_UNLISTED, can_step_back},
    [COMMAND_STEP_FORWARD] = {"step-forward", "Step Forward", "One step forward",
        GROUP_SOLVING, TRAIT_REPEATS | TRAIT_UNLISTED, can_step_forward},
    [COMMAND_REPLAY] = {"replay", "Replay", "Play the undone moves", GROUP_SOLVING, 0, can_replay},
    [COMMAND_TO_START] = {"to-start", "Go to Start", "Start of the timeline",
        GROUP_SOLVING, 0, can_step_back},
    [COMMAND_TO_END] = {"to-end", "Go to End", "End of the timeline",
        GROUP_SOLVING, 0, can_go_to_end},
    [COMMAND_NEXT_METHOD] = {"method", "Next Method", "Shortest, retrace or teach me",
        GROUP_SOLVING, TRAIT_UNLISTED, NULL},
    [COMMAND_SHOW_GOALS] = {"goal", "Choose a Goal", "Solve only to a goal",
        GROUP_SOLVING, TRAIT_OCCASIONAL, has_goals},
    [COMMAND_CLEAR_GOAL] = {"clear-goal", "Clear Goal", "Solve the whole cube again",
        GROUP_SOLVING, TRAIT_OCCASIONAL, has_goal},
    [COMMAND_FASTER] = {"faster", "Faster", "Faster",
        GROUP_SOLVING, TRAIT_REPEATS | TRAIT_UNLISTED, NULL},
    [COMMAND_SLOWER] = {"slower", "Slower", "Slower",
        GROUP_SOLVING, TRAIT_REPEATS | TRAIT_UNLISTED, NULL},
    [COMMAND_TAKE_SHORTER] = {"take-shorter", "Take Shorter Plan", "Take a shorter plan",
        GROUP_SOLVING, TRAIT_OCCASIONAL, has_shorter_plan},
    [COMMAND_KEEP_SEARCHING] = {"keep-searching", "Keep Searching", "Go on with the proof",
        GROUP_SOLVING, TRAIT_OCCASIONAL, can_keep_searching},
    [COMMAND_WAY_BACK] = {"way-back", "Take Me Back", "Take back a wrong move",
        GROUP_SOLVING, TRAIT_OCCASIONAL, has_way_back},
    [COMMAND_BUILD_TABLES] = {"build-tables", "Build Solver Tables", "Build the solver's tables",
        GROUP_SOLVING, TRAIT_OCCASIONAL, can_build_tables},
    [COMMAND_CANCEL_TABLES] = {"cancel-tables", "Cancel Building", "Stop building them",
        GROUP_SOLVING, TRAIT_OCCASIONAL, can_cancel_tables},

    [COMMAND_PASTE] = {"paste", "Paste a Cube", "Paste a cube or moves", GROUP_OWN_CUBE, 0, NULL},
    [COMMAND_OPEN_FILE] = {"open-file", "Open a File", "Open a file of cubes",
        GROUP_OWN_CUBE, TRAIT_OCCASIONAL, NULL},
    [COMMAND_NEXT_CUBE] = {"next-cube", "Next Cube", "Next cube of a file",
        GROUP_OWN_CUBE, TRAIT_OCCASIONAL, has_next_cube},
    [COMMAND_PREVIOUS_CUBE] = {"previous-cube", "Previous Cube", "Previous cube of a file",
        GROUP_OWN_CUBE, TRAIT_OCCASIONAL, has_previous_cube},
    [COMMAND_CLOSE_FILE] = {"close-file", "Close File", "Close the file",
        GROUP_OWN_CUBE, TRAIT_OCCASIONAL, can_close_file},
    [COMMAND_COPY_STATE] = {"copy", "Copy the State", "Copy the state", GROUP_OWN_CUBE, 0, NULL},
    [COMMAND_COPY_MOVES] = {"copy-moves", "Copy the Moves", "Copy the moves",
        GROUP_OWN_CUBE, 0, can_copy_moves},
    [COMMAND_SHARE] = {"share", "Share", "Copy a link to the cube and its moves",
        GROUP_OWN_CUBE, TRAIT_OCCASIONAL, is_page},
    [COMMAND_PICTURE_CUBE] = {"save-cube", "Save Cube Picture", "Save a picture of the cube",
        GROUP_OWN_CUBE, 0, NULL},
    [COMMAND_PICTURE_NET] = {"save-net", "Save Net Picture", "Save a picture of the net",
        GROUP_OWN_CUBE, 0, NULL},
    [COMMAND_DOWNLOAD_TIMES] = {"download-times", "Export Times", "Export the solve times",
        GROUP_OWN_CUBE, TRAIT_OCCASIONAL, NULL},

    [COMMAND_TOGGLE_CUTOUT] = {"cutout", "Toggle Cutout", "Unfolded net or front face",
        GROUP_WINDOW, 0, NULL},
    [COMMAND_TOGGLE_VIEW] = {"view", "Flat View", "3D view or flat view", GROUP_WINDOW, 0, NULL},
    [COMMAND_RESET_VIEW] = {"reset-view", "Reset View", "Back to the usual view",
        GROUP_WINDOW, 0, NULL},
    [COMMAND_TOGGLE_OVERLAY] = {"overlay", "Hide Panels", "Hide or show the panels",
        GROUP_WINDOW, 0, NULL},
    [COMMAND_FULL_SCREEN] = {"full-screen", "Full Screen", "Full screen", GROUP_WINDOW, 0, NULL},
    [COMMAND_SHOW_COMMANDS] = {"commands", "Click for Commands", "All commands",
        GROUP_WINDOW, 0, NULL},
    [COMMAND_SHOW_MORE] = {"more", "More", "The More menu", GROUP_WINDOW, TRAIT_UNLISTED, NULL},
    [COMMAND_SHOW_SETTINGS] = {"settings", "Settings", "Settings", GROUP_WINDOW, 0, NULL},
    [COMMAND_ESCAPE] = {"escape", "Close", "Leave a mode or panel",
        GROUP_WINDOW, TRAIT_UNLISTED, NULL},
    [COMMAND_QUIT] = {"quit", "Quit", "Quit", GROUP_WINDOW, TRAIT_OCCASIONAL, NULL},

    [COMMAND_SET_GOAL] = {.available = is_play},
    [COMMAND_SET_GOAL_COLOUR] = {.available = is_play},
};
// clang-format on

const command_info *command_info_of(command_id id) {
    return &infos[id];
}

const char *command_group_name(command_group group) {
    static const char *const names[GROUP_COUNT] = {"PLACES", "CUBE", "SOLVING", "IN AND OUT",
                                                   "WINDOW"};
    return names[group];
}

place_id command_place(command_id id) {
    const int place = (int)id - COMMAND_OPEN_PLAY;
    return place >= 0 && place < PLACE_COUNT ? (place_id)place : PLACE_COUNT;
}

/* Another way to bring a cube in may be chosen, and the window may be worked. */
static bool suits_hidden_cube(command_id id) {
    switch (id) {
    case COMMAND_PASTE:
    case COMMAND_COPY_STATE:
    case COMMAND_COPY_MOVES:
    case COMMAND_SHARE:
    case COMMAND_OPEN_FILE:
    case COMMAND_DOWNLOAD_TIMES:
    case COMMAND_SWITCH_SIZE:
    case COMMAND_SET:
    case COMMAND_SET_COLOUR:
    case COMMAND_STICKER:
    case COMMAND_IN_PLACE:
        return true;
    case COMMAND_TOGGLE_OVERLAY:
    case COMMAND_TOGGLE_CUTOUT:
        return false;
    default:
        return command_place(id) < PLACE_COUNT || infos[id].group == GROUP_WINDOW;
    }
}

bool command_available(const game_view *view, command_id id) {
    const game_place *place = view->place;
    if (id == COMMAND_SHOW_SIZES || id == COMMAND_SMALLER_CUBE || id == COMMAND_LARGER_CUBE) {
        id = COMMAND_SWITCH_SIZE;
    }
    /* No place can shut a person in. */
    if (id == COMMAND_ESCAPE || id == COMMAND_QUIT || id == COMMAND_DISMISS) {
        return id != COMMAND_QUIT || !view->is_page;
    }
    return (!place->hides_cube || suits_hidden_cube(id)) &&
           (place->allows == NULL || place->allows(view, id)) &&
           (infos[id].available == NULL || infos[id].available(view));
}

const char *command_label(const game_view *view, command_id id) {
    if (id == COMMAND_AUTOSOLVE && playback_is_running(view->playback)) {
        return "Stop";
    }
    if (id == COMMAND_TOGGLE_VIEW && view->settings->value[SETTING_VIEW] == VIEW_FLAT) {
        return "3D View";
    }
    if (id == COMMAND_TOGGLE_OVERLAY && view->overlay_hidden) {
        return "Show Panels";
    }
    return infos[id].label;
}
