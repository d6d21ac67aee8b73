#include "viewer/game/places/my_cube/recovery.h"

#include "core/scan/grid.h"
#include "core/scan/likeness.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/real_lesson.h"
#include "viewer/game/places/my_cube/slip_camera.h"
#include "viewer/game/places/paint/paint_keys.h"

const game_recovery *recovery_of(const game_view *view) {
    return view->states[PLACE_RECOVERY];
}

/* With no memory for the suspects, the way on is to scan again. */
static void start(game_recovery *recovery, game_services *services) {
    recovery->is_lost =
        !slips_start(&recovery->search, &recovery->start, &recovery->moves, recovery->made);
    recovery->picks = 0;
    recovery->misfit = false;
    if (recovery->is_lost) {
        notices_add_no_memory(&services->notices);
    }
}

static void go_on_if_found(game_recovery *recovery, place_context *context) {
    const slip_search *search = &recovery->search;
    const slip_suspect *slip = slips_found(search);
    recovery->is_lost = slip == NULL && search->faces_seen == FACE_COUNT;
    if (slip == NULL) {
        return;
    }
    const cube_state cube = suspect_cube(&search->suspects, slip);
    if (context->view->tab == TAB_LEARN) {
        real_lesson_go_on_from(context, &cube, words_for_slip(slip, recovery->made, false).text);
    } else {
        const cube_plan known = suspect_way_home(&search->suspects, slip);
        follow_go_on_from(context, &cube, &known, words_for_slip(slip, recovery->made, true).text);
    }
}

/* ---- By camera ---- */

bool recovery_has_seen(const game_recovery *recovery, const scan_face *face) {
    bool has = false;
    for (int i = 0; i < recovery->search.sighting_count; i++) {
        has |= faces_alike(&recovery->search.sightings[i], face);
    }
    return has;
}

static void see(game_recovery *recovery, place_context *context, const scan_face *face) {
    slip_search *search = &recovery->search;
    if (recovery->is_lost || recovery_has_seen(recovery, face)) {
        return;
    }
    recovery->misfit =
        face->size != search->start.size || !slips_see(search, face, context->view->palette.scheme);
    if (!recovery->misfit) {
        if (search->needs_picture) {
            viewfinder_stop(&recovery->finder, &context->services->jobs);
        }
        go_on_if_found(recovery, context);
    }
}

static void take_photo(void *state, place_context *context, cube_sighting *photo) {
    game_recovery *recovery = state;
    const scan_grid *grid = &photo->of_size[recovery->search.start.size - CUBE_MIN_SIZE];
    if (grid->size == 0) {
        notices_add(&context->services->notices, NOTICE_PROBLEM,
                    "No side of your cube was found in %s.", photo->name.text);
        return;
    }
    const scan_face face = grid_sample(&photo->image, grid);
    see(recovery, context, &face);
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_recovery *recovery = state;
    if (viewfinder_steadiness(&recovery->finder) >= 1) {
        viewfinder_wait_again(&recovery->finder);
        see(recovery, context, &recovery->finder.face);
    }
    return TIME_NEVER;
}

static void receive(void *state, game_services *services, job_result *result) {
    game_recovery *recovery = state;
    viewfinder_receive(&recovery->finder, services, result);
}

/* ---- Commands ---- */

/* What a camera has seen is forgotten. */
static void go_back(game_recovery *recovery, game_services *services) {
    const bool takes_back_a_pick = !recovery->is_lost || recovery->search.faces_seen == FACE_COUNT;
    const int kept = recovery->search.sighting_count > 0 ? 0 : recovery->picks - takes_back_a_pick;
    start(recovery, services);
    for (; !recovery->is_lost && recovery->picks < kept; recovery->picks++) {
        slips_pick(&recovery->search, recovery->picked[recovery->picks]);
    }
}

