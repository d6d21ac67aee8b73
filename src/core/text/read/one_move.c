#include "core/text/read/one_move.h"

#include "core/base/safe_text.h"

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

move_suffix take_suffix(text_cursor *cursor) {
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
    text_make_safe(from.at, (size_t)(to.at - from.at), quoted, sizeof quoted);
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

rubik_status take_move(text_cursor *cursor, int size, cube_move *move, rubik_error *error) {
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
