#include "records/times/database.h"

#include "core/base/array.h"
#include "core/base/random.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { TEXT_BLOCK_SIZE = 1 << 16 };

/* ---- A hash table from a solve's id to its place ---- */

typedef struct {
    uint64_t id; /* 0 in an empty slot */
    uint32_t session;
    uint32_t order;
} id_entry;

typedef struct {
    id_entry *slots;
    size_t count;
    size_t capacity; /* a power of two */
} id_map;

/* The slot that has the id, or the empty one where it would go. */
static id_entry *slot_of(const id_map *map, uint64_t id) {
    size_t index = (size_t)random_next(&(random_source){id}) & (map->capacity - 1);
    while (map->slots[index].id != 0 && map->slots[index].id != id) {
        index = (index + 1) & (map->capacity - 1);
    }
    return &map->slots[index];
}

static const id_entry *id_map_find(const id_map *map, uint64_t id) {
    const id_entry *slot = map->count > 0 ? slot_of(map, id) : NULL;
    return slot != NULL && slot->id != 0 ? slot : NULL;
}

static bool rehash(id_map *map) {
    id_map grown = {.count = map->count, .capacity = map->capacity > 0 ? 2 * map->capacity : 64};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (grown.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->slots[i].id != 0) {
            *slot_of(&grown, map->slots[i].id) = map->slots[i];
        }
    }
    free(map->slots);
    *map = grown;
    return true;
}

/* The id must be new. */
static bool id_map_add(id_map *map, id_entry entry) {
    if (2 * map->count >= map->capacity && !rehash(map)) {
        return false;
    }
    *slot_of(map, entry.id) = entry;
    map->count++;
    return true;
}

/* ---- Sessions and solves ---- */

/* Texts are never changed or freed one by one, so they are packed into blocks. */
typedef struct text_block {
    struct text_block *older;
    size_t used, capacity;
    char bytes[];
} text_block;

typedef struct {
    times_session current;
    times_session deleted; /* only its solves are used */
} stored_session;

struct times_database {
    stored_session **sessions;
    size_t session_count, session_capacity;
    id_map ids;
    text_block *texts;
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
    while (database->texts != NULL) {
        text_block *older = database->texts->older;
        free(database->texts);
        database->texts = older;
    }
    free(database->ids.slots);
    free(database->sessions);
    free(database);
}

size_t times_session_count(const times_database *database) {
    return database->session_count;
}

const times_session *times_session_at(const times_database *database, size_t index) {
    return &database->sessions[index]->current;
}

/* Returns the number of sessions if none has the name. The search starts with the newest, to which
 * an import is adding. */
static size_t session_index(const times_database *database, const char *name) {
    for (size_t i = database->session_count; i-- > 0;) {
        if (strcmp(database->sessions[i]->current.name, name) == 0) {
            return i;
        }
    }
    return database->session_count;
}

const times_session *times_session_named(const times_database *database, const char *name) {
    const size_t index = session_index(database, name);
    return index < database->session_count ? times_session_at(database, index) : NULL;
}

const times_session *times_session_of(const times_database *database, uint64_t id) {
    const id_entry *entry = id_map_find(&database->ids, id);
    return entry != NULL ? times_session_at(database, entry->session) : NULL;
}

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
    const uint64_t id = XXH64(scramble, strlen(scramble), XXH64(bytes, sizeof bytes, 0));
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

/* Replaces a borrowed text, or NULL, with the database's own copy. */
static bool copy_text(times_database *database, const char **text) {
    const size_t size = *text != NULL ? strlen(*text) + 1 : 1;
    if (size == 1) {
        *text = "";
        return true;
    }
    if (database->texts == NULL || database->texts->capacity - database->texts->used < size) {
        const size_t capacity = size > TEXT_BLOCK_SIZE ? size : TEXT_BLOCK_SIZE;
        text_block *block = malloc(sizeof *block + capacity);
        if (block == NULL) {
            return false;
        }
        *block = (text_block){.older = database->texts, .capacity = capacity};
        database->texts = block;
    }
    *text = memcpy(database->texts->bytes + database->texts->used, *text, size);
    database->texts->used += size;
    return true;
}

