#include "core/text/read/notation.h"

#include "core/base/safe_text.h"

#include <string.h>

enum { MULTIPLICATION_SIGN = 0xD7 };

/* ---- One move: R, Uw2', 2Rw, r, M, x ---- */

/* What may follow a move or a bracket: digits and a prime, in either order. */
typedef struct {
    uint32_t times; /* 1 if there are no digits; it stops growing at UINT32_MAX */
    int modulo_4;   /* right however many digits there are */
    bool has_digits;
    bool inverted;
} move_suffix;

/* The apostrophe, and what keyboards and word processors put in its place. */
static bool is_prime(uint32_t character) {
    return character == '\'' || character == '`' || character == 0xB4 || character == 0x2BC ||
           character == 0x2018 || character == 0x2019 || character == 0x2032;
}

static bool take_prime(text_cursor *cursor) {
    text_cursor ahead = *cursor;
    const uint32_t character = cursor_next(&ahead);
    if (!is_prime(character) && character != 'i') {
        return false;
    }
    *cursor = ahead;
    return true;
}

static move_suffix take_suffix(text_cursor *cursor) {
    move_suffix suffix = {.times = 1, .modulo_4 = 1, .inverted = take_prime(cursor)};
    if (ascii_is_digit(cursor_peek(*cursor))) {
        const size_t digits = cursor_take_number(cursor, &suffix.times);
        const int tens = digits > 1 ? cursor->at[-2] - '0' : 0;
        suffix.modulo_4 = (tens * 10 + cursor->at[-1] - '0') % 4;
        suffix.has_digits = true;
        suffix.inverted = suffix.inverted || take_prime(cursor);
    }
    return suffix;
}

/* Says that the text from `from` to `to` is no move, and why. */
static rubik_status refuse_text(text_cursor from, text_cursor to, const char *why,
                                rubik_error *error) {
    char quoted[24];
    safe_text_write(from.at, (size_t)(to.at - from.at), quoted, sizeof quoted);
    return cursor_refuse(from, error, "\"%s\" %s", quoted, why);
}

static rubik_status refuse_character(text_cursor at, rubik_error *error) {
    text_cursor after = at;
    const uint32_t character = cursor_next(&after);
    const char *why = "is not a move";
    if (is_prime(character)) {
        why = "must come straight after a move, and only once";
    } else if (ascii_index("mes", character) >= 0) {
        why = "is not a move: the slices M, E and S are capitals";
    } else if (character >= 0x80 && !unicode_is_control(character)) {
        /* Its number tells a Cyrillic or full-width letter from the one that it looks like. */
        char bytes[UNICODE_MAX_BYTES + 1] = {0};
        unicode_put(character, bytes);
        return cursor_refuse(at, error, "\"%s\" (U+%04X) is not a move", bytes, character);
    }
    return refuse_text(at, after, why, error);
}

/* The layers that a name turns, where 0 is the face itself. */
typedef struct {
    cube_face face;
    int first, last;
    move_kind kind;
} named_layers;

static bool take_name(text_cursor *cursor, int size, named_layers *layers) {
    static const cube_face slice_faces[] = {FACE_L, FACE_D, FACE_F};
    text_cursor ahead = *cursor;
    const uint32_t letter = cursor_next(&ahead);
    int index = ascii_index(FACE_LETTERS "urfdlb", letter);
    if (index >= 0) {
        const bool wide = index >= FACE_COUNT || cursor_take(&ahead, 'w');
        *layers =
            (named_layers){(cube_face)(index % FACE_COUNT), 0, wide, wide ? MOVE_WIDE : MOVE_FACE};
    } else if ((index = ascii_index("MES", letter)) >= 0) {
        *layers = (named_layers){slice_faces[index], 1, 1, MOVE_SLICE};
    } else if ((index = ascii_index("XYZ", ascii_upper(letter))) >= 0) {
        *layers = (named_layers){face_on_axis((cube_axis)index, true), 0, size - 1, MOVE_ROTATION};
    } else {
        return false;
    }
    *cursor = ahead;
    return true;
}

/* Takes a move, which has 0 turns if its amount is a multiple of 4, or says what is there. */
static rubik_status take_move(text_cursor *cursor, int size, cube_move *move, rubik_error *error) {
    const text_cursor first = *cursor;
    uint32_t depth = 0;
    const bool has_depth =
        ascii_is_digit(cursor_peek(first)) && cursor_take_number(cursor, &depth) > 0;
    const text_cursor name = *cursor;
    named_layers layers;
    const bool named = take_name(cursor, size, &layers);
    if (has_depth && (!named || layers.kind == MOVE_SLICE || layers.kind == MOVE_ROTATION)) {
        return refuse_text(first, name,
                           "belongs to no move: an amount comes straight after its letter", error);
    }
    if (!named) {
        return refuse_character(first, error);
    }
    if (has_depth && depth == 2 && layers.kind == MOVE_FACE) {
        layers = (named_layers){layers.face, 1, 1, MOVE_SLICE};
    }
    if (size == 2 && (layers.kind == MOVE_SLICE || layers.kind == MOVE_WIDE)) {
        return refuse_text(first, *cursor, "turns a middle layer, which a 2x2 does not have",
                           error);
    }
    if (has_depth && depth != 2) {
        return refuse_text(first, *cursor,
                           size == 2 ? "is not a move of a 2x2" : "is not a move of a 3x3", error);
    }
    const move_suffix suffix = take_suffix(cursor);
    const int turns = suffix.inverted ? -suffix.modulo_4 : suffix.modulo_4;
    *move = move_layers(size, layers.face, layers.first, layers.last, turns);
    return RUBIK_OK;
}

