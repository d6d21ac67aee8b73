#include "core/text/move_words.h"

#include "core/cube/orbits.h"
#include "core/text/read/move_token.h"

#include <stdlib.h>

/* Writes "3Rw" or the like, and returns its end. Notation counts layers from 1, and leaves out the
 * numbers of a face alone and of the two outer layers. */
static char *put_block(char *end, cube_move move) {
    const move_depths depths = move_depths_of(move);
    const bool wide = depths.last > depths.first;
    if (wide && depths.first > 0) {
        *end++ = (char)('1' + depths.first);
        *end++ = '-';
    }
    if (depths.first > 0 || depths.last > 1) {
        *end++ = (char)('1' + depths.last);
    }
    *end++ = FACE_LETTERS[move_leading_face(move)];
    if (wide) {
        *end++ = 'w';
    }
    return end;
}

move_name text_move(cube_move move) {
    move_name name = {{0}};
    char *end = name.text;
    if (move_kind_of(move) == MOVE_ROTATION) {
        *end++ = "xyz"[move.axis];
    } else if (move_is_middle_slice(move)) {
        *end++ = "MES"[move.axis];
    } else {
        end = put_block(end, move);
    }
    const int amount = move_amount(move);
    if (amount != 1) {
        *end = "012'"[amount];
    }
    return name;
}

move_name text_algorithm_move(cube_move move) {
    move_name name = text_move(move);
    if (move.size == 3 && name.text[1] == 'w') {
        name = (move_name){{(char)ascii_lower((uint32_t)name.text[0]), name.text[2]}};
    }
    return name;
}

bool text_read_move(text_cursor name, int size, cube_move *move) {
    static const cube_face leading_faces[] = {FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B,
                                              FACE_L, FACE_D, FACE_F, FACE_R, FACE_U, FACE_F};
    if (size >= BIG_CUBE_SIZE) {
        return move_token_take(&name, size, move, NULL) == RUBIK_OK && cursor_at_end(name) &&
               move->turns != 0;
    }
    const uint32_t first = cursor_next(&name);
    const int small = ascii_index("urfdlb", first);
    const int letter = small >= 0 ? small : ascii_index(FACE_LETTERS "MESxyz", first);
    const bool is_rotation = letter >= FACE_COUNT + AXIS_COUNT;
    const bool is_slice = letter >= FACE_COUNT && !is_rotation;
    const bool is_wide = small >= 0 || (letter < FACE_COUNT && cursor_take(&name, 'w'));
    const int turns = cursor_take(&name, '2') ? 2 : cursor_take(&name, '\'') ? -1 : 1;
    if (letter < 0 || !cursor_at_end(name) || (size == 2 && (is_slice || is_wide))) {
        return false;
    }
    const int last = is_rotation ? size - 1 : is_slice || is_wide;
    *move = move_layers(size, leading_faces[letter], is_slice, last, turns);
    return true;
}

static size_t join_names(move_name (*name_of)(cube_move), const cube_move *moves, size_t count,
                         char *text, size_t capacity) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const move_name name = name_of(moves[i]);
        if (i > 0 && ++length < capacity) {
            text[length - 1] = ' ';
        }
        for (const char *letter = name.text; *letter != '\0'; letter++) {
            if (++length < capacity) {
                text[length - 1] = *letter;
            }
        }
    }
    if (capacity > 0) {
        text[length < capacity ? length : capacity - 1] = '\0';
    }
    return length;
}

size_t text_moves(const cube_move *moves, size_t count, char *text, size_t capacity) {
    return join_names(text_move, moves, count, text, capacity);
}

size_t text_algorithm(const cube_move *moves, size_t count, char *text, size_t capacity) {
    return join_names(text_algorithm_move, moves, count, text, capacity);
}

char *text_moves_allocated(const cube_move *moves, size_t count) {
    const size_t capacity = count * sizeof(move_name) + 1;
    char *text = malloc(capacity);
    if (text != NULL) {
        text_moves(moves, count, text, capacity);
    }
    return text;
}

short_text text_move_phrase(cube_move move) {
    static const char *const amounts[4] = {"not at all", "clockwise", "half turn", "anticlockwise"};
    static const char *const counts[CUBE_MAX_SIZE - 1] = {"one",  "two",  "three",
                                                          "four", "five", "six"};
    /* Where the front goes, or for the z axis how it turns. */
    static const char *const ways[AXIS_COUNT][4] = {
        {"not at all", "up", "up twice", "down"},
        {"not at all", "left", "left twice", "right"},
        {"not at all", "clockwise", "clockwise twice", "anticlockwise"},
    };
    const char *face = face_name(move_leading_face(move));
    const char *amount = amounts[move_amount(move)];
    const char *way = ways[move.axis][move.turns];
    const move_depths depths = move_depths_of(move);
    const move_kind kind = move_kind_of(move);
    short_text phrase = {{0}};
    if (kind == MOVE_FACE) {
        phrase = short_text_of("%s face %s", face, amount);
    } else if (kind == MOVE_WIDE) {
        phrase = short_text_of("%s %s layers %s", counts[depths.last], face, amount);
    } else if (kind == MOVE_ROTATION) {
        phrase = short_text_of("rotate the cube %s", way);
    } else if (move_is_middle_slice(move)) {
        phrase = short_text_of("middle layer %s", way);
    } else if (depths.first == depths.last) {
        phrase = short_text_of("%s layer %d %s", face, depths.first + 1, amount);
    } else {
        phrase =
            short_text_of("%s layers %d to %d %s", face, depths.first + 1, depths.last + 1, amount);
    }
    return phrase;
}

short_text text_hint(const cube_move *next, const char *keys, size_t length, bool shortest) {
    if (next == NULL) {
        return (short_text){"Hint: solved"};
    }
    return short_text_of("Hint: %s - %s%s%.48s (%zu %s, %s)", text_move(*next).text,
                         text_move_phrase(*next).text, keys != NULL ? ", press " : "",
                         keys != NULL ? keys : "", length, length == 1 ? "move" : "moves",
                         shortest ? "shortest" : "at most");
}
