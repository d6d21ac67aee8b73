#include "core/text/cycles.h"

#include "core/cube/pieces.h"

#include <stdlib.h>

/* Its stickers, in the order of its name. */
typedef struct {
    int sides;
    int stickers[CORNER_SIDES];
} named_piece;

typedef struct {
    named_piece of[CUBE_MAX_STICKERS];
    int count;
} piece_list;

static void add_edge(piece_list *list, int size, const uint8_t faces[EDGE_SIDES]) {
    const cube_axis first = face_axis((cube_face)faces[0]);
    const cube_axis second = face_axis((cube_face)faces[1]);
    for (int along = 3 - size; along < size - 1; along += 2) {
        named_piece *piece = &list->of[list->count++];
        piece->sides = EDGE_SIDES;
        for (int side = 0; side < EDGE_SIDES; side++) {
            cube_vector position = {{along, along, along}};
            position.at[first] = (face_is_positive((cube_face)faces[0]) ? 1 : -1) * (size - side);
            position.at[second] =
                (face_is_positive((cube_face)faces[1]) ? 1 : -1) * (size - 1 + side);
            piece->stickers[side] = sticker_at(size, position);
        }
    }
}

static void list_pieces(int size, piece_list *list) {
    list->count = CORNER_COUNT;
    for (int i = 0; i < CORNER_COUNT * CORNER_SIDES; i++) {
        list->of[i / 3].sides = CORNER_SIDES;
        list->of[i / 3].stickers[i % 3] = piece_sticker(size, CORNER_SIDES, i / 3, i % 3);
    }
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        add_edge(list, size, edge_faces[edge]);
    }
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        if (sticker_set_count(piece_stickers(size, sticker)) == 1) {
            list->of[list->count++] = (named_piece){1, {sticker}};
        }
    }
}

static void add_name(text_buffer *text, const char *before, int size, named_piece piece) {
    static const cube_axis usual_order[AXIS_COUNT] = {AXIS_Y, AXIS_Z, AXIS_X};
    text_buffer_add_string(text, before);
    for (int side = 0; side < piece.sides; side++) {
        text_buffer_add(text, &FACE_LETTERS[sticker_face(size, piece.stickers[side])], 1);
    }
    const cube_vector cubie = sticker_cubie(size, piece.stickers[0]);
    for (int i = 0; i < AXIS_COUNT; i++) {
        const int offset = cubie.at[usual_order[i]];
        const int layer = (size + 1 - abs(offset)) / 2;
        if (offset != 0 && layer > 1) {
            text_buffer_format(text, "%.0d%c", layer > 2 ? layer : 0,
                               "urfdlb"[face_on_axis(usual_order[i], offset > 0)]);
        }
    }
}

static bool is_moved(const sticker_map *effect, named_piece piece) {
    return effect->to[piece.stickers[0]] != piece.stickers[0];
}

void text_pieces_moved(const sticker_map *effect, text_buffer *text) {
    piece_list pieces;
    list_pieces(effect->size, &pieces);
    const char *before = "";
    for (int i = 0; i < pieces.count; i++) {
        if (is_moved(effect, pieces.of[i])) {
            add_name(text, before, effect->size, pieces.of[i]);
            before = " ";
        }
    }
}

/* Adds to `passed` the stickers that the piece passes through. */
static void add_cycle(text_buffer *text, const sticker_map *effect, named_piece home,
                      sticker_set *passed) {
    const char *before = sticker_set_is_empty(*passed) ? "(" : " (";
    named_piece now = home;
    for (; !sticker_set_has(*passed, now.stickers[0]); before = " ") {
        add_name(text, before, effect->size, now);
        for (int side = 0; side < now.sides; side++) {
            sticker_set_add_if(passed, now.stickers[side], true);
            now.stickers[side] = effect->to[now.stickers[side]];
        }
    }
    const int first = now.stickers[0];
    text_buffer_add_string(text, first == home.stickers[0]   ? ")"
                                 : first == home.stickers[1] ? ")+"
                                                             : ")-");
}

void text_cycles(const sticker_map *effect, text_buffer *text) {
    piece_list pieces;
    list_pieces(effect->size, &pieces);
    sticker_set passed = {0};
    for (int i = 0; i < pieces.count; i++) {
        if (is_moved(effect, pieces.of[i]) && !sticker_set_has(passed, pieces.of[i].stickers[0])) {
            add_cycle(text, effect, pieces.of[i], &passed);
        }
    }
}
