#include "viewer/game/game.h"

#include "core/base/array.h"
#include "viewer/game/depth.h"
#include "viewer/game/desk.h"
#include "viewer/game/documents.h"
#include "viewer/game/panels.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/places.h"
#include "viewer/game/places/timer/timer.h"
#include "viewer/game/saving/autosave.h"
#include "viewer/game/sizes.h"

#include <stdlib.h>
#include <string.h>

struct game_state {
    game_services services;
    game_desk desks[TAB_COUNT];
    game_desk scratch;
    game_desk *desk; /* that is in use */
    game_shuffle shuffle;
    game_tables tables;
    game_autosave autosave;
    last_size last_size;
    text_buffer last_text; /* that was read as a cube, in case it is wanted at another size */
    void *states[PLACE_COUNT];

    game_view view; /* the place, the panel and the overlay are kept nowhere else */
    place_context context;
    game_time place_due, save_due;
    bool saving_is_over;
    bool is_read_only;
    int flags[SETTING_COUNT];
    bool key_was_command; /* the last one, so its text is not typed into the place that it opened */

    input_queue held;
};

/* ---- Keeping every part up to date ---- */

static void update_view(game_state *game) {
    game_view *view = &game->view;
    const game_desk *desk = game->desk;
    const game_jobs *jobs = &game->services.jobs;
    view->now = game->services.now;
    view->waiting = game->shuffle.awaited || jobs_is_pending(jobs, JOB_LOAD) ||
                    jobs_is_pending(jobs, JOB_READ_CLIPBOARD) ||
                    jobs_is_pending(jobs, JOB_READ_CUBES);
    view->timeline = timeline_of(&desk->playback, &desk->board.history, &desk->advice);
    view->turning = playback_turning(&desk->playback, &desk->board, &desk->advice);
    view->palette = desk->advice.palette;
    view->look = desk_look(desk, view->turning);
    if (view->place->show != NULL) {
        view->place->show(view, &view->look, &view->palette);
    }
}

static void order_scramble(game_state *game) {
    const game_place *place = game->view.place;
    const int size = place->shuffle_size != NULL ? place->shuffle_size(game->states[game->view.in])
                                                 : game->view.cube->size;
    const int distance =
        place->full_shuffles ? 0 : settings_number(game->view.settings, SETTING_SHUFFLE);
    shuffle_order(&game->shuffle, &game->services.jobs, size, distance);
}

static playback_target target_of(game_state *game) {
    return (playback_target){&game->services, &game->desk->board, &game->desk->advice};
}

/* When the program is ending and the last tries are over, what is still unsaved is printed. */
static void save(game_state *game) {
    game_services *services = &game->services;
    /* Out of sight, a phone may end a page without a word. */
    const bool is_urgent = services->ending || !game->view.watched;
    game->save_due = autosave_update(&game->autosave, services, game->view.boards, is_urgent);
    game->save_due = fmin(game->save_due, places_save(game->states, services));
    const bool was_over = game->saving_is_over;
    game->saving_is_over = services->ending && !jobs_are_saving(&services->jobs);
    if (!game->saving_is_over || was_over) {
        return;
    }
    autosave_print_unsaved(&game->autosave, services, game->view.boards);
    places_print_unsaved(game->states, services);
}

/* Passes the board's change on to all that follow it. A cube that the place sets up meanwhile is
 * another change, and so is a step of the plan. */
static void update(game_state *game) {
    const game_place *place = game->view.place;
    game_services *services = &game->services;
    order_scramble(game); /* first, so that a place never takes one that was ordered for another */
    do {
        const board_change change = desk_update(
            game->desk, services, (advice_audience){place->lessons, game->view.watched});
        game->place_due = place->update != NULL
                              ? place->update(game->states[game->view.in], &game->context, &change)
                              : TIME_NEVER;
    } while (game->desk->board.change.kind != CHANGE_NONE ||
             playback_make_step(&game->desk->playback, target_of(game)));
    order_scramble(game);
    tables_update(&game->tables, services, &game->desk->advice);
    save(game);
    services->notices.covered = !game->view.watched || game->view.panel != PANEL_NONE;
    update_view(game);
}

/* ---- Places ---- */

static void use_tab(game_state *game, tab_id tab, game_desk *desk) {
    game->desk = desk;
    game_view *view = &game->view;
    place_context *context = &game->context;
    desk->board.animation.clock = game->services.now;
    view->tab = tab;
    view->board = context->board = &desk->board;
    view->advice = context->advice = &desk->advice;
    view->playback = context->playback = &desk->playback;
    view->collection = context->collection = &desk->collection;
    view->cube = board_cube(&desk->board);
}

