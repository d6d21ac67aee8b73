#include "records/times/database.h"

#include "core/base/array.h"
#include "records/times/puzzle_type.h"
#include "records/times/session_table.h"

#include <stdlib.h>
#include <string.h>

struct times_database {
    session_table sessions;
    size_t solve_count, place_capacity;
    key_map ids; /* to the solve's order */

    const char **choices;
    size_t choice_count, choice_capacity;
    key_map choice_names; /* to the choice's index */

    text_pool texts;
};

times_database *times_database_create(void) {
    return calloc(1, sizeof(times_database));
}

void times_database_destroy(times_database *database) {
    if (database == NULL) {
        return;
    }
    session_table_free(&database->sessions);
    text_pool_free(&database->texts);
    key_map_free(&database->ids);
    key_map_free(&database->choice_names);
    free(database->choices);
    free(database);
}

/* ---- Looking things up ---- */

size_t times_session_count(const times_database *database) {
    return database->sessions.count;
}

const times_session *times_session_at(const times_database *database, size_t index) {
    session_table_sort(&database->sessions, (uint32_t)index);
    return &database->sessions.items[index]->current;
}

size_t times_session_index(const times_database *database, const char *name) {
    return session_table_named(&database->sessions, name);
}

size_t times_session_key_index(const times_database *database, const char *key) {
    return session_table_keyed(&database->sessions, key);
}

const times_session *times_session_named(const times_database *database, const char *name) {
    const size_t index = times_session_index(database, name);
    return index < database->sessions.count ? times_session_at(database, index) : NULL;
}

const times_session *times_session_keyed(const times_database *database, const char *key) {
    const size_t index = times_session_key_index(database, key);
    return index < database->sessions.count
               ? times_session_at(database,
                                  session_table_holder(&database->sessions, (uint32_t)index))
               : NULL;
}

const times_session *times_session_of(const times_database *database, uint64_t id) {
    const uint32_t order = key_map_get(&database->ids, id);
    return order != KEY_MISSING
               ? times_session_at(database, database->sessions.places[order].session)
               : NULL;
}

static solve_record *solve_in(const times_database *database, solve_place place) {
    const stored_session *session = database->sessions.items[place.session];
    return &(place.is_deleted ? &session->deleted : &session->current)->solves[place.index];
}

uint32_t times_solve_count(const times_database *database) {
    return (uint32_t)database->solve_count;
}

stored_solve times_solve_at(const times_database *database, uint32_t order) {
    const solve_place place = database->sessions.places[order];
    const session_state state = database->sessions.items[place.session]->current.state;
    return (stored_solve){solve_in(database, place), place.session, place.origin,
                          place.is_deleted || state == SESSION_DELETED};
}

const char *times_choice(const times_database *database, const char *name) {
    const uint32_t index = key_map_get(&database->choice_names, key_of_text(name, 0));
    return index != KEY_MISSING ? database->choices[index] : NULL;
}

/* ---- Making changes ---- */

const char *times_own_session(int size, bool on_screen) {
    static const char *const names[][2] = {{"Real 2x2", "Screen 2x2"}, {"Real 3x3", "Screen 3x3"},
                                           {"Real 4x4", "Screen 4x4"}, {"Real 5x5", "Screen 5x5"},
                                           {"Real 6x6", "Screen 6x6"}, {"Real 7x7", "Screen 7x7"}};
    return names[size - 2][on_screen];
}

uint64_t times_solve_id(const solve_record *solve, uint32_t twin) {
    /* In hundredths, because some exports drop the last digit. */
    const uint64_t numbers[] = {solve->ms / 10, (uint64_t)solve->date, twin};
    /* The low byte comes first, so that ids are the same on every machine. */
    uint8_t bytes[COUNT_OF(numbers)][8];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        for (size_t byte = 0; byte < 8; byte++) {
            bytes[i][byte] = (uint8_t)(numbers[i] >> 8 * byte);
        }
    }
    const char *scramble = solve->scramble != NULL ? solve->scramble : "";
    const uint64_t id = key_of_text(scramble, key_of_bytes(bytes, sizeof bytes, 0));
    return id != 0 ? id : 1;
}

