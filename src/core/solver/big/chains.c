#include "core/solver/big/chains.h"

#include "core/base/array.h"
#include "core/solver/big/edge_orders.h"
#include "core/solver/big/pairing.h"
#include "core/solver/big/slot_sets.h"

/* ---- Turns ---- */

#define ANY BLOCKS_ALL
#define HALVES (BLOCKS_ALL / 7 * 2)
#define ROUND(face) (BLOCK_ANY(face) | BLOCK_ANY((face) + AXIS_COUNT)) /* and the opposite face */
/* Those that keep the centres of R and L on their axis, and those that keep each track. */
#define KEEP_SIDES (HALVES | ROUND(FACE_R))
#define KEEP_TRACKS (HALVES | ROUND(FACE_U) | ROUND(FACE_F))
/* Those that keep the E slice's edges in it, and wide ones that keep them paired. */
#define KEEP_SLICE (HALVES | ROUND(FACE_U))
#define KEEP_PAIRS (HALVES & ~ROUND(FACE_U))
/* Half of an even cube is turned from one side only. */
#define ONE_SIDE(turns) ((turns) & (BLOCK_ANY(FACE_U) | BLOCK_ANY(FACE_R) | BLOCK_ANY(FACE_F)))

/* Of one layer, of two and of three. */
#define TURNS(faces, wide, deep) ((faces) | BLOCKS_AT(2, wide) | BLOCKS_AT(3, deep))

/* ---- Coordinates ---- */

enum { U = 1 << FACE_U, R = 1 << FACE_R, F = 1 << FACE_F, UD = U | U << 3, RL = R | R << 3 };

// clang-format off
#define SET(orbit, faces, count) {&listed_set_kind, count, BIG_##orbit, .colours = (faces)}
#define ANY_EIGHT(orbit) {&any_set_kind, 735471, BIG_##orbit, .colours = RL}
#define RAW(orbit, faces) {&raw_set_kind, 0, BIG_##orbit, .colours = (faces)}
#define WING_SIDES {&any_set_kind, 2704156, .orbit = BIG_WINGS}
#define WING_PARITY {&wing_parity_kind, .count = 2}
#define EDGE_PARITY {&edge_parity_kind, .count = 2}

#define MIDGES {BIG_MIDGES, 0}
#define HIGH {BIG_WINGS, 0}
#define LOW {BIG_WINGS, 1}
#define FOUR(first, second) {&four_pairs_kind, FOUR_PAIRS, .tracks = {first, second}}
#define EIGHT(first, second) {&eight_pairs_kind, EIGHT_PAIRS, .tracks = {first, second}}
#define TWELVE {&pairing_kind, PAIRING_COUNT, .tracks = {HIGH, LOW}}

#define TERMS(...) (const term_spec[]){__VA_ARGS__, {0}}

/* ---- Phases ---- */

typedef enum {
    SIDES_4, SPLIT_4, PAIR_4,
    SIDES_5, AXES_5, ORIENT_5, SLICE_5, PAIR_5,
    SIDE_BARS_6, AXES_6, TOP_BARS_6, BLOCKS_6, SPLIT_6,
    SIDE_BARS_7, TOP_BARS_7, BLOCKS_7
} phase_id;

/* The obliques and the inner X-centres of one axis, and its two orbits of T-centres. */
#define CORNER_BLOCKS(face) {10, 0, {SET(INNER_X_CENTRES, face, 70), \
                                    SET(RIGHT_OBLIQUES, face, 70), SET(LEFT_OBLIQUES, face, 70)}}
#define EDGE_BLOCKS(face) {40, 0, {SET(T_CENTRES, face, 70), SET(INNER_T_CENTRES, face, 70)}}

