#include "core/text/read/notation.h"

#include "core/base/array.h"
#include "core/text/read/case_name.h"
#include "core/text/read/move_token.h"

#include <stdlib.h>

enum { MULTIPLICATION_SIGN = 0xD7 };

typedef struct {
    text_cursor cursor;
    notation_options options;
    int depth;
    cube_reading *reading;
    move_list *moves;   /* the reading's */
    uint64_t allowance; /* the moves that may still be made */
    notation_extras *extras;
    notation_line line; /* the one that is being read */
    bool has_names;     /* an earlier line had one */
    bool lost_a_line;   /* for lack of memory */
    rubik_error *error;
} sequence_parser;

static rubik_status parse_sequence(sequence_parser *parser, bool commas_separate);

/* ---- Moves and groups ---- */

/* Every move is counted here before it is made. */
static rubik_status make_room(sequence_parser *parser, uint64_t count, text_cursor cause) {
    if (count > parser->allowance) {
        return cursor_refuse(cause, parser->error,
                             "this makes more moves than the limit of 1,000,000");
    }
    parser->allowance -= count;
    const size_t needed = parser->moves->count + (size_t)count;
    const bool fits = needed <= parser->moves->capacity || move_list_reserve(parser->moves, needed);
    return fits ? RUBIK_OK : error_no_memory(parser->error);
}

/* There must be room for the copy. */
static cube_move *append_copy(move_list *list, size_t from, size_t count) {
    cube_move *copy = list->moves + list->count;
    memcpy(copy, list->moves + from, count * sizeof *copy);
    list->count += count;
    return copy;
}

static rubik_status append_inverse(sequence_parser *parser, size_t from, size_t to,
                                   text_cursor cause) {
    const rubik_status status = make_room(parser, to - from, cause);
    if (status == RUBIK_OK && to > from) {
        moves_invert(append_copy(parser->moves, from, to - from), to - from);
    }
    return status;
}

/* Repeats the moves from `from` on. */
static rubik_status repeat(sequence_parser *parser, size_t from, move_suffix suffix,
                           text_cursor cause) {
    move_list *list = parser->moves;
    const size_t count = list->count - from;
    if (count == 0 || suffix.times == 0) {
        list->count = from;
        return RUBIK_OK;
    }
    const rubik_status status = make_room(parser, (uint64_t)count * (suffix.times - 1), cause);
    if (status == RUBIK_OK && suffix.inverted) {
        moves_invert(list->moves + from, count);
    }
    for (uint32_t i = 1; status == RUBIK_OK && i < suffix.times; i++) {
        append_copy(list, from, count);
    }
    return status;
}

/* Whether a number is next that does not start a move, as that of 2Rw does. */
static bool at_lone_number(text_cursor cursor) {
    uint32_t number = 0;
    return cursor_take_number(&cursor, &number) > 0 &&
           ascii_index(FACE_LETTERS, ascii_upper(cursor_peek(cursor))) < 0;
}

/* A number on the next line is that line's own: "(R U) x" may come before "2. F". */
static bool skip_spaces_in_line(text_cursor *cursor) {
    const char *first = cursor->at;
    while (unicode_is_space(cursor_peek(*cursor)) && !unicode_ends_line(cursor_peek(*cursor))) {
        cursor_next(cursor);
    }
    return cursor->at != first;
}

static rubik_status refuse_x(sequence_parser *parser, text_cursor sign) {
    return cursor_refuse(sign, parser->error,
                         "this is ambiguous: write (R U)3 to repeat, or (R U) x2 or (R U) x', with "
                         "a space, to rotate");
}

/* An x and a number after a bracket. Algorithms are full of the rotation x2, but nobody writes x3
 * for x'. */
static rubik_status judge_x(sequence_parser *parser, text_cursor sign, bool space_before) {
    text_cursor amount = sign;
    amount.at++;
    const move_suffix suffix = move_token_take_suffix(&amount);
    if (!space_before || (suffix.times > 2 && !suffix.inverted)) {
        return refuse_x(parser, sign);
    }
    if (suffix.times == 2 && !suffix.inverted) {
        reading_notes_add(&parser->reading->notes, NOTE_X_AS_ROTATION);
    }
    return RUBIK_OK;
}

