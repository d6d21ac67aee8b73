#include "core/cube/orbit_choices.h"

#include <string.h>

enum { NO_SLOT = 0xff };

orbit_pieces orbit_pieces_of(const cube_orbit *orbit, const uint8_t values[FACE_COUNT]) {
    orbit_pieces pieces = {.orbit = orbit};
    for (int piece = 0; piece < ORBIT_SLOTS; piece++) {
        const cube_face face = slot_face(piece);
        pieces.colours[piece][0] = values[face];
        pieces.colours[piece][1] =
            values[orbit->kind == ORBIT_CENTRES ? face : slot_partner_face(piece)];
    }
    return pieces;
}

/* For each slot, a bit for each piece that agrees with its stickers. A blank agrees with all. */
static void list_fits(const orbit_pieces *pieces, const cube_state *cube,
                      uint32_t fits[ORBIT_SLOTS]) {
    uint32_t showing[2][FACE_COUNT] = {{0}};
    for (int i = 0; i < 2 * ORBIT_SLOTS; i++) {
        showing[i % 2][pieces->colours[i / 2][i % 2]] |= 1U << i / 2;
    }
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const int own = cube->stickers[pieces->orbit->stickers[slot]];
        const int other = cube->stickers[pieces->orbit->partners[slot]];
        fits[slot] = (1U << ORBIT_SLOTS) - 1;
        fits[slot] &= own < FACE_COUNT ? showing[0][own] : UINT32_MAX;
        fits[slot] &= other < FACE_COUNT ? showing[1][other] : UINT32_MAX;
    }
}

/* ---- Filling blanks: a bipartite matching of slots and pieces ---- */

typedef struct {
    uint32_t fits[ORBIT_SLOTS];
    uint8_t holder[ORBIT_SLOTS]; /* by piece: its slot, or NO_SLOT */
    uint32_t tried;
} orbit_matching;

/* Finds a piece for the slot, taking it from another if that one can find a new piece in turn. */
static bool augment(orbit_matching *matching, int slot) {
    for (uint32_t left; (left = matching->fits[slot] & ~matching->tried) != 0;) {
        const int piece = __builtin_ctz(left);
        matching->tried |= 1U << piece;
        if (matching->holder[piece] == NO_SLOT || augment(matching, matching->holder[piece])) {
            matching->holder[piece] = (uint8_t)slot;
            return true;
        }
    }
    return false;
}

/* A slot can have another piece if a chain of such changes leads back to the piece it gives up. */
static void add_options(const orbit_pieces *pieces, const orbit_matching *matching,
                        uint8_t *options) {
    uint32_t leads_to[ORBIT_SLOTS];
    for (int piece = 0; piece < ORBIT_SLOTS; piece++) {
        leads_to[piece] = matching->fits[matching->holder[piece]];
    }
    for (int via = 0; via < ORBIT_SLOTS; via++) {
        for (int piece = 0; piece < ORBIT_SLOTS; piece++) {
            leads_to[piece] |= (leads_to[piece] >> via & 1) != 0 ? leads_to[via] : 0;
        }
    }
    for (int held = 0; held < ORBIT_SLOTS; held++) {
        const int slot = matching->holder[held];
        for (uint32_t left = matching->fits[slot]; left != 0; left &= left - 1) {
            const int piece = __builtin_ctz(left);
            if ((leads_to[piece] >> held & 1) != 0) {
                options[pieces->orbit->stickers[slot]] |=
                    (uint8_t)(1U << pieces->colours[piece][0]);
                options[pieces->orbit->partners[slot]] |=
                    (uint8_t)(1U << pieces->colours[piece][1]);
            }
        }
    }
}

bool orbit_can_be_filled(const orbit_pieces *pieces, const cube_state *painted, uint8_t *options) {
    orbit_matching matching;
    list_fits(pieces, painted, matching.fits);
    memset(matching.holder, NO_SLOT, sizeof matching.holder);
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        matching.tried = 0;
        if (!augment(&matching, slot)) {
            return false;
        }
    }
    if (options != NULL) {
        add_options(pieces, &matching, options);
    }
    return true;
}

/* ---- Mending slips ---- */

orbit_shortage orbit_shortage_of(const orbit_pieces *pieces, const cube_state *cube) {
    uint32_t fits[ORBIT_SLOTS];
    list_fits(pieces, cube, fits);
    orbit_shortage shortage = {.missing = (1U << ORBIT_SLOTS) - 1};
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const uint32_t spare = fits[slot] & shortage.missing;
        shortage.missing &= ~(spare & -spare);
        if (spare == 0 && shortage.crowded == 0) {
            shortage.crowded = 1U << slot;
            for (int other = 0; fits[slot] != 0 && other < ORBIT_SLOTS; other++) {
                shortage.crowded |= (uint32_t)(fits[other] == fits[slot]) << other;
            }
        }
    }
    return shortage;
}
