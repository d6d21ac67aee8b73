/* The beginner's method: layer by layer, as people first learn it. All the work is at the front and
 * the right, which are the sides in sight. beginner_course.c has the same cases as pictures. */
#include "core/teach/beginner_moves.h"
#include "core/teach/method.h"
#include "core/teach/reduction/stages.h"

/* clang-format off */

/* ---- The cross ---- */

#define UNDER_WRONG_CENTRE \
    .see = "There is already {bottom} facing down in the cross, but under the wrong centre.", \
    .explain = "Turning the bottom brings it under the centre of its other colour.", \
    .goal = "Bring each marked {bottom} edge under the centre of its other colour."
#define LIFT_MIDDLE_EDGE \
    BEGINNER(LIFT_MIDDLE_EDGE), .see = "The {piece} is in the middle layer.", \
    .hold = "it at the front right.", \
    .explain = "The {algorithm} lifts it to the top, and keeps the edge below."
#define LIFT_BOTTOM_EDGE \
    BEGINNER(LIFT_BOTTOM_EDGE), .hold = "it at the front.", \
    .explain = "A half turn of the front lifts it to the top, to go in properly from there."

static const teach_case cross_cases[] = {
    /* The course has one rule for the first three, and needs no picture: a single turn does it. */
    {"under the next centre", 0, SET_UP_NOTHING, {0}, TURNS("D"), TURNS("D'"), UNDER_WRONG_CENTRE},
    {"under the opposite centre", 0, SET_UP_NOTHING, {0}, TURNS("D2"), UNDER_WRONG_CENTRE},
    {"beside its home", 1, SET_UP_HOLD, {"RF FR", "DF"}, TURNS("F"), TURNS("F'"),
     .see = "The {piece} is in the middle layer, with {1} already beside the {1} centre.",
     .hold = "the {1} centre at the front.",
     .explain = "One turn of the front takes it down to its home."},
    {"edge facing up", 2, SET_UP_BOTH, {"UF FU", "DF"}, BEGINNER(EDGE_DOWN),
     .hold = "the {1} centre at the front.",
     .turn_top = "Turn the top to bring the edge over the {1} centre.",
     .top_ready = "It is already over the {1} centre.",
     .see = "The {piece} is on top, with {bottom} facing up.",
     .explain = "A half turn of the front takes it down to its home."},
    {"edge facing out", 2, SET_UP_BOTH, {"RU UR", "DF"}, BEGINNER(TUCK),
     .hold = "the {1} centre at the front.",
     .turn_top = "Turn the top to bring the edge to the right side.",
     .top_ready = "It is already on the right side.",
     .see = "The {piece} is on top, with {bottom} facing sideways.",
     .explain = "Three turns take it down beside {1} and then home, with {bottom} "
                "underneath."},
    {"in the middle, facing front", 3, SET_UP_HOLD, {"FR RF", "D?"}, LIFT_MIDDLE_EDGE},
    {"in the middle, facing right", 3, SET_UP_HOLD, {"RF FR", "D?"}, LIFT_MIDDLE_EDGE},
    {"cross edge misplaced", 3, SET_UP_HOLD, {"DF FD", "D?"}, LIFT_BOTTOM_EDGE,
     .see = "The {piece} is on the bottom, but not under the {1} centre."},
    {"cross edge flipped", 3, SET_UP_HOLD, {"FD DF", "D?"}, LIFT_BOTTOM_EDGE,
     .see = "The {piece} is on the bottom, but {bottom} faces sideways."},
};

static const teach_stage cross = {
    "cross", .pieces = "DF DR DB DL", .stickers = "U R F D L B", .by_piece = true,
    .goal = "Bring the {piece} home, under the {1} centre, with {bottom} facing down.",
    CASES(cross_cases)};

/* ---- The first layer ---- */

#define OVER_ITS_HOME \
    .hold = "the cube with its home{between} at the bottom front right.", \
    .turn_top = "Turn the top to bring the corner over its home.", \
    .top_ready = "The corner is already over its home."
#define SEE_CORNER_FACING_OUT "The {piece} is on top, with {bottom} facing sideways."
#define LIFT_CORNER \
    BEGINNER(LIFT_CORNER), .see = "The {piece} is in the bottom layer, but it does not fit.", \
    .hold = "it at the front right.", \
    .explain = "The {algorithm} lifts it out to the top, to go in properly from there."