/* Reads "*3" or " x 3" after a bracket, if it is there. */
static rubik_status parse_times_sign(sequence_parser *parser, size_t from) {
    text_cursor ahead = parser->cursor;
    const bool space_before = cursor_skip_spaces(&ahead);
    const text_cursor sign = ahead;
    const uint32_t character = cursor_next(&ahead);
    const bool space_after = skip_spaces_in_line(&ahead);
    const bool has_digits = ascii_is_digit(cursor_peek(ahead));
    const bool is_sign =
        character == '*' || character == MULTIPLICATION_SIGN || (character == '^' && has_digits);
    const bool is_x = ascii_upper(character) == 'X' && has_digits;
    if (is_sign && !has_digits) {
        return cursor_refuse(sign, parser->error, "a number of repeats must follow this sign");
    }
    if (is_x && !space_after) {
        return judge_x(parser, sign, space_before);
    }
    if (!is_sign && !(is_x && at_lone_number(ahead))) {
        return RUBIK_OK; /* any x here is the rotation */
    }
    parser->cursor = ahead;
    const move_suffix suffix = move_token_take_suffix(&parser->cursor);
    return repeat(parser, from, suffix, sign);
}

static rubik_status expect_closing(sequence_parser *parser, text_cursor opening, char closing) {
    if (cursor_take(&parser->cursor, closing)) {
        return RUBIK_OK;
    }
    if (cursor_at_end(parser->cursor)) {
        return cursor_refuse(opening, parser->error, "this \"%c\" is never closed", *opening.at);
    }
    return cursor_refuse(parser->cursor, parser->error,
                         "\"%c\" comes where \"%c\" should close a bracket", *parser->cursor.at,
                         closing);
}

/* [A, B] is A B A' B', and [A: B] is A B A'. */
static rubik_status parse_square_brackets(sequence_parser *parser, text_cursor opening) {
    const size_t a = parser->moves->count;
    rubik_status status = parse_sequence(parser, false);
    const size_t b = parser->moves->count;
    if (status != RUBIK_OK) {
        return status;
    }
    const bool commutator = cursor_take(&parser->cursor, ',');
    if (!commutator && !cursor_take(&parser->cursor, ':')) {
        return cursor_refuse(opening, parser->error,
                             "square brackets hold a commutator [A, B] or a conjugate [A: B]");
    }
    status = parse_sequence(parser, false);
    const size_t end = parser->moves->count;
    status = status != RUBIK_OK ? status : expect_closing(parser, opening, ']');
    status = status != RUBIK_OK ? status : append_inverse(parser, a, b, opening);
    return status != RUBIK_OK || !commutator ? status : append_inverse(parser, b, end, opening);
}

static rubik_status parse_group(sequence_parser *parser) {
    const text_cursor opening = parser->cursor;
    const size_t from = parser->moves->count;
    if (++parser->depth > NOTATION_MAX_DEPTH) {
        return cursor_refuse(opening, parser->error,
                             "brackets are nested deeper than the limit of %d levels",
                             NOTATION_MAX_DEPTH);
    }
    rubik_status status = RUBIK_OK;
    if (cursor_next(&parser->cursor) == '[') {
        status = parse_square_brackets(parser, opening);
    } else {
        status = parse_sequence(parser, true);
        status = status != RUBIK_OK ? status : expect_closing(parser, opening, ')');
    }
    parser->depth--;
    if (status != RUBIK_OK) {
        return status;
    }
    const text_cursor amount = parser->cursor;
    const move_suffix suffix = move_token_take_suffix(&parser->cursor);
    status = repeat(parser, from, suffix, amount);
    return status != RUBIK_OK || suffix.has_digits ? status : parse_times_sign(parser, from);
}

/* NISS: a group of moves that were made on the inverse of the scramble. */
static rubik_status parse_inverse_group(sequence_parser *parser) {
    const text_cursor first = parser->cursor;
    cursor_take(&parser->cursor, '^');
    if (cursor_peek(parser->cursor) != '(' || parser->depth > 0) {
        return cursor_refuse(first, parser->error,
                             "moves on the inverse are written ^(R U), outside any other bracket");
    }
    move_list *moves = parser->moves;
    const size_t from = moves->count;
    const rubik_status status = parse_group(parser);
    if (status == RUBIK_OK && moves->count > from &&
        !move_list_append(&parser->extras->inverse, moves->moves + from, moves->count - from)) {
        return error_no_memory(parser->error);
    }
    moves->count = from;
    return status;
}

static rubik_status add_move(sequence_parser *parser, cube_move move, text_cursor first) {
    const rubik_status status = make_room(parser, move.turns != 0, first);
    if (status == RUBIK_OK && move.turns != 0) {
        parser->moves->moves[parser->moves->count++] = move;
    }
    return status;
}

/* "x3" or the like may be meant to repeat all that came before it. */
static bool take_large_x(text_cursor *cursor) {
    uint32_t number = 0;
    return cursor_take(cursor, 'x') && cursor_take_number(cursor, &number) > 0 && number > 2;
}

