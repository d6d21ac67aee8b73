#include "viewer/game/places/timer/timer.h"

#include "core/text/move_words.h"
#include "viewer/game/places/timer/stored.h"
#include "viewer/game/saving/rescue.h"

#include <stdlib.h>
#include <string.h>

const game_timer *timer_of(const game_view *view) {
    return view->states[PLACE_TIMER];
}

const times_session *timer_shown_session(const game_view *view) {
    return timer_of(view)->session.stored;
}

const solve_record *timer_coached_solve(const game_view *view) {
    const timer_session *session = &timer_of(view)->session;
    const uint64_t id = timer_of(view)->coached;
    const size_t index = id != 0 ? session_index_of(session, id) : session->count;
    return index < session->count ? &session->stored->solves[index] : NULL;
}

bool timer_is_set(const real_cube *real, game_time now) {
    return real->holding && now >= real->held_at + HOLD_MS;
}

int timer_real_size(const place_context *context) {
    const int chosen = timer_of(context->view)->real.size;
    const int size = chosen != 0 ? chosen : stored_real_size(context->view->stored);
    return size != 0 ? size : board_cube(context->boards[TAB_TIMER])->size;
}

int timer_mode_in_use(const game_timer *timer) {
    return timer_mode(timer->size, timer->on_screen);
}

session_ref timer_target(const game_timer *timer) {
    return targets_session(&timer->targets, timer->times.database, timer_mode_in_use(timer));
}

bool timer_shows_target(const game_timer *timer) {
    return session_ref_equal(session_shown(&timer->session), timer_target(timer));
}

/* On screen, a scramble that has been solved is over, and so is the previous one. */
size_t timer_steps_to_previous(const game_timer *timer) {
    return (timer->on_screen ? attempt_is_under_way(&timer->attempt) : timer->real.scrambled) ? 2
                                                                                              : 1;
}

/* ---- What is on show ---- */

/* With no memory the list is shorter, until the next change. */
static void list_sessions(game_timer *timer) {
    const list_kind kind = timer->page == PAGE_MERGE     ? LIST_FOR_MERGE
                           : timer->page == PAGE_REMOVED ? LIST_REMOVED
                                                         : LIST_IN_USE;
    const session_ref shown = session_shown(&timer->session);
    session_list_fill(&timer->list, kind, timer->times.database, &timer->targets, shown,
                      timer->size);
    if (kind == LIST_IN_USE || timer->row >= timer->list.count) {
        timer->row = session_list_index(&timer->list, shown);
    }
}

static void follow_average(game_timer *timer) {
    if (timer->page == PAGE_AVERAGE) {
        shown_average_follow(&timer->average, &timer->session);
    }
}

void timer_show(game_timer *timer, session_ref session) {
    session_show(&timer->session, timer->times.database, session);
    list_sessions(timer);
    follow_average(timer);
}

void timer_turn_to(game_timer *timer, timer_page page) {
    timer->page = page;
    timer->row = 0;
    list_sessions(timer);
    follow_average(timer);
}

/* Follows a database that has changed or been replaced. */
static void refresh(game_timer *timer) {
    if (!session_refresh(&timer->session, timer->times.database)) {
        timer->session.key = NULL;
        session_show(&timer->session, timer->times.database, timer_target(timer));
    }
    list_sessions(timer);
    follow_average(timer);
}

/* ---- Statistics ---- */

static bool shows_just_timed(const game_timer *timer) {
    return timer->just_timed != 0 && timer->session.chosen.id == timer->just_timed;
}

/* No time is a record until the log has been read, and news from it can change the answer. */
static void ask_for_statistics(game_timer *timer, game_services *services) {
    timer_session *session = &timer->session;
    const solve_record *solves = session->count > 0 ? session->stored->solves : NULL;
    times_result *results = times_results_of(solves, session->count);
    const size_t judged = timer->times.loaded && shows_just_timed(timer)
                              ? session_index_of(session, session->chosen.id)
                              : session->count;
    session->has_changed = false;
    if (results == NULL) {
        notices_add_no_memory(&services->notices);
        return;
    }
    jobs_ask(&services->jobs, (job_request){.kind = JOB_STATISTICS,
                                            .statistics = {results, session->count, judged},
                                            .timer.averages = session->wanted});
}

