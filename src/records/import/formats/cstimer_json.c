/* csTimer's JSON: {"session1": [[[penalty, ms], scramble, comment, date], ...], ...}. */
#include "records/import/solve_reader.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOAD_FLAGS = JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES,
    JSON_MAX_BYTES = 64 << 20,
    DNF_PENALTY = -1
};

#define LAST_DATE 253402300799.0 /* the end of the year 9999 */

typedef struct {
    uint32_t number;
    json_t *value;
} numbered_session;

typedef struct {
    json_t *root;
    json_t *session_data;          /* {"1": {"name": ..., "opt": {"scrType": ...}}} */
    json_t *old_types, *old_names; /* {"1": ...} */
    numbered_session *sessions;
    size_t session_count;

    size_t sessions_begun;
    json_t *solves; /* of the session that was begun last */
    size_t solves_done;
} json_reader;

/* csTimer keeps some values as JSON inside a string. Returns a new reference, or NULL. */
static json_t *unwrapped(json_t *value) {
    if (!json_is_string(value)) {
        return json_incref(value);
    }
    return json_loadb(json_string_value(value), json_string_length(value), LOAD_FLAGS, NULL);
}

/* False if the property is damaged, which is refused: without the sessions' types, a Skewb would
 * pass for a 3x3. */
static bool unwrap_property(json_t *object, const char *key, json_t **property) {
    json_t *value = json_object_get(object, key);
    *property = unwrapped(value);
    return value == NULL || json_is_null(value) || json_is_object(*property);
}

static rubik_status read_properties(json_reader *reader, rubik_error *error) {
    json_t *properties = NULL;
    const bool sound = unwrap_property(reader->root, "properties", &properties) &&
                       unwrap_property(properties, "sessionData", &reader->session_data) &&
                       unwrap_property(properties, "sessionScr", &reader->old_types) &&
                       unwrap_property(properties, "sessionName", &reader->old_names);
    json_decref(properties);
    return sound ? RUBIK_OK
                 : error_set(error, RUBIK_BAD_INPUT, "the export's \"properties\" are damaged");
}

static int by_number(const void *a, const void *b) {
    const uint32_t first = ((const numbered_session *)a)->number;
    const uint32_t second = ((const numbered_session *)b)->number;
    return (first > second) - (first < second);
}

static rubik_status list_sessions(json_reader *reader, rubik_error *error) {
    reader->sessions = calloc(json_object_size(reader->root) + 1, sizeof *reader->sessions);
    if (reader->sessions == NULL) {
        return error_no_memory(error);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(reader->root, key, value) {
        text_cursor name = cursor_of(key);
        uint32_t number = 0;
        if (cursor_take_word(&name, "session") && cursor_take_number(&name, &number) > 0 &&
            cursor_at_end(name)) {
            reader->sessions[reader->session_count++] = (numbered_session){number, value};
        }
    }
    if (reader->session_count == 0 && json_object_get(reader->root, "properties") == NULL) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "this JSON is not a csTimer export: it has no \"session1\"");
    }
    qsort(reader->sessions, reader->session_count, sizeof *reader->sessions, by_number);
    return RUBIK_OK;
}

static rubik_status parse(text_cursor text, json_t **root, rubik_error *error) {
    json_error_t fault;
    *root = json_loadb(text.at, cursor_left(text), LOAD_FLAGS, &fault);
    if (*root != NULL) {
        return RUBIK_OK;
    }
    if (fault.line < 1 || json_error_code(&fault) == json_error_out_of_memory) {
        return error_no_memory(error);
    }
    return error_set_at(error, RUBIK_BAD_INPUT, (uint32_t)fault.line, (uint32_t)fault.column,
                        "the JSON is damaged or cut short: %s", safe_text_of(fault.text).text);
}

static rubik_status load(void *state, line_reader *lines, rubik_error *error) {
    json_reader *reader = state;
    const text_cursor text = line_reader_all(lines, JSON_MAX_BYTES);
    rubik_status status = line_reader_status(lines, error);
    if (status == RUBIK_OK && cursor_left(text) > JSON_MAX_BYTES) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "the JSON export is larger than the limit of 64 MiB");
    }
    status = status != RUBIK_OK ? status : parse(text, &reader->root, error);
    status = status != RUBIK_OK ? status : list_sessions(reader, error);
    return status != RUBIK_OK ? status : read_properties(reader, error);
}

static void add_text(text_buffer *text, const json_t *value) {
    if (json_is_number(value)) {
        text_buffer_format(text, "%.15g", json_number_value(value));
    } else if (json_is_string(value)) {
        text_buffer_add_as_utf8(text, json_string_value(value), json_string_length(value));
    }
}

static const json_t *either(const json_t *one, const json_t *other) {
    return one != NULL ? one : other;
}

