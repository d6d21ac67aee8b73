#include "records/import/sheet_rows.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/text/move_words.h"
#include "records/import/cube_source.h"

#include <stdlib.h>
#include <string.h>

#define NO_ROWS "there is no algorithm in it"
enum { LARGEST_SHEET = 16 << 20 };

/* "R U R' U R U2 R' // Sune" has its name in the comment. */
static const char *name_of(const cube_reading *reading) {
    const bool is_in_comment = reading->name.text[0] == '\0' && reading->label_count == 1;
    return is_in_comment ? reading->labels[0].words.text : reading->name.text;
}

static bool reads_as(text_cursor text, const move_list *moves) {
    cube_reading reading = {0};
    const reader_options options = {.size = 3, .input = RUBIK_INPUT_MOVES};
    bool is_same = reader_read(text, options, &reading, NULL) == RUBIK_OK &&
                   reading.name.text[0] == '\0' && reading.moves.count == moves->count;
    for (size_t i = 0; is_same && i < moves->count; i++) {
        is_same = move_equal(reading.moves.moves[i], moves->moves[i]);
    }
    reader_free_reading(&reading);
    return is_same;
}

/* The row's own text without its name and comment, or else, as for a link, our notation. */
static short_text written_form(const source_cube *cube) {
    const move_list *moves = &cube->reading.moves;
    short_text own;
    safe_text_write(cube->text.at, cursor_left(cube->text), own.text, sizeof own.text);
    own.text[strcspn(own.text, "/#")] = '\0';
    const char *after_name = own.text + strcspn(own.text, ":=");
    const text_cursor forms[] = {cursor_of(own.text),
                                 cursor_of(after_name + (*after_name != '\0'))};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const text_cursor form = cursor_trimmed(forms[i]);
        if (reads_as(form, moves)) {
            return short_text_of("%.*s", (int)cursor_left(form), form.at);
        }
    }
    text_algorithm(moves->moves, moves->count, own.text, sizeof own.text);
    return own;
}

/* False if there is no memory. */
static bool give_row(const source_cube *cube, sheet_row_callback *each, void *context) {
    const cube_reading *reading = &cube->reading;
    rubik_error refusal = cube->error;
    if (cube->status == RUBIK_OK && (reading->is_state || reading->start.size != 3)) {
        error_set_at(&refusal, RUBIK_BAD_INPUT, cube->line, 0, "these are not moves for a 3x3");
    } else if (cube->status == RUBIK_OK) {
        char *moves = text_moves_allocated(reading->moves.moves, reading->moves.count);
        if (moves != NULL) {
            each(context,
                 &(sheet_row){cube->line, NULL, name_of(reading), moves, written_form(cube).text});
            free(moves);
            return true;
        }
        return false;
    }
    refusal.line = refusal.line != 0 ? refusal.line : cube->line;
    each(context, &(sheet_row){cube->line, &refusal, "", "", ""});
    return true;
}

static rubik_status give_rows(cube_source *source, sheet_row_callback *each, void *context,
                              rubik_error *error) {
    if (cube_source_is_export(source)) {
        return error_set(error, RUBIK_BAD_INPUT, "this is a timer's export, not algorithms");
    }
    size_t rows = 0;
    for (const source_cube *cube; (cube = cube_source_next(source)) != NULL; rows++) {
        if (cube->status == RUBIK_SYSTEM_ERROR || cube->status == RUBIK_NO_MEMORY) {
            return error_set(error, cube->status, "%s", cube->error.message);
        }
        if (!give_row(cube, each, context)) {
            return error_no_memory(error);
        }
    }
    return rows > 0 ? RUBIK_OK : error_set(error, RUBIK_BAD_INPUT, NO_ROWS);
}

/* A sheet's lines never belong together, whatever comments they have. */
static void add_notes(const cube_source *source, text_buffer *notes) {
    text_buffer all = {0};
    cube_source_add_notes(source, &all);
    notes->failed |= all.failed;
    for (text_cursor rest = cursor_of(text_buffer_text(&all)); !cursor_at_end(rest);) {
        const text_cursor note = cursor_take_line(&rest);
        if (!cursor_holds(note, "--blocks")) {
            text_buffer_format(notes, "%.*s\n", (int)cursor_left(note), note.at);
        }
    }
    text_buffer_free(&all);
}

/* ---- The file in which the window keeps them ---- */

#define STORED_NAME "rubik-algorithms"
enum { STORED_VERSION = 1 };

/* "OLL 27 = R U R' U R U2 R'". False if there is no memory. */
static bool give_stored_row(text_cursor line, uint32_t number, sheet_row_callback *each,
                            void *context) {
    const bool has_name = cursor_holds(line, "=");
    source_cube cube = {.line = number};
    const reading_words name = reading_words_of(cursor_take_until(&line, '='));
    const reader_options options = {.size = 3, .input = RUBIK_INPUT_MOVES};
    cube.status = has_name
                      ? reader_read(line, options, &cube.reading, &cube.error)
                      : error_set(&cube.error, RUBIK_BAD_INPUT, "a line should be CASE = MOVES");
    cube.error.line = number;
    cube.text = line;
    cube.reading.name = name;
    const bool has_memory = cube.status != RUBIK_NO_MEMORY && give_row(&cube, each, context);
    reader_free_reading(&cube.reading);
    return has_memory;
}