static void switch_tab(game_state *game, tab_id tab, bool to_scratch) {
    game_desk *desk = to_scratch ? &game->scratch : &game->desks[tab];
    if (tab == game->view.tab && desk == game->desk) {
        return;
    }
    desk_put_away(game->desk, &game->services);
    if (tab != TAB_PLAY && game->view.left_at[tab] == PLACE_PLAY) {
        desk_suggest_size(&game->desks[tab], &game->services,
                          sizes_suited_to_tab(tab, game->view.cube->size));
    }
    use_tab(game, tab, desk);
}

static void use_place(game_state *game, place_id id) {
    game->view.in = game->context.go_to = game->view.left_at[game->view.tab] = id;
    game->view.place = places_at(id);
}

/* The tab whose cube a pattern or typed moves are for. */
static tab_id tab_to_visit(const game_state *game) {
    return game->view.tab == TAB_LEARN ? TAB_LEARN : TAB_PLAY;
}

static void go_to(game_state *game, place_id id) {
    game_view *view = &game->view;
    if (id == view->in) {
        return;
    }
    game->context.go_to = id;
    if (view->place->leave != NULL) {
        view->place->leave(game->states[view->in], &game->context);
    }
    switch_tab(game, places_at(id)->visits ? tab_to_visit(game) : places_at(id)->tab,
               places_at(id)->uses_scratch_cube);
    if (places_at(id)->visits) {
        playback_dismiss(&game->desk->playback, &game->desk->advice);
    }
    view->panel = PANEL_NONE;
    view->depth = 0;
    view->overlay_hidden &= id == PLACE_PLAY;
    if (places_at(id)->hides_cube) {
        game->desk->board.celebrated_at = -TIME_NEVER;
        notices_dismiss_topic(&game->services.notices, TOPIC_CUBE);
    }
    if (places_at(id)->enter != NULL && !places_at(id)->enter(game->states[id], &game->context)) {
        id = PLACE_PLAY;
        switch_tab(game, TAB_PLAY, false);
    }
    use_place(game, id);
}

/* The command that starts a visit also ends it. */
static void open_place(game_state *game, place_id id) {
    id = places_at(id)->variant != NULL ? places_at(id)->variant(&game->view) : id;
    go_to(game, id == game->view.in && places_at(id)->visits ? place_of_tab(game->view.tab) : id);
}

/* ---- Commands ---- */

static void run(game_state *game, game_command *command) {
    game_view *view = &game->view;
    if (!command_available(view, command->id)) {
        if (command->id == COMMAND_PICTURE_CUBE || command->id == COMMAND_PICTURE_NET) {
            notices_add(
                &game->services.notices, NOTICE_PLAIN,
                "No picture was saved: pictures are of the cube in play, which Esc goes back to.");
        }
        return;
    }
    panels_close_menu(view, command->id);
    if (!depth_resolve(view, &game->services.notices, command) ||
        !sizes_resolve(view, &game->services.notices, command)) {
        return;
    }
    notices_take_offer(&game->services.notices, command->id);
    if (command->id == COMMAND_SWITCH_SIZE) {
        sizes_note_choice(&game->last_size, command->value);
    } else if (command->id == COMMAND_PASTE && command->subject != 0) {
        collection_ask(&game->services, INPUT_PASTE, text_buffer_text(&game->last_text),
                       command->subject);
        return;
    }
    const bool taken = view->in != PLACE_PLAY && view->place->command != NULL &&
                       view->place->command(game->states[view->in], &game->context, command);
    go_to(game, game->context.go_to);
    if (!taken && command_place(command->id) < PLACE_COUNT) {
        open_place(game, command_place(command->id));
        if (command->id == COMMAND_OPEN_TIMER && command->subject == OPEN_TO_IMPORT) {
            timer_import_offered(&game->context);
        } else if (game->context.then.id == COMMAND_NONE) {
            update_view(game);
            game->context.then = sizes_follow(&game->last_size, view);
        }
    } else if (!taken && !play_place.command(NULL, &game->context, command) &&
               !preferences_take_command(&game->services.preferences, command)) {
        panels_take_command(view, &game->context, command);
        go_to(game, game->context.go_to);
    }
}

static void follow_wishes(game_state *game) {
    do {
        go_to(game, game->context.go_to);
        update(game);
    } while (game->context.go_to != game->view.in);
}

