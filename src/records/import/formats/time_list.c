/* A numbered list, as csTimer's: a heading, then "N. TIME[comment]   SCRAMBLE   @date". */
#include "records/import/solve_reader.h"

#include "core/text/reader.h"

#include <string.h>

typedef struct {
    solve_purpose purpose;
    bool in_list;  /* the heading is over */
    bool has_line; /* `line` has been taken from the file, but not yet used */
    text_cursor line;
} list_reader;

/* "1. ". People also write "1) " and "1: ", but so are the scrambles of a relay numbered. */
static bool take_number(text_cursor *line, uint32_t *number) {
    cursor_skip_spaces(line);
    if (cursor_take_number(line, number) == 0) {
        return false;
    }
    const uint32_t mark = cursor_next(line);
    if (ascii_index(".):", mark) < 0 || !cursor_skip_spaces(line)) {
        return false;
    }
    text_cursor rest = *line;
    text_cursor word = cursor_take_until(&rest, ' ');
    const bool is_square_1 =
        memchr(line->at, '/', cursor_left(*line)) != NULL && cursor_peek(word) == '(';
    return mark == '.' ||
           (!is_square_1 && written_time_read(word, UNIT_UNSAID, &(written_time){0}));
}

static bool is_numbered(text_cursor line) {
    return take_number(&line, &(uint32_t){0});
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
    if (!imported_solve_take_time(solve, line, UNIT_UNSAID)) {
        return false;
    }
    const bool closed = dropped && cursor_take(line, ')');
    if ((cursor_take(line, '[') && !take_comment(line, comment)) ||
        (dropped && !closed && !cursor_take(line, ')'))) {
        return false;
    }
    written_time_take_penalty(line, &solve->time);
    return cursor_skip_spaces(line) || cursor_at_end(*line);
}

static bool is_solve(text_cursor line, solve_purpose purpose) {
    imported_solve solve = {0};
    text_cursor comment;
    const bool has_result =
        take_number(&line, &solve.number) && take_result(&line, &solve, &comment);
    imported_solve_free(&solve);
    /* A whole number is more likely a slip in a numbered list of cubes than a time. */
    return has_result && (!(solve.time.doubts & TIME_HAS_NO_UNIT) ||
                          (purpose == WANT_TIMES && !ascii_is_digit(cursor_peek(line))));
}

/* People put a penalty after the scramble too. */
static void take_last_penalty(text_cursor *text, written_time *time) {
    text_cursor word = {text->start, text->end, text->end};
    while (word.at > text->at && word.at[-1] != ' ' && word.at[-1] != '\t') {
        word.at--;
    }
    const char *start = word.at;
    written_time penalised = *time;
    if (written_time_take_penalty(&word, &penalised) && cursor_at_end(word)) {
        *time = penalised;
        *text = cursor_trimmed((text_cursor){text->start, text->at, start});
    }
}

/* Adds the line to the scramble, and takes the date off its end. */
static void add_scramble(text_cursor line, imported_solve *solve) {
    text_cursor scramble = cursor_trimmed(cursor_take_until(&line, '@'));
    take_last_penalty(&scramble, &solve->time);
    if (!cursor_at_end(line)) {
        take_last_penalty(&line, &solve->time);
        solve->date = written_date_read(line);
    } else if (written_date_read(scramble).seconds != 0) {
        solve->date = written_date_read(scramble);
        return;
    }
    text_buffer_add_string(&solve->scramble,
                           solve->scramble.length > 0 && !cursor_at_end(scramble) ? "\n" : "");
    text_buffer_add_as_utf8(&solve->scramble, scramble.at, cursor_left(scramble));
}

/* The scrambles of a megaminx and of a relay have several lines, and mail wraps long ones. */
static bool continues_scramble(text_cursor line) {
    if (cursor_is_blank(line) || is_numbered(line)) {
        return false;
    }
    text_cursor start = cursor_trimmed(line);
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
        reader->has_line = false;
        reader->in_list = reader->in_list || is_numbered(reader->line);
        if (reader->in_list
                ? !cursor_is_blank(reader->line)
                : reader->purpose == WANT_TIMES && imported_solve_is_likely(reader->line)) {
            return true;
        }
    }
    return false;
}

/* As in "1. 12.34 2. 9.87", whose second solve must not pass for a scramble. */
static bool is_another_solve(text_cursor rest) {
    return ascii_is_digit(cursor_peek(rest)) && is_solve(rest, WANT_CUBES);
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    list_reader *reader = state;
    if (!find_line(reader, lines)) {
        return false;
    }
    imported_solve_start(solve, lines->number);
    solve->timer = "csTimer";
    text_cursor line = reader->line;
    text_cursor comment;
    if (!take_number(&line, &solve->number) || !take_result(&line, solve, &comment) ||
        is_another_solve(line)) {
        imported_solve_refuse_text(solve, reader->line,
                                   "a solve of a time list, such as \"1. 12.34   R U F\"");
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

static rubik_status start(void *state, line_reader *lines, solve_purpose purpose,
                          rubik_error *error) {
    ((list_reader *)state)->purpose = purpose;
    return line_reader_status(lines, error);
}

const solve_format time_list_format = {.recognises = is_solve,
                                       .may_have_heading = true,
                                       .state_size = sizeof(list_reader),
                                       .start = start,
                                       .next = next_solve};