/* ---- Coming and going ---- */

place_id timer_variant(const game_view *view) {
    return view->settings->value[SETTING_TIMED_CUBE] == TIMED_REAL ? PLACE_REAL_TIMER : PLACE_TIMER;
}

void timer_free(void *state) {
    game_timer *timer = state;
    timer_review_free(&timer->review);
    timed_moves_free(&timer->made);
    times_cache_free(&timer->times);
    targets_free(&timer->targets);
    session_undos_free(&timer->undos);
    transfer_free(&timer->transfer);
    free(timer->list.items);
    for (int mode = 0; mode < TIMER_MODES; mode++) {
        free(timer->scrambles[mode].items);
    }
}

/* With no memory a mode goes on following the log. */
static void settle_targets(game_timer *timer) {
    for (int mode = 0; mode < TIMER_MODES; mode++) {
        targets_set(&timer->targets, mode,
                    targets_session(&timer->targets, timer->times.database, mode).key);
    }
}

/* A deletion or a merge gives way to what another window has done to the session. */
static void tell_of_lost_change(game_timer *timer, game_services *services) {
    const session_undo *undo = session_undos_last(&timer->undos);
    const times_session *session = undo != NULL && undo->kind == TIMES_REVIVE
                                       ? times_session_keyed(timer->times.database, undo->key)
                                       : NULL;
    if (session != NULL && session->state == SESSION_IN_USE &&
        strcmp(session->key, undo->key) == 0) {
        notices_add(&services->notices, NOTICE_PLAIN,
                    "%s is back, because another window has used it.",
                    safe_text_of(session->name).text);
        session_undos_pop(&timer->undos);
    }
}

static void receive_times(game_timer *timer, game_services *services, job_result *result) {
    const bool was_loaded = timer->times.loaded;
    const bool follows_target =
        !was_loaded && timer->session.count == 0 && timer_shows_target(timer);
    if (times_cache_receive(&timer->times, services, result)) {
        refresh(timer);
        tell_of_lost_change(timer, services);
    }
    if (timer->times.loaded && !was_loaded) {
        settle_targets(timer);
    }
    if (follows_target) {
        timer_show(timer, timer_target(timer));
    }
    const times_session *imported =
        times_session_of(timer->times.database, timer->transfer.first_imported);
    if (imported != NULL) {
        timer->transfer.first_imported = 0;
        for (int i = 0; i < timer->undos.count; i++) {
            timer->undos.items[i].is_before_import = true;
        }
        if (imported->state == SESSION_IN_USE && !attempt_is_under_way(&timer->attempt)) {
            timer_show(timer, session_ref_of(imported));
        }
    }
}

void timer_receive(void *state, game_services *services, job_result *result) {
    game_timer *timer = state;
    if (result->kind == JOB_STATISTICS && result->status == RUBIK_OK) {
        timer->session.statistics = result->statistics;
        timer->session.record_of = shows_just_timed(timer) ? result->record_of : 0;
        follow_average(timer);
    } else if (result->kind == JOB_READ_CUBES && result->timer.has_export) {
        notices_take_offer(&services->notices, COMMAND_OPEN_TIMER); /* of an earlier one */
        transfer_keep_offered(&timer->transfer, result);
    } else if (result->kind == JOB_SYNC_TIMES) {
        receive_times(timer, services, result);
    } else if (result->kind == JOB_IMPORT_TIMES) {
        transfer_receive(&timer->transfer, services, result);
        times_cache_sync(&timer->times, services);
    } else {
        timer_review_receive(&timer->review, result);
    }
}

game_time timer_save(void *state, game_services *services) {
    game_timer *timer = state;
    return times_cache_retry(&timer->times, services);
}

void timer_print_unsaved(const void *state, const game_services *services) {
    const game_timer *timer = state;
    rescue_times(timer->times.database, &timer->times.unsaved, &services->host);
    times_cache_print_unsaved_texts(&timer->times, &services->host);
}

