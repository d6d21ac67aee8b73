/* CFOP: the cross, the first two layers in pairs, and then the last layer, in two steps or four. */
#include "core/teach/cfop/cross.h"
#include "core/teach/cfop/pairs.h"
#include "core/teach/cfop/patterns.h"
#include "core/teach/found_step.h"

#include <limits.h>

enum { SIZE = 3 };

/* ---- The words. step_words.h has the fields that only these use. ---- */

/* clang-format off */

static const teach_case cross_words = {"cross",
    .see = "Find the four {bottom} edges, and plan them all before you turn.",
    .explain = "The cross takes {turns}, and there is no shorter way."};

static const teach_case pair_words = {"pair",
    .see = "The {0}-{1} pair is {case}.",
    .hold = "its slot at the front {side}.",
    .turn_top = "{angle}",
    .explain = "{how}"};

static const teach_case lift_words = {"lift",
    .see = "Every pair has a piece in another pair's slot.",
    .hold = "the {0}-{1} slot at the front {side}.",
    .explain = "Three turns lift what is in it to the top, and keep the cross.",
    .goal = "Lift the marked pieces out of the {0}-{1} slot, and keep the cross."};

#define CASE_WORDS \
    .see = "This is {case}.", .turn_top = "{angle}", .top_ready = "{angle}"

static const teach_case last_layer_words[CASE_SET_COUNT] = {
    [CASES_OLL] = {"OLL", CASE_WORDS,
        .explain = "Its algorithm makes the whole top {top}."},
    [CASES_PLL] = {"PLL", CASE_WORDS,
        .explain = "Its algorithm solves the cube{finish}."},
    [CASES_OLL_EDGES] = {"OLL edges", CASE_WORDS,
        .explain = "Its algorithm makes a {top} cross on top; the corners come next.",
        .goal = "Make a {top} cross on top, keeping the two layers below."},
    [CASES_PLL_CORNERS] = {"PLL corners", CASE_WORDS,
        .explain = "Its algorithm puts the corners in order; the edges come next.",
        .goal = "Move the top corners until the two on each side show the same colour."}};

static const teach_case skip_words = {"skip",
    .see = "The top layer is already in order.",
    .explain = "Turn it until it matches the sides.",
    .goal = "Turn the top until it matches the sides."};

/* clang-format on */

/* A sticker of each piece that is from `first` to `last`, wherever it is. */
static sticker_set stickers_of(int sides, const cube_pieces *pieces, int first, int last) {
    const uint8_t *items = sides == CORNER_SIDES ? pieces->corner : pieces->edge;
    sticker_set stickers = {0};
    for (int place = 0; place < (sides == CORNER_SIDES ? (int)CORNER_COUNT : (int)EDGE_COUNT);
         place++) {
        if (items[place] >= first && items[place] <= last) {
            sticker_set_add_if(&stickers, piece_sticker(SIZE, sides, place, 0), true);
        }
    }
    return stickers;
}

/* ---- The cross ---- */

/* A few cubes have hundreds of shortest crosses, and the choice matters little. */
enum { MOST_CROSSES = 24, OPEN_SLOT_COST = 1000 };

typedef struct {
    const cube_state *cube;
    const own_algorithms *own;
    found_step *step;
    int count, least_cost;
} cross_choice;

/* The best cross leaves the most pairs solved, then an easy pair, and spares the back face. */
static bool weigh_cross(void *context, const cube_move *moves, int count) {
    cross_choice *choice = context;
    cube_state after = *choice->cube;
    cube_apply_all(&after, moves, (size_t)count);
    const cube_pieces pieces = pieces_of(&after);
    int cost = OPEN_SLOT_COST * __builtin_popcount(pieces_open_slots(&pieces));
    for (int i = 0; i < count; i++) {
        cost += move_leading_face(moves[i]) == FACE_B ? PAIR_TURN_COST / 2 : 0;
    }
    const bool is_worth_a_look = choice->count++ < MOST_CROSSES;
    if (is_worth_a_look ? cost < choice->least_cost
                        : cost / OPEN_SLOT_COST < choice->least_cost / OPEN_SLOT_COST) {
        cost += pairs_choose(&after, choice->own, 1).cost;
        if (cost < choice->least_cost) {
            choice->least_cost = cost;
            choice->step->count = count;
            memcpy(choice->step->moves, moves, (size_t)count * sizeof *moves);
        }
    }
    return true;
}

static bool find_cross(const held_cube *held, const own_algorithms *own, found_step *step) {
    const cube_pieces pieces = pieces_of(&held->cube);
    *step =
        (found_step){&cross_words, .looked_at = stickers_of(EDGE_SIDES, &pieces, EDGE_DR, EDGE_DB)};
    cross_choice choice = {&held->cube, own, step, 0, INT_MAX};
    return cross_search(&held->cube, weigh_cross, &choice) > 0;
}

/* ---- The pairs ---- */

/* As far as a good solver sees. Looking further saves half a turn, at several times the cost. */
enum { PAIRS_AHEAD = 2 };

