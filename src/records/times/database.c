#include "records/times/database.h"

#include "core/base/array.h"
#include "records/times/key_map.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    times_session current;
    size_t sorted_count;   /* so many of its first solves are in order among themselves */
    times_session deleted; /* only its solves are used, in no order */
    int64_t latest_date;
    uint32_t next_rank;
} stored_session;

typedef struct {
    uint32_t session, index;
    bool is_deleted;
} solve_place;

struct times_database {
    stored_session **sessions;
    size_t session_count, session_capacity;
    key_map names; /* to the session's index */

    solve_place *places; /* of each solve, by its order */
    size_t solve_count, place_capacity;
    key_map ids; /* to the solve's order */

    text_pool texts;
};

times_database *times_database_create(void) {
    return calloc(1, sizeof(times_database));
}

void times_database_destroy(times_database *database) {
    if (database == NULL) {
        return;
    }
    for (size_t i = 0; i < database->session_count; i++) {
        free(database->sessions[i]->current.solves);
        free(database->sessions[i]->deleted.solves);
        free(database->sessions[i]);
    }
    text_pool_free(&database->texts);
    key_map_free(&database->names);
    key_map_free(&database->ids);
    free(database->places);
    free(database->sessions);
    free(database);
}

/* ---- The order of solves ---- */

int times_solve_compare(const void *one, const void *other) {
    const solve_record *a = one;
    const solve_record *b = other;
    if (a->sort_date != b->sort_date) {
        return a->sort_date < b->sort_date ? -1 : 1;
    }
    return (a->rank > b->rank) - (a->rank < b->rank);
}

static void note_places(solve_place *places, const times_session *list, size_t from) {
    for (size_t i = from; i < list->count; i++) {
        places[list->solves[i].order].index = (uint32_t)i;
    }
}

/* Sorting once after many changes keeps an import of older solves from being quadratic. */
static void sort_session(stored_session *session, solve_place *places) {
    solve_record *solves = session->current.solves;
    const size_t count = session->current.count;
    size_t from = session->sorted_count;
    for (size_t i = from; i < count; i++) {
        while (from > 0 && times_solve_compare(&solves[from - 1], &solves[i]) > 0) {
            from--;
        }
    }
    if (from < count) {
        qsort(solves + from, count - from, sizeof *solves, times_solve_compare);
        note_places(places, &session->current, from);
    }
    session->sorted_count = count;
}

static void set_sort_date(stored_session *session, solve_record *solve) {
    session->latest_date = solve->date > session->latest_date ? solve->date : session->latest_date;
    solve->sort_date = solve->date > 0 ? solve->date : session->latest_date;
}

/* ---- Looking things up ---- */

size_t times_session_count(const times_database *database) {
    return database->session_count;
}

const times_session *times_session_at(const times_database *database, size_t index) {
    sort_session(database->sessions[index], database->places);
    return &database->sessions[index]->current;
}

/* The name's key in the map, or the free one that it would get. */
static uint64_t key_of_name(const times_database *database, const char *name) {
    for (uint64_t key = key_of_text(name, 0);; key++) {
        const uint32_t index = key_map_get(&database->names, key);
        if (index == KEY_MISSING || strcmp(database->sessions[index]->current.name, name) == 0) {
            return key;
        }
    }
}

size_t times_session_index(const times_database *database, const char *name) {
    const uint32_t index = key_map_get(&database->names, key_of_name(database, name));
    return index != KEY_MISSING ? index : database->session_count;
}

const times_session *times_session_named(const times_database *database, const char *name) {
    const size_t index = times_session_index(database, name);
    return index < database->session_count ? times_session_at(database, index) : NULL;
}

const times_session *times_session_of(const times_database *database, uint64_t id) {
    const uint32_t order = key_map_get(&database->ids, id);
    return order != KEY_MISSING ? times_session_at(database, database->places[order].session)
                                : NULL;
}

static solve_record *solve_in(const times_database *database, solve_place place) {
    const stored_session *session = database->sessions[place.session];
    return &(place.is_deleted ? &session->deleted : &session->current)->solves[place.index];
}

uint32_t times_solve_count(const times_database *database) {
    return (uint32_t)database->solve_count;
}

stored_solve times_solve_at(const times_database *database, uint32_t order) {
    const solve_place place = database->places[order];
    return (stored_solve){solve_in(database, place), place.session, place.is_deleted};
}

/* ---- Making changes ---- */

const char *times_own_session(int size, bool on_screen) {
    static const char *const names[2][2] = {{"Real 3x3", "Screen 3x3"}, {"Real 2x2", "Screen 2x2"}};
    return names[size == 2][on_screen];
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
                          .puzzle = size == 2 ? "222so" : "",
                          .solve = solve};
}

bool times_solve_keep_texts(solve_record *solve, text_pool *pool) {
    return text_pool_keep(pool, &solve->scramble) && text_pool_keep(pool, &solve->comment) &&
           text_pool_keep(pool, &solve->moves) && text_pool_keep(pool, &solve->phases) &&
           text_pool_keep(pool, &solve->recording);
}

