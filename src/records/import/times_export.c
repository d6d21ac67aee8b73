#include "records/import/times_export.h"

#include "records/import/formats/json_export.h"
#include "records/times/puzzle_type.h"

#include <inttypes.h>
#include <string.h>

enum { FLUSH_SIZE = 1 << 16 };

/* All is written as ASCII, so that no control character in a comment reaches a terminal. */
typedef struct {
    FILE *stream; /* or NULL, to keep it all in `text` */
    uint64_t written;
    text_buffer text;    /* that is yet to be written */
    text_buffer scratch; /* for json_text */
    text_buffer session_data;
    size_t session_count;
} export_writer;

/* jansson takes only valid UTF-8, and a comment may be anything. NULL if there is no memory. */
static json_t *json_text(export_writer *writer, const char *text) {
    text_buffer *valid = &writer->scratch;
    text_buffer_clear(valid);
    text_buffer_add_as_utf8(valid, text, strlen(text));
    return valid->failed ? NULL : json_stringn_nocheck(text_buffer_text(valid), valid->length);
}

static void add_item(export_writer *writer, json_t *value) {
    text_buffer_add_string(&writer->text, ",");
    json_walk_add_encoded(&writer->text, value);
}

static bool flush(export_writer *writer, size_t least) {
    if (writer->stream == NULL) {
        return !writer->text.failed;
    }
    if (writer->text.length >= least && !writer->text.failed) {
        writer->written += fwrite(writer->text.bytes, 1, writer->text.length, writer->stream);
        text_buffer_clear(&writer->text);
    }
    return !writer->text.failed && !ferror(writer->stream);
}

/* csTimer has the ends of the phases with the last first. */
static void add_phases(text_buffer *text, const char *phases) {
    for (const char *at = phases + strlen(phases); at > phases;) {
        const char *end = at;
        while (at > phases && ascii_is_digit((uint8_t)at[-1])) {
            at--;
        }
        uint64_t ms = 0;
        if (cursor_is_number(cursor_over(at, (size_t)(end - at)), 10, SOLVE_MAX_MS, &ms)) {
            text_buffer_format(text, ",%" PRIu64, ms);
        }
        at -= at > phases;
    }
}

static void add_moves(export_writer *writer, const solve_record *solve, const char *puzzle) {
    if (solve->recording[0] == '\0') {
        add_item(writer, json_pack("[osI]", json_text(writer, solve->moves),
                                   puzzle_type_code(puzzle_type_size(puzzle)),
                                   (json_int_t)solve->move_count));
        return;
    }
    rubik_status status = RUBIK_OK;
    json_t *items = json_walk_decode(cursor_of(solve->recording), &status, NULL);
    for (size_t i = 0; i < json_array_size(items); i++) {
        add_item(writer, json_incref(json_array_get(items, i)));
    }
    if (!json_is_array(items)) { /* the log is a file that anybody can edit */
        add_item(writer, status != RUBIK_NO_MEMORY ? json_text(writer, solve->recording) : NULL);
    }
    json_decref(items);
}

static void add_solve(export_writer *writer, const solve_record *solve, const char *puzzle) {
    static const int penalties[] = {
        [PENALTY_NONE] = 0, [PENALTY_PLUS_TWO] = PLUS_TWO_MS, [PENALTY_DNF] = -1};
    text_buffer *text = &writer->text;
    text_buffer_format(text, "[[%d,%" PRIu32, penalties[solve->penalty], solve->ms);
    add_phases(text, solve->phases);
    text_buffer_add_string(text, "]");
    add_item(writer, json_text(writer, solve->scramble));
    add_item(writer, json_text(writer, solve->comment));
    const bool has_moves =
        solve->recording[0] != '\0' || solve->moves[0] != '\0' || solve->move_count > 0;
    /* A date past the year 9999 would be read back as milliseconds. */
    const int64_t date =
        written_date_of_unix((double)solve->date).seconds == solve->date ? solve->date : 0;
    if (date != 0 || has_moves) {
        text_buffer_format(text, ",%" PRId64, date);
    }
    if (has_moves) {
        add_moves(writer, solve, puzzle);
    }
    text_buffer_add_string(text, "]");
}

/* Without a scrType, csTimer would give the session the puzzle that it is showing. */
static void describe_session(export_writer *writer, const times_session *session) {
    const size_t number = writer->session_count;
    text_buffer_format(&writer->session_data, "%s\"%zu\":", number > 1 ? "," : "", number);
    json_t *name = json_text(writer, session->name);
    json_t *type = json_text(writer, session->puzzle[0] != '\0' ? session->puzzle : "333");
    json_walk_add_encoded(
        &writer->session_data,
        json_pack("{sos{so}sI}", "name", name, "opt", "scrType", type, "rank", (json_int_t)number));
}

static void write_session(export_writer *writer, const times_session *session) {
    text_buffer_format(&writer->text, "\"session%zu\":[", ++writer->session_count);
    describe_session(writer, session);
    for (size_t i = 0; i < session->count && flush(writer, FLUSH_SIZE); i++) {
        text_buffer_add_string(&writer->text, i > 0 ? "," : "");
        add_solve(writer, &session->solves[i], session->puzzle);
    }
    text_buffer_add_string(&writer->text, "],");
}

static rubik_status write_all(const times_database *database, const char *only, FILE *stream,
                              text_buffer *text, rubik_error *error) {
    /* csTimer knows its own export by the start {"session1", so the properties come last. */
    export_writer writer = {.stream = stream};
    text_buffer_add_string(&writer.text, "{");
    text_buffer_add_string(&writer.session_data, "{");
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->count > 0 && session->state == SESSION_IN_USE &&
            (only == NULL || strcmp(session->name, only) == 0)) {
            write_session(&writer, session);
        }
    }
    /* It wants the sessions' names and types as JSON inside a string. */
    text_buffer_add_string(&writer.session_data, "}");
    text_buffer_add_string(&writer.text, "\"properties\":{\"sessionData\":");
    json_walk_add_encoded(
        &writer.text, writer.session_data.failed ? NULL : json_string(writer.session_data.bytes));
    text_buffer_format(&writer.text, ",\"sessionN\":%zu}}\n",
                       writer.session_count > 0 ? writer.session_count : 1);
    flush(&writer, 0);
    const bool failed = writer.text.failed;
    *text = writer.text;
    text_buffer_free(&writer.scratch);
    text_buffer_free(&writer.session_data);
    if (writer.written + text->length > JSON_EXPORT_MAX_BYTES) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "this export is past the limit of 1 GiB, so it cannot be imported again: "
                         "export one session at a time, with --session");
    }
    return failed ? error_no_memory(error) : RUBIK_OK;
}

rubik_status times_export(const times_database *database, const char *only, FILE *stream,
                          rubik_error *error) {
    text_buffer rest;
    const rubik_status status = write_all(database, only, stream, &rest, error);
    text_buffer_free(&rest);
    return status;
}

rubik_status times_export_text(const times_database *database, const char *only, text_buffer *text,
                               rubik_error *error) {
    text_buffer_free(text);
    return write_all(database, only, NULL, text, error);
}
