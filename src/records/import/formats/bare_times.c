/* People's own lists: one time a line, or several between commas, perhaps under a heading. A line
 * may start with a date or a label, and one with a single time may end with its scramble, its date
 * or a comment in brackets. */
#include "core/text/reader.h"
#include "records/import/formats/table_columns.h"
#include "records/import/solve_reader.h"

#include <string.h>

enum { LONGEST_DATE = 40 };

typedef struct {
    time_unit unit;      /* that the heading names */
    bool in_list;        /* the heading is over */
    text_cursor rest;    /* the times of the line that are still to be taken */
    text_cursor tail;    /* what follows the line's only time */
    written_date date;   /* the last one that started a line */
    uint32_t row_number; /* the last one that did */
    size_t full_lines;   /* that have several times */
} bare_reader;

static void skip_separators(text_cursor *text) {
    while (cursor_skip_spaces(text) || cursor_take(text, ',') || cursor_take(text, ';') ||
           cursor_take(text, '|') || cursor_take_word(text, "，") || cursor_take_word(text, "、") ||
           cursor_take_word(text, "；")) {
    }
}

typedef enum { WORD_OTHER, WORD_TIME, WORD_UNCLEAR } word_kind;

/* The commas in a run of digits, which are decimal ones only if there is one and no point. */
static size_t count_commas(text_cursor text, bool *has_point) {
    size_t commas = 0;
    /* A time before this one may have had the point, as in "12.34,13,14". */
    *has_point =
        text.at - text.start > 1 && text.at[-1] == ',' && ascii_is_digit((uint8_t)text.at[-2]);
    while (!(*has_point && commas > 0)) {
        const uint32_t next = cursor_next(&text);
        if (ascii_index("0123456789:.,", next) < 0) {
            break;
        }
        commas += next == ',' && ascii_is_digit(cursor_peek(text));
        *has_point |= next == '.';
    }
    return commas;
}

/* csTimer puts a comment right after its time: "13.10[PLL skip]". */
static text_cursor take_comment(text_cursor *text) {
    text_cursor rest = *text;
    if (!cursor_take(&rest, '[') || memchr(rest.at, ']', cursor_left(rest)) == NULL) {
        return cursor_of("");
    }
    *text = rest;
    return cursor_take_until(text, ']');
}

/* Takes one time, its comment and the separators after them. */
static word_kind take_word(text_cursor *text, time_unit unit, written_time *time,
                           text_cursor *comment) {
    text_cursor word = *text;
    const bool is_quoted = cursor_take(&word, '"');
    const bool is_dropped = cursor_take(&word, '(');
    bool has_point = false;
    const size_t commas = count_commas(word, &has_point);
    if (commas > 1 && !has_point) {
        return WORD_UNCLEAR;
    }
    if (commas > 0 && has_point) {
        word.end = memchr(word.at, ',', cursor_left(word));
    }
    if (!written_time_take(&word, unit, time)) {
        return WORD_OTHER;
    }
    word.end = text->end;
    *comment = take_comment(&word);
    if ((is_dropped && !cursor_take(&word, ')')) || (is_quoted && !cursor_take(&word, '"'))) {
        return WORD_OTHER;
    }
    const char *end = word.at;
    skip_separators(&word);
    if (word.at == end && !cursor_at_end(word)) {
        return WORD_OTHER;
    }
    time->doubts |= commas > 0 && !has_point && !is_quoted ? TIME_MAY_BE_TWO : 0;
    *text = word;
    return WORD_TIME;
}

/* Takes the longest start of the line that is a date. */
static written_date take_date(text_cursor *line) {
    const size_t most = cursor_left(*line) < LONGEST_DATE ? cursor_left(*line) : LONGEST_DATE;
    for (size_t length = most; length >= strlen("1/2/24"); length--) {
        if (length == cursor_left(*line) || ascii_index(" \t", (uint8_t)line->at[length]) >= 0) {
            const written_date date =
                written_date_read(cursor_over(line->at, length - (line->at[length - 1] == ':')));
            if (date.seconds != 0) {
                line->at += length;
                skip_separators(line);
                return date;
            }
        }
    }
    return (written_date){0};
}

