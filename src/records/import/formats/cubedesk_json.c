/* CubeDesk's JSON: {"sessions": [{"id": ..., "name": ...}], "solves": [{"raw_time": ...}]}. */
#include "records/import/formats/json_export.h"

#include "core/base/array.h"
#include "records/times/key_map.h"

#include <stdlib.h>

typedef struct {
    const char **names;
    size_t count, capacity;
    key_map ids; /* to the name's index */
    text_pool texts;
    text_buffer scratch;
    json_walk solves;
} cubedesk_reader;

static bool recognises(json_member member) {
    return cursor_is_word(member.key, "solves") && cursor_peek(member.value) == '[';
}

/* It holds until the next call. */
static const char *text_of(cubedesk_reader *reader, const json_t *value) {
    const bool failed = reader->scratch.failed;
    text_buffer_clear(&reader->scratch);
    json_walk_add_text(&reader->scratch, value);
    reader->scratch.failed |= failed;
    return text_buffer_text(&reader->scratch);
}

static bool add_session(cubedesk_reader *reader, const json_t *session) {
    const uint64_t id = key_of_text(text_of(reader, json_object_get(session, "id")), 0);
    const char *name = text_of(reader, json_object_get(session, "name"));
    return text_pool_keep(&reader->texts, &name) &&
           ARRAY_PUSH(reader->names, reader->count, reader->capacity, name) &&
           key_map_set(&reader->ids, id, (uint32_t)reader->count - 1);
}

static rubik_status read_sessions(cubedesk_reader *reader, text_cursor list, rubik_error *error) {
    rubik_status status = RUBIK_OK;
    json_walk walk = json_walk_start(list, '[');
    for (text_cursor text; status == RUBIK_OK && json_walk_next(&walk, &text);) {
        json_t *session = json_walk_decode(text, &status, error);
        if (session != NULL && !add_session(reader, session)) {
            status = error_no_memory(error);
        }
        json_decref(session);
    }
    if (walk.is_damaged) {
        status = error_set(error, RUBIK_BAD_INPUT, "the export's \"sessions\" are damaged");
    }
    json_walk_free(&walk);
    return status;
}

static rubik_status start(void *state, const json_members *members, rubik_error *error) {
    cubedesk_reader *reader = state;
    rubik_status status = RUBIK_OK;
    for (size_t i = 0; status == RUBIK_OK && i < members->count; i++) {
        const json_member member = members->items[i];
        if (cursor_is_word(member.key, "sessions")) {
            status = read_sessions(reader, member.value, error);
        } else if (recognises(member) && reader->solves.closer != '\0') {
            status =
                error_set(error, RUBIK_BAD_INPUT, "the JSON is damaged: it has \"solves\" twice");
        } else if (recognises(member)) {
            reader->solves = json_walk_start(member.value, '[');
        }
    }
    return status;
}

/* ---- Solves ---- */

typedef enum {
    SESSION_ID,
    CUBE_TYPE,
    TRAINER_NAME,
    RAW_TIME,
    DNF,
    PLUS_TWO,
    STARTED_AT,
    SCRAMBLE,
    NOTES,
    FIELD_KINDS
} solve_field;

/* A solve has dozens of members, and decoding only these few is much faster. */
static rubik_status decode_fields(text_cursor entry, json_t *fields[FIELD_KINDS],
                                  rubik_error *error) {
    static const char *const keys[FIELD_KINDS] = {"session_id", "cube_type", "trainer_name",
                                                  "raw_time",   "dnf",       "plus_two",
                                                  "started_at", "scramble",  "notes"};
    rubik_status status = RUBIK_OK;
    json_walk walk = json_walk_start(entry, '{');
    for (text_cursor value; status == RUBIK_OK && json_walk_next(&walk, &value);) {
        const bool is_unset = cursor_is_word(value, "null") || cursor_is_word(value, "false");
        for (int field = 0; !is_unset && field < FIELD_KINDS; field++) {
            if (fields[field] == NULL && cursor_is_word(walk.key, keys[field])) {
                fields[field] = json_walk_decode(value, &status, error);
            }
        }
    }
    if (walk.is_damaged) {
        status = error_set(error, RUBIK_BAD_INPUT, "it is no object, or a damaged one");
    }
    json_walk_free(&walk);
    return status;
}