/* "(F2L)" or "(UF UR UB)", with no amount after it. */
static bool at_name_in_brackets(text_cursor cursor) {
    cursor.at++;
    const text_cursor inside = cursor_take_until(&cursor, ')');
    const bool stands_apart = cursor_at_end(cursor) || unicode_is_space(cursor_peek(cursor));
    return stands_apart && case_name_is_unlike_moves(inside);
}

static rubik_status parse_item(sequence_parser *parser) {
    const text_cursor first = parser->cursor;
    const char character = *first.at;
    const bool opens_group = character == '(' && parser->depth == 0;
    cube_move move = {0};
    parser->line.items += parser->depth == 0;
    text_cursor ahead = first;
    const bool is_bracketed = cursor_take(&ahead, '(');
    if (take_large_x(&ahead)) {
        if (is_bracketed && cursor_peek(ahead) == ')') {
            return refuse_x(parser, first);
        }
        reading_notes_add(&parser->reading->notes, NOTE_X_AS_ROTATION);
    }
    if (character == '^' || (opens_group && parser->options.niss)) {
        return parse_inverse_group(parser);
    }
    if (character == '[' &&
        move_token_take_old_rotation(&parser->cursor, parser->options.size, &move)) {
        return add_move(parser, move, first);
    }
    if (opens_group && at_name_in_brackets(first)) {
        reading_notes_add(&parser->reading->notes, NOTE_LABEL_AS_MOVES);
    }
    if (character == '(' || character == '[') {
        const rubik_status status = parse_group(parser);
        parser->reading->has_groups |= opens_group;
        parser->line.starts_with_group |= opens_group && parser->line.items == 1;
        return status;
    }
    const rubik_status status =
        move_token_take(&parser->cursor, parser->options.size, &move, parser->error);
    return status != RUBIK_OK ? status : add_move(parser, move, first);
}

/* ---- Lines ---- */

static bool take_unit(text_cursor *cursor) {
    static const char *const units[] = {" moves", " htm", " qtm", " stm", " etm", "htm", "qtm",
                                        "stm",    "etm",  "f",    "q",    "s",    "h"};
    uint32_t total = 0;
    bool found = cursor_take(cursor, '/') && cursor_take_number(cursor, &total) > 0;
    /* After a number, a capital alone is a move. */
    for (size_t i = 0; !found && i < COUNT_OF(units) && cursor_peek(*cursor) != 'F'; i++) {
        found = cursor_take_word(cursor, units[i]);
    }
    return found;
}

/* Takes the "(19f)", "(18f*, 22q)" or "(3/17)" with which solvers end a line. A bare "(3)" after a
 * bracket may be meant as a repeat, so there it is not taken. */
static bool take_length_mark(text_cursor *cursor, bool after_group) {
    text_cursor ahead = *cursor;
    cursor_next(&ahead);
    do {
        uint32_t length = 0;
        cursor_skip_spaces(&ahead);
        if (cursor_take_number(&ahead, &length) == 0 || (!take_unit(&ahead) && after_group)) {
            return false;
        }
        cursor_take(&ahead, '*');
    } while (cursor_take(&ahead, ','));
    if (!cursor_take(&ahead, ')')) {
        return false;
    }
    const text_cursor after = ahead;
    if (!cursor_skip_blank(&ahead) && !cursor_at_end(ahead)) {
        return false;
    }
    *cursor = after;
    return true;
}

/* A list copied from a spreadsheet has a tab after each number. */
static bool take_row_number(text_cursor *cursor) {
    text_cursor ahead = *cursor;
    uint32_t number = 0;
    if (cursor_take_number(&ahead, &number) > 0 && cursor_take(&ahead, '\t')) {
        *cursor = ahead;
        return true;
    }
    return cursor_take_list_number(cursor);
}

/* "B1." may number a group's scrambles. */
static bool at_lettered_number(text_cursor cursor) {
    uint32_t number = 0;
    return ascii_is_letter(cursor_next(&cursor)) && cursor_take_number(&cursor, &number) > 0 &&
           cursor_take_word(&cursor, ". ") && !cursor_is_blank(cursor);
}

static bool take_name(sequence_parser *parser) {
    const named_text named = case_name_before(parser->cursor);
    const bool is_certain = case_name_is_certain(named);
    const bool is_supported =
        parser->has_names && named.kind != NAME_NONE && named.place == NAME_BEFORE_COLON;
    if (parser->options.no_names || !(is_certain || is_supported)) {
        return false;
    }
    if (!is_certain || named.place != NAME_BEFORE_COLON) {
        reading_notes_add(&parser->reading->notes, NOTE_NAME_LEFT_OUT);
    }
    parser->has_names = true;
    parser->line.heading = named.name;
    parser->cursor = named.rest;
    return true;
}

