#include "core/cube/permutation.h"

#include <string.h>

/* What piece_sticker() and centre_sticker() give. Searches read it too often to work it out. */
const piece_spots spots_of_pieces[PIECE_COUNT] = {
    {3, {8, 9, 20}},   {3, {6, 18, 38}},  {3, {0, 36, 47}},  {3, {2, 45, 11}}, {3, {29, 26, 15}},
    {3, {27, 44, 24}}, {3, {33, 53, 42}}, {3, {35, 17, 51}}, {2, {5, 10}},     {2, {7, 19}},
    {2, {3, 37}},      {2, {1, 46}},      {2, {32, 16}},     {2, {28, 25}},    {2, {30, 43}},
    {2, {34, 52}},     {2, {23, 12}},     {2, {21, 41}},     {2, {50, 39}},    {2, {48, 14}},
    {1, {4}},          {1, {13}},         {1, {22}},         {1, {31}},        {1, {40}},
    {1, {49}}};

int piece_of_spot(int spot) {
    static const uint8_t pieces[SPOT_COUNT] = {
        2, 11, 3, 10, 20, 8,  1, 9,  0, 0, 8,  3, 16, 21, 19, 4, 12, 7,
        1, 9,  0, 17, 22, 16, 5, 13, 4, 5, 13, 4, 14, 23, 12, 6, 15, 7,
        2, 10, 1, 18, 24, 17, 6, 14, 5, 3, 11, 2, 19, 25, 18, 7, 15, 6};
    return pieces[spot];
}

spot_set spots_of_piece(int piece) {
    spot_set spots = 0;
    for (int side = 0; side < spots_of_pieces[piece].sides; side++) {
        spots |= spot_bit(spots_of_pieces[piece].spots[side]);
    }
    return spots;
}

spot_set spots_of_kind(int sides) {
    const spot_set on_a_face = sides == CORNER_SIDES ? 0505 : sides == EDGE_SIDES ? 0252 : 0020;
    return on_a_face * UINT64_C(0001001001001001001);
}

spot_set spots_of_whole_pieces(spot_set spots) {
    spot_set whole = 0;
    while (spots != 0) {
        whole |= spots_of_piece(piece_of_spot(spot_pop(&spots)));
    }
    return whole;
}

int spot_of_sticker(int size, int sticker) {
    const int step = 2 / (size - 1);
    return sticker_index(3, sticker_face(size, sticker), sticker / size % size * step,
                         sticker % size * step);
}

cube_permutation permutation_identity(void) {
    cube_permutation identity;
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        identity.to[spot] = (uint8_t)spot;
    }
    return identity;
}

cube_permutation permutation_of_move(cube_move move) {
    cube_state cube = {.size = move.size};
    for (int sticker = 0; sticker < sticker_count(move.size); sticker++) {
        cube.stickers[sticker] = (uint8_t)spot_of_sticker(move.size, sticker);
    }
    cube_apply(&cube, move);
    cube_permutation moved = permutation_identity();
    for (int sticker = 0; sticker < sticker_count(move.size); sticker++) {
        moved.to[cube.stickers[sticker]] = (uint8_t)spot_of_sticker(move.size, sticker);
    }
    return moved;
}

static void put_piece(cube_permutation *cube, int piece, int place, int orientation) {
    const int sides = spots_of_pieces[piece].sides;
    for (int side = 0; side < sides; side++) {
        cube->to[spots_of_pieces[piece].spots[side]] = spots_of_pieces[place].spots[orientation];
        orientation = orientation + 1 < sides ? orientation + 1 : 0;
    }
}

cube_permutation permutation_of_pieces(const cube_pieces *pieces) {
    cube_permutation cube = permutation_identity();
    for (int place = 0; place < CORNER_COUNT; place++) {
        put_piece(&cube, pieces->corner[place], place, pieces->twist[place]);
    }
    for (int place = 0; place < EDGE_COUNT; place++) {
        put_piece(&cube, CORNER_COUNT + pieces->edge[place], CORNER_COUNT + place,
                  pieces->flip[place]);
    }
    return cube;
}

cube_pieces permutation_to_pieces(const cube_permutation *cube) {
    cube_pieces pieces = pieces_solved();
    for (int piece = 0; piece < CORNER_COUNT + EDGE_COUNT; piece++) {
        const int spot = cube->to[spots_of_pieces[piece].spots[0]];
        const int place = piece_of_spot(spot);
        uint8_t side = 0;
        while (spots_of_pieces[place].spots[side] != spot) {
            side++;
        }
        if (place < CORNER_COUNT) {
            pieces.corner[place] = (uint8_t)piece;
            pieces.twist[place] = side;
        } else {
            pieces.edge[place - CORNER_COUNT] = (uint8_t)(piece - CORNER_COUNT);
            pieces.flip[place - CORNER_COUNT] = side;
        }
    }
    return pieces;
}

cube_permutation permutation_product(const cube_permutation *a, const cube_permutation *b) {
    cube_permutation product;
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        product.to[spot] = b->to[a->to[spot]];
    }
    return product;
}

cube_permutation permutation_inverse(const cube_permutation *permutation) {
    cube_permutation inverse = {0};
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        inverse.to[permutation->to[spot]] = (uint8_t)spot;
    }
    return inverse;
}

