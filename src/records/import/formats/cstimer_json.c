/* csTimer's JSON, which CubeTime writes too:
 * {"session1": [[[penalty, ms, phases...], scramble, comment, date, moves], ...], "properties":
 * ...} */
#include "records/import/formats/json_export.h"

#include "core/base/array.h"
#include "records/times/puzzle_type.h"

#include <stdlib.h>
#include <string.h>

enum { DNF_PENALTY = -1, FIRST_PHASE_ITEM = 2, FIRST_RECORDED_ITEM = 4 };

typedef struct {
    uint32_t number;
    text_cursor solves;
    const char *name, *type; /* NULL if the properties do not say */
} numbered_session;

typedef struct {
    numbered_session *sessions; /* by number */
    size_t count, capacity;
    text_pool texts;

    size_t sessions_begun;
    json_walk solves; /* of the session that was begun last */
} cstimer_reader;

/* ---- Sessions ---- */

static bool read_number(text_cursor key, uint32_t *number) {
    return cursor_take_number(&key, number) > 0 && cursor_at_end(key);
}

static bool is_session(text_cursor key, uint32_t *number) {
    return cursor_take_word(&key, "session") && read_number(key, number);
}

static bool recognises(json_member member) {
    /* An export with no solves has only its properties, but so has other JSON. */
    if (cursor_is_word(member.key, "properties")) {
        json_walk walk = json_walk_start(member.value, '{');
        bool names_sessions = false;
        for (text_cursor value; !names_sessions && json_walk_next(&walk, &value);) {
            names_sessions = cursor_take_word(&walk.key, "session");
        }
        json_walk_free(&walk);
        return names_sessions;
    }
    return is_session(member.key, &(uint32_t){0});
}

static int by_number(const void *a, const void *b) {
    const uint32_t first = ((const numbered_session *)a)->number;
    const uint32_t second = ((const numbered_session *)b)->number;
    return (first > second) - (first < second);
}

static rubik_status list_sessions(cstimer_reader *reader, const json_members *members,
                                  rubik_error *error) {
    if (!ARRAY_RESERVE(reader->sessions, reader->capacity, members->count)) {
        return error_no_memory(error);
    }
    for (size_t i = 0; i < members->count; i++) {
        numbered_session *session = &reader->sessions[reader->count];
        *session = (numbered_session){.solves = members->items[i].value};
        reader->count += is_session(members->items[i].key, &session->number);
    }
    qsort(reader->sessions, reader->count, sizeof *reader->sessions, by_number);
    for (size_t i = 1; i < reader->count; i++) {
        if (reader->sessions[i].number == reader->sessions[i - 1].number) {
            return error_set(error, RUBIK_BAD_INPUT, "the JSON is damaged: it has session%u twice",
                             reader->sessions[i].number);
        }
    }
    return RUBIK_OK;
}

/* Sets `kept` to the value's text, if it has one. False if there is no memory. */
static bool keep_text(cstimer_reader *reader, const json_t *value, const char **kept) {
    text_buffer text = {0};
    json_walk_add_text(&text, value);
    const char *copy = text.bytes;
    const bool has_memory = !text.failed && text_pool_keep(&reader->texts, &copy);
    *kept = has_memory && copy[0] != '\0' ? copy : *kept;
    text_buffer_free(&text);
    return has_memory;
}

/* Old exports have sessionName and sessionScr. Later ones have sessionData, which overrules them:
 * {"name": ..., "opt": {"scrType": ...}}. */
static bool describe(cstimer_reader *reader, text_cursor property, const json_t *value,
                     numbered_session *session) {
    if (!cursor_is_word(property, "sessionData")) {
        const char **kept =
            cursor_is_word(property, "sessionScr") ? &session->type : &session->name;
        return *kept != NULL || keep_text(reader, value, kept);
    }
    const json_t *options = json_object_get(value, "opt");
    return keep_text(reader, json_object_get(value, "name"), &session->name) &&
           keep_text(reader, json_object_get(value, "scr"), &session->type) &&
           keep_text(reader, json_object_get(value, "scrType"), &session->type) &&
           keep_text(reader, json_object_get(options, "scrType"), &session->type);
}