static const teach_case first_layer_cases[] = {
    {"corner facing right", 0, SET_UP_BOTH, {"RUF FUR UFR", "DFR"}, BEGINNER(TRIGGER),
     OVER_ITS_HOME, .see = SEE_CORNER_FACING_OUT,
     .explain = "There {bottom} faces right, so the {algorithm} starts with the right side: raise "
                "the gap, slide the corner in, and lower it."},
    {"corner facing front", 0, SET_UP_BOTH, {"FUR UFR RUF", "DFR"}, BEGINNER(FRONT_TRIGGER),
     OVER_ITS_HOME, .see = SEE_CORNER_FACING_OUT,
     .explain = "There {bottom} faces you, so the {algorithm} starts with the front: raise the "
                "gap, slide the corner in, and lower it."},
    {"corner facing up", 0, SET_UP_BOTH, {"UFR RUF FUR", "DFR"}, BEGINNER(TIP_CORNER),
     OVER_ITS_HOME, .see = "The {piece} is on top, but it cannot go in with {bottom} facing up.",
     .explain = "The {algorithm}, with a half turn of the top, leaves {bottom} facing sideways."},
    {"corner stuck, facing right", 1, SET_UP_HOLD, {"RDF DFR FDR", "D??"}, LIFT_CORNER},
    {"corner stuck, facing front", 1, SET_UP_HOLD, {"FDR RDF DFR", "D??"}, LIFT_CORNER},
    {"corner stuck, facing down", 1, SET_UP_HOLD, {"DFR FDR RDF", "D??"}, LIFT_CORNER},
};

static const teach_stage first_layer = {
    "first layer", .pieces = "DFR DLF DBL DRB", .by_piece = true,
    .goal = "Bring the {piece} to its home{between} with {bottom} facing down.",
    CASES(first_layer_cases)};

/* ---- The middle layer ---- */

#define EDGE_OVER_ITS_CENTRE \
    .see = "The {piece} is on top, with {0} facing sideways.", \
    .hold = "its home, between {0} and {1}, at the front right.", \
    .turn_top = "Turn the top to bring the edge over the {0} centre.", \
    .top_ready = "It is already over the {0} centre."
#define PUSH_OUT \
    BEGINNER(PUSH_OUT), .hold = "it at the front right.", \
    .explain = "The {algorithm} puts a spare edge there, and so pushes this one out to the top."

static const teach_case middle_layer_cases[] = {
    {"middle edge at the front", 0, SET_UP_BOTH, {"FU UF", "FR"}, BEGINNER(INSERT),
     EDGE_OVER_ITS_CENTRE,
     .explain = "The {algorithm} moves the edge away, lifts the corner under its home, and brings "
                "the two down together."},
    {"middle edge on the right", 0, SET_UP_BOTH, {"RU UR", "RF"}, BEGINNER(INSERT_FROM_RIGHT),
     EDGE_OVER_ITS_CENTRE,
     .explain = "From the right, the {algorithm} has its two halves the other way round. It lifts "
                "the corner under the edge's home, and brings the two down together."},
    {"middle edge flipped", 1, SET_UP_HOLD, {"FR RF", "RF"}, PUSH_OUT,
     .see = "The {piece} is between its centres, but flipped."},
    {"middle edge misplaced", 1, SET_UP_HOLD, {"FR RF", "??"}, PUSH_OUT,
     .see = "The {piece} is in the middle layer, but between the wrong centres."},
};

static const teach_stage middle_layer = {
    "middle layer", .pieces = "FR FL BL BR", .by_piece = true,
    .goal = "Bring the {piece} home, between the {0} and {1} centres.",
    CASES(middle_layer_cases)};

/* ---- The top cross ---- */

static const teach_case top_cross_cases[] = {
    {"line", 0, SET_UP_HOLD, {"U UL UR", "UUU"}, BEGINNER(EDGE_FLIP),
     .see = "Two edges make a {top} line across the top; ignore the corners.",
     .hold = "the line running from left to right.",
     .explain = "The {algorithm} turns the other two edges {top} side up, which makes the cross."},
    {"L", 0, SET_UP_HOLD, {"U UL UB", "UUU"}, BEGINNER(EDGE_FLIP),
     .see = "Two edges make a {top} L on top; ignore the corners.",
     .hold = "the L with its arms pointing left and back.",
     .explain = "From there the {algorithm} makes it a line."},
    {"dot", 1, SET_UP_NOTHING, {"U", "U"}, BEGINNER(EDGE_FLIP),
     .see = "No edge has {top} on top, so the centre is a dot; ignore the corners.",
     .explain = "From any side, the {algorithm} turns two edges up to make an L."},
};

static const teach_stage top_cross = {
    "top cross", .stickers = "UF UR UB UL",
    .goal = "Make a {top} cross on top, keeping the two layers below.",
    CASES(top_cross_cases)};

/* ---- The top face ---- */

#define WORDS_FISH \
    .see = "Only one corner has {top} on top.", .hold = "that corner at the front left."
#define EXPLAIN_TO_FISH \
    "From there the {algorithm} leaves just one corner with {top} on top, which is the way to " \
    "the finish."

