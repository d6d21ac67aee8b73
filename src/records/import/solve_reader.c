#include "records/import/solve_reader.h"

#include "core/base/array.h"
#include "records/import/cube_layout.h"

#include <stdlib.h>

enum { LONGEST_TITLE = 8 };

/* A row stands for the solve_format called name_format. Each line is shown to them in order. */
#define FORMATS(ROW) ROW(cstimer_json) ROW(cstimer_list) ROW(cstimer_csv)

#define FORMAT_DECLARATION(name) extern const solve_format name##_format;
#define FORMAT_ROW(name) &name##_format,
FORMATS(FORMAT_DECLARATION)
static const solve_format *const formats[] = {FORMATS(FORMAT_ROW)};

rubik_status solve_reader_refuse(rubik_error *error) {
    return error_set(error, RUBIK_BAD_INPUT,
                     "this is none of csTimer's exports: a time list, its CSV or its JSON");
}

static const solve_format *format_of_line(text_cursor line, bool is_first) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if ((is_first || formats[i]->may_have_heading) && formats[i]->recognises(line)) {
            return formats[i];
        }
    }
    return NULL;
}

static const solve_format *find_format(line_reader *lines) {
    text_cursor line;
    bool may_be_title = true;
    bool has_line = line_reader_first(lines, &line);
    for (bool is_first = true; has_line; is_first = false) {
        const solve_format *format = format_of_line(line, is_first);
        if (format != NULL) {
            return format;
        }
        if (!cursor_is_blank(line)) {
            /* A cube ends the search, unless it may be a short title such as "F2L". */
            if (cube_layout_is_cube(line) &&
                !(may_be_title && cursor_left(line) <= LONGEST_TITLE)) {
                break;
            }
            may_be_title = false;
        }
        has_line = line_reader_look(lines, &line);
    }
    return NULL;
}

rubik_status solve_reader_open(solve_reader *reader, line_reader *lines, rubik_error *error) {
    *reader = (solve_reader){.format = find_format(lines), .lines = lines};
    line_reader_rewind(lines);
    if (reader->format == NULL) {
        return line_reader_status(lines, error);
    }
    reader->state = calloc(1, reader->format->state_size + 1); /* the size may be 0 */
    if (reader->state == NULL) {
        return error_no_memory(error);
    }
    if (reader->format->load != NULL) {
        return reader->format->load(reader->state, lines, error);
    }
    line_reader_commit(lines);
    return RUBIK_OK;
}

const imported_solve *solve_reader_next(solve_reader *reader) {
    imported_solve *solve = &reader->solve;
    const bool found = reader->format->next(reader->state, reader->lines, solve);
    if (solve->scramble.failed || solve->comment.failed || solve->session.failed ||
        solve->puzzle.failed) {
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