times_change times_new_solve(const times_database *database, int size, bool on_screen,
                             solve_record solve) {
    uint32_t twin = 0;
    do {
        solve.id = times_solve_id(&solve, twin++);
    } while (times_session_of(database, solve.id) != NULL);
    return (times_change){.kind = TIMES_ADD,
                          .session = times_own_session(size, on_screen),
                          .puzzle = puzzle_type_of_size(size),
                          .solve = solve};
}

static uint32_t solves_ever_in(const times_database *database, size_t index) {
    const stored_session *session = database->sessions.items[index];
    return (uint32_t)(session->current.count + session->deleted.count);
}

times_change times_drop_session(const times_database *database, const times_session *session) {
    const size_t index = times_session_key_index(database, session->key);
    return (times_change){
        .kind = TIMES_DROP, .session = session->key, .count = solves_ever_in(database, index)};
}

void times_free_key(const times_database *database, const char *name, text_buffer *key) {
    text_buffer_add_string(key, name);
    for (unsigned number = 2;
         !key->failed && times_session_keyed(database, text_buffer_text(key)) != NULL; number++) {
        text_buffer_clear(key);
        text_buffer_format(key, "%s (%u)", name, number);
    }
}

bool times_changes_add(times_changes *list, times_database *database, times_change change) {
    return text_pool_keep(&database->texts, &change.session) &&
           text_pool_keep(&database->texts, &change.puzzle) &&
           text_pool_keep(&database->texts, &change.text) &&
           times_solve_keep_texts(&change.solve, &database->texts) &&
           ARRAY_PUSH(list->items, list->count, list->capacity, change);
}

/* ---- Applying them ---- */

static const char *or_empty(const char *text) {
    return text != NULL ? text : "";
}

static bool make_own(times_database *database, solve_record *solve, uint32_t order) {
    solve->order = order;
    solve->given_penalty = solve->penalty;
    solve->has_own_comment = solve->has_own_time = false;
    solve->ms = solve->ms < SOLVE_MAX_MS ? solve->ms : SOLVE_MAX_MS;
    return times_solve_keep_texts(solve, &database->texts);
}

/* Its session may have been deleted by another window meanwhile, and then comes back. */
static bool add_solve(times_database *database, const times_change *change) {
    session_table *table = &database->sessions;
    const char *key = or_empty(change->session);
    const uint32_t origin = (uint32_t)session_table_keyed(table, key);
    if (origin == table->count && !session_table_add(table, key, key, change->puzzle)) {
        return false;
    }
    const uint32_t index = session_table_holder(table, origin);
    stored_session *session = table->items[index];
    times_session *list = &session->current;
    solve_record solve = change->solve;
    if (!make_own(database, &solve, (uint32_t)database->solve_count) ||
        !session_table_revive(table, index) || !session_table_make_room(list, 1) ||
        !ARRAY_RESERVE(table->places, database->place_capacity, database->solve_count + 1) ||
        !key_map_set(&database->ids, solve.id, solve.order)) {
        return false;
    }
    session_table_set_sort_date(session, &solve);
    solve.rank = session->next_rank++;
    const bool is_latest = solve.sort_date == session->latest_date;
    session->sorted_count += is_latest && session->sorted_count == list->count;
    database->sessions.places[database->solve_count++] =
        (solve_place){.session = index, .origin = origin, .index = (uint32_t)list->count};
    list->solves[list->count++] = solve;
    return true;
}

static bool set_deleted(times_database *database, solve_place *place, bool is_deleted) {
    if (place->is_deleted == is_deleted) {
        return true;
    }
    stored_session *session = database->sessions.items[place->session];
    times_session *from = is_deleted ? &session->current : &session->deleted;
    times_session *to = is_deleted ? &session->deleted : &session->current;
    if (!session_table_make_room(to, 1)) {
        return false;
    }
    const size_t index = place->index;
    *place = (solve_place){place->session, (uint32_t)to->count, place->origin, is_deleted};
    to->solves[to->count++] = from->solves[index];
    ARRAY_REMOVE(from->solves, from->count, index, 1);
    session_table_note_places(&database->sessions, from, index);
    session->sorted_count -= is_deleted && index < session->sorted_count;
    return true;
}

