#include "viewer/game/places/timer/session_list.h"

#include "core/base/array.h"
#include "records/times/puzzle_type.h"

#include <stdlib.h>
#include <string.h>

/* In the order in which their sessions are listed. */
static const struct {
    int size;
    bool on_screen;
} modes[TIMER_MODES] = {{3, true}, {2, true},  {3, false}, {2, false}, {4, true}, {4, false},
                        {5, true}, {5, false}, {6, true},  {6, false}, {7, true}, {7, false}};

int timer_mode(int size, bool on_screen) {
    int mode = TIMER_MODES - 1;
    while (mode > 0 && (modes[mode].size != size || modes[mode].on_screen != on_screen)) {
        mode--;
    }
    return mode;
}

int timer_mode_size(int mode) {
    return modes[mode].size;
}

const char *timer_mode_name(int mode) {
    return times_own_session(modes[mode].size, modes[mode].on_screen);
}

int timer_mode_named(const char *name) {
    int mode = 0;
    while (mode < TIMER_MODES && strcmp(name, timer_mode_name(mode)) != 0) {
        mode++;
    }
    return mode;
}

session_ref session_ref_of(const times_session *stored) {
    return (session_ref){stored->key, stored->name, stored->puzzle, stored};
}

static session_ref unstored(int mode) {
    const char *name = timer_mode_name(mode);
    return (session_ref){name, name, puzzle_type_of_size(modes[mode].size), NULL};
}

bool session_ref_equal(session_ref one, session_ref other) {
    return one.key != NULL && other.key != NULL && strcmp(one.key, other.key) == 0;
}

session_ref session_ref_keyed(const times_database *database, const char *key) {
    const times_session *stored = times_session_keyed(database, key);
    if (stored != NULL && stored->state == SESSION_IN_USE) {
        return session_ref_of(stored);
    }
    return stored == NULL && timer_mode_named(key) < TIMER_MODES ? unstored(timer_mode_named(key))
                                                                 : (session_ref){0};
}

/* ---- Where new times go ---- */

session_ref targets_session(const session_targets *targets, const times_database *database,
                            int mode) {
    const char *own = timer_mode_name(mode);
    const char *chosen =
        targets->keys[mode] != NULL ? targets->keys[mode] : times_choice(database, own);
    const times_session *const candidates[] = {
        times_session_keyed(database, chosen != NULL ? chosen : own),
        times_session_keyed(database, own), times_session_named(database, own)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] != NULL && candidates[i]->state == SESSION_IN_USE &&
            puzzle_type_size(candidates[i]->puzzle) == timer_mode_size(mode)) {
            return session_ref_of(candidates[i]);
        }
    }
    return unstored(mode);
}

bool targets_set(session_targets *targets, int mode, const char *key) {
    char *copy = strdup(key);
    if (copy != NULL) {
        free(targets->keys[mode]);
        targets->keys[mode] = copy;
    }
    return copy != NULL;
}

void targets_free(session_targets *targets) {
    for (int mode = 0; mode < TIMER_MODES; mode++) {
        free(targets->keys[mode]);
    }
}

/* ---- Lists ---- */

/* An empty one that was deleted has nothing to bring back. */
static bool is_removed(const times_session *session) {
    return session->state == SESSION_MERGED ||
           (session->state == SESSION_DELETED && session->count > 0);
}

/* False if there is no memory. */
static bool offer(session_list *list, list_kind kind, session_ref session, session_ref shown) {
    const bool is_in_use = session.stored == NULL || session.stored->state == SESSION_IN_USE;
    const bool is_wanted = kind == LIST_REMOVED ? !is_in_use && is_removed(session.stored)
                           : kind == LIST_IN_USE
                               ? is_in_use
                               : is_in_use && !session_ref_equal(session, shown) &&
                                     puzzle_type_is_same(session.puzzle, shown.puzzle);
    return !is_wanted || ARRAY_PUSH(list->items, list->count, list->capacity, session);
}

/* Of the modes' first sessions, those that have solves or else those that have none. */
static bool offer_firsts(session_list *list, list_kind kind, const times_database *database,
                         const session_targets *targets, session_ref shown, int size,
                         bool with_solves) {
    bool filled = true;
    for (int mode = 0; filled && mode < TIMER_MODES; mode++) {
        const size_t index = times_session_key_index(database, timer_mode_name(mode));
        const times_session *stored =
            index < times_session_count(database) ? times_session_at(database, index) : NULL;
        const bool is_offered = modes[mode].size < BIG_CUBE_SIZE || modes[mode].size == size;
        if (!with_solves && is_offered && targets_session(targets, database, mode).stored == NULL) {
            filled = offer(list, kind, unstored(mode), shown);
        }
        if (filled && stored != NULL && (stored->count > 0) == with_solves) {
            filled = offer(list, kind, session_ref_of(stored), shown);
        }
    }
    return filled;
}

/* The modes' first sessions come before the others, which are as they were made, but after them
 * while they are empty. */
bool session_list_fill(session_list *list, list_kind kind, const times_database *database,
                       const session_targets *targets, session_ref shown, int size) {
    const size_t stored_count = times_session_count(database);
    list->count = list->removed_count = 0;
    bool filled = offer_firsts(list, kind, database, targets, shown, size, true);
    for (size_t i = 0; filled && i < stored_count; i++) {
        const times_session *session = times_session_at(database, i);
        list->removed_count += is_removed(session);
        filled = timer_mode_named(session->key) < TIMER_MODES ||
                 offer(list, kind, session_ref_of(session), shown);
    }
    return filled && offer_firsts(list, kind, database, targets, shown, size, false);
}

size_t session_list_index(const session_list *list, session_ref session) {
    for (size_t i = 0; i < list->count; i++) {
        if (session_ref_equal(list->items[i], session)) {
            return i;
        }
    }
    return 0;
}
