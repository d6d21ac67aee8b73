#include "records/import/solve_reader.h"

#include "core/base/array.h"
#include "records/import/cube_layout.h"

#include <stdlib.h>

enum { LONGEST_TITLE = 8 };

/* A row stands for the solve_format called name_format. Each line is shown to them in order. */
#define FORMATS(ROW) ROW(json_export) ROW(time_list) ROW(time_table) ROW(bare_times)

#define FORMAT_DECLARATION(name) extern const solve_format name##_format;
#define FORMAT_ROW(name) &name##_format,
FORMATS(FORMAT_DECLARATION)
static const solve_format *const formats[] = {FORMATS(FORMAT_ROW)};

static const solve_format *format_of_line(text_cursor line, bool is_first, solve_purpose purpose) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i]->recognises != NULL && (is_first || formats[i]->may_have_heading) &&
            formats[i]->recognises(line, purpose)) {
            return formats[i];
        }
    }
    return NULL;
}

static const solve_format *find_format(line_reader *lines, solve_purpose purpose) {
    text_cursor line;
    bool may_be_title = !lines->is_pipe; /* a pipe's writer may be waiting for our answer */
    bool has_line = line_reader_first(lines, &line);
    for (bool is_first = true; has_line; is_first = false) {
        const solve_format *format = format_of_line(line, is_first, purpose);
        if (format != NULL) {
            return format;
        }
        if (purpose == WANT_CUBES && !cursor_is_blank(line)) {
            /* A cube ends the search, unless it may be a short title such as "F2L". */
            if (cube_layout_is_cube(line) &&
                !(may_be_title && cursor_left(line) <= LONGEST_TITLE)) {
                break;
            }
            may_be_title = false;
        }
        has_line = line_reader_look(lines, &line);
    }
    for (size_t i = 0; purpose == WANT_TIMES && i < COUNT_OF(formats); i++) {
        line_reader_rewind(lines);
        if (formats[i]->fits != NULL && formats[i]->fits(lines)) {
            return formats[i];
        }
    }
    return NULL;
}

static rubik_status open_for(solve_reader *reader, line_reader *lines, solve_purpose purpose,
                             rubik_error *error) {
    const solve_format *format = find_format(lines, purpose);
    *reader = (solve_reader){.format = format, .lines = lines};
    line_reader_rewind(lines);
    if (format == NULL) {
        return line_reader_status(lines, error);
    }
    reader->state = calloc(1, format->state_size);
    if (reader->state == NULL) {
        return error_no_memory(error);
    }
    const rubik_status status =
        format->start != NULL ? format->start(reader->state, lines, purpose, error) : RUBIK_OK;
    if (!format->is_read_whole) {
        line_reader_commit(lines);
    }
    return status;
}

rubik_status solve_reader_open(solve_reader *reader, line_reader *lines, rubik_error *error) {
    return open_for(reader, lines, WANT_CUBES, error);
}

rubik_status solve_reader_open_times(solve_reader *reader, line_reader *lines, rubik_error *error) {
    const rubik_status status = open_for(reader, lines, WANT_TIMES, error);
    if (status != RUBIK_OK || reader->format != NULL) {
        return status;
    }
    text_cursor line;
    const char *cause = !line_reader_first(lines, &line) ? "it is empty"
                        : cube_layout_is_cube(line)      ? "it looks like a file of cubes"
                                                         : "none was found at its start";
    return error_set(
        error, RUBIK_BAD_INPUT,
        "this holds no solve times: %s. Times are read from the exports of " TIMER_NAMES
        ", from a table with a column called Time, and from a list such as 12.34, "
        "9.87",
        cause);
}

const imported_solve *solve_reader_next(solve_reader *reader) {
    imported_solve *solve = &reader->solve;
    const bool found = reader->format->next(reader->state, reader->lines, solve);
    if (imported_solve_has_failed(solve)) {
        solve->status = error_no_memory(&solve->error);
    }
    return found ? solve : NULL;
}

void solve_reader_close(solve_reader *reader) {
    if (reader->state != NULL && reader->format->close != NULL) {
        reader->format->close(reader->state);
    }
    free(reader->state);
    imported_solve_free(&reader->solve);
}