/* Damage here is refused: without the sessions' types, a Skewb would pass for a 3x3. */
static rubik_status end_properties(json_walk *walk, text_cursor text, rubik_status status,
                                   rubik_error *error) {
    if (status == RUBIK_BAD_INPUT || (walk->is_damaged && !cursor_is_word(text, "null"))) {
        status = error_set(error, RUBIK_BAD_INPUT, "the export's \"properties\" are damaged");
    }
    json_walk_free(walk);
    return status;
}

/* The property has a member for each session's number. */
static rubik_status read_property(cstimer_reader *reader, json_member property,
                                  rubik_error *error) {
    rubik_status status = RUBIK_OK;
    json_walk walk = json_walk_start(property.value, '{');
    for (text_cursor text; status == RUBIK_OK && json_walk_next(&walk, &text);) {
        numbered_session wanted = {0};
        numbered_session *session =
            read_number(walk.key, &wanted.number)
                ? bsearch(&wanted, reader->sessions, reader->count, sizeof wanted, by_number)
                : NULL;
        json_t *value = session != NULL ? json_walk_decode(text, &status, error) : NULL;
        if (value != NULL && !describe(reader, property.key, value, session)) {
            status = error_no_memory(error);
        }
        json_decref(value);
    }
    return end_properties(&walk, property.value, status, error);
}

static rubik_status read_properties(cstimer_reader *reader, text_cursor text, rubik_error *error) {
    rubik_status status = RUBIK_OK;
    json_walk walk = json_walk_start(text, '{');
    for (text_cursor value; status == RUBIK_OK && json_walk_next(&walk, &value);) {
        if (cursor_is_word(walk.key, "sessionData") || cursor_is_word(walk.key, "sessionName") ||
            cursor_is_word(walk.key, "sessionScr")) {
            status = read_property(reader, (json_member){walk.key, value}, error);
        }
    }
    return end_properties(&walk, text, status, error);
}

static rubik_status start(void *state, const json_members *members, rubik_error *error) {
    rubik_status status = list_sessions(state, members, error);
    for (size_t i = 0; status == RUBIK_OK && i < members->count; i++) {
        if (cursor_is_word(members->items[i].key, "properties")) {
            status = read_properties(state, members->items[i].value, error);
        }
    }
    return status;
}

static void begin_session(cstimer_reader *reader, imported_solve *solve) {
    const numbered_session *session = &reader->sessions[reader->sessions_begun++];
    json_walk_free(&reader->solves);
    reader->solves = json_walk_start(session->solves, '[');
    solve->timer = "csTimer";
    solve->has_session = solve->may_be_mixed = true;
    solve->session_number = session->number;
    text_buffer_clear(&solve->puzzle);
    text_buffer_add_string(&solve->puzzle, session->type != NULL ? session->type : "");
    solve->size = puzzle_type_readable_size(text_buffer_text(&solve->puzzle));
    text_buffer_clear(&solve->session);
    if (session->name != NULL) {
        text_buffer_add_string(&solve->session, session->name);
    } else { /* csTimer shows its number */
        text_buffer_format(&solve->session, "%u", session->number);
    }
}

/* ---- Solves ---- */

/* After the whole time come the ends of the other phases, the last of them first. */
static void read_phases(const json_t *time, imported_solve *solve) {
    for (size_t i = json_array_size(time); i-- > FIRST_PHASE_ITEM;) {
        const json_t *item = json_array_get(time, i);
        const double end = json_number_value(item);
        if ((json_is_number(item) || json_is_null(item)) && end >= 0 && end <= SOLVE_MAX_MS) {
            imported_solve_add_phase_start(solve, (uint32_t)end);
        } else {
            solve->time.doubts |= TIME_LOST_ITS_PHASES;
        }
    }
}

