#include "core/text/read/move_token.h"

#include "core/base/safe_text.h"
#include "core/base/text_buffer.h"
#include "core/cube/orbits.h"

bool move_token_is_prime(uint32_t character) {
    return character == '\'' || character == '`' || character == 0xB4 || character == 0x2BC ||
           character == 0x2018 || character == 0x2019 || character == 0x2032;
}

static bool take_prime(text_cursor *cursor) {
    text_cursor ahead = *cursor;
    const uint32_t character = cursor_next(&ahead);
    if (!move_token_is_prime(character) && ascii_upper(character) != 'I') {
        return false;
    }
    *cursor = ahead;
    return true;
}

move_suffix move_token_take_suffix(text_cursor *cursor) {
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

/* The letters round the cursor, if enough are small to make a word. Otherwise it is empty. */
static text_cursor word_at(text_cursor at) {
    text_cursor word = {at.start, at.at, at.at};
    size_t small = 0;
    for (; word.end < at.end && ascii_is_letter((uint8_t)*word.end); word.end++) {
        small += *word.end >= 'a';
    }
    for (; word.end > at.at && word.at > at.start && ascii_is_letter((uint8_t)word.at[-1]);
         word.at--) {
        small += word.at[-1] >= 'a';
    }
    word.end = small >= 3 && 2 * small > cursor_left(word) ? word.end : word.at;
    return word;
}

/* Moves the cursor back over any of these characters, and returns those that it passed. */
static text_cursor take_back(text_cursor *cursor, const char *characters) {
    text_cursor passed = {cursor->start, cursor->at, cursor->at};
    while (cursor->at > cursor->start && ascii_index(characters, (uint8_t)cursor->at[-1]) >= 0) {
        passed.at = --cursor->at;
    }
    return passed;
}

/* What a stray w was meant to make, as in "rw", "R2w" or "3R w". Empty if no face is before it. */
static short_text wide_turn_meant(text_cursor w) {
    text_cursor back = w;
    take_back(&back, " ");
    text_cursor amount = take_back(&back, "0123456789'");
    const text_cursor faces = take_back(&back, FACE_LETTERS "urfdlb");
    const text_cursor depth = take_back(&back, "0123456789-");
    if (cursor_at_end(faces)) {
        return (short_text){""};
    }
    if (cursor_at_end(amount)) {
        for (amount.at = amount.end = w.at + 1;
             amount.end < w.end && ascii_index("0123456789'", (uint8_t)*amount.end) >= 0;) {
            amount.end++;
        }
    }
    /* Digits that touch an earlier move are its amount. */
    const bool has_depth =
        cursor_left(faces) == 1 && cursor_at_end(take_back(&back, FACE_LETTERS "urfdlbw'"));
    return short_text_of("%.*s%cw%.*s", has_depth ? (int)cursor_left(depth) : 0, depth.at,
                         (char)ascii_upper((uint8_t)faces.end[-1]), (int)cursor_left(amount),
                         amount.at);
}

static rubik_status refuse_character(text_cursor at, int size, rubik_error *error) {
    const text_cursor word = word_at(at);
    if (!cursor_at_end(word)) {
        return refuse_text(word, (text_cursor){.at = word.end}, "is not a move", error);
    }
    text_cursor after = at;
    const uint32_t character = cursor_next(&after);
    const short_text wide = ascii_upper(character) == 'W' ? wide_turn_meant(at) : (short_text){""};
    if (wide.text[0] != '\0') {
        return refuse_text(
            at, after,
            short_text_of("is not a move: the wide turn is written %.20s", wide.text).text, error);
    }
    const char *why = "is not a move";
    if (move_token_is_prime(character)) {
        why = "must come straight after a move, and only once";
    } else if (ascii_index("mes", character) >= 0) {
        why = size < BIG_CUBE_SIZE ? "is not a move: the slices M, E and S are capitals. In small "
                                     "letters they are for a 4x4 or larger"
                                   : "is a move only with a space between it and other letters";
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

static named_layers whole_cube(cube_face face, int size) {
    return (named_layers){face, 0, size - 1, MOVE_ROTATION};
}

/* Too many words are made of m, e, s and other moves, so those three must stand apart. */
static bool stands_apart(text_cursor letter) {
    const bool is_after_letter =
        letter.at > letter.start && ascii_is_letter((uint8_t)letter.at[-1]);
    cursor_next(&letter);
    return !is_after_letter && !ascii_is_letter(cursor_peek(letter));
}

static bool take_name(text_cursor *cursor, int size, named_layers *layers) {
    static const cube_face slice_faces[] = {FACE_L, FACE_D, FACE_F};
    text_cursor ahead = *cursor;
    const uint32_t letter = cursor_next(&ahead);
    int index = ascii_index(FACE_LETTERS "urfdlb", letter);
    if (index >= 0 && index < FACE_COUNT && cursor_take(&ahead, 'v')) {
        *layers = whole_cube((cube_face)index, size);
    } else if (index >= 0) {
        const bool wide =
            index >= FACE_COUNT || cursor_take(&ahead, 'w') || cursor_take(&ahead, 'W');
        *layers =
            (named_layers){(cube_face)(index % FACE_COUNT), 0, wide, wide ? MOVE_WIDE : MOVE_FACE};
    } else if ((index = ascii_index("MES", letter)) >= 0) {
        *layers = (named_layers){slice_faces[index], (size - 1) / 2, size / 2, MOVE_SLICE};
    } else if ((index = ascii_index("mes", letter)) >= 0 && size >= BIG_CUBE_SIZE &&
               stands_apart(*cursor)) {
        *layers = (named_layers){slice_faces[index], 1, size - 2, MOVE_SLICE};
    } else if ((index = ascii_index("XYZ", ascii_upper(letter))) >= 0) {
        *layers = whole_cube(face_on_axis((cube_axis)index, true), size);
    } else {
        return false;
    }
    *cursor = ahead;
    return true;
}

/* The "2" or "2-3" before a name, which counts layers from 1. */
typedef struct {
    bool is_given, is_range;
    uint32_t first, last;
} layer_prefix;

static layer_prefix take_prefix(text_cursor *cursor) {
    layer_prefix prefix = {0};
    if (ascii_is_digit(cursor_peek(*cursor))) {
        prefix.is_given = cursor_take_number(cursor, &prefix.first) > 0;
        text_cursor ahead = *cursor;
        prefix.is_range = cursor_take(&ahead, '-') && cursor_take_number(&ahead, &prefix.last) > 0;
        *cursor = prefix.is_range ? ahead : *cursor;
    }
    return prefix;
}

/* False if the cube has no such layers. A 2x2 or 3x3 has no other names for its faces and its
 * rotations, as there "3Rw" is far likelier a move of a larger cube. */
static bool apply_prefix(layer_prefix prefix, int size, named_layers *layers) {
    if (!prefix.is_range) {
        prefix.last = prefix.first;
        prefix.first = layers->kind == MOVE_WIDE ? 1 : prefix.first;
    }
    const bool is_other_name = prefix.is_range ? prefix.last - prefix.first + 1 == (uint32_t)size
                                               : prefix.last == 1 || prefix.last == (uint32_t)size;
    if ((prefix.is_range && layers->kind != MOVE_WIDE) || prefix.first < 1 ||
        prefix.first > prefix.last || prefix.last > (uint32_t)size ||
        (is_other_name && size < BIG_CUBE_SIZE)) {
        return false;
    }
    layers->first = (int)prefix.first - 1;
    layers->last = (int)prefix.last - 1;
    return true;
}

/* Why the prefix does not apply. */
static short_text prefix_fault(layer_prefix prefix, int size, named_layers layers) {
    short_text why = short_text_of("is not a move of a %dx%d", size, size);
    int larger = size + 1;
    while (larger <= CUBE_MAX_SIZE && !apply_prefix(prefix, larger, &layers)) {
        larger++;
    }
    const uint32_t depth = prefix.is_range ? prefix.last : prefix.first;
    if (larger <= CUBE_MAX_SIZE) {
        short_text_add(&why, ": it needs a cube of size %d%s", larger,
                       larger < CUBE_MAX_SIZE ? " or more" : "");
    } else if (depth > CUBE_MAX_SIZE && depth < UINT32_MAX) {
        short_text_add(&why, ": it needs a cube of size %u, and the largest is the %dx%d", depth,
                       CUBE_MAX_SIZE, CUBE_MAX_SIZE);
    }
    return why;
}

/* In "R'3Uw" or "R23Uw" the 3 may be meant for either move. Nobody means R2U as "R 2U". */
static bool has_disputed_digit(text_cursor amount) {
    const bool is_half_turn = cursor_peek(amount) == '2';
    const move_suffix suffix = move_token_take_suffix(&amount);
    return suffix.has_digits && !(is_half_turn && suffix.times == 2) &&
           ascii_is_digit((uint8_t)amount.at[-1]) &&
           ascii_index(FACE_LETTERS "urfdlb", cursor_peek(amount)) >= 0;
}

/* `amount` is where the amount of the move at `first` starts. */
static rubik_status refuse_disputed_digit(text_cursor first, text_cursor amount,
                                          rubik_error *error) {
    move_token_take_suffix(&amount);
    text_cursor end = amount;
    cursor_next(&end);
    cursor_take(&end, 'w');
    const int before = (int)(amount.at - first.at);
    const int after = (int)(end.at - amount.at);
    return refuse_text(first, end,
                       short_text_of("needs a space: it may be \"%.*s %.*s\" or \"%.*s %.*s\"",
                                     before - 1, first.at, after + 1, amount.at - 1, before,
                                     first.at, after, amount.at)
                           .text,
                       error);
}

static cube_move take_amount(text_cursor *cursor, int size, named_layers layers) {
    const move_suffix suffix = move_token_take_suffix(cursor);
    const int turns = suffix.inverted ? -suffix.modulo_4 : suffix.modulo_4;
    return move_layers(size, layers.face, layers.first, layers.last, turns);
}

rubik_status move_token_take(text_cursor *cursor, int size, cube_move *move, rubik_error *error) {
    const text_cursor first = *cursor;
    const layer_prefix prefix = take_prefix(cursor);
    const text_cursor name = *cursor;
    named_layers layers;
    const bool named = take_name(cursor, size, &layers);
    if (prefix.is_given && (!named || layers.kind == MOVE_SLICE || layers.kind == MOVE_ROTATION)) {
        return refuse_text(first, name,
                           "belongs to no move: an amount comes straight after its letter", error);
    }
    if (!named) {
        return refuse_character(first, size, error);
    }
    if (size == 2 && (layers.kind == MOVE_SLICE || layers.kind == MOVE_WIDE || prefix.first == 2)) {
        return refuse_text(first, *cursor, "turns a middle layer, which a 2x2 does not have",
                           error);
    }
    if (prefix.is_given && !apply_prefix(prefix, size, &layers)) {
        return refuse_text(first, *cursor, prefix_fault(prefix, size, layers).text, error);
    }
    if (size >= BIG_CUBE_SIZE && has_disputed_digit(*cursor)) {
        return refuse_disputed_digit(first, *cursor, error);
    }
    *move = take_amount(cursor, size, layers);
    return RUBIK_OK;
}

bool move_token_take_old_rotation(text_cursor *cursor, int size, cube_move *move) {
    text_cursor ahead = *cursor;
    const int face = cursor_take(&ahead, '[') ? ascii_index("urfdlb", cursor_next(&ahead)) : -1;
    if (face < 0) {
        return false;
    }
    *move = take_amount(&ahead, size, whole_cube((cube_face)face, size));
    const bool is_closed = cursor_take(&ahead, ']');
    *cursor = is_closed ? ahead : *cursor;
    return is_closed;
}
