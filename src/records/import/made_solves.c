#include "records/import/made_solves.h"

#include "core/text/stamped_moves.h"
#include "records/import/cube_lines.h"
#include "records/import/solve_reader.h"
#include "records/times/puzzle_type.h"

#include <string.h>

/* The JSON string that is next, after any brackets and commas. No move needs an escape. */
static text_cursor take_string(text_cursor *json) {
    while (cursor_take(json, '[') || cursor_take(json, ',') || cursor_skip_spaces(json)) {
    }
    return cursor_take(json, '"') ? cursor_take_until(json, '"') : cursor_of("");
}

text_cursor made_solves_timed_moves(const solve_record *solve, const char *puzzle) {
    text_cursor recording = cursor_of(solve->recording != NULL ? solve->recording : "");
    text_cursor moves = take_string(&recording);
    text_cursor recorded_puzzle = take_string(&recording);
    if (cursor_at_end(moves) && solve->moves != NULL) {
        moves = cursor_of(solve->moves);
    }
    /* A session's type may be any of csTimer's for a 3x3, such as "pll". */
    const int size = puzzle != NULL ? puzzle_type_size(puzzle) : 0;
    const bool is_3x3 = cursor_at_end(recorded_puzzle) ? size == 0 || size == 3
                                                       : cursor_take_word(&recorded_puzzle, "333");
    return is_3x3 && stamped_moves_start(moves) ? moves : cursor_of("");
}

/* A file of times is asked for only if nothing else fits, since nearly any numbers are times. */
bool made_solves_are_written(text_cursor file) {
    line_reader lines = line_reader_of_memory(file.at, cursor_left(file));
    cube_lines cubes = {.lines = &lines, .layout = SOURCE_DETECT};
    solve_reader export = {0};
    bool is_written = !cube_lines_must_look(&cubes, 3);
    if (!is_written && solve_reader_open(&export, &lines, NULL) == RUBIK_OK &&
        export.format == NULL) {
        for (text_cursor line; !is_written && line_reader_look(&lines, &line);) {
            const text_cursor moves = cursor_take_until(&line, '/');
            const bool is_row = cursor_holds(moves, ",") || cursor_holds(moves, ";");
            is_written = (case_name_count_words(moves).moves > 1 && !is_row) ||
                         cursor_holds(moves, "https:") || cursor_holds(moves, "http:");
        }
    }
    solve_reader_close(&export);
    cube_lines_free(&cubes);
    line_reader_close(&lines);
    return is_written;
}

rubik_status made_solves_read_written(text_cursor file, written_solve_callback *each, void *context,
                                      rubik_error *error) {
    line_reader lines = line_reader_of_memory(file.at, cursor_left(file));
    cube_lines cubes = {.lines = &lines, .layout = SOURCE_DETECT};
    cube_lines_start(&cubes, cube_lines_must_look(&cubes, 3));
    /* One line is never a solve, unless it is a link. */
    text_cursor start = cursor_trimmed(file);
    if (cubes.layout == SOURCE_LINES && !cursor_holds(cursor_take_run(&start), "://")) {
        cubes.layout = SOURCE_BLOCKS;
        cubes.sheet.layout = (sheet_layout){0};
    }
    text_buffer notes = {0};
    text_buffer text = {0};
    rubik_status status = RUBIK_OK;
    bool wants_more = true;
    for (cube_text cube; wants_more && cube_lines_next(&cubes, &cube, &notes, error);) {
        text_buffer_clear(&text);
        text_buffer_add_as_utf8(&text, cube.text.at, cursor_left(cube.text));
        status = text.failed ? error_no_memory(error) : cube.status;
        wants_more = status == RUBIK_OK && each(context, text_buffer_text(&text), cube.line);
    }
    status = status != RUBIK_OK ? status : line_reader_status(&lines, error);
    text_buffer_free(&notes);
    text_buffer_free(&text);
    cube_lines_free(&cubes);
    line_reader_close(&lines);
    return status;
}