static bool amend(times_database *database, solve_place place, solve_record amended) {
    stored_session *session = database->sessions.items[place.session];
    solve_record *solve = solve_in(database, place);
    if (!make_own(database, &amended, solve->order)) {
        return false;
    }
    amended.sort_date = solve->sort_date;
    amended.rank = solve->rank;
    amended.has_own_comment = solve->has_own_comment;
    amended.comment = solve->has_own_comment ? solve->comment : amended.comment;
    amended.has_own_time = solve->has_own_time;
    amended.given_ms = solve->given_ms;
    amended.ms = solve->has_own_time ? solve->ms : amended.ms;
    if (amended.date != solve->date) {
        session_table_set_sort_date(session, &amended);
        session->sorted_count = 0;
    }
    *solve = amended;
    return true;
}

static void move_last(times_database *database, solve_place place) {
    stored_session *session = database->sessions.items[place.session];
    solve_record *solve = solve_in(database, place);
    session_table_set_sort_date(session, solve);
    solve->rank = session->next_rank++;
    session->sorted_count = 0;
}

static bool set_comment(times_database *database, solve_record *solve, const char *comment) {
    if (!text_pool_keep(&database->texts, &comment)) {
        return false;
    }
    solve->comment = comment;
    solve->has_own_comment = true;
    return true;
}

static void correct_time(solve_record *solve, uint32_t ms) {
    solve->given_ms = solve->has_own_time ? solve->given_ms : solve->ms;
    solve->has_own_time = true;
    solve->ms = ms < SOLVE_MAX_MS ? ms : SOLVE_MAX_MS;
}

static bool change_solve(times_database *database, const times_change *change) {
    const uint32_t order = key_map_get(&database->ids, change->solve.id);
    if (order == KEY_MISSING) {
        return change->kind != TIMES_ADD || change->solve.id == 0 || add_solve(database, change);
    }
    solve_place *place = &database->sessions.places[order];
    switch (change->kind) {
    case TIMES_DELETE:
    case TIMES_RESTORE:
        return set_deleted(database, place, change->kind == TIMES_DELETE);
    case TIMES_AMEND:
        return amend(database, *place, change->solve);
    case TIMES_COMMENT:
        return set_comment(database, solve_in(database, *place), change->text);
    case TIMES_CORRECT:
        correct_time(solve_in(database, *place), change->solve.ms);
        return true;
    case TIMES_PENALTY:
        solve_in(database, *place)->penalty = change->solve.penalty;
        return true;
    case TIMES_MOVE:
        move_last(database, *place);
        return true;
    default:
        return true;
    }
}

static bool change_session(times_database *database, const times_change *change) {
    session_table *table = &database->sessions;
    const char *key = or_empty(change->session);
    const char *text = or_empty(change->text);
    const uint32_t index = (uint32_t)session_table_keyed(table, key);
    if (index == table->count) {
        return change->kind != TIMES_NAME || session_table_add(table, key, text, change->puzzle);
    }
    times_session *session = &table->items[index]->current;
    const uint32_t into = (uint32_t)session_table_keyed(table, text);
    switch (change->kind) {
    case TIMES_NAME:
        return session_table_rename(table, index, text);
    case TIMES_MERGE:
        return into == table->count || session_table_merge(table, index, into);
    case TIMES_REVIVE:
        return session_table_revive(table, index);
    default:
        if (session->state == SESSION_IN_USE && solves_ever_in(database, index) <= change->count) {
            session->state = SESSION_DELETED;
        }
        return true;
    }
}

static bool choose(times_database *database, const char *name, const char *value) {
    const uint64_t key = key_of_text(name, 0);
    const size_t count = database->choice_count;
    const uint32_t known = key_map_get(&database->choice_names, key);
    const uint32_t index = known != KEY_MISSING ? known : (uint32_t)count;
    if (!text_pool_keep(&database->texts, &value) ||
        !ARRAY_RESERVE(database->choices, database->choice_capacity, count + 1) ||
        !key_map_set(&database->choice_names, key, index)) {
        return false;
    }
    database->choices[index] = value;
    database->choice_count += index == count;
    return true;
}

bool times_database_apply(times_database *database, const times_change *change) {
    if (change->kind == TIMES_CHOOSE) {
        return choose(database, or_empty(change->session), change->text);
    }
    return (times_change_is_to_solve(change) ? change_solve : change_session)(database, change);
}