static bool copy_texts(times_database *database, solve_record *solve) {
    return copy_text(database, &solve->scramble) && copy_text(database, &solve->comment) &&
           copy_text(database, &solve->moves);
}

bool times_changes_add(times_changes *list, times_database *database, times_change change) {
    return copy_text(database, &change.session) && copy_text(database, &change.puzzle) &&
           copy_texts(database, &change.solve) &&
           ARRAY_PUSH(list->items, list->count, list->capacity, change);
}

static bool add_session(times_database *database, const char *name, const char *puzzle) {
    if (!array_reserve(&database->sessions, &database->session_capacity,
                       database->session_count + 1, sizeof(stored_session *)) ||
        !copy_text(database, &name) || !copy_text(database, &puzzle)) {
        return false;
    }
    stored_session *session = malloc(sizeof *session);
    if (session != NULL) {
        *session = (stored_session){.current = {.name = name, .puzzle = puzzle}};
        database->sessions[database->session_count++] = session;
    }
    return session != NULL;
}

static bool make_room(times_session *session) {
    return ARRAY_RESERVE(session->solves, session->capacity, session->count + 1);
}

static bool add_solve(times_database *database, const times_change *change) {
    const char *name = change->session != NULL ? change->session : "";
    const size_t index = session_index(database, name);
    if (index == database->session_count && !add_session(database, name, change->puzzle)) {
        return false;
    }
    times_session *session = &database->sessions[index]->current;
    solve_record solve = change->solve;
    solve.order = (uint32_t)database->ids.count;
    solve.ms = solve.ms < SOLVE_MAX_MS ? solve.ms : SOLVE_MAX_MS;
    if (!copy_texts(database, &solve) || !make_room(session) ||
        !id_map_add(&database->ids, (id_entry){solve.id, (uint32_t)index, solve.order})) {
        return false;
    }
    session->solves[session->count++] = solve;
    return true;
}

/* Where the solve with this order is, or would go. */
static size_t place_of(const times_session *session, uint32_t order) {
    size_t low = 0;
    for (size_t high = session->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (session->solves[middle].order < order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static solve_record *find_solve(const times_session *session, uint32_t order) {
    const size_t place = place_of(session, order);
    return place < session->count && session->solves[place].order == order ? &session->solves[place]
                                                                           : NULL;
}

static bool move_solve(times_session *from, times_session *to, uint32_t order) {
    solve_record *solve = find_solve(from, order);
    if (solve == NULL) {
        return true;
    }
    if (!make_room(to)) {
        return false;
    }
    solve_record *gap = &to->solves[place_of(to, order)];
    memmove(gap + 1, gap, (size_t)(to->solves + to->count - gap) * sizeof *gap);
    *gap = *solve;
    to->count++;
    from->count--;
    memmove(solve, solve + 1, (size_t)(from->solves + from->count - solve) * sizeof *solve);
    return true;
}

bool times_database_apply(times_database *database, const times_change *change) {
    const id_entry *entry = id_map_find(&database->ids, change->solve.id);
    if (entry == NULL) {
        return change->kind != TIMES_ADD || change->solve.id == 0 || add_solve(database, change);
    }
    stored_session *session = database->sessions[entry->session];
    if (change->kind == TIMES_DELETE) {
        return move_solve(&session->current, &session->deleted, entry->order);
    }
    if (change->kind == TIMES_RESTORE) {
        return move_solve(&session->deleted, &session->current, entry->order);
    }
    solve_record *solve = find_solve(&session->current, entry->order);
    solve = solve != NULL ? solve : find_solve(&session->deleted, entry->order);
    if (change->kind == TIMES_PENALTY && solve != NULL) {
        solve->penalty = change->solve.penalty;
    }
    return true;
}