bool times_changes_add(times_changes *list, times_database *database, times_change change) {
    return text_pool_keep(&database->texts, &change.session) &&
           text_pool_keep(&database->texts, &change.puzzle) &&
           times_solve_keep_texts(&change.solve, &database->texts) &&
           ARRAY_PUSH(list->items, list->count, list->capacity, change);
}

/* ---- Applying them ---- */

static bool add_session(times_database *database, const char *name, const char *puzzle) {
    stored_session *session = malloc(sizeof *session);
    if (session == NULL ||
        !array_reserve(&database->sessions, &database->session_capacity,
                       database->session_count + 1, sizeof(stored_session *)) ||
        !text_pool_keep(&database->texts, &name) || !text_pool_keep(&database->texts, &puzzle) ||
        !key_map_set(&database->names, key_of_name(database, name),
                     (uint32_t)database->session_count)) {
        free(session);
        return false;
    }
    *session = (stored_session){.current = {.name = name, .puzzle = puzzle}};
    database->sessions[database->session_count++] = session;
    return true;
}

/* ARRAY_RESERVE's spare room would double the memory of many small sessions. */
static bool make_room(times_session *list) {
    if (list->count < list->capacity) {
        return true;
    }
    const size_t capacity = list->count + list->count / 2 + 1;
    solve_record *solves = realloc(list->solves, capacity * sizeof *solves);
    if (solves != NULL) {
        list->solves = solves;
        list->capacity = capacity;
    }
    return solves != NULL;
}

static bool make_own(times_database *database, solve_record *solve, uint32_t order) {
    solve->order = order;
    solve->given_penalty = solve->penalty;
    solve->ms = solve->ms < SOLVE_MAX_MS ? solve->ms : SOLVE_MAX_MS;
    return times_solve_keep_texts(solve, &database->texts);
}

static bool add_solve(times_database *database, const times_change *change) {
    const char *name = change->session != NULL ? change->session : "";
    const size_t index = times_session_index(database, name);
    if (index == database->session_count && !add_session(database, name, change->puzzle)) {
        return false;
    }
    stored_session *session = database->sessions[index];
    times_session *list = &session->current;
    solve_record solve = change->solve;
    if (!make_own(database, &solve, (uint32_t)database->solve_count) || !make_room(list) ||
        !ARRAY_RESERVE(database->places, database->place_capacity, database->solve_count + 1) ||
        !key_map_set(&database->ids, solve.id, solve.order)) {
        return false;
    }
    set_sort_date(session, &solve);
    solve.rank = session->next_rank++;
    const bool is_latest = solve.sort_date == session->latest_date;
    session->sorted_count += is_latest && session->sorted_count == list->count;
    database->places[database->solve_count++] =
        (solve_place){.session = (uint32_t)index, .index = (uint32_t)list->count};
    list->solves[list->count++] = solve;
    return true;
}

static bool set_deleted(times_database *database, solve_place *place, bool is_deleted) {
    if (place->is_deleted == is_deleted) {
        return true;
    }
    stored_session *session = database->sessions[place->session];
    times_session *from = is_deleted ? &session->current : &session->deleted;
    times_session *to = is_deleted ? &session->deleted : &session->current;
    if (!make_room(to)) {
        return false;
    }
    const size_t index = place->index;
    *place = (solve_place){place->session, (uint32_t)to->count, is_deleted};
    to->solves[to->count++] = from->solves[index];
    ARRAY_REMOVE(from->solves, from->count, index, 1);
    note_places(database->places, from, index);
    session->sorted_count -= is_deleted && index < session->sorted_count;
    return true;
}

static bool amend(times_database *database, solve_place place, solve_record amended) {
    stored_session *session = database->sessions[place.session];
    solve_record *solve = solve_in(database, place);
    if (!make_own(database, &amended, solve->order)) {
        return false;
    }
    amended.sort_date = solve->sort_date;
    amended.rank = solve->rank;
    if (amended.date != solve->date) {
        set_sort_date(session, &amended);
        session->sorted_count = 0;
    }
    *solve = amended;
    return true;
}

static void move_last(times_database *database, solve_place place) {
    stored_session *session = database->sessions[place.session];
    solve_record *solve = solve_in(database, place);
    set_sort_date(session, solve);
    solve->rank = session->next_rank++;
    session->sorted_count = 0;
}

bool times_database_apply(times_database *database, const times_change *change) {
    const uint32_t order = key_map_get(&database->ids, change->solve.id);
    if (order == KEY_MISSING) {
        return change->kind != TIMES_ADD || change->solve.id == 0 || add_solve(database, change);
    }
    solve_place *place = &database->places[order];
    switch (change->kind) {
    case TIMES_DELETE:
    case TIMES_RESTORE:
        return set_deleted(database, place, change->kind == TIMES_DELETE);
    case TIMES_AMEND:
        return amend(database, *place, change->solve);
    case TIMES_PENALTY:
        solve_in(database, *place)->penalty = change->solve.penalty;
        break;
    case TIMES_MOVE:
        move_last(database, *place);
        break;
    case TIMES_ADD:
        break;
    }
    return true;
}