spot_set permutation_image(const cube_permutation *permutation, spot_set spots) {
    if (spots == spots_of_kind(CORNER_SIDES) || spots == spots_of_kind(EDGE_SIDES)) {
        return spots; /* as for most stickers of most goals */
    }
    spot_set image = 0;
    while (spots != 0) {
        image |= spot_bit(permutation->to[spot_pop(&spots)]);
    }
    return image;
}

spot_set permutation_orbit(const cube_permutation *moves, int count, spot_set spots) {
    for (spot_set waiting = spots; waiting != 0;) {
        const int spot = spot_pop(&waiting);
        for (int i = 0; i < count; i++) {
            waiting |= spot_bit(moves[i].to[spot]) & ~spots;
            spots |= spot_bit(moves[i].to[spot]);
        }
    }
    return spots;
}

/* ---- Masks ---- */

cube_mask mask_solved(void) {
    cube_mask mask;
    for (int sticker = 0; sticker < SPOT_COUNT; sticker++) {
        mask.allowed[sticker] = spot_bit(sticker);
    }
    return mask;
}

/* Lets the piece lie in the place, turned so, if that shows the colours that are wanted there. */
static void allow_if_it_fits(cube_mask *mask, const uint8_t wanted[SPOT_COUNT],
                             const piece_spots *piece, const piece_spots *place, int orientation) {
    for (int side = 0; side < piece->sides; side++) {
        const int colour = wanted[place->spots[(side + orientation) % piece->sides]];
        if (colour != STICKER_BLANK && colour != (int)sticker_face(3, piece->spots[side])) {
            return;
        }
    }
    for (int side = 0; side < piece->sides; side++) {
        mask->allowed[piece->spots[side]] |=
            spot_bit(place->spots[(side + orientation) % piece->sides]);
    }
}

cube_mask mask_of_stickers(const cube_state *stickers) {
    uint8_t wanted[SPOT_COUNT];
    memset(wanted, STICKER_BLANK, sizeof wanted);
    for (int sticker = 0; sticker < sticker_count(stickers->size); sticker++) {
        wanted[spot_of_sticker(stickers->size, sticker)] = stickers->stickers[sticker];
    }
    cube_mask mask = {0};
    const piece_spots *const end = spots_of_pieces + PIECE_COUNT;
    for (const piece_spots *piece = spots_of_pieces; piece < end; piece++) {
        for (const piece_spots *place = spots_of_pieces; place < end; place++) {
            for (int turned = 0; place->sides == piece->sides && turned < piece->sides; turned++) {
                allow_if_it_fits(&mask, wanted, piece, place, turned);
            }
        }
    }
    return mask;
}

bool mask_holds(const cube_mask *mask, const cube_permutation *cube) {
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        const int sticker = spots_of_pieces[piece].spots[0];
        if ((mask->allowed[sticker] & spot_bit(cube->to[sticker])) == 0) {
            return false;
        }
    }
    return true;
}

spot_set mask_alike(const cube_mask *mask, int sticker) {
    spot_set alike = 0;
    for (int other = 0; other < SPOT_COUNT; other++) {
        alike |= (spot_set)(mask->allowed[other] == mask->allowed[sticker]) << other;
    }
    return alike;
}

bool mask_tighten(cube_mask *mask) {
    spot_set loose = ALL_SPOTS;
    for (spot_set before = 0; loose != before;) {
        before = loose;
        spot_set filled = 0;
        for (spot_set left = loose; left != 0;) {
            const int sticker = spot_pop(&left);
            const spot_set spots = mask->allowed[sticker];
            const bool has_one = (spots & (spots - 1)) == 0;
            const spot_set alike = has_one ? spot_bit(sticker) : mask_alike(mask, sticker);
            if (__builtin_popcountll(alike) == __builtin_popcountll(spots) &&
                (spots & filled) == 0) {
                filled |= spots;
                loose &= ~alike;
            }
            left &= ~alike;
        }
        for (spot_set left = loose; left != 0;) {
            mask->allowed[spot_pop(&left)] &= ~filled;
        }
    }
    return loose == 0;
}

/* For each spot, the stickers that may lie there. */
static cube_mask transposed(const cube_mask *mask) {
    cube_mask by_spot = {0};
    for (int sticker = 0; sticker < SPOT_COUNT; sticker++) {
        for (spot_set spots = mask->allowed[sticker]; spots != 0;) {
            by_spot.allowed[spot_pop(&spots)] |= spot_bit(sticker);
        }
    }
    return by_spot;
}

void mask_confine(cube_mask *mask) {
    cube_mask by_spot = transposed(mask);
    (void)mask_tighten(&by_spot);
    *mask = transposed(&by_spot);
}

cube_mask mask_moved(const cube_mask *mask, const cube_permutation *move) {
    cube_mask moved;
    for (int sticker = 0; sticker < SPOT_COUNT; sticker++) {
        moved.allowed[sticker] = permutation_image(move, mask->allowed[sticker]);
    }
    return moved;
}

cube_mask mask_closure(const cube_mask *mask, const cube_permutation *moves, int count) {
    cube_mask closure = {0};
    for (spot_set left = ALL_SPOTS; left != 0;) {
        const spot_set orbit = permutation_orbit(moves, count, spot_bit(spot_pop(&left)));
        for (int sticker = 0; sticker < SPOT_COUNT; sticker++) {
            closure.allowed[sticker] |= (mask->allowed[sticker] & orbit) != 0 ? orbit : 0;
        }
        left &= ~orbit;
    }
    return closure;
}
