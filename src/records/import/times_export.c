#include "records/import/times_export.h"

#include "core/base/text_buffer.h"

#include <jansson.h>
#include <string.h>

/* jansson takes only valid UTF-8, and a comment may be anything. NULL if there is no memory. */
static json_t *json_text(const char *text) {
    text_buffer valid = {0};
    text_buffer_add_as_utf8(&valid, text, strlen(text));
    json_t *string = valid.failed ? NULL : json_string(text_buffer_text(&valid));
    text_buffer_free(&valid);
    return string;
}

static json_t *json_solves(const times_session *session) {
    static const int penalties[] = {
        [PENALTY_NONE] = 0, [PENALTY_PLUS_TWO] = PLUS_TWO_MS, [PENALTY_DNF] = -1};
    json_t *solves = json_array();
    for (size_t i = 0; solves != NULL && i < session->count; i++) {
        const solve_record *solve = &session->solves[i];
        json_t *entry = json_pack("[[iI]oo]", penalties[solve->penalty], (json_int_t)solve->ms,
                                  json_text(solve->scramble), json_text(solve->comment));
        if (json_array_append_new(solves, entry) != 0 ||
            (solve->date != 0 && json_array_append_new(entry, json_integer(solve->date)) != 0)) {
            json_decref(solves);
            return NULL;
        }
    }
    return solves;
}

static bool add_session(json_t *root, json_t *session_data, const times_session *session) {
    const size_t number = json_object_size(session_data) + 1;
    const short_text key = short_text_of("session%zu", number);
    json_t *options = session->puzzle[0] != '\0'
                          ? json_pack("{so}", "scrType", json_text(session->puzzle))
                          : json_object();
    json_t *data = json_pack("{sososI}", "name", json_text(session->name), "opt", options, "rank",
                             (json_int_t)number);
    return json_object_set_new(session_data, key.text + strlen("session"), data) == 0 &&
           json_object_set_new(root, key.text, json_solves(session)) == 0;
}

/* csTimer wants the sessions' names and types as JSON inside a string. */
static bool add_properties(json_t *root, const json_t *session_data) {
    char *text = json_dumps(session_data, JSON_COMPACT);
    const size_t count = json_object_size(session_data);
    json_t *properties =
        json_pack("{sssI}", "sessionData", text, "sessionN", (json_int_t)(count > 0 ? count : 1));
    free(text);
    return json_object_set_new(root, "properties", properties) == 0;
}

char *times_export(const times_database *database, const char *only) {
    json_t *root = json_object();
    json_t *session_data = json_object();
    bool made = root != NULL && session_data != NULL;
    for (size_t i = 0; made && i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->count > 0 && (only == NULL || strcmp(session->name, only) == 0)) {
            made = add_session(root, session_data, session);
        }
    }
    /* As ASCII, so that no control character in a comment reaches a terminal. */
    char *text = made && add_properties(root, session_data)
                     ? json_dumps(root, JSON_COMPACT | JSON_ENSURE_ASCII)
                     : NULL;
    json_decref(session_data);
    json_decref(root);
    return text;
}
