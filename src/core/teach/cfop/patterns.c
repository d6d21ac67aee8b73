#include "core/teach/cfop/patterns.h"

#include <string.h>

/* Where each place of the top layer is in a pattern such as "123 45 678", and its digit there. A
 * turn of the top takes each place to the next. */
static const uint8_t corner_cells[TOP_PLACES] = {9, 7, 0, 2};
static const uint8_t edge_cells[TOP_PLACES] = {5, 8, 4, 1};
static const char solved_top[] = "123 45 678";

typedef struct {
    char text[sizeof solved_top];
} case_pattern;

/* piece_sticker() for a 3x3. With them, and with no checks, reading a cube takes a fraction of the
 * time of cube_check(), and planning reads thousands. */
static const uint8_t corner_stickers[CORNER_COUNT][CORNER_SIDES] = {
    {8, 9, 20},   {6, 18, 38},  {0, 36, 47},  {2, 45, 11},
    {29, 26, 15}, {27, 44, 24}, {33, 53, 42}, {35, 17, 51}};
static const uint8_t edge_stickers[EDGE_COUNT][EDGE_SIDES] = {
    {5, 10},  {7, 19},  {3, 37},  {1, 46},  {32, 16}, {28, 25},
    {30, 43}, {34, 52}, {23, 12}, {21, 41}, {50, 39}, {48, 14}};

/* `shown` has the face on which each of a place's stickers belongs. A piece's first two faces tell
 * it from all others, and its first is U or D if it has either, or else F or B. */
static void read_piece(int sides, const uint8_t *shown, uint8_t *piece, uint8_t *orientation) {
    static const uint8_t rank[FACE_COUNT] = {2, 0, 1, 2, 0, 1};
    int first = 0;
    for (int side = 1; side < sides; side++) {
        first = rank[shown[side]] > rank[shown[first]] ? side : first;
    }
    const uint8_t second = shown[first + 1 < sides ? first + 1 : 0];
    const int last_piece = sides == CORNER_SIDES ? (int)CORNER_DRB : (int)EDGE_BR;
    *orientation = (uint8_t)first;
    *piece = shown[first] == FACE_U ? 0 : shown[first] == FACE_D ? TOP_PLACES : 2 * TOP_PLACES;
    while (*piece < last_piece && (piece_faces(sides, *piece)[0] != shown[first] ||
                                   piece_faces(sides, *piece)[1] != second)) {
        ++*piece;
    }
}

cube_pieces pieces_of(const cube_state *cube) {
    uint8_t face_of[STICKER_BLANK + 1] = {0};
    for (int face = 0; face < FACE_COUNT; face++) {
        face_of[cube->stickers[sticker_index(3, (cube_face)face, 1, 1)]] = (uint8_t)face;
    }
    cube_pieces pieces;
    uint8_t shown[CORNER_SIDES];
    for (int place = 0; place < CORNER_COUNT; place++) {
        for (int side = 0; side < CORNER_SIDES; side++) {
            shown[side] = face_of[cube->stickers[corner_stickers[place][side]]];
        }
        read_piece(CORNER_SIDES, shown, &pieces.corner[place], &pieces.twist[place]);
    }
    for (int place = 0; place < EDGE_COUNT; place++) {
        for (int side = 0; side < EDGE_SIDES; side++) {
            shown[side] = face_of[cube->stickers[edge_stickers[place][side]]];
        }
        read_piece(EDGE_SIDES, shown, &pieces.edge[place], &pieces.flip[place]);
    }
    return pieces;
}

static bool corner_is_home(const cube_pieces *pieces, int place) {
    return pieces->corner[place] == place && pieces->twist[place] == 0;
}

static bool edge_is_home(const cube_pieces *pieces, int place) {
    return pieces->edge[place] == place && pieces->flip[place] == 0;
}

bool pieces_have_cross(const cube_pieces *pieces) {
    return edge_is_home(pieces, EDGE_DR) && edge_is_home(pieces, EDGE_DF) &&
           edge_is_home(pieces, EDGE_DL) && edge_is_home(pieces, EDGE_DB);
}

unsigned pieces_open_slots(const cube_pieces *pieces) {
    unsigned open = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const bool is_solved =
            corner_is_home(pieces, CORNER_DFR + slot) && edge_is_home(pieces, EDGE_FR + slot);
        open |= (unsigned)!is_solved << slot;
    }
    return open;
}

