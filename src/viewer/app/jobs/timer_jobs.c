/* The best crosses for a scramble, and bringing files of times in and out. */
#include "core/cube/goal.h"
#include "core/solver/solver.h"
#include "records/import/times_export.h"
#include "records/import/times_import.h"
#include "records/import/times_reader.h"
#include "records/times/log.h"
#include "records/times/log_line.h"
#include "viewer/app/jobs/run.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED_SESSIONS = 3 }; /* in a notice */

/* ---- Crosses ---- */

static best_cross cross_of(const goal_plan *plan) {
    best_cross cross = {.length = plan->length};
    for (int i = 0, turns = 0; turns < plan->length && i < CROSS_MAX_MOVES; i++) {
        turns += move_length(plan->moves[i]);
        cross.moves[cross.count++] = plan->moves[i];
    }
    return cross;
}

rubik_status job_crosses(const job_request *request, const job_link *link, job_result *result) {
    const goal_request shortest = {.effort = {.low_priority = true}};
    rubik_status status = RUBIK_OK;
    for (int value = 0; status == RUBIK_OK && value < FACE_COUNT; value++) {
        const cube_problem problem = {.goal = goal_index(goal_named("cross")) + 1,
                                      .down_values = (uint8_t)(1U << value)};
        goal_plan plan;
        status = solver_reach(link->solver, &request->timer.scrambled, &problem, &shortest, &plan,
                              &result->error);
        result->timer.crosses[value] = status == RUBIK_OK ? cross_of(&plan) : (best_cross){0};
    }
    return status;
}

/* ---- Importing ---- */

typedef struct {
    char *path;
    times_database *database;
} open_log;

/* Close it even if this fails. */
static rubik_status open_times(open_log *log, rubik_error *error) {
    *log = (open_log){.database = times_database_create()};
    const rubik_status status =
        log->database != NULL ? times_log_path(&log->path, error) : error_no_memory(error);
    return status != RUBIK_OK
               ? status
               : times_log_read(log->path, &(times_log_position){0}, log->database, error);
}

static void close_times(open_log *log) {
    times_database_destroy(log->database);
    free(log->path);
}

static void keep_first_damage(void *first, const rubik_error *error) {
    short_text *text = first;
    *text = text->text[0] == '\0' ? short_text_of_error(error, true) : *text;
}

static bool add_to_batch(void *batch, const times_change *change) {
    return times_log_batch_add(batch, change);
}

static rubik_status add_to_log(times_file *file, times_import_counts *counts, rubik_error *error) {
    open_log log;
    times_log_batch batch = {0};
    rubik_status status = open_times(&log, error);
    if (status == RUBIK_OK) {
        status =
            times_import(log.database, file, (times_sink){add_to_batch, &batch}, counts, error);
    }
    if (status == RUBIK_OK) {
        status = times_log_append_batch(log.path, &batch, NULL, error);
    }
    text_buffer_free(&batch.text);
    close_times(&log);
    return status;
}

static short_text words_for(const times_import_counts *counts) {
    const size_t updated = counts->penalties + counts->corrected + counts->completed;
    const char *count = strrchr(counts->sessions.text, '('); /* of the last: "(11 new)" */
    short_text words =
        short_text_of("Imported %zu %s", counts->added, counts->added == 1 ? "solve" : "solves");
    if (counts->added > 0 && counts->session_count > MOST_NAMED_SESSIONS) {
        short_text_add(&words, " from %zu sessions", counts->session_count);
    } else if (counts->added > 0 && counts->session_count == 1 && count != NULL) {
        short_text_add(&words, " into %.*s", (int)(count - counts->sessions.text - 1),
                       counts->sessions.text);
    } else if (counts->added > 0) {
        short_text_add(&words, ": %s", counts->sessions.text);
    }
    if (counts->known > 0) {
        short_text_add(&words, ". You had %zu already", counts->known);
    }
    if (updated > 0) {
        short_text_add(&words, ", of which the file has updated %zu", updated);
    }
    if (counts->deleted > 0) {
        short_text_add(&words, ". The %zu that you had deleted %s deleted", counts->deleted,
                       counts->deleted == 1 ? "stays" : "stay");
    }
    return words;
}

/* A session that the file does not name is called after the file. */
static safe_text without_extension(safe_text name) {
    char *dot = strrchr(name.text, '.');
    if (dot != NULL && dot != name.text) {
        *dot = '\0';
    }
    return name;
}

rubik_status job_import_times(const job_request *request, job_result *result) {
    const safe_text name = without_extension(request->timer.file_name);
    times_file file = {0};
    times_import_counts counts;
    short_text damage = {""};
    rubik_status status = times_reader_read(
        line_reader_of_memory(text_buffer_text(&request->text), request->text.length),
        name.text[0] != '\0' ? name.text : NULL, (times_listener){keep_first_damage, &damage},
        &file, &result->error);
    status = status != RUBIK_OK ? status : add_to_log(&file, &counts, &result->error);
    if (status == RUBIK_OK) {
        result->timer.first_imported = counts.first_id;
        job_result_add_notice(result, NOTICE_PLAIN, "%s.", words_for(&counts).text);
    }
    if (status == RUBIK_OK && file.left_out > 0) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%zu damaged %s left out, first %s.",
                              file.left_out, file.left_out == 1 ? "row was" : "rows were",
                              damage.text);
    }
    if (status == RUBIK_OK && file.notes.length > 0) {
        job_result_add_notice(result, NOTICE_PLAIN, "Note: %s.",
                              short_text_of_lines(&file.notes).text);
    }
    times_file_free(&file);
    return status;
}

/* ---- Exporting ---- */

/* False if there is no memory. */
static bool apply_lines(times_database *database, text_cursor lines) {
    text_buffer texts = {0};
    bool applied = true;
    while (applied && !cursor_at_end(lines)) {
        times_change change;
        applied = log_line_read(cursor_take_until(&lines, '\n'), &change, &texts) &&
                  times_database_apply(database, &change);
    }
    text_buffer_free(&texts);
    return applied;
}

static bool has_solves(const times_database *database, const times_session *only) {
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->state == SESSION_IN_USE && session->count > 0 &&
            (only == NULL || session == only)) {
            return true;
        }
    }
    return false;
}

static rubik_status export_from(times_database *database, const job_request *request,
                                job_result *result) {
    const bool is_one = request->timer.has_session;
    text_cursor lines = cursor_over(text_buffer_text(&request->text), request->text.length);
    const char *key = is_one ? cursor_take_until(&lines, '\0').at : NULL;
    if (!apply_lines(database, lines)) {
        return error_no_memory(&result->error);
    }
    const times_session *only = is_one ? times_session_keyed(database, key) : NULL;
    if ((is_one && only == NULL) || !has_solves(database, only)) {
        return error_set(&result->error, RUBIK_BAD_INPUT, "there are no solves to export yet");
    }
    return times_export_text(database, only != NULL ? only->name : NULL, &result->text,
                             &result->error);
}

rubik_status job_export_times(const job_request *request, job_result *result) {
    open_log log;
    rubik_status status = open_times(&log, &result->error);
    status = status != RUBIK_OK ? status : export_from(log.database, request, result);
    close_times(&log);
    return status;
}
