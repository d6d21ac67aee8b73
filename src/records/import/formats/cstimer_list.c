/* csTimer's time list: a heading, then "N. TIME[comment]   SCRAMBLE   @date". */
#include "records/import/solve_reader.h"

#include "core/base/safe_text.h"
#include "core/text/reader.h"

typedef struct {
    bool in_list;  /* the heading is over */
    bool has_line; /* `line` has been taken from the file, but not yet used */
    text_cursor line;
} list_reader;

static bool take_number(text_cursor *line) {
    uint32_t number = 0;
    cursor_skip_spaces(line);
    return cursor_take_number(line, &number) > 0 && cursor_take(line, '.') &&
           cursor_skip_spaces(line);
}

/* A comment may itself hold "]". It ends at one that three spaces follow, or else at the last. */
static bool take_comment(text_cursor *line, text_cursor *comment) {
    *comment = *line;
    bool closed = false;
    for (text_cursor rest = *line; !cursor_at_end(rest);) {
        const text_cursor part = cursor_take_until(&rest, ']');
        if (part.end != rest.end) {
            closed = true;
            comment->end = part.end;
            line->at = rest.at;
        }
        cursor_take(&rest, ')');
        if (cursor_take_word(&rest, "   ")) {
            break;
        }
    }
    return closed;
}

/* The brackets of a time that an average drops enclose its comment too. */
static bool take_result(text_cursor *line, imported_solve *solve, text_cursor *comment) {
    const bool dropped = cursor_take(line, '(');
    *comment = cursor_over(NULL, 0);
    if (!imported_solve_take_time(line, solve)) {
        return false;
    }
    const bool closed = dropped && cursor_take(line, ')');
    if (cursor_take(line, '[') && !take_comment(line, comment)) {
        return false;
    }
    return (!dropped || closed || cursor_take(line, ')')) &&
           (cursor_skip_spaces(line) || cursor_at_end(*line));
}

static bool is_solve(text_cursor line) {
    imported_solve solve = {0};
    text_cursor comment;
    if (!take_number(&line)) {
        return false;
    }
    /* A bare number is more likely a slip in a numbered list of cubes than a time. */
    text_cursor digits = line;
    uint32_t number = 0;
    const bool whole =
        cursor_take_number(&digits, &number) > 0 && ascii_index(".,:", cursor_peek(digits)) < 0;
    return !whole && take_result(&line, &solve, &comment);
}

/* Adds the line to the scramble, and takes the date off its end. */
static void add_scramble(text_cursor line, imported_solve *solve) {
    const text_cursor scramble = cursor_trimmed(cursor_take_until(&line, '@'));
    text_buffer_add_string(&solve->scramble,
                           solve->scramble.length > 0 && !cursor_at_end(scramble) ? "\n" : "");
    text_buffer_add_as_utf8(&solve->scramble, scramble.at, cursor_left(scramble));
    if (!cursor_at_end(line)) {
        imported_solve_read_date(line, solve);
    }
}

/* The scrambles of a megaminx and of a relay have several lines, and mail wraps long ones. */
static bool continues_scramble(text_cursor line) {
    text_cursor start = line;
    if (cursor_is_blank(line) || take_number(&start)) {
        return false;
    }
    start = cursor_trimmed(line);
    if (cursor_take_list_number(&start) || cursor_take_word(&start, "R++") ||
        cursor_take_word(&start, "R--")) {
        return true;
    }
    const text_cursor scramble = cursor_take_until(&line, '@');
    move_list moves = {0};
    const rubik_status status =
        reader_read_moves(scramble.at, cursor_left(scramble), 3, &moves, NULL);
    move_list_free(&moves);
    return status == RUBIK_OK;
}

/* Skips empty lines, and the heading. */
static bool find_line(list_reader *reader, line_reader *lines) {
    while (reader->has_line || line_reader_next(lines, &reader->line)) {
        text_cursor start = reader->line;
        reader->has_line = false;
        reader->in_list = reader->in_list || take_number(&start);
        if (reader->in_list && !cursor_is_blank(reader->line)) {
            return true;
        }
    }
    return false;
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    list_reader *reader = state;
    if (!find_line(reader, lines)) {
        return false;
    }
    imported_solve_start(solve, lines->number);
    text_cursor line = reader->line;
    text_cursor comment;
    if (!take_number(&line) || !take_result(&line, solve, &comment)) {
        char quoted[32];
        safe_text_write(reader->line.at, cursor_left(reader->line), quoted, sizeof quoted);
        IMPORTED_SOLVE_REFUSE(
            solve, "\"%s\" is not a solve of a time list, such as \"1. 12.34   R U F\"", quoted);
        return true;
    }
    text_buffer_add_as_utf8(&solve->comment, comment.at, cursor_left(comment));
    add_scramble(line, solve);
    while (solve->scramble.length <= READER_MAX_TEXT &&
           (reader->has_line = line_reader_next(lines, &reader->line)) &&
           continues_scramble(reader->line)) {
        add_scramble(reader->line, solve);
        reader->has_line = false;
    }
    return true;
}

const solve_format cstimer_list_format = {.recognises = is_solve,
                                          .may_have_heading = true,
                                          .state_size = sizeof(list_reader),
                                          .next = next_solve};