const phase_spec big_phases[] = {
    /* The centres of R and L go to their axis. */
    [SIDES_4] = {PHASES_4X4,
        {TURNS(ANY, ONE_SIDE(ANY), 0), .goal_turns = TURNS(ANY, KEEP_SIDES, 0)},
        VIEWS_ANY_COLOURS, EDGES_AS_THEY_ARE,
        TERMS({4, 100, {ANY_EIGHT(X_CENTRES)}})},
    /* The others go to theirs, the wings get an even parity, and each pair is split. */
    [SPLIT_4] = {PHASES_4X4,
        {TURNS(ANY, ONE_SIDE(KEEP_SIDES), 0), TURNS(KEEP_TRACKS, HALVES, 0), R, true},
        VIEWS_AS_IT_IS, EDGES_SPLIT,
        TERMS({1, 0, {SET(X_CENTRES, UD, 12870), SET(X_CENTRES, R, 70), WING_PARITY}})},
    /* The centres are solved and the edges paired, with the parity of a 3x3. That parity is the
     * one of the number of wide turns, so both databases know it. */
    [PAIR_4] = {PHASES_4X4,
        {TURNS(KEEP_TRACKS, ONE_SIDE(HALVES), 0), KEEP_TRACKS, .kept_faces = U | R},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({8, 250, {EDGE_PARITY, TWELVE}},
              {5, 0, {SET(X_CENTRES, U, 70), SET(X_CENTRES, F, 70), SET(X_CENTRES, R, 12),
                      EDGE_PARITY}})},

    [SIDES_5] = {PHASES_5X5,
        {TURNS(ANY, ANY, 0), .goal_turns = TURNS(ANY, KEEP_SIDES, 0)},
        VIEWS_ANY_AXIS, EDGES_AS_THEY_ARE,
        TERMS({8, 60, {ANY_EIGHT(X_CENTRES)}}, {8, 60, {ANY_EIGHT(T_CENTRES)}})},
    [AXES_5] = {PHASES_5X5,
        {TURNS(ANY, KEEP_SIDES, 0), .goal_turns = TURNS(ANY, HALVES, 0)},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({8, 0, {SET(X_CENTRES, UD, 12870), WING_PARITY}},
              {8, 0, {SET(T_CENTRES, UD, 12870), WING_PARITY}})},
    /* Each edge's pieces get the same side up, and R and L no longer need quarter turns. */
    [ORIENT_5] = {PHASES_5X5,
        {TURNS(ANY, HALVES, 0), .goal_turns = TURNS(KEEP_TRACKS, HALVES, 0)},
        VIEWS_ANY_AXIS, EDGES_ANY_FLIPS,
        TERMS({8, 200, {WING_SIDES}},
              {8, 300, {SET(X_CENTRES, R, 70), SET(T_CENTRES, R, 70), SET(MIDGES, 0, 2048)}})},
    /* Four edges are paired in the E slice, and the centres round it make upright bars. */
    [SLICE_5] = {PHASES_5X5,
        {TURNS(KEEP_TRACKS, HALVES, 0), .goal_turns = TURNS(KEEP_SLICE, KEEP_PAIRS, 0)},
        VIEWS_ANY_TOP, EDGES_ANY_FOUR,
        TERMS({4, 150, {FOUR(MIDGES, HIGH)}}, {4, 150, {FOUR(MIDGES, LOW)}},
              {6, 150, {FOUR(HIGH, LOW)}},
              {6, 150, {SET(X_CENTRES, F, 70), SET(T_CENTRES, F, 70), SET(X_CENTRES, R, 12),
                        SET(T_CENTRES, R, 36)}})},
    [PAIR_5] = {PHASES_5X5,
        {TURNS(KEEP_SLICE, KEEP_PAIRS, 0), .goal_turns = KEEP_SLICE},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({4, 60, {SET(X_CENTRES, U, 70), EIGHT(MIDGES, HIGH)}},
              {4, 60, {SET(X_CENTRES, U, 70), EIGHT(MIDGES, LOW)}},
              {4, 60, {SET(T_CENTRES, U, 70), EIGHT(MIDGES, HIGH)}},
              {4, 60, {SET(T_CENTRES, U, 70), EIGHT(MIDGES, LOW)}},
              {8, 60, {SET(X_CENTRES, U, 70), EIGHT(HIGH, LOW)}},
              {4, 0, {SET(X_CENTRES, U, 70), SET(T_CENTRES, U, 70), SET(X_CENTRES, F, 6),
                      SET(X_CENTRES, R, 6)}})},

    /* The obliques of R and L make bars, anywhere, which then move as a 5x5's T-centres do. */
    [SIDE_BARS_6] = {PHASES_6X6_AND_7X7, {.turns = TURNS(ANY, ANY, ONE_SIDE(KEEP_SIDES))},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({1, 0, {RAW(RIGHT_OBLIQUES, RL)}}, {1, 0, {RAW(LEFT_OBLIQUES, RL)}})},
    [AXES_6] = {PHASES_6X6_AND_7X7,
        {TURNS(ANY, ONE_SIDE(KEEP_SIDES), 0), .goal_turns = TURNS(ANY, HALVES, 0)},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({8, 0, {SET(X_CENTRES, UD, 12870), WING_PARITY}})},
    [TOP_BARS_6] = {PHASES_6X6_AND_7X7, {.turns = TURNS(ANY, KEEP_SIDES, ONE_SIDE(HALVES))},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({1, 0, {RAW(RIGHT_OBLIQUES, UD)}}, {1, 0, {RAW(LEFT_OBLIQUES, UD)}})},
    /* Each oblique gets the colour of the inner centre beside it, and is then solved with it. */
    [BLOCKS_6] = {PHASES_6X6_AND_7X7,
        {TURNS(ANY, HALVES, ONE_SIDE(HALVES)), .goal_turns = TURNS(ANY, 0, HALVES)},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS(CORNER_BLOCKS(U), CORNER_BLOCKS(F), CORNER_BLOCKS(R))},
    [SPLIT_6] = {PHASES_6X6_AND_7X7,
        {TURNS(ANY, ONE_SIDE(HALVES), 0), TURNS(KEEP_TRACKS, HALVES, 0), .counts_turns = true},
        VIEWS_ANY_AXIS, EDGES_SPLIT,
        TERMS({1, 0, {SET(X_CENTRES, R, 70)}})},

    [SIDE_BARS_7] = {PHASES_6X6_AND_7X7, {.turns = TURNS(ANY, ANY, KEEP_SIDES)},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({1, 0, {RAW(RIGHT_OBLIQUES, RL)}}, {1, 0, {RAW(T_CENTRES, RL)}},
              {1, 0, {RAW(LEFT_OBLIQUES, RL)}})},
    [TOP_BARS_7] = {PHASES_6X6_AND_7X7, {.turns = TURNS(ANY, KEEP_SIDES, HALVES)},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS({1, 0, {RAW(RIGHT_OBLIQUES, UD)}}, {1, 0, {RAW(T_CENTRES, UD)}},
              {1, 0, {RAW(LEFT_OBLIQUES, UD)}})},
    [BLOCKS_7] = {PHASES_6X6_AND_7X7,
        {TURNS(ANY, HALVES, HALVES), .goal_turns = TURNS(ANY, 0, HALVES)},
        VIEWS_AS_IT_IS, EDGES_AS_THEY_ARE,
        TERMS(CORNER_BLOCKS(U), CORNER_BLOCKS(F), CORNER_BLOCKS(R),
              EDGE_BLOCKS(U), EDGE_BLOCKS(F), EDGE_BLOCKS(R))},
};