/* ---- Sequences and brackets ---- */

typedef struct {
    text_cursor cursor;
    int size;
    int depth;
    move_list *moves;
    uint64_t allowance; /* the moves that may still be made */
    rubik_error *error;
} sequence_parser;

static rubik_status parse_sequence(sequence_parser *parser, bool commas_separate);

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

/* Reads "*3" or " x 3" after a bracket, if it is there. */
static rubik_status parse_times_sign(sequence_parser *parser, size_t from) {
    text_cursor ahead = parser->cursor;
    const bool space_before = cursor_skip_spaces(&ahead);
    const text_cursor sign = ahead;
    const uint32_t character = cursor_next(&ahead);
    const bool space_after = skip_spaces_in_line(&ahead);
    const bool has_digits = ascii_is_digit(cursor_peek(ahead));
    const bool is_sign = character == '*' || character == MULTIPLICATION_SIGN;
    const bool is_x = ascii_upper(character) == 'X' && has_digits;
    if (is_sign && !has_digits) {
        return cursor_refuse(sign, parser->error, "a number of repeats must follow this sign");
    }
    if (is_x && !space_before && !space_after) {
        return cursor_refuse(
            sign, parser->error,
            "this is ambiguous: write (R U)3 to repeat, or (R U) x2, with a space, to rotate");
    }
    if (!is_sign && !(is_x && space_after && at_lone_number(ahead))) {
        return RUBIK_OK; /* any x here is the rotation */
    }
    parser->cursor = ahead;
    const move_suffix suffix = take_suffix(&parser->cursor);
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
    const move_suffix suffix = take_suffix(&parser->cursor);
    status = repeat(parser, from, suffix, amount);
    return status != RUBIK_OK || suffix.has_digits ? status : parse_times_sign(parser, from);
}

static rubik_status parse_move(sequence_parser *parser) {
    const text_cursor first = parser->cursor;
    cube_move move = {0};
    rubik_status status = take_move(&parser->cursor, parser->size, &move, parser->error);
    if (status == RUBIK_OK && move.turns != 0) {
        status = make_room(parser, 1, first);
        if (status == RUBIK_OK) {
            parser->moves->moves[parser->moves->count++] = move;
        }
    }
    return status;
}

/* Takes the "(19f)" or "(18f*, 22q)" with which solvers end a line. A bare "(3)" after a
 * bracket may be meant as a repeat, so there it is not taken. */
static bool take_length_mark(text_cursor *cursor, bool after_group) {
    text_cursor ahead = *cursor;
    cursor_next(&ahead);
    do {
        uint32_t length = 0;
        cursor_skip_spaces(&ahead);
        if (cursor_take_number(&ahead, &length) == 0) {
            return false;
        }
        const bool has_unit = ascii_index("fqsh", cursor_peek(ahead)) >= 0;
        if (after_group && !has_unit) {
            return false;
        }
        ahead.at += has_unit;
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

/* Stops at the end of the text, or before a mark that belongs to a bracket. */
static rubik_status parse_sequence(sequence_parser *parser, bool commas_separate) {
    text_cursor *cursor = &parser->cursor;
    const bool outermost = parser->depth == 0;
    const char *group_end = NULL;
    rubik_status status = RUBIK_OK;
    for (bool first = true; status == RUBIK_OK; first = false) {
        const bool after_group = cursor->at == group_end;
        const bool starts_line = cursor_skip_blank(cursor) || first;
        const uint32_t character = cursor_peek(*cursor);
        if (character == '.' || (character == ',' && commas_separate)) {
            cursor_next(cursor);
        } else if (character == CURSOR_END || character == ')' || character == ']' ||
                   character == ',' || character == ':') {
            break;
        } else if (character == '/' && cursor_left(*cursor) > 1 && cursor->at[1] == '*') {
            status = cursor_refuse(*cursor, parser->error, "this comment is never closed");
        } else if (character == '(' || character == '[') {
            const bool dropped =
                character == '(' && outermost && take_length_mark(cursor, after_group);
            status = dropped ? RUBIK_OK : parse_group(parser);
            group_end = cursor->at;
        } else if (!(outermost && starts_line && take_row_number(cursor))) {
            status = parse_move(parser);
        }
    }
    return status;
}

rubik_status notation_read(text_cursor text, int size, move_list *moves, size_t first,
                           rubik_error *error) {
    sequence_parser parser = {.cursor = text,
                              .size = size,
                              .moves = moves,
                              .allowance = NOTATION_MAX_MOVES - (moves->count - first),
                              .error = error};
    const rubik_status status = parse_sequence(&parser, true);
    if (status != RUBIK_OK || cursor_at_end(parser.cursor)) {
        return status;
    }
    if (*parser.cursor.at == ':') {
        return cursor_refuse(parser.cursor, error, "\":\" belongs in a conjugate, such as [R: U]");
    }
    return cursor_refuse(parser.cursor, error, "this \"%c\" closes no bracket", *parser.cursor.at);
}