/* "(PB)" or "[skip]", but not "(DNF)" or a second time. */
static bool is_comment(text_cursor text) {
    text = cursor_trimmed(text);
    const bool is_round = cursor_take(&text, '(');
    return (is_round || cursor_take(&text, '[')) && ascii_is_letter(cursor_peek(text)) &&
           text.end[-1] == (is_round ? ')' : ']') && !cursor_take_word(&text, "DN");
}

static bool is_tail(text_cursor text) {
    move_list moves = {0};
    const bool is_known =
        is_comment(text) || written_date_read(text).seconds != 0 ||
        reader_read_moves(text.at, cursor_left(text), 3, &moves, NULL) == RUBIK_OK;
    move_list_free(&moves);
    return is_known;
}

typedef enum {
    LINE_OTHER,
    LINE_TIMES,
    LINE_UNCLEAR_COMMAS, /* "12,34,13,45" */
    LINE_UNCLEAR_DNF     /* "12.34 DNF 13.45" */
} line_kind;

/* Parts the line into its times and its tail, and counts the times. */
static line_kind read_times(bare_reader *reader, text_cursor line, size_t *count) {
    reader->rest = line;
    bool has_loose_dnf = false;
    word_kind kind = WORD_TIME;
    for (*count = 0; kind == WORD_TIME && !cursor_is_blank(line); *count += kind == WORD_TIME) {
        written_time time;
        const bool starts_with_digit = ascii_is_digit(cursor_peek(line));
        const bool is_date = *count == 1 && written_date_read(line).seconds != 0;
        kind = is_date ? WORD_OTHER : take_word(&line, reader->unit, &time, &(text_cursor){0});
        has_loose_dnf |= kind == WORD_TIME && starts_with_digit && time.penalty == PENALTY_DNF;
    }
    const size_t length = (size_t)(line.at - reader->rest.at);
    reader->rest.end = line.at;
    reader->tail = kind == WORD_TIME ? cursor_of("") : line;
    if (kind != WORD_TIME) {
        return kind == WORD_UNCLEAR           ? LINE_UNCLEAR_COMMAS
               : *count == 1 && is_tail(line) ? LINE_TIMES
                                              : LINE_OTHER;
    }
    const bool has_commas = memchr(reader->rest.at, ',', length) != NULL ||
                            memchr(reader->rest.at, ';', length) != NULL;
    return has_loose_dnf && *count > 1 && !has_commas ? LINE_UNCLEAR_DNF : LINE_TIMES;
}

/* "7 12.34", after "6 9.87". */
static void take_row_number(bare_reader *reader, text_cursor *line) {
    text_cursor ahead = *line;
    uint32_t number = 0;
    written_time time;
    if (cursor_take_number(&ahead, &number) > 0 && number == reader->row_number + 1 &&
        cursor_skip_spaces(&ahead) &&
        written_time_take(&(text_cursor){ahead.start, ahead.at, ahead.end}, UNIT_UNSAID, &time) &&
        !(time.doubts & TIME_HAS_NO_UNIT)) {
        reader->row_number = number;
        *line = ahead;
    }
}

static line_kind read_line(bare_reader *reader, text_cursor line, size_t *count) {
    skip_separators(&line);
    take_row_number(reader, &line);
    line_kind kind = read_times(reader, line, count);
    const written_date date = kind != LINE_TIMES ? take_date(&line) : (written_date){0};
    if (date.seconds != 0) {
        kind = read_times(reader, line, count);
        reader->date = kind == LINE_TIMES ? date : reader->date;
    } else if (kind == LINE_OTHER && ascii_is_letter(cursor_peek(line))) {
        /* "Solve 1: 12.34" and "Monday: 12.34, 9.87" are solves, but "Best: 9.87" is none. */
        const column_kind label = table_column_named(cursor_take_until(&line, ':')).kind;
        /* In "Ao5: 12.68 = 12.34, 9.87, ..." the solves follow their average. */
        text_cursor solves = line;
        const text_cursor average = cursor_trimmed(cursor_take_until(&solves, '='));
        if (label == COLUMN_HARMLESS && !cursor_at_end(solves) &&
            written_time_read(average, UNIT_UNSAID, &(written_time){0})) {
            line = solves;
        }
        const bool are_times =
            cursor_skip_spaces(&line) && read_times(reader, line, count) == LINE_TIMES;
        const bool names_solve = label == COLUMN_ATTEMPT || label == COLUMN_TIME;
        kind = are_times && *count > (names_solve ? 0 : 1) ? LINE_TIMES : LINE_OTHER;
    }
    return kind;
}

