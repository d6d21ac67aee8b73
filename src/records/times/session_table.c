#include "records/times/session_table.h"

#include "core/base/array.h"
#include "core/base/text_buffer.h"

#include <stdlib.h>
#include <string.h>

void session_table_free(session_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        free(table->items[i]->current.solves);
        free(table->items[i]->deleted.solves);
        free(table->items[i]);
    }
    text_pool_free(&table->texts);
    key_map_free(&table->keys);
    key_map_free(&table->names);
    free(table->places);
    free(table->items);
}

/* ---- The order of solves ---- */

void session_table_note_places(const session_table *table, const times_session *list, size_t from) {
    for (size_t i = from; i < list->count; i++) {
        table->places[list->solves[i].order].index = (uint32_t)i;
    }
}

/* Sorting once after many changes keeps an import of older solves from being quadratic. */
void session_table_sort(const session_table *table, uint32_t index) {
    stored_session *session = table->items[index];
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
        session_table_note_places(table, &session->current, from);
    }
    session->sorted_count = count;
}

void session_table_set_sort_date(stored_session *session, solve_record *solve) {
    session->latest_date = solve->date > session->latest_date ? solve->date : session->latest_date;
    solve->sort_date = solve->date > 0 ? solve->date : session->latest_date;
}

/* ARRAY_RESERVE's spare room would double the memory of many small sessions. */
bool session_table_make_room(times_session *list, size_t more) {
    if (list->count + more <= list->capacity) {
        return true;
    }
    const size_t capacity = list->count + list->count / 2 + more;
    solve_record *solves = realloc(list->solves, capacity * sizeof *solves);
    if (solves != NULL) {
        list->solves = solves;
        list->capacity = capacity;
    }
    return solves != NULL;
}

/* ---- Keys and names ---- */

/* The text's slot in one of the two maps, or the free one that it would get. A name that was given
 * up keeps its slot, which is then passed over. */
static uint64_t slot_of(const session_table *table, const key_map *map, const char *text) {
    for (uint64_t slot = key_of_text(text, 0);; slot++) {
        const uint32_t index = key_map_get(map, slot);
        if (index == KEY_MISSING) {
            return slot;
        }
        const times_session *session = &table->items[index]->current;
        if (map == &table->keys
                ? strcmp(session->key, text) == 0
                : session->state == SESSION_IN_USE && strcmp(session->name, text) == 0) {
            return slot;
        }
    }
}

static size_t index_of(const session_table *table, const key_map *map, const char *text) {
    const uint32_t index = key_map_get(map, slot_of(table, map, text));
    return index != KEY_MISSING ? index : table->count;
}

size_t session_table_keyed(const session_table *table, const char *key) {
    return index_of(table, &table->keys, key);
}

size_t session_table_named(const session_table *table, const char *name) {
    return index_of(table, &table->names, name);
}

/* Replaces `name` with a copy that no other session has, and enters it for this one. */
static bool claim_name(session_table *table, uint32_t index, const char **name) {
    text_buffer numbered = {0};
    const char *free_name = *name;
    for (unsigned number = 2; !numbered.failed; number++) {
        const size_t holder = session_table_named(table, free_name);
        if (holder == table->count || holder == index) {
            break;
        }
        text_buffer_clear(&numbered);
        text_buffer_format(&numbered, "%s (%u)", *name, number);
        free_name = text_buffer_text(&numbered);
    }
    const bool claimed =
        !numbered.failed && text_pool_keep(&table->texts, &free_name) &&
        key_map_set(&table->names, slot_of(table, &table->names, free_name), index);
    *name = claimed ? free_name : *name;
    text_buffer_free(&numbered);
    return claimed;
}

bool session_table_add(session_table *table, const char *key, const char *name,
                       const char *puzzle) {
    const uint32_t index = (uint32_t)table->count;
    stored_session *session = malloc(sizeof *session);
    if (session == NULL ||
        !array_reserve(&table->items, &table->capacity, index + 1, sizeof(stored_session *)) ||
        !text_pool_keep(&table->texts, &key) || !text_pool_keep(&table->texts, &puzzle) ||
        !key_map_set(&table->keys, slot_of(table, &table->keys, key), index)) {
        free(session);
        return false;
    }
    /* It is in a map now, so it stays. If its name finds no memory, the next solve revives it. */
    *session = (stored_session){
        .current = {.key = key, .name = key, .puzzle = puzzle, .state = SESSION_DELETED},
        .parent = index};
    table->items[table->count++] = session;
    if (!claim_name(table, index, &name)) {
        return false;
    }
    session->current.name = name;
    session->current.state = SESSION_IN_USE;
    return true;
}