/* A solve on our screen is exported with ["R U", "333", 2]: moves that have no times. */
static bool read_own_moves(json_t *entry, imported_solve *solve) {
    const char *moves = NULL;
    const char *puzzle = NULL;
    json_int_t count = 0;
    if (json_array_size(entry) != FIRST_RECORDED_ITEM + 1 ||
        json_unpack(json_array_get(entry, FIRST_RECORDED_ITEM), "[ssI!]", &moves, &puzzle,
                    &count) != 0 ||
        strchr(moves, '@') != NULL || strcmp(puzzle, puzzle_type_code(solve->size)) != 0 ||
        count < (moves[0] == '\0') || count > UINT32_MAX) {
        return false;
    }
    json_walk_add_text(&solve->moves,
                       json_array_get(json_array_get(entry, FIRST_RECORDED_ITEM), 0));
    solve->move_count = (uint32_t)count;
    return true;
}

/* Returns what is wrong with the entry, or NULL. */
static const char *read_solve(json_t *entry, imported_solve *solve) {
    const json_t *time = json_array_get(entry, 0);
    const json_t *written = json_array_get(entry, 1);
    if (!json_is_number(json_array_get(time, 0)) || !json_is_number(json_array_get(time, 1)) ||
        !json_is_string(written)) {
        return "it is not [[penalty, ms], scramble, ...]";
    }
    const double penalty = json_number_value(json_array_get(time, 0));
    const double ms = json_number_value(json_array_get(time, 1));
    if (penalty != 0 && penalty != PLUS_TWO_MS && penalty != DNF_PENALTY) {
        return "its penalty is not 0, 2000 or -1";
    }
    if (ms < 0 || ms > SOLVE_MAX_MS) {
        return "its time is out of range";
    }
    solve->time.penalty = penalty == 0  ? PENALTY_NONE
                          : penalty > 0 ? PENALTY_PLUS_TWO
                                        : PENALTY_DNF;
    solve->time.ms = (uint32_t)ms;
    read_phases(time, solve);
    solve->date = json_walk_date(json_array_get(entry, 3));
    const text_cursor scramble =
        cursor_trimmed(cursor_over(json_string_value(written), json_string_length(written)));
    text_buffer_add_as_utf8(&solve->scramble, scramble.at, cursor_left(scramble));
    json_walk_add_text(&solve->comment, json_array_get(entry, 2));
    if (json_array_size(entry) > FIRST_RECORDED_ITEM && !read_own_moves(entry, solve)) {
        for (int i = 0; i < FIRST_RECORDED_ITEM; i++) {
            json_array_remove(entry, 0);
        }
        json_walk_add_encoded(&solve->recording, json_incref(entry));
    }
    return NULL;
}

static bool next_solve(void *state, imported_solve *solve) {
    cstimer_reader *reader = state;
    imported_solve_start(solve, 0);
    text_cursor text;
    while (!json_walk_next(&reader->solves, &text)) {
        if (reader->solves.is_damaged) {
            IMPORTED_SOLVE_REFUSE(solve, "session%u is not a list of solves after its first %zu",
                                  solve->session_number, reader->solves.count);
            json_walk_free(&reader->solves);
            return true;
        }
        if (reader->sessions_begun == reader->count) {
            return false;
        }
        begin_session(reader, solve);
    }
    rubik_error cause;
    json_t *entry = json_walk_decode(text, &solve->status, &cause);
    const char *fault = entry != NULL ? read_solve(entry, solve) : cause.message;
    if (fault != NULL) {
        solve->status = error_set(&solve->error, entry != NULL ? RUBIK_BAD_INPUT : solve->status,
                                  "session%u, solve %zu: %.300s", solve->session_number,
                                  reader->solves.count, fault);
    }
    json_decref(entry);
    return true;
}

static void close_reader(void *state) {
    cstimer_reader *reader = state;
    json_walk_free(&reader->solves);
    text_pool_free(&reader->texts);
    free(reader->sessions);
}

const json_timer cstimer_json = {.recognises = recognises,
                                 .state_size = sizeof(cstimer_reader),
                                 .start = start,
                                 .next = next_solve,
                                 .close = close_reader};
