#include "core/teach/cfop/cases.h"

#include "core/teach/cfop/patterns.h"
#include "core/text/move_words.h"

#include <assert.h>
#include <limits.h>

enum { SIZE = 3 };

static cube_move top_turn(int turns) {
    return move_face(SIZE, FACE_U, turns);
}

/* ---- Algorithms ---- */

const char *case_notation(const cfop_case *known, int rank) {
    const algorithm_row *row = &algorithm_table[case_index(known)];
    return rank == 0                    ? row->best.notation
           : rank < CASE_MAX_ALGORITHMS ? row->others[rank - 1]
                                        : NULL;
}

case_algorithm case_algorithm_of(const cfop_case *known, int rank) {
    case_algorithm algorithm = {.solves = known};
    assert(case_notation(known, rank) != NULL);
    for (text_cursor text = cursor_of(case_notation(known, rank)); !cursor_at_end(text);) {
        algorithm.count +=
            text_read_move(cursor_take_until(&text, ' '), SIZE, &algorithm.moves[algorithm.count]);
    }
    return algorithm;
}

/* The cube from which an algorithm leads to `cube`, with its centres at home. */
static cube_state cube_before(const case_algorithm *algorithm, cube_state cube) {
    for (int i = algorithm->count; i-- > 0;) {
        cube_apply(&cube, move_inverse(algorithm->moves[i]));
    }
    const cube_pieces pieces = pieces_of(&cube);
    return pieces_to_state(&pieces, SIZE);
}

/* The most pieces at home come first. Among equals, a corner and an edge beat two of a kind, which
 * makes a G perm two cycles of three; and corners beat edges, which makes H a swap of edges. */
static int tidiness(const cube_pieces *pieces) {
    int corners = 0;
    int edges = 0;
    for (int place = 0; place < TOP_PLACES; place++) {
        corners += pieces->corner[place] == place;
        edges += pieces->edge[place] == place;
    }
    return 16 * (corners + edges) + 8 * (corners > 0 && edges > 0) + corners;
}

static cube_state tidiest_cube_before(const case_algorithm *algorithm) {
    cube_state after = cube_fresh(SIZE);
    cube_state tidiest = after;
    for (int turns = 0, most = -1; turns < TOP_PLACES; turns++) {
        const cube_state cube = cube_before(algorithm, after);
        cube_pieces pieces = pieces_of(&cube);
        for (int place = 0; algorithm->solves->set == CASES_PLL_CORNERS && place < TOP_PLACES;
             place++) {
            pieces.edge[place] = (uint8_t)place;
        }
        if (tidiness(&pieces) > most) {
            most = tidiness(&pieces);
            tidiest = cube;
        }
        cube_apply(&after, top_turn(1));
    }
    return tidiest;
}

/* The stickers of one piece that a set is about. */
static void add_matter(case_diagram *diagram, case_set set, int sides, int place, int piece) {
    for (int side = 0; side < sides; side++) {
        const int sticker = piece_sticker(SIZE, sides, place, side);
        const bool shows_top = diagram->cube.stickers[sticker] == FACE_U;
        const bool is_top_piece = piece < TOP_PLACES;
        const bool matters[CASE_SET_COUNT] = {
            [CASES_F2L] = !is_top_piece,
            [CASES_OLL] = shows_top,
            [CASES_PLL] = is_top_piece,
            [CASES_OLL_EDGES] = shows_top && sides == EDGE_SIDES,
            [CASES_PLL_CORNERS] = shows_top || (is_top_piece && sides == CORNER_SIDES)};
        sticker_set_add_if(&diagram->matter, sticker, matters[set]);
    }
}

case_diagram case_diagram_of(const case_algorithm *algorithm) {
    const case_set set = algorithm->solves->set;
    case_diagram diagram = {.cube = set == CASES_PLL || set == CASES_PLL_CORNERS
                                        ? tidiest_cube_before(algorithm)
                                        : cube_before(algorithm, cube_fresh(SIZE))};
    const cube_pieces pieces = pieces_of(&diagram.cube);
    for (int place = 0; place < CORNER_COUNT; place++) {
        add_matter(&diagram, set, CORNER_SIDES, place, pieces.corner[place]);
    }
    for (int place = 0; place < EDGE_COUNT; place++) {
        add_matter(&diagram, set, EDGE_SIDES, place, pieces.edge[place]);
    }
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        sticker_set_add_if(&diagram.matter, centre_sticker(face),
                           (face == FACE_U) != (set == CASES_F2L));
    }
    return diagram;
}

/* ---- Cases on a cube ---- */

const cfop_case *case_on(case_set set, const cube_state *cube) {
    const cube_pieces pieces = pieces_of(cube);
    return pieces_case(set, &pieces);
}