static void read_session(cubedesk_reader *reader, json_t *const *fields, imported_solve *solve) {
    const char *id = text_of(reader, fields[SESSION_ID]);
    const uint32_t index = key_map_get(&reader->ids, key_of_text(id, 0));
    solve->timer = "CubeDesk";
    solve->session_number = index;
    text_buffer_clear(&solve->session);
    text_buffer_add_string(&solve->session, index != KEY_MISSING ? reader->names[index] : id);
    if (solve->session.length == 0) { /* a drill, which must not count among whole solves */
        json_walk_add_text(&solve->session, fields[TRAINER_NAME]);
    }
    imported_solve_set_puzzle(solve, cursor_of(text_of(reader, fields[CUBE_TYPE])));
    solve->session.failed |= reader->scratch.failed;
}

/* False if the value is neither true nor false. */
static bool read_flag(const json_t *value, bool *flag) {
    *flag = json_is_true(value) || json_number_value(value) != 0;
    return value == NULL || json_is_boolean(value) || json_is_number(value);
}

static rubik_status read_solve(json_t *const *fields, imported_solve *solve, rubik_error *error) {
    const double ms = json_number_value(fields[RAW_TIME]) * 1000 + 0.5; /* 8.19 is a little less */
    bool is_dnf = false;
    bool is_plus_two = false;
    if (!json_is_number(fields[RAW_TIME]) || ms < 0 || ms > SOLVE_MAX_MS) {
        return error_set(error, RUBIK_BAD_INPUT, "it has no \"raw_time\" in seconds");
    }
    if (!read_flag(fields[DNF], &is_dnf) || !read_flag(fields[PLUS_TWO], &is_plus_two)) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "its \"dnf\" or \"plus_two\" is neither true nor false");
    }
    solve->time.ms = (uint32_t)ms;
    solve->time.penalty = is_dnf ? PENALTY_DNF : is_plus_two ? PENALTY_PLUS_TWO : PENALTY_NONE;
    solve->date = json_walk_date(fields[STARTED_AT]);
    json_walk_add_text(&solve->scramble, fields[SCRAMBLE]);
    json_walk_add_text(&solve->comment, fields[NOTES]);
    return RUBIK_OK;
}

static bool next_solve(void *state, imported_solve *solve) {
    cubedesk_reader *reader = state;
    imported_solve_start(solve, 0);
    text_cursor text;
    if (!json_walk_next(&reader->solves, &text)) {
        const bool is_damaged = reader->solves.is_damaged;
        IMPORTED_SOLVE_REFUSE(solve, "\"solves\" is not a list after its first %zu",
                              reader->solves.count);
        json_walk_free(&reader->solves);
        return is_damaged;
    }
    rubik_error cause;
    json_t *fields[FIELD_KINDS] = {0};
    rubik_status status = decode_fields(text, fields, &cause);
    status = status != RUBIK_OK ? status : read_solve(fields, solve, &cause);
    if (status != RUBIK_OK) {
        solve->status = error_set(&solve->error, status, "solve %zu: %.300s", reader->solves.count,
                                  cause.message);
    }
    read_session(reader, fields, solve);
    for (int field = 0; field < FIELD_KINDS; field++) {
        json_decref(fields[field]);
    }
    return true;
}

static void close_reader(void *state) {
    cubedesk_reader *reader = state;
    json_walk_free(&reader->solves);
    text_buffer_free(&reader->scratch);
    text_pool_free(&reader->texts);
    key_map_free(&reader->ids);
    free(reader->names);
}

const json_timer cubedesk_json = {.recognises = recognises,
                                  .state_size = sizeof(cubedesk_reader),
                                  .start = start,
                                  .next = next_solve,
                                  .close = close_reader};
