#include "records/import/times_reader.h"

#include "core/base/array.h"
#include "core/platform/files.h"
#include "records/import/solve_reader.h"
#include "records/import/times_sessions.h"
#include "records/times/key_map.h"
#include "records/times/puzzle_type.h"

enum { MOST_LISTED_LINES = 10 };

typedef struct {
    times_file *file;
    const char *name;
    key_map sessions; /* from what tells them apart, to their index */

    times_listener listener;
    rubik_error first_damage;
    short_text damaged_lines;
    size_t penalty_comments; /* that are all "DNF" or "+2", on a solve without that penalty */
} file_reader;

static void leave_out(void *context, const rubik_error *error) {
    file_reader *reader = context;
    const size_t before = reader->file->left_out++;
    if (before == 0) {
        reader->first_damage = *error;
    }
    if (error->line > 0 && before > 0 && before <= MOST_LISTED_LINES) {
        short_text_add(&reader->damaged_lines, before < MOST_LISTED_LINES ? "%s%u" : "%s...",
                       before > 1 ? ", " : "; also line ", error->line);
    }
    if (reader->listener.damaged != NULL) {
        reader->listener.damaged(reader->listener.context, error);
    }
}

/* KEY_MISSING if there is no memory. */
static uint32_t session_of(file_reader *reader, const imported_solve *solve) {
    times_file *file = reader->file;
    const char *name = text_buffer_text(&solve->session);
    const char *puzzle = text_buffer_text(&solve->puzzle);
    const uint64_t key = key_of_text(puzzle, key_of_text(name, solve->session_number));
    const uint32_t known = key_map_get(&reader->sessions, key);
    if (known != KEY_MISSING) {
        return known;
    }
    const char *unnamed = reader->name != NULL   ? reader->name
                          : solve->timer != NULL ? solve->timer
                                                 : "Times";
    const file_session session = {.name = name[0] != '\0' ? name : unnamed,
                                  .puzzle = puzzle,
                                  .names_puzzle = solve->has_session,
                                  .is_one_puzzle = solve->has_session && !solve->may_be_mixed};
    const uint32_t index = (uint32_t)file->session_count;
    file->names_sessions |= name[0] != '\0';
    return times_file_add_session(file, session) && key_map_set(&reader->sessions, key, index)
               ? index
               : KEY_MISSING;
}

static bool add_solve(file_reader *reader, const imported_solve *solve) {
    times_file *file = reader->file;
    const bool has_phases = !(solve->time.doubts & TIME_LOST_ITS_PHASES);
    file_solve added = {.record = {.date = solve->date.seconds,
                                   .ms = solve->time.ms,
                                   .penalty = solve->time.penalty,
                                   .move_count = solve->move_count,
                                   .scramble = solve->scramble.bytes,
                                   .comment = solve->comment.bytes,
                                   .moves = solve->moves.bytes,
                                   .phases = has_phases ? solve->phases.bytes : NULL,
                                   .recording = solve->recording.bytes,
                                   .rank = (uint32_t)file->count},
                        .month_first = solve->date.month_first,
                        .zone = solve->date.zone,
                        .session = session_of(reader, solve),
                        .line = solve->line,
                        .number = solve->number,
                        .traits = solve->date.traits,
                        .doubts = solve->time.doubts,
                        .look = (uint8_t)puzzle_type_look_of(text_buffer_text(&solve->scramble))};
    written_time commented = solve->time;
    text_cursor comment = cursor_of(text_buffer_text(&solve->comment));
    reader->penalty_comments += written_time_take_penalty(&comment, &commented) &&
                                cursor_at_end(comment) && commented.penalty != solve->time.penalty;
    return added.session != KEY_MISSING && times_solve_keep_texts(&added.record, &file->texts) &&
           ARRAY_PUSH(file->solves, file->count, file->capacity, added);
}

static rubik_status read_solves(file_reader *reader, line_reader *lines, rubik_error *error) {
    solve_reader export = {0};
    rubik_status status = solve_reader_open_times(&export, lines, error);
    for (const imported_solve *solve;
         status == RUBIK_OK && (solve = solve_reader_next(&export)) != NULL;) {
        if (solve->status == RUBIK_BAD_INPUT) {
            leave_out(reader, &solve->error);
        } else if (solve->status != RUBIK_OK || !add_solve(reader, solve)) {
            status = error_no_memory(error);
        }
    }
    if (status == RUBIK_OK && export.format->add_notes != NULL) {
        export.format->add_notes(export.state, &reader->file->notes);
    }
    solve_reader_close(&export);
    return status != RUBIK_OK ? status : line_reader_status(lines, error);
}

static rubik_status finish(file_reader *reader, rubik_error *error) {
    times_file *file = reader->file;
    if (file->left_out > 0 && file->count == 0) {
        const rubik_error *first = &reader->first_damage;
        return error_set_at(error, RUBIK_BAD_INPUT, first->line, 0,
                            "no solve could be read: %.450s", first->message);
    }
    if (file->left_out > 0) {
        text_buffer_format(&file->notes, "%zu %s left out: %.300s%s\n", file->left_out,
                           file->left_out == 1 ? "row was" : "rows were",
                           short_text_of_error(&reader->first_damage, true).text,
                           reader->damaged_lines.text);
    }
    if (reader->penalty_comments > 0) {
        text_buffer_format(
            &file->notes,
            "comments that say only DNF or +2 were not taken for penalties; to count, "
            "they must stand with the time or in a column called Penalty (%zu)\n",
            reader->penalty_comments);
    }
    return times_sessions_arrange(file) && !file->notes.failed ? RUBIK_OK : error_no_memory(error);
}

rubik_status times_reader_read(line_reader lines, const char *name, times_listener listener,
                               times_file *file, rubik_error *error) {
    file_reader reader = {.file = file, .name = name, .listener = listener};
    rubik_status status = read_solves(&reader, &lines, error);
    line_reader_close(&lines);
    key_map_free(&reader.sessions);
    if (status == RUBIK_OK && file->count > 0) {
        status = times_doubts_settle(file, (times_listener){leave_out, &reader}, error);
    }
    return status != RUBIK_OK ? status : finish(&reader, error);
}

rubik_status times_reader_read_path(const char *path, const char *name, times_listener listener,
                                    times_file *file, rubik_error *error) {
    if (name != NULL || strcmp(path, "-") == 0) {
        return times_reader_read(line_reader_of_file(path), name, listener, file, error);
    }
    const char *base = files_name(path);
    const char *dot = strrchr(base, '.');
    /* The name goes into the log, which is UTF-8, and a file's name may not be. */
    text_buffer decoded = {0};
    const int code = text_decode(
        base, dot != NULL && dot != base ? (size_t)(dot - base) : strlen(base), &decoded);
    const rubik_status status =
        code != 0 ? error_set(error, RUBIK_SYSTEM_ERROR, "%s", files_explain(code).text)
                  : times_reader_read(line_reader_of_file(path), text_buffer_text(&decoded),
                                      listener, file, error);
    text_buffer_free(&decoded);
    return status;
}
