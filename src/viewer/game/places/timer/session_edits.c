#include "viewer/game/places/timer/session_edits.h"

#include "records/times/puzzle_type.h"

#include <string.h>

enum { MOST_NAME_CHARACTERS = 60 };

/* Makes the change, unless there is no memory for it or for taking it back. */
static bool change_with_undo(game_timer *timer, game_services *services, times_change change,
                             times_change inverse, short_text done) {
    if (!session_undos_push(&timer->undos, inverse, done)) {
        notices_add_no_memory(&services->notices);
        return false;
    }
    const bool changed = timer_change(timer, services, change);
    if (!changed) {
        session_undos_pop(&timer->undos);
    }
    return changed;
}

/* ---- Names ---- */

/* `own` is the session that may have it already. */
static rubik_status check_name(const game_timer *timer, const char *name, const times_session *own,
                               rubik_error *error) {
    size_t characters = 0;
    for (text_cursor rest = cursor_of(name); !cursor_at_end(rest); cursor_next(&rest)) {
        characters++;
    }
    const times_session *namesake = times_session_named(timer->times.database, name);
    if (characters == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "a session needs a name");
    }
    if (characters > MOST_NAME_CHARACTERS) {
        return error_set(error, RUBIK_BAD_INPUT, "a name may have %d characters, and this has %zu",
                         MOST_NAME_CHARACTERS, characters);
    }
    if (namesake != NULL && namesake != own) {
        return error_set(error, RUBIK_BAD_INPUT, "there is a session \"%s\" already",
                         safe_text_of(name).text);
    }
    return RUBIK_OK;
}

rubik_status session_edit_make(game_timer *timer, place_context *context, const char *name,
                               rubik_error *error) {
    const rubik_status status = check_name(timer, name, NULL, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const char *puzzle = puzzle_type_of_size(timer->size);
    const times_session *made = timer_make_session(timer, context->services, name, puzzle);
    if (made == NULL) {
        return error_no_memory(error);
    }
    timer_show(timer, session_ref_of(made));
    session_edit_use(timer, context);
    if (!session_undos_push(&timer->undos, times_drop_session(timer->times.database, made),
                            short_text_of("Made %s", safe_text_of(name).text))) {
        notices_add_no_memory(&context->services->notices);
    }
    return RUBIK_OK;
}

rubik_status session_edit_rename(game_timer *timer, game_services *services, const char *name,
                                 rubik_error *error) {
    const rubik_status status = check_name(timer, name, timer->session.stored, error);
    if (status != RUBIK_OK || strcmp(name, timer->session.name) == 0) {
        return status;
    }
    const times_session *session = timer_store(timer, services, session_shown(&timer->session));
    if (session == NULL) {
        return error_no_memory(error);
    }
    const times_change back = {.kind = TIMES_NAME, .session = session->key, .text = session->name};
    const times_change change = {
        .kind = TIMES_NAME, .session = session->key, .text = name, .puzzle = session->puzzle};
    const short_text done = short_text_of("Renamed %s to %s", safe_text_of(session->name).text,
                                          safe_text_of(name).text);
    return change_with_undo(timer, services, change, back, done) ? RUBIK_OK
                                                                 : error_no_memory(error);
}

/* ---- Merging and deleting ---- */

void session_edit_merge(game_timer *timer, game_services *services, session_ref into) {
    const times_session *session = timer->session.stored;
    const times_session *target = session != NULL ? timer_store(timer, services, into) : NULL;
    if (target != NULL) {
        change_with_undo(
            timer, services,
            (times_change){.kind = TIMES_MERGE, .session = session->key, .text = target->key},
            (times_change){.kind = TIMES_REVIVE, .session = session->key},
            short_text_of("Merged %s into %s", safe_text_of(session->name).text,
                          safe_text_of(target->name).text));
    }
}

void session_edit_delete(game_timer *timer, game_services *services) {
    const times_session *session = timer->session.stored;
    if (session != NULL) {
        change_with_undo(timer, services, times_drop_session(timer->times.database, session),
                         (times_change){.kind = TIMES_REVIVE, .session = session->key},
                         short_text_of("Deleted %s, with %zu %s", safe_text_of(session->name).text,
                                       session->count, session->count == 1 ? "solve" : "solves"));
    }
}

void session_edit_revive(game_timer *timer, game_services *services, const times_session *session) {
    const times_database *database = timer->times.database;
    const times_change merge = {.kind = TIMES_MERGE,
                                .session = session->key,
                                .text = times_session_keyed(database, session->key)->key};
    if (change_with_undo(
            timer, services, (times_change){.kind = TIMES_REVIVE, .session = session->key},
            session->state == SESSION_MERGED ? merge : times_drop_session(database, session),
            short_text_of("Brought %s back", safe_text_of(session->name).text))) {
        timer_show(timer, session_ref_of(session));
    }
}

void session_edit_use(game_timer *timer, place_context *context) {
    const int size = puzzle_type_size(timer->session.puzzle);
    const times_session *session =
        size != 0 ? timer_store(timer, context->services, session_shown(&timer->session)) : NULL;
    if (session != NULL &&
        timer_aim(timer, context->services, timer_mode(size, timer->on_screen), session) &&
        size != timer->size) {
        context->then = (game_command){.id = COMMAND_SWITCH_SIZE, .value = size};
    }
}

void session_edit_undo(game_timer *timer, game_services *services) {
    const session_undo *undo = session_undos_last(&timer->undos);
    if (undo == NULL || !timer_change(timer, services,
                                      (times_change){.kind = undo->kind,
                                                     .session = undo->key,
                                                     .text = undo->text,
                                                     .count = undo->count})) {
        return;
    }
    const times_session *session = times_session_keyed(timer->times.database, undo->key);
    if (undo->kind == TIMES_DROP && session != NULL && session->state == SESSION_IN_USE) {
        notices_add(&services->notices, NOTICE_PLAIN, "%s has new solves, so it stays.",
                    safe_text_of(session->name).text);
    }
    if (session != NULL && session->state == SESSION_IN_USE) {
        timer_show(timer, session_ref_of(session));
    }
    session_undos_pop(&timer->undos);
}