static const teach_case top_face_cases[] = {
    {"fish", 0, SET_UP_HOLD, {"UFL FUR RUB BUL", "UUUU"}, BEGINNER(SUNE), WORDS_FISH,
     .explain = "The {algorithm} twists all but the front left corner. Since {top} faces you on "
                "the front right one, that makes the top all {top}."},
    {"other fish", 0, SET_UP_HOLD, {"UFL RUF BUR LUB", "UUUU"}, BEGINNER(SUNE), WORDS_FISH,
     .explain = "The {algorithm} twists all but the front left corner. Since {top} faces right on "
                "the front right one, it will take a second {algorithm}."},
    {"no corner up", 1, SET_UP_HOLD, {"LUF", "U"}, BEGINNER(SUNE),
     .provided = {"UFR UBR UBL", "???"},
     .see = "No corner has {top} on top.",
     .hold = "the cube with {top} facing left on the top front left corner.",
     .explain = EXPLAIN_TO_FISH},
    {"two corners up", 2, SET_UP_HOLD, {"FUL", "U"}, BEGINNER(SUNE),
     .see = "Two corners have {top} on top.",
     .hold = "the cube with {top} facing you on the top front left corner.",
     .explain = EXPLAIN_TO_FISH},
};

static const teach_stage top_face = {
    "top face", .stickers = "URF UFL ULB UBR",
    .goal = "Twist the top corners until the whole top is {top}.",
    CASES(top_face_cases)};

/* ---- The top corners ---- */

#define LINE_UP_TOP \
    {"line up the top", 0, SET_UP_TOP, {"FUL FUR BUL BUR", "FFBB"}, BEGINNER(NONE), \
     .see = "The top corners are in the right order.", \
     .explain = "Turn the top until they match the sides below them.", \
     .goal = "Make the top corners match the sides below them."}

static const teach_case top_corners_cases[] = {
    LINE_UP_TOP,
    {"headlights", 1, SET_UP_HOLD, {"BUL BUR", "aa"}, BEGINNER(CORNER_CYCLE),
     .see = "On one side the two top corners show the same colour, like headlights.",
     .hold = "that side at the back.",
     .explain = "The {algorithm} moves three corners round, so that every side gets such a pair."},
    {"no headlights", 2, SET_UP_NOTHING, {"FUL FUR BUL BUR", "????"}, BEGINNER(CORNER_CYCLE),
     .see = "On no side do the two top corners show the same colour.",
     .explain = "From any side, the {algorithm} moves three corners round and makes one such "
                "pair."},
};

static const teach_stage top_corners = {
    "top corners", .pieces = "URF UFL ULB UBR",
    .goal = "Move the top corners until the two on each side show the same colour.",
    CASES(top_corners_cases)};

/* ---- The top edges ---- */

#define ONE_SIDE_FINISHED \
    .see = "One side is finished, and the other three top edges must move round.", \
    .hold = "the finished side at the back."

static const teach_case top_edges_cases[] = {
    LINE_UP_TOP,
    {"clockwise", 1, SET_UP_HOLD, {"FU LU RU", "LRF"}, BEGINNER(EDGE_CYCLE_LEFT), ONE_SIDE_FINISHED,
     .explain = "The front edge belongs on the left, so the top turns left in the {algorithm}. "
                "That solves the cube."},
    {"anticlockwise", 1, SET_UP_HOLD, {"FU LU RU", "RFL"}, BEGINNER(EDGE_CYCLE_RIGHT),
     ONE_SIDE_FINISHED,
     .explain = "The front edge belongs on the right, so the top turns right in the {algorithm}. "
                "That solves the cube."},
    {"no edge home", 2, SET_UP_NOTHING, {"FU LU RU BU", "????"}, BEGINNER(EDGE_CYCLE_LEFT),
     .see = "The corners are home, but none of the top edges is.",
     .explain = "From any side, the {algorithm} moves three edges round and finishes one side."},
};

static const teach_stage top_edges = {
    "top edges", .pieces = "UF UR UB UL",
    .goal = "Move the top edges until each matches its side.",
    CASES(top_edges_cases)};

/* clang-format on */

/* ---- The method ---- */

static const teach_stage *const for_2x2[] = {&first_layer, &top_face, &top_corners};
static const teach_stage *const for_3x3[] = {&cross,    &first_layer, &middle_layer, &top_cross,
                                             &top_face, &top_corners, &top_edges};
static const teach_stage *const for_4x4[] = {&first_centres_of_4x4,
                                             &last_centres_of_4x4,
                                             &edges_of_4x4,
                                             &cross,
                                             &first_layer,
                                             &middle_layer,
                                             &flip_parity_of_4x4,
                                             &top_cross,
                                             &top_face,
                                             &top_corners,
                                             &swap_parity_of_4x4,
                                             &top_edges};
static const teach_stage *const for_5x5[] = {&first_centres_of_5x5,
                                             &last_centres_of_5x5,
                                             &edges_of_5x5,
                                             &edge_parity_of_5x5,
                                             &cross,
                                             &first_layer,
                                             &middle_layer,
                                             &top_cross,
                                             &top_face,
                                             &top_corners,
                                             &top_edges};

const teach_method beginner_method = {.name = "beginner",
                                      .label = "Teach me",
                                      .title = "the beginner's method",
                                      .sizes = {[2] = {for_2x2, COUNT_OF(for_2x2)},
                                                [3] = {for_3x3, COUNT_OF(for_3x3)},
                                                [4] = {for_4x4, COUNT_OF(for_4x4)},
                                                [5] = {for_5x5, COUNT_OF(for_5x5)}}};