/* Acts on the place's wishes, and brings everything up to date. */
static void finish_step(game_state *game) {
    follow_wishes(game);
    while (game->context.then.id != COMMAND_NONE) {
        game_command command = game->context.then;
        if (command.id == COMMAND_TAB && command.value >= 0 && command.value < TAB_COUNT) {
            command.id = command_of_tab((tab_id)command.value);
        }
        game->context.then = (game_command){0};
        run(game, &command);
        follow_wishes(game);
    }
    sizes_watch(&game->last_size, &game->view);
}

/* ---- Input ---- */

/* A fresh press that the place has a use for closes a panel, so a letter is never a move there. */
static bool place_takes_key(game_state *game, const key_event *event) {
    game_view *view = &game->view;
    const bool passes_panel = view->panel == PANEL_NONE ||
                              (!event->released && !event->repeated && event->key != KEY_NONE &&
                               event->key != '?' && view->panel != PANEL_SIZES);
    const bool taken = passes_panel && view->place->key != NULL &&
                       view->place->key(game->states[view->in], &game->context, event);
    view->panel = taken ? PANEL_NONE : view->panel;
    return taken;
}

static bool is_timing(const game_view *view) {
    return view->in == PLACE_TIMER || view->in == PLACE_REAL_TIMER;
}

/* On the timer, a text of times is imported. */
static void read_cubes(game_state *game, input_kind source, const char *text, int size) {
    const bool imports = is_timing(&game->view) && !game->is_read_only;
    notices_take_offer(&game->services.notices, COMMAND_PASTE); /* of an earlier text */
    text_buffer_free(&game->last_text);
    text_buffer_add_string(&game->last_text, text);
    (imports ? collection_ask_for_timer : collection_ask)(&game->services, source, text, size);
}

static void paste(game_state *game, const char *text) {
    const game_view *view = &game->view;
    if (text[0] == '\0') {
        /* X11 hands a large text over in parts, which SDL 2 takes for none. */
        notices_add(&game->services.notices, NOTICE_PROBLEM,
                    "The clipboard holds no %s: it has no text%s.",
                    is_timing(view) ? "times" : "cube",
                    view->is_page ? ""
                                  : ", or too much to paste. A large file can be dropped on the "
                                    "window");
    } else if (view->place->paste == NULL ||
               !view->place->paste(game->states[view->in], &game->context, text)) {
        read_cubes(game, INPUT_PASTE, text, view->look.cube.size);
    }
}

static void take_now(game_state *game, const game_input *input) {
    const game_place *place = game->view.place;
    void *state = game->states[game->view.in];
    const game_command *command = &input->command;
    switch (input->kind) {
    case INPUT_COMMAND:
        game->context.then = *command;
        break;
    case INPUT_KEY:
        game->key_was_command = !panels_take_key(&game->view, &game->context, &input->key) &&
                                !place_takes_key(game, &input->key) &&
                                !depth_take_key(&game->view, command) &&
                                command->id != COMMAND_NONE;
        game->context.then = game->key_was_command ? *command : game->context.then;
        break;
    case INPUT_TEXT:
        if (!game->key_was_command && place->text != NULL && game->view.panel == PANEL_NONE) {
            place->text(state, &game->context, input->text);
        }
        break;
    case INPUT_EDIT:
        if (place->edit != NULL) {
            place->edit(state, &game->context, input);
        }
        break;
    case INPUT_FOCUS:
        if (place->focus != NULL) {
            place->focus(state, &game->context, command->value != 0, command->time);
        }
        break;
    case INPUT_PASTE:
        paste(game, input->text);
        break;
    case INPUT_FILE:
        if (place->wants_text != NULL && place->wants_text(&game->view)) {
            collection_ask_for_text(&game->services, input->text);
        } else {
            collection_ask(&game->services, INPUT_FILE, input->text, game->view.look.cube.size);
        }
        break;
    case INPUT_ARGUMENT:
        read_cubes(game, INPUT_ARGUMENT, input->text, command->value);
        break;
    }
    finish_step(game);
}

void game_take(game_state *game, const game_input *input) {
    if (!game->view.waiting || input->command.id == COMMAND_QUIT) {
        take_now(game, input);
    } else if (!input_queue_push(&game->held, input)) {
        notices_add_no_memory(&game->services.notices);
    }
}

/* ---- Results ---- */

/* A photo goes to My Cube, wherever it was dropped. */
static void receive_photo(game_state *game, cube_sighting *photo) {
    if (game->view.place->photo == NULL) {
        go_to(game, PLACE_MY_CUBE);
    }
    game->view.place->photo(game->states[game->view.in], &game->context, photo);
}