static void act(game_recovery *recovery, place_context *context, recovery_action action,
                int value) {
    game_jobs *jobs = &context->services->jobs;
    switch (action) {
    case RECOVERY_PICK:
        if (!recovery->is_lost && value >= 0 && value < recovery->search.picture_count) {
            slips_pick(&recovery->search, value);
            recovery->picked[recovery->picks++] = (uint8_t)value;
            go_on_if_found(recovery, context);
        }
        break;
    case RECOVERY_NONE:
        recovery->is_lost = true;
        break;
    case RECOVERY_CAMERA:
        (recovery->finder.on ? viewfinder_stop : viewfinder_start)(&recovery->finder, jobs);
        start(recovery, context->services);
        break;
    case RECOVERY_BACK:
        go_back(recovery, context->services);
        break;
    case RECOVERY_SCAN:
        follow_scan(context, context->view->tab == TAB_LEARN);
        break;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE) {
        context->go_to = context->view->tab == TAB_LEARN ? PLACE_REAL_LESSON : PLACE_FOLLOW;
        return true;
    }
    if (command->id == COMMAND_IN_PLACE) {
        act(state, context, (recovery_action)command->subject, command->value);
    }
    return command->id == COMMAND_IN_PLACE;
}

/* ---- Keys ---- */

static colour_names names_by_colour(const game_view *view) {
    const cube_scheme by_colour = scheme_western();
    return palette_of(view->settings, &by_colour).names;
}

static int colour_asked_about(const game_view *view, int picture_number) {
    const slip_search *search = &recovery_of(view)->search;
    return view->palette.scheme.colour[search->pictures[picture_number][search->known]];
}

char recovery_key(const game_view *view, int picture_number) {
    static const char keys[SLIP_MAX_PICTURES + 1] = "1234567890-=";
    if (!slips_ask_about_one_sticker(&recovery_of(view)->search)) {
        return keys[picture_number];
    }
    const colour_names names = names_by_colour(view);
    const int colour = colour_asked_about(view, picture_number);
    const char initial = paint_initial(&names, colour);
    return (char)(initial != 0 ? initial : keys[colour]);
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_recovery *recovery = state;
    const game_view *view = context->view;
    if (recovery->is_lost || recovery->finder.on || event->released || event->modifiers != 0) {
        return false;
    }
    const colour_names names = names_by_colour(view);
    const int typed = paint_colour_typed(&names, event);
    for (int i = 0; i < recovery->search.picture_count && !event->repeated; i++) {
        const char key = recovery_key(view, i);
        if (slips_ask_about_one_sticker(&recovery->search)
                ? typed == colour_asked_about(view, i)
                : event->key == key || event->position == key) {
            act(recovery, context, RECOVERY_PICK, i);
            return true;
        }
    }
    return typed >= 0; /* a colour's letter must not open another place */
}

/* ---- The place ---- */

static bool enter(void *state, place_context *context) {
    game_recovery *recovery = state;
    const game_history *history = &context->board->history;
    if (context->view->tab == TAB_LEARN) {
        recovery->moves = real_lesson_recent_turns(context->view, &recovery->made);
    } else {
        recovery->moves = follow_moves(history);
        recovery->made = (int)history_moves_made(history);
    }
    recovery->start = history->now.cube;
    for (int i = recovery->made; i > 0; i--) {
        cube_apply(&recovery->start, move_inverse(recovery->moves.moves[i - 1]));
    }
    start(recovery, context->services);
    return true;
}

static void leave(void *state, place_context *context) {
    game_recovery *recovery = state;
    viewfinder_stop(&recovery->finder, &context->services->jobs);
    suspects_free(&recovery->search.suspects);
    preferences_set(&context->services->preferences, SETTING_FOLLOWING, TAB_PLAY);
}

static void free_state(void *state) {
    game_recovery *recovery = state;
    suspects_free(&recovery->search.suspects);
    sighting_free(&recovery->finder.frame);
}

const game_place recovery_place = {.tab = TAB_MY_CUBE,
                                   .keeps_awake = true,
                                   .state_size = sizeof(game_recovery),
                                   .free = free_state,
                                   .hides_cube = true,
                                   .enter = enter,
                                   .leave = leave,
                                   .command = take_command,
                                   .key = take_key,
                                   .photo = take_photo,
                                   .update = update,
                                   .receive = receive,
                                   .allows = follow_allows};

const game_place lesson_recovery_place = {.tab = TAB_LEARN,
                                          .keeps_awake = true,
                                          .shares = PLACE_RECOVERY,
                                          .hides_cube = true,
                                          .lessons = LESSONS_ALWAYS,
                                          .enter = enter,
                                          .leave = leave,
                                          .command = take_command,
                                          .key = take_key,
                                          .photo = take_photo,
                                          .update = update,
                                          .allows = follow_allows};
