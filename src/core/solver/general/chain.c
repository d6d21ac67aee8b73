#include "core/solver/general/chain.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- Building, as in Knuth's "Efficient representation of perm groups" ---- */

/* Each one at least doubles its level's group, and the order of the largest has 51 prime factors.
 */
enum { MAX_GENERATORS = 52 };

typedef struct {
    stabiliser_chain *chain;
    cube_permutation inverses[PIECE_COUNT][SPOT_COUNT]; /* of the transversals */
    cube_permutation generators[PIECE_COUNT][MAX_GENERATORS];
    int generator_counts[PIECE_COUNT];
} chain_builder;

static bool sifts_through(const chain_builder *builder, int first, cube_permutation rest) {
    for (int at = first; at < builder->chain->count; at++) {
        const chain_level *level = &builder->chain->levels[at];
        const int image = rest.to[level->spot];
        if ((level->orbit & spot_bit(image)) == 0) {
            return false;
        }
        if (image != level->spot) {
            rest = permutation_product(&rest, &builder->inverses[at][image]);
        }
    }
    return true;
}

static void add_generator(chain_builder *builder, int at, cube_permutation generator);

/* An element either takes the level's spot somewhere new, or differs from a known one by something
 * that fixes the spot, and so belongs to the next level. */
static void add_element(chain_builder *builder, int at, cube_permutation element) {
    chain_level *level = &builder->chain->levels[at];
    const int image = element.to[level->spot];
    if ((level->orbit & spot_bit(image)) != 0) {
        add_generator(builder, at + 1,
                      permutation_product(&element, &builder->inverses[at][image]));
        return;
    }
    level->orbit |= spot_bit(image);
    level->transversal[image] = element;
    builder->inverses[at][image] = permutation_inverse(&element);
    for (int i = 0; i < builder->generator_counts[at]; i++) {
        add_element(builder, at, permutation_product(&element, &builder->generators[at][i]));
    }
}

static void add_generator(chain_builder *builder, int at, cube_permutation generator) {
    if (sifts_through(builder, at, generator)) {
        return;
    }
    const chain_level *level = &builder->chain->levels[at];
    assert(builder->generator_counts[at] < MAX_GENERATORS);
    builder->generators[at][builder->generator_counts[at]++] = generator;
    for (spot_set known = level->orbit; known != 0;) {
        add_element(builder, at,
                    permutation_product(&level->transversal[spot_pop(&known)], &generator));
    }
}

/* The centres come first, since they settle how the cube is held, and then corners and edges.
 * Little but parity joins those, so a search seldom has to go back from one kind to the other. */
static void choose_base(stabiliser_chain *chain, const cube_mask *mask, spot_set spots) {
    int choices[PIECE_COUNT];
    chain->count = 0;
    for (int place = 0; place < PIECE_COUNT; place++) {
        const int spot = spots_of_pieces[place].spots[0];
        if ((spots & spot_bit(spot)) == 0) {
            continue;
        }
        const int sides = spots_of_pieces[place].sides;
        int count = sides == EDGE_SIDES ? SPOT_COUNT : 0;
        for (int sticker = 0; sides > 1 && sticker < SPOT_COUNT; sticker++) {
            count += (mask->allowed[sticker] & spot_bit(spot)) != 0;
        }
        int at = chain->count++;
        for (; at > 0 && choices[at - 1] > count; at--) {
            choices[at] = choices[at - 1];
            chain->levels[at].spot = chain->levels[at - 1].spot;
        }
        choices[at] = count;
        chain->levels[at].spot = spot;
    }
}

static void find_orbits(chain_builder *builder, int at) {
    stabiliser_chain *chain = builder->chain;
    for (int later = at; later < chain->count; later++) {
        chain->levels[at].orbits[later] =
            permutation_orbit(builder->generators[at], builder->generator_counts[at],
                              spot_bit(chain->levels[later].spot));
    }
}

