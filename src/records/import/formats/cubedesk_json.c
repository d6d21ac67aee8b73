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
static const char *text_of(cubedesk_reader *reader, const json_t *object, const char *key) {
    const bool failed = reader->scratch.failed;
    text_buffer_clear(&reader->scratch);
    json_walk_add_text(&reader->scratch, json_object_get(object, key));
    reader->scratch.failed |= failed;
    return text_buffer_text(&reader->scratch);
}

static bool add_session(cubedesk_reader *reader, const json_t *session) {
    const uint64_t id = key_of_text(text_of(reader, session, "id"), 0);
    const char *name = text_of(reader, session, "name");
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

static void read_session(cubedesk_reader *reader, const json_t *entry, imported_solve *solve) {
    const char *id = text_of(reader, entry, "session_id");
    const uint32_t index = key_map_get(&reader->ids, key_of_text(id, 0));
    solve->timer = "CubeDesk";
    solve->session_number = index;
    text_buffer_clear(&solve->session);
    text_buffer_add_string(&solve->session, index != KEY_MISSING ? reader->names[index] : id);
    if (solve->session.length == 0) { /* a drill, which must not count among whole solves */
        json_walk_add_text(&solve->session, json_object_get(entry, "trainer_name"));
    }
    imported_solve_set_puzzle(solve, cursor_of(text_of(reader, entry, "cube_type")));
}

/* False if the value is neither true nor false. */
static bool read_flag(const json_t *entry, const char *key, bool *flag) {
    const json_t *value = json_object_get(entry, key);
    *flag = json_is_true(value) || json_number_value(value) != 0;
    return value == NULL || json_is_null(value) || json_is_boolean(value) || json_is_number(value);
}

/* Returns what is wrong with the entry, or NULL. */
static const char *read_solve(const json_t *entry, imported_solve *solve) {
    const json_t *seconds = json_object_get(entry, "raw_time");
    const double ms = json_number_value(seconds) * 1000 + 0.5; /* 8.19 is a little less as a real */
    bool is_dnf = false;
    bool is_plus_two = false;
    if (!json_is_number(seconds) || ms < 0 || ms > SOLVE_MAX_MS) {
        return "it has no \"raw_time\" in seconds";
    }
    if (!read_flag(entry, "dnf", &is_dnf) || !read_flag(entry, "plus_two", &is_plus_two)) {
        return "its \"dnf\" or \"plus_two\" is neither true nor false";
    }
    solve->time.ms = (uint32_t)ms;
    solve->time.penalty = is_dnf ? PENALTY_DNF : is_plus_two ? PENALTY_PLUS_TWO : PENALTY_NONE;
    solve->date = json_walk_date(json_object_get(entry, "started_at"));
    json_walk_add_text(&solve->scramble, json_object_get(entry, "scramble"));
    json_walk_add_text(&solve->comment, json_object_get(entry, "notes"));
    return NULL;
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
    json_t *entry = json_walk_decode(text, &solve->status, &cause);
    const char *fault = entry != NULL ? read_solve(entry, solve) : cause.message;
    if (fault != NULL) {
        solve->status = error_set(&solve->error, entry != NULL ? RUBIK_BAD_INPUT : solve->status,
                                  "solve %zu: %.300s", reader->solves.count, fault);
    }
    read_session(reader, entry, solve);
    solve->session.failed |= reader->scratch.failed;
    json_decref(entry);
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
