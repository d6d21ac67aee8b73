#include "core/text/read/reid.h"

#include "core/base/array.h"
#include "core/cube/pieces.h"
#include "core/text/reading.h"

static const char *const places[] = {"UF",  "UR",  "UB",  "UL",  "DF",  "DR",  "DB",
                                     "DL",  "FR",  "FL",  "BR",  "BL",  "UFR", "URB",
                                     "UBL", "ULF", "DRF", "DFL", "DLB", "DBR"};

enum { SLIPS = 3 }; /* pieces that may be missing or wrong in a text that is meant as one */
enum { SHORTEST_TEXT = 3 * EDGE_COUNT + 4 * (CORNER_COUNT - SLIPS) };

/* False at the end. */
static bool take_word(text_cursor *text, text_cursor *word) {
    do {
        cursor_skip_blank(text);
    } while (cursor_take(text, ','));
    text_cursor run = cursor_take_run(text);
    *word = cursor_take_until(&run, ',');
    text->at = word->end;
    return !cursor_at_end(*word);
}

/* How many face letters the word is, or 0 if it is no piece's name. */
static size_t faces_in(text_cursor word) {
    const size_t length = cursor_left(word);
    while (length <= CORNER_SIDES &&
           ascii_index(FACE_LETTERS, ascii_upper(cursor_peek(word))) >= 0) {
        word.at++;
    }
    return cursor_at_end(word) ? length : 0;
}

static void skip_list_number(text_cursor *text) {
    cursor_skip_blank(text);
    cursor_take_list_number(text);
}

bool reid_resembles(text_cursor text) {
    size_t edges = 0;
    size_t corners = 0;
    size_t others = 0;
    if (cursor_left(text) < SHORTEST_TEXT) {
        return false;
    }
    skip_list_number(&text);
    for (text_cursor word; others <= SLIPS && take_word(&text, &word);) {
        const size_t faces = faces_in(word);
        edges += faces == EDGE_SIDES;
        corners += faces == CORNER_SIDES;
        others += faces != EDGE_SIDES && faces != CORNER_SIDES;
    }
    return edges + SLIPS >= EDGE_COUNT && corners + SLIPS >= CORNER_COUNT &&
           edges + corners + others <= COUNT_OF(places) + SLIPS && others <= SLIPS;
}

static void put_piece(sticker_text *stickers, const char *place, const char *piece) {
    const int sides = place[EDGE_SIDES] == '\0' ? EDGE_SIDES : CORNER_SIDES;
    uint8_t faces[CORNER_SIDES] = {0};
    for (int side = 0; side < sides; side++) {
        faces[side] = (uint8_t)face_lettered(place[side]);
    }
    for (int side = 0; side < sides; side++) {
        const int sticker = sticker_between(3, faces, sides, side);
        stickers->symbols[sticker] = (char)ascii_upper((uint8_t)piece[side]);
        stickers->places[sticker] = piece + side;
    }
}

rubik_status reid_scan(text_cursor text, sticker_text *stickers, rubik_error *error) {
    skip_list_number(&text);
    *stickers = (sticker_text){.count = STICKERS_OF_3X3, .kept = STICKERS_OF_3X3, .size = 3};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        stickers->symbols[centre_sticker(face)] = FACE_LETTERS[face];
        stickers->places[centre_sticker(face)] = text.at;
    }
    text_cursor word;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (!take_word(&text, &word)) {
            return cursor_refuse(text, error, "Reid's string has 20 pieces, but this has %zu", i);
        }
        if (faces_in(word) != strlen(places[i])) {
            return cursor_refuse(
                word, error, "in Reid's string, piece %zu is the %s at %s, so it cannot be \"%s\"",
                i + 1, i < EDGE_COUNT ? "edge" : "corner", places[i], reading_words_of(word).text);
        }
        put_piece(stickers, places[i], word.at);
    }
    return take_word(&text, &word)
               ? cursor_refuse(word, error, "there is more after the 20 pieces of Reid's string")
               : RUBIK_OK;
}