bool case_is_done(case_set set, const cube_state *cube) {
    const cube_pieces pieces = pieces_of(cube);
    return set == CASES_PLL ? cube_is_solved(cube) : pieces_have_done(set, &pieces);
}

/* Adds a move, which is merged with the last if `may_merge` and they are of the same layers. */
static void add_move(case_algorithm *line, cube_move move, bool may_merge) {
    if (may_merge && line->count > 0 && move_same_layers(line->moves[line->count - 1], move)) {
        move = move_with_turns(move, line->moves[--line->count].turns + move.turns);
    }
    if (move.turns != 0) {
        assert(line->count < CASE_MAX_MOVES);
        line->moves[line->count++] = move;
    }
}

case_algorithm case_with_turns(const case_algorithm *algorithm, case_turns turns) {
    case_algorithm line = {.solves = algorithm->solves};
    add_move(&line, top_turn(turns.before), false);
    for (int i = 0; i < algorithm->count; i++) {
        add_move(&line, algorithm->moves[i], i == 0 && turns.before != 0);
    }
    add_move(&line, top_turn(turns.after), turns.after != 0);
    return line;
}

/* Whether the pair that is at the front right of `start` is solved, wherever it is held now. */
static bool has_pair_of(const cube_state *start, cube_state cube) {
    const int front = centre_sticker(FACE_F);
    for (int turns = 0; turns < 3 && cube.stickers[front] != start->stickers[front]; turns++) {
        cube_apply(&cube, move_rotation(SIZE, FACE_U, 1));
    }
    const cube_pieces pieces = pieces_of(&cube);
    return (pieces_open_slots(&pieces) & 1) == 0;
}

bool case_turns_for(const case_algorithm *algorithm, const cube_state *cube, case_turns *turns) {
    const case_set set = algorithm->solves->set;
    int fewest = INT_MAX;
    for (int before = 0; before < TOP_PLACES; before++) {
        cube_state result = *cube;
        cube_apply(&result, top_turn(before));
        cube_apply_all(&result, algorithm->moves, (size_t)algorithm->count);
        for (int after = 0; after < (set == CASES_PLL ? TOP_PLACES : 1); after++) {
            if (set == CASES_F2L ? has_pair_of(cube, result) : case_is_done(set, &result)) {
                const case_turns tried = {before, after};
                /* Among lines of one length, the one that starts as it is written is easiest. */
                const int cost = 2 * case_with_turns(algorithm, tried).count + (before != 0);
                *turns = cost < fewest ? tried : *turns;
                fewest = cost < fewest ? cost : fewest;
            }
            cube_apply(&result, top_turn(1));
        }
    }
    return fewest != INT_MAX;
}

static void shuffle_top(uint8_t items[TOP_PLACES], random_source *random) {
    for (uint32_t i = TOP_PLACES - 1; i > 0; i--) {
        const uint32_t other = random_below(random, i + 1);
        const uint8_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

static void orient_top(uint8_t orientations[TOP_PLACES], uint32_t sides, random_source *random) {
    uint32_t sum = 0;
    for (int place = 1; place < TOP_PLACES; place++) {
        orientations[place] = (uint8_t)random_below(random, sides);
        sum += orientations[place];
    }
    orientations[0] = (uint8_t)((sides - sum % sides) % sides);
}

/* Any cube that has just done the set, but for a turn of the top. */
static cube_state random_cube_after(case_set set, random_source *random) {
    cube_pieces pieces;
    do {
        pieces = pieces_solved();
        if (set != CASES_PLL) {
            shuffle_top(pieces.edge, random);
        }
        if (set != CASES_PLL && set != CASES_PLL_CORNERS) {
            shuffle_top(pieces.corner, random);
        }
    } while (permutation_is_odd(pieces.corner, TOP_PLACES) !=
             permutation_is_odd(pieces.edge, TOP_PLACES));
    if (set == CASES_F2L || set == CASES_OLL_EDGES) {
        orient_top(pieces.twist, CORNER_SIDES, random);
    }
    if (set == CASES_F2L) {
        orient_top(pieces.flip, EDGE_SIDES, random);
    }
    cube_state cube = pieces_to_state(&pieces, SIZE);
    cube_apply(&cube, top_turn((int)random_below(random, TOP_PLACES)));
    return cube;
}

cube_state case_random_cube(const cfop_case *known, random_source *random) {
    const case_algorithm algorithm = case_algorithm_of(known, 0);
    cube_state cube = cube_before(&algorithm, random_cube_after(known->set, random));
    cube_apply(&cube, top_turn((int)random_below(random, TOP_PLACES)));
    return cube;
}
