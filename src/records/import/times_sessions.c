#include "records/import/times_sessions.h"

#include "core/base/safe_text.h"
#include "records/import/free_names.h"
#include "records/times/puzzle_type.h"

#include <stdlib.h>

/* ---- Order ---- */

static int by_session(const void *one, const void *other) {
    const file_solve *a = one;
    const file_solve *b = other;
    if (a->session != b->session) {
        return a->session < b->session ? -1 : 1;
    }
    if (a->record.sort_date == b->record.sort_date && a->row_order != b->row_order) {
        return a->row_order < b->row_order ? -1 : 1;
    }
    return times_solve_compare(&a->record, &b->record);
}

/* Sorts by session and then as a database does. Most files are in that order already. */
static void sort(times_file *file) {
    bool is_sorted = true;
    for (size_t i = 1; is_sorted && i < file->count; i++) {
        is_sorted = by_session(&file->solves[i - 1], &file->solves[i]) < 0;
    }
    if (!is_sorted) {
        qsort(file->solves, file->count, sizeof *file->solves, by_session);
    }
    for (size_t i = 0; i < file->session_count; i++) {
        file->sessions[i].count = 0;
    }
    for (size_t i = file->count; i-- > 0;) {
        file->sessions[file->solves[i].session].first = i;
        file->sessions[file->solves[i].session].count++;
    }
}

/* How often the dates, and the numbers, go up and down from one solve to the next. */
typedef struct {
    size_t later, earlier, higher, lower;
} session_trend;

static session_trend trend_of(const file_solve *solves, size_t count) {
    session_trend trend = {0};
    int64_t last = 0;
    for (size_t i = 0; i < count; i++) {
        const int64_t date = solves[i].record.date;
        trend.later += last != 0 && date > last;
        trend.earlier += date != 0 && date < last;
        last = date != 0 ? date : last;
        if (i > 0 && solves[i].number != 0) {
            trend.higher += solves[i].number > solves[i - 1].number;
            trend.lower += solves[i].number < solves[i - 1].number;
        }
    }
    return trend;
}

/* Solves with the same date, or none, keep the file's order: from its end, if the newest is first.
 * One with no date stays after the solve before it. */
static void set_order(times_file *file, const file_session *session, size_t *disordered) {
    file_solve *solves = file->solves + session->first;
    const session_trend trend = trend_of(solves, session->count);
    const bool by_dates = trend.later + trend.earlier > 0;
    const bool is_newest_first =
        by_dates ? trend.earlier > trend.later : trend.lower > 0 && trend.higher == 0;
    *disordered += !by_dates && trend.lower > 0 && trend.higher > 0;
    int64_t last = 0;
    for (size_t i = 0; i < session->count; i++) {
        file_solve *solve = &solves[is_newest_first ? session->count - 1 - i : i];
        solve_record *record = &solve->record;
        /* The times of one row go from left to right, whichever way the rows do. */
        const uint32_t row = solve->line != 0 ? solve->line : record->rank;
        solve->row_order = is_newest_first ? UINT32_MAX - row : 0;
        record->sort_date = last = record->date != 0 ? record->date : last;
    }
}

/* ---- Puzzles ---- */

/* Where the scrambles of a 3x3 are short too, a small puzzle cannot be told from it. */
static scramble_look trusted(scramble_look look, const size_t counts[LOOK_KINDS]) {
    const bool is_small = look >= LOOK_SHORT_3X3 && look <= LOOK_SKEWB;
    if (is_small && counts[LOOK_SHORT_3X3] > 0) {
        return LOOK_3X3;
    }
    /* A Pyraminx may need no tip turned. */
    return look == LOOK_SKEWB && counts[LOOK_PYRAMINX] > counts[LOOK_SKEWB] ? LOOK_PYRAMINX : look;
}

/* Gives each solve the look that is trusted, and returns the one that most have. */
static scramble_look settle_looks(file_solve *solves, size_t count, size_t *others) {
    size_t seen[LOOK_KINDS] = {0};
    size_t counts[LOOK_KINDS] = {0};
    for (size_t i = 0; i < count; i++) {
        seen[solves[i].look]++;
    }
    scramble_look most = LOOK_3X3;
    for (size_t i = 0; i < count; i++) {
        const scramble_look look = trusted((scramble_look)solves[i].look, seen);
        solves[i].look = (uint8_t)look;
        most = look != LOOK_EMPTY && ++counts[look] > counts[most] ? look : most;
    }
    *others = count - counts[most] - seen[LOOK_EMPTY];
    return most;
}