bool session_table_rename(session_table *table, uint32_t index, const char *name) {
    times_session *session = &table->items[index]->current;
    const bool kept = session->state == SESSION_IN_USE ? claim_name(table, index, &name)
                                                       : text_pool_keep(&table->texts, &name);
    session->name = kept ? name : session->name;
    return kept;
}

/* ---- Merging and parting ---- */

uint32_t session_table_holder(const session_table *table, uint32_t index) {
    while (table->items[index]->parent != index) {
        index = table->items[index]->parent;
    }
    return index;
}

/* Moves the solves of one list whose origins lead to the session `to`. */
static void move_solves(session_table *table, uint32_t from, uint32_t to, bool are_deleted,
                        uint32_t rank_shift) {
    stored_session *target = table->items[to];
    times_session *list = are_deleted ? &table->items[from]->deleted : &table->items[from]->current;
    times_session *other = are_deleted ? &target->deleted : &target->current;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        solve_record solve = list->solves[i];
        solve_place *place = &table->places[solve.order];
        if (session_table_holder(table, place->origin) != to) {
            place->index = (uint32_t)kept;
            list->solves[kept++] = solve;
            continue;
        }
        solve.rank += rank_shift;
        place->session = to;
        place->index = (uint32_t)other->count;
        other->solves[other->count++] = solve;
    }
    list->count = kept;
}

typedef struct {
    uint32_t least_rank, next_rank;
    int64_t latest_date;
} solve_range;

static solve_range range_of(const stored_session *session) {
    const times_session *const lists[] = {&session->current, &session->deleted};
    solve_range range = {.least_rank = UINT32_MAX};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            const solve_record *solve = &lists[list]->solves[i];
            range.least_rank = solve->rank < range.least_rank ? solve->rank : range.least_rank;
            range.next_rank = solve->rank < range.next_rank ? range.next_rank : solve->rank + 1;
            range.latest_date =
                solve->sort_date > range.latest_date ? solve->sort_date : range.latest_date;
        }
    }
    return range;
}

static bool make_room_for(stored_session *to, const stored_session *from) {
    return session_table_make_room(&to->current, from->current.count) &&
           session_table_make_room(&to->deleted, from->deleted.count);
}

/* Follows a change of `parent`. The solves that move rank after those that are there. */
static void regroup(session_table *table, uint32_t from, uint32_t to) {
    session_table_sort(table, from);
    const uint32_t shift = table->items[to]->next_rank - range_of(table->items[from]).least_rank;
    move_solves(table, from, to, false, shift);
    move_solves(table, from, to, true, shift);
    table->items[from]->sorted_count = table->items[from]->current.count;
    const uint32_t both[] = {from, to};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        stored_session *session = table->items[both[i]];
        const solve_range range = range_of(session);
        session->next_rank = range.next_rank;
        session->latest_date = range.latest_date;
    }
}

bool session_table_merge(session_table *table, uint32_t index, uint32_t into) {
    into = session_table_holder(table, into);
    stored_session *session = table->items[index];
    stored_session *target = table->items[into];
    if (index == into || session->current.state != SESSION_IN_USE ||
        target->current.state != SESSION_IN_USE) {
        return true;
    }
    if (!make_room_for(target, session)) {
        return false;
    }
    session->parent = into;
    session->current.state = SESSION_MERGED;
    regroup(table, index, into);
    return true;
}

bool session_table_revive(session_table *table, uint32_t index) {
    stored_session *session = table->items[index];
    const uint32_t holder = session_table_holder(table, index);
    if (session->current.state == SESSION_IN_USE) {
        return true;
    }
    if ((holder != index && !make_room_for(session, table->items[holder])) ||
        !claim_name(table, index, &session->current.name)) {
        return false;
    }
    session->parent = index;
    session->current.state = SESSION_IN_USE;
    if (holder != index) {
        regroup(table, holder, index);
    }
    return true;
}