const size_t big_phase_count = COUNT_OF(big_phases);

/* ---- Chains ---- */

static const chain_link chain_4x4[] = {
    {SIDES_4, PART_OUTER, .width = 400, .wanted = 900},
    {SPLIT_4, PART_OUTER, .width = 1, .wanted = 30},
    {PAIR_4, PART_OUTER, .width = 2600, .wanted = 30},
    {0}};

static const chain_link chain_5x5[] = {
    {SIDES_5, PART_OUTER, .width = 12000, .wanted = 1000},
    {AXES_5, PART_OUTER, .width = 8000, .wanted = 600},
    {ORIENT_5, PART_OUTER, .width = 8000, .wanted = 600},
    {SLICE_5, PART_OUTER, .width = 24000, .wanted = 2000},
    {PAIR_5, PART_OUTER, .width = 30000, .wanted = 50},
    {0}};

/* The inner cube leads. Each time, the obliques are brought along before the outer cube follows. */
static const chain_link chain_6x6[] = {
    {SIDES_4, PART_INNER, .width = 2000, .wanted = 2000},
    {SIDE_BARS_6, PART_OUTER, .width = 12000, .wanted = 2000},
    {SIDES_5, PART_OUTER_OF_6X6, .width = 16000, .wanted = 2000, .has_one_view = true},
    {AXES_6, PART_INNER, .width = 2000, .wanted = 2000},
    {TOP_BARS_6, PART_OUTER, .width = 12000, .wanted = 2000},
    {AXES_5, PART_OUTER_OF_6X6, .width = 12000, .wanted = 2000},
    {BLOCKS_6, PART_OUTER, .width = 16000, .wanted = 1000},
    {SPLIT_6, PART_INNER, .width = 1, .wanted = 200},
    {PAIR_4, PART_INNER, .width = 16000, .wanted = 400},
    {ORIENT_5, PART_OUTER_OF_6X6, .width = 8000, .wanted = 600},
    {SLICE_5, PART_OUTER_OF_6X6, .width = 24000, .wanted = 2000},
    {PAIR_5, PART_OUTER_OF_6X6, .width = 30000, .wanted = 50},
    {0}};

static const chain_link chain_7x7[] = {
    {SIDES_5, PART_INNER, .width = 12000, .wanted = 2000},
    {SIDE_BARS_7, PART_OUTER, .width = 12000, .wanted = 2000},
    {SIDES_5, PART_OUTER, .width = 12000, .wanted = 2000, .has_one_view = true},
    {AXES_5, PART_INNER, .width = 8000, .wanted = 2000},
    {TOP_BARS_7, PART_OUTER, .width = 12000, .wanted = 2000},
    {AXES_5, PART_OUTER, .width = 8000, .wanted = 2000},
    {BLOCKS_7, PART_OUTER, .width = 16000, .wanted = 400},
    {ORIENT_5, PART_INNER, .width = 8000, .wanted = 600},
    {SLICE_5, PART_INNER, .width = 20000, .wanted = 2000},
    {PAIR_5, PART_INNER, .width = 24000, .wanted = 400},
    {ORIENT_5, PART_OUTER, .width = 8000, .wanted = 600},
    {SLICE_5, PART_OUTER, .width = 20000, .wanted = 2000},
    {PAIR_5, PART_OUTER, .width = 24000, .wanted = 50},
    {0}};
// clang-format on

const big_chain *chain_of_size(int size) {
    static const big_chain chains[] = {
        {chain_4x4, 6000, 64}, {chain_5x5, 60000, 8}, {chain_6x6, 60000, 8}, {chain_7x7, 60000, 8}};
    return &chains[size - BIG_CUBE_SIZE];
}