static bool has_times(line_reader *lines) {
    bare_reader reader = {0};
    size_t count = 0;
    for (text_cursor line; line_reader_look(lines, &line);) {
        const line_kind kind = read_line(&reader, line, &count);
        /* "1 R U" starts a numbered list of scrambles. */
        written_time time;
        const bool is_number =
            !cursor_at_end(reader.tail) && kind == LINE_TIMES &&
            take_word(&reader.rest, UNIT_UNSAID, &time, &(text_cursor){0}) == WORD_TIME &&
            (time.doubts & TIME_HAS_NO_UNIT);
        if (kind != LINE_OTHER && (kind != LINE_TIMES || count > 0) && !is_number) {
            return true;
        }
    }
    return false;
}

/* False if the line is a heading, or has no solve. Otherwise it has times, or is refused. */
static bool start_line(bare_reader *reader, text_cursor line, imported_solve *solve) {
    size_t count = 0;
    const line_kind kind = read_line(reader, line, &count);
    if (kind == LINE_TIMES) {
        reader->in_list |= count > 0;
        reader->full_lines += count > 1;
        return count > 0;
    }
    reader->rest = cursor_of("");
    const table_column named = table_column_named(cursor_trimmed(line));
    if (kind == LINE_OTHER &&
        (named.kind == COLUMN_TIME || (!reader->in_list && !imported_solve_is_likely(line)))) {
        reader->unit = named.kind == COLUMN_TIME ? named.unit : reader->unit;
        return false;
    }
    imported_solve_refuse_text(
        solve, line,
        kind == LINE_UNCLEAR_COMMAS ? "clear: it may be whole seconds between commas, or times "
                                      "with decimal commas. Put a space after each time"
        : kind == LINE_UNCLEAR_DNF
            ? "clear: a DNF may be a solve, or the penalty of the time before it. Put a comma "
              "after each solve"
            : "a time, such as 12.34, 1:02.50, 14.20+ or DNF(13.10), or a list of them");
    return true;
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    bare_reader *reader = state;
    imported_solve_start(solve, lines->number);
    for (bool has_solve = !cursor_at_end(reader->rest); !has_solve;) {
        text_cursor line;
        if (!line_reader_next(lines, &line)) {
            return false;
        }
        solve->line = lines->number;
        has_solve = start_line(reader, line, solve);
    }
    if (solve->status != RUBIK_OK) {
        return true;
    }
    text_cursor comment = cursor_of("");
    if (take_word(&reader->rest, reader->unit, &solve->time, &comment) != WORD_TIME) {
        imported_solve_refuse_text(solve, reader->rest, "a time");
        reader->rest = cursor_of("");
    }
    text_buffer_add_as_utf8(&solve->comment, comment.at, cursor_left(comment));
    solve->date = written_date_read(reader->tail);
    if (solve->date.seconds == 0) {
        const size_t length = cursor_left(cursor_trimmed(reader->tail));
        solve->date = reader->date;
        if (is_comment(reader->tail)) {
            text_buffer_add_as_utf8(&solve->comment, reader->tail.at + 1, length - 2);
        } else {
            text_buffer_add_as_utf8(&solve->scramble, reader->tail.at, length);
        }
    }
    return true;
}

static void add_notes(const void *state, text_buffer *notes) {
    if (((const bare_reader *)state)->full_lines > 1) {
        text_buffer_add_string(notes,
                               "where a line has several times, each was read as a solve; if they "
                               "are columns, give them a header with one called Time\n");
    }
}

const solve_format bare_times_format = {.fits = has_times,
                                        .state_size = sizeof(bare_reader),
                                        .next = next_solve,
                                        .add_notes = add_notes};