static bool add_part(times_file *file, size_t whole, scramble_look look) {
    const char *type = puzzle_type_of_look(look);
    text_buffer name = {0};
    text_buffer_format(&name, "%s (%s)", file->sessions[whole].name, puzzle_type_label(type));
    const bool added =
        !name.failed &&
        times_file_add_session(
            file, (file_session){.name = name.bytes, .puzzle = type, .is_one_puzzle = true});
    text_buffer_free(&name);
    return added;
}

/* Solves whose scrambles are another puzzle's than most. */
typedef struct {
    size_t moved, kept;
    const char *first_kept; /* the session's name */
} stray_count;

/* A session that its owner made and named stays whole. Any other is parted by its scrambles. */
static bool part_puzzles(times_file *file, size_t index, stray_count *strays) {
    const file_session session = file->sessions[index];
    file_solve *solves = file->solves + session.first;
    size_t others = 0;
    const scramble_look most = settle_looks(solves, session.count, &others);
    if (session.names_puzzle) {
        strays->kept += session.is_one_puzzle ? 0 : others;
        strays->first_kept =
            strays->first_kept == NULL && strays->kept > 0 ? session.name : strays->first_kept;
        return true;
    }
    file->sessions[index].puzzle = puzzle_type_of_look(most);
    strays->moved += others;
    size_t parts[LOOK_KINDS] = {0};
    for (size_t i = 0; i < session.count; i++) {
        const scramble_look look = (scramble_look)solves[i].look;
        if (look != most && look != LOOK_EMPTY) {
            if (parts[look] == 0 && !add_part(file, index, look)) {
                return false;
            }
            parts[look] = parts[look] != 0 ? parts[look] : file->session_count - 1;
            solves[i].session = (uint32_t)parts[look];
        }
    }
    return true;
}

static bool part_all_puzzles(times_file *file) {
    stray_count strays = {0};
    bool has_memory = true;
    for (size_t i = 0, count = file->session_count; has_memory && i < count; i++) {
        has_memory = part_puzzles(file, i, &strays);
    }
    if (strays.moved > 0) {
        text_buffer_format(&file->notes,
                           "solves whose scrambles are another puzzle's were given a session for "
                           "that puzzle (%zu)\n",
                           strays.moved);
    }
    if (strays.kept > 0) {
        text_buffer_format(
            &file->notes,
            "solves whose scrambles are another puzzle's than the rest of their session were left "
            "in it, as the file has them (%zu, first in \"%.60s\")\n",
            strays.kept, safe_text_of(strays.first_kept).text);
    }
    return has_memory;
}

/* ---- Names ---- */

/* Sessions that differ only in their puzzles are called after those: "Normal (2x2)". */
static bool add_puzzles_to_names(times_file *file) {
    key_map uses = {0};
    text_buffer name = {0};
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < file->session_count; i++) {
        const uint64_t key = key_of_text(file->sessions[i].name, 0);
        has_memory = key_map_set(&uses, key, key_map_get(&uses, key) == KEY_MISSING ? 1 : 2);
    }
    for (size_t i = 0; has_memory && i < file->session_count; i++) {
        file_session *session = &file->sessions[i];
        if (session->is_one_puzzle && key_map_get(&uses, key_of_text(session->name, 0)) > 1) {
            text_buffer_clear(&name);
            text_buffer_format(&name, "%s (%s)", session->name, puzzle_type_label(session->puzzle));
            session->name = name.bytes;
            has_memory = !name.failed && text_pool_keep(&file->texts, &session->name);
        }
    }
    text_buffer_free(&name);
    key_map_free(&uses);
    return has_memory;
}

static bool make_names_unique(times_file *file) {
    free_names names = {0};
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < file->session_count; i++) {
        const char **name = &file->sessions[i].name;
        *name = free_names_take(&names, *name);
        has_memory = *name != NULL && text_pool_keep(&file->texts, name);
    }
    free_names_free(&names);
    return has_memory;
}

bool times_sessions_arrange(times_file *file) {
    sort(file);
    size_t disordered = 0;
    for (size_t i = 0; i < file->session_count; i++) {
        set_order(file, &file->sessions[i], &disordered);
    }
    if (disordered > 0) {
        text_buffer_add_string(&file->notes, "the solves' numbers are out of order and no dates "
                                             "tell theirs, so the file's order was kept\n");
    }
    if (!add_puzzles_to_names(file) || !part_all_puzzles(file) || !make_names_unique(file)) {
        return false;
    }
    sort(file);
    return true;
}
