#include "core/text/cycles.h"

/* Adds the faces that a piece's stickers lie on. */
static void add_name(short_text *text, const char *before, piece_spots piece) {
    char name[CORNER_SIDES + 1] = "";
    for (int side = 0; side < piece.sides; side++) {
        name[side] = FACE_LETTERS[sticker_face(3, piece.spots[side])];
    }
    short_text_add(text, "%s%s", before, name);
}

static bool is_moved(const cube_permutation *effect, int piece) {
    const int first = spots_of_pieces[piece].spots[0];
    return effect->to[first] != first;
}

short_text text_pieces_moved(const cube_permutation *effect) {
    short_text text = {""};
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        if (is_moved(effect, piece)) {
            add_name(&text, text.text[0] != '\0' ? " " : "", spots_of_pieces[piece]);
        }
    }
    return text;
}

/* Returns the spots that the piece passes through. */
static spot_set add_cycle(short_text *text, const cube_permutation *effect, int piece) {
    const piece_spots home = spots_of_pieces[piece];
    const char *before = text->text[0] != '\0' ? " (" : "(";
    piece_spots now = home;
    spot_set passed = 0;
    for (; (passed & spot_bit(now.spots[0])) == 0; before = " ") {
        add_name(text, before, now);
        for (int side = 0; side < now.sides; side++) {
            passed |= spot_bit(now.spots[side]);
            now.spots[side] = effect->to[now.spots[side]];
        }
    }
    const int first = now.spots[0];
    short_text_add(text, ")%s", first == home.spots[0] ? "" : first == home.spots[1] ? "+" : "-");
    return passed;
}

short_text text_cycles(const cube_permutation *effect) {
    short_text text = {""};
    spot_set named = 0;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        if (is_moved(effect, piece) && (named & spots_of_piece(piece)) == 0) {
            named |= add_cycle(&text, effect, piece);
        }
    }
    return text;
}
