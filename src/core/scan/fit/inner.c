#include "core/scan/fit/inner.h"

#include "core/scan/fit/assignment.h"

/* A piece is numbered by the slot that is its home. A centre has its one colour twice. */
typedef struct {
    uint8_t first[ORBIT_SLOTS], second[ORBIT_SLOTS];
} piece_colours;

cube_orbits inner_orbits(int size, orbit_kind kind) {
    const cube_orbits all = orbits_of_size(size);
    cube_orbits orbits = {0};
    for (int i = 0; i < all.count; i++) {
        if (all.of[i].kind == kind) {
            orbits.of[orbits.count++] = all.of[i];
        }
    }
    return orbits;
}

static piece_colours colours_of(orbit_kind kind, cube_scheme scheme) {
    piece_colours pieces;
    for (int home = 0; home < ORBIT_SLOTS; home++) {
        pieces.first[home] = scheme.colour[slot_face(home)];
        pieces.second[home] =
            kind == ORBIT_WINGS ? scheme.colour[slot_partner_face(home)] : pieces.first[home];
    }
    return pieces;
}

static assignment_problem problem_of(const cube_orbit *orbit, const piece_colours *pieces,
                                     const colour_costs *costs, const arrangement *faces) {
    assignment_problem problem = {.count = ORBIT_SLOTS};
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const float *first = costs->of[arrangement_seen(faces, costs->size, orbit->stickers[slot])];
        const float *second =
            costs->of[arrangement_seen(faces, costs->size, orbit->partners[slot])];
        for (int piece = 0; piece < ORBIT_SLOTS; piece++) {
            problem.cost[slot][piece] =
                first[pieces->first[piece]] +
                (orbit->kind == ORBIT_WINGS ? second[pieces->second[piece]] : 0);
        }
    }
    return problem;
}

float inner_assign(const cube_orbits *orbits, const colour_costs *costs, const candidate *frame,
                   cube_state *cube) {
    float cost = 0;
    for (const cube_orbit *orbit = orbits->of; orbit < orbits->of + orbits->count; orbit++) {
        const piece_colours pieces = colours_of(orbit->kind, frame->scheme);
        const assignment_problem problem = problem_of(orbit, &pieces, costs, &frame->faces);
        const assignment best = assignment_solve(&problem);
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            cube->stickers[orbit->stickers[slot]] = pieces.first[best.column[slot]];
            cube->stickers[orbit->partners[slot]] = pieces.second[best.column[slot]];
        }
        cost += best.cost;
    }
    return cost;
}

static void doubt_orbit(const cube_orbit *orbit, const colour_costs *costs, const candidate *guess,
                        sticker_set *doubts) {
    const piece_colours pieces = colours_of(orbit->kind, guess->scheme);
    assignment_problem regrets = problem_of(orbit, &pieces, costs, &guess->faces);
    assignment_to_regrets(&regrets);
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const int first = orbit->stickers[slot];
        const int second = orbit->partners[slot];
        for (int piece = 0; piece < ORBIT_SLOTS; piece++) {
            if (regrets.cost[slot][piece] < PLAUSIBLE_MARGIN) {
                sticker_set_add_if(doubts, first,
                                   guess->cube.stickers[first] != pieces.first[piece]);
                sticker_set_add_if(doubts, second,
                                   guess->cube.stickers[second] != pieces.second[piece]);
            }
        }
    }
}

sticker_set inner_doubts(const colour_costs *costs, const candidate *guess) {
    const cube_orbits orbits = orbits_of_size(costs->size);
    sticker_set doubts = {0};
    for (int i = 0; i < orbits.count; i++) {
        if (orbits.of[i].kind == ORBIT_WINGS || orbits.of[i].kind == ORBIT_CENTRES) {
            doubt_orbit(&orbits.of[i], costs, guess, &doubts);
        }
    }
    return doubts;
}