bool timer_enter(game_timer *timer, game_services *services, bool on_screen, int size) {
    const bool is_syncing = times_cache_sync(&timer->times, services);
    if (timer->times.database == NULL) {
        return false;
    }
    for (int mode = 0; mode < TIMER_MODES && !timer->has_loaded_scrambles; mode++) {
        stored_scrambles_load(&timer->scrambles[mode], mode, services);
    }
    timer->has_loaded_scrambles = true;
    const bool is_back = timer->is_visiting && timer->on_screen == on_screen && timer->size == size;
    timer->coached = 0;
    timer->on_screen = on_screen;
    timer->size = size;
    if (!is_back) {
        timer->session.key = NULL;
        timer->page = PAGE_TIMES;
        timer_show(timer, timer_target(timer));
    }
    return is_syncing;
}

void timer_open_session(place_context *context) {
    game_timer *timer = context->states[PLACE_TIMER];
    const bool on_screen = timer_variant(context->view) == PLACE_TIMER;
    const int size =
        on_screen ? board_cube(context->boards[TAB_TIMER])->size : timer_real_size(context);
    if (context->view->tab != TAB_TIMER || timer->session.key == NULL) {
        timer_enter(timer, context->services, on_screen, size);
    }
}

void timer_import(place_context *context, const char *name, text_buffer *text) {
    game_timer *timer = context->states[PLACE_TIMER];
    if (timer->session.key != NULL) {
        transfer_import(&timer->transfer, context->services, name, text);
    }
}

void timer_import_offered(place_context *context) {
    game_timer *timer = context->states[PLACE_TIMER];
    waiting_file *file = &timer->transfer.offered;
    if (file->text.bytes != NULL) {
        timer_turn_to(timer, PAGE_SESSIONS);
        timer_import(context, file->name.text, &file->text);
    }
}

/* After typing, the coach or the scramble's guide, all is as it was left. */
void timer_leave(void *state, place_context *context) {
    game_timer *timer = state;
    timer->attempt = (timed_attempt){0};
    timer->real.holding = false;
    timer->is_visiting = context->go_to >= (place_id)TAB_COUNT || context->go_to == PLACE_TIMER;
    if (!timer->is_visiting) {
        session_choose(&timer->session, 0);
        timer_review_follow(&timer->review, &context->services->jobs, &timer->session);
    }
}

/* A scramble that is waiting, or else the random one that has been ordered. */
static void take_real_scramble(game_timer *timer, game_shuffle *shuffle) {
    real_cube *real = &timer->real;
    scramble_list *list = &timer->scrambles[timer_mode_in_use(timer)];
    real->scrambled = scrambles_take(list, &real->scramble);
    if (!real->scrambled && shuffle_take(shuffle, &real->scramble)) {
        real->scrambled = true;
        scrambles_note(list, &real->scramble);
    }
    if (real->scrambled) {
        real->cube = cube_fresh(real->size);
        cube_apply_all(&real->cube, real->scramble.moves, (size_t)real->scramble.length);
    }
}

/* A real cube that is still waiting for its scramble takes that one by itself. */
void timer_take_listed(const game_timer *timer, place_context *context) {
    if (timer->on_screen || timer->real.scrambled) {
        context->then = (game_command){.id = COMMAND_SHUFFLE};
    }
}

game_time timer_update(game_timer *timer, place_context *context) {
    game_services *services = context->services;
    if (!timer->on_screen && !timer->real.scrambled) {
        take_real_scramble(timer, context->shuffle);
    }
    const int mode = timer_mode_in_use(timer);
    stored_scrambles_save(&timer->scrambles[mode], mode, services);
    if (timer->session.has_changed) {
        ask_for_statistics(timer, services);
    }
    timer_review_follow(&timer->review, &services->jobs, &timer->session);
    return attempt_next_change(&timer->attempt, services->now);
}

/* The real cube does not have the colours that the game's may have brought with it. */
void timer_show_colours(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)look;
    if (!timer_of(view)->on_screen) {
        *palette = palette_of(view->settings, NULL);
    }
}

/* ---- Changes ---- */

bool timer_change(game_timer *timer, game_services *services, times_change change) {
    const bool changed = times_cache_change(&timer->times, services, change);
    timer->session.record_of = 0;
    timer->just_timed = 0;
    refresh(timer);
    return changed;
}