static void receive_cubes(game_state *game, cube_list *cubes) {
    if (game->view.place->cubes != NULL) {
        game->view.place->cubes(game->states[game->view.in], &game->context, cubes);
        return;
    }
    if (game->view.tab == TAB_MY_CUBE) {
        follow_start_listed(&game->context, cubes);
        return;
    }
    if (game->view.in != place_of_tab(game->view.tab)) {
        go_to(game, place_of_tab(tab_to_visit(game)));
    }
    if (!sizes_suit_tab(game->view.tab, cubes)) {
        go_to(game, PLACE_PLAY);
    }
    game->view.depth = 0;
    collection_open(&game->desk->collection, &game->services, &game->desk->board, cubes);
}

/* The chosen files are read one by one, as dropped ones are. */
static void receive_paths(game_state *game, const text_buffer *paths) {
    for (size_t at = 0; at < paths->length; at += strlen(paths->bytes + at) + 1) {
        const game_input input = {.kind = INPUT_FILE, .text = paths->bytes + at};
        if (!input_queue_push(&game->held, &input)) {
            notices_add_no_memory(&game->services.notices);
        }
    }
}

static void receive(game_state *game, job_result *result) {
    game_services *services = &game->services;
    switch (result->kind) {
    case JOB_LOAD:
        preferences_put_in_force(&services->preferences, &result->load.settings, game->flags);
        autosave_start(&game->autosave, services, game->context.boards, result);
        game->last_size.seen_size = 0; /* a saved cube is no new choice */
        break;
    case JOB_READ_CLIPBOARD:
        if (result->status == RUBIK_OK) {
            paste(game, text_buffer_text(&result->text));
        }
        break;
    case JOB_READ_CUBES:
        if (result->sighting.image.pixels != NULL) {
            receive_photo(game, &result->sighting);
        } else if (result->cubes.count > 0) {
            receive_cubes(game, &result->cubes);
        } else if (result->text.bytes != NULL && !result->timer.has_export &&
                   game->view.place->file != NULL) {
            game->view.place->file(game->states[game->view.in], &game->context,
                                   result->cubes.name.text, &result->text);
        }
        break;
    case JOB_CHOOSE_FILES:
        receive_paths(game, &result->text);
        break;
    case JOB_SAVE_GAME:
    case JOB_SAVE_SETTINGS:
    case JOB_SAVE_DICTIONARY:
        autosave_receive(&game->autosave, services, result);
        break;
    case JOB_EXPORT_TIMES:
    case JOB_SAVE_DOCUMENT:
        documents_receive(services, result);
        break;
    case JOB_SEARCH:
        search_receive(&game->desk->advice.search, &services->notices, result);
        break;
    case JOB_SCRAMBLE:
        shuffle_receive(&game->shuffle, services, &game->desk->board, result);
        break;
    case JOB_TABLES:
        if (tables_receive(&game->tables, services, result)) {
            search_try_again(&game->desk->advice.search, &services->jobs);
        }
        break;
    default:
        break;
    }
}

void game_receive(game_state *game, job_result *result) {
    const bool has_cubes = result->cubes.count > 0;
    if (!jobs_accept(&game->services.jobs, result)) {
        return;
    }
    receive(game, result);
    places_receive(game->states, &game->services, result);
    /* A refusal that stayed after the next cube had loaded would seem to be about that one. */
    const bool is_refusal = result->kind == JOB_READ_CUBES && !has_cubes;
    for (int i = 0; i < result->notice_count; i++) {
        const game_notice *notice = &result->notices[i];
        game_notice *added = notices_add(&game->services.notices, notice->kind, "%s", notice->text);
        added->topic = is_refusal ? TOPIC_READING : TOPIC_NONE;
        if (notice->offer == COMMAND_OPEN_TIMER) {
            transfer_add_offer(added);
        } else if (notice->offer == COMMAND_PASTE && !game->last_text.failed) {
            sizes_add_offer(added, notice->offer_subject);
        }
    }
    finish_step(game);
    /* One of these may ask for another cube, behind which the rest are held still. */
    for (; game->held.count > 0 && !game->view.waiting; input_queue_pop(&game->held)) {
        const game_input input = input_queue_first(&game->held);
        take_now(game, &input);
    }
}

bool game_next_request(game_state *game, job_kind kind, job_request *request) {
    return jobs_take(&game->services.jobs, kind, request);
}

