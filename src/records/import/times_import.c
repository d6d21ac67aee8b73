#include "records/import/times_import.h"

#include "core/platform/files.h"
#include "records/import/solve_reader.h"

#include <stdlib.h>
#include <string.h>

/* Finds a name that no session has: "Name", or else "Name (2)" and so on. */
static void find_free_name(const times_database *database, const char *name,
                           text_buffer *free_name) {
    text_buffer_clear(free_name);
    text_buffer_add_as_utf8(free_name, name, strlen(name));
    const size_t length = free_name->length;
    for (size_t number = 2;
         !free_name->failed && times_session_named(database, text_buffer_text(free_name)) != NULL;
         number++) {
        free_name->length = length;
        text_buffer_format(free_name, " (%zu)", number);
    }
}

/* The session that is being read. */
typedef struct {
    uint32_t number;
    text_buffer name;
    uint64_t last_id;
} open_session;

/* A solve with no date and no scramble has only its time, so its id also depends on the solve
 * before it. That gives the same ids each time that the file is read. */
static uint64_t unused_id(const times_database *database, const solve_record *solve,
                          uint64_t last_id) {
    const bool anonymous = solve->date == 0 && solve->scramble[0] == '\0';
    uint32_t twin = (uint32_t)last_id;
    uint64_t id = times_solve_id(solve, anonymous ? twin : 0);
    while (times_session_of(database, id) != NULL) {
        id = times_solve_id(solve, ++twin);
    }
    return id;
}

static bool add_solve(times_database *database, const imported_solve *solve, const char *name,
                      open_session *session) {
    if (session->last_id == 0 || session->number != solve->session_number) {
        find_free_name(database, solve->session.length > 0 ? solve->session.bytes : name,
                       &session->name);
        session->number = solve->session_number;
        session->last_id = times_solve_id(&(solve_record){.scramble = session->name.bytes}, 0);
    }
    times_change change = {.kind = TIMES_ADD,
                           .session = session->name.bytes,
                           .puzzle = solve->puzzle.bytes,
                           .solve = {.date = solve->date,
                                     .ms = solve->ms,
                                     .penalty = solve->penalty,
                                     .scramble = text_buffer_text(&solve->scramble),
                                     .comment = solve->comment.bytes}};
    change.solve.id = session->last_id = unused_id(database, &change.solve, session->last_id);
    return !session->name.failed && times_database_apply(database, &change);
}

static rubik_status read_solves(solve_reader *export, const char *name, times_listener listener,
                                times_import_reading *reading, rubik_error *error) {
    open_session session = {0};
    bool has_memory = true;
    for (const imported_solve *solve; has_memory && (solve = solve_reader_next(export)) != NULL;) {
        if (solve->status == RUBIK_BAD_INPUT) {
            reading->damaged_count++;
            if (listener.damaged != NULL) {
                listener.damaged(listener.context, &solve->error);
            }
        } else {
            has_memory =
                solve->status == RUBIK_OK && add_solve(reading->database, solve, name, &session);
            reading->solve_count++;
            reading->unread_dates += solve->date_unread;
        }
    }
    text_buffer_free(&session.name);
    return has_memory ? RUBIK_OK : error_no_memory(error);
}

rubik_status times_import_read(line_reader lines, const char *name, times_listener listener,
                               times_import_reading *result, rubik_error *error) {
    times_import_reading reading = {.database = times_database_create()};
    solve_reader export = {0};
    rubik_status status = reading.database != NULL ? solve_reader_open(&export, &lines, error)
                                                   : error_no_memory(error);
    if (status == RUBIK_OK && export.format == NULL) {
        status = solve_reader_refuse(error);
    }
    status = status != RUBIK_OK ? status : read_solves(&export, name, listener, &reading, error);
    status = status != RUBIK_OK ? status : line_reader_status(&lines, error);
    solve_reader_close(&export);
    line_reader_close(&lines);
    if (status == RUBIK_OK) {
        *result = reading;
    } else {
        times_database_destroy(reading.database);
    }
    return status;
}

rubik_status times_import_read_file(const char *path, const char *name, times_listener listener,
                                    times_import_reading *reading, rubik_error *error) {
    const char *slash = strrchr(path, '/');
    const char *base = strcmp(path, "-") == 0 ? "csTimer" : slash != NULL ? slash + 1 : path;
    const char *dot = strrchr(base, '.');
    const char *chosen = name != NULL ? name : base;
    const size_t length =
        name == NULL && dot != NULL && dot != base ? (size_t)(dot - base) : strlen(chosen);
    /* The name goes into the log, which is UTF-8, and a file's name or an argument may not be. */
    text_buffer decoded = {0};
    const int code = text_decode(chosen, length, &decoded);
    const rubik_status status =
        code != 0 ? error_set(error, RUBIK_SYSTEM_ERROR, "%s", files_explain(code).text)
                  : times_import_read(line_reader_of_file(path), text_buffer_text(&decoded),
                                      listener, reading, error);
    text_buffer_free(&decoded);
    return status;
}

/* The database's session that has a solve of this one, or NULL. */
static const times_session *find_target(const times_database *database,
                                        const times_session *session) {
    const times_session *target = NULL;
    for (size_t i = 0; target == NULL && i < session->count; i++) {
        target = times_session_of(database, session->solves[i].id);
    }
    return target;
}

static bool import_session(times_database *database, const times_session *session,
                           const times_session *target, times_change *changes, size_t *count) {
    text_buffer name = {0};
    find_free_name(database, session->name, &name);
    bool has_memory = !name.failed;
    for (size_t i = 0; has_memory && i < session->count; i++) {
        times_change change = {.kind = TIMES_ADD,
                               .session = target != NULL ? target->name : text_buffer_text(&name),
                               .puzzle = session->puzzle,
                               .solve = session->solves[i]};
        if (times_session_of(database, change.solve.id) == NULL &&
            (has_memory = times_database_apply(database, &change))) {
            change.session = times_session_of(database, change.solve.id)->name;
            changes[(*count)++] = change;
        }
    }
    text_buffer_free(&name);
    return has_memory;
}

rubik_status times_import(times_database *database, const times_database *imported,
                          const char *only, times_change **changes, size_t *count,
                          rubik_error *error) {
    size_t most = 1;
    for (size_t i = 0; i < times_session_count(imported); i++) {
        most += times_session_at(imported, i)->count;
    }
    times_change *made = calloc(most, sizeof *made);
    size_t made_count = 0;
    bool has_memory = made != NULL;
    for (size_t i = 0; has_memory && i < times_session_count(imported); i++) {
        const times_session *session = times_session_at(imported, i);
        if (only == NULL || strcmp(session->name, only) == 0) {
            const times_session *target = find_target(database, session);
            target = target == NULL && only != NULL ? times_session_named(database, only) : target;
            has_memory = import_session(database, session, target, made, &made_count);
        }
    }
    if (!has_memory) {
        free(made);
        return error_no_memory(error);
    }
    *changes = made;
    *count = made_count;
    return RUBIK_OK;
}