const times_session *timer_make_session(game_timer *timer, game_services *services,
                                        const char *name, const char *puzzle) {
    text_buffer key = {0};
    times_free_key(timer->times.database, name, &key);
    const times_change change = {
        .kind = TIMES_NAME, .session = key.bytes, .text = name, .puzzle = puzzle};
    const times_session *made = !key.failed && timer_change(timer, services, change)
                                    ? times_session_keyed(timer->times.database, key.bytes)
                                    : NULL;
    text_buffer_free(&key);
    return made;
}

bool timer_aim(game_timer *timer, game_services *services, int mode, const times_session *session) {
    const char *name = timer_mode_name(mode);
    const char *chosen = times_choice(timer->times.database, name);
    if (!targets_set(&timer->targets, mode, session->key)) {
        notices_add_no_memory(&services->notices);
        return false;
    }
    return strcmp(chosen != NULL ? chosen : name, session->key) == 0 ||
           timer_change(
               timer, services,
               (times_change){.kind = TIMES_CHOOSE, .session = name, .text = session->key});
}

const times_session *timer_store(game_timer *timer, game_services *services, session_ref session) {
    if (session.stored != NULL) {
        return session.stored;
    }
    const bool is_shown = session_ref_equal(session, session_shown(&timer->session));
    const times_session *made = timer_make_session(timer, services, session.name, session.puzzle);
    if (made == NULL || !timer_aim(timer, services, timer_mode_named(session.name), made)) {
        return NULL;
    }
    if (is_shown) {
        timer_show(timer, session_ref_of(made));
    }
    return made;
}

/* ---- Solves ---- */

void timer_get_ready(game_timer *timer, const game_services *services, game_time time) {
    timer->attempt = attempt_ready(time, services_setting(services, SETTING_INSPECTION) != 0);
    timer->page = PAGE_TIMES;
    timer_show(timer, timer_target(timer));
    session_choose(&timer->session, 0);
}

solve_record timer_end_attempt(game_timer *timer, game_time time) {
    attempt_end(&timer->attempt, time);
    return (solve_record){.ms = attempt_ms(&timer->attempt, time),
                          .penalty = attempt_penalty(&timer->attempt, time)};
}

/* A mode's first session comes with its first solve, which any version of the log can hold. Only
 * one that follows a deleted one must be made. */
static const char *key_for_new_solve(game_timer *timer, game_services *services) {
    const session_ref target = timer_target(timer);
    const bool is_taken =
        target.stored == NULL && times_session_keyed(timer->times.database, target.key) != NULL;
    const times_session *made = is_taken ? timer_store(timer, services, target) : NULL;
    return made != NULL ? made->key : target.key;
}

void timer_keep(game_timer *timer, place_context *context, const cube_move *scramble, size_t length,
                solve_record solve) {
    game_services *services = context->services;
    char *text = NULL;
    if (solve.scramble == NULL) {
        const int mode = timer_mode_in_use(timer);
        /* With no memory for it, the time is still worth having. */
        solve.scramble = text = text_moves_allocated(scramble, length);
        scrambles_note_timed(&timer->scrambles[mode]);
        stored_scrambles_save(&timer->scrambles[mode], mode, services);
    }
    solve.date = services->host.date();
    times_change added =
        times_new_solve(timer->times.database, timer->size, timer->on_screen, solve);
    added.session = key_for_new_solve(timer, services);
    if (timer_change(timer, services, added)) {
        timer_show(timer, session_ref_of(times_session_of(timer->times.database, added.solve.id)));
        timer->session.deleted_count = 0;
        session_reveal(&timer->session, added.solve.id);
        timer->just_timed = added.solve.id;
    }
    free(text);
    timer->attempt = (timed_attempt){0};
}

/* The scramble that was stepped back from has not been solved yet, and so comes again. */
void timer_keep_real(game_timer *timer, place_context *context, solve_record solve) {
    real_cube *real = &timer->real;
    timer_keep(timer, context, real->scramble.moves,
               real->scrambled ? (size_t)real->scramble.length : 0, solve);
    scrambles_catch_up(&timer->scrambles[timer_mode_in_use(timer)], 1);
    real->scrambled = false;
    shuffle_retry(context->shuffle, &context->services->jobs);
}