/* The size of the cube that a scramble type is for, or 0 for another puzzle. */
static int puzzle_size(const char *type) {
    /* Drills, and scrambles that came from elsewhere. */
    static const char *const subsets[] = {
        "",      "2gen",    "2genl",  "2gll",   "3gen_F", "3gen_L", "RrU",     "cll",       "cmll",
        "coll",  "corners", "easyc",  "easyxc", "edges",  "ell",    "eocross", "eoline",    "eols",
        "f2l",   "half",    "input",  "ll",     "lse",    "lsemu",  "lsll",    "lsll2",     "mt3qb",
        "mt6cp", "mtcdrll", "mteole", "mtl5ep", "mttdr",  "oll",    "pll",     "remote333", "roux",
        "sbrx",  "ttll",    "vls",    "wvls",   "zbll",   "zbls",   "zzll"};
    text_cursor name = cursor_of(type);
    cursor_take_word(&name, "nocache_");
    for (size_t i = 0; i < COUNT_OF(subsets); i++) {
        if (cursor_is_word(name, subsets[i])) {
            return 3;
        }
    }
    return cursor_take_word(&name, "333") ? 3 : cursor_take_word(&name, "222") ? 2 : 0;
}

static void begin_session(json_reader *reader, imported_solve *solve) {
    const numbered_session *session = &reader->sessions[reader->sessions_begun++];
    json_decref(reader->solves);
    reader->solves = unwrapped(session->value);
    reader->solves_done = 0;

    const short_text key = short_text_of("%u", session->number);
    const json_t *data = json_object_get(reader->session_data, key.text);
    const json_t *old_type =
        either(json_object_get(data, "scr"), json_object_get(reader->old_types, key.text));
    solve->has_session = true;
    solve->session_number = session->number;
    text_buffer_clear(&solve->puzzle);
    add_text(&solve->puzzle,
             either(json_object_get(json_object_get(data, "opt"), "scrType"), old_type));
    solve->size = puzzle_size(text_buffer_text(&solve->puzzle));
    text_buffer_clear(&solve->session);
    add_text(&solve->session,
             either(json_object_get(data, "name"), json_object_get(reader->old_names, key.text)));
    /* A session that was never named has its number for a name. */
    text_buffer_add_string(&solve->session, solve->session.length == 0 ? key.text : "");
}

/* Returns what is wrong with the entry, or NULL. */
static const char *read_solve(const json_t *entry, imported_solve *solve) {
    const json_t *time = json_array_get(entry, 0);
    if (!json_is_number(json_array_get(time, 0)) || !json_is_number(json_array_get(time, 1)) ||
        !json_is_string(json_array_get(entry, 1))) {
        return "it is not [[penalty, ms], scramble, ...]";
    }
    const double penalty = json_number_value(json_array_get(time, 0));
    const double ms = json_number_value(json_array_get(time, 1));
    const double date = json_number_value(json_array_get(entry, 3));
    if (penalty != 0 && penalty != PLUS_TWO_MS && penalty != DNF_PENALTY) {
        return "its penalty is not 0, 2000 or -1";
    }
    if (ms < 0 || ms > SOLVE_MAX_MS) {
        return "its time is out of range";
    }
    solve->penalty = penalty == 0 ? PENALTY_NONE : penalty > 0 ? PENALTY_PLUS_TWO : PENALTY_DNF;
    solve->ms = (uint32_t)ms;
    solve->date_unread = date < 0 || date > LAST_DATE;
    solve->date = solve->date_unread ? 0 : (int64_t)date;
    const json_t *written = json_array_get(entry, 1);
    const text_cursor scramble =
        cursor_trimmed(cursor_over(json_string_value(written), json_string_length(written)));
    text_buffer_add_as_utf8(&solve->scramble, scramble.at, cursor_left(scramble));
    add_text(&solve->comment, json_array_get(entry, 2));
    return NULL;
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    (void)lines;
    json_reader *reader = state;
    imported_solve_start(solve, 0);
    while (reader->solves_done == json_array_size(reader->solves)) {
        if (reader->sessions_begun == reader->session_count) {
            return false;
        }
        begin_session(reader, solve);
        if (!json_is_array(reader->solves)) {
            IMPORTED_SOLVE_REFUSE(solve, "session%u is not a list of solves",
                                  solve->session_number);
            return true;
        }
    }
    const char *fault = read_solve(json_array_get(reader->solves, reader->solves_done++), solve);
    if (fault != NULL) {
        IMPORTED_SOLVE_REFUSE(solve, "session%u, solve %zu: %s", solve->session_number,
                              reader->solves_done, fault);
    }
    return true;
}

static void close_reader(void *state) {
    json_reader *reader = state;
    json_decref(reader->solves);
    json_decref(reader->old_names);
    json_decref(reader->old_types);
    json_decref(reader->session_data);
    json_decref(reader->root);
    free(reader->sessions);
}

static bool opens_object(text_cursor line) {
    cursor_skip_spaces(&line);
    return cursor_take(&line, '{');
}

const solve_format cstimer_json_format = {.recognises = opens_object,
                                          .state_size = sizeof(json_reader),
                                          .load = load,
                                          .next = next_solve,
                                          .close = close_reader};