static void end_line(sequence_parser *parser) {
    notation_extras *extras = parser->extras;
    parser->line.end = parser->moves->count;
    parser->lost_a_line |=
        !ARRAY_PUSH(extras->lines, extras->line_count, extras->line_capacity, parser->line);
    parser->line = (notation_line){0};
}

static text_cursor without_comment_marks(text_cursor comment) {
    comment = cursor_trimmed(comment);
    while (ascii_index("/*#", cursor_peek(comment)) >= 0) {
        comment.at++;
    }
    if (cursor_left(comment) >= 2 && memcmp(comment.end - 2, "*/", 2) == 0) {
        comment.end -= 2;
    }
    return cursor_trimmed(comment);
}

/* As cursor_skip_blank, but it keeps the comments and the ends of lines. */
static bool skip_blank(sequence_parser *parser) {
    cursor_take(&parser->cursor, ' ');
    if (ascii_is_letter(cursor_peek(parser->cursor))) {
        return false; /* by far the commonest case */
    }
    text_cursor blank = parser->cursor;
    const bool line_ended = cursor_skip_blank(&parser->cursor);
    blank.end = parser->cursor.at;
    while (!cursor_at_end(blank)) {
        const text_cursor part = cursor_take_line(&blank);
        const text_cursor comment = without_comment_marks(part);
        parser->line.comment = cursor_at_end(comment) ? parser->line.comment : comment;
        if (part.end != blank.end) {
            end_line(parser);
        }
    }
    return line_ended;
}

/* Stops at the end of the text, or before a mark that belongs to a bracket. */
static rubik_status parse_sequence(sequence_parser *parser, bool commas_separate) {
    text_cursor *cursor = &parser->cursor;
    const bool outermost = parser->depth == 0;
    bool starts_line = true;
    bool after_group = false;
    rubik_status status = RUBIK_OK;
    while (status == RUBIK_OK) {
        starts_line |= skip_blank(parser);
        const uint32_t character = cursor_peek(*cursor);
        if (outermost && starts_line && take_name(parser)) {
            skip_spaces_in_line(cursor);
            cursor_take_list_number(cursor);
        } else if (character == '.' || (character == ',' && commas_separate)) {
            cursor_next(cursor);
        } else if (character == CURSOR_END || character == ')' || character == ']' ||
                   character == ',' || character == ':') {
            return RUBIK_OK;
        } else if (character == '/' && cursor_left(*cursor) > 1 && cursor->at[1] == '*') {
            return cursor_refuse(*cursor, parser->error, "this comment is never closed");
        } else if (outermost && starts_line && take_row_number(cursor)) {
            parser->extras->numbered_lines++;
        } else if (outermost && character == '(' && take_length_mark(cursor, after_group)) {
            /* It is dropped. */
        } else {
            if (outermost && starts_line && at_lettered_number(*cursor)) {
                reading_notes_add(&parser->reading->notes, NOTE_LABEL_AS_MOVES);
            }
            status = parse_item(parser);
        }
        starts_line = false;
        after_group = character == '(' || character == '[' || character == '^';
    }
    return status;
}

rubik_status notation_read(text_cursor text, notation_options options, cube_reading *reading,
                           notation_extras *extras, rubik_error *error) {
    sequence_parser parser = {.cursor = text,
                              .options = options,
                              .reading = reading,
                              .moves = &reading->moves,
                              .allowance = NOTATION_MAX_MOVES - reading->moves.count,
                              .extras = extras,
                              .error = error};
    const rubik_status status = parse_sequence(&parser, true);
    if (extras->line_count > 0 || parser.has_names || !cursor_at_end(parser.line.comment)) {
        end_line(&parser);
    }
    if (status != RUBIK_OK || cursor_at_end(parser.cursor)) {
        return parser.lost_a_line ? error_no_memory(error) : status;
    }
    if (*parser.cursor.at == ':') {
        return cursor_refuse(parser.cursor, error,
                             "\":\" belongs in a conjugate, such as [R: U], or after a name that "
                             "is no move, such as \"F perm:\"");
    }
    return cursor_refuse(parser.cursor, error, "this \"%c\" closes no bracket", *parser.cursor.at);
}

void notation_extras_free(notation_extras *extras) {
    move_list_free(&extras->inverse);
    free(extras->lines);
}
