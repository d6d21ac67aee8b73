#include "records/import/times_file.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"

#include <stdlib.h>

enum { MOST_LISTED = 12 };

void times_file_free(times_file *file) {
    free(file->solves);
    free(file->sessions);
    text_pool_free(&file->texts);
    text_buffer_free(&file->notes);
    *file = (times_file){0};
}

bool times_file_add_session(times_file *file, file_session session) {
    return text_pool_keep(&file->texts, &session.name) &&
           text_pool_keep(&file->texts, &session.puzzle) &&
           ARRAY_PUSH(file->sessions, file->session_count, file->session_capacity, session);
}

static void keep_only(times_file *file, file_session session) {
    memmove(file->solves, file->solves + session.first, session.count * sizeof *file->solves);
    for (size_t i = 0; i < session.count; i++) {
        file->solves[i].session = 0;
    }
    session.first = 0;
    file->count = session.count;
    file->sessions[0] = session;
    file->session_count = 1;
}

rubik_status times_file_direct(times_file *file, const char *name, rubik_error *error) {
    file->is_directed = true;
    if (!file->names_sessions || file->session_count == 0) {
        return RUBIK_OK;
    }
    short_text names = {""};
    for (size_t i = 0; i < file->session_count; i++) {
        if (strcmp(file->sessions[i].name, name) == 0) {
            keep_only(file, file->sessions[i]);
            return RUBIK_OK;
        }
        if (i <= MOST_LISTED) {
            short_text_add(&names, i < MOST_LISTED ? "%s\"%.60s\"" : "%s...", i > 0 ? ", " : "",
                           safe_text_of(file->sessions[i].name).text);
        }
    }
    if (file->session_count > 1) {
        return error_set(
            error, RUBIK_BAD_INPUT,
            "the file has no session \"%.60s\". Where it has several, --session picks "
            "one of them; to bring its X into your Y: rubik-cli times FILE --session X --export | "
            "rubik-cli times --import - --session Y. In the file, the sessions are %.400s",
            safe_text_of(name).text, names.text);
    }
    text_buffer_format(&file->notes, "the file's only session, %s, was taken for \"%.60s\"\n",
                       names.text, safe_text_of(name).text);
    file->sessions[0].name = name;
    return text_pool_keep(&file->texts, &file->sessions[0].name) ? RUBIK_OK
                                                                 : error_no_memory(error);
}