static rubik_status give_stored_rows(text_cursor text, text_cursor version,
                                     sheet_row_callback *each, void *context, rubik_error *error) {
    uint64_t known = 0;
    if (!cursor_is_number(cursor_trimmed(version), 10, STORED_VERSION, &known) || known == 0) {
        return error_set_at(error, RUBIK_BAD_INPUT, 1, 0,
                            "this is a format of algorithms that needs a newer Rubik");
    }
    size_t rows = 0;
    for (uint32_t number = 1; !cursor_at_end(text); number++) {
        text_cursor line = cursor_take_line(&text);
        line.start = line.at;
        const text_cursor words = cursor_trimmed(line);
        if (!cursor_at_end(words) && cursor_peek(words) != '#' && rows++ > 0 &&
            !give_stored_row(line, number, each, context)) {
            return error_no_memory(error);
        }
    }
    return rows > 1 ? RUBIK_OK : error_set(error, RUBIK_BAD_INPUT, NO_ROWS);
}

/* ---- Forms that only a sheet of cases can have ---- */

/* "OLL 27", "T perm", "27" or "Ua", if only a space parts it from the moves. `line` moves past it.
 */
static bool take_bare_name(text_cursor *line) {
    const text_cursor first = cursor_take_run(line);
    text_cursor rest = *line;
    cursor_skip_spaces(&rest);
    const text_cursor second = cursor_take_run(&rest);
    if (cursor_is_word(first, "oll") || cursor_is_word(first, "pll") ||
        cursor_is_word(first, "f2l") || cursor_is_word(second, "perm")) {
        *line = rest;
        return true;
    }
    const bool has_letter =
        cursor_left(first) == 2 && ascii_index("abcd", (uint8_t)first.at[1]) >= 0;
    uint64_t number = 0;
    return cursor_holds(first, "perm") || cursor_is_number(first, 10, 99, &number) ||
           (cursor_left(first) == 1U + has_letter &&
            ascii_index(has_letter ? "AGJNRU" : "HTVYZ", cursor_peek(first)) >= 0);
}

/* Rewrites a line into a form that any file of cubes may have. Every byte keeps its place. */
static void tidy_line(char *start, size_t length) {
    text_cursor line = cursor_trimmed(cursor_over(start, length));
    char *const first = start + (line.at - line.start);
    if (cursor_take_word(&line, "```")) {
        memset(start, ' ', length);
        return;
    }
    /* "#27" and a spreadsheet's "#N/A," start a row, and not a comment. */
    if (cursor_take(&line, '#')) {
        text_cursor word = cursor_take_run(&line);
        const bool is_cell = cursor_holds(word, "!") || cursor_take_word(&word, "N/A");
        if (!ascii_is_digit(cursor_peek(word)) && !is_cell) {
            return;
        }
        *first = ' ';
        line.at = first + 1;
    }
    bool has_marks = false;
    for (const char *mark = ",;|\t:="; *mark != '\0'; mark++) {
        has_marks |= memchr(start, *mark, length) != NULL;
    }
    if (!has_marks && !sheet_line_has_name(line) && take_bare_name(&line) &&
        cursor_peek(line) == ' ' && case_name_count_words(line).moves > 0 &&
        case_name_count_words(line).prose == 0) {
        start[line.at - line.start] = ':';
    }
}

static rubik_status give_text(text_buffer *text, sheet_row_callback *each, void *context,
                              text_buffer *notes, rubik_error *error) {
    for (text_cursor rest = cursor_over(text->bytes, text->length); !cursor_at_end(rest);) {
        const text_cursor line = cursor_take_line(&rest);
        tidy_line(text->bytes + (line.at - text->bytes), cursor_left(line));
    }
    cube_source *source = NULL;
    rubik_status status = cube_source_open(
        line_reader_of_memory(text->bytes, text->length),
        (source_options){.layout = SOURCE_LINES, .reader.size = 3}, &source, error);
    if (status == RUBIK_OK) {
        status = give_rows(source, each, context, error);
    }
    if (status == RUBIK_OK) {
        add_notes(source, notes);
    }
    cube_source_close(source);
    return status;
}

/* ---- Any sheet ---- */

rubik_status sheet_read_rows(line_reader lines, sheet_row_callback *each, void *context,
                             text_buffer *notes, rubik_error *error) {
    const text_cursor all = line_reader_all(&lines, LARGEST_SHEET);
    rubik_status status = line_reader_status(&lines, error);
    if (status == RUBIK_OK && cursor_left(all) > LARGEST_SHEET) {
        status = error_set(error, RUBIK_BAD_INPUT, "a sheet of algorithms may have at most 16 MiB");
    } else if (status == RUBIK_OK && cursor_at_end(all)) {
        status = error_set(error, RUBIK_BAD_INPUT, NO_ROWS);
    }
    text_cursor start = cursor_trimmed(all);
    text_buffer text = {0};
    if (status == RUBIK_OK && cursor_take_word(&start, STORED_NAME)) {
        status = give_stored_rows(all, cursor_take_line(&start), each, context, error);
    } else if (status == RUBIK_OK) {
        text_buffer_add(&text, all.at, cursor_left(all));
        status =
            text.failed ? error_no_memory(error) : give_text(&text, each, context, notes, error);
    }
    text_buffer_free(&text);
    line_reader_close(&lines);
    return status;
}