void game_hear_solver(game_state *game, const char *message) {
    const game_host *host = &game->services.host;
    if (game->view.tab == TAB_MY_CUBE) { /* where it would only puzzle */
        host->warn(host->context, message);
    } else {
        tables_hear_solver(&game->tables, &game->services, message);
    }
}

void game_lose_voice(game_state *game, const char *why) {
    preferences_set(&game->services.preferences, SETTING_READ_ALOUD, 0);
    notices_add(&game->services.notices, NOTICE_PROBLEM, "%s.", short_text_capital(why).text);
}

void game_notify(game_state *game, notice_kind kind, const char *text) {
    notices_add(&game->services.notices, kind, "%s", text);
}

/* ---- Time, the start and the end ---- */

game_time game_tick(game_state *game, game_time now) {
    game_services *services = &game->services;
    game_desk *desk = game->desk;
    now = services->now = fmax(services->now, now);
    notices_tick(&services->notices, now);
    animation_tick(&desk->board.animation, now);
    finish_step(game);
    if (now >= playback_due(&desk->playback, &desk->advice)) {
        playback_make_due_move(&desk->playback, target_of(game));
        update(game);
    }
    if (desk->board.animation.count > 0 || now < desk->board.celebrated_at + CELEBRATION_MS) {
        return now;
    }
    const game_time times[] = {
        playback_due(&desk->playback, &desk->advice), search_next_change(&desk->advice.search),
        notices_next_change(&services->notices), game->save_due, game->tables.trim_at};
    game_time next = game->place_due;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        next = fmin(next, times[i]);
    }
    return next;
}

void game_set_watched(game_state *game, bool watched) {
    game->view.watched = watched;
}

void game_follow_system(game_state *game, system_wishes wishes) {
    preferences_follow_system(&game->services.preferences, wishes);
}

void game_finish(game_state *game) {
    if (!game->services.ending) {
        game->services.ending = true;
        update(game);
    }
}

const game_view *game_view_of(const game_state *game) {
    return &game->view;
}

/* Gives each tab its cube and each place its state, and points the view and the context at them. */
static bool connect_parts(game_state *game, int size_of_cube) {
    game->view = (game_view){.settings = &game->services.preferences.in_force,
                             .stored = game->services.stored,
                             .algorithms = &game->services.algorithms,
                             .notices = &game->services.notices,
                             .shuffle = &game->shuffle,
                             .tables = &game->tables,
                             .watched = true,
                             .is_page = game->services.host.address != NULL};
    game->context = (place_context){.view = &game->view,
                                    .services = &game->services,
                                    .shuffle = &game->shuffle,
                                    .tables = &game->tables,
                                    .states = game->states};
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        game->view.boards[tab] = game->context.boards[tab] = &game->desks[tab].board;
        if (!desk_start(&game->desks[tab], &game->services,
                        sizes_suited_to_tab(tab, size_of_cube))) {
            return false;
        }
    }
    game->scratch.board.is_quiet = true;
    if (!desk_start(&game->scratch, &game->services, size_of_cube == 2 ? 2 : 3)) {
        return false;
    }
    use_tab(game, TAB_PLAY, &game->desks[TAB_PLAY]);
    use_place(game, PLACE_PLAY);
    if (!places_create_states(game->states)) {
        return false;
    }
    memcpy(game->view.states, game->states, sizeof game->states);
    return true;
}

game_state *game_create(const game_options *options) {
    game_state *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return NULL;
    }
    const game_host *host = &options->host;
    game_services *services = &game->services;
    services->host = *host;
    services->now = options->now;
    services->notices =
        (game_notices){.now = options->now, .warn = host->warn, .context = host->context};
    game->is_read_only = options->read_only;
    game->shuffle.seed = options->seed;
    game->tables.trim_at = TIME_NEVER;
    memcpy(game->flags, options->flags, sizeof game->flags);
    const game_settings initial = settings_initial();
    preferences_put_in_force(&services->preferences, &initial, game->flags);
    if (!connect_parts(game, options->size)) {
        game_destroy(game);
        return NULL;
    }
    jobs_ask(&services->jobs,
             (job_request){.kind = JOB_LOAD, .load = {options->read_only, !options->fresh}});
    update(game);
    return game;
}

void game_destroy(game_state *game) {
    if (game == NULL) {
        return;
    }
    places_free_states(game->states);
    input_queue_free(&game->held);
    text_buffer_free(&game->last_text);
    jobs_free(&game->services.jobs);
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        dictionary_free(&game->services.stored[id]);
    }
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        desk_free(&game->desks[tab]);
    }
    desk_free(&game->scratch);
    free(game);
}