static bool find_pair(const held_cube *held, const own_algorithms *own, found_step *step) {
    const pair_step pair = pairs_choose(&held->cube, own, PAIRS_AHEAD);
    const cfop_case *known = pair.line.solves;
    *step = (found_step){known != NULL ? &pair_words : &lift_words,
                         known,
                         .mirrored = pair.is_on_left,
                         .moves = {pair.rotation},
                         .count = pair.rotation.turns != 0,
                         .colour_count = 2};
    found_step_add(step, pair.line.moves, pair.line.count);

    held_cube ready = *held;
    held_apply_all(&ready, step->moves, step->set_up_count);
    step->colours[0] = ready.wanted[FACE_F];
    step->colours[1] = ready.wanted[pair.is_on_left ? FACE_L : FACE_R];
    const int corner = pair.is_on_left ? CORNER_DLF : CORNER_DFR;
    const int edge = pair.is_on_left ? EDGE_FL : EDGE_FR;
    /* A lift is about whatever is in the slot. */
    const cube_pieces pieces = known != NULL ? pieces_of(&ready.cube) : pieces_solved();
    step->looked_at = sticker_set_union(stickers_of(CORNER_SIDES, &pieces, corner, corner),
                                        stickers_of(EDGE_SIDES, &pieces, edge, edge));
    return pair.line.count > 0;
}

/* ---- The last layer ---- */

/* For an OLL the pieces that make its shape, and for a PLL those that it moves. */
static sticker_set pieces_to_watch(const case_algorithm *algorithm) {
    const case_set set = algorithm->solves->set;
    const bool is_oll = set == CASES_OLL || set == CASES_OLL_EDGES;
    const case_diagram diagram = case_diagram_of(algorithm);
    const cube_state fresh = cube_fresh(SIZE);
    return is_oll
               ? diagram.matter
               : sticker_set_intersection(diagram.matter, cube_differences(&diagram.cube, &fresh));
}

/* False if the cube is in no case of the set. */
static bool find_case(case_set set, const held_cube *held, const own_algorithms *own,
                      found_step *step) {
    const cfop_case *known = case_on(set, &held->cube);
    if (known == NULL) {
        return false;
    }
    const case_algorithm algorithm = own_algorithms_get(own, known);
    case_turns turns;
    if (!case_turns_for(&algorithm, &held->cube, &turns)) {
        return false;
    }
    case_algorithm line = case_with_turns(&algorithm, turns);
    *step = (found_step){&last_layer_words[set], known,
                         .algorithm = &algorithm_table[case_index(known)].best};
    found_step_add(step, line.moves, line.count);
    ARRAY_REMOVE(line.moves, line.count, 0, step->set_up_count);
    step->looked_at = pieces_to_watch(&line);
    return true;
}

static bool find_skip(const held_cube *held, found_step *step) {
    const cube_pieces pieces = pieces_of(&held->cube);
    const cube_move turn = move_face(SIZE, FACE_U, pieces.corner[CORNER_URF]);
    *step = (found_step){.words = &skip_words};
    found_step_add(step, &turn, 1);
    return turn.turns != 0;
}

static bool find_oll(const held_cube *held, const own_algorithms *own, found_step *step) {
    return find_case(CASES_OLL, held, own, step);
}

static bool find_pll(const held_cube *held, const own_algorithms *own, found_step *step) {
    return find_case(CASES_PLL, held, own, step) || find_skip(held, step);
}

static bool find_oll_look(const held_cube *held, const own_algorithms *own, found_step *step) {
    return find_case(CASES_OLL_EDGES, held, own, step) || find_oll(held, own, step);
}

static bool find_pll_look(const held_cube *held, const own_algorithms *own, found_step *step) {
    return find_case(CASES_PLL_CORNERS, held, own, step) || find_pll(held, own, step);
}

/* ---- The methods ---- */

/* clang-format off */

static const teach_stage cross = {
    "cross", .pieces = "DF DR DB DL", .stickers = "U R F D L B", .by_piece = true,
    .goal = "Make the {bottom} cross, with each edge under its centre. It can be done in {turns}.",
    .find = find_cross};

static const teach_stage f2l = {
    "F2L", .id = "f2l", .pieces = "DFR DLF DBL DRB FR FL BL BR", .by_piece = true,
    .goal = "Join the {0}-{1} edge with its {bottom} corner, and put the pair into its slot.",
    .find = find_pair};

#define OLL_STAGE \
    "OLL", .id = "oll", .stickers = "UF UR UB UL URF UFL ULB UBR", \
    .goal = "Make the whole top {top}, keeping the two layers below."
#define PLL_STAGE \
    "PLL", .id = "pll", .pieces = "UF UR UB UL URF UFL ULB UBR", \
    .goal = "Move the marked pieces of the top layer to their places."

static const teach_stage oll = {OLL_STAGE, .find = find_oll};
static const teach_stage pll = {PLL_STAGE, .find = find_pll};
static const teach_stage oll_in_two = {OLL_STAGE, .find = find_oll_look};
static const teach_stage pll_in_two = {PLL_STAGE, .find = find_pll_look};

/* clang-format on */

static const teach_stage *const full[] = {&cross, &f2l, &oll, &pll};
static const teach_stage *const in_two_looks[] = {&cross, &f2l, &oll_in_two, &pll_in_two};

const teach_method cfop_method = {
    .name = "cfop", .label = "CFOP", .title = "CFOP", .sizes = {[3] = {full, COUNT_OF(full)}}};

const teach_method two_look_method = {.name = "two-look",
                                      .label = "Two-look CFOP",
                                      .title = "two-look CFOP",
                                      .sizes = {[3] = {in_two_looks, COUNT_OF(in_two_looks)}}};