bool chain_build(stabiliser_chain *chain, const cube_permutation *generators, int count,
                 const cube_mask *mask, spot_set spots) {
    chain_builder *builder = malloc(sizeof *builder);
    if (builder == NULL) {
        return false;
    }
    builder->chain = chain;
    memset(builder->generator_counts, 0, sizeof builder->generator_counts);
    choose_base(chain, mask, spots);
    for (int at = 0; at < chain->count; at++) {
        chain_level *level = &chain->levels[at];
        level->orbit = spot_bit(level->spot);
        level->transversal[level->spot] = permutation_identity();
        builder->inverses[at][level->spot] = level->transversal[level->spot];
    }
    for (int i = 0; i < count; i++) {
        add_generator(builder, 0, generators[i]);
    }
    for (int at = 0; at < chain->count; at++) {
        find_orbits(builder, at);
    }
    free(builder);
    return true;
}

/* ---- Asking ---- */

bool chain_contains(const stabiliser_chain *chain, const cube_permutation *permutation) {
    const cube_mask solved = mask_solved();
    chain_search search = {chain, &solved, .nodes_left = INT64_MAX};
    return chain_find(&search, permutation);
}

spot_set chain_forced_spots(const stabiliser_chain *chain) {
    spot_set forced = 0;
    for (int at = 0; at < chain->count; at++) {
        const spot_set own = spots_of_piece(piece_of_spot(chain->levels[at].spot));
        forced |= (chain->levels[at].orbit & ~own) == 0 ? own : 0;
    }
    return forced;
}

/* Of these spots, the ones whose sticker may go to `spot`. */
static spot_set sources(const cube_mask *mask, const cube_permutation *lying, spot_set from,
                        int spot) {
    spot_set fitting = 0;
    while (from != 0) {
        const int source = spot_pop(&from);
        fitting |= (mask->allowed[lying->to[source]] >> spot & 1) << source;
    }
    return fitting;
}

typedef struct {
    spot_set wanted[PIECE_COUNT]; /* for each level, a bit for each piece that it could have */
    int8_t owners[PIECE_COUNT];   /* for each piece, the level that has it, or -1 */
    spot_set tried;
} piece_matching;

/* Gives the level a piece, passing others along to make room. */
static bool augment(piece_matching *matching, int at) {
    for (spot_set pieces; (pieces = matching->wanted[at] & ~matching->tried) != 0;) {
        const int piece = spot_pop(&pieces);
        matching->tried |= spot_bit(piece);
        if (matching->owners[piece] < 0 || augment(matching, matching->owners[piece])) {
            matching->owners[piece] = (int8_t)at;
            return true;
        }
    }
    return false;
}

/* Whether each place that is left can have a piece of its own. Without this, a bad edge that no
 * move can flip would be found only after every order of the good ones. */
static bool can_be_matched(const chain_search *search, int first, const cube_permutation *lying) {
    const chain_level *levels = search->chain->levels;
    piece_matching matching;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        matching.owners[piece] = -1;
    }
    for (int at = first; at < search->chain->count; at++) {
        matching.wanted[at] = matching.tried = 0;
        for (spot_set rest =
                 sources(search->mask, lying, levels[first].orbits[at], levels[at].spot);
             rest != 0;) {
            matching.wanted[at] |= spot_bit(piece_of_spot(spot_pop(&rest)));
        }
        if (!augment(&matching, at)) {
            return false;
        }
    }
    return true;
}

/* `lying` has the sticker on each spot. */
static bool fill_places(chain_search *search, int at, const cube_permutation *lying) {
    if (at == search->chain->count) {
        search->end = permutation_inverse(lying);
        search->index = 1;
        return search->accepts == NULL || search->accepts(search->context, &search->end);
    }
    if (--search->nodes_left % 1024 == 0 && search->monitor != NULL &&
        !monitor_poll(search->monitor)) {
        search->nodes_left = 0;
    }
    const chain_level *level = &search->chain->levels[at];
    spot_set choices = sources(search->mask, lying, level->orbit, level->spot);
    const int count = __builtin_popcountll(choices);
    if (count > 1 && !can_be_matched(search, at, lying)) {
        return false;
    }
    while (choices != 0 && search->nodes_left > 0) {
        const cube_permutation next =
            permutation_product(&level->transversal[spot_pop(&choices)], lying);
        if (fill_places(search, at + 1, &next)) {
            search->index *= (double)__builtin_popcountll(level->orbit) / count;
            return true;
        }
    }
    return false;
}

bool chain_find(chain_search *search, const cube_permutation *cube) {
    const cube_permutation lying = permutation_inverse(cube);
    return fill_places(search, 0, &lying);
}