static bool all_zero(const uint8_t orientations[TOP_PLACES]) {
    return (orientations[0] | orientations[1] | orientations[2] | orientations[3]) == 0;
}

/* Whether the top's four pieces are in their order, with `first` in the first place. */
static bool in_order(const uint8_t items[TOP_PLACES], int first) {
    bool is_in_order = true;
    for (int place = 0; place < TOP_PLACES; place++) {
        is_in_order &= items[place] == (first + place) % TOP_PLACES;
    }
    return is_in_order;
}

bool pieces_have_done(case_set set, const cube_pieces *pieces) {
    const bool is_pll = set == CASES_PLL || set == CASES_PLL_CORNERS;
    return pieces_have_cross(pieces) && pieces_open_slots(pieces) == 0 &&
           (set == CASES_F2L || all_zero(pieces->flip)) &&
           ((set != CASES_OLL && !is_pll) || all_zero(pieces->twist)) &&
           (!is_pll || in_order(pieces->corner, pieces->corner[0])) &&
           (set != CASES_PLL || in_order(pieces->edge, pieces->corner[0]));
}

/* Writes the name of the sticker on which a piece has its first colour, and returns its end. */
static char *put_sticker(char *end, int sides, const uint8_t *items, const uint8_t *orientations,
                         int piece, int turns) {
    int place = 0;
    while (items[place] != piece) {
        place++;
    }
    const uint8_t *faces =
        piece_faces(sides, place < TOP_PLACES ? (place + turns) % TOP_PLACES : place);
    for (int side = 0; side < sides; side++) {
        *end++ = FACE_LETTERS[faces[(orientations[place] + side) % sides]];
    }
    return end;
}

static case_pattern pair_pattern(const cube_pieces *pieces, int turns) {
    case_pattern seen = {"... .."};
    char *end =
        put_sticker(seen.text, CORNER_SIDES, pieces->corner, pieces->twist, CORNER_DFR, turns);
    put_sticker(end + 1, EDGE_SIDES, pieces->edge, pieces->flip, EDGE_FR, turns);
    return seen;
}

/* After `turns` of the top. Each piece counts as the one that is `shift` places on. */
static case_pattern top_pattern(case_set set, const cube_pieces *pieces, int turns, int shift) {
    const bool is_oll = set == CASES_OLL || set == CASES_OLL_EDGES;
    case_pattern seen = {"... .. ..."};
    for (int from = 0; from < TOP_PLACES; from++) {
        const int place = (from + turns) % TOP_PLACES;
        if (set != CASES_OLL_EDGES) {
            seen.text[corner_cells[place]] =
                *(is_oll ? &FACE_LETTERS[corner_faces[place][pieces->twist[from]]]
                         : &solved_top[corner_cells[(pieces->corner[from] + shift) % TOP_PLACES]]);
        }
        if (set != CASES_PLL_CORNERS) {
            seen.text[edge_cells[place]] =
                *(is_oll ? &FACE_LETTERS[edge_faces[place][pieces->flip[from]]]
                         : &solved_top[edge_cells[(pieces->edge[from] + shift) % TOP_PLACES]]);
        }
    }
    return seen;
}

const cfop_case *pieces_case(case_set set, const cube_pieces *pieces) {
    const bool is_pll = set == CASES_PLL || set == CASES_PLL_CORNERS;
    if (set != CASES_F2L && !pieces_have_done(is_pll ? CASES_OLL : CASES_F2L, pieces)) {
        return NULL;
    }
    const cfop_case *const first = case_at(set, 0);
    const cfop_case *const end = first + case_count(set);
    for (int view = 0; view < (is_pll ? TOP_PLACES * TOP_PLACES : TOP_PLACES); view++) {
        const int turns = view % TOP_PLACES;
        const case_pattern seen = set == CASES_F2L
                                      ? pair_pattern(pieces, turns)
                                      : top_pattern(set, pieces, turns, view / TOP_PLACES);
        for (const cfop_case *known = first; known < end; known++) {
            if (strcmp(known->pattern, seen.text) == 0) {
                return known;
            }
        }
    }
    return NULL;
}
