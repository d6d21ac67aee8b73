#include "core/text/move_words.h"

#include <stdio.h>
#include <stdlib.h>

move_name text_move(cube_move move) {
    const move_kind kind = move_kind_of(move);
    move_name name = {{0}};
    char *end = name.text;
    if (kind == MOVE_FACE || kind == MOVE_WIDE) {
        *end++ = FACE_LETTERS[move_leading_face(move)];
    } else {
        *end++ = (kind == MOVE_SLICE ? "MES" : "xyz")[move.axis];
    }
    if (kind == MOVE_WIDE) {
        *end++ = 'w';
    }
    const int amount = move_amount(move);
    if (amount != 1) {
        *end = "012'"[amount];
    }
    return name;
}

size_t text_moves(const cube_move *moves, size_t count, char *text, size_t capacity) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const move_name name = text_move(moves[i]);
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

char *text_moves_allocated(const cube_move *moves, size_t count) {
    const size_t capacity = count * sizeof(move_name) + 1;
    char *text = malloc(capacity);
    if (text != NULL) {
        text_moves(moves, count, text, capacity);
    }
    return text;
}

move_phrase text_move_phrase(cube_move move) {
    static const char *const amounts[4] = {"not at all", "clockwise", "half turn", "anticlockwise"};
    /* Where the front goes, or for the z axis how it turns. */
    static const char *const ways[AXIS_COUNT][4] = {
        {"not at all", "up", "up twice", "down"},
        {"not at all", "left", "left twice", "right"},
        {"not at all", "clockwise", "clockwise twice", "anticlockwise"},
    };
    const char *face = face_name(move_leading_face(move));
    const char *amount = amounts[move_amount(move)];
    const char *way = ways[move.axis][move.turns];
    move_phrase phrase = {{0}};
    switch (move_kind_of(move)) {
    case MOVE_FACE:
        snprintf(phrase.text, sizeof phrase.text, "%s face %s", face, amount);
        break;
    case MOVE_WIDE:
        snprintf(phrase.text, sizeof phrase.text, "two %s layers %s", face, amount);
        break;
    case MOVE_SLICE:
        snprintf(phrase.text, sizeof phrase.text, "middle layer %s", way);
        break;
    case MOVE_ROTATION:
        snprintf(phrase.text, sizeof phrase.text, "rotate the cube %s", way);
        break;
    }
    return phrase;
}

hint_line text_hint(const cube_move *next, const char *keys, size_t length, bool shortest) {
    hint_line line = {"Hint: solved"};
    if (next != NULL) {
        snprintf(line.text, sizeof line.text, "Hint: %s - %s%s%.48s (%zu %s, %s)",
                 text_move(*next).text, text_move_phrase(*next).text,
                 keys != NULL ? ", press " : "", keys != NULL ? keys : "", length,
                 length == 1 ? "move" : "moves", shortest ? "shortest" : "at most");
    }
    return line;
}
